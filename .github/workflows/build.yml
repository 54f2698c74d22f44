name: Test and package

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

defaults:
  run:
    shell: bash

jobs:
  build:
    name: ${{ matrix.system }}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        include:
          - { system: linux, runner: ubuntu-24.04 }
          - { system: windows, runner: windows-latest }
          - { system: macos, runner: macos-latest }
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          # The version inside Electron, so that the unit tests run on what players get.
          node-version: 24
          cache: npm

      - name: Prepare Linux
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y --no-install-recommends \
            libgtk-3-0t64 libnss3 libasound2t64 libgbm1 libxss1 xvfb xdotool x11-xkb-utils openbox espeak-ng
          # Chromium's sandbox needs user namespaces, which Ubuntu restricts.
          sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0

      - run: npm ci
      # A failed download stops the job here, before the tests could turn to the fallback runtime.
      - name: Download the official Electron
        run: node -p "require('electron')"
      - run: npm run lint
      - run: npm test
      - run: npm run dist -- --release
        env:
          # The macOS signature is ad hoc and uses no secret, so pull requests get it too.
          CSC_FOR_PULL_REQUEST: 'true'

      - name: Run the packaged app's self-test
        run: npm run self-test

      - uses: actions/upload-artifact@v5
        with:
          name: adivina-la-palabra-${{ matrix.system }}
          path: |
            dist/*.AppImage
            dist/*.deb
            dist/*.dmg
            dist/*.exe
            dist/*.tar.gz
          if-no-files-found: error
          compression-level: 0

      # Last, because it builds dist/ again, as root.
      - name: Install the packages and play
        if: runner.os == 'Linux'
        run: sudo env "PATH=$PATH" npm run test:package
