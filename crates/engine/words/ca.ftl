### Catalan (central standard), addressing the player as "tu". This file is model-made;
### docs/languages.md says how to correct it.
###
### A house or a rule's name carries its article: "el bloc 5", "la gàbia a r1c2". The forms are:
###   a     with the preposition "a", contracted where it must be: "al bloc 5", "a la fila 2"
###   de    with the preposition "de": "del bloc 5", "de la fila 2"
###   bare  a house with no article, for a label: "bloc 5"
###   def   a sort of clue with its definite article: "el termòmetre", "la fletxa"
###   cand  step-candidate as a candidate, where the plain message speaks of a digit
###   adj   symmetry-none as an adjective after "simetria"
###
### SPELT is feminine ("una", "dues"), so a masculine noun selects "un" and "dos" for itself.
### A digit cannot be selected on, and 1 would elide ("l'1"), so it follows "un", "la xifra" or
### "el candidat", never "el" or "de". Nor does a cell's name follow those. A number after "de"
### selects "d'1" and "d'11".


## common.ftl

list-comma = ,{ " " }
list-and = { " " }i{ " " }
list-or = { " " }o{ " " }
list-alternative = , o bé{ " " }
list-semicolon = ;{ " " }
list-space = { " " }
list-sentence = { " " }
list-plus = +
number-thousands = { "." }
number-decimal = ,
number-spelt =
    { $number ->
        [0] zero
        [1] una
        [2] dues
        [3] tres
        [4] quatre
        [5] cinc
        [6] sis
        [7] set
        [8] vuit
        [9] nou
       *[10] deu
    }
grid-size = { $size }×{ $size }
house-row =
    { $count ->
        [one] la fila { $numbers }
       *[other] les files { $numbers }
    }
    .a =
        { $count ->
            [one] a la fila { $numbers }
           *[other] a les files { $numbers }
        }
    .de =
        { $count ->
            [one] de la fila { $numbers }
           *[other] de les files { $numbers }
        }
    .bare =
        { $count ->
            [one] fila { $numbers }
           *[other] files { $numbers }
        }
house-column =
    { $count ->
        [one] la columna { $numbers }
       *[other] les columnes { $numbers }
    }
    .a =
        { $count ->
            [one] a la columna { $numbers }
           *[other] a les columnes { $numbers }
        }
    .de =
        { $count ->
            [one] de la columna { $numbers }
           *[other] de les columnes { $numbers }
        }
    .bare =
        { $count ->
            [one] columna { $numbers }
           *[other] columnes { $numbers }
        }
house-box =
    { $count ->
        [one] el bloc { $numbers }
       *[other] els blocs { $numbers }
    }
    .a =
        { $count ->
            [one] al bloc { $numbers }
           *[other] als blocs { $numbers }
        }
    .de =
        { $count ->
            [one] del bloc { $numbers }
           *[other] dels blocs { $numbers }
        }
    .bare =
        { $count ->
            [one] bloc { $numbers }
           *[other] blocs { $numbers }
        }
house-region =
    { $count ->
        [one] la regió { $numbers }
       *[other] les regions { $numbers }
    }
    .a =
        { $count ->
            [one] a la regió { $numbers }
           *[other] a les regions { $numbers }
        }
    .de =
        { $count ->
            [one] de la regió { $numbers }
           *[other] de les regions { $numbers }
        }
    .bare =
        { $count ->
            [one] regió { $numbers }
           *[other] regions { $numbers }
        }
house-window =
    { $count ->
        [one] la finestra { $numbers }
       *[other] les finestres { $numbers }
    }
    .a =
        { $count ->
            [one] a la finestra { $numbers }
           *[other] a les finestres { $numbers }
        }
    .de =
        { $count ->
            [one] de la finestra { $numbers }
           *[other] de les finestres { $numbers }
        }
    .bare =
        { $count ->
            [one] finestra { $numbers }
           *[other] finestres { $numbers }
        }
house-extra =
    { $count ->
        [one] la regió extra { $numbers }
       *[other] les regions extra { $numbers }
    }
    .a =
        { $count ->
            [one] a la regió extra { $numbers }
           *[other] a les regions extra { $numbers }
        }
    .de =
        { $count ->
            [one] de la regió extra { $numbers }
           *[other] de les regions extra { $numbers }
        }
    .bare =
        { $count ->
            [one] regió extra { $numbers }
           *[other] regions extra { $numbers }
        }
house-disjoint =
    { $count ->
        [one] el grup disjunt { $numbers }
       *[other] els grups disjunts { $numbers }
    }
    .a =
        { $count ->
            [one] al grup disjunt { $numbers }
           *[other] als grups disjunts { $numbers }
        }
    .de =
        { $count ->
            [one] del grup disjunt { $numbers }
           *[other] dels grups disjunts { $numbers }
        }
    .bare =
        { $count ->
            [one] grup disjunt { $numbers }
           *[other] grups disjunts { $numbers }
        }
house-diagonal =
    { $count ->
        [one]
            { $numbers ->
                [1] la diagonal descendent
               *[2] la diagonal ascendent
            }
       *[other] les dues diagonals
    }
    .a =
        { $count ->
            [one]
                { $numbers ->
                    [1] a la diagonal descendent
                   *[2] a la diagonal ascendent
                }
           *[other] a les dues diagonals
        }
    .de =
        { $count ->
            [one]
                { $numbers ->
                    [1] de la diagonal descendent
                   *[2] de la diagonal ascendent
                }
           *[other] de les dues diagonals
        }
    .bare =
        { $count ->
            [one]
                { $numbers ->
                    [1] diagonal descendent
                   *[2] diagonal ascendent
                }
           *[other] dues diagonals
        }
house-unknown = una unitat extra
    .a = a una unitat extra
    .de = d'una unitat extra
    .bare = unitat extra
clash = la xifra { $digit } surt dues vegades { FORM($house, "a") }: { $cells }
kind-killer = killer
    .statement = En una gàbia de traç discontinu no es repeteix cap xifra. El nombre de la cantonada és la suma de les seves xifres.
kind-jigsaw = irregular
    .statement = Les regions perfilades substitueixen els blocs: cadascuna conté cada xifra una vegada.
kind-diagonal = diagonal
    .statement = Una diagonal marcada conté cada xifra una vegada.
kind-windoku = windoku
    .statement = Cada finestra ombrejada conté cada xifra una vegada.
kind-disjoint = grups disjunts
    .statement = Cap xifra no ocupa la mateixa posició en dos blocs.
kind-extra-regions = regions extra
    .statement = En una regió ombrejada no es repeteix cap xifra.
kind-anti-knight = anticavall
kind-anti-king = antirei
kind-non-consecutive = no consecutiu
kind-kropki = Kropki
kind-xv = XV
kind-greater-than = desigualtats
kind-odd-even = parell-senar
kind-thermo = termo
kind-arrow = fletxes
kind-whispers = whispers
kind-renban = renban
kind-sandwich = sandvitx
kind-little-killer = little killer
kind-palindrome = palíndrom
kind-between = intervals
kind-region-sum = suma per regions
kind-quadruple = quàdruple
kind-clones = clons
kind-min-max = mín-màx
kind-unknown = variant
mix =
    { COUNT($kinds) ->
        [0] clàssic
       *[other] { $kinds }
    }
combination = { PLUS($numbers) }
rule-name-cage =
    { $sum ->
        [0] la gàbia a { $cell }
       *[other] la gàbia de suma { $sum } a { $cell }
    }
    .a =
        { $sum ->
            [0] a la gàbia a { $cell }
           *[other] a la gàbia de suma { $sum } a { $cell }
        }
    .de =
        { $sum ->
            [0] de la gàbia a { $cell }
           *[other] de la gàbia de suma { $sum } a { $cell }
        }
rule-name-extra = la regió extra a { $cell }
    .a = a la regió extra a { $cell }
    .de = de la regió extra a { $cell }
rule-name-drawn = els dibuixos
    .a = als dibuixos
    .de = dels dibuixos
rule-name-unknown = una regla desconeguda
    .a = a una regla desconeguda
    .de = d'una regla desconeguda
rule-name-regions = les regions
    .a = a les regions
    .de = de les regions
rule-name-disjoint = els grups disjunts
    .a = als grups disjunts
    .de = dels grups disjunts
clue-anti-knight = anticavall
    .def = la regla anticavall
    .name = la regla anticavall
    .name-a = a la regla anticavall
    .name-de = de la regla anticavall
    .statement = Les caselles separades per un salt de cavall tenen xifres diferents.
clue-anti-king = antirei
    .def = la regla antirei
    .name = la regla antirei
    .name-a = a la regla antirei
    .name-de = de la regla antirei
    .statement = Les caselles que es toquen, encara que sigui per un vèrtex, tenen xifres diferents.
clue-non-consecutive = no consecutiu
    .def = la regla de no consecutives
    .name = la regla de no consecutives
    .name-a = a la regla de no consecutives
    .name-de = de la regla de no consecutives
    .statement = Dues xifres contigües no poden ser consecutives, tret que les uneixi un punt.
clue-white-dot = punt blanc
    .def = el punt blanc
    .name = el punt blanc entre { $pair }
    .name-a = al punt blanc entre { $pair }
    .name-de = del punt blanc entre { $pair }
    .statement =
        { $unusual ->
            [yes] Les xifres unides per un punt blanc amb un nombre difereixen en aquest nombre.
           *[no] Les xifres unides per un punt blanc difereixen en 1.
        }
clue-black-dot = punt negre
    .def = el punt negre
    .name = el punt negre entre { $pair }
    .name-a = al punt negre entre { $pair }
    .name-de = del punt negre entre { $pair }
    .statement =
        { $unusual ->
            [yes] En un punt negre amb un nombre, una xifra és l'altra multiplicada per aquest nombre.
           *[no] En un punt negre, una xifra és el doble de l'altra.
        }
clue-all-ratios = tots els punts negres marcats
    .def = la regla de tots els punts negres marcats
    .name = la regla de tots els punts negres marcats
    .name-a = a la regla de tots els punts negres marcats
    .name-de = de la regla de tots els punts negres marcats
    .statement = Si no hi ha cap punt entremig, cap xifra no és el doble de la del costat.
clue-x = X
    .def = la X
    .name = la X entre { $pair }
    .name-a = a la X entre { $pair }
    .name-de = de la X entre { $pair }
    .statement = Les xifres unides per una X sumen 10.
clue-v = V
    .def = la V
    .name = la V entre { $pair }
    .name-a = a la V entre { $pair }
    .name-de = de la V entre { $pair }
    .statement = Les xifres unides per una V sumen 5.
clue-all-xv = totes les X i V marcades
    .def = la regla de totes les X i V marcades
    .name = la regla de totes les X i V marcades
    .name-a = a la regla de totes les X i V marcades
    .name-de = de la regla de totes les X i V marcades
    .statement = Si no hi ha cap X ni cap V entremig, dues xifres contigües no sumen ni 10 ni 5.
clue-greater-than = signe de desigualtat
    .def = el signe de desigualtat
    .name = el signe entre { $pair }
    .name-a = al signe entre { $pair }
    .name-de = del signe entre { $pair }
    .statement = Un signe entre dues caselles s'obre cap a la xifra més gran.
clue-odd = casella senar
    .def = la casella senar
    .name = el cercle senar a { $cell }
    .name-a = al cercle senar a { $cell }
    .name-de = del cercle senar a { $cell }
    .statement = Un cercle gris conté una xifra senar.
clue-even = casella parella
    .def = la casella parella
    .name = el quadrat parell a { $cell }
    .name-a = al quadrat parell a { $cell }
    .name-de = del quadrat parell a { $cell }
    .statement = Un quadrat gris conté una xifra parella.
clue-maximum = màxim
    .def = el màxim
    .name = el màxim a { $cell }
    .name-a = al màxim a { $cell }
    .name-de = del màxim a { $cell }
    .statement = Una casella amb fletxes cap enfora és més gran que cada casella que assenyalen.
clue-minimum = mínim
    .def = el mínim
    .name = el mínim a { $cell }
    .name-a = al mínim a { $cell }
    .name-de = del mínim a { $cell }
    .statement = Una casella amb fletxes cap endins és més petita que cada casella d'on venen.
clue-thermometer = termòmetre
    .def = el termòmetre
    .name = el termòmetre que comença a { $cell }
    .name-a = al termòmetre que comença a { $cell }
    .name-de = del termòmetre que comença a { $cell }
    .statement = Les xifres creixen al llarg d'un termòmetre, del bulb a la punta.
clue-whispers = línia whispers
    .def = la línia whispers
    .name = la línia whispers que comença a { $cell }
    .name-a = a la línia whispers que comença a { $cell }
    .name-de = de la línia whispers que comença a { $cell }
    .statement = Les xifres veïnes d'una línia verda difereixen almenys en { $number }.
clue-renban = línia renban
    .def = la línia renban
    .name = la línia renban que comença a { $cell }
    .name-a = a la línia renban que comença a { $cell }
    .name-de = de la línia renban que comença a { $cell }
    .statement =
        { $elsewhere ->
            [yes] Una línia lila conté xifres consecutives, en qualsevol ordre.
           *[no] Una línia lila gruixuda conté xifres consecutives, en qualsevol ordre.
        }
clue-palindrome = palíndrom
    .def = el palíndrom
    .name = el palíndrom que comença a { $cell }
    .name-a = al palíndrom que comença a { $cell }
    .name-de = del palíndrom que comença a { $cell }
    .statement =
        { $elsewhere ->
            [yes] Una línia grisa llisa és un palíndrom: es llegeix igual des de tots dos extrems.
           *[no] Una línia taronja amb boletes es llegeix igual des de tots dos extrems.
        }
clue-clone = clon
    .def = el clon
    .name = el clon a { $cell }
    .name-a = al clon a { $cell }
    .name-de = del clon a { $cell }
    .statement =
        { $elsewhere ->
            [yes] Les zones ombrejades de la mateixa forma són clons: tenen les mateixes xifres als mateixos llocs.
           *[no] Les zones acolorides amb la mateixa lletra tenen les mateixes xifres als mateixos llocs.
        }
clue-between = línia d'interval
    .def = la línia d'interval
    .name = la línia d'interval que comença a { $cell }
    .name-a = a la línia d'interval que comença a { $cell }
    .name-de = de la línia d'interval que comença a { $cell }
    .statement = Les xifres d'una línia que uneix dos cercles queden estrictament entre les xifres dels cercles.
clue-quadruple = quàdruple
    .def = el quàdruple
    .name = el quàdruple a { $cell }
    .name-a = al quàdruple a { $cell }
    .name-de = del quàdruple a { $cell }
    .statement = Cada xifra d'un cercle situat en un vèrtex és en una de les quatre caselles que l'envolten.
clue-arrow = fletxa
    .def = la fletxa
    .name = la fletxa que comença a { $cell }
    .name-a = a la fletxa que comença a { $cell }
    .name-de = de la fletxa que comença a { $cell }
    .statement =
        { $unusual ->
            [yes] Les xifres d'una fletxa de bulb allargat sumen el nombre del bulb, llegit cap a la dreta o cap avall.
           *[no] Les xifres d'una fletxa sumen la xifra del seu bulb rodó.
        }
clue-region-sum = línia de suma per regions
    .def = la línia de suma per regions
    .name = la línia de suma per regions que comença a { $cell }
    .name-a = a la línia de suma per regions que comença a { $cell }
    .name-de = de la línia de suma per regions que comença a { $cell }
    .statement =
        { $elsewhere ->
            [yes] Una línia blava suma el mateix a cada bloc o regió per on passa.
           *[no] Una línia blava doble suma el mateix a cada bloc o regió per on passa.
        }
clue-sandwich = suma de sandvitx
    .def = la suma de sandvitx
    .name =
        { $is_row ->
            [yes] el sandvitx de suma { $number } de la fila { $line }
           *[no] el sandvitx de suma { $number } de la columna { $line }
        }
    .name-a =
        { $is_row ->
            [yes] al sandvitx de suma { $number } de la fila { $line }
           *[no] al sandvitx de suma { $number } de la columna { $line }
        }
    .name-de =
        { $is_row ->
            [yes] del sandvitx de suma { $number } de la fila { $line }
           *[no] del sandvitx de suma { $number } de la columna { $line }
        }
    .statement = Un nombre a fora d'una fila o columna és la suma de les xifres que hi ha entre el seu 1 i el seu { $size }.
clue-little-killer = little killer
    .def = el little killer
    .name = la diagonal de suma { $number } que comença a { $cell }
    .name-a = a la diagonal de suma { $number } que comença a { $cell }
    .name-de = de la diagonal de suma { $number } que comença a { $cell }
    .statement = Un nombre amb una fletxeta és la suma d'aquella diagonal, on les xifres es poden repetir.
unknown-in-data = té una regla que el Nonet no coneix ({ $names })
unknown-in-drawings = sembla que té una regla que només està dibuixada
unknown-in-picture = una part és una imatge allotjada en un servidor, i el Nonet no la baixa
unknown-in-tints = té caselles ombrejades que semblen indicar una regla
unknown-in-prose =
    { $is_named ->
        [yes] sembla que té una regla que només està descrita («{ $names }»)
       *[no] sembla que té una regla que només està descrita
    }
rules-off-grid = una regla no encaixa a la graella { $size }x{ $size }
rules-no-cells = una gàbia o una regió no té cap casella
rules-too-many-cells = { $rule } té { $count } caselles, però només hi ha { $size } xifres
rules-impossible-sum =
    { $count ->
        [one] { $rule } és una sola casella, que només pot valer entre { $least } i { $most }
       *[other] { $rule } té { $count } caselles, que només poden sumar entre { $least } i { $most }
    }
rules-region-size =
    { $count ->
        [one] la regió a { $cell } té una casella, i en calen { $size }
       *[other] la regió a { $cell } té { $count } caselles, i en calen { $size }
    }
rules-needs-pair = cada { $sort } necessita dues caselles
rules-needs-corner = cada { $sort } necessita les quatre caselles que envolten un vèrtex
rules-needs-line = cada { $sort } necessita un traç de dues caselles com a mínim
rules-needs-twins = cada { $sort } necessita dues zones de la mateixa mida
rules-needs-side = cada { $sort } ha d'estar just a fora d'una fila o columna
rules-needs-diagonal = cada { $sort } ha d'assenyalar una diagonal sencera
rules-wrong-cells = { FORM($sort, "def") } no té les caselles que li corresponen
rules-values =
    { $rule } no pot tenir { $count } { $count ->
        [one] nombre
       *[other] nombres
    }
rules-line-too-long = cada { $sort } pot tenir com a màxim { $most } caselles
rules-line-crosses = { $rule } passa dues vegades per { $cell }
rules-sum-range = { $rule } és impossible: només pot sumar entre { $least } i { $most }
rules-arrow-length =
    { $rule } té { $count } { $count ->
        [one] casella, que no pot
       *[other] caselles, que no poden
    } sumar cap nombre que càpiga al bulb
rules-no-such-digit =
    { $rule } inclou un { $number }, però les xifres van de l'1 { $size ->
        [11] a l'{ $size }
       *[other] al { $size }
    }
rules-impossible = no hi ha xifres entre 1 i { $size } que puguin respectar { $rule }
rules-too-many-groups = un sudoku pot tenir com a màxim { $most } gàbies, línies i caselles marcades
rules-too-much-drawn = el sudoku té massa dibuixos
rules-drawn-off-grid = un dibuix queda molt lluny de la graella { $size }x{ $size }
rules-too-much-prose = les regles d'un sudoku poden tenir com a màxim { $most } caràcters
rules-two-layouts = hi ha dos conjunts de regions
rules-no-boxes = els grups disjunts necessiten blocs, i una graella { $size }x{ $size } no en té
rules-grid-too-large = la mida màxima d'una variant és { $most }x{ $most }
rules-too-many = un sudoku pot tenir com a màxim { $most } gàbies i altres regles
rules-too-many-extras = un sudoku pot tenir com a màxim { $most } regions extra
rules-grid-total = les gàbies sumen { $sum }, però la graella sencera ha de sumar { $needed }
rules-houses-total = les gàbies que omplen { $houses } sumen { $sum }, però han de sumar { $needed }
breach-repeat = la xifra { $digit } surt dues vegades { FORM($rule, "a") }: { $cells }
breach-pair = un { $digit } a { $cell } i un { $other } a { $at } no respecten { $rule }
breach-clue =
    { $empty ->
        [0] les xifres no respecten { $rule }
       *[other] amb les xifres posades no hi ha manera de completar { $rule }
    }
breach-sum =
    { $empty ->
        [0] les xifres { FORM($rule, "de") } sumen { $sum }
        [one] les xifres { FORM($rule, "de") } sumen { $sum } de moment, i l'última casella no pot aportar la resta
       *[other] les xifres { FORM($rule, "de") } sumen { $sum } de moment, i les altres caselles no poden aportar la resta
    }
level-beginner = inicial
level-easy = fàcil
level-medium = mitjà
level-hard = difícil
level-expert = expert
level-extreme = extrem
technique-full-house = Última casella
technique-hidden-single = Candidat únic ocult
technique-naked-single = Candidat únic nu
technique-pointing = Candidats apuntadors
technique-claiming = Reducció línia-bloc
technique-naked-pair = Parella nua
technique-hidden-pair = Parella oculta
technique-naked-triple = Trio nu
technique-hidden-triple = Trio ocult
technique-naked-quad = Quartet nu
technique-hidden-quad = Quartet ocult
technique-x-wing = X-Wing
technique-remote-pair = Parella remota
technique-skyscraper = Gratacel
technique-two-string-kite = Estel de dos fils
technique-turbot-fish = Turbot Fish
technique-empty-rectangle = Rectangle buit
technique-swordfish = Swordfish
technique-xy-wing = XY-Wing
technique-xyz-wing = XYZ-Wing
technique-w-wing = W-Wing
technique-unique-rectangle = Rectangle únic
technique-avoidable-rectangle = Rectangle evitable
technique-hidden-rectangle = Rectangle ocult
technique-bug = Tomba bivalor universal (BUG)
technique-unique-loop = Bucle únic
technique-finned-x-wing = X-Wing amb aleta
technique-simple-colouring = Coloració simple
technique-jellyfish = Jellyfish
technique-finned-swordfish = Swordfish amb aleta
technique-multi-colouring = Coloració múltiple
technique-finned-jellyfish = Jellyfish amb aleta
technique-x-chain = Cadena X
technique-wxyz-wing = WXYZ-Wing
technique-xy-chain = Cadena XY
technique-sue-de-coq = Sue de Coq
technique-medusa = Medusa 3D
technique-aic = Cadena d'inferències alternades
technique-franken-fish = Peix Franken
technique-grouped-aic = Cadena amb grups
technique-als-xz = ALS-XZ
technique-ahs-xz-double = AHS-XZ amb doble enllaç
technique-ahs-xz = AHS-XZ
technique-aligned-exclusion = Exclusió alineada
technique-als-xy-wing = ALS-XY-Wing
technique-death-blossom = Death Blossom
technique-als-chain = Cadena d'ALS
technique-als-aic = Cadena amb nodes ALS
technique-mutant-fish = Peix mutant
technique-template = Superposició de patrons
technique-nishio = Nishio
technique-forcing-chain = Cadenes forçades
technique-forcing-net = Xarxa forçada
technique-tridagon = Tridagon
technique-tridagon-chain = Cadena amb tridagon
technique-fireworks = Focs artificials
technique-sk-loop = Bucle SK
technique-double-exocet = Exocet doble
technique-junior-exocet = Exocet júnior
technique-msls = Conjunt bloquejat multisector
technique-subset-forcing-net = Xarxa forçada amb subconjunts
technique-tridagon-forcing-net = Xarxa forçada amb tridagon
technique-nested-forcing-net = Xarxa forçada imbricada
technique-last-in-cage = Última casella d'una gàbia
technique-rule-of-45 = Regla del 45
technique-cage-combinations = Combinacions d'una gàbia
technique-cage-digit = Xifra obligada d'una gàbia
technique-crossover = Encreuament
technique-last-of-clue = Última casella d'un indici
technique-knights-move = Salt de cavall
technique-kings-move = Pas de rei
technique-non-consecutive = Veïnes no consecutives
technique-kropki-dot = Punt Kropki
technique-xv-sum = Suma XV
technique-greater-than = Desigualtat
technique-parity-count = Recompte de paritat
technique-thermometer = Termòmetre
technique-arrow-sum = Suma de fletxa
technique-whispers = German Whispers
technique-renban = Línia renban
technique-sandwich = Suma de sandvitx
technique-little-killer = Suma de little killer
technique-palindrome = Palíndrom
technique-between-line = Línia d'interval
technique-region-sum = Línia de suma per regions
technique-quadruple = Quàdruple
technique-clones = Clons
technique-min-max = Mínim i màxim
technique-shared-partner = Companya compartida
technique-law-of-leftovers = Llei de les restes
technique-split-cage = Gàbia partida
technique-innies-outies = Interiors i exteriors
technique-innie-outie-difference = Diferència entre interiors i exteriors
symmetry-none = cap
    .adj = nul·la
symmetry-rotational = rotacional
symmetry-mirror = especular
symmetry-diagonal = diagonal
minutes-under =
    menys { $high ->
        [1] d'{ $high }
        [11] d'{ $high }
       *[other] de { $high }
    } min
minutes-range = { $low }–{ $high } min
format-line = Línia
format-grid = Graella llegible
format-marks = Graella de candidats
format-sdk = Fitxer { ".sdk" }
format-sdm = Fitxer { ".sdm" }
format-hodoku = Línia HoDoKu
format-csv = CSV
format-sheet = Cel·les de full de càlcul
format-json = JSON
format-svg = Imatge SVG
format-fpuzzles = JSON f-puzzles
format-link = Enllaç del Nonet
algorithm-exhaustive = Exhaustiu
    .summary = Recorre totes les maneres d'omplir els buits, com un comptaquilòmetres, i només comprova les graelles plenes.
algorithm-candidate = Per candidats
    .summary = Compta com un comptaquilòmetres, però només amb els valors que les xifres inicials deixen a cada casella.
algorithm-breadth-first = En amplada
    .summary = Conserva totes les maneres vàlides d'omplir el primer buit, després els dos primers, i així successivament.
algorithm-backtracking = Retrocés
    .summary = Escriu un valor vàlid a la primera casella buida, i torna enrere quan aquesta no n'admet cap.
algorithm-forward-checking = Comprovació anticipada
    .summary = Torna enrere tan bon punt una casella buida, per llunyana que sigui, es queda sense valors.
algorithm-backjumping = Salt enrere
    .summary = Comprova per endavant i, des d'un atzucac, salta a l'última casella que ha contribuït a causar-lo.
algorithm-mrv = MRV
    .summary = Aplica el retrocés a la casella on queden menys valors, que tria de nou cada vegada.
algorithm-mrv-techniques = MRV amb tècniques
    .summary = Aplica candidats únics, candidats bloquejats, subconjunts i X-Wings abans de cada tempteig de l'MRV.
algorithm-human = Humà
    .summary = Aplica una vegada i una altra la tècnica més fàcil que funciona, i no tempteja mai.
algorithm-fast = Ràpid
    .summary = El solucionador propi del Nonet treballa amb moltes caselles alhora, i només tempteja quan la deducció s'encalla.
fault-line-length =
    { $found ->
        [one] s'ha trobat { $found } casella
       *[other] s'han trobat { $found } caselles
    }, i en calen { $needed } per a una graella { $size }x{ $size }
fault-link-variant = no se'n pot llegir el sudoku: { $cause }
fault-line-unfinished =
    el sudoku s'interromp després { $found ->
        [1] d'{ $found }
        [11] d'{ $found }
       *[other] de { $found }
    } { $found ->
        [one] casella
       *[other] caselles
    }
fault-symbol = a la fila { $row }, columna { $column }, hi ha «{ $symbol }», que no és cap valor d'una graella { $size }x{ $size }
fault-size = no hi ha cap graella { $size }x{ $size }; les mides són { $sizes }
fault-boxes = els blocs { $height }x{ $width } no són vàlids: cada costat ha de ser almenys de 2, amb un màxim de { $most } caselles
fault-box-syntax = la forma d'un bloc s'escriu amb l'alçada i l'amplada, com ara { "3x2" }
fault-newer = prové d'una versió més nova del Nonet
fault-damaged = les dades estan incompletes o malmeses
short-first-path = S'està cercant un primer camí: pas { $steps }…
short-another-path =
    { $best ->
        [one] S'ha reduït a { $best } pas, sense comptar els candidats únics.
       *[other] S'ha reduït a { $best } passos, sense comptar els candidats únics.
    } S'està provant un altre camí: pas { $steps }…
range-syntax = escriu una puntuació o un interval amb dècimes, com ara 8.4, 8.3-8.6 o 9+
range-backwards = la puntuació més baixa ha d'anar primer, com a 8.3-8.6
range-off-scale = l'escala de puntuacions va d'1,0 a 11,9
scan-no-grid = no s'ha trobat cap graella de sudoku en aquesta imatge
scan-no-digits = s'ha trobat una graella, però té massa poques xifres impreses per ser un sudoku; els killers i les altres variants no es poden escanejar
scan-illegible = s'ha trobat una cosa semblant a una graella, però no s'han pogut llegir xifres a les caselles
scan-handwriting = aquesta graella té escriptura a mà que no s'ha pogut llegir; només es poden escanejar xifres impreses
scan-cages = sembla un killer, i les gàbies no es poden escanejar; introdueix-lo a mà
scan-large-grid = sembla una graella { $size }×{ $size }; només es poden escanejar graelles de fins a 9×9
scan-no-picture = aquest fitxer està malmès o no és cap tipus d'imatge que es pugui llegir; prova-ho amb JPEG o PNG
scan-large-file =
    aquest fitxer supera el límit { $megabytes ->
        [1] d'{ $megabytes }
        [11] d'{ $megabytes }
       *[other] de { $megabytes }
    } MB per imatge
scan-many-pixels = aquesta imatge supera el límit de { $megapixels } megapíxels
scan-not-one-solution = aquestes xifres no donen exactament una solució: potser se n'ha llegit alguna malament, o el sudoku té altres regles
scan-handwriting-left-out = s'ha omès el que sembla escrit a mà
scan-handwritten = aquestes xifres semblen escrites a mà, i qualsevol es pot haver llegit malament

## steps.ftl

step-must-be =
    { $cells } { COUNT($cells) ->
        [one] ha
       *[other] han
    } de ser { $digit }
step-cannot-be =
    { $cells } no { COUNT($cells) ->
        [one] pot
       *[other] poden
    } ser { OR($digits) }
step-equals = { COMMAS($cells) } = { $digit }
step-differs = { COMMAS($cells) } ≠ { COMMAS($digits) }
step-clauses = { SEMICOLONS($clauses) }
step-outcome = { $effects }.
step-one-is = { OR($cells) } és { OR($digits) }
step-alternatives = { ALTERNATIVES($facts) }
step-none-is =
    { $cells } no { COUNT($cells) ->
        [one] és
       *[other] són
    } { OR($digits) }
step-candidate = la xifra { $digit } a { $cell }
    .cand = el candidat { $digit } a { $cell }
step-title = { $technique }
step-title-type = { $technique }, tipus { $number }
step-title-sashimi = { $technique } sashimi
step-title-finned = { $technique }, amb aleta
step-title-doubly-linked = { $technique }, amb doble enllaç
step-title-loop = { $technique }, bucle
step-title-trap = { $technique }, trampa
step-title-wrap = { $technique }, xoc intern
step-title-pair = { $technique }, parella
step-title-triple = { $technique }, trio
step-title-cell = { $technique }, des d'una casella
step-title-house = { $technique }, des d'una unitat
step-title-contradiction = { $technique }, per contradicció
step-title-quadruple = { $technique }, quartet
step-title-three-levels = { $technique }, tres nivells
step-look-in = Mira { $houses }.
step-look-for-digit-in = Mira on pot anar la xifra { $digit } { FORM($houses, "a") }.
step-look-at-rule = Mira { $rule }.
step-look-at =
    { COUNT($cells) ->
        [one] Comença per la casella ressaltada.
       *[other] Mira les caselles ressaltades.
    }
step-look-for-digit-at =
    { COUNT($cells) ->
        [one] Pregunta't què implicaria el candidat { $digit } a la casella ressaltada.
       *[other] Mira el candidat { $digit } a les caselles ressaltades.
    }
step-so = Per tant, { $effects }.
step-either-way = En tots dos casos, { $effects }.
step-whichever =
    { $cases ->
        [1] Per tant, { $effects }, perquè { ALTERNATIVES($reasons) }.
        [2] En tots dos casos, { $effects }, perquè { ALTERNATIVES($reasons) }.
       *[other] En qualsevol cas, { $effects }, perquè { ALTERNATIVES($reasons) }.
    }
step-cell-would-be = la casella ja seria { OR($digits) }
step-house-would-have = { OR($houses) } ja tindria un { $digit }
step-would-clash-with = xocaria amb { OR($cells) }
step-in-sight =
    { COUNT($cells) ->
        [one] { $cells } { TERM("sees") } { $seen }, de manera que no pot ser { $digit }.
       *[other] { $cells } { TERM("sees", "veuen") } { $seen }, de manera que no poden ser { $digit }.
    }
step-cells-seen =
    { $count ->
        [1] aquesta casella
        [2] totes dues caselles
       *[other] totes aquestes caselles
    }
step-full-house = { CAPITAL(FORM($house, "a")) } només queda una casella buida, i només hi falta la xifra { $digit }.
step-house-needs = { CAPITAL($house) } ha de tenir un { $digit } en algun lloc.
step-source-blocks = No pot anar a { OR($cells) }, perquè { $house } ja té un { $digit }, a { $source }.
step-ruled-out-earlier =
    Un raonament anterior ha descartat { COUNT($digits) ->
        [one] la xifra
       *[other] les xifres
    } { $digits } a { $cells }.
step-one-place-left = Només queda un lloc, de manera que { $effects }.
step-cell-must-differ =
    { $is_classic ->
        [yes] La casella { $cell } no pot repetir cap xifra de la seva fila, columna o bloc.
       *[no] La casella { $cell } no pot repetir cap de les xifres que { TERM("sees") }.
    }
step-rule-has-no-room = { CAPITAL($rule) } no admet la xifra { OR($digits) } a { OR($cells) }.
step-clue-leaves-no-room =
    { COUNT($because) ->
        [0]
            { CAPITAL($rule) } descarta { COUNT($digits) ->
                [one] la xifra
               *[other] les xifres
            } { $digits } a { $cells }.
       *[other]
            Amb { $because }, { $rule } descarta { COUNT($digits) ->
                [one] la xifra
               *[other] les xifres
            } { $digits } a { $cells }.
    }
step-house-has =
    { CAPITAL($house) } ja té { COUNT($digits) ->
        [one] la xifra
       *[other] les xifres
    } { $digits }.
step-one-digit-left = Només queda una xifra, de manera que { $effects }.
step-cage-needs =
    { $placed ->
        [0]
            { $count ->
                [one] { CAPITAL($rule) } és una sola casella.
               *[other] { CAPITAL($rule) } necessita { SPELT($count) } xifres diferents que sumin { $rest }.
            }
       *[other]
            { $count ->
                [one] { CAPITAL($rule) } ja té { $placed }, i això deixa { $rest } per a l'última casella.
               *[other] { CAPITAL($rule) } ja té { $placed }, i això deixa { $rest } per a les { SPELT($count) } caselles buides.
            }
    }
step-combinations =
    { $is_all ->
        [yes]
            { COUNT($sums) ->
                [one] L'única { TERM("combination") } és { $sums }.
               *[other] Les { TERM("combination", "combinacions") } són { $sums }.
            }
       *[no]
            { COUNT($sums) ->
                [one] L'única { TERM("combination") } que els candidats permeten és { $sums }.
               *[other] Les { TERM("combination", "combinacions") } que els candidats permeten són { $sums }.
            }
    }
step-in-no-combination =
    Això exclou { COUNT($digits) ->
        [one] la xifra
       *[other] les xifres
    } { $digits }, de manera que { $effects }.
step-others-cannot-make =
    Si { $cell } fos { OR($digits) }, { $others } { COUNT($others) ->
        [one] hauria de ser { OR($needed) }
       *[other] haurien de sumar { OR($needed) }
    }, i no és possible. Per tant, { $effects }.
step-others-cannot-balance =
    Si { $cell } fos { OR($digits) }, els candidats { COUNT($others) ->
        [one] de la casella
       *[other] de les caselles
    } { $others } no podrien quadrar el compte. Per tant, { $effects }.
step-cage-must-hold = S'ompli com s'ompli, la gàbia conté un { $digit }, que només pot anar a { OR($cells) }.
step-sum-is =
    { COUNT($cells) ->
        [one] { $cells } és { $total }
       *[other] { PLUS($cells) } = { $total }
    }
step-sum-exceeds =
    { $total ->
        [0] { PLUS($greater) } = { PLUS($lesser) }
       *[other] { PLUS($greater) } val { $total } més que { PLUS($lesser) }
    }
step-houses-total =
    { COUNT($houses) ->
        [one] { CAPITAL($houses) } conté cada xifra una vegada, de manera que suma { $total }.
       *[other] { CAPITAL($houses) } sumen { $each } per unitat: { $total } en total.
    }
step-cages-total =
    { $count ->
        [one]
            { $sticks_out ->
                [yes] Una gàbia, que en sobresurt, suma { $total }.
               *[no] Una gàbia queda tota a dins, i suma { $total }.
            }
       *[other]
            { $sticks_out ->
                [yes] Aquestes { SPELT($count) } gàbies, que en sobresurten, sumen { PLUS($sums) } = { $total }.
               *[no] Les { SPELT($count) } gàbies que queden del tot a dins sumen { PLUS($sums) } = { $total }.
            }
    }
step-innies =
    { $count ->
        [one] La resta és una sola casella, la { TERM("innie", "interior") }: { $sum }.
       *[other] La resta és a les { TERM("innie", "caselles interiors") }: { $sum }.
    }
step-outies =
    { $count ->
        [one] L'excés és l'única casella que sobresurt, l'{ TERM("outie", "exterior") }: { $sum }.
       *[other] L'excés és a les caselles que sobresurten, les { TERM("outie", "exteriors") }: { $sum }.
    }
step-innies-and-outies =
    Això deixa sense comptar { $innies }, { COUNT($innies) ->
        [one] la { TERM("innie") }
       *[other] les { TERM("innie", "caselles interiors") }
    }, i compta de més { $outies }, { COUNT($outies) ->
        [one] la { TERM("outie") }
       *[other] les { TERM("outie", "caselles exteriors") }
    }. Per tant, { $sum }.
step-less-placed =
    Com que { $filled } ja { COUNT($filled) ->
        [one] té
       *[other] tenen
    } xifra, { $sum }.
step-cage-splits = Totes aquestes caselles són { FORM($rule, "a") }, que es parteix en dues. A l'altra part, { $sum }.
step-take-part =
    Fixa't en { $cells }, que { COUNT($cells) ->
        [one] val
       *[other] sumen
    } { $total }.
step-parts-must-differ = Les dues parts no poden compartir cap xifra, i això encara deixa menys opcions per a { $cells }: { $effects }.
pair-anti-knight = Les caselles { $first } i { $second } són a un salt de cavall, de manera que han de ser diferents.
pair-anti-king = Les caselles { $first } i { $second } es toquen per un vèrtex, de manera que han de ser diferents.
pair-non-consecutive = Les caselles { $first } i { $second } són contigües, de manera que no poden ser consecutives.
pair-white-dot = El punt blanc fa que { $first } i { $second } difereixin en { $number }.
pair-black-dot =
    { $number ->
        [2] El punt negre fa que, entre { $first } i { $second }, l'una sigui el doble de l'altra.
       *[other] El punt negre fa que, entre { $first } i { $second }, l'una sigui l'altra multiplicada per { $number }.
    }
pair-all-ratios = Cap punt no uneix { $first } i { $second }, de manera que cap de les dues no és el doble de l'altra.
pair-x = La X fa que { $first } i { $second } sumin 10.
pair-v = La V fa que { $first } i { $second } sumin 5.
pair-all-xv = Cap X ni cap V no uneix { $first } i { $second }, de manera que no sumen ni 10 ni 5.
pair-greater-than = El signe fa que { $first } sigui més gran que { $second }.
pair-maximum = Com que és un màxim, { $first } és més gran que { $second }.
pair-minimum = Com que és un mínim, { $first } és més petita que { $second }.
pair-whispers = Les caselles { $first } i { $second } són veïnes en una línia whispers, de manera que difereixen almenys en { $number }.
pair-palindrome = Les caselles { $first } i { $second } són simètriques en un palíndrom, de manera que són iguals.
pair-clone = Les caselles { $first } i { $second } ocupen el mateix lloc en dos clons, de manera que són iguals.
step-pair-bound =
    { $is_greater ->
        [yes] Com que { $cell } val com a màxim { $bound }, { $other } ha de valer menys.
       *[no] Com que { $cell } val com a mínim { $bound }, { $other } ha de valer més.
    }
step-shared-partner = Si { $cell } fos { $digit }, la seva única companya possible a { $cells } seria la xifra { $partner }.
step-partners-clash = Aquestes caselles es veuen i no la poden tenir totes dues, de manera que { $effects }.
step-pair-lacks = Però { $cell } no pot ser { OR($gone) }.
step-pair-never = Cap xifra no pot fer de companya d'un { OR($gone) }.
step-pair-no-partner =
    Però { $cell } només pot ser { OR($digits) }, i això deixa sense companya { COUNT($gone) ->
        [one] la xifra
       *[other] les xifres
    } { $gone } a { $other }.
step-places-in-house = { CAPITAL($house) } ha de tenir un { $digit } a { OR($cells) }.
step-parity-lacks =
    { CAPITAL(FORM($house, "a")) } { $count ->
        [one]
            falta { SPELT($count) } xifra { $is_odd ->
                [yes] senar
               *[no] parella
            }
       *[other]
            falten { SPELT($count) } xifres { $is_odd ->
                [yes] senars
               *[no] parelles
            }
    }: { $digits }.
step-parity-marked =
    { $count ->
        [one]
            Té { SPELT($count) } casella buida marcada com a { $is_odd ->
                [yes] senar
               *[no] parella
            }, { $cells }, que se la queda.
       *[other]
            Té { SPELT($count) } caselles buides marcades com a { $is_odd ->
                [yes] senars
               *[no] parelles
            }, { $cells }, que se les queden totes.
    }
filling-odd = { CAPITAL($rule) } conté una xifra senar.
filling-even = { CAPITAL($rule) } conté una xifra parella.
filling-thermometer = Les xifres creixen al llarg { FORM($rule, "de") }.
filling-renban = { CAPITAL($rule) } conté { SPELT($count) } xifres consecutives.
filling-between = Les xifres { FORM($rule, "de") } queden entre les dels dos cercles.
filling-quadruple = Les quatre caselles que envolten { $rule } han de contenir { $digits }.
filling-arrow = Les xifres { FORM($rule, "de") } sumen el nombre del bulb.
filling-region-sum = { CAPITAL($rule) } suma el mateix a cada bloc o regió.
filling-sandwich = { CAPITAL($rule) } té per farciment les xifres que hi ha entre les dues llesques, 1 i { $size }.
filling-little-killer =
    { CAPITAL($rule) } abasta { SPELT($count) } { $count ->
        [one] casella
       *[other] caselles
    }.
step-last-of-clue = Només hi encaixa una xifra, de manera que { $effects }.
step-filling =
    { COUNT($digits) ->
        [one] { $digits }
       *[other] ({ COMMAS($digits) })
    }
step-fillings =
    { COUNT($cells) ->
        [one] Això només deixa { OR($fillings) } per a { $cells }.
       *[other] En aquest ordre, { $cells } només poden ser { OR($fillings) }.
    }
step-in-no-way = S'ompli com s'ompli amb els candidats, { $effects }.
step-clue-must-hold = S'ompli com s'ompli, conté un { $digit }, que entre les seves caselles només pot anar a { OR($cells) }.
step-steps =
    { $steps ->
        [one] un pas
        [2] dos passos
       *[other] { SPELT($steps) } passos
    }
step-more-steps =
    { $steps ->
        [one] un pas més
        [2] dos passos més
       *[other] { SPELT($steps) } passos més
    }
step-thermometer-room =
    { $is_upper ->
        [yes]
            { $is_end ->
                [yes] Aquest termòmetre necessita { $length }, de manera que el bulb val com a màxim { $bound }.
               *[no] Després de la casella { $cell }, aquest termòmetre necessita { $length }, de manera que la casella val com a màxim { $bound }.
            }
       *[no]
            { $is_end ->
                [yes] Aquest termòmetre fa { $length } fins a la punta, que per tant val com a mínim { $bound }.
               *[no] Aquest termòmetre fa { $length } fins a { $cell }, que per tant val com a mínim { $bound }.
            }
    }
step-thermometer-steps =
    { $is_upper ->
        [yes]
            { $is_set ->
                [yes] Des de la casella { $cell } hi ha { $length } fins a { $from }, que és { $limit }, de manera que { $cell } val com a màxim { $bound }.
               *[no] Des de la casella { $cell } hi ha { $length } fins a { $from }, que val com a màxim { $limit }, de manera que { $cell } val com a màxim { $bound }.
            }
       *[no]
            { $is_set ->
                [yes] Des de la casella { $from }, que és { $limit }, hi ha { $length } fins a { $cell }, que per tant val com a mínim { $bound }.
               *[no] Des de la casella { $from }, que val com a mínim { $limit }, hi ha { $length } fins a { $cell }, que per tant val com a mínim { $bound }.
            }
    }
step-thermometer-so =
    { $steps ->
        [1] Així doncs, { $effects }.
       *[other] Comptant els passos des de cada casella, { $effects }.
    }
step-line-makes = Aquestes xifres sumen { $sum }.
step-line-lacks =
    { $sum ->
        [0] Ha de sumar { $total }, i només té una casella per fer-ho.
       *[other] Ha de sumar { $total }, i de moment té { $sum }.
    }
step-line-reach =
    { $count ->
        [one]
            { $is_upper ->
                [yes] La seva única casella val com a màxim { $sum }, de manera que { $effects }.
               *[no] La seva única casella val com a mínim { $sum }, de manera que { $effects }.
            }
       *[other]
            { $is_upper ->
                [yes] Les seves { SPELT($count) } caselles sumen com a màxim { $sum }, de manera que { $effects }.
               *[no] Les seves { SPELT($count) } caselles sumen com a mínim { $sum }, de manera que { $effects }.
            }
    }
step-line-total =
    { $is_exact ->
        [yes] Ha de sumar { $total }
       *[no]
            { $is_upper ->
                [yes] Pot sumar com a màxim { $total }
               *[no] Ha de sumar com a mínim { $total }
            }
    }
step-line-leaves =
    { $others ->
        [0] { $whole }, de manera que { $effects }.
       *[other]
            { $is_upper ->
                [yes] { $whole }, i sense { OR($cells) } la resta suma com a mínim { $others }, cosa que deixa com a màxim { $left }. Per tant, { $effects }.
               *[no] { $whole }, i sense { OR($cells) } la resta suma com a màxim { $others }, cosa que deixa com a mínim { $left }. Per tant, { $effects }.
            }
    }
step-run =
    { $first ->
        [1] d'{ $first }
        [11] d'{ $first }
       *[other] de { $first }
    } a { $last }
step-runs = Els candidats només permeten les xifres { OR($runs) }.
step-between-inner =
    Els cercles abasten com a molt { $least ->
        [1] d'{ $least }
        [11] d'{ $least }
       *[other] de { $least }
    } a { $most }, de manera que { $effects }.
step-between-span = La línia té una xifra que val { $low } o menys i una que val { $high } o més, i cada cercle ha de quedar més enllà. Per tant, { $effects }.
step-between-ends =
    { $is_open ->
        [yes] Entre els cercles hi ha d'haver marge per a { $cells }, de manera que { $effects }.
       *[no] El cercle a { $other } és { OR($digits) }, i entre aquest i l'altre hi ha d'haver marge per a { $cells }. Per tant, { $effects }.
    }
step-quadruple-full =
    { $count ->
        [one] En falta una, i queda una sola casella buida on posar-la. Per tant, { $effects }.
       *[other] En falten { SPELT($count) }, que ocupen totes les caselles buides. Per tant, { $effects }.
    }
step-stretch = { PLUS($cells) }
step-stretches = Els seus trams són { $stretches }.
step-stretch-sums = La suma que tots poden fer és { OR($sums) }.
step-stretch-range = La suma que tots poden fer és entre { $least } i { $most }.
step-stretch-misfit = Perquè { PLUS($cells) } faci una suma així, { $effects }.
step-count = { SPELT($count) }
step-sandwich-width =
    { $sum ->
        [0] Com que no hi ha res entremig, les llesques són contigües.
       *[other]
            { $is_one ->
                [yes] Un farciment de suma { $sum } ocupa una casella.
               *[no] Un farciment de suma { $sum } ocupa { OR($counts) } caselles.
            }
    }
step-sandwich-layout =
    { $count ->
        [0] Les llesques poden anar a { $ends }.
       *[other] Les llesques poden anar a { $ends }, amb { OR($sums) } entremig.
    }
step-sandwich-rest = No hi ha cap altra manera, i les altres xifres queden fora de les llesques. Per tant, { $effects }.
step-sandwich-others = Siguin on siguin les llesques, les xifres d'entremig sumen { $sum } i les altres queden a fora. Per tant, { $effects }.
step-sandwich-crusts = Cada llesca necessita l'altra a aquesta distància, amb xifres entremig que facin la suma. Per tant, { $effects }.
step-lines-and-regions =
    { COUNT($lines) ->
        [one] { CAPITAL($lines) } conté cada xifra una vegada, igual que { $regions }.
       *[other] { CAPITAL($lines) } contenen cada xifra { SPELT($lines) } vegades, igual que { $regions }.
    }
step-leftovers = Treu-ne les caselles que comparteixen. Les { TERM("leftover", "restes") } han de contenir les mateixes xifres: { $innies } d'una banda, i { $outies } de l'altra.
step-leftover-owed = Una banda té un { $digit }, a { $sources }. L'altra també el necessita, i només el pot tenir a { OR($cells) }.
step-leftovers-lack = No hi ha lloc per a un { OR($digits) } a { OR($cells) }. Per tant, { $effects }.
step-places = { CAPITAL($house) } només pot tenir la xifra { $digit } a { OR($cells) }.
step-locked =
    { $count ->
        [1] Aquesta casella també és { FORM($cover, "a") }. Així,
        [2] Totes dues caselles també són { FORM($cover, "a") }. Sigui quina sigui,
       *[other] Totes aquestes caselles també són { FORM($cover, "a") }. Sigui quina sigui,
    } { $cover } té el seu { $digit } dins { FORM($base, "de") }, i no en pot tenir cap altre.
step-naked-subset = Les { SPELT($cells) } caselles { $cells } només poden contenir { $digits }.
step-naked-subset-uses-up =
    { COUNT($digits) ->
        [2] Totes dues
       *[other] Totes
    } són { FORM($house, "a") }, de manera que necessiten { SPELT($digits) } xifres diferents. En un ordre o altre es queden les xifres { $digits }, i no en deixen cap per a la resta { FORM($house, "de") }.
step-hidden-subset = { CAPITAL(FORM($house, "a")) }, les { SPELT($digits) } xifres { $digits } només poden anar a { $cells }.
step-hidden-subset-fills = { CAPITAL(SPELT($digits)) } xifres necessiten { SPELT($digits) } caselles, de manera que les omplen en un ordre o altre i no hi deixen lloc per a res més.
step-consider-cells = Cadascuna de les { SPELT($cells) } caselles { $cells } necessita una xifra.
step-first-supply = Els candidats marcats amb cercles són { $digits } { FORM($house, "a") }, on cadascun només pot sortir una vegada. Per tant, omplen com a màxim { SPELT($digits) } de les caselles.
step-second-supply = Tots els altres, marcats amb quadrats, són { $digits } { FORM($house, "a") }. N'omplen com a màxim { SPELT($digits) } més.
step-supplies-used-up = N'hi ha just per a { SPELT($cells) } caselles. Totes aquestes xifres fan falta aquí, i cap no pot anar a un altre lloc d'una fila, columna o bloc que en contingui totes les marques.
step-sector-cells =
    { $is_loop ->
        [yes] Les { SPELT($cells) } caselles { $cells } formen un bucle que passa per quatre blocs.
       *[no] Fixa't en les { SPELT($cells) } caselles { $cells }.
    } Cadascuna necessita una xifra. Compta quantes xifres hi poden aportar les unitats del voltant. Les de les files es marquen amb cercles; les de les columnes, amb quadrats, i les dels blocs, amb cercles buits.
step-sector-supply =
    { CAPITAL($house) } aporta { COUNT($digits) ->
        [one] la xifra
       *[other] les xifres
    } { $digits }: { SPELT($digits) } com a màxim.
step-sectors-used-up = Això cobreix tots els candidats de les { SPELT($cells) } caselles, i fa exactament { SPELT($cells) } xifres. Totes fan falta aquí, i cap no pot anar a un altre lloc de la unitat que l'aporta.
step-sectors-overlap = Un candidat aportat per dues d'aquestes unitats les gastaria totes dues i faltarien xifres, de manera que { $effects }.
step-firework =
    Fora { FORM($house, "de") }, { $row } només pot tenir { COUNT($digits) ->
        [one] la xifra
       *[other] les xifres
    } { $digits } a { $row_wing }, i { $column }, només a { $column_wing }. Aquestes caselles són les { TERM("wing", "ales") }.
step-firework-pivot = Si una d'aquestes xifres no és a cap de les ales, totes dues línies la tenen { FORM($house, "a") }, i per tant allà on es creuen: a { $pivot }, el { TERM("pivot") }. Així doncs, cadascuna és en una ala o al pivot.
step-fireworks-fill = Són { SPELT($cells) } xifres per a les { SPELT($cells) } caselles { $cells }. Les omplen totes, cadascuna en un dels seus tres llocs.
step-fireworks-box = Cap xifra no és a totes dues ales, de manera que la fila o la columna la té al bloc del pivot. Per tant, { $effects }.
step-exocet-base =
    { $first ->
        [yes] Les { TERM("base-cell", "caselles base") } són { $cells }.
       *[no] Una segona parella de caselles base és { $cells }.
    } Prenen dues xifres diferents d'entre { $digits }.
step-exocet-lines = Cadascuna de les dues ha de sortir una vegada a cada { TERM("cross-line") }: { $houses }. Deixa de banda les caselles que veuen totes dues caselles base, que no la poden tenir, i els { TERM("target", "objectius") }, { $targets }.
step-exocet-cover =
    { COUNT($houses) ->
        [0] A la resta de les línies transversals no hi ha lloc per a la xifra { $digit }.
        [one] A la resta, la xifra { $digit } només és { FORM($houses, "a") }, de manera que hi surt com a màxim una vegada.
       *[other] A la resta, la xifra { $digit } només és { FORM($houses, "a") }, de manera que hi surt com a màxim dues vegades.
    }
step-exocet-repeats = En calen tres, de manera que cada xifra de les caselles base és en un objectiu. Els dos objectius contenen les mateixes dues xifres que les caselles base.
step-exocet-likewise = Tenen les mateixes línies transversals, amb les mateixes unitats per a cada xifra. Per la mateixa raó, doncs, les seves dues xifres són als seus propis objectius, { $targets }.
step-exocet-mirror = Si { $cell } fos { $digit }, una casella base també ho seria, i l'altre objectiu no. Llavors aquesta xifra no tindria lloc { FORM($house, "a") }, de manera que { $effects }.
step-exocet-no-target = Una xifra que no pot anar a cap dels dos objectius no és a les caselles base, de manera que { $effects }.
step-exocets-differ = Les segones caselles base veuen { $cells }, que tenen les dues primeres xifres. Per tant, les dues parelles es reparteixen les xifres { $digits }.
step-exocets-use-up = La parella que té una xifra la té només en un dels seus objectius. Llavors, la resta de les línies transversals la té dues vegades, i això n'esgota totes dues unitats.
step-exocets-agree = Sigui quina sigui la parella que té la xifra, { $reason }. Per tant, { $effects }.
step-exocets-each = Si la xifra és a la primera parella, { $first }. Si és a la segona, { $second }. Per tant, { $effects }.
step-bar-base = una casella que en veu totes dues caselles base no la pot tenir
step-bar-targets = una casella que en veu tots dos objectius no la pot tenir
step-bar-cover = les dues unitats de la xifra només la tenen a les línies transversals
step-bar-absent = aquesta parella té una xifra que no és cap dels seus candidats
step-tridagon-diagonals = Pren una diagonal de cadascun { FORM($boxes, "de") }: tres caselles que no comparteixin fila ni columna. Són { $cells }.
step-tridagon-digits = Si no fos perquè hi ha { FORM($guardians, "cand") }, aquestes caselles només podrien contenir { $digits }.
step-tridagon-orders = Suposem que no contenen res més, de manera que cada diagonal té totes tres xifres. Llegides cíclicament, només tenen dos ordres possibles: { $first }, { $second }, { $third } o bé { $first }, { $third }, { $second }.
step-tridagon-neighbours = Dues diagonals de costat difereixen a cada fila, i per això tenen el mateix ordre llegides de dalt a baix. Si l'una és damunt de l'altra, difereixen a cada columna i tenen el mateix ordre llegides d'esquerra a dreta.
step-tridagon-slopes =
    Una diagonal que baixa cap a la dreta, fent la volta al bloc si cal, té el mateix ordre en vertical que en horitzontal, i una que puja, no. Només la { FORM($house, "de") } { $rises ->
        [yes] puja
       *[no] baixa
    }, de manera que l'ordre no pot coincidir en tota la volta. Això és un { TERM("tridagon") }.
