name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

env:
  RUSTUP_TOOLCHAIN: 1.95.0

defaults:
  run:
    shell: bash

jobs:
  desktop:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, macos-15, windows-2025]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - uses: Swatinem/rust-cache@v2
      - run: cargo install --locked --path . --root out --target-dir target
      # An artifact would lose the executable bit.
      - run: tar -czf "karst-$RUNNER_OS.tar.gz" -C out/bin .
      - uses: actions/upload-artifact@v4
        with:
          name: karst-${{ runner.os }}
          path: karst-*.tar.gz

  android:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target aarch64-linux-android
      - uses: Swatinem/rust-cache@v2
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 17
      - uses: gradle/actions/setup-gradle@v4
        with:
          gradle-version: "8.14.3"
      - run: cargo install --locked cargo-ndk
      - name: Build, signed for release if the repository has a key
        env:
          KEYSTORE_BASE64: ${{ secrets.KARST_KEYSTORE_BASE64 }}
          KARST_KEYSTORE_PASSWORD: ${{ secrets.KARST_KEYSTORE_PASSWORD }}
          KARST_KEY_ALIAS: ${{ secrets.KARST_KEY_ALIAS }}
          KARST_KEY_PASSWORD: ${{ secrets.KARST_KEY_PASSWORD }}
        run: |
          if [[ -n $KEYSTORE_BASE64 ]]; then
            export KARST_KEYSTORE=$RUNNER_TEMP/karst.jks
            base64 --decode <<<"$KEYSTORE_BASE64" >"$KARST_KEYSTORE"
          fi
          export ANDROID_NDK_HOME=$ANDROID_NDK_LATEST_HOME ANDROID_NDK_ROOT=$ANDROID_NDK_LATEST_HOME
          android/build-app
      - uses: actions/upload-artifact@v4
        with:
          name: karst-android
          path: |
            android/app/build/outputs/**/*.apk
            android/app/build/outputs/**/*.aab

  ios:
    runs-on: macos-15
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target aarch64-apple-ios-sim
      - uses: Swatinem/rust-cache@v2
      - run: brew install xcodegen
      - run: ios/build-app
      - run: tar -czf karst-simulator.tar.gz -C ios/build/Release-iphonesimulator Karst.app
      - uses: actions/upload-artifact@v4
        with:
          name: karst-ios-simulator
          path: karst-simulator.tar.gz

  web:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target wasm32-unknown-unknown
      - uses: Swatinem/rust-cache@v2
      - run: cargo install wasm-bindgen-cli --version "$(cargo pkgid wasm-bindgen | sed 's/.*@//')"
      - run: web/build
      - uses: actions/upload-artifact@v4
        with:
          name: karst-web
          path: web/dist
