### The Play screen.

play-title = Play
play-time = Time played
play-paused = Paused
play-resume = Resume

## New game

play-new-game = New game
play-continue = Continue
play-levels = Levels
play-size-and-more = { $size } · Size and more
play-best = best { $time }
play-level-beginner = Look at one box at a time
play-level-easy = Rows and columns too
play-level-medium = Notes start to help
play-level-hard = Pairs and triples
play-level-expert = Fish and wings
play-level-extreme = Chains
play-level-killer-beginner = Many givens, and simple sums
play-level-killer-easy = A few givens, and the rule of 45
play-level-killer-medium = No givens; combinations
play-level-killer-hard = Innies and outies
play-level-jigsaw-beginner = Look at one region at a time
play-making = Making a { $size } puzzle…
play-making-try = Making a { $size } puzzle… try { $attempt }, { $clues } clues

## The menu

play-more = More
play-menu = This game
play-check = Check my work
    .about = Finds wrong entries and eliminations, even if they clash with nothing.
play-fill-notes = Fill in notes
    .about = Notes every candidate in each cell that has no notes.
play-what-if = What if…
    .about = Tries a line of play in another ink, to keep or take back.
play-clear-mark-up = Clear mark-up
    .about = Takes away colours, links, lines and the filter.
play-restart = Restart
    .about = Clears the board. You can undo it.

## The lines under the board

play-trying = Trying a what-if.
play-keep = Keep
play-go-back = Go back
play-checking = Checking…
play-all-right = Everything so far is right.
play-too-hard-to-check = This puzzle is too hard to check.
# The end of a sentence. $more says whether there are too many cells to name them all.
play-cells =
    { $more ->
        [yes] { COMMAS($cells) }…
       *[no] { COMMAS($cells) }.
    }
play-wrong =
    { $count ->
        [one] { $count } entry is wrong: { $cells }
       *[other] { $count } entries are wrong: { $cells }
    }
play-wrongly-ruled-out = The digit that belongs there is struck or rubbed out in { $cells }
play-go-back-moves =
    { $moves ->
        [one] Go back { $moves } move
       *[other] Go back { $moves } moves
    }
play-other-boxes =
    The link may be cut short: this puzzle has one solution only with boxes { $boxes }.
play-use-boxes = Use those boxes
play-deleted =
    { $finished ->
        [yes] This game has been deleted.
       *[no] This game has been deleted. A move brings it back.
    }
# Each of the $places has its own “in”, or together they would sound like the cell’s address.
play-clash = There is another { $digit } { AND($places) }.
play-clash-in = in { $house }
play-no-solution = This puzzle has no solution.
play-no-solution-and-clash = This puzzle has no solution. { $clash }
play-repair-it = Repair it
play-full = The grid is full, but not yet right.
play-find-it = Find it
play-unknown-rule = No hints or conflicts: { $cause }.
play-no-help = There are no hints or checks, as not all of this puzzle’s rules are known.
play-full-unknown =
    { $is_checked ->
        [yes] The grid is full, but it is not the setter’s solution.
       *[no] The grid is full. Only you can check it, as not all of its rules are known.
    }
play-many-solutions = This puzzle has several solutions. Any of them wins.

## What a screen reader hears after a gesture. A $tool is one of the tool- messages.

play-undone = Undone.
play-redone = Redone.
play-nothing-to-undo = Nothing to undo.
play-nothing-to-redo = Nothing to redo.
play-notes-filled = Notes filled in.
play-cleared = Board cleared.
play-last-singles = The last singles are filled in.
play-tool-chosen = { $tool } tool.
play-choose-a-cell = Choose a cell first.
play-written =
    { COUNT($cells) ->
        [1] { $tool } { $digit } written at { $cells }.
       *[other] { $tool } { $digit } written in { COUNT($cells) } cells.
    }