step-tridagon-in-brief =
    La diagonal { FORM($house, "de") } s'inclina al revés que les altres, de manera que això és un { TERM("tridagon") }, que no es pot omplir amb tres xifres.{ $number ->
        [0] { "" }
       *[other] { " " }En direm tridagon { $number }.
    }
step-tridagon-name =
    { $number ->
        [0] el tridagon
       *[other] el tridagon { $number }
    }
step-tridagon-guardians =
    { $count ->
        [one] L'únic candidat addicional, el { TERM("guardian") }, és cert: { $fact }.
       *[other] Un dels candidats addicionals, els { TERM("guardian", "guardians") }, és cert: { $fact }.
    }
step-base = { CAPITAL($bases) } són la { TERM("base") }. En conjunt necessiten la xifra { $digit } { SPELT($bases) } vegades, una per unitat.
step-fish = Tots aquests llocs són { FORM($covers, "a") }, la { TERM("cover") }.
step-finned-fish =
    { COUNT($fins) ->
        [one] Deixa de banda { $fins }, l'{ TERM("fin") }. Si no és { $digit }
       *[other] Deixa de banda { $fins }, les { TERM("fin", "aletes") }. Si cap no és { $digit }
    }, tots els { $digit } de la base són { FORM($covers, "a") }, la { TERM("cover") }.
step-fish-uses-up = A la cobertura, la xifra { $digit } només hi cap { SPELT($covers) } vegades, de manera que la base no en deixa cap per a les altres caselles.
step-fish-overlap = Tampoc no pot anar a { OR($cells) }, on un sol { $digit } gastaria dues d'aquestes unitats i no en quedarien prou.
step-fin-in-sight =
    Si, en canvi, { OR($fins) } és { $digit }, aleshores { $cells } { COUNT($cells) ->
        [one] la { TERM("sees") } i perd
       *[other] la { TERM("sees", "veuen") } i perden
    } igualment el candidat { $digit }.
step-conjugates = { CAPITAL($house) } només pot tenir la xifra { $digit } a { $one } o a { $other }: és un { TERM("strong-link") }.
step-arms = Els llocs de la xifra { $digit } { FORM($house, "a") } formen dos braços al voltant d'un rectangle buit: d'una banda, { $one }; de l'altra, { $other }. Un dels braços té la xifra { $digit }.
step-floor-lines-up = { $cells }, el { TERM("floor") }, són totes dues { FORM($house, "a") }, de manera que com a màxim una és { $digit }.
step-roof-has = Per tant, almenys una de les caselles { $cells }, el { TERM("roof") }, és { $digit }.
step-near-ends = Els extrems propers, { $cells }, comparteixen { $house }, de manera que com a màxim un és { $digit }: un { TERM("weak-link") }.
step-far-ends = Per tant, almenys un dels extrems llunyans, { $cells }, és { $digit }.
step-pivot = La casella { $cell } és el { TERM("pivot") }: només pot ser { OR($digits) }.
step-pincers = Veu { $cells }, les { TERM("pincer", "pinces") }. Cadascuna té només dos candidats, i un d'ells és { $digit }.
step-twin-pincers = Les { TERM("pincer", "pinces") }, { $cells }, només poden ser { OR($digits) }.
step-pincers-joined = Les uneix un { TERM("strong-link") }: { $house } ha de tenir un { $digit } a { OR($cells) }, i cadascuna d'aquestes caselles veu una pinça.
step-pivot-is = el pivot és { $digit }
step-pincer-forced = Si { $fact }, la pinça { $cell } no ho pot ser, i ha de ser { $digit }.
step-wing-has =
    { $in_pivot ->
        [yes] Si no, el mateix pivot és { $digit }. Per tant, una de les tres caselles és { $digit }.
       *[no] En tots dos casos, una de les pinces és { $digit }.
    }
step-remote-cells = { $cells } només poden ser { OR($digits) }, i cadascuna { TERM("sees") } la següent.
step-remote-turns = Les veïnes són diferents, de manera que les dues xifres s'alternen: o són certs tots els cercles, o ho són tots els quadrats.
step-remote-ends = Hi ha un nombre parell de caselles, de manera que els extrems també són diferents: { $cells } són { $digits }, en un ordre o altre.
step-sees-both-ends = Una casella que veu tots dos extrems no pot tenir cap de les dues xifres, de manera que { $effects }.
step-almost-locked =
    { $first ->
        [yes] El conjunt { $set } és { $cells }, un { TERM("almost-locked-set") }: { SPELT($cells) } caselles { FORM($house, "de") } amb només { $digits }; hi sobra una xifra.
       *[no] El conjunt { $set } és { $cells }: { SPELT($cells) } caselles { FORM($house, "de") } amb només { $digits }; també hi sobra una xifra.
    }
step-cell-as-set =
    { $first ->
        [yes] El conjunt { $set } és { $cell }, el { TERM("almost-locked-set") } més petit possible: una casella amb només { $digits }; hi sobra una xifra.
       *[no] El conjunt { $set } és una sola casella, { $cell }, amb només { $digits }; també hi sobra una xifra.
    }
step-almost-hidden =
    { $first ->
        [yes]
            El conjunt { $set } és { $cells }, un { TERM("almost-hidden-set") }: els únics llocs per a { COUNT($digits) ->
                [one] la xifra
               *[other] les xifres
            } { $digits } { FORM($house, "a") }; hi sobra una casella.
       *[no]
            El conjunt { $set } és { $cells }: els únics llocs per a { COUNT($digits) ->
                [one] la xifra
               *[other] les xifres
            } { $digits } { FORM($house, "a") }; també hi sobra una casella.
    }
step-restricted-common = Només un dels conjunts pot tenir un { $digit }, ja que { $cells } es veuen entre si. És la seva { TERM("restricted-common") }.
step-sets-as-wing = El conjunt B és el { TERM("pivot") }, i els conjunts A i C són les { TERM("pincer", "pinces") }.
step-stem = Els conjunts són els { TERM("petal", "pètals") }, i { $cell } és la { TERM("stem") }. Ha de ser { OR($digits) }: provem cada cas.
step-chain-ahead =
    { $count ->
        [one] Un sol { TERM("strong-link") }
       *[other]
            Una { TERM("chain") } { $count ->
                [2] de dos
                [11] d'{ SPELT($count) }
               *[other] de { SPELT($count) }
            } { TERM("strong-link", "enllaços forts") }
    }{ $grouped ->
        [yes] , passant per un { TERM("group") },
       *[no] { "" }
    } demostrarà que { $fact }.
step-loop-ahead =
    Segueix { $count ->
        [2] dos
       *[other] { SPELT($count) }
    } { TERM("strong-link", "enllaços forts") } al llarg d'un { $grouped ->
        [yes] { TERM("loop") } que passa per un { TERM("group") }.
       *[no] { TERM("loop") }.
    }
step-suppose = Suposem que { $fact }.
step-first-link = Suposem que { $fact }. Aleshores { $result }.
step-next-link = Llavors { $denial }, i per tant { $result }.
step-weak-in-cell = { $cell } ja no pot ser { OR($digits) }
step-weak-in-house =
    { $cells }, també { FORM($house, "a") }, no { COUNT($cells) ->
        [one] pot
       *[other] poden
    } ser { $digit }
step-weak-by-rule =
    { $is_clue ->
        [yes] { $cells }, segons { $rule }, no pot ser { $digits }
       *[no] { $cells }, també { FORM($rule, "a") }, no pot ser { $digits }
    }
step-weak-in-sight =
    { $cells }, que ho { COUNT($cells) ->
        [one] veu, no pot
       *[other] veuen, no poden
    } ser { OR($digits) }
step-strong-in-cell = ha de ser { OR($digits) }
step-strong-in-house = { $house } ha de tenir un { $digit } a { OR($cells) }
step-strong-in-tridagon = { $tridagon } necessita un altre guardià: { $fact }
step-spare-digit = el conjunt { $set }, amb un { $spare } com a { TERM("spare-digit") }, necessita un { $digit } a { OR($cells) }
step-spare-cell = és la { TERM("spare-cell") } del conjunt { $set }, que necessita { $cell } per a un { OR($digits) }
step-either-end = Així doncs, o bé resulta que { $first }, o bé { $last }.
step-contradicts-itself = La suposició es contradiu, de manera que { $effects }.
step-mirrored = Totes les caselles de la cadena tenen només { $digits }, de manera que el mateix raonament amb les dues xifres intercanviades demostra que { $fact }.
step-loop-closes = Això, al seu torn, vol dir que { $fact }, que és el punt de partida: un bucle.
step-loop-has-two-states = Si la suposició és falsa, el bucle es recorre a l'inrevés i tots els certs i falsos s'inverteixen. No hi ha cap tercera possibilitat.
step-loop-joint = En tots dos casos, { $fact }, de manera que { $effects }.
step-loop-locks = En tots dos casos, al conjunt { $set } ja no li sobra res, i { $fact }. Per tant, { $effects }.
step-cases-of-cell = La casella { $cell } ha de ser { OR($digits) }. Provem cada cas.
step-cases-of-house = { CAPITAL($house) } ha de tenir un { $digit } a { OR($cells) }. Provem cada cas.
step-case-is-enough = Potser, senzillament, { $fact }.
step-some-end = Un d'aquests casos s'ha de complir, de manera que { $fact }.
step-every-case-agrees = Tots els casos porten al mateix resultat, de manera que { $effects }.
step-pair-in-cell = La casella { $cell } només pot ser { OR($digits) }
step-pair-in-house = { CAPITAL($house) } només pot tenir la xifra { $digit } a { OR($cells) }
step-gets-colour =
    el candidat { $digit } a { $cell } amb un { $colour ->
        [0] cercle
        [1] quadrat
        [2] cercle buit
       *[3] quadrat buit
    }
step-first-pair = { $choice }: una opció és certa i l'altra, falsa. Comença la { TERM("colouring") } marcant { $marks }.
step-next-pair = { $choice }; per tant, marca { $marks }.
step-one-colour-is-true =
    { $hollow ->
        [yes] Cada parella té marques oposades, de manera que o són certs tots els cercles buits, o ho són tots els quadrats buits.
       *[no] Cada parella té marques oposades, de manera que o són certs tots els cercles, o ho són tots els quadrats.
    }
step-trapped =
    { $bridged ->
        [yes] El candidat { $digit } a { $cell } xoca amb el candidat { $first_digit } a { $first_cell }, un quadrat, i amb el candidat { $second_digit } a { $second_cell }, un quadrat buit.
       *[no] El candidat { $digit } a { $cell } xoca amb el candidat { $first_digit } a { $first_cell }, un cercle, i amb el candidat { $second_digit } a { $second_cell }, un quadrat.
    } Un dels dos és cert, de manera que { $effects }.
step-bridge = El candidat { $digit } a { $cell } xoca amb el candidat { $other_digit } a { $other_cell }, de manera que els cercles i els cercles buits no poden ser certs alhora. Han de ser certs, doncs, els quadrats, els quadrats buits o tots dos grups.
step-colour-clashes = Però el candidat { $digit } a { $cell } i el candidat { $other_digit } a { $other_cell } són tots dos cercles, i xoquen.
step-colours-conflict =
    Si els { $colour ->
        [2] cercles buits
       *[3] quadrats buits
    } són certs, els cercles no ho són, perquè el candidat { $other_digit } a { $other_cell } xoca amb el candidat { $digit } a { $cell }.
step-colour-empties-cell = Si els cercles fossin certs, no deixarien cap xifra per a { $cell }.
step-colour-empties-house = Si els cercles fossin certs, no deixarien cap lloc per a la xifra { $digit } { FORM($house, "a") }.
step-colour-is-false = Per tant, tots els cercles són falsos: { $effects }.
step-deadly = Si { $cells } només continguessin { $pair }, les dues xifres es podrien intercanviar i donarien una segona solució: un { TERM("deadly-pattern") }.
step-floor-and-roof = El { TERM("floor") }, { $floor }, no té cap altre candidat. Només el { TERM("roof") }, { $roof }, en té d'addicionals.
step-not-givens =
    { COUNT($cells) ->
        [one] { $cells } està plena, però no és cap { TERM("given") }, de manera que també es podria intercanviar.
       *[other] { $cells } estan plenes, però no són { TERM("given", "xifres inicials") }, de manera que també es podrien intercanviar.
    }
step-grave = Sense { FORM($guardians, "cand") }, cada casella buida tindria dos candidats, i cada xifra que falta, dos llocs a cada fila, columna i bloc.
step-grave-is-deadly = Això és un { TERM("deadly-pattern") }: les solucions hi van de dues en dues, ja que cada casella podria prendre l'altre candidat.
step-way-out =
    { $count ->
        [one] El sudoku té una sola solució, de manera que l'únic candidat addicional, el { TERM("guardian") }, és cert: { $fact }.
       *[other] El sudoku té una sola solució, de manera que un dels candidats addicionals, els { TERM("guardian", "guardians") }, és cert: { $fact }.
    }
step-escape-subset = Sigui quina sigui la casella, forma amb { $cells } un subconjunt nu { FORM($house, "a") }, que es queda les xifres { $digits }.
step-confined = { CAPITAL($house) } només pot tenir la xifra { $digit } a { OR($cells) }, de manera que ara ha d'anar a { $only }.
step-no-way-out = Així no queda cap guardià, de manera que { $effects }.
step-try-together = Suposem que { $cell } és { $digit }, i provem totes les maneres d'omplir { $others }.
step-case-repeats = Si { $facts }, aleshores { $cells } xoquen: totes dues són { $digit }.
step-case-empties = Si { $facts }, no queda res per a { $cell }, que ha de ser { OR($digits) }.
step-no-case-works = Cap manera no funciona; per tant, { $effects }.
step-patterns =
    Només hi ha { SPELT($count) } { $count ->
        [one] manera
       *[other] maneres
    } de col·locar tots els { $digit } que falten amb un a cada fila, columna i bloc.
step-pattern = Manera { $number }: { $cells }.
step-other-patterns =
    { $count ->
        [one] L'altra manera també es limita als candidats marcats.
       *[other] Les altres maneres també es limiten als candidats marcats.
    }
step-patterns-claim =
    Totes les maneres passen per { $cells }, que per tant { COUNT($cells) ->
        [one] és { $digit } i no admet
       *[other] són { $digit } i no admeten
    } cap altra xifra.
step-in-no-pattern = Una casella per on no passa cap manera no pot tenir la xifra; per tant, { $effects }.
step-in-every-pattern = Una casella per on passen totes les maneres ha de tenir la xifra; per tant, { $effects }.
step-in-every-or-no-pattern = La xifra és a les caselles per on passen totes les maneres, i no és allà on no en passa cap. Per tant, { $effects }.
step-net-ahead = Suposem que { $fact }, i seguim la { TERM("net") } de xifres que això força fins que alguna cosa falli.
step-digit-lost-to = la xifra { $digits } (presa per { $cell })
step-digit-lost-by =
    { COUNT($digits) ->
        [one] la xifra
       *[other] les xifres
    } { $digits } (pel { TERM("lemma") } { $number })
step-digits-lost-above =
    { COUNT($digits) ->
        [one] la xifra
       *[other] les xifres
    } { $digits } (com s'ha vist abans)
step-places-see =
    { $cells } { COUNT($cells) ->
        [one] veu
       *[other] veuen
    } un { $digit } (a { $cell })
step-digits-barred =
    { COUNT($digits) ->
        [one] la xifra { $digits } (incompatible amb { $cell })
       *[other] les xifres { $digits } (incompatibles amb { $cell })
    }
step-places-barred = a { $cells } seria incompatible amb { $cell }
step-places-taken =
    { $cells } { COUNT($cells) ->
        [one] està plena
       *[other] estan plenes
    }
step-place-lost-by = el { TERM("lemma") } { $number } descarta { $cells }
step-places-lost-above =
    { $cells } { COUNT($cells) ->
        [one] s'ha descartat
       *[other] s'han descartat
    } abans
step-cell-forced = Llavors { $cell } ha de ser { $digit }, ja que perd { $losses }.
step-place-forced = Llavors, { FORM($house, "a") } només queda { $cell } per a la xifra { $digit }, perquè { $losses }.
step-already-alone = Com que no queda cap alternativa, { $fact }.
step-cell-emptied = Però ara { $cell } perd { $losses }, i es queda sense res.
step-house-emptied = Però ara { $house } no té cap lloc per a la xifra { $digit }, perquè { $losses }.
step-rules-out = Com que hi ha un { $digit } a { $cell }, { $fact }.
step-cell-loses = { $cell } perd { $losses }
step-net-pattern =
    { COUNT($losses) ->
        [0] Ara { $pattern }, de manera que { $effects }.
       *[other] Llavors { SEMICOLONS($losses) }. Ara { $pattern }, de manera que { $effects }.
    }
step-net-cage =
    { COUNT($losses) ->
        [0] Per completar { $rule }, { $effects }.
       *[other] Llavors { SEMICOLONS($losses) }. Per completar { $rule }, { $effects }.
    }
step-net-clue =
    { COUNT($losses) ->
        [0] Per respectar { $rule }, { $effects }.
       *[other] Llavors { SEMICOLONS($losses) }. Per respectar { $rule }, { $effects }.
    }
step-net-locked = { $house } només pot tenir la xifra { $digit } dins { FORM($cover, "de") }
step-net-naked = { $cells } es queden les xifres { $digits } { FORM($house, "a") }
step-net-hidden = { $house } necessita { $cells } per a les xifres { $digits }
step-net-tridagon = només { $cell } pot protegir { $tridagon }
step-tridagon-unguarded = Però ara { SEMICOLONS($losses) }. Això deixa { $tridagon } sense cap guardià.
step-lemma = Lema { $number }: { $effects }.
step-lemma-again = El lema { $number } també val aquí, perquè es torna a complir tot el que en sostenia la demostració: { $effects }.
step-impossible = Això és impossible, de manera que la suposició era falsa: { $effects }.
drawn-node = el candidat { $digit } a { OR($cells) }
drawn-nothing = No hi ha cap { TERM("chain") } al tauler. Dibuixa'n una amb les eines Fort i Feble, a Marques.
drawn-in-pieces = Cap enllaç no connecta { $one } amb { $other }. Uneix els trossos, o tria una casella del que vulguis comprovar.
drawn-no-candidate = Un enllaç té per extrem { $node }, que ja s'ha descartat.
drawn-branches = El dibuix es ramifica en { $node }. Una { TERM("chain") } té com a màxim dos enllaços a cada candidat.
drawn-not-weak = L'{ TERM("weak-link") } entre { $one } i { $other } falla: podrien ser certs tots dos, ja que ni són a la mateixa casella ni són la mateixa xifra en una fila, columna o bloc.
drawn-not-strong = L'{ TERM("strong-link") } entre { $one } i { $other } falla: { $why }.
drawn-other-digits = { $cell } també podria ser { OR($digits) }
drawn-other-places = { $house } també podria tenir un { $digit } a { OR($cells) }
drawn-unrelated = cap casella, fila, columna, bloc o conjunt no exigeix que un dels dos sigui cert
drawn-no-strong-link = Tots els enllaços són vàlids, però no hi ha cap { TERM("strong-link") }, de manera que res no ha de ser cert per força.
drawn-out-of-step =
    Els enllaços forts i els febles s'han d'alternar. L'enllaç entre { $from } i { $to } ha de ser { $needs_strong ->
        [yes] { TERM("strong-link", "fort") }, i està dibuixat com a feble.
       *[no] { TERM("weak-link", "feble") }, i podrien ser certs tots dos.
    }
drawn-idle-chain = Tots els enllaços són vàlids, de manera que { $first } o { $last } és cert. Però cap candidat no xoca amb tots dos, i per això encara no s'elimina res.
drawn-idle-loop = Tots els enllaços són vàlids, i formen un { TERM("loop") }. Però cap altre candidat no xoca amb tots dos costats d'un enllaç feble, i per això no s'elimina res.
step-legend-houses = { FORM($houses, "bare") }
step-legend-base = { TERM("base") }: { FORM($houses, "bare") }
step-legend-cover = { TERM("cover") }: { FORM($houses, "bare") }
step-legend-look = on cal mirar
step-legend-pattern = casella clau
step-legend-set = conjunt
step-legend-broken = impossible
step-legend-source = ja col·locada
step-legend-blocked = no hi pot anar
step-legend-sight = xoc
step-legend-weak = { TERM("weak-link") }
step-legend-strong = { TERM("strong-link") }
step-legend-pair = l'un o l'altre
step-legend-key = patró
step-legend-false = fals
step-legend-true = cert
step-legend-supposed = suposat
step-legend-colour =
    { $colour ->
        [0] cercles
        [1] quadrats
        [2] cercles buits
       *[3] quadrats buits
    }
step-legend-fin = { TERM("fin") }
step-legend-guardian = { TERM("guardian") }
step-legend-eliminated = elimina
step-legend-placed = col·loca
step-has-wrong-entries =
    { CAPITAL(SPELT($count)) } de les xifres que has posat { $count ->
        [one] és incorrecta
       *[other] són incorrectes
    }. Qualsevol pista partiria d'aquí, de manera que això va primer.
step-wrong-entries =
    { COUNT($entries) ->
        [one] { CAPITAL($entries) } és incorrecta: així no es pot acabar el sudoku.
       *[other] { CAPITAL($entries) } són incorrectes: així no es pot acabar el sudoku.
    }
step-has-wrong-strikes =
    En { SPELT($count) } { $count ->
        [one] casella
       *[other] caselles
    } s'ha ratllat la xifra que hi va.
step-wrong-strikes = La xifra que va a { $cells } s'ha ratllat per error.
step-remembered = Queda anotat que { $effects }. Els passos següents ho tindran en compte.
step-cell-names = { "r2c3" } = fila 2, columna 3
step-no-solution = Aquest sudoku no té solució, de manera que cap pas no hi pot portar.
step-many-solutions = La lògica no arriba més enllà, perquè aquest sudoku té diverses solucions. Cal triar una xifra.
step-not-found = Cap tècnica no ha trobat cap pas aquí dins del seu límit de feina.
step-solved = El sudoku està resolt.

## lessons.ftl

lesson-full-house =
    .idea = Una fila, columna o bloc té una sola casella buida.
    .reasoning = Cada fila, columna i bloc, és a dir, cada { TERM("house") }, conté cada xifra exactament una vegada. Si totes les caselles són plenes menys una, la xifra que falta només pot anar a un lloc.
    .spotting = Cada vegada que col·loquis una xifra, repassa'n la fila, la columna i el bloc per si hi queda un sol buit.
lesson-hidden-single =
    .idea = A una xifra només li queda un lloc en una fila, columna o bloc.
    .reasoning = Cap xifra del tauler no es pot repetir a la seva fila, a la seva columna ni al seu bloc. Quan això deixa una fila, columna o bloc amb un sol lloc per a la xifra, hi ha d'anar, encara que n'hi poguessin cabre d'altres.
    .spotting = Tria una xifra que ja surti sovint. Imagina't una línia horitzontal i una de vertical per cada lloc on surt, i busca un bloc amb una sola casella buida que no toqui cap línia. D'això se'n diu { TERM("cross-hatching") }.
lesson-naked-single =
    .idea = A una casella només li queda una xifra possible.
    .reasoning = Les xifres que encara poden anar a una casella són els seus { TERM("candidate", "candidats") }. Cada xifra de la mateixa fila, columna o bloc n'elimina un. Quan només queda un candidat, és la resposta.
    .spotting = Prova les caselles on una fila ben plena creua una columna ben plena, i repassa les xifres fins a trobar la que no hi veus. En una partida, amb Notes pots apuntar els candidats d'una casella, i «Mostra els candidats» te'ls escriu tots.
lesson-pointing =
    .idea = Dins d'un bloc, tots els llocs d'una xifra són a la mateixa fila o columna.
    .reasoning = El bloc ha de tenir la xifra en algun lloc i, vagi on vagi, serà en aquella línia. Per tant, la resta de la línia, fora del bloc, no la pot tenir. És la primera tècnica que no col·loca res: elimina { TERM("candidate", "candidats") }, i així obre pas a un candidat únic.
    .spotting = Quan el { TERM("cross-hatching") } deixi dues o tres caselles en un bloc, mira si estan alineades. Si ho estan, fes-les servir per rastrejar com si la xifra ja hi fos.
lesson-claiming =
    .idea = Dins d'una fila o columna, tots els llocs d'una xifra són al mateix bloc.
    .reasoning = La línia ha de tenir la xifra en algun lloc i, vagi on vagi, serà en aquell bloc. Per tant, la resta del bloc no la pot tenir.
    .spotting = Mira les línies que tenen les caselles buides agrupades, i pregunta't on pot anar cada xifra que hi falta.
lesson-naked-pair =
    .idea = Dues caselles d'una fila, columna o bloc tenen els mateixos dos candidats i cap més.
    .reasoning = Una casella es queda una xifra, i l'altra, l'altra. No cal saber en quin ordre: totes dues xifres estan reservades, i cap altra casella d'aquella fila, columna o bloc no en pot tenir cap.
    .spotting = Fixa't en les caselles que només tenen dos { TERM("candidate", "candidats") }, i busca'n de bessones que comparteixin fila, columna o bloc.
lesson-hidden-pair =
    .idea = Dues xifres només poden anar a les mateixes dues caselles d'una fila, columna o bloc.
    .reasoning = Cal col·locar totes dues xifres i només tenen dues caselles, de manera que les omplen. Se'n poden eliminar tots els altres candidats.
    .spotting = Sempre que una xifra tingui dos llocs en un bloc, apunta'ls. Si una segona xifra cau a les mateixes dues caselles, tens una parella.
lesson-naked-triple =
    .idea = Tres caselles d'una fila, columna o bloc tenen només tres candidats entre totes.
    .reasoning = Tres caselles necessiten tres xifres diferents, de manera que les gasten totes tres, i la resta de la fila, columna o bloc les perd. No cal que cap casella tingui tots tres candidats: 1/2, 2/3 i 1/3 formen un trio.
    .spotting = Parteix d'una casella amb dos o tres candidats, i busca'n dues més que no hi afegeixin una quarta xifra.
lesson-hidden-triple =
    .idea = Tres xifres només poden anar a les mateixes tres caselles d'una fila, columna o bloc.
    .reasoning = Les tres xifres omplen les tres caselles, de manera que se'n poden eliminar tots els altres candidats. No cal que cada xifra sigui possible a totes tres caselles.
    .spotting = Fes una llista de les xifres que tenen dos o tres llocs en una fila, columna o bloc, i busca'n tres que coincideixin en els llocs.
lesson-naked-quad =
    .idea = Quatre caselles d'una fila, columna o bloc tenen només quatre candidats entre totes.
    .reasoning = Quatre caselles necessiten quatre xifres diferents, de manera que les gasten totes quatre, i la resta de la fila, columna o bloc les perd.
    .spotting = Mira on hi ha moltes caselles buides. Deixa de banda les que tenen molts candidats, i compta les xifres de les altres.
lesson-hidden-quad =
    .idea = Quatre xifres només poden anar a les mateixes quatre caselles d'una fila, columna o bloc.
    .reasoning = Les quatre xifres omplen les quatre caselles, de manera que se'n poden eliminar tots els altres candidats.
    .spotting = Cal una fila, columna o bloc amb gairebé totes les caselles buides. Busca diverses xifres que quedin excloses de les mateixes caselles.
lesson-x-wing =
    .idea = En dues files, una xifra només pot anar a les mateixes dues columnes, o a l'inrevés.
    .reasoning = Les dues files són la { TERM("base") }, i les dues columnes, la { TERM("cover") }. Els quatre llocs són els vèrtexs d'un rectangle, i la xifra n'ha d'ocupar dos d'oposats. En tots dos casos, cada columna ja té la xifra, que es pot eliminar de la resta de les seves caselles. És el { TERM("fish") } més petit.
    .spotting = Ves xifra per xifra. Troba les files on té exactament dos llocs, i mira si n'hi ha dues que coincideixin. Després prova-ho amb les columnes.
lesson-remote-pair =
    .idea = Una sèrie de caselles té els mateixos dos candidats, i cadascuna comparteix línia o bloc amb la següent.
    .reasoning = Les dues xifres s'han d'alternar al llarg de la sèrie. Si té un nombre parell de caselles, els extrems són diferents i fan de parella: una casella que { TERM("sees") } tots dos extrems no pot tenir cap de les dues xifres.
    .spotting = Quan els mateixos dos candidats surtin en quatre caselles o més, traça un camí que hi passi, comptant senars i parells.
lesson-skyscraper =
    .idea = Una xifra té dos llocs en cadascuna de dues línies paral·leles, i un extrem de l'una està alineat amb un de l'altra.
    .reasoning = Els dos llocs alineats, el { TERM("floor") }, no poden tenir tots dos la xifra. Per tant, la té almenys un dels altres dos, el { TERM("roof") }. Una casella que { TERM("sees") } totes dues caselles del sostre no la pot tenir.
    .spotting = Busca un X-Wing amb un vèrtex fora de lloc.
