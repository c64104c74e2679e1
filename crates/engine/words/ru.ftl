### Russian. This file is model-made; docs/languages.md says how to correct it.
###
### A plain message is in the nominative. The forms, which FORM asks for, are:
###   gen  the genitive: строки 2
###   acc  the accusative: строку 2; left out where it equals the nominative
###   in   where something is, with its preposition: в строке 2, на главной диагонали
### A clue's name has them as .name-gen, .name-acc and .name-in. Every rule's name is singular.
### SPELT gives the masculine nominative, so messages select одна, две and other cases themselves.
### Names of techniques, levels and variants are never inflected: a sentence puts them in quotes.

list-comma = ,{ " " }
list-and = { " " }и{ " " }
list-or = { " " }или{ " " }
list-alternative = , или же{ " " }
list-semicolon = ;{ " " }
list-space = { " " }
list-sentence = { " " }
list-plus = +
number-thousands = { "\u00A0" }
number-decimal = { "," }
number-spelt =
    { $number ->
        [0] ноль
        [1] один
        [2] два
        [3] три
        [4] четыре
        [5] пять
        [6] шесть
        [7] семь
        [8] восемь
        [9] девять
       *[10] десять
    }
grid-size = { $size }×{ $size }
house-row =
    { $count ->
        [1] строка { $numbers }
       *[other] строки { $numbers }
    }
    .gen =
        { $count ->
            [1] строки { $numbers }
           *[other] строк { $numbers }
        }
    .acc =
        { $count ->
            [1] строку { $numbers }
           *[other] строки { $numbers }
        }
    .in =
        { $count ->
            [1] в строке { $numbers }
           *[other] в строках { $numbers }
        }
house-column =
    { $count ->
        [1] столбец { $numbers }
       *[other] столбцы { $numbers }
    }
    .gen =
        { $count ->
            [1] столбца { $numbers }
           *[other] столбцов { $numbers }
        }
    .in =
        { $count ->
            [1] в столбце { $numbers }
           *[other] в столбцах { $numbers }
        }
house-box =
    { $count ->
        [1] блок { $numbers }
       *[other] блоки { $numbers }
    }
    .gen =
        { $count ->
            [1] блока { $numbers }
           *[other] блоков { $numbers }
        }
    .in =
        { $count ->
            [1] в блоке { $numbers }
           *[other] в блоках { $numbers }
        }
house-region =
    { $count ->
        [1] область { $numbers }
       *[other] области { $numbers }
    }
    .gen =
        { $count ->
            [1] области { $numbers }
           *[other] областей { $numbers }
        }
    .in =
        { $count ->
            [1] в области { $numbers }
           *[other] в областях { $numbers }
        }
house-window =
    { $count ->
        [1] окно { $numbers }
       *[other] окна { $numbers }
    }
    .gen =
        { $count ->
            [1] окна { $numbers }
           *[other] окон { $numbers }
        }
    .in =
        { $count ->
            [1] в окне { $numbers }
           *[other] в окнах { $numbers }
        }
house-extra =
    { $count ->
        [1] дополнительная область { $numbers }
       *[other] дополнительные области { $numbers }
    }
    .gen =
        { $count ->
            [1] дополнительной области { $numbers }
           *[other] дополнительных областей { $numbers }
        }
    .acc =
        { $count ->
            [1] дополнительную область { $numbers }
           *[other] дополнительные области { $numbers }
        }
    .in =
        { $count ->
            [1] в дополнительной области { $numbers }
           *[other] в дополнительных областях { $numbers }
        }
house-disjoint =
    { $count ->
        [1] разнесённая группа { $numbers }
       *[other] разнесённые группы { $numbers }
    }
    .gen =
        { $count ->
            [1] разнесённой группы { $numbers }
           *[other] разнесённых групп { $numbers }
        }
    .acc =
        { $count ->
            [1] разнесённую группу { $numbers }
           *[other] разнесённые группы { $numbers }
        }
    .in =
        { $count ->
            [1] в разнесённой группе { $numbers }
           *[other] в разнесённых группах { $numbers }
        }
house-diagonal =
    { $count ->
        [1]
            { $numbers ->
                [1] главная диагональ
               *[2] побочная диагональ
            }
       *[other] обе диагонали
    }
    .gen =
        { $count ->
            [1]
                { $numbers ->
                    [1] главной диагонали
                   *[2] побочной диагонали
                }
           *[other] обеих диагоналей
        }
    .acc =
        { $count ->
            [1]
                { $numbers ->
                    [1] главную диагональ
                   *[2] побочную диагональ
                }
           *[other] обе диагонали
        }
    .in =
        { $count ->
            [1]
                { $numbers ->
                    [1] на главной диагонали
                   *[2] на побочной диагонали
                }
           *[other] на обеих диагоналях
        }
house-unknown = дополнительный дом
    .gen = дополнительного дома
    .in = в дополнительном доме
clash = цифра { $digit } повторяется { FORM($house, "in") }: { $cells }
kind-killer = киллер
    .statement = В зоне, обведённой пунктиром, цифры не повторяются. Число в её углу — сумма её цифр.
kind-jigsaw = фигурное
    .statement = Вместо блоков — обведённые области: в каждой все цифры встречаются по одному разу.
kind-diagonal = диагонали
    .statement = На отмеченной диагонали каждая цифра встречается один раз.
kind-windoku = виндоку
    .statement = В каждом закрашенном окне все цифры встречаются по одному разу.
kind-disjoint = разнесённые группы
    .statement = На одном и том же месте в разных блоках цифры не повторяются.
kind-extra-regions = дополнительные области
    .statement = В закрашенной области цифры не повторяются.
kind-anti-knight = антиконь
kind-anti-king = антикороль
kind-non-consecutive = не подряд
kind-kropki = точки
kind-xv = XV
kind-greater-than = неравенства
kind-odd-even = чёт-нечет
kind-thermo = термометры
kind-arrow = стрелки
kind-whispers = шёпот
kind-renban = ренбан
kind-sandwich = сэндвич
kind-little-killer = малый киллер
kind-palindrome = палиндромы
kind-between = линии «между»
kind-region-sum = равные суммы
kind-quadruple = квадро
kind-clones = клоны
kind-min-max = мин-макс
kind-unknown = вариант
mix =
    { COUNT($kinds) ->
        [0] классика
       *[other] { $kinds }
    }
combination = { PLUS($numbers) }
rule-name-cage =
    зона { $sum ->
        [0] у { $cell }
       *[other] с суммой { $sum } ({ $cell })
    }
    .gen =
        зоны { $sum ->
            [0] у { $cell }
           *[other] с суммой { $sum } ({ $cell })
        }
    .acc =
        зону { $sum ->
            [0] у { $cell }
           *[other] с суммой { $sum } ({ $cell })
        }
    .in =
        в зоне { $sum ->
            [0] у { $cell }
           *[other] с суммой { $sum } ({ $cell })
        }
rule-name-extra = дополнительная область у { $cell }
    .gen = дополнительной области у { $cell }
    .acc = дополнительную область у { $cell }
    .in = в дополнительной области у { $cell }
rule-name-drawn = рисунок
    .gen = рисунка
    .in = на рисунке
rule-name-unknown = неизвестное правило
    .gen = неизвестного правила
    .in = в неизвестном правиле
rule-name-regions = разбиение на области
    .gen = разбиения на области
    .in = в разбиении на области
rule-name-disjoint = правило разнесённых групп
    .gen = правила разнесённых групп
    .in = в разнесённой группе
clue-anti-knight = антиконь
    .name = правило антиконя
    .name-gen = правила антиконя
    .statement = В клетках, отстоящих на ход коня, цифры разные.
clue-anti-king = антикороль
    .name = правило антикороля
    .name-gen = правила антикороля
    .statement = В клетках, которые соприкасаются хотя бы углом, цифры разные.
clue-non-consecutive = не подряд
    .name = правило «не подряд»
    .name-gen = правила «не подряд»
    .statement = Цифры в клетках с общей стороной не различаются на 1, если между ними нет точки.
clue-white-dot = белая точка
    .name = белая точка между { $pair }
    .name-gen = белой точки между { $pair }
    .name-acc = белую точку между { $pair }
    .statement =
        { $unusual ->
            [yes] Цифры у белой точки с числом различаются на это число.
           *[no] Цифры у белой точки различаются на 1.
        }
clue-black-dot = чёрная точка
    .name = чёрная точка между { $pair }
    .name-gen = чёрной точки между { $pair }
    .name-acc = чёрную точку между { $pair }
    .statement =
        { $unusual ->
            [yes] Число в чёрной точке показывает, во сколько раз одна цифра больше другой.
           *[no] У чёрной точки одна цифра вдвое больше другой.
        }
clue-all-ratios = даны все чёрные точки
    .name = правило «даны все чёрные точки»
    .name-gen = правила «даны все чёрные точки»
    .statement = Если между соседними цифрами нет точки, ни одна из них не больше другой ровно вдвое.
clue-x = X
    .name = знак X между { $pair }
    .name-gen = знака X между { $pair }
    .statement = Цифры у знака X дают в сумме 10.
clue-v = V
    .name = знак V между { $pair }
    .name-gen = знака V между { $pair }
    .statement = Цифры у знака V дают в сумме 5.
clue-all-xv = даны все X и V
    .name = правило «даны все X и V»
    .name-gen = правила «даны все X и V»
    .statement = Если между соседними цифрами нет ни X, ни V, их сумма не равна ни 10, ни 5.
clue-greater-than = знак неравенства
    .name = знак между { $pair }
    .name-gen = знака между { $pair }
    .statement = Знак между двумя клетками раскрыт в сторону большей цифры.
clue-odd = нечётная клетка
    .name = кружок нечётности в { $cell }
    .name-gen = кружка нечётности в { $cell }
    .name-in = в кружке нечётности в { $cell }
    .statement = В сером кружке стоит нечётная цифра.
clue-even = чётная клетка
    .name = квадрат чётности в { $cell }
    .name-gen = квадрата чётности в { $cell }
    .name-in = в квадрате чётности в { $cell }
    .statement = В сером квадрате стоит чётная цифра.
clue-maximum = максимум
    .name = максимум в { $cell }
    .name-gen = максимума в { $cell }
    .statement = Цифра в клетке со стрелками наружу больше каждой цифры, на которую они указывают.
clue-minimum = минимум
    .name = минимум в { $cell }
    .name-gen = минимума в { $cell }
    .statement = Цифра в клетке со стрелками внутрь меньше каждой цифры, от которой они идут.
clue-thermometer = термометр
    .name = термометр из { $cell }
    .name-gen = термометра из { $cell }
    .name-in = на термометре из { $cell }
    .statement = Цифры на термометре возрастают от колбы к кончику.
clue-whispers = линия шёпота
    .name = линия шёпота из { $cell }
    .name-gen = линии шёпота из { $cell }
    .name-acc = линию шёпота из { $cell }
    .name-in = на линии шёпота из { $cell }
    .statement = Соседние цифры на зелёной линии различаются не меньше чем на { $number }.
clue-renban = линия ренбан
    .name = линия ренбан из { $cell }
    .name-gen = линии ренбан из { $cell }
    .name-acc = линию ренбан из { $cell }
    .name-in = на линии ренбан из { $cell }
    .statement =
        { $elsewhere ->
            [yes] На фиолетовой линии стоят последовательные цифры в любом порядке.
           *[no] На широкой фиолетовой линии стоят последовательные цифры в любом порядке.
        }
clue-palindrome = палиндром
    .name = палиндром из { $cell }
    .name-gen = палиндрома из { $cell }
    .name-in = на палиндроме из { $cell }
    .statement =
        { $elsewhere ->
            [yes] Простая серая линия — палиндром: она читается одинаково с обоих концов.
           *[no] Оранжевая линия с бусинами читается одинаково с обоих концов.
        }
clue-clone = клон
    .name = клон у { $cell }
    .name-gen = клона у { $cell }
    .name-in = в клоне у { $cell }
    .statement =
        { $elsewhere ->
            [yes] Закрашенные участки одной формы — клоны: в них те же цифры на тех же местах.
           *[no] В закрашенных участках с одной буквой те же цифры стоят на тех же местах.
        }
clue-between = линия «между»
    .name = линия «между» из { $cell }
    .name-gen = линии «между» из { $cell }
    .name-acc = линию «между» из { $cell }
    .name-in = на линии «между» из { $cell }
    .statement = Цифры на линии, соединяющей два кружка, по величине лежат строго между цифрами в кружках.
clue-quadruple = квадро
    .name = кружок квадро у { $cell }
    .name-gen = кружка квадро у { $cell }
    .name-in = в кружке квадро у { $cell }
    .statement = Каждая цифра из кружка на стыке четырёх клеток стоит в одной из них.
clue-arrow = стрелка
    .name = стрелка из { $cell }
    .name-gen = стрелки из { $cell }
    .name-acc = стрелку из { $cell }
    .name-in = на стрелке из { $cell }
    .statement =
        { $unusual ->
            [yes] Сумма цифр на стрелке, идущей из овала, равна числу в нём, прочитанному слева направо или сверху вниз.
           *[no] Сумма цифр на стрелке равна цифре в её кружке.
        }
clue-region-sum = линия равных сумм
    .name = линия равных сумм из { $cell }
    .name-gen = линии равных сумм из { $cell }
    .name-acc = линию равных сумм из { $cell }
    .name-in = на линии равных сумм из { $cell }
    .statement =
        { $elsewhere ->
            [yes] Синяя линия даёт одну и ту же сумму в каждом блоке или области на своём пути.
           *[no] Двойная синяя линия даёт одну и ту же сумму в каждом блоке или области на своём пути.
        }
clue-sandwich = сэндвич
    .name =
        сэндвич с суммой { $number } { $is_row ->
            [yes] в строке
           *[no] в столбце
        } { $line }
    .name-gen =
        сэндвича с суммой { $number } { $is_row ->
            [yes] в строке
           *[no] в столбце
        } { $line }
    .name-in =
        в сэндвиче с суммой { $number } { $is_row ->
            [yes] в строке
           *[no] в столбце
        } { $line }
    .statement = Число возле строки или столбца — это сумма цифр, стоящих там между 1 и { $size }.
clue-little-killer = малый киллер
    .name = диагональ с суммой { $number } из { $cell }
    .name-gen = диагонали с суммой { $number } из { $cell }
    .name-in = на диагонали с суммой { $number } из { $cell }
    .statement = Число со стрелочкой — это сумма цифр на указанной диагонали; они могут повторяться.
unknown-in-data = в головоломке есть правило, которого Nonet не знает ({ $names })
unknown-in-drawings = в головоломке, похоже, есть правило, заданное только рисунком
unknown-in-picture = часть головоломки — картинка на сервере, а Nonet их не загружает
unknown-in-tints = в головоломке есть закрашенные клетки, которые, похоже, обозначают правило
unknown-in-prose =
    { $is_named ->
        [yes] в головоломке, похоже, есть правило, заданное только словами («{ $names }»)
       *[no] в головоломке, похоже, есть правило, заданное только словами
    }
rules-off-grid = одно из правил не умещается в сетку { $size }×{ $size }
rules-no-cells = в зоне или области нет клеток
rules-too-many-cells =
    { $rule } занимает { $count } { $count ->
        [one] клетку
        [few] клетки
       *[many] клеток
    }, а цифр всего { $size }
rules-impossible-sum =
    { $count ->
        [1] { $rule } состоит из одной клетки, а в ней может быть только число от { $least } до { $most }
       *[other]
            { $rule } занимает { $count } { $count ->
                [one] клетку
                [few] клетки
               *[many] клеток
            }, а их сумма может быть только от { $least } до { $most }
    }
rules-region-size =
    в области у { $cell } — { $count } { $count ->
        [one] клетка
        [few] клетки
       *[many] клеток
    }, а нужно { $size }
rules-needs-pair = для условия «{ $sort }» нужны две клетки
rules-needs-corner = для условия «{ $sort }» нужны четыре клетки с общим углом
rules-needs-line = для условия «{ $sort }» нужна линия хотя бы из двух клеток
rules-needs-twins = для условия «{ $sort }» нужны два участка одного размера
rules-needs-side = условие «{ $sort }» должно стоять снаружи, вплотную к строке или столбцу
rules-needs-diagonal = условие «{ $sort }» должно указывать вдоль целой диагонали
rules-wrong-cells = для условия «{ $sort }» указаны не те клетки
rules-values =
    { $rule } не может иметь { $count } { $count ->
        [one] число
        [few] числа
       *[many] чисел
    }
rules-line-too-long =
    условие «{ $sort }» может занимать не больше { $most } { $most ->
        [one] клетки
        [few] клеток
       *[many] клеток
    }
rules-line-crosses = { $rule } дважды проходит через { $cell }
rules-sum-range = { $rule } не имеет решения: сумма может быть только от { $least } до { $most }
rules-arrow-length =
    { $rule } занимает { $count } { $count ->
        [one] клетку
        [few] клетки
       *[many] клеток
    }, и такую сумму не записать в её кружке
rules-no-such-digit = { $rule } содержит { $number }, но цифры здесь — от 1 до { $size }
rules-impossible = условие { FORM($rule, "gen") } не выполнить никакими цифрами от 1 до { $size }
rules-too-many-groups = зон, линий и отмеченных клеток в головоломке может быть не больше { $most }
rules-too-much-drawn = в головоломке слишком много рисунков
rules-drawn-off-grid = рисунок лежит далеко за пределами сетки { $size }×{ $size }
rules-too-much-prose =
    в тексте правил может быть не больше { $most } { $most ->
        [one] символа
        [few] символов
       *[many] символов
    }
rules-two-layouts = заданы два разбиения на области
rules-no-boxes = разнесённым группам нужны блоки, а в сетке { $size }×{ $size } их нет
rules-grid-too-large = размер варианта — не больше { $most }×{ $most }
rules-too-many = зон и других правил в головоломке может быть не больше { $most }
rules-too-many-extras = дополнительных областей в головоломке может быть не больше { $most }
rules-grid-total = зоны дают в сумме { $sum }, а вся сетка должна давать { $needed }
rules-houses-total = зоны, заполняющие { FORM($houses, "acc") }, дают в сумме { $sum }, а должны давать { $needed }
breach-repeat = цифра { $digit } повторяется { FORM($rule, "in") }: { $cells }
breach-pair = цифрам { $digit } в { $cell } и { $other } в { $at } противоречит { $rule }
breach-clue =
    { $empty ->
        [0] цифрам противоречит { $rule }
       *[other] уже стоящие цифры не позволяют выполнить условие { FORM($rule, "gen") }
    }
breach-sum =
    { $empty ->
        [0] цифры { FORM($rule, "in") } дают { $sum }
        [1] цифры { FORM($rule, "in") } пока дают { $sum }, и последняя клетка не может довести сумму до нужной
       *[other] цифры { FORM($rule, "in") } пока дают { $sum }, и остальные клетки не могут довести сумму до нужной
    }
level-beginner = новичок
level-easy = лёгкий
level-medium = средний
level-hard = сложный
level-expert = эксперт
level-extreme = экстрим
technique-full-house = Последняя клетка
technique-hidden-single = Скрытая одиночка
technique-naked-single = Голая одиночка
technique-pointing = Указывающие кандидаты
technique-claiming = Сокращение блок-линия
technique-naked-pair = Голая пара
technique-hidden-pair = Скрытая пара
technique-naked-triple = Голая тройка
technique-hidden-triple = Скрытая тройка
technique-naked-quad = Голая четвёрка
technique-hidden-quad = Скрытая четвёрка
technique-x-wing = X-Wing
technique-remote-pair = Удалённая пара
technique-skyscraper = Небоскрёб
technique-two-string-kite = Воздушный змей
technique-turbot-fish = Turbot Fish
technique-empty-rectangle = Пустой прямоугольник
technique-swordfish = Swordfish
technique-xy-wing = XY-Wing
technique-xyz-wing = XYZ-Wing
technique-w-wing = W-Wing
technique-unique-rectangle = Уникальный прямоугольник
technique-avoidable-rectangle = Избегаемый прямоугольник
technique-hidden-rectangle = Скрытый прямоугольник
technique-bug = Двузначный тупик (BUG)
technique-unique-loop = Уникальная петля
technique-finned-x-wing = X-Wing с плавником
technique-simple-colouring = Простая раскраска
technique-jellyfish = Jellyfish
technique-finned-swordfish = Swordfish с плавником
technique-multi-colouring = Мультираскраска
technique-finned-jellyfish = Jellyfish с плавником
technique-x-chain = X-цепочка
technique-wxyz-wing = WXYZ-Wing
technique-xy-chain = XY-цепочка
technique-sue-de-coq = Sue de Coq
technique-medusa = 3D-медуза
technique-aic = Чередующаяся цепочка (AIC)
technique-franken-fish = Франкен-рыба
technique-grouped-aic = Цепочка с группами
technique-als-xz = ALS-XZ
technique-ahs-xz-double = AHS-XZ с двойной связью
technique-ahs-xz = AHS-XZ
technique-aligned-exclusion = Совместное исключение
technique-als-xy-wing = ALS-XY-Wing
technique-death-blossom = Цветок смерти
technique-als-chain = ALS-цепочка
technique-als-aic = Цепочка с узлами ALS
technique-mutant-fish = Рыба-мутант
technique-template = Наложение шаблонов
technique-nishio = Нишио
technique-forcing-chain = Форсирующие цепочки
technique-forcing-net = Форсирующая сеть
technique-tridagon = Тридагон
technique-tridagon-chain = Цепочка с тридагоном
technique-fireworks = Фейерверк
technique-sk-loop = SK-петля
technique-double-exocet = Двойной экзосет
technique-junior-exocet = Младший экзосет
technique-msls = Многосекторное запертое множество
technique-subset-forcing-net = Форсирующая сеть с подмножествами
technique-tridagon-forcing-net = Форсирующая сеть с тридагоном
technique-nested-forcing-net = Вложенная форсирующая сеть
technique-last-in-cage = Последняя клетка зоны
technique-rule-of-45 = Правило 45
technique-cage-combinations = Комбинации зоны
technique-cage-digit = Обязательная цифра зоны
technique-crossover = Перекрёсток
technique-last-of-clue = Последняя клетка условия
technique-knights-move = Ход коня
technique-kings-move = Ход короля
technique-non-consecutive = Соседи не подряд
technique-kropki-dot = Точки Kropki
technique-xv-sum = Сумма XV
technique-greater-than = Неравенство
technique-parity-count = Подсчёт чётности
technique-thermometer = Термометр
technique-arrow-sum = Сумма на стрелке
technique-whispers = Немецкий шёпот
technique-renban = Линия ренбан
technique-sandwich = Сумма сэндвича
technique-little-killer = Сумма малого киллера
technique-palindrome = Палиндром
technique-between-line = Линия «между»
technique-region-sum = Линия равных сумм
technique-quadruple = Квадро
technique-clones = Клоны
technique-min-max = Минимум и максимум
technique-shared-partner = Общий напарник
technique-law-of-leftovers = Закон остатков
technique-split-cage = Деление зоны
technique-innies-outies = Внутренние и внешние клетки
technique-innie-outie-difference = Разность внутренних и внешних
symmetry-none = нет
symmetry-rotational = центральная
symmetry-mirror = зеркальная
symmetry-diagonal = диагональная
minutes-under = до { $high } мин
minutes-range = { $low }–{ $high } мин
format-line = Строка
format-grid = Текстовая сетка
format-marks = Сетка с кандидатами
format-sdk = Файл { ".sdk" }
format-sdm = Файл { ".sdm" }
format-hodoku = Строка HoDoKu
format-csv = CSV
format-sheet = Ячейки таблицы
format-json = JSON
format-svg = Картинка SVG
format-fpuzzles = JSON для f-puzzles
format-link = Ссылка Nonet
algorithm-exhaustive = Полный перебор
    .summary = Перебирает все заполнения пустых клеток, как счётчик, и проверяет только полные сетки.
algorithm-candidate = Перебор кандидатов
    .summary = Перебирает, как счётчик, но только те значения, которые оставляют каждой клетке исходные цифры.
algorithm-breadth-first = Поиск в ширину
    .summary = Хранит все допустимые способы заполнить первую пустую клетку, затем первые две и так далее.
algorithm-backtracking = Поиск с возвратом
    .summary = Ставит допустимое значение в первую пустую клетку и отступает, если такого нет.
algorithm-forward-checking = Проверка вперёд
    .summary = Отступает, как только у любой пустой клетки, даже далёкой, не остаётся значений.
algorithm-backjumping = Обратные прыжки
    .summary = Проверяет вперёд, а из тупика прыгает назад к последней из клеток, которые к нему привели.
algorithm-mrv = MRV
    .summary = Ищет с возвратом, каждый раз заново выбирая клетку, где осталось меньше всего значений.
algorithm-mrv-techniques = MRV с приёмами
    .summary = Перед каждой догадкой MRV применяет одиночки, запертых кандидатов, подмножества и X-Wing.
algorithm-human = Как человек
    .summary = Раз за разом применяет самый простой из подходящих приёмов и никогда не гадает.
algorithm-fast = Быстрый
    .summary = Собственный решатель Nonet обрабатывает много клеток сразу и гадает, только когда выводы кончаются.
fault-line-length = найдено клеток: { $found }, а для сетки { $size }×{ $size } нужно { $needed }
fault-link-variant = головоломку в ней не удаётся прочитать: { $cause }
fault-line-unfinished =
    головоломка в ней обрывается после { $found } { $found ->
        [one] клетки
        [few] клеток
       *[many] клеток
    }
fault-symbol = в строке { $row }, столбце { $column } стоит «{ $symbol }», а в сетке { $size }×{ $size } такого значения нет
fault-size = сетки { $size }×{ $size } не бывает; возможные размеры: { $sizes }
fault-boxes = блоки { $height }×{ $width } не годятся: каждая сторона должна быть не меньше 2, а клеток — не больше { $most }
fault-box-syntax = форма блока задаётся высотой и шириной, например { "3x2" }
fault-newer = данные созданы более новой версией Nonet
fault-damaged = данные обрезаны или повреждены
short-first-path = Поиск первого пути: шаг { $steps }…
short-another-path =
    Пока лучший путь — { $best } { $best ->
        [one] шаг
        [few] шага
       *[many] шагов
    }, не считая одиночек. Пробуем другой: шаг { $steps }…
range-syntax = укажите рейтинг или диапазон с точностью до десятых, например 8.4, 8.3-8.6 или 9+
range-backwards = меньший рейтинг должен идти первым, например 8.3-8.6
range-off-scale = шкала рейтинга идёт от 1,0 до 11,9
scan-no-grid = на этом изображении не нашлось сетки судоку
scan-no-digits = сетка найдена, но печатных цифр в ней слишком мало для головоломки; киллеры и другие варианты сканировать нельзя
scan-illegible = найдено что-то похожее на сетку, но цифры в клетках распознать не удалось
scan-handwriting = в этой сетке есть рукописные цифры, которые не удалось распознать; сканировать можно только печатные
scan-cages = похоже, это киллер, а зоны сканировать нельзя; введите его вручную
scan-large-grid = похоже, это сетка { $size }×{ $size }; сканировать можно только сетки до 9×9
scan-no-picture = файл повреждён или не является изображением поддерживаемого формата; попробуйте JPEG или PNG
scan-large-file = файл слишком велик: предел для изображения — { $megabytes } МБ
scan-many-pixels = изображение слишком велико: предел — { $megapixels } Мп
scan-not-one-solution = эти цифры не дают ровно одного решения: возможно, часть распознана неверно или у головоломки другие правила
scan-handwriting-left-out = всё, что похоже на написанное от руки, пропущено
scan-handwritten = похоже, цифры написаны от руки, так что любая могла распознаться неверно

## steps.ftl

step-must-be = в { $cells } стоит { $digit }
step-cannot-be = в { $cells } не может быть { OR($digits) }
step-equals = { COMMAS($cells) } = { $digit }
step-differs = { COMMAS($cells) } ≠ { COMMAS($digits) }
step-clauses = { SEMICOLONS($clauses) }
step-outcome = { CAPITAL($effects) }.
step-one-is = в { OR($cells) } стоит { OR($digits) }
step-alternatives = { ALTERNATIVES($facts) }
step-none-is =
    в { $cells } нет { COUNT($digits) ->
        [1] цифры
       *[other] цифр
    } { $digits }
