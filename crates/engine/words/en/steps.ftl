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
step-title-quadruple = { $technique }, quadruple
step-title-three-levels = { $technique }, three levels

## Where to look

step-look-in = Look in { $houses }.
step-look-for-digit-in = Look at where { $digit } can go in { $houses }.
step-look-at-rule = Look at { $rule }.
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
# $seen is step-cells-seen: the cells that the line before has named, of which one has the digit.
step-in-sight =
    { COUNT($cells) ->
        [one] { $cells } { TERM("sees") } { $seen }, so it cannot be { $digit }.
       *[other] { $cells } { TERM("sees", "see") } { $seen }, so they cannot be { $digit }.
    }
step-cells-seen =
    { $count ->
        [1] that cell
        [2] both of them
       *[other] all of them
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
step-cell-must-differ =
    { $is_classic ->
        [yes] The cell { $cell } cannot repeat a digit from its row, column or box.
       *[no] The cell { $cell } cannot repeat a digit that it { TERM("sees") }.
    }
step-rule-has-no-room = { CAPITAL($rule) } has no room for { OR($digits) } in { OR($cells) }.
# $because lists the placed digits that the rule acts from.
step-clue-leaves-no-room =
    { COUNT($because) ->
        [0] { CAPITAL($rule) } rules out { $digits } in { $cells }.
       *[other] Given { $because }, { $rule } rules out { $digits } in { $cells }.
    }
step-house-has = { CAPITAL($house) } already has { $digits }.
step-one-digit-left = Only one digit is left, so { $effects }.

## Cages. $rule is a cage by its name, and every total is a number.

# $placed is the sum of its digits so far, and $count its empty cells.
step-cage-needs =
    { $placed ->
        [0]
            { $count ->
                [one] { CAPITAL($rule) } is a single cell.
               *[other] { CAPITAL($rule) } needs { SPELT($count) } different digits that add up to { $rest }.
            }
       *[other]
            { $count ->
                [one] { CAPITAL($rule) } has { $placed } so far, which leaves { $rest } for its last cell.
               *[other]
                    { CAPITAL($rule) } has { $placed } so far, which leaves { $rest } for its
                    { SPELT($count) } empty cells.
            }
    }
# $is_all says that the candidates rule no combination out.
step-combinations =
    { $is_all ->
        [yes]
            { COUNT($sums) ->
                [one] The only { TERM("combination") } is { $sums }.
               *[other] The { TERM("combination", "combinations") } are { $sums }.
            }
       *[no]
            { COUNT($sums) ->
                [one] The only { TERM("combination") } that their candidates allow is { $sums }.
               *[other] The { TERM("combination", "combinations") } that their candidates allow are { $sums }.
            }
    }
step-in-no-combination = That leaves out { $digits }, so { $effects }.
# $needed has a total for each of $digits.
step-others-cannot-make =
    If { $cell } were { OR($digits) }, { $others } would have to { COUNT($others) ->
        [one] be { OR($needed) }, which it cannot
       *[other] make { OR($needed) }, which they cannot
    }. So { $effects }.
step-others-cannot-balance =
    If { $cell } were { OR($digits) }, the candidates of { $others } could not make that come out. So { $effects }.
step-cage-must-hold =
    However it is filled, the cage holds { $digit }, and that can only be in { OR($cells) }.

## The rule of 45. $sum is one of the first two clauses.

step-sum-is =
    { COUNT($cells) ->
        [one] { $cells } is { $total }
       *[other] { PLUS($cells) } = { $total }
    }
step-sum-exceeds =
    { $total ->
        [0] { PLUS($greater) } = { PLUS($lesser) }
       *[other] { PLUS($greater) } is { $total } more than { PLUS($lesser) }
    }
step-houses-total =
    { COUNT($houses) ->
        [one] { CAPITAL($houses) } holds every digit once, so it adds up to { $total }.
       *[other] { CAPITAL($houses) } add up to { $each } each, which makes { $total }.
    }
step-cages-total =
    { $count ->
        [one]
            { $sticks_out ->
                [yes] One cage, which reaches beyond, makes { $total }.
               *[no] One cage lies wholly inside, and makes { $total }.
            }
       *[other]
            { $sticks_out ->
                [yes] These { SPELT($count) } cages, which reach beyond, make { PLUS($sums) } = { $total }.
               *[no] The { SPELT($count) } cages wholly inside make { PLUS($sums) } = { $total }.
            }
    }
step-innies =
    { $count ->
        [one] The rest is one cell, the { TERM("innie") }: { $sum }.
       *[other] The rest is in the { TERM("innie", "innies") }: { $sum }.
    }
step-outies =
    { $count ->
        [one] The excess is the one cell that sticks out, the { TERM("outie") }: { $sum }.
       *[other] The excess is in the cells that stick out, the { TERM("outie", "outies") }: { $sum }.
    }
step-innies-and-outies =
    That leaves out { $innies }, { COUNT($innies) ->
        [one] the { TERM("innie") }
       *[other] the { TERM("innie", "innies") }
    }, and takes in { $outies }, { COUNT($outies) ->
        [one] the { TERM("outie") }
       *[other] the { TERM("outie", "outies") }
    }. So { $sum }.
step-less-placed = With { $filled } filled in already, { $sum }.
step-cage-splits = Those cells are all in { $rule }, which splits in two. In its other part, { $sum }.
step-take-part = Take { $cells }, which make { $total }.
step-parts-must-differ =
    The two parts may not share a digit, which leaves less again for { $cells }: { $effects }.

## The rule between two cells, for each sort of clue. The $first is the greater of a sign, and the marked cell of a
## maximum or minimum. $number is that of a dot or a whispers line.

pair-anti-knight = The cells { $first } and { $second } are a knight's move apart, so they differ.
pair-anti-king = The cells { $first } and { $second } touch at a corner, so they differ.
pair-non-consecutive = The cells { $first } and { $second } are side by side, so they cannot be consecutive.
pair-white-dot = The white dot makes { $first } and { $second } differ by { $number }.
pair-black-dot =
    { $number ->
        [2] The black dot makes one of { $first } and { $second } twice the other.
       *[other] The black dot makes one of { $first } and { $second } { $number } times the other.
    }
pair-all-ratios = No dot joins { $first } and { $second }, so neither is twice the other.
pair-x = The X makes { $first } and { $second } add up to 10.
pair-v = The V makes { $first } and { $second } add up to 5.
pair-all-xv = No X or V joins { $first } and { $second }, so they do not add up to 10 or 5.
pair-greater-than = The sign makes { $first } greater than { $second }.
pair-maximum = As a maximum, { $first } is greater than { $second }.
pair-minimum = As a minimum, { $first } is less than { $second }.
pair-whispers = The cells { $first } and { $second } are neighbours on a whispers line, so they differ by at least { $number }.
pair-palindrome = The cells { $first } and { $second } mirror each other on a palindrome, so they are equal.
pair-clone = The cells { $first } and { $second } are at the same place in two clones, so they are equal.
step-pair-bound =
    { $is_greater ->
        [yes] As { $cell } is at most { $bound }, { $other } must be less than that.
       *[no] As { $cell } is at least { $bound }, { $other } must be more than that.
    }
step-shared-partner = If { $cell } were { $digit }, its only partner in both { $cells } would be { $partner }.
step-partners-clash = Those cells see each other and cannot both have it, so { $effects }.
step-pair-lacks = But { $cell } cannot be { OR($gone) }.
step-pair-never = No digit at all can be such a partner for { OR($gone) }.
step-pair-no-partner =
    But { $cell } can only be { OR($digits) }, which leaves no partner for { OR($gone) } in { $other }.
step-places-in-house = { CAPITAL($house) } must have its { $digit } in { OR($cells) }.
step-parity-lacks =
    { $is_odd ->
        [yes] { CAPITAL($house) } lacks { SPELT($count) } odd digits: { $digits }.
       *[no] { CAPITAL($house) } lacks { SPELT($count) } even digits: { $digits }.
    }
step-parity-marked =
    { $is_odd ->
        [yes] It has { SPELT($count) } empty cells that are marked odd, { $cells }, and those take them all.
       *[no] It has { SPELT($count) } empty cells that are marked even, { $cells }, and those take them all.
    }

## The rule of a clue with several cells, for each sort. It has $count cells, and a quadruple lists $digits.

filling-odd = { CAPITAL($rule) } holds an odd digit.
filling-even = { CAPITAL($rule) } holds an even digit.
filling-thermometer = Digits rise along { $rule }.
filling-renban = { CAPITAL($rule) } holds { SPELT($count) } consecutive digits.
filling-between = The digits along { $rule } lie between those in its two circles.
filling-quadruple = The four cells round { $rule } must hold { $digits }.
filling-arrow = The digits along { $rule } add up to the number in its bulb.
filling-region-sum = { CAPITAL($rule) } has the same sum in each box or region.
filling-sandwich = { CAPITAL($rule) } is the sum of the digits between its crusts, 1 and { $size }.
filling-little-killer = { CAPITAL($rule) } is the sum of { SPELT($count) } cells.
step-last-of-clue = Only one digit can finish it, so { $effects }.
# Each filling has a digit for each of $cells.
step-filling =
    { COUNT($digits) ->
        [one] { $digits }
       *[other] ({ COMMAS($digits) })
    }
step-fillings =
    { COUNT($cells) ->
        [one] That leaves only { OR($fillings) } for { $cells }.
       *[other] In that order, { $cells } can only be { OR($fillings) }.
    }
step-in-no-way = In every way of filling it from the candidates, { $effects }.
step-clue-must-hold = However it is filled, it holds { $digit }, and among its cells that can only be in { OR($cells) }.

## Thermometers. A bound $is_upper if it comes down from the tip, and $length counts the steps between its two cells.

step-steps =
    { $steps ->
        [one] one step
       *[other] { SPELT($steps) } steps
    }
step-more-steps =
    { $steps ->
        [one] one more step
       *[other] { SPELT($steps) } more steps
    }
step-thermometer-room =
    { $is_upper ->
        [yes]
            { $is_end ->
                [yes] This thermometer needs { $length }, so its bulb is at most { $bound }.
               *[no] After { $cell }, this thermometer needs { $length }, so that cell is at most { $bound }.
            }
       *[no]
            { $is_end ->
                [yes] This thermometer takes { $length } to reach its tip, so that is at least { $bound }.
               *[no] This thermometer takes { $length } to reach { $cell }, so that is at least { $bound }.
            }
    }
step-thermometer-steps =
    { $is_upper ->
        [yes]
            { $is_set ->
                [yes] From { $cell } it takes { $length } to the { $limit } in { $from }, so { $cell } is at most { $bound }.
               *[no] From { $cell } it takes { $length } to { $from }, which is at most { $limit }, so { $cell } is at most { $bound }.
            }
       *[no]
            { $is_set ->
                [yes] From the { $limit } in { $from } it takes { $length } to { $cell }, so that is at least { $bound }.
               *[no] From { $from }, which is at least { $limit }, it takes { $length } to { $cell }, so that is at least { $bound }.
            }
    }
step-thermometer-so =
    { $steps ->
        [1] So { $effects }.
       *[other] Counting the steps from each cell, { $effects }.
    }

## Arrows and little killers

step-line-makes = Those digits make { $sum }.
step-line-lacks =
    { $sum ->
        [0] It must make { $total }, and has one cell to do so.
       *[other] It must make { $total }, and has { $sum } so far.
    }
step-line-reach =
    { $count ->
        [one]
            { $is_upper ->
                [yes] Its one cell is at most { $sum }, so { $effects }.
               *[no] Its one cell is at least { $sum }, so { $effects }.
            }
       *[other]
            { $is_upper ->
                [yes] Its { SPELT($count) } cells make at most { $sum }, so { $effects }.
               *[no] Its { SPELT($count) } cells make at least { $sum }, so { $effects }.
            }
    }
step-line-total =
    { $is_exact ->
        [yes] It must make { $total }
       *[no]
            { $is_upper ->
                [yes] It may make at most { $total }
               *[no] It must make at least { $total }
            }
    }
# $whole is the clause above. $others is what the cells besides any one of $cells can make.
step-line-leaves =
    { $others ->
        [0] { $whole }, so { $effects }.
       *[other]
            { $is_upper ->
                [yes] { $whole }, and without { OR($cells) } the rest make at least { $others }, which leaves at most { $left }. So { $effects }.
               *[no] { $whole }, and without { OR($cells) } the rest make at most { $others }, which leaves at least { $left }. So { $effects }.
            }
    }

## Other lines, and sandwiches

step-run = { $first } to { $last }
step-runs = Its candidates allow only { OR($runs) }.
step-between-inner = The circles reach from { $least } to { $most } at the widest, so { $effects }.
step-between-span = The line has a digit of { $low } or less, and one of { $high } or more, and a circle lies beyond them. So { $effects }.
step-between-ends =
    { $is_open ->
        [yes] There must be room for { $cells } between the circles, so { $effects }.
       *[no] The circle in { $other } is { OR($digits) }, and there must be room for { $cells } between it and the other. So { $effects }.
    }
step-quadruple-full =
    { $count ->
        [one] It lacks one of them, and has one empty cell for it. So { $effects }.
       *[other] It lacks { SPELT($count) } of them, which take up all its empty cells. So { $effects }.
    }
step-stretch = { PLUS($cells) }
step-stretches = Its stretches are { $stretches }.
step-stretch-sums = The sum that they can all make is { OR($sums) }.
step-stretch-range = The sum that they can all make is between { $least } and { $most }.
step-stretch-misfit = For { PLUS($cells) } to make such a sum, { $effects }.
step-count = { SPELT($count) }
step-sandwich-width =
    { $sum ->
        [0] With nothing between them, the crusts are side by side.
       *[other]
            { $is_one ->
                [yes] A filling of { $sum } takes one cell.
               *[no] A filling of { $sum } takes { OR($counts) } cells.
            }
    }
step-sandwich-layout =
    { $count ->
        [0] The crusts can be in { $ends }.
       *[other] The crusts can be in { $ends }, with { OR($sums) } between them.
    }
step-sandwich-rest = There is no other way, and the remaining digits lie outside the crusts. So { $effects }.
step-sandwich-others = Wherever the crusts are, the digits between them make { $sum }, and the others lie outside. So { $effects }.
step-sandwich-crusts =
    A crust needs the other at such a distance, with digits between them that make the sum. So { $effects }.

## The law of leftovers

step-lines-and-regions =
    { COUNT($lines) ->
        [one] { CAPITAL($lines) } holds every digit once, and so does { $regions }.
       [2] { CAPITAL($lines) } hold every digit twice, and so do { $regions }.
       *[other] { CAPITAL($lines) } hold every digit { SPELT($lines) } times, and so do { $regions }.
    }
step-leftovers =
    Take away the cells that they share. The { TERM("leftover", "leftovers") } must hold the same
    digits: { $innies } on one side, and { $outies } on the other.
step-leftover-owed =
    One side has { $digit }, in { $sources }. The other needs it too, and can have it only in { OR($cells) }.
step-leftovers-lack = There is no room for { OR($digits) } in { OR($cells) }. So { $effects }.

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

## SK loops and multi-sector locked sets

step-sector-cells =
    { $is_loop ->
        [yes] The { SPELT($cells) } cells { $cells } make a loop through four boxes.
       *[no] Take the { SPELT($cells) } cells { $cells }.
    } Each needs a digit. Count how many digits the houses around them can supply. Those of
    rows are marked with circles, of columns with squares, and of boxes with hollow circles.
step-sector-supply = { CAPITAL($house) } supplies { $digits }: at most { SPELT($digits) }.
step-sectors-used-up =
    That accounts for every candidate of the { SPELT($cells) } cells, and comes to just
    { SPELT($cells) } digits. Each is needed here, and cannot go elsewhere in the house that supplies
    it.
step-sectors-overlap =
    A candidate that two of those houses supply would use up both and leave too few, so
    { $effects }.

## Fireworks. $row_wing, $column_wing and $pivot are cells.

step-firework =
    Outside { $house }, { $row } can have { $digits } only in { $row_wing }, and { $column } only in
    { $column_wing }. Those cells are the { TERM("wing", "wings") }.
step-firework-pivot =
    If one of those digits is in neither wing, both lines have it in { $house }, and so where they
    cross: in { $pivot }, the { TERM("pivot") }. So each is in a wing or in the pivot.
step-fireworks-fill =
    That makes { SPELT($cells) } digits for the { SPELT($cells) } cells { $cells }. They fill them,
    each in one of its own three.
step-fireworks-box =
    No digit is in both wings, so its row or its column has it in the pivot's box. So { $effects }.

## Exocets. $first is whether this is a step's first exocet, and $targets are cells.

step-exocet-base =
    { $first ->
        [yes] The { TERM("base-cell", "base cells") } are { $cells }.
       *[no] A second pair of base cells is { $cells }.
    } They take two different digits out of { $digits }.
step-exocet-lines =
    Each of those two is needed once in each { TERM("cross-line") }: { $houses }. Set aside the cells
    that see both base cells, which cannot have it, and the { TERM("target", "targets") },
    { $targets }.
step-exocet-cover =
    { COUNT($houses) ->
        [0] The rest of the cross lines has no place for { $digit }.
        [one] In the rest, { $digit } lies only in { $houses }, so it is there at most once.
       *[other] In the rest, { $digit } lies only in { $houses }, so it is there at most twice.
    }
step-exocet-repeats =
    Three are needed, so each digit of the base cells is in a target. The two targets hold the same
    two digits as the base cells.
step-exocet-likewise =
    They have the same cross lines, with the same houses for each digit. So in the same way their two
    digits are in their own targets, { $targets }.
step-exocet-mirror =
    If { $cell } were { $digit }, so would a base cell be, and the other target would not. That
    leaves { $house } no place for it, so { $effects }.
step-exocet-no-target = A digit that neither target can take is not in the base cells, so { $effects }.
step-exocets-differ =
    The second base cells see { $cells }, which have the first two digits. So the two pairs share
    out all of { $digits }.
step-exocets-use-up =
    The pair that has a digit has it in just one of its targets. The rest of the cross lines then has
    it twice, which uses up both of its houses.
# $reason, $first and $second are each one of the four below.
step-exocets-agree = Whichever pair has the digit, { $reason }. So { $effects }.
step-exocets-each =
    If the first pair has the digit, { $first }. If the second does, { $second }. So { $effects }.
step-bar-base = a cell that sees both of its base cells cannot have it
step-bar-targets = a cell that sees both of its targets cannot have it
step-bar-cover = the digit's two houses have it only in the cross lines
step-bar-absent = that pair has a digit which is none of its candidates

## Tridagons. $guardians is a list of step-candidate.

step-tridagon-diagonals =
    In each of { $boxes }, take a diagonal: three cells, no two in a row or column. They are { $cells }.
step-tridagon-digits = But for { $guardians }, those cells can hold only { $digits }.
step-tridagon-orders =
    Suppose they hold nothing else, so that each diagonal has all three. Read round and round, they
    come in just two orders: { $first }, { $second }, { $third } or { $first }, { $third },
    { $second }.
step-tridagon-neighbours =
    Diagonals side by side differ in every row, which gives them the same order read downward. One
    above the other, they differ in every column, and have the same order read across.
step-tridagon-slopes =
    A diagonal that falls to the right, wrapping round its box if need be, has the same order downward
    as across, and one that rises does not. Only the one in { $house } { $rises ->
        [yes] rises
       *[no] falls
    }, so the order cannot agree all the way round. That is a { TERM("tridagon") }.
step-tridagon-in-brief =
    The diagonal in { $house } slopes against the others, so this is a { TERM("tridagon") }, which
    three digits cannot fill.{ $number ->
        [0] { "" }
       *[other] { " " }Call it tridagon { $number }.
    }
# The $tridagon of other messages. $number is 0 if the step has only one.
step-tridagon-name =
    { $number ->
        [0] the tridagon
       *[other] tridagon { $number }
    }
step-tridagon-guardians =
    { $count ->
        [one] The only extra candidate, the { TERM("guardian") }, is true: { $fact }.
       *[other] One of the extra candidates, the { TERM("guardian", "guardians") }, is true: { $fact }.
    }

## Fish. $bases and $covers are houses, and $fins are cells.

step-base =
    { CAPITAL($bases) } are the { TERM("base") }. They need { SPELT($bases) } { $digit }s between
    them, one each.
step-fish = All of those places lie in { $covers }, the { TERM("cover") }.
step-finned-fish =
    { COUNT($fins) ->
        [one]
            Set aside { $fins }, the { TERM("fin") }. Unless it is { $digit }, the base's { $digit }s
            all lie in { $covers }, the { TERM("cover") }.
       *[other]
            Set aside { $fins }, the { TERM("fin", "fins") }. Unless one of them is { $digit }, the
            base's { $digit }s all lie in { $covers }, the { TERM("cover") }.
    }
step-fish-uses-up =
    The cover has room for just { SPELT($covers) } { $digit }s, so the base leaves none for its other
    cells.
step-fish-overlap =
    Nor can it go in { OR($cells) }, where one { $digit } would use up two of them and leave too
    few.
step-fin-in-sight =
    { COUNT($cells) ->
        [one]
            If instead { OR($fins) } is { $digit }, then { $cells } { TERM("sees") } it, and loses
            its { $digit } all the same.
       *[other]
            If instead { OR($fins) } is { $digit }, then { $cells } { TERM("sees", "see") } it, and
            lose their { $digit } all the same.
    }

## Two strong links on one digit. $one and $other are the cells at each end of a link.

step-conjugates =
    { CAPITAL($house) } can have its { $digit } only in { $one } or { $other }: a
    { TERM("strong-link") }.
step-arms =
    The places for { $digit } in { $house } make two arms round an empty rectangle: { $one }; and
    { $other }. One arm has the { $digit }.
step-floor-lines-up =
    { $cells }, the { TERM("floor") }, are both in { $house }, so at most one of them is { $digit }.
step-roof-has = So at least one of { $cells }, the { TERM("roof") }, is { $digit }.
step-near-ends =
    The near ends, { $cells }, share { $house }, so at most one of them is { $digit }: a
    { TERM("weak-link") }.
step-far-ends = So at least one of the far ends, { $cells }, is { $digit }.

## Wings and remote pairs

step-pivot = The cell { $cell } is the { TERM("pivot") }: it can only be { OR($digits) }.
step-pincers =
    It sees { $cells }, the { TERM("pincer", "pincers") }. Each has only two candidates, and one of
    them is { $digit }.
step-twin-pincers = The { TERM("pincer", "pincers") }, { $cells }, can each be only { OR($digits) }.
step-pincers-joined =
    A { TERM("strong-link") } joins them: { $house } must have its { $digit } in { OR($cells) }, and
    each of those sees a pincer.
# The $fact of step-pincer-forced, where there is a pivot.
step-pivot-is = the pivot is { $digit }
step-pincer-forced = If { $fact }, the pincer { $cell } cannot be, which leaves it { $digit }.
step-wing-has =
    { $in_pivot ->
        [yes] Or else the pivot is { $digit } itself. So one of the three cells is { $digit }.
       *[no] Either way, one of the pincers is { $digit }.
    }
step-remote-cells =
    { $cells } can each be only { OR($digits) }, and each { TERM("sees") } the next.
step-remote-turns =
    Neighbours differ, so the two digits take turns: either all the circles are true, or all the
    squares.
step-remote-ends =
    There is an even number of cells, so the ends differ too: { $cells } are { $digits }, in some
    order.
step-sees-both-ends = A cell that sees both ends can have neither, so { $effects }.

## Sets. The $first of a step says what kind they are.

step-almost-locked =
    { $first ->
        [yes]
            Set { $set } is { $cells }, an { TERM("almost-locked-set") }: { SPELT($cells) } cells
            of { $house } with only { $digits }, one digit to spare.
       *[no]
            Set { $set } is { $cells }: { SPELT($cells) } cells of { $house } with only { $digits },
            again one digit to spare.
    }
step-cell-as-set =
    { $first ->
        [yes]
            Set { $set } is { $cell }, the smallest kind of { TERM("almost-locked-set") }: one
            cell with only { $digits }, one digit to spare.
       *[no] Set { $set } is the one cell { $cell }, with only { $digits }: again one to spare.
    }
step-almost-hidden =
    { $first ->
        [yes]
            Set { $set } is { $cells }, an { TERM("almost-hidden-set") }: the only places for
            { $digits } in { $house }, with one cell to spare.
       *[no]
            Set { $set } is { $cells }: the only places for { $digits } in { $house }, again with
            one cell to spare.
    }
step-restricted-common =
    Only one set can have the { $digit }, since { $cells } see each other. It is their
    { TERM("restricted-common") }.
step-sets-as-wing =
    Set B is the { TERM("pivot") }, and sets A and C are the { TERM("pincer", "pincers") }.
step-stem =
    The sets are the { TERM("petal", "petals") }, and { $cell } is the { TERM("stem") }. It must be
    { OR($digits) }: try each in turn.

## Chains, loops and forks

# $count is the number of strong links, and $grouped whether any has several cells at one end.
step-chain-ahead =
    { $count ->
        [one] One { TERM("strong-link") }
       *[other] A { TERM("chain") } of { SPELT($count) } { TERM("strong-link", "strong links") }
    }{ $grouped ->
        [yes] , through a { TERM("group") },
       *[no] { "" }
    } will show that { $fact }.
step-loop-ahead =
    { $grouped ->
        [yes]
            Follow { SPELT($count) } { TERM("strong-link", "strong links") } round a
            { TERM("loop") } that passes through a { TERM("group") }.
       *[no] Follow { SPELT($count) } { TERM("strong-link", "strong links") } round a { TERM("loop") }.
    }
step-suppose = Suppose that { $fact }.
step-first-link = Suppose that { $fact }. Then { $result }.
step-next-link = Then { $denial }, so { $result }.
# A $denial: the far side of a weak link is false.
step-weak-in-cell = { $cell } cannot also be { OR($digits) }
step-weak-in-house = { $cells }, also in { $house }, cannot be { $digit }
step-weak-by-rule =
    { $is_clue ->
        [yes] { $cells }, by { $rule }, cannot be { $digits }
       *[no] { $cells }, also in { $rule }, cannot be { $digits }
    }
step-weak-in-sight = { $cells }, in sight of it, cannot be { OR($digits) }
# A $result: the far side of a strong link is true. "It" is the cell that has just lost a digit.
step-strong-in-cell = it must be { OR($digits) }
step-strong-in-house = { $house } must have its { $digit } in { OR($cells) }
step-strong-in-tridagon = { $tridagon } needs another guardian: { $fact }
step-spare-digit =
    { $spare } is set { $set }'s { TERM("spare-digit") }, and the set needs its { $digit } in
    { OR($cells) }
step-spare-cell =
    it is set { $set }'s { TERM("spare-cell") }, and the set needs { $cell } for { OR($digits) }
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
step-first-pair =
    { $choice }: one is true and the other false. Begin the { TERM("colouring") } by marking
    { $marks }.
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
    If { $cells } held only { $pair }, the two digits could be swapped, giving a second solution: a
    { TERM("deadly-pattern") }.
step-floor-and-roof =
    The { TERM("floor") }, { $floor }, has no other candidate. Only the { TERM("roof") }, { $roof },
    has any extra.
step-not-givens =
    { COUNT($cells) ->
        [one] { $cells } is filled, but is no { TERM("given") }, so it could be swapped too.
       *[other]
            { $cells } are filled, but are not { TERM("given", "givens") }, so they could be swapped
            too.
    }
# $guardians is a list of step-candidate.
step-grave =
    Without { $guardians }, every empty cell would have two candidates, and every missing digit two
    places in each row, column and box.
step-grave-is-deadly =
    That is a { TERM("deadly-pattern") }: its solutions come in twos, since every cell could take
    its other candidate.
# $count is the number of extra candidates.
step-way-out =
    { $count ->
        [one]
            The puzzle has one solution, so the only extra candidate, the { TERM("guardian") }, is
            true: { $fact }.
       *[other]
            The puzzle has one solution, so one of the extra candidates, the
            { TERM("guardian", "guardians") }, is true: { $fact }.
    }
step-escape-subset =
    Whichever cell that is, it and { $cells } make a naked subset in { $house }, which uses up
    { $digits }.
# $only is a cell.
step-confined =
    { CAPITAL($house) } can have its { $digit } only in { OR($cells) }, so now it must be in
    { $only }.
step-no-way-out = That leaves no guardian, so { $effects }.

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

step-net-ahead =
    Suppose that { $fact }, and follow the { TERM("net") } of digits that it forces, until something
    breaks.
# The $losses of a cell. $cell is the one that has taken the digit.
step-digit-lost-to = { $digits } to { $cell }
step-digit-lost-by = { $digits } by { TERM("lemma") } { $number }
step-digits-lost-above = { $digits } as shown above
# The $losses of a digit in a house.
step-places-see =
    { COUNT($cells) ->
        [one] { $cells } sees the { $digit } in { $cell }
       *[other] { $cells } see the { $digit } in { $cell }
    }
step-digits-barred = { $digits }, which cannot go with { $cell }
step-places-barred = in { $cells } it cannot go with { $cell }
step-places-taken =
    { COUNT($cells) ->
        [one] { $cells } is filled
       *[other] { $cells } are filled
    }
step-place-lost-by = { TERM("lemma") } { $number } rules out { $cells }
step-places-lost-above =
    { COUNT($cells) ->
        [one] { $cells } is ruled out above
       *[other] { $cells } are ruled out above
    }
step-cell-forced = Then { $cell } must be { $digit }, as it loses { $losses }.
step-place-forced =
    Then { $house } has only { $cell } left for its { $digit }, because { $losses }.
step-already-alone = With no alternative left, { $fact }.
step-cell-emptied = But now { $cell } loses { $losses }, and has nothing left.
step-house-emptied = But now { $house } has no place for { $digit }, because { $losses }.
step-rules-out = Because of the { $digit } in { $cell }, { $fact }.
# One of the $losses of step-net-pattern, whose own $losses are those of a cell.
step-cell-loses = { $cell } loses { $losses }
# $pattern is one of the four below.
step-net-pattern =
    { COUNT($losses) ->
        [0] Now { $pattern }, so { $effects }.
       *[other] Then { SEMICOLONS($losses) }. Now { $pattern }, so { $effects }.
    }
step-net-cage =
    { COUNT($losses) ->
        [0] To make the sum of { $rule }, { $effects }.
       *[other] Then { SEMICOLONS($losses) }. To make the sum of { $rule }, { $effects }.
    }
step-net-clue =
    { COUNT($losses) ->
        [0] To obey { $rule }, { $effects }.
       *[other] Then { SEMICOLONS($losses) }. To obey { $rule }, { $effects }.
    }
step-net-locked = { $house } can have its { $digit } only in { $cover }
step-net-naked = { $cells } use up { $digits } in { $house }
step-net-hidden = { $house } needs { $cells } for { $digits }
step-net-tridagon = no cell but { $cell } can guard { $tridagon }
step-tridagon-unguarded =
    But now { SEMICOLONS($losses) }. That leaves { $tridagon } no guardian.
step-lemma = Lemma { $number }: { $effects }.
step-lemma-again =
    Lemma { $number } holds here too, as all that its proof used holds again: { $effects }.
step-impossible = That is impossible, so the supposition was wrong: { $effects }.

## A chain that the player has drawn. $one, $other, $from, $to and the like are drawn-node.

drawn-node = the { $digit } in { OR($cells) }
drawn-nothing =
    There is no { TERM("chain") } on the board. Draw one with the Strong and Weak tools, under Mark
    up.
drawn-in-pieces =
    No link leads from { $one } to { $other }. Join the pieces, or choose a cell of the one to check.
drawn-no-candidate = A link ends on { $node }, which has been ruled out already.
drawn-branches =
    The drawing branches at { $node }. A { TERM("chain") } has at most two links at each candidate.
drawn-not-weak =
    The { TERM("weak-link") } between { $one } and { $other } fails: they could both be true, as
    they are neither in one cell nor one digit in a row, column or box.
# $why is one of the three below.
drawn-not-strong = The { TERM("strong-link") } between { $one } and { $other } fails: { $why }.
drawn-other-digits = { $cell } could also be { OR($digits) }
drawn-other-places = { $house } could also have its { $digit } in { OR($cells) }
drawn-unrelated = no cell, row, column, box or set needs one of them to be true
drawn-no-strong-link =
    Every link holds, but there is no { TERM("strong-link") }, so nothing has to be true.
drawn-out-of-step =
    { $needs_strong ->
        [yes]
            Strong and weak links must take turns. The link from { $from } to { $to } has to be a
            { TERM("strong-link", "strong one") }, and it is drawn weak.
       *[no]
            Strong and weak links must take turns. The link from { $from } to { $to } has to be a
            { TERM("weak-link", "weak one") }, and they could both be true.
    }
drawn-idle-chain =
    Every link holds, so { $first } or { $last } is true. But no candidate clashes with both, so it
    removes nothing yet.
drawn-idle-loop =
    Every link holds, and they make a { TERM("loop") }. But no other candidate clashes with both
    sides of a weak link, so it removes nothing.

## The legend: a few words beside each kind of mark

step-legend-houses = { $houses }
step-legend-base = { TERM("base") }: { $houses }
step-legend-cover = { TERM("cover") }: { $houses }
step-legend-look = where to look
step-legend-pattern = key cell
step-legend-set = set
step-legend-broken = impossible
step-legend-source = already placed
step-legend-blocked = cannot go here
step-legend-sight = clash
step-legend-weak = { TERM("weak-link") }
step-legend-strong = { TERM("strong-link") }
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
step-legend-fin = { TERM("fin") }
step-legend-guardian = { TERM("guardian") }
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
