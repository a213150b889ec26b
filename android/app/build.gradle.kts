plugins {
    id("com.android.application") version "8.13.0"
}

// The app takes its version from the crate: 1.2.3 is version code 10203.
val crateVersion = rootProject.file("../Cargo.toml").readLines()
    .first { it.startsWith("version = ") }
    .split('"')[1]
val keystore: String? = System.getenv("KARST_KEYSTORE")?.takeIf { it.isNotEmpty() }

android {
    namespace = "app.karst"
    compileSdk = 36

    defaultConfig {
        applicationId = "app.karst"
        minSdk = 31
        targetSdk = 36
        versionName = crateVersion
        versionCode = crateVersion.split('.').fold(0) { code, part -> code * 100 + part.toInt() }
    }

    buildTypes {
        release {
            // Rust finds the activity's methods by name, so none may be renamed or dropped.
            isMinifyEnabled = false
            if (keystore != null) {
                signingConfig = signingConfigs.create("release") {
                    storeFile = file(keystore)
                    storePassword = System.getenv("KARST_KEYSTORE_PASSWORD")
                    keyAlias = System.getenv("KARST_KEY_ALIAS")
                    keyPassword = System.getenv("KARST_KEY_PASSWORD")
                }
            }
        }
    }

    compileOptions {
        sourceCompatibility = JavaVersion.VERSION_17
        targetCompatibility = JavaVersion.VERSION_17
    }

    // android/build-app puts libkarst.so here.
    sourceSets["main"].jniLibs.srcDir("build/rust")
}

dependencies {
    // Must match the native half that the android-activity crate embeds. Prefab stays off.
    implementation("androidx.games:games-activity:4.4.0")
    implementation("androidx.activity:activity:1.10.1")
    implementation("androidx.appcompat:appcompat:1.7.1")
    // Aligns the Kotlin libraries that those bring, whose older releases hold duplicate classes.
    implementation(platform("org.jetbrains.kotlin:kotlin-bom:1.8.22"))
}
