### German. This file is model-made; docs/languages.md says how to correct it. The player is "du".
###
### A plain name is in the nominative, and a plain clause has the word order of a main clause. A clause that
### fills only one place is written in the order that the place needs. The forms, for FORM:
###
### acc, dat  The accusative and the dative, with the article. A name without .acc has it like the nominative.
### in, zu    That preposition with the dative, contracted: "im Käfig", "zur 4".
### bare      A house with no article, for a label.
### noun      A symmetry as a compound noun: "Punktsymmetrie".
### text      A puzzle's size and level inside a sentence.
### inv       A clause with its verb first, to follow "Also" or "Dann". Several clauses become "gilt: …".
### sub       A clause with its verb last, to follow "dass" or "wenn".
### doch      As inv, with "also … doch", for the first end of a chain.
###
### Techniques, levels and kinds of puzzle stand in quotation marks inside a sentence, so they are never inflected.
### A "Reihe" is a row or a column, and a "Linie" is drawn. A "Tipp" is a hint, and a "Hinweis" is a variant's clue.

list-comma = ,{ " " }
list-and = { " " }und{ " " }
list-or = { " " }oder{ " " }
list-alternative = , oder{ " " }
list-semicolon = ;{ " " }
list-space = { " " }
list-sentence = { " " }
list-plus = +

number-thousands = { "." }
number-decimal = ,
number-spelt =
    { $number ->
        [0] keine
        [1] ein
        [2] zwei
        [3] drei
        [4] vier
        [5] fünf
        [6] sechs
        [7] sieben
        [8] acht
        [9] neun
       *[10] zehn
    }

grid-size = { $size }×{ $size }
house-row =
    { $count ->
        [one] Zeile { $numbers }
       *[other] die Zeilen { $numbers }
    }
    .dat =
        { $count ->
            [one] Zeile { $numbers }
           *[other] den Zeilen { $numbers }
        }
    .bare =
        { $count ->
            [one] Zeile { $numbers }
           *[other] Zeilen { $numbers }
        }
house-column =
    { $count ->
        [one] Spalte { $numbers }
       *[other] die Spalten { $numbers }
    }
    .dat =
        { $count ->
            [one] Spalte { $numbers }
           *[other] den Spalten { $numbers }
        }
    .bare =
        { $count ->
            [one] Spalte { $numbers }
           *[other] Spalten { $numbers }
        }
house-box =
    { $count ->
        [one] Block { $numbers }
       *[other] die Blöcke { $numbers }
    }
    .dat =
        { $count ->
            [one] Block { $numbers }
           *[other] den Blöcken { $numbers }
        }
    .bare =
        { $count ->
            [one] Block { $numbers }
           *[other] Blöcke { $numbers }
        }
house-region =
    { $count ->
        [one] Region { $numbers }
       *[other] die Regionen { $numbers }
    }
    .dat =
        { $count ->
            [one] Region { $numbers }
           *[other] den Regionen { $numbers }
        }
    .bare =
        { $count ->
            [one] Region { $numbers }
           *[other] Regionen { $numbers }
        }
house-window =
    { $count ->
        [one] Fenster { $numbers }
       *[other] die Fenster { $numbers }
    }
    .dat =
        { $count ->
            [one] Fenster { $numbers }
           *[other] den Fenstern { $numbers }
        }
    .bare =
        { $count ->
            [one] Fenster { $numbers }
           *[other] Fenster { $numbers }
        }
house-extra =
    { $count ->
        [one] Extraregion { $numbers }
       *[other] die Extraregionen { $numbers }
    }
    .dat =
        { $count ->
            [one] Extraregion { $numbers }
           *[other] den Extraregionen { $numbers }
        }
    .bare =
        { $count ->
            [one] Extraregion { $numbers }
           *[other] Extraregionen { $numbers }
        }
house-disjoint =
    { $count ->
        [one] Positionsgruppe { $numbers }
       *[other] die Positionsgruppen { $numbers }
    }
    .dat =
        { $count ->
            [one] Positionsgruppe { $numbers }
           *[other] den Positionsgruppen { $numbers }
        }
    .bare =
        { $count ->
            [one] Positionsgruppe { $numbers }
           *[other] Positionsgruppen { $numbers }
        }
house-diagonal =
    { $count ->
        [one]
            { $numbers ->
                [1] die fallende Diagonale
               *[2] die steigende Diagonale
            }
       *[other] beide Diagonalen
    }
    .dat =
        { $count ->
            [one]
                { $numbers ->
                    [1] der fallenden Diagonale
                   *[2] der steigenden Diagonale
                }
           *[other] beiden Diagonalen
        }
    .bare =
        { $count ->
            [one]
                { $numbers ->
                    [1] fallende Diagonale
                   *[2] steigende Diagonale
                }
           *[other] beide Diagonalen
        }
house-unknown = ein zusätzliches Haus
    .dat = einem zusätzlichen Haus
    .bare = zusätzliches Haus
clash = die { $digit } steht zweimal in { FORM($house, "dat") }: { $cells }

kind-killer = Killer
    .statement = In einem gestrichelten Käfig steht keine Ziffer doppelt. Eine Zahl in seiner Ecke ist die Summe seiner Ziffern.
kind-jigsaw = Chaos
    .statement = Umrandete Regionen ersetzen die Blöcke. Jede enthält jede Ziffer einmal.
kind-diagonal = Diagonal
    .statement = Eine markierte Diagonale enthält jede Ziffer einmal.
kind-windoku = Windoku
    .statement = Jedes schattierte Fenster enthält jede Ziffer einmal.
kind-disjoint = Positionsgruppen
    .statement = Keine Ziffer steht in zwei Blöcken an derselben Position.
kind-extra-regions = Extraregionen
    .statement = In einer schattierten Region steht keine Ziffer doppelt.
kind-anti-knight = Anti-Springer
kind-anti-king = Anti-König
kind-non-consecutive = Nicht-konsekutiv
kind-kropki = Kropki
kind-xv = XV
kind-greater-than = Vergleich
kind-odd-even = Gerade/Ungerade
kind-thermo = Thermo
kind-arrow = Pfeile
kind-whispers = Flüsterlinien
kind-renban = Renban
kind-sandwich = Sandwich
kind-little-killer = Little Killer
kind-palindrome = Palindrom
kind-between = Zwischenlinien
kind-region-sum = Regionssummen
kind-quadruple = Quadrupel
kind-clones = Klone
kind-min-max = Min-Max
kind-unknown = Variante
mix =
    { COUNT($kinds) ->
        [0] Klassisch
       *[other] { $kinds }
    }
combination = { PLUS($numbers) }

rule-name-cage =
    { $sum ->
        [0] der Käfig bei { $cell }
       *[other] der Käfig mit Summe { $sum } bei { $cell }
    }
    .acc =
        { $sum ->
            [0] den Käfig bei { $cell }
           *[other] den Käfig mit Summe { $sum } bei { $cell }
        }
    .dat =
        { $sum ->
            [0] dem Käfig bei { $cell }
           *[other] dem Käfig mit Summe { $sum } bei { $cell }
        }
    .in =
        { $sum ->
            [0] im Käfig bei { $cell }
           *[other] im Käfig mit Summe { $sum } bei { $cell }
        }
rule-name-extra = die Extraregion bei { $cell }
    .dat = der Extraregion bei { $cell }
    .in = in der Extraregion bei { $cell }
rule-name-drawn = die Zeichnungen
    .dat = den Zeichnungen
    .in = in den Zeichnungen
rule-name-unknown = eine unbekannte Regel
    .dat = einer unbekannten Regel
    .in = in einer unbekannten Regel
rule-name-regions = die Regionen
    .dat = den Regionen
    .in = in den Regionen
rule-name-disjoint = die Positionsgruppen
    .dat = den Positionsgruppen
    .in = in den Positionsgruppen

clue-anti-knight = Anti-Springer
    .name = die Anti-Springer-Regel
    .name-dat = der Anti-Springer-Regel
    .statement = Felder im Abstand eines Springerzugs enthalten verschiedene Ziffern.
clue-anti-king = Anti-König
    .name = die Anti-König-Regel
    .name-dat = der Anti-König-Regel
    .statement = Felder, die sich berühren, auch nur an einer Ecke, enthalten verschiedene Ziffern.
clue-non-consecutive = Nicht-konsekutiv
    .name = die Nicht-konsekutiv-Regel
    .name-dat = der Nicht-konsekutiv-Regel
    .statement = Ziffern in angrenzenden Feldern unterscheiden sich nicht um 1, außer ein Punkt verbindet sie.
clue-white-dot = weißer Punkt
    .name = der weiße Punkt zwischen { $pair }
    .name-acc = den weißen Punkt zwischen { $pair }
    .name-dat = dem weißen Punkt zwischen { $pair }
    .statement =
        { $unusual ->
            [yes] Ziffern an einem weißen Punkt mit Zahl unterscheiden sich um diese Zahl.
           *[no] Ziffern an einem weißen Punkt unterscheiden sich um 1.
        }
clue-black-dot = schwarzer Punkt
    .name = der schwarze Punkt zwischen { $pair }
    .name-acc = den schwarzen Punkt zwischen { $pair }
    .name-dat = dem schwarzen Punkt zwischen { $pair }
    .statement =
        { $unusual ->
            [yes] An einem schwarzen Punkt mit Zahl ergibt die eine Ziffer mal diese Zahl die andere.
           *[no] An einem schwarzen Punkt ist die eine Ziffer das Doppelte der anderen.
        }
clue-all-ratios = alle schwarzen Punkte vorgegeben
    .name = die Regel „alle schwarzen Punkte vorgegeben“
    .name-dat = der Regel „alle schwarzen Punkte vorgegeben“
    .statement = Ohne Punkt dazwischen ist keine Ziffer das Doppelte einer angrenzenden.
clue-x = X
    .name = das X zwischen { $pair }
    .name-dat = dem X zwischen { $pair }
    .statement = Ziffern an einem X ergeben zusammen 10.
clue-v = V
    .name = das V zwischen { $pair }
    .name-dat = dem V zwischen { $pair }
    .statement = Ziffern an einem V ergeben zusammen 5.
clue-all-xv = alle X und V vorgegeben
    .name = die Regel „alle X und V vorgegeben“
    .name-dat = der Regel „alle X und V vorgegeben“
    .statement = Ohne X oder V dazwischen ergeben angrenzende Ziffern zusammen weder 10 noch 5.
clue-greater-than = Vergleichszeichen
    .name = das Zeichen zwischen { $pair }
    .name-dat = dem Zeichen zwischen { $pair }
    .statement = Ein Zeichen zwischen zwei Feldern öffnet sich zur größeren Ziffer hin.
clue-odd = ungerades Feld
    .name = der Ungerade-Kreis in { $cell }
    .name-acc = den Ungerade-Kreis in { $cell }
    .name-dat = dem Ungerade-Kreis in { $cell }
    .statement = In einem grauen Kreis steht eine ungerade Ziffer.
clue-even = gerades Feld
    .name = das Gerade-Quadrat in { $cell }
    .name-dat = dem Gerade-Quadrat in { $cell }
    .statement = In einem grauen Quadrat steht eine gerade Ziffer.
clue-maximum = Maximum
    .name = das Maximum in { $cell }
    .name-dat = dem Maximum in { $cell }
    .statement = Ein Feld mit Pfeilen nach außen ist größer als jedes Feld, auf das sie zeigen.
clue-minimum = Minimum
    .name = das Minimum in { $cell }
    .name-dat = dem Minimum in { $cell }
    .statement = Ein Feld mit Pfeilen nach innen ist kleiner als jedes Feld, von dem sie kommen.
clue-thermometer = Thermometer
    .name = das Thermometer ab { $cell }
    .name-dat = dem Thermometer ab { $cell }
    .statement = Auf einem Thermometer steigen die Ziffern von der Kugel bis zur Spitze an.
clue-whispers = Flüsterlinie
    .name = die Flüsterlinie ab { $cell }
    .name-dat = der Flüsterlinie ab { $cell }
    .statement = Nachbarn auf einer grünen Linie unterscheiden sich um mindestens { $number }.
clue-renban = Renban-Linie
    .name = die Renban-Linie ab { $cell }
    .name-dat = der Renban-Linie ab { $cell }
    .statement =
        { $elsewhere ->
            [yes] Eine violette Linie enthält aufeinanderfolgende Ziffern in beliebiger Reihenfolge.
           *[no] Eine breite violette Linie enthält aufeinanderfolgende Ziffern in beliebiger Reihenfolge.
        }
clue-palindrome = Palindrom
    .name = das Palindrom ab { $cell }
    .name-dat = dem Palindrom ab { $cell }
    .statement =
        { $elsewhere ->
            [yes] Eine einfache graue Linie ist ein Palindrom: Sie liest sich von beiden Enden her gleich.
           *[no] Eine orangefarbene Perlenlinie liest sich von beiden Enden her gleich.
        }
clue-clone = Klon
    .name = der Klon bei { $cell }
    .name-acc = den Klon bei { $cell }
    .name-dat = dem Klon bei { $cell }
    .statement =
        { $elsewhere ->
            [yes] Schattierte Bereiche gleicher Form sind Klone: Sie enthalten an denselben Stellen dieselben Ziffern.
           *[no] Gefärbte Bereiche mit gleichem Buchstaben enthalten an denselben Stellen dieselben Ziffern.
        }
clue-between = Zwischenlinie
    .name = die Zwischenlinie ab { $cell }
    .name-dat = der Zwischenlinie ab { $cell }
    .statement = Ziffern auf einer Linie, die zwei Kreise verbindet, sind größer als die Ziffer im einen Kreis und kleiner als die im anderen.
clue-quadruple = Quadrupel
    .name = das Quadrupel bei { $cell }
    .name-dat = dem Quadrupel bei { $cell }
    .statement = Jede Ziffer in einem Kreis auf einer Ecke steht in einem der vier Felder ringsum.
clue-arrow = Pfeil
    .name = der Pfeil ab { $cell }
    .name-acc = den Pfeil ab { $cell }
    .name-dat = dem Pfeil ab { $cell }
    .statement =
        { $unusual ->
            [yes] Die Ziffern auf einem Pfeil mit Oval ergeben zusammen die Zahl im Oval, nach rechts oder nach unten gelesen.
           *[no] Die Ziffern auf einem Pfeil ergeben zusammen die Ziffer in seinem Kreis.
        }
clue-region-sum = Regionssummenlinie
    .name = die Regionssummenlinie ab { $cell }
    .name-dat = der Regionssummenlinie ab { $cell }
    .statement =
        { $elsewhere ->
            [yes] Eine blaue Linie hat in allen Blöcken oder Regionen, durch die sie läuft, dieselbe Summe.
           *[no] Eine blaue Doppellinie hat in allen Blöcken oder Regionen, durch die sie läuft, dieselbe Summe.
        }
clue-sandwich = Sandwichsumme
    .name =
        { $is_row ->
            [yes] das Sandwich mit Summe { $number } in Zeile { $line }
           *[no] das Sandwich mit Summe { $number } in Spalte { $line }
        }
    .name-dat =
        { $is_row ->
            [yes] dem Sandwich mit Summe { $number } in Zeile { $line }
           *[no] dem Sandwich mit Summe { $number } in Spalte { $line }
        }
    .statement = Eine Zahl außen an einer Zeile oder Spalte ist die Summe der Ziffern zwischen deren 1 und { $size }.
clue-little-killer = Little Killer
    .name = die Diagonale mit Summe { $number } ab { $cell }
    .name-dat = der Diagonale mit Summe { $number } ab { $cell }
    .statement = Eine Zahl mit kleinem Pfeil ist die Summe dieser Diagonale, auf der sich Ziffern wiederholen dürfen.

unknown-in-data = das Rätsel hat eine Regel, die Nonet nicht kennt ({ $names })
unknown-in-drawings = das Rätsel scheint eine Regel zu haben, die nur gezeichnet ist
unknown-in-picture = ein Teil des Rätsels ist ein Bild auf einem Server, das Nonet nicht abruft
unknown-in-tints = das Rätsel hat schattierte Felder, die offenbar für eine Regel stehen
unknown-in-prose =
    { $is_named ->
        [yes] das Rätsel scheint eine Regel zu haben, die nur beschrieben ist („{ $names }“)
       *[no] das Rätsel scheint eine Regel zu haben, die nur beschrieben ist
    }

rules-off-grid = eine Regel passt nicht ins { $size }×{ $size }-Gitter
rules-no-cells = ein Käfig oder eine Region hat keine Felder
rules-too-many-cells = { $rule } hat { $count } Felder, es gibt aber nur { $size } Ziffern
rules-impossible-sum =
    { $count ->
        [one] { $rule } ist ein einziges Feld, in dem nur { $least } bis { $most } stehen kann
       *[other] { $rule } hat { $count } Felder, deren Summe nur zwischen { $least } und { $most } liegen kann
    }
rules-region-size =
    { $count ->
        [one] die Region bei { $cell } hat ein Feld, nötig sind { $size }
       *[other] die Region bei { $cell } hat { $count } Felder, nötig sind { $size }
    }
rules-needs-pair = jeder Hinweis der Art „{ $sort }“ braucht zwei Felder
rules-needs-corner = jeder Hinweis der Art „{ $sort }“ braucht die vier Felder um eine Ecke
rules-needs-line = jeder Hinweis der Art „{ $sort }“ braucht eine Linie aus mindestens zwei Feldern
rules-needs-twins = jeder Hinweis der Art „{ $sort }“ braucht zwei gleich große Bereiche
rules-needs-side = jeder Hinweis der Art „{ $sort }“ muss direkt außen an einer Zeile oder Spalte stehen
rules-needs-diagonal = jeder Hinweis der Art „{ $sort }“ muss auf eine ganze Diagonale zeigen
rules-wrong-cells = der Hinweis „{ $sort }“ hat die falschen Felder
rules-values =
    { $count ->
        [0] { $rule } kann nicht ohne Zahl sein
        [one] { $rule } kann nicht genau { $count } Zahl haben
       *[other] { $rule } kann nicht { $count } Zahlen haben
    }
rules-line-too-long = ein Hinweis der Art „{ $sort }“ kann höchstens { $most } Felder haben
rules-line-crosses = { $rule } enthält { $cell } zweimal
rules-sum-range = { $rule } ist unmöglich: Die Summe kann nur zwischen { $least } und { $most } liegen
rules-arrow-length =
    { $count ->
        [one] { $rule } hat { $count } Feld, das keine Zahl in seinem Kreis ergeben kann
       *[other] { $rule } hat { $count } Felder, die zusammen keine Zahl in seinem Kreis ergeben können
    }
rules-no-such-digit = { $rule } nennt die { $number }, die Ziffern reichen aber von 1 bis { $size }
rules-impossible = mit Ziffern von 1 bis { $size } lässt sich { $rule } nicht erfüllen
rules-too-many-groups = ein Rätsel kann höchstens { $most } Käfige, Linien und markierte Felder haben
rules-too-much-drawn = das Rätsel hat zu viele Zeichnungen
rules-drawn-off-grid = eine Zeichnung liegt weit außerhalb des { $size }×{ $size }-Gitters
rules-too-much-prose = die Regeln eines Rätsels dürfen höchstens { $most } Zeichen lang sein
rules-two-layouts = es gibt zwei Aufteilungen in Regionen
rules-no-boxes = Positionsgruppen brauchen Blöcke, und ein { $size }×{ $size }-Gitter hat keine
rules-grid-too-large = eine Variante kann höchstens { $most }×{ $most } groß sein
rules-too-many = ein Rätsel kann höchstens { $most } Käfige und andere Regeln haben
rules-too-many-extras = ein Rätsel kann höchstens { $most } Extraregionen haben
rules-grid-total = die Käfige ergeben zusammen { $sum }, das ganze Gitter muss aber { $needed } ergeben
rules-houses-total = die Käfige, die { $houses } füllen, ergeben zusammen { $sum }, müssten aber { $needed } ergeben
breach-repeat = { $rule } enthält die { $digit } zweimal: { $cells }
breach-pair = die { $digit } in { $cell } und die { $other } in { $at } verstoßen gegen { FORM($rule, "acc") }
breach-clue =
    { $empty ->
        [0] die Ziffern verstoßen gegen { FORM($rule, "acc") }
       *[other] mit den bisherigen Ziffern lässt sich { $rule } nicht mehr erfüllen
    }
breach-sum =
    { $empty ->
        [0] die Ziffern { FORM($rule, "in") } ergeben zusammen { $sum }
        [one] die Ziffern { FORM($rule, "in") } ergeben bisher { $sum }, und das letzte Feld kann den Rest nicht liefern
       *[other] die Ziffern { FORM($rule, "in") } ergeben bisher { $sum }, und die übrigen Felder können den Rest nicht liefern
    }

level-beginner = Anfänger
level-easy = Leicht
level-medium = Mittel
level-hard = Schwer
level-expert = Experte
level-extreme = Extrem

technique-full-house = Full House
technique-hidden-single = Versteckter Einer
technique-naked-single = Nackter Einer
technique-pointing = Zeigende Kandidaten
technique-claiming = Block-Linien-Reduktion
technique-naked-pair = Nacktes Paar
technique-hidden-pair = Verstecktes Paar
technique-naked-triple = Nacktes Tripel
technique-hidden-triple = Verstecktes Tripel
technique-naked-quad = Nacktes Quartett
technique-hidden-quad = Verstecktes Quartett
technique-x-wing = X-Wing
technique-remote-pair = Remote Pair
technique-skyscraper = Skyscraper
technique-two-string-kite = Drachen
technique-turbot-fish = Turbot Fish
technique-empty-rectangle = Leeres Rechteck
technique-swordfish = Schwertfisch
technique-xy-wing = XY-Wing
technique-xyz-wing = XYZ-Wing
technique-w-wing = W-Wing
technique-unique-rectangle = Eindeutiges Rechteck
technique-avoidable-rectangle = Vermeidbares Rechteck
technique-hidden-rectangle = Verstecktes Rechteck
technique-bug = Bivalue Universal Grave
technique-unique-loop = Eindeutige Schleife
technique-finned-x-wing = X-Wing mit Flosse
technique-simple-colouring = Einfaches Färben
technique-jellyfish = Qualle
technique-finned-swordfish = Schwertfisch mit Flosse
technique-multi-colouring = Mehrfaches Färben
technique-finned-jellyfish = Qualle mit Flosse
technique-x-chain = X-Kette
technique-wxyz-wing = WXYZ-Wing
technique-xy-chain = XY-Kette
technique-sue-de-coq = Sue de Coq
technique-medusa = 3D-Medusa
technique-aic = Alternierende Kette (AIC)
technique-franken-fish = Franken-Fisch
technique-grouped-aic = Kette mit Gruppen
technique-als-xz = ALS-XZ
technique-ahs-xz-double = Doppelt verbundenes AHS-XZ
technique-ahs-xz = AHS-XZ
technique-aligned-exclusion = Aligned Exclusion
technique-als-xy-wing = ALS-XY-Wing
technique-death-blossom = Death Blossom
technique-als-chain = ALS-Kette
technique-als-aic = Kette mit ALS-Knoten
technique-mutant-fish = Mutanten-Fisch
technique-template = Schablonen
technique-nishio = Nishio
technique-forcing-chain = Forcing Chains
technique-forcing-net = Forcing Net
technique-tridagon = Tridagon
technique-tridagon-chain = Tridagon-Kette
technique-fireworks = Fireworks
technique-sk-loop = SK-Loop
technique-double-exocet = Doppel-Exocet
technique-junior-exocet = Junior-Exocet
technique-msls = Multi-Sector Locked Set
technique-subset-forcing-net = Forcing Net mit Teilmengen
technique-tridagon-forcing-net = Forcing Net mit Tridagon
technique-nested-forcing-net = Verschachteltes Forcing Net
technique-last-in-cage = Letztes Feld im Käfig
technique-rule-of-45 = 45er-Regel
technique-cage-combinations = Käfigkombinationen
technique-cage-digit = Pflichtziffer im Käfig
technique-crossover = Crossover
technique-last-of-clue = Letztes Feld eines Hinweises
technique-knights-move = Springerzug
technique-kings-move = Königszug
technique-non-consecutive = Keine Nachbarziffern
technique-kropki-dot = Kropki-Punkt
technique-xv-sum = XV-Summe
technique-greater-than = Größer als
technique-parity-count = Paritäten zählen
technique-thermometer = Thermometer
technique-arrow-sum = Pfeilsumme
technique-whispers = German Whispers
technique-renban = Renban-Linie
technique-sandwich = Sandwichsumme
technique-little-killer = Little-Killer-Summe
technique-palindrome = Palindrom
technique-between-line = Zwischenlinie
technique-region-sum = Regionssummenlinie
technique-quadruple = Quadrupel
technique-clones = Klone
technique-min-max = Minimum und Maximum
technique-shared-partner = Gemeinsamer Partner
technique-law-of-leftovers = Law of Leftovers
technique-split-cage = Geteilter Käfig
technique-innies-outies = Innies und Outies
technique-innie-outie-difference = Innie-Outie-Differenz

symmetry-none = keine
    .noun = Asymmetrie
symmetry-rotational = Drehung
    .noun = Punktsymmetrie
symmetry-mirror = Spiegelung
    .noun = Spiegelsymmetrie
symmetry-diagonal = diagonal
    .noun = Diagonalsymmetrie

minutes-under = unter { $high } Min.
minutes-range = { $low }–{ $high } Min.

format-line = Textzeile
format-grid = Lesbares Gitter
format-marks = Kandidatengitter
format-sdk = { ".sdk" }-Datei
format-sdm = { ".sdm" }-Datei
format-hodoku = HoDoKu-Zeile
format-csv = CSV
format-sheet = Tabellenzellen
format-json = JSON
format-svg = SVG-Bild
format-fpuzzles = f-puzzles-JSON
format-link = Nonet-Link

algorithm-exhaustive = Brute Force
    .summary = Zählt wie ein Kilometerzähler alle Belegungen der leeren Felder durch und prüft nur volle Gitter.
algorithm-candidate = Kandidaten
    .summary = Zählt wie ein Kilometerzähler, aber nur durch die Werte, die die Vorgaben jedem Feld lassen.
algorithm-breadth-first = Breitensuche
    .summary = Merkt sich jede erlaubte Belegung des ersten leeren Felds, dann der ersten beiden und so weiter.
algorithm-backtracking = Backtracking
    .summary = Schreibt einen erlaubten Wert ins erste leere Feld und geht zurück, wenn es dort keinen gibt.
algorithm-forward-checking = Forward Checking
    .summary = Geht zurück, sobald irgendein leeres Feld keinen Wert mehr hat, auch wenn es weit voraus liegt.
algorithm-backjumping = Backjumping
    .summary = Prüft voraus und springt aus einer Sackgasse zum letzten Feld zurück, das sie mitverursacht hat.
algorithm-mrv = MRV
    .summary = Backtracking auf dem Feld mit den wenigsten verbleibenden Werten, das jedes Mal neu gewählt wird.
algorithm-mrv-techniques = MRV mit Techniken
    .summary = Wendet Einer, blockierte Kandidaten, Teilmengen und X-Wings an, bevor MRV das nächste Mal rät.
algorithm-human = Mensch
    .summary = Wendet immer wieder die leichteste Technik an, die greift, und rät nie.
algorithm-fast = Schnell
    .summary = Nonets eigener Löser bearbeitet viele Felder zugleich und rät erst, wenn Schlüsse nicht weiterführen.

fault-line-length =
    { $found ->
        [one] { $found } Feld gefunden, ein { $size }×{ $size }-Gitter braucht { $needed }
       *[other] { $found } Felder gefunden, ein { $size }×{ $size }-Gitter braucht { $needed }
    }
fault-link-variant = das Rätsel darin ist nicht lesbar: { CAPITAL($cause) }
fault-line-unfinished =
    { $found ->
        [one] das Rätsel darin bricht nach { $found } Feld ab
       *[other] das Rätsel darin bricht nach { $found } Feldern ab
    }
fault-symbol = in Zeile { $row }, Spalte { $column } steht „{ $symbol }“, und das ist kein Wert eines { $size }×{ $size }-Gitters
fault-size = es gibt kein { $size }×{ $size }-Gitter; die Größen sind { $sizes }
fault-boxes = { $height }x{ $width }-Blöcke sind nicht möglich: Jede Seite muss mindestens 2 lang sein, bei höchstens { $most } Feldern
fault-box-syntax = eine Blockform wird als Höhe und Breite geschrieben, etwa { "3x2" }

fault-newer = die Daten stammen aus einer neueren Version von Nonet
fault-damaged = die Daten sind abgeschnitten oder beschädigt

short-first-path = Erster Lösungsweg wird gesucht: Schritt { $steps } …
short-another-path =
    { $best ->
        [one] Nur noch { $best } Schritt außer Einern.
       *[other] Nur noch { $best } Schritte außer Einern.
    } Ein anderer Weg wird versucht: Schritt { $steps } …

range-syntax = gib eine Wertung oder einen Bereich in Zehnteln an, etwa 8.4, 8.3-8.6 oder 9+
range-backwards = die niedrigere Wertung muss vorn stehen, wie in 8.3-8.6
range-off-scale = die Wertungsskala reicht von 1.0 bis 11.9

scan-no-grid = in diesem Bild wurde kein Sudoku-Gitter gefunden
scan-no-digits = ein Gitter wurde gefunden, aber es hat zu wenige gedruckte Ziffern für ein Rätsel; Killer und andere Varianten lassen sich nicht scannen
scan-illegible = etwas wie ein Gitter wurde gefunden, aber in den Feldern waren keine Ziffern zu erkennen
scan-handwriting = dieses Gitter enthält Handschrift, die nicht lesbar war; nur gedruckte Ziffern lassen sich scannen
scan-cages = das sieht nach einem Killer-Sudoku aus, und Käfige lassen sich nicht scannen; gib es von Hand ein
scan-large-grid = das sieht nach einem { $size }×{ $size }-Gitter aus; nur Gitter bis 9×9 lassen sich scannen
scan-no-picture = diese Datei ist defekt oder kein Bild in einem lesbaren Format; versuche es mit JPEG oder PNG
scan-large-file = diese Datei überschreitet die Grenze von { $megabytes } MB für ein Bild
scan-many-pixels = dieses Bild überschreitet die Grenze von { $megapixels } Megapixeln
scan-not-one-solution = diese Ziffern ergeben nicht genau eine Lösung; vielleicht wurden einige falsch erkannt, oder das Rätsel hat weitere Regeln
scan-handwriting-left-out = was nach Handschrift aussieht, wurde weggelassen
scan-handwritten = diese Ziffern sehen handgeschrieben aus, jede kann also falsch erkannt sein

## steps.ftl

step-must-be = in { $cells } muss eine { $digit } stehen
    .inv = muss in { $cells } eine { $digit } stehen
step-cannot-be = in { $cells } kann keine { OR($digits) } stehen
    .inv = kann in { $cells } keine { OR($digits) } stehen
step-equals = { COMMAS($cells) } = { $digit }
step-differs = { COMMAS($cells) } ≠ { COMMAS($digits) }
step-clauses = { SEMICOLONS($clauses) }
    .inv = gilt: { CAPITAL(SEMICOLONS($clauses)) }
step-outcome = { CAPITAL($effects) }.
step-one-is = in { OR($cells) } steht eine { OR($digits) }
    .inv = steht in { OR($cells) } eine { OR($digits) }
    .sub = in { OR($cells) } eine { OR($digits) } steht
    .doch = steht also in { OR($cells) } doch eine { OR($digits) }
step-alternatives = { ALTERNATIVES($facts) }
    .inv = gilt: { CAPITAL(ALTERNATIVES($facts)) }
    .sub = { FORM(OR($facts), "sub") }
    .doch = gilt also doch, dass { FORM(OR($facts), "sub") }
step-none-is = in { $cells } steht keine { OR($digits) }
    .inv = steht in { $cells } keine { OR($digits) }
    .sub = in { $cells } keine { OR($digits) } steht
step-candidate = die { $digit } in { $cell }

step-title = { $technique }
step-title-type = { $technique }, Typ { $number }
step-title-sashimi = Sashimi-{ $technique }
step-title-finned = { $technique } mit Flosse
step-title-doubly-linked = { $technique }, doppelt verbunden
step-title-loop = { $technique }, Schleife
step-title-trap = { $technique }, Falle
step-title-wrap = { $technique }, Widerspruch
step-title-pair = { $technique }, Paar
step-title-triple = { $technique }, Tripel
step-title-cell = { $technique }, von einem Feld aus
step-title-house = { $technique }, von einem Haus aus
step-title-contradiction = { $technique }, durch Widerspruch
step-title-quadruple = { $technique }, Quartett
step-title-three-levels = { $technique }, drei Ebenen

