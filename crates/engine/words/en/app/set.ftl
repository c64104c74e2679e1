### The editor of rules, on Solve and in the setter, and the setter's own words.

## Entering rules. $made says whether the chosen cells are on the board as a rule.

editor-title = Rules
editor-brushes = What to draw
editor-cages = Cages
editor-regions = Regions
editor-givens = Digits
editor-extra = Extra region
editor-others = More rules
editor-palette = Rules
editor-throughout = Across the grid
editor-imported = Imported drawings and rules
editor-done = Done
editor-sum-keys = Figures
editor-no-sum = No sum
editor-add = Add region
editor-remove = Remove
editor-falling = Falling diagonal
editor-rising = Rising diagonal
editor-windows = Windows
editor-disjoint = Disjoint groups
editor-cage-how = Drag across a cage’s cells, then type its sum.
editor-cage-cells =
    { $made ->
        [yes] Type another sum for this cage, or erase it.
       *[no]
            { $count ->
                [one] One cell. Add more, or type its sum.
               *[other] { $count } cells. Now type their sum.
            }
    }
editor-cage-sum =
    { $made ->
        [yes] Cage of { $sum } made. Drag the next one.
       *[no] Sum { $sum }…
    }
editor-region-how = Drag across the { $size } cells of a region. The last one draws itself.
editor-region-cells =
    { $made ->
        [yes] This region is complete. Drag the next one.
       *[no] { $count } of { $size } cells. Drag or tap the rest.
    }
editor-extra-how = Drag across the cells of an extra region.
editor-extra-cells =
    { $made ->
        [yes] This is an extra region.
       *[no] Chosen: { $count }. Add them as an extra region.
    }
editor-outside-regions = { $count } cells have no region yet. Draw the regions under Rules.
editor-given-how = Choose a cell, and type its digit.

## Drawing clues. $name is a sort of clue, such as "thermometer".

editor-mark-how = Tap a cell to mark it, and again to clear it.
editor-pair-how = Drag from one cell to the next, or tap both.
editor-sign-how = Drag from the greater cell to the lesser, or tap them in that order.
editor-line-how =
    { $has_bulb ->
        [yes] Drag along the { $name } from its bulb, or tap its cells in order.
       *[no] Drag along the { $name }, or tap its cells in order.
    }
editor-corner-how = Drag across a corner, or tap the cell above and left of it.
editor-corner-digits = Type up to four digits for this corner.
editor-twins-how = Drag across an area, or tap its cells.
editor-twins-copy = Now tap where the copy’s first cell is to be.
editor-twin-no-room = the copy must lie wholly in the grid, and clear of the first area
editor-across-how = Drag along a row or a column, or tap two of its cells side by side.
editor-slant-how = Drag along a diagonal, in the direction that its arrow points.
editor-outside-sum = Now type the sum.
editor-clue-made = This { $name } is on the board. Draw the next, or remove it.
editor-number-made = This { $name } is on the board. Type a number for it, or erase it.
editor-corner-made = This quadruple is on the board. Type more digits, or erase one.
editor-arrow-made = This arrow is on the board. Type 2 or 3 for a longer bulb, or erase it.

## The setter

set-heading = Set a puzzle
set-draw = Draw
set-test = Test
set-pending = Solving…
set-none = No solution
set-one = One solution
set-many = Many solutions
set-undecided = Undecided
set-candidates = True candidates
set-redundant = Redundant clues
set-path = Show the path
set-no-level = A puzzle has a level once it has one solution.
set-looking = Looking…
set-needs-a-solution = There are none until the puzzle is known to have a solution.
set-needs-one-solution = These show once the puzzle has exactly one solution.
set-open-cells =
    { $count ->
        [0] Every cell is settled.
       *[other]
            { $exact ->
                [yes] { $count } cells are still open. Each digit shown is in some solution.
               *[no] Up to { $count } cells are still open. Some were too hard to judge, and show every digit that might fit.
            }
    }
set-spare =
    { COUNT($clues) ->
        [0]
            { $exact ->
                [yes] Every clue is needed.
               *[no] None was found, but some were too hard to judge.
            }
       *[other]
            { $exact ->
                [yes] These could go, one at a time: { $clues }.
               *[no] These could go, one at a time, and perhaps others: { $clues }.
            }
    }
set-spare-givens =
    { $count ->
        [one] the green given
       *[other] the { $count } green givens
    }
set-spare-rules =
    { $count ->
        [one] the clue below
       *[other] the { $count } clues below
    }
set-remove = Remove: { $rule }
set-title-field = Title
set-author = Author
set-link = Get link
set-improper = Players expect exactly one solution, and this puzzle does not have that yet.
set-sudokupad = SudokuPad
set-fpuzzles = f-puzzles
set-open-in = Open in { $site }
set-copy-link = Copy the { $site } link
set-drafts = Drafts
set-new = New draft
set-other-size = This is a new draft. The other is under Drafts.
set-no-drafts = Whatever you draw is kept here by itself.
set-delete = Delete { $title }
set-deleted = Deleted · { $left }
set-your-own = Set a puzzle of your own
