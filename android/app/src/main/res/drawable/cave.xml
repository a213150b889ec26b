<?xml version="1.0" encoding="utf-8"?>
<!-- The outline of assets/icon/icon.svg. -->
<vector xmlns:android="http://schemas.android.com/apk/res/android"
    android:width="108dp"
    android:height="108dp"
    android:viewportWidth="108"
    android:viewportHeight="108">
    <path
        android:fillColor="#FFF1CC"
        android:pathData="M31.5,34q0,-2.5 2.5,-2.5h4q2.5,0 2.5,2.5v13q0,2.5 2.5,2.5h4q2.5,0 2.5,-2.5v-4q0,-2.5 2.5,-2.5h4q2.5,0 2.5,-2.5v-4q0,-2.5 2.5,-2.5h13q2.5,0 2.5,2.5v4q0,2.5 -2.5,2.5h-4q-2.5,0 -2.5,2.5v4q0,2.5 -2.5,2.5h-4q-2.5,0 -2.5,2.5v4q0,2.5 2.5,2.5h4q2.5,0 2.5,2.5v4q0,2.5 2.5,2.5h4q2.5,0 2.5,2.5v4q0,2.5 -2.5,2.5h-13q-2.5,0 -2.5,-2.5v-4q0,-2.5 -2.5,-2.5h-4q-2.5,0 -2.5,-2.5v-4q0,-2.5 -2.5,-2.5h-4q-2.5,0 -2.5,2.5v13q0,2.5 -2.5,2.5h-4q-2.5,0 -2.5,-2.5z"
        android:strokeColor="#7C3AED"
        android:strokeWidth="2.8" />
</vector>