step-look-in = Sieh dir { $houses } an.
step-look-for-digit-in = Sieh nach, wo die { $digit } in { FORM($houses, "dat") } stehen kann.
step-look-at-rule = Sieh dir { FORM($rule, "acc") } an.
step-look-at =
    { COUNT($cells) ->
        [one] Beginne beim hervorgehobenen Feld.
       *[other] Sieh dir die hervorgehobenen Felder an.
    }
step-look-for-digit-at =
    { COUNT($cells) ->
        [one] Überlege, was aus dem Kandidaten { $digit } im hervorgehobenen Feld folgen würde.
       *[other] Sieh dir den Kandidaten { $digit } in den hervorgehobenen Feldern an.
    }

step-so = Also { FORM($effects, "inv") }.
step-either-way = So oder so { FORM($effects, "inv") }.
step-whichever =
    { $cases ->
        [1] Also { FORM($effects, "inv") }, weil { OR($reasons) }.
        [2] So oder so { FORM($effects, "inv") }, weil { OR($reasons) }.
       *[other] In jedem Fall { FORM($effects, "inv") }, weil { OR($reasons) }.
    }
step-cell-would-be = dort schon eine { OR($digits) } stünde
step-house-would-have = { OR($houses) } die { $digit } schon enthielte
step-would-clash-with = das mit { OR($cells) } kollidieren würde
step-in-sight =
    { COUNT($cells) ->
        [one] { $cells } { TERM("sees") } { $seen } und kann daher keine { $digit } enthalten.
       *[other] { $cells } { TERM("sees", "sehen") } { $seen } und können daher keine { $digit } enthalten.
    }
step-cells-seen =
    { $count ->
        [1] dieses Feld
        [2] beide Felder
       *[other] alle diese Felder
    }

step-full-house = In { FORM($house, "dat") } ist nur noch ein Feld leer, und es fehlt nur die { $digit }.
step-house-needs = Irgendwo in { FORM($house, "dat") } muss die { $digit } stehen.
step-source-blocks = Sie passt nicht in { OR($cells) }, denn { $house } hat schon eine { $digit }, in { $source }.
step-ruled-out-earlier =
    { COUNT($digits) ->
        [one] Die { $digits } wurde in { $cells } schon durch einen früheren Schritt ausgeschlossen.
       *[other] Die Ziffern { $digits } wurden in { $cells } schon durch frühere Schritte ausgeschlossen.
    }
step-one-place-left = Es bleibt nur ein Platz, also { FORM($effects, "inv") }.
step-cell-must-differ =
    { $is_classic ->
        [yes] Das Feld { $cell } darf keine Ziffer aus seiner Zeile, seiner Spalte oder seinem Block wiederholen.
       *[no] Das Feld { $cell } darf keine Ziffer wiederholen, die es { TERM("sees") }.
    }
step-rule-has-no-room = { CAPITAL($rule) } lässt in { $cells } keine { OR($digits) } zu.
step-clue-leaves-no-room =
    { COUNT($because) ->
        [0] { CAPITAL($rule) } lässt in { $cells } keine { OR($digits) } zu.
        [one] Da { $because } feststeht, lässt { $rule } in { $cells } keine { OR($digits) } zu.
       *[other] Da { $because } feststehen, lässt { $rule } in { $cells } keine { OR($digits) } zu.
    }
step-house-has =
    { COUNT($digits) ->
        [one] { CAPITAL($house) } enthält schon die { $digits }.
       *[other] { CAPITAL($house) } enthält schon { $digits }.
    }
step-one-digit-left = Es bleibt nur eine Ziffer, also { FORM($effects, "inv") }.

step-cage-needs =
    { $placed ->
        [0]
            { $count ->
                [one] { CAPITAL($rule) } besteht aus einem einzigen Feld.
               *[other] { CAPITAL($rule) } braucht { SPELT($count) } verschiedene Ziffern, die zusammen { $rest } ergeben.
            }
       *[other]
            { $count ->
                [one] { CAPITAL($rule) } kommt bisher auf { $placed }. Für sein letztes Feld bleibt { $rest }.
               *[other] { CAPITAL($rule) } kommt bisher auf { $placed }. Für seine { SPELT($count) } leeren Felder bleibt die Summe { $rest }.
            }
    }
step-combinations =
    { $is_all ->
        [yes]
            { COUNT($sums) ->
                [one] Die einzige { TERM("combination") } ist { $sums }.
               *[other] Die { TERM("combination", "Kombinationen") } sind { $sums }.
            }
       *[no]
            { COUNT($sums) ->
                [one] Die Kandidaten erlauben nur die { TERM("combination") } { $sums }.
               *[other] Die Kandidaten erlauben nur die { TERM("combination", "Kombinationen") } { $sums }.
            }
    }
step-in-no-combination =
    { COUNT($digits) ->
        [one] Die { $digits } kommt dafür nicht infrage, also { FORM($effects, "inv") }.
       *[other] Die Ziffern { $digits } kommen dafür nicht infrage, also { FORM($effects, "inv") }.
    }
step-others-cannot-make =
    Stünde in { $cell } eine { OR($digits) }, { COUNT($others) ->
        [one] müsste { $others } den Wert { OR($needed) } haben
       *[other] müssten { $others } zusammen { OR($needed) } ergeben
    }, und das geht nicht. Also { FORM($effects, "inv") }.
step-others-cannot-balance = Stünde in { $cell } eine { OR($digits) }, ginge die Rechnung mit den Kandidaten von { $others } nicht auf. Also { FORM($effects, "inv") }.
step-cage-must-hold = Wie der Käfig auch gefüllt wird, er enthält die { $digit }, und die kann nur in { OR($cells) } stehen.

step-sum-is =
    { COUNT($cells) ->
        [one] { $cells } = { $total }
       *[other] { PLUS($cells) } = { $total }
    }
step-sum-exceeds =
    { $total ->
        [0] { PLUS($greater) } = { PLUS($lesser) }
       *[other] { PLUS($greater) } ist um { $total } größer als { PLUS($lesser) }
    }
step-houses-total =
    { COUNT($houses) ->
        [one] { CAPITAL($houses) } enthält jede Ziffer einmal, hat also die Summe { $total }.
       *[other] { CAPITAL($houses) } haben jeweils die Summe { $each }, zusammen also { $total }.
    }
step-cages-total =
    { $count ->
        [one]
            { $sticks_out ->
                [yes] Ein Käfig, der darüber hinausragt, ergibt { $total }.
               *[no] Ein Käfig liegt ganz darin und ergibt { $total }.
            }
       *[other]
            { $sticks_out ->
                [yes] Diese { SPELT($count) } Käfige reichen zusammen darüber hinaus und ergeben { PLUS($sums) } = { $total }.
               *[no] Die { SPELT($count) } Käfige, die ganz darin liegen, ergeben { PLUS($sums) } = { $total }.
            }
    }
step-innies =
    { $count ->
        [one] Der Rest steht in einem einzigen Feld, dem { TERM("innie") }: { $sum }.
       *[other] Der Rest steht in den { TERM("innie", "Innies") }: { $sum }.
    }
step-outies =
    { $count ->
        [one] Der Überschuss steht in dem einen Feld, das hinausragt, dem { TERM("outie") }: { $sum }.
       *[other] Der Überschuss steht in den Feldern, die hinausragen, den { TERM("outie", "Outies") }: { $sum }.
    }
step-innies-and-outies =
    Dabei { COUNT($innies) ->
        [one] fehlt der { TERM("innie") }
       *[other] fehlen die { TERM("innie", "Innies") }
    } { $innies }, und dafür { COUNT($outies) ->
        [one] zählt der { TERM("outie") }
       *[other] zählen die { TERM("outie", "Outies") }
    } { $outies } mit. Also gilt: { $sum }.
step-less-placed =
    { COUNT($filled) ->
        [one] Da { $filled } schon gefüllt ist, folgt: { $sum }.
       *[other] Da { $filled } schon gefüllt sind, folgt: { $sum }.
    }
step-cage-splits = Diese Felder liegen alle { FORM($rule, "in") }, der damit in zwei Teile zerfällt. Für den anderen Teil gilt: { $sum }.
step-take-part =
    { COUNT($cells) ->
        [one] Betrachte { $cells } mit dem Wert { $total }.
       *[other] Betrachte { $cells } mit der Summe { $total }.
    }
step-parts-must-differ = Die beiden Teile dürfen keine Ziffer gemeinsam haben. Das schränkt { $cells } weiter ein, also { FORM($effects, "inv") }.

pair-anti-knight = Die Felder { $first } und { $second } sind einen Springerzug voneinander entfernt, also sind ihre Ziffern verschieden.
pair-anti-king = Die Felder { $first } und { $second } berühren sich an einer Ecke, also sind ihre Ziffern verschieden.
pair-non-consecutive = Die Felder { $first } und { $second } grenzen aneinander, also dürfen ihre Ziffern nicht aufeinanderfolgen.
pair-white-dot = Wegen des weißen Punkts unterscheiden sich { $first } und { $second } um { $number }.
pair-black-dot =
    { $number ->
        [2] Wegen des schwarzen Punkts ist von den Ziffern in { $first } und { $second } eine das Doppelte der anderen.
       *[other] Wegen des schwarzen Punkts ist von den Ziffern in { $first } und { $second } eine das { $number }-Fache der anderen.
    }
pair-all-ratios = Kein Punkt verbindet { $first } und { $second }, also ist keine der beiden Ziffern das Doppelte der anderen.
pair-x = Wegen des X ergeben { $first } und { $second } zusammen 10.
pair-v = Wegen des V ergeben { $first } und { $second } zusammen 5.
pair-all-xv = Kein X oder V verbindet { $first } und { $second }, also ergeben sie zusammen weder 10 noch 5.
pair-greater-than = Wegen des Zeichens ist { $first } größer als { $second }.
pair-maximum = Als Maximum ist { $first } größer als { $second }.
pair-minimum = Als Minimum ist { $first } kleiner als { $second }.
pair-whispers = Die Felder { $first } und { $second } sind Nachbarn auf einer Flüsterlinie, also unterscheiden sie sich um mindestens { $number }.
pair-palindrome = Die Felder { $first } und { $second } liegen spiegelbildlich auf einem Palindrom, also sind ihre Ziffern gleich.
pair-clone = Die Felder { $first } und { $second } liegen in zwei Klonen an derselben Stelle, also sind ihre Ziffern gleich.
step-pair-bound =
    { $is_greater ->
        [yes] Da { $cell } höchstens { $bound } ist, muss { $other } kleiner als { $bound } sein.
       *[no] Da { $cell } mindestens { $bound } ist, muss { $other } größer als { $bound } sein.
    }
step-shared-partner = Stünde in { $cell } eine { $digit }, käme in { $cells } jeweils nur die { $partner } als Partner infrage.
step-partners-clash = Diese Felder sehen einander und können sie nicht beide enthalten, also { FORM($effects, "inv") }.
step-pair-lacks = In { $cell } kann aber keine { OR($gone) } stehen.
step-pair-never = Für eine { OR($gone) } gibt es überhaupt keinen solchen Partner.
step-pair-no-partner = In { $cell } kann aber nur eine { OR($digits) } stehen. Damit hätte eine { OR($gone) } in { $other } keinen Partner.
step-places-in-house = In { FORM($house, "dat") } muss die { $digit } in { OR($cells) } stehen.
step-parity-lacks =
    In { FORM($house, "dat") } { $count ->
        [one]
            { $is_odd ->
                [yes] fehlt eine ungerade Ziffer
               *[no] fehlt eine gerade Ziffer
            }
       *[other]
            { $is_odd ->
                [yes] fehlen { SPELT($count) } ungerade Ziffern
               *[no] fehlen { SPELT($count) } gerade Ziffern
            }
    }: { $digits }.
step-parity-marked =
    { $count ->
        [one]
            { $is_odd ->
                [yes] Dort ist ein leeres Feld als ungerade markiert, { $cells }, und das nimmt sie auf.
               *[no] Dort ist ein leeres Feld als gerade markiert, { $cells }, und das nimmt sie auf.
            }
       *[other]
            { $is_odd ->
                [yes] Dort sind { SPELT($count) } leere Felder als ungerade markiert: { $cells }. Sie nehmen alle diese Ziffern auf.
               *[no] Dort sind { SPELT($count) } leere Felder als gerade markiert: { $cells }. Sie nehmen alle diese Ziffern auf.
            }
    }

filling-odd = { CAPITAL($rule) } enthält eine ungerade Ziffer.
filling-even = { CAPITAL($rule) } enthält eine gerade Ziffer.
filling-thermometer = Auf { FORM($rule, "dat") } steigen die Ziffern an.
filling-renban = { CAPITAL($rule) } enthält { SPELT($count) } aufeinanderfolgende Ziffern.
filling-between = Die Ziffern auf { FORM($rule, "dat") } liegen zwischen denen in den beiden Kreisen.
filling-quadruple = Die vier Felder um { FORM($rule, "acc") } müssen { $digits } enthalten.
filling-arrow = Die Ziffern auf { FORM($rule, "dat") } ergeben zusammen die Zahl in seinem Kreis.
filling-region-sum = { CAPITAL($rule) } hat in allen Blöcken oder Regionen dieselbe Summe.
filling-sandwich = Für { FORM($rule, "acc") } zählen die Ziffern zwischen den Brotscheiben 1 und { $size }.
filling-little-killer =
    { $count ->
        [one] { CAPITAL($rule) } besteht aus einem einzigen Feld.
       *[other] { CAPITAL($rule) } besteht aus { SPELT($count) } Feldern.
    }
step-last-of-clue = Nur mit einer einzigen Ziffer geht das auf, also { FORM($effects, "inv") }.
step-filling =
    { COUNT($digits) ->
        [one] { $digits }
       *[other] ({ COMMAS($digits) })
    }
step-fillings =
    { COUNT($cells) ->
        [one] Damit bleibt für { $cells } nur { OR($fillings) }.
       *[other] Für { $cells } bleibt, in dieser Reihenfolge, nur { OR($fillings) }.
    }
step-in-no-way = Bei jeder Belegung, die die Kandidaten erlauben, { FORM($effects, "inv") }.
step-clue-must-hold = Jede mögliche Belegung enthält die { $digit }, und die kann dabei nur in { OR($cells) } stehen.

step-steps =
    { $steps ->
        [one] einen Schritt
       *[other] { SPELT($steps) } Schritte
    }
step-more-steps =
    { $steps ->
        [one] noch einen Schritt
       *[other] noch { SPELT($steps) } Schritte
    }
step-thermometer-room =
    { $is_upper ->
        [yes]
            { $is_end ->
                [yes] Dieses Thermometer braucht { $length }, also ist seine Kugel höchstens { $bound }.
               *[no] Nach { $cell } braucht dieses Thermometer { $length }, also ist das Feld höchstens { $bound }.
            }
       *[no]
            { $is_end ->
                [yes] Bis zur Spitze braucht dieses Thermometer { $length }, also ist sie mindestens { $bound }.
               *[no] Bis { $cell } braucht dieses Thermometer { $length }, also ist das Feld mindestens { $bound }.
            }
    }
step-thermometer-steps =
    { $is_upper ->
        [yes]
            { $is_set ->
                [yes] Von { $cell } bis zur { $limit } in { $from } braucht es { $length }, also ist { $cell } höchstens { $bound }.
               *[no] Von { $cell } bis { $from } (Wert höchstens { $limit }) braucht es { $length }, also ist { $cell } höchstens { $bound }.
            }
       *[no]
            { $is_set ->
                [yes] Von der { $limit } in { $from } bis { $cell } braucht es { $length }, also ist { $cell } mindestens { $bound }.
               *[no] Von { $from } (Wert mindestens { $limit }) bis { $cell } braucht es { $length }, also ist { $cell } mindestens { $bound }.
            }
    }
step-thermometer-so =
    { $steps ->
        [1] Also { FORM($effects, "inv") }.
       *[other] Zählst du von jedem Feld aus die Schritte, { FORM($effects, "inv") }.
    }

step-line-makes = Diese Ziffern ergeben { $sum }.
step-line-lacks =
    { $sum ->
        [0] Die Summe muss { $total } sein, und dafür gibt es nur ein Feld.
       *[other] Die Summe muss { $total } sein, bisher ist sie { $sum }.
    }
step-line-reach =
    { $count ->
        [one]
            { $is_upper ->
                [yes] Das einzige Feld ist höchstens { $sum }, also { FORM($effects, "inv") }.
               *[no] Das einzige Feld ist mindestens { $sum }, also { FORM($effects, "inv") }.
            }
       *[other]
            { $is_upper ->
                [yes] Die { SPELT($count) } Felder ergeben höchstens { $sum }, also { FORM($effects, "inv") }.
               *[no] Die { SPELT($count) } Felder ergeben mindestens { $sum }, also { FORM($effects, "inv") }.
            }
    }
step-line-total =
    { $is_exact ->
        [yes] Die Summe muss { $total } sein
       *[no]
            { $is_upper ->
                [yes] Die Summe darf höchstens { $total } sein
               *[no] Die Summe muss mindestens { $total } sein
            }
    }
step-line-leaves =
    { $others ->
        [0] { $whole }, also { FORM($effects, "inv") }.
       *[other]
            { $is_upper ->
                [yes] { $whole }. Ohne { OR($cells) } ergibt der Rest mindestens { $others }, es bleibt höchstens { $left }. Also { FORM($effects, "inv") }.
               *[no] { $whole }. Ohne { OR($cells) } ergibt der Rest höchstens { $others }, es bleibt mindestens { $left }. Also { FORM($effects, "inv") }.
            }
    }

step-run = { $first } bis { $last }
step-runs = Die Kandidaten erlauben nur { OR($runs) }.
step-between-inner = Die Kreise reichen im äußersten Fall von { $least } bis { $most }, also { FORM($effects, "inv") }.
step-between-span = Auf der Linie ist eine Ziffer höchstens { $low } und eine mindestens { $high }, und ein Kreis liegt jenseits davon. Also { FORM($effects, "inv") }.
step-between-ends =
    { $is_open ->
        [yes] Zwischen den Kreisen muss Platz für { $cells } bleiben, also { FORM($effects, "inv") }.
       *[no] Im Kreis in { $other } steht eine { OR($digits) }, und bis zum anderen Kreis muss Platz für { $cells } bleiben. Also { FORM($effects, "inv") }.
    }
step-quadruple-full =
    { $count ->
        [one] Eine davon fehlt noch, und für sie gibt es nur ein leeres Feld. Also { FORM($effects, "inv") }.
       *[other] { CAPITAL(SPELT($count)) } davon fehlen noch, und sie belegen alle leeren Felder. Also { FORM($effects, "inv") }.
    }
step-stretch = { PLUS($cells) }
step-stretches = Ihre Abschnitte sind { $stretches }.
step-stretch-sums = Als gemeinsame Summe kommt nur { OR($sums) } infrage.
step-stretch-range = Die gemeinsame Summe liegt zwischen { $least } und { $most }.
step-stretch-misfit = Damit { PLUS($cells) } eine solche Summe ergibt, { FORM($effects, "inv") }.
step-count = { SPELT($count) }
step-sandwich-width =
    { $sum ->
        [0] Ohne Belag liegen die Brotscheiben direkt nebeneinander.
       *[other]
            { $is_one ->
                [yes] Ein Belag mit der Summe { $sum } braucht ein Feld.
               *[no] Ein Belag mit der Summe { $sum } braucht { OR($counts) } Felder.
            }
    }
step-sandwich-layout =
    { $count ->
        [0] Die Brotscheiben können in { $ends } liegen.
       *[other] Die Brotscheiben können in { $ends } liegen, mit { OR($sums) } dazwischen.
    }
step-sandwich-rest = Anders geht es nicht, und die übrigen Ziffern liegen außerhalb der Brotscheiben. Also { FORM($effects, "inv") }.
step-sandwich-others = Wo die Brotscheiben auch liegen, die Ziffern dazwischen ergeben { $sum }, und die anderen liegen außerhalb. Also { FORM($effects, "inv") }.
step-sandwich-crusts = Jede Brotscheibe braucht die andere in einem solchen Abstand, und die Ziffern dazwischen müssen die Summe ergeben. Also { FORM($effects, "inv") }.

step-lines-and-regions =
    { COUNT($lines) ->
        [one] { CAPITAL($lines) } enthält jede Ziffer einmal, ebenso { $regions }.
       *[other] { CAPITAL($lines) } enthalten jede Ziffer { SPELT($lines) }mal, ebenso { $regions }.
    }
step-leftovers = Nimm die gemeinsamen Felder weg. Die { TERM("leftover", "Restfelder") } müssen dieselben Ziffern enthalten: { $innies } auf der einen Seite, { $outies } auf der anderen.
step-leftover-owed = Die eine Seite hat die { $digit }, in { $sources }. Die andere braucht sie auch, und dort passt sie nur in { OR($cells) }.
step-leftovers-lack = In { $cells } ist kein Platz für eine { OR($digits) }. Also { FORM($effects, "inv") }.

step-places = In { FORM($house, "dat") } kann die { $digit } nur in { OR($cells) } stehen.
step-locked =
    { $count ->
        [1] Dieses Feld liegt auch in { FORM($cover, "dat") }. Damit
        [2] Beide Felder liegen auch in { FORM($cover, "dat") }. So oder so
       *[other] Alle diese Felder liegen auch in { FORM($cover, "dat") }. In jedem Fall
    } bekommt { $cover } die { $digit } innerhalb von { FORM($base, "dat") } und kann keine zweite haben.
step-naked-subset = Die { SPELT($cells) } Felder { $cells } können nur { $digits } enthalten.
step-naked-subset-uses-up =
    { COUNT($digits) ->
        [2] Beide
       *[other] Alle
    } liegen in { FORM($house, "dat") }, brauchen also { SPELT($digits) } verschiedene Ziffern. Wie auch immer
    sie sich verteilen, { $digits } sind damit vergeben, und für die übrigen Felder in { FORM($house, "dat") } bleibt keine davon.
step-hidden-subset = In { FORM($house, "dat") } können die { SPELT($digits) } Ziffern { $digits } nur in { $cells } stehen.
step-hidden-subset-fills = { CAPITAL(SPELT($digits)) } Ziffern brauchen { SPELT($digits) } Felder. Sie füllen diese also in irgendeiner Reihenfolge, und für andere Ziffern bleibt dort kein Platz.
step-consider-cells = Die { SPELT($cells) } Felder { $cells } brauchen je eine Ziffer.
step-first-supply =
    { COUNT($digits) ->
        [one] Mit Kreisen markiert ist der Kandidat { $digits } in { FORM($house, "dat") }, wo er nur einmal stehen darf. Er füllt also höchstens eines der Felder.
       *[other] Mit Kreisen markiert sind die Kandidaten { $digits } in { FORM($house, "dat") }, wo jeder nur einmal stehen darf. Sie füllen also höchstens { SPELT($digits) } der Felder.
    }
step-second-supply =
    { COUNT($digits) ->
        [one] Sonst gibt es nur die { $digits } in { FORM($house, "dat") }, mit Quadraten markiert. Sie füllt höchstens ein weiteres.
       *[other] Alle anderen, mit Quadraten markiert, sind { $digits } in { FORM($house, "dat") }. Sie füllen höchstens { SPELT($digits) } weitere.
    }
step-supplies-used-up = Das reicht gerade für { SPELT($cells) } Felder. Jede dieser Ziffern wird hier gebraucht. In Zeilen, Spalten oder Blöcken, die alle ihre Markierungen enthalten, kann sie nirgends sonst stehen.

step-sector-cells =
    { $is_loop ->
        [yes] Die { SPELT($cells) } Felder { $cells } bilden eine Schleife durch vier Blöcke.
       *[no] Betrachte die { SPELT($cells) } Felder { $cells }.
    } Jedes braucht eine Ziffer. Zähle, wie viele Ziffern die Häuser ringsum liefern können. Die der Zeilen
    sind mit Kreisen markiert, die der Spalten mit Quadraten und die der Blöcke mit hohlen Kreisen.
step-sector-supply =
    { COUNT($digits) ->
        [one] { CAPITAL($house) } liefert die { $digits }: höchstens eine Ziffer.
       *[other] { CAPITAL($house) } liefert { $digits }: höchstens { SPELT($digits) } Ziffern.
    }
step-sectors-used-up = Damit sind alle Kandidaten der { SPELT($cells) } Felder erfasst, und es sind nur { SPELT($cells) } Ziffern. Jede wird hier gebraucht und kann in dem Haus, das sie liefert, nirgends sonst stehen.
step-sectors-overlap = Ein Kandidat, den zwei dieser Häuser liefern, würde beide verbrauchen, und es blieben zu wenige. Also { FORM($effects, "inv") }.

step-firework = Außerhalb von { FORM($house, "dat") } hat { $row } für { $digits } nur in { $row_wing } Platz und { $column } nur in { $column_wing }. Diese Felder sind die { TERM("wing", "Flügel") }.
step-firework-pivot = Steht eine dieser Ziffern in keinem Flügel, haben beide Reihen sie in { FORM($house, "dat") }, und zwar dort, wo sie sich kreuzen: in { $pivot }, dem { TERM("pivot") }. Jede steht also in einem Flügel oder im Angelpunkt.
step-fireworks-fill = Das sind { SPELT($cells) } Ziffern für die { SPELT($cells) } Felder { $cells }. Sie füllen diese ganz, jede in einem ihrer eigenen drei Felder.
step-fireworks-box = Keine Ziffer steht in beiden Flügeln, jede steht daher in der Zeile oder der Spalte im Block des Angelpunkts. Also { FORM($effects, "inv") }.

step-exocet-base =
    { $first ->
        [yes] Die { TERM("base-cell", "Basisfelder") } sind { $cells }.
       *[no] Ein zweites Paar Basisfelder bilden { $cells }.
    } Sie erhalten zwei verschiedene der Ziffern { $digits }.
step-exocet-lines = Jede dieser beiden wird einmal in jeder { TERM("cross-line") } gebraucht: in { FORM($houses, "dat") }. Lass die Felder beiseite, die beide Basisfelder sehen und sie daher nicht enthalten können, und auch die { TERM("target", "Zielfelder") } { $targets }.
step-exocet-cover =
    { COUNT($houses) ->
        [0] Im Rest der Querreihen ist kein Platz für die { $digit }.
        [one] Im Rest passt die { $digit } nur in { $houses }, steht dort also höchstens einmal.
       *[other] Im Rest passt die { $digit } nur in { $houses }, steht dort also höchstens zweimal.
    }
step-exocet-repeats = Gebraucht werden drei, also steht jede Ziffer der Basisfelder auch in einem Zielfeld. Die beiden Zielfelder enthalten dieselben zwei Ziffern wie die Basisfelder.
step-exocet-likewise = Sie haben dieselben Querreihen, mit denselben Häusern für jede Ziffer. Aus demselben Grund stehen ihre beiden Ziffern in ihren eigenen Zielfeldern { $targets }.
step-exocet-mirror = Stünde in { $cell } eine { $digit }, dann auch in einem Basisfeld, aber nicht im anderen Zielfeld. In { FORM($house, "dat") } bliebe kein Platz für sie, also { FORM($effects, "inv") }.
step-exocet-no-target = Eine Ziffer, die in kein Zielfeld passt, steht auch nicht in den Basisfeldern. Also { FORM($effects, "inv") }.
step-exocets-differ = Das zweite Paar Basisfelder sieht { $cells }, wo die ersten beiden Ziffern stehen. Die beiden Paare teilen also { $digits } vollständig unter sich auf.
step-exocets-use-up = Das Paar, das eine Ziffer enthält, hat sie in genau einem seiner Zielfelder. Im Rest der Querreihen steht sie dann zweimal, und damit sind ihre beiden Häuser verbraucht.
step-exocets-agree = Welches Paar die Ziffer auch enthält, stets { $reason }. Also { FORM($effects, "inv") }.
step-exocets-each = Enthält das erste Paar die Ziffer, { $first }. Enthält das zweite sie, { $second }. Also { FORM($effects, "inv") }.
step-bar-base = fällt sie in jedem Feld weg, das seine beiden Basisfelder sieht
step-bar-targets = fällt sie in jedem Feld weg, das seine beiden Zielfelder sieht
step-bar-cover = steht sie in ihren beiden Häusern nur in den Querreihen
step-bar-absent = hätte es eine Ziffer, die nicht zu seinen Kandidaten gehört

step-tridagon-diagonals = Nimm in { FORM($boxes, "dat") } je eine Diagonale: drei Felder, keine zwei in derselben Zeile oder Spalte. Es sind { $cells }.
step-tridagon-digits = Bis auf { $guardians } können diese Felder nur { $digits } enthalten.
step-tridagon-orders = Angenommen, sie enthalten nichts anderes, sodass auf jeder Diagonale alle drei stehen. Reihum gelesen gibt es dafür nur zwei Reihenfolgen: { $first }, { $second }, { $third } oder { $first }, { $third }, { $second }.
step-tridagon-neighbours = Diagonalen nebeneinander unterscheiden sich in jeder Zeile und haben daher von oben nach unten dieselbe Reihenfolge. Übereinander unterscheiden sie sich in jeder Spalte und haben von links nach rechts dieselbe Reihenfolge.
step-tridagon-slopes =
    Eine Diagonale, die nach rechts fällt und notfalls am anderen Blockrand weiterläuft, hat in beiden Leserichtungen
    dieselbe Reihenfolge, eine steigende nicht. Nur die in { FORM($house, "dat") } { $rises ->
        [yes] steigt
       *[no] fällt
    }, also kann die Reihenfolge nicht rundherum stimmen. Das ist ein { TERM("tridagon") }.
step-tridagon-in-brief =
    Die Diagonale in { FORM($house, "dat") } ist anders geneigt als die übrigen. Das ist also ein { TERM("tridagon") },
    das sich mit drei Ziffern nicht füllen lässt.{ $number ->
        [0] { "" }
       *[other] { " " }Nennen wir es Tridagon { $number }.
    }
step-tridagon-name =
    { $number ->
        [0] das Tridagon
       *[other] Tridagon { $number }
    }
step-tridagon-guardians =
    { $count ->
        [one] Der einzige zusätzliche Kandidat, der { TERM("guardian") }, ist wahr: { CAPITAL($fact) }.
       *[other] Die zusätzlichen Kandidaten sind die { TERM("guardian", "Wächter") }, und einer von ihnen ist wahr: { CAPITAL($fact) }.
    }

step-base = { CAPITAL($bases) } bilden die { TERM("base") }. Sie brauchen die { $digit } je einmal, zusammen also { SPELT($bases) }mal.
step-fish = Alle diese Plätze liegen in { FORM($covers, "dat") }, der { TERM("cover") }.
step-finned-fish =
    { COUNT($fins) ->
        [one] Lass die { TERM("fin") } { $fins } zunächst beiseite.
       *[other] Lass die { TERM("fin", "Flossen") } { $fins } zunächst beiseite.
    } Steht dort keine { $digit }, liegt jede { $digit } der Basis in { FORM($covers, "dat") }, der { TERM("cover") }.
step-fish-uses-up = In die Abdeckung passt die { $digit } nur { SPELT($covers) }mal. Für ihre Felder außerhalb der Basis bleibt also keine übrig.
step-fish-overlap = Auch in { OR($cells) } kann sie nicht stehen: Dort würde eine einzige { $digit } zwei dieser Häuser verbrauchen, und es blieben zu wenige.
step-fin-in-sight =
    { COUNT($cells) ->
        [one] Steht dagegen in { OR($fins) } eine { $digit }, fällt die { $digit } in { $cells } ebenfalls weg, denn das Feld { TERM("sees") } sie.
       *[other] Steht dagegen in { OR($fins) } eine { $digit }, fällt die { $digit } in { $cells } ebenfalls weg, denn diese Felder { TERM("sees", "sehen") } sie.
    }

