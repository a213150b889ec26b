<?xml version="1.0" encoding="utf-8"?>
<!-- Karst asks for no permission, not even the network. -->
<manifest xmlns:android="http://schemas.android.com/apk/res/android">

    <!-- Bevy draws only with Vulkan on Android. This is version 1.1. -->
    <uses-feature
        android:name="android.hardware.vulkan.version"
        android:required="true"
        android:version="0x401000" />

    <!-- With no rules given, the system's backup takes the whole files folder, and so the save. -->
    <application
        android:allowBackup="true"
        android:appCategory="game"
        android:icon="@mipmap/icon"
        android:label="@string/name"
        android:largeHeap="true"
        android:localeConfig="@xml/locales"
        android:theme="@style/Karst">

        <!-- winit cannot survive a second activity, so this one handles every change itself. -->
        <activity
            android:name=".MainActivity"
            android:configChanges="assetsPaths|colorMode|density|fontScale|fontWeightAdjustment|grammaticalGender|keyboard|keyboardHidden|layoutDirection|locale|mcc|mnc|navigation|orientation|screenLayout|screenSize|smallestScreenSize|touchscreen|uiMode"
            android:exported="true"
            android:launchMode="singleTask"
            android:windowSoftInputMode="stateAlwaysHidden">

            <meta-data
                android:name="android.app.lib_name"
                android:value="karst" />

            <intent-filter>
                <action android:name="android.intent.action.MAIN" />
                <category android:name="android.intent.category.LAUNCHER" />
            </intent-filter>

            <intent-filter>
                <action android:name="android.intent.action.VIEW" />
                <category android:name="android.intent.category.DEFAULT" />
                <category android:name="android.intent.category.BROWSABLE" />
                <data android:scheme="https" />
                <data android:scheme="http" />
                <data android:host="puzz.link" />
                <data android:path="/p" />
                <data android:path="/p.html" />
            </intent-filter>

            <intent-filter>
                <action android:name="android.intent.action.VIEW" />
                <category android:name="android.intent.category.DEFAULT" />
                <category android:name="android.intent.category.BROWSABLE" />
                <data android:scheme="karst" />
            </intent-filter>

            <intent-filter>
                <action android:name="android.intent.action.SEND" />
                <category android:name="android.intent.category.DEFAULT" />
                <data android:mimeType="text/plain" />
            </intent-filter>
        </activity>
    </application>
</manifest>
