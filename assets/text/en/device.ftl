### The device round the game: its files, clipboard and screen.

## A file that the player named. On a terminal these follow "karst-cli:"; the game adds a capital and
## a full stop, so none may begin with the file's name.

path-is-folder = cannot read "{ $file }": it is a folder. Choose a file
path-too-large = cannot read "{ $file }": it is too large. Choose a file of up to { $mebibytes } MiB
path-unreadable = cannot read "{ $file }": { $cause ->
    [missing] there is no such file. Check its name
    [bad-name] there is no such file. Check its name
    [forbidden] Karst is not allowed to. Copy it to a folder of your own
   *[unknown] something went wrong on the device. Try again, or use another copy
}
path-unwritable = cannot write "{ $file }": { $cause ->
    [missing] there is no such folder. Choose another
    [bad-name] a file cannot have that name. Choose another
    [forbidden] that place is read-only. Choose another
    [full] the disk is full. Free some space
   *[unknown] something went wrong on the device. Try another folder
}
path-not-a-puzzle = cannot open "{ $file }": { $refusal }
path-neither-file-nor-link = there is no such file or puzzle link as "{ $file }": check the spelling

## The titles of file dialogs.

device-import-title = Import progress
device-export-title = Export progress
device-open-title = Open a puzzle
device-sheet-title = Save the sheet

## Notices.

device-exported = Progress exported to "{ $file }".
device-sheet-saved = Saved as "{ $file }". Open it to print it.
device-no-file-dialog = No file dialog would open. Install zenity, or use karst-cli instead.
device-link-copied = Link copied.
device-copied = Copied. Paste it to a friend.
device-not-copied = That could not be copied to the clipboard.
device-file-too-large = That file is too large for Karst. Choose another.
device-file-unreadable = That file could not be read. Choose it again.
device-clipboard-empty = There is no text on the clipboard.

## Why the game has ended, on the terminal or in the system's message box. $detail is a programmer's English.

device-gpu-failed = Karst can no longer draw, because the graphics driver has failed. Your moves were saved as you made them. Restart Karst to go on.
device-crashed =
    Karst has stopped because of a fault. Your moves were saved as you made them. Open it again, and if this keeps happening, report these words:

    { $detail }

## Why no window can open, in the same places. $system is linux, macos or windows.

device-no-driver = { $system ->
    [linux] Karst found no graphics driver that it can use: install a Vulkan driver (on Debian and Ubuntu, mesa-vulkan-drivers and libvulkan1).
   *[other] Karst found no graphics driver that it can use: update the driver of your graphics card.
}
device-no-display = Karst needs an X11 or XWayland display, and DISPLAY is not set (karst-cli works without one).
device-display-unreachable = Karst cannot connect to the display { $display }.
device-missing-libraries = Karst needs { $files } to open a window (on Debian and Ubuntu, install { $packages }).