step-conjugates = In { FORM($house, "dat") } kann die { $digit } nur in { $one } oder { $other } stehen: eine { TERM("strong-link") }.
step-arms = Die Plätze für die { $digit } in { FORM($house, "dat") } bilden zwei Arme um ein leeres Rechteck: einerseits { $one }, andererseits { $other }. Ein Arm enthält die { $digit }.
step-floor-lines-up = { $cells }, der { TERM("floor") }, liegen beide in { FORM($house, "dat") }, also steht höchstens in einem davon die { $digit }.
step-roof-has = Also steht die { $digit } in mindestens einem der Felder { $cells }, dem { TERM("roof") }.
step-near-ends = Die nahen Enden { $cells } liegen zusammen in { FORM($house, "dat") }, also steht höchstens in einem davon die { $digit }: eine { TERM("weak-link") }.
step-far-ends = Also steht die { $digit } in mindestens einem der fernen Enden { $cells }.

step-pivot = Das Feld { $cell } ist der { TERM("pivot") }: Dort kann nur eine { OR($digits) } stehen.
step-pincers = Es sieht die { TERM("pincer", "Zangen") } { $cells }. Jede hat nur zwei Kandidaten, und einer davon ist die { $digit }.
step-twin-pincers = In den { TERM("pincer", "Zangen") } { $cells } kann jeweils nur eine { OR($digits) } stehen.
step-pincers-joined = Eine { TERM("strong-link") } verknüpft sie: In { FORM($house, "dat") } muss die { $digit } in { OR($cells) } stehen, und jedes dieser Felder sieht eine Zange.
step-pivot-is = im Angelpunkt steht eine { $digit }
    .inv = steht im Angelpunkt eine { $digit }
step-pincer-forced = { CAPITAL(FORM($fact, "inv")) }, fällt diese in der Zange { $cell } weg, und dort bleibt die { $digit }.
step-wing-has =
    { $in_pivot ->
        [yes] Oder die { $digit } steht im Angelpunkt selbst. Also enthält eines der drei Felder die { $digit }.
       *[no] So oder so enthält eine der Zangen die { $digit }.
    }
step-remote-cells = In { $cells } kann jeweils nur eine { OR($digits) } stehen, und jedes Feld { TERM("sees") } das nächste.
step-remote-turns = Nachbarn sind verschieden, also wechseln sich die beiden Ziffern ab: Entweder sind alle Kreise wahr oder alle Quadrate.
step-remote-ends = Die Zahl der Felder ist gerade, also sind auch die Enden verschieden: In { $cells } stehen { $digits }, in irgendeiner Reihenfolge.
step-sees-both-ends = Ein Feld, das beide Enden sieht, kann keine der beiden enthalten. Also { FORM($effects, "inv") }.

step-almost-locked =
    { $first ->
        [yes] Set { $set } aus { $cells } ist ein { TERM("almost-locked-set") }: { SPELT($cells) } Felder in { FORM($house, "dat") } mit nur { $digits }. Das ist eine Ziffer zu viel.
       *[no] Set { $set } besteht aus { $cells }: { SPELT($cells) } Felder in { FORM($house, "dat") } mit nur { $digits }. Wieder ist eine Ziffer zu viel.
    }
step-cell-as-set =
    { $first ->
        [yes] Set { $set } ist { $cell }, das kleinstmögliche { TERM("almost-locked-set") }: ein Feld mit nur { $digits }. Das ist eine Ziffer zu viel.
       *[no] Set { $set } ist das einzelne Feld { $cell } mit nur { $digits }. Wieder ist eine Ziffer zu viel.
    }
step-almost-hidden =
    { $first ->
        [yes] Set { $set } aus { $cells } ist ein { TERM("almost-hidden-set") }: die einzigen Plätze für { $digits } in { FORM($house, "dat") }, also ein Feld zu viel.
       *[no] Set { $set } besteht aus { $cells }: Das sind die einzigen Plätze für { $digits } in { FORM($house, "dat") }, wieder ein Feld zu viel.
    }
step-restricted-common = Nur eines der Sets kann die { $digit } enthalten, da { $cells } einander sehen. Sie ist ihr { TERM("restricted-common") }.
step-sets-as-wing = Set B ist der { TERM("pivot") }, die Sets A und C sind die { TERM("pincer", "Zangen") }.
step-stem = Die Sets sind die { TERM("petal", "Blütenblätter") }, und { $cell } ist der { TERM("stem") }. Dort muss eine { OR($digits) } stehen: Probiere sie der Reihe nach.

step-chain-ahead =
    { $count ->
        [one] Eine einzige { TERM("strong-link") }
       *[other] Eine { TERM("chain") } aus { SPELT($count) } { TERM("strong-link", "starken Verbindungen") }
    }{ $grouped ->
        [yes] , die über eine { TERM("group") } läuft,
       *[no] { "" }
    } wird zeigen: { CAPITAL($fact) }.
step-loop-ahead =
    { $grouped ->
        [yes] Folge { SPELT($count) } { TERM("strong-link", "starken Verbindungen") } rund um eine { TERM("loop") }, die über eine { TERM("group") } läuft.
       *[no] Folge { SPELT($count) } { TERM("strong-link", "starken Verbindungen") } rund um eine { TERM("loop") }.
    }
step-suppose = Angenommen, { $fact }.
step-first-link = Angenommen, { $fact }. Dann { $result }.
step-next-link = Dann { $denial }, also { $result }.
step-weak-in-cell = kann in { $cell } nicht zugleich eine { OR($digits) } stehen
step-weak-in-house = steht in { $cells } (ebenfalls in { FORM($house, "dat") }) keine { $digit }
step-weak-by-rule =
    { $is_clue ->
        [yes] steht gemäß { FORM($rule, "dat") } in { $cells } keine { OR($digits) }
       *[no] steht in { $cells } (ebenfalls { FORM($rule, "in") }) keine { OR($digits) }
    }
step-weak-in-sight = steht in { $cells } (in Sicht davon) keine { OR($digits) }
step-strong-in-cell = muss dort eine { OR($digits) } stehen
step-strong-in-house = bleibt in { FORM($house, "dat") } für die { $digit } nur { OR($cells) }
step-strong-in-tridagon = braucht { $tridagon } einen anderen Wächter: { CAPITAL($fact) }
step-spare-digit = ist die { $spare } die { TERM("spare-digit") } von Set { $set }, und das Set braucht seine { $digit } in { OR($cells) }
step-spare-cell = ist dies das { TERM("spare-cell", "überzählige Feld") } von Set { $set }, und das Set braucht { $cell } für die { OR($digits) }
step-either-end = Entweder { FORM($first, "doch") }, oder { $last }.
step-contradicts-itself = Die Annahme widerspricht sich selbst, also { FORM($effects, "inv") }.
step-mirrored = Jedes Feld der Kette enthält nur { $digits }. Derselbe Schluss mit vertauschten Ziffern zeigt daher: { CAPITAL($fact) }.
step-loop-closes = Das wiederum heißt, dass { FORM($fact, "sub") }, und damit haben wir begonnen: eine Schleife.
step-loop-has-two-states = Ist die Annahme falsch, läuft die Schleife rückwärts, und wahr und falsch tauschen überall die Plätze. Eine dritte Möglichkeit gibt es nicht.
step-loop-joint = So oder so { FORM($fact, "inv") }. Also { FORM($effects, "inv") }.
step-loop-locks = So oder so kann Set { $set } auf nichts mehr verzichten, und { $fact }. Also { FORM($effects, "inv") }.
step-cases-of-cell = Im Feld { $cell } muss eine { OR($digits) } stehen. Probiere die Fälle der Reihe nach.
step-cases-of-house = In { FORM($house, "dat") } muss die { $digit } in { OR($cells) } stehen. Probiere die Fälle der Reihe nach.
step-case-is-enough = Es kann auch einfach sein, dass { FORM($fact, "sub") }.
step-some-end = Einer dieser Fälle muss zutreffen, also { FORM($fact, "inv") }.
step-every-case-agrees = Jeder Fall führt zum selben Ergebnis, also { FORM($effects, "inv") }.

step-pair-in-cell = Im Feld { $cell } kann nur eine { OR($digits) } stehen
step-pair-in-house = In { FORM($house, "dat") } kann die { $digit } nur in { OR($cells) } stehen
step-gets-colour =
    { $colour ->
        [0] die { $digit } in { $cell } mit einem Kreis
        [1] die { $digit } in { $cell } mit einem Quadrat
        [2] die { $digit } in { $cell } mit einem hohlen Kreis
       *[3] die { $digit } in { $cell } mit einem hohlen Quadrat
    }
step-first-pair = { $choice }: Das eine ist wahr, das andere falsch. Beginne mit dem { TERM("colouring") } und markiere { $marks }.
step-next-pair = { $choice }, markiere also { $marks }.
step-one-colour-is-true =
    { $hollow ->
        [yes] Jedes Paar ist gegensätzlich markiert, also sind entweder alle hohlen Kreise wahr oder alle hohlen Quadrate.
       *[no] Jedes Paar ist gegensätzlich markiert, also sind entweder alle Kreise wahr oder alle Quadrate.
    }
step-trapped =
    { $bridged ->
        [yes] Die { $digit } in { $cell } kollidiert sowohl mit der { $first_digit } in { $first_cell }, einem Quadrat, als auch mit der { $second_digit } in { $second_cell }, einem hohlen Quadrat.
       *[no] Die { $digit } in { $cell } kollidiert sowohl mit der { $first_digit } in { $first_cell }, einem Kreis, als auch mit der { $second_digit } in { $second_cell }, einem Quadrat.
    } Eine der beiden ist wahr, also { FORM($effects, "inv") }.
step-bridge = Die { $digit } in { $cell } kollidiert mit der { $other_digit } in { $other_cell }, also können Kreise und hohle Kreise nicht zugleich wahr sein. Damit sind die Quadrate wahr oder die hohlen Quadrate oder beide.
step-colour-clashes = Aber die { $digit } in { $cell } und die { $other_digit } in { $other_cell } sind beide Kreise, und sie kollidieren.
step-colours-conflict =
    { $colour ->
        [2] Sind die hohlen Kreise wahr,
       *[3] Sind die hohlen Quadrate wahr,
    } dann sind die Kreise falsch, denn die { $other_digit } in { $other_cell } kollidiert mit der { $digit } in { $cell }.
step-colour-empties-cell = Wären die Kreise wahr, bliebe für { $cell } keine Ziffer.
step-colour-empties-house = Wären die Kreise wahr, bliebe in { FORM($house, "dat") } kein Platz für die { $digit }.
step-colour-is-false = Also sind alle Kreise falsch: { CAPITAL($effects) }.

step-deadly = Enthielten { $cells } nur { $pair }, ließen sich die beiden Ziffern vertauschen, und es gäbe eine zweite Lösung: ein { TERM("deadly-pattern") }.
step-floor-and-roof = Der { TERM("floor") } ({ $floor }) hat keine weiteren Kandidaten. Nur das { TERM("roof") } ({ $roof }) hat zusätzliche.
step-not-givens =
    { COUNT($cells) ->
        [one] { $cells } ist gefüllt, aber keine { TERM("given") }, ließe sich also ebenfalls vertauschen.
       *[other] { $cells } sind gefüllt, aber keine { TERM("given", "Vorgaben") }, ließen sich also ebenfalls vertauschen.
    }
step-grave = Ohne { $guardians } hätte jedes leere Feld zwei Kandidaten und jede fehlende Ziffer zwei Plätze in jeder Zeile, jeder Spalte und jedem Block.
step-grave-is-deadly = Das ist ein { TERM("deadly-pattern") }: Seine Lösungen treten paarweise auf, denn jedes Feld könnte auch seinen anderen Kandidaten nehmen.
step-way-out =
    { $count ->
        [one] Das Rätsel hat nur eine Lösung, also ist der einzige zusätzliche Kandidat wahr, der { TERM("guardian") }: { CAPITAL($fact) }.
       *[other] Das Rätsel hat nur eine Lösung, also ist einer der zusätzlichen Kandidaten wahr, einer der { TERM("guardian", "Wächter") }: { CAPITAL($fact) }.
    }
step-escape-subset = Welches Feld das auch ist, es bildet mit { $cells } eine nackte Teilmenge in { FORM($house, "dat") }, die { $digits } verbraucht.
step-confined = In { FORM($house, "dat") } kann die { $digit } nur in { OR($cells) } stehen, jetzt also nur noch in { $only }.
step-no-way-out = Dann bliebe kein Wächter, also { FORM($effects, "inv") }.

step-try-together = Nimm an, in { $cell } steht eine { $digit }, und probiere jede Belegung von { $others }.
step-case-repeats = Wenn { FORM($facts, "sub") }, kollidieren { $cells }: Beide enthalten die { $digit }.
step-case-empties = Wenn { FORM($facts, "sub") }, bleibt nichts für { $cell }, wo eine { OR($digits) } stehen muss.
step-no-case-works = Keine Belegung geht auf, also { FORM($effects, "inv") }.
step-patterns =
    { $count ->
        [one] Es gibt nur eine Möglichkeit,
       *[other] Es gibt nur { SPELT($count) } Möglichkeiten,
    } die { $digit } so zu verteilen, dass sie in jeder Zeile, jeder Spalte und jedem Block einmal steht.
step-pattern = Möglichkeit { $number }: { $cells }.
step-other-patterns =
    { $count ->
        [one] Auch die letzte Möglichkeit nutzt nur die markierten Kandidaten.
       *[other] Auch die übrigen Möglichkeiten nutzen nur die markierten Kandidaten.
    }
step-patterns-claim = Jede Möglichkeit nutzt { $cells }, also steht dort die { $digit } und keine andere Ziffer.
step-in-no-pattern = In ein Feld, das in keiner Möglichkeit vorkommt, passt die Ziffer nicht. Also { FORM($effects, "inv") }.
step-in-every-pattern = In ein Feld, das in jeder Möglichkeit vorkommt, gehört die Ziffer. Also { FORM($effects, "inv") }.
step-in-every-or-no-pattern = Die Ziffer steht in jedem Feld, das in allen Möglichkeiten vorkommt, und in keinem, das nie vorkommt. Also { FORM($effects, "inv") }.

step-net-ahead = Angenommen, { $fact }. Folge dem { TERM("net") } der Ziffern, die das erzwingt, bis ein Widerspruch entsteht.
step-digit-lost-to = die { $digits } an { $cell }
step-digit-lost-by = die { $digits } durch { TERM("lemma") } { $number }
step-digits-lost-above = die { $digits } (siehe oben)
step-places-see =
    { COUNT($cells) ->
        [one] { $cells } sieht die { $digit } in { $cell }
       *[other] { $cells } sehen die { $digit } in { $cell }
    }
step-digits-barred = die { $digits } (unvereinbar mit { $cell })
step-places-barred = in { $cells } ist sie mit { $cell } unvereinbar
step-places-taken =
    { COUNT($cells) ->
        [one] { $cells } ist belegt
       *[other] { $cells } sind belegt
    }
    .inv =
        { COUNT($cells) ->
            [one] ist { $cells } belegt
           *[other] sind { $cells } belegt
        }
step-place-lost-by = { TERM("lemma") } { $number } schließt { $cells } aus
step-places-lost-above =
    { COUNT($cells) ->
        [one] { $cells } wurde oben ausgeschlossen
       *[other] { $cells } wurden oben ausgeschlossen
    }
step-cell-forced = Dann muss in { $cell } eine { $digit } stehen, denn das Feld verliert { $losses }.
step-place-forced = Dann bleibt in { FORM($house, "dat") } für die { $digit } nur { $cell }, denn { $losses }.
step-already-alone = Da nichts anderes mehr bleibt, { FORM($fact, "inv") }.
step-cell-emptied = Nun verliert { $cell } aber { $losses }, und es bleibt nichts übrig.
step-house-emptied = Nun hat { $house } aber keinen Platz mehr für die { $digit }, denn { $losses }.
step-rules-out = Wegen der { $digit } in { $cell } { FORM($fact, "inv") }.
step-cell-loses = { $cell } verliert { $losses }
    .inv = verliert { $cell } { $losses }
step-net-pattern =
    { COUNT($losses) ->
        [0] Nun
        [one] Dann { FORM($losses, "inv") }. Nun
       *[other] Dann gilt: { SEMICOLONS($losses) }. Nun
    } { $pattern }, also { FORM($effects, "inv") }.
step-net-cage =
    { COUNT($losses) ->
        [0] Damit
        [one] Dann { FORM($losses, "inv") }. Damit
       *[other] Dann gilt: { SEMICOLONS($losses) }. Damit
    } { $rule } seine Summe erreicht, { FORM($effects, "inv") }.
step-net-clue =
    { COUNT($losses) ->
        [0] Gemäß
        [one] Dann { FORM($losses, "inv") }. Gemäß
       *[other] Dann gilt: { SEMICOLONS($losses) }. Gemäß
    } { FORM($rule, "dat") } { FORM($effects, "inv") }.
step-net-locked = hat { $house } für die { $digit } nur noch in { FORM($cover, "dat") } Platz
step-net-naked = verbrauchen { $cells } in { FORM($house, "dat") } die Ziffern { $digits }
step-net-hidden = braucht { $house } die Felder { $cells } für { $digits }
step-net-tridagon = kann nur noch { $cell } { $tridagon } bewachen
step-tridagon-unguarded =
    { COUNT($losses) ->
        [one] Nun aber { FORM($losses, "inv") }.
       *[other] Nun aber gilt: { SEMICOLONS($losses) }.
    } Damit hat { $tridagon } keinen Wächter mehr.
step-lemma = Lemma { $number }: { CAPITAL($effects) }.
step-lemma-again = Lemma { $number } gilt auch hier, da alle Voraussetzungen seines Beweises wieder zutreffen: { CAPITAL($effects) }.
step-impossible = Das ist unmöglich, also war die Annahme falsch: { CAPITAL($effects) }.

drawn-node = die { $digit } in { OR($cells) }
    .dat = der { $digit } in { OR($cells) }
    .zu = zur { $digit } in { OR($cells) }
drawn-nothing = Auf dem Brett ist keine { TERM("chain") }. Zeichne eine mit den Werkzeugen „Stark“ und „Schwach“ unter „Markieren“.
drawn-in-pieces = Keine Verbindung führt von { FORM($one, "dat") } { FORM($other, "zu") }. Verbinde die Teile oder wähle ein Feld des Teils, der geprüft werden soll.
drawn-no-candidate = Eine Verbindung endet bei { FORM($node, "dat") }, die schon ausgeschlossen ist.
drawn-branches = Die Zeichnung verzweigt sich bei { FORM($node, "dat") }. Eine { TERM("chain") } hat an jedem Kandidaten höchstens zwei Verbindungen.
drawn-not-weak = Die { TERM("weak-link") } zwischen { FORM($one, "dat") } und { FORM($other, "dat") } hält nicht: Beide könnten wahr sein, denn sie liegen weder im selben Feld, noch sind sie dieselbe Ziffer in einer Zeile, einer Spalte oder einem Block.
drawn-not-strong = Die { TERM("strong-link") } zwischen { FORM($one, "dat") } und { FORM($other, "dat") } hält nicht: { CAPITAL($why) }.
drawn-other-digits = in { $cell } könnte auch eine { OR($digits) } stehen
drawn-other-places = in { FORM($house, "dat") } könnte die { $digit } auch in { OR($cells) } stehen
drawn-unrelated = kein Feld, keine Zeile, keine Spalte, kein Block und kein Set verlangt, dass eine von beiden wahr ist
drawn-no-strong-link = Jede Verbindung hält, aber es ist keine { TERM("strong-link") } dabei, also muss nichts wahr sein.
drawn-out-of-step =
    Starke und schwache Verbindungen müssen sich abwechseln. Die Verbindung von { FORM($from, "dat") }
    { FORM($to, "zu") } muss { $needs_strong ->
        [yes] { TERM("strong-link", "stark") } sein, ist aber als schwach gezeichnet.
       *[no] { TERM("weak-link", "schwach") } sein, aber beide könnten wahr sein.
    }
drawn-idle-chain = Jede Verbindung hält, also ist { $first } oder { $last } wahr. Aber kein Kandidat kollidiert mit beiden, daher fällt noch nichts weg.
drawn-idle-loop = Jede Verbindung hält, und zusammen bilden sie eine { TERM("loop") }. Aber kein anderer Kandidat kollidiert mit beiden Seiten einer schwachen Verbindung, daher fällt nichts weg.

step-legend-houses = { FORM($houses, "bare") }
step-legend-base = { TERM("base") }: { FORM($houses, "bare") }
step-legend-cover = { TERM("cover") }: { FORM($houses, "bare") }
step-legend-look = hier suchen
step-legend-pattern = Schlüsselfeld
step-legend-set = Set
step-legend-broken = unmöglich
step-legend-source = schon gesetzt
step-legend-blocked = passt hier nicht
step-legend-sight = Konflikt
step-legend-weak = { TERM("weak-link") }
step-legend-strong = { TERM("strong-link") }
step-legend-pair = eins von beiden
step-legend-key = Muster
step-legend-false = falsch
step-legend-true = wahr
step-legend-supposed = angenommen
step-legend-colour =
    { $colour ->
        [0] Kreise
        [1] Quadrate
        [2] hohle Kreise
       *[3] hohle Quadrate
    }
step-legend-fin = { TERM("fin") }
step-legend-guardian = { TERM("guardian") }
step-legend-eliminated = streichen
step-legend-placed = setzen

step-has-wrong-entries =
    { $count ->
        [one] Einer deiner Einträge ist falsch.
       *[other] { CAPITAL(SPELT($count)) } deiner Einträge sind falsch.
    } Jeder Tipp würde darauf aufbauen, deshalb geht das vor.
step-wrong-entries =
    { COUNT($entries) ->
        [one] { CAPITAL($entries) } ist falsch: Damit lässt sich das Rätsel nicht lösen.
       *[other] { CAPITAL($entries) } sind falsch: Damit lässt sich das Rätsel nicht lösen.
    }
step-has-wrong-strikes =
    { $count ->
        [one] In einem Feld ist die Ziffer gestrichen, die dorthin gehört.
       *[other] In { SPELT($count) } Feldern ist die Ziffer gestrichen, die dorthin gehört.
    }
step-wrong-strikes = In { $cells } wurde versehentlich die Ziffer gestrichen, die dorthin gehört.
step-remembered = Vorgemerkt: { CAPITAL($effects) }. Spätere Schritte berücksichtigen das.
step-cell-names = { "r2c3" } = Zeile 2, Spalte 3
step-no-solution = Dieses Rätsel hat keine Lösung, also kann auch kein Schritt zu einer führen.
step-many-solutions = Mit Logik geht es nicht weiter, denn dieses Rätsel hat mehrere Lösungen. Eine Ziffer muss frei gewählt werden.
step-not-found = Keine Technik hat hier innerhalb ihres Rechenlimits einen Schritt gefunden.
step-solved = Das Rätsel ist gelöst.

## lessons.ftl

lesson-full-house =
    .idea = In einer Zeile, einer Spalte oder einem Block ist nur noch ein Feld leer.
    .reasoning = Jede Zeile, jede Spalte und jeder Block, kurz jedes { TERM("house") }, enthält jede Ziffer genau einmal. Sind alle Felder bis auf eines gefüllt, bleibt der fehlenden Ziffer nur ein Platz.
    .spotting = Wirf nach jeder gesetzten Ziffer einen Blick auf ihre Zeile, ihre Spalte und ihren Block: Bleibt irgendwo eine einzelne Lücke?

lesson-hidden-single =
    .idea = Eine Ziffer hat in einer Zeile, einer Spalte oder einem Block nur noch einen Platz.
    .reasoning = Jede Ziffer auf dem Brett sperrt ihre Zeile, ihre Spalte und ihren Block für dieselbe Ziffer. Bleibt ihr dadurch in einer Zeile, einer Spalte oder einem Block nur ein Platz, gehört sie dorthin, ganz gleich, was sonst noch in das Feld gepasst hätte.
    .spotting = Nimm eine Ziffer, die schon oft vorkommt. Denk dir überall, wo sie steht, eine waagerechte und eine senkrechte Linie, und suche einen Block, in dem nur ein leeres Feld von keiner Linie berührt wird. Das nennt man { TERM("cross-hatching") }.

lesson-naked-single =
    .idea = In ein Feld passt nur noch eine Ziffer.
    .reasoning = Die Ziffern, die noch in ein Feld passen, sind seine { TERM("candidate", "Kandidaten") }. Jede Ziffer in derselben Zeile, derselben Spalte oder demselben Block streicht einen davon. Bleibt ein einziger Kandidat übrig, ist er die Lösung.
    .spotting = Probiere Felder, in denen eine gut gefüllte Zeile eine gut gefüllte Spalte kreuzt, und zähle die Ziffern durch, bis du auf die stößt, die nirgends zu sehen ist. Im Spiel trägst du mit „Notizen“ die Kandidaten eines Felds ein, und „Kandidaten zeigen“ schreibt sie alle für dich hin.

lesson-pointing =
    .idea = In einem Block liegen alle Plätze einer Ziffer in einer Zeile oder Spalte.
    .reasoning = Irgendwo im Block muss die Ziffer stehen, und wo auch immer, sie steht in dieser Reihe. Im Rest der Reihe, außerhalb des Blocks, kann sie also nicht stehen. Das ist die erste Technik, die nichts setzt: Sie streicht { TERM("candidate", "Kandidaten") } und macht so den Weg für einen Einer frei.
    .spotting = Wenn die { TERM("cross-hatching") } in einem Block zwei oder drei Felder übrig lässt, prüfe, ob sie in einer Reihe liegen. Wenn ja, schraffiere von dort aus weiter, als stünde die Ziffer schon da.

lesson-claiming =
    .idea = In einer Zeile oder Spalte liegen alle Plätze einer Ziffer in einem Block.
    .reasoning = Irgendwo in der Reihe muss die Ziffer stehen, und wo auch immer, sie steht in diesem Block. Im Rest des Blocks kann sie also nicht stehen.
    .spotting = Sieh dir Reihen an, deren leere Felder dicht beieinanderliegen, und überlege, wohin jede fehlende Ziffer passt.

lesson-naked-pair =
    .idea = Zwei Felder in einer Zeile, einer Spalte oder einem Block haben dieselben zwei Kandidaten und sonst keine.
    .reasoning = Das eine Feld bekommt die eine Ziffer, das andere die andere. Wie herum, musst du nicht wissen: Beide Ziffern sind vergeben, und kein anderes Feld dieser Zeile, dieser Spalte oder dieses Blocks kann eine davon enthalten.
    .spotting = Notiere die Felder mit nur zwei { TERM("candidate", "Kandidaten") } und suche Zwillinge in derselben Zeile, derselben Spalte oder demselben Block.

lesson-hidden-pair =
    .idea = Zwei Ziffern passen in einer Zeile, einer Spalte oder einem Block nur in dieselben zwei Felder.
    .reasoning = Beide Ziffern müssen untergebracht werden, und es gibt nur zwei Felder für sie, also füllen sie diese. Alle anderen Kandidaten dort kannst du streichen.
    .spotting = Hat eine Ziffer in einem Block zwei Plätze, notiere sie. Landet eine zweite Ziffer auf denselben beiden Feldern, hast du ein Paar.

lesson-naked-triple =
    .idea = Drei Felder in einer Zeile, einer Spalte oder einem Block haben zusammen nur drei Kandidaten.
    .reasoning = Drei Felder brauchen drei verschiedene Ziffern. Sie verbrauchen also alle drei, und im Rest der Zeile, der Spalte oder des Blocks fallen diese weg. Kein Feld muss alle drei Kandidaten haben: Auch 1/2, 2/3 und 1/3 bilden ein Tripel.
    .spotting = Beginne bei einem Feld mit zwei oder drei Kandidaten und suche zwei weitere, die keine vierte Ziffer ins Spiel bringen.

lesson-hidden-triple =
    .idea = Drei Ziffern passen in einer Zeile, einer Spalte oder einem Block nur in dieselben drei Felder.
    .reasoning = Die drei Ziffern füllen die drei Felder, also kannst du alle anderen Kandidaten dort streichen. Nicht jede Ziffer muss in jedem der Felder möglich sein.
    .spotting = Sammle die Ziffern, die in einer Zeile, einer Spalte oder einem Block zwei oder drei Plätze haben, und suche drei, deren Plätze sich decken.

lesson-naked-quad =
    .idea = Vier Felder in einer Zeile, einer Spalte oder einem Block haben zusammen nur vier Kandidaten.
    .reasoning = Vier Felder brauchen vier verschiedene Ziffern. Sie verbrauchen also alle vier, und im Rest der Zeile, der Spalte oder des Blocks fallen diese weg.
    .spotting = Suche dort, wo viele Felder leer sind. Lass die mit vielen Kandidaten beiseite und zähle die Ziffern in den übrigen.

lesson-hidden-quad =
    .idea = Vier Ziffern passen in einer Zeile, einer Spalte oder einem Block nur in dieselben vier Felder.
    .reasoning = Die vier Ziffern füllen die vier Felder, also kannst du alle anderen Kandidaten dort streichen.
    .spotting = Dafür muss eine Zeile, eine Spalte oder ein Block fast leer sein. Suche mehrere Ziffern, die alle aus denselben Feldern ausgeschlossen sind.

lesson-x-wing =
    .idea = In zwei Zeilen passt eine Ziffer nur in dieselben zwei Spalten, oder umgekehrt.
    .reasoning = Die beiden Zeilen sind die { TERM("base") }, die beiden Spalten die { TERM("cover") }. Die vier Plätze sind die Ecken eines Rechtecks, und die Ziffer muss zwei gegenüberliegende Ecken besetzen. So oder so sind beide Spalten versorgt, also fällt die Ziffer in ihren übrigen Feldern weg. Das ist der kleinste { TERM("fish") }.
    .spotting = Nimm dir eine Ziffer nach der anderen vor. Suche die Zeilen, in denen sie genau zwei Plätze hat, und prüfe, ob zwei davon übereinstimmen. Versuche es dann mit den Spalten.

lesson-remote-pair =
    .idea = Eine Folge von Feldern hat dieselben zwei Kandidaten, und jedes teilt mit dem nächsten eine Reihe oder einen Block.
    .reasoning = Die beiden Ziffern müssen sich entlang der Folge abwechseln. Hat sie eine gerade Zahl von Feldern, sind ihre Enden verschieden und wirken wie ein Paar: Ein Feld, das beide Enden { TERM("sees") }, kann keine der beiden Ziffern enthalten.
    .spotting = Wenn dieselben zwei Kandidaten in vier oder mehr Feldern auftauchen, verfolge einen Weg durch sie und zähle dabei gerade und ungerade ab.

lesson-skyscraper =
    .idea = Eine Ziffer hat in zwei parallelen Reihen je zwei Plätze, und je einer davon liegt auf gleicher Höhe.
    .reasoning = Die beiden Plätze auf gleicher Höhe, der { TERM("floor") }, können nicht beide die Ziffer enthalten. Also steht sie in mindestens einem der beiden anderen, dem { TERM("roof") }. Ein Feld, das beide Felder des Dachs { TERM("sees") }, kann sie nicht enthalten.
    .spotting = Suche einen X-Wing, bei dem eine Ecke verrutscht ist.

lesson-two-string-kite =
    .idea = Eine Ziffer hat zwei Plätze in einer Zeile und zwei in einer Spalte, und je einer davon liegt im selben Block.
    .reasoning = Zeile und Spalte sind die Schnüre des Drachens (englisch Two-String Kite), und jede ist eine { TERM("strong-link") }. Ihre Enden im Block können nicht beide die Ziffer enthalten, also steht sie in mindestens einem der fernen Enden. Das Feld, das beide fernen Enden { TERM("sees") }, kann sie nicht enthalten.
    .spotting = Suche für eine Ziffer eine Zeile und eine Spalte mit je zwei Plätzen und prüfe, ob beide durch einen gemeinsamen Block laufen.

lesson-turbot-fish =
    .idea = Eine Ziffer hat in zwei Zeilen, Spalten oder Blöcken je zwei Plätze, und ein Platz des einen Paars sieht einen des anderen.
    .reasoning = Jedes Paar von Plätzen ist eine { TERM("strong-link") }. Die nahen Enden können nicht beide die Ziffer enthalten, also steht sie in mindestens einem der fernen Enden. Ein Feld, das beide fernen Enden { TERM("sees") }, kann sie nicht enthalten. Skyscraper und Drachen sind Sonderfälle davon.
    .spotting = Markiere für eine Ziffer jedes Paar von Plätzen, in Blöcken wie in Reihen, und suche zwei Paare, die sich berühren.

