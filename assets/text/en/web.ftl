### The page round the game in a browser. Each is one line with no braces.

web-loading = Loading Karst
web-reload = Reload
web-needs-javascript = Karst needs JavaScript, which is turned off in this browser.
web-needs-webassembly = Karst needs WebAssembly, which this browser lacks or has turned off.
web-needs-webgl = Karst needs WebGL2, which this browser lacks or has turned off.
web-not-loaded = Karst could not be loaded. Check your connection, then reload.
web-stopped = Karst has stopped. Reload to carry on from your last move.
web-cannot-draw = Karst cannot draw in this browser. Reload, and if that does not help, update the browser.
web-graphics-lost = The browser has stopped Karst's graphics. Reload to carry on from your last move.
web-copy = Copy this:
web-paste = Paste a puzzle link:
