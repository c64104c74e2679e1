### What every other part builds on. docs/words.md explains the functions.

## What goes between the items of a list.

list-comma = ,{ " " }
list-and = { " " }and{ " " }
list-or = { " " }or{ " " }
# Between clauses that have an "or" of their own.
list-alternative = , or{ " " }
list-semicolon = ;{ " " }
list-space = { " " }

## Numbers

number-thousands = ,
number-spelt =
    { $number ->
        [0] no
        [1] one
        [2] two
        [3] three
        [4] four
        [5] five
        [6] six
        [7] seven
        [8] eight
        [9] nine
       *[10] ten
    }

## The grid

grid-size = { $size }×{ $size }
house-row =
    { $count ->
        [one] row { $numbers }
       *[other] rows { $numbers }
    }
house-column =
    { $count ->
        [one] column { $numbers }
       *[other] columns { $numbers }
    }
house-box =
    { $count ->
        [one] box { $numbers }
       *[other] boxes { $numbers }
    }
clash = { $digit } is twice in { $house }: { $cells }

## Levels

level-beginner = beginner
level-easy = easy
level-medium = medium
level-hard = hard
level-expert = expert
level-extreme = extreme

## Techniques

technique-full-house = Full House
technique-hidden-single = Hidden Single
technique-naked-single = Naked Single
technique-pointing = Pointing Candidates
technique-claiming = Claiming Candidates
technique-naked-pair = Naked Pair
technique-hidden-pair = Hidden Pair
technique-naked-triple = Naked Triple
technique-hidden-triple = Hidden Triple
technique-naked-quad = Naked Quad
technique-hidden-quad = Hidden Quad
technique-x-wing = X-Wing
technique-remote-pair = Remote Pair
technique-skyscraper = Skyscraper
technique-two-string-kite = Two-String Kite
technique-turbot-fish = Turbot Fish
technique-empty-rectangle = Empty Rectangle
technique-swordfish = Swordfish
technique-xy-wing = XY-Wing
technique-xyz-wing = XYZ-Wing
technique-w-wing = W-Wing
technique-unique-rectangle = Unique Rectangle
technique-avoidable-rectangle = Avoidable Rectangle
technique-hidden-rectangle = Hidden Rectangle
technique-bug = Bivalue Universal Grave
technique-unique-loop = Unique Loop
technique-finned-x-wing = Finned X-Wing
technique-simple-colouring = Simple Colouring
technique-jellyfish = Jellyfish
technique-finned-swordfish = Finned Swordfish
technique-multi-colouring = Multi-Colouring
technique-finned-jellyfish = Finned Jellyfish
technique-x-chain = X-Chain
technique-wxyz-wing = WXYZ-Wing
technique-xy-chain = XY-Chain
technique-sue-de-coq = Sue de Coq
technique-medusa = 3D Medusa
technique-aic = Alternating Inference Chain
technique-franken-fish = Franken Fish
technique-grouped-aic = Grouped Chain
technique-als-xz = ALS-XZ
technique-ahs-xz-double = Doubly Linked AHS-XZ
technique-ahs-xz = AHS-XZ
technique-aligned-exclusion = Aligned Exclusion
technique-als-xy-wing = ALS-XY-Wing
technique-death-blossom = Death Blossom
technique-als-chain = ALS Chain
technique-als-aic = Chain with ALS Nodes
technique-mutant-fish = Mutant Fish
technique-template = Pattern Overlay
technique-nishio = Nishio
technique-forcing-chain = Forcing Chains
technique-forcing-net = Forcing Net
technique-nested-forcing-net = Nested Forcing Net