lesson-empty-rectangle =
    .idea = In einem Block liegen alle Plätze einer Ziffer in einer Zeile und einer Spalte, wie ein Kreuz oder ein L.
    .reasoning = Im Block steht die Ziffer in dieser Zeile oder in dieser Spalte. Nimm eine { TERM("strong-link") } hinzu: eine Reihe, in der die Ziffer zwei Plätze hat, einen davon in der Verlängerung eines Kreuzarms. Die Ziffer steht entweder auf dem fernen Platz oder im anderen Arm, also nicht in dem Feld, das mit beiden in einer Reihe liegt.
    .spotting = Suche einen Block, in dem die Felder ohne den Kandidaten ein Rechteck bilden. Folge dann jedem Arm nach außen bis zu einer Reihe mit zwei Plätzen.

lesson-swordfish =
    .idea = In drei Zeilen passt eine Ziffer nur in dieselben drei Spalten, oder umgekehrt.
    .reasoning = Die drei Zeilen, die { TERM("base") }, brauchen die Ziffer dreimal. Die drei Spalten, die { TERM("cover") }, können sie nur je einmal aufnehmen. Die Basis verbraucht sie also alle, und im Rest der Abdeckung fällt die Ziffer weg.
    .spotting = Sammle für eine Ziffer die Zeilen, in denen sie zwei oder drei Plätze hat, und suche drei, die mit drei Spalten auskommen.

lesson-xy-wing =
    .idea = Drei Felder haben je zwei Kandidaten, etwa 1/2, 1/3 und 2/3, und das erste sieht die beiden anderen.
    .reasoning = Das mittlere Feld ist der { TERM("pivot") }, die beiden anderen sind seine { TERM("pincer", "Zangen") }. Welche Ziffer der Angelpunkt auch bekommt, einer Zange bleibt nur die Ziffer, die beide Zangen gemeinsam haben. Ein Feld, das beide Zangen { TERM("sees") }, kann sie nicht enthalten.
    .spotting = Probiere jedes Feld mit zwei Kandidaten als Angelpunkt. Suche zwei Nachbarn, die je eine andere Ziffer mit ihm teilen und eine dritte miteinander.

lesson-xyz-wing =
    .idea = Ein Feld mit drei Kandidaten, etwa 1/2/3, sieht zwei Felder wie 1/3 und 2/3.
    .reasoning = Das Feld mit drei Kandidaten ist der { TERM("pivot") }, die beiden anderen sind seine { TERM("pincer", "Zangen") }. Welche Ziffer der Angelpunkt auch bekommt, die gemeinsame Ziffer aller drei landet in einem von ihnen. Ein Feld, das alle drei { TERM("sees") }, kann sie nicht enthalten.
    .spotting = Eine Zange liegt im Block des Angelpunkts, die andere in seiner Zeile oder Spalte. Gestrichen wird neben dem Angelpunkt, wo sich dieser Block und diese Reihe überschneiden.

lesson-w-wing =
    .idea = Zwei Felder haben dieselben zwei Kandidaten, und eine dieser Ziffern kann nicht in beiden stehen.
    .reasoning = Die beiden Felder sind die { TERM("pincer", "Zangen") }. Eine { TERM("strong-link") } auf einer ihrer Ziffern hat je ein Ende in Sicht einer Zange, also können nicht beide diese Ziffer bekommen. Mindestens eine bekommt die andere Ziffer, und die fällt in jedem Feld weg, das beide { TERM("sees") }.
    .spotting = Suche Zwillingsfelder, die nicht in einer Reihe liegen. Suche dann für jede ihrer Ziffern eine Reihe oder einen Block mit zwei Plätzen, je einem in Sicht eines Zwillings.

lesson-unique-rectangle =
    .idea = Vier Felder in zwei Zeilen, zwei Spalten und zwei Blöcken enthalten beinahe nur noch dieselben zwei Ziffern.
    .reasoning = Das wäre ein { TERM("deadly-pattern") }: Die Ziffern ließen sich vertauschen, und das Rätsel hätte zwei Lösungen. Die Ecken mit nur diesen Ziffern sind der { TERM("floor") }, die anderen das { TERM("roof") }. Also ist einer der zusätzlichen Kandidaten des Dachs wahr, ein { TERM("guardian") }. Bei Typ 1 hat nur eine Ecke zusätzliche Kandidaten. Bei den Typen 2 und 5 sind sie alle dieselbe Ziffer. Bei Typ 3 gehören sie zu einer nackten Teilmenge. Bei den Typen 4 und 6 kann eine der beiden Ziffern das Rechteck nicht verlassen.
    .spotting = Beginne bei zwei Feldern einer Reihe mit denselben zwei Kandidaten und suche gegenüber zwei weitere, die beide enthalten.

lesson-avoidable-rectangle =
    .idea = Ziffern, die du gesetzt hast, bilden mit ein oder zwei leeren Feldern beinahe ein Rechteck, das sich vertauschen ließe.
    .reasoning = Gesetzte Ziffern lassen sich ebenso vertauschen wie Kandidaten, solange keine davon eine { TERM("given") } ist. Das fertige Rechteck wäre ein { TERM("deadly-pattern") }, also ist alles falsch, was es vollenden würde.
    .spotting = Suche drei Ecken in zwei Blöcken, die du selbst gefüllt hast, mit derselben Ziffer in gegenüberliegenden Ecken.

lesson-hidden-rectangle =
    .idea = Ein mögliches eindeutiges Rechteck steckt voller weiterer Kandidaten, aber eine Ziffer kann es nicht verlassen.
    .reasoning = Eine Ecke hat nur die beiden Ziffern. In der Zeile und der Spalte der gegenüberliegenden Ecke passt eine davon nur ins Rechteck. Bekäme diese gegenüberliegende Ecke die andere Ziffer, würden alle vier in ein { TERM("deadly-pattern") } gezwungen.
    .spotting = Suche von einem Feld mit zwei Kandidaten aus ein Rechteck mit beiden Ziffern und zähle deren Plätze in den Reihen durch die ferne Ecke.

lesson-bug =
    .idea = Fast jedes leere Feld hat genau zwei Kandidaten.
    .reasoning = Hätte jedes Feld zwei Kandidaten und jede Ziffer zwei Plätze in jeder Zeile, jeder Spalte und jedem Block, träten die Lösungen paarweise auf. Also ist einer der wenigen zusätzlichen Kandidaten wahr, einer der { TERM("guardian", "Wächter") }. Gibt es nur einen, setze ihn.
    .spotting = Suche gegen Ende eines Rätsels das eine Feld mit drei Kandidaten. Dorthin gehört die Ziffer, die in seiner Zeile dreimal vorkommt.

lesson-unique-loop =
    .idea = Sechs oder mehr Felder bilden eine Schleife, die beinahe nur noch dieselben zwei Ziffern enthält.
    .reasoning = Jede Zeile, jede Spalte und jeder Block auf dem Weg der Schleife enthält genau zwei ihrer Felder, also ließen sich die beiden Ziffern rundherum vertauschen. Wie beim eindeutigen Rechteck muss ein zusätzlicher Kandidat wahr sein, ein { TERM("guardian") }, und es gibt dieselben Typen.
    .spotting = Wenn ein Kandidatenpaar überall auftaucht, folge ihm abwechselnd durch Zeilen und Spalten, bis du wieder am Anfang bist.

lesson-finned-x-wing =
    .idea = Einen X-Wing stören ein oder zwei zusätzliche Plätze im Block einer Ecke: die Flosse.
    .reasoning = Entweder enthält die { TERM("fin") } die Ziffer, oder der X-Wing ist echt. Streiche die Ziffer also nur dort, wo sie in beiden Fällen wegfällt: in den Feldern der { TERM("cover") }, die die Flosse sehen. Das geht auch, wenn die Ecke neben der Flosse fehlt; dann heißt das Muster Sashimi.
    .spotting = Wenn ein X-Wing beinahe aufgeht, prüfe, ob alle störenden Plätze im Block einer Ecke liegen.

lesson-simple-colouring =
    .idea = Die Platzpaare einer Ziffer verbinden sich zu einem Geflecht, das nur zwei mögliche Zustände hat.
    .reasoning = Hat eine Ziffer in einer Zeile, einer Spalte oder einem Block zwei Plätze, ist genau einer wahr. Beim { TERM("colouring") } markierst du sie gegensätzlich und setzt das über verbundene Paare fort. Eine der beiden Sorten ist durchweg wahr. Ein Kandidat, der mit beiden Sorten kollidiert, ist falsch (Falle), ebenso eine Sorte, die mit sich selbst kollidiert (Widerspruch).
    .spotting = Wähle eine Ziffer mit vielen Platzpaaren und markiere diese mit zwei Feldfarben.

lesson-jellyfish =
    .idea = In vier Zeilen passt eine Ziffer nur in dieselben vier Spalten, oder umgekehrt.
    .reasoning = Die vier Zeilen, die { TERM("base") }, brauchen die Ziffer viermal und verbrauchen damit alle vier Spalten, die { TERM("cover") }. Im Rest der Abdeckung fällt die Ziffer weg.
    .spotting = Probiere eine Ziffer, die noch kaum gesetzt ist, und sammle die Zeilen, in denen sie höchstens vier Plätze hat.

lesson-finned-swordfish =
    .idea = Einen Schwertfisch stören zusätzliche Plätze, die alle in einem Block liegen: die Flosse.
    .reasoning = Entweder enthält die { TERM("fin") } die Ziffer, oder der Schwertfisch ist echt. Streiche die Ziffer dort, wo sie in beiden Fällen wegfällt: in den Feldern der { TERM("cover") }, die die Flosse sehen.
    .spotting = Suche drei Reihen, die überall außer in einem Block mit drei kreuzenden Reihen auskommen.

lesson-multi-colouring =
    .idea = Zwei getrennte Geflechte aus den Paaren einer Ziffer kollidieren miteinander.
    .reasoning = Markiere jedes Geflecht mit zwei Sorten. Kollidiert eine Sorte des einen mit einer Sorte des anderen, können nicht beide wahr sein, also ist mindestens eines ihrer Gegenstücke wahr: Ein Kandidat, der mit beiden Gegenstücken kollidiert, ist falsch. Eine Sorte, die mit beiden Sorten des anderen Geflechts kollidiert, ist selbst falsch.
    .spotting = Wenn einfaches Färben nicht weiterführt, beginne bei den übrigen Paaren mit zwei neuen Farben von vorn.

lesson-finned-jellyfish =
    .idea = Eine Qualle wird von zusätzlichen Plätzen gestört, die alle in einem Block liegen: der Flosse.
    .reasoning = Entweder enthält die { TERM("fin") } die Ziffer, oder die Qualle ist echt. Streiche die Ziffer dort, wo sie in beiden Fällen wegfällt: in den Feldern der { TERM("cover") }, die die Flosse sehen.
    .spotting = Suche vier Reihen, die überall außer in einem Block mit vier kreuzenden Reihen auskommen.

lesson-x-chain =
    .idea = Eine Kette aus Plätzen einer Ziffer zeigt, dass eines ihrer beiden Enden wahr ist.
    .reasoning = Eine { TERM("strong-link") } verknüpft die einzigen beiden Plätze in einer Zeile, einer Spalte oder einem Block: wenn nicht hier, dann dort. Eine { TERM("weak-link") } verknüpft zwei Plätze, die kollidieren: wenn hier, dann nicht dort. Wechseln sich beide ab, mit einer starken am Anfang und am Schluss, können nicht beide Enden falsch sein. Was mit beiden Enden kollidiert, ist falsch. Kollidieren auch die Enden miteinander, ist die Kette eine { TERM("loop") }, und an jeder schwachen Verbindung lässt sich streichen.
    .spotting = Zeichne alle starken Verbindungen einer Ziffer ein und versuche dann, sie aneinanderzuhängen.

lesson-wxyz-wing =
    .idea = Vier Felder haben zusammen vier Ziffern, und nur eine davon könnte sich wiederholen.
    .reasoning = Drei der Felder, Set A, liegen in einer Zeile, einer Spalte oder einem Block und haben vier Ziffern: ein { TERM("almost-locked-set") }. Das vierte, Set B, hat zwei. Steht in B nicht die gemeinsame Ziffer, nimmt B seine andere Ziffer dem Set A weg, das dann die gemeinsame braucht. Diese steht also irgendwo in den vier Feldern, und ein Feld, das alle ihre Plätze { TERM("sees") }, kann sie nicht enthalten.
    .spotting = Suche in einer Reihe oder einem Block drei Felder mit vier Kandidaten und dann in der Nähe ein Feld, das nur zwei davon hat.

lesson-xy-chain =
    .idea = Eine Kette aus Feldern mit je zwei Kandidaten beginnt und endet mit derselben Ziffer.
    .reasoning = Steht diese Ziffer nicht im ersten Feld, bekommt es seine andere. Das legt das nächste Feld fest und so weiter, bis das letzte die Ziffer bekommt. Sie steht also in einem der Enden und in keinem Feld, das beide Enden { TERM("sees") }.
    .spotting = Wenn viele Felder zwei Kandidaten haben, wähle eines und verfolge die Folgen von Feld zu Feld. Achte dabei auf die Ziffer, die du am Anfang ausgelassen hast.

lesson-sue-de-coq =
    .idea = Felder am Schnitt einer Reihe mit einem Block haben, zusammen mit ein paar weiteren aus beiden, gerade genug Ziffern für alle.
    .reasoning = Einige der Ziffern kommen nur in der Reihe vor, die anderen nur im Block, also lässt sich keine doppelt verwenden. Bei ebenso vielen Ziffern wie Feldern werden alle gebraucht. Die Ziffern der Reihe fallen im Rest der Reihe weg, die des Blocks im Rest des Blocks.
    .spotting = Suche dort, wo eine Reihe einen Block schneidet, zwei Felder mit vier Kandidaten. Finde dann ein Feld in der Reihe mit zweien davon und ein Feld im Block mit den anderen beiden.

lesson-medusa =
    .idea = Das Färben springt über Felder mit zwei Kandidaten von einer Ziffer zur anderen.
    .reasoning = Bei einer Ziffer mit zwei Plätzen wie bei einem Feld mit zwei Kandidaten trifft genau eine Möglichkeit zu. Markierst du jedes solche Paar gegensätzlich, ist eine der beiden Sorten durchweg wahr. Ein Kandidat, der mit beiden Sorten kollidiert, ist falsch. Ebenso eine Sorte, die mit sich selbst kollidiert oder einem Feld nichts übrig lässt.
    .spotting = Beginne mit einfachem Färben. Immer wenn du in einem Feld mit zwei Kandidaten einen markierst, gib dem anderen die gegensätzliche Markierung.

lesson-aic =
    .idea = Eine Kette aus starken und schwachen Verbindungen auf beliebigen Ziffern zeigt, dass eines ihrer beiden Enden wahr ist.
    .reasoning = Eine { TERM("strong-link") } besagt „wenn nicht dies, dann das“: die einzigen beiden Kandidaten eines Felds oder die einzigen beiden Plätze einer Ziffer. Eine { TERM("weak-link") } besagt „wenn dies, dann nicht das“: zwei Kandidaten, die kollidieren. Wechseln sich beide ab, mit einer starken an jedem Ende, können nicht beide Enden falsch sein. Was mit beiden kollidiert, ist falsch. In einer { TERM("loop") } lässt sich an jeder schwachen Verbindung streichen. In Foren schreibt man solche Ketten in der { TERM("eureka") }.
    .spotting = Nimm an, ein Ende einer starken Verbindung sei falsch, und verfolge, was dann geschehen muss. Frage dich bei jedem Kandidaten, der sich als wahr ergibt, was mit ihm und zugleich mit deinem Ausgangspunkt kollidiert.

lesson-franken-fish =
    .idea = Ein Fisch, der neben Zeilen oder Spalten auch Blöcke nutzt.
    .reasoning = Die Reihen und Blöcke der { TERM("base") } brauchen die Ziffer je einmal. Liegen alle ihre Plätze in ebenso vielen anderen, der { TERM("cover") }, sind diese verbraucht und verlieren die Ziffer überall sonst. Gibt es { TERM("fin", "Flossen") }, fällt nur weg, was jede Flosse sieht.
    .spotting = Wenn ein Fisch eine Reihe zu wenig oder zu viel hat, prüfe, ob ein Block für eine Reihe einspringen kann.

lesson-grouped-aic =
    .idea = Eine Kette, in der zwei oder drei benachbarte Plätze einer Ziffer wie ein einziger wirken.
    .reasoning = Plätze in derselben Reihe und demselben Block bilden eine { TERM("group") }, die wahr ist, wenn einer von ihnen wahr ist. Das genügt, um die Ziffer im Rest der Reihe oder des Blocks auszuschließen, also kann die Kette über die Gruppe weiterlaufen.
    .spotting = Wo eine Ziffer zu viele Plätze für eine starke Verbindung hat, prüfe, ob sie in nur zwei Gruppen zerfallen.

lesson-als-xz =
    .idea = Zwei Sets aus Feldern mit je einer überzähligen Ziffer konkurrieren um dieselbe Ziffer.
    .reasoning = Ein { TERM("almost-locked-set") } hat eine Ziffer mehr als Felder: Steht seine { TERM("spare-digit") } fest, braucht es alle anderen. Nimm zwei, Set A und Set B, die eine Ziffer X nicht beide enthalten können, ihren { TERM("restricted-common") }. Eines muss auf X verzichten, also steht eine weitere gemeinsame Ziffer Z in einem der beiden. Ein Feld, das alle Plätze von Z in beiden Sets { TERM("sees") }, kann Z nicht enthalten. Gibt es zwei Ziffern wie X, liegen die Ziffern beider Sets fest.
    .spotting = Ein Feld mit zwei Kandidaten ist das kleinste solche Set. Kombiniere es mit einem größeren Set, das seine beiden Ziffern enthält.

lesson-ahs-xz-double =
    .idea = Zwei Sets aus Ziffern mit je einem überzähligen Feld konkurrieren um dieselben zwei Felder.
    .reasoning = Ein { TERM("almost-hidden-set") } besteht aus Ziffern, die in einer Zeile, einer Spalte oder einem Block einen Platz mehr haben, als sie brauchen. Hier teilen sich zwei solche Sets zwei Felder, von denen keines beiden dienen kann. Damit sind beide { TERM("spare-cell", "überzähligen Felder") } verbraucht. Die gemeinsamen Felder behalten also nur die Ziffern der Sets, jedes andere Feld nur die seines eigenen Sets.
    .spotting = Suche dort, wo eine Reihe einen Block schneidet, in beiden nach verschiedenen Ziffern, die auf dieselben zwei Felder angewiesen sind.

lesson-ahs-xz =
    .idea = Zwei Sets aus Ziffern mit je einem überzähligen Feld konkurrieren um dasselbe Feld.
    .reasoning = Ein { TERM("almost-hidden-set") } besteht aus Ziffern, die in einer Zeile, einer Spalte oder einem Block einen Platz mehr haben, als sie brauchen: Nimm ein Feld weg, und sie füllen alle anderen. Kann ein gemeinsames Feld X nicht beiden Sets dienen, ist es das { TERM("spare-cell", "überzählige Feld") } des einen, das dann alle seine anderen braucht. Ein zweites gemeinsames Feld Z bekommt also eine Ziffer des einen oder des anderen Sets und verliert alle übrigen Kandidaten.
    .spotting = Eine Ziffer mit zwei Plätzen ist das kleinste solche Set. Suche Sets in einer Reihe und einem Block, die sich in zwei Feldern überschneiden.

lesson-aligned-exclusion =
    .idea = Jede Belegung von zwei oder drei Feldern, die einen bestimmten Kandidaten nutzt, scheitert.
    .reasoning = Liste die Kombinationen auf, die in die Felder passen. Streiche jede, die eine Ziffer in einer Zeile, einer Spalte oder einem Block wiederholt oder einem anderen Feld keinen Kandidaten lässt. Ein Kandidat, der in keiner Kombination übrig bleibt, ist falsch.
    .spotting = Wähle zwei Felder, die beide in Sicht mehrerer Felder mit zwei Kandidaten liegen.

lesson-als-xy-wing =
    .idea = Ein XY-Wing aus drei Almost Locked Sets statt aus drei Feldern.
    .reasoning = Das mittlere Set, der { TERM("pivot") }, konkurriert mit jeder der { TERM("pincer", "Zangen") } um eine andere Ziffer und hat nur eine { TERM("spare-digit") }. Also verliert mindestens eine Zange eine Ziffer und braucht alle ihre anderen. Eine Ziffer, die beide Zangen haben, steht in einer von ihnen, und ein Feld, das alle ihre Plätze { TERM("sees") }, kann sie nicht enthalten.
    .spotting = Beginne bei einem XY-Wing, der beinahe aufgeht, und nimm zu dem Feld mit zu vielen Kandidaten Nachbarn hinzu.

lesson-death-blossom =
    .idea = Jeder Kandidat eines Felds nimmt einem Almost Locked Set eine Ziffer weg, und alle diese Sets haben eine weitere Ziffer gemeinsam.
    .reasoning = Das Feld ist der { TERM("stem") }, die Sets sind seine { TERM("petal", "Blütenblätter") }. Welche Ziffer der Stiel auch bekommt, ein Blütenblatt verliert sie und braucht alle seine anderen, darunter die gemeinsame. Diese ist überall falsch, wo sie mit allen ihren Plätzen in den Blütenblättern kollidiert.
    .spotting = Wähle einen Stiel mit zwei oder drei Kandidaten und suche in seiner Zeile, seiner Spalte und seinem Block für jeden ein Blütenblatt.

lesson-als-chain =
    .idea = Vier oder mehr Almost Locked Sets, von denen jedes mit dem nächsten um eine Ziffer konkurriert.
    .reasoning = Ist eine Ziffer die { TERM("spare-digit") } des ersten Sets, braucht es alle anderen und nimmt eine davon dem nächsten Set weg, das es ebenso macht. Braucht das letzte Set am Ende die ursprüngliche Ziffer, steht sie in einem der beiden äußeren Sets und ist überall falsch, wo sie mit allen ihren Plätzen in beiden kollidiert.
    .spotting = Folge einer XY-Kette. Wo sie auf ein Feld mit zu vielen Kandidaten stößt, suche ein Set, das dieses Feld enthält.

lesson-als-aic =
    .idea = Eine Kette, die außer über Kandidaten und Gruppen auch über Almost Locked Sets läuft.
    .reasoning = Ein { TERM("almost-locked-set") } hat nur eine { TERM("spare-digit") }, also bilden je zwei seiner Ziffern eine { TERM("strong-link") }: wenn nicht diese, dann jene. Die Kette liest sich wie gewohnt, und was mit beiden Enden kollidiert, ist falsch.
    .spotting = Wenn eine Kette bei einem falschen Kandidaten stockt, prüfe, ob ohne ihn ein nacktes Paar oder Tripel bleibt.

lesson-mutant-fish =
    .idea = Ein Fisch, der Zeilen, Spalten und Blöcke frei mischt.
    .reasoning = Die Zeilen, Spalten und Blöcke der { TERM("base") } brauchen die Ziffer je einmal. Liegen alle ihre Plätze in ebenso vielen anderen beliebiger Art, der { TERM("cover") }, sind diese verbraucht und verlieren die Ziffer überall sonst. Gibt es { TERM("fin", "Flossen") }, fällt nur weg, was jede Flosse sieht.
    .spotting = Mit bloßem Auge findet man sie selten. Wenn Schablonen einen Kandidaten streichen, ist ein Fisch vielleicht die kürzere Begründung dafür.

lesson-template =
    .idea = Liste alle Möglichkeiten auf, eine Ziffer überall dort zu setzen, wo sie noch fehlt.
    .reasoning = Jede Möglichkeit setzt die Ziffer einmal in jede Zeile, jede Spalte und jeden Block, und eine davon gehört zur Lösung. In ein Feld, das in keiner vorkommt, passt die Ziffer nicht, und in ein Feld, das in allen vorkommt, gehört sie.
    .spotting = Wähle eine Ziffer mit wenigen verbliebenen Plätzen. Beginne bei einem Block mit zweien und verfolge jede Wahl bis zum Ende.

lesson-nishio =
    .idea = Nimm an, eine Ziffer steht in einem Feld, und stelle fest, dass dieselbe Ziffer dann anderswo keinen Platz mehr hat.
    .reasoning = Verfolge nur diese Ziffer und setze sie überall, wo eine Zeile, eine Spalte oder ein Block nur noch einen Platz hat. Gehen einer Zeile, einer Spalte oder einem Block die Plätze aus, war die Annahme falsch.
    .spotting = Lass dir die Kandidaten einer Ziffer zeigen und probiere den, der die meisten anderen streichen würde.

lesson-forcing-chain =
    .idea = Jeder Kandidat eines Felds oder jeder Platz einer Ziffer führt über eine Kette zum selben Ergebnis.
    .reasoning = Einer der Fälle muss wahr sein. Schließt jeder von ihnen über eine { TERM("chain") } denselben Kandidaten aus, ist dieser falsch, und du musst gar nicht wissen, welcher Fall zutrifft.
    .spotting = Beginne bei einem Feld mit drei Kandidaten, von denen zwei schon zum selben Ergebnis führen, und suche eine Kette vom dritten aus.

lesson-forcing-net =
    .idea = Nimm an, ein Kandidat ist wahr, und verfolge alle Einer, die sich daraus ergeben.
    .reasoning = Anders als in einer Kette darf sich jeder Schluss auf mehrere frühere stützen. Lässt das { TERM("net") } einem Feld keine Ziffer oder einer Ziffer keinen Platz, ist die Annahme falsch. Stimmen die Netze aller Kandidaten eines Felds in etwas überein, ist das wahr.
    .spotting = Starte mit „Was wäre, wenn …“ einen Probelauf bei einem Kandidaten, der mehrere Felder auf einmal festlegen würde.

lesson-subset-forcing-net =
    .idea = Ein Forcing Net, das über blockierte Kandidaten, Paare und Tripel weiterläuft.
    .reasoning = Wenn einem { TERM("net") } die Einer ausgehen, bilden die übrigen Kandidaten vielleicht ein Muster. Was dieses streicht, ist falsch, solange die Annahme gilt, und kann neue Einer liefern. Entsteht dann ein Widerspruch, ist die Annahme falsch.
    .spotting = Wenn ein Probelauf stockt, untersuche die Zeilen, Spalten und Blöcke, die er verändert hat, wie in jeder anderen Stellung.

lesson-nested-forcing-net =
    .idea = Ein Forcing Net, das in seinem Innern weitere Annahmen braucht.
    .reasoning = Wenn ein Netz stockt, triff eine weitere Annahme. Scheitert sie, ist ihr Kandidat falsch, solange die erste Annahme gilt. Das ist ein { TERM("lemma") }, und damit kann das Netz weiterlaufen. Nur die allerschwersten Rätsel brauchen das, und einige wenige eine dritte Ebene: Lemmata in Lemmata.
    .spotting = So etwas entdeckt niemand. Geh eines Schritt für Schritt durch, um zu sehen, warum das Rätsel so schwer ist.

lesson-fireworks =
    .idea = Drei Ziffern sind in einer Zeile und einer Spalte auf einen Block und je ein weiteres Feld beschränkt.
    .reasoning = Nimm eine Zeile, eine Spalte und den Block, in dem sie sich kreuzen. Außerhalb davon passt eine Ziffer in jeder Reihe nur in ein Feld, ihren { TERM("wing") }. Steht sie in keinem Flügel, dann im Kreuzungsfeld der Reihen. Drei solche Ziffern füllen diese drei Felder, also fallen andere Kandidaten weg. Zwei Ziffernpaare mit gemeinsamen Flügeln füllen auf dieselbe Weise vier Felder.
    .spotting = Suche eine Zeile und eine Spalte, die außerhalb ihres Kreuzungsblocks fast voll sind oder deren andere Blöcke schon dieselben Ziffern enthalten.

lesson-sk-loop =
    .idea = Sechzehn Felder bilden eine Schleife durch vier Blöcke, und es gibt nur sechzehn Ziffern, um sie zu füllen.
    .reasoning = Vier gefüllte Felder bilden ein Rechteck über vier Blöcke. Neben jedem gehören zwei Felder seiner Zeile und zwei seiner Spalte zur Schleife. Jede Zeile, jede Spalte und jeder Block der Schleife liefert ihr ein paar Ziffern. Sind damit alle Kandidaten erfasst und ergibt das nur so viele Ziffern wie Felder, werden alle gebraucht und fallen im Rest des Hauses weg, das sie liefert.
    .spotting = Suche in einem Rätsel mit wenigen Vorgaben vier Blöcke, deren Vorgaben auf Diagonalen liegen, wobei je eine die Ecke eines Rechtecks bildet.

lesson-msls =
    .idea = Felder in mehreren Zeilen und Spalten haben zusammen gerade genug Ziffern.
    .reasoning = Nimm die leeren Felder, in denen einige Zeilen einige Spalten kreuzen. Zähle für jede Ziffer, wie wenige Zeilen, Spalten und Blöcke genügen, um ihre Kandidaten dort abzudecken: Mehr Felder füllt sie nicht. Ergibt das zusammen die Zahl der Felder, muss jedes Haus seine Ziffer liefern, und im Rest des Hauses fällt sie weg. Das ist eine nackte Teilmenge, verteilt auf viele Häuser, kurz MSLS.
    .spotting = Teile die Ziffern in zwei Hälften. Suche vier Zeilen mit Vorgaben aus der einen Hälfte und vier Spalten mit Vorgaben aus der anderen.

lesson-junior-exocet =
    .idea = Die Ziffern zweier Felder müssen, welche es auch sind, in zwei anderen wiederkehren.
    .reasoning = Zwei { TERM("base-cell", "Basisfelder") } liegen im selben Block und in derselben Reihe und haben zusammen drei oder vier Ziffern. Eine Ziffer, die dort wahr ist, wird in drei { TERM("cross-line", "Querreihen") } gebraucht. Kann der Rest dieser Reihen sie nur zweimal aufnehmen, muss sie in eines von zwei { TERM("target", "Zielfeldern") }. Die Zielfelder wiederholen also die Basisfelder und verlieren jede andere Ziffer.
    .spotting = Beginne bei zwei Feldern eines Blocks mit denselben drei oder vier Kandidaten. Suche in den beiden anderen Blöcken entlang ihrer Reihe je eine Querreihe, in der nur ein Feld einen davon aufnehmen kann.

lesson-double-exocet =
    .idea = Zwei Exocets auf denselben vier Ziffern, deren Basisfelder alle vier verbrauchen müssen.
    .reasoning = Sieht ein Paar { TERM("base-cell", "Basisfelder") } das andere Paar oder dessen { TERM("target", "Zielfelder") }, haben die beiden Paare verschiedene Ziffern. Jede der vier ist dann in einem der Paare wahr. Sie fällt in jedem Feld weg, das alle Basisfelder oder alle Zielfelder sieht, und wirkt in den { TERM("cross-line", "Querreihen") } wie ein { TERM("fish") }.
    .spotting = Hast du einen Exocet gefunden, suche in denselben drei Blöcken nach einem zweiten mit seinen Ziffern.

lesson-tridagon =
    .idea = Zwölf Felder in vier Blöcken lassen sich mit drei Ziffern nicht füllen.
    .reasoning = Vier Blöcke bilden ein Rechteck, und in jedem liegen drei Felder auf einer Diagonale, die am anderen Blockrand weiterlaufen darf. Ist eine Diagonale anders geneigt als die übrigen, sind die zwölf Felder ein { TERM("tridagon") }: Keine Belegung mit drei Ziffern geht auf. Also ist dort ein anderer Kandidat wahr, ein { TERM("guardian") }. Anders als bei einem { TERM("deadly-pattern", "tödlichen Muster") } gilt das unabhängig von der Zahl der Lösungen.
    .spotting = Suche viele Felder mit denselben drei Kandidaten in vier Blöcken, in denen noch keine dieser Ziffern steht.

lesson-tridagon-chain =
    .idea = Eine Kette, in der die beiden Wächter eines Tridagons eine starke Verbindung bilden.
    .reasoning = Ein { TERM("guardian") } eines { TERM("tridagon", "Tridagons") } ist wahr. Gibt es zwei davon oder zwei { TERM("group", "Gruppen") }, bilden sie eine { TERM("strong-link") }, so weit sie auch auseinanderliegen. Nutze sie in einer { TERM("chain") } wie jede andere.
    .spotting = Nimm an, ein Wächter sei falsch, und folge einer Kette vom anderen aus.

