### What the page says while none of its WASM runs. crates/site writes these into the page, so
### none can take a value.

## The page as it loads

start-title = Nonet Sudoku
start-description = Play, solve and generate Sudoku from 4x4 to 25x25, with hints that show their proof. Works offline.
start-outline = Sudoku to play, solve and generate, from 4×4 to 25×25, with or without a network.

## A browser that cannot run it

start-no-script = Nonet needs JavaScript
start-no-script-advice = It runs wholly in your browser, and sends nothing anywhere. Allow JavaScript for this page, then reload it.
start-unsupported = Nonet cannot run in this browser
start-lacks-wasm = It needs WebAssembly, which this browser lacks or has switched off.
start-lacks-simd = It needs WebAssembly SIMD, which this browser lacks or has switched off.
start-lacks-workers = It needs Web Workers, which this browser lacks or has switched off.
start-lacks-container-queries = It needs CSS container queries, which this browser lacks or has switched off.
start-lacks-light-dark = It needs CSS light-dark(), which this browser lacks or has switched off.
start-lacks-has = It needs CSS :has(), which this browser lacks or has switched off.
start-supported-browsers = Nonet works in Chrome and Edge 123, Firefox 121, Safari 17.5, and later versions.

## A failed start, or a crash

start-failed = Nonet could not start
start-failed-advice = Check your connection, then reload. Your saved games are untouched.
start-crashed = Nonet has stopped
start-crashed-advice = It met a fault of its own. Reload to carry on from your last saved move.
start-reload = Reload
start-to-library = Go to the library
# Opens the technical details, which are not translated.
start-details = What went wrong
