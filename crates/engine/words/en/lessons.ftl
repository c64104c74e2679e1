### A lesson for each technique: its idea in one sentence, why it works, and how to find one.

lesson-full-house =
    .idea = A row, column or box has just one empty cell.
    .reasoning =
        Every row, column and box, or { TERM("house") }, holds each digit exactly once. With all but
        one cell filled, the digit that is missing has only one place to go.
    .spotting =
        After each digit that you place, glance along its row and column and round its box for a
        lone gap.

lesson-hidden-single =
    .idea = A digit has only one place left in a row, column or box.
    .reasoning =
        Each digit on the board shuts itself out of its own row, column and box. When that leaves
        some row, column or box with one place for the digit, it goes there, whatever else might
        have fitted that cell.
    .spotting =
        Pick a digit that is already common. Imagine lines running through each copy of it, across
        and down, and look for a box with one empty cell that no line touches. This is called
        { TERM("cross-hatching") }.

lesson-naked-single =
    .idea = A cell has only one digit left that it can take.
    .reasoning =
        The digits that a cell could still take are its { TERM("candidate", "candidates") }. Every
        digit in the same row, column or box removes one. When a single candidate is left, it is the
        answer.
    .spotting =
        Try cells where a well-filled row crosses a well-filled column, and count through the digits
        for the one that you cannot see. In a game, Notes lets you pencil in a cell's candidates, and
        Show candidates writes them all for you.

lesson-pointing =
    .idea = Within a box, all the places for a digit lie in one row or column.
    .reasoning =
        The box must have the digit somewhere, and wherever it goes it will be in that line. So the
        rest of the line, outside the box, cannot have it. This is the first technique that places
        nothing: it removes { TERM("candidate", "candidates") }, and so clears the way for a single.
    .spotting =
        When { TERM("cross-hatching") } leaves two or three cells in a box, see whether they line
        up. If so, use them for cross-hatching as if the digit were already there.

lesson-claiming =
    .idea = Within a row or column, all the places for a digit lie in one box.
    .reasoning =
        The line must have the digit somewhere, and wherever it goes it will be in that box. So the
        rest of the box cannot have it.
    .spotting =
        Look at lines whose empty cells are bunched together, and ask where each missing digit can
        go.

lesson-naked-pair =
    .idea = Two cells in a row, column or box have the same two candidates and no others.
    .reasoning =
        One cell takes one digit and the other takes the other. You need not know which way round:
        both digits are spoken for, and no other cell of that row, column or box can have either.
    .spotting =
        Note the cells that have just two { TERM("candidate", "candidates") }, and look for twins
        that share a row, column or box.

lesson-hidden-pair =
    .idea = Two digits can go only in the same two cells of a row, column or box.
    .reasoning =
        Both digits must be placed and there are only two cells for them, so they fill those cells.
        Any other candidates there can be removed.
    .spotting =
        Whenever a digit has two places in a box, note them. If a second digit lands on the same two
        cells, you have a pair.

lesson-naked-triple =
    .idea = Three cells in a row, column or box have only three candidates between them.
    .reasoning =
        Three cells need three different digits, so they use all three, and the rest of the row,
        column or box loses them. No cell needs all three candidates: 1/2, 2/3 and 1/3 make a triple.
    .spotting =
        Start from a cell with two or three candidates, and look for two more that add no fourth
        digit.

lesson-hidden-triple =
    .idea = Three digits can go only in the same three cells of a row, column or box.
    .reasoning =
        The three digits fill the three cells, so any other candidates there can be removed. Not
        every digit has to be possible in every one of the cells.
    .spotting =
        List the digits that have two or three places in a row, column or box, and look for three
        whose places overlap.

lesson-naked-quad =
    .idea = Four cells in a row, column or box have only four candidates between them.
    .reasoning =
        Four cells need four different digits, so they use all four, and the rest of the row, column
        or box loses them.
    .spotting =
        Look where there are many empty cells. Set aside those with long lists of candidates, and
        count the digits in the rest.

lesson-hidden-quad =
    .idea = Four digits can go only in the same four cells of a row, column or box.
    .reasoning = The four digits fill the four cells, so any other candidates there can be removed.
    .spotting =
        It takes a nearly empty row, column or box. Look for several digits that are all shut out of
        the same cells.

lesson-x-wing =
    .idea = In two rows, a digit can go only in the same two columns, or the other way about.
    .reasoning =
        The two rows are the { TERM("base") }, and the two columns the { TERM("cover") }. The four
        places are the corners of a rectangle, and the digit must take two opposite corners. Either
        way both columns get their copy, so it can be removed from the rest of them. This is the
        smallest { TERM("fish") }.
    .spotting =
        Take one digit at a time. Find the rows where it has exactly two places, and see whether two
        of them match. Then try columns.

lesson-remote-pair =
    .idea =
        A string of cells has the same two candidates, each cell in line or in a box with the next.
    .reasoning =
        The two digits must alternate along the string. If it has an even number of cells, its ends
        differ, so they act as a pair: a cell that { TERM("sees") } both ends can have neither
        digit.
    .spotting =
        When the same two candidates turn up in four or more cells, trace a path through them,
        counting odd and even.