lesson-tridagon-forcing-net =
    .idea = Ein Forcing Net, das einem Tridagon zu wenige Wächter lassen würde.
    .reasoning = Ein { TERM("tridagon") } braucht einen seiner { TERM("guardian", "Wächter") }. Schließt ein { TERM("net") } sie in allen Feldern bis auf eines aus, kann dieses keine der drei Ziffern bekommen, und das Netz läuft weiter. Schließt es alle aus, ist die Annahme falsch.
    .spotting = Probiere einen Kandidaten, der mit mehreren Wächtern kollidiert oder bald zu einem solchen führt.

lesson-last-in-cage =
    .idea = In einem Käfig ist nur noch ein Feld leer.
    .reasoning = Die Ziffern in einem { TERM("cage") } ergeben zusammen die Summe in seiner Ecke. Ziehe die ab, die schon dastehen, und übrig bleibt die letzte Ziffer.
    .spotting = Sieh dir nach jeder gesetzten Ziffer ihren Käfig an. In einem Käfig aus zwei Feldern verrät eine Ziffer immer die andere.

lesson-rule-of-45 =
    .idea = Einige Käfige füllen eine Zeile, eine Spalte oder einen Block bis auf ein Feld, oder sie haben ein Feld zu viel.
    .reasoning = Nach der { TERM("rule-of-45") } hat jedes Haus dieselbe Summe. Ergeben die Käfige darin 38, steht im einen übrigen Feld, dem { TERM("innie") }, eine 7. Ergeben die Käfige, die es abdecken, 49, steht im einen hinausragenden Feld, dem { TERM("outie") }, eine 4. Zwei Häuser ergeben 90 und drei 135.
    .spotting = Fahre mit dem Blick am Rand eines Blocks oder eines Streifens von Zeilen entlang und suche eine Stelle, wo nur ein Käfig ihn überquert. Beginne an den Seiten des Gitters, wo nur ein Rand zu prüfen ist.

lesson-cage-combinations =
    .idea = Eine Ziffer passt zu keiner Möglichkeit, die Summe eines Käfigs zu bilden.
    .reasoning = Jede Summe lässt sich nur auf wenige Arten aus Ziffern bilden: Das sind ihre { TERM("combination", "Kombinationen") }. Eine Ziffer, die in keiner vorkommt, fällt im ganzen Käfig weg. In einem einzelnen Feld fällt sie auch dann weg, wenn die anderen Felder zu keiner Kombination mit ihr den Rest liefern können.
    .spotting = Beginne mit sehr kleinen und sehr großen Summen. Zwei Felder ergeben 3, 4, 16 und 17 auf nur je eine Art, drei Felder ebenso 6, 7, 23 und 24. Kehre zu einem Käfig zurück, sobald eines seiner Felder einen Kandidaten verliert.

lesson-cage-digit =
    .idea = Alle Kombinationen eines Käfigs haben eine Ziffer gemeinsam.
    .reasoning = Drei Felder ergeben 8 als 1+2+5 oder 1+3+4, also enthält der Käfig so oder so eine 1. Ein Feld, das alle Plätze dieser 1 { TERM("sees") }, kann selbst keine 1 enthalten. Gibt es nur einen Platz, gehört die Ziffer dorthin.
    .spotting = Sieh dir Käfige mit nur noch ein oder zwei Kombinationen an, vor allem solche, die ganz in einer Zeile, einer Spalte oder einem Block liegen. Streiche Kombinationen, sobald sie ausscheiden, und prüfe, was die übrigen gemeinsam haben.

lesson-crossover =
    .idea = Ein Feld sieht alle Plätze einer Ziffer in einem Haus, aber nicht alle auf demselben Weg.
    .reasoning = Auf einem dieser Plätze muss die Ziffer im Haus stehen. Welcher es auch ist, ein Feld, das sie alle { TERM("sees") }, verliert die Ziffer. Es kann den einen entlang einer Zeile sehen und einen anderen entlang einer Diagonale oder über eine Region oder einen Käfig.
    .spotting = Suche eine Ziffer mit zwei Plätzen auf einer Diagonale. Die Zeile des einen kreuzt die Spalte des anderen, und das Kreuzungsfeld sieht beide.

lesson-law-of-leftovers =
    .idea = Wo einige Regionen einige Zeilen beinahe füllen, entsprechen die hinausragenden Felder den übrig gebliebenen.
    .reasoning = Drei Zeilen enthalten jede Ziffer dreimal, drei Regionen ebenso. Nimm die gemeinsamen Felder weg, und die { TERM("leftover", "Restfelder") } beider Seiten enthalten dieselben Ziffern. Was die eine Seite hat, braucht die andere; was die eine nicht haben kann, verliert die andere.
    .spotting = Lege ein Lineal zwischen zwei Zeilen oder zwei Spalten und suche eine Stelle, an der die Regionen in jeder Richtung nur mit zwei oder drei Feldern darüberragen.

lesson-split-cage =
    .idea = Die 45er-Regel liefert die Summe für einen Teil eines Käfigs und damit auch für den anderen.
    .reasoning = Liegen alle { TERM("innie", "Innies") } einiger Häuser in einem Käfig, ist dieser so gut wie zwei kleinere. Jeder hat weit weniger Kombinationen als der ganze, und sie dürfen keine Ziffer gemeinsam haben.
    .spotting = Suche den Rand eines Blocks oder einiger Zeilen, den nur ein einziger großer Käfig überquert, mit mindestens zwei Feldern auf jeder Seite.

lesson-innies-outies =
    .idea = Die 45er-Regel liefert die Summe einiger weniger Felder.
    .reasoning = Addierst du die Käfige innerhalb einiger Häuser, ergeben die { TERM("innie", "Innies") } den Rest. Addierst du die Käfige, die sie abdecken, ergeben die { TERM("outie", "Outies") } den Überschuss. Behandle diese Felder wie einen ungezeichneten Käfig, nur dass zwei davon gleich sein dürfen, wenn sie einander nicht sehen.
    .spotting = Probiere jeden Block und jeden Streifen von Zeilen oder Spalten. Am meisten bringt es, wenn zwei oder drei Felder eine sehr kleine oder sehr große Summe haben, und mit jedem gefüllten Feld lohnt ein neuer Versuch.

lesson-innie-outie-difference =
    .idea = Die 45er-Regel liefert die Differenz zwischen einigen Feldern innen und einigen außen.
    .reasoning = Zähle einen Käfig, der den Rand überquert, mit, wenn er überwiegend innen liegt, und lass ihn sonst weg. So bleiben ein paar { TERM("innie", "Innies") } und ein paar { TERM("outie", "Outies") }, und du weißt, wie weit ihre Summen auseinanderliegen. Ist ein Innie um 6 größer als ein Outie, ist er mindestens 7 und der Outie höchstens 3.
    .spotting = Suche Häuser, deren Rand zwei Käfige überqueren, der eine mit einem einzigen Feld innen, der andere mit einem einzigen Feld außen. Eine große Differenz verrät am meisten.

lesson-last-of-clue =
    .idea = Einer Linie oder einem Hinweis am Rand fehlt noch ein Feld, und nur eine Ziffer passt dazu.
    .reasoning = Die anderen Ziffern des Hinweises sind bekannt, also wird aus seiner Regel eine einfache Rechnung. Ein Pfeil mit 3 und 4 auf der Linie hat eine 7 im Kreis, und einer mit 9 im Kreis und 5 auf der Linie braucht eine 4.
    .spotting = Wenn du eine Ziffer auf eine Linie gesetzt hast, zähle, wie viele Felder der Linie noch leer sind.

lesson-knights-move =
    .idea = Ein Feld sieht alle Plätze einer Ziffer in einem Haus, manche davon über einen Springerzug.
    .reasoning = Felder im Abstand eines Springerzugs können nicht dieselbe Ziffer enthalten. Im Haus muss die Ziffer auf einem ihrer Plätze stehen, also fällt sie in einem Feld weg, das sie alle { TERM("sees") }, ob entlang einer Reihe, über einen Block oder per Springerzug.
    .spotting = Suche eine Ziffer mit zwei oder drei Plätzen, die in einem Block nah beieinanderliegen. Sieh dir dann knapp außerhalb des Blocks die Felder an, die von einem davon zwei geradeaus und eins zur Seite liegen.

lesson-kings-move =
    .idea = Ein Feld sieht alle Plätze einer Ziffer in einem Haus, manche davon über Eck.
    .reasoning = Felder, die sich an einer Ecke berühren, können nicht dieselbe Ziffer enthalten. Muss eine Ziffer in einem von zwei nebeneinanderliegenden Feldern stehen, berühren die beiden Felder darüber und die beiden darunter jeweils beide und verlieren sie.
    .spotting = Suche eine Ziffer, deren zwei Plätze in einem Block nebeneinander am Blockrand liegen. Die Felder direkt jenseits dieses Rands können sie nicht enthalten.

lesson-non-consecutive =
    .idea = Eine Ziffer würde einem Nachbarfeld nur Kandidaten lassen, die um eins größer oder kleiner sind.
    .reasoning = Neben einem Feld mit 4 oder 5 steht keine der beiden: Jede würde den einen Kandidaten wiederholen und direkt an den anderen anschließen. Neben einem Feld mit 4, 5 oder 6 steht keine 5. Und muss die 5 eines Hauses in einem von zwei angrenzenden Feldern stehen, enthält keines davon eine 4 oder 6.
    .spotting = Suche Felder mit zwei oder drei aufeinanderfolgenden Kandidaten oder mit zweien im Abstand 2. Suche dann eine Ziffer, deren zwei Plätze aneinandergrenzen.

lesson-kropki-dot =
    .idea = Eine Ziffer an einem Punkt hat im anderen Feld keinen Partner.
    .reasoning = Ein weißer Punkt verbindet aufeinanderfolgende Ziffern, ein schwarzer eine Ziffer und ihr Doppeltes. Jeder Kandidat braucht also einen Partner jenseits des Punkts und fällt weg, wenn es keinen gibt. Im 9×9-Gitter stehen 5, 7 und 9 nie an einem schwarzen Punkt.
    .spotting = Beginne mit den schwarzen Punkten, die nur 1 und 2, 2 und 4, 4 und 8 oder 3 und 6 erlauben. Kehre zu einem Punkt zurück, sobald eines seiner Felder einen Kandidaten verliert, und verfolge Punktfolgen von einem Ende zum anderen.

lesson-shared-partner =
    .idea = Eine Ziffer bräuchte denselben Partner in zwei Feldern, die einander sehen.
    .reasoning = Ein Feld zwischen zwei Punkten braucht jenseits von jedem einen Partner. Wenn diese beiden Felder einander { TERM("sees", "sehen") }, müssen die Partner verschieden sein. Daher stehen 1 und 9 nie zwischen zwei weißen Punkten einer Reihe und die 1 nie zwischen einem weißen und einem schwarzen.
    .spotting = Suche ein Feld, von dem zwei Punkte, Zeichen oder Linien in dasselbe Haus führen. Probiere zuerst seinen größten und seinen kleinsten Kandidaten, denn die haben die wenigsten Partner.

lesson-xv-sum =
    .idea = Eine Ziffer an einem X oder V hat im anderen Feld keinen Partner.
    .reasoning = Ein V ist 1 und 4 oder 2 und 3. Ein X ist 1 und 9, 2 und 8, 3 und 7 oder 4 und 6, aber nie 5, denn die stünde doppelt. Ein Kandidat fällt weg, wenn dem anderen Feld fehlt, was er für die Summe braucht.
    .spotting = Beginne mit den V, die nur vier Ziffern erlauben. Ein Feld mit einem X und einem V ist klein, also ist die andere Seite seines X groß.

lesson-greater-than =
    .idea = Eine Ziffer ist zu groß für die kleinere Seite eines Zeichens oder zu klein für die größere.
    .reasoning = Das kleinere Feld muss unter dem größten Kandidaten des größeren liegen und das größere über dem kleinsten Kandidaten des kleineren. Zeigen mehrere Zeichen hintereinander in dieselbe Richtung, nimmt jedes an beiden Enden eine weitere Ziffer weg.
    .spotting = Suche die längsten Folgen von Zeichen. Eine 1 kann nur in einem Feld stehen, das nirgends die größere Seite ist, und die höchste Ziffer nur in einem, das nirgends die kleinere ist.

lesson-parity-count =
    .idea = In einem Haus sind so viele leere Felder als ungerade (oder gerade) markiert, wie ihm solche Ziffern fehlen.
    .reasoning = Jedes markierte Feld nimmt eine dieser Ziffern auf, zusammen nehmen sie also alle. Die übrigen Felder des Hauses müssen die andere Parität haben.
    .spotting = Ein Haus im 9×9-Gitter hat fünf ungerade und vier gerade Ziffern. Zähle seine Markierungen zusammen mit den Ziffern, die in unmarkierten Feldern stehen.

lesson-thermometer =
    .idea = Eine Ziffer lässt dem Rest eines Thermometers zu wenig Spielraum.
    .reasoning = Mit jedem Schritt steigt ein Thermometer um mindestens 1. Folgen noch drei Schritte, ist ein Feld im 9×9-Gitter höchstens 6, und drei Schritte nach der Kugel ist es mindestens 4. Jede gesetzte Ziffer und jeder gestrichene Kandidat schränkt alle Felder davor und danach ein.
    .spotting = Beginne mit dem längsten Thermometer. Zähle von der Spitze abwärts, um den größten Wert jedes Felds zu finden, und von der Kugel aufwärts für den kleinsten.

lesson-arrow-sum =
    .idea = Eine Ziffer ist zu groß oder zu klein, als dass die Summe eines Pfeils aufgehen könnte.
    .reasoning = Im Kreis steht mindestens die kleinste Summe der Linie: 3 bei zwei Feldern, die einander { TERM("sees", "sehen") }, und 6 bei dreien. Ein Feld auf der Linie ist höchstens so groß wie die höchste Ziffer des Kreises abzüglich dessen, was die anderen Felder mindestens ergeben.
    .spotting = Beginne mit langen Pfeilen, die in einem Block, einer Zeile oder einer Spalte bleiben. Ziffern auf einem Pfeil dürfen sich wiederholen, wo sie einander nicht sehen; prüfe das, bevor du addierst.

lesson-whispers =
    .idea = Eine Ziffer auf einer Flüsterlinie hat keinen Partner mit genug Abstand.
    .reasoning = Im 9×9-Gitter unterscheiden sich Nachbarn um mindestens 5. Die 5 steht also nie auf der Linie, die 4 braucht eine 9 neben sich und die 6 eine 1. Die Linie pendelt zwischen kleinen und großen Ziffern, und ein einziges bekanntes Feld verrät, wo welche stehen.
    .spotting = Streiche zuerst auf jeder Linie die 5. Suche dann ein Feld, das klein oder groß sein muss, und folge der Linie von dort aus.

lesson-renban =
    .idea = Eine Ziffer passt in keine lückenlose Folge, die auf einer Renban-Linie stehen kann.
    .reasoning = Eine Linie aus vier Feldern enthält 1 bis 4, 2 bis 5 und so weiter. Eine gesetzte Ziffer oder ein gestrichener Kandidat schließt manche Folgen aus, und Ziffern, die nur in diesen vorkommen, fallen weg. Eine Ziffer, die in jeder Folge vorkommt, muss auf der Linie stehen und fällt in jedem Feld weg, das alle ihre Plätze dort { TERM("sees") }.
    .spotting = Im 9×9-Gitter enthält eine Linie aus fünf oder mehr Feldern immer die 5. Suche eine Ziffer, die nicht auf der Linie stehen kann, denn die Folge muss ganz darüber oder ganz darunter liegen.

lesson-sandwich =
    .idea = Eine Brotscheibe oder ein Belag passt in kein Sandwich, das die Summe ergibt.
    .reasoning = Die Brotscheiben sind die 1 und die höchste Ziffer der Zeile oder Spalte. Die Summe verrät, wie viele Felder dazwischenliegen können: keines bei 0, eines bei 2 bis 4 und im 9×9-Gitter alle sieben bei 35. Das schränkt die Plätze der Brotscheiben ein und dann die Ziffern dazwischen.
    .spotting = Beginne mit den größten Summen, die die Brotscheiben an die Enden drängen, und mit der 0. Markiere die Felder, die keine Brotscheibe sein können: Jedes Haus braucht zwei, die es können.

lesson-little-killer =
    .idea = Eine Ziffer ist zu groß oder zu klein, als dass eine Diagonale ihre Summe ergeben könnte.
    .reasoning = Ein Feld ist höchstens die Summe abzüglich dessen, was die anderen Felder mindestens ergeben, und mindestens die Summe abzüglich dessen, was sie höchstens ergeben. Auf der Diagonale dürfen sich Ziffern wiederholen, aber nicht innerhalb eines Blocks.
    .spotting = Beginne mit kurzen Diagonalen und mit Summen nahe am kleinsten oder größten Wert, den ihre Felder ergeben können. Addiere das Stück der Diagonale in jedem Block für sich.

lesson-palindrome =
    .idea = Ein Feld eines Palindroms hat einen Kandidaten, der seinem Spiegelfeld fehlt.
    .reasoning = Felder im gleichen Abstand von den beiden Enden sind gleich, also behält jedes nur die Kandidaten, die beide haben. Im Grunde sind sie ein einziges Feld, das in den Häusern beider liegt.
    .spotting = Ordne die Felder von den Enden her paarweise zu. Verliert eines einen Kandidaten, streiche ihn auch bei seinem Zwilling.

lesson-between-line =
    .idea = Eine Ziffer kann nicht zwischen den Kreisen liegen, oder ein Kreis lässt der Linie keinen Spielraum.
    .reasoning = Die Ziffern der Linie liegen echt zwischen denen ihrer beiden Kreise, also steht auf ihr nie die kleinste oder die größte Ziffer des Gitters. Die Kreise müssen weit genug auseinanderliegen für alle verschiedenen Ziffern der Linie, einer unter allen und einer darüber.
    .spotting = Finde heraus, welcher Kreis der kleine ist: Oft verrät das schon eine einzige gesetzte Ziffer. Zähle die Felder der Linie, die einander { TERM("sees", "sehen") }.

lesson-region-sum =
    .idea = Eine Ziffer passt zu keiner Belegung, bei der jeder Abschnitt einer Linie dieselbe Summe hat.
    .reasoning = Die Blockgrenzen teilen die Linie in Abschnitte. Jeder Abschnitt muss die Summe ergeben können: Ein einzelnes Feld erlaubt nicht mehr als die höchste Ziffer, und drei Felder brauchen mindestens 6. Jeder Abschnitt ist dann ein Käfig mit dieser Summe.
    .spotting = Vergleiche den kürzesten Abschnitt mit dem längsten. Der eine begrenzt die Summe nach oben, der andere nach unten.

lesson-quadruple =
    .idea = Die Ziffern eines Kreises belegen alle seine Felder, oder eine von ihnen hat nur noch wenige Plätze.
    .reasoning = Jede genannte Ziffer steht in einem der vier Felder. Fehlen so viele Ziffern, wie Felder leer sind, enthalten diese Felder nichts anderes. Außerdem fällt eine genannte Ziffer in jedem Feld weg, das alle ihre Plätze rund um den Kreis { TERM("sees") }.
    .spotting = Beginne mit Kreisen, die vier Ziffern nennen, und mit Kreisen innerhalb eines Blocks, deren Ziffern im Rest dieses Blocks wegfallen.

lesson-clones =
    .idea = Ein Feld eines Klons hat einen Kandidaten, der seinem Zwilling fehlt.
    .reasoning = Die beiden Bereiche haben an jeder Stelle dieselbe Ziffer, also behält ein Feld nur die Kandidaten, die auch sein Zwilling hat. Eine Ziffer in der Zeile, der Spalte oder dem Block des einen ist für beide ausgeschlossen.
    .spotting = Geh die beiden Bereiche parallel durch. Sie liegen in verschiedenen Häusern, also weiß jeder etwas, das der andere nicht weiß.

lesson-min-max =
    .idea = Eine Ziffer ist zu klein für ein Maximum oder zu groß für ein Minimum; für die Felder daneben gilt das Umgekehrte.
    .reasoning = Ein Maximum liegt über dem kleinsten Kandidaten jedes Felds, auf das es zeigt, und jedes dieser Felder liegt unter seinem größten. Beim Minimum ist es genau umgekehrt.
    .spotting = Kein Feld, auf das ein Maximum zeigt, enthält die höchste Ziffer, und keines neben einem Minimum die 1. Suche Häuser, in denen diesen Ziffern dadurch nur wenige Plätze bleiben.

## glossary.ftl

term-house = Haus
    .meaning = Eine Zeile, eine Spalte oder ein Block: jede Gruppe von Feldern, die jede Ziffer einmal enthalten muss; auch Einheit genannt. In Varianten zählen auch Regionen, Fenster und markierte Diagonalen dazu.
term-given = Vorgabe
    .meaning = Eine Ziffer, die von Anfang an im Rätsel steht. Sie heißt auch Hinweiszahl.
term-candidate = Kandidat
    .meaning = Eine klein notierte Ziffer, die noch in ein Feld passt. Ein Kandidat ist wahr, wenn er in der Lösung in diesem Feld steht, und sonst falsch. Die meisten Techniken streichen falsche Kandidaten.
term-sees = sieht
    .meaning = Ein Feld sieht ein anderes, wenn beide in derselben Zeile, derselben Spalte oder demselben Block liegen, in Varianten auch in einem anderen gemeinsamen Haus oder Käfig. Zwei Felder, die einander sehen, können nicht dieselbe Ziffer enthalten.
term-cross-hatching = Kreuzschraffur
    .meaning = Du folgst überall, wo eine Ziffer steht, ihrer Zeile und ihrer Spalte und findest so die Felder eines Blocks, aus denen sie ausgeschlossen ist.
term-fish = Fisch
    .meaning = Ein Muster auf einer Ziffer, bei dem die Plätze in einigen Reihen, der { TERM("base") }, alle in ebenso vielen anderen liegen, der { TERM("cover") }. Mit zwei Reihen ist es ein X-Wing, mit drei ein Schwertfisch (Swordfish) und mit vier eine Qualle (Jellyfish).
term-base = Basis
    .meaning = Die Zeilen, Spalten oder Blöcke, von denen ein { TERM("fish") } ausgeht; auch Base-Set genannt. Sie brauchen die Ziffer je einmal und haben nur wenige Plätze für sie.
term-cover = Abdeckung
    .meaning = Die Zeilen, Spalten oder Blöcke, in denen alle Plätze der { TERM("base") } eines { TERM("fish", "Fischs") } liegen; auch Cover-Set genannt. Die Basis verbraucht die Ziffer in jedem dieser Häuser, daher werden hier Kandidaten gestrichen.
term-fin = Flosse
    .meaning = Ein Platz in der { TERM("base") } eines { TERM("fish", "Fischs") }, den die { TERM("cover") } nicht erfasst. Er könnte wahr sein, daher streicht der Fisch nur, was auch die Flosse { TERM("sees") }.
term-pivot = Angelpunkt
    .meaning = Das mittlere Feld eines Wings, auch Pivot genannt. Es { TERM("sees") } beide { TERM("pincer", "Zangen") }, und welche Ziffer es auch bekommt, am Ende enthält der Wing deren gemeinsame Ziffer. Bei Fireworks ist es das Feld, in dem sich Zeile und Spalte kreuzen.
term-pincer = Zange
    .meaning = Eines der beiden äußeren Felder eines Wings. Beide haben dieselbe Ziffer unter ihren Kandidaten, und diese fällt in den Feldern weg, die sie in die Zange nehmen.
term-floor = Boden
    .meaning = Beim eindeutigen Rechteck die Ecken, die nur dessen zwei Ziffern haben. Beim Skyscraper die beiden Plätze auf gleicher Höhe, die manche auch seine Basis nennen.
term-roof = Dach
    .meaning = Beim eindeutigen Rechteck die Ecken mit zusätzlichen Kandidaten. Beim Skyscraper die beiden Plätze, die nicht auf gleicher Höhe liegen und von denen mindestens einer wahr ist.
term-deadly-pattern = tödliches Muster
    .meaning = Felder, deren Ziffern sich vertauschen ließen, ohne eine Regel zu verletzen, und von denen keines eine { TERM("given") } enthält. Das ergäbe eine zweite Lösung, daher endet ein korrektes Rätsel nie so.
term-guardian = Wächter
    .meaning = Ein zusätzlicher Kandidat, der verhindert, dass einige Felder ein { TERM("deadly-pattern") } oder ein { TERM("tridagon") } bilden. Mindestens ein Wächter ist wahr.
term-colouring = Färben
    .meaning = In einem zusammenhängenden Geflecht werden die beiden Enden jeder { TERM("strong-link", "starken Verbindung") } gegensätzlich markiert. Alle Kandidaten mit der einen Markierung sind wahr, alle mit der anderen falsch. Nonet markiert mit Kreisen und Quadraten.
term-strong-link = starke Verbindung
    .meaning = Zwei Kandidaten, die nicht beide falsch sein können: wenn nicht dieser, dann jener. Das gilt für die einzigen beiden Kandidaten eines Felds und für die einzigen beiden Plätze einer Ziffer in einer Zeile, einer Spalte oder einem Block, ein konjugiertes Paar. Die Verbindung wird durchgezogen gezeichnet.
term-weak-link = schwache Verbindung
    .meaning = Zwei Kandidaten, die nicht beide wahr sein können: wenn dieser, dann nicht jener. Sie liegen im selben Feld oder sind dieselbe Ziffer in Feldern, die einander { TERM("sees", "sehen") }. Die Verbindung wird gestrichelt gezeichnet.
term-chain = Kette
    .meaning = { TERM("strong-link", "Starke") } und { TERM("weak-link", "schwache Verbindungen") } im Wechsel, mit einer starken an jedem Ende. Mindestens ein Ende ist wahr, also ist ein Kandidat falsch, der mit beiden kollidiert.
term-loop = Schleife
    .meaning = Eine { TERM("chain") }, deren Enden eine { TERM("weak-link") } verknüpft. Jede schwache Verbindung hat dann genau eine wahre Seite und streicht alles, was mit ihren beiden Seiten kollidiert.
term-group = Gruppe
    .meaning = Plätze einer Ziffer in derselben Reihe und demselben Block, die zusammen als ein Ende einer Verbindung gelten. Die Gruppe ist wahr, wenn einer von ihnen wahr ist.
term-eureka = Eureka-Notation
    .meaning = So schreibt man in Foren eine { TERM("chain") }. Ziffern stehen in Klammern vor ihren Feldern; = ist eine { TERM("strong-link") } und - eine { TERM("weak-link") }; || trennt die Fälle einer Verzweigung. Nach => folgt das Ergebnis, in dem <> „ist nicht“ bedeutet.
term-almost-locked-set = Almost Locked Set
    .meaning = Felder einer Zeile, einer Spalte oder eines Blocks, deren Kandidaten eine Ziffer mehr umfassen, als es Felder sind; kurz ALS. Nimm irgendeine Ziffer weg, und sie brauchen alle anderen.
term-spare-digit = überzählige Ziffer
    .meaning = Die eine Ziffer, ohne die ein { TERM("almost-locked-set") } auskommt. Steht sie fest, müssen alle anderen Ziffern des Sets darin vorkommen.
term-restricted-common = Restricted Common
    .meaning = Eine Ziffer, die zwei { TERM("almost-locked-set", "Almost Locked Sets") } nicht beide enthalten können, weil alle ihre Plätze im einen alle ihre Plätze im anderen { TERM("sees", "sehen") }. Sie ist das X in ALS-XZ.
term-almost-hidden-set = Almost Hidden Set
    .meaning = Ziffern, die in einer Zeile, einer Spalte oder einem Block einen Platz mehr haben, als es Ziffern sind; kurz AHS. Nimm irgendein Feld weg, und sie füllen alle anderen.
term-spare-cell = überzähliges Feld
    .meaning = Das eine Feld, ohne das ein { TERM("almost-hidden-set") } auskommt und das deshalb eine andere Ziffer bekommt.
term-stem = Stiel
    .meaning = Das Feld in der Mitte einer Death Blossom. Jeder seiner Kandidaten führt zu einem { TERM("petal") }.
term-petal = Blütenblatt
    .meaning = Ein { TERM("almost-locked-set") } einer Death Blossom, das eine Ziffer verliert, wenn der { TERM("stem") } sie bekommt.
term-net = Netz
    .meaning = Alles, was aus der Annahme folgt, dass ein Kandidat wahr ist. Anders als eine { TERM("chain") } darf es sich verzweigen und wieder zusammenlaufen.
term-lemma = Lemma
    .meaning = Ein Zwischenergebnis in einem langen { TERM("net") }. Es wird einmal bewiesen, gilt, solange die Annahmen davor gelten, und lässt sich dann ohne seinen Beweis verwenden.
term-wing = Flügel
    .meaning = Als „Wing“ ein Muster aus wenigen Feldern mit zwei { TERM("pincer", "Zangen") }, etwa der XY-Wing. Bei Fireworks das einzige Feld außerhalb des Blocks, in dem die Zeile oder die Spalte des { TERM("pivot", "Angelpunkts") } die Ziffern haben kann.
term-base-cell = Basisfeld
    .meaning = Eines der beiden Felder im selben Block und in derselben Reihe, von denen ein Exocet ausgeht. Ihre beiden Ziffern kehren in den { TERM("target", "Zielfeldern") } wieder.
term-target = Zielfeld
    .meaning = Eines der beiden Felder eines Exocets, die die Ziffern der { TERM("base-cell", "Basisfelder") } wiederholen müssen.
term-cross-line = Querreihe
    .meaning = Eine der drei Zeilen oder Spalten eines Exocets: Durch jedes { TERM("target") } läuft eine, und die dritte führt neben den { TERM("base-cell", "Basisfeldern") } vorbei.
term-tridagon = Tridagon
    .meaning = Je eine Diagonale aus drei Feldern in vier Blöcken, die ein Rechteck bilden, wobei eine anders geneigt ist als die übrigen. Drei Ziffern können es nicht füllen: Jede Diagonale legt deren Reihenfolge in der nächsten fest, und die abweichende kehrt sie um, sodass sie nicht rundherum stimmen kann.
term-cage = Käfig
    .meaning = Im Killer-Sudoku die Felder innerhalb einer gestrichelten Linie. Sie enthalten keine Ziffer doppelt und ergeben zusammen die Summe in der Ecke.
term-combination = Kombination
    .meaning = Verschiedene Ziffern, die in beliebiger Reihenfolge die Summe eines { TERM("cage", "Käfigs") } ergeben. Zwei Felder ergeben 6 als 1+5 oder 2+4.
term-rule-of-45 = 45er-Regel
    .meaning = Jedes { TERM("house") } im 9×9-Gitter hat die Summe 45, wie die Ziffern 1 bis 9. Bei 6×6 ist die Summe 21, bei 4×4 ist sie 10.
term-innie = Innie
    .meaning = Ein Feld einiger Häuser, das übrig bleibt, wenn man die Käfige darin zusammenzählt. Im Chaos-Sudoku ein Feld einiger Reihen, das deren Regionen nicht erfassen.
term-outie = Outie
    .meaning = Ein Feld, das aus einigen Häusern hinausragt, wenn man die Käfige zusammenzählt, die sie abdecken. Im Chaos-Sudoku ein Feld einiger Regionen, das außerhalb ihrer Reihen liegt.
term-leftover = Restfeld
    .meaning = Ein { TERM("innie") } oder { TERM("outie") } im Chaos-Sudoku. Die Innies enthalten dieselben Ziffern wie die Outies.

## formats.ftl

read-from-line = Rätsel als Textzeile
read-from-grid = Gitter
read-from-marks = Kandidatengitter
read-from-table = Tabelle mit Rätseln
read-from-json = JSON
read-from-xml = XML
read-from-link = Link
read-from-killer-code = Killer-Code
read-from-line-of = Zeile aus { $program }
read-from-code-of = Code aus { $program }
read-from-link-of = Link zu { $program }
read-from-file-of = Datei aus { $program }
read-from-json-of = JSON aus { $program }
read-from-state-of = Spielstand aus { $program }
read-from-position-of = Stellung aus { $program }
read-from-game-id-of = Spiel-ID aus { $program }

