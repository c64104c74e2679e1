### The board, the keypad and the keyboard.

board-name = Sudoku board
board-zoom-in = Zoom in
board-zoom-out = Zoom out

## What a screen reader says of a cell: its place, and then a list of the facts below.

cell-label = Row { $row }, column { $column }, { COMMAS($facts) }
cell-given = { $digit }, given
cell-entry = { $digit }
cell-trial = { $digit }, trial
cell-empty = empty
cell-candidates = candidates { SPACES($digits) }
cell-no-candidates = candidates none
cell-struck = struck out { SPACES($digits) }
cell-corner = corner notes { SPACES($digits) }
cell-centre = centre notes { SPACES($digits) }
cell-colour = colour { $colour }
cell-wrong = wrong
cell-marked = marked
cell-just-fixed = just fixed

## What a key of the keypad writes

tool-group = What the keys write
tool-digit = Digit
tool-corner = Note
tool-centre = Centre
tool-colour = Colour
tool-strike = Strike

## The keypad

key-pad = Keypad
key-erase = Erase
key-colour = Colour { $colour }
# How many of the key's digit are still to place.
key-left = { $count } left

## The list of keys

key-title = Keys
key-letters = Where a letter is a value of the grid, it is typed as that value. Where figures need Shift, the note tool writes corner notes.
key-digit = 1–9, A–P
    .does = Place a digit; the same digit clears it
key-corner = Shift + digit
    .does = Corner note
key-centre = Ctrl + 1–9, Alt + any value
    .does = Centre note
key-paint = Ctrl + Shift + 1–9
    .does = Colour
key-tool = Z, X, C, V, S
    .does = Digit, corner note, centre note, colour or strike tool
key-next-tool = Space
    .does = Next tool
key-move = Arrows
    .does = Move, wrapping at the edges
key-extend = Shift + arrow
    .does = Choose several cells, as dragging does
key-delete = Delete, Backspace, 0
    .does = Erase
key-escape = Escape
    .does = Clear the selection
key-undo = Ctrl + Z
    .does = Undo
key-redo = Ctrl + Shift + Z, Ctrl + Y
    .does = Redo
key-hint = H, P
    .does = Hint; pause
key-help = ?
    .does = This list
