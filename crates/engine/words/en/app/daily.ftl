### The daily puzzles, the finish and the replay. A $date is written by the browser.

## The daily puzzles

daily-title = Daily puzzles
daily-today = Today’s puzzle
daily-subtitle = Daily · { $date }
daily-variant = { CAPITAL($level) } { $rules }
daily-variant-subtitle = { CAPITAL($rules) } · { $date }
daily-calendar = Calendar
daily-streak =
    { $days ->
        [one] { $days } day in a row
       *[other] { $days } days in a row
    }
daily-level-and-streak =
    { $days ->
        [0] { $level }
       *[other] { $level } · { $streak }
    }
daily-rule = Everyone gets the same puzzles. One a day, of any kind and level, keeps your streak: begin it on its day, and finish it by the next.
daily-result = See result
# The $days are those in a row before yesterday.
daily-rescue =
    { $days ->
        [0] Finish yesterday’s puzzle today, and it still starts a streak.
        [one] Finish yesterday’s puzzle today to keep your streak of { $days } day.
       *[other] Finish yesterday’s puzzle today to keep your streak of { $days } days.
    }
daily-previous-month = Previous month
daily-next-month = Next month
daily-open = { $date }
daily-other-level = { $date }, another puzzle solved
daily-begun = { $date }, begun
daily-late = { $date }, solved later
daily-on-time = { $date }, solved
daily-level-solved = { $level } · solved today
daily-making = Setting the day’s puzzle…
daily-not-made = The day’s puzzle could not be made.

## The finish. A $puzzle is a level and a size.

finish-solved = Solved!
finish-first =
    { $unhinted ->
        [yes] Your first { $puzzle } without a hint
       *[no] Your first { $puzzle }
    }
finish-best = Your best { $puzzle } yet · { $by } faster
finish-not-best = { $puzzle } · your best is { $best }
finish-not-own = { $puzzle }. Some or all of it came filled in, so it is not counted in your times.
finish-repeat = { $puzzle }. You have solved this one before, so it is not counted in your times.
# Each follows its number.
finish-days =
    { $count ->
        [one] day in a row
       *[other] days in a row
    }
finish-mistakes =
    { $count ->
        [one] mistake
       *[other] mistakes
    }
finish-hints =
    { $count ->
        [one] hint
       *[other] hints
    }
# In the place of the number of hints, for a game from before they were counted.
finish-uncounted = 1+
    .hints = hints
finish-next = Next puzzle
finish-again = Play again

## The result that is shared

finish-share-title = Share your result
finish-share-label = Your result
finish-share-note = It gives nothing away, and its link opens the empty puzzle.
finish-copy = Copy result
finish-shared = Nonet · { $puzzle }
finish-shared-daily = Nonet daily { $date } · { $puzzle }
finish-shared-facts = { COMMAS($facts) }
finish-shared-time =
    { $own ->
        [yes] Solved in { $time }
       *[no] Solved from a head start
    }
finish-shared-mistakes =
    { $count ->
        [0] no mistakes
        [one] { $count } mistake
       *[other] { $count } mistakes
    }
finish-shared-hints =
    { $count ->
        [0] no hints
        [one] { $count } hint
       *[other] { $count } hints
    }
finish-shared-hinted = with hints
# The $signs are bars, tall where the game went slowly.
finish-shared-pace = Pace { $signs }

## Where the time went

pace-title = Where the time went
pace-chart = The time taken for each digit, in the order played
pace-pause = You paused for { $time }.
pace-step = You paused for { $time }. The easiest step open was { $technique }.
pace-mistake = You paused for { $time }, with a mistake on the board.
pace-no-pause =
    { $timed ->
        [yes] You kept an even pace, with no long pause.
       *[no] The times of some or all of its moves were not recorded.
    }
pace-show = Show me

## The replay

replay-title = Replay
replay-back = Back to the game
replay-moves = Move
replay-move = Move { $number } of { $total }
replay-move-at = { $place } · { $time }
# For a screen reader. $what is a sentence about the move.
replay-told = { $place }. { $what }
# $first is a mark-candidate.
replay-placed =
    { COUNT($cells) ->
        [1] Placed { $first }.
       *[other] Placed digits in { COUNT($cells) } cells.
    }
replay-noted =
    { COUNT($cells) ->
        [1] Notes changed at { $cells }.
       *[other] Notes changed in { COUNT($cells) } cells.
    }
replay-marked = Mark-up changed.
replay-previous = Previous move
replay-next = Next move
replay-play = Play
replay-missing = This device has no such game. A replay opens only where the game was played.