step-candidate = { $digit } в { $cell }
step-title = { $technique }
step-title-type = { $technique }, тип { $number }
step-title-sashimi = { $technique }, сашими
step-title-finned = { $technique } с плавником
step-title-doubly-linked = { $technique } с двойной связью
step-title-loop = { $technique }, петля
step-title-trap = { $technique }, ловушка
step-title-wrap = { $technique }, конфликт цвета
step-title-pair = { $technique }, пара
step-title-triple = { $technique }, тройка
step-title-cell = { $technique }, от клетки
step-title-house = { $technique }, от дома
step-title-contradiction = { $technique }, от противного
step-title-quadruple = { $technique }, четвёрка
step-title-three-levels = { $technique }, три уровня
step-look-in = Посмотрите на { FORM($houses, "acc") }.
step-look-for-digit-in = Посмотрите, где { FORM($houses, "in") } может стоять цифра { $digit }.
step-look-at-rule = Посмотрите на { FORM($rule, "acc") }.
step-look-at =
    { COUNT($cells) ->
        [1] Начните с выделенной клетки.
       *[other] Посмотрите на выделенные клетки.
    }
step-look-for-digit-at =
    { COUNT($cells) ->
        [1] Подумайте, к чему приведёт кандидат { $digit } в выделенной клетке.
       *[other] Посмотрите на кандидата { $digit } в выделенных клетках.
    }
step-so = Значит, { $effects }.
step-either-way = В обоих случаях { $effects }.
step-whichever =
    { $cases ->
        [1] Значит, { $effects }: { OR($reasons) }.
        [2] В обоих случаях { $effects }: { OR($reasons) }.
       *[other] В любом случае { $effects }: { OR($reasons) }.
    }
step-cell-would-be = клетку уже займёт { OR($digits) }
step-house-would-have = цифра { $digit } уже будет { FORM(OR($houses), "in") }
step-would-clash-with = возникнет конфликт с { OR($cells) }
step-in-sight =
    { COUNT($cells) ->
        [1] Клетка { $cells } { TERM("sees") } { $seen }, поэтому в ней не может быть { $digit }.
       *[other] Клетки { $cells } { TERM("sees", "видят") } { $seen }, поэтому в них не может быть { $digit }.
    }
step-cells-seen =
    { $count ->
        [1] это место
        [2] оба этих места
       *[other] все эти места
    }
step-full-house = { CAPITAL(FORM($house, "in")) } осталась одна пустая клетка, и не хватает только цифры { $digit }.
step-house-needs = Где-то { FORM($house, "in") } должна стоять цифра { $digit }.
step-source-blocks = Её нельзя поставить в { OR($cells) }: { FORM($house, "in") } уже есть { $digit } — в { $source }.
step-ruled-out-earlier =
    { COUNT($digits) ->
        [1] Цифра { $digits } исключена
       *[other] Цифры { $digits } исключены
    } из { $cells } на прежних шагах.
step-one-place-left = Остаётся одно место, поэтому { $effects }.
step-cell-must-differ =
    { $is_classic ->
        [yes] В клетке { $cell } нельзя повторить цифру из её строки, столбца или блока.
       *[no] В клетке { $cell } нельзя повторить цифру, которую она { TERM("sees") }.
    }
step-rule-has-no-room = { CAPITAL($rule) } не позволяет поставить { OR($digits) } в { OR($cells) }.
step-clue-leaves-no-room =
    { COUNT($because) ->
        [0] { CAPITAL($rule) } исключает { $digits } из { $cells }.
       *[other]
            С учётом { COUNT($because) ->
                [1] цифры
               *[other] цифр
            } { $because } { $rule } исключает { $digits } из { $cells }.
    }
step-house-has = { CAPITAL(FORM($house, "in")) } уже есть { $digits }.
step-one-digit-left = Остаётся одна цифра, поэтому { $effects }.
step-cage-needs =
    { $placed ->
        [0]
            { $count ->
                [1] { CAPITAL($rule) } состоит из одной клетки.
               *[other]
                    { CAPITAL(FORM($rule, "in")) } должны стоять { $count ->
                        [1] одна
                        [2] две
                       *[other] { SPELT($count) }
                    } { $count ->
                        [one] разная цифра
                        [few] разные цифры
                       *[many] разных цифр
                    }, которые вместе дают { $rest }.
            }
       *[other]
            { $count ->
                [1] { CAPITAL(FORM($rule, "in")) } уже набрано { $placed }, и на последнюю клетку остаётся { $rest }.
               *[other]
                    { CAPITAL(FORM($rule, "in")) } уже набрано { $placed }, и на { $count ->
                        [1] одну
                        [2] две
                       *[other] { SPELT($count) }
                    } { $count ->
                        [one] пустую клетку
                        [few] пустые клетки
                       *[many] пустых клеток
                    } остаётся { $rest }.
            }
    }
step-combinations =
    { $is_all ->
        [yes]
            { COUNT($sums) ->
                [1] Единственная { TERM("combination") } — { $sums }.
               *[other] Возможные { TERM("combination", "комбинации") }: { $sums }.
            }
       *[no]
            { COUNT($sums) ->
                [1] Единственная { TERM("combination") }, которую допускают кандидаты, — { $sums }.
               *[other] Кандидаты допускают такие { TERM("combination", "комбинации") }: { $sums }.
            }
    }
step-in-no-combination =
    { COUNT($digits) ->
        [1] Цифра { $digits } сюда не входит
       *[other] Цифры { $digits } сюда не входят
    }, поэтому { $effects }.
step-others-cannot-make =
    Если поставить в { $cell } цифру { OR($digits) }, то { COUNT($others) ->
        [1] в { $others } понадобится
       *[other] клеткам { $others } придётся дать в сумме
    } { OR($needed) }, а это невозможно. Значит, { $effects }.
step-others-cannot-balance = Если поставить в { $cell } цифру { OR($digits) }, то с кандидатами { $others } равенство не сойдётся. Значит, { $effects }.
step-cage-must-hold = Как ни заполняй зону, в ней есть цифра { $digit }, и стоять она может только в { OR($cells) }.
step-sum-is =
    { COUNT($cells) ->
        [1] { $cells } = { $total }
       *[other] { PLUS($cells) } = { $total }
    }
step-sum-exceeds =
    { $total ->
        [0] { PLUS($greater) } = { PLUS($lesser) }
       *[other] { PLUS($greater) } на { $total } больше, чем { PLUS($lesser) }
    }
step-houses-total =
    { COUNT($houses) ->
        [1] { CAPITAL(FORM($houses, "in")) } каждая цифра встречается один раз, поэтому сумма там равна { $total }.
       *[other] { CAPITAL($houses) } дают в сумме по { $each }, а вместе — { $total }.
    }
step-cages-total =
    { $count ->
        [1]
            { $sticks_out ->
                [yes] Одна зона, выходящая за границу, даёт { $total }.
               *[no] Одна зона целиком лежит внутри и даёт { $total }.
            }
       *[other]
            { $sticks_out ->
                [yes]
                    Здесь { $count ->
                        [1] одна
                        [2] две
                       *[other] { SPELT($count) }
                    } { $count ->
                        [one] зона
                        [few] зоны
                       *[many] зон
                    }; они выходят за границу и дают { PLUS($sums) } = { $total }.
               *[no]
                    Целиком внутри { $count ->
                        [one] лежит { $count } зона
                        [few]
                            лежат { $count ->
                                [1] одна
                                [2] две
                               *[other] { SPELT($count) }
                            } зоны
                       *[many]
                            лежат { $count ->
                                [1] одна
                                [2] две
                               *[other] { SPELT($count) }
                            } зон
                    }, и они дают { PLUS($sums) } = { $total }.
            }
    }
step-innies =
    { $count ->
        [1] Остальное приходится на одну { TERM("innie", "внутреннюю клетку") }: { $sum }.
       *[other] Остальное приходится на { TERM("innie", "внутренние клетки") }: { $sum }.
    }
step-outies =
    { $count ->
        [1] Избыток приходится на одну выступающую за границу { TERM("outie", "внешнюю клетку") }: { $sum }.
       *[other] Избыток приходится на выступающие за границу { TERM("outie", "внешние клетки") }: { $sum }.
    }
step-innies-and-outies =
    При этом { COUNT($innies) ->
        [1] не учтена { TERM("innie") }
       *[other] не учтены { TERM("innie", "внутренние клетки") }
    } { $innies }, зато { COUNT($outies) ->
        [1] учтена { TERM("outie") }
       *[other] учтены { TERM("outie", "внешние клетки") }
    } { $outies }. Значит, { $sum }.
step-less-placed =
    { COUNT($filled) ->
        [1] Клетка { $filled } уже заполнена
       *[other] Клетки { $filled } уже заполнены
    }, поэтому { $sum }.
step-cage-splits = Все эти клетки лежат { FORM($rule, "in") }, так что она делится на две части. В другой её части { $sum }.
step-take-part = Возьмём { $cells }: их сумма равна { $total }.
step-parts-must-differ = У двух частей не может быть общей цифры, и выбор для { $cells } ещё сужается: { $effects }.
pair-anti-knight = Клетки { $first } и { $second } отстоят на ход коня, поэтому цифры в них разные.
pair-anti-king = Клетки { $first } и { $second } соприкасаются углами, поэтому цифры в них разные.
pair-non-consecutive = Клетки { $first } и { $second } соседние, поэтому цифры в них не могут идти подряд.
pair-white-dot = Белая точка означает, что цифры в { $first } и { $second } различаются на { $number }.
pair-black-dot =
    Чёрная точка означает, что одна из цифр в { $first } и { $second } { $number ->
        [2] вдвое
       *[other]
            в { $number } { $number ->
                [one] раз
                [few] раза
               *[many] раз
            }
    } больше другой.
pair-all-ratios = Между { $first } и { $second } нет точки, поэтому ни одна из их цифр не больше другой ровно вдвое.
pair-x = Знак X означает, что { $first } и { $second } дают в сумме 10.
pair-v = Знак V означает, что { $first } и { $second } дают в сумме 5.
pair-all-xv = Между { $first } и { $second } нет ни X, ни V, поэтому их сумма не равна ни 10, ни 5.
pair-greater-than = Знак показывает, что цифра в { $first } больше, чем в { $second }.
pair-maximum = Клетка { $first } — максимум, поэтому цифра в ней больше, чем в { $second }.
pair-minimum = Клетка { $first } — минимум, поэтому цифра в ней меньше, чем в { $second }.
pair-whispers = Клетки { $first } и { $second } соседствуют на линии шёпота, поэтому цифры в них различаются не меньше чем на { $number }.
pair-palindrome = Клетки { $first } и { $second } расположены на палиндроме зеркально, поэтому цифры в них одинаковые.
pair-clone = Клетки { $first } и { $second } занимают одно и то же место в двух клонах, поэтому цифры в них одинаковые.
step-pair-bound =
    { $is_greater ->
        [yes] Цифра в { $cell } не больше { $bound }, так что в { $other } она должна быть меньше этого.
       *[no] Цифра в { $cell } не меньше { $bound }, так что в { $other } она должна быть больше этого.
    }
step-shared-partner = Если поставить в { $cell } цифру { $digit }, её напарником в обеих клетках, { $cells }, сможет быть только { $partner }.
step-partners-clash = Эти клетки видят друг друга, и одна цифра не может стоять в обеих, поэтому { $effects }.
step-pair-lacks = Но в { $cell } не может быть { OR($gone) }.
step-pair-never =
    Для { COUNT($gone) ->
        [1] цифры
       *[other] цифр
    } { $gone } такого напарника вообще не существует.
step-pair-no-partner =
    Но в { $cell } может стоять только { OR($digits) }, так что для { COUNT($gone) ->
        [1] цифры
       *[other] цифр
    } { $gone } в { $other } напарника нет.
step-places-in-house = { CAPITAL(FORM($house, "in")) } цифра { $digit } должна стоять в { OR($cells) }.
step-parity-lacks =
    { CAPITAL(FORM($house, "in")) } не хватает { $count ->
        [1]
            одной { $is_odd ->
                [yes] нечётной
               *[no] чётной
            } цифры
       *[other]
            { $count ->
                [2] двух
                [3] трёх
                [4] четырёх
                [5] пяти
                [6] шести
                [7] семи
                [8] восьми
                [9] девяти
               *[other] { $count }
            } { $is_odd ->
                [yes] нечётных
               *[no] чётных
            } цифр
    }: { $digits }.
step-parity-marked =
    { $count ->
        [1]
            Пустая клетка с пометкой { $is_odd ->
                [yes] нечётности
               *[no] чётности
            } здесь тоже одна, { $cells }, и эта цифра достанется ей.
       *[other]
            Пустых клеток с пометкой { $is_odd ->
                [yes] нечётности
               *[no] чётности
            } здесь тоже { $count ->
                [1] одна
                [2] две
               *[other] { SPELT($count) }
            }: { $cells }. Они и заберут все эти цифры.
    }
filling-odd = { CAPITAL($rule) } содержит нечётную цифру.
filling-even = { CAPITAL($rule) } содержит чётную цифру.
filling-thermometer = Цифры { FORM($rule, "in") } возрастают.
filling-renban =
    { CAPITAL($rule) } содержит { $count ->
        [1] одну
        [2] две
       *[other] { SPELT($count) }
    } { $count ->
        [one] последовательную цифру
        [few] последовательные цифры
       *[many] последовательных цифр
    }.
filling-between = Цифры { FORM($rule, "in") } по величине лежат между цифрами в двух её кружках.
filling-quadruple =
    В четырёх клетках вокруг { FORM($rule, "gen") } { COUNT($digits) ->
        [1] должна быть цифра
       *[other] должны быть цифры
    } { $digits }.
filling-arrow = Сумма цифр { FORM($rule, "in") } равна числу в её кружке.
filling-region-sum = { CAPITAL($rule) } даёт одну и ту же сумму в каждом блоке или области.
filling-sandwich = { CAPITAL($rule) } складывается из цифр между корками, 1 и { $size }.
filling-little-killer =
    { CAPITAL($rule) } проходит через { $count ->
        [1] одну
        [2] две
       *[other] { SPELT($count) }
    } { $count ->
        [one] клетку
        [few] клетки
       *[many] клеток
    }.
step-last-of-clue = Подходит только одна цифра, поэтому { $effects }.
step-filling =
    { COUNT($digits) ->
        [1] { $digits }
       *[other] ({ COMMAS($digits) })
    }
step-fillings =
    { COUNT($cells) ->
        [1] Для { $cells } остаётся только { OR($fillings) }.
       *[other] Для { $cells } (в этом порядке) остаётся только { OR($fillings) }.
    }
step-in-no-way = Как ни расставляй здесь кандидатов, { $effects }.
step-clue-must-hold = При любом заполнении здесь есть цифра { $digit }, и из этих клеток ей подходит только { OR($cells) }.
step-steps =
    { SPELT($steps) } { $steps ->
        [one] шаг
        [few] шага
       *[many] шагов
    }
step-more-steps =
    ещё { SPELT($steps) } { $steps ->
        [one] шаг
        [few] шага
       *[many] шагов
    }
step-thermometer-room =
    { $is_upper ->
        [yes]
            { $is_end ->
                [yes] Термометру нужно сделать { $length }, поэтому цифра в его колбе не больше { $bound }.
               *[no] После { $cell } термометру нужно сделать { $length }, поэтому цифра в этой клетке не больше { $bound }.
            }
       *[no]
            { $is_end ->
                [yes] До кончика термометр делает { $length }, поэтому цифра там не меньше { $bound }.
               *[no] До { $cell } термометр делает { $length }, поэтому цифра там не меньше { $bound }.
            }
    }
step-thermometer-steps =
    { $is_upper ->
        [yes]
            { $is_set ->
                [yes] От { $cell } до цифры { $limit } в { $from } — { $length }, поэтому цифра в { $cell } не больше { $bound }.
               *[no] От { $cell } до { $from }, где цифра не больше { $limit }, — { $length }, поэтому в { $cell } она не больше { $bound }.
            }
       *[no]
            { $is_set ->
                [yes] От цифры { $limit } в { $from } до { $cell } — { $length }, поэтому цифра там не меньше { $bound }.
               *[no] От { $from }, где цифра не меньше { $limit }, до { $cell } — { $length }, поэтому там она не меньше { $bound }.
            }
    }
step-thermometer-so =
    { $steps ->
        [1] Значит, { $effects }.
       *[other] Отсчитав шаги от каждой клетки, получаем, что { $effects }.
    }
step-line-makes = Эти цифры дают в сумме { $sum }.
step-line-lacks =
    { $sum ->
        [0] Нужно набрать { $total }, и для этого есть одна клетка.
       *[other] Нужно набрать { $total }, а пока набрано { $sum }.
    }
step-line-reach =
    { $count ->
        [1] Единственная клетка линии даёт
       *[other]
            Линия из { $count ->
                [2] двух
                [3] трёх
                [4] четырёх
                [5] пяти
                [6] шести
                [7] семи
                [8] восьми
                [9] девяти
               *[other] { $count }
            } { $count ->
                [one] клетки
                [few] клеток
               *[many] клеток
            } даёт в сумме
    } { $is_upper ->
        [yes] не больше
       *[no] не меньше
    } { $sum }, поэтому { $effects }.
step-line-total =
    { $is_exact ->
        [yes] Нужно набрать { $total }
       *[no]
            { $is_upper ->
                [yes] Можно набрать не больше { $total }
               *[no] Нужно набрать не меньше { $total }
            }
    }
step-line-leaves =
    { $others ->
        [0] { $whole }, поэтому { $effects }.
       *[other]
            { $is_upper ->
                [yes] { $whole }, а без { OR($cells) } остальные клетки дают не меньше { $others }, так что остаётся не больше { $left }. Значит, { $effects }.
               *[no] { $whole }, а без { OR($cells) } остальные клетки дают не больше { $others }, так что остаётся не меньше { $left }. Значит, { $effects }.
            }
    }
step-run = от { $first } до { $last }
step-runs = Кандидаты допускают только ряд { OR($runs) }.
step-between-inner = Самый широкий промежуток между кружками — от { $least } до { $most }, поэтому { $effects }.
step-between-span = На линии есть цифра не больше { $low } и цифра не меньше { $high }, а кружки лежат за этими пределами. Значит, { $effects }.
step-between-ends =
    { $is_open ->
        [yes] Между кружками должно хватить места для { $cells }, поэтому { $effects }.
       *[no] В кружке { $other } стоит { OR($digits) }, а между ним и другим кружком должно хватить места для { $cells }. Значит, { $effects }.
    }
step-quadruple-full =
    { $count ->
        [1] Не хватает одной из них, и пустая клетка тоже одна. Значит, { $effects }.
       *[other]
            Не хватает { $count ->
                [2] двух
                [3] трёх
                [4] четырёх
                [5] пяти
                [6] шести
                [7] семи
                [8] восьми
                [9] девяти
               *[other] { $count }
            } из них, и они займут все пустые клетки. Значит, { $effects }.
    }
step-stretch = { PLUS($cells) }
step-stretches = Её отрезки: { $stretches }.
step-stretch-sums = Сумма, которую может дать каждый из них, — { OR($sums) }.
step-stretch-range = Сумма, которую может дать каждый из них, — от { $least } до { $most }.
step-stretch-misfit = Отрезок { PLUS($cells) } должен дать такую сумму, поэтому { $effects }.
step-count =
    { $count ->
        [1] одной
        [2] двух
        [3] трёх
        [4] четырёх
        [5] пяти
        [6] шести
        [7] семи
        [8] восьми
        [9] девяти
       *[other] { $count }
    }
step-sandwich-width =
    { $sum ->
        [0] Между корками ничего нет, так что они стоят рядом.
       *[other]
            { $is_one ->
                [yes] Начинка с суммой { $sum } состоит из одной клетки.
               *[no] Начинка с суммой { $sum } состоит из { OR($counts) } клеток.
            }
    }
step-sandwich-layout =
    { $count ->
        [0] Корки могут стоять в { $ends }.
       *[other] Корки могут стоять в { $ends }, а между ними — { OR($sums) }.
    }
step-sandwich-rest = Других вариантов нет, а остальные цифры лежат снаружи от корок. Значит, { $effects }.
step-sandwich-others = Где бы ни стояли корки, цифры между ними дают { $sum }, а остальные лежат снаружи. Значит, { $effects }.
step-sandwich-crusts = Каждой корке нужна вторая на таком расстоянии, а между ними — цифры с нужной суммой. Значит, { $effects }.
step-lines-and-regions =
    { COUNT($lines) ->
        [1] { CAPITAL(FORM($lines, "in")) } каждая цифра встречается один раз, как и { FORM($regions, "in") }.
        [2] { CAPITAL(FORM($lines, "in")) } каждая цифра встречается дважды, как и { FORM($regions, "in") }.
       *[other]
            { CAPITAL(FORM($lines, "in")) } каждая цифра встречается { SPELT($lines) } { COUNT($lines) ->
                [one] раз
                [few] раза
               *[many] раз
            }, как и { FORM($regions, "in") }.
    }
step-leftovers = Отбросим их общие клетки. В { TERM("leftover", "остатках") } должны быть одни и те же цифры: с одной стороны это { $innies }, с другой — { $outies }.
step-leftover-owed = С одной стороны есть цифра { $digit } — в { $sources }. С другой она тоже нужна, а стоять может только в { OR($cells) }.
step-leftovers-lack =
    Для { COUNT($digits) ->
        [1] цифры
       *[other] цифр
    } { $digits } нет места в { $cells }. Значит, { $effects }.
step-places = { CAPITAL(FORM($house, "in")) } цифра { $digit } может стоять только в { OR($cells) }.
step-locked =
    { $count ->
        [1] Эта клетка лежит
        [2] Обе клетки лежат
       *[other] Все эти клетки лежат
    } и { FORM($cover, "in") }. Так или иначе, { $cover } получит цифру { $digit } в пределах { FORM($base, "gen") }, а второй такой быть не может.
step-naked-subset = В { $cells } могут стоять только цифры { $digits }.
step-naked-subset-uses-up =
    { COUNT($digits) ->
        [2] Обе клетки
       *[other] Все эти клетки
    } лежат { FORM($house, "in") }, поэтому им нужны { COUNT($digits) ->
        [1] одна
        [2] две
       *[other] { SPELT($digits) }
    } { COUNT($digits) ->
        [one] разная цифра
        [few] разные цифры
       *[many] разных цифр
    }. В том или ином порядке они заберут { $digits }, и остальным клеткам { FORM($house, "gen") } эти цифры не достанутся.
step-hidden-subset = { CAPITAL(FORM($house, "in")) } цифры { $digits } могут стоять только в { $cells }.
step-hidden-subset-fills =
    На { COUNT($digits) ->
        [1] одну
        [2] две
       *[other] { SPELT($digits) }
    } { COUNT($digits) ->
        [one] цифру
        [few] цифры
       *[many] цифр
    } нужно столько же клеток, так что в том или ином порядке цифры займут эти клетки, и ни для чего другого места не останется.
step-consider-cells =
    В каждой из { COUNT($cells) ->
        [2] двух
        [3] трёх
        [4] четырёх
        [5] пяти
        [6] шести
        [7] семи
        [8] восьми
        [9] девяти
       *[other] { COUNT($cells) }
    } клеток { $cells } должна стоять цифра.
step-first-supply =
    Кружками { COUNT($digits) ->
        [1] отмечен кандидат
       *[other] отмечены кандидаты
    } { $digits } { FORM($house, "in") }, где цифры не повторяются. Значит, так можно заполнить самое большее { COUNT($digits) ->
        [1] одну
        [2] две
       *[other] { SPELT($digits) }
    } из этих клеток.
step-second-supply =
    Все остальные, отмеченные квадратами, — это { $digits } { FORM($house, "in") }. Ими можно заполнить ещё самое большее { COUNT($digits) ->
        [1] одну
        [2] две
       *[other] { SPELT($digits) }
    }.
step-supplies-used-up =
    Этого хватает ровно на { COUNT($cells) ->
        [1] одну
        [2] две
       *[other] { SPELT($cells) }
    } { COUNT($cells) ->
        [one] клетку
        [few] клетки
       *[many] клеток
    }. Каждая из этих цифр нужна здесь и не может стоять в другом месте строки, столбца или блока, где лежат все её отметки.
step-sector-cells =
    { $is_loop ->
        [yes] Клетки { $cells } (всего { COUNT($cells) }) образуют петлю через четыре блока.
       *[no] Возьмём клетки { $cells } (всего { COUNT($cells) }).
    } В каждой должна стоять цифра. Посчитаем, сколько цифр могут дать им окружающие дома. Цифры строк отмечены кружками, столбцов — квадратами, блоков — полыми кружками.
step-sector-supply =
    { CAPITAL($house) } даёт { $digits }: самое большее { COUNT($digits) ->
        [1] одну
        [2] две
       *[other] { SPELT($digits) }
    } { COUNT($digits) ->
        [one] цифру
        [few] цифры
       *[many] цифр
    }.
step-sectors-used-up =
    Так учтены все кандидаты этих клеток, и выходит ровно { COUNT($cells) ->
        [1] одна
        [2] две
       *[other] { SPELT($cells) }
    } { COUNT($cells) ->
        [one] цифра
        [few] цифры
       *[many] цифр
    } на { COUNT($cells) ->
        [1] одну
        [2] две
       *[other] { SPELT($cells) }
    } { COUNT($cells) ->
        [one] клетку
        [few] клетки
       *[many] клеток
    }. Каждая нужна здесь и не может стоять в другом месте дома, который её даёт.
step-sectors-overlap = Кандидат, которого дают сразу два таких дома, израсходовал бы запас обоих, и цифр бы не хватило, поэтому { $effects }.
step-firework = За пределами { FORM($house, "gen") } цифры { $digits } могут стоять { FORM($row, "in") } только в { $row_wing }, а { FORM($column, "in") } — только в { $column_wing }. Эти клетки — { TERM("wing", "крылья") }.
step-firework-pivot = Если одной из этих цифр нет ни в одном крыле, то в обеих линиях она стоит { FORM($house, "in") }, а значит, на их пересечении — в { $pivot }. Это { TERM("pivot") }. Итак, каждая из цифр стоит в крыле или в опоре.
step-fireworks-fill =
    Выходит { COUNT($cells) ->
        [1] одна
        [2] две
       *[other] { SPELT($cells) }
    } { COUNT($cells) ->
        [one] цифра
        [few] цифры
       *[many] цифр
    } на столько же клеток: { $cells }. Цифры займут их все, каждая — одну из своих трёх.
step-fireworks-box = Ни одна цифра не стоит сразу в обоих крыльях, поэтому в строке или в столбце она попадает в блок опоры. Значит, { $effects }.
step-exocet-base =
    { $first ->
        [yes] { TERM("base-cell", "Базовые клетки") } — { $cells }.
       *[no] Вторая пара базовых клеток — { $cells }.
    } В них стоят две разные цифры из { $digits }.
step-exocet-lines = Каждая из этих двух цифр нужна по разу в каждой { TERM("cross-line", "поперечной линии") }: это { $houses }. Отложим в сторону клетки, которые видят обе базовые, — там её быть не может, — и { TERM("target", "цели") }, { $targets }.
step-exocet-cover =
    { COUNT($houses) ->
        [0] В остальных клетках поперечных линий для цифры { $digit } места нет.
        [1] В остальных клетках цифра { $digit } возможна только { FORM($houses, "in") }, поэтому встретится там не больше одного раза.
       *[other] В остальных клетках цифра { $digit } возможна только { FORM($houses, "in") }, поэтому встретится там не больше двух раз.
    }
step-exocet-repeats = А нужна она трижды, поэтому каждая цифра базовых клеток стоит в одной из целей. В двух целях те же две цифры, что и в базовых клетках.
step-exocet-likewise = У них те же поперечные линии и те же дома для каждой цифры. Поэтому и их две цифры стоят в их собственных целях, { $targets }.
step-exocet-mirror = Если поставить в { $cell } цифру { $digit }, она будет и в базовой клетке, но не в другой цели. Тогда { FORM($house, "in") } для неё не останется места, поэтому { $effects }.
step-exocet-no-target = Цифры, которая не подходит ни одной цели, нет и в базовых клетках, поэтому { $effects }.
step-exocets-differ = Вторая пара базовых клеток видит { $cells }, где стоят первые две цифры. Значит, две пары делят между собой все цифры: { $digits }.
step-exocets-use-up = У пары, которой досталась цифра, она стоит только в одной из целей. Тогда в остальных клетках поперечных линий она встречается дважды и занимает оба своих дома.
step-exocets-agree = Какой бы паре ни досталась цифра, { $reason }. Значит, { $effects }.
step-exocets-each = Если цифра досталась первой паре, то { $first }. Если второй, то { $second }. Значит, { $effects }.
step-bar-base = её не может быть в клетке, которая видит обе базовые клетки этой пары
step-bar-targets = её не может быть в клетке, которая видит обе цели этой пары
step-bar-cover = в двух своих домах она стоит только на поперечных линиях
step-bar-absent = в этой паре окажется цифра, которой нет среди её кандидатов
step-tridagon-diagonals = Возьмём { FORM($boxes, "in") } по одной диагонали, то есть по три клетки в разных строках и столбцах. Это { $cells }.
step-tridagon-digits = Если не считать { $guardians }, в этих клетках могут стоять только { $digits }.
step-tridagon-orders = Допустим, ничего другого в них нет, и на каждой диагонали стоят все три цифры. Если читать их по кругу, порядков всего два: { $first }, { $second }, { $third } или { $first }, { $third }, { $second }.
step-tridagon-neighbours = Диагонали, стоящие бок о бок, различаются в каждой строке, поэтому сверху вниз порядок у них один и тот же. Стоящие друг над другом различаются в каждом столбце, и у них один порядок слева направо.
step-tridagon-slopes =
    У диагонали, которая спускается вправо (если нужно, с переносом через край блока), порядок сверху вниз тот же, что слева направо, а у поднимающейся — другой. { $rises ->
        [yes] Поднимается
       *[no] Спускается
    } только диагональ { FORM($house, "in") }, поэтому по всему кругу порядок сойтись не может. Это { TERM("tridagon") }.