lesson-two-string-kite =
    .idea = Una xifra té dos llocs en una fila i dos en una columna, i un de cada és al mateix bloc.
    .reasoning = La fila i la columna són els fils, i cadascun és un { TERM("strong-link") }. Els extrems que són al bloc no poden tenir tots dos la xifra, de manera que la té almenys un dels extrems llunyans. La casella que { TERM("sees") } tots dos extrems llunyans no la pot tenir.
    .spotting = Per a una xifra, troba una fila i una columna amb dos llocs cadascuna, i mira si passen per un mateix bloc.
lesson-turbot-fish =
    .idea = Una xifra té dos llocs en cadascuna de dues files, columnes o blocs, i un lloc d'una parella en veu un de l'altra.
    .reasoning = Cada parella de llocs és un { TERM("strong-link") }. Els extrems propers no poden tenir tots dos la xifra, de manera que la té almenys un dels llunyans. Una casella que { TERM("sees") } tots dos extrems llunyans no la pot tenir. Els gratacels i els estels en són casos particulars.
    .spotting = Marca totes les parelles de llocs d'una xifra, tant als blocs com a les línies, i busca'n dues que es toquin.
lesson-empty-rectangle =
    .idea = Dins d'un bloc, tots els llocs d'una xifra són en una fila i una columna, en forma de creu o de lletra L.
    .reasoning = La xifra és a la fila o a la columna del bloc. Afegeix-hi un { TERM("strong-link") }: una línia on la xifra té dos llocs, un dels quals està alineat amb un braç de la creu. La xifra és o bé al lloc llunyà o bé a l'altre braç, de manera que la casella alineada amb tots dos no la pot tenir.
    .spotting = Troba un bloc on les caselles sense el candidat formin un rectangle, i segueix cada braç fins a una línia amb dos llocs.
lesson-swordfish =
    .idea = En tres files, una xifra només pot anar a les mateixes tres columnes, o a l'inrevés.
    .reasoning = Les tres files, la { TERM("base") }, necessiten la xifra tres vegades. Les tres columnes, la { TERM("cover") }, només l'admeten una vegada cadascuna. Així, la base les esgota, i la xifra es pot eliminar de la resta de la cobertura.
    .spotting = Per a una xifra, fes una llista de les files on té dos o tres llocs, i busca'n tres que es limitin a tres columnes.
lesson-xy-wing =
    .idea = Tres caselles tenen dos candidats cadascuna, com ara 1/2, 1/3 i 2/3, i la primera veu les altres dues.
    .reasoning = La casella del mig és el { TERM("pivot") }, i les altres dues en són les { TERM("pincer", "pinces") }. Prengui la xifra que prengui el pivot, una pinça es queda amb la xifra que les pinces comparteixen. Una casella que { TERM("sees") } totes dues pinces no la pot tenir.
    .spotting = Tracta cada casella de dos candidats com un pivot. Busca dues veïnes que hi comparteixin una xifra diferent cadascuna, i una tercera xifra entre elles.
lesson-xyz-wing =
    .idea = Una casella amb tres candidats, com ara 1/2/3, veu dues caselles com ara 1/3 i 2/3.
    .reasoning = La casella amb tres candidats és el { TERM("pivot") }, i les altres dues en són les { TERM("pincer", "pinces") }. Prengui la xifra que prengui el pivot, la xifra comuna a totes tres acaba en una d'elles. Una casella que les { TERM("sees") } totes tres no la pot tenir.
    .spotting = Una pinça és al bloc del pivot, i l'altra, a la seva fila o columna. Les eliminacions són al costat del pivot, en aquell bloc i aquella línia.
lesson-w-wing =
    .idea = Dues caselles tenen els mateixos dos candidats, i una d'aquestes xifres no pot ser a totes dues.
    .reasoning = Les dues caselles són les { TERM("pincer", "pinces") }. Un { TERM("strong-link") } d'una de les seves xifres té un extrem a la vista de cadascuna, de manera que no poden prendre totes dues aquesta xifra. Almenys una pren l'altra, que es pot eliminar de qualsevol casella que les { TERM("sees", "vegi") } totes dues.
    .spotting = Troba caselles bessones que no estiguin alineades. Per a cadascuna de les seves xifres, busca una línia o un bloc on tingui dos llocs, un a la vista de cada bessona.
lesson-unique-rectangle =
    .idea = Quatre caselles de dues files, dues columnes i dos blocs estan a punt de contenir només les mateixes dues xifres.
    .reasoning = Això seria un { TERM("deadly-pattern") }: les xifres es podrien intercanviar i el sudoku tindria dues solucions. Els vèrtexs que només tenen aquestes xifres són el { TERM("floor") }, i els altres, el { TERM("roof") }. Per tant, un dels candidats addicionals del sostre, un { TERM("guardian") }, és cert. En el tipus 1, només un vèrtex en té d'addicionals. En els tipus 2 i 5, són tots la mateixa xifra. En el tipus 3, formen part d'un subconjunt nu. En els tipus 4 i 6, una de les dues xifres no pot sortir del rectangle.
    .spotting = Parteix de dues caselles alineades amb els mateixos dos candidats, i busca'n dues més al davant que els incloguin tots dos.
lesson-avoidable-rectangle =
    .idea = Unes xifres que has col·locat, amb una o dues caselles buides, estan a punt de formar un rectangle intercanviable.
    .reasoning = Les xifres col·locades es poden intercanviar tan lliurement com els candidats, sempre que cap no sigui una { TERM("given") }. Completar el rectangle crearia un { TERM("deadly-pattern") }, de manera que tot allò que el completaria és fals.
    .spotting = Busca tres vèrtexs que hagis omplert tu, en dos blocs, amb la mateixa xifra en vèrtexs oposats.
lesson-hidden-rectangle =
    .idea = Un possible rectangle únic és ple de candidats addicionals, però una xifra no en pot sortir.
    .reasoning = Un vèrtex té només les dues xifres. A la fila i a la columna del vèrtex oposat, una d'elles només pot anar dins del rectangle. Si aquest vèrtex oposat prengués l'altra xifra, tots quatre formarien per força un { TERM("deadly-pattern") }.
    .spotting = A partir d'una casella de dos candidats, troba un rectangle que tingui totes dues xifres, i compta'n els llocs a les línies que passen pel vèrtex oposat.
lesson-bug =
    .idea = Gairebé totes les caselles buides tenen exactament dos candidats.
    .reasoning = Si cada casella tingués dos candidats, i cada xifra, dos llocs a cada fila, columna i bloc, les solucions anirien de dues en dues. Per tant, un dels pocs candidats addicionals, els { TERM("guardian", "guardians") }, és cert. Si només n'hi ha un, col·loca'l.
    .spotting = Cap al final d'un sudoku, troba l'única casella amb tres candidats. Hi va la xifra que surt tres vegades a la seva fila.
lesson-unique-loop =
    .idea = Sis caselles o més formen un bucle que està a punt de contenir només les mateixes dues xifres.
    .reasoning = Cada fila, columna i bloc per on passa el bucle en té exactament dues caselles, de manera que les dues xifres es podrien intercanviar en tota la volta. Com en un rectangle únic, un candidat addicional, un { TERM("guardian") }, ha de ser cert, i hi valen els mateixos tipus.
    .spotting = Quan una parella de candidats sigui pertot arreu, segueix-la alternant files i columnes fins que tornis a l'inici.
lesson-finned-x-wing =
    .idea = Un o dos llocs de més al bloc d'un vèrtex, l'aleta, espatllen un X-Wing.
    .reasoning = O bé l'{ TERM("fin") } té la xifra, o bé l'X-Wing és real. Per tant, elimina la xifra només allà on cauria en tots dos casos: a les caselles de la { TERM("cover") } que veuen l'aleta. També funciona si falta el vèrtex del costat de l'aleta, i llavors se'n diu sashimi.
    .spotting = Quan un X-Wing gairebé funcioni, comprova si tots els llocs que fan nosa són al bloc d'un mateix vèrtex.
lesson-simple-colouring =
    .idea = Les parelles de llocs d'una xifra s'uneixen en un entramat que només té dos estats possibles.
    .reasoning = Quan una xifra té dos llocs en una fila, columna o bloc, exactament un és cert. La { TERM("colouring") } els posa marques oposades, i continua per les parelles connectades. Totes les marques d'una de les dues menes són certes. Un candidat que xoca amb totes dues menes és fals (una trampa), i també ho és una mena que xoca amb ella mateixa (un xoc intern).
    .spotting = Tria una xifra amb moltes parelles de llocs, i marca-les amb dos colors de casella.
lesson-jellyfish =
    .idea = En quatre files, una xifra només pot anar a les mateixes quatre columnes, o a l'inrevés.
    .reasoning = Les quatre files, la { TERM("base") }, necessiten la xifra quatre vegades, i això esgota totes quatre columnes, la { TERM("cover") }. La xifra es pot eliminar de la resta de la cobertura.
    .spotting = Prova una xifra que gairebé no s'hagi col·locat, i fes una llista de les files on té quatre llocs o menys.
lesson-finned-swordfish =
    .idea = Uns llocs de més, l'aleta, tots en un mateix bloc, espatllen un Swordfish.
    .reasoning = O bé l'{ TERM("fin") } té la xifra, o bé el Swordfish és real. Elimina la xifra allà on cauria en tots dos casos: a les caselles de la { TERM("cover") } que veuen l'aleta.
    .spotting = Troba tres línies que es limitin a tres línies perpendiculars pertot arreu menys en un bloc.
lesson-multi-colouring =
    .idea = Dos entramats separats de parelles d'una mateixa xifra xoquen entre si.
    .reasoning = Marca cada entramat amb dues menes de marca. Si una mena de l'un xoca amb una de l'altre, no poden ser certes totes dues, i per tant ho és almenys una de les oposades: un candidat que xoca amb totes dues oposades és fals. Una mena que xoca amb totes dues menes de l'altre entramat també és falsa.
    .spotting = Quan la coloració simple no arribi enlloc, torna a començar per les parelles que queden, amb dos colors nous.
lesson-finned-jellyfish =
    .idea = Uns llocs de més, l'aleta, tots en un mateix bloc, espatllen un Jellyfish.
    .reasoning = O bé l'{ TERM("fin") } té la xifra, o bé el Jellyfish és real. Elimina la xifra allà on cauria en tots dos casos: a les caselles de la { TERM("cover") } que veuen l'aleta.
    .spotting = Troba quatre línies que es limitin a quatre línies perpendiculars pertot arreu menys en un bloc.
lesson-x-chain =
    .idea = Una cadena de llocs d'una xifra demostra que un dels dos extrems és cert.
    .reasoning = Un { TERM("strong-link") } uneix els dos únics llocs d'una fila, columna o bloc: si no és l'un, és l'altre. Un { TERM("weak-link") } uneix dos llocs que xoquen: si és l'un, no és l'altre. Si els alternes, començant i acabant amb un enllaç fort, els extrems no poden ser tots dos falsos. Tot el que xoca amb tots dos extrems és fals. Si els extrems també xoquen, la cadena és un { TERM("loop") } i cada enllaç feble dona eliminacions.
    .spotting = Dibuixa tots els enllaços forts d'una xifra, i prova d'unir-los extrem amb extrem.
lesson-wxyz-wing =
    .idea = Quatre caselles tenen quatre xifres entre totes, i només una de les xifres es podria repetir.
    .reasoning = Tres de les caselles, el conjunt A, comparteixen fila, columna o bloc i tenen quatre xifres: són un { TERM("almost-locked-set") }. La quarta, el conjunt B, en té dues. Si B no és la xifra compartida, pren l'altra al conjunt A, que llavors necessita la compartida. Així, aquesta xifra és en alguna de les quatre, i una casella que en { TERM("sees") } tots els llocs no la pot tenir.
    .spotting = Troba tres caselles amb quatre candidats en una línia o un bloc, i després una casella propera de dos candidats que en faci servir dos.
lesson-xy-chain =
    .idea = Una cadena de caselles de dos candidats comença i acaba amb la mateixa xifra.
    .reasoning = Si la primera casella no és aquesta xifra, pren l'altra. Això força la casella següent, i així successivament, fins que l'última pren la xifra. Per tant, la té un dels extrems, i una casella que els { TERM("sees") } tots dos no la pot tenir.
    .spotting = Quan moltes caselles tinguin dos candidats, tria'n una i segueix les conseqüències de casella en casella, pendent de la xifra que has descartat al principi.
lesson-sue-de-coq =
    .idea = Les caselles on una línia creua un bloc, amb algunes més de cadascun, tenen les xifres justes per a totes.
    .reasoning = Unes xifres només surten a la línia i les altres només al bloc, de manera que cap no es pot fer servir dues vegades. Com que hi ha tantes xifres com caselles, fan falta totes. Les de la línia desapareixen de la resta de la línia, i les del bloc, de la resta del bloc.
    .spotting = Busca dues caselles amb quatre candidats allà on una línia creua un bloc. Després troba una casella de la línia que en tingui dos, i una del bloc amb els altres dos.
lesson-medusa =
    .idea = Una coloració que salta d'una xifra a una altra per les caselles de dos candidats.
    .reasoning = Tant una xifra amb dos llocs com una casella amb dos candidats obliguen a triar exactament una opció. Posa marques oposades a cadascuna d'aquestes parelles, i totes les marques d'una mena seran certes. Un candidat que xoca amb totes dues menes és fals. També ho és una mena que xoca amb ella mateixa o que deixa una casella sense res.
    .spotting = Comença amb la coloració simple i, sempre que marquis un candidat en una casella que en té dos, posa la marca oposada a l'altre.
lesson-aic =
    .idea = Una cadena d'enllaços forts i febles, amb qualsevol xifra, demostra que un dels dos extrems és cert.
    .reasoning = Un { TERM("strong-link") } diu que, si no és l'un, és l'altre: els dos únics candidats d'una casella, o els dos únics llocs d'una xifra. Un { TERM("weak-link") } diu que, si és l'un, no és l'altre: dos candidats que xoquen. Si els alternes, amb un de fort a cada punta, els extrems no poden ser tots dos falsos. Tot el que xoca amb tots dos és fals. En un { TERM("loop") }, cada enllaç feble dona eliminacions. Als fòrums, aquestes cadenes s'escriuen en { TERM("eureka") }.
    .spotting = Suposa que un extrem d'un enllaç fort és fals, i segueix el que ha de passar. Després de cada candidat que resulti cert, pregunta't què xoca alhora amb aquest i amb el de partida.
lesson-franken-fish =
    .idea = Un peix que fa servir blocs a més de files o columnes.
    .reasoning = Cada línia i cada bloc de la { TERM("base") } necessita la xifra una vegada. Si tots els seus llocs queden dins d'altres tantes unitats, la { TERM("cover") }, aquestes s'esgoten i perden la xifra a les altres caselles. Si hi ha { TERM("fin", "aletes") }, només valen les eliminacions que les veuen totes.
    .spotting = Quan a un peix li falti o li sobri una línia, mira si un bloc en pot substituir una.
lesson-grouped-aic =
    .idea = Una cadena en què dos o tres llocs veïns d'una xifra actuen com un de sol.
    .reasoning = Els llocs de la mateixa línia i el mateix bloc formen un { TERM("group") }, que és cert si ho és algun d'ells. Amb això n'hi ha prou per descartar la xifra de la resta de la línia o del bloc, de manera que la cadena hi pot passar.
    .spotting = Quan una xifra tingui massa llocs per formar un enllaç fort, mira si es reparteixen en només dos grups.
lesson-als-xz =
    .idea = Dos conjunts de caselles, cadascun amb una xifra de sobres, es disputen la mateixa xifra.
    .reasoning = Un { TERM("almost-locked-set") } té una xifra més que caselles: un cop en saps la { TERM("spare-digit") }, necessita totes les altres. Pren-ne dos, A i B, que no puguin tenir tots dos una certa xifra X, la seva { TERM("restricted-common") }. Un d'ells ha de prescindir de X, de manera que una altra xifra compartida, Z, és en un dels dos. Una casella que { TERM("sees") } tots els llocs de Z de tots dos conjunts no pot ser Z. Amb dues xifres com X, tots dos conjunts queden bloquejats.
    .spotting = Una casella de dos candidats és el més petit d'aquests conjunts. Aparella'n una amb un conjunt més gran que en tingui totes dues xifres.
lesson-ahs-xz-double =
    .idea = Dos conjunts de xifres, cadascun amb una casella de sobres, es disputen les mateixes dues caselles.
    .reasoning = Un { TERM("almost-hidden-set") } són unes xifres que tenen un lloc més que xifres en una fila, columna o bloc. Aquí, dos d'aquests conjunts comparteixen dues caselles, cap de les quals no pot servir a tots dos. Això gasta totes dues { TERM("spare-cell", "caselles sobreres") }. Per tant, les caselles compartides només conserven les xifres dels conjunts, i cadascuna de les altres, només les del seu conjunt.
    .spotting = Allà on una línia creua un bloc, busca xifres diferents a cada banda que depenguin de les mateixes dues caselles.
lesson-ahs-xz =
    .idea = Dos conjunts de xifres, cadascun amb una casella de sobres, es disputen la mateixa casella.
    .reasoning = Un { TERM("almost-hidden-set") } són unes xifres que tenen un lloc més que xifres en una fila, columna o bloc: si en treus una casella, omplen totes les altres. Si una casella compartida X no pot servir a tots dos conjunts, és la { TERM("spare-cell") } d'un d'ells, que necessita totes les altres. Així, una segona casella compartida Z pren una xifra d'un conjunt o de l'altre, i perd tots els altres candidats.
    .spotting = Una xifra amb dos llocs és el més petit d'aquests conjunts. Busca conjunts d'una línia i d'un bloc que coincideixin en dues caselles.
lesson-aligned-exclusion =
    .idea = Totes les maneres d'omplir dues o tres caselles amb un cert candidat fallen.
    .reasoning = Fes una llista de les combinacions que podrien tenir les caselles. Ratlla les que repeteixin una xifra en una fila, columna o bloc, o deixin una altra casella sense candidats. Un candidat que no sobreviu en cap combinació és fals.
    .spotting = Tria dues caselles que siguin totes dues a la vista de diverses caselles de dos candidats.
lesson-als-xy-wing =
    .idea = Un XY-Wing fet de tres conjunts quasi bloquejats en lloc de tres caselles.
    .reasoning = El conjunt del mig, el { TERM("pivot") }, es disputa una xifra diferent amb cadascuna de les { TERM("pincer", "pinces") }, i només té una { TERM("spare-digit") }. Per tant, almenys una pinça perd una xifra i necessita totes les altres. Una xifra que tenen totes dues pinces és en una d'elles, i una casella que en { TERM("sees") } tots els llocs no la pot tenir.
    .spotting = Parteix d'un XY-Wing que gairebé funcioni, i afegeix veïnes a la casella que té massa candidats.
lesson-death-blossom =
    .idea = Cada candidat d'una casella pren una xifra a un conjunt quasi bloquejat, i tots els conjunts comparteixen una altra xifra.
    .reasoning = La casella és la { TERM("stem") } i els conjunts en són els { TERM("petal", "pètals") }. Prengui la xifra que prengui la tija, un pètal la perd i necessita totes les altres, inclosa la compartida. Aquesta xifra és falsa allà on xoca amb tots els llocs que té als pètals.
    .spotting = Tria una tija amb dos o tres candidats, i busca un pètal per a cadascun a la seva fila, columna i bloc.
lesson-als-chain =
    .idea = Quatre conjunts quasi bloquejats o més, cadascun dels quals es disputa una xifra amb el següent.
    .reasoning = Si una xifra és la { TERM("spare-digit") } del primer conjunt, aquest necessita totes les altres i en pren una al conjunt següent, que fa el mateix al seu torn. Si l'últim conjunt acaba necessitant la xifra original, la té un dels conjunts dels extrems, i és falsa allà on xoca amb tots els llocs que té a tots dos.
    .spotting = Segueix una cadena XY i, quan topi amb una casella amb massa candidats, busca un conjunt que contingui aquesta casella.
lesson-als-aic =
    .idea = Una cadena que passa per conjunts quasi bloquejats, a més de candidats i grups.
    .reasoning = Un { TERM("almost-locked-set") } només té una { TERM("spare-digit") }, de manera que dues xifres qualssevol del conjunt formen un { TERM("strong-link") }: si no és l'una, és l'altra. La cadena es llegeix com sempre, i tot el que xoca amb tots dos extrems és fals.
    .spotting = Quan una cadena s'encalli en un candidat fals, pregunta't si perdre'l deixa una parella nua o un trio nu.
lesson-mutant-fish =
    .idea = Un peix que barreja lliurement files, columnes i blocs.
    .reasoning = Cada fila, columna i bloc de la { TERM("base") } necessita la xifra una vegada. Si tots els seus llocs queden dins d'altres tantes unitats de qualsevol mena, la { TERM("cover") }, aquestes s'esgoten i perden la xifra a les altres caselles. Si hi ha { TERM("fin", "aletes") }, només valen les eliminacions que les veuen totes.
    .spotting = Rarament es troben a ull. Si una superposició de patrons mostra una eliminació, potser un peix l'explica més breument.
lesson-template =
    .idea = Fes una llista de totes les maneres de col·locar una xifra a tot arreu on falta.
    .reasoning = Cada manera posa la xifra una vegada a cada fila, columna i bloc, i una d'elles és la de la solució. Una casella que no surt en cap manera no pot tenir la xifra, i una que surt en totes l'ha de tenir.
    .spotting = Tria una xifra a la qual quedin pocs llocs. Comença per un bloc on en tingui dos, i segueix cada opció fins al final.
lesson-nishio =
    .idea = Suposa que una xifra és en una casella, i descobreix que llavors aquesta mateixa xifra es queda sense lloc.
    .reasoning = Segueix només aquesta xifra, i col·loca-la sempre que en una fila, columna o bloc li quedi un sol lloc. Si alguna fila, columna o bloc es queda sense llocs, la suposició era falsa.
    .spotting = Mostra els candidats d'una xifra, i prova el que n'eliminaria més.
lesson-forcing-chain =
    .idea = Tots els candidats d'una casella, o tots els llocs d'una xifra, porten al mateix resultat per una cadena.
    .reasoning = Un dels casos ha de ser cert. Si tots, seguits al llarg d'una { TERM("chain") }, descarten el mateix candidat, aquest és fals, i no cal saber quin cas es compleix.
    .spotting = Parteix d'una casella amb tres candidats, dos dels quals ja coincideixin en el resultat, i busca una cadena des del tercer.
lesson-forcing-net =
    .idea = Suposa que un candidat és cert, i segueix tots els candidats únics que en resulten.
    .reasoning = A diferència d'una cadena, cada inferència es pot basar en diverses d'anteriors. Si la { TERM("net") } deixa una casella sense xifra, o una xifra sense lloc, la suposició és falsa. Si les xarxes de tots els candidats d'una casella coincideixen en alguna cosa, aquesta és certa.
    .spotting = Fes una hipòtesi a partir d'un candidat que resoldria diverses caselles de cop.
lesson-subset-forcing-net =
    .idea = Una xarxa forçada que continua amb candidats bloquejats, parelles i trios.
    .reasoning = Quan s'acaben els candidats únics d'una { TERM("net") }, els que queden poden formar un patró. El que aquest elimina és fals mentre es mantingui la suposició, i pot donar més candidats únics. Si llavors alguna cosa falla, la suposició és falsa.
    .spotting = Quan una hipòtesi s'encalli, mira les files, les columnes i els blocs que ha canviat, com faries en qualsevol posició.
lesson-nested-forcing-net =
    .idea = Una xarxa forçada que necessita més suposicions a dins.
    .reasoning = Quan una xarxa s'encalli, suposa alguna cosa més. Si això falla, aquell candidat és fals mentre es mantingui la primera suposició. Això és un { TERM("lemma") }, i permet que la xarxa continuï. Només ho necessiten els sudokus més difícils de tots, i uns quants demanen un tercer nivell: lemes dins de lemes.
    .spotting = Aquestes no les veu ningú. Segueix-ne una pas a pas per entendre per què el sudoku és tan difícil.
lesson-fireworks =
    .idea = Tres xifres que una fila i una columna limiten a un mateix bloc i a una casella més cadascuna.
    .reasoning = Pren una fila, una columna i el bloc on es creuen. Fora del bloc, cada línia només pot tenir una xifra en una casella, la seva { TERM("wing") }. Si cap ala no té la xifra, la té la casella on es creuen les línies. Tres xifres així omplen aquestes tres caselles, i els altres candidats s'eliminen. Dues parelles de xifres que comparteixen les ales omplen quatre caselles de la mateixa manera.
    .spotting = Busca una fila i una columna gairebé plenes fora del bloc on es creuen, o que ja tinguin les mateixes xifres als altres blocs per on passen.
lesson-sk-loop =
    .idea = Setze caselles en un bucle que passa per quatre blocs, amb només setze xifres per omplir-les.
    .reasoning = Quatre caselles plenes formen un rectangle sobre quatre blocs. Al costat de cadascuna, dues caselles de la seva fila i dues de la seva columna formen el bucle. Cada fila, columna i bloc del bucle hi aporta unes quantes xifres. Si això cobreix tots els candidats i només fa tantes xifres com caselles, fan falta totes, i desapareixen de la resta de la unitat que les aporta.
    .spotting = En un sudoku amb poques xifres inicials, busca quatre blocs que les tinguin en diagonal, i en què una de cada bloc formi un rectangle.
lesson-msls =
    .idea = Caselles de diverses files i columnes que, entre totes, tenen les xifres justes.
    .reasoning = Pren les caselles buides on unes files creuen unes columnes. Per a cada xifra, compta el mínim de files, columnes i blocs que n'hi contenen els candidats: no pot omplir més caselles que aquest nombre. Si els recomptes sumen el nombre de caselles, cada unitat hi ha d'aportar la seva xifra, que desapareix de la resta de la unitat. És un subconjunt nu repartit per moltes unitats, abreujat MSLS.
    .spotting = Divideix les xifres en dos grups. Busca quatre files amb xifres inicials d'un grup, i quatre columnes amb xifres inicials de l'altre.
lesson-junior-exocet =
    .idea = Dues caselles amb unes xifres que, siguin quines siguin, han de tornar a sortir en dues altres.
    .reasoning = Dues { TERM("base-cell", "caselles base") } comparteixen bloc i línia, i tenen tres o quatre xifres entre totes dues. Una xifra que hi és certa fa falta en tres { TERM("cross-line", "línies transversals") }. Si la resta d'aquestes línies només l'admet dues vegades, l'ha de tenir un dels dos { TERM("target", "objectius") }. Així, els objectius repeteixen les caselles base i perden totes les altres xifres.
    .spotting = Parteix de dues caselles d'un bloc amb els mateixos tres o quatre candidats. A cadascun dels altres dos blocs de la seva línia, busca una línia transversal on només una casella en pugui tenir algun.
lesson-double-exocet =
    .idea = Dos Exocets amb les mateixes quatre xifres, que les caselles base han de gastar totes.
    .reasoning = Si una parella de { TERM("base-cell", "caselles base") } veu l'altra parella, o els seus { TERM("target", "objectius") }, les dues parelles tenen xifres diferents. Llavors, cadascuna de les quatre és certa en una d'elles. Desapareix de tota casella que vegi totes les caselles base o tots els objectius, i actua com un { TERM("fish") } a les { TERM("cross-line", "línies transversals") }.
    .spotting = Quan hagis trobat un Exocet, busca'n un altre amb les mateixes xifres als mateixos tres blocs.
lesson-tridagon =
    .idea = Dotze caselles de quatre blocs que no es poden omplir amb tres xifres.
    .reasoning = Quatre blocs formen un rectangle, i cadascun té tres caselles en una diagonal, que pot fer la volta al bloc. Si una diagonal s'inclina al revés que les altres, les dotze caselles són un { TERM("tridagon") }: no hi ha cap manera d'omplir-les amb tres xifres. Per tant, algun altre dels seus candidats, un { TERM("guardian") }, és cert. A diferència d'un { TERM("deadly-pattern") }, això val sigui quin sigui el nombre de solucions.
    .spotting = Busca moltes caselles amb els mateixos tres candidats, en quatre blocs que encara no tinguin cap d'aquestes xifres.
lesson-tridagon-chain =
    .idea = Una cadena en què els dos guardians d'un tridagon són un enllaç fort.
    .reasoning = Un { TERM("guardian") } d'un { TERM("tridagon") } és cert. Si n'hi ha dos, o dos { TERM("group", "grups") }, formen un { TERM("strong-link") }, per lluny que siguin. Fes-lo servir en una { TERM("chain") } com qualsevol altre.
    .spotting = Suposa que un guardià és fals, i segueix una cadena des de l'altre.
lesson-tridagon-forcing-net =
    .idea = Una xarxa forçada que deixaria un tridagon amb massa pocs guardians.
    .reasoning = Un { TERM("tridagon") } necessita un dels seus { TERM("guardian", "guardians") }. Si una { TERM("net") } els descarta de totes les caselles menys una, aquesta no pot tenir cap de les tres xifres, i la xarxa pot continuar. Si els descarta tots, la suposició és falsa.
    .spotting = Prova un candidat que xoqui amb diversos guardians, o que de seguida porti a un que hi xoqui.
