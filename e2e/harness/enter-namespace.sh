#!/bin/sh
# Runs $PROGRAM in the network namespace of the process $HOLDER.
exec nsenter --target "$HOLDER" --user --net --preserve-credentials "$PROGRAM" "$@"
