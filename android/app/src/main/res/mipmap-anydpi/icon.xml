<?xml version="1.0" encoding="utf-8"?>
<adaptive-icon xmlns:android="http://schemas.android.com/apk/res/android">
    <background android:drawable="@color/wall" />
    <foreground android:drawable="@drawable/cave" />
    <monochrome android:drawable="@drawable/cave" />
</adaptive-icon>