lesson-last-in-cage =
    .idea = Una gàbia té una sola casella buida.
    .reasoning = Les xifres d'una { TERM("cage") } sumen el nombre de la cantonada. Resta-li les que ja hi són, i el que queda és l'última xifra.
    .spotting = Cada vegada que col·loquis una xifra, repassa'n la gàbia. En una gàbia de dues caselles, una xifra sempre dona l'altra.
lesson-rule-of-45 =
    .idea = Unes gàbies omplen una fila, columna o bloc amb una casella de menys, o amb una de més.
    .reasoning = Per la { TERM("rule-of-45") }, totes les unitats sumen el mateix. Si les gàbies de dins sumen 38, l'única casella que queda, la { TERM("innie", "interior") }, és 7. Si les gàbies que la cobreixen sumen 49, l'única casella que sobresurt, l'{ TERM("outie", "exterior") }, és 4. Dues unitats sumen 90, i tres, 135.
    .spotting = Ressegueix amb la vista la vora d'un bloc, o d'una franja de files, i busca un lloc on només la travessi una gàbia. Comença pels costats de la graella, on només cal comprovar una vora.
lesson-cage-combinations =
    .idea = Una xifra no encaixa en cap manera de fer la suma d'una gàbia.
    .reasoning = Cada suma només es pot fer amb uns quants conjunts de xifres: són les seves { TERM("combination", "combinacions") }. Una xifra que no és en cap s'elimina de tota la gàbia. També s'elimina d'una casella si les altres no poden aportar la resta de cap combinació que la contingui.
    .spotting = Comença per les sumes molt baixes i molt altes. Amb dues caselles, 3, 4, 16 i 17 només es poden fer d'una manera, i amb tres passa el mateix amb 6, 7, 23 i 24. Torna a una gàbia sempre que una de les seves caselles perdi un candidat.
lesson-cage-digit =
    .idea = Totes les combinacions d'una gàbia contenen una mateixa xifra.
    .reasoning = Tres caselles sumen 8 amb 1+2+5 o 1+3+4, de manera que la gàbia té un 1 en tots dos casos. Una casella que { TERM("sees") } tots els llocs d'aquest 1 no pot ser 1. Si només hi ha un lloc, la xifra hi va.
    .spotting = Mira les gàbies a les quals queden una o dues combinacions, sobretot les que són dins d'una sola fila, columna o bloc. Ratlla les combinacions a mesura que fallin, i mira què tenen en comú les altres.
lesson-crossover =
    .idea = Una casella veu tots els llocs d'una xifra en una unitat, però no tots per la mateixa via.
    .reasoning = La unitat ha de tenir la xifra en un d'aquests llocs. Sigui quin sigui, una casella que els { TERM("sees") } tots perd la xifra. En pot veure un per una fila i un altre per una diagonal, una regió o una gàbia.
    .spotting = Troba una xifra amb dos llocs en una diagonal. La fila de l'un creua la columna de l'altre, i la casella on es creuen els veu tots dos.
lesson-law-of-leftovers =
    .idea = Quan unes regions gairebé omplen unes files, les caselles que sobresurten equivalen a les que queden sense cobrir.
    .reasoning = Tres files contenen cada xifra tres vegades, igual que tres regions. Si en treus les caselles que comparteixen, els dos grups de { TERM("leftover", "restes") } contenen les mateixes xifres. El que té l'un, l'altre ho necessita; el que l'un no pot tenir, l'altre ho perd.
    .spotting = Posa un regle entre dues files, o dues columnes, i busca un lloc on només el travessin dues o tres caselles de les regions en cada sentit.
lesson-split-cage =
    .idea = La regla del 45 dona la suma d'una part d'una gàbia, i per tant també la de l'altra.
    .reasoning = Quan totes les { TERM("innie", "caselles interiors") } d'unes unitats són en una mateixa gàbia, aquesta equival a dues de més petites. Cadascuna té moltes menys combinacions que la gàbia sencera, i no poden compartir cap xifra.
    .spotting = Busca una vora d'un bloc, o d'unes files, que només travessi una gàbia gran, amb dues caselles o més a cada banda.
lesson-innies-outies =
    .idea = La regla del 45 dona la suma d'unes quantes caselles.
    .reasoning = Si comptes les gàbies de dins d'unes unitats, les { TERM("innie", "caselles interiors") } fan la resta. Si comptes les que les cobreixen, les { TERM("outie", "caselles exteriors") } fan l'excés. Tracta aquestes caselles com una gàbia no dibuixada, amb la diferència que dues poden ser iguals si no es veuen.
    .spotting = Prova cada bloc, i cada franja de files o de columnes. Surt més a compte quan dues o tres caselles tenen una suma molt baixa o molt alta, i val la pena tornar-hi a mesura que s'omplen caselles.
lesson-innie-outie-difference =
    .idea = La regla del 45 dona la diferència entre unes caselles de dins i unes de fora.
    .reasoning = Compta una gàbia que travessa la vora si en queda a dins la major part i, si no, deixa-la estar. Així queden unes quantes { TERM("innie", "caselles interiors") } i unes quantes { TERM("outie", "caselles exteriors") }, i saps quant difereixen les seves sumes. Si una d'interior val 6 més que una d'exterior, val com a mínim 7, i l'exterior, com a màxim 3.
    .spotting = Busca unitats travessades per dues gàbies, l'una amb una sola casella a dins i l'altra amb una sola casella a fora. Com més gran és la diferència, més informació dona.
lesson-last-of-clue =
    .idea = Una línia o un indici exterior té una sola casella buida, i només hi encaixa una xifra.
    .reasoning = Les altres xifres de l'indici ja se saben, de manera que la regla es redueix a fer comptes. Una fletxa amb un 3 i un 4 a la línia té un 7 al bulb, i una amb un 9 al bulb i un 5 a la línia necessita un 4.
    .spotting = Després de col·locar una xifra en una línia, compta quantes caselles hi queden buides.
lesson-knights-move =
    .idea = Una casella veu tots els llocs d'una xifra en una unitat, i alguns a salt de cavall.
    .reasoning = Les caselles separades per un salt de cavall no poden tenir la mateixa xifra. La unitat ha de tenir la xifra en un dels seus llocs, de manera que una casella que els { TERM("sees") } tots la perd, tant si els veu per una línia com per un bloc o a salt de cavall.
    .spotting = Troba una xifra amb dos o tres llocs propers dins d'un bloc. Després mira, just a fora del bloc, les caselles que són a dos passos en un sentit i un en l'altre d'algun d'aquests llocs.
lesson-kings-move =
    .idea = Una casella veu tots els llocs d'una xifra en una unitat, i alguns per un vèrtex.
    .reasoning = Les caselles que es toquen per un vèrtex no poden tenir la mateixa xifra. Si una xifra ha d'anar en una de dues caselles contigües, les dues de sobre i les dues de sota les toquen totes dues, i la perden.
    .spotting = Busca una xifra que tingui els dos llocs d'un bloc de costat, a la vora. Les caselles que hi ha just a l'altra banda de la vora no la poden tenir.
lesson-non-consecutive =
    .idea = Una xifra deixaria una veïna només amb xifres que en són l'anterior o la següent.
    .reasoning = Una casella que és 4 o 5 no té cap de les dues xifres al costat: cadascuna repetiria un candidat i seria consecutiva amb l'altre. Una casella que és 4, 5 o 6 no té cap 5 al costat. I si una unitat té el 5 en una de dues caselles contigües, cap de les dues no és 4 ni 6.
    .spotting = Busca caselles amb dos o tres candidats seguits, o amb dos que difereixin en 2. Després busca una xifra que tingui els dos llocs de costat.
lesson-kropki-dot =
    .idea = Una xifra al costat d'un punt no té companya a l'altra casella.
    .reasoning = Un punt blanc uneix xifres consecutives, i un de negre, una xifra i el seu doble. Així, cada candidat necessita una xifra companya a l'altra banda del punt, i s'elimina si no en té. En una graella 9x9, el 5, el 7 i el 9 no toquen mai un punt negre.
    .spotting = Comença pels punts negres, que només admeten 1 i 2, 2 i 4, 4 i 8, o 3 i 6. Torna a un punt sempre que una de les seves caselles perdi un candidat, i segueix les fileres de punts de cap a cap.
lesson-shared-partner =
    .idea = Una xifra necessitaria la mateixa companya en dues caselles que es veuen.
    .reasoning = Una casella entre dos punts necessita una companya a l'altra banda de cadascun. Si aquestes dues caselles es { TERM("sees", "veuen") }, les companyes han de ser diferents. Per això l'1 i el 9 no són mai entre dos punts blancs d'una fila, i l'1 no és mai entre un punt blanc i un de negre.
    .spotting = Busca una casella amb dos punts, signes o línies cap a una mateixa unitat. Prova'n primer el candidat més alt i el més baix, que són els que tenen menys companyes.
lesson-xv-sum =
    .idea = Una xifra al costat d'una X o d'una V no té companya a l'altra casella.
    .reasoning = Una V és 1 i 4, o 2 i 3. Una X és 1 i 9, 2 i 8, 3 i 7, o 4 i 6, i mai 5, que es repetiria. Un candidat s'elimina si l'altra casella no té el que li cal per fer la suma.
    .spotting = Comença per les V, que només admeten quatre xifres. Una casella amb una X i una V és baixa, de manera que l'altra banda de la X és alta.
lesson-greater-than =
    .idea = Una xifra és massa alta per al costat petit d'un signe, o massa baixa per al gran.
    .reasoning = La casella petita ha de quedar per sota del candidat més alt de la gran, i la gran, per sobre del candidat més baix de la petita. En una sèrie de signes en el mateix sentit, cadascun treu una xifra més de cada extrem.
    .spotting = Busca les sèries de signes més llargues. Un 1 només pot anar en una casella que no sigui més gran que cap altra, i la xifra més alta, en una que no sigui més petita que cap altra.
lesson-parity-count =
    .idea = Una unitat té tantes caselles buides marcades com a senars, o com a parelles, com xifres d'aquesta mena li falten.
    .reasoning = Cada casella marcada pren una d'aquestes xifres, de manera que entre totes se les queden totes. Les altres caselles de la unitat han de tenir l'altra paritat.
    .spotting = Una unitat d'un 9x9 té cinc xifres senars i quatre de parelles. Compta'n les marques juntament amb les xifres que té en caselles sense marcar.
lesson-thermometer =
    .idea = Una xifra deixa massa poc marge per a la resta d'un termòmetre.
    .reasoning = Cada pas d'un termòmetre puja almenys 1. En un 9x9, una casella a tres passos de la punta val com a màxim 6, i una a tres passos del bulb, com a mínim 4. Una xifra col·locada, o un candidat perdut, limita totes les caselles anteriors i posteriors.
    .spotting = Comença pel termòmetre més llarg. Compta enrere des de la punta per saber el màxim de cada casella, i endavant des del bulb per saber-ne el mínim.
lesson-arrow-sum =
    .idea = Una xifra és massa alta o massa baixa perquè quadri la suma d'una fletxa.
    .reasoning = El bulb val com a mínim la suma més petita de la línia: 3 per a dues caselles que es { TERM("sees", "veuen") }, i 6 per a tres. Una casella de la línia val com a màxim la xifra més alta del bulb menys el mínim que sumen les altres.
    .spotting = Comença per les fletxes llargues que no surten d'un bloc, fila o columna. Les xifres d'una fletxa es poden repetir si no es veuen: comprova-ho abans de sumar.
lesson-whispers =
    .idea = Una xifra d'una línia whispers no té cap companya prou allunyada.
    .reasoning = En una graella 9x9, les veïnes difereixen almenys en 5. Per això el 5 no és mai a la línia, el 4 necessita un 9 al costat, i el 6, un 1. La línia alterna xifres baixes i altes, i una sola casella coneguda indica quines són quines.
    .spotting = Primer treu el 5 de totes les línies. Després troba una casella que hagi de ser baixa o alta, i segueix la línia des d'allà.
lesson-renban =
    .idea = Una xifra no encaixa en cap sèrie de xifres consecutives que pugui contenir una línia renban.
    .reasoning = Una línia de quatre caselles conté de l'1 al 4, del 2 al 5, etc. Una xifra col·locada o un candidat perdut descarta algunes sèries, i s'eliminen les xifres que només eren en aquestes. Una xifra que és a totes les sèries ha de ser a la línia, de manera que desapareix de cada casella que { TERM("sees") } tots els llocs que hi té.
    .spotting = En una graella 9x9, una línia de cinc caselles o més sempre conté el 5. Busca una xifra que la línia no pugui tenir, perquè la sèrie ha de quedar tota per sobre o tota per sota.
lesson-sandwich =
    .idea = Una llesca o un farciment no encaixa en cap sandvitx que faci la suma.
    .reasoning = Les llesques són l'1 i la xifra més alta de la fila o columna. La suma indica quantes caselles hi pot haver entremig: cap per a 0, una de 2 a 4 i, en una graella 9x9, totes set per a 35. Això limita on poden anar les llesques i, després, les xifres d'entremig.
    .spotting = Comença per les sumes més grans, que empenyen les llesques cap als extrems, i pel 0. Marca les caselles que no poden ser llesques: cada unitat en necessita dues que ho puguin ser.
lesson-little-killer =
    .idea = Una xifra és massa alta o massa baixa perquè una diagonal faci la seva suma.
    .reasoning = Una casella val com a màxim la suma menys el mínim que poden fer les altres, i com a mínim la suma menys el màxim que poden fer. Les xifres es poden repetir a la diagonal, però no dins d'un mateix bloc.
    .spotting = Comença per les diagonals curtes, i per les sumes properes al mínim o al màxim que poden fer les caselles. Suma per separat el tros de diagonal de cada bloc.
lesson-palindrome =
    .idea = Una casella d'un palíndrom té un candidat que la seva simètrica no té.
    .reasoning = Les caselles a la mateixa distància dels dos extrems són iguals, de manera que cadascuna només conserva els candidats que tenen totes dues. A la pràctica són una sola casella, que pertany a les unitats de totes dues.
    .spotting = Aparella les caselles des dels extrems. Sempre que una perdi un candidat, treu-lo de la bessona.
lesson-between-line =
    .idea = Una xifra no pot quedar entre els cercles, o un cercle no deixa marge per a la línia.
    .reasoning = La línia queda estrictament entre els dos cercles, de manera que no té mai la xifra més baixa ni la més alta de la graella. Els cercles han d'estar prou separats perquè hi càpiguen totes les xifres diferents de la línia, l'un per sota de totes i l'altre per sobre.
    .spotting = Esbrina quin cercle és el baix: sovint n'hi ha prou amb una xifra col·locada. Compta les caselles de la línia que es { TERM("sees", "veuen") } entre si.
lesson-region-sum =
    .idea = Una xifra no surt en cap manera de fer que tots els trams d'una línia sumin el mateix.
    .reasoning = Les vores dels blocs tallen la línia en trams. La suma ha d'estar a l'abast de cada tram: una sola casella admet com a màxim la xifra més alta, i tres caselles necessiten com a mínim 6. Llavors, cada tram és una gàbia amb aquesta suma.
    .spotting = Compara el tram més curt amb el més llarg. El primer fixa el màxim de la suma, i el segon, el mínim.
lesson-quadruple =
    .idea = Les xifres d'un cercle n'ocupen totes les caselles, o a una d'elles li queden pocs llocs.
    .reasoning = Cada xifra indicada és en una de les quatre caselles. Si falten tantes xifres com caselles buides hi ha, aquestes no contenen res més. Una xifra indicada també desapareix de qualsevol casella que en { TERM("sees", "vegi") } tots els llocs al voltant del cercle.
    .spotting = Comença pels cercles de quatre xifres, i pels que són dins d'un sol bloc, perquè les seves xifres desapareixen de la resta del bloc.
lesson-clones =
    .idea = Una casella d'un clon té un candidat que la seva bessona no té.
    .reasoning = Les dues zones tenen la mateixa xifra a cada lloc, de manera que una casella només conserva els candidats que també té la bessona. Una xifra de la fila, la columna o el bloc de qualsevol de les dues queda descartada a totes dues.
    .spotting = Repassa les dues zones en paral·lel. Són en unitats diferents, i per això cadascuna sap alguna cosa que l'altra no sap.
lesson-min-max =
    .idea = Una xifra és massa baixa per a un màxim o massa alta per a un mínim, o a l'inrevés per a una casella del costat.
    .reasoning = Un màxim és més gran que el candidat més baix de cada casella que assenyala, i cadascuna d'aquestes és més petita que el candidat més alt del màxim. Amb un mínim passa el mateix a l'inrevés.
    .spotting = Cap casella assenyalada per un màxim no té la xifra més alta, i cap del costat d'un mínim no té l'1. Busca unitats on això deixi pocs llocs per a aquestes xifres.

## glossary.ftl

term-house = unitat
    .meaning = Una fila, una columna o un bloc: qualsevol dels grups de caselles que han de contenir cada xifra una vegada. En una variant, també ho és una regió, una finestra o una diagonal marcada.
term-given = xifra inicial
    .meaning = Una xifra que ja ve impresa al sudoku des del principi. També se'n diu xifra donada.
term-candidate = candidat
    .meaning = Una xifra que encara podria anar a una casella, escrita en petit. El candidat és cert si és la xifra de la casella a la solució, i fals si no ho és. La majoria de les tècniques eliminen candidats falsos.
term-sees = veu
    .meaning = Una casella en veu una altra si comparteixen fila, columna o bloc o, en una variant, qualsevol altra unitat o una gàbia. Dues caselles que es veuen no poden tenir la mateixa xifra.
term-cross-hatching = rastreig creuat
    .meaning = Seguir la fila i la columna de cada lloc on surt una xifra, per trobar les caselles d'un bloc d'on queda exclosa.
term-fish = peix
    .meaning = Un patró d'una sola xifra en què tots els llocs d'unes línies, la { TERM("base") }, queden dins d'altres tantes línies, la { TERM("cover") }. Amb dues línies és un X-Wing; amb tres, un Swordfish, i amb quatre, un Jellyfish.
term-base = base
    .meaning = Les files, les columnes o els blocs d'on parteix un { TERM("fish") }. Cada unitat necessita la xifra una vegada, i hi té pocs llocs.
term-cover = cobertura
    .meaning = Les files, les columnes o els blocs que contenen tots els llocs de la { TERM("base") } d'un { TERM("fish") }. La base els esgota la xifra, i per això és aquí on s'eliminen candidats.
term-fin = aleta
    .meaning = Un lloc de la { TERM("base") } d'un { TERM("fish") } que queda fora de la { TERM("cover") }. Pot ser cert, de manera que el peix només elimina allò que també { TERM("sees") } l'aleta.
term-pivot = pivot
    .meaning = La casella central d'una ala. { TERM("sees", "Veu") } totes dues { TERM("pincer", "pinces") } i, prengui la xifra que prengui, l'ala acaba tenint la xifra que comparteixen. Als focs artificials, és la casella on es creuen la fila i la columna.
term-pincer = pinça
    .meaning = Cadascuna de les dues caselles dels extrems d'una ala. Totes dues tenen una mateixa xifra entre els candidats, i aquesta xifra s'elimina de les caselles que queden atrapades entremig.
term-floor = terra
    .meaning = En un rectangle únic, els vèrtexs que només en tenen les dues xifres. En un gratacel, els dos llocs alineats, que alguns jugadors anomenen base.
term-roof = sostre
    .meaning = En un rectangle únic, els vèrtexs que tenen candidats addicionals. En un gratacel, els dos llocs no alineats, dels quals almenys un és cert.
term-deadly-pattern = patró mortal
    .meaning = Caselles amb xifres que es podrien intercanviar sense infringir cap regla, i cap de les quals no és una { TERM("given") }. Això donaria una segona solució, i per això un sudoku ben fet no hi acaba mai.
term-guardian = guardià
    .meaning = Un candidat addicional que impedeix que unes caselles siguin un { TERM("deadly-pattern") } o un { TERM("tridagon") }. Almenys un guardià és cert.
term-colouring = coloració
    .meaning = Posar marques oposades als dos extrems de cada { TERM("strong-link") } d'un entramat connectat. Tots els candidats amb una marca són certs, i tots els que tenen l'altra són falsos. Les marques del Nonet són cercles i quadrats.
term-strong-link = enllaç fort
    .meaning = Dos candidats que no poden ser falsos alhora: si no és l'un, és l'altre. En formen un els dos únics candidats d'una casella, i també els dos únics llocs d'una xifra en una fila, columna o bloc (una parella conjugada). Es dibuixa amb traç continu.
term-weak-link = enllaç feble
    .meaning = Dos candidats que no poden ser certs alhora: si és l'un, no és l'altre. Són a la mateixa casella, o són la mateixa xifra en caselles que es { TERM("sees", "veuen") }. Es dibuixa amb traç discontinu.
term-chain = cadena
    .meaning = { TERM("strong-link", "Enllaços forts") } i { TERM("weak-link", "febles") } alternats, amb un de fort a cada punta. Almenys un extrem és cert, de manera que un candidat que xoca amb tots dos és fals.
term-loop = bucle
    .meaning = Una { TERM("chain") } amb els extrems units per un { TERM("weak-link") }. Llavors, cada enllaç feble té exactament un costat cert, i elimina tot el que xoca amb tots dos costats.
term-group = grup
    .meaning = Llocs d'una xifra que comparteixen línia i bloc, presos junts com un sol extrem d'un enllaç. El grup és cert si ho és algun d'ells.
term-eureka = notació Eureka
    .meaning = La manera d'escriure una { TERM("chain") } als fòrums. Les xifres van entre parèntesis davant de les caselles; = és un { TERM("strong-link") } i - és un { TERM("weak-link") }; || separa els casos d'una bifurcació. Després de => ve el resultat, on <> vol dir «no és».
term-almost-locked-set = conjunt quasi bloquejat
    .meaning = Caselles d'una fila, columna o bloc que tenen entre els candidats una xifra més que caselles; s'abreuja ALS. Si en treus una xifra qualsevol, necessiten totes les altres.
term-spare-digit = xifra sobrera
    .meaning = L'única xifra de què prescindeix un { TERM("almost-locked-set") }. Un cop saps quina és, totes les altres xifres del conjunt hi han de ser.
term-restricted-common = xifra comuna restringida
    .meaning = Una xifra que dos { TERM("almost-locked-set", "conjunts quasi bloquejats") } no poden tenir alhora, perquè tots els llocs que té en l'un { TERM("sees", "veuen") } tots els que té en l'altre. És la X de l'ALS-XZ.
term-almost-hidden-set = conjunt quasi ocult
    .meaning = Xifres que tenen un lloc més que xifres en una fila, columna o bloc; s'abreuja AHS. Si en treus una casella qualsevol, omplen totes les altres.
term-spare-cell = casella sobrera
    .meaning = L'única casella de què prescindeix un { TERM("almost-hidden-set") }, i que per tant pren alguna altra xifra.
term-stem = tija
    .meaning = La casella central d'un Death Blossom. Cadascun dels seus candidats porta a un { TERM("petal") }.
term-petal = pètal
    .meaning = Un { TERM("almost-locked-set") } d'un Death Blossom, que perd una xifra si la pren la { TERM("stem") }.
term-net = xarxa
    .meaning = Tot el que es dedueix de suposar que un candidat és cert. A diferència d'una { TERM("chain") }, es pot ramificar i tornar a ajuntar.
term-lemma = lema
    .meaning = Un petit resultat dins d'una { TERM("net") } llarga. Es demostra una vegada, val mentre es mantinguin les suposicions anteriors, i després es pot fer servir sense la demostració.
term-wing = ala
    .meaning = Un patró de poques caselles, com ara un XY-Wing, que té dues { TERM("pincer", "pinces") }. Als focs artificials, l'única casella de fora del bloc del { TERM("pivot") } on la seva fila, o la seva columna, pot tenir les xifres.
term-base-cell = casella base
    .meaning = Cadascuna de les dues caselles d'on parteix un Exocet, en un mateix bloc i una mateixa línia. Les seves dues xifres tornen a sortir als { TERM("target", "objectius") }.
term-target = objectiu
    .meaning = Cadascuna de les dues caselles d'un Exocet que han de repetir les xifres de les { TERM("base-cell", "caselles base") }.
term-cross-line = línia transversal
    .meaning = Cadascuna de les tres files o columnes d'un Exocet: una per cada { TERM("target") }, i una que passa pel costat de les { TERM("base-cell", "caselles base") }.
term-tridagon = tridagon
    .meaning = Una diagonal de tres caselles en cadascun de quatre blocs que formen un rectangle, amb una d'inclinada al revés que les altres. No es pot omplir amb tres xifres: cada diagonal en fixa l'ordre a la següent, i la discordant l'inverteix, de manera que no pot coincidir en tota la volta.
term-cage = gàbia
    .meaning = En un killer, les caselles de dins d'un traç discontinu. No repeteixen cap xifra, i sumen el nombre de la cantonada.
term-combination = combinació
    .meaning = Un conjunt de xifres diferents que fan la suma d'una { TERM("cage") }, en qualsevol ordre. Dues caselles sumen 6 amb 1+5 o 2+4.
term-rule-of-45 = regla del 45
    .meaning = Cada { TERM("house") } d'un 9×9 suma 45, com les xifres de l'1 al 9. En un 6×6 el total és 21, i en un 4×4, 10.
term-innie = casella interior
    .meaning = Una casella d'unes unitats que queda sense comptar quan se sumen les gàbies de dins (en anglès, «innie»). En un sudoku irregular, una casella d'unes línies que les seves regions no cobreixen.
term-outie = casella exterior
    .meaning = Una casella que sobresurt d'unes unitats quan se sumen les gàbies que les cobreixen (en anglès, «outie»). En un sudoku irregular, una casella d'unes regions que queda fora de les seves línies.
term-leftover = resta
    .meaning = Una { TERM("innie") } o una { TERM("outie") } d'un sudoku irregular. Les interiors contenen les mateixes xifres que les exteriors.

## formats.ftl

read-from-line = línia de sudoku
read-from-grid = graella
read-from-marks = graella de candidats
read-from-table = taula de sudokus
read-from-json = JSON
read-from-xml = XML
read-from-link = enllaç
read-from-killer-code = codi de killer
read-from-line-of = línia { $program }
read-from-code-of = codi { $program }
read-from-link-of = enllaç { $program }
read-from-file-of = fitxer { $program }
read-from-json-of = JSON { $program }
read-from-state-of = estat { $program }
read-from-position-of = posició { $program }
read-from-game-id-of = identificador de partida { $program }
read-other-symbols = els símbols d'aquesta graella van de «{ $first }» a «{ $last }»; es canvien pels que van d'1 a { $highest }, en el mateix ordre
read-tints-left-out = aquest sudoku té caselles ombrejades, que s'ometen perquè res no indica que siguin una regla
read-prose-left-out = aquest sudoku es llegeix com a clàssic, però les xifres soles no donen una solució única; potser la descripció conté alguna regla
read-no-boxes = aquest sudoku no té blocs: només les files i les columnes contenen cada xifra una vegada
read-flag-unknown = algunes xifres d'aquesta graella porten la marca «{ $name }»; com que pot voler dir qualsevol cosa, es prenen totes com a xifres inicials
read-boxes-chosen = s'ha entès que els nombres de sobre d'aquesta graella indiquen blocs { $boxes }
read-whole = { $cause }
read-at-line = línia { $line }: { $cause }
read-in-puzzle = sudoku { $number }: { $cause }
read-empty = no s'ha trobat cap sudoku: l'entrada és buida
read-no-puzzle = no s'ha trobat cap sudoku al text
read-not-a-puzzle = «{ $text }» no és un sudoku
read-zip = això és un llibre de càlcul o un arxiu zip; copia'n les cel·les, o desa-les com a CSV
read-office = això és un fitxer de l'Office; copia'n les cel·les, o desa-les com a CSV
read-gzip = això és un arxiu gzip; descomprimeix-lo primer
read-pdf = això és un PDF; copia'n la graella com a text, o escriu-la a mà
read-picture = això és una imatge; llegeix-la amb Escaneja a l'aplicació, o amb «{ "nonet scan" }»
read-backup = això és una còpia de seguretat del Nonet, no una llista de sudokus; restaura-la a la Biblioteca de l'aplicació
read-too-deep = les dades tenen més de { $levels } nivells d'imbricació
read-line-too-large =
    aquesta línia supera el límit { $megabytes ->
        [1] d'{ $megabytes }
        [11] d'{ $megabytes }
       *[other] de { $megabytes }
    } MB
read-document-too-large =
    aquest document supera el límit { $megabytes ->
        [1] d'{ $megabytes }
        [11] d'{ $megabytes }
       *[other] de { $megabytes }
    } MB
read-too-long-idle =
    la lectura s'ha aturat aquí, després de massa text sense cap sudoku; se n'examina un màxim { $megabytes ->
        [1] d'{ $megabytes }
        [11] d'{ $megabytes }
       *[other] de { $megabytes }
    } MB