lesson-skyscraper =
    .idea = A digit has two places in each of two parallel lines, and one end of each lines up.
    .reasoning =
        The two places that line up, the { TERM("floor") }, cannot both hold the digit. So at least
        one of the other two, the { TERM("roof") }, does. A cell that { TERM("sees") } both cells of
        the roof cannot have it.
    .spotting = Look for an X-Wing with one corner out of place.

lesson-two-string-kite =
    .idea = A digit has two places in a row and two in a column, and one of each is in the same box.
    .reasoning =
        The row and the column are the strings, and each is a { TERM("strong-link") }. Their ends in
        the box cannot both hold the digit, so at least one of the far ends does. The cell that
        { TERM("sees") } both far ends cannot have it.
    .spotting =
        For one digit, find a row and a column with two places each, and see whether they pass
        through a common box.

lesson-turbot-fish =
    .idea =
        A digit has two places in each of two rows, columns or boxes, and one place of each sees the
        other.
    .reasoning =
        Each pair of places is a { TERM("strong-link") }. The near ends cannot both hold the digit,
        so at least one of the far ends does. A cell that { TERM("sees") } both far ends cannot have
        it. Skyscrapers and kites are special cases.
    .spotting =
        Mark every pair of places for one digit, in boxes as well as lines, and look for two pairs
        that touch.

lesson-empty-rectangle =
    .idea = Within a box, a digit's places all lie in one row and one column, like a cross or an L.
    .reasoning =
        The digit is in the box's row or in its column. Add a { TERM("strong-link") }, a line where
        the digit has two places, one of them in line with an arm of the cross. Either the far place
        holds the digit or the other arm does, so the cell in line with both cannot.
    .spotting =
        Find a box where the cells that lack the candidate make a rectangle, then follow each arm
        out to a line with two places.

lesson-swordfish =
    .idea = In three rows, a digit can go only in the same three columns, or the other way about.
    .reasoning =
        The three rows, the { TERM("base") }, need three copies of the digit. The three columns, the
        { TERM("cover") }, can take only one each. So the base uses them up, and the digit can be
        removed from the rest of the cover.
    .spotting =
        For one digit, list the rows where it has two or three places, and look for three that keep
        to three columns.

lesson-xy-wing =
    .idea =
        Three cells have two candidates each, like 1/2, 1/3 and 2/3, and the first sees both others.
    .reasoning =
        The middle cell is the { TERM("pivot") }, and the other two are its
        { TERM("pincer", "pincers") }. Whichever digit the pivot takes, one pincer is left with the
        digit that the pincers share. A cell that { TERM("sees") } both pincers cannot have it.
    .spotting =
        Treat each two-candidate cell as a pivot. Look for two neighbours that each share a
        different digit with it, and a third digit with one another.

lesson-xyz-wing =
    .idea = A cell with three candidates, like 1/2/3, sees two cells like 1/3 and 2/3.
    .reasoning =
        The cell with three candidates is the { TERM("pivot") }, and the other two are its
        { TERM("pincer", "pincers") }. Whichever digit the pivot takes, the digit common to all
        three ends up in one of them. A cell that { TERM("sees") } all three cannot have it.
    .spotting =
        One pincer is in the pivot's box and the other in its row or column. The removals are beside
        the pivot, in that box and that line.

lesson-w-wing =
    .idea = Two cells have the same two candidates, and one of those digits cannot be in both.
    .reasoning =
        The two cells are the { TERM("pincer", "pincers") }. A { TERM("strong-link") } on one of
        their digits has an end in sight of each, so they cannot both take that digit. At least one
        takes the other, which can be removed from any cell that { TERM("sees") } both.
    .spotting =
        Find twin cells that are not in line. For each of their digits, look for a line or box with
        two places for it, one in sight of each twin.

lesson-unique-rectangle =
    .idea =
        Four cells in two rows, two columns and two boxes are close to holding only the same two
        digits.
    .reasoning =
        That would be a { TERM("deadly-pattern") }: the digits could be swapped, and the puzzle
        would have two solutions. The corners with only those digits are the { TERM("floor") }, and
        the others the { TERM("roof") }. So one of the roof's extra candidates, a
        { TERM("guardian") }, is true. In type 1 only one corner has extras. In types 2 and 5 the
        extras are one digit. In type 3 they join a naked subset. In types 4 and 6 one of the two
        digits cannot leave the rectangle.
    .spotting =
        Start from two cells in line with the same two candidates, and look across for two more that
        include both.

lesson-avoidable-rectangle =
    .idea =
        Digits that you have placed, with one or two empty cells, are close to a rectangle that
        could be swapped.
    .reasoning =
        Placed digits can be swapped as freely as candidates, so long as none is a
        { TERM("given") }. Completing the rectangle would make a { TERM("deadly-pattern") }, so
        whatever would complete it is false.
    .spotting =
        Look for three corners that you filled in yourself, in two boxes, with the same digit at
        opposite corners.

lesson-hidden-rectangle =
    .idea = A possible unique rectangle is cluttered with extras, but one digit cannot leave it.
    .reasoning =
        One corner has just the two digits. In the row and the column of the opposite corner, one of
        them can go only in the rectangle. If that opposite corner took the other digit, all four
        would be forced into a { TERM("deadly-pattern") }.
    .spotting =
        From a two-candidate cell, find a rectangle that has both digits, and count their places in
        the lines through the far corner.

