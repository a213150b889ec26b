# For XcodeGen. The target has no source code: cargo builds the whole executable.
name: Karst

options:
  deploymentTarget:
    iOS: "15.0"

targets:
  Karst:
    type: application
    platform: iOS
    sources:
      - Assets.xcassets
      - path: PrivacyInfo.xcprivacy
        buildPhase: resources
    settings:
      ARCHS: arm64
      ASSETCATALOG_COMPILER_APPICON_NAME: AppIcon
      CODE_SIGN_STYLE: Automatic
      CURRENT_PROJECT_VERSION: ${KARST_VERSION}
      ENABLE_USER_SCRIPT_SANDBOXING: "NO"
      INFOPLIST_FILE: Info.plist
      MARKETING_VERSION: ${KARST_VERSION}
      PRODUCT_BUNDLE_IDENTIFIER: app.karst
      TARGETED_DEVICE_FAMILY: "1,2"
    postCompileScripts:
      - name: Build with cargo
        script: '"$SRCROOT/cargo-phase"'
        basedOnDependencyAnalysis: false
        outputFiles:
          - $(TARGET_BUILD_DIR)/$(EXECUTABLE_PATH)
    scheme: {}