step-tridagon-in-brief =
    Диагональ { FORM($house, "in") } наклонена не так, как остальные, поэтому перед нами { TERM("tridagon") }: тремя цифрами его не заполнить.{ $number ->
        [0] { "" }
       *[other] { " " }Назовём его тридагоном { $number }.
    }
step-tridagon-name =
    { $number ->
        [0] тридагон
       *[other] тридагон { $number }
    }
    .gen =
        { $number ->
            [0] тридагона
           *[other] тридагона { $number }
        }
step-tridagon-guardians =
    { $count ->
        [1] Единственный дополнительный кандидат, { TERM("guardian") }, верен: { $fact }.
       *[other] Один из дополнительных кандидатов, { TERM("guardian", "стражей") }, верен: { $fact }.
    }
step-base =
    { CAPITAL($bases) } — это { TERM("base") }. Цифра { $digit } должна встретиться в них { SPELT($bases) } { COUNT($bases) ->
        [one] раз
        [few] раза
       *[many] раз
    }, по разу в каждом доме.
step-fish = Все эти места лежат { FORM($covers, "in") } — это { TERM("cover") }.
step-finned-fish =
    { COUNT($fins) ->
        [1] Отложим в сторону { $fins } — это { TERM("fin") }. Если в нём нет цифры { $digit }
       *[other] Отложим в сторону { $fins } — это { TERM("fin", "плавники") }. Если ни в одном из них нет цифры { $digit }
    }, то все её места в базе лежат { FORM($covers, "in") } — это { TERM("cover") }.
step-fish-uses-up =
    В покрытии цифра { $digit } может встретиться только { SPELT($covers) } { COUNT($covers) ->
        [one] раз
        [few] раза
       *[many] раз
    }, так что всё забирает база, и другим его клеткам ничего не остаётся.
step-fish-overlap = Нельзя поставить её и в { OR($cells) }: там одна цифра { $digit } заняла бы сразу два дома покрытия, и их бы не хватило.
step-fin-in-sight =
    Если же { $digit } стоит в { OR($fins) }, то { COUNT($cells) ->
        [1] клетка { $cells } { TERM("sees") } это место и всё равно теряет цифру { $digit }
       *[other] клетки { $cells } { TERM("sees", "видят") } это место и всё равно теряют цифру { $digit }
    }.
step-conjugates = { CAPITAL(FORM($house, "in")) } цифра { $digit } может стоять только в { $one } или { $other }: это { TERM("strong-link") }.
step-arms = Места для цифры { $digit } { FORM($house, "in") } образуют два луча вокруг пустого прямоугольника: один — { $one }, другой — { $other }. На одном из лучей и стоит { $digit }.
step-floor-lines-up = Клетки { $cells } — это { TERM("floor") }. Обе лежат { FORM($house, "in") }, поэтому { $digit } стоит самое большее в одной из них.
step-roof-has = Значит, { $digit } стоит хотя бы в одной из клеток { TERM("roof", "крыши") }, { $cells }.
step-near-ends = Ближние концы, { $cells }, лежат вместе { FORM($house, "in") }, поэтому { $digit } стоит самое большее в одном из них: это { TERM("weak-link") }.
step-far-ends = Значит, { $digit } стоит хотя бы в одном из дальних концов, { $cells }.
step-pivot = Клетка { $cell } — { TERM("pivot") }: в ней может стоять только { OR($digits) }.
step-pincers = Она видит { $cells } — это { TERM("pincer", "клешни") }. В каждой всего два кандидата, и один из них — { $digit }.
step-twin-pincers = В каждой из { TERM("pincer", "клешней") }, { $cells }, может стоять только { OR($digits) }.
step-pincers-joined = Их соединяет { TERM("strong-link") }: { FORM($house, "in") } цифра { $digit } должна стоять в { OR($cells) }, а каждая из этих клеток видит одну из клешней.
step-pivot-is = в опоре стоит { $digit }
step-pincer-forced = Если { $fact }, то клешня { $cell } теряет эту цифру, и в ней остаётся { $digit }.
step-wing-has =
    { $in_pivot ->
        [yes] Иначе { $digit } стоит в самой опоре. Значит, в одной из трёх клеток стоит { $digit }.
       *[no] В обоих случаях в одной из клешней стоит { $digit }.
    }
step-remote-cells = В каждой из клеток { $cells } может стоять только { OR($digits) }, и каждая { TERM("sees") } следующую.
step-remote-turns = У соседей цифры разные, поэтому они чередуются: верны либо все кружки, либо все квадраты.
step-remote-ends = Число клеток чётное, поэтому и на концах цифры разные: в { $cells } стоят { $digits } в том или ином порядке.
step-sees-both-ends = Клетке, которая видит оба конца, не подходит ни одна из них, поэтому { $effects }.
step-almost-locked =
    { $first ->
        [yes]
            Клетки { $cells } образуют { TERM("almost-locked-set") } { $set }: на { COUNT($cells) ->
                [1] одну
                [2] две
               *[other] { SPELT($cells) }
            } { COUNT($cells) ->
                [one] клетку
                [few] клетки
               *[many] клеток
            } { FORM($house, "gen") } приходятся только цифры { $digits }, одна из них лишняя.
       *[no]
            Множество { $set } — это { $cells }: на { COUNT($cells) ->
                [1] одну
                [2] две
               *[other] { SPELT($cells) }
            } { COUNT($cells) ->
                [one] клетку
                [few] клетки
               *[many] клеток
            } { FORM($house, "gen") } приходятся только цифры { $digits }, и снова одна лишняя.
    }
step-cell-as-set =
    { $first ->
        [yes] Клетка { $cell } образует { TERM("almost-locked-set") } { $set }, самое маленькое из возможных: на одну клетку приходятся только цифры { $digits }, одна из них лишняя.
       *[no] Множество { $set } — это одна клетка { $cell }, где возможны только { $digits }: снова одна цифра лишняя.
    }
step-almost-hidden =
    { $first ->
        [yes]
            Клетки { $cells } образуют { TERM("almost-hidden-set") } { $set }: только здесь { FORM($house, "in") } есть места для { COUNT($digits) ->
                [1] цифры
               *[other] цифр
            } { $digits }, причём одна клетка лишняя.
       *[no]
            Множество { $set } — это { $cells }: только здесь { FORM($house, "in") } есть места для { COUNT($digits) ->
                [1] цифры
               *[other] цифр
            } { $digits }, и снова одна клетка лишняя.
    }
step-restricted-common = Цифра { $digit } может достаться только одному множеству, ведь { $cells } видят друг друга. Это их { TERM("restricted-common") }.
step-sets-as-wing = Множество B — { TERM("pivot") }, а множества A и C — { TERM("pincer", "клешни") }.
step-stem = Множества — это { TERM("petal", "лепестки") }, а { $cell } — { TERM("stem") }. В нём должна стоять цифра { OR($digits) }: проверим каждую по очереди.
step-chain-ahead =
    { $count ->
        [1] Одна { TERM("strong-link") }
       *[other]
            { TERM("chain", "Цепочка") } из { $count ->
                [2] двух
                [3] трёх
                [4] четырёх
                [5] пяти
                [6] шести
                [7] семи
                [8] восьми
                [9] девяти
               *[other] { $count }
            } { $count ->
                [one] { TERM("strong-link", "сильной связи") }
                [few] { TERM("strong-link", "сильных связей") }
               *[many] { TERM("strong-link", "сильных связей") }
            }
    }{ $grouped ->
        [yes] , проходящая через { TERM("group", "группу") },
       *[no] { "" }
    } покажет, что { $fact }.
step-loop-ahead =
    Обойдём { TERM("loop", "петлю") } из { $count ->
        [2] двух
        [3] трёх
        [4] четырёх
        [5] пяти
        [6] шести
        [7] семи
        [8] восьми
        [9] девяти
       *[other] { $count }
    } { $count ->
        [one] { TERM("strong-link", "сильной связи") }
        [few] { TERM("strong-link", "сильных связей") }
       *[many] { TERM("strong-link", "сильных связей") }
    }{ $grouped ->
        [yes] , которая проходит через { TERM("group", "группу") }
       *[no] { "" }
    }.
step-suppose = Допустим, { $fact }.
step-first-link = Допустим, { $fact }. Тогда { $result }.
step-next-link = Тогда { $denial }, поэтому { $result }.
step-weak-in-cell = в { $cell } уже не может быть { OR($digits) }
step-weak-in-house = в { $cells } (тоже { FORM($house, "in") }) не может быть { $digit }
step-weak-by-rule =
    { $is_clue ->
        [yes] из-за { FORM($rule, "gen") } в { $cells } не может быть { $digits }
       *[no] в { $cells } не может быть { $digits }, ведь это та же { $rule }
    }
step-weak-in-sight = в { $cells }, откуда видна эта цифра, не может быть { OR($digits) }
step-strong-in-cell = там стоит { OR($digits) }
step-strong-in-house = { FORM($house, "in") } цифра { $digit } стоит в { OR($cells) }
step-strong-in-tridagon = у { FORM($tridagon, "gen") } верен другой страж: { $fact }
step-spare-digit = { $spare } — { TERM("spare-digit") } множества { $set }, и цифра { $digit } нужна ему в { OR($cells) }
step-spare-cell = это { TERM("spare-cell") } множества { $set }, и { $cell } нужна ему для цифры { OR($digits) }
step-either-end = Итак, либо всё же { $first }, либо { $last }.
step-contradicts-itself = Допущение опровергло само себя, поэтому { $effects }.
step-mirrored = В каждой клетке цепочки возможны только { $digits }, поэтому, поменяв эти цифры местами, тем же рассуждением получим, что { $fact }.
step-loop-closes = А это в свою очередь значит, что { $fact }, — с этого мы и начали. Петля замкнулась.
step-loop-has-two-states = Если допущение неверно, петля работает в обратную сторону: всё верное становится ложным, и наоборот. Третьего не дано.
step-loop-joint = В обоих случаях { $fact }, поэтому { $effects }.
step-loop-locks = В обоих случаях у множества { $set } больше нет ничего лишнего, и { $fact }. Значит, { $effects }.
step-cases-of-cell = В клетке { $cell } должна стоять цифра { OR($digits) }. Проверим каждую по очереди.
step-cases-of-house = { CAPITAL(FORM($house, "in")) } цифра { $digit } должна стоять в { OR($cells) }. Проверим каждое место по очереди.
step-case-is-enough = Возможно, { $fact }, и этого уже достаточно.
step-some-end = Один из этих случаев верен, поэтому { $fact }.
step-every-case-agrees = Все случаи ведут к одному результату, поэтому { $effects }.
step-pair-in-cell = В клетке { $cell } может стоять только { OR($digits) }
step-pair-in-house = { CAPITAL(FORM($house, "in")) } цифра { $digit } может стоять только в { OR($cells) }
step-gets-colour =
    { $digit } в { $cell } { $colour ->
        [0] кружком
        [1] квадратом
        [2] полым кружком
       *[3] полым квадратом
    }
step-first-pair = { $choice }: один вариант верен, другой ложен. Начнём { TERM("colouring", "раскраску") }: отметим { $marks }.
step-next-pair = { $choice }, поэтому отметим { $marks }.
step-one-colour-is-true =
    В каждой паре отметки противоположны, поэтому верны { $hollow ->
        [yes] либо все полые кружки, либо все полые квадраты
       *[no] либо все кружки, либо все квадраты
    }.
step-trapped =
    { $bridged ->
        [yes] Кандидат { $digit } в { $cell } конфликтует и с { $first_digit } в { $first_cell } (квадрат), и с { $second_digit } в { $second_cell } (полый квадрат).
       *[no] Кандидат { $digit } в { $cell } конфликтует и с { $first_digit } в { $first_cell } (кружок), и с { $second_digit } в { $second_cell } (квадрат).
    } Один из этих двух верен, поэтому { $effects }.
step-bridge = Кандидат { $digit } в { $cell } конфликтует с { $other_digit } в { $other_cell }, поэтому кружки и полые кружки не могут быть верны одновременно. Значит, верны квадраты, или полые квадраты, или и те и другие.
step-colour-clashes = Но { $digit } в { $cell } и { $other_digit } в { $other_cell } отмечены кружками и при этом конфликтуют.
step-colours-conflict =
    Если верны { $colour ->
        [2] полые кружки
       *[3] полые квадраты
    }, то обычные кружки ложны, ведь { $other_digit } в { $other_cell } конфликтует с { $digit } в { $cell }.
step-colour-empties-cell = Будь кружки верны, для { $cell } не осталось бы ни одной цифры.
step-colour-empties-house = Будь кружки верны, { FORM($house, "in") } не осталось бы места для цифры { $digit }.
step-colour-is-false = Значит, все кружки ложны: { $effects }.
step-deadly = Если бы в { $cells } были только { $pair }, эти две цифры можно было бы поменять местами и получить второе решение: это { TERM("deadly-pattern") }.
step-floor-and-roof = У { TERM("floor", "пола") } ({ $floor }) других кандидатов нет. Дополнительные есть только у { TERM("roof", "крыши") } ({ $roof }).
step-not-givens =
    { COUNT($cells) ->
        [1] Клетка { $cells } заполнена, но это не { TERM("given") }, так что её тоже можно было бы поменять.
       *[other] Клетки { $cells } заполнены, но это не { TERM("given", "исходные цифры") }, так что их тоже можно было бы поменять.
    }
step-grave = Если убрать { $guardians }, в каждой пустой клетке останется по два кандидата, а у каждой недостающей цифры — по два места в каждой строке, столбце и блоке.
step-grave-is-deadly = Это { TERM("deadly-pattern") }: его решения идут парами, ведь каждая клетка могла бы взять другого своего кандидата.
step-way-out =
    У головоломки одно решение, поэтому { $count ->
        [1] единственный дополнительный кандидат, { TERM("guardian") },
       *[other] один из дополнительных кандидатов, { TERM("guardian", "стражей") },
    } верен: { $fact }.
step-escape-subset = Какая бы клетка это ни была, вместе с { $cells } она образует { FORM($house, "in") } голое подмножество, которое забирает { $digits }.
step-confined = { CAPITAL(FORM($house, "in")) } цифра { $digit } может стоять только в { OR($cells) }, так что теперь она стоит в { $only }.
step-no-way-out = Стражей не остаётся, поэтому { $effects }.
step-try-together = Допустим, в { $cell } стоит { $digit }. Переберём все способы заполнить { $others }.
step-case-repeats = Если { $facts }, то { $cells } конфликтуют: в обеих клетках { $digit }.
step-case-empties = Если { $facts }, то ничего не остаётся для { $cell }, где должна стоять цифра { OR($digits) }.
step-no-case-works = Ни один способ не годится, поэтому { $effects }.
step-patterns =
    Есть всего { SPELT($count) } { $count ->
        [one] способ
        [few] способа
       *[many] способов
    } расставить оставшиеся цифры { $digit } по одной в каждой строке, столбце и блоке.
step-pattern = Способ { $number }: { $cells }.
step-other-patterns =
    { $count ->
        [1] Оставшийся способ тоже использует только отмеченных кандидатов.
       *[other] Остальные способы тоже используют только отмеченных кандидатов.
    }
step-patterns-claim =
    Каждый способ использует { $cells }, поэтому { COUNT($cells) ->
        [1] в этой клетке стоит { $digit }, а для других цифр она закрыта
       *[other] в этих клетках стоит { $digit }, а для других цифр они закрыты
    }.
step-in-no-pattern = В клетке, которую не использует ни один способ, цифра стоять не может, поэтому { $effects }.
step-in-every-pattern = В клетке, которую используют все способы, цифра стоять обязана, поэтому { $effects }.
step-in-every-or-no-pattern = Цифра стоит в каждой клетке, которую используют все способы, и не стоит там, куда её не ставит ни один. Значит, { $effects }.
step-net-ahead = Допустим, { $fact }. Проследим { TERM("net") } вынужденных ходов, пока не придём к противоречию.
step-digit-lost-to = { $digits } из-за { $cell }
step-digit-lost-by = { $digits } по { TERM("lemma", "лемме") } { $number }
step-digits-lost-above = { $digits } по сказанному выше
step-places-see =
    { $cells } { COUNT($cells) ->
        [1] видит
       *[other] видят
    } { $digit } в { $cell }
step-digits-barred = { $digits } из-за несовместимости с { $cell }
step-places-barred = в { $cells } она несовместима с { $cell }
step-places-taken =
    { $cells } { COUNT($cells) ->
        [1] занята
       *[other] заняты
    }
step-place-lost-by = { TERM("lemma") } { $number } исключает { $cells }
step-places-lost-above =
    { $cells } { COUNT($cells) ->
        [1] исключена
       *[other] исключены
    } выше
step-cell-forced = Тогда в { $cell } стоит { $digit }: клетка теряет { $losses }.
step-place-forced = Тогда { FORM($house, "in") } для цифры { $digit } остаётся только { $cell }: { COMMAS($losses) }.
step-already-alone = Других вариантов не осталось, поэтому { $fact }.
step-cell-emptied = Но теперь { $cell } теряет { $losses }, и в ней ничего не остаётся.
step-house-emptied = Но теперь { FORM($house, "in") } нет места для цифры { $digit }: { COMMAS($losses) }.
step-rules-out = Раз в { $cell } стоит { $digit }, то { $fact }.
step-cell-loses = { $cell } теряет { $losses }
step-net-pattern =
    { COUNT($losses) ->
        [0] Теперь { $pattern }, поэтому { $effects }.
       *[other] Тогда { SEMICOLONS($losses) }. Теперь { $pattern }, поэтому { $effects }.
    }
step-net-cage =
    { COUNT($losses) ->
        [0] { CAPITAL(FORM($rule, "in")) } нужно набрать эту сумму, поэтому { $effects }.
       *[other] Тогда { SEMICOLONS($losses) }. { CAPITAL(FORM($rule, "in")) } нужно набрать эту сумму, поэтому { $effects }.
    }
step-net-clue =
    { COUNT($losses) ->
        [0] Из-за { FORM($rule, "gen") } { $effects }.
       *[other] Тогда { SEMICOLONS($losses) }. Из-за { FORM($rule, "gen") } { $effects }.
    }
step-net-locked = { FORM($house, "in") } цифра { $digit } может стоять только в пределах { FORM($cover, "gen") }
step-net-naked = { $cells } забирают { $digits } { FORM($house, "in") }
step-net-hidden = { FORM($house, "in") } клетки { $cells } нужны для цифр { $digits }
step-net-tridagon = страж { FORM($tridagon, "gen") } может быть только в { $cell }
step-tridagon-unguarded = Но теперь { SEMICOLONS($losses) }. У { FORM($tridagon, "gen") } не остаётся стражей.
step-lemma = Лемма { $number }: { $effects }.
step-lemma-again = Лемма { $number } верна и здесь, ведь снова выполнено всё, на чём держалось её доказательство: { $effects }.
step-impossible = Это невозможно, значит, допущение было неверным: { $effects }.
drawn-node = { $digit } в { OR($cells) }
drawn-nothing = На поле нет { TERM("chain", "цепочки") }. Нарисуйте её инструментами «Сильная» и «Слабая» в режиме «Разметка».
drawn-in-pieces = От { $one } к { $other } не ведёт ни одна связь. Соедините части или выберите клетку той, которую нужно проверить.
drawn-no-candidate = Одна из связей ведёт к кандидату { $node }, а он уже исключён.
drawn-branches = Рисунок ветвится на кандидате { $node }. В { TERM("chain", "цепочке") } у каждого кандидата не больше двух связей.
drawn-not-weak = { TERM("weak-link", "Слабой связи") } между { $one } и { $other } нет: оба кандидата могут быть верны, ведь это не одна клетка и не одна цифра в общей строке, столбце или блоке.
drawn-not-strong = { TERM("strong-link", "Сильной связи") } между { $one } и { $other } нет: { $why }.
drawn-other-digits = в { $cell } может стоять ещё и { OR($digits) }
drawn-other-places = { FORM($house, "in") } цифра { $digit } может стоять ещё и в { OR($cells) }
drawn-unrelated = ни клетка, ни строка, ни столбец, ни блок, ни множество не требуют, чтобы один из этих кандидатов был верен
drawn-no-strong-link = Все связи правильны, но среди них нет { TERM("strong-link", "сильной") }, поэтому ни один кандидат не обязан быть верным.
drawn-out-of-step =
    Сильные и слабые связи должны чередоваться. Связь от { $from } к { $to } должна быть { $needs_strong ->
        [yes] { TERM("strong-link", "сильной") }, а нарисована слабой
       *[no] { TERM("weak-link", "слабой") }, а эти кандидаты могут быть верны одновременно
    }.
drawn-idle-chain = Все связи правильны, поэтому верен кандидат { $first } или { $last }. Но ни один кандидат не конфликтует с обоими, так что цепочка пока ничего не исключает.
drawn-idle-loop = Все связи правильны и образуют { TERM("loop", "петлю") }. Но ни один другой кандидат не конфликтует с обеими сторонами слабой связи, так что она ничего не исключает.
step-legend-houses = { $houses }
step-legend-base = { TERM("base") }: { $houses }
step-legend-cover = { TERM("cover") }: { $houses }
step-legend-look = где искать
step-legend-pattern = ключевая клетка
step-legend-set = множество
step-legend-broken = невозможно
step-legend-source = уже стоит
step-legend-blocked = сюда нельзя
step-legend-sight = конфликт
step-legend-weak = { TERM("weak-link") }
step-legend-strong = { TERM("strong-link") }
step-legend-pair = одно из двух
step-legend-key = конструкция
step-legend-false = ложно
step-legend-true = верно
step-legend-supposed = допущение
step-legend-colour =
    { $colour ->
        [0] кружки
        [1] квадраты
        [2] полые кружки
       *[3] полые квадраты
    }
step-legend-fin = { TERM("fin") }
step-legend-guardian = { TERM("guardian") }
step-legend-eliminated = убрать
step-legend-placed = поставить
step-has-wrong-entries =
    Среди ваших цифр { $count ->
        [1] одна
        [2] две
       *[other] { SPELT($count) }
    } { $count ->
        [one] неверная
        [few] неверные
       *[many] неверных
    }. Любая подсказка опиралась бы на ошибку, поэтому начнём с этого.
step-wrong-entries =
    { COUNT($entries) ->
        [1] Цифра { $entries } неверна: с ней головоломку не решить.
       *[other] Цифры { $entries } неверны: с ними головоломку не решить.
    }
step-has-wrong-strikes =
    В { $count ->
        [1] одной
        [2] двух
        [3] трёх
        [4] четырёх
       *[other] { $count }
    } { $count ->
        [one] клетке
        [few] клетках
       *[many] клетках
    } вычеркнута цифра, которая должна там стоять.
step-wrong-strikes = В { $cells } по ошибке вычеркнута цифра, которая должна там стоять.
step-remembered = Запомним, что { $effects }. Следующие шаги это учтут.
step-cell-names = { "r2c3" } = строка 2, столбец 3
step-no-solution = У этой головоломки нет решения, поэтому никакой шаг к нему не приведёт.
step-many-solutions = Дальше логика бессильна: у этой головоломки несколько решений. Цифру придётся выбрать.
step-not-found = Ни один приём не нашёл здесь шага за отведённый объём работы.
step-solved = Головоломка решена.

## lessons.ftl

lesson-full-house =
    .idea = В строке, столбце или блоке осталась всего одна пустая клетка.
    .reasoning = Строки, столбцы и блоки называют { TERM("house", "домами") }, и в каждом доме каждая цифра встречается ровно один раз. Когда заполнены все клетки, кроме одной, недостающей цифре больше некуда встать.
    .spotting = Поставив цифру, окиньте взглядом её строку, столбец и блок: не остался ли там единственный пропуск.
lesson-hidden-single =
    .idea = У цифры осталось только одно место в строке, столбце или блоке.
    .reasoning = Каждая цифра на поле закрывает для таких же цифр свою строку, столбец и блок. Если после этого в какой-то строке, столбце или блоке у цифры остаётся одно место, она встаёт туда, что бы ещё ни подходило этой клетке.
    .spotting = Выберите цифру, которой на поле уже много. Мысленно проведите через каждую такую цифру линии по горизонтали и вертикали и поищите блок, где они не задели только одну пустую клетку. Это называется { TERM("cross-hatching", "штриховкой") }.
lesson-naked-single =
    .idea = Клетке подходит только одна цифра.
    .reasoning = Цифры, которые ещё могут стоять в клетке, — это её { TERM("candidate", "кандидаты") }. Каждая цифра в той же строке, столбце или блоке убирает одного из них. Когда остаётся единственный кандидат, он и есть ответ.
    .spotting = Проверяйте клетки на пересечении хорошо заполненных строки и столбца: перебирайте цифры по порядку и ищите ту, которой не видно. В игре кандидатов можно вписать в режиме «Заметки», а настройка «Показывать кандидатов» впишет их все за вас.
lesson-pointing =
    .idea = Внутри блока все места для цифры лежат в одной строке или в одном столбце.
    .reasoning = Где-то в блоке цифра стоять должна, и в любом случае она окажется на этой линии. Значит, в остальной части линии, за пределами блока, её быть не может. Это первый приём, который ничего не ставит: он убирает { TERM("candidate", "кандидатов") } и тем открывает дорогу одиночке.
    .spotting = Когда { TERM("cross-hatching") } оставляет в блоке две-три клетки, посмотрите, не лежат ли они на одной линии. Если да, штрихуйте от них так, будто цифра уже стоит.
lesson-claiming =
    .idea = Внутри строки или столбца все места для цифры лежат в одном блоке.
    .reasoning = Где-то на линии цифра стоять должна, и в любом случае она окажется в этом блоке. Значит, в остальной части блока её быть не может.
    .spotting = Присмотритесь к линиям, где пустые клетки собрались вместе, и проверьте, куда может встать каждая недостающая цифра.
lesson-naked-pair =
    .idea = У двух клеток строки, столбца или блока одни и те же два кандидата, а других нет.
    .reasoning = Одна клетка возьмёт одну цифру, другая — другую. Какая какую, знать не нужно: обе цифры заняты, и ни в одной другой клетке этой строки, столбца или блока их быть не может.
    .spotting = Отмечайте клетки, где всего два { TERM("candidate", "кандидата") }, и ищите среди них близнецов в одной строке, столбце или блоке.
lesson-hidden-pair =
    .idea = Две цифры могут стоять только в одних и тех же двух клетках строки, столбца или блока.
    .reasoning = Поставить нужно обе цифры, а клеток для них всего две, так что они их и займут. Всех остальных кандидатов оттуда можно убрать.
    .spotting = Если у цифры два места в блоке, делайте в них заметки. Когда в те же две клетки попадёт вторая цифра, пара найдена.
lesson-naked-triple =
    .idea = На три клетки строки, столбца или блока приходится всего три кандидата.
    .reasoning = Трём клеткам нужны три разные цифры, поэтому они заберут все три, а остальные клетки строки, столбца или блока их потеряют. Иметь сразу всех трёх кандидатов клетка не обязана: 1/2, 2/3 и 1/3 — тоже тройка.
    .spotting = Начните с клетки с двумя-тремя кандидатами и поищите ещё две, которые не добавляют четвёртой цифры.
lesson-hidden-triple =
    .idea = Три цифры могут стоять только в одних и тех же трёх клетках строки, столбца или блока.
    .reasoning = Три цифры займут эти три клетки, поэтому всех остальных кандидатов оттуда можно убрать. При этом не обязательно, чтобы каждая цифра подходила каждой клетке.
    .spotting = Выпишите цифры, у которых в строке, столбце или блоке два-три места, и поищите три, у которых места перекрываются.
