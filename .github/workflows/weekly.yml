name: Weekly

on:
  schedule:
    - cron: "23 3 * * 1"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  rerun:
    runs-on: ubuntu-24.04
    timeout-minutes: 180
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4, 5, 6, 7, 8]
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: pip install -e .
      - name: Allow the sandbox, which Ubuntu's AppArmor refuses by default
        run: |
          sudo apt-get update -qq && sudo apt-get install -qq bubblewrap
          sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - name: Run this shard's records
        env:
          SHARD: ${{ matrix.shard }}
          SHARDS: ${{ strategy.job-total }}
          # A hosted runner has 14 GB of disk, so neither environments nor wheels are kept.
          UV_NO_CACHE: "1"
        # Status 1 is a contradiction, which the report judges.
        run: kbgen matrix --all --also newest --shard "$SHARD/$SHARDS" --prune --json > "shard-$SHARD.json" || test $? = 1
      - uses: actions/upload-artifact@v7
        with:
          name: shard-${{ matrix.shard }}
          path: shard-*.json

  rerun-on-arm:
    runs-on: ubuntu-24.04-arm
    timeout-minutes: 180
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: pip install -e .
      # A case that needs an older processor or glibc than the runner's is emulated, even here.
      - uses: mamba-org/setup-micromamba@v2
      - name: Install the emulator, and allow the sandbox
        run: |
          sudo apt-get update -qq && sudo apt-get install -qq --no-install-recommends bubblewrap qemu-user
          sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - name: Run the cells that have Arm evidence
        env:
          UV_NO_CACHE: "1"
        run: kbgen matrix --all --rerun --arch aarch64 --prune --json > shard-arm.json || test $? = 1
      - uses: actions/upload-artifact@v7
        with:
          name: shard-arm
          path: shard-*.json

  report:
    needs: [rerun, rerun-on-arm]
    # The records of a shard that broke are reported as not run.
    if: ${{ !cancelled() }}
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: pip install -e .
      - uses: actions/download-artifact@v7
        with:
          pattern: shard-*
          merge-multiple: true
      - run: kbgen weekly shard-*.json --summary "$GITHUB_STEP_SUMMARY"
