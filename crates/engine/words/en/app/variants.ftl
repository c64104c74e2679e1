### A variant's rules and a killer's sums, in play.

## The chosen cage, which has $count cells

sums-panel = Rules and sums
sums-cage = { $sum } in { $count }:
sums-combinations = Combinations. Press one to strike it out.
sums-unlisted =
    { $ways ->
        [0] No combination of { $sum } in { $count } has these digits.
       *[other] There are { $ways } ways to make { $sum } in { $count }.
    }

## Several chosen cells. $count of them make $sum, and $open others are unknown.

sums-chosen =
    { $count ->
        [0] Choose whole cages, or a whole row, column or box, to add them up.
       *[other]
            { $open ->
                [0] Sum { $sum }.
               *[other] Sum { $sum }, and { $open } unknown.
            }
    }
sums-houses =
    { COUNT($houses) ->
        [one] { CAPITAL($houses) } makes { $whole }, so { $outcome }.
       *[other] { CAPITAL($houses) } make { $whole }, so { $outcome }.
    }
sums-rest = { PLUS($cells) } = { $sum }
sums-difference =
    { $by ->
        [0] { PLUS($more) } = { PLUS($less) }
       *[other] { PLUS($more) } is { $by } more than { PLUS($less) }
    }
