# Builds every platform. A push to main also publishes the site, and a tag makes a release.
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
  KARST_PUBLIC_URL: ${{ vars.KARST_PUBLIC_URL }}

defaults:
  run:
    shell: bash

jobs:
  linux:
    runs-on: ubuntu-24.04
    # A program needs the glibc that it was linked with, or a later one. Debian 11 has 2.31.
    container: rust:1.95.0-bullseye
    steps:
      - uses: actions/checkout@v5
      - uses: Swatinem/rust-cache@v2
      - run: packaging/linux/package
      - uses: actions/upload-artifact@v7
        with:
          name: package-linux
          path: target/packages

  windows:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target x86_64-pc-windows-gnu
      - uses: Swatinem/rust-cache@v2
      - run: .ci/install-debian gcc-mingw-w64-x86-64 zip
      - run: packaging/windows/package
      - uses: actions/upload-artifact@v7
        with:
          name: package-windows
          path: target/packages

  # What `cargo run` builds on Windows itself. It is not released.
  windows-msvc:
    runs-on: windows-2025
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - uses: Swatinem/rust-cache@v2
      - run: cargo build --locked

  macos:
    runs-on: macos-15
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target x86_64-apple-darwin
      - uses: Swatinem/rust-cache@v2
      - run: packaging/macos/package
      - uses: actions/upload-artifact@v7
        with:
          name: package-macos
          path: target/packages

  android:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - name: Unpack the signing key, if the repository has one
        env:
          KEYSTORE_BASE64: ${{ secrets.KARST_KEYSTORE_BASE64 }}
        run: |
          if [[ -n $KEYSTORE_BASE64 ]]; then
            base64 --decode <<<"$KEYSTORE_BASE64" >"$RUNNER_TEMP/karst.jks"
            echo "KARST_KEYSTORE=$RUNNER_TEMP/karst.jks" >>"$GITHUB_ENV"
          elif [[ $GITHUB_REF_TYPE == tag ]]; then
            # Each runner makes its own debug key. Players could update only by erasing their progress.
            echo "::error::A release needs the Android signing key: see docs/releasing.md."
            exit 1
          fi
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target aarch64-linux-android
      - uses: Swatinem/rust-cache@v2
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 17
      - uses: gradle/actions/setup-gradle@v5
        with:
          gradle-version: "8.14.3"
      - run: cargo install --locked cargo-ndk
      - env:
          KARST_KEYSTORE_PASSWORD: ${{ secrets.KARST_KEYSTORE_PASSWORD }}
          KARST_KEY_ALIAS: ${{ secrets.KARST_KEY_ALIAS }}
          KARST_KEY_PASSWORD: ${{ secrets.KARST_KEY_PASSWORD }}
        run: |
          export ANDROID_NDK_HOME=$ANDROID_NDK_LATEST_HOME ANDROID_NDK_ROOT=$ANDROID_NDK_LATEST_HOME
          packaging/android/package
      - uses: actions/upload-artifact@v7
        with:
          name: package-android
          path: target/packages
      - uses: actions/upload-artifact@v7
        with:
          name: google-play-bundle
          path: android/app/build/outputs/**/*.aab
          if-no-files-found: ignore

  ios:
    runs-on: macos-15
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target aarch64-apple-ios-sim
      - uses: Swatinem/rust-cache@v2
      - run: brew install xcodegen
      - run: ios/build-app
      - run: tar -czf karst-simulator.tar.gz -C ios/build/Release-iphonesimulator Karst.app
      - uses: actions/upload-artifact@v7
        with:
          name: ios-simulator
          path: karst-simulator.tar.gz

  web:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target wasm32-unknown-unknown
      - uses: Swatinem/rust-cache@v2
      - run: cargo install wasm-bindgen-cli --version "$(cargo pkgid wasm-bindgen | sed 's/.*@//')"
      - run: web/build
      - uses: actions/upload-pages-artifact@v5
        with:
          path: web/dist

  pages:
    if: github.ref == 'refs/heads/main'
    needs: web
    runs-on: ubuntu-24.04
    concurrency: pages
    permissions:
      id-token: write
      pages: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5

  release:
    if: github.ref_type == 'tag'
    needs: [linux, windows, macos, android]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v8
        with:
          pattern: package-*
          merge-multiple: true
          path: target/packages
      - run: packaging/release "$GITHUB_REF_NAME"
        env:
          GH_TOKEN: ${{ github.token }}