lesson-naked-quad =
    .idea = На четыре клетки строки, столбца или блока приходится всего четыре кандидата.
    .reasoning = Четырём клеткам нужны четыре разные цифры, поэтому они заберут все четыре, а остальные клетки строки, столбца или блока их потеряют.
    .spotting = Ищите там, где много пустых клеток. Отбросьте те, где список кандидатов длинный, и сосчитайте цифры в остальных.
lesson-hidden-quad =
    .idea = Четыре цифры могут стоять только в одних и тех же четырёх клетках строки, столбца или блока.
    .reasoning = Четыре цифры займут эти четыре клетки, поэтому всех остальных кандидатов оттуда можно убрать.
    .spotting = Для этого нужны почти пустые строка, столбец или блок. Ищите несколько цифр, для которых закрыты одни и те же клетки.
lesson-x-wing =
    .idea = В двух строках цифра может стоять только в одних и тех же двух столбцах, или наоборот.
    .reasoning = Две строки — это { TERM("base") }, а два столбца — { TERM("cover") }. Четыре места образуют углы прямоугольника, и цифра должна занять два противоположных. В обоих случаях каждый столбец её получает, поэтому из остальных клеток этих столбцов её можно убрать. Это самая маленькая { TERM("fish") }.
    .spotting = Берите цифры по одной. Найдите строки, где у цифры ровно два места, и посмотрите, не совпадают ли они в каких-то двух. Затем проверьте столбцы.
lesson-remote-pair =
    .idea = У вереницы клеток одни и те же два кандидата, и каждая клетка лежит на одной линии или в одном блоке со следующей.
    .reasoning = Две цифры вдоль вереницы должны чередоваться. Если число клеток чётное, на концах цифры разные, и концы действуют как пара: в клетке, которая { TERM("sees") } их оба, не может быть ни одной из этих цифр.
    .spotting = Когда одни и те же два кандидата встречаются в четырёх клетках или больше, проложите через них путь, считая: нечёт, чёт.
lesson-skyscraper =
    .idea = У цифры по два места в двух параллельных линиях, и с одного конца эти места стоят вровень.
    .reasoning = Два места, стоящие вровень, — это { TERM("floor") }, и цифра не может занять оба. Значит, она стоит хотя бы в одном из двух других — это { TERM("roof") }. В клетке, которая { TERM("sees") } обе клетки крыши, её быть не может.
    .spotting = Ищите X-Wing, у которого один угол сдвинут.
lesson-two-string-kite =
    .idea = У цифры два места в строке и два в столбце, причём по одному из каждой пары лежат в общем блоке.
    .reasoning = Строка и столбец — нити змея, и каждая из них — { TERM("strong-link") }. Цифра не может стоять в обоих концах, попавших в блок, поэтому она стоит хотя бы в одном из дальних. В клетке, которая { TERM("sees") } оба дальних конца, её быть не может.
    .spotting = Найдите для одной цифры строку и столбец, где у неё по два места, и посмотрите, не проходят ли они через общий блок.
lesson-turbot-fish =
    .idea = У цифры по два места в двух строках, столбцах или блоках, и место из одной пары видит место из другой.
    .reasoning = Каждая пара мест — { TERM("strong-link") }. Цифра не может стоять в обоих ближних концах, поэтому она стоит хотя бы в одном из дальних. В клетке, которая { TERM("sees") } оба дальних конца, её быть не может. Небоскрёб и воздушный змей — частные случаи этого приёма.
    .spotting = Отметьте все пары мест одной цифры — и в линиях, и в блоках — и поищите две пары, которые соприкасаются.
lesson-empty-rectangle =
    .idea = Внутри блока все места цифры лежат в одной строке и одном столбце, крестом или буквой Г.
    .reasoning = Цифра стоит либо в этой строке блока, либо в этом столбце. Добавим { TERM("strong-link", "сильную связь") } — линию, где у цифры два места и одно из них лежит на продолжении луча креста. Цифра стоит либо в дальнем месте, либо на другом луче, поэтому в клетке, которая лежит на одной линии и с тем и с другим, её быть не может.
    .spotting = Найдите блок, где клетки без этого кандидата образуют прямоугольник, и продолжите каждый луч до линии с двумя местами.
lesson-swordfish =
    .idea = В трёх строках цифра может стоять только в одних и тех же трёх столбцах, или наоборот.
    .reasoning = Три строки — это { TERM("base") }, и цифра нужна им трижды. Три столбца — { TERM("cover") }, и каждый примет её лишь раз. Значит, база занимает их все, и из остальных клеток покрытия цифру можно убрать.
    .spotting = Выпишите для одной цифры строки, где у неё два-три места, и поищите три, которые укладываются в три столбца.
lesson-xy-wing =
    .idea = В трёх клетках по два кандидата, например 1/2, 1/3 и 2/3, и первая клетка видит обе другие.
    .reasoning = Средняя клетка — { TERM("pivot") }, две другие — её { TERM("pincer", "клешни") }. Какую бы цифру ни взяла опора, в одной из клешней останется их общая цифра. В клетке, которая { TERM("sees") } обе клешни, этой цифры быть не может.
    .spotting = Примеряйте на роль опоры каждую клетку с двумя кандидатами. Ищите двух соседей, у каждого из которых своя общая цифра с опорой, а третья цифра — общая между собой.
lesson-xyz-wing =
    .idea = Клетка с тремя кандидатами, например 1/2/3, видит две клетки вида 1/3 и 2/3.
    .reasoning = Клетка с тремя кандидатами — { TERM("pivot") }, две другие — её { TERM("pincer", "клешни") }. Какую бы цифру ни взяла опора, цифра, общая для всех трёх клеток, окажется в одной из них. В клетке, которая { TERM("sees") } все три, этой цифры быть не может.
    .spotting = Одна клешня лежит в блоке опоры, другая — в её строке или столбце. Кандидаты исключаются рядом с опорой, на пересечении этого блока и этой линии.
lesson-w-wing =
    .idea = У двух клеток одни и те же два кандидата, и одна из этих цифр не может стоять сразу в обеих.
    .reasoning = Эти две клетки — { TERM("pincer", "клешни") }. По одной из их цифр есть { TERM("strong-link") }, и каждая клешня видит один из её концов, поэтому взять эту цифру обе они не могут. Хотя бы одна возьмёт другую цифру, и ту можно убрать из любой клетки, которая { TERM("sees") } обе клешни.
    .spotting = Найдите клетки-близнецы, не лежащие на одной линии. Для каждой из их цифр поищите линию или блок, где у неё два места: по одному на виду у каждого близнеца.
lesson-unique-rectangle =
    .idea = Четыре клетки в двух строках, двух столбцах и двух блоках вот-вот останутся с одними и теми же двумя цифрами.
    .reasoning = Это был бы { TERM("deadly-pattern") }: цифры можно было бы поменять местами, и у головоломки оказалось бы два решения. Углы, где есть только эти цифры, — { TERM("floor") }, остальные — { TERM("roof") }. Значит, один из дополнительных кандидатов крыши, { TERM("guardian") }, верен. В типе 1 дополнительные кандидаты есть только в одном углу. В типах 2 и 5 это одна и та же цифра. В типе 3 они входят в голое подмножество. В типах 4 и 6 одна из двух цифр не может покинуть прямоугольник.
    .spotting = Начните с двух клеток одной линии с одинаковой парой кандидатов и поищите напротив ещё две, где есть оба.
lesson-avoidable-rectangle =
    .idea = Поставленные вами цифры и одна-две пустые клетки почти образуют прямоугольник, где цифры можно поменять местами.
    .reasoning = Поставленные цифры можно менять местами так же свободно, как кандидатов, если ни одна из них не { TERM("given", "исходная") }. Достроив прямоугольник, мы получили бы { TERM("deadly-pattern") }, поэтому всё, что его достраивает, ложно.
    .spotting = Ищите в двух блоках три угла, которые вы заполнили сами, с одинаковой цифрой в противоположных углах.
lesson-hidden-rectangle =
    .idea = Возможный уникальный прямоугольник загромождён дополнительными кандидатами, но одна цифра не может его покинуть.
    .reasoning = В одном углу только две цифры. В строке и столбце противоположного угла одна из них может стоять только внутри прямоугольника. Если бы этот противоположный угол взял другую цифру, все четыре клетки неизбежно сложились бы в { TERM("deadly-pattern") }.
    .spotting = От клетки с двумя кандидатами постройте прямоугольник, где есть обе цифры, и сосчитайте их места на линиях, проходящих через дальний угол.
lesson-bug =
    .idea = Почти в каждой пустой клетке ровно два кандидата.
    .reasoning = Будь в каждой клетке по два кандидата, а у каждой цифры по два места в каждой строке, столбце и блоке, решения шли бы парами. Значит, один из немногих дополнительных кандидатов, { TERM("guardian", "стражей") }, верен. Если он всего один, ставьте его.
    .spotting = Ближе к концу решения найдите единственную клетку с тремя кандидатами. В ней стоит та цифра, которая встречается среди кандидатов её строки трижды.
lesson-unique-loop =
    .idea = Шесть клеток или больше образуют петлю, где вот-вот останутся одни и те же две цифры.
    .reasoning = В каждой строке, столбце и блоке, куда заходит петля, лежат ровно две её клетки, поэтому две цифры можно было бы поменять местами по всему кругу. Как и в уникальном прямоугольнике, должен быть верен дополнительный кандидат, { TERM("guardian") }, и типы здесь те же.
    .spotting = Когда одна пара кандидатов встречается повсюду, идите за ней попеременно по строкам и столбцам, пока не вернётесь к началу.
lesson-finned-x-wing =
    .idea = X-Wing испорчен одним-двумя лишними местами — плавником — в блоке одного из углов.
    .reasoning = Либо цифра стоит в { TERM("fin", "плавнике") }, либо X-Wing настоящий. Поэтому убирайте цифру только там, где она исключена в обоих случаях: в клетках { TERM("cover", "покрытия") }, которые видят плавник. Приём работает и без угла рядом с плавником — тогда он называется «сашими».
    .spotting = Если X-Wing почти получается, проверьте, не лежат ли все мешающие места в блоке одного угла.
lesson-simple-colouring =
    .idea = Пары мест одной цифры соединяются в сеть, у которой всего два возможных состояния.
    .reasoning = Когда у цифры два места в строке, столбце или блоке, верно ровно одно. { TERM("colouring", "Раскраска") } даёт им противоположные отметки и идёт дальше по связанным парам. Отметки одного вида верны все разом. Кандидат, который конфликтует с обоими видами, ложен — это ловушка. Ложен и вид, который конфликтует сам с собой, — это конфликт цвета.
    .spotting = Выберите цифру, у которой много пар мест, и закрасьте их клетки двумя цветами.
lesson-jellyfish =
    .idea = В четырёх строках цифра может стоять только в одних и тех же четырёх столбцах, или наоборот.
    .reasoning = Четыре строки — это { TERM("base") }. Цифра нужна им четырежды и занимает все четыре столбца, то есть { TERM("cover") }. Из остальных клеток покрытия её можно убрать.
    .spotting = Возьмите цифру, которой на поле почти нет, и выпишите строки, где у неё не больше четырёх мест.
lesson-finned-swordfish =
    .idea = Swordfish испорчен лишними местами — плавником, — и все они лежат в одном блоке.
    .reasoning = Либо цифра стоит в { TERM("fin", "плавнике") }, либо Swordfish настоящий. Убирайте цифру там, где она исключена в обоих случаях: в клетках { TERM("cover", "покрытия") }, которые видят плавник.
    .spotting = Найдите три линии, которые везде, кроме одного блока, укладываются в три поперечные.
lesson-multi-colouring =
    .idea = Две отдельные сети из пар одной цифры конфликтуют друг с другом.
    .reasoning = Разметьте каждую сеть отметками двух видов. Если вид из одной сети конфликтует с видом из другой, оба верны быть не могут, поэтому верен хотя бы один из противоположных им: кандидат, который конфликтует с обоими противоположными, ложен. А вид, который конфликтует с обоими видами другой сети, ложен сам.
    .spotting = Когда простая раскраска ни к чему не приводит, начните заново на оставшихся парах, взяв два новых цвета.
lesson-finned-jellyfish =
    .idea = Jellyfish испорчен лишними местами — плавником, — и все они лежат в одном блоке.
    .reasoning = Либо цифра стоит в { TERM("fin", "плавнике") }, либо Jellyfish настоящий. Убирайте цифру там, где она исключена в обоих случаях: в клетках { TERM("cover", "покрытия") }, которые видят плавник.
    .spotting = Найдите четыре линии, которые везде, кроме одного блока, укладываются в четыре поперечные.
lesson-x-chain =
    .idea = Цепочка из мест одной цифры показывает, что один из двух её концов верен.
    .reasoning = { TERM("strong-link", "Сильная связь") } соединяет два единственных места в строке, столбце или блоке: если не здесь, то там. { TERM("weak-link", "Слабая связь") } соединяет два конфликтующих места: если здесь, то не там. Чередуйте их, начав и закончив сильной, — и оба конца не смогут быть ложными одновременно. Всё, что конфликтует с обоими концами, ложно. Если концы конфликтуют и между собой, получается { TERM("loop") }, и исключения даёт каждая слабая связь.
    .spotting = Нарисуйте все сильные связи одной цифры и попробуйте соединить их концами.
lesson-wxyz-wing =
    .idea = На четыре клетки приходится четыре цифры, и повториться может только одна из них.
    .reasoning = Три клетки, множество A, лежат в одной строке, столбце или блоке, и на них приходится четыре цифры: это { TERM("almost-locked-set") }. У четвёртой клетки, множества B, цифры две. Если в B стоит не общая цифра, то B отнимает у A другую свою цифру, и тогда общая нужна множеству A. Значит, она стоит в одной из четырёх клеток, и в клетке, которая { TERM("sees") } все её места, её быть не может.
    .spotting = Найдите в линии или блоке три клетки с четырьмя кандидатами на всех, а поблизости — клетку, где есть только два из них.
lesson-xy-chain =
    .idea = Цепочка из клеток с двумя кандидатами начинается и кончается одной и той же цифрой.
    .reasoning = Если в первой клетке стоит не эта цифра, то стоит другая. Это определяет следующую клетку, и так далее, пока цифра не окажется в последней. Значит, она стоит на одном из концов, и в клетке, которая { TERM("sees") } оба конца, её быть не может.
    .spotting = Когда клеток с двумя кандидатами много, выберите одну и прослеживайте следствия от клетки к клетке, пока не появится цифра, от которой вы отказались вначале.
lesson-sue-de-coq =
    .idea = Клеткам на пересечении линии и блока вместе с несколькими клетками линии и блока цифр хватает в обрез.
    .reasoning = Одни цифры встречаются только в линии, другие — только в блоке, поэтому ни одну нельзя использовать дважды. Раз цифр столько же, сколько клеток, нужны все. Цифры линии уходят из остальной части линии, а цифры блока — из остальной части блока.
    .spotting = Ищите на пересечении линии и блока две клетки с четырьмя кандидатами. Затем найдите в линии клетку с двумя из них, а в блоке — клетку с двумя другими.
lesson-medusa =
    .idea = Раскраска, которая переходит с одной цифры на другую через клетки с двумя кандидатами.
    .reasoning = И цифра с двумя местами, и клетка с двумя кандидатами — это выбор ровно одного из двух. Дайте каждой такой паре противоположные отметки, и отметки одного вида будут верны все разом. Кандидат, который конфликтует с обоими видами, ложен. Ложен и вид, который конфликтует сам с собой или оставляет какую-то клетку без кандидатов.
    .spotting = Начните с простой раскраски и, отмечая кандидата в клетке, где их два, каждый раз давайте второму противоположную отметку.
lesson-aic =
    .idea = Цепочка сильных и слабых связей по любым цифрам показывает, что один из двух её концов верен.
    .reasoning = { TERM("strong-link", "Сильная связь") } означает «если не один, то другой»: два единственных кандидата клетки или два единственных места цифры. { TERM("weak-link", "Слабая связь") } означает «если один, то не другой»: два конфликтующих кандидата. Чередуйте их так, чтобы по краям были сильные, — и оба конца не смогут быть ложными одновременно. Всё, что конфликтует с обоими, ложно. В { TERM("loop", "петле") } исключения даёт каждая слабая связь. На форумах такие цепочки записывают в { TERM("eureka", "нотации Eureka") }.
    .spotting = Допустите, что один конец сильной связи ложен, и проследите, что из этого следует. Каждый раз, когда кандидат оказывается верным, проверяйте, что конфликтует и с ним, и с началом цепочки.
lesson-franken-fish =
    .idea = Рыба, в которой кроме строк или столбцов участвуют и блоки.
    .reasoning = Каждой линии и каждому блоку { TERM("base", "базы") } цифра нужна один раз. Если все их места лежат в таком же числе других домов, в { TERM("cover", "покрытии") }, то эти дома заняты и теряют цифру в остальных клетках. Если есть { TERM("fin", "плавники") }, остаются только исключения в клетках, которые видят каждый плавник.
    .spotting = Когда рыбе не хватает одной линии или одна лишняя, посмотрите, не заменит ли линию блок.
lesson-grouped-aic =
    .idea = Цепочка, в которой два-три соседних места цифры действуют как одно.
    .reasoning = Места, лежащие на одной линии и в одном блоке, образуют { TERM("group", "группу") }; она верна, если верно любое из них. Этого достаточно, чтобы исключить цифру из остальной части линии или блока, так что цепочка может идти через группу дальше.
    .spotting = Если для сильной связи у цифры слишком много мест, посмотрите, не распадаются ли они ровно на две группы.
lesson-als-xz =
    .idea = Два множества клеток, в каждом из которых одна цифра лишняя, спорят за одну и ту же цифру.
    .reasoning = В { TERM("almost-locked-set", "почти запертом множестве") } цифр на одну больше, чем клеток: как только известна его { TERM("spare-digit") }, все остальные ему необходимы. Возьмём два таких множества, A и B, в которых не может одновременно стоять некоторая цифра X, — это их { TERM("restricted-common") }. Одному из них придётся обойтись без X, поэтому другая их общая цифра, Z, стоит в одном из них. В клетке, которая { TERM("sees") } все места Z в обоих множествах, Z быть не может. Если таких цифр, как X, две, заперты оба множества.
    .spotting = Самое маленькое такое множество — клетка с двумя кандидатами. Подберите к ней множество побольше, где есть обе её цифры.
lesson-ahs-xz-double =
    .idea = Два множества цифр, у каждого из которых одна клетка лишняя, спорят за одни и те же две клетки.
    .reasoning = { TERM("almost-hidden-set", "Почти скрытое множество") } — это несколько цифр, у которых в строке, столбце или блоке мест на одно больше, чем самих цифр. Здесь у двух таких множеств две общие клетки, и ни одна не может служить обоим. На это уходят обе { TERM("spare-cell", "лишние клетки") }. Поэтому в общих клетках остаются только цифры этих множеств, а в каждой из прочих — только цифры её собственного множества.
    .spotting = Смотрите на пересечение линии и блока: нет ли у линии и у блока разных цифр, которые претендуют на одни и те же две клетки.
lesson-ahs-xz =
    .idea = Два множества цифр, у каждого из которых одна клетка лишняя, спорят за одну и ту же клетку.
    .reasoning = { TERM("almost-hidden-set", "Почти скрытое множество") } — это несколько цифр, у которых в строке, столбце или блоке мест на одно больше, чем самих цифр: отнимите одну клетку, и они займут все остальные. Если общая клетка X не может служить обоим множествам, то для одного из них это { TERM("spare-cell") }, и все остальные ему необходимы. Значит, во второй общей клетке, Z, стоит цифра одного или другого множества, а всех прочих кандидатов она теряет.
    .spotting = Самое маленькое такое множество — цифра с двумя местами. Ищите в линии и в блоке множества с двумя общими клетками.
lesson-aligned-exclusion =
    .idea = Ни один способ заполнить две-три клетки с участием некоторого кандидата не годится.
    .reasoning = Выпишите комбинации, возможные в этих клетках. Вычеркните те, что повторяют цифру в строке, столбце или блоке либо оставляют другую клетку без кандидатов. Кандидат, не уцелевший ни в одной комбинации, ложен.
    .spotting = Выберите две клетки, которые обе видят несколько клеток с двумя кандидатами.
lesson-als-xy-wing =
    .idea = XY-Wing, составленный не из трёх клеток, а из трёх почти запертых множеств.
    .reasoning = Среднее множество, { TERM("pivot") }, спорит с каждой из { TERM("pincer", "клешней") } за свою цифру, а { TERM("spare-digit") } у него только одна. Поэтому хотя бы одна клешня теряет цифру, и все остальные ей необходимы. Цифра, общая для обеих клешней, стоит в одной из них, и в клетке, которая { TERM("sees") } все её места, её быть не может.
    .spotting = Начните с XY-Wing, который почти получается, и добавьте соседей к той клетке, где кандидатов слишком много.
lesson-death-blossom =
    .idea = Каждый кандидат одной клетки отнимает цифру у почти запертого множества, а у всех этих множеств есть ещё одна общая цифра.
    .reasoning = Клетка — это { TERM("stem") }, а множества — его { TERM("petal", "лепестки") }. Какую бы цифру ни взял стебель, один из лепестков её потеряет, и ему понадобятся все остальные, в том числе общая. Эта цифра ложна везде, где конфликтует со всеми своими местами в лепестках.
    .spotting = Выберите стебель с двумя-тремя кандидатами и поищите в его строке, столбце и блоке по лепестку для каждого.
lesson-als-chain =
    .idea = Четыре почти запертых множества или больше, и каждое спорит со следующим за цифру.
    .reasoning = Если некоторая цифра в первом множестве { TERM("spare-digit", "лишняя") }, ему нужны все остальные, и одну из них оно отнимает у следующего множества, а то в свою очередь поступает так же. Если последнему множеству в итоге нужна та самая первая цифра, то она стоит в одном из крайних множеств и ложна везде, где конфликтует со всеми своими местами в обоих.
    .spotting = Идите по XY-цепочке, а встретив клетку, где кандидатов слишком много, ищите множество, в которое она входит.
lesson-als-aic =
    .idea = Цепочка, которая проходит не только через кандидатов и группы, но и через почти запертые множества.
    .reasoning = У { TERM("almost-locked-set", "почти запертого множества") } только одна { TERM("spare-digit") }, поэтому любые две его цифры образуют { TERM("strong-link", "сильную связь") }: если не одна, то другая. Цепочка читается как обычно, и всё, что конфликтует с обоими концами, ложно.
    .spotting = Если цепочка застряла на ложном кандидате, проверьте, не остаётся ли без него голая пара или тройка.
lesson-mutant-fish =
    .idea = Рыба, в которой свободно смешаны строки, столбцы и блоки.
    .reasoning = Каждой строке, столбцу и блоку { TERM("base", "базы") } цифра нужна один раз. Если все их места лежат в таком же числе других домов любого вида, в { TERM("cover", "покрытии") }, то эти дома заняты и теряют цифру в остальных клетках. Если есть { TERM("fin", "плавники") }, остаются только исключения в клетках, которые видят каждый плавник.
    .spotting = На глаз таких рыб находят редко. Если наложение шаблонов даёт исключение, рыба может оказаться более коротким его объяснением.
lesson-template =
    .idea = Выписываем все способы расставить одну цифру по всем оставшимся местам.
    .reasoning = Каждый способ ставит цифру по разу в каждую строку, столбец и блок, и один из них совпадает с решением. В клетке, которая не входит ни в один способ, цифра стоять не может, а в клетке, которая входит во все, — обязана.
    .spotting = Выберите цифру, у которой осталось мало мест. Начните с блока, где их два, и доведите каждый вариант до конца.
lesson-nishio =
    .idea = Если поставить цифру в клетку, этой же цифре где-то не остаётся места.
    .reasoning = Следите только за этой цифрой и ставьте её везде, где в строке, столбце или блоке осталось одно место. Если в какой-то строке, столбце или блоке места кончатся, допущение было неверным.
    .spotting = Включите показ кандидатов одной цифры и попробуйте того, который убрал бы больше всего других.
lesson-forcing-chain =
    .idea = Каждый кандидат клетки или каждое место цифры приводит по цепочке к одному и тому же результату.
    .reasoning = Один из случаев обязательно верен. Если каждый из них по своей { TERM("chain", "цепочке") } исключает одного и того же кандидата, этот кандидат ложен, и знать, какой именно случай верен, не нужно.
    .spotting = Начните с клетки с тремя кандидатами, два из которых уже ведут к одному результату, и поищите цепочку от третьего.
lesson-forcing-net =
    .idea = Допускаем, что кандидат верен, и прослеживаем все одиночки, которые из этого следуют.
    .reasoning = В отличие от цепочки, каждый вывод здесь может опираться на несколько предыдущих. Если { TERM("net") } оставляет клетку без цифры или цифру без места, допущение ложно. Если сети от всех кандидатов клетки в чём-то сходятся, это верно.
    .spotting = Включите режим «Что, если…» и начните с кандидата, который определил бы сразу несколько клеток.
lesson-subset-forcing-net =
    .idea = Форсирующая сеть, которая идёт дальше через запертых кандидатов, пары и тройки.
    .reasoning = Когда одиночки в { TERM("net", "сети") } кончаются, оставшиеся кандидаты могут сложиться в конструкцию. Всё, что она исключает, ложно, пока действует допущение, и это может дать новые одиночки. Если затем возникает противоречие, допущение ложно.
    .spotting = Когда проба застопорилась, осмотрите изменившиеся строки, столбцы и блоки так же, как в любой другой позиции.
lesson-nested-forcing-net =
    .idea = Форсирующая сеть, внутри которой нужны новые допущения.
    .reasoning = Когда сеть застопорилась, допустите что-нибудь ещё. Если это ведёт к противоречию, такой кандидат ложен, пока действует первое допущение. Это { TERM("lemma") }, и с ней сеть может идти дальше. Такое нужно только в самых трудных головоломках, а некоторым требуется и третий уровень: леммы внутри лемм.
    .spotting = Такого не замечает никто. Разберите один пример по шагам, чтобы понять, почему головоломка так трудна.
lesson-fireworks =
    .idea = И в строке, и в столбце три цифры могут стоять только в общем блоке и ещё в одной клетке.
    .reasoning = Возьмём строку, столбец и блок, где они пересекаются. За его пределами у каждой линии есть для цифры только одна клетка — её { TERM("wing") }. Если цифры нет ни в одном крыле, она стоит на пересечении линий. Три такие цифры занимают эти три клетки, и остальные кандидаты уходят. Две пары цифр с общими крыльями точно так же занимают четыре клетки.
    .spotting = Ищите строку и столбец, которые почти заполнены за пределами общего блока или в других блоках которых уже стоят одни и те же цифры.
lesson-sk-loop =
    .idea = Шестнадцать клеток образуют петлю через четыре блока, и цифр для них всего шестнадцать.
    .reasoning = Четыре заполненные клетки образуют прямоугольник в четырёх блоках. Рядом с каждой две клетки её строки и две клетки её столбца входят в петлю. Каждая строка, столбец и блок петли дают ей по нескольку цифр. Если так учтены все кандидаты и цифр выходит ровно столько же, сколько клеток, то нужны все они, и каждая уходит из остальной части дома, который её даёт.
    .spotting = В головоломке, где мало исходных цифр, ищите четыре блока, в которых они стоят по диагоналям, причём по одной из каждого блока образуют прямоугольник.
lesson-msls =
    .idea = Клеткам в нескольких строках и столбцах цифр хватает в обрез.
    .reasoning = Возьмём пустые клетки на пересечении нескольких строк и нескольких столбцов. Для каждой цифры найдём наименьшее число строк, столбцов и блоков, вмещающих всех её кандидатов в этих клетках: больше клеток она занять не может. Если эти числа в сумме равны числу клеток, каждый дом обязан дать свою цифру, и она уходит из остальной его части. Это голое подмножество, растянутое на много домов, сокращённо MSLS.
    .spotting = Разделите цифры на две части. Ищите четыре строки с исходными цифрами из одной части и четыре столбца с исходными цифрами из другой.
lesson-junior-exocet =
    .idea = Цифры двух клеток, какими бы они ни были, обязаны повториться в двух других.
    .reasoning = Две { TERM("base-cell", "базовые клетки") } лежат в одном блоке и на одной линии, и на них приходится три-четыре цифры. Цифра, которая там верна, нужна в трёх { TERM("cross-line", "поперечных линиях") }. Если остальные клетки этих линий могут принять её только дважды, она должна стоять в одной из двух { TERM("target", "целей") }. Значит, цели повторяют базовые клетки и теряют все прочие цифры.
    .spotting = Начните с двух клеток блока с одними и теми же тремя-четырьмя кандидатами. В каждом из двух других блоков вдоль их линии ищите поперечную линию, где эти цифры подходят только одной клетке.