read-link-too-long = aquest enllaç supera el límit de { $kilobytes } kB
read-link-unpacks-too-far =
    un cop descomprimit, aquest enllaç supera el límit { $megabytes ->
        [1] d'{ $megabytes }
        [11] d'{ $megabytes }
       *[other] de { $megabytes }
    } MB
read-ragged =
    la fila { $row } té { $found } { $found ->
        [one] casella
       *[other] caselles
    }, i en calen { $needed }
read-not-square =
    { $rows ->
        [one] s'ha trobat { $rows } fila
       *[other] s'han trobat { $rows } files
    } { $cells ->
        [1] d'{ $cells }
        [11] d'{ $cells }
       *[other] de { $cells }
    } { $cells ->
        [one] casella
       *[other] caselles
    }; una graella té tantes files com columnes
read-unclear-cells = aquestes línies semblen una graella, però no se'n distingeixen les caselles; posa un punt a cada buit, i deixa només caselles i vores a cada línia
read-unclear-origin = aquestes caselles tenen fila i columna, però res no indica si es compten des de 0 o des d'1
read-unclear-edges = les files o columnes buides no deixen clar on acaba la graella; copia'n només les caselles, o posa un 0 als buits
read-other-size = aquesta graella és { $found }x{ $found }, però els blocs { $boxes } en fan una { $needed }x{ $needed }
read-move-outside = aquesta jugada és a la casella { $number }, però les caselles van de 00 a 80
read-removed-candidate = el candidat eliminat «{ $text }» no consta de xifra, fila i columna
read-sukaku = això és un Sukaku, que aquí no s'admet: els candidats formen part de l'enunciat, i les xifres inicials soles tenen diverses solucions
read-sukaku-symbol = 729 caràcters fan un Sukaku, però { $cell } té «{ $symbol }» al lloc de la xifra { $digit }
read-json-cut-short = el JSON està incomplet
read-json-broken = el JSON té un error a la columna { $column }: { $detail }
read-json-no-puzzle = no s'ha trobat cap sudoku al JSON
read-xml-cut-short = l'XML està incomplet
read-xml-broken = l'XML té un error: { $detail }
read-xml-no-puzzle = no s'ha trobat cap sudoku a l'XML
read-game-no-data = aquesta partida no té dades
read-game-version = no s'admet la versió { $version } de les partides de l'OpenSudoku
read-game-broken = les dades de la partida tenen un error a { $cell }
read-link-no-puzzle = no s'ha trobat cap sudoku a l'enllaç a «{ $host }»; els enllaços es descodifiquen, però no s'obren mai
read-link-on-server = aquest enllaç curt només conté un identificador; el sudoku és en un servidor i no es pot llegir sense connexió
read-link-damaged = el sudoku d'aquest enllaç està malmès o incomplet
read-link-cell-count =
    el sudoku d'aquest enllaç està malmès o incomplet: té { $found } { $found ->
        [one] casella
       *[other] caselles
    }, i en calen { $needed }
read-link-progress = no es pot llegir el progrés d'aquest enllaç: { $cause }
read-oblong =
    aquesta graella té { $rows } { $rows ->
        [one] fila
       *[other] files
    } i { $columns } { $columns ->
        [one] columna
       *[other] columnes
    }, i només s'admeten les quadrades
read-arrow-start = una fletxa comença a { $start }, que no és al seu bulb
read-coach-base = només s'admeten els estats de sudoku.coach en base 32 (SCv7_32_…)
read-solo-seed = aquest identificador del Solo és una llavor aleatòria, no una graella; copia l'identificador de la partida
read-solo-cell-count =
    { $found ->
        [one] s'ha trobat { $found } casella
       *[other] s'han trobat { $found } caselles
    }, i en calen { $needed } per a blocs { $boxes }
read-killer-cell-count =
    aquest codi de killer té { $found } { $found ->
        [one] casella
       *[other] caselles
    }, i en calen { $needed }
read-killer-pointer = en aquest codi de killer, el punter de la casella { $cell } no porta a cap suma
read-killer-two-sums = una gàbia té dues sumes, { $sum } i { $other }
read-cell-off-grid = una regla esmenta «{ $name }», que no és cap casella d'una graella { $size }x{ $size }
read-wiki-jigsaw-shape = aquest enllaç esmenta una disposició de regions que només té SudokuWiki; copia'n un que contingui «jigmap»
read-file-damaged = aquest fitxer { $program } està malmès o incomplet
read-other-game = això és un altre tipus de trencaclosques («{ $name }»), no un sudoku
read-coach-no-boxes = aquest estat de sudoku.coach no indica cap regió, i per tant sembla que no té blocs; això no s'admet
read-puzzlink-size = a puzz.link, una graella de mida { $size } té uns blocs que no formen cap sudoku
read-flag-belied = aquest sudoku està marcat com a «{ $rule }», però les xifres inicials no respecten aquesta regla
read-sudokui-version = no s'admet la versió { $version } de les posicions del sudokUI
read-variant = aquest sudoku té regles de variant ({ COMMAS($rules) }) que no s'admeten
read-unknown-rule = aquest sudoku té regles de variant que no s'admeten: { $cause }. S'hi pot jugar a l'aplicació, sense pistes
read-rule-constraints = restriccions addicionals
read-rule-candidates = caselles limitades a certes xifres
read-rule-unstated = que l'enllaç no especifica
read-rule-wiki-killer = un killer de SudokuWiki amb els candidats
read-variant-in-title = el text que acompanya aquesta graella diu que és una variant («{ $name }»), i les xifres soles no donen una solució única; importa-la en un format que n'inclogui les regles, o treu aquest text
read-rule-wiki-type = el tipus { $letter } de SudokuWiki
fault-unknown-name = «{ $name }» no és cap d'aquests valors: { COMMAS($known) }
fault-unknown-format = els formats són { COMMAS($ids) }

## repairs.ftl

problem-none = No hi ha cap problema: té exactament una solució.
problem-misplaced = Té una sola solució, però sembla que una xifra inicial és a la casella equivocada.
problem-shifted = Té una sola solució, però sembla que algunes xifres inicials estan desplaçades una casella.
problem-conflict =
    { $more ->
        [0] Hi ha xifres inicials en conflicte. { CAPITAL(SEMICOLONS($clashes)) }.
       *[other] Hi ha xifres inicials en conflicte. { CAPITAL(SEMICOLONS($clashes)) }; i { $more } més.
    }
problem-no-solution =
    { $more ->
        [0]
            { $count ->
                [one] No té solució. Aquesta xifra inicial no és possible: { $givens }.
               *[other] No té solució. Aquestes { $count } xifres inicials són incompatibles: { $givens }.
            }
       *[other] No té solució. Aquestes { $count } xifres inicials són incompatibles: { COMMAS($givens) } i { $more } més.
    }
problem-broken-rule = No té solució: { $fault }.
problem-rules-alone = No té solució, siguin quines siguin les xifres inicials. Hi deu haver un error en una gàbia o una regió.
problem-given = { $digit } a { $cell }
problem-many-solutions =
    { $exact ->
        [yes] Té més d'una solució. Totes coincideixen en { $settled } de les { $blanks } caselles buides.
       *[no] Té més d'una solució. Totes coincideixen almenys en { $settled } de les { $blanks } caselles buides.
    }
problem-gave-up = El solucionador ho ha deixat córrer abans de poder-ho determinar.
fix-edits = { CAPITAL($clauses) }
fix-change = canvia { $clues }
fix-changed = la xifra { $digit } a { $cell } per un { $to }
fix-move = mou { $clues }
fix-moved = la xifra { $digit } de la casella { $cell } a { $to }
fix-remove = treu { $clues }
fix-removed = la xifra { $digit } de la casella { $cell }
fix-add = afegeix { $clues }
fix-added = un { $digit } a { $cell }
fix-shift-row =
    desplaça una casella cap a { $is_forward ->
        [yes] la dreta
       *[no] l'esquerra
    } les { $count } xifres que van de la casella { $first } a { $last }
fix-shift-column =
    desplaça una casella cap { $is_forward ->
        [yes] avall
       *[no] amunt
    } les { $count } xifres que van de la casella { $first } a { $last }
fix-shift-rows =
    desplaça una casella { $is_forward ->
        [yes] endavant
       *[no] enrere
    }, en ordre de lectura, les { $count } xifres que van de la casella { $first } a { $last }
fix-change-count =
    canvia { $count } { $count ->
        [one] xifra
       *[other] xifres
    }
fix-move-count =
    mou { $count } { $count ->
        [one] xifra
       *[other] xifres
    }
fix-remove-count =
    treu { $count } { $count ->
        [one] xifra
       *[other] xifres
    }
fix-add-count =
    afegeix { $count } { $count ->
        [one] xifra
       *[other] xifres
    }

## searches.ftl

verdict-no-solution = el sudoku no té solució
verdict-many-solutions = el sudoku té més d'una solució
verdict-gave-up = s'ha abandonat la cerca de les solucions del sudoku
stop-solved = el sudoku està resolt
stop-stuck = no s'hi pot aplicar cap tècnica
stop-other-rules = aquest algorisme només coneix les regles clàssiques; fes servir el ràpid (fast) o l'humà (human)
stop-impossible = la posició no té solució
stop-gave-up = s'ha abandonat la cerca
stop-out-of-budget = ha esgotat el límit de càlcul
stop-out-of-memory = ha arribat al límit de memòria
space-exact = { $count }
space-about = aproximadament { $units },{ $tenths } x 10^{ $power }
order-level = no hi ha cap sudoku { $size }x{ $size } de nivell { $level }; els nivells d'aquesta mida són: { COMMAS($levels) }
order-too-few-clues =
    cap sudoku { $size }x{ $size } amb solució única no té menys { $fewest ->
        [1] d'{ $fewest }
        [11] d'{ $fewest }
       *[other] de { $fewest }
    } xifres inicials
order-ceiling =
    no s'ha trobat cap sudoku així amb un màxim { $most ->
        [1] d'{ $most }
        [11] d'{ $most }
       *[other] de { $most }
    } xifres inicials; el mínim assolit ha estat { $fewest }, de manera que cal apujar el límit
order-technique-level = «{ $technique }» és una tècnica de nivell { $needed }, i per tant cap sudoku de nivell { $level } no la fa servir
order-rare-technique = no s'ha trobat cap sudoku així en què calgui la tècnica «{ $technique }» abans que cap de més difícil; prova una altra mida, un altre nivell o una altra simetria
order-unfound-technique = el Nonet no té cap sudoku en què calgui la tècnica «{ $technique }» abans que cap de més difícil
order-unfound-symmetry = no es coneix cap sudoku de nivell { $level } amb blocs { $boxes } i simetria { FORM($symmetry, "adj") }; tria una altra simetria
order-rules-size =
    { COUNT($sizes) ->
        [0] no es generen sudokus amb aquestes regles juntes: { $rules }
       *[other] no es generen sudokus { $size }x{ $size } de tipus { $rules }; mides disponibles: { $sizes }
    }
order-rules-level = no es generen sudokus { $size }x{ $size } de tipus { $rules } de nivell { $level }, només de nivell { $levels }
order-technique-rules = «{ $technique }» és una tècnica per a sudokus de tipus { $kind }
order-rules-boxes = els sudokus { $size }x{ $size } de tipus { $rules } només es generen amb blocs { $boxes }
order-never-needed = un sudoku de tipus { $kind } no necessita mai la tècnica «{ $technique }»
order-only-classic = només els sudokus clàssics es poden generar per puntuació, per ompliment o per disfressa
order-gave-up = no s'ha trobat cap sudoku així dins del límit de càlcul; demana menys condicions, o prova una altra llavor
order-empty-range =
    el Nonet no té cap sudoku amb puntuació { $range }; a la seva escala, { COUNT($nearest) ->
        [one] la més propera és
       *[other] les més properes són
    } { AND($nearest) }
order-rating-size = cap sudoku { $size }x{ $size } no té una puntuació superior a { $max }; tria una mida més gran
order-rating-only = tots els sudokus de nivell { $level } tenen la puntuació { $min }; tria un altre nivell o una altra puntuació
order-rating-between = el Nonet genera sudokus de nivell { $level } amb puntuacions entre { $min } i { $max }; tria un altre nivell o una altra puntuació
order-rating-from = el Nonet genera sudokus de nivell { $level } amb puntuació { $min } o superior; tria un altre nivell o una altra puntuació
order-rating-technique = un sudoku que necessita la tècnica «{ $technique }» té una puntuació igual o superior a { $min }
order-rare-rating = no s'ha trobat cap sudoku així amb puntuació { $range } dins del límit de càlcul; la més propera ha estat { $nearest }, de manera que cal ampliar l'interval o provar una altra llavor
order-clash = hi ha xifres inicials en conflicte: { $clash }
order-undecided = no s'ha pogut determinar dins del límit de càlcul si el sudoku té una solució única
order-source-method = només el mètode de transformació parteix d'un sudoku
order-source-shape = el sudoku és { $size }x{ $size } amb blocs { $boxes }, i una disfressa en conserva la graella
order-source-level = el sudoku és de nivell { $level }, i una disfressa en conserva el nivell
order-source-symmetry = el sudoku no té simetria { FORM($symmetry, "adj") }, de manera que una disfressa no la pot conservar
order-source-rating = el sudoku té la puntuació { $rating }, i una disfressa la conserva
order-source-clues = el sudoku té { $count } xifres inicials, i una disfressa les conserva totes
order-source-technique = el sudoku no fa servir la tècnica «{ $technique }» abans que cap de més difícil, i una disfressa en conserva la lògica

## command.ftl

command-standard-input = entrada estàndard
command-cannot-read = { $name }: { $error }
command-cannot-write-answers = no es poden escriure les respostes: { $error }
command-about-puzzle = sudoku { $number }: { $remark }
command-done =
    { NUMBER($done) } { $done ->
        [one] fet
       *[other] fets
    }
command-done-of = fets: { NUMBER($done) }/{ NUMBER($total) }
command-done-with-note = { $done }; sudoku { $number }: { $note }
command-solutions-so-far =
    { NUMBER($count) } { $count ->
        [one] trobada
       *[other] trobades
    }
command-steps-so-far =
    { $count } { $count ->
        [one] pas
       *[other] passos
    }
command-clues-so-far =
    { $count } { $count ->
        [one] xifra inicial
       *[other] xifres inicials
    } de moment
command-attempt =
    intent { $attempt }, { $clues } { $clues ->
        [one] xifra inicial
       *[other] xifres inicials
    }
command-attempt-rated = intent { $attempt }, puntuació més propera fins ara: { $nearest }
command-solve-gave-up =
    s'ha abandonat després { $assignments ->
        [1] d'{ $assignments }
        [11] d'{ $assignments }
       *[other] de { $assignments }
    } { $assignments ->
        [one] assignació
       *[other] assignacions
    } (maneres d'omplir la graella: { $space }): { $excuse }
command-count-gave-up =
    s'ha abandonat després { $guesses ->
        [1] d'{ $guesses }
        [11] d'{ $guesses }
       *[other] de { $guesses }
    } { $guesses ->
        [one] tempteig
       *[other] tempteigs
    }, amb el recompte a { $found }; amb un { "--budget" } més gran s'arriba més lluny
command-possible = Les altres poden contenir: { COMMAS($cells) }
command-possible-digits = { $cell } { "{" }{ SPACES($digits) }{ "}" }
command-not-thorough = S'ha esgotat el límit de càlcul, i potser hi ha correccions millors: prova un { "--effort" } més alt.
command-step-heading = { $number }. { $title }: { $effects }
command-step-notation = Eureka: { $notation }
command-step-text = { $title }: { SENTENCES($lines) }
command-solved = Resolt.
command-not-solved = No resolt.
command-no-steps = No hi ha cap pas.
command-no-solution = no té solució; { "nonet repair" } n'explica el motiu
command-many-solutions = té diverses solucions, i per tant no es pot acabar amb lògica
command-mistaken-progress = el progrés conté un error, de manera que els passos parteixen de les xifres inicials
command-search-gave-up = s'ha abandonat la cerca; amb un { "--budget" } més gran potser s'arriba més lluny
command-no-uniqueness = s'ometen les tècniques d'unicitat: necessiten exactament una solució
command-more-steps = una cerca ha arribat al límit, de manera que hi pot haver més passos
command-bad-source = { "--from" }: { $cause }
command-source-needs-transform = { "--from" } requereix { "--method transform" }
command-bad-rating = { "--rating" } { $text }: { $cause }
command-daily-rating = cada dia té un sol sudoku per nivell, de manera que { "--daily" } no admet { "--rating" }
command-nikoli-size = { "--nikoli" } és per a sudokus 9x9
command-other-size = els blocs { $boxes } fan una graella de mida { $size }, no { $asked }
command-date-syntax = una data s'escriu així: 2027-03-09
command-no-such-day = aquest mes no té aquest dia
command-rules-not-kept = el format { $format } no pot contenir les regles d'una variant; fes servir fpuzzles, link, json o svg
command-drawings-not-kept = { "--to" } { $format } omet els dibuixos de l'autor; link i svg els conserven
command-boxes-not-kept = { "--to" } { $format } no desa que els blocs són { $boxes }; llegeix-lo amb { "--box" } { $boxes }
command-picture-too-large = en una imatge caben com a màxim { NUMBER($most) } caselles i candidats, i el sudoku { $number } supera aquest límit; divideix l'entrada
command-picture-unreadable = la lectura s'ha aturat després de { NUMBER($count) } sudokus il·legibles
command-other-boxes = les xifres inicials xoquen amb blocs { $read }, però no amb blocs { $boxes }; prova { "--box" } { $boxes }
command-scan-doubtful =
    compara { COUNT($cells) ->
        [one] aquesta casella dubtosa
       *[other] aquestes caselles dubtoses
    } amb la imatge: { $cells }

## start.ftl

start-title = Nonet Sudoku
start-description = Juga, resol i genera sudokus de 4x4 a 25x25, amb pistes que mostren el raonament. Funciona sense connexió.
start-outline = Sudokus per jugar, resoldre i generar, de 4×4 a 25×25, amb connexió o sense.
start-no-script = El Nonet necessita JavaScript
start-no-script-advice = S'executa íntegrament al navegador, i no envia res enlloc. Permet el JavaScript en aquesta pàgina i torna-la a carregar.
start-unsupported = El Nonet no pot funcionar en aquest navegador
start-lacks-wasm = Necessita WebAssembly, que aquest navegador no té o ha desactivat.
start-lacks-simd = Necessita WebAssembly SIMD, que aquest navegador no té o ha desactivat.
start-lacks-workers = Necessita Web Workers, que aquest navegador no té o ha desactivat.
start-lacks-container-queries = Necessita les consultes de contenidor de CSS, que aquest navegador no té o ha desactivat.
start-lacks-light-dark = Necessita light-dark() de CSS, que aquest navegador no té o ha desactivat.
start-lacks-has = Necessita :has() de CSS, que aquest navegador no té o ha desactivat.
start-supported-browsers = El Nonet funciona amb el Chrome i l'Edge 123, el Firefox 121, el Safari 17.5 i les versions posteriors.
start-failed = El Nonet no s'ha pogut iniciar
start-failed-advice = Comprova la connexió i torna a carregar la pàgina. Les partides desades estan intactes.
start-crashed = El Nonet s'ha aturat
start-crashed-advice = Ha tingut un error intern. Torna a carregar la pàgina per continuar des de l'última jugada desada.
start-reload = Torna a carregar
start-to-library = Ves a la biblioteca
start-details = Què ha fallat

## frame.ftl

app-name = Nonet
app-title = { $screen } · Nonet Sudoku
app-screens = Pantalles
app-working = En curs
app-searching = S'està cercant…
app-update-ready = Hi ha una versió nova del Nonet a punt.
app-update = Actualitza
app-update-unsaved-title = Hi ha jugades sense desar
app-update-unsaved = En actualitzar es torna a carregar la pàgina, i es perd el que el navegador no ha pogut desar. Baixa abans una còpia de seguretat: ho conté tot, i es pot restaurar des de la biblioteca.
app-update-anyway = Actualitza igualment
app-mixed-versions = Hi ha parts del Nonet de versions diferents. Torna a carregar la pàgina per actualitzar-lo.
app-worker-crashed = La cerca ha fallat dues vegades i s'ha aturat.
app-worker-missing = No s'ha pogut baixar la part del Nonet que fa les cerques. Pots continuar jugant; per a les pistes i els sudokus nous cal connexió.
app-not-loaded = Aquesta part del Nonet no s'ha carregat
app-not-loaded-advice = No s'ha pogut baixar. Comprova la connexió i torna-ho a provar, o torna a carregar la pàgina.
app-size-label = Mida
app-boxes-label = Blocs
app-box-shape = { $height } d'alt, { $width } d'ample
app-level-label = Nivell
app-level = { CAPITAL($level) }
app-puzzle = { $size } { $level }
app-variant = { $size } { $rules }
app-rules = { CAPITAL($rules) }
app-rules-label = Regles
app-more-rules = Més regles
app-text = { $text }
app-byline =
    { $is_untitled ->
        [yes] Per { $author }
       *[no] { $title }, per { $author }
    }
set-title = Crea
app-fault = { CAPITAL($fault) }.
app-minutes = { $minutes }:{ $seconds }
app-hours = { $hours }:{ $minutes }:{ $seconds }
app-number = { NUMBER($number) }
app-sentences = { SENTENCES($sentences) }
action-cancel = Cancel·la
action-close = Tanca
action-copy = Copia
action-copied = Copiat
action-copy-refused = El navegador no ha permès copiar
action-dismiss = Descarta
action-pause = Pausa
action-play = Juga
action-redo = Refés
action-try-again = Torna-ho a provar
action-undo = Desfés
action-take-back = Desfés
setting-title = Opcions
setting-check-conflicts = Comprova els conflictes
setting-show-candidates = Mostra els candidats
setting-show-mistakes = Mostra els errors
setting-help = Ajuda mentre jugues
setting-writing = Escriptura
setting-looks = Aspecte i efectes
setting-two-kinds = Notes de cantonada i centrals
setting-fill-last-singles = Omple els últims candidats únics
setting-sound = So
setting-haptics = Vibració
setting-tidy-notes = Neteja les notes en col·locar una xifra
setting-digit-first = Tria primer la xifra, i després les caselles
setting-highlight-houses = Ressalta la fila, la columna i el bloc
setting-highlight-digits = Ressalta les xifres iguals
setting-cross-hatch = Ombreja on no pot anar la xifra
setting-show-clock = Mostra el rellotge
setting-symbols = Símbols
setting-symbols-digits = Xifres i després lletres
setting-symbols-numbers = Nombres
setting-symbols-letters = Lletres
setting-symbols-shapes = Formes (fins a 9×9)
setting-notes = Notes
setting-notes-corners = Xifres
setting-notes-position = Xifres, sempre per posició
setting-notes-dots = Punts per posició
setting-language = Llengua
setting-language-browser = La del navegador
setting-language-missing = No s'ha pogut baixar la llengua «{ $language }». Cal connexió la primera vegada que es tria.
setting-theme = Tema
setting-theme-system = El del dispositiu
setting-theme-light = Clar
setting-theme-dark = Fosc
link-broken = Enllaç trencat
link-does-not-open = Aquest enllaç no es pot obrir
link-garbled = L'enllaç està incomplet o malmès: { $cause }.
link-too-long = ocupa més de { $kilobytes } kB
link-no-screen = el Nonet no té cap pantalla en aquesta adreça
link-bad-value = «{ $text }» no és un valor possible del paràmetre { $name }
link-no-value = hi falta el paràmetre { $name }
link-advice = Torna'l a demanar, i copia'l sencer. Les teves partides estan intactes.
link-back = Torna a la meva partida
link-bad-progress = No es pot llegir el progrés d'aquest enllaç: { $cause }. El sudoku, en canvi, està sencer.
link-played-on = Ja havies continuat jugant a partir d'aquest enllaç, i la partida s'obre on l'havies deixada.
link-second-game = S'ha obert com una segona partida. La teva és a la biblioteca.
share-button = Comparteix
share-title = Comparteix aquest sudoku
share-progress = Inclou el meu progrés i les notes
share-before-what-if = El que comparteixes és el tauler tal com era abans de la hipòtesi.
share-link = Enllaç
share-copy = Copia l'enllaç
share-copied = S'ha copiat l'enllaç.
share-send = Envia…
share-subject = Un sudoku
share-code = Codi QR de l'enllaç
share-too-long = Aquest enllaç és massa llarg per a un codi QR.
storage-not-saved = No desat
storage-unsaved =
    { $blocked ->
        [yes] No s'està desant el teu progrés: aquest navegador bloqueja l'emmagatzematge. Pots continuar jugant i guardar-ho tot en una còpia de seguretat.
       *[no] No s'està desant el teu progrés: l'emmagatzematge d'aquest navegador és ple. Baixa una còpia de seguretat i fes lloc a la biblioteca: suprimeix partides i buida «Suprimides fa poc».
    }
storage-download-backup = Baixa una còpia
storage-unreadable = No es pot obrir una partida desada: { $cause }. Queda apartada a la biblioteca, sense canvis.
safety-title = En aquest dispositiu
safety-offline-ready = A punt per funcionar sense connexió.
safety-offline-pending = S'està preparant per funcionar sense connexió…
safety-offline-failed = No pot funcionar sense connexió: ha fallat una baixada.
safety-offline-unavailable = No pot funcionar sense connexió: el navegador no ho permet aquí.
safety-unsaved = L'emmagatzematge és ple o està bloquejat, i hi ha canvis sense desar.
safety-persistent = L'emmagatzematge és persistent: el navegador no l'esborrarà per fer lloc.
safety-not-persistent =
    { $refused ->
        [yes] L'emmagatzematge no és persistent, i el navegador no ha acceptat que ho sigui. Instal·lar el Nonet sol ajudar.
       *[no] L'emmagatzematge no és persistent: el navegador el pot esborrar si queda poc espai.
    }
safety-ask = Demana que es conservi
safety-last-backup = Última còpia de seguretat: { $date }.
safety-no-backup = Aquí encara no s'ha fet cap còpia de seguretat.
safety-back-up = Fes una còpia ara
safety-seven-days = El Safari esborra les partides d'un lloc web després de 7 dies de navegació sense visitar-lo. Per conservar les teves, baixa una còpia de seguretat, afegeix el Nonet a la pantalla d'inici o al Dock i restaura-hi la còpia.
rate-title = Dificultat
rate-label = Dificultat:{ " " }
rate-pending = Avaluant…
rate-working = S'està analitzant el sudoku…
rate-needs-beginner = Només cal trobar l'última casella d'una unitat, o l'únic lloc d'una xifra en un bloc.
rate-needs-easy = Cal trobar l'únic lloc d'una xifra en una fila o una columna.
rate-needs-medium = Calen candidats únics nus, candidats apuntadors o reduccions línia-bloc.
rate-needs-hard = Calen parelles, trios o quartets. Les notes t'ajudaran.
rate-needs-expert = Calen patrons com ara peixos, ales, coloració o rectangles únics.
rate-needs-extreme = Calen cadenes, conjunts quasi bloquejats o xarxes forçades.
rate-time = Temps previst
rate-minutes =
    { $rough ->
        [yes] aprox. { $minutes }
       *[no] { $minutes }
    }
rate-time-none = Sense estimació
rate-time-note = Per a un jugador habitual, segons els temps registrats de persones que juguen en una aplicació.
rate-time-rough = És aproximat, perquè s'han cronometrat pocs jugadors en sudokus com aquest.
rate-time-too-hard = S'han cronometrat massa pocs jugadors en sudokus tan difícils.
rate-time-other-size = Només hi ha temps de jugadors registrats per al 9×9.
rate-time-variant = Només hi ha temps de jugadors registrats per als sudokus clàssics.
rate-hardest = Tècnica més difícil
rate-hardest-note =
    { $complete ->
        [yes] El pas més difícil, si sempre es fa el més fàcil.
       *[no] El pas més difícil trobat abans que s'aturés la cerca.
    }
rate-se = Puntuació SE
rate-estimate = Puntuació aproximada: { $rating }
rate-se-instead = Puntuació SE: { $rating }
rate-se-value =
    { $at_least ->
        [yes] almenys { $whole },{ $tenth }
       *[no] { $whole },{ $tenth }
    }
rate-se-note = Una estimació de la puntuació del Sudoku Explainer, que va d'1 a prop de 12. No se n'ha desviat més de 0,2 en més del 99 % dels sudokus de prova, amb puntuacions de fins a 9,4.
rate-se-unchecked = Una estimació de la puntuació del Sudoku Explainer. Supera el 9,4, la més alta que s'ha comprovat.
rate-se-other-size = L'escala del Sudoku Explainer, aplicada a una mida que aquest no puntua.
rate-se-variant = Una estimació en l'escala del Sudoku Explainer, que no puntua variants.
rate-effort = Esforç
rate-effort-value =
    { $complete ->
        [yes] { $effort }
       *[no] almenys { $effort }
    }
