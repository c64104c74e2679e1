### The words of a step: its title, where to look, the argument, the legend and remarks.
###
### $cell, $house and $digit are one of each; $cells, $houses and $digits are lists. $effects and
### $fact are clauses from the first group below. $set is the letter of a set on the board.

## Clauses that the sentences share

# What a step does. Several of these are joined by step-clauses.
step-must-be = { $cells } must be { $digit }
step-cannot-be = { $cells } cannot be { OR($digits) }
# The same in brief, for a list of steps.
step-equals = { COMMAS($cells) } = { $digit }
step-differs = { COMMAS($cells) } ≠ { COMMAS($digits) }
step-clauses = { SEMICOLONS($clauses) }
# What a step does, as a sentence of its own.
step-outcome = { $effects }.
# A $fact: at least one of the cells holds one of the digits.
step-one-is = { OR($cells) } is { OR($digits) }
# A $fact: at least one of several step-one-is holds.
step-alternatives = { ALTERNATIVES($facts) }
# A $fact: none of the cells holds any of the digits.
step-none-is =
    { COUNT($cells) ->
        [one] { $cells } is not { OR($digits) }
       *[other] { $cells } are not { OR($digits) }
    }
# An item of the lists in step-grave and step-wrong-entries.
step-candidate = the { $digit } in { $cell }

## Titles

step-title = { $technique }
step-title-type = { $technique }, type { $number }
# $technique is the fish without its fins, such as X-Wing.
step-title-sashimi = Sashimi { $technique }
step-title-finned = { $technique }, finned
step-title-doubly-linked = { $technique }, doubly linked
step-title-loop = { $technique }, loop
step-title-trap = { $technique }, trap
step-title-wrap = { $technique }, wrap
step-title-pair = { $technique }, pair
step-title-triple = { $technique }, triple
step-title-cell = { $technique }, from a cell
step-title-house = { $technique }, from a house
step-title-contradiction = { $technique }, by contradiction

## Where to look

step-look-in = Look in { $houses }.
step-look-for-digit-in = Look at where { $digit } can go in { $houses }.
step-look-at =
    { COUNT($cells) ->
        [one] Start from the highlighted cell.
       *[other] Look at the highlighted cells.
    }
step-look-for-digit-at =
    { COUNT($cells) ->
        [one] Ask what would follow from the candidate { $digit } in the highlighted cell.
       *[other] Look at the candidate { $digit } in the highlighted cells.
    }

## Conclusions

step-so = So { $effects }.
step-either-way = Either way, { $effects }.
# $cases is how many possibilities have been followed. $reasons are the three clauses below.
step-whichever =
    { $cases ->
        [1] So { $effects }, because { OR($reasons) }.
        [2] Either way, { $effects }, because { OR($reasons) }.
       *[other] Whichever it is, { $effects }, because { OR($reasons) }.
    }
step-cell-would-be = the cell would already be { OR($digits) }
step-house-would-have = { OR($houses) } would already have its { $digit }
step-would-clash-with = it would clash with { OR($cells) }
step-whichever-in-sight =
    { $cases ->
        [1] So { $effects }: each shares a row, column or box with all of those cells.
        [2] Either way, { $effects }: each shares a row, column or box with all of those cells.
       *[other]
            Whichever it is, { $effects }: each shares a row, column or box with all of those cells.
    }

## Singles

step-full-house =
    { CAPITAL($house) } has one empty cell left, and the only digit that it lacks is { $digit }.
step-house-needs = { CAPITAL($house) } must have its { $digit } somewhere.
# "It" is the digit of step-house-needs. $source is the cell that holds it.
step-source-blocks =
    It cannot go in { OR($cells) }, because { $house } already has its { $digit }, in { $source }.
step-ruled-out-earlier =
    { COUNT($digits) ->
        [one] { CAPITAL($digits) } was ruled out of { $cells } by earlier reasoning.
       *[other] { CAPITAL($digits) } were ruled out of { $cells } by earlier reasoning.
    }
step-one-place-left = Only one place is left, so { $effects }.
step-cell-must-differ = The cell { $cell } cannot repeat a digit from its row, column or box.
step-house-has = { CAPITAL($house) } already has { $digits }.
step-one-digit-left = Only one digit is left, so { $effects }.

## Locked candidates, subsets and Sue de Coq. $base and $cover are houses.

