### Settings.

settings-title = Settings
settings-credits = Karst { $version }. Set in Inter by Rasmus Andersson and M PLUS 1 by the M+ FONTS Project, with Phosphor icons.

## Choices of three, side by side. "System" follows the device.

settings-theme = Theme
settings-theme-system = System
settings-theme-light = Light
settings-theme-dark = Dark
settings-text-size = Text size
settings-text-normal = Normal
settings-text-large = Large
settings-text-largest = Largest
settings-motion = Motion
settings-motion-system = System
settings-motion-full = Full
settings-motion-reduced = Reduced
settings-checking = Show broken rules
settings-checking-live = Live
settings-checking-on-request = On request
settings-checking-off = Off

## Switches, and how long a finger must rest to erase.

settings-sound = Sound
settings-vibration = Vibration
settings-clock = Clock
settings-left-hand = Left hand
settings-left-hand-note = Mirrors the board's controls
settings-right-button = Right click marks open
settings-right-button-note = Cave or water, as on puzz.link. Otherwise it erases
settings-long-press = Hold to erase
settings-long-press-time = { $milliseconds } ms

## Progress as a file.

settings-export = Export progress
settings-export-note = One file, to take to another device
settings-import = Import progress
settings-import-note = Adds to what is here; nothing is lost
