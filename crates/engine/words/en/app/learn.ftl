### The course, apart from the lessons themselves and what the worker says of a drill.

learn-title = Learn
learn-introduction =
    A course from the rules to chains. Each technique has a short lesson, a worked example, drills,
    and then a whole puzzle that needs it.
learn-all = The course
learn-unknown = There is no lesson called “{ $name }”. Here they all are.
learn-known = { $known } of { $total } techniques known

chapter-singles = First steps
chapter-candidates = Working with candidates
chapter-subsets = Triples and quads
chapter-wings = Fish and wings
chapter-links = Strong links
chapter-uniqueness = Only one solution
chapter-fins = Larger fish, and fins
chapter-chains = Colours and chains
chapter-sets = Almost locked sets
chapter-resorts = Last resorts
chapter-hardest = The hardest puzzles
chapter-killers = Killers
chapter-regions = Diagonals, jigsaws and chess moves
chapter-marks = Dots, signs and marks
chapter-lines = Lines and twins
chapter-sums = Arrows and other sums

## How far the player has come with a technique

learn-stage-drills = Drills: { $done } of { $total }
learn-stage-puzzle = Puzzle to solve
learn-stage-done = Done

## Next for you

next-title = Next for you
next-all-done = You have finished the course. Drills are always there to keep your hand in.
next-rules = Start here: learn them by filling in a 4×4.
next-lesson = This comes next in the course.
next-drills =
    { $count ->
        [one] One more drill to get right.
       *[other] { CAPITAL(SPELT($count)) } more drills to get right.
    }
next-puzzle = You have passed the drills. Now find it in a whole puzzle.
next-hinted =
    { $count ->
        [one] A hint in one of your games used it.
       *[other] { CAPITAL(SPELT($count)) } hints in your games used it.
    }
next-paused =
    { $count ->
        [one] It was there to be found in a long pause of yours.
       *[other] It was there to be found in long pauses of { SPELT($count) } games.
    }
next-missed =
    { $count ->
        [one] One drill got the better of you.
       *[other] { CAPITAL(SPELT($count)) } drills got the better of you.
    }
next-start = Start
next-read = Read the lesson

## A lesson

# In the place of a level.
learn-first-levels = beginner and easy
learn-why = Why it works
learn-how = How to spot it
learn-needs-uniqueness = Use it only on a puzzle that is known to have exactly one solution.
learn-level = Level: { $level }.
learn-builds-on = Builds on { $technique }.
learn-next = Next: { $technique }.
learn-steps = Your progress
learn-step-lesson = Lesson
learn-step-puzzle = Puzzle
learn-claim = I know this one
learn-another = Another example
learn-finding-example = Finding an example…
learn-practise = Practise this
learn-finding-position = Finding a position…
learn-puzzle = Solve a puzzle
learn-finding-puzzle = Finding a puzzle…
learn-puzzle-needs = This puzzle is set for { $technique }. Watch for it when you get stuck.
learn-none-found = No position was found. Try again.
learn-next-lesson = Next lesson
learn-continue = Back to the course

## Drills

drill-title = Practise
drill-lesson = Back to the lesson
drill-help = Help
drill-help-with = Help: show { $stage }
# The first line of the Help key. It may be the word for help, where that reads well over a stage.
drill-show = Show
# Under that: what the next stage gives away.
drill-digit = the digit
drill-place = the place
drill-pattern = the pattern
drill-result = the result
drill-unpassed = To count, a drill must be right first time, with no more help than the digit.
drill-skip = Skip
drill-next = Next drill
drill-play-on = Play on

## The rules

rules-title = The rules
rules-idea = Every row, column and box holds each digit once.
rules-step =
    { $number ->
        [1]
            Every row holds 1, 2, 3 and 4, once each. The top row lacks one of them. Choose its empty
            cell, and then the missing digit.
        [2] Every column holds each digit once, too. Fill the gap in the first column.
        [3] So does every box: the four cells inside heavy lines. Complete the top right box.
        [4]
            The rules work together. The bottom row lacks two digits, but the column allows only one
            of them in the outlined cell. Which?
       *[5] Those are all the rules. Fill in the rest, in any order. You never need to guess.
    }
rules-done =
    You have solved a Sudoku. A full-sized one is just the same, with the digits 1 to 9 and boxes of
    nine cells.
rules-right = Right: { $digit } fits there.
rules-clash =
    { $kind ->
        [0] Not { $digit }: this row has one already.
        [1] Not { $digit }: this column has one already.
       *[2] Not { $digit }: this box has one already.
    }
rules-elsewhere = Not yet: start with the outlined cell.
rules-filled =
    { $given ->
        [yes] Not there: that digit was given, and stays. Choose an empty cell.
       *[no] Not there: you have filled that one. Choose an empty cell.
    }
rules-next = Next: { $technique }

## The glossary

glossary-title = Glossary
glossary-all = All terms
glossary-unknown = There is no term called “{ $name }”. Here they all are.
