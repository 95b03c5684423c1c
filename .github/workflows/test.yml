name: Test

on: [push, pull_request]

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
        node: [20, 24]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: ${{ matrix.node }}
          cache: npm
      - name: Install the tests' tools
        if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install -y xvfb xdotool x11-apps libx11-dev libgl1-mesa-dri redis-server
      - run: npm run build
      # Elsewhere `npm test` sets the addons up, and goes on if the machine has no OpenGL.
      - run: node bin/m3engine.js setup --yes
        if: runner.os == 'Linux'
      - run: npm run lint
      - run: npm run typecheck
      - run: npm test
