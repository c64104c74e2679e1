### What the reader of files and links says. A cause is a clause, which may follow a colon.

## What a puzzle was read from

read-from-line = puzzle line
read-from-grid = grid
read-from-marks = pencil-mark grid
read-from-table = table of puzzles
read-from-hodoku = HoDoKu line
read-from-opensudoku = OpenSudoku file
read-from-json = JSON
read-from-coach-state = sudoku.coach state
read-from-wiki-position = SudokuWiki position
read-from-solo-id = Solo game id
read-from-fpuzzles-code = f-puzzles code
read-from-killer-code = killer code
read-from-link = link
read-from-nonet-link = Nonet link
read-from-exchange-link = Sudoku Exchange link
read-from-sudokui-link = sudokUI link
read-from-sudokupad-link = SudokuPad link
read-from-fpuzzles-link = f-puzzles link
read-from-wiki-link = SudokuWiki link
read-from-super-sudoku-link = super-sudoku link

## Where a fault is

read-whole = { $cause }
read-at-line = line { $line }: { $cause }
read-in-puzzle = puzzle { $number }: { $cause }

## Input with no puzzle in it

read-empty = no puzzle found: the input is empty
read-no-puzzle = no puzzle found in the text
read-not-a-puzzle = "{ $text }" is not a puzzle
read-zip = this is a workbook or zip archive; copy the cells, or save them as CSV
read-office = this is an Office file; copy the cells, or save them as CSV
read-gzip = this is a gzip archive; unpack it first
read-pdf = this is a PDF; copy the grid as text, or type it in
read-picture = this is a picture, and pictures cannot be read; type the puzzle in
read-backup = this is a Nonet backup, not a list of puzzles; restore it in the app's Library

## Limits

read-too-deep = the data is nested more than { $levels } levels deep
read-line-too-large = this line is over the limit of { $megabytes } MB
read-document-too-large = this document is over the limit of { $megabytes } MB
read-too-long-idle =
    reading stopped here, after too much text with no puzzle in it; at most { $megabytes } MB is
    looked through
read-link-too-long = this link is over the limit of { $kilobytes } kB
read-link-unpacks-too-far = this link unpacks to more than the limit of { $megabytes } MB

## Grids. $boxes is like 3x2.

read-ragged =
    { $found ->
        [one] row { $row } has { $found } cell, { $needed } needed
       *[other] row { $row } has { $found } cells, { $needed } needed
    }
read-not-square =
    { $rows ->
        [one] { $rows } row
       *[other] { $rows } rows
    } of { $cells ->
        [one] { $cells } cell
       *[other] { $cells } cells
    } found; a grid has as many rows as columns
read-unclear-edges =
    empty rows or columns make the grid's edges unclear; copy just its cells, or put 0 in the blanks
read-other-size =
    this is a { $found }x{ $found } grid, but boxes of { $boxes } make a { $needed }x{ $needed } one
# A Simple Sudoku file numbers its cells.
read-move-outside = this move is in cell { $number }, but the cells are 00 to 80
# In a HoDoKu line.
read-removed-candidate = the removed candidate "{ $text }" is not a digit, row and column
read-sukaku =
    this is a Sukaku, which is not supported here: its candidates are part of the puzzle, and its
    givens alone have several solutions
read-sukaku-symbol =
    729 characters make a Sukaku, but { $cell } has "{ $symbol }" in the place of { $digit }

## JSON and XML. $detail is the parser's own account, in English.

read-json-cut-short = the JSON is cut short
read-json-broken = the JSON is broken at column { $column }: { $detail }
read-json-no-puzzle = no puzzle found in the JSON
read-xml-cut-short = the XML is cut short
read-xml-broken = the XML is broken: { $detail }
read-xml-no-puzzle = no puzzle found in the XML
read-game-no-data = this game has no data
read-game-broken = the game's data is broken at { $cell }

## Links, and other apps' codes

read-link-no-puzzle = no puzzle found in the link to "{ $host }"; links are decoded, never fetched
read-link-on-server =
    this short link holds only an id; the puzzle is on a server and cannot be read offline
read-link-damaged = the puzzle in this link is damaged or cut short
read-link-cell-count =
    the puzzle in this link is damaged or cut short: { $found } cells found, { $needed } needed
read-link-progress = the progress in this link cannot be read: { $cause }
read-oblong = this grid has { $rows } rows and { $columns } columns, and only square ones are supported
read-arrow-start = an arrow starts in { $start }, which is not in its bulb
read-coach-base = only sudoku.coach states in base 32 (SCv7_32_…) are supported
read-solo-seed = this Solo id is a random seed, not a grid; copy the game id instead
read-solo-cell-count = { $found } cells found, { $needed } needed for boxes of { $boxes }
read-killer-cell-count = this killer code has { $found } cells, where { $needed } are needed
read-killer-pointer = the pointer in { $cell } of this killer code leads to no sum
read-killer-two-sums = one cage has two sums, { $sum } and { $other }
read-cell-off-grid = a rule names "{ $name }", which is no cell of a { $size }x{ $size } grid
read-wiki-jigsaw-shape =
    this link names a jigsaw layout that only SudokuWiki has; copy one with "jigmap" in it instead
read-link-variant = the puzzle in this link cannot be read: { $cause }
read-sudokui-version = version { $version } of sudokUI's positions is not supported

## Variants. $rules lists the names below, or words from the input itself.

read-variant = this puzzle has variant rules ({ COMMAS($rules) }) that are not supported
read-unknown-rule = this puzzle has variant rules that are not supported: { $cause }. It can be played in the app, with no hints
read-rule-constraints = extra constraints
read-rule-extras = extras after the digits
read-rule-wiki-type = SudokuWiki's type { $letter }

## Names that are not on offer. $known and $ids list ids, which no language changes.

fault-unknown-name = "{ $name }" is not one of: { COMMAS($known) }
fault-unknown-format = the formats are { COMMAS($ids) }