read-other-symbols = die Symbole dieses Gitters reichen von { $first } bis { $last }; sie werden in derselben Reihenfolge durch 1 bis { $highest } ersetzt
read-tints-left-out = dieses Rätsel hat schattierte Felder; sie werden weggelassen, da nichts sie als Regel ausweist
read-prose-left-out = dieses Rätsel wird als klassisches gelesen, aber seine Ziffern allein ergeben keine eindeutige Lösung; vielleicht enthält seine Beschreibung eine Regel
read-no-boxes = dieses Rätsel hat keine Blöcke: Nur seine Zeilen und Spalten enthalten jede Ziffer einmal
read-flag-unknown = einige Ziffern dieses Gitters sind als „{ $name }“ markiert; da das alles Mögliche bedeuten kann, gelten alle als Vorgaben
read-boxes-chosen = die Zahlen über diesem Gitter wurden als Angabe von { $boxes }-Blöcken verstanden

read-whole = { $cause }
read-at-line = Textzeile { $line }: { CAPITAL($cause) }
read-in-puzzle = Rätsel { $number }: { CAPITAL($cause) }

read-empty = kein Rätsel gefunden: Die Eingabe ist leer
read-no-puzzle = kein Rätsel im Text gefunden
read-not-a-puzzle = „{ $text }“ ist kein Rätsel
read-zip = das ist eine Arbeitsmappe oder ein ZIP-Archiv; kopiere die Zellen oder speichere sie als CSV
read-office = das ist eine Office-Datei; kopiere die Zellen oder speichere sie als CSV
read-gzip = das ist ein gzip-Archiv; entpacke es zuerst
read-pdf = das ist ein PDF; kopiere das Gitter als Text oder tippe es ab
read-picture = das ist ein Bild; lies es mit „Scannen“ in der App ein oder mit „{ "nonet scan" }“
read-backup = das ist eine Nonet-Sicherung, keine Rätselliste; stelle sie in der App unter „Sammlung“ wieder her

read-too-deep = die Daten sind tiefer als { $levels } Ebenen verschachtelt
read-line-too-large = diese Textzeile überschreitet die Grenze von { $megabytes } MB
read-document-too-large = dieses Dokument überschreitet die Grenze von { $megabytes } MB
read-too-long-idle = hier endete das Lesen nach zu viel Text ohne Rätsel; durchsucht werden höchstens { $megabytes } MB
read-link-too-long = dieser Link überschreitet die Grenze von { $kilobytes } kB
read-link-unpacks-too-far = entpackt überschreitet dieser Link die Grenze von { $megabytes } MB

read-ragged =
    { $found ->
        [one] Zeile { $row } hat { $found } Feld, nötig sind { $needed }
       *[other] Zeile { $row } hat { $found } Felder, nötig sind { $needed }
    }
read-not-square =
    { $rows ->
        [one] { $rows } Zeile mit
       *[other] { $rows } Zeilen mit je
    } { $cells ->
        [one] { $cells } Feld
       *[other] { $cells } Feldern
    } gefunden; ein Gitter hat so viele Zeilen wie Spalten
read-unclear-cells = diese Zeilen sehen nach einem Gitter aus, aber die Felder lassen sich nicht trennen; setze in jedes leere Feld einen Punkt und in jede Zeile nichts als Felder und Rahmen
read-unclear-origin = diese Felder haben Zeilen und Spalten, aber es ist unklar, ob ab 0 oder ab 1 gezählt wird
read-unclear-edges = leere Zeilen oder Spalten machen die Ränder des Gitters unklar; kopiere nur seine Felder oder setze in die leeren eine 0
read-other-size = das ist ein { $found }×{ $found }-Gitter, aber { $boxes }-Blöcke ergeben eines mit { $needed }×{ $needed }
read-move-outside = dieser Zug liegt in Feld { $number }, die Felder reichen aber von 00 bis 80
read-removed-candidate = der gestrichene Kandidat „{ $text }“ besteht nicht aus Ziffer, Zeile und Spalte
read-sukaku = das ist ein Sukaku, das hier nicht unterstützt wird: Seine Kandidaten gehören zum Rätsel, und seine Vorgaben allein haben mehrere Lösungen
read-sukaku-symbol = 729 Zeichen ergeben ein Sukaku, aber in { $cell } steht „{ $symbol }“ an der Stelle der { $digit }

read-json-cut-short = das JSON ist abgeschnitten
read-json-broken = das JSON ist in Spalte { $column } fehlerhaft: { $detail }
read-json-no-puzzle = kein Rätsel im JSON gefunden
read-xml-cut-short = das XML ist abgeschnitten
read-xml-broken = das XML ist fehlerhaft: { $detail }
read-xml-no-puzzle = kein Rätsel im XML gefunden
read-game-no-data = dieses Spiel enthält keine Daten
read-game-version = Version { $version } der OpenSudoku-Spiele wird nicht unterstützt
read-game-broken = die Daten des Spiels sind bei { $cell } fehlerhaft

read-link-no-puzzle = kein Rätsel im Link zu „{ $host }“ gefunden; Links werden nur dekodiert, nie abgerufen
read-link-on-server = dieser Kurzlink enthält nur eine ID; das Rätsel liegt auf einem Server und ist offline nicht lesbar
read-link-damaged = das Rätsel in diesem Link ist beschädigt oder abgeschnitten
read-link-cell-count =
    das Rätsel in diesem Link ist beschädigt oder abgeschnitten: { $found ->
        [one] { $found } Feld
       *[other] { $found } Felder
    } gefunden, nötig sind { $needed }
read-link-progress = der Spielstand in diesem Link ist nicht lesbar: { CAPITAL($cause) }
read-oblong =
    dieses Gitter hat { $rows ->
        [one] { $rows } Zeile
       *[other] { $rows } Zeilen
    } und { $columns ->
        [one] { $columns } Spalte
       *[other] { $columns } Spalten
    }, unterstützt werden aber nur quadratische
read-arrow-start = ein Pfeil beginnt in { $start }, also außerhalb seines Kreises
read-coach-base = Spielstände von sudoku.coach werden nur in Base32 (SCv7_32_…) unterstützt
read-solo-seed = diese Solo-ID ist ein Zufallsstartwert, kein Gitter; kopiere stattdessen die Spiel-ID
read-solo-cell-count =
    { $found ->
        [one] { $found } Feld
       *[other] { $found } Felder
    } gefunden, für { $boxes }-Blöcke sind { $needed } nötig
read-killer-cell-count =
    dieser Killer-Code hat { $found ->
        [one] { $found } Feld
       *[other] { $found } Felder
    }, nötig sind { $needed }
read-killer-pointer = der Verweis in { $cell } dieses Killer-Codes führt zu keiner Summe
read-killer-two-sums = ein Käfig hat zwei Summen, { $sum } und { $other }
read-cell-off-grid = eine Regel nennt „{ $name }“, und das ist kein Feld eines { $size }×{ $size }-Gitters
read-wiki-jigsaw-shape = dieser Link nennt eine Aufteilung in Regionen, die nur SudokuWiki kennt; kopiere stattdessen einen, der „jigmap“ enthält
read-file-damaged = diese Datei aus { $program } ist beschädigt oder abgeschnitten
read-other-game = das ist ein Rätsel anderer Art („{ $name }“), kein Sudoku
read-coach-no-boxes = dieser Spielstand von sudoku.coach nennt keine Regionen, hat also offenbar keine Blöcke; das wird nicht unterstützt
read-puzzlink-size = auf puzz.link hat ein Gitter der Größe { $size } Blöcke, die kein Sudoku ergeben
read-flag-belied = dieses Rätsel ist als „{ $rule }“ gekennzeichnet, aber seine Vorgaben verstoßen gegen diese Regel
read-sudokui-version = Version { $version } der sudokUI-Stellungen wird nicht unterstützt

read-variant = dieses Rätsel hat Variantenregeln ({ COMMAS($rules) }), die nicht unterstützt werden
read-unknown-rule = dieses Rätsel hat Variantenregeln, die nicht unterstützt werden: { CAPITAL($cause) }. In der App lässt es sich ohne Tipps spielen
read-rule-constraints = zusätzliche Bedingungen
read-rule-candidates = Felder, die auf bestimmte Ziffern beschränkt sind
read-rule-unstated = im Link nicht genannt
read-rule-wiki-killer = ein Killer von SudokuWiki samt Kandidaten
read-variant-in-title = der Text neben diesem Gitter nennt es eine Variante („{ $name }“), und die Ziffern allein ergeben keine eindeutige Lösung; verwende ein Format, das die Regeln enthält, oder entferne diesen Text
read-rule-wiki-type = Typ { $letter } von SudokuWiki

fault-unknown-name = „{ $name }“ ist keiner dieser Werte: { COMMAS($known) }
fault-unknown-format = die Formate sind { COMMAS($ids) }

## repairs.ftl

problem-none = Alles in Ordnung: Das Rätsel hat genau eine Lösung.
problem-misplaced = Das Rätsel hat genau eine Lösung, aber eine Vorgabe scheint im falschen Feld zu stehen.
problem-shifted = Das Rätsel hat genau eine Lösung, aber einige Vorgaben scheinen um ein Feld verrutscht zu sein.
problem-conflict =
    { $more ->
        [0] Vorgaben kollidieren. { CAPITAL(SEMICOLONS($clashes)) }.
        [one] Vorgaben kollidieren. { CAPITAL(SEMICOLONS($clashes)) }; dazu { $more } weiterer Konflikt.
       *[other] Vorgaben kollidieren. { CAPITAL(SEMICOLONS($clashes)) }; dazu { $more } weitere Konflikte.
    }
problem-no-solution =
    Das Rätsel hat keine Lösung. { $count ->
        [one] Diese Vorgabe ist unmöglich:
       *[other] Diese { $count } Vorgaben passen nicht zusammen:
    } { $more ->
        [0] { $givens }.
       *[other] { COMMAS($givens) } und { $more } weitere.
    }
problem-broken-rule = Das Rätsel hat keine Lösung: { CAPITAL($fault) }.
problem-rules-alone = Das Rätsel hat keine Lösung, gleich mit welchen Vorgaben. Ein Käfig oder eine Region muss falsch sein.
problem-given = { $digit } in { $cell }
problem-many-solutions =
    { $exact ->
        [yes]
            Das Rätsel hat mehrere Lösungen. Sie stimmen in { $settled ->
                [0] keinem
                [one] einem
               *[other] { $settled }
            } der { $blanks } leeren Felder überein.
       *[no] Das Rätsel hat mehrere Lösungen. Sie stimmen in mindestens { $settled } der { $blanks } leeren Felder überein.
    }
problem-gave-up = Der Löser hat ohne Ergebnis aufgegeben.

fix-edits = { CAPITAL($clauses) }

fix-change = ändere { $clues }
fix-changed = { $cell } von { $digit } zu { $to }
fix-move = verschiebe { $clues }
fix-moved = die { $digit } von { $cell } nach { $to }
fix-remove = entferne { $clues }
fix-removed = die { $digit } in { $cell }
fix-add = ergänze { $clues }
fix-added = eine { $digit } in { $cell }

fix-shift-row =
    { $is_forward ->
        [yes] verschiebe die { $count } Vorgaben von { $first } bis { $last } um ein Feld nach rechts
       *[no] verschiebe die { $count } Vorgaben von { $first } bis { $last } um ein Feld nach links
    }
fix-shift-column =
    { $is_forward ->
        [yes] verschiebe die { $count } Vorgaben von { $first } bis { $last } um ein Feld nach unten
       *[no] verschiebe die { $count } Vorgaben von { $first } bis { $last } um ein Feld nach oben
    }
fix-shift-rows =
    { $is_forward ->
        [yes] verschiebe die { $count } Vorgaben von { $first } bis { $last } um ein Feld in Leserichtung
       *[no] verschiebe die { $count } Vorgaben von { $first } bis { $last } um ein Feld gegen die Leserichtung
    }

fix-change-count =
    { $count ->
        [one] ändere { $count } Vorgabe
       *[other] ändere { $count } Vorgaben
    }
fix-move-count =
    { $count ->
        [one] verschiebe { $count } Vorgabe
       *[other] verschiebe { $count } Vorgaben
    }
fix-remove-count =
    { $count ->
        [one] entferne { $count } Vorgabe
       *[other] entferne { $count } Vorgaben
    }
fix-add-count =
    { $count ->
        [one] ergänze { $count } Vorgabe
       *[other] ergänze { $count } Vorgaben
    }

## searches.ftl

verdict-no-solution = das Rätsel hat keine Lösung
verdict-many-solutions = das Rätsel hat mehr als eine Lösung
verdict-gave-up = die Suche nach den Lösungen des Rätsels wurde aufgegeben

stop-solved = das Rätsel ist gelöst
stop-stuck = keine Technik greift
stop-other-rules = dieser Algorithmus kennt nur die klassischen Regeln; nimm „Schnell“ (fast) oder „Mensch“ (human)
stop-impossible = die Stellung hat keine Lösung
stop-gave-up = die Suche wurde aufgegeben
stop-out-of-budget = das Budget ist aufgebraucht
stop-out-of-memory = die Speichergrenze ist erreicht

space-exact = { $count }
space-about = etwa { $units },{ $tenths } × 10^{ $power }

order-level = es gibt kein { $size }×{ $size }-Rätsel der Stufe „{ $level }“; in dieser Größe gibt es: { COMMAS($levels) }
order-too-few-clues = kein eindeutig lösbares { $size }×{ $size }-Rätsel hat weniger als { $fewest } Vorgaben
order-ceiling = kein solches Rätsel mit höchstens { $most } Vorgaben gefunden; die wenigsten waren { $fewest }, erhöhe also die Obergrenze
order-technique-level = „{ $technique }“ ist eine Technik der Stufe „{ $needed }“, daher kommt sie in keinem Rätsel der Stufe „{ $level }“ vor
order-rare-technique = kein solches Rätsel gefunden, in dem die Technik „{ $technique }“ vor jeder schwereren gebraucht wird; versuche eine andere Größe, Stufe oder Symmetrie
order-unfound-technique = Nonet hat kein Rätsel, in dem die Technik „{ $technique }“ vor jeder schwereren gebraucht wird
order-unfound-symmetry = es ist kein Rätsel der Stufe „{ $level }“ mit { $boxes }-Blöcken und { FORM($symmetry, "noun") } bekannt; wähle eine andere Symmetrie
order-rules-size =
    { COUNT($sizes) ->
        [0] mit diesen Regeln zusammen werden keine Rätsel erzeugt: { $rules }
        [one] Rätsel der Art „{ $rules }“ werden nicht in { $size }×{ $size } erzeugt, nur in der Größe { $sizes }
       *[other] Rätsel der Art „{ $rules }“ werden nicht in { $size }×{ $size } erzeugt, nur in den Größen { $sizes }
    }
order-rules-level = { $size }×{ $size }-Rätsel der Art „{ $rules }“ werden nicht in der Stufe „{ $level }“ erzeugt, nur in: { $levels }
order-technique-rules = „{ $technique }“ ist eine Technik für Rätsel der Art „{ $kind }“
order-rules-boxes = { $size }×{ $size }-Rätsel der Art „{ $rules }“ werden nur mit { $boxes }-Blöcken erzeugt
order-never-needed = ein Rätsel der Art „{ $kind }“ braucht die Technik „{ $technique }“ nie
order-only-classic = nur klassische Rätsel lassen sich nach Wertung, durch Auffüllen oder durch Umformen erzeugen
order-gave-up = im Rahmen des Budgets wurde kein solches Rätsel gefunden; verlange weniger oder versuche einen anderen Startwert

order-empty-range =
    Nonet hat kein Rätsel mit der Wertung { $range }; am nächsten { COUNT($nearest) ->
        [one] liegt
       *[other] liegen
    } auf seiner Skala { AND($nearest) }
order-rating-size = kein { $size }×{ $size }-Rätsel hat eine Wertung über { $max }; wähle ein größeres Gitter
order-rating-only = jedes Rätsel der Stufe „{ $level }“ hat die Wertung { $min }; wähle eine andere Stufe oder Wertung
order-rating-between = Nonet erzeugt Rätsel der Stufe „{ $level }“ mit Wertungen von { $min } bis { $max }; wähle eine andere Stufe oder Wertung
order-rating-from = Nonet erzeugt Rätsel der Stufe „{ $level }“ mit Wertungen ab { $min }; wähle eine andere Stufe oder Wertung
order-rating-technique = ein Rätsel, das die Technik „{ $technique }“ braucht, hat mindestens die Wertung { $min }
order-rare-rating = im Rahmen des Budgets wurde kein solches Rätsel mit der Wertung { $range } gefunden; am nächsten kam { $nearest }, erweitere also den Bereich oder versuche einen anderen Startwert

order-clash = die Vorgaben kollidieren: { CAPITAL($clash) }
order-undecided = im Rahmen des Budgets ließ sich nicht klären, ob das Rätsel genau eine Lösung hat
order-source-method = nur die Methode „Umformen“ (transform) geht von einem Rätsel aus
order-source-shape = das Rätsel ist ein { $size }×{ $size } mit { $boxes }-Blöcken, und beim Umformen bleibt das Gitter erhalten
order-source-level = das Rätsel hat die Stufe „{ $level }“, und beim Umformen bleibt die Stufe erhalten
order-source-symmetry = das Rätsel hat keine { FORM($symmetry, "noun") }, also kann sie beim Umformen auch nicht erhalten bleiben
order-source-rating = das Rätsel hat die Wertung { $rating }, und beim Umformen bleibt die Wertung erhalten
order-source-clues = das Rätsel hat { $count } Vorgaben, und beim Umformen bleiben alle erhalten
order-source-technique = das Rätsel braucht die Technik „{ $technique }“ nicht vor jeder schwereren, und beim Umformen bleibt seine Logik erhalten

## command.ftl

command-standard-input = Standardeingabe
command-cannot-read = { $name }: { $error }
command-cannot-write-answers = die Ergebnisse lassen sich nicht schreiben: { $error }
command-about-puzzle = Rätsel { $number }: { $remark }

command-done = { NUMBER($done) } fertig
command-done-of = { NUMBER($done) } von { NUMBER($total) } fertig
command-done-with-note = { $done }; Rätsel { $number }: { $note }
command-solutions-so-far = { NUMBER($count) } gefunden
command-steps-so-far =
    { $count ->
        [one] { $count } Schritt
       *[other] { $count } Schritte
    }
command-clues-so-far =
    { $count ->
        [one] bisher { $count } Vorgabe
       *[other] bisher { $count } Vorgaben
    }
command-attempt =
    { $clues ->
        [one] Versuch { $attempt }, { $clues } Vorgabe
       *[other] Versuch { $attempt }, { $clues } Vorgaben
    }
command-attempt-rated = Versuch { $attempt }, am nächsten kam bisher die Wertung { $nearest }

command-solve-gave-up =
    nach { $assignments ->
        [one] { $assignments } Zuweisung
       *[other] { $assignments } Zuweisungen
    } aufgegeben, bei einem Suchraum von { $space } Belegungen: { $excuse }
command-count-gave-up =
    nach { $guesses ->
        [one] { $guesses } Rateversuch
       *[other] { $guesses } Rateversuchen
    } aufgegeben, bis dahin { $found } gezählt; ein größeres { "--budget" } reicht weiter

command-possible = In den übrigen Feldern ist möglich: { COMMAS($cells) }
command-possible-digits = { $cell } { "{" }{ SPACES($digits) }{ "}" }
command-not-thorough = Das Budget ist aufgebraucht, es kann also bessere Korrekturen geben: Versuche einen höheren Wert für { "--effort" }.

command-step-heading = { $number }. { $title }: { $effects }
command-step-notation = Eureka: { $notation }
command-step-text = { $title }: { SENTENCES($lines) }
command-solved = Gelöst.
command-not-solved = Nicht gelöst.
command-no-steps = Keine Schritte.
command-no-solution = es hat keine Lösung; { "nonet repair" } nennt den Grund
command-many-solutions = es hat mehrere Lösungen und lässt sich daher mit Logik nicht zu Ende lösen
command-mistaken-progress = der Spielstand enthält einen Fehler, daher beginnen die Schritte bei den Vorgaben
command-search-gave-up = die Suche wurde aufgegeben; ein größeres { "--budget" } reicht vielleicht weiter
command-no-uniqueness = Eindeutigkeitstechniken werden ausgelassen: Sie setzen genau eine Lösung voraus
command-more-steps = eine Suche hat ihre Grenze erreicht, es kann also weitere Schritte geben

command-bad-source = { "--from" }: { $cause }
command-source-needs-transform = { "--from" } braucht { "--method transform" }
command-bad-rating = { "--rating" } { $text }: { $cause }
command-daily-rating = jeder Tag hat ein Rätsel pro Stufe, daher erlaubt { "--daily" } kein { "--rating" }
command-nikoli-size = { "--nikoli" } gilt nur für 9×9-Rätsel
command-other-size = { $boxes }-Blöcke ergeben ein Gitter der Größe { $size }, nicht { $asked }
command-date-syntax = ein Datum wird so geschrieben: 2027-03-09
command-no-such-day = diesen Tag gibt es in dem Monat nicht
command-rules-not-kept = { $format } kann die Regeln einer Variante nicht speichern; nimm fpuzzles, link, json oder svg
command-drawings-not-kept = { "--to" } { $format } lässt die Zeichnungen des Rätsels weg; link und svg behalten sie
command-boxes-not-kept = { "--to" } { $format } hält { $boxes }-Blöcke nicht fest; lies die Ausgabe mit { "--box" } { $boxes } ein
command-picture-too-large = ein Bild fasst höchstens { NUMBER($most) } Felder und Notizen, und mit Rätsel { $number } sind es mehr; teile die Eingabe auf
command-picture-unreadable = das Lesen endete nach { NUMBER($count) } unlesbaren Rätseln

command-other-boxes = die Vorgaben kollidieren in { $read }-Blöcken, aber nicht in { $boxes }-Blöcken; versuche { "--box" } { $boxes }

command-scan-doubtful =
    { COUNT($cells) ->
        [one] vergleiche dieses unsichere Feld mit dem Bild: { $cells }
       *[other] vergleiche diese unsicheren Felder mit dem Bild: { $cells }
    }

## start.ftl

start-title = Nonet Sudoku
start-description = Sudokus von 4×4 bis 25×25 spielen, lösen und erzeugen, mit Tipps, die ihren Beweis zeigen. Funktioniert offline.
start-outline = Sudokus spielen, lösen und erzeugen, von 4×4 bis 25×25, mit oder ohne Netz.

start-no-script = Nonet braucht JavaScript
start-no-script-advice = Es läuft ganz in deinem Browser und sendet keine Daten. Erlaube JavaScript für diese Seite und lade sie dann neu.
start-unsupported = Nonet läuft in diesem Browser nicht
start-lacks-wasm = Es braucht WebAssembly, was in diesem Browser fehlt oder abgeschaltet ist.
start-lacks-simd = Es braucht WebAssembly SIMD, was in diesem Browser fehlt oder abgeschaltet ist.
start-lacks-workers = Es braucht Web Worker, die in diesem Browser fehlen oder abgeschaltet sind.
start-lacks-container-queries = Es braucht CSS-Container-Queries, die in diesem Browser fehlen oder abgeschaltet sind.
start-lacks-light-dark = Es braucht die CSS-Funktion light-dark(), die in diesem Browser fehlt oder abgeschaltet ist.
start-lacks-has = Es braucht den CSS-Selektor :has(), der in diesem Browser fehlt oder abgeschaltet ist.
start-supported-browsers = Nonet läuft ab Chrome und Edge 123, Firefox 121 und Safari 17.5.

start-failed = Nonet konnte nicht starten
start-failed-advice = Prüfe deine Verbindung und lade dann neu. Deine gespeicherten Spiele bleiben erhalten.
start-crashed = Nonet wurde beendet
start-crashed-advice = Ein interner Fehler ist aufgetreten. Lade neu, um ab deinem letzten gespeicherten Zug weiterzuspielen.
start-reload = Neu laden
start-to-library = Zur Sammlung
start-details = Was schiefging

## frame.ftl

app-name = Nonet
app-title = { $screen } · Nonet Sudoku
app-screens = Bereiche
app-working = In Arbeit
app-searching = Suche läuft …
app-update-ready = Eine neue Version von Nonet ist bereit.
app-update = Aktualisieren
app-update-unsaved-title = Einige Züge sind nicht gespeichert
app-update-unsaved = Beim Aktualisieren wird die Seite neu geladen, und was der Browser nicht speichern konnte, geht verloren. Lade vorher eine Sicherung herunter: Sie enthält alles und lässt sich in der Sammlung wiederherstellen.
app-update-anyway = Trotzdem aktualisieren
app-mixed-versions = Teile von Nonet stammen aus verschiedenen Versionen. Lade neu, um es zu aktualisieren.
app-worker-crashed = Die Suche ist zweimal abgestürzt und wurde beendet.
app-worker-missing = Der Teil von Nonet, der sucht, konnte nicht geladen werden. Du kannst weiterspielen; Tipps und neue Rätsel brauchen eine Verbindung.
app-not-loaded = Dieser Teil von Nonet wurde nicht geladen
app-not-loaded-advice = Er ließ sich nicht abrufen. Prüfe deine Verbindung und versuche es dann noch einmal oder lade neu.

app-size-label = Größe
app-boxes-label = Blöcke
app-box-shape = { $height } hoch, { $width } breit
app-level-label = Stufe
app-level = { CAPITAL($level) }
app-puzzle = { CAPITAL($level) } · { $size }
    .text = { $size } der Stufe „{ CAPITAL($level) }“
app-variant = { $size } { $rules }
app-rules = { CAPITAL($rules) }
app-rules-label = Regeln
app-more-rules = Mehr Regeln
app-text = { $text }
app-byline =
    { $is_untitled ->
        [yes] Von { $author }
       *[no] { $title }, von { $author }
    }
set-title = Entwerfen
app-fault = { CAPITAL($fault) }.
app-minutes = { $minutes }:{ $seconds }
app-hours = { $hours }:{ $minutes }:{ $seconds }
app-number = { NUMBER($number) }
app-sentences = { SENTENCES($sentences) }

action-cancel = Abbrechen
action-close = Schließen
action-copy = Kopieren
action-copied = Kopiert
action-copy-refused = Der Browser hat das Kopieren verweigert
action-dismiss = Ausblenden
action-pause = Pause
action-play = Spielen
action-redo = Vor
action-try-again = Erneut versuchen
action-undo = Zurück
action-take-back = Rückgängig

setting-title = Optionen
setting-check-conflicts = Konflikte prüfen
setting-show-candidates = Kandidaten zeigen
setting-show-mistakes = Fehler zeigen
setting-help = Hilfe beim Spielen
setting-writing = Eingabe
setting-looks = Aussehen und Klang
setting-two-kinds = Notizen in Ecke und Mitte
setting-fill-last-singles = Letzte Einer ausfüllen
setting-sound = Ton
setting-haptics = Vibration
setting-tidy-notes = Notizen beim Setzen einer Ziffer bereinigen
setting-digit-first = Erst die Ziffer wählen, dann Felder
setting-highlight-houses = Zeile, Spalte und Block hervorheben
setting-highlight-digits = Gleiche Ziffern hervorheben
setting-cross-hatch = Schattieren, wo die Ziffer nicht passt
setting-show-clock = Uhr zeigen
setting-symbols = Symbole
setting-symbols-digits = Ziffern, dann Buchstaben
setting-symbols-numbers = Zahlen
setting-symbols-letters = Buchstaben
setting-symbols-shapes = Formen (bis 9×9)
setting-notes = Notizen
setting-notes-corners = Ziffern
setting-notes-position = Ziffern an festen Plätzen
setting-notes-dots = Punkte an festen Plätzen
setting-language = Sprache
setting-language-browser = Wie im Browser
setting-language-missing = { $language } konnte nicht geladen werden. Bei der ersten Auswahl ist eine Verbindung nötig.
setting-theme = Design
setting-theme-system = Wie das Gerät
setting-theme-light = Hell
setting-theme-dark = Dunkel

link-broken = Defekter Link
link-does-not-open = Dieser Link lässt sich nicht öffnen
link-garbled = Der Link ist abgeschnitten oder beschädigt: { CAPITAL($cause) }.
link-too-long = er ist länger als { $kilobytes } kB
link-no-screen = Nonet hat unter dieser Adresse keine Seite
link-bad-value = „{ $text }“ ist kein möglicher Wert für „{ $name }“
link-no-value = die Angabe „{ $name }“ fehlt
link-advice = Lass ihn dir noch einmal schicken und kopiere ihn vollständig. Deine eigenen Spiele bleiben erhalten.
link-back = Zurück zu meinem Spiel
link-bad-progress = Der Spielstand in diesem Link ist nicht lesbar: { CAPITAL($cause) }. Das Rätsel selbst ist vollständig.
link-played-on = Du hast von diesem Link aus weitergespielt, daher öffnet sich dein Spiel dort, wo du aufgehört hast.
link-second-game = Der Link wurde als zweites Spiel geöffnet. Dein eigenes liegt in der Sammlung.

share-button = Teilen
share-title = Dieses Rätsel teilen
share-progress = Mit Spielstand und Notizen
share-before-what-if = Weitergegeben wird das Brett, wie es vor dem Probelauf war.
share-link = Link
share-copy = Link kopieren
share-copied = Link kopiert.
share-send = Senden …
share-subject = Ein Sudoku
share-code = QR-Code des Links
share-too-long = Dieser Link ist zu lang für einen QR-Code.

storage-not-saved = Nicht gespeichert
storage-unsaved =
    { $blocked ->
        [yes] Dein Spielstand wird nicht gespeichert: Dieser Browser sperrt den Speicher. Du kannst weiterspielen und alles in einer Sicherungsdatei aufbewahren.
       *[no] Dein Spielstand wird nicht gespeichert: Der Speicher dieses Browsers ist voll. Lade eine Sicherung herunter und schaffe dann Platz in der Sammlung: Lösche Spiele und leere „Zuletzt gelöscht“.
    }
storage-download-backup = Sicherung herunterladen
storage-unreadable = Ein gespeichertes Spiel lässt sich nicht öffnen: { CAPITAL($cause) }. Es wurde in der Sammlung unverändert beiseitegelegt.

safety-title = Auf diesem Gerät
safety-offline-ready = Offline nutzbar.
safety-offline-pending = Offline-Nutzung wird vorbereitet …
safety-offline-failed = Nicht offline nutzbar: Ein Download ist fehlgeschlagen.
safety-offline-unavailable = Nicht offline nutzbar: Der Browser erlaubt das hier nicht.
safety-unsaved = Der Speicher ist voll oder gesperrt, daher sind einige Änderungen nicht gespeichert.
safety-persistent = Der Speicher ist dauerhaft: Der Browser leert ihn nicht, um Platz zu schaffen.
safety-not-persistent =
    { $refused ->
        [yes] Der Speicher ist nicht dauerhaft, und der Browser hat es abgelehnt, das zu ändern. Oft hilft es, Nonet zu installieren.
       *[no] Der Speicher ist nicht dauerhaft: Der Browser kann ihn leeren, wenn der Platz knapp wird.
    }
safety-ask = Dauerhaft speichern
safety-last-backup = Letzte Sicherung: { $date }.
safety-no-backup = Hier wurde noch keine Sicherung erstellt.
safety-back-up = Jetzt sichern
safety-seven-days = Safari löscht die Spiele einer Website, wenn du sie an 7 Nutzungstagen in Folge nicht besuchst. Um deine zu behalten, lade eine Sicherung herunter, füge Nonet zum Home-Bildschirm oder zum Dock hinzu und stelle die Sicherung dort wieder her.

rate-title = Schwierigkeit
rate-label = Schwierigkeit:{ " " }
rate-pending = Bewerte …
rate-working = Das Rätsel wird durchgearbeitet …
rate-needs-beginner = Braucht nur das letzte Feld eines Hauses oder den einzigen Platz einer Ziffer in einem Block.
rate-needs-easy = Braucht den einzigen Platz einer Ziffer in einer Zeile oder Spalte.
rate-needs-medium = Braucht nackte Einer, zeigende Kandidaten oder Block-Linien-Reduktion.
rate-needs-hard = Braucht Paare, Tripel oder Quartette. Notizen helfen.
rate-needs-expert = Braucht Muster wie Fische, Wings, Färben oder eindeutige Rechtecke.
rate-needs-extreme = Braucht Ketten, Almost Locked Sets oder Forcing-Techniken.
rate-time = Erwartete Zeit
rate-minutes =
    { $rough ->
        [yes] grob { $minutes }
       *[no] { $minutes }
    }
