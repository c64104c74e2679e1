### The Solve screen and its tools.

solve-title = Solve
solve-unknown-rule = This puzzle cannot be solved here, as { $cause }. It can still be played.
solve-heading = Enter and solve
solve-clear = Clear the grid
solve-tools = Tools

## Enter and reveal

solve-enter = Enter
solve-enter-prompt = Type or paste a puzzle, row by row.
solve-skip = Skip
solve-edit = Edit
solve-button = Solve
solve-play-this = Play this
solve-open-setter = Open in setter
solve-reveal = Reveal
solve-reveal-prompt = Stuck on paper? Choose an empty cell, and see its value alone.
solve-check-only = Check only
solve-reveal-cell = Reveal cell
solve-reveal-all = Reveal all

## The answer

solve-solving = Solving…
solve-looking-for-fixes = Looking for fixes…
solve-verdict =
    { $solved ->
        [yes] Solved. { $verdict }
       *[no] { $verdict }
    }
solve-solution-of = Solution { $number } of { $total }
solve-solution-of-many = Solution { $number } of many
solve-previous = Previous solution
solve-next = Next solution
solve-settled = Settled cells
solve-fixes = Fixes
solve-fixes-heading = Fixes, likeliest first:
solve-more-fixes = More fixes

## Count

count-title = Count
count-about = Counts every way to fill the blanks, up to the limit.
count-limit = Limit
count-no-limit = None
count-button = Count solutions
count-counting = Counting…
count-so-far = { NUMBER($count) } so far
count-exact =
    { $count ->
        [0] It has no solution.
        [1] It has exactly one solution.
       *[other] It has exactly { NUMBER($count) } solutions.
    }
count-at-least = Stopped at the limit: at least { NUMBER($count) } solutions.
count-cancelled =
    { $count ->
        [one] Cancelled after { $count } solution.
       *[other] Cancelled after { NUMBER($count) } solutions.
    }

## Compare

compare-title = Compare
compare-budget = Most assignments
compare-button = Run comparison
compare-algorithms = Algorithms
compare-results = Algorithms compared
compare-running = Running { $algorithm }…
compare-finished =
    Finished. An assignment is a value written in a cell; a guess is one made with a choice.
compare-cancelled = Cancelled.
compare-algorithm = Algorithm
compare-assignments = Assignments
compare-guesses = Guesses
compare-time = Time
compare-gave-up = gave up
compare-microseconds = { $microseconds } µs
compare-few-milliseconds = { $whole }.{ $tenth } ms
compare-milliseconds = { NUMBER($whole) } ms
compare-chart = Bar chart of the table, on a log scale
compare-time-unit = Time in µs
compare-log-scale = Log scale

## Watch

watch-title = Watch
watch-speed = Speed
watch-per-second = { NUMBER($count) } a second
watch-restart = Restart
watch-play = Play
watch-step = Step
watch-tally = Assignments: { NUMBER($assignments) } · Guesses: { NUMBER($guesses) }
watch-about = { $summary } Guesses are in italics.

## The walkthrough

walk-button = Walk through
walk-title = Walkthrough
walk-step-of = Step { $number } of { $total }
walk-progress =
    { $cells ->
        [one] Step { $steps }, with { $cells } cell to go…
       *[other] Step { $steps }, with { $cells } cells to go…
    }
walk-short = Short path
walk-previous = Previous step
walk-next = Next step
walk-chart = Difficulty along the path
walk-path = The path
walk-others = All steps available here
