### What the nonet command says, apart from --help. A message without a capital is a clause for
### standard error, where it follows "nonet:". Options and ids are the same in every language.

## Reading and writing. $error is the operating system's own account.

command-standard-input = standard input
# $name is a file's, or command-standard-input.
command-cannot-read = { $name }: { $error }
command-cannot-write-answers = cannot write the answers: { $error }
command-about-puzzle = puzzle { $number }: { $remark }

## The progress line

command-done = { NUMBER($done) } done
command-done-of = { NUMBER($done) } of { NUMBER($total) } done
# $done is one of the two above, and $note one of the three below.
command-done-with-note = { $done }; puzzle { $number }: { $note }
command-solutions-so-far = { NUMBER($count) } found
command-steps-so-far = { $count } steps
command-clues-so-far = { $count } clues so far
command-attempt = attempt { $attempt }, { $clues } clues
command-attempt-rated = attempt { $attempt }, nearest rating so far { $nearest }

## solve and count

# $space is a number, perhaps a rough one. $excuse is why the algorithm stopped.
command-solve-gave-up =
    gave up after { $assignments } assignments, facing a space of { $space } fillings: { $excuse }
command-count-gave-up =
    gave up after { $guesses } guesses, having counted { $found }; a larger { "--budget" } goes
    further

## repair

command-possible = The others may hold: { COMMAS($cells) }
# An item of $cells.
command-possible-digits = { $cell } { "{" }{ SPACES($digits) }{ "}" }
command-not-thorough =
    The budget ran out, so there may be better fixes: try a higher { "--effort" }.

## explain and steps. "It" is the puzzle.

command-step-heading = { $number }. { $title }: { $effects }
command-step-notation = Eureka: { $notation }
# $lines are the sentences of the argument.
command-step-text = { $title }: { SENTENCES($lines) }
command-solved = Solved.
command-not-solved = Not solved.
command-no-steps = No steps.
command-no-solution = it has no solution; { "nonet repair" } says why
command-many-solutions = it has several solutions, so logic cannot finish it
command-mistaken-progress = its progress has a mistake, so the steps start from the givens
command-search-gave-up = the search gave up; a larger { "--budget" } may go further
command-no-uniqueness = uniqueness techniques are left out: they need exactly one solution
command-more-steps = a search reached its limit, so there may be more steps

## generate and convert. $boxes is like 3x2.

command-bad-source = { "--from" }: { $cause }
command-source-needs-transform = { "--from" } needs { "--method transform" }
command-bad-rating = { "--rating" } { $text }: { $cause }
command-daily-rating = a day has one puzzle for each level, so { "--daily" } takes no { "--rating" }
command-nikoli-size = { "--nikoli" } is for 9x9 puzzles
command-other-size = boxes of { $boxes } make a grid of size { $size }, not { $asked }
command-date-syntax = a date is written like 2027-03-09
command-no-such-day = that month has no such day
command-rules-not-kept = { $format } cannot hold a variant's rules; use fpuzzles, link, json or svg
command-drawings-not-kept = { "--to" } { $format } leaves out the setter's drawings; link and svg keep them
command-boxes-not-kept =
    { "--to" } { $format } does not record boxes of { $boxes }; read it with { "--box" } { $boxes }
command-picture-too-large =
    a picture holds at most { NUMBER($most) } cells and pencil marks, and puzzle { $number } goes
    over that; split the input
command-picture-unreadable = reading stopped after { NUMBER($count) } puzzles that cannot be read

## Every command. $read and $boxes are like 3x2.

command-other-boxes =
    its givens clash in boxes of { $read }, but not in boxes of { $boxes }; try { "--box" }
    { $boxes }

## Scanning

command-scan-doubtful =
    { COUNT($cells) ->
        [one] check this doubtful cell against the picture: { $cells }
       *[other] check these doubtful cells against the picture: { $cells }
    }