rate-time-none = Keine Schätzung
rate-time-note = Für jemanden, der regelmäßig spielt, nach den Zeiten, die in einer App gemessen wurden.
rate-time-rough = Nur grob, weil es für solche Rätsel wenige gemessene Zeiten gibt.
rate-time-too-hard = Für so schwere Rätsel gibt es zu wenige gemessene Zeiten.
rate-time-other-size = Gemessene Zeiten gibt es nur für 9×9.
rate-time-variant = Gemessene Zeiten gibt es nur für klassische Rätsel.
rate-hardest = Schwerste Technik
rate-hardest-note =
    { $complete ->
        [yes] Der schwerste Schritt, wenn immer der leichteste gewählt wird.
       *[no] Der schwerste Schritt, der bis zum Abbruch der Suche gefunden wurde.
    }
rate-se = SE-Wertung
rate-estimate = Wertung etwa { $rating }
rate-se-instead = SE-Wertung { $rating }
rate-se-value =
    { $at_least ->
        [yes] mindestens { $whole },{ $tenth }
       *[no] { $whole },{ $tenth }
    }
rate-se-note = Eine Schätzung der Wertung von Sudoku Explainer, die von 1 bis etwa 12 reicht. Bei über 99 % der Testrätsel mit Wertungen bis 9,4 wich sie um höchstens 0,2 ab.
rate-se-unchecked = Eine Schätzung der Wertung von Sudoku Explainer. Sie liegt über 9,4, dem höchsten geprüften Wert.
rate-se-other-size = Die Skala von Sudoku Explainer, übertragen auf eine Größe, die das Programm nicht bewertet.
rate-se-variant = Eine Schätzung auf der Skala von Sudoku Explainer, das selbst keine Varianten bewertet.
rate-effort = Aufwand
rate-effort-value =
    { $complete ->
        [yes] { $effort }
       *[no] mindestens { $effort }
    }
rate-effort-note = Die Summe aller Schritte, wobei schwerere Techniken mehr zählen.
rate-unrated = Nicht bewertet
rate-no-solution = keine Lösung
rate-no-solution-note = Keine Belegung des Gitters passt zu diesen Vorgaben.
rate-many = mehrere Lösungen
rate-many-note = Ein Rätsel mit mehr als einer Lösung lässt sich mit Logik allein nicht zu Ende lösen.
rate-gave-up = Suche aufgegeben
rate-gave-up-note = Die Suche konnte nicht klären, ob es genau eine Lösung gibt.

## board.ftl

board-name = Sudoku-Brett
board-zoom-in = Vergrößern
board-zoom-out = Verkleinern

cell-label = Zeile { $row }, Spalte { $column }, { COMMAS($facts) }
cell-given = { $digit }, Vorgabe
cell-entry = { $digit }
cell-trial = { $digit }, auf Probe
cell-empty = leer
cell-candidates = Kandidaten { SPACES($digits) }
cell-no-candidates = keine Kandidaten
cell-impossible = unmögliche Notizen { SPACES($digits) }
cell-notes = Notizen { SPACES($digits) }
cell-corner = Ecknotizen { SPACES($digits) }
cell-centre = Mittelnotizen { SPACES($digits) }
cell-colour = Farbe { $colour }
cell-wrong = falsch
cell-marked = markiert
cell-just-fixed = eben korrigiert
cell-filtered = im Filter
cell-tint = { $digit } hat Farbe { $colour }
cell-cage =
    { $sum ->
        [0] Käfig ohne Summe
       *[other] Käfig mit Summe { $sum }
    }, { $count ->
        [one] nur dieses Feld
       *[other] { $count } Felder ab { $place }
    }
cell-extra =
    { $count ->
        [one] Extraregion aus { $count } Feld in { $place }
       *[other] Extraregion aus { $count } Feldern ab { $place }
    }
cell-clue-name =
    { COUNT($number) ->
        [0] { $sort }
       *[other] { $sort } { $number }
    }
cell-pair = { $name } zu { $place }
cell-sign =
    { $is_greater ->
        [yes] größer als { $place }
       *[no] kleiner als { $place }
    }
cell-bulb = im Kreis des Pfeils ab { $place }
cell-on-line =
    { COUNT($next) ->
        [0] { $name }, Ende, Feld { $number } von { $count }
       *[other] { $name }, Feld { $number } von { $count }, weiter nach { $next }
    }
cell-in-clue = { $name }, von { $first } bis { $last }
cell-house = { FORM($house, "bare") }
cell-place = Zeile { $row } Spalte { $column }
cell-line = Linie nach { $place }
cell-link =
    { $strong ->
        [yes] starke Verbindung von { $from } zu { $to } in { $place }
       *[no] schwache Verbindung von { $from } zu { $to } in { $place }
    }

tool-notes = Notizen
tool-mark-up = Markieren
tool-kinds = Art der Notiz
tool-mark-up-group = Markierwerkzeuge
tool-digit = Ziffer
tool-note = Notiz
tool-corner = Ecke
tool-centre = Mitte
tool-colour = Farbe
tool-tint = Kandidat
tool-strong = Stark
tool-weak = Schwach
tool-line = Linie
tool-filter = Filter

key-pad = Tastenfeld
key-erase = Löschen
key-colour = Farbe { $colour }
key-left = noch { $count }

key-title = Tasten
key-letters = Ist ein Buchstabe ein Wert des Gitters, wird er als dieser Wert eingegeben. Wenn Ziffern die Umschalttaste brauchen, nimm die Schaltfläche „Notizen“.
key-digit = 1–9, A–P
    .does = Ziffer setzen; dieselbe Ziffer löscht sie wieder
key-corner = Umschalt + Ziffer
    .does = Notiz oder Ecknotiz
key-centre = Strg + 1–9, Alt + beliebiger Wert
    .does = Notiz oder Mittelnotiz
key-paint = Strg + Umschalt + 1–9
    .does = Färben
key-tool = Z, X, C
    .does = Ziffern; Notizen oder Ecknotizen; Mittelnotizen
key-colours = V, T
    .does = Felder färben; Kandidaten färben, erneut für die nächste Farbe
key-links = S, W
    .does = Starke oder schwache Verbindung: an jedem Ende die Ziffer eingeben
key-line = R
    .does = Linie: Eingabetaste an jedem Ende oder Umschalt + Pfeil
key-filter = Q, U
    .does = Nach Ziffer filtern; nach Feldern mit zwei Kandidaten
key-next-tool = Leertaste
    .does = Nächstes Werkzeug
key-move = Pfeiltasten
    .does = Bewegen, am Rand geht es gegenüber weiter
key-extend = Umschalt + Pfeil
    .does = Mehrere Felder wählen, wie beim Ziehen
key-delete = Entf, Rücktaste, 0
    .does = Löschen
key-escape = Esc
    .does = Auswahl aufheben
key-undo = Strg + Z
    .does = Rückgängig
key-redo = Strg + Umschalt + Z, Strg + Y
    .does = Wiederholen
key-hint = H, P
    .does = Tipp; Pause
key-help = ?
    .does = Diese Liste

## play.ftl

play-title = Spielen
play-time = Spielzeit
play-paused = Pausiert
play-resume = Weiter

play-new-game = Neues Spiel
play-continue = Fortsetzen
play-levels = Stufen
play-size-and-more = { $size } · Größe und mehr
play-best = Bestzeit { $time }
play-level-beginner = Ein Block nach dem anderen
play-level-easy = Auch Zeilen und Spalten
play-level-medium = Notizen werden nützlich
play-level-hard = Paare und Tripel
play-level-expert = Fische und Wings
play-level-extreme = Ketten
play-level-killer-beginner = Viele Vorgaben, einfache Summen
play-level-killer-easy = Wenige Vorgaben, 45er-Regel
play-level-killer-medium = Keine Vorgaben; Kombinationen
play-level-killer-hard = Innies und Outies
play-level-jigsaw-beginner = Eine Region nach der anderen
play-making = Rätsel ({ $size }) wird erzeugt …
play-making-try =
    Rätsel ({ $size }) wird erzeugt … Versuch { $attempt }, { $clues ->
        [one] { $clues } Vorgabe
       *[other] { $clues } Vorgaben
    }

play-more = Mehr
play-menu = Dieses Spiel
play-check = Eingaben prüfen
    .about = Findet falsche Einträge und Streichungen, auch wenn sie mit nichts kollidieren.
play-fill-notes = Notizen ausfüllen
    .about = Notiert alle Kandidaten in jedem Feld, das noch keine Notizen hat.
play-what-if = Was wäre, wenn …
    .about = Startet einen Probelauf in anderer Farbe, den du behalten oder verwerfen kannst.
play-clear-mark-up = Markierungen löschen
    .about = Entfernt Farben, Verbindungen, Linien und den Filter.
play-restart = Neu beginnen
    .about = Leert das Brett. Du kannst das rückgängig machen.

play-trying = Du bist im Probelauf.
play-keep = Behalten
play-go-back = Verwerfen
play-checking = Wird geprüft …
play-all-right = Bisher ist alles richtig.
play-too-hard-to-check = Dieses Rätsel ist zu schwer, um es zu prüfen.
play-cells =
    { $more ->
        [yes] { COMMAS($cells) } …
       *[no] { COMMAS($cells) }.
    }
play-wrong =
    { $count ->
        [one] { $count } Eintrag ist falsch: { $cells }
       *[other] { $count } Einträge sind falsch: { $cells }
    }
play-wrongly-ruled-out = Hier ist die richtige Ziffer gestrichen oder ausradiert: { $cells }
play-go-back-moves =
    { $moves ->
        [one] { $moves } Zug zurück
       *[other] { $moves } Züge zurück
    }
play-other-boxes = Vielleicht ist der Link abgeschnitten: Dieses Rätsel ist nur mit anderen Blöcken eindeutig lösbar ({ $boxes }).
play-use-boxes = Diese Blöcke nehmen
play-deleted =
    { $finished ->
        [yes] Dieses Spiel wurde gelöscht.
       *[no] Dieses Spiel wurde gelöscht. Ein Zug holt es zurück.
    }
play-clash = Es steht noch eine { $digit } { AND($places) }.
play-clash-in = in { FORM($house, "dat") }
play-no-solution = Dieses Rätsel hat keine Lösung.
play-no-solution-and-clash = Dieses Rätsel hat keine Lösung. { $clash }
play-repair-it = Reparieren
play-full = Das Gitter ist voll, aber noch nicht richtig.
play-find-it = Fehler finden
play-unknown-rule = Keine Tipps und keine Konfliktprüfung: { CAPITAL($cause) }.
play-no-help = Es gibt weder Tipps noch Prüfungen, da nicht alle Regeln dieses Rätsels bekannt sind.
play-full-unknown =
    { $is_checked ->
        [yes] Das Gitter ist voll, entspricht aber nicht der vorgesehenen Lösung.
       *[no] Das Gitter ist voll. Prüfen kannst es nur du, da nicht alle seine Regeln bekannt sind.
    }
play-many-solutions = Dieses Rätsel hat mehrere Lösungen. Jede davon zählt.

play-undone = Rückgängig gemacht.
play-redone = Wiederholt.
play-nothing-to-undo = Nichts rückgängig zu machen.
play-nothing-to-redo = Nichts zu wiederholen.
play-notes-filled = Notizen ausgefüllt.
play-cleared = Brett geleert.
play-last-singles = Die letzten Einer sind ausgefüllt.
play-tool-chosen = Werkzeug: { $tool }.
play-choose-a-cell = Wähle zuerst ein Feld.
play-written =
    { COUNT($cells) ->
        [1] { $tool } { $digit } in { $cells } eingetragen.
       *[other] { $tool } { $digit } in { COUNT($cells) } Felder eingetragen.
    }
play-written-wrongly = { $digit } in { $cells } eingetragen: falsch.
play-removed =
    { COUNT($cells) ->
        [1] { $tool } { $digit } aus { $cells } entfernt.
       *[other] { $tool } { $digit } aus { COUNT($cells) } Feldern entfernt.
    }
play-nothing-written =
    { COUNT($cells) ->
        [1] In { $cells } lässt sich nichts eintragen.
       *[other] In { COUNT($cells) } Felder lässt sich nichts eintragen.
    }
play-erased =
    { COUNT($cells) ->
        [1] In { $cells } gelöscht.
       *[other] In { COUNT($cells) } Feldern gelöscht.
    }
play-nothing-to-erase =
    { COUNT($cells) ->
        [1] In { $cells } gibt es nichts zu löschen.
       *[other] In { COUNT($cells) } Feldern gibt es nichts zu löschen.
    }

mark-colour-how = Wähle Felder, dann eine Farbe.
mark-tint-how = Wähle Felder, dann den Kandidaten zum Färben.
mark-link-how = Wähle ein Feld, dann den Kandidaten, von dem die Verbindung ausgeht.
mark-link-from = Von der { $digit } in { $cell }. Wähle jetzt das andere Ende.
mark-line-how = Ziehe über Felder oder wähle erst eines, dann ein anderes.
mark-line-from = Von { $cell }. Wähle jetzt das andere Ende.
mark-filter-how = Wähle eine Ziffer, um zu sehen, wohin sie passt.
mark-tints = Farbe für Kandidaten
mark-pairs = Zwei Kandidaten
mark-clear-filter = Filter aus
mark-filter-digit =
    { $pairs ->
        [yes]
            { $count ->
                [one] { $count } Feld hat die { $digit } und einen weiteren Kandidaten.
               *[other] { $count } Felder haben die { $digit } und einen weiteren Kandidaten.
            }
       *[no]
            { $count ->
                [one] Die { $digit } passt in { $count } Feld.
               *[other] Die { $digit } passt in { $count } Felder.
            }
    }
mark-filter-pairs =
    { $count ->
        [one] { $count } Feld hat zwei Kandidaten.
       *[other] { $count } Felder haben zwei Kandidaten.
    }
mark-filter-cells = { $found } { COMMAS($cells) }.
mark-filter-off = Filter aus.
mark-tinted =
    { $drawn ->
        [yes] Kandidat { $digit } hat Farbe { $colour }.
       *[no] Kandidat { $digit } hat Farbe { $colour } nicht mehr.
    }
mark-candidate = { $digit } in { $cell }
mark-link-kind =
    { $strong ->
        [yes] Starke Verbindung
       *[no] Schwache Verbindung
    }
mark-link =
    { $drawn ->
        [yes] { $link } von { $from } zu { $to } gezeichnet.
       *[no] { $link } zwischen { $from } und { $to } entfernt.
    }
mark-line =
    { $drawn ->
        [yes] Linie von { $from } nach { $to } gezeichnet.
       *[no] Linie zwischen { $from } und { $to } entfernt.
    }
mark-no-candidate = Die { $digit } ist dort kein Kandidat.
mark-dropped = Abgebrochen.
mark-cleared = Markierungen gelöscht.

hint-button = Tipp
hint-panel = Hilfestellung
hint-looking = Suche läuft …
hint-trying = Versuch mit „{ $technique }“ …
hint-place = { $number } von { $total }
hint-back = Zurück
hint-next = Weiter
hint-done = Tipp angewendet.
hint-apply = Anwenden
hint-take-out = Entfernen
hint-restore = Zurückholen
hint-give-digit = Ziffer verraten
hint-next-step = Nächster Schritt
hint-read-lesson = Lektion lesen
hint-previous-inference = Vorige Folgerung
hint-next-inference = Nächste Folgerung
hint-legend = Legende
hint-notation = Eureka-Notation
hint-copy-notation = Kopieren

ask-button = Fragen
ask-title = Eine Frage stellen
ask-cell = Hilfe zu diesem Feld
ask-cell-about = Nur die Schritte, die { $cell } festlegen.
ask-digit = Warum nicht diese Ziffer?
ask-digit-about = Was eine Ziffer in { $cell } ausschließt.
ask-digits = Die Ziffer, um die es geht
ask-no-cell = Um nach einem Feld oder einer Ziffer zu fragen, wähle zuerst das Feld auf dem Brett.
ask-moves = Andere Züge
    .about = Zeigt zur Auswahl, was hier möglich ist.
ask-chain = Meine Kette prüfen
    .about = Sagt, was deine Verbindungen beweisen oder welche nicht hält.
    .none = Zeichne zuerst eine, mit „Stark“ und „Schwach“ unter „Markieren“.

## daily.ftl

daily-title = Tagesrätsel
daily-today = Das Rätsel von heute
daily-subtitle = Tagesrätsel · { $date }
daily-variant = { CAPITAL($level) } · { $rules }
daily-variant-subtitle = { CAPITAL($rules) } · { $date }
daily-calendar = Kalender
daily-streak =
    { $days ->
        [one] { $days } Tag in Folge
       *[other] { $days } Tage in Folge
    }
daily-level-and-streak =
    { $days ->
        [0] { $level }
       *[other] { $level } · { $streak }
    }
daily-rule = Alle bekommen dieselben Rätsel. Eines pro Tag, gleich welcher Art und Stufe, hält deine Serie am Leben: Beginne es an seinem Tag und löse es spätestens am nächsten.
daily-result = Ergebnis
daily-rescue =
    { $days ->
        [0] Löse das Rätsel von gestern noch heute, dann beginnt damit eine Serie.
        [one] Löse das Rätsel von gestern noch heute, dann bleibt deine Serie von { $days } Tag erhalten.
       *[other] Löse das Rätsel von gestern noch heute, dann bleibt deine Serie von { $days } Tagen erhalten.
    }
daily-previous-month = Voriger Monat
daily-next-month = Nächster Monat
daily-open = { $date }
daily-other-level = { $date }, anderes Rätsel gelöst
daily-begun = { $date }, begonnen
daily-late = { $date }, später gelöst
daily-on-time = { $date }, gelöst
daily-level-solved = { $level } · heute gelöst
daily-making = Das Tagesrätsel wird erzeugt …
daily-not-made = Das Tagesrätsel konnte nicht erzeugt werden.

finish-solved = Gelöst!
finish-first =
    { $unhinted ->
        [yes] Dein erstes { FORM($puzzle, "text") } ohne Tipp
       *[no] Dein erstes { FORM($puzzle, "text") }
    }
finish-best = Dein bisher bestes { FORM($puzzle, "text") } · { $by } schneller
finish-not-best = { $puzzle } · deine Bestzeit ist { $best }
finish-not-own = { $puzzle }. Es war schon ganz oder teilweise ausgefüllt und zählt daher nicht zu deinen Zeiten.
finish-repeat = { $puzzle }. Du hast es schon einmal gelöst, daher zählt es nicht zu deinen Zeiten.
finish-days =
    { $count ->
        [one] Tag in Folge
       *[other] Tage in Folge
    }
finish-mistakes = Fehler
finish-hints =
    { $count ->
        [one] Tipp
       *[other] Tipps
    }
finish-uncounted = 1+
    .hints = Tipps
finish-next = Nächstes Rätsel
finish-again = Noch einmal

finish-share-title = Ergebnis teilen
finish-share-label = Dein Ergebnis
finish-share-note = Es verrät nichts, und der Link öffnet das ungelöste Rätsel.
finish-copy = Ergebnis kopieren
finish-shared = Nonet · { $puzzle }
finish-shared-daily = Nonet-Tagesrätsel { $date } · { $puzzle }
finish-shared-facts = { COMMAS($facts) }
finish-shared-time =
    { $own ->
        [yes] Gelöst in { $time }
       *[no] Mit Vorsprung gelöst
    }
finish-shared-mistakes =
    { $count ->
        [0] ohne Fehler
       *[other] { $count } Fehler
    }
finish-shared-hints =
    { $count ->
        [0] ohne Tipps
        [one] { $count } Tipp
       *[other] { $count } Tipps
    }
finish-shared-hinted = mit Tipps
finish-shared-pace = Verlauf { $signs }

pace-title = Wo die Zeit blieb
pace-chart = Die Zeit für jede Ziffer, in der gespielten Reihenfolge
pace-pause = Du hast { $time } lang überlegt.
pace-step = Du hast { $time } lang überlegt. Der leichteste mögliche Schritt war „{ $technique }“.
pace-mistake = Du hast { $time } lang überlegt, während ein Fehler auf dem Brett stand.
pace-no-pause =
    { $timed ->
        [yes] Du hast gleichmäßig gespielt, ohne lange Pause.
       *[no] Für einige oder alle Züge wurden keine Zeiten aufgezeichnet.
    }
pace-show = Zeigen

replay-title = Rückblick
replay-back = Zurück zum Spiel
replay-moves = Zug
replay-move = Zug { $number } von { $total }
replay-move-at = { $place } · { $time }
replay-told = { $place }. { $what }
replay-placed =
    { COUNT($cells) ->
        [1] { $first } eingetragen.
       *[other] Ziffern in { COUNT($cells) } Felder eingetragen.
    }
replay-noted =
    { COUNT($cells) ->
        [1] Notizen in { $cells } geändert.
       *[other] Notizen in { COUNT($cells) } Feldern geändert.
    }
replay-marked = Markierungen geändert.
replay-previous = Voriger Zug
replay-next = Nächster Zug
replay-play = Abspielen
replay-missing = Dieses Spiel gibt es auf diesem Gerät nicht. Ein Rückblick öffnet sich nur dort, wo gespielt wurde.

## solve.ftl

solve-title = Lösen
solve-unknown-rule = Lösen ist hier nicht möglich, denn { $cause }. Spielen kannst du es trotzdem.
solve-heading = Eingeben und lösen
solve-clear = Leeren
solve-tools = Werkzeuge

solve-enter = Eingabe
solve-enter-prompt = Gib ein Rätsel Zeile für Zeile ein oder füge es ein.
solve-skip = Auslassen
solve-edit = Ändern
solve-button = Lösen
solve-play-this = Spielen
solve-open-setter = Zum Entwerfen
solve-reveal = Zeigen
solve-reveal-prompt = Du kommst auf Papier nicht weiter? Wähle ein leeres Feld und sieh nur dessen Wert.
solve-check-only = Nur prüfen
solve-reveal-cell = Feld zeigen
solve-reveal-all = Alles zeigen

solve-solving = Wird gelöst …
solve-looking-for-fixes = Korrekturen werden gesucht …
solve-verdict =
    { $solved ->
        [yes] Gelöst. { $verdict }
       *[no] { $verdict }
    }
solve-solution-of = Lösung { $number } von { $total }
solve-solution-of-many = Lösung { $number } von vielen
solve-previous = Vorige Lösung
solve-next = Nächste Lösung
solve-settled = Sichere Felder
solve-fixes = Korrekturen
solve-fixes-heading = Korrekturen, die wahrscheinlichste zuerst:
solve-more-fixes = Mehr Korrekturen

count-title = Zählen
count-about = Zählt bis zum Limit alle Möglichkeiten, die leeren Felder zu füllen.
count-limit = Limit
count-no-limit = Keines
count-button = Lösungen zählen
count-counting = Wird gezählt …
count-so-far = bisher { NUMBER($count) }
count-exact =
    { $count ->
        [0] Das Rätsel hat keine Lösung.
        [1] Das Rätsel hat genau eine Lösung.
       *[other] Das Rätsel hat genau { NUMBER($count) } Lösungen.
    }
count-at-least =
    { $count ->
        [one] Am Limit angehalten: mindestens { NUMBER($count) } Lösung.
       *[other] Am Limit angehalten: mindestens { NUMBER($count) } Lösungen.
    }
count-cancelled =
    { $count ->
        [one] Nach { $count } Lösung abgebrochen.
       *[other] Nach { NUMBER($count) } Lösungen abgebrochen.
    }

compare-title = Vergleich
compare-budget = Max. Zuweisungen
compare-button = Vergleich starten
compare-algorithms = Algorithmen
compare-results = Algorithmen im Vergleich
compare-running = „{ $algorithm }“ läuft …
compare-finished = Fertig. Eine Zuweisung schreibt einen Wert in ein Feld; geraten ist sie, wenn mehrere Werte zur Wahl standen.
compare-cancelled = Abgebrochen.
compare-algorithm = Algorithmus
compare-assignments = Zuweisungen
compare-guesses = Geraten
compare-time = Zeit
compare-gave-up = aufgegeben
compare-microseconds = { $microseconds } µs
compare-few-milliseconds = { $whole },{ $tenth } ms
compare-milliseconds = { NUMBER($whole) } ms
compare-chart = Balkendiagramm der Tabelle, auf logarithmischer Skala
compare-time-unit = Zeit in µs
compare-log-scale = Log. Skala

watch-title = Ablauf
watch-speed = Tempo
watch-per-second = { NUMBER($count) } pro Sekunde
watch-restart = Von vorn
watch-play = Start
watch-step = Schritt
watch-tally = Zuweisungen: { NUMBER($assignments) } · Geraten: { NUMBER($guesses) }
watch-about = { $summary } Geratene Werte sind kursiv.

walk-button = Lösungsweg
walk-title = Lösungsweg
walk-step-of = Schritt { $number } von { $total }
walk-progress =
    { $cells ->
        [one] Schritt { $steps }, noch { $cells } Feld …
       *[other] Schritt { $steps }, noch { $cells } Felder …
    }
walk-short = Kurzer Weg
walk-previous = Voriger Schritt
walk-next = Nächster Schritt
walk-chart = Schwierigkeit entlang des Wegs
walk-path = Der Weg
walk-others = Alle hier möglichen Schritte

## library.ftl

library-title = Sammlung
library-empty = Jedes Spiel, das du öffnest, wird hier auf diesem Gerät aufbewahrt.
library-play-one = Jetzt spielen
library-in-progress = Angefangen
library-finished = Beendet
library-show-more = Mehr zeigen
library-to-go =
    { $cells ->
        [one] { $time }, noch { $cells } Feld
       *[other] { $time }, noch { $cells } Felder
    }
library-finished-in =
    { $hinted ->
        [yes] { $time }, mit Tipps
       *[no] { $time }
    }
library-delete = Löschen
library-delete-game = { $game } löschen ({ $date }; { $state })
library-no-record = Zählt nicht zu den Zeiten
library-repeat = { $time }, wiederholt
library-set-aside = Beiseitegelegt
library-unreadable = Dieses Spiel lässt sich nicht öffnen: { CAPITAL($cause) }. Es bleibt unverändert erhalten und wird mitgesichert.

library-deleted =
    { $days ->
        [one] Spiel gelöscht. Es liegt noch { $days } Tag am Ende der Sammlung.
       *[other] Spiel gelöscht. Es liegt noch { $days } Tage am Ende der Sammlung.
    }
library-recently-deleted = Zuletzt gelöscht
library-bring-back = Zurückholen
library-game-in-brief = { $game } ({ $state })
library-unreadable-game = Ein Spiel, das sich nicht öffnen lässt
library-days-left =
    { $days ->
        [0] Letzter Tag
        [one] Noch { $days } Tag
       *[other] Noch { $days } Tage
    }
library-empty-deleted = Leeren …
library-for-good = Endgültig löschen
library-for-good-title = Endgültig löschen?
library-for-good-warning =
    { $count ->
        [one] Das gelöschte Spiel wird entfernt, und sein Speicherplatz wird frei. Das lässt sich nicht rückgängig machen.
       *[other] Alle { NUMBER($count) } gelöschten Spiele werden entfernt, und ihr Speicherplatz wird frei. Das lässt sich nicht rückgängig machen.
    }

library-times = Statistik
library-chart = Zeiten deiner letzten Spiele ({ $kind }), das älteste zuerst, mit gleitendem Durchschnitt
library-chart-key = Jeder Punkt ist ein Spiel, die Linie der Durchschnitt aus fünf.
library-steady = Du liegst gleichbleibend bei { $time }.
library-no-trend = Löse noch ein solches Rätsel, um einen Trend zu sehen.
library-trend =
    { $games ->
        [one]
            { $faster ->
                [yes] Dein letztes Spiel dauerte { $time }: { $by } kürzer als das davor.
               *[no] Dein letztes Spiel dauerte { $time }: { $by } länger als das davor.
            }
       *[other]
            { $faster ->
                [yes] Deine letzten { $games } Spiele dauerten im Schnitt { $time }: { $by } kürzer als die { $games } davor.
               *[no] Deine letzten { $games } Spiele dauerten im Schnitt { $time }: { $by } länger als die { $games } davor.
            }
    }
library-puzzle = Rätsel
library-solved = Gelöst
library-best = Bestzeit
library-average = Schnitt
library-unrated = unbewertet
library-kind =
    { $hinted ->
        [yes] { $puzzle }, mit Tipps
       *[no] { $puzzle }
    }
    .text =
        { $hinted ->
            [yes] { FORM($puzzle, "text") } mit Tipps
           *[no] { FORM($puzzle, "text") }
        }

backup-button = Sichern
backup-restore = Einlesen …
backup-restoring = Wird eingelesen … { $percent } %
backup-added = Wiederhergestellte Spiele: { NUMBER($count) }.
backup-advanced = Aktualisiert: { NUMBER($count) }.
backup-already-here = Schon vorhanden: { NUMBER($count) }.
backup-set-aside = Beschädigt oder neuer und daher beiseitegelegt: { NUMBER($count) }.
backup-deleted = Unter den gelöschten: { NUMBER($count) }.
backup-days = Wiederhergestellte gelöste Tagesrätsel: { NUMBER($count) }.
backup-drafts = Wiederhergestellte Entwürfe: { NUMBER($count) }.
backup-course = Der Fortschritt im Kurs ist wiederhergestellt.
backup-unknown = Nicht verstandene Zeilen: { NUMBER($count) }.
backup-not-stored = Nicht gespeichert, weil der Speicher dieses Browsers voll ist: { NUMBER($count) }. Angefangene Spiele und die neuesten hatten Vorrang. Bewahre die Datei auf, sie enthält weiterhin alle.
backup-stopped = Das Einlesen wurde vorzeitig beendet. Lies die Datei für den Rest noch einmal ein.
backup-only-in-memory = Dieser Browser sperrt den Speicher, daher bleiben die Spiele nur, bis du diese Seite schließt.
backup-other-settings = Die Sicherung hat andere Optionen als dieser Browser.
backup-use-settings = Optionen übernehmen
backup-too-large = Die Datei wurde nicht eingelesen: Sie ist größer als { $megabytes } MB.
backup-unreadable = Die Datei wurde nicht eingelesen: Sie ist nicht lesbar.
backup-other-file = Die Datei wurde nicht eingelesen: Sie ist keine Nonet-Sicherung.
backup-newer = Die Datei wurde nicht eingelesen: Sie stammt aus einer neueren Version von Nonet.

## generate.ftl

generate-title = Erzeugen
generate-button = Erzeugen
generate-daily = Tagesrätsel
generate-rating = SE-Wertung
    .example = etwa 8.3-8.6
generate-making = Rätsel wird erzeugt …
generate-attempt =
    { $clues ->
        [one] Versuch { $attempt }: { $clues } Vorgabe …
       *[other] Versuch { $attempt }: { $clues } Vorgaben …
    }
generate-attempt-rated = Versuch { $attempt }: am nächsten liegt { $nearest } …
generate-failed = Kein neues Rätsel: { CAPITAL($cause) }.
generate-bad-clues = die Höchstzahl der Vorgaben muss eine ganze Zahl sein
generate-bad-seed = ein Startwert ist eine ganze Zahl, etwa 12345
generate-unread = dein Rätsel wurde noch nicht gelesen
generate-unreadable = dein Rätsel ist nicht lesbar: { CAPITAL($cause) }
generate-not-one = nötig ist genau ein Rätsel, dein Text enthält aber { $count }

generate-facts =
    { $clues ->
        [0] { $size } · keine Vorgaben
        [one] { $size } · { $clues } Vorgabe
       *[other] { $size } · { $clues } Vorgaben
    }
generate-summary = { $facts } · { $origin }
generate-of-seed = Startwert { $seed }
generate-of-day = Rätsel vom { $day }
generate-of-search = gefundenes Minimum

generate-options = Gewählt: { COMMAS($options) }.
generate-with-symmetry = mit { FORM($symmetry, "noun") }
generate-with-no-symmetry = ohne Symmetrie
generate-with-method = Methode „{ $method }“
generate-with-source = dein Rätsel umgeformt
generate-with-rating = Wertung { $range }
generate-with-clues =
    { $clues ->
        [one] höchstens { $clues } Vorgabe
       *[other] höchstens { $clues } Vorgaben
    }
generate-with-technique = mit der Technik „{ $technique }“
generate-copy-order = Link zu dieser Auswahl kopieren

generate-more = Mehr Optionen
generate-symmetry = Symmetrie
generate-symmetry-option = { CAPITAL($symmetry) }
generate-clues = Max. Vorgaben
    .empty = Beliebig
generate-nikoli = Nikoli-Stil
generate-technique = Technik zum Üben
    .empty = Beliebig
