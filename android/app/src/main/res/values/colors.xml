<?xml version="1.0" encoding="utf-8"?>
<resources>
    <color name="paper">#F6F2E9</color>
    <color name="wall">#2E2839</color>
</resources>