lesson-double-exocet =
    .idea = Два экзосета на одних и тех же четырёх цифрах, базовые клетки которых обязаны забрать все четыре.
    .reasoning = Если одна пара { TERM("base-cell", "базовых клеток") } видит другую пару или её { TERM("target", "цели") }, то цифры у этих пар разные. Тогда каждая из четырёх цифр верна в одной из них. Она уходит из всех клеток, которые видят все базовые клетки или все цели, а в { TERM("cross-line", "поперечных линиях") } действует как { TERM("fish") }.
    .spotting = Найдя один экзосет, поищите в тех же трёх блоках другой, с теми же цифрами.
lesson-tridagon =
    .idea = Двенадцать клеток в четырёх блоках, которые невозможно заполнить тремя цифрами.
    .reasoning = Четыре блока образуют прямоугольник, и в каждом три клетки стоят по диагонали, возможно с переносом через край. Если одна диагональ наклонена не так, как остальные, эти двенадцать клеток — { TERM("tridagon") }: тремя цифрами их никак не заполнить. Значит, там верен какой-то другой кандидат, { TERM("guardian") }. В отличие от { TERM("deadly-pattern", "смертельного шаблона") }, это справедливо при любом числе решений.
    .spotting = Ищите много клеток с одними и теми же тремя кандидатами в четырёх блоках, где этих цифр ещё нет.
lesson-tridagon-chain =
    .idea = Цепочка, в которой два стража тридагона образуют сильную связь.
    .reasoning = Один из { TERM("guardian", "стражей") } { TERM("tridagon", "тридагона") } верен. Если стражей два или они составляют две { TERM("group", "группы") }, между ними есть { TERM("strong-link") }, как бы далеко друг от друга они ни стояли. Используйте её в { TERM("chain", "цепочке") }, как любую другую.
    .spotting = Допустите, что один страж ложен, и ведите цепочку от другого.
lesson-tridagon-forcing-net =
    .idea = Форсирующая сеть, которая оставила бы тридагону слишком мало стражей.
    .reasoning = { TERM("tridagon", "Тридагону") } нужен один из его { TERM("guardian", "стражей") }. Если { TERM("net") } исключает их во всех клетках, кроме одной, то эта клетка не может взять ни одну из трёх цифр, и сеть идёт дальше. Если исключены все стражи, допущение ложно.
    .spotting = Попробуйте кандидата, который конфликтует с несколькими стражами или быстро приводит к такому.
lesson-last-in-cage =
    .idea = В зоне осталась всего одна пустая клетка.
    .reasoning = Цифры { TERM("cage", "зоны") } дают сумму, указанную в её углу. Вычтите те, что уже стоят, — останется последняя цифра.
    .spotting = Поставив цифру, осмотрите её зону. В зоне из двух клеток одна цифра всегда определяет другую.
lesson-rule-of-45 =
    .idea = Несколько зон заполняют строку, столбец или блок без одной клетки или с одной лишней.
    .reasoning = По { TERM("rule-of-45", "правилу 45") } сумма у всех домов одна и та же. Если зоны внутри дома дают 38, то единственная оставшаяся, { TERM("innie", "внутренняя") }, клетка — это 7. Если покрывающие его зоны дают 49, то единственная выступающая, { TERM("outie", "внешняя") }, клетка — это 4. Два дома дают 90, а три — 135.
    .spotting = Пройдите взглядом по границе блока или полосы строк и поищите место, где её пересекает только одна зона. Начните с краёв сетки: там нужно проверить всего одну границу.
lesson-cage-combinations =
    .idea = Цифра не входит ни в один способ набрать сумму зоны.
    .reasoning = Каждую сумму дают лишь несколько наборов цифр — это её { TERM("combination", "комбинации") }. Цифра, которой нет ни в одной из них, уходит из всей зоны. Цифра уходит и из отдельной клетки, если другие клетки не могут дополнить её ни до одной комбинации.
    .spotting = Начните с очень малых и очень больших сумм. Две клетки дают 3, 4, 16 и 17 единственным способом, а три клетки — 6, 7, 23 и 24. Возвращайтесь к зоне всякий раз, когда одна из её клеток теряет кандидата.
lesson-cage-digit =
    .idea = Во всех комбинациях зоны есть одна и та же цифра.
    .reasoning = Три клетки дают 8 как 1+2+5 или 1+3+4, так что единица в зоне есть в любом случае. В клетке, которая { TERM("sees") } все места этой единицы, единицы быть не может. А если место всего одно, цифра туда и встаёт.
    .spotting = Смотрите на зоны, где остались одна-две комбинации, особенно на те, что лежат в одной строке, столбце или блоке. Вычёркивайте отпавшие комбинации и ищите общее в оставшихся.
lesson-crossover =
    .idea = Одна клетка видит все места цифры в каком-то доме, но видит их по-разному.
    .reasoning = В одном из этих мест дома цифра стоять должна. В каком бы она ни оказалась, клетка, которая { TERM("sees") } их все, теряет эту цифру. Одно место она может видеть по строке, а другое — по диагонали, через область или зону.
    .spotting = Найдите цифру с двумя местами на диагонали. Строка одного пересекает столбец другого, и клетка на пересечении видит оба.
lesson-law-of-leftovers =
    .idea = Если несколько областей почти заполняют несколько строк, в выступающих клетках те же цифры, что и в незанятых.
    .reasoning = В трёх строках каждая цифра встречается трижды, и в трёх областях тоже. Отбросьте их общие клетки — и в двух { TERM("leftover", "остатках") } окажутся одни и те же цифры. Что есть в одном остатке, нужно и другому; чего не может быть в одном, теряет и другой.
    .spotting = Приложите линейку между двумя строками или столбцами и поищите место, где области заходят за неё всего на две-три клетки в каждую сторону.
lesson-split-cage =
    .idea = Правило 45 даёт сумму одной части зоны, а значит, и другой.
    .reasoning = Когда все { TERM("innie", "внутренние клетки") } каких-то домов лежат в одной зоне, она равносильна двум зонам поменьше. У каждой гораздо меньше комбинаций, чем у целой, а общих цифр у них быть не может.
    .spotting = Ищите границу блока или нескольких строк, которую пересекает только одна большая зона, причём с каждой стороны у неё не меньше двух клеток.
lesson-innies-outies =
    .idea = Правило 45 даёт сумму нескольких клеток.
    .reasoning = Сложите зоны внутри каких-то домов — остальное придётся на { TERM("innie", "внутренние клетки") }. Сложите зоны, покрывающие эти дома, — избыток придётся на { TERM("outie", "внешние клетки") }. Считайте такие клетки ненарисованной зоной, с той разницей, что цифры в них могут совпадать, если клетки не видят друг друга.
    .spotting = Проверьте каждый блок и каждую полосу строк или столбцов. Больше всего пользы, когда у двух-трёх клеток очень малая или очень большая сумма. По мере заполнения поля стоит проверять снова.
lesson-innie-outie-difference =
    .idea = Правило 45 даёт разность между несколькими клетками внутри и несколькими снаружи.
    .reasoning = Зону, пересекающую границу, учитывайте, если большая её часть внутри, и пропускайте, если нет. Останутся несколько { TERM("innie", "внутренних") } и несколько { TERM("outie", "внешних клеток") }, и будет известно, насколько различаются их суммы. Если внутренняя клетка на 6 больше внешней, то в ней не меньше 7, а во внешней — не больше 3.
    .spotting = Ищите дома, границу которых пересекают две зоны: у одной единственная клетка внутри, у другой — снаружи. Чем больше разность, тем больше она говорит.
lesson-last-of-clue =
    .idea = На линии или в условии за краем сетки осталась одна пустая клетка, и ей подходит только одна цифра.
    .reasoning = Остальные цифры условия известны, так что его правило сводится к простой арифметике. Если на стрелке стоят 3 и 4, то в её кружке 7, а если в кружке 9 и на стрелке 5, то не хватает 4.
    .spotting = Поставив цифру на линию, сосчитайте, сколько клеток на ней ещё пусто.
lesson-knights-move =
    .idea = Клетка видит все места цифры в каком-то доме, причём некоторые — ходом коня.
    .reasoning = В клетках, отстоящих на ход коня, не может быть одинаковых цифр. В одном из своих мест в доме цифра стоять должна, поэтому её теряет клетка, которая { TERM("sees") } их все: по линии, через блок или ходом коня.
    .spotting = Найдите цифру, у которой в блоке два-три места рядом. Затем посмотрите сразу за границей блока на клетки, до которых от одного из этих мест два шага прямо и один вбок.
lesson-kings-move =
    .idea = Клетка видит все места цифры в каком-то доме, причём некоторые — через угол.
    .reasoning = В клетках, соприкасающихся углами, не может быть одинаковых цифр. Если цифра должна стоять в одной из двух соседних клеток строки, то две клетки над ними и две под ними касаются обеих и теряют её.
    .spotting = Ищите цифру, два места которой стоят бок о бок у края блока. В клетках сразу за этим краем её быть не может.
lesson-non-consecutive =
    .idea = Цифра оставила бы соседней клетке только такую же или отличающуюся на единицу.
    .reasoning = Рядом с клеткой, где стоит 4 или 5, нет ни той ни другой: каждая совпала бы с одним кандидатом и шла бы подряд с другим. Рядом с клеткой, где стоит 4, 5 или 6, нет 5. А если в доме цифра 5 стоит в одной из двух соседних клеток, то ни в одной из них нет ни 4, ни 6.
    .spotting = Ищите клетки с двумя-тремя кандидатами подряд или с двумя, различающимися на 2. Затем — цифру, два места которой стоят бок о бок.
lesson-kropki-dot =
    .idea = У цифры возле точки нет напарника в другой клетке.
    .reasoning = Белая точка соединяет цифры, идущие подряд, а чёрная — цифру и вдвое большую. Поэтому каждому кандидату нужен напарник по другую сторону точки, а если его нет, кандидат уходит. В сетке 9×9 цифры 5, 7 и 9 у чёрной точки не стоят никогда.
    .spotting = Начните с чёрных точек: они допускают только 1 и 2, 2 и 4, 4 и 8 или 3 и 6. Возвращайтесь к точке всякий раз, когда одна из её клеток теряет кандидата, а ряды точек проходите от начала до конца.
lesson-shared-partner =
    .idea = Цифре понадобился бы один и тот же напарник в двух клетках, которые видят друг друга.
    .reasoning = Клетке между двумя точками нужен напарник за каждой. Если эти две клетки { TERM("sees", "видят") } друг друга, напарники должны быть разными. Поэтому 1 и 9 никогда не стоят в строке между двумя белыми точками, а 1 — между белой и чёрной.
    .spotting = Ищите клетку, от которой в один дом ведут две точки, два знака или две линии. Сначала проверьте её наибольшего и наименьшего кандидатов: у них меньше всего напарников.
lesson-xv-sum =
    .idea = У цифры возле X или V нет напарника в другой клетке.
    .reasoning = V — это 1 и 4 или 2 и 3. X — это 1 и 9, 2 и 8, 3 и 7 или 4 и 6, но никак не 5, которая повторилась бы. Кандидат уходит, если в другой клетке нет цифры, дополняющей его до суммы.
    .spotting = Начните со знаков V: они допускают всего четыре цифры. В клетке, у которой есть и X, и V, цифра малая, а значит, по другую сторону X — большая.
lesson-greater-than =
    .idea = Цифра слишком велика для меньшей стороны знака или слишком мала для большей.
    .reasoning = Цифра в меньшей клетке должна быть меньше наибольшего кандидата большей, а цифра в большей — больше наименьшего кандидата меньшей. Если несколько знаков подряд смотрят в одну сторону, каждый отсекает ещё по одной цифре с обоих концов.
    .spotting = Ищите самые длинные ряды знаков. Единица может стоять только в клетке, которая не больше ни одной соседней, а наибольшая цифра — в той, что не меньше ни одной.
lesson-parity-count =
    .idea = В доме столько же пустых клеток с пометкой чётности или нечётности, сколько не хватает таких цифр.
    .reasoning = Каждая помеченная клетка берёт одну из этих цифр, так что вместе они забирают все. В остальных клетках дома стоят цифры другой чётности.
    .spotting = В доме сетки 9×9 пять нечётных цифр и четыре чётные. Считайте его пометки вместе с цифрами, которые стоят в непомеченных клетках.
lesson-thermometer =
    .idea = Цифра оставляет слишком мало места для остальной части термометра.
    .reasoning = С каждым шагом по термометру цифра растёт хотя бы на 1. В сетке 9×9 за три шага до кончика она не больше 6, а в трёх шагах от колбы — не меньше 4. Поставленная цифра или потерянный кандидат сужают выбор во всех клетках до и после.
    .spotting = Начните с самого длинного термометра. Считая вниз от кончика, найдите для каждой клетки наибольшее значение, а считая вверх от колбы — наименьшее.
lesson-arrow-sum =
    .idea = Цифра слишком велика или слишком мала, чтобы сумма на стрелке сошлась.
    .reasoning = Цифра в кружке не меньше наименьшей суммы на стрелке: это 3 для двух клеток, которые { TERM("sees", "видят") } друг друга, и 6 для трёх. Цифра на стрелке не больше наибольшей цифры кружка за вычетом наименьшей суммы остальных клеток.
    .spotting = Начните с длинных стрелок, которые не выходят из одного блока, строки или столбца. Цифры на стрелке могут повторяться, если не видят друг друга, — проверьте это, прежде чем складывать.
lesson-whispers =
    .idea = У цифры на линии шёпота нет достаточно далёкого от неё напарника.
    .reasoning = В сетке 9×9 соседи различаются не меньше чем на 5. Поэтому пятёрки на линии не бывает, рядом с 4 нужна 9, а рядом с 6 — 1. Малые и большие цифры на линии чередуются, и одна известная клетка показывает, где какие.
    .spotting = Сначала уберите 5 со всех линий. Затем найдите клетку, где цифра заведомо малая или большая, и идите по линии от неё.
lesson-renban =
    .idea = Цифра не входит ни в один ряд последовательных цифр, возможный на линии ренбан.
    .reasoning = На линии из четырёх клеток стоят цифры от 1 до 4, от 2 до 5 и так далее. Поставленная цифра или потерянный кандидат исключают часть рядов, и цифры, которые есть только в них, уходят. Цифра, которая есть во всех рядах, обязана стоять на линии, поэтому уходит из каждой клетки, которая { TERM("sees") } все её места там.
    .spotting = В сетке 9×9 на линии из пяти клеток или больше всегда есть 5. Ищите цифру, которой на линии быть не может: весь ряд должен лежать по одну сторону от неё.
lesson-sandwich =
    .idea = Корка или начинка не входит ни в один сэндвич с нужной суммой.
    .reasoning = Корки — это единица и наибольшая цифра строки или столбца. Сумма говорит, сколько клеток может быть между ними: ни одной при 0, одна при сумме от 2 до 4, а в сетке 9×9 все семь при 35. Это ограничивает места корок, а затем и цифры между ними.
    .spotting = Начните с самых больших сумм, которые раздвигают корки к краям, и с нуля. Отмечайте клетки, которые не могут быть корками: в каждом доме нужны две, которые могут.
lesson-little-killer =
    .idea = Цифра слишком велика или слишком мала, чтобы сумма на диагонали сошлась.
    .reasoning = Цифра в клетке не больше суммы за вычетом наименьшего, что могут дать остальные клетки, и не меньше суммы за вычетом наибольшего. Цифры на диагонали могут повторяться, но не внутри одного блока.
    .spotting = Начните с коротких диагоналей и с сумм, близких к наименьшей или наибольшей из возможных. Часть диагонали в каждом блоке считайте отдельно.
lesson-palindrome =
    .idea = В клетке палиндрома есть кандидат, которого нет в зеркальной клетке.
    .reasoning = В клетках, равноудалённых от двух концов, цифры одинаковые, поэтому в каждой остаются только общие кандидаты. По сути это одна клетка, которая входит в дома обеих.
    .spotting = Разбейте клетки на пары, идя от концов. Как только одна теряет кандидата, убирайте его и у её близнеца.
lesson-between-line =
    .idea = Цифра не может лежать между кружками, или кружок не оставляет места для линии.
    .reasoning = Цифры на линии лежат строго между цифрами двух кружков, поэтому наименьшей и наибольшей цифр сетки на ней не бывает. Кружки должны различаться настолько, чтобы между ними уместились все разные цифры линии: один меньше их всех, другой больше.
    .spotting = Выясните, какой кружок меньший: часто хватает одной поставленной цифры. Сосчитайте клетки линии, которые { TERM("sees", "видят") } друг друга.
lesson-region-sum =
    .idea = Цифра не входит ни в один способ получить одинаковую сумму на всех отрезках линии.
    .reasoning = Границы блоков делят линию на отрезки. Сумма должна быть достижима на каждом: одна клетка даёт не больше наибольшей цифры, а три клетки — не меньше 6. После этого каждый отрезок — зона с такой суммой.
    .spotting = Сравните самый короткий отрезок с самым длинным. Первый ограничивает сумму сверху, а второй — снизу.
lesson-quadruple =
    .idea = Цифры из кружка занимают все его клетки, или у одной из них осталось мало мест.
    .reasoning = Каждая указанная цифра стоит в одной из четырёх клеток. Если недостающих цифр столько же, сколько пустых клеток, ничего другого в этих клетках нет. Кроме того, указанная цифра уходит из любой клетки, которая { TERM("sees") } все её места вокруг кружка.
    .spotting = Начните с кружков с четырьмя цифрами и с кружков внутри одного блока: их цифры уходят из остальной его части.
lesson-clones =
    .idea = В клетке клона есть кандидат, которого нет у её близнеца.
    .reasoning = В двух участках на одинаковых местах стоят одинаковые цифры, поэтому в клетке остаются только те кандидаты, что есть и у её близнеца. Цифра из строки, столбца или блока любой из двух клеток исключена в обеих.
    .spotting = Пройдите оба участка параллельно. Они лежат в разных домах, так что о каждом известно что-то, чего не известно о другом.
lesson-min-max =
    .idea = Цифра слишком мала для максимума или слишком велика для минимума, а для клетки рядом с ними — наоборот.
    .reasoning = Максимум больше наименьшего кандидата каждой клетки, на которую он указывает, а цифра в каждой из них меньше его наибольшего кандидата. С минимумом всё наоборот.
    .spotting = В клетках, на которые указывает максимум, не бывает наибольшей цифры, а рядом с минимумом — единицы. Ищите дома, где из-за этого для них остаётся мало мест.

## glossary.ftl

term-house = дом
    .meaning = Строка, столбец или блок: любая группа клеток, где каждая цифра должна встретиться один раз. В вариантах судоку это также область, окно или отмеченная диагональ.
term-given = исходная цифра
    .meaning = Цифра, напечатанная в головоломке с самого начала. Её называют также заданной.
term-candidate = кандидат
    .meaning = Цифра, которая ещё может стоять в клетке; её пишут мелко. Кандидат верен, если в решении в клетке стоит именно он, и ложен в противном случае. Большинство приёмов убирает ложных кандидатов.
term-sees = видит
    .meaning = Одна клетка видит другую, если у них общая строка, столбец или блок, а в вариантах — и любой другой дом или зона. В двух клетках, которые видят друг друга, не может стоять одна и та же цифра.
term-cross-hatching = штриховка
    .meaning = Мысленное вычёркивание строк и столбцов, где цифра уже стоит, чтобы найти закрытые для неё клетки блока.
term-fish = рыба
    .meaning = Конструкция на одной цифре, в которой все её места в нескольких линиях, { TERM("base", "базе") }, лежат в таком же числе других, { TERM("cover", "покрытии") }. Из двух линий получается X-Wing, из трёх — Swordfish («рыба-меч»), из четырёх — Jellyfish («медуза»).
term-base = база
    .meaning = Строки, столбцы или блоки, с которых начинается { TERM("fish") }. В каждом из них цифра нужна один раз, а мест для неё мало.
term-cover = покрытие
    .meaning = Строки, столбцы или блоки, в которых лежат все места из { TERM("base", "базы") } { TERM("fish", "рыбы") }. База забирает цифру у каждого из них, поэтому кандидаты исключаются именно здесь.
term-fin = плавник
    .meaning = Место в { TERM("base", "базе") } { TERM("fish", "рыбы") }, не попавшее в { TERM("cover") }. Оно может оказаться верным, поэтому рыба исключает только то, что { TERM("sees") } ещё и плавник.
term-pivot = опора
    .meaning = Средняя клетка крыла. Она { TERM("sees") } обе { TERM("pincer", "клешни") }, и, какую бы цифру она ни взяла, их общая цифра окажется в крыле. В фейерверке это клетка на пересечении строки и столбца.
term-pincer = клешня
    .meaning = Одна из двух крайних клеток крыла. Среди кандидатов обеих есть одна и та же цифра, и она исключается из клеток, зажатых между ними.
term-floor = пол
    .meaning = В уникальном прямоугольнике — углы, где нет ничего, кроме двух его цифр. В небоскрёбе — два места, стоящие вровень; некоторые игроки называют их основанием.
term-roof = крыша
    .meaning = В уникальном прямоугольнике — углы с дополнительными кандидатами. В небоскрёбе — два места, стоящие не вровень; хотя бы одно из них верно.
term-deadly-pattern = смертельный шаблон
    .meaning = Клетки, цифры в которых можно поменять местами, не нарушив правил, причём среди этих цифр нет { TERM("given", "исходных") }. Это дало бы второе решение, поэтому правильная головоломка к такому никогда не приходит.
term-guardian = страж
    .meaning = Дополнительный кандидат, который не даёт клеткам превратиться в { TERM("deadly-pattern") } или { TERM("tridagon") }. Хотя бы один страж верен.
term-colouring = раскраска
    .meaning = Расстановка противоположных отметок на концах каждой { TERM("strong-link", "сильной связи") } в сети таких связей. Все кандидаты с одной отметкой верны, а все с другой — ложны. В Nonet отметками служат кружки и квадраты.
term-strong-link = сильная связь
    .meaning = Два кандидата, которые не могут быть ложны одновременно: если не один, то другой. Её образуют два единственных кандидата клетки, а также два единственных места цифры в строке, столбце или блоке — сопряжённая пара. Рисуется сплошной линией.
term-weak-link = слабая связь
    .meaning = Два кандидата, которые не могут быть верны одновременно: если один, то не другой. Они стоят в одной клетке, или же это одна цифра в клетках, которые { TERM("sees", "видят") } друг друга. Рисуется пунктиром.
term-chain = цепочка
    .meaning = Чередование { TERM("strong-link", "сильных") } и { TERM("weak-link", "слабых связей") } с сильной на каждом конце. Хотя бы один конец верен, поэтому кандидат, который конфликтует с обоими, ложен.
term-loop = петля
    .meaning = { TERM("chain", "Цепочка") }, концы которой соединены { TERM("weak-link", "слабой связью") }. Тогда у каждой слабой связи верна ровно одна сторона, и всё, что конфликтует с обеими её сторонами, исключается.
term-group = группа
    .meaning = Места одной цифры, лежащие на одной линии и в одном блоке и взятые вместе как один конец связи. Группа верна, если верно любое из них.
term-eureka = нотация Eureka
    .meaning = Так записывают { TERM("chain", "цепочки") } на форумах. Цифры ставят в скобках перед их клетками; знак = обозначает { TERM("strong-link", "сильную связь") }, знак - обозначает { TERM("weak-link", "слабую") }, а || разделяет случаи развилки. После => идёт результат, где <> значит «не равно».
term-almost-locked-set = почти запертое множество
    .meaning = Клетки одной строки, столбца или блока, среди кандидатов которых цифр на одну больше, чем самих клеток; сокращённо ALS. Отнимите любую цифру, и им понадобятся все остальные.
term-spare-digit = лишняя цифра
    .meaning = Единственная цифра, без которой обходится { TERM("almost-locked-set") }. Как только она известна, все остальные цифры множества обязаны в нём стоять.
term-restricted-common = ограниченная общая цифра
    .meaning = Цифра, которая не может стоять сразу в двух { TERM("almost-locked-set", "почти запертых множествах") }, потому что все её места в одном { TERM("sees", "видят") } все её места в другом. Это X в названии ALS-XZ.
term-almost-hidden-set = почти скрытое множество
    .meaning = Цифры, у которых в строке, столбце или блоке мест на одно больше, чем самих цифр; сокращённо AHS. Отнимите любую клетку, и они займут все остальные.
term-spare-cell = лишняя клетка
    .meaning = Единственная клетка, без которой обходится { TERM("almost-hidden-set") }; в ней поэтому стоит какая-то другая цифра.
term-stem = стебель
    .meaning = Клетка в центре цветка смерти. Каждый её кандидат ведёт к своему { TERM("petal", "лепестку") }.
term-petal = лепесток
    .meaning = { TERM("almost-locked-set", "Почти запертое множество") } в цветке смерти; оно теряет цифру, если её берёт { TERM("stem") }.
term-net = сеть
    .meaning = Всё, что следует из допущения, что кандидат верен. В отличие от { TERM("chain", "цепочки") }, сеть может ветвиться и снова сходиться.
term-lemma = лемма
    .meaning = Небольшой результат внутри длинной { TERM("net", "сети") }. Лемма доказывается один раз, верна, пока действуют сделанные до неё допущения, и дальше используется без доказательства.
term-wing = крыло
    .meaning = Конструкция из нескольких клеток с двумя { TERM("pincer", "клешнями") }, например XY-Wing. В фейерверке — единственная клетка за пределами блока { TERM("pivot", "опоры") }, где в её строке или столбце могут стоять нужные цифры.
term-base-cell = базовая клетка
    .meaning = Одна из двух клеток, с которых начинается экзосет; они лежат в одном блоке и на одной линии. Две их цифры повторяются в { TERM("target", "целях") }.
term-target = цель
    .meaning = Одна из двух клеток экзосета, которые обязаны повторить цифры { TERM("base-cell", "базовых клеток") }.
term-cross-line = поперечная линия
    .meaning = Одна из трёх строк или один из трёх столбцов экзосета: по одной линии проходит через каждую { TERM("target") } и ещё одна — рядом с { TERM("base-cell", "базовыми клетками") }.
term-tridagon = тридагон
    .meaning = По диагонали из трёх клеток в каждом из четырёх блоков, образующих прямоугольник, причём одна наклонена не так, как остальные. Тремя цифрами его не заполнить: каждая диагональ задаёт их порядок в следующей, а особая меняет его на обратный, и по всему кругу он не сходится.
term-cage = зона
    .meaning = В киллере — клетки, обведённые пунктиром. Цифры в них не повторяются и дают сумму, указанную в углу.
term-combination = комбинация
    .meaning = Набор разных цифр, взятых в любом порядке и дающих сумму { TERM("cage", "зоны") }. Две клетки дают 6 как 1+5 или 2+4.
term-rule-of-45 = правило 45
    .meaning = Каждый { TERM("house") } сетки 9×9 даёт в сумме 45, как цифры от 1 до 9. В сетке 6×6 сумма равна 21, а в сетке 4×4 — 10.
term-innie = внутренняя клетка
    .meaning = Клетка каких-то домов, которая остаётся, если учесть все зоны внутри них. В фигурном судоку — клетка каких-то линий, не попавшая в их области.
term-outie = внешняя клетка
    .meaning = Клетка, которая выступает за границу каких-то домов, если учесть все покрывающие их зоны. В фигурном судоку — клетка каких-то областей, лежащая за пределами их линий.
term-leftover = остаток
    .meaning = { TERM("innie", "Внутренние") } или { TERM("outie", "внешние клетки") } в фигурном судоку. Во внутренних стоят те же цифры, что и во внешних.

## formats.ftl