rate-effort-note = La suma de tots els passos, en què les tècniques més difícils compten més.
rate-unrated = Sense avaluar
rate-no-solution = sense solució
rate-no-solution-note = No hi ha cap manera d'omplir la graella amb aquestes xifres inicials.
rate-many = diverses solucions
rate-many-note = Un sudoku amb més d'una solució no es pot acabar només amb lògica.
rate-gave-up = cerca abandonada
rate-gave-up-note = La cerca no ha pogut determinar si hi ha exactament una solució.

## board.ftl

board-name = Tauler de sudoku
board-zoom-in = Amplia
board-zoom-out = Redueix
cell-label = Fila { $row }, columna { $column }, { COMMAS($facts) }
cell-given = { $digit }, xifra inicial
cell-entry = { $digit }
cell-trial = { $digit }, de prova
cell-empty = buida
cell-candidates = candidats { SPACES($digits) }
cell-no-candidates = cap candidat
cell-impossible = notes impossibles { SPACES($digits) }
cell-notes = notes { SPACES($digits) }
cell-corner = notes de cantonada { SPACES($digits) }
cell-centre = notes centrals { SPACES($digits) }
cell-colour = color { $colour }
cell-wrong = incorrecta
cell-marked = marcada
cell-just-fixed = acabada de corregir
cell-filtered = dins del filtre
cell-tint = el candidat { $digit } té el color { $colour }
cell-cage =
    { $sum ->
        [0]
            gàbia sense suma, { $count } { $count ->
                [one] casella
               *[other] caselles
            } des de la { $place }
       *[other]
            { $count ->
                [one] gàbia de suma { $sum }, casella única
               *[other] gàbia de suma { $sum }, { $count } caselles des de la { $place }
            }
    }
cell-extra =
    regió extra { $count ->
        [1] d'{ $count }
        [11] d'{ $count }
       *[other] de { $count }
    } { $count ->
        [one] casella
       *[other] caselles
    } des de la { $place }
cell-clue-name =
    { COUNT($number) ->
        [0] { $sort }
       *[other] { $sort } ({ $number })
    }
cell-pair = { $name } amb la { $place }
cell-sign =
    { $is_greater ->
        [yes] més gran que la { $place }
       *[no] més petita que la { $place }
    }
cell-bulb = al bulb de la fletxa que comença a la { $place }
cell-on-line =
    { COUNT($next) ->
        [0]
            { $name }, final, { $number } { $count ->
                [1] d'{ $count }
                [11] d'{ $count }
               *[other] de { $count }
            }
       *[other]
            { $name }, { $number } { $count ->
                [1] d'{ $count }
                [11] d'{ $count }
               *[other] de { $count }
            }, continua a la { $next }
    }
cell-in-clue = { $name }, de la { $first } a la { $last }
cell-house = { FORM($house, "bare") }
cell-place = fila { $row } columna { $column }
cell-line = línia fins a la { $place }
cell-link =
    enllaç { $strong ->
        [yes] fort
       *[no] feble
    } del candidat { $from } al candidat { $to } de la { $place }
tool-notes = Notes
tool-mark-up = Marques
tool-kinds = Tipus de nota
tool-mark-up-group = Eines per marcar
tool-digit = Xifra
tool-note = Nota
tool-corner = Cantonada
tool-centre = Centre
tool-colour = Color
tool-tint = Candidat
tool-strong = Fort
tool-weak = Feble
tool-line = Línia
tool-filter = Filtre
key-pad = Teclat
key-erase = Esborra
key-colour = Color { $colour }
key-left =
    { $count ->
        [one] en falta { $count }
       *[other] en falten { $count }
    }
key-title = Tecles
key-letters = Si una lletra és un valor de la graella, s'escriu com a valor. Si per als números cal prémer Maj, fes servir el botó Notes.
key-digit = 1–9, A–P
    .does = Col·loca una xifra; la mateixa xifra l'esborra
key-corner = Maj + xifra
    .does = Nota, o nota de cantonada
key-centre = Ctrl + 1–9, Alt + qualsevol valor
    .does = Nota, o nota central
key-paint = Ctrl + Maj + 1–9
    .does = Color
key-tool = Z, X, C
    .does = Xifres; notes, o notes de cantonada; notes centrals
key-colours = V, T
    .does = Acoloreix caselles; acoloreix candidats, i torna-la a prémer per al color següent
key-links = S, W
    .does = Enllaç fort o feble: escriu la xifra a cada extrem
key-line = R
    .does = Línia: Retorn a cada extrem, o Maj + fletxa
key-filter = Q, U
    .does = Filtra per xifra; per caselles de dos candidats
key-next-tool = Espai
    .does = Eina següent
key-move = Fletxes
    .does = Mou el cursor; a les vores, passa a l'altra banda
key-extend = Maj + fletxa
    .does = Tria diverses caselles, com en arrossegar
key-delete = Supr, Retrocés, 0
    .does = Esborra
key-escape = Esc
    .does = Anul·la la selecció
key-undo = Ctrl + Z
    .does = Desfés
key-redo = Ctrl + Maj + Z, Ctrl + Y
    .does = Refés
key-hint = H, P
    .does = Pista; pausa
key-help = ?
    .does = Aquesta llista

## play.ftl

play-title = Juga
play-time = Temps de joc
play-paused = En pausa
play-resume = Reprèn
play-new-game = Partida nova
play-continue = Continua
play-levels = Nivells
play-size-and-more = { $size } · Mida i més
play-best = rècord { $time }
play-level-beginner = Mira els blocs d'un en un
play-level-easy = També files i columnes
play-level-medium = Les notes comencen a ajudar
play-level-hard = Parelles i trios
play-level-expert = Peixos i ales
play-level-extreme = Cadenes
play-level-killer-beginner = Moltes xifres inicials i sumes senzilles
play-level-killer-easy = Poques xifres inicials i la regla del 45
play-level-killer-medium = Sense xifres inicials; combinacions
play-level-killer-hard = Interiors i exteriors
play-level-jigsaw-beginner = Mira les regions d'una en una
play-making = S'està generant un sudoku { $size }…
play-making-try =
    S'està generant un sudoku { $size }… intent { $attempt }, { $clues } { $clues ->
        [one] xifra
       *[other] xifres
    }
play-more = Més
play-menu = Aquesta partida
play-check = Comprova el que he fet
    .about = Troba xifres i eliminacions incorrectes, encara que no xoquin amb res.
play-fill-notes = Omple les notes
    .about = Anota tots els candidats a cada casella que no té notes.
play-what-if = I si…
    .about = Prova una hipòtesi amb una altra tinta, per conservar-la o desfer-la.
play-clear-mark-up = Neteja les marques
    .about = Treu els colors, els enllaços, les línies i el filtre.
play-restart = Reinicia
    .about = Neteja el tauler. Ho pots desfer.
play-trying = Estàs provant una hipòtesi.
play-keep = Conserva
play-go-back = Torna enrere
play-checking = S'està comprovant…
play-all-right = De moment, tot és correcte.
play-too-hard-to-check = Aquest sudoku és massa difícil per comprovar-lo.
play-cells =
    { $more ->
        [yes] { COMMAS($cells) }…
       *[no] { COMMAS($cells) }.
    }
play-wrong =
    Hi ha { $count } { $count ->
        [one] xifra incorrecta
       *[other] xifres incorrectes
    }: { $cells }
play-wrongly-ruled-out = S'ha ratllat o esborrat la xifra que va a { $cells }
play-go-back-moves =
    Recula { $moves } { $moves ->
        [one] jugada
       *[other] jugades
    }
play-other-boxes = Potser l'enllaç està incomplet: aquest sudoku només té solució única amb uns altres blocs ({ $boxes }).
play-use-boxes = Usa aquests blocs
play-deleted =
    { $finished ->
        [yes] Aquesta partida s'ha suprimit.
       *[no] Aquesta partida s'ha suprimit. Si fas una jugada, es recupera.
    }
play-clash = Hi ha un altre { $digit } { AND($places) }.
play-clash-in = { FORM($house, "a") }
play-no-solution = Aquest sudoku no té solució.
play-no-solution-and-clash = Aquest sudoku no té solució. { $clash }
play-repair-it = Repara'l
play-full = La graella és plena, però encara hi ha algun error.
play-find-it = Troba'l
play-unknown-rule = Sense pistes ni conflictes: { $cause }.
play-no-help = No hi ha pistes ni comprovacions, perquè no es coneixen totes les regles d'aquest sudoku.
play-full-unknown =
    { $is_checked ->
        [yes] La graella és plena, però no és la solució de l'autor.
       *[no] La graella és plena. Només la pots comprovar tu, perquè no se'n coneixen totes les regles.
    }
play-many-solutions = Aquest sudoku té diverses solucions. Qualsevol és vàlida.
play-undone = S'ha desfet.
play-redone = S'ha refet.
play-nothing-to-undo = No hi ha res per desfer.
play-nothing-to-redo = No hi ha res per refer.
play-notes-filled = S'han omplert les notes.
play-cleared = S'ha netejat el tauler.
play-last-singles = S'han omplert els últims candidats únics.
play-tool-chosen = Eina { $tool }.
play-choose-a-cell = Primer tria una casella.
play-written =
    { COUNT($cells) ->
        [1] { $tool } { $digit }: s'ha escrit a { $cells }.
       *[other] { $tool } { $digit }: s'ha escrit en { COUNT($cells) } caselles.
    }
play-written-wrongly = S'ha escrit un { $digit } a { $cells }: és incorrecte.
play-removed =
    { COUNT($cells) ->
        [1] { $tool } { $digit }: s'ha tret de la casella { $cells }.
       *[other] { $tool } { $digit }: s'ha tret en { COUNT($cells) } caselles.
    }
play-nothing-written =
    { COUNT($cells) ->
        [1] No es pot escriure res a { $cells }.
       *[other] No es pot escriure res en { COUNT($cells) } caselles.
    }
play-erased =
    { COUNT($cells) ->
        [1] S'ha esborrat { $cells }.
       *[other] S'han esborrat { COUNT($cells) } caselles.
    }
play-nothing-to-erase =
    { COUNT($cells) ->
        [1] No hi ha res per esborrar a { $cells }.
       *[other] No hi ha res per esborrar en { COUNT($cells) } caselles.
    }
mark-colour-how = Tria caselles i després un color.
mark-tint-how = Tria caselles i després el candidat que vols acolorir.
mark-link-how = Tria una casella i després el candidat d'on surt l'enllaç.
mark-link-from = Des del candidat { $digit } a { $cell }. Ara tria l'altre extrem.
mark-line-how = Arrossega per les caselles, o tria'n una i després una altra.
mark-line-from = Des de la casella { $cell }. Ara tria l'altre extrem.
mark-filter-how = Tria una xifra per veure on pot anar.
mark-tints = Color dels candidats
mark-pairs = Dos candidats
mark-clear-filter = Treu el filtre
mark-filter-digit =
    { $pairs ->
        [yes]
            { $count } { $count ->
                [one] casella té
               *[other] caselles tenen
            } el candidat { $digit } i un altre.
       *[no]
            { $count } { $count ->
                [one] casella pot
               *[other] caselles poden
            } tenir un { $digit }.
    }
mark-filter-pairs =
    { $count } { $count ->
        [one] casella té
       *[other] caselles tenen
    } dos candidats.
mark-filter-cells = { $found } { COMMAS($cells) }.
mark-filter-off = Filtre desactivat.
mark-tinted =
    { $drawn ->
        [yes] El candidat { $digit } té el color { $colour }.
       *[no] El candidat { $digit } ha perdut el color { $colour }.
    }
mark-candidate = { $digit } a { $cell }
mark-link-kind =
    { $strong ->
        [yes] Enllaç fort
       *[no] Enllaç feble
    }
mark-link =
    { $drawn ->
        [yes] { $link } dibuixat entre { $from } i { $to }.
       *[no] { $link } eliminat entre { $from } i { $to }.
    }
mark-line =
    { $drawn ->
        [yes] Línia dibuixada entre { $from } i { $to }.
       *[no] Línia eliminada entre { $from } i { $to }.
    }
mark-no-candidate = Aquí no hi ha el candidat { $digit }.
mark-dropped = S'ha cancel·lat.
mark-cleared = S'han netejat les marques.
hint-button = Pista
hint-panel = Consell
hint-looking = S'està cercant…
hint-trying = S'està provant: { $technique }…
hint-place =
    { $number } { $total ->
        [1] d'{ $total }
        [11] d'{ $total }
       *[other] de { $total }
    }
hint-back = Enrere
hint-next = Següent
hint-done = S'ha aplicat la pista.
hint-apply = Aplica
hint-take-out = Treu
hint-restore = Restaura
hint-give-digit = Dona'm una xifra
hint-next-step = Pas següent
hint-read-lesson = Llegeix la lliçó
hint-previous-inference = Inferència anterior
hint-next-inference = Inferència següent
hint-legend = Llegenda
hint-notation = Notació Eureka
hint-copy-notation = Copia
ask-button = Pregunta
ask-title = Fes una pregunta
ask-cell = Ajuda amb aquesta casella
ask-cell-about = Els passos que resolen { $cell }, i cap més.
ask-digit = Per què no aquesta xifra?
ask-digit-about = El motiu que descarta una xifra a { $cell }.
ask-digits = La xifra que vols consultar
ask-no-cell = Per preguntar per una casella o una xifra, primer tria la casella al tauler.
ask-moves = Altres jugades
    .about = Mostra què es pot fer aquí, perquè triïs.
ask-chain = Comprova la meva cadena
    .about = Diu què demostren els teus enllaços, o quin falla.
    .none = Primer dibuixa'n una, amb Fort i Feble, a Marques.

## daily.ftl

daily-title = Sudokus del dia
daily-today = El sudoku d'avui
daily-subtitle = Del dia · { $date }
daily-variant = { CAPITAL($rules) } ({ $level })
daily-variant-subtitle = { CAPITAL($rules) } · { $date }
daily-calendar = Calendari
daily-streak =
    { $days } { $days ->
        [one] dia seguit
       *[other] dies seguits
    }
daily-level-and-streak =
    { $days ->
        [0] { $level }
       *[other] { $level } · { $streak }
    }
daily-rule = Tothom té els mateixos sudokus. Amb un al dia, de qualsevol tipus i nivell, mantens la ratxa: comença'l el dia que toca i acaba'l l'endemà com a molt tard.
daily-result = Mostra el resultat
daily-rescue =
    { $days ->
        [0] Si acabes avui el sudoku d'ahir, encara comença una ratxa.
        [one] Acaba avui el sudoku d'ahir per mantenir la ratxa d'un dia.
       *[other] Acaba avui el sudoku d'ahir per mantenir la ratxa: { $days } dies seguits.
    }
daily-previous-month = Mes anterior
daily-next-month = Mes següent
daily-open = { $date }
daily-other-level = { $date }, un altre sudoku resolt
daily-begun = { $date }, començat
daily-late = { $date }, resolt més tard
daily-on-time = { $date }, resolt
daily-level-solved = { $level } · resolt avui
daily-making = S'està preparant el sudoku del dia…
daily-not-made = No s'ha pogut generar el sudoku del dia.
finish-solved = Resolt!
finish-first =
    { $unhinted ->
        [yes] El teu primer { $puzzle } sense pistes
       *[no] El teu primer { $puzzle }
    }
finish-best = El teu millor { $puzzle } fins ara · { $by } menys
finish-not-best = { $puzzle } · el teu rècord és { $best }
finish-not-own = { $puzzle }. Ja venia omplert, del tot o en part, i per això no compta en els teus temps.
finish-repeat = { $puzzle }. Ja l'havies resolt, i per això no compta en els teus temps.
finish-days =
    { $count ->
        [one] dia seguit
       *[other] dies seguits
    }
finish-mistakes =
    { $count ->
        [one] error
       *[other] errors
    }
finish-hints =
    { $count ->
        [one] pista
       *[other] pistes
    }
finish-uncounted = 1+
    .hints = pistes
finish-next = Un altre sudoku
finish-again = Torna a jugar
finish-share-title = Comparteix el resultat
finish-share-label = El teu resultat
finish-share-note = No revela res, i l'enllaç obre el sudoku sense omplir.
finish-copy = Copia el resultat
finish-shared = Nonet · { $puzzle }
finish-shared-daily = Nonet del dia { $date } · { $puzzle }
finish-shared-facts = { COMMAS($facts) }
finish-shared-time =
    { $own ->
        [yes] Resolt en { $time }
       *[no] Resolt amb avantatge
    }
finish-shared-mistakes =
    { $count ->
        [0] sense errors
        [one] { $count } error
       *[other] { $count } errors
    }
finish-shared-hints =
    { $count ->
        [0] sense pistes
        [one] { $count } pista
       *[other] { $count } pistes
    }
finish-shared-hinted = amb pistes
finish-shared-pace = Ritme { $signs }
pace-title = On se n'ha anat el temps
pace-chart = El temps dedicat a cada xifra, en l'ordre de joc
pace-pause = T'has aturat durant { $time }.
pace-step = T'has aturat durant { $time }. El pas més fàcil que tenies era «{ $technique }».
pace-mistake = T'has aturat durant { $time }, amb un error al tauler.
pace-no-pause =
    { $timed ->
        [yes] Has mantingut un ritme regular, sense cap pausa llarga.
       *[no] No s'ha registrat el temps d'algunes jugades, o de cap.
    }
pace-show = Mostra-m'ho
replay-title = Repetició
replay-back = Torna a la partida
replay-moves = Jugada
replay-move =
    Jugada { $number } { $total ->
        [1] d'{ $total }
        [11] d'{ $total }
       *[other] de { $total }
    }
replay-move-at = { $place } · { $time }
replay-told = { $place }. { $what }
replay-placed =
    { COUNT($cells) ->
        [1] S'ha posat un { $first }.
       *[other] S'han posat xifres en { COUNT($cells) } caselles.
    }
replay-noted =
    { COUNT($cells) ->
        [1] Han canviat les notes de { $cells }.
       *[other] Han canviat les notes de { COUNT($cells) } caselles.
    }
replay-marked = Han canviat les marques.
replay-previous = Jugada anterior
replay-next = Jugada següent
replay-play = Reprodueix
replay-missing = Aquesta partida no és en aquest dispositiu. Una repetició només s'obre allà on s'ha jugat la partida.

## solve.ftl

solve-title = Resol
solve-unknown-rule = Aquest sudoku no es pot resoldre aquí, perquè { $cause }. Tot i així, s'hi pot jugar.
solve-heading = Introdueix i resol
solve-clear = Neteja
solve-tools = Eines
solve-enter = Escriu
solve-enter-prompt = Escriu o enganxa un sudoku, fila per fila.
solve-skip = Salta
solve-edit = Edita
solve-button = Resol
solve-play-this = Juga-hi
solve-open-setter = Obre a Crea
solve-reveal = Revela
solve-reveal-prompt = T'has encallat sobre el paper? Tria una casella buida i en veuràs el valor, i res més.
solve-check-only = Només comprova
solve-reveal-cell = Revela la casella
solve-reveal-all = Revela-ho tot
solve-solving = S'està resolent…
solve-looking-for-fixes = S'estan cercant correccions…
solve-verdict =
    { $solved ->
        [yes] Resolt. { $verdict }
       *[no] { $verdict }
    }
solve-solution-of =
    Solució { $number } { $total ->
        [1] d'{ $total }
        [11] d'{ $total }
       *[other] de { $total }
    }
solve-solution-of-many = Solució { $number } de moltes
solve-previous = Solució anterior
solve-next = Solució següent
solve-settled = Caselles segures
solve-fixes = Correccions
solve-fixes-heading = Correccions, de més a menys probable:
solve-more-fixes = Més correccions
count-title = Compta
count-about = Compta totes les maneres d'omplir els buits, fins al límit.
count-limit = Límit
count-no-limit = Cap
count-button = Compta les solucions
count-counting = S'està comptant…
count-so-far = { NUMBER($count) } de moment
count-exact =
    { $count ->
        [0] No té solució.
        [1] Té exactament una solució.
       *[other] Té exactament { NUMBER($count) } solucions.
    }
count-at-least =
    S'ha aturat al límit: almenys { NUMBER($count) } { $count ->
        [one] solució
       *[other] solucions
    }.
count-cancelled =
    S'ha cancel·lat amb { NUMBER($count) } { $count ->
        [one] solució trobada
       *[other] solucions trobades
    }.
compare-title = Compara
compare-budget = Màxim d'assignacions
compare-button = Fes la comparació
compare-algorithms = Algorismes
compare-results = Comparació d'algorismes
compare-running = S'està executant: { $algorithm }…
compare-finished = S'ha acabat. Una assignació és un valor escrit en una casella; un tempteig és una assignació feta quan hi havia més d'una opció.
compare-cancelled = S'ha cancel·lat.
compare-algorithm = Algorisme
compare-assignments = Assignacions
compare-guesses = Tempteigs
compare-time = Temps
compare-gave-up = abandonat
compare-microseconds = { $microseconds } µs
compare-few-milliseconds = { $whole },{ $tenth } ms
compare-milliseconds = { NUMBER($whole) } ms
compare-chart = Diagrama de barres de la taula, en escala logarítmica
compare-time-unit = Temps en µs
compare-log-scale = Escala logarítmica
watch-title = Observa
watch-speed = Velocitat
watch-per-second = { NUMBER($count) } per segon
watch-restart = Reinicia
watch-play = Inicia
watch-step = Un pas
watch-tally = Assignacions: { NUMBER($assignments) } · Tempteigs: { NUMBER($guesses) }
watch-about = { $summary } Els tempteigs surten en cursiva.
walk-button = Pas a pas
walk-title = Pas a pas
walk-step-of =
    Pas { $number } { $total ->
        [1] d'{ $total }
        [11] d'{ $total }
       *[other] de { $total }
    }
walk-progress =
    Pas { $steps }; { $cells ->
        [one] falta { $cells } casella
       *[other] falten { $cells } caselles
    }…
walk-short = Camí curt
walk-previous = Pas anterior
walk-next = Pas següent
walk-chart = Dificultat al llarg del camí
walk-path = El camí
walk-others = Tots els passos possibles aquí

## library.ftl

library-title = Biblioteca
library-empty = Totes les partides que obris es desen aquí, en aquest dispositiu.
library-play-one = Juga'n una
library-in-progress = En curs
library-finished = Acabades
library-show-more = Mostra'n més
library-to-go =
    { $time }, { $cells ->
        [one] falta { $cells } casella
       *[other] falten { $cells } caselles
    }
library-finished-in =
    { $hinted ->
        [yes] { $time }, amb pistes
       *[no] { $time }
    }
library-delete = Suprimeix
library-delete-game = Suprimeix { $game } ({ $date }; { $state })
library-no-record = No compta en els temps
library-repeat = { $time }, repetit
library-set-aside = Apartades
library-unreadable = Aquesta partida no es pot obrir: { $cause }. Es conserva sense canvis, i s'inclou a les còpies de seguretat.
library-deleted =
    S'ha suprimit la partida. Es guarda { $days } { $days ->
        [one] dia
       *[other] dies
    } al final de la biblioteca.
library-recently-deleted = Suprimides fa poc
library-bring-back = Recupera
library-game-in-brief = { $game } ({ $state })
library-unreadable-game = Una partida que no es pot obrir
library-days-left =
    { $days ->
        [0] Últim dia
        [one] Queda { $days } dia
       *[other] Queden { $days } dies
    }
library-empty-deleted = Buida…
library-for-good = Suprimeix per sempre
library-for-good-title = Vols suprimir-ho per sempre?
library-for-good-warning =
    { $count ->
        [one] La partida suprimida desapareixerà, i se n'alliberarà l'espai.
       *[other] Les { NUMBER($count) } partides suprimides desapareixeran, i se n'alliberarà l'espai.
    } Això no es pot desfer.
library-times = Estadístiques
library-chart = Temps de les teves últimes partides ({ $kind }), de la més antiga a la més recent, amb la mitjana mòbil
library-chart-key = Cada punt és una partida, i la línia és la mitjana de cinc.
library-steady = Et mantens estable, en { $time }.
library-no-trend = Acaba'n una altra del mateix tipus per veure la tendència.
library-trend =
    { $games ->
        [one]
            L'última partida ha durat { $time }: { $by } { $faster ->
                [yes] menys
               *[no] més
            } que l'anterior.
       *[other]
            Les últimes { $games } partides han durat { $time } de mitjana: { $by } { $faster ->
                [yes] menys
               *[no] més
            } que les { $games } anteriors.
    }
library-puzzle = Sudoku
library-solved = Resolts
library-best = Rècord
library-average = Mitjana
library-unrated = sense avaluar
library-kind =
    { $hinted ->
        [yes] { $puzzle }, amb pistes
       *[no] { $puzzle }
    }
backup-button = Fes una còpia
backup-restore = Restaura…
backup-restoring = S'està restaurant… { $percent } %
backup-added = Partides restaurades: { NUMBER($count) }.
backup-advanced = Actualitzades: { NUMBER($count) }.
backup-already-here = Ja hi eren: { NUMBER($count) }.
backup-set-aside = Apartades perquè estan malmeses o són d'una versió més nova: { NUMBER($count) }.
backup-deleted = Entre les suprimides: { NUMBER($count) }.
backup-days = Sudokus del dia resolts que s'han restaurat: { NUMBER($count) }.
backup-drafts = Esborranys restaurats: { NUMBER($count) }.
backup-course = S'ha restaurat el progrés del curs.
backup-unknown = Línies que no s'han entès: { NUMBER($count) }.
backup-not-stored = No desades perquè l'emmagatzematge d'aquest navegador és ple: { NUMBER($count) }. S'ha donat prioritat a les partides en curs i a les més recents. Conserva el fitxer, que encara les conté totes.
backup-stopped = La restauració s'ha aturat abans d'acabar. Torna a restaurar el fitxer per recuperar la resta.
backup-only-in-memory = Aquest navegador bloqueja l'emmagatzematge, de manera que només duraran fins que es tanqui la pàgina.
backup-other-settings = La còpia té unes opcions diferents de les d'aquest navegador.
backup-use-settings = Usa les de la còpia
backup-too-large =
    No s'ha restaurat el fitxer: ocupa més { $megabytes ->
        [1] d'{ $megabytes }
        [11] d'{ $megabytes }
       *[other] de { $megabytes }
    } MB.
backup-unreadable = No s'ha restaurat el fitxer: no s'ha pogut llegir.
backup-other-file = No s'ha restaurat el fitxer: no és una còpia de seguretat del Nonet.
backup-newer = No s'ha restaurat el fitxer: prové d'una versió més nova del Nonet.

## generate.ftl

generate-title = Genera
generate-button = Genera
generate-daily = Sudoku del dia
generate-rating = Puntuació SE
    .example = ex.: 8.3-8.6
generate-making = S'està generant un sudoku…
generate-attempt =
    Intent { $attempt }: { $clues } { $clues ->
        [one] xifra inicial
       *[other] xifres inicials
    }…
generate-attempt-rated = Intent { $attempt }: la puntuació més propera és { $nearest }…
generate-failed = No hi ha cap sudoku nou: { $cause }.
generate-bad-clues = el màxim de xifres inicials ha de ser un nombre enter
generate-bad-seed = una llavor és un nombre enter, com ara 12345
generate-unread = el teu sudoku encara no s'ha llegit
generate-unreadable = el teu sudoku no es pot llegir: { $cause }
generate-not-one =
    { $count ->
        [0] cal un sudoku, i el teu text no en té cap
       *[other] cal un sol sudoku, i el teu text en té { $count }
    }
generate-facts =
    { $clues ->
        [0] { $size } · sense xifres inicials
        [one] { $size } · { $clues } xifra inicial
       *[other] { $size } · { $clues } xifres inicials
    }
generate-summary = { $facts } · { $origin }
generate-of-seed = llavor { $seed }
generate-of-day = sudoku del dia { $day }
generate-of-search = mínim trobat
generate-options = Encàrrec: { COMMAS($options) }.
generate-with-symmetry = amb simetria { FORM($symmetry, "adj") }
generate-with-no-symmetry = sense simetria
generate-with-method = pel mètode «{ $method }»
generate-with-source = el teu sudoku disfressat
generate-with-rating = amb puntuació { $range }
generate-with-clues =
    com a màxim { $clues } { $clues ->
        [one] xifra inicial
       *[other] xifres inicials
    }
generate-with-technique = que necessiti la tècnica «{ $technique }»
generate-copy-order = Copia l'enllaç de l'encàrrec
generate-more = Més opcions
generate-symmetry = Simetria
generate-symmetry-option = { CAPITAL($symmetry) }
generate-clues = Màxim de xifres
    .empty = Sense límit
generate-nikoli = Estil Nikoli
generate-technique = Tècnica per practicar
    .empty = Qualsevol
generate-technique-option = { $technique } ({ $level })
generate-method = Mètode
generate-dig = Buida
    .about = «Buida» treu xifres d'una graella plena mentre la solució continuï sent única.
generate-fill = Omple
    .about = «Omple» afegeix xifres a una graella buida fins que té una sola solució.
generate-transform = Transforma
    .about = «Transforma» disfressa un sudoku. Si és un de teu, en conserva la mida, el nivell i la simetria.
