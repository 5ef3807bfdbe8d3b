# Plays 2,000 seeds over four machines, and puts their findings together in one report.
name: Playtest

on: [push, pull_request]

permissions:
  contents: read

jobs:
  play:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4]
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - run: npm install
      - run: npm run playtest -- --seeds 1-2000 --shard ${{ matrix.shard }}/${{ strategy.job-total }}
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v5
        with:
          name: shard-${{ matrix.shard }}
          path: playtest-*.json

  report:
    if: ${{ !cancelled() }}
    needs: play
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - run: npm install
      - uses: actions/download-artifact@v5
        with:
          merge-multiple: true
      - run: npx orrery merge src/game.ts playtest-*.json
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v5
        with:
          name: playtest
          path: |
            playtest.html
            *.replay