generate-technique-option = { $technique } ({ $level })
generate-method = Methode
generate-dig = Ausdünnen
    .about = Ausdünnen entfernt Vorgaben aus einem vollen Gitter, solange es eindeutig lösbar bleibt.
generate-fill = Auffüllen
    .about = Auffüllen setzt Vorgaben in ein leeres Gitter, bis es eindeutig lösbar ist.
generate-transform = Umformen
    .about = Umformen gibt einem Rätsel ein neues Aussehen. Ein eigenes behält dabei Größe, Stufe und Symmetrie.
generate-seed = Startwert
    .empty = Zufällig
generate-source = Rätsel zum Umformen
    .empty = Eines von Nonet

generate-fewest-title = Wenigste Vorgaben
generate-fewest-about = Entfernt und tauscht Vorgaben, wobei das Rätsel stets eindeutig lösbar bleibt. Stufe, Symmetrie und Lösung können sich ändern.
generate-start = Ausgangsrätsel
    .empty = Das gezeigte
generate-search = Suchen
generate-stop = Stopp
generate-best-so-far =
    { $clues ->
        [one] Bisher am besten: { $clues } Vorgabe
       *[other] Bisher am besten: { $clues } Vorgaben
    }
generate-fewest =
    { $clues ->
        [one] { $clues } Vorgabe:
       *[other] { $clues } Vorgaben:
    } { $is_least ->
        [yes] Kein Rätsel hat weniger.
       *[no] Die Suche ist beendet.
    }
generate-stopped =
    { $clues ->
        [one] Angehalten. Das bisher beste Rätsel, mit { $clues } Vorgabe, steht auf dem Brett.
       *[other] Angehalten. Das bisher beste Rätsel, mit { $clues } Vorgaben, steht auf dem Brett.
    }
generate-fewest-replaced = Das Rätsel mit den wenigsten Vorgaben wurde ersetzt.
generate-stopped-early = Angehalten, bevor etwas gefunden wurde.
generate-cannot-search = Suche nicht möglich: { CAPITAL($cause) }.
generate-no-puzzle-yet = es gibt noch kein Rätsel

## learn.ftl

learn-title = Lernen
learn-introduction = Ein Kurs von den Regeln bis zu den Ketten. Zu jeder Technik gibt es eine kurze Lektion, ein erklärtes Beispiel, Übungen und dann ein ganzes Rätsel, das sie braucht.
learn-all = Der Kurs
learn-unknown = Es gibt keine Lektion namens „{ $name }“. Hier sind alle.
learn-known = { $known } von { $total } Techniken gelernt

chapter-singles = Erste Schritte
chapter-candidates = Mit Kandidaten arbeiten
chapter-subsets = Tripel und Quartette
chapter-wings = Fische und Wings
chapter-links = Starke Verbindungen
chapter-uniqueness = Nur eine Lösung
chapter-fins = Größere Fische und Flossen
chapter-chains = Farben und Ketten
chapter-sets = Almost Locked Sets
chapter-resorts = Letzte Mittel
chapter-hardest = Die schwersten Rätsel
chapter-killers = Killer-Sudokus
chapter-regions = Diagonalen, Chaos und Schachzüge
chapter-marks = Punkte, Zeichen und Markierungen
chapter-lines = Linien und Zwillinge
chapter-sums = Pfeile und andere Summen

learn-stage-drills = Übungen: { $done } von { $total }
learn-stage-puzzle = Rätsel offen
learn-stage-done = Erledigt

next-title = Als Nächstes für dich
next-all-done = Du hast den Kurs abgeschlossen. Mit den Übungen bleibst du jederzeit in Form.
next-rules = Fang hier an: Lerne sie an einem 4×4-Rätsel.
next-lesson = Damit geht der Kurs weiter.
next-drills =
    { $count ->
        [one] Löse noch eine Übung richtig.
       *[other] Löse noch { SPELT($count) } Übungen richtig.
    }
next-puzzle = Du hast die Übungen bestanden. Finde die Technik jetzt in einem ganzen Rätsel.
next-hinted =
    { $count ->
        [one] Ein Tipp in einem deiner Spiele hat diese Technik genutzt.
       *[other] { CAPITAL(SPELT($count)) } Tipps in deinen Spielen haben diese Technik genutzt.
    }
next-paused =
    { $count ->
        [one] Diese Technik war zu finden, als du einmal lange überlegt hast.
       *[other] Diese Technik war in { SPELT($count) } Spielen zu finden, als du lange überlegt hast.
    }
next-missed =
    { $count ->
        [one] Eine Übung ist dir nicht gelungen.
       *[other] { CAPITAL(SPELT($count)) } Übungen sind dir nicht gelungen.
    }
next-start = Starten
next-read = Lektion lesen

learn-first-levels = Anfänger und Leicht
learn-why = Warum es funktioniert
learn-how = So findest du es
learn-needs-uniqueness = Nutze diese Technik nur, wenn feststeht, dass das Rätsel genau eine Lösung hat.
learn-level = Stufe: { $level }.
learn-builds-on = Baut auf „{ $technique }“ auf.
learn-next = Danach: { $technique }.
learn-steps = Dein Fortschritt
learn-step-lesson = Lektion
learn-step-puzzle = Rätsel
learn-claim = Kann ich schon
learn-another = Anderes Beispiel
learn-finding-example = Beispiel wird gesucht …
learn-practise = Üben
learn-finding-position = Stellung wird gesucht …
learn-puzzle = Ein Rätsel lösen
learn-finding-puzzle = Rätsel wird gesucht …
learn-puzzle-needs = Dieses Rätsel ist auf die Technik „{ $technique }“ angelegt. Halte danach Ausschau, wenn du nicht weiterkommst.
learn-none-found = Es wurde keine Stellung gefunden. Versuche es noch einmal.
learn-next-lesson = Nächste Lektion
learn-continue = Zurück zum Kurs

drill-title = Üben
drill-lesson = Zurück zur Lektion
drill-help = Hilfe
drill-help-with = Hilfe: { $stage }
drill-show = Hilfe
drill-digit = Ziffer
drill-place = Ort
drill-pattern = Muster
drill-result = Ergebnis
drill-unpassed = Eine Übung zählt nur, wenn sie auf Anhieb stimmt und du dir höchstens die Ziffer verraten lässt.
drill-skip = Auslassen
drill-next = Nächste Übung
drill-play-on = Weiterspielen

rules-title = Die Regeln
rules-idea = Jede Zeile, jede Spalte und jeder Block enthält jede Ziffer einmal.
rules-step =
    { $number ->
        [1] Jede Zeile enthält 1, 2, 3 und 4 je einmal. In der obersten Zeile fehlt eine davon. Wähle das leere Feld und dann die fehlende Ziffer.
        [2] Auch jede Spalte enthält jede Ziffer einmal. Fülle die Lücke in der ersten Spalte.
        [3] Dasselbe gilt für jeden Block, also die vier Felder innerhalb der dicken Linien. Vervollständige den Block oben rechts.
        [4] Die Regeln wirken zusammen. In der untersten Zeile fehlen zwei Ziffern, aber im umrandeten Feld lässt die Spalte nur eine davon zu. Welche?
       *[5] Das sind schon alle Regeln. Fülle den Rest in beliebiger Reihenfolge aus. Raten musst du nie.
    }
rules-done = Du hast ein Sudoku gelöst. Ein großes geht genauso, mit den Ziffern 1 bis 9 und Blöcken aus neun Feldern.
rules-right = Richtig: Die { $digit } passt dort.
rules-clash =
    { $kind ->
        [0] Nicht die { $digit }: Diese Zeile hat schon eine.
        [1] Nicht die { $digit }: Diese Spalte hat schon eine.
       *[2] Nicht die { $digit }: Dieser Block hat schon eine.
    }
rules-elsewhere = Noch nicht: Beginne mit dem umrandeten Feld.
rules-filled =
    { $given ->
        [yes] Nicht dort: Diese Ziffer ist vorgegeben und bleibt. Wähle ein leeres Feld.
       *[no] Nicht dort: Das Feld hast du schon gefüllt. Wähle ein leeres Feld.
    }
rules-next = Weiter: { $technique }

glossary-title = Glossar
glossary-all = Alle Begriffe
glossary-unknown = Es gibt keinen Begriff namens „{ $name }“. Hier sind alle.

## exchange.ftl

import-button = Import
import-title = Rätsel öffnen
import-paste = Rätsel, Liste oder Link einfügen
import-choose = Datei wählen
import-drop = oder hier ablegen
import-pasted = Eingefügter Text
import-reading = Wird gelesen …
import-found =
    { NUMBER($count) } Rätsel gefunden ({ $format }).{ $unreadable ->
        [0] { "" }
        [one] { " " }{ $unreadable } weiteres war nicht lesbar.
       *[other] { " " }{ NUMBER($unreadable) } weitere waren nicht lesbar.
    }
import-problem = { CAPITAL($cause) }.
import-more-problems =
    { $count ->
        [one] Und { NUMBER($count) } weiteres Problem.
       *[other] Und { NUMBER($count) } weitere Probleme.
    }
import-text-too-long = Dieser Text überschreitet die Grenze von { $megabytes } MB.
import-file-too-large = Diese Datei überschreitet die Grenze von { $megabytes } MB. Das Kommandozeilenprogramm liest Listen jeder Länge.
import-unreadable = Der Browser konnte diese Datei nicht lesen.
import-is-backup = Das ist eine Nonet-Sicherung. Wenn du sie einliest, kommen ihre Spiele zu deiner Sammlung hinzu.
import-restore = Einlesen
import-list = Rätsel
import-previous = Vorige Seite
import-next = Nächste Seite
import-go-to = Zu Nummer
import-solve = In „Lösen“ öffnen

import-facts = { COMMAS($facts) }
import-givens =
    { $count ->
        [one] { $count } Vorgabe
       *[other] { $count } Vorgaben
    }
import-entries =
    { $count ->
        [one] { $count } Eintrag
       *[other] { $count } Einträge
    }
import-solutions =
    { $count ->
        [0] keine Lösung
        [1] eine Lösung
       *[other] mehrere Lösungen
    }
import-unknown-rule = Du kannst dieses Rätsel mit seinen Zeichnungen spielen, aber ohne Tipps und Konfliktprüfung: { CAPITAL($cause) }.
import-notes = Notizen
import-candidates = Kandidaten
import-bare-candidates = Kandidaten (einzelne gelten als Vorgaben)

scan-button = Scannen
scan-title = Rätsel scannen
scan-invitation = Fotografiere ein gedrucktes Rätsel oder wähle ein Bild, füge es ein oder lege es hier ab. Es verlässt dieses Gerät nie.
scan-camera = Kamera nutzen
scan-choose = Bild wählen
scan-take = Foto aufnehmen
scan-viewfinder = Kamerabild
scan-no-camera = Die Kamera ließ sich nicht starten. Erlaube sie für diese Seite oder wähle ein Bild.
scan-reading = Bild wird gelesen …
scan-no-reader = Der Scanner konnte nicht geladen werden oder ist ausgefallen. Beim ersten Mal braucht er eine Verbindung.
scan-picture = Dein Bild
scan-straightened = Das Gitter in deinem Bild, entzerrt
scan-several = Dieses Bild zeigt { $count } Gitter. Wähle eines.
scan-grid = Gitter { $number }
scan-drag = Ziehe die vier Ecken auf die des Gitters.
scan-corner = Ecke { $number }; mit den Pfeiltasten verschiebbar
scan-read-grid = Gitter lesen
scan-corners = Ecken anpassen
scan-another = Anderes Bild
scan-other-grid = Anderes Gitter
scan-cells = Die erkannten Ziffern
scan-cell-doubtful = unsicher
scan-checked =
    { $doubtful ->
        [0]
            { $count ->
                [one] { $count } Ziffer erkannt. Tippe zum Korrigieren auf ein Feld.
               *[other] { $count } Ziffern erkannt. Tippe zum Korrigieren auf ein Feld.
            }
        [one] Vergleiche das markierte Feld mit dem Bild.
       *[other] Vergleiche die { $doubtful } markierten Felder mit dem Bild.
    }

export-button = Export
export-title = Rätsel exportieren
export-format = Format
export-png = PNG-Bild
export-text = Exportierter Text
export-picture = Sudoku
export-solution = Mit Lösung
export-solution-drawn = Das gespeicherte Bild zeigt sie als zweites Gitter.
export-no-solution = Die Lösung wird weggelassen. { $cause }
export-download = Download
export-loses-progress = Dieses Format enthält nur die Vorgaben.
export-loses-boxes = Dieses Format enthält die Blockform nicht.
export-loses-both = Dieses Format enthält nur die Vorgaben, ohne die Blockform.
export-no-png = Der Browser konnte kein PNG erstellen. SVG geht weiterhin.

print-button = Drucken …
print-title = Drucken
print-count = Rätsel
print-per-page = Pro Seite
print-paper = Papier
print-a4 = A4
print-letter = US-Letter
print-solutions = Lösungen am Ende
print-making = Rätsel { $number } wird erzeugt …
print-nothing = Nichts zu drucken: { CAPITAL($cause) }.
print-bad-count = wähle 1 bis { $most } Rätsel
print-pages =
    { $count ->
        [one] { $count } Seite
       *[other] { $count } Seiten
    }
print-others = Andere Rätsel
print-go = Drucken
print-save = Als Text speichern

print-puzzle = Rätsel { $number }
print-solution = Lösung { $number }
print-solution-of = Lösung: { $title }
print-graded = { CAPITAL($level) } · { $size }

## variants.ftl

sums-panel = Regeln und Summen
sums-cage =
    { $count ->
        [one] { $sum } in { $count } Feld:
       *[other] { $sum } in { $count } Feldern:
    }
sums-combinations = Kombinationen. Drücke auf eine, um sie zu streichen.
sums-unlisted =
    Für { $sum } in { $count ->
        [one] { $count } Feld
       *[other] { $count } Feldern
    } gibt es { $ways ->
        [0] keine Kombination mit diesen Ziffern.
        [one] { $ways } Kombination.
       *[other] { $ways } Kombinationen.
    }

sums-chosen =
    { $count ->
        [0] Wähle ganze Käfige, Zeilen, Spalten oder Blöcke, um sie zu addieren.
       *[other]
            { $open ->
                [0] Summe { $sum }.
                [one] Summe { $sum }, dazu { $open } offenes Feld.
               *[other] Summe { $sum }, dazu { $open } offene Felder.
            }
    }
sums-houses =
    { COUNT($houses) ->
        [one] { CAPITAL($houses) } ergibt { $whole }, also gilt: { $outcome }.
       *[other] { CAPITAL($houses) } ergeben { $whole }, also gilt: { $outcome }.
    }
sums-rest = { PLUS($cells) } = { $sum }
sums-difference =
    { $by ->
        [0] { PLUS($more) } = { PLUS($less) }
       *[other] { PLUS($more) } ist um { $by } größer als { PLUS($less) }
    }

## set.ftl

editor-title = Regeln
editor-brushes = Was gezeichnet wird
editor-cages = Käfige
editor-regions = Regionen
editor-givens = Ziffern
editor-extra = Extraregion
editor-others = Weitere
editor-palette = Regeln
editor-throughout = Im ganzen Gitter
editor-imported = Importierte Zeichnungen und Regeln
editor-done = Fertig
editor-sum-keys = Zifferntasten
editor-no-sum = Ohne Summe
editor-add = Hinzufügen
editor-remove = Entfernen
editor-falling = Fallende Diagonale
editor-rising = Steigende Diagonale
editor-windows = Fenster
editor-disjoint = Positionsgruppen
editor-cage-how = Ziehe über die Felder eines Käfigs und gib dann seine Summe ein.
editor-cage-cells =
    { $made ->
        [yes] Gib eine andere Summe für diesen Käfig ein oder lösche ihn.
       *[no]
            { $count ->
                [one] Ein Feld. Nimm weitere hinzu oder gib die Summe ein.
               *[other] { $count } Felder. Gib jetzt ihre Summe ein.
            }
    }
editor-cage-sum =
    { $made ->
        [yes] Käfig mit Summe { $sum } angelegt. Ziehe den nächsten.
       *[no] Summe { $sum } …
    }
editor-region-how = Ziehe über die { $size } Felder einer Region. Die letzte Region ergibt sich von selbst.
editor-region-cells =
    { $made ->
        [yes] Diese Region ist vollständig. Ziehe die nächste.
       *[no] { $count } von { $size } Feldern. Ziehe über die übrigen oder tippe sie an.
    }
editor-extra-how = Ziehe über die Felder einer Extraregion.
editor-extra-cells =
    { $made ->
        [yes] Das ist eine Extraregion.
       *[no] Gewählt: { $count }. Füge die Auswahl als Extraregion hinzu.
    }
editor-outside-regions =
    { $count ->
        [one] { $count } Feld hat noch keine Region. Zeichne die Regionen unter „Regeln“.
       *[other] { $count } Felder haben noch keine Region. Zeichne die Regionen unter „Regeln“.
    }
editor-given-how = Wähle ein Feld und gib seine Ziffer ein.

editor-mark-how = Tippe auf ein Feld, um es zu markieren, und noch einmal, um das aufzuheben.
editor-pair-how = Ziehe von einem Feld zum nächsten oder tippe beide an.
editor-sign-how = Ziehe vom größeren Feld zum kleineren oder tippe sie in dieser Reihenfolge an.
editor-line-how =
    { $has_bulb ->
        [yes] { CAPITAL($name) }: Ziehe vom runden Ende aus über die Felder oder tippe sie der Reihe nach an.
       *[no] { CAPITAL($name) }: Ziehe über die Felder oder tippe sie der Reihe nach an.
    }
editor-corner-how = Ziehe über eine Ecke oder tippe auf das Feld links oberhalb davon.
editor-corner-digits = Gib bis zu vier Ziffern für diese Ecke ein.
editor-twins-how = Ziehe über einen Bereich oder tippe seine Felder an.
editor-twins-copy = Tippe jetzt dorthin, wo das erste Feld der Kopie liegen soll.
editor-twin-no-room = die Kopie muss ganz im Gitter liegen und darf den ersten Bereich nicht überlappen
editor-across-how = Ziehe an einer Zeile oder Spalte entlang oder tippe darin zwei angrenzende Felder an.
editor-slant-how = Ziehe in Pfeilrichtung an einer Diagonale entlang.
editor-outside-sum = Gib jetzt die Summe ein.
editor-clue-made = { CAPITAL($name) } eingezeichnet. Zeichne den nächsten Hinweis oder entferne diesen.
editor-number-made = { CAPITAL($name) } eingezeichnet. Gib eine Zahl dazu ein oder lösche den Hinweis.
editor-corner-made = Quadrupel eingezeichnet. Gib weitere Ziffern ein oder lösche eine.
editor-arrow-made = Pfeil eingezeichnet. Gib 2 oder 3 ein, um den Kreis zu verlängern, oder lösche den Pfeil.

set-heading = Rätsel entwerfen
set-draw = Zeichnen
set-test = Testen
set-pending = Wird gelöst …
set-none = Keine Lösung
set-one = Eine Lösung
set-many = Viele Lösungen
set-undecided = Ungeklärt
set-candidates = Echte Kandidaten
set-redundant = Unnötige Hinweise
set-path = Lösungsweg
set-no-level = Ein Rätsel hat erst eine Stufe, wenn es genau eine Lösung hat.
set-looking = Suche läuft …
set-needs-a-solution = Es gibt erst welche, wenn feststeht, dass das Rätsel eine Lösung hat.
set-needs-one-solution = Sie erscheinen, sobald das Rätsel genau eine Lösung hat.
set-open-cells =
    { $count ->
        [0] Alle Felder stehen fest.
        [one]
            { $exact ->
                [yes] { $count } Feld ist noch offen. Jede gezeigte Ziffer kommt in einer Lösung vor.
               *[no] Höchstens { $count } Feld ist noch offen. Es war zu schwer zu beurteilen und zeigt jede Ziffer, die passen könnte.
            }
       *[other]
            { $exact ->
                [yes] { $count } Felder sind noch offen. Jede gezeigte Ziffer kommt in einer Lösung vor.
               *[no] Bis zu { $count } Felder sind noch offen. Einige waren zu schwer zu beurteilen und zeigen jede Ziffer, die passen könnte.
            }
    }
set-spare =
    { COUNT($clues) ->
        [0]
            { $exact ->
                [yes] Jeder Hinweis wird gebraucht.
               *[no] Keiner gefunden, aber einige waren zu schwer zu beurteilen.
            }
       *[other]
            { $exact ->
                [yes] Jeweils einzeln entbehrlich: { $clues }.
               *[no] Jeweils einzeln entbehrlich, vielleicht neben weiteren: { $clues }.
            }
    }
set-spare-givens =
    { $count ->
        [one] die grüne Vorgabe
       *[other] die { $count } grünen Vorgaben
    }
set-spare-rules =
    { $count ->
        [one] der Hinweis unten
       *[other] die { $count } Hinweise unten
    }
set-remove = Entfernen: { $rule }
set-title-field = Titel
set-author = Autor
set-link = Link
set-improper = Wer spielt, erwartet genau eine Lösung, und die hat dieses Rätsel noch nicht.
set-sudokupad = SudokuPad
set-fpuzzles = f-puzzles
set-open-in = In { $site } öffnen
set-copy-link = { $site }-Link kopieren
set-drafts = Entwürfe
set-new = Neuer Entwurf
set-other-size = Das ist ein neuer Entwurf. Der andere liegt unter „Entwürfe“.
set-no-drafts = Was du zeichnest, wird hier automatisch aufbewahrt.
set-delete = { $title } löschen
set-deleted = Gelöscht · { $left }
set-your-own = Eigenes Rätsel entwerfen

## jobs.ftl

hint-where = Wo du suchen kannst
hint-applied = Angewendet
hint-mistake = Ein Fehler
hint-no-step = Kein Schritt

hint-technique =
    { $is_new ->
        [yes] Eine neue Technik! { $idea }
       *[no] { $idea }
    }

ask-filled =
    { $given ->
        [yes] { $cell } ist eine { TERM("given") }: Das Rätsel selbst legt dort die { $digit } fest.
       *[no] Du hast in { $cell } schon eine { $digit } eingetragen, und es wurde kein Fehler gefunden.
    }
ask-cell-title = Hilfe zu { $cell }
ask-cell-now = { $cell } lässt sich jetzt schon ausfüllen. Versuche es selbst oder geh weiter, um zu sehen, wie.
ask-cell-route =
    In { $cell } könnte noch eine { OR($digits) } stehen. Ein Weg, das zu klären, braucht { $count ->
        [one] einen Schritt, und hier ist er.
       *[other] { SPELT($count) } Schritte, und hier ist der erste.
    }
ask-cell-nearer = Damit bist du { $cell } einen Schritt näher.
ask-digit-title = Warum keine { $digit } in { $cell }?
ask-clash = { $house } hat schon eine { $digit }, in { $source }
ask-breach = eine { $digit } dort ergäbe einen Fehler: { CAPITAL($breach) }
ask-digit-clashes = Das geht nicht, denn { $why }.
ask-digit-stands =
    { $is_only ->
        [yes] Nichts spricht dagegen: Die { $digit } gehört in { $cell }.
       *[no] Nichts spricht dagegen: In einer der Lösungen dieses Rätsels steht die { $digit } in { $cell }.
    }
ask-digit-removed = In { $cell } kann keine { $digit } stehen, und ein einziger Schritt zeigt das: { $technique }.
ask-digit-tried = In { $cell } kann keine { $digit } stehen. Um zu sehen, warum, probiere sie aus und beobachte, was schiefgeht.
ask-digit-displaced =
    { $same_cell ->
        [yes] In { $cell } kann keine { $digit } stehen, denn die Technik „{ $technique }“ setzt dort eine andere Ziffer.
       *[no] In { $cell } kann keine { $digit } stehen, denn die Technik „{ $technique }“ setzt diese Ziffer in ein Feld, das { $cell } { TERM("sees") }.
    }
ask-digit-far = Kein einzelner Schritt schließt die { $digit } in { $cell } aus. Das klärt sich erst, wenn du das Feld löst.
ask-moves-title = Andere Züge
ask-moves-found =
    { $count ->
        [one] Nur dieser Zug ist nennenswert. Wähle ihn, um die Begründung zu sehen.
       *[other] Wähle einen, um zu sehen, warum er funktioniert.
    }
ask-chain-holds = Deine Kette hält
ask-chain-proves = Jede Verbindung dieser Kette hält, und sie beweist: { $outcome }
ask-chain-title =
    { $is_sound ->
        [yes] Deine Kette hält
       *[no] Noch keine Kette
    }

drill-your-turn = Du bist dran
drill-task =
    { $placing ->
        [yes] Finde mit der Technik „{ $technique }“ eine Ziffer zum Setzen: Wähle ihr Feld, dann die Ziffer. Darauf kommt es an: { $idea }
       *[no] Finde mit der Technik „{ $technique }“ einen { TERM("candidate", "Kandidaten") } zum Streichen: Wähle sein Feld, dann seine Ziffer. Darauf kommt es an: { $idea }
    }
drill-title-digit = Die Ziffer
drill-title-place = Der Ort
drill-title-pattern = Das Muster
drill-which-digit =
    { $placing ->
        [yes] Zu setzen ist die { $digit }.
       *[no] Zu streichen ist die { $digit }.
    }
drill-what-follows =
    { $placing ->
        [yes] Welche Ziffer lässt sich damit setzen, und wo?
       *[no] Welcher Kandidat lässt sich damit streichen?
    }

drill-claim =
    { $placing ->
        [yes] in { $cell } muss eine { $digit } stehen
       *[no] in { $cell } kann keine { $digit } stehen
    }
drill-right = Richtig: { CAPITAL($claim) }.
drill-true-otherwise = Nicht mit „{ $technique }“, aber aus einem anderen Grund stimmt es: { CAPITAL($claim) }, das zeigt die Technik „{ $other }“.
drill-true-later = Nicht mit „{ $technique }“. Zwar stimmt es: { CAPITAL($claim) }. Der Grund ist aber ein anderer und schwerer zu zeigen.
drill-try-again = Noch einmal
drill-filled =
    { $placing ->
        [yes] Nicht dort: { $cell } ist schon gefüllt. Wähle ein leeres Feld.
       *[no] Nicht dort: { $cell } ist schon gefüllt. Wähle ein Feld mit kleinen Ziffern.
    }
drill-no-candidate =
    { $placing ->
        [yes] Nicht richtig: In { $cell } kann keine { $digit } stehen, denn { $why }.
       *[no] Nicht mehr da: In { $cell } gibt es keine { $digit } zu streichen, denn { $why }.
    }
drill-gone-before = ein früherer Schritt hat sie ausgeschlossen
drill-false-digit = Nicht richtig: Nichts erzwingt eine { $digit } in { $cell }. { $why }
drill-other-places = Zeile, Spalte und Block haben jeweils noch einen anderen Platz für die { $digit }, etwa { OR($cells) }.
drill-other-gaps = Zeile, Spalte und Block haben jeweils noch ein anderes leeres Feld.
drill-other-digits = Zeile, Spalte und Block ließen dort auch eine { OR($digits) } zu.
drill-true-digit = Nicht richtig: In { $cell } gehört die { $digit }, sie muss also bleiben. { SENTENCES($why) }
drill-dead-end =
    { $count ->
        [0] Ohne sie { $end }.
        [one] Ohne sie folgt eine erzwungene Ziffer, und dann { $end }.
       *[other] Ohne sie folgen { SPELT($count) } erzwungene Ziffern, und dann { $end }.
    }
drill-cell-emptied = bliebe für { $cell } keine Ziffer
drill-house-emptied = bliebe in { FORM($house, "dat") } kein Platz für die { $digit }
drill-in-pattern = Du bist nah dran: Der Kandidat gehört hier zu einem Muster, wird aber nicht von ihm gestrichen.
drill-reach-hidden = Das Muster streicht nur andere Ziffern aus seinen eigenen Feldern.
drill-reach-cover =
    { $finned ->
        [yes] Ein Fisch mit Flossen erreicht nur die Felder seiner { TERM("cover") }, die jede { TERM("fin") } sehen.
       *[no] Das Muster erreicht nur den Rest der Zeilen, Spalten oder Blöcke, deren Ziffer es verbraucht.
    }
drill-reach-chain =
    { $is_loop ->
        [yes] Ein Kandidat fällt nur weg, wenn er in beiden Laufrichtungen der { TERM("loop") } falsch ist.
       *[no] Ein Kandidat fällt nur weg, wenn er mit zwei Enden kollidiert, von denen eines wahr sein muss.
    }
drill-reach-colouring = Ein Kandidat fällt nur weg, wenn er falsch ist, gleich welche Farbe wahr ist.
drill-reach-deadly =
    { $placing ->
        [yes] Suche den einen Kandidaten, der ein { TERM("deadly-pattern") } verhindert.
       *[no] Ein Kandidat fällt nur weg, wenn er zu einem { TERM("deadly-pattern", "tödlichen Muster") } führen würde.
    }
drill-reach-tridagon =
    { $placing ->
        [yes] Suche den einen Kandidaten, der verhindert, dass zwölf Felder ein { TERM("tridagon") } bilden.
       *[no] Ein Kandidat fällt nur weg, wenn er mit jedem { TERM("guardian") } kollidiert.
    }
drill-reach-fireworks = Fireworks streichen nur andere Ziffern aus ihren eigenen Feldern und ihre eigenen Ziffern aus dem Block des { TERM("pivot", "Angelpunkts") }.
drill-reach-exocet = Ein Kandidat fällt nur weg, wenn die { TERM("target", "Zielfelder") } mit ihm die { TERM("base-cell", "Basisfelder") } nicht wiederholen könnten.
drill-reach-net = Ein Kandidat fällt nur weg, wenn die Annahme, er sei wahr, zu einem Widerspruch führt.
drill-reach-fillings = Ein Kandidat fällt nur weg, wenn er zu keiner Belegung eines Käfigs passt.
drill-reach-balance = Die Technik klärt nur die Felder, die ganze Käfige in oder neben einigen Häusern übrig lassen.
drill-reach-leftovers = Die Technik betrifft nur die Felder, die in die Reihen hinein- oder aus ihnen herausragen.
drill-reach-cases = Ein Kandidat fällt nur weg, wenn er in jedem Fall scheitert.

solve-one = Das Rätsel hat genau eine Lösung.
solve-many = Das Rätsel hat mehr als eine Lösung.
solve-none = Das Rätsel hat keine Lösung.
solve-undecided = Der Löser hat ohne Ergebnis aufgegeben.
solve-culprits =
    { $count ->
        [one] Das Rätsel hat keine Lösung. Die markierte Vorgabe ist unmöglich.
       *[other] Das Rätsel hat keine Lösung. Die { $count } markierten Vorgaben passen nicht zusammen.
    }
solve-clashes =
    { $has_more ->
        [yes] Vorgaben kollidieren. { CAPITAL(SEMICOLONS($clashes)) }; dazu kommen weitere Konflikte.
       *[no] Vorgaben kollidieren. { CAPITAL(SEMICOLONS($clashes)) }.
    }
solve-use-boxes = Blöcke ändern: { $height } hoch, { $width } breit
solve-cut-short = { $diagnosis } Die Suche wurde vorzeitig beendet, es kann also bessere Korrekturen geben.

compare-ended =
    { $solved ->
        [yes] Gelöst.
       *[no] Es gibt keine Lösung.
    }
compare-gave-up-facing =
    Nach { $assignments ->
        [one] { NUMBER($assignments) } Zuweisung
       *[other] { NUMBER($assignments) } Zuweisungen
    } aufgegeben, bei { $space } möglichen Belegungen: { CAPITAL($excuse) }.
compare-vast = etwa { $whole },{ $tenth } × 10{ $power }

walk-end = Ende
walk-hardest =
    { $count ->
        [0] Schwerster Schritt: { $technique }
       *[other] Schwerster Schritt: { $technique }. Schritte außer Einern: { $count }
    }
walk-none-left = Hier gibt es keinen Schritt mehr.
walk-available =
    { $complete ->
        [yes] Hier mögliche Schritte: { $count }
       *[no] Hier mögliche Schritte: { $count }, vielleicht mehr
    }

export-solution-title = Lösung

learn-no-example = Kein Beispiel
learn-no-example-why = Es wurde keines gefunden. Lass noch einmal suchen.

link-out-classic =
    { $has_boxes ->
        [yes] Es gelten die normalen Sudoku-Regeln.
       *[no] Jede Zeile und jede Spalte enthält jede Ziffer einmal.
    }