step-places = { CAPITAL($house) } can have its { $digit } only in { OR($cells) }.
# $count is the number of cells that step-places has just named.
step-locked =
    { $count ->
        [1]
            That cell is also in { $cover }. Whichever it is, { $cover } gets its { $digit } inside
            { $base }, and cannot have another.
        [2]
            Both cells are also in { $cover }. Whichever it is, { $cover } gets its { $digit }
            inside { $base }, and cannot have another.
       *[other]
            All of those cells are also in { $cover }. Whichever it is, { $cover } gets its
            { $digit } inside { $base }, and cannot have another.
    }
step-naked-subset = The { SPELT($cells) } cells { $cells } can hold nothing but { $digits }.
step-naked-subset-uses-up =
    { COUNT($digits) ->
        [2]
            They are both in { $house }, so they need { SPELT($digits) } different digits. In some
            order they use up { $digits }, leaving none for the rest of { $house }.
       *[other]
            They are all in { $house }, so they need { SPELT($digits) } different digits. In some
            order they use up { $digits }, leaving none for the rest of { $house }.
    }
step-hidden-subset =
    In { $house }, the { SPELT($digits) } digits { $digits } can go nowhere but { $cells }.
step-hidden-subset-fills =
    { CAPITAL(SPELT($digits)) } digits need { SPELT($digits) } cells, so in some order they fill
    these, leaving no room for anything else.
step-consider-cells = The { SPELT($cells) } cells { $cells } each need a digit.
step-first-supply =
    The candidates marked with circles are { $digits } in { $house }, which can use each only once.
    So they fill at most { SPELT($digits) } of the cells.
step-second-supply =
    All the others, marked with squares, are { $digits } in { $house }. They fill at most
    { SPELT($digits) } more.
step-supplies-used-up =
    That is only just enough for { SPELT($cells) } cells. Every one of those digits is needed here,
    and cannot go elsewhere in a row, column or box that holds all of its marks.

## Fish. $bases and $covers are houses, and $fins are cells.

step-fish =
    So { $bases } need { SPELT($bases) } { $digit }s between them, and every place for those lies in
    { $covers }.
step-finned-fish =
    { COUNT($fins) ->
        [one]
            First suppose that { $digit } is not in { OR($fins) }, the fin. Then the
            { SPELT($bases) } { $digit }s of { $bases } must all lie in { $covers }.
       *[other]
            First suppose that { $digit } is not in { OR($fins) }, the fins. Then the
            { SPELT($bases) } { $digit }s of { $bases } must all lie in { $covers }.
    }
step-fish-uses-up =
    { CAPITAL($covers) } can take only one { $digit } each, so that uses them up: { $digit } can go
    nowhere else in them.
step-fish-overlap =
    Nor can it go in { OR($cells) }, where one { $digit } would use up two of them and leave too
    few.
step-fin-in-sight =
    If instead { OR($fins) } is { $digit }, that also keeps { $digit } out of { $cells }, in the
    same row, column or box.

## Chains, loops and forks

step-almost-locked =
    Call { $cells } set { $set }. These { SPELT($cells) } cells of { $house } can hold only
    { $digits }, so they use all but one of those { SPELT($digits) } digits.
step-almost-hidden =
    { COUNT($digits) ->
        [one]
            Call { $cells } set { $set }. They are the only places for { $digits } in { $house }, so
            that digit fills all but one of the { SPELT($cells) } cells.
       *[other]
            Call { $cells } set { $set }. They are the only places for { $digits } in { $house }, so
            those digits fill all but one of the { SPELT($cells) } cells.
    }
step-suppose = Suppose that { $fact }.
step-strong-in-cell = Then { $cell } must be { OR($digits) }, as it has no other candidate.
step-strong-in-house =
    Then { OR($cells) } must be { $digit }, as { $house } has no other place for it.
step-strong-in-locked-set =
    Then set { $set } needs all of its other digits, so { OR($cells) } must be { $digit }.
step-strong-in-hidden-set =
    Then set { $set } needs all of its other cells, so { $cell } must be { OR($digits) }.
step-weak-in-cell = A cell holds one digit, so { $fact }.
step-weak-in-house = { CAPITAL($house) } now has its { $digit }, so { $fact }.
step-weak-in-sight = A row, column or box cannot repeat a digit, so { $fact }.
# $first and $last are facts.
step-either-end = So either { $first } after all, or else { $last }.
step-contradicts-itself = The supposition has contradicted itself, so { $effects }.
step-mirrored =
    Every cell of the chain holds just { $digits }, so the same argument with the two digits
    exchanged shows that { $fact }.
