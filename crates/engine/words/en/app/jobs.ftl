### What the worker says, apart from the engine's own words.

## The headings of a hint

hint-where = Where to look
hint-applied = Applied
hint-mistake = A mistake
hint-no-step = No step

## The verdict on an entered puzzle

solve-one = It has only one solution.
solve-many = It has more than one solution.
solve-none = It has no solution.
solve-undecided = The solver gave up before it could tell.
solve-culprits = It has no solution. The { $count } marked givens cannot stand together.
solve-clashes =
    { $has_more ->
        [yes] Givens clash. { SEMICOLONS($clashes) }, among others.
       *[no] Givens clash. { SEMICOLONS($clashes) }.
    }
solve-use-boxes = Use boxes { $height } high and { $width } wide
solve-cut-short = { $diagnosis } The search was cut short, so there may be better fixes.

## How an algorithm's run ended

compare-ended =
    { $solved ->
        [yes] Solved.
       *[no] There is no solution.
    }
compare-gave-up-facing =
    Gave up after { NUMBER($assignments) } assignments, facing { $space } fillings: { $excuse }.
# A $space too large to write out. The $power is in raised figures.
compare-vast = about { $whole }.{ $tenth } × 10{ $power }

## The walkthrough

walk-end = The end
walk-hardest = Hardest step: { $technique }
walk-none-left = No step is left here.
walk-available =
    { $complete ->
        [yes] Steps available here: { $count }
       *[no] Steps available here: { $count }, and perhaps more
    }

## Files

export-solution-title = Solution

## Examples and orders

learn-no-example = No example
learn-no-example-why = None was found: { $cause }.