lesson-bug =
    .idea = Nearly every empty cell has exactly two candidates.
    .reasoning =
        If every cell had two candidates, and every digit two places in each row, column and box,
        solutions would come in twos. So one of the few extra candidates, the
        { TERM("guardian", "guardians") }, is true. If there is only one, place it.
    .spotting =
        Late in a puzzle, find the one cell with three candidates. Its digit is the one that appears
        three times in its row.

lesson-unique-loop =
    .idea = Six or more cells form a loop that is close to holding only the same two digits.
    .reasoning =
        Each row, column and box that the loop enters has exactly two of its cells, so the two
        digits could be swapped all the way round. As in a unique rectangle, an extra candidate, a
        { TERM("guardian") }, must be true, and the same types apply.
    .spotting =
        When one pair of candidates is everywhere, follow it along rows and columns in turn until
        you come back to the start.

lesson-finned-x-wing =
    .idea = An X-Wing is spoiled by an extra place or two, the fin, in the box of one corner.
    .reasoning =
        Either the { TERM("fin") } holds the digit, or the X-Wing is real. So remove the digit only
        where both would: from cells of the { TERM("cover") } that see the fin. It still works if
        the corner beside the fin is missing, when it is called sashimi.
    .spotting =
        When an X-Wing nearly works, check whether all the offending places are in one corner's box.

lesson-simple-colouring =
    .idea = Pairs of places for one digit join into a network that has only two possible states.
    .reasoning =
        Where a digit has two places in a row, column or box, exactly one is true.
        { TERM("colouring", "Colouring") } gives them opposite marks, and carries on through
        connected pairs. One kind of mark is wholly true. A candidate that clashes with both kinds
        is false, a trap; so is a kind that clashes with itself, a wrap.
    .spotting = Choose a digit with many pairs of places, and mark them with two cell colours.

lesson-jellyfish =
    .idea = In four rows, a digit can go only in the same four columns, or the other way about.
    .reasoning =
        The four rows, the { TERM("base") }, need four copies of the digit, which use up all four
        columns, the { TERM("cover") }. The digit can be removed from the rest of the cover.
    .spotting =
        Try a digit that has hardly been placed, and list the rows where it has four places or
        fewer.

lesson-finned-swordfish =
    .idea = A Swordfish is spoiled by extra places, the fin, that all lie in one box.
    .reasoning =
        Either the { TERM("fin") } holds the digit, or the Swordfish is real. Remove the digit where
        both would: from cells of the { TERM("cover") } that see the fin.
    .spotting = Find three lines that keep to three crossing lines everywhere except in one box.

lesson-multi-colouring =
    .idea = Two separate networks of one digit's pairs clash with each other.
    .reasoning =
        Mark each network in two kinds. If a kind from one clashes with a kind from the other, they
        cannot both be true, so at least one of their opposites is: a candidate that clashes with
        both opposites is false. A kind that clashes with both kinds of the other network is false
        itself.
    .spotting =
        When simple colouring stops short, start again on the pairs that are left, with two new
        colours.

lesson-finned-jellyfish =
    .idea = A Jellyfish is spoiled by extra places, the fin, that all lie in one box.
    .reasoning =
        Either the { TERM("fin") } holds the digit, or the Jellyfish is real. Remove the digit where
        both would: from cells of the { TERM("cover") } that see the fin.
    .spotting = Find four lines that keep to four crossing lines everywhere except in one box.

lesson-x-chain =
    .idea = A chain of places for one digit shows that one of its two ends is true.
    .reasoning =
        A { TERM("strong-link") } joins the only two places in a row, column or box: if not this,
        then that. A { TERM("weak-link") } joins two places that clash: if this, then not that. Take
        them in turn, beginning and ending with a strong link, and the ends cannot both be false.
        Whatever clashes with both ends is false. If the ends clash too, the chain is a
        { TERM("loop") } and every weak link gives removals.
    .spotting = Draw all the strong links of one digit, then try to join them end to end.

lesson-wxyz-wing =
    .idea = Four cells hold four digits between them, and only one of the digits could be repeated.
    .reasoning =
        Three of the cells, set A, share a row, column or box and have four digits: an
        { TERM("almost-locked-set") }. The fourth, set B, has two. If B is not the shared digit, it
        takes its other digit away from A, which then needs the shared one. So that digit is
        somewhere in the four, and a cell that { TERM("sees") } all its places cannot have it.
    .spotting =
        Find three cells with four candidates in a line or box, then a two-candidate cell nearby
        that uses two of them.

lesson-xy-chain =
    .idea = A chain of two-candidate cells begins and ends on the same digit.
    .reasoning =
        If the first cell is not that digit, it takes its other one. That forces the next cell, and
        so on, until the last takes the digit. So one of the ends has it, and a cell that
        { TERM("sees") } both ends cannot.
    .spotting =
        When many cells have two candidates, pick one and follow the consequences from cell to cell,
        watching for the digit that you began without.

lesson-sue-de-coq =
    .idea =
        Cells where a line crosses a box, with a few more from each, have just enough digits to go
        round.
    .reasoning =
        Some of the digits appear only in the line and the others only in the box, so none can be
        used twice. With as many digits as cells, all are needed. The line's digits leave the rest
        of the line, and the box's the rest of the box.
    .spotting =
        Look for two cells with four candidates where a line meets a box. Then find a cell in the
        line with two of them, and a cell in the box with the other two.