play-written-wrongly = { $digit } written at { $cells }: wrong.
play-removed =
    { COUNT($cells) ->
        [1] { $tool } { $digit } removed at { $cells }.
       *[other] { $tool } { $digit } removed in { COUNT($cells) } cells.
    }
play-nothing-written =
    { COUNT($cells) ->
        [1] Nothing can be written at { $cells }.
       *[other] Nothing can be written in { COUNT($cells) } cells.
    }
play-erased =
    { COUNT($cells) ->
        [1] Erased at { $cells }.
       *[other] Erased in { COUNT($cells) } cells.
    }
play-nothing-to-erase =
    { COUNT($cells) ->
        [1] Nothing to erase at { $cells }.
       *[other] Nothing to erase in { COUNT($cells) } cells.
    }

## Mark-up: what to do next, and what a screen reader hears

mark-colour-how = Choose cells, then a colour.
mark-tint-how = Choose cells, then the candidate to colour.
mark-link-how = Choose a cell, then the candidate to link from.
mark-link-from = From { $digit } in { $cell }. Now choose the other end.
mark-line-how = Drag through cells, or choose one and then another.
mark-line-from = From { $cell }. Now choose the other end.
mark-filter-how = Choose a digit to see where it can go.
mark-tints = Colour for candidates
mark-pairs = Two candidates
mark-clear-filter = Clear filter
mark-filter-digit =
    { $pairs ->
        [yes] { $count ->
            [one] { $count } cell has { $digit } and one other candidate.
           *[other] { $count } cells have { $digit } and one other candidate.
        }
       *[no] { $count ->
            [one] { $count } cell can hold { $digit }.
           *[other] { $count } cells can hold { $digit }.
        }
    }
mark-filter-pairs =
    { $count ->
        [one] { $count } cell has two candidates.
       *[other] { $count } cells have two candidates.
    }
# $found is one of the two sentences above.
mark-filter-cells = { $found } { COMMAS($cells) }.
mark-filter-off = Filter off.
mark-tinted =
    { $drawn ->
        [yes] Candidate { $digit } has colour { $colour }.
       *[no] Candidate { $digit } has lost colour { $colour }.
    }
mark-candidate = { $digit } in { $cell }
mark-link-kind =
    { $strong ->
        [yes] Strong link
       *[no] Weak link
    }
mark-link =
    { $drawn ->
        [yes] { $link } drawn from { $from } to { $to }.
       *[no] { $link } removed between { $from } and { $to }.
    }
mark-line =
    { $drawn ->
        [yes] Line drawn from { $from } to { $to }.
       *[no] Line removed between { $from } and { $to }.
    }
mark-no-candidate = { $digit } is no candidate there.
mark-dropped = Cancelled.
mark-cleared = Mark-up cleared.

## Hints

hint-button = Hint
hint-panel = Advice
hint-looking = Looking…
hint-trying = Trying { $technique }…
hint-place = { $number } of { $total }
hint-back = Back
hint-next = Next
hint-done = Hint applied.
hint-apply = Apply
hint-take-out = Take out
hint-restore = Restore
hint-give-digit = Give me a digit
hint-next-step = Next step
hint-read-lesson = Read the lesson
hint-previous-inference = Previous inference
hint-next-inference = Next inference
hint-legend = Legend
hint-notation = Eureka notation
hint-copy-notation = Copy

## Questions

ask-button = Ask
ask-title = Ask a question
ask-cell = Help with this cell
ask-cell-about = The steps that settle { $cell }, and no others.
ask-digit = Why not this digit?
ask-digit-about = What rules a digit out of { $cell }.
ask-digits = The digit to ask about
ask-no-cell = To ask about a cell or a digit, choose the cell on the board first.
ask-moves = Other moves
    .about = Lists what can be done here, to choose from.
ask-chain = Check my chain
    .about = Says what your links prove, or which one fails.
    .none = Draw one first, with Strong and Weak under Mark up.