read-from-line = строка с головоломкой
read-from-grid = сетка
read-from-marks = сетка с кандидатами
read-from-table = таблица головоломок
read-from-json = JSON
read-from-xml = XML
read-from-link = ссылка
read-from-killer-code = код киллера
read-from-line-of = строка { $program }
read-from-code-of = код { $program }
read-from-link-of = ссылка { $program }
read-from-file-of = файл { $program }
read-from-json-of = JSON из { $program }
read-from-state-of = состояние { $program }
read-from-position-of = позиция { $program }
read-from-game-id-of = идентификатор игры { $program }
read-other-symbols = символы в этой сетке идут от { $first } до { $last }; они заменены значениями от 1 до { $highest } в том же порядке
read-tints-left-out = в этой головоломке есть закрашенные клетки; закраска пропущена, так как ничто не указывает, что это правило
read-prose-left-out = эта головоломка прочитана как классическая, но одни её цифры не дают единственного решения, так что в описании может быть правило
read-no-boxes = в этой головоломке нет блоков: каждая цифра встречается по разу только в строках и столбцах
read-flag-unknown = часть цифр в этой сетке помечена как «{ $name }»; это может значить что угодно, поэтому все они считаются исходными
read-boxes-chosen = числа над этой сеткой поняты как размер блоков: { $boxes }
read-whole = { $cause }
read-at-line = строка { $line }: { $cause }
read-in-puzzle = головоломка { $number }: { $cause }
read-empty = головоломка не найдена: на входе пусто
read-no-puzzle = в тексте не найдено головоломки
read-not-a-puzzle = «{ $text }» — не головоломка
read-zip = это книга с таблицами или архив zip; скопируйте ячейки или сохраните их как CSV
read-office = это файл Office; скопируйте ячейки или сохраните их как CSV
read-gzip = это архив gzip; сначала распакуйте его
read-pdf = это PDF; скопируйте сетку как текст или введите её вручную
read-picture = это изображение; распознайте его кнопкой «Сканер» в приложении или командой «{ "nonet scan" }»
read-backup = это резервная копия Nonet, а не список головоломок; восстановите её в приложении, в разделе «Архив»
read-too-deep =
    вложенность данных превышает { $levels } { $levels ->
        [one] уровень
        [few] уровня
       *[many] уровней
    }
read-line-too-large = эта строка превышает предел в { $megabytes } МБ
read-document-too-large = этот документ превышает предел в { $megabytes } МБ
read-too-long-idle = чтение остановлено здесь: слишком много текста без головоломок; просматривается не больше { $megabytes } МБ
read-link-too-long = эта ссылка превышает предел в { $kilobytes } КБ
read-link-unpacks-too-far = после распаковки эта ссылка превышает предел в { $megabytes } МБ
read-ragged =
    в строке { $row } сетки — { $found } { $found ->
        [one] клетка
        [few] клетки
       *[many] клеток
    }, а нужно { $needed }
read-not-square =
    { $rows ->
        [one] найдена { $rows } строка
        [few] найдено { $rows } строки
       *[many] найдено { $rows } строк
    } из { $cells } { $cells ->
        [one] клетки
        [few] клеток
       *[many] клеток
    }, а в сетке строк столько же, сколько столбцов
read-unclear-cells = эти строки похожи на сетку, но клетки в ней не различить; поставьте точку в каждой пустой клетке и оставьте в строках только клетки и границы
read-unclear-origin = у этих клеток указаны строки и столбцы, но неясно, идёт счёт с 0 или с 1
read-unclear-edges = из-за пустых строк или столбцов неясно, где края сетки; скопируйте только её клетки или поставьте 0 в пустых
read-other-size = это сетка { $found }×{ $found }, а блоки { $boxes } дают сетку { $needed }×{ $needed }
read-move-outside = этот ход сделан в клетке { $number }, а клетки нумеруются от 00 до 80
read-removed-candidate = исключённый кандидат «{ $text }» записан не как цифра, строка и столбец
read-sukaku = это сукаку, а оно здесь не поддерживается: его кандидаты входят в условие, а одни исходные цифры дают несколько решений
read-sukaku-symbol = 729 символов — это сукаку, но в { $cell } на месте цифры { $digit } стоит «{ $symbol }»
read-json-cut-short = JSON обрывается
read-json-broken = ошибка в JSON в позиции { $column }: { $detail }
read-json-no-puzzle = в JSON не найдено головоломки
read-xml-cut-short = XML обрывается
read-xml-broken = ошибка в XML: { $detail }
read-xml-no-puzzle = в XML не найдено головоломки
read-game-no-data = в этой игре нет данных
read-game-version = игры OpenSudoku версии { $version } не поддерживаются
read-game-broken = данные игры повреждены в клетке { $cell }
read-link-no-puzzle = в ссылке на «{ $host }» не найдено головоломки; ссылки только расшифровываются, по ним ничего не загружается
read-link-on-server = в этой короткой ссылке только идентификатор; головоломка хранится на сервере, и без сети её не прочитать
read-link-damaged = головоломка в этой ссылке повреждена или обрезана
read-link-cell-count = головоломка в этой ссылке повреждена или обрезана: клеток { $found }, а нужно { $needed }
read-link-progress = ход решения в этой ссылке не удаётся прочитать: { $cause }
read-oblong =
    в этой сетке { $rows } { $rows ->
        [one] строка
        [few] строки
       *[many] строк
    } и { $columns } { $columns ->
        [one] столбец
        [few] столбца
       *[many] столбцов
    }, а поддерживаются только квадратные
read-arrow-start = стрелка начинается в { $start }, а эта клетка не входит в её кружок
read-coach-base = состояния sudoku.coach поддерживаются только в кодировке base 32 (SCv7_32_…)
read-solo-seed = этот идентификатор Solo — случайное зерно, а не сетка; скопируйте вместо него идентификатор игры
read-solo-cell-count = найдено клеток: { $found }, а для блоков { $boxes } нужно { $needed }
read-killer-cell-count =
    в этом коде киллера { $found } { $found ->
        [one] клетка
        [few] клетки
       *[many] клеток
    }, а нужно { $needed }
read-killer-pointer = указатель в { $cell } в этом коде киллера не ведёт ни к какой сумме
read-killer-two-sums = у одной зоны две суммы: { $sum } и { $other }
read-cell-off-grid = в правиле названа клетка «{ $name }», а в сетке { $size }×{ $size } такой нет
read-wiki-jigsaw-shape = в этой ссылке названо разбиение на фигуры, которое есть только у SudokuWiki; скопируйте ссылку, где есть «jigmap»
read-file-damaged = этот файл { $program } повреждён или обрезан
read-other-game = это головоломка другого рода («{ $name }»), а не судоку
read-coach-no-boxes = в этом состоянии sudoku.coach не указаны области, так что блоков, похоже, нет; это не поддерживается
read-puzzlink-size = на puzz.link у сетки размера { $size } такие блоки, что судоку не получается
read-flag-belied = эта головоломка помечена как «{ $rule }», но её исходные цифры нарушают это правило
read-sudokui-version = позиции sudokUI версии { $version } не поддерживаются
read-variant = в этой головоломке есть особые правила ({ COMMAS($rules) }), которые не поддерживаются
read-unknown-rule = особые правила этой головоломки не поддерживаются: { $cause }. В приложении её можно решать без подсказок
read-rule-constraints = дополнительные ограничения
read-rule-candidates = клетки с ограниченным набором цифр
read-rule-unstated = в ссылке они не названы
read-rule-wiki-killer = киллер SudokuWiki с кандидатами
read-variant-in-title = в тексте рядом с этой сеткой она названа вариантом («{ $name }»), а одни её цифры не дают единственного решения; возьмите её в формате, где есть правила, или уберите этот текст
read-rule-wiki-type = тип { $letter } в SudokuWiki
fault-unknown-name = «{ $name }» нет в списке: { COMMAS($known) }
fault-unknown-format = возможные форматы: { COMMAS($ids) }

## repairs.ftl

problem-none = Всё в порядке: решение ровно одно.
problem-misplaced = Решение одно, но одна исходная цифра, похоже, стоит не в той клетке.
problem-shifted = Решение одно, но несколько исходных цифр, похоже, сдвинуты на клетку.
problem-conflict =
    { $more ->
        [0] Исходные цифры конфликтуют. { CAPITAL(SEMICOLONS($clashes)) }.
       *[other]
            Исходные цифры конфликтуют. { CAPITAL(SEMICOLONS($clashes)) }; и ещё { $more } { $more ->
                [one] конфликт
                [few] конфликта
               *[many] конфликтов
            }.
    }
problem-no-solution =
    { $more ->
        [0] Решений нет. Эти исходные цифры (всего { $count }) несовместимы: { $givens }.
       *[other] Решений нет. Эти исходные цифры (всего { $count }) несовместимы: { COMMAS($givens) } и ещё { $more }.
    }
problem-broken-rule = Решений нет: { $fault }.
problem-rules-alone = Решений нет при любых исходных цифрах. Ошибка должна быть в зоне или области.
problem-given = { $digit } в { $cell }
problem-many-solutions =
    Решений больше одного. Они совпадают { $exact ->
        [yes] в { $settled }
       *[no] по меньшей мере в { $settled }
    } из { $blanks } { $blanks ->
        [one] пустой клетки
        [few] пустых клеток
       *[many] пустых клеток
    }.
problem-gave-up = Решатель остановился, не найдя ответа.
fix-edits = { CAPITAL($clauses) }
fix-change = заменить { $clues }
fix-changed = { $digit } в { $cell } на { $to }
fix-move = перенести { $clues }
fix-moved = { $digit } из { $cell } в { $to }
fix-remove = убрать { $clues }
fix-removed = { $digit } из { $cell }
fix-add = добавить { $clues }
fix-added = { $digit } в { $cell }
fix-shift-row =
    сдвинуть { $count } { $count ->
        [one] цифру
        [few] цифры
       *[many] цифр
    } от { $first } до { $last } на клетку { $is_forward ->
        [yes] вправо
       *[no] влево
    }
fix-shift-column =
    сдвинуть { $count } { $count ->
        [one] цифру
        [few] цифры
       *[many] цифр
    } от { $first } до { $last } на клетку { $is_forward ->
        [yes] вниз
       *[no] вверх
    }
fix-shift-rows =
    сдвинуть { $count } { $count ->
        [one] цифру
        [few] цифры
       *[many] цифр
    } от { $first } до { $last } на клетку { $is_forward ->
        [yes] вперёд
       *[no] назад
    } в порядке чтения
fix-change-count =
    заменить { $count } { $count ->
        [one] цифру
        [few] цифры
       *[many] цифр
    }
fix-move-count =
    перенести { $count } { $count ->
        [one] цифру
        [few] цифры
       *[many] цифр
    }
fix-remove-count =
    убрать { $count } { $count ->
        [one] цифру
        [few] цифры
       *[many] цифр
    }
fix-add-count =
    добавить { $count } { $count ->
        [one] цифру
        [few] цифры
       *[many] цифр
    }

## searches.ftl

verdict-no-solution = у головоломки нет решения
verdict-many-solutions = у головоломки больше одного решения
verdict-gave-up = поиск решений головоломки прекращён
stop-solved = головоломка решена
stop-stuck = ни один приём не подходит
stop-other-rules = этот алгоритм знает только классические правила; используйте fast или human
stop-impossible = у позиции нет решения
stop-gave-up = поиск прекращён
stop-out-of-budget = исчерпан лимит работы
stop-out-of-memory = достигнут предел памяти
space-exact = { $count }
space-about = около { $units },{ $tenths } x 10^{ $power }
order-level = головоломок { $size }×{ $size } уровня «{ $level }» не бывает; для этого размера есть уровни: { COMMAS($levels) }
order-too-few-clues =
    в головоломке { $size }×{ $size } с единственным решением не бывает меньше { $fewest } { $fewest ->
        [one] исходной цифры
        [few] исходных цифр
       *[many] исходных цифр
    }
order-ceiling = не нашлось такой головоломки, где исходных цифр не больше { $most }; лучший результат — { $fewest }, так что поднимите предел
order-technique-level = «{ $technique }» — приём уровня «{ $needed }», поэтому в головоломках уровня «{ $level }» он не встречается
order-rare-technique = не нашлось такой головоломки, где приём «{ $technique }» нужен раньше более сложных; попробуйте другой размер, уровень или симметрию
order-unfound-technique = у Nonet нет головоломки, где приём «{ $technique }» нужен раньше более сложных
order-unfound-symmetry = не известно ни одной головоломки уровня «{ $level }» с блоками { $boxes } и такой симметрией ({ $symmetry }); выберите другую симметрию
order-rules-size =
    { COUNT($sizes) ->
        [0] головоломки с таким сочетанием правил не создаются: { $rules }
       *[other] головоломки вида «{ $rules }» не создаются в размере { $size }×{ $size }; возможные размеры: { $sizes }
    }
order-rules-level = головоломки { $size }×{ $size } вида «{ $rules }» не создаются на уровне «{ $level }»; есть только { $levels }
order-technique-rules = «{ $technique }» — приём для головоломок вида «{ $kind }»
order-rules-boxes = головоломки { $size }×{ $size } вида «{ $rules }» создаются только с блоками { $boxes }
order-never-needed = в головоломке вида «{ $kind }» приём «{ $technique }» не нужен никогда
order-only-classic = по рейтингу, заполнением или маскировкой создаются только классические головоломки
order-gave-up = в пределах лимита такой головоломки не нашлось; смягчите требования или попробуйте другое зерно
order-empty-range =
    у Nonet нет головоломок с рейтингом { $range }; { COUNT($nearest) ->
        [1] ближайшее значение
       *[other] ближайшие значения
    } на шкале — { AND($nearest) }
order-rating-size = у головоломок { $size }×{ $size } не бывает рейтинга выше { $max }; выберите размер побольше
order-rating-only = у всех головоломок уровня «{ $level }» рейтинг { $min }; выберите другой уровень или рейтинг
order-rating-between = на уровне «{ $level }» Nonet создаёт головоломки с рейтингом от { $min } до { $max }; выберите другой уровень или рейтинг
order-rating-from = на уровне «{ $level }» Nonet создаёт головоломки с рейтингом от { $min } и выше; выберите другой уровень или рейтинг
order-rating-technique = у головоломки, где нужен приём «{ $technique }», рейтинг не ниже { $min }
order-rare-rating = в пределах лимита не нашлось такой головоломки с рейтингом { $range }; у ближайшей он был { $nearest }, так что расширьте диапазон или попробуйте другое зерно
order-clash = исходные цифры конфликтуют: { $clash }
order-undecided = в пределах лимита не удалось выяснить, единственно ли решение головоломки
order-source-method = от готовой головоломки отталкивается только метод маскировки (transform)
order-source-shape = это головоломка { $size }×{ $size } с блоками { $boxes }, а маскировка сохраняет сетку
order-source-level = это головоломка уровня «{ $level }», а маскировка сохраняет уровень
order-source-symmetry = у головоломки нет такой симметрии ({ $symmetry }), поэтому маскировка не может её сохранить
order-source-rating = у головоломки рейтинг { $rating }, а маскировка сохраняет рейтинг
order-source-clues =
    в головоломке { $count } { $count ->
        [one] исходная цифра
        [few] исходные цифры
       *[many] исходных цифр
    }, а маскировка сохраняет их все
order-source-technique = в головоломке приём «{ $technique }» не встречается раньше более сложных, а маскировка сохраняет логику решения

## command.ftl

command-standard-input = стандартный ввод
command-cannot-read = { $name }: { $error }
command-cannot-write-answers = не удаётся записать ответы: { $error }
command-about-puzzle = головоломка { $number }: { $remark }
command-done = готово: { NUMBER($done) }
command-done-of = готово: { NUMBER($done) } из { NUMBER($total) }
command-done-with-note = { $done }; головоломка { $number }: { $note }
command-solutions-so-far = найдено { NUMBER($count) }
command-steps-so-far =
    { $count } { $count ->
        [one] шаг
        [few] шага
       *[many] шагов
    }
command-clues-so-far =
    пока { $count } { $count ->
        [one] исходная цифра
        [few] исходные цифры
       *[many] исходных цифр
    }
command-attempt =
    попытка { $attempt }, { $clues } { $clues ->
        [one] исходная цифра
        [few] исходные цифры
       *[many] исходных цифр
    }
command-attempt-rated = попытка { $attempt }, ближайший рейтинг пока { $nearest }
command-solve-gave-up =
    поиск прекращён после { $assignments } { $assignments ->
        [one] подстановки
        [few] подстановок
       *[many] подстановок
    } (возможных заполнений — { $space }): { $excuse }
command-count-gave-up =
    подсчёт прекращён после { $guesses } { $guesses ->
        [one] догадки
        [few] догадок
       *[many] догадок
    }, найдено { $found }; чтобы продвинуться дальше, увеличьте { "--budget" }
command-possible = В остальных клетках возможны: { COMMAS($cells) }
command-possible-digits = { $cell } { "{" }{ SPACES($digits) }{ "}" }
command-not-thorough = Лимит исчерпан, так что могут найтись исправления получше: попробуйте увеличить { "--effort" }.
command-step-heading = { $number }. { $title }: { $effects }
command-step-notation = Eureka: { $notation }
command-step-text = { $title }: { SENTENCES($lines) }
command-solved = Решено.
command-not-solved = Не решено.
command-no-steps = Шагов нет.
command-no-solution = решений нет; причину покажет { "nonet repair" }
command-many-solutions = решений несколько, поэтому одной логикой до конца не дойти
command-mistaken-progress = в ходе решения есть ошибка, поэтому шаги начинаются с исходных цифр
command-search-gave-up = поиск прекращён; возможно, поможет увеличить { "--budget" }
command-no-uniqueness = приёмы, основанные на единственности, пропущены: им нужно ровно одно решение
command-more-steps = поиск дошёл до своего предела, так что могут быть и другие шаги
command-bad-source = { "--from" }: { $cause }
command-source-needs-transform = для { "--from" } нужен { "--method transform" }
command-bad-rating = { "--rating" } { $text }: { $cause }
command-daily-rating = на каждый день есть по одной головоломке каждого уровня, поэтому { "--daily" } не сочетается с { "--rating" }
command-nikoli-size = { "--nikoli" } подходит только для головоломок 9×9
command-other-size = блоки { $boxes } дают сетку размера { $size }, а не { $asked }
command-date-syntax = дата записывается так: 2027-03-09
command-no-such-day = в этом месяце нет такого дня
command-rules-not-kept = формат { $format } не вмещает правил варианта; используйте fpuzzles, link, json или svg
command-drawings-not-kept = { "--to" } { $format } теряет рисунки автора; их сохраняют link и svg
command-boxes-not-kept = { "--to" } { $format } не записывает размер блоков { $boxes }; при чтении укажите { "--box" } { $boxes }
command-picture-too-large = клеток и заметок на картинке может быть не больше { NUMBER($most) }, а с головоломкой { $number } их выходит больше; разделите входные данные
command-picture-unreadable =
    чтение остановлено после { NUMBER($count) } { $count ->
        [one] нечитаемой головоломки
        [few] нечитаемых головоломок
       *[many] нечитаемых головоломок
    }
command-other-boxes = исходные цифры конфликтуют при блоках { $read }, но не при блоках { $boxes }; попробуйте { "--box" } { $boxes }
command-scan-doubtful =
    { COUNT($cells) ->
        [1] сверьте с изображением сомнительную клетку: { $cells }
       *[other] сверьте с изображением сомнительные клетки: { $cells }
    }

## start.ftl

start-title = Судоку Nonet
start-description = Играйте в судоку от 4×4 до 25×25, решайте и создавайте их. Подсказки с доказательством. Работает без сети.
start-outline = Судоку от 4×4 до 25×25: играйте, решайте и создавайте, с сетью или без неё.
start-no-script = Для Nonet нужен JavaScript
start-no-script-advice = Nonet целиком работает в вашем браузере и никуда ничего не отправляет. Разрешите JavaScript для этой страницы и перезагрузите её.
start-unsupported = Nonet не работает в этом браузере
start-lacks-wasm = Нужна поддержка WebAssembly, а в этом браузере её нет или она отключена.
start-lacks-simd = Нужна поддержка WebAssembly SIMD, а в этом браузере её нет или она отключена.
start-lacks-workers = Нужна поддержка Web Workers, а в этом браузере её нет или она отключена.
start-lacks-container-queries = Нужна поддержка контейнерных запросов CSS, а в этом браузере её нет или она отключена.
start-lacks-light-dark = Нужна поддержка CSS light-dark(), а в этом браузере её нет или она отключена.
start-lacks-has = Нужна поддержка CSS :has(), а в этом браузере её нет или она отключена.
start-supported-browsers = Nonet работает в Chrome и Edge 123, Firefox 121, Safari 17.5 и более новых версиях.
start-failed = Не удалось запустить Nonet
start-failed-advice = Проверьте подключение и перезагрузите страницу. Сохранённые игры не пострадали.
start-crashed = Работа Nonet прервана
start-crashed-advice = Произошла внутренняя ошибка. Перезагрузите страницу, чтобы продолжить с последнего сохранённого хода.
start-reload = Перезагрузить
start-to-library = Перейти в архив
start-details = Что случилось

## frame.ftl

app-name = Nonet
app-title = { $screen } · Судоку Nonet
app-screens = Разделы
app-working = Идёт работа
app-searching = Поиск…
app-update-ready = Готова новая версия Nonet.
app-update = Обновить
app-update-unsaved-title = Часть ходов не сохранена
app-update-unsaved = При обновлении страница перезагрузится, и пропадёт всё, что браузер не смог сохранить. Сначала скачайте резервную копию: в ней есть всё, а восстановить её можно в архиве.
app-update-anyway = Всё равно обновить
app-mixed-versions = Части Nonet относятся к разным версиям. Перезагрузите страницу, чтобы обновить его.
app-worker-crashed = Поиск дважды дал сбой и был остановлен.
app-worker-missing = Не удалось загрузить ту часть Nonet, которая ведёт поиск. Играть можно и дальше, но для подсказок и новых головоломок нужна сеть.
app-not-loaded = Эта часть Nonet не загрузилась
app-not-loaded-advice = Её не удалось получить. Проверьте подключение и повторите попытку или перезагрузите страницу.
app-size-label = Размер
app-boxes-label = Блоки
app-box-shape = { $height } в высоту, { $width } в ширину
app-level-label = Уровень
app-level = { CAPITAL($level) }
app-puzzle = { CAPITAL($level) }, { $size }
app-variant = { $size }, { $rules }
app-rules = { CAPITAL($rules) }
app-rules-label = Правила
app-more-rules = Ещё правила
app-text = { $text }
app-byline =
    { $is_untitled ->
        [yes] Автор: { $author }
       *[no] { $title }, автор: { $author }
    }
set-title = Редактор
app-fault = { CAPITAL($fault) }.
app-minutes = { $minutes }:{ $seconds }
app-hours = { $hours }:{ $minutes }:{ $seconds }
app-number = { NUMBER($number) }
app-sentences = { SENTENCES($sentences) }
action-cancel = Отмена
action-close = Закрыть
action-copy = Копировать
action-copied = Скопировано
action-copy-refused = Браузер не дал скопировать
action-dismiss = Скрыть
action-pause = Пауза
action-play = Играть
action-redo = Вернуть
action-try-again = Повторить
action-undo = Отменить
action-take-back = Отменить
setting-title = Настройки
setting-check-conflicts = Проверять конфликты
setting-show-candidates = Показывать кандидатов
setting-show-mistakes = Показывать ошибки
setting-help = Помощь в игре
setting-writing = Ввод
setting-looks = Оформление
setting-two-kinds = Заметки в углах и в центре
setting-fill-last-singles = Заполнять последние одиночки
setting-sound = Звук
setting-haptics = Вибрация
setting-tidy-notes = Убирать заметки при вводе цифры
setting-digit-first = Сначала цифра, потом клетки
setting-highlight-houses = Выделять строку, столбец и блок
setting-highlight-digits = Выделять одинаковые цифры
setting-cross-hatch = Затенять клетки, закрытые для цифры
setting-show-clock = Показывать таймер
setting-symbols = Символы
setting-symbols-digits = Цифры, затем буквы
setting-symbols-numbers = Числа
setting-symbols-letters = Буквы
setting-symbols-shapes = Фигуры (до 9×9)
setting-notes = Заметки
setting-notes-corners = Цифры
setting-notes-position = Цифры на своих местах
setting-notes-dots = Точки на местах цифр
setting-language = Язык
setting-language-browser = Как в браузере
setting-language-missing = Не удалось загрузить язык: { $language }. Когда он выбирается впервые, нужна сеть.
setting-theme = Тема
setting-theme-system = Как в системе
setting-theme-light = Светлая
setting-theme-dark = Тёмная
link-broken = Неверная ссылка
link-does-not-open = Эта ссылка не открывается
link-garbled = Ссылка обрезана или искажена: { $cause }.
link-too-long = она длиннее { $kilobytes } КБ
link-no-screen = в Nonet нет раздела с таким адресом
link-bad-value = «{ $text }» — недопустимое значение параметра { $name }
link-no-value = в ней нет параметра { $name }
link-advice = Попросите прислать её снова и скопируйте целиком. Ваши игры не пострадали.
link-back = К моей игре
link-bad-progress = Ход решения в этой ссылке не удаётся прочитать: { $cause }. Сама головоломка цела.
link-played-on = Вы уже играли по этой ссылке, поэтому игра открыта там, где вы остановились.
link-second-game = Ссылка открыта как вторая игра. Ваша собственная — в архиве.
share-button = Отправить
share-title = Поделиться головоломкой
share-progress = Вместе с моими ходами и заметками
share-before-what-if = Передаётся поле, каким оно было до начала пробы.
share-link = Ссылка
share-copy = Копировать ссылку
share-copied = Ссылка скопирована.
share-send = Отправить…
share-subject = Судоку
share-code = QR-код ссылки
share-too-long = Эта ссылка слишком длинна для QR-кода.
storage-not-saved = Не сохранено
storage-unsaved =
    { $blocked ->
        [yes] Ваши ходы не сохраняются: браузер запрещает хранить данные. Можно играть дальше и сохранить всё в резервной копии.
       *[no] Ваши ходы не сохраняются: хранилище браузера заполнено. Скачайте резервную копию, а затем освободите место в архиве: удалите игры и очистите «Недавно удалённые».
    }
storage-download-backup = Скачать копию
storage-unreadable = Не удаётся открыть сохранённую игру: { $cause }. Она без изменений отложена в архив.
safety-title = На этом устройстве
safety-offline-ready = Всё готово к работе без сети.
safety-offline-pending = Подготовка к работе без сети…
safety-offline-failed = Работа без сети недоступна: загрузка не удалась.
safety-offline-unavailable = Работа без сети недоступна: браузер здесь этого не разрешает.
safety-unsaved = Хранилище заполнено или запрещено, поэтому часть изменений не сохранена.
safety-persistent = Хранилище постоянное: браузер не очистит его ради свободного места.
safety-not-persistent =
    { $refused ->
        [yes] Хранилище не постоянное, и браузер отказался сделать его таким. Часто помогает установка Nonet.
       *[no] Хранилище не постоянное: браузер может очистить его, когда места станет мало.
    }
safety-ask = Сделать постоянным
safety-last-backup = Последняя резервная копия: { $date }
safety-no-backup = Резервных копий здесь ещё не делали.
safety-back-up = Создать копию
safety-seven-days = Safari стирает игры сайта, если за 7 дней работы в браузере на него не заходили. Чтобы сберечь свои, скачайте резервную копию, добавьте Nonet на экран «Домой» или в Dock и восстановите копию там.
rate-title = Сложность
rate-label = Сложность:{ " " }
rate-pending = Оценка…
rate-working = Разбор головоломки…
rate-needs-beginner = Достаточно находить последнюю клетку дома или единственное место цифры в блоке.
rate-needs-easy = Нужно находить единственное место цифры в строке или столбце.
rate-needs-medium = Нужны голые одиночки, указывающие кандидаты или сокращение блок-линия.
rate-needs-hard = Нужны пары, тройки или четвёрки. Помогут заметки.
rate-needs-expert = Нужны такие конструкции, как рыбы, крылья, раскраска или уникальные прямоугольники.
rate-needs-extreme = Нужны цепочки, почти запертые множества или форсирование.
rate-time = Ожидаемое время
rate-minutes =
    { $rough ->
        [yes] примерно { $minutes }
       *[no] { $minutes }
    }
rate-time-none = Нет оценки
rate-time-note = Для того, кто играет регулярно; по замерам времени игроков в одном из приложений.
rate-time-rough = Оценка грубая: для таких головоломок мало замеров.
rate-time-too-hard = Для настолько сложных головоломок слишком мало замеров.
rate-time-other-size = Замеры времени игроков есть только для 9×9.
rate-time-variant = Замеры времени игроков есть только для классических головоломок.
rate-hardest = Самый сложный приём
rate-hardest-note =
    { $complete ->
        [yes] Самый сложный шаг, если всегда выбирать самый простой.
       *[no] Самый сложный шаг из найденных до остановки поиска.
    }
rate-se = Рейтинг SE
rate-estimate = Рейтинг около { $rating }
rate-se-instead = Рейтинг SE { $rating }
rate-se-value =
    { $at_least ->
        [yes] не ниже { $whole },{ $tenth }
       *[no] { $whole },{ $tenth }
    }
