#!/usr/bin/env node
// A package manager links a command only if its file exists, and in a fresh checkout dist does not yet.
import '../dist/cli.js'
