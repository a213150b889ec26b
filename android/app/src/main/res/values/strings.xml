<?xml version="1.0" encoding="utf-8"?>
<resources>
    <string name="name" translatable="false">Karst</string>
    <string name="clipboard_empty">There is no text on the clipboard.</string>
    <string name="credits_author">Author</string>
    <string name="credits_heading">Name this puzzle</string>
    <string name="credits_save">Save</string>
    <string name="credits_title">Title</string>
    <string name="exported">Progress exported.</string>
    <string name="link_copied">Link copied.</string>
    <string name="no_memory">This device has too little memory to open that file.</string>
    <string name="no_picker">This device has no app for choosing files.</string>
    <string name="sheet_saved">The sheet is saved. Open it to print it.</string>
    <string name="too_large">That file is too large for Karst. Choose another.</string>
    <string name="unreadable">That file could not be read. Choose it again.</string>
    <string name="unwritable">That file could not be written. Try another folder.</string>
</resources>
