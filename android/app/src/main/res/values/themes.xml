<?xml version="1.0" encoding="utf-8"?>
<resources>
    <!-- GameActivity is an AppCompatActivity, which throws under any other family of themes. -->
    <style name="Karst" parent="Theme.AppCompat.DayNight.NoActionBar">
        <item name="android:windowBackground">@color/paper</item>
    </style>
</resources>