rate-se-note = Оценка рейтинга Sudoku Explainer, шкала которого идёт от 1 примерно до 12. Более чем для 99% проверочных головоломок с рейтингом до 9,4 расхождение не превысило 0,2.
rate-se-unchecked = Оценка рейтинга Sudoku Explainer. Она выше 9,4 — наибольшего проверенного значения.
rate-se-other-size = Шкала Sudoku Explainer, применённая к размеру, который он не оценивает.
rate-se-variant = Оценка по шкале Sudoku Explainer, который сам варианты не оценивает.
rate-effort = Трудоёмкость
rate-effort-value =
    { $complete ->
        [yes] { $effort }
       *[no] не меньше { $effort }
    }
rate-effort-note = Сумма по всем шагам: чем сложнее приём, тем больше его вес.
rate-unrated = Без оценки
rate-no-solution = нет решения
rate-no-solution-note = Ни одно заполнение сетки не согласуется с этими исходными цифрами.
rate-many = несколько решений
rate-many-note = Головоломку, у которой больше одного решения, одной логикой не закончить.
rate-gave-up = поиск прекращён
rate-gave-up-note = Поиск не смог выяснить, единственно ли решение.

## board.ftl

board-name = Поле судоку
board-zoom-in = Увеличить
board-zoom-out = Уменьшить
cell-label = Строка { $row }, столбец { $column }, { COMMAS($facts) }
cell-given = { $digit }, исходная
cell-entry = { $digit }
cell-trial = { $digit }, пробная
cell-empty = пусто
cell-candidates = кандидаты { SPACES($digits) }
cell-no-candidates = кандидатов нет
cell-impossible = невозможные заметки { SPACES($digits) }
cell-notes = заметки { SPACES($digits) }
cell-corner = заметки в углах { SPACES($digits) }
cell-centre = заметки в центре { SPACES($digits) }
cell-colour = цвет { $colour }
cell-wrong = неверно
cell-marked = отмечена
cell-just-fixed = только что исправлена
cell-filtered = попадает в фильтр
cell-tint = у кандидата { $digit } цвет { $colour }
cell-cage =
    { $sum ->
        [0]
            зона без суммы, { $count } { $count ->
                [one] клетка
                [few] клетки
               *[many] клеток
            }, начало { FORM($place, "in") }
       *[other]
            { $count ->
                [1] зона с суммой { $sum }, одна клетка
               *[other]
                    зона с суммой { $sum }, { $count } { $count ->
                        [one] клетка
                        [few] клетки
                       *[many] клеток
                    }, начало { FORM($place, "in") }
            }
    }
cell-extra =
    дополнительная область, { $count } { $count ->
        [one] клетка
        [few] клетки
       *[many] клеток
    }, начало { FORM($place, "in") }
cell-clue-name =
    { COUNT($number) ->
        [0] { $sort }
       *[other] { $sort } { $number }
    }
cell-pair = { $name }, в паре с клеткой { FORM($place, "in") }
cell-sign =
    { $is_greater ->
        [yes] больше
       *[no] меньше
    }, чем { FORM($place, "in") }
cell-bulb = в кружке стрелки, которая начинается { FORM($place, "in") }
cell-on-line =
    { COUNT($next) ->
        [0] { $name }, конец, { $number } из { $count }
       *[other] { $name }, { $number } из { $count }, далее { $next }
    }
cell-in-clue = { $name }, начало { FORM($first, "in") }, конец { FORM($last, "in") }
cell-house = { $house }
cell-place = строка { $row } столбец { $column }
    .in = в строке { $row }, столбце { $column }
cell-line = линия к клетке { FORM($place, "in") }
cell-link =
    { $strong ->
        [yes] сильная
       *[no] слабая
    } связь от { $from } к { $to } { FORM($place, "in") }
tool-notes = Заметки
tool-mark-up = Разметка
tool-kinds = Вид заметки
tool-mark-up-group = Инструменты разметки
tool-digit = Цифра
tool-note = Заметка
tool-corner = Угол
tool-centre = Центр
tool-colour = Цвет
tool-tint = Кандидат
tool-strong = Сильная
tool-weak = Слабая
tool-line = Линия
tool-filter = Фильтр
key-pad = Клавиатура
key-erase = Стереть
key-colour = Цвет { $colour }
key-left = осталось { $count }
key-title = Клавиши
key-letters = Если буква — одно из значений сетки, клавиша вводит это значение. Если цифры набираются с Shift, пользуйтесь кнопкой «Заметки».
key-digit = 1–9, A–P
    .does = Поставить цифру; та же цифра стирает её
key-corner = Shift + цифра
    .does = Заметка или заметка в углу
key-centre = Ctrl + 1–9, Alt + любое значение
    .does = Заметка или заметка в центре
key-paint = Ctrl + Shift + 1–9
    .does = Цвет
key-tool = Z, X, C
    .does = Цифры; заметки или заметки в углах; заметки в центре
key-colours = V, T
    .does = Красить клетки; красить кандидатов, повторно — следующий цвет
key-links = S, W
    .does = Сильная или слабая связь: введите цифру на каждом конце
key-line = R
    .does = Линия: Enter на каждом конце или Shift + стрелка
key-filter = Q, U
    .does = Фильтр по цифре; по клеткам с двумя кандидатами
key-next-tool = Пробел
    .does = Следующий инструмент
key-move = Стрелки
    .does = Перемещение с переходом через край
key-extend = Shift + стрелка
    .does = Выбрать несколько клеток, как перетаскиванием
key-delete = Delete, Backspace, 0
    .does = Стереть
key-escape = Escape
    .does = Снять выделение
key-undo = Ctrl + Z
    .does = Отменить
key-redo = Ctrl + Shift + Z, Ctrl + Y
    .does = Вернуть
key-hint = H, P
    .does = Подсказка; пауза
key-help = ?
    .does = Этот список

## play.ftl

play-title = Игра
play-time = Время игры
play-paused = Пауза
play-resume = Продолжить
play-new-game = Новая игра
play-continue = Продолжить
play-levels = Уровни
play-size-and-more = { $size } · Размер и прочее
play-best = рекорд { $time }
play-level-beginner = По одному блоку за раз
play-level-easy = Ещё строки и столбцы
play-level-medium = Пригодятся заметки
play-level-hard = Пары и тройки
play-level-expert = Рыбы и крылья
play-level-extreme = Цепочки
play-level-killer-beginner = Много цифр, простые суммы
play-level-killer-easy = Немного цифр и правило 45
play-level-killer-medium = Без цифр; комбинации
play-level-killer-hard = Внутренние и внешние клетки
play-level-jigsaw-beginner = По одной области за раз
play-making = Создаём судоку { $size }…
play-making-try =
    Создаём судоку { $size }… попытка { $attempt }, { $clues } { $clues ->
        [one] цифра
        [few] цифры
       *[many] цифр
    }
play-more = Ещё
play-menu = Эта игра
play-check = Проверить
    .about = Находит неверные цифры и исключения, даже если они ни с чем не конфликтуют.
play-fill-notes = Заполнить заметки
    .about = Вписывает всех кандидатов в каждую клетку без заметок.
play-what-if = Что, если…
    .about = Пробные ходы другим цветом: их можно оставить или отменить.
play-clear-mark-up = Убрать разметку
    .about = Убирает цвета, связи, линии и фильтр.
play-restart = Начать заново
    .about = Очищает поле. Это можно отменить.
play-trying = Идёт проба.
play-keep = Оставить
play-go-back = Откатить
play-checking = Проверка…
play-all-right = Пока всё верно.
play-too-hard-to-check = Эта головоломка слишком сложна для проверки.
play-cells =
    { $more ->
        [yes] { COMMAS($cells) }…
       *[no] { COMMAS($cells) }.
    }
play-wrong =
    { $count } { $count ->
        [one] неверная цифра
        [few] неверные цифры
       *[many] неверных цифр
    }: { $cells }
play-wrongly-ruled-out = Нужная цифра вычеркнута или стёрта в { $cells }
play-go-back-moves =
    Назад на { $moves } { $moves ->
        [one] ход
        [few] хода
       *[many] ходов
    }
play-other-boxes = Возможно, ссылка обрезана: решение у этой головоломки единственно только при блоках размером { $boxes }.
play-use-boxes = Взять такие блоки
play-deleted =
    { $finished ->
        [yes] Эта игра удалена.
       *[no] Эта игра удалена. Любой ход вернёт её.
    }
play-clash = Ещё одна цифра { $digit } есть { AND($places) }.
play-clash-in = { FORM($house, "in") }
play-no-solution = У этой головоломки нет решения.
play-no-solution-and-clash = У этой головоломки нет решения. { CAPITAL($clash) }
play-repair-it = Исправить
play-full = Сетка заполнена, но где-то есть ошибка.
play-find-it = Найти
play-unknown-rule = Подсказок и проверки конфликтов нет: { $cause }.
play-no-help = Подсказок и проверок нет: известны не все правила этой головоломки.
play-full-unknown =
    { $is_checked ->
        [yes] Сетка заполнена, но не совпадает с решением автора.
       *[no] Сетка заполнена. Проверить её можете только вы: известны не все её правила.
    }
play-many-solutions = У этой головоломки несколько решений. Засчитывается любое.
play-undone = Отменено.
play-redone = Возвращено.
play-nothing-to-undo = Отменять нечего.
play-nothing-to-redo = Возвращать нечего.
play-notes-filled = Заметки заполнены.
play-cleared = Поле очищено.
play-last-singles = Последние одиночки заполнены.
play-tool-chosen = Инструмент «{ $tool }».
play-choose-a-cell = Сначала выберите клетку.
play-written =
    { $tool } { $digit }: записано в { COUNT($cells) ->
        [1] { $cells }
       *[other]
            { COUNT($cells) } { COUNT($cells) ->
                [one] клетку
                [few] клетки
               *[many] клеток
            }
    }.
play-written-wrongly = Цифра { $digit } записана в { $cells }: неверно.
play-removed =
    { $tool } { $digit }: убрано из { COUNT($cells) ->
        [1] { $cells }
       *[other]
            { COUNT($cells) } { COUNT($cells) ->
                [one] клетки
                [few] клеток
               *[many] клеток
            }
    }.
play-nothing-written =
    В { COUNT($cells) ->
        [1] { $cells }
       *[other]
            { COUNT($cells) } { COUNT($cells) ->
                [one] клетку
                [few] клетки
               *[many] клеток
            }
    } ничего записать нельзя.
play-erased =
    Стёрто в { COUNT($cells) ->
        [1] { $cells }
       *[other]
            { COUNT($cells) } { COUNT($cells) ->
                [one] клетке
                [few] клетках
               *[many] клетках
            }
    }.
play-nothing-to-erase =
    В { COUNT($cells) ->
        [1] { $cells }
       *[other]
            { COUNT($cells) } { COUNT($cells) ->
                [one] клетке
                [few] клетках
               *[many] клетках
            }
    } стирать нечего.
mark-colour-how = Выберите клетки, затем цвет.
mark-tint-how = Выберите клетки, затем кандидата для окраски.
mark-link-how = Выберите клетку, затем кандидата — начало связи.
mark-link-from = От { $digit } в { $cell }. Теперь выберите другой конец.
mark-line-how = Проведите по клеткам или выберите одну, затем другую.
mark-line-from = От { $cell }. Теперь выберите другой конец.
mark-filter-how = Выберите цифру, чтобы увидеть её места.
mark-tints = Цвет для кандидатов
mark-pairs = Два кандидата
mark-clear-filter = Снять фильтр
mark-filter-digit =
    { $pairs ->
        [yes]
            Цифра { $digit } и ещё один кандидат есть в { $count } { $count ->
                [one] клетке
                [few] клетках
               *[many] клетках
            }.
       *[no]
            Цифра { $digit } может стоять в { $count } { $count ->
                [one] клетке
                [few] клетках
               *[many] клетках
            }.
    }
mark-filter-pairs =
    { $count } { $count ->
        [one] клетка
        [few] клетки
       *[many] клеток
    } с двумя кандидатами.
mark-filter-cells = { $found } { COMMAS($cells) }.
mark-filter-off = Фильтр снят.
mark-tinted =
    { $drawn ->
        [yes] Кандидат { $digit } окрашен в цвет { $colour }.
       *[no] С кандидата { $digit } снят цвет { $colour }.
    }
mark-candidate = { $digit } в { $cell }
mark-link-kind =
    { $strong ->
        [yes] Сильная связь
       *[no] Слабая связь
    }
mark-link =
    { $drawn ->
        [yes] { $link } проведена от { $from } к { $to }.
       *[no] { $link } между { $from } и { $to } убрана.
    }
mark-line =
    { $drawn ->
        [yes] Линия проведена от { $from } к { $to }.
       *[no] Линия между { $from } и { $to } убрана.
    }
mark-no-candidate = Кандидата { $digit } там нет.
mark-dropped = Отменено.
mark-cleared = Разметка убрана.
hint-button = Подсказка
hint-panel = Совет
hint-looking = Поиск…
hint-trying = Пробуем приём «{ $technique }»…
hint-place = { $number } из { $total }
hint-back = Назад
hint-next = Далее
hint-done = Подсказка применена.
hint-apply = Применить
hint-take-out = Убрать
hint-restore = Вернуть
hint-give-digit = Открыть цифру
hint-next-step = Следующий шаг
hint-read-lesson = Читать урок
hint-previous-inference = Предыдущий вывод
hint-next-inference = Следующий вывод
hint-legend = Обозначения
hint-notation = Нотация Eureka
hint-copy-notation = Копировать
ask-button = Вопрос
ask-title = Задать вопрос
ask-cell = Помочь с этой клеткой
ask-cell-about = Только те шаги, которые определяют { $cell }.
ask-digit = Почему не эта цифра?
ask-digit-about = Что исключает цифру из { $cell }.
ask-digits = Цифра, о которой вопрос
ask-no-cell = Чтобы спросить о клетке или цифре, сначала выберите клетку на поле.
ask-moves = Другие ходы
    .about = Показывает на выбор, что здесь можно сделать.
ask-chain = Проверить мою цепочку
    .about = Говорит, что доказывают ваши связи или какая из них неверна.
    .none = Сначала нарисуйте её: «Разметка», затем «Сильная» и «Слабая».

## daily.ftl

daily-title = Судоку дня
daily-today = Судоку дня
daily-subtitle = Судоку дня · { $date }
daily-variant = { CAPITAL($level) }, { $rules }
daily-variant-subtitle = { CAPITAL($rules) } · { $date }
daily-calendar = Календарь
daily-streak =
    { $days } { $days ->
        [one] день
        [few] дня
       *[many] дней
    } подряд
daily-level-and-streak =
    { $days ->
        [0] { $level }
       *[other] { $level } · { $streak }
    }
daily-rule = Головоломки у всех одни и те же. Чтобы серия не прервалась, хватит одной в день, любого вида и уровня: начните её в тот же день и закончите не позже следующего.
daily-result = Результат
daily-rescue =
    { $days ->
        [0] Закончите вчерашнее судоку сегодня, и с него начнётся серия.
        [one] Закончите вчерашнее судоку сегодня, чтобы сохранить серию из { $days } дня.
       *[other] Закончите вчерашнее судоку сегодня, чтобы сохранить серию из { $days } дней.
    }
daily-previous-month = Предыдущий месяц
daily-next-month = Следующий месяц
daily-open = { $date }
daily-other-level = { $date }, решена другая головоломка
daily-begun = { $date }, начато
daily-late = { $date }, решено позже
daily-on-time = { $date }, решено
daily-level-solved = { $level } · сегодня решено
daily-making = Готовим судоку дня…
daily-not-made = Не удалось создать судоку дня.
finish-solved = Решено!
finish-first =
    { $unhinted ->
        [yes] { $puzzle } · впервые без подсказок
       *[no] { $puzzle } · ваша первая победа
    }
finish-best = { $puzzle } · новый рекорд, быстрее на { $by }
finish-not-best = { $puzzle } · ваш рекорд { $best }
finish-not-own = { $puzzle }. Сетка была заранее заполнена целиком или частично, поэтому время не идёт в статистику.
finish-repeat = { $puzzle }. Вы уже решали эту головоломку, поэтому время не идёт в статистику.
finish-days =
    { $count ->
        [one] день подряд
        [few] дня подряд
       *[many] дней подряд
    }
finish-mistakes =
    { $count ->
        [one] ошибка
        [few] ошибки
       *[many] ошибок
    }
finish-hints =
    { $count ->
        [one] подсказка
        [few] подсказки
       *[many] подсказок
    }
finish-uncounted = 1+
    .hints = подсказок
finish-next = Следующая
finish-again = Сыграть ещё
finish-share-title = Поделиться результатом
finish-share-label = Ваш результат
finish-share-note = Он не выдаёт решения, а по ссылке откроется нерешённая головоломка.
finish-copy = Копировать результат
finish-shared = Nonet · { $puzzle }
finish-shared-daily = Nonet, судоку дня { $date } · { $puzzle }
finish-shared-facts = { COMMAS($facts) }
finish-shared-time =
    { $own ->
        [yes] Решено за { $time }
       *[no] Решено с форой
    }
finish-shared-mistakes =
    { $count ->
        [0] без ошибок
        [one] { $count } ошибка
        [few] { $count } ошибки
       *[many] { $count } ошибок
    }
finish-shared-hints =
    { $count ->
        [0] без подсказок
        [one] { $count } подсказка
        [few] { $count } подсказки
       *[many] { $count } подсказок
    }
finish-shared-hinted = с подсказками
finish-shared-pace = Темп { $signs }
pace-title = На что ушло время
pace-chart = Время на каждую цифру в порядке ходов
pace-pause = Вы задумались на { $time }.
pace-step = Вы задумались на { $time }. Самым простым шагом был приём «{ $technique }».
pace-mistake = Вы задумались на { $time }, а на поле была ошибка.
pace-no-pause =
    { $timed ->
        [yes] Вы шли ровно, без долгих пауз.
       *[no] Время некоторых или всех ходов не записано.
    }
pace-show = Показать
replay-title = Повтор
replay-back = К игре
replay-moves = Ход
replay-move = Ход { $number } из { $total }
replay-move-at = { $place } · { $time }
replay-told = { $place }. { $what }
replay-placed =
    { COUNT($cells) ->
        [1] Поставлена цифра { $first }.
       *[other] Заполнено клеток: { COUNT($cells) }.
    }
replay-noted =
    { COUNT($cells) ->
        [1] Изменены заметки в { $cells }.
       *[other] Изменены заметки, клеток: { COUNT($cells) }.
    }
replay-marked = Изменена разметка.
replay-previous = Предыдущий ход
replay-next = Следующий ход
replay-play = Смотреть
replay-missing = На этом устройстве такой игры нет. Повтор открывается только там, где она была сыграна.

## solve.ftl

solve-title = Решатель
solve-unknown-rule = Решить эту головоломку здесь нельзя: { $cause }. Но играть в неё можно.
solve-heading = Ввести и решить
solve-clear = Очистить
solve-tools = Инструменты
solve-enter = Ввод
solve-enter-prompt = Введите или вставьте головоломку, строку за строкой.
solve-skip = Пропуск
solve-edit = Изменить
solve-button = Решить
solve-play-this = Играть
solve-open-setter = В редактор
solve-reveal = Ответ
solve-reveal-prompt = Застряли на бумаге? Выберите пустую клетку и узнайте только её значение.
solve-check-only = Проверить
solve-reveal-cell = Открыть клетку
solve-reveal-all = Открыть всё
solve-solving = Решаем…
solve-looking-for-fixes = Ищем исправления…
solve-verdict =
    { $solved ->
        [yes] Решено. { $verdict }
       *[no] { $verdict }
    }
solve-solution-of = Решение { $number } из { $total }
solve-solution-of-many = Решение { $number } из многих
solve-previous = Предыдущее решение
solve-next = Следующее решение
solve-settled = Однозначные клетки
solve-fixes = Исправления
solve-fixes-heading = Исправления, начиная с самых вероятных:
solve-more-fixes = Ещё исправления
count-title = Подсчёт
count-about = Считает все способы заполнить пустые клетки, пока не дойдёт до предела.
count-limit = Предел
count-no-limit = Нет
count-button = Сосчитать решения
count-counting = Подсчёт…
count-so-far = Пока { NUMBER($count) }
count-exact =
    { $count ->
        [0] Решений нет.
        [1] Решение ровно одно.
        [one] Ровно { NUMBER($count) } решение.
        [few] Ровно { NUMBER($count) } решения.
       *[many] Ровно { NUMBER($count) } решений.
    }
count-at-least = Достигнут предел: решений не меньше { NUMBER($count) }.
count-cancelled =
    Прервано после { NUMBER($count) } { $count ->
        [one] решения
        [few] решений
       *[many] решений
    }.
compare-title = Сравнить
compare-budget = Предел подстановок
compare-button = Сравнить
compare-algorithms = Алгоритмы
compare-results = Сравнение алгоритмов
compare-running = Работает алгоритм «{ $algorithm }»…
compare-finished = Готово. Подстановка — это запись значения в клетку, а догадка — подстановка, при которой был выбор.
compare-cancelled = Прервано.
compare-algorithm = Алгоритм
compare-assignments = Подстановки
compare-guesses = Догадки
compare-time = Время
compare-gave-up = сдался
compare-microseconds = { $microseconds } мкс
compare-few-milliseconds = { $whole },{ $tenth } мс
compare-milliseconds = { NUMBER($whole) } мс
compare-chart = Столбчатая диаграмма по таблице, в логарифмическом масштабе
compare-time-unit = Время, мкс
compare-log-scale = Лог. шкала
watch-title = Показ
watch-speed = Скорость
watch-per-second = { NUMBER($count) } в секунду
watch-restart = Сначала
watch-play = Пуск
watch-step = Шаг
watch-tally = Подстановок: { NUMBER($assignments) } · Догадок: { NUMBER($guesses) }
watch-about = { $summary } Догадки выделены курсивом.
walk-button = По шагам
walk-title = Разбор
walk-step-of = Шаг { $number } из { $total }
walk-progress =
    Шаг { $steps }, { $cells ->
        [one] осталась { $cells } клетка
        [few] осталось { $cells } клетки
       *[many] осталось { $cells } клеток
    }…
walk-short = Короткий путь
walk-previous = Предыдущий шаг
walk-next = Следующий шаг
walk-chart = Сложность по ходу решения
walk-path = Путь решения
walk-others = Все возможные здесь шаги

## library.ftl

library-title = Архив
library-empty = Каждая открытая вами игра хранится здесь, на этом устройстве.
library-play-one = Сыграть
library-in-progress = Начатые
library-finished = Завершённые
library-show-more = Показать ещё
library-to-go =
    { $time }, { $cells ->
        [one] осталась { $cells } клетка
        [few] осталось { $cells } клетки
       *[many] осталось { $cells } клеток
    }
library-finished-in =
    { $hinted ->
        [yes] { $time }, с подсказками
       *[no] { $time }
    }
library-delete = Удалить
library-delete-game = Удалить: { $game } ({ $date }; { $state })
library-no-record = Не идёт в статистику
library-repeat = { $time }, повторно
library-set-aside = Отложенные
library-unreadable = Эту игру не удаётся открыть: { $cause }. Она хранится без изменений и попадает в резервные копии.
library-deleted =
    Игра удалена. Она пробудет в самом низу архива ещё { $days } { $days ->
        [one] день
        [few] дня
       *[many] дней
    }.
library-recently-deleted = Недавно удалённые
library-bring-back = Вернуть
library-game-in-brief = { $game } ({ $state })
library-unreadable-game = Игра, которую не удаётся открыть
library-days-left =
    { $days ->
        [0] Последний день
        [one] Остался { $days } день
        [few] Осталось { $days } дня
       *[many] Осталось { $days } дней
    }
library-empty-deleted = Очистить…
library-for-good = Удалить навсегда
library-for-good-title = Удалить навсегда?
library-for-good-warning =
    { $count ->
        [1] Удалённая игра исчезнет, а место освободится.
       *[other] Все удалённые игры ({ NUMBER($count) }) исчезнут, а место освободится.
    } Отменить это нельзя.
library-times = Статистика
library-chart = Время ваших последних игр ({ $kind }), от старых к новым, и скользящее среднее
library-chart-key = Каждая точка — игра, а линия — среднее по пяти играм.
library-steady = Вы держитесь ровно: { $time }.
library-no-trend = Решите ещё одну такую же, чтобы увидеть динамику.
library-trend =
    { $games ->
        [1]
            Последняя игра заняла { $time }: на { $by } { $faster ->
                [yes] меньше
               *[no] больше
            }, чем предыдущая.
       *[other]
            Среднее время за { $games } { $games ->
                [one] последнюю игру
                [few] последние игры
               *[many] последних игр
            } — { $time }: на { $by } { $faster ->
                [yes] меньше
               *[no] больше
            }, чем за { $games } до них.
    }
library-puzzle = Судоку
library-solved = Решено
library-best = Рекорд
library-average = Среднее
library-unrated = без оценки
library-kind =
    { $hinted ->
        [yes] { $puzzle }, с подсказками
       *[no] { $puzzle }
    }
backup-button = Создать копию
backup-restore = Восстановить…
backup-restoring = Восстановление… { $percent }%
backup-added = Восстановлено игр: { NUMBER($count) }.
backup-advanced = Обновлено: { NUMBER($count) }.
backup-already-here = Уже были здесь: { NUMBER($count) }.
backup-set-aside = Отложено как повреждённые или слишком новые: { NUMBER($count) }.
backup-deleted = Среди удалённых: { NUMBER($count) }.
backup-days = Восстановлено решённых судоку дня: { NUMBER($count) }.
backup-drafts = Восстановлено черновиков: { NUMBER($count) }.
backup-course = Успехи в курсе восстановлены.
backup-unknown = Не распознано строк: { NUMBER($count) }.
backup-not-stored = Не сохранено из-за нехватки места в хранилище браузера: { NUMBER($count) }. В первую очередь сохранялись начатые и самые свежие игры. Не удаляйте файл: в нём по-прежнему есть все.
backup-stopped = Восстановление прервано. Чтобы получить остальное, восстановите файл ещё раз.
backup-only-in-memory = Браузер запрещает хранить данные, поэтому игры сохранятся только до закрытия страницы.
backup-other-settings = Настройки в резервной копии не такие, как в этом браузере.
backup-use-settings = Взять настройки из копии
backup-too-large = Файл не восстановлен: он больше { $megabytes } МБ.
backup-unreadable = Файл не восстановлен: его не удалось прочитать.
backup-other-file = Файл не восстановлен: это не резервная копия Nonet.
backup-newer = Файл не восстановлен: он создан более новой версией Nonet.

## generate.ftl

generate-title = Создать
generate-button = Создать
generate-daily = Судоку дня
generate-rating = Рейтинг SE
    .example = напр. 8.3-8.6
generate-making = Создаём головоломку…
generate-attempt =
    Попытка { $attempt }: { $clues } { $clues ->
        [one] цифра
        [few] цифры
       *[many] цифр
    }…
generate-attempt-rated = Попытка { $attempt }: ближе всего { $nearest }…
generate-failed = Головоломка не создана: { $cause }.
generate-bad-clues = максимум цифр должен быть целым числом
generate-bad-seed = зерно — это целое число, например 12345
generate-unread = ваша головоломка ещё не прочитана
generate-unreadable = вашу головоломку не удаётся прочитать: { $cause }
generate-not-one = нужна одна головоломка, а в вашем тексте их { $count }
generate-facts =
    { $size } · { $clues ->
        [0] без исходных цифр
        [one] { $clues } цифра
        [few] { $clues } цифры
       *[many] { $clues } цифр
    }
generate-summary = { $facts } · { $origin }
generate-of-seed = зерно { $seed }
generate-of-day = судоку за { $day }
generate-of-search = найденный минимум
generate-options = Параметры: { COMMAS($options) }.
generate-with-symmetry = { $symmetry } симметрия
generate-with-no-symmetry = без симметрии
generate-with-method = метод «{ $method }»
generate-with-source = маскировка вашей головоломки
generate-with-rating = рейтинг { $range }
generate-with-clues =
    не больше { $clues } { $clues ->
        [one] исходной цифры
        [few] исходных цифр
       *[many] исходных цифр
    }
generate-with-technique = нужен приём «{ $technique }»
generate-copy-order = Копировать ссылку с параметрами
generate-more = Ещё параметры
generate-symmetry = Симметрия
generate-symmetry-option = { CAPITAL($symmetry) }
generate-clues = Максимум цифр
    .empty = Любой
generate-nikoli = В стиле Nikoli
generate-technique = Приём для тренировки
    .empty = Любой
generate-technique-option = { $technique } ({ $level })
generate-method = Метод
generate-dig = Удаление
    .about = Цифры убираются из полной сетки, пока решение остаётся единственным.