step-loop-closes = That in turn means that { $fact }, which is where we began: a loop.
step-loop-has-two-states =
    If the supposition is wrong, the loop runs backwards and every true and false changes over.
    There is no third possibility.
step-loop-joint = Either way, { $fact }, so { $effects }.
step-loop-locks =
    Either way, set { $set } has nothing more to spare, and { $fact }. So { $effects }.
step-cases-of-cell = The cell { $cell } must be { OR($digits) }. Try each in turn.
step-cases-of-house =
    { CAPITAL($house) } must have its { $digit } in { OR($cells) }. Try each in turn.
step-case-is-enough = It may simply be that { $fact }.
step-some-end = One of these cases must hold, so { $fact }.
step-every-case-agrees = Every case leads to the same result, so { $effects }.

## Colouring, told in shapes: circles and squares, and hollow ones for a second cluster.

# The $choice of step-first-pair and step-next-pair.
step-pair-in-cell = The cell { $cell } can only be { OR($digits) }
step-pair-in-house = { CAPITAL($house) } can have its { $digit } only in { OR($cells) }
# An item of their $marks.
step-gets-colour =
    { $colour ->
        [0] the { $digit } in { $cell } with a circle
        [1] the { $digit } in { $cell } with a square
        [2] the { $digit } in { $cell } with a hollow circle
       *[3] the { $digit } in { $cell } with a hollow square
    }
step-first-pair = { $choice }: one is true and the other false. Mark { $marks }.
step-next-pair = { $choice }, so mark { $marks }.
step-one-colour-is-true =
    { $hollow ->
        [yes]
            Each pair has opposite marks, so either all the hollow circles are true or all the
            hollow squares are.
       *[no]
            Each pair has opposite marks, so either all the circles are true or all the squares are.
    }
# $bridged is whether step-bridge came before.
step-trapped =
    { $bridged ->
        [yes]
            The { $digit } in { $cell } clashes with both the { $first_digit } in { $first_cell }, a
            square, and the { $second_digit } in { $second_cell }, a hollow square. One of those is
            true, so { $effects }.
       *[no]
            The { $digit } in { $cell } clashes with both the { $first_digit } in { $first_cell }, a
            circle, and the { $second_digit } in { $second_cell }, a square. One of those is true,
            so { $effects }.
    }
step-bridge =
    The { $digit } in { $cell } clashes with the { $other_digit } in { $other_cell }, so the circles
    and hollow circles cannot both be true. That leaves the squares or hollow squares true, or both.
step-colour-clashes =
    But the { $digit } in { $cell } and the { $other_digit } in { $other_cell } are both circles,
    and they clash.
# $colour is that of the other candidate, numbered as in step-gets-colour.
step-colours-conflict =
    { $colour ->
        [2]
            If the hollow circles are true, the circles are not, because the { $other_digit } in
            { $other_cell } clashes with the { $digit } in { $cell }.
       *[3]
            If the hollow squares are true, the circles are not, because the { $other_digit } in
            { $other_cell } clashes with the { $digit } in { $cell }.
    }
step-colour-empties-cell = If the circles were true, they would leave no digit for { $cell }.
step-colour-empties-house =
    If the circles were true, they would leave no place for { $digit } in { $house }.
step-colour-is-false = So the circles are all false: { $effects }.

## Patterns that would give a second solution

# $pair is two digits.
step-deadly =
    If { $cells } ended up holding only { $pair }, you could swap the two digits there and every
    row, column and box would still be right: the puzzle would have two solutions.
step-not-givens = Although { $cells } are filled, they are not givens, so they could be swapped too.
# $guardians is a list of step-candidate.
step-grave =
    Without { $guardians }, every empty cell would have two candidates, and every missing digit two
    places in each row, column and box.
step-grave-is-deadly =
    Solutions of such a grid come in twos, since every cell could take its other candidate.
step-way-out = This puzzle has only one solution, and the only way out is that { $fact }.
step-escape-subset =
    Whichever cell that is, it and { $cells } make { SPELT($digits) } cells of { $house } with
    nothing but { $digits } between them. They use up those digits, so a cell in the same row,
    column or box as all of a digit's places there cannot have it.
# $only is a cell.
step-confined =
    { CAPITAL($house) } can have its { $digit } only in { OR($cells) }, so now it must be in
    { $only }.
step-no-way-out = That closes every way out, so { $effects }.

## Lists of cases