lesson-medusa =
    .idea = Colouring that crosses from one digit to another, through cells with two candidates.
    .reasoning =
        Both a digit with two places and a cell with two candidates offer a choice of exactly one.
        Give each such pair opposite marks, and one kind of mark is wholly true. A candidate that
        clashes with both kinds is false. So is a kind that clashes with itself or leaves a cell
        with nothing.
    .spotting =
        Begin with simple colouring, and whenever you mark a candidate in a two-candidate cell, give
        the other the opposite mark.

lesson-aic =
    .idea = A chain of strong and weak links, on any digits, shows that one of its two ends is true.
    .reasoning =
        A { TERM("strong-link") } says if not this, then that: a cell's only two candidates, or a
        digit's only two places. A { TERM("weak-link") } says if this, then not that: two candidates
        that clash. Take them in turn, strong at both ends, and the ends cannot both be false.
        Whatever clashes with both is false. In a { TERM("loop") }, every weak link gives removals.
        Forums write such chains in { TERM("eureka") }.
    .spotting =
        Suppose that one end of a strong link is false, and follow what must happen. After each
        candidate that comes out true, ask what clashes with both it and your start.

lesson-franken-fish =
    .idea = A fish that uses boxes as well as rows or columns.
    .reasoning =
        The lines and boxes of the { TERM("base") } each need the digit once. If all their places
        lie within equally many others, the { TERM("cover") }, those are used up, and lose the digit
        elsewhere. With { TERM("fin", "fins") }, only the removals that see every fin stand.
    .spotting =
        When a fish has one line too few or too many, see whether a box can stand in for a line.

lesson-grouped-aic =
    .idea = A chain in which two or three neighbouring places for a digit act as one.
    .reasoning =
        Places in the same line and the same box form a { TERM("group") }, which is true if any of
        them is. That is enough to rule the digit out of the rest of the line or box, so the chain
        can carry on through it.
    .spotting =
        Where a digit has too many places for a strong link, see whether they fall into just two
        groups.

lesson-als-xz =
    .idea = Two sets of cells, each with one digit to spare, compete for the same digit.
    .reasoning =
        An { TERM("almost-locked-set") } has one more digit than cells: once you know its
        { TERM("spare-digit") }, it needs all the others. Take two, set A and set B, that cannot
        both hold some digit X, their { TERM("restricted-common") }. One of them must spare X, so
        another digit Z that they share is in one of them. A cell that { TERM("sees") } all of Z's
        places in both cannot be Z. With two digits like X, both sets are locked.
    .spotting =
        A two-candidate cell is the smallest such set. Pair one with a larger set that has both of
        its digits.

lesson-ahs-xz-double =
    .idea = Two sets of digits, each with one cell to spare, compete for the same two cells.
    .reasoning =
        An { TERM("almost-hidden-set") } is some digits with one more place than digits in a row,
        column or box. Here two such sets share two cells, neither of which can serve both. That
        uses up both { TERM("spare-cell", "spare cells") }. So the shared cells keep only the sets'
        digits, and every other cell keeps only the digits of its own set.
    .spotting =
        Look where a line crosses a box, for different digits in each that lean on the same two
        cells.

lesson-ahs-xz =
    .idea = Two sets of digits, each with one cell to spare, compete for the same cell.
    .reasoning =
        An { TERM("almost-hidden-set") } is some digits with one more place than digits in a row,
        column or box: take one cell away, and they fill all the others. If a shared cell X cannot
        serve both sets, it is the { TERM("spare-cell") } of one, which needs all its others. So a
        second shared cell Z takes a digit of one set or the other, and loses every other candidate.
    .spotting =
        A digit with two places is the smallest such set. Look for sets in a line and a box that
        overlap in two cells.

lesson-aligned-exclusion =
    .idea = Every way of filling two or three cells that uses some candidate fails.
    .reasoning =
        List the combinations that the cells could take. Cross out any that repeats a digit in a
        row, column or box, or leaves another cell with no candidate. A candidate that survives in
        no combination is false.
    .spotting = Choose two cells that are both in sight of several two-candidate cells.

lesson-als-xy-wing =
    .idea = An XY-Wing made of three almost locked sets instead of three cells.
    .reasoning =
        The middle set, the { TERM("pivot") }, competes with each of the
        { TERM("pincer", "pincers") } for a different digit, and has only one
        { TERM("spare-digit") }. So at least one pincer loses a digit and needs all its others. A
        digit that both pincers have is in one of them, and a cell that { TERM("sees") } all its
        places cannot have it.
    .spotting =
        Start from an XY-Wing that nearly works, and add neighbours to the cell that has too many
        candidates.

lesson-death-blossom =
    .idea =
        Each candidate of one cell takes a digit from an almost locked set, and the sets all share
        another digit.
    .reasoning =
        The cell is the { TERM("stem") } and the sets are its { TERM("petal", "petals") }. Whichever
        digit the stem takes, one petal loses it and needs all its others, including the shared
        digit. That digit is false wherever it clashes with all its places in the petals.
    .spotting =
        Choose a stem with two or three candidates, and look along its row, column and box for a
        petal for each.