generate-fill = Заполнение
    .about = Цифры добавляются в пустую сетку, пока решение не станет единственным.
generate-transform = Маскировка
    .about = Готовая головоломка меняет облик. Ваша собственная сохранит размер, уровень и симметрию.
generate-seed = Зерно
    .empty = Случайное
generate-source = Головоломка для маскировки
    .empty = Одна из наших
generate-fewest-title = Минимум цифр
generate-fewest-about = Убирает и заменяет исходные цифры, всегда оставляя решение единственным. Уровень, симметрия и само решение могут измениться.
generate-start = Начальная головоломка
    .empty = Та, что на поле
generate-search = Искать
generate-stop = Стоп
generate-best-so-far =
    Пока лучший результат: { $clues } { $clues ->
        [one] цифра
        [few] цифры
       *[many] цифр
    }
generate-fewest =
    { $clues } { $clues ->
        [one] цифра
        [few] цифры
       *[many] цифр
    }: { $is_least ->
        [yes] меньше не бывает
       *[no] поиск завершён
    }.
generate-stopped =
    Остановлено. На поле лучший из найденных результатов: { $clues } { $clues ->
        [one] цифра
        [few] цифры
       *[many] цифр
    }.
generate-fewest-replaced = Головоломка с минимумом цифр заменена.
generate-stopped-early = Остановлено раньше, чем что-то нашлось.
generate-cannot-search = Поиск невозможен: { $cause }.
generate-no-puzzle-yet = головоломки ещё нет

## learn.ftl

learn-title = Обучение
learn-introduction = Курс от правил до цепочек. Для каждого приёма есть короткий урок, разобранный пример, упражнения, а затем целая головоломка, где он нужен.
learn-all = Курс
learn-unknown = Урока «{ $name }» нет. Вот все уроки.
learn-known = Освоено приёмов: { $known } из { $total }
chapter-singles = Первые шаги
chapter-candidates = Работа с кандидатами
chapter-subsets = Тройки и четвёрки
chapter-wings = Рыбы и крылья
chapter-links = Сильные связи
chapter-uniqueness = Единственность решения
chapter-fins = Крупные рыбы и плавники
chapter-chains = Раскраски и цепочки
chapter-sets = Почти запертые множества
chapter-resorts = Крайние меры
chapter-hardest = Самые трудные головоломки
chapter-killers = Киллеры
chapter-regions = Диагонали, фигуры и шахматные ходы
chapter-marks = Точки, знаки и пометки
chapter-lines = Линии и близнецы
chapter-sums = Стрелки и другие суммы
learn-stage-drills = Упражнения: { $done } из { $total }
learn-stage-puzzle = Осталась головоломка
learn-stage-done = Освоено
next-title = Что дальше
next-all-done = Вы прошли курс. А чтобы не терять форму, всегда есть упражнения.
next-rules = Начните отсюда: выучите их, заполнив сетку 4×4.
next-lesson = Это следующая тема курса.
next-drills =
    Осталось верно решить { $count ->
        [1] одно
       *[other] { SPELT($count) }
    } { $count ->
        [one] упражнение
        [few] упражнения
       *[many] упражнений
    }.
next-puzzle = Упражнения пройдены. Теперь найдите этот приём в целой головоломке.
next-hinted =
    { $count ->
        [1] Этот приём встретился в подсказке к одной из ваших игр.
       *[other]
            Этот приём встретился в подсказках к вашим играм { SPELT($count) } { $count ->
                [one] раз
                [few] раза
               *[many] раз
            }.
    }
next-paused =
    { $count ->
        [1] Этот приём можно было найти, когда вы надолго задумались.
       *[other]
            Этот приём можно было найти во время долгих пауз в { $count } { $count ->
                [one] игре
                [few] играх
               *[many] играх
            }.
    }
next-missed =
    Вам не { $count ->
        [one] далось
        [few] дались
       *[many] дались
    } { $count ->
        [1] одно
       *[other] { SPELT($count) }
    } { $count ->
        [one] упражнение
        [few] упражнения
       *[many] упражнений
    }.
next-start = Начать
next-read = Читать урок
learn-first-levels = новичок и лёгкий
learn-why = Почему это работает
learn-how = Как это заметить
learn-needs-uniqueness = Применяйте этот приём, только если известно, что решение у головоломки ровно одно.
learn-level = Уровень: { $level }.
learn-builds-on = Опирается на приём «{ $technique }».
learn-next = Далее: { $technique }.
learn-steps = Ваши успехи
learn-step-lesson = Урок
learn-step-puzzle = Судоку
learn-claim = Я это знаю
learn-another = Другой пример
learn-finding-example = Ищем пример…
learn-practise = Тренироваться
learn-finding-position = Ищем позицию…
learn-puzzle = Решить судоку
learn-finding-puzzle = Ищем головоломку…
learn-puzzle-needs = Эта головоломка подобрана для приёма «{ $technique }». Вспомните о нём, когда застрянете.
learn-none-found = Позиция не найдена. Попробуйте ещё раз.
learn-next-lesson = Следующий урок
learn-continue = К курсу
drill-title = Практика
drill-lesson = К уроку
drill-help = Помощь
drill-help-with = Помощь: { $stage }
drill-show = Помощь
drill-digit = цифра
drill-place = место
drill-pattern = конструкция
drill-result = результат
drill-unpassed = Упражнение засчитывается, если решено с первой попытки, а подсказана была разве что цифра.
drill-skip = Пропустить
drill-next = Следующее
drill-play-on = Доиграть
rules-title = Правила
rules-idea = В каждой строке, столбце и блоке каждая цифра встречается один раз.
rules-step =
    { $number ->
        [1] В каждой строке стоят 1, 2, 3 и 4, по одному разу. В верхней строке одной из цифр не хватает. Выберите пустую клетку, а затем недостающую цифру.
        [2] В каждом столбце все цифры тоже встречаются по разу. Заполните пропуск в первом столбце.
        [3] То же и в каждом блоке — четырёх клетках в жирной рамке. Заполните правый верхний блок.
        [4] Правила работают вместе. В нижней строке не хватает двух цифр, но столбец пускает в обведённую клетку только одну из них. Какую?
       *[5] Вот и все правила. Заполните остальное в любом порядке. Гадать не придётся.
    }
rules-done = Вы решили судоку. Большое устроено точно так же, только цифры в нём от 1 до 9, а в блоках по девять клеток.
rules-right = Верно: { $digit } сюда подходит.
rules-clash =
    Не { $digit }: { $kind ->
        [0] в этой строке
        [1] в этом столбце
       *[2] в этом блоке
    } такая цифра уже есть.
rules-elsewhere = Не сейчас: начните с обведённой клетки.
rules-filled =
    { $given ->
        [yes] Не здесь: это исходная цифра, её не меняют. Выберите пустую клетку.
       *[no] Не здесь: эту клетку вы уже заполнили. Выберите пустую.
    }
rules-next = Далее: { $technique }
glossary-title = Словарь
glossary-all = Все термины
glossary-unknown = Термина «{ $name }» нет. Вот все термины.

## exchange.ftl

import-button = Импорт
import-title = Открыть головоломку
import-paste = Вставьте головоломку, список или ссылку
import-choose = Выбрать файл
import-drop = или перетащите его сюда
import-pasted = Вставленный текст
import-reading = Чтение…
import-found =
    { $count ->
        [one] Найдена { NUMBER($count) } головоломка
        [few] Найдено { NUMBER($count) } головоломки
       *[many] Найдено { NUMBER($count) } головоломок
    } ({ $format }).{ $unreadable ->
        [0] { "" }
       *[other] { " " }Ещё { NUMBER($unreadable) } прочитать не удалось.
    }
import-problem = { CAPITAL($cause) }.
import-more-problems = И ещё { NUMBER($count) }.
import-text-too-long = Этот текст превышает предел в { $megabytes } МБ.
import-file-too-large = Этот файл превышает предел в { $megabytes } МБ. Версия для командной строки читает списки любой длины.
import-unreadable = Браузер не смог прочитать этот файл.
import-is-backup = Это резервная копия Nonet. Если восстановить её, игры из неё добавятся в ваш архив.
import-restore = Восстановить
import-list = Головоломки
import-previous = Предыдущая страница
import-next = Следующая страница
import-go-to = Перейти к номеру
import-solve = В решатель
import-facts = { COMMAS($facts) }
import-givens =
    { $count } { $count ->
        [one] исходная цифра
        [few] исходные цифры
       *[many] исходных цифр
    }
import-entries =
    { $count } { $count ->
        [one] вписанная цифра
        [few] вписанные цифры
       *[many] вписанных цифр
    }
import-solutions =
    { $count ->
        [0] нет решения
        [1] одно решение
       *[other] несколько решений
    }
import-unknown-rule = В эту головоломку можно играть с её рисунками, но без подсказок и проверки конфликтов: { $cause }.
import-notes = заметки
import-candidates = кандидаты
import-bare-candidates = кандидаты (одиночные считаются исходными цифрами)
scan-button = Сканер
scan-title = Сканировать головоломку
scan-invitation = Сфотографируйте напечатанную головоломку либо выберите, вставьте или перетащите изображение. Оно не покинет это устройство.
scan-camera = Включить камеру
scan-choose = Выбрать фото
scan-take = Сделать снимок
scan-viewfinder = Изображение с камеры
scan-no-camera = Не удалось включить камеру. Разрешите этой странице доступ к ней или выберите изображение.
scan-reading = Распознавание…
scan-no-reader = Сканер не загрузился или дал сбой. При первом запуске ему нужна сеть.
scan-picture = Ваше изображение
scan-straightened = Выровненная сетка с вашего изображения
scan-several =
    На изображении { $count } { $count ->
        [one] сетка
        [few] сетки
       *[many] сеток
    }. Выберите одну.
scan-grid = Сетка { $number }
scan-drag = Перетащите четыре угла на углы сетки.
scan-corner = Угол { $number }; двигается клавишами со стрелками
scan-read-grid = Распознать
scan-corners = Поправить углы
scan-another = Другое фото
scan-other-grid = Другая сетка
scan-cells = Распознанные цифры
scan-cell-doubtful = под сомнением
scan-checked =
    { $doubtful ->
        [0]
            { $count ->
                [one] Распознана { $count } цифра
                [few] Распознано { $count } цифры
               *[many] Распознано { $count } цифр
            }. Нажмите на клетку, чтобы исправить её.
        [1] Сверьте отмеченную клетку с изображением.
       *[other]
            Сверьте с изображением { $doubtful } { $doubtful ->
                [one] отмеченную клетку
                [few] отмеченные клетки
               *[many] отмеченных клеток
            }.
    }
export-button = Экспорт
export-title = Экспорт головоломки
export-format = Формат
export-png = Картинка PNG
export-text = Текст для экспорта
export-picture = Судоку
export-solution = Добавить решение
export-solution-drawn = На сохранённой картинке оно будет второй сеткой.
export-no-solution = Решение не добавлено. { $cause }
export-download = Скачать
export-loses-progress = Этот формат хранит только исходные цифры.
export-loses-boxes = Этот формат не хранит форму блоков.
export-loses-both = Этот формат хранит только исходные цифры, без формы блоков.
export-no-png = Браузер не смог создать PNG. SVG по-прежнему доступен.
print-button = Печать…
print-title = Печать
print-count = Головоломок
print-per-page = На странице
print-paper = Бумага
print-a4 = A4
print-letter = Letter
print-solutions = Решения в конце
print-making = Создаём головоломку { $number }…
print-nothing = Печатать нечего: { $cause }.
print-bad-count = укажите число головоломок от 1 до { $most }
print-pages =
    { $count } { $count ->
        [one] страница
        [few] страницы
       *[many] страниц
    }
print-others = Другие головоломки
print-go = Печать
print-save = Сохранить как текст
print-puzzle = Судоку { $number }
print-solution = Решение { $number }
print-solution-of = Решение: { $title }
print-graded = { CAPITAL($level) } · { $size }

## variants.ftl

sums-panel = Правила и суммы
sums-cage = { $sum } в { $count } кл.:
sums-combinations = Комбинации. Нажмите на любую, чтобы вычеркнуть её.
sums-unlisted =
    { $ways ->
        [0]
            С этими цифрами не набрать { $sum } в { $count } { $count ->
                [one] клетке
                [few] клетках
               *[many] клетках
            }.
       *[other]
            Есть { $ways } { $ways ->
                [one] способ
                [few] способа
               *[many] способов
            } набрать { $sum } в { $count } { $count ->
                [one] клетке
                [few] клетках
               *[many] клетках
            }.
    }
sums-chosen =
    { $count ->
        [0] Выберите целые зоны либо целую строку, столбец или блок, чтобы узнать сумму.
       *[other]
            { $open ->
                [0] Сумма { $sum }.
               *[other]
                    Сумма { $sum } и ещё { $open } { $open ->
                        [one] неизвестная клетка
                        [few] неизвестные клетки
                       *[many] неизвестных клеток
                    }.
            }
    }
sums-houses =
    { CAPITAL($houses) } { COUNT($houses) ->
        [1] даёт
       *[other] дают
    } { $whole }, поэтому { $outcome }.
sums-rest = { PLUS($cells) } = { $sum }
sums-difference =
    { $by ->
        [0] { PLUS($more) } = { PLUS($less) }
       *[other] { PLUS($more) } на { $by } больше, чем { PLUS($less) }
    }

## set.ftl

editor-title = Правила
editor-brushes = Что рисовать
editor-cages = Зоны
editor-regions = Области
editor-givens = Цифры
editor-extra = Доп. область
editor-others = Ещё
editor-palette = Правила
editor-throughout = Для всей сетки
editor-imported = Импортированные рисунки и правила
editor-done = Готово
editor-sum-keys = Цифры
editor-no-sum = Без суммы
editor-add = Добавить
editor-remove = Убрать
editor-falling = Главная диагональ
editor-rising = Побочная диагональ
editor-windows = Окна
editor-disjoint = Разнесённые группы
editor-cage-how = Проведите по клеткам зоны и введите её сумму.
editor-cage-cells =
    { $made ->
        [yes] Введите другую сумму для этой зоны или сотрите её.
       *[no]
            { $count ->
                [1] Одна клетка. Добавьте ещё или введите сумму.
               *[other]
                    { $count } { $count ->
                        [one] клетка
                        [few] клетки
                       *[many] клеток
                    }. Теперь введите сумму.
            }
    }
editor-cage-sum =
    { $made ->
        [yes] Зона с суммой { $sum } готова. Рисуйте следующую.
       *[no] Сумма { $sum }…
    }
editor-region-how =
    Проведите по { $size } { $size ->
        [one] клетке
        [few] клеткам
       *[many] клеткам
    } области. Последняя область нарисуется сама.
editor-region-cells =
    { $made ->
        [yes] Эта область готова. Рисуйте следующую.
       *[no] Клеток: { $count } из { $size }. Проведите по остальным или нажмите на них.
    }
editor-extra-how = Проведите по клеткам дополнительной области.
editor-extra-cells =
    { $made ->
        [yes] Это дополнительная область.
       *[no] Выбрано клеток: { $count }. Добавьте их как дополнительную область.
    }
editor-outside-regions =
    { $count } { $count ->
        [one] клетка
        [few] клетки
       *[many] клеток
    } пока без области. Нарисуйте области в разделе «Правила».
editor-given-how = Выберите клетку и введите её цифру.
editor-mark-how = Нажмите на клетку, чтобы пометить её, и ещё раз, чтобы снять пометку.
editor-pair-how = Проведите от клетки к соседней или нажмите на обе.
editor-sign-how = Проведите от большей клетки к меньшей или нажмите на них в этом порядке.
editor-line-how =
    { $has_bulb ->
        [yes] { CAPITAL($name) }: проведите по клеткам, начиная с круглого конца, или нажмите на них по порядку.
       *[no] { CAPITAL($name) }: проведите по клеткам или нажмите на них по порядку.
    }
editor-corner-how = Проведите через стык четырёх клеток или нажмите на левую верхнюю из них.
editor-corner-digits = Введите до четырёх цифр для этого стыка.
editor-twins-how = Проведите по участку или нажмите на его клетки.
editor-twins-copy = Теперь нажмите туда, где будет первая клетка копии.
editor-twin-no-room = копия должна целиком лежать в сетке и не задевать первый участок
editor-across-how = Проведите вдоль строки или столбца либо нажмите там на две соседние клетки.
editor-slant-how = Проведите по диагонали в ту сторону, куда указывает её стрелка.
editor-outside-sum = Теперь введите сумму.
editor-clue-made = { CAPITAL($name) } уже на поле. Рисуйте дальше или уберите это условие.
editor-number-made = { CAPITAL($name) } уже на поле. Введите число или сотрите это условие.
editor-corner-made = Квадро уже на поле. Введите ещё цифры или сотрите одну.
editor-arrow-made = Стрелка уже на поле. Введите 2 или 3, чтобы растянуть кружок, или сотрите её.
set-heading = Составить головоломку
set-draw = Рисунок
set-test = Проверка
set-pending = Решаем…
set-none = Нет решения
set-one = Одно решение
set-many = Много решений
set-undecided = Неясно
set-candidates = Точные кандидаты
set-redundant = Лишние условия
set-path = Показать путь
set-no-level = Уровень появится, когда решение станет единственным.
set-looking = Поиск…
set-needs-a-solution = Их нет, пока не известно, что у головоломки есть решение.
set-needs-one-solution = Они появятся, когда у головоломки будет ровно одно решение.
set-open-cells =
    { $count ->
        [0] Все клетки определены.
       *[other]
            { $exact ->
                [yes] Ещё не определено клеток: { $count }. Каждая показанная цифра входит в какое-то решение.
               *[no] Ещё не определено клеток: до { $count }. Некоторые оказались слишком трудны для проверки, и в них показаны все цифры, которые могут подойти.
            }
    }
set-spare =
    { COUNT($clues) ->
        [0]
            { $exact ->
                [yes] Все условия нужны.
               *[no] Лишних не нашлось, но некоторые оказались слишком трудны для проверки.
            }
       *[other]
            { $exact ->
                [yes] Можно убрать, но только по одному: { $clues }.
               *[no] Можно убрать, но только по одному: { $clues }. Возможно, есть и другие.
            }
    }
set-spare-givens =
    { $count ->
        [1] зелёную исходную цифру
       *[other]
            { $count } { $count ->
                [one] зелёную исходную цифру
                [few] зелёные исходные цифры
               *[many] зелёных исходных цифр
            }
    }
set-spare-rules =
    { $count ->
        [1] условие ниже
       *[other]
            { $count } { $count ->
                [one] условие
                [few] условия
               *[many] условий
            } ниже
    }
set-remove = Убрать: { $rule }
set-title-field = Название
set-author = Автор
set-link = Ссылка
set-improper = Игроки ждут ровно одного решения, а с этой головоломкой пока не так.
set-sudokupad = SudokuPad
set-fpuzzles = f-puzzles
set-open-in = Открыть в { $site }
set-copy-link = Копировать ссылку на { $site }
set-drafts = Черновики
set-new = Новый черновик
set-other-size = Это новый черновик. Прежний — в разделе «Черновики».
set-no-drafts = Всё, что вы нарисуете, сохранится здесь само.
set-delete = Удалить: { $title }
set-deleted = Удалено · { $left }
set-your-own = Составить свою головоломку

## jobs.ftl

hint-where = Где искать
hint-applied = Применено
hint-mistake = Ошибка
hint-no-step = Шага нет
hint-technique =
    { $is_new ->
        [yes] Новый приём! { $idea }
       *[no] { $idea }
    }
ask-filled =
    { $given ->
        [yes] В { $cell } — { TERM("given") }: { $digit } стоит там по условию.
       *[no] Вы уже поставили в { $cell } цифру { $digit }, и ошибки не найдено.
    }
ask-cell-title = Помощь с { $cell }
ask-cell-now = Клетку { $cell } можно заполнить прямо сейчас. Попробуйте сами или читайте дальше.
ask-cell-route =
    В { $cell } пока может стоять { OR($digits) }. Один из путей к ответу занимает { SPELT($count) } { $count ->
        [one] шаг
        [few] шага
       *[many] шагов
    }, и вот первый.
ask-cell-nearer = Теперь вы на шаг ближе к { $cell }.
ask-digit-title = Почему в { $cell } не { $digit }?
ask-clash = { FORM($house, "in") } уже есть { $digit } — в { $source }
ask-breach = если поставить туда { $digit }, то { $breach }
ask-digit-clashes = Потому что { $why }.
ask-digit-stands =
    { $is_only ->
        [yes] Причины нет: в { $cell } и должна стоять цифра { $digit }.
       *[no] Причины нет: в одном из решений этой головоломки в { $cell } стоит { $digit }.
    }
ask-digit-removed = В { $cell } не может быть { $digit }, и это видно за один шаг: «{ $technique }».
ask-digit-tried = В { $cell } не может быть { $digit }. Чтобы понять почему, поставьте эту цифру и посмотрите, что пойдёт не так.
ask-digit-displaced =
    { $same_cell ->
        [yes] В { $cell } не может быть { $digit }: приём «{ $technique }» ставит туда другую цифру.
       *[no] В { $cell } не может быть { $digit }: приём «{ $technique }» ставит эту цифру в клетку, которую { $cell } { TERM("sees") }.
    }
ask-digit-far = За один шаг цифру { $digit } из { $cell } не исключить. Чтобы узнать ответ, придётся решить саму клетку.
ask-moves-title = Другие ходы
ask-moves-found =
    { $count ->
        [1] Упоминания стоит только этот ход. Выберите его, чтобы узнать почему.
       *[other] Выберите ход, чтобы узнать, почему он верен.
    }
ask-chain-holds = Ваша цепочка верна
ask-chain-proves = Все связи этой цепочки правильны, и вывод доказан. { $outcome }
ask-chain-title =
    { $is_sound ->
        [yes] Ваша цепочка верна
       *[no] Это ещё не цепочка
    }
drill-your-turn = Ваш ход
drill-task =
    { $placing ->
        [yes] Найдите цифру, которую ставит приём «{ $technique }»: выберите клетку, затем цифру. Что искать? { $idea }
       *[no] Найдите { TERM("candidate", "кандидата") }, которого исключает приём «{ $technique }»: выберите клетку, затем цифру. Что искать? { $idea }
    }
drill-title-digit = Цифра
drill-title-place = Место
drill-title-pattern = Конструкция
drill-which-digit =
    { $placing ->
        [yes] Поставить нужно цифру { $digit }.
       *[no] Исключить нужно цифру { $digit }.
    }
drill-what-follows =
    { $placing ->
        [yes] Какую цифру это позволяет поставить и куда?
       *[no] Какого кандидата это исключает?
    }
drill-claim =
    { $placing ->
        [yes] в { $cell } стоит { $digit }
       *[no] в { $cell } не может быть { $digit }
    }
drill-right = Верно: { $claim }.
drill-true-otherwise = Не по приёму «{ $technique }», но по другой причине это так: { $claim }, что показывает приём «{ $other }».
drill-true-later = Не по приёму «{ $technique }». Действительно, { $claim }, но по другой причине, и доказать это труднее.
drill-try-again = Попробуйте ещё раз
drill-filled =
    Не здесь: клетка { $cell } уже заполнена. { $placing ->
        [yes] Выберите пустую.
       *[no] Выберите клетку с мелкими цифрами.
    }
drill-no-candidate =
    { $placing ->
        [yes] Не так: в { $cell } не может быть { $digit }, потому что { $why }.
       *[no] Не кандидат: цифры { $digit } в { $cell } и так нет, потому что { $why }.
    }
drill-gone-before = эту цифру исключил один из прежних шагов
drill-false-digit = Не так: ничто не вынуждает ставить { $digit } в { $cell }. { $why }
drill-other-places = И в строке, и в столбце, и в блоке этой клетки есть другое место для цифры { $digit }, например { OR($cells) }.
drill-other-gaps = И в строке, и в столбце, и в блоке этой клетки есть другая пустая клетка.
drill-other-digits = Строка, столбец и блок этой клетки допускают в ней ещё и { OR($digits) }.
drill-true-digit = Не так: в { $cell } стоит { $digit }, и этот кандидат должен остаться. { SENTENCES($why) }
drill-dead-end =
    { $count ->
        [0] Без него { $end }.
       *[other]
            Без него через { SPELT($count) } { $count ->
                [one] вынужденный ход
                [few] вынужденных хода
               *[many] вынужденных ходов
            } { $end }.
    }
drill-cell-emptied = для { $cell } не осталось бы ни одной цифры
drill-house-emptied = { FORM($house, "in") } не осталось бы места для цифры { $digit }
drill-in-pattern = Вы близки к цели: этот кандидат входит в конструкцию, а не исключается ею.
drill-reach-hidden = Конструкция исключает только посторонние цифры из своих собственных клеток.
drill-reach-cover =
    { $finned ->
        [yes] Рыба с плавником действует только на те клетки { TERM("cover", "покрытия") }, которые видят каждый { TERM("fin") }.
       *[no] Конструкция действует только на остальные клетки строки, столбца или блока, чью цифру она забирает.
    }
drill-reach-chain =
    { $is_loop ->
        [yes] Кандидат исключается, только если он ложен при любом направлении { TERM("loop", "петли") }.
       *[no] Кандидат исключается, только если конфликтует с двумя концами, один из которых обязан быть верным.
    }
drill-reach-colouring = Кандидат исключается, только если он ложен, какой бы цвет ни оказался верным.
drill-reach-deadly =
    { $placing ->
        [yes] Ищите единственного кандидата, который не даёт возникнуть { TERM("deadly-pattern", "смертельному шаблону") }.
       *[no] Кандидат исключается, только если он привёл бы к { TERM("deadly-pattern", "смертельному шаблону") }.
    }
drill-reach-tridagon =
    { $placing ->
        [yes] Ищите единственного кандидата, который не даёт двенадцати клеткам стать { TERM("tridagon", "тридагоном") }.
       *[no] Кандидат исключается, только если конфликтует с каждым { TERM("guardian", "стражем") }.
    }
drill-reach-fireworks = Фейерверк исключает только посторонние цифры из своих клеток и свои цифры из блока { TERM("pivot", "опоры") }.
drill-reach-exocet = Кандидат исключается, только если при нём { TERM("target", "цели") } не смогли бы повторить { TERM("base-cell", "базовые клетки") }.
drill-reach-net = Кандидат исключается, только если допущение, что он верен, ведёт к противоречию.
drill-reach-fillings = Кандидат исключается, только если с ним невозможно заполнить зону.
drill-reach-balance = Приём определяет только те клетки внутри домов или рядом с ними, которые остаются после учёта целых зон.
drill-reach-leftovers = Приём затрагивает только те клетки, которые вдаются в линии или выступают из них.
drill-reach-cases = Кандидат исключается, только если он не годится ни в одном из случаев.
solve-one = Решение единственно.
solve-many = Решений больше одного.
solve-none = Решений нет.
solve-undecided = Решатель остановился, не найдя ответа.
solve-culprits = Решений нет. Отмеченные исходные цифры (всего { $count }) несовместимы.
solve-clashes =
    { $has_more ->
        [yes] Исходные цифры конфликтуют. { CAPITAL(SEMICOLONS($clashes)) }. Есть и другие конфликты.
       *[no] Исходные цифры конфликтуют. { CAPITAL(SEMICOLONS($clashes)) }.
    }
solve-use-boxes = Взять блоки высотой { $height } и шириной { $width }
solve-cut-short = { $diagnosis } Поиск был прерван, так что могут найтись исправления получше.
compare-ended =
    { $solved ->
        [yes] Решено.
       *[no] Решения нет.
    }
compare-gave-up-facing =
    Алгоритм сдался после { NUMBER($assignments) } { $assignments ->
        [one] подстановки
        [few] подстановок
       *[many] подстановок
    } (возможных заполнений — { $space }): { $excuse }.
compare-vast = около { $whole },{ $tenth } × 10{ $power }
walk-end = Конец
walk-hardest =
    { $count ->
        [0] Самый сложный шаг: { $technique }
       *[other] Самый сложный шаг: { $technique }. Шагов сложнее одиночек: { $count }
    }
walk-none-left = Здесь больше нет шагов.
walk-available =
    { $complete ->
        [yes] Возможных шагов здесь: { $count }
       *[no] Возможных шагов здесь: { $count }, а может быть, и больше
    }
export-solution-title = Решение
learn-no-example = Примера нет
learn-no-example-why = Найти его не удалось. Запросите другой.
link-out-classic =
    { $has_boxes ->
        [yes] Действуют обычные правила судоку.
       *[no] В каждой строке и каждом столбце все цифры встречаются по одному разу.
    }
