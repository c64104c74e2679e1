### The Generate screen. A $cause is a clause with no capital and no full stop.

generate-title = Generate
generate-button = Generate
generate-daily = Puzzle of the day
# The range of the Sudoku Explainer rating. Its .example has room for about 12 letters.
generate-rating = SE rating
    .example = e.g. 8.3-8.6
generate-making = Making a puzzle…
generate-attempt = Attempt { $attempt }: { $clues } clues…
generate-attempt-rated = Attempt { $attempt }: nearest is { $nearest }…
generate-failed = No new puzzle: { $cause }.
generate-bad-clues = the most clues must be a whole number
generate-bad-seed = a seed is a whole number, such as 12345
generate-unread = your puzzle has not been read yet
generate-unreadable = your puzzle cannot be read: { $cause }
generate-not-one = one puzzle is needed, and your text has { $count }

## The line under the puzzle, and the three things that can be its $origin

generate-facts =
    { $clues ->
        [0] { $size } · no givens
        [one] { $size } · { $clues } clue
       *[other] { $size } · { $clues } clues
    }
generate-summary = { $facts } · { $origin }
generate-of-seed = seed { $seed }
generate-of-day = puzzle of { $day }
generate-of-search = fewest found

## The options that go with its seed

generate-options = Ordered as { COMMAS($options) }.
generate-with-symmetry = with { $symmetry } symmetry
generate-with-no-symmetry = with no symmetry
generate-with-method = by the { $method } method
generate-with-source = your puzzle in disguise
generate-with-rating = rated { $range }
generate-with-clues = at most { $clues } clues
generate-with-technique = needing { $technique }
generate-copy-order = Copy link to this order

## More options. An .empty is what a field means when nothing is in it.

generate-more = More options
generate-symmetry = Symmetry
generate-symmetry-option = { CAPITAL($symmetry) }
generate-clues = Most clues
    .empty = Any
generate-nikoli = Nikoli style
generate-technique = Technique to practise
    .empty = Any
generate-technique-option = { $technique } ({ $level })
generate-method = Method
generate-dig = Dig
    .about = Dig takes clues out of a full grid for as long as it has one solution.
generate-fill = Fill
    .about = Fill adds clues to an empty grid until it has one solution.
generate-transform = Transform
    .about = Transform disguises a puzzle. One of your own keeps its size, level and symmetry.
generate-seed = Seed
    .empty = Random
generate-source = Puzzle to disguise
    .empty = One of ours

## Fewest clues

generate-fewest-title = Fewest clues
generate-fewest-about =
    Drops and trades clues, always keeping one solution. The level, symmetry and solution may
    change.
generate-start = Puzzle to start from
    .empty = The one shown
generate-search = Search
generate-stop = Stop
generate-best-so-far = Best so far: { $clues } clues
generate-fewest =
    { $is_least ->
        [yes] { $clues } clues: no puzzle has fewer.
       *[no] { $clues } clues: the search has ended.
    }
generate-stopped = Stopped. The best so far, with { $clues } clues, is on the board.
generate-fewest-replaced = The puzzle with fewest clues has been replaced.
generate-stopped-early = Stopped before it had found anything.
generate-cannot-search = Cannot search: { $cause }.
generate-no-puzzle-yet = there is no puzzle yet