lesson-als-chain =
    .idea = Four or more almost locked sets, each competing with the next for a digit.
    .reasoning =
        If some digit is the first set's { TERM("spare-digit") }, it needs all its others, and takes
        one from the next set, which does the same in turn. If the last set ends up needing the
        original digit, one of the end sets has it, and it is false wherever it clashes with all its
        places in both.
    .spotting =
        Follow an XY-Chain, and where it meets a cell with too many candidates, look for a set that
        contains that cell.

lesson-als-aic =
    .idea = A chain that passes through almost locked sets as well as candidates and groups.
    .reasoning =
        An { TERM("almost-locked-set") } has only one { TERM("spare-digit") }, so any two of its
        digits make a { TERM("strong-link") }: if not this, then that. The chain is read as usual,
        and whatever clashes with both ends is false.
    .spotting =
        When a chain stalls on a false candidate, ask whether losing it leaves a naked pair or
        triple.

lesson-mutant-fish =
    .idea = A fish that mixes rows, columns and boxes freely.
    .reasoning =
        The rows, columns and boxes of the { TERM("base") } each need the digit once. If all their
        places lie within equally many others of whatever kinds, the { TERM("cover") }, those are
        used up and lose the digit elsewhere. With { TERM("fin", "fins") }, only the removals that
        see every fin stand.
    .spotting =
        These are rarely found by eye. If a pattern overlay shows a removal, a fish may be a shorter
        reason for it.

lesson-template =
    .idea = List every way to place all the remaining copies of one digit.
    .reasoning =
        Each way puts the digit once in every row, column and box, and one of them is the
        solution's. A cell in none of the ways cannot take the digit, and a cell in all of them
        must.
    .spotting =
        Choose a digit with few places left. Start from a box with two, and follow each choice to
        the end.

lesson-nishio =
    .idea = Suppose a digit is in a cell, and find that the same digit then has nowhere to go.
    .reasoning =
        Follow only that digit, placing it wherever a row, column or box has one place left. If some
        row, column or box runs out of places, the supposition was wrong.
    .spotting = Show one digit's candidates, and try the one that would remove the most others.

lesson-forcing-chain =
    .idea =
        Every candidate of a cell, or every place for a digit, leads by a chain to the same result.
    .reasoning =
        One of the cases has to be true. If each of them, followed along a { TERM("chain") }, rules
        out the same candidate, it is false, and there is no need to know which case holds.
    .spotting =
        Start from a cell with three candidates where two already agree, and look for a chain from
        the third.

lesson-forcing-net =
    .idea = Suppose a candidate is true, and follow all the singles that result.
    .reasoning =
        Unlike a chain, each inference may draw on several earlier ones. If the { TERM("net") }
        leaves a cell with no digit, or a digit with no place, the supposition is false. If the nets
        from every candidate of a cell agree on something, that is true.
    .spotting = Use a what-if, starting from a candidate that would settle several cells at once.

lesson-subset-forcing-net =
    .idea = A forcing net that goes on through locked candidates, pairs and triples.
    .reasoning =
        When the singles of a { TERM("net") } run out, the candidates that are left may form a
        pattern. What it removes is false for as long as the supposition stands, and may give more
        singles. If something then breaks, the supposition is false.
    .spotting =
        When a what-if stalls, look at the rows, columns and boxes that it has changed, as you would
        in any position.

lesson-nested-forcing-net =
    .idea = A forcing net that needs further suppositions inside it.
    .reasoning =
        When a net stalls, suppose something more. If that fails, its candidate is false for as long
        as the first supposition stands. That is a { TERM("lemma") }, and with it the net can go on.
        Only the very hardest puzzles need this, and a few need a third level: lemmas inside lemmas.
    .spotting = Nobody spots these. Walk through one to see why the puzzle is so hard.

lesson-fireworks =
    .idea = Three digits that a row and a column both confine to one box and one more cell each.
    .reasoning =
        Take a row, a column, and the box where they cross. Outside it, each line can have a digit
        in just one cell, its { TERM("wing") }. If neither wing has the digit, the cell where the
        lines cross does. Three such digits fill those three cells, so other candidates go. Two
        pairs of digits that share their wings fill four cells in the same way.
    .spotting =
        Look for a row and a column that are nearly full outside the box where they cross, or whose
        other boxes already have the same digits.

lesson-sk-loop =
    .idea = Sixteen cells in a loop through four boxes, with only sixteen digits to fill them.
    .reasoning =
        Four filled cells make a rectangle across four boxes. Beside each, two cells of its row and
        two of its column make the loop. Each row, column and box of the loop supplies a few digits
        to it. If that accounts for every candidate and makes only as many digits as cells, all are
        needed, and leave the rest of the house that supplies them.
    .spotting =
        Look in a puzzle with few givens for four boxes whose givens lie on diagonals, with one from
        each making a rectangle.

lesson-msls =
    .idea = Cells in several rows and columns that have only just enough digits between them.
    .reasoning =
        Take the empty cells where some rows cross some columns. For each digit, count the fewest
        rows, columns and boxes that hold its candidates there: it fills no more cells than that. If
        the counts add up to the number of cells, each house must supply its digit, which leaves the
        rest of that house. It is a naked subset spread over many houses, and MSLS for short.
    .spotting =
        Split the digits in two. Look for four rows whose givens come from one half, and four
        columns whose givens come from the other.