generate-seed = Llavor
    .empty = A l'atzar
generate-source = Sudoku per disfressar
    .empty = Un dels nostres
generate-fewest-title = Mínim de xifres
generate-fewest-about = Treu i bescanvia xifres inicials, sempre amb una sola solució. El nivell, la simetria i la solució poden canviar.
generate-start = Sudoku de partida
    .empty = El que es mostra
generate-search = Cerca
generate-stop = Atura
generate-best-so-far =
    El millor fins ara: { $clues } { $clues ->
        [one] xifra inicial
       *[other] xifres inicials
    }
generate-fewest =
    { $clues } { $clues ->
        [one] xifra inicial
       *[other] xifres inicials
    }: { $is_least ->
        [yes] cap sudoku no en té menys.
       *[no] la cerca s'ha acabat.
    }
generate-stopped =
    S'ha aturat. El millor fins ara, amb { $clues } { $clues ->
        [one] xifra inicial
       *[other] xifres inicials
    }, és al tauler.
generate-fewest-replaced = S'ha substituït el sudoku amb menys xifres inicials.
generate-stopped-early = S'ha aturat abans de trobar res.
generate-cannot-search = No es pot cercar: { $cause }.
generate-no-puzzle-yet = encara no hi ha cap sudoku

## learn.ftl

learn-title = Aprèn
learn-introduction = Un curs que va de les regles a les cadenes. Cada tècnica té una lliçó breu, un exemple resolt, exercicis i, al final, un sudoku sencer que la necessita.
learn-all = El curs
learn-unknown = No hi ha cap lliçó que es digui «{ $name }». Aquí les tens totes.
learn-known =
    Tècniques apreses: { $known } { $total ->
        [1] d'{ $total }
        [11] d'{ $total }
       *[other] de { $total }
    }
chapter-singles = Primers passos
chapter-candidates = Treballar amb candidats
chapter-subsets = Trios i quartets
chapter-wings = Peixos i ales
chapter-links = Enllaços forts
chapter-uniqueness = Una sola solució
chapter-fins = Peixos més grossos, i aletes
chapter-chains = Colors i cadenes
chapter-sets = Conjunts quasi bloquejats
chapter-resorts = Últims recursos
chapter-hardest = Els sudokus més difícils
chapter-killers = Killers
chapter-regions = Diagonals, irregulars i moviments d'escacs
chapter-marks = Punts, signes i marques
chapter-lines = Línies i bessones
chapter-sums = Fletxes i altres sumes
learn-stage-drills =
    Exercicis: { $done } { $total ->
        [1] d'{ $total }
        [11] d'{ $total }
       *[other] de { $total }
    }
learn-stage-puzzle = Sudoku per resoldre
learn-stage-done = Fet
next-title = El que et toca ara
next-all-done = Has acabat el curs. Sempre tens els exercicis per no perdre la pràctica.
next-rules = Comença aquí: aprèn-les omplint un 4×4.
next-lesson = És el que ve a continuació al curs.
next-drills =
    { $count ->
        [one] Et falta encertar un exercici.
        [2] Et falta encertar dos exercicis.
       *[other] Et falta encertar { SPELT($count) } exercicis.
    }
next-puzzle = Has superat els exercicis. Ara troba aquesta tècnica en un sudoku sencer.
next-hinted =
    { $count ->
        [one] Ha sortit en una pista de les teves partides.
       *[other] Ha sortit en { SPELT($count) } pistes de les teves partides.
    }
next-paused =
    { $count ->
        [one] La tenies a l'abast durant una pausa llarga.
       *[other] La tenies a l'abast durant pauses llargues, en { SPELT($count) } partides.
    }
next-missed =
    { $count ->
        [one] Se t'ha resistit un exercici.
        [2] Se t'han resistit dos exercicis.
       *[other] Se t'han resistit { SPELT($count) } exercicis.
    }
next-start = Comença
next-read = Llegeix la lliçó
learn-first-levels = inicial i fàcil
learn-why = Per què funciona
learn-how = Com es detecta
learn-needs-uniqueness = Fes-la servir només si saps que el sudoku té exactament una solució.
learn-level = Nivell: { $level }.
learn-builds-on = Es basa en: { $technique }.
learn-next = A continuació: { $technique }.
learn-steps = El teu progrés
learn-step-lesson = Lliçó
learn-step-puzzle = Sudoku
learn-claim = Ja la sé
learn-another = Un altre exemple
learn-finding-example = S'està cercant un exemple…
learn-practise = Practica-la
learn-finding-position = S'està cercant una posició…
learn-puzzle = Resol un sudoku
learn-finding-puzzle = S'està cercant un sudoku…
learn-puzzle-needs = Aquest sudoku està pensat per a la tècnica «{ $technique }». Busca-la quan t'encallis.
learn-none-found = No s'ha trobat cap posició. Torna-ho a provar.
learn-next-lesson = Lliçó següent
learn-continue = Torna al curs
drill-title = Practica
drill-lesson = Torna a la lliçó
drill-help = Ajuda
drill-help-with = Ajuda: mostra { $stage }
drill-show = Mostra
drill-digit = la xifra
drill-place = el lloc
drill-pattern = el patró
drill-result = el resultat
drill-unpassed = Perquè un exercici compti, l'has d'encertar a la primera, sense més ajuda que la xifra.
drill-skip = Salta
drill-next = Exercici següent
drill-play-on = Continua jugant
rules-title = Les regles
rules-idea = Cada fila, columna i bloc conté cada xifra una vegada.
rules-step =
    { $number ->
        [1] Cada fila conté l'1, el 2, el 3 i el 4, una vegada cadascun. A la fila de dalt en falta un. Tria'n la casella buida i després la xifra que falta.
        [2] Cada columna també conté cada xifra una vegada. Omple el buit de la primera columna.
        [3] I cada bloc també: les quatre caselles de dins de les línies gruixudes. Completa el bloc de dalt a la dreta.
        [4] Les regles es combinen. A la fila de baix falten dues xifres, però la columna només en permet una a la casella emmarcada. Quina?
       *[5] Aquestes són totes les regles. Omple la resta en l'ordre que vulguis. No cal endevinar mai res.
    }
rules-done = Has resolt un sudoku. Un de mida normal és igual, amb les xifres de l'1 al 9 i blocs de nou caselles.
rules-right = Correcte: aquí hi va un { $digit }.
rules-clash =
    No pot ser un { $digit }: { $kind ->
        [0] aquesta fila
        [1] aquesta columna
       *[2] aquest bloc
    } ja en té un.
rules-elsewhere = Encara no: comença per la casella emmarcada.
rules-filled =
    { $given ->
        [yes] Aquí no: aquesta xifra ja hi era, i no es pot canviar. Tria una casella buida.
       *[no] Aquí no: aquesta ja l'has omplerta. Tria una casella buida.
    }
rules-next = Següent: { $technique }
glossary-title = Glossari
glossary-all = Tots els termes
glossary-unknown = No hi ha cap terme que es digui «{ $name }». Aquí els tens tots.

## exchange.ftl

import-button = Importa
import-title = Obre un sudoku
import-paste = Enganxa un sudoku, una llista o un enllaç
import-choose = Tria un fitxer
import-drop = o deixa'n anar un aquí
import-pasted = Text enganxat
import-reading = S'està llegint…
import-found =
    { $count ->
        [one] S'ha trobat { $count } sudoku ({ $format }).
       *[other] S'han trobat { NUMBER($count) } sudokus ({ $format }).
    }{ $unreadable ->
        [0] { "" }
        [one] { " " }N'hi ha { $unreadable } més que no s'ha pogut llegir.
       *[other] { " " }N'hi ha { NUMBER($unreadable) } més que no s'han pogut llegir.
    }
import-problem = { CAPITAL($cause) }.
import-more-problems = I { NUMBER($count) } més.
import-text-too-long =
    Aquest text supera el límit { $megabytes ->
        [1] d'{ $megabytes }
        [11] d'{ $megabytes }
       *[other] de { $megabytes }
    } MB.
import-file-too-large =
    Aquest fitxer supera el límit { $megabytes ->
        [1] d'{ $megabytes }
        [11] d'{ $megabytes }
       *[other] de { $megabytes }
    } MB. La línia d'ordres llegeix llistes de qualsevol llargada.
import-unreadable = El navegador no ha pogut llegir aquest fitxer.
import-is-backup = Això és una còpia de seguretat del Nonet. Si la restaures, les seves partides s'afegiran a la biblioteca.
import-restore = Restaura-la
import-list = Sudokus
import-previous = Pàgina anterior
import-next = Pàgina següent
import-go-to = Ves al número
import-solve = Obre a Resol
import-facts = { COMMAS($facts) }
import-givens =
    { $count } { $count ->
        [one] xifra inicial
       *[other] xifres inicials
    }
import-entries =
    { $count } { $count ->
        [one] xifra posada
       *[other] xifres posades
    }
import-solutions =
    { $count ->
        [0] sense solució
        [1] una solució
       *[other] diverses solucions
    }
import-unknown-rule = Pots jugar a aquest sudoku amb els seus dibuixos, però sense pistes ni conflictes: { $cause }.
import-notes = notes
import-candidates = candidats
import-bare-candidates = candidats (els que estan sols compten com a xifres inicials)
scan-button = Escaneja
scan-title = Escaneja un sudoku
scan-invitation = Fes una foto d'un sudoku imprès, o tria, enganxa o deixa anar una imatge. No surt mai d'aquest dispositiu.
scan-camera = Usa la càmera
scan-choose = Tria una imatge
scan-take = Fes la foto
scan-viewfinder = El que veu la càmera
scan-no-camera = No s'ha pogut engegar la càmera. Permet-ne l'ús en aquesta pàgina, o tria una imatge.
scan-reading = S'està llegint la imatge…
scan-no-reader = L'escàner no s'ha pogut baixar o ha fallat. Cal connexió la primera vegada que es fa servir.
scan-picture = La teva imatge
scan-straightened = La graella de la imatge, redreçada
scan-several = Aquesta imatge té { $count } graelles. Tria'n una.
scan-grid = Graella { $number }
scan-drag = Arrossega les quatre cantonades fins a les de la graella.
scan-corner = Cantonada { $number }; es mou amb les tecles de fletxa
scan-read-grid = Llegeix aquesta graella
scan-corners = Ajusta les cantonades
scan-another = Una altra imatge
scan-other-grid = Una altra graella
scan-cells = Les xifres que s'han llegit
scan-cell-doubtful = dubtosa
scan-checked =
    { $doubtful ->
        [0]
            { $count ->
                [one] S'ha llegit { $count } xifra.
               *[other] S'han llegit { $count } xifres.
            } Toca una casella per corregir-la.
        [one] Compara la casella marcada amb la imatge.
       *[other] Compara les { $doubtful } caselles marcades amb la imatge.
    }
export-button = Exporta
export-title = Exporta aquest sudoku
export-format = Format
export-png = Imatge PNG
export-text = Text exportat
export-picture = Sudoku
export-solution = Inclou la solució
export-solution-drawn = La imatge desada la inclou com a segona graella.
export-no-solution = S'ha omès la solució. { $cause }
export-download = Baixa
export-loses-progress = Aquest format només conserva les xifres inicials.
export-loses-boxes = Aquest format no conserva la forma dels blocs.
export-loses-both = Aquest format només conserva les xifres inicials, sense la forma dels blocs.
export-no-png = El navegador no ha pogut crear el PNG. L'SVG sí que funciona.
print-button = Imprimeix…
print-title = Impressió
print-count = Sudokus
print-per-page = Per pàgina
print-paper = Paper
print-a4 = A4
print-letter = Carta
print-solutions = Solucions al final
print-making = S'està generant el sudoku { $number }…
print-nothing = No hi ha res per imprimir: { $cause }.
print-bad-count = tria entre 1 i { $most } sudokus
print-pages =
    { $count } { $count ->
        [one] pàgina
       *[other] pàgines
    }
print-others = Altres sudokus
print-go = Imprimeix
print-save = Desa com a text
print-puzzle = Sudoku { $number }
print-solution = Solució { $number }
print-solution-of = Solució: { $title }
print-graded = { CAPITAL($level) } · { $size }

## variants.ftl

sums-panel = Regles i sumes
sums-cage = { $sum } en { $count }:
sums-combinations = Combinacions. Prem-ne una per ratllar-la.
sums-unlisted =
    { $ways ->
        [0]
            Cap combinació que sumi { $sum } en { $count } { $count ->
                [one] casella
               *[other] caselles
            } no té aquestes xifres.
       *[other]
            Hi ha { $ways } { $ways ->
                [one] manera
               *[other] maneres
            } de sumar { $sum } en { $count } { $count ->
                [one] casella
               *[other] caselles
            }.
    }
sums-chosen =
    { $count ->
        [0] Tria gàbies senceres, o tota una fila, columna o bloc, per sumar-ho.
       *[other]
            { $open ->
                [0] Suma: { $sum }.
                [one] Suma: { $sum }, i { $open } casella desconeguda.
               *[other] Suma: { $sum }, i { $open } caselles desconegudes.
            }
    }
sums-houses =
    { CAPITAL($houses) } { COUNT($houses) ->
        [one] suma
       *[other] sumen
    } { $whole }; per tant, { $outcome }.
sums-rest = { PLUS($cells) } = { $sum }
sums-difference =
    { $by ->
        [0] { PLUS($more) } = { PLUS($less) }
       *[other] { PLUS($more) } val { $by } més que { PLUS($less) }
    }

## set.ftl

editor-title = Regles
editor-brushes = Què vols dibuixar
editor-cages = Gàbies
editor-regions = Regions
editor-givens = Xifres
editor-extra = Regió extra
editor-others = Altres
editor-palette = Regles
editor-throughout = A tota la graella
editor-imported = Dibuixos i regles importats
editor-done = Fet
editor-sum-keys = Números
editor-no-sum = Sense suma
editor-add = Afegeix la regió
editor-remove = Elimina
editor-falling = Diagonal descendent
editor-rising = Diagonal ascendent
editor-windows = Finestres
editor-disjoint = Grups disjunts
editor-cage-how = Arrossega per les caselles d'una gàbia i escriu-ne la suma.
editor-cage-cells =
    { $made ->
        [yes] Escriu una altra suma per a aquesta gàbia, o esborra-la.
       *[no]
            { $count ->
                [one] Una casella. Afegeix-ne més, o escriu la suma.
               *[other] { $count } caselles. Ara escriu-ne la suma.
            }
    }
editor-cage-sum =
    { $made ->
        [yes] S'ha creat la gàbia de suma { $sum }. Traça la següent.
       *[no] Suma { $sum }…
    }
editor-region-how = Arrossega per les { $size } caselles d'una regió. L'última regió es dibuixa sola.
editor-region-cells =
    { $made ->
        [yes] Aquesta regió està completa. Traça la següent.
       *[no]
            { $count } { $size ->
                [1] d'{ $size }
                [11] d'{ $size }
               *[other] de { $size }
            } caselles. Arrossega per les altres o toca-les.
    }
editor-extra-how = Arrossega per les caselles d'una regió extra.
editor-extra-cells =
    { $made ->
        [yes] Això és una regió extra.
       *[no] Caselles triades: { $count }. Afegeix-les com a regió extra.
    }
editor-outside-regions =
    { $count } { $count ->
        [one] casella encara no té
       *[other] caselles encara no tenen
    } regió. Dibuixa les regions a Regles.
editor-given-how = Tria una casella i escriu-ne la xifra.
editor-mark-how = Toca una casella per marcar-la, i torna-la a tocar per desmarcar-la.
editor-pair-how = Arrossega d'una casella a la del costat, o toca-les totes dues.
editor-sign-how = Arrossega de la casella més gran a la més petita, o toca-les en aquest ordre.
editor-line-how =
    { $has_bulb ->
        [yes] Traça { FORM($name, "def") } arrossegant des del bulb, o toca'n les caselles en ordre.
       *[no] Traça { FORM($name, "def") } arrossegant, o toca'n les caselles en ordre.
    }
editor-corner-how = Arrossega a través d'un vèrtex, o toca la casella que té a dalt a l'esquerra.
editor-corner-digits = Escriu fins a quatre xifres per a aquest vèrtex.
editor-twins-how = Arrossega per una zona, o toca'n les caselles.
editor-twins-copy = Ara toca on ha d'anar la primera casella de la còpia.
editor-twin-no-room = la còpia ha de quedar tota dins de la graella, i sense trepitjar la primera zona
editor-across-how = Arrossega al llarg d'una fila o d'una columna, o toca'n dues caselles contigües.
editor-slant-how = Arrossega al llarg d'una diagonal, en el sentit de la fletxa.
editor-outside-sum = Ara escriu la suma.
editor-clue-made = { CAPITAL(FORM($name, "def")) } ja és al tauler. Continua dibuixant, o elimina aquest indici.
editor-number-made = { CAPITAL(FORM($name, "def")) } ja és al tauler. Escriu-hi un nombre, o esborra aquest indici.
editor-corner-made = El quàdruple ja és al tauler. Escriu-hi més xifres, o esborra'n una.
editor-arrow-made = La fletxa ja és al tauler. Escriu 2 o 3 per allargar-ne el bulb, o esborra-la.
set-heading = Crea un sudoku
set-draw = Dibuixa
set-test = Prova
set-pending = S'està resolent…
set-none = Cap solució
set-one = Una solució
set-many = Moltes solucions
set-undecided = Indeterminat
set-candidates = Candidats reals
set-redundant = Indicis redundants
set-path = Mostra el camí
set-no-level = Un sudoku té nivell quan té una sola solució.
set-looking = S'està cercant…
set-needs-a-solution = No n'hi ha fins que se sap que el sudoku té solució.
set-needs-one-solution = Es mostren quan el sudoku té exactament una solució.
set-open-cells =
    { $count ->
        [0] Totes les caselles estan determinades.
       *[other]
            { $exact ->
                [yes]
                    Encara hi ha { $count } { $count ->
                        [one] casella oberta
                       *[other] caselles obertes
                    }. Cada xifra que es mostra surt en alguna solució.
               *[no]
                    Encara hi ha fins a { $count } { $count ->
                        [one] casella oberta
                       *[other] caselles obertes
                    }. Les que eren massa difícils de valorar mostren totes les xifres que hi podrien anar.
            }
    }
set-spare =
    { COUNT($clues) ->
        [0]
            { $exact ->
                [yes] Tots els indicis són necessaris.
               *[no] No se n'ha trobat cap, però alguns eren massa difícils de valorar.
            }
       *[other]
            { $exact ->
                [yes] Indicis que es podrien treure, d'un en un: { $clues }.
               *[no] Indicis que es podrien treure, d'un en un (i potser n'hi ha més): { $clues }.
            }
    }
set-spare-givens =
    { $count ->
        [one] la xifra inicial verda
       *[other] les { $count } xifres inicials verdes
    }
set-spare-rules =
    { $count ->
        [one] l'indici de sota
       *[other] els { $count } indicis de sota
    }
set-remove = Elimina: { $rule }
set-title-field = Títol
set-author = Autor
set-link = Enllaç
set-improper = Els jugadors esperen exactament una solució, i aquest sudoku encara no ho compleix.
set-sudokupad = SudokuPad
set-fpuzzles = f-puzzles
set-open-in = Obre a { $site }
set-copy-link = Copia l'enllaç a { $site }
set-drafts = Esborranys
set-new = Esborrany nou
set-other-size = Aquest és un esborrany nou. L'altre és a Esborranys.
set-no-drafts = Tot el que dibuixis es desa aquí automàticament.
set-delete = Suprimeix { $title }
set-deleted = Suprimit · { $left }
set-your-own = Crea el teu propi sudoku

## jobs.ftl

hint-where = On cal mirar
hint-applied = Aplicada
hint-mistake = Un error
hint-no-step = Cap pas
hint-technique =
    { $is_new ->
        [yes] Una tècnica nova! { $idea }
       *[no] { $idea }
    }
ask-filled =
    { $given ->
        [yes] { $cell } és una { TERM("given") }: el mateix sudoku diu que és { $digit }.
       *[no] Ja has omplert { $cell } amb un { $digit }, i no s'ha trobat cap error.
    }
ask-cell-title = Ajuda amb { $cell }
ask-cell-now = { $cell } ja es pot omplir ara mateix. Prova-ho, o continua per veure com.
ask-cell-route =
    { $cell } encara podria ser { OR($digits) }. Hi ha una manera de resoldre-la en { $count ->
        [one] un pas
        [2] dos passos
       *[other] { SPELT($count) } passos
    }, i aquí tens el primer.
ask-cell-nearer = Ja falta un pas menys per arribar a { $cell }.
ask-digit-title = Per què no un { $digit } a { $cell }?
ask-clash = { $house } ja té un { $digit }, a { $source }
ask-breach = si hi poses un { $digit }, { $breach }
ask-digit-clashes = Perquè { $why }.
ask-digit-stands =
    { $is_only ->
        [yes] No hi ha cap motiu: { $digit } és la xifra que va a { $cell }.
       *[no] No hi ha cap motiu: una de les solucions d'aquest sudoku té un { $digit } a { $cell }.
    }
ask-digit-removed = { $cell } no pot ser { $digit }, i un sol pas ho demostra: { $technique }.
ask-digit-tried = { $cell } no pot ser { $digit }. Per veure per què, prova-ho i mira què falla.
ask-digit-displaced =
    { $same_cell ->
        [yes] { $cell } no pot ser { $digit }, perquè la tècnica «{ $technique }» hi posa una altra xifra.
       *[no] { $cell } no pot ser { $digit }, perquè { TERM("sees") } una casella on la tècnica «{ $technique }» posa aquesta xifra.
    }
ask-digit-far = Cap pas tot sol no descarta la xifra { $digit } a { $cell }. Per sortir de dubtes, cal resoldre la casella.
ask-moves-title = Altres jugades
ask-moves-found =
    { $count ->
        [one] Només val la pena mostrar aquesta jugada. Tria-la per veure per què funciona.
       *[other] Tria'n una per veure per què funciona.
    }
ask-chain-holds = La teva cadena és vàlida
ask-chain-proves = Tots els enllaços d'aquesta cadena són vàlids, i demostren que { $outcome }
ask-chain-title =
    { $is_sound ->
        [yes] La teva cadena és vàlida
       *[no] Encara no és una cadena
    }
drill-your-turn = Et toca
drill-task =
    { $placing ->
        [yes] Troba una xifra per col·locar amb la tècnica «{ $technique }»: tria la casella i després la xifra. Què has de buscar? { $idea }
       *[no] Troba un { TERM("candidate") } per eliminar amb la tècnica «{ $technique }»: tria la casella i després la xifra. Què has de buscar? { $idea }
    }
drill-title-digit = La xifra
drill-title-place = El lloc
drill-title-pattern = El patró
drill-which-digit =
    { $placing ->
        [yes] Has de col·locar un { $digit }.
       *[no] Has d'eliminar un { $digit }.
    }
drill-what-follows =
    { $placing ->
        [yes] Quina xifra col·loca, i on?
       *[no] Quin candidat elimina?
    }
drill-claim =
    { $placing ->
        [yes] { $cell } ha de ser { $digit }
       *[no] { $cell } no pot ser { $digit }
    }
drill-right = Correcte: { $claim }.
drill-true-otherwise = No per la tècnica «{ $technique }», però és cert per un altre motiu: { $claim }, per la tècnica «{ $other }».
drill-true-later = No per la tècnica «{ $technique }». És cert que { $claim }, però per un altre motiu, més llarg de demostrar.
drill-try-again = Torna-ho a provar
drill-filled =
    { $placing ->
        [yes] No, aquí no: { $cell } ja està plena. Tria una casella buida.
       *[no] No, aquí no: { $cell } ja està plena. Tria una casella amb xifres petites.
    }
drill-no-candidate =
    { $placing ->
        [yes] No: { $cell } no pot ser { $digit }, perquè { $why }.
       *[no] No és un candidat: { $cell } no té cap { $digit } per eliminar, perquè { $why }.
    }
drill-gone-before = un pas anterior ja ha eliminat aquest candidat
drill-false-digit = No: res no obliga a posar un { $digit } a { $cell }. { $why }
drill-other-places = Tant la fila com la columna i el bloc tenen algun altre lloc per a la xifra { $digit }, com ara { OR($cells) }.
drill-other-gaps = Tant la fila com la columna i el bloc tenen alguna altra casella buida.
drill-other-digits = La fila, la columna i el bloc també permetrien que fos { OR($digits) }.
drill-true-digit = No: { $cell } és { $digit }, i aquest candidat s'ha de quedar. { SENTENCES($why) }
drill-dead-end =
    { $count ->
        [0] Si no hi fos, { $end }.
        [one] Si no hi fos, una xifra forçada més tard { $end }.
       *[other] Si no hi fos, { SPELT($count) } xifres forçades més tard { $end }.
    }
drill-cell-emptied = { $cell } es quedaria sense cap xifra
drill-house-emptied = { $house } no tindria cap lloc per a la xifra { $digit }
drill-in-pattern = T'hi acostes: aquí forma part d'un patró, però no és el que el patró elimina.
drill-reach-hidden = El patró només elimina les altres xifres de les seves pròpies caselles.
drill-reach-cover =
    { $finned ->
        [yes] Un peix amb aleta només afecta les caselles de la { TERM("cover") } que veuen cada { TERM("fin") }.
       *[no] El patró només afecta la resta d'una fila, columna o bloc on esgota la xifra.
    }
drill-reach-chain =
    { $is_loop ->
        [yes] Un candidat només s'elimina si és fals en tots dos sentits del { TERM("loop") }.
       *[no] Un candidat només s'elimina si xoca amb dos extrems, un dels quals ha de ser cert.
    }
drill-reach-colouring = Un candidat només s'elimina si és fals sigui quin sigui el color cert.
drill-reach-deadly =
    { $placing ->
        [yes] Busca l'únic candidat que evita un { TERM("deadly-pattern") }.
       *[no] Un candidat només s'elimina si portaria a un { TERM("deadly-pattern") }.
    }
drill-reach-tridagon =
    { $placing ->
        [yes] Busca l'únic candidat que evita que dotze caselles siguin un { TERM("tridagon") }.
       *[no] Un candidat només s'elimina si xoca amb cada { TERM("guardian") }.
    }
drill-reach-fireworks = Els focs artificials només eliminen les altres xifres de les seves caselles, i les seves xifres del bloc del { TERM("pivot") }.
drill-reach-exocet = Un candidat només s'elimina si impediria que els { TERM("target", "objectius") } repetissin les { TERM("base-cell", "caselles base") }.
drill-reach-net = Un candidat només s'elimina si suposar-lo cert fa fallar alguna cosa.
drill-reach-fillings = Un candidat només s'elimina si no és compatible amb cap manera d'omplir una gàbia.
drill-reach-balance = Només resol les caselles que queden després de comptar gàbies senceres, a dins o al costat d'unes unitats.
drill-reach-leftovers = Només afecta les caselles que entren a les línies o que en sobresurten.
drill-reach-cases = Un candidat només s'elimina si falla en tots els casos.
solve-one = Té una sola solució.
solve-many = Té més d'una solució.
solve-none = No té solució.
solve-undecided = El solucionador ho ha deixat córrer abans de poder-ho determinar.
solve-culprits =
    No té solució. { $count ->
        [one] La xifra inicial marcada no és possible.
       *[other] Les { $count } xifres inicials marcades són incompatibles.
    }
solve-clashes =
    { $has_more ->
        [yes] Hi ha xifres inicials en conflicte. { CAPITAL(SEMICOLONS($clashes)) }, entre d'altres.
       *[no] Hi ha xifres inicials en conflicte. { CAPITAL(SEMICOLONS($clashes)) }.
    }
solve-use-boxes =
    Usa blocs { $height ->
        [1] d'{ $height }
        [11] d'{ $height }
       *[other] de { $height }
    } d'alt i { $width } d'ample
solve-cut-short = { $diagnosis } La cerca s'ha interromput, i potser hi ha correccions millors.
compare-ended =
    { $solved ->
        [yes] Resolt.
       *[no] No hi ha solució.
    }
compare-gave-up-facing =
    Ha abandonat amb { NUMBER($assignments) } { $assignments ->
        [one] assignació feta
       *[other] assignacions fetes
    } (maneres d'omplir la graella: { $space }): { $excuse }.
compare-vast = aproximadament { $whole },{ $tenth } × 10{ $power }
walk-end = Final
walk-hardest =
    { $count ->
        [0] Pas més difícil: { $technique }
       *[other] Pas més difícil: { $technique }. Passos sense comptar els candidats únics: { $count }
    }
walk-none-left = Aquí no queda cap pas.
walk-available =
    { $complete ->
        [yes] Passos possibles aquí: { $count }
       *[no] Passos possibles aquí: { $count }, i potser més
    }
export-solution-title = Solució
learn-no-example = Cap exemple
learn-no-example-why = No se n'ha trobat cap. Demana'n un altre.
link-out-classic =
    { $has_boxes ->
        [yes] S'apliquen les regles normals del sudoku.
       *[no] Cada fila i cada columna conté cada xifra una vegada.
    }