# $others are cells.
step-try-together = Suppose that { $cell } is { $digit }, and try every way to fill { $others }.
step-case-repeats = If { $facts }, then { $cells } clash: both are { $digit }.
step-case-empties = If { $facts }, nothing is left for { $cell }, which must be { OR($digits) }.
step-no-case-works = No way works, so { $effects }.
step-patterns =
    { $count ->
        [one]
            There is only { SPELT($count) } way to place all the remaining { $digit }s with one in
            each row, column and box.
       *[other]
            There are only { SPELT($count) } ways to place all the remaining { $digit }s with one in
            each row, column and box.
    }
step-pattern = Way { $number }: { $cells }.
# $count is the number of ways that are not listed.
step-other-patterns =
    { $count ->
        [one] The other way also keeps to the marked candidates.
       *[other] The other ways also keep to the marked candidates.
    }
step-patterns-claim =
    { COUNT($cells) ->
        [one] Every way uses { $cells }, so it is { $digit } and closed to other digits.
       *[other] Every way uses { $cells }, so they are { $digit } and closed to other digits.
    }
step-in-no-pattern = A cell that no way uses cannot take the digit, so { $effects }.
step-in-every-pattern = A cell that every way uses must take the digit, so { $effects }.
step-in-every-or-no-pattern =
    The digit is in each cell that every way uses, and in no cell that none does. So { $effects }.

## Nets

# An item of $losses: digits that a cell has lost, or cells that a digit has, and why. $why is a
# fact, step-already-is or step-shown-above.
step-lost-digits = { OR($digits) } ({ $why })
step-lost-cells = { OR($cells) } ({ $why })
step-already-is = already { $digit }
step-shown-above = ruled out above
step-cell-forced = Then { $cell } cannot be { OR($losses) }, so it is { $digit }.
step-place-forced =
    { CAPITAL($house) } cannot have its { $digit } in { OR($losses) }, so it goes in { $cell }.
step-already-alone = With no alternative left, { $fact }.
step-cell-emptied = But now { $cell } cannot be { OR($losses) }, and it has no other candidate.
step-house-emptied =
    But now { $house } has no place for { $digit }: it cannot go in { OR($losses) }.
step-rules-out = Because of the { $digit } in { $cell }, { $fact }.
step-suppose-also = Now suppose as well, for a moment, that { $fact }.
step-inner-fails = So that extra supposition fails. Take it back, and note that { $fact }.
step-impossible = That is impossible, so the supposition was wrong: { $effects }.

## The legend: a few words beside each kind of mark

step-legend-houses = { $houses }
step-legend-look = where to look
step-legend-pattern = key cell
step-legend-set = set
step-legend-broken = impossible
step-legend-source = already placed
step-legend-blocked = cannot go here
step-legend-sight = clash
# A weak link: if this is true, that is false.
step-legend-weak = if so, not
# A strong link: if this is false, that is true.
step-legend-strong = if not, then
step-legend-pair = one or the other
step-legend-key = pattern
step-legend-false = false
step-legend-true = true
step-legend-supposed = supposed
step-legend-colour =
    { $colour ->
        [0] circles
        [1] squares
        [2] hollow circles
       *[3] hollow squares
    }
step-legend-fin = fin
step-legend-guardian = way out
# Verbs: what to do with the marked candidate.
step-legend-eliminated = remove
step-legend-placed = place

## What a hint says apart from the step

step-has-wrong-entries =
    { $count ->
        [one]
            { CAPITAL(SPELT($count)) } of your entries is wrong. Any hint would build on that, so it
            comes first.
       *[other]
            { CAPITAL(SPELT($count)) } of your entries are wrong. Any hint would build on that, so
            it comes first.
    }
step-wrong-entries =
    { COUNT($entries) ->
        [one] { CAPITAL($entries) } is wrong: the puzzle cannot be finished with it.
       *[other] { CAPITAL($entries) } are wrong: the puzzle cannot be finished with them.
    }
step-has-wrong-strikes =
    { $count ->
        [one] In { SPELT($count) } cell, the digit that belongs there has been struck out.
       *[other] In { SPELT($count) } cells, the digit that belongs there has been struck out.
    }
step-wrong-strikes = The digit that belongs in { $cells } has been struck out by mistake.
step-remembered = Noted that { $effects }. Later steps will take this into account.
# Cells have these names in every language.
step-cell-names = { "r2c3" } = row 2, column 3
step-no-solution = This puzzle has no solution, so no step can lead to one.
step-many-solutions =
    Logic goes no further, because this puzzle has several solutions. A digit has to be chosen.
step-not-found = No technique found a step here within its limit of work.
step-solved = The puzzle is solved.