lesson-junior-exocet =
    .idea = Two cells whose digits, whichever they are, must turn up again in two others.
    .reasoning =
        Two { TERM("base-cell", "base cells") } share a box and a line, with three or four digits
        between them. A digit that is true there is needed in three
        { TERM("cross-line", "cross lines") }. If the rest of those lines can take it only twice, one
        of two { TERM("target", "targets") } must. So the targets repeat the base cells, and lose
        every other digit.
    .spotting =
        Start from two cells of a box with the same three or four candidates. In each of the other
        two boxes along their line, look for a cross line where only one cell can take any of them.

lesson-double-exocet =
    .idea = Two Exocets on the same four digits, whose base cells must use up all four.
    .reasoning =
        If one pair of { TERM("base-cell", "base cells") } sees the other pair, or its
        { TERM("target", "targets") }, the two pairs have different digits. Each of the four is then
        true in one of them. It leaves every cell that sees all the base cells or all the targets,
        and works like a { TERM("fish") } in the { TERM("cross-line", "cross lines") }.
    .spotting = Having found one Exocet, look along the same three boxes for another with its digits.

lesson-tridagon =
    .idea = Twelve cells in four boxes that three digits cannot fill.
    .reasoning =
        Four boxes make a rectangle, and each has three cells on a diagonal, which may wrap round.
        If one diagonal slopes against the others, the twelve cells are a { TERM("tridagon") }: no
        way of filling them with three digits works. So some other candidate there, a
        { TERM("guardian") }, is true. Unlike a { TERM("deadly-pattern") }, this holds however many
        solutions there are.
    .spotting =
        Look for many cells with the same three candidates, in four boxes that have none of those
        digits yet.

lesson-tridagon-chain =
    .idea = A chain in which a tridagon's two guardians are a strong link.
    .reasoning =
        One { TERM("guardian") } of a { TERM("tridagon") } is true. If there are two, or two
        { TERM("group", "groups") }, they make a { TERM("strong-link") }, however far apart they lie.
        Use it in a { TERM("chain") } like any other.
    .spotting = Suppose that one guardian is false, and follow a chain from the other.

lesson-tridagon-forcing-net =
    .idea = A forcing net that would leave a tridagon too few guardians.
    .reasoning =
        A { TERM("tridagon") } needs one of its { TERM("guardian", "guardians") }. If a
        { TERM("net") } rules them out of every cell but one, that cell cannot take the three
        digits, and the net can go on. If it rules them all out, the supposition is false.
    .spotting = Try a candidate that clashes with several guardians, or soon leads to one that does.

## Variants

lesson-last-in-cage =
    .idea = A cage has just one empty cell.
    .reasoning =
        The digits of a { TERM("cage") } add up to the sum in its corner. Take away those that are
        there already, and what is left is the last digit.
    .spotting =
        After each digit that you place, look round its cage. In a cage of two cells, one digit always
        gives the other.

lesson-rule-of-45 =
    .idea = Some cages fill a row, column or box but for one cell, or with one cell too many.
    .reasoning =
        By the { TERM("rule-of-45") }, every house has the same total. If the cages inside it make 38,
        the one cell left over, the { TERM("innie") }, is 7. If the cages that cover it make 49, the one
        cell that sticks out, the { TERM("outie") }, is 4. Two houses make 90, and three make 135.
    .spotting =
        Run your eye along the edge of a box, or of a band of rows, and look for a place where only one
        cage crosses it. Start at the sides of the grid, where there is only one edge to check.

lesson-cage-combinations =
    .idea = A digit fits in no way of making a cage's sum.
    .reasoning =
        Only a few sets of digits make each sum: these are its { TERM("combination", "combinations") }.
        A digit that is in none of them goes from the whole cage. A digit also goes from one cell if the
        other cells cannot supply the rest of any combination that has it.
    .spotting =
        Begin with very low and very high sums. Two cells make 3, 4, 16 and 17 in one way each, and
        three cells make 6, 7, 23 and 24 in one way each. Come back to a cage whenever one of its cells
        loses a candidate.

lesson-cage-digit =
    .idea = Every combination of a cage has the same digit.
    .reasoning =
        Three cells make 8 as 1+2+5 or 1+3+4, so the cage holds a 1 either way. Any cell that
        { TERM("sees") } all the places for that 1 cannot be 1 itself. If there is only one place, the
        digit goes there.
    .spotting =
        Look at cages with one or two combinations left, above all those that lie in a single row,
        column or box. Strike out combinations as they fail, and see what the rest have in common.

lesson-crossover =
    .idea = One cell sees every place for a digit in some house, but not all by the same way.
    .reasoning =
        The house must have the digit in one of those places. Whichever it is, a cell that
        { TERM("sees") } them all loses the digit. It may see one along a row and another along a
        diagonal, or through a region or a cage.
    .spotting =
        Find a digit with two places on a diagonal. The row of one crosses the column of the other, and
        the cell where they cross sees both.

lesson-law-of-leftovers =
    .idea = Where some regions nearly fill some rows, the cells that stick out match those left over.
    .reasoning =
        Three rows hold every digit three times, and so do three regions. Take away the cells that they
        share, and the two lots of { TERM("leftover", "leftovers") } hold the same digits. What one lot
        has, the other needs; what one cannot have, the other loses.
    .spotting =
        Lay a ruler between two rows, or two columns, and look for a place where only two or three cells
        of the regions cross it each way.

