### Import, export and print.

## Import

import-button = Import
import-title = Open a puzzle
import-paste = Paste a puzzle, a list or a link
import-choose = Choose a file
import-drop = or drop one here
import-pasted = Pasted text
import-reading = Reading…
import-found =
    { $count ->
        [one] Found { $count } puzzle ({ $format }).
       *[other] Found { NUMBER($count) } puzzles ({ $format }).
    }{ $unreadable ->
        [0] { "" }
        [one] { " " }{ $unreadable } other could not be read.
       *[other] { " " }{ NUMBER($unreadable) } others could not be read.
    }
import-problem = { CAPITAL($cause) }.
import-more-problems = And { NUMBER($count) } more.
import-text-too-long = This text is over the limit of { $megabytes } MB.
import-file-too-large =
    This file is over the limit of { $megabytes } MB. The command line reads lists of any length.
import-unreadable = The browser could not read this file.
import-is-backup = This is a Nonet backup. Restoring it adds its games to your library.
import-restore = Restore it
import-list = Puzzles
import-previous = Previous page
import-next = Next page
import-go-to = Go to number
import-solve = Open in Solve

## What a puzzle holds: its size, and then a list of the facts below

import-facts = { COMMAS($facts) }
import-givens =
    { $count ->
        [one] { $count } given
       *[other] { $count } givens
    }
import-entries =
    { $count ->
        [one] { $count } entry
       *[other] { $count } entries
    }
import-solutions =
    { $count ->
        [0] no solution
        [1] one solution
       *[other] several solutions
    }
import-unknown-rule = You can play this puzzle with its drawings, but with no hints or conflicts: { $cause }.
import-notes = notes
import-candidates = candidates
import-bare-candidates = candidates (lone ones count as givens)

## Scanning a picture

scan-button = Scan
scan-title = Scan a puzzle
scan-invitation = Take a photo of a printed puzzle, or choose, paste or drop a picture. It never leaves this device.
scan-camera = Use the camera
scan-choose = Choose a picture
scan-take = Take the photo
scan-viewfinder = What the camera sees
scan-no-camera = The camera could not be started. Allow it for this page, or choose a picture.
scan-reading = Reading the picture…
scan-no-reader = The scanner could not be fetched or has failed. It needs a network the first time that it is used.
scan-picture = Your picture
scan-straightened = The grid in your picture, straightened
scan-several = This picture has { $count } grids. Choose one.
scan-grid = Grid { $number }
scan-drag = Drag the four corners onto those of the grid.
scan-corner = Corner { $number }; the arrow keys move it
scan-read-grid = Read this grid
scan-corners = Adjust the corners
scan-another = Another picture
scan-other-grid = Another grid
scan-cells = The digits that were read
# One of the facts that a screen reader says of a cell.
scan-cell-doubtful = doubtful
scan-checked =
    { $doubtful ->
        [0]
            { $count ->
                [one] { $count } digit read. Tap a cell to correct it.
               *[other] { $count } digits read. Tap a cell to correct it.
            }
        [one] Check the marked cell against the picture.
       *[other] Check the { $doubtful } marked cells against the picture.
    }

## Export

export-button = Export
export-title = Export this puzzle
export-format = Format
export-png = PNG picture
export-text = Exported text
export-picture = Sudoku
export-solution = Include the solution
export-solution-drawn = The saved picture has it as a second grid.
export-no-solution = The solution is left out. { $cause }
export-download = Download
export-loses-progress = This format holds only the givens.
export-loses-boxes = This format does not hold the box shape.
export-loses-both = This format holds only the givens, without the box shape.
export-no-png = The browser could not make a PNG. SVG still works.

## The print dialog

print-button = Print…
print-title = Print
print-count = Puzzles
print-per-page = On each page
print-paper = Paper
print-a4 = A4
print-letter = Letter
print-solutions = Solutions at the back
print-making = Making puzzle { $number }…
print-nothing = Nothing to print: { $cause }.
print-bad-count = choose from 1 to { $most } puzzles
print-pages =
    { $count ->
        [one] { $count } page
       *[other] { $count } pages
    }
print-others = Other puzzles
print-go = Print
print-save = Save as text

## On the paper

print-puzzle = Puzzle { $number }
print-solution = Solution { $number }
print-solution-of = Solution: { $title }
print-graded = { CAPITAL($level) } · { $size }
