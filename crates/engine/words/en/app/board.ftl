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
cell-impossible = impossible notes { SPACES($digits) }
cell-notes = notes { SPACES($digits) }
cell-corner = corner notes { SPACES($digits) }
cell-centre = centre notes { SPACES($digits) }
cell-colour = colour { $colour }
cell-wrong = wrong
cell-marked = marked
cell-just-fixed = just fixed
cell-filtered = in the filter
cell-tint = { $digit } has colour { $colour }
# A $sum of 0 is none. $place is the first of the $count cells.
cell-cage =
    { $sum ->
        [0] cage with no sum, { $count } cells from { $place }
       *[other]
            { $count ->
                [one] cage of { $sum }, alone
               *[other] cage of { $sum }, { $count } cells from { $place }
            }
    }
cell-extra = extra region of { $count } cells from { $place }
cell-clue-name =
    { COUNT($number) ->
        [0] { $sort }
       *[other] { $sort } of { $number }
    }
cell-pair = { $name } with { $place }
cell-sign =
    { $is_greater ->
        [yes] greater than { $place }
       *[no] less than { $place }
    }
cell-bulb = in the bulb of the arrow from { $place }
cell-on-line =
    { COUNT($next) ->
        [0] end of { $name }, { $number } of { $count }
       *[other] { $name }, { $number } of { $count }, on to { $next }
    }
cell-in-clue = { $name }, from { $first } to { $last }
cell-house = { $house }
# The other end of a line or a link.
cell-place = row { $row } column { $column }
cell-line = line to { $place }
cell-link =
    { $strong ->
        [yes] strong link from { $from } to { $to } in { $place }
       *[no] weak link from { $from } to { $to } in { $place }
    }

## What a key of the keypad writes

tool-notes = Notes
tool-mark-up = Mark up
tool-kinds = Kind of note
tool-mark-up-group = Mark-up tools
tool-digit = Digit
tool-note = Note
tool-corner = Corner
tool-centre = Centre
tool-colour = Colour
tool-tint = Candidate
tool-strong = Strong
tool-weak = Weak
tool-line = Line
tool-filter = Filter

## The keypad

key-pad = Keypad
key-erase = Erase
key-colour = Colour { $colour }
# How many of the key's digit are still to place.
key-left = { $count } left

## The list of keys

key-title = Keys
key-letters = Where a letter is a value of the grid, it is typed as that value. Where figures need Shift, use the Notes button.
key-digit = 1–9, A–P
    .does = Place a digit; the same digit clears it
key-corner = Shift + digit
    .does = Note, or corner note
key-centre = Ctrl + 1–9, Alt + any value
    .does = Note, or centre note
key-paint = Ctrl + Shift + 1–9
    .does = Colour
key-tool = Z, X, C
    .does = Digits; notes, or corner notes; centre notes
key-colours = V, T
    .does = Colour cells; colour candidates, and again for the next colour
key-links = S, W
    .does = Strong or weak link: type the digit at each end
key-line = R
    .does = Line: Enter at each end, or Shift + arrow
key-filter = Q, U
    .does = Filter by digit; by two-candidate cells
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