lesson-split-cage =
    .idea = The rule of 45 gives the sum of part of a cage, and so of the other part too.
    .reasoning =
        When all the { TERM("innie", "innies") } of some houses lie in one cage, that cage is as good as
        two smaller ones. Each has far fewer combinations than the whole, and they may not share a digit.
    .spotting =
        Look for an edge of a box, or of some rows, that just one large cage crosses, with two or more
        cells on each side.

lesson-innies-outies =
    .idea = The rule of 45 gives the sum of a few cells.
    .reasoning =
        Count the cages inside some houses, and the { TERM("innie", "innies") } make up the rest. Count
        those that cover them, and the { TERM("outie", "outies") } make the excess. Treat those cells as
        a cage that is not drawn, except that two of them may be equal if they do not see each other.
    .spotting =
        Try each box, and each band of rows or columns. It pays most when two or three cells have a very
        low or very high sum, and it is worth trying again as cells are filled.

lesson-innie-outie-difference =
    .idea = The rule of 45 gives the difference between some cells inside and some outside.
    .reasoning =
        Count a crossing cage if most of it is inside, and leave it out if not. That leaves a few
        { TERM("innie", "innies") } and a few { TERM("outie", "outies") }, and tells how far apart their
        sums are. If an innie is 6 more than an outie, it is at least 7, and the outie at most 3.
    .spotting =
        Look for houses that two cages cross, one with a single cell inside and the other with a single
        cell outside. A large difference tells the most.

lesson-last-of-clue =
    .idea = A line or an outside clue has one empty cell, and only one digit can finish it.
    .reasoning =
        The other digits of the clue are known, so its rule becomes plain arithmetic. An arrow with 3 and 4
        on its line has 7 in its bulb, and one with 9 in its bulb and 5 on its line needs a 4.
    .spotting =
        After you place a digit on a line, count the cells of that line that are still empty.

lesson-knights-move =
    .idea = A cell sees every place for a digit in some house, and some of them by a knight's move.
    .reasoning =
        Cells a knight's move apart cannot have the same digit. The house must have the digit in one of its
        places, so a cell that { TERM("sees") } them all loses it, whether along a line, through a box, or
        by a knight's move.
    .spotting =
        Find a digit with two or three places close together in a box. Then look just outside the box, at
        the cells that are two across and one down from one of them.

lesson-kings-move =
    .idea = A cell sees every place for a digit in some house, and some of them across a corner.
    .reasoning =
        Cells that touch at a corner cannot have the same digit. If a digit must be in one of two cells side
        by side, the two cells above them and the two below touch both, and lose it.
    .spotting =
        Look for a digit whose two places in a box are side by side at the box's edge. The cells just over
        that edge cannot have it.

lesson-non-consecutive =
    .idea = A digit would leave a neighbour with nothing that is not one more or one less.
    .reasoning =
        A cell that is 4 or 5 has neither beside it: each would repeat one candidate and be next to the
        other. A cell that is 4, 5 or 6 has no 5 beside it. And if a house has its 5 in one of two cells
        side by side, neither is 4 or 6.
    .spotting =
        Look for cells with two or three candidates in a run, or two that differ by 2. Then look for a digit
        whose two places are side by side.

lesson-kropki-dot =
    .idea = A digit at a dot has no partner in the other cell.
    .reasoning =
        A white dot joins consecutive digits, and a black dot joins a digit and its double. So each
        candidate needs a partner across the dot, and goes if there is none. On a 9x9 grid, 5, 7 and 9 are
        never at a black dot.
    .spotting =
        Begin with black dots, which allow only 1 and 2, 2 and 4, 4 and 8, or 3 and 6. Come back to a dot
        whenever one of its cells loses a candidate, and follow rows of dots from end to end.

lesson-shared-partner =
    .idea = A digit would need the same partner in two cells that see each other.
    .reasoning =
        A cell between two dots needs a partner across each. If those two cells { TERM("sees", "see") } each other,
        the partners must differ. So 1 and 9 never lie between two white dots in a row, and 1 never lies
        between a white dot and a black one.
    .spotting =
        Look for a cell with two dots, signs or lines into one house. Try its highest and lowest
        candidates first, since they have the fewest partners.

lesson-xv-sum =
    .idea = A digit at an X or a V has no partner in the other cell.
    .reasoning =
        A V is 1 and 4, or 2 and 3. An X is 1 and 9, 2 and 8, 3 and 7, or 4 and 6, and never 5, which would
        repeat. A candidate goes if the other cell lacks what it needs to make the sum.
    .spotting =
        Begin with each V, which allows only four digits. A cell with both an X and a V is low, so the far
        side of its X is high.

lesson-greater-than =
    .idea = A digit is too high for the lesser side of a sign, or too low for the greater.
    .reasoning =
        The lesser cell must be below the highest candidate of the greater, and the greater must be above
        the lowest candidate of the lesser. Along several signs that point one way, each takes another digit
        off each end.
    .spotting =
        Look for the longest runs of signs. A 1 can only be in a cell that is greater than none, and the
        highest digit in one that is less than none.

