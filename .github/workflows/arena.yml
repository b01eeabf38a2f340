# A long arena run, a shard on each runner. Start it from the Actions tab, or with
# `gh workflow run arena.yml -f games=300000 -f options='--preset expert --bot best'`.
name: Arena

on:
  workflow_dispatch:
    inputs:
      options:
        description: Options for `minesweeper arena`
        default: --preset expert --bot best --bot safest
      games:
        description: Games in all
        default: '300000'
      shards:
        description: Runners to share them (1 to 256)
        default: '10'
      seed:
        description: The seed of the boards. Leave it empty for a new one that no bot can know

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  OPTIONS: ${{ inputs.options }}
  GAMES: ${{ inputs.games }}
  SHARDS: ${{ inputs.shards }}

jobs:
  plan:
    runs-on: ubuntu-latest
    outputs:
      shards: ${{ steps.list.outputs.shards }}
      seed: ${{ steps.list.outputs.seed }}
    steps:
      - id: list
        run: |
          if [[ ! $SHARDS =~ ^[1-9][0-9]{0,2}$ ]] || ((SHARDS > 256)); then
            echo '::error::The number of shards is a whole number from 1 to 256.'
            exit 1
          fi
          echo "shards=[$(seq -s, "$SHARDS")]" >> "$GITHUB_OUTPUT"
          # Every shard needs the same seed.
          echo "seed=$(openssl rand -hex 12)" >> "$GITHUB_OUTPUT"

  play:
    needs: plan
    runs-on: ubuntu-latest
    strategy:
      # A failed shard can be run again alone.
      fail-fast: false
      matrix:
        shard: ${{ fromJSON(needs.plan.outputs.shards) }}
    env:
      SHARD: ${{ matrix.shard }}
      # The arena keeps this variable from the bots. A --seed in the options comes later, and wins.
      SEED: ${{ inputs.seed || needs.plan.outputs.seed }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - run: |
          # xargs splits the options as a shell would, quotes included, and expands nothing.
          xargs node scripts/start.js arena --games "$GAMES" --shard "$SHARD/$SHARDS" --json \
            --seed "$SEED" <<< "$OPTIONS" > "shard-$SHARD.json"
      - uses: actions/upload-artifact@v7
        with:
          name: shard-${{ matrix.shard }}
          path: shard-${{ matrix.shard }}.json
          overwrite: true

  merge:
    needs: play
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - uses: actions/download-artifact@v8
        with:
          pattern: shard-*
          path: shards
          merge-multiple: true
      - run: |
          node scripts/start.js arena merge shards/*.json --json --html result.html > result.json
          { echo '```'; node scripts/start.js arena merge shards/*.json; echo '```'; } |
            tee -a "$GITHUB_STEP_SUMMARY"
      - uses: actions/upload-artifact@v7
        with:
          name: result
          path: result.*
          overwrite: true