lesson-parity-count =
    .idea = A house has as many empty cells marked odd, or even, as it lacks such digits.
    .reasoning =
        Each marked cell takes one of those digits, so between them they take them all. The other cells of
        the house must have the other parity.
    .spotting =
        A 9x9 house has five odd digits and four even. Count its marks together with the digits that it has
        in unmarked cells.

lesson-thermometer =
    .idea = A digit leaves too little room for the rest of a thermometer.
    .reasoning =
        Each step along a thermometer goes up by at least 1. With three steps to go, a cell of a 9x9 is at
        most 6, and three steps from the bulb it is at least 4. A digit that is placed, or a candidate that
        is lost, narrows every cell before and after it.
    .spotting =
        Begin with the longest thermometer. Count down from its tip for the highest that each cell can be,
        and up from its bulb for the lowest.

lesson-arrow-sum =
    .idea = A digit is too high or too low for an arrow to add up.
    .reasoning =
        The bulb is at least the smallest sum of the line: 3 for two cells that { TERM("sees", "see") }
        each other, and 6 for three. A cell on the line is at most the highest digit of the bulb, less the
        least that the other cells make.
    .spotting =
        Begin with long arrows that stay in one box, row or column. Digits on an arrow may repeat where they
        do not see each other, so check that before you add.

lesson-whispers =
    .idea = A digit on a whispers line has no partner that is far enough away.
    .reasoning =
        On a 9x9 grid, neighbours differ by at least 5. So 5 is never on the line, 4 needs a 9 beside it,
        and 6 needs a 1. The line swings between low and high digits, and one known cell tells which are
        which.
    .spotting =
        Take 5 off every line first. Then find one cell that must be low or high, and follow the line from
        there.

lesson-renban =
    .idea = A digit fits in no run of consecutive digits that a renban line can hold.
    .reasoning =
        A line of four cells holds 1 to 4, 2 to 5, and so on. A placed digit or a lost candidate rules some
        runs out, and the digits that are only in those go. A digit that is in every run must be on the
        line, so it leaves each cell that { TERM("sees") } all its places there.
    .spotting =
        On a 9x9 grid, a line of five or more cells always holds 5. Look for a digit that a line cannot
        have, since the run must lie wholly on one side of it.

lesson-sandwich =
    .idea = A crust or a filling fits in no sandwich that makes the sum.
    .reasoning =
        The crusts are the 1 and the highest digit of the row or column. The sum tells how many cells can
        lie between them: none for 0, one for 2 to 4, and on a 9x9 grid all seven for 35. That limits where
        the crusts can be, and then the digits between.
    .spotting =
        Begin with the largest sums, which push the crusts to the ends, and with 0. Mark the cells that
        cannot be crusts: every house needs two that can.

lesson-little-killer =
    .idea = A digit is too high or too low for a diagonal to make its sum.
    .reasoning =
        A cell is at most the sum, less the least that the other cells can make, and at least the sum less
        their most. Digits may repeat on the diagonal, but not within one box.
    .spotting =
        Begin with short diagonals, and with sums near the least or the most that their cells can make. Add
        up each box's part of the diagonal by itself.

lesson-palindrome =
    .idea = A cell of a palindrome has a candidate that its mirror cell lacks.
    .reasoning =
        Cells at the same distance from the two ends are equal, so each keeps only the candidates that both
        have. In effect they are one cell, in the houses of both.
    .spotting =
        Pair the cells off from the ends. Whenever one loses a candidate, take it from its twin.

lesson-between-line =
    .idea = A digit cannot lie between the circles, or a circle leaves no room for the line.
    .reasoning =
        The line is strictly between its two circles, so it never has the lowest or the highest digit of the
        grid. The circles must be far enough apart for all the different digits on it, one below them all
        and one above.
    .spotting =
        Find which circle is the low one: a single placed digit often tells. Count the cells of the line
        that { TERM("sees", "see") } each other.

lesson-region-sum =
    .idea = A digit is in no way of giving every stretch of a line the same sum.
    .reasoning =
        Box borders cut the line into stretches. The sum must be one that each stretch can make: a single
        cell allows at most the highest digit, and three cells need at least 6. Each stretch is then a cage
        with that sum.
    .spotting =
        Compare the shortest stretch with the longest. The first caps the sum, and the second gives it a
        floor.

lesson-quadruple =
    .idea = A circle's digits use up its cells, or one of them has few places left.
    .reasoning =
        Each listed digit is in one of the four cells. If as many digits are wanting as there are empty
        cells, those cells hold nothing else. A listed digit also leaves any cell that { TERM("sees") } all
        its places round the circle.
    .spotting =
        Begin with circles of four digits, and with circles inside one box, whose digits leave the rest of
        that box.

lesson-clones =
    .idea = A cell of a clone has a candidate that its twin lacks.
    .reasoning =
        The two areas have the same digit at each place, so a cell keeps only the candidates that its twin
        has too. A digit in the row, column or box of either is ruled out of both.
    .spotting =
        Go through the two areas side by side. They lie in different houses, so each knows something that
        the other does not.

lesson-min-max =
    .idea = A digit is too low for a maximum, too high for a minimum, or the reverse for a cell beside one.
    .reasoning =
        A maximum is above the lowest candidate of each cell that it points to, and each of those is below
        its highest. A minimum is the same the other way round.
    .spotting =
        No cell that a maximum points to has the highest digit, and none beside a minimum has 1. Look for
        houses in which that leaves few places for them.
