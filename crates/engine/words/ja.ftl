### Japanese. This file is model-made: docs/languages.md says how to correct it.
###
### Sentences are in the です・ます style. Each message or variant stays on one line, since a line break reads as a space.
### A clause (a cause, an effect) is a polite sentence without its 。, so it comes last in its sentence, and list-semicolon is 。.
### A $fact has no polite ending (r1c1が5, r1c1が5ではない): the sentence around it adds one.
### と joins pairs and houses. A list that may be longer, or is negated, uses COMMAS.
###
### There is one grammatical form:
###   .te  the connective form (〜ていて), for a clause that also stands in the middle of a sentence.

list-comma = 、
list-and = と
list-or = または
list-alternative = 、あるいは
list-semicolon = 。
list-space = { " " }
list-sentence = { "" }
list-plus = +

number-thousands = ,
number-decimal = { "." }
number-spelt = { $number }

grid-size = { $size }×{ $size }
house-row = { COMMAS($numbers) }行目
house-column = { COMMAS($numbers) }列目
house-box = ブロック{ COMMAS($numbers) }
house-region = 領域{ COMMAS($numbers) }
house-window = ウィンドウ{ COMMAS($numbers) }
house-extra = 追加領域{ COMMAS($numbers) }
house-disjoint = 同位置グループ{ COMMAS($numbers) }
house-diagonal =
    { $count ->
        [1]
            { $numbers ->
                [1] 右下がりの対角線
               *[2] 右上がりの対角線
            }
       *[other] 両方の対角線
    }
house-unknown = 追加のユニット
clash = { $house }で{ $digit }が重複しています（{ $cells }）

kind-killer = キラー
    .statement = 破線のケージの中に同じ数字は入りません。隅の数は、ケージ内の数字の合計です。
kind-jigsaw = ジグソー
    .statement = ブロックの代わりに、太線で囲まれた各領域にすべての数字が1つずつ入ります。
kind-diagonal = 対角線
    .statement = 印のある対角線には、すべての数字が1つずつ入ります。
kind-windoku = ウィンドク
    .statement = 色の付いた各ウィンドウには、すべての数字が1つずつ入ります。
kind-disjoint = 同位置グループ
    .statement = 別々のブロックの同じ位置に、同じ数字は入りません。
kind-extra-regions = 追加領域
    .statement = 色の付いた領域の中に同じ数字は入りません。
kind-anti-knight = アンチナイト
kind-anti-king = アンチキング
kind-non-consecutive = 非連続
kind-kropki = クロプキ
kind-xv = XV
kind-greater-than = 不等号
kind-odd-even = 偶奇
kind-thermo = サーモ
kind-arrow = アロー
kind-whispers = ウィスパー
kind-renban = 連番
kind-sandwich = サンドイッチ
kind-little-killer = リトルキラー
kind-palindrome = 回文
kind-between = ビトウィーン
kind-region-sum = リージョンサム
kind-quadruple = クアドラプル
kind-clones = クローン
kind-min-max = 極大・極小
kind-unknown = バリアント
mix =
    { COUNT($kinds) ->
        [0] 標準
       *[other] { PLUS($kinds) }
    }
combination = { PLUS($numbers) }

rule-name-cage =
    { $sum ->
        [0] { $cell }のケージ
       *[other] { $cell }のケージ（合計{ $sum }）
    }
rule-name-extra = { $cell }の追加領域
rule-name-drawn = 図形
rule-name-unknown = 不明なルール
rule-name-regions = 領域
rule-name-disjoint = 同位置グループ

clue-anti-knight = アンチナイト
    .name = アンチナイトのルール
    .statement = チェスのナイトの動きで届くマスどうしには、違う数字が入ります。
clue-anti-king = アンチキング
    .name = アンチキングのルール
    .statement = 接しているマスどうしには、斜めも含めて違う数字が入ります。
clue-non-consecutive = 非連続
    .name = 非連続のルール
    .statement = 間に点がない限り、上下左右に隣り合う数字の差は1になりません。
clue-white-dot = 白点
    .name = { $pair }の間の白点
    .statement =
        { $unusual ->
            [yes] 数の付いた白点をはさむ数字の差は、その数になります。
           *[no] 白点をはさむ数字の差は1です。
        }
clue-black-dot = 黒点
    .name = { $pair }の間の黒点
    .statement =
        { $unusual ->
            [yes] 数の付いた黒点をはさむ数字は、一方にその数を掛けるともう一方になります。
           *[no] 黒点をはさむ数字は、一方がもう一方の2倍です。
        }
clue-all-ratios = 黒点をすべて表示
    .name = 「黒点をすべて表示」のルール
    .statement = 間に点のない隣り合う数字は、一方がもう一方の2倍になりません。
clue-x = X
    .name = { $pair }の間のX
    .statement = Xをはさむ数字の合計は10です。
clue-v = V
    .name = { $pair }の間のV
    .statement = Vをはさむ数字の合計は5です。
clue-all-xv = XとVをすべて表示
    .name = 「XとVをすべて表示」のルール
    .statement = 間にXもVもない隣り合う数字の合計は、10にも5にもなりません。
clue-greater-than = 不等号
    .name = { $pair }の間の不等号
    .statement = マスの間の不等号は、大きい数字のほうに開いています。
clue-odd = 奇数マス
    .name = { $cell }の奇数マーク
    .statement = 灰色の丸には奇数が入ります。
clue-even = 偶数マス
    .name = { $cell }の偶数マーク
    .statement = 灰色の四角には偶数が入ります。
clue-maximum = 極大マス
    .name = { $cell }の極大マス
    .statement = 外向きの矢印があるマスの数字は、矢印の先のどのマスよりも大きくなります。
clue-minimum = 極小マス
    .name = { $cell }の極小マス
    .statement = 内向きの矢印があるマスの数字は、矢印の元のどのマスよりも小さくなります。
clue-thermometer = サーモ
    .name = { $cell }から始まるサーモ
    .statement = サーモ（温度計）の上では、丸い根元から先端に向かって数字が大きくなります。
clue-whispers = ウィスパーライン
    .name = { $cell }から始まるウィスパーライン
    .statement = 緑の線の上で隣り合う数字の差は{ $number }以上です。
clue-renban = 連番ライン
    .name = { $cell }から始まる連番ライン
    .statement =
        { $elsewhere ->
            [yes] 紫の線には、連続する数字が順不同で入ります。
           *[no] 紫の太い線には、連続する数字が順不同で入ります。
        }
clue-palindrome = 回文ライン
    .name = { $cell }から始まる回文ライン
    .statement =
        { $elsewhere ->
            [yes] 飾りのない灰色の線は回文で、どちらの端から読んでも同じ並びになります。
           *[no] 玉の連なったオレンジの線は、どちらの端から読んでも同じ並びになります。
        }
clue-clone = クローン
    .name = { $cell }のクローン
    .statement =
        { $elsewhere ->
            [yes] 色の付いた同じ形のエリアはクローンで、同じ位置に同じ数字が入ります。
           *[no] 同じ文字の付いた色付きのエリアには、同じ位置に同じ数字が入ります。
        }
clue-between = ビトウィーンライン
    .name = { $cell }から始まるビトウィーンライン
    .statement = 2つの丸を結ぶ線の上の数字は、一方の丸の数字より大きく、もう一方より小さくなります。
clue-quadruple = クアドラプル
    .name = { $cell }のクアドラプル
    .statement = マスの角にある丸の中の数字は、それぞれ周りの4マスのどこかに入ります。
clue-arrow = アロー
    .name = { $cell }から始まるアロー
    .statement =
        { $unusual ->
            [yes] 細長い丸から出るアロー（矢印）の上の数字の合計は、丸の中を左または上から読んだ数になります。
           *[no] アロー（矢印）の上の数字の合計は、根元の丸の数字になります。
        }
clue-region-sum = リージョンサムライン
    .name = { $cell }から始まるリージョンサムライン
    .statement =
        { $elsewhere ->
            [yes] 青い線の上の数字は、線が通るどのブロックや領域でも同じ合計になります。
           *[no] 青い二重線の上の数字は、線が通るどのブロックや領域でも同じ合計になります。
        }
clue-sandwich = サンドイッチ
    .name =
        { $is_row ->
            [yes] { $line }行目のサンドイッチ（合計{ $number }）
           *[no] { $line }列目のサンドイッチ（合計{ $number }）
        }
    .statement = 行や列の外の数は、その中で1と{ $size }にはさまれた数字の合計です。
clue-little-killer = リトルキラー
    .name = { $cell }から始まる斜めの並び（合計{ $number }）
    .statement = 小さな矢印の付いた数は、その斜めの並びの合計です。並びの中で数字が重複してもかまいません。

unknown-in-data = Nonetが対応していないルール（{ COMMAS($names) }）があります
unknown-in-drawings = 図形だけで示されたルールがあるようです
unknown-in-picture = 問題の一部がサーバー上の画像で、Nonetはそれを取得しません
unknown-in-tints = 色の付いたマスがあり、何かのルールを表しているようです
unknown-in-prose =
    { $is_named ->
        [yes] 文章だけで示されたルール（「{ COMMAS($names) }」）があるようです
       *[no] 文章だけで示されたルールがあるようです
    }

rules-off-grid = { $size }×{ $size }の盤面に収まらないルールがあります
rules-no-cells = マスのないケージか領域があります
rules-too-many-cells = { $rule }は{ $count }マスありますが、数字は{ $size }種類しかありません
rules-impossible-sum =
    { $count ->
        [1] { $rule }は1マスなので、{ $least }〜{ $most }にしかなりません
       *[other] { $rule }は{ $count }マスなので、合計は{ $least }〜{ $most }にしかなりません
    }
rules-region-size = { $cell }の領域は{ $count }マスですが、{ $size }マス必要です
rules-needs-pair = { $sort }にはマスが2つ必要です
rules-needs-corner = { $sort }には、1つの角を囲む4マスが必要です
rules-needs-line = { $sort }には、2マス以上の線が必要です
rules-needs-twins = { $sort }には、同じ大きさのエリアが2つ必要です
rules-needs-side = { $sort }は、行か列のすぐ外に置く必要があります
rules-needs-diagonal = { $sort }は、斜めの並びを端から端まで指す必要があります
rules-wrong-cells = { $sort }のマスの指定が正しくありません
rules-values = { $rule }の数を{ $count }個にすることはできません
rules-line-too-long = { $sort }は{ $most }マスまでです
rules-line-crosses = { $rule }が{ $cell }を2回通っています
rules-sum-range = { $rule }は成り立ちません。合計は{ $least }〜{ $most }にしかなりません
rules-arrow-length = { $rule }は{ $count }マスあり、合計が丸に入る数になりえません
rules-no-such-digit = { $rule }に{ $number }がありますが、使える数字は1〜{ $size }です
rules-impossible = 1〜{ $size }の数字では、{ $rule }を満たせません
rules-too-many-groups = ケージ、線、印付きのマスは、1問に合わせて{ $most }個までです
rules-too-much-drawn = 問題の図形が多すぎます
rules-drawn-off-grid = { $size }×{ $size }の盤面から大きく外れた図形があります
rules-too-much-prose = 問題のルール説明は{ $most }文字までです
rules-two-layouts = 領域の分け方が2通り指定されています
rules-no-boxes = 同位置グループにはブロックが必要ですが、{ $size }×{ $size }の盤面にはありません
rules-grid-too-large = バリアントの盤面は{ $most }×{ $most }までです
rules-too-many = ケージなどのルールは、1問に{ $most }個までです
rules-too-many-extras = 追加領域は、1問に{ $most }個までです
rules-grid-total = ケージの合計は{ $sum }ですが、盤面全体では{ $needed }になる必要があります
rules-houses-total = { $houses }を埋めるケージの合計は{ $sum }ですが、{ $needed }になる必要があります
breach-repeat = { $rule }で{ $digit }が重複しています（{ $cells }）
breach-pair = { $cell }の{ $digit }と{ $at }の{ $other }が、{ $rule }に反しています
breach-clue =
    { $empty ->
        [0] 数字が{ $rule }に反しています
       *[other] いま入っている数字では、{ $rule }を満たせません
    }
breach-sum =
    { $empty ->
        [0] { $rule }の数字を足すと{ $sum }になってしまいます
        [1] { $rule }の数字はここまでで{ $sum }になり、最後の1マスでは合計を合わせられません
       *[other] { $rule }の数字はここまでで{ $sum }になり、残りのマスでは合計を合わせられません
    }

level-beginner = 入門
level-easy = 初級
level-medium = 中級
level-hard = 上級
level-expert = 難問
level-extreme = 超難問

technique-full-house = フルハウス
technique-hidden-single = ヒドゥンシングル
technique-naked-single = ネイキッドシングル
technique-pointing = ポインティング
technique-claiming = クレーミング
technique-naked-pair = ネイキッドペア
technique-hidden-pair = ヒドゥンペア
technique-naked-triple = ネイキッドトリプル
technique-hidden-triple = ヒドゥントリプル
technique-naked-quad = ネイキッドクアッド
technique-hidden-quad = ヒドゥンクアッド
technique-x-wing = X-Wing
technique-remote-pair = リモートペア
technique-skyscraper = スカイスクレイパー
technique-two-string-kite = ツーストリングカイト
technique-turbot-fish = ターボットフィッシュ
technique-empty-rectangle = エンプティレクタングル
technique-swordfish = ソードフィッシュ
technique-xy-wing = XY-Wing
technique-xyz-wing = XYZ-Wing
technique-w-wing = W-Wing
technique-unique-rectangle = ユニークレクタングル
technique-avoidable-rectangle = アボイダブルレクタングル
technique-hidden-rectangle = ヒドゥンレクタングル
technique-bug = BUG
technique-unique-loop = ユニークループ
technique-finned-x-wing = フィン付きX-Wing
technique-simple-colouring = シンプルカラーリング
technique-jellyfish = ジェリーフィッシュ
technique-finned-swordfish = フィン付きソードフィッシュ
technique-multi-colouring = マルチカラーリング
technique-finned-jellyfish = フィン付きジェリーフィッシュ
technique-x-chain = Xチェーン
technique-wxyz-wing = WXYZ-Wing
technique-xy-chain = XYチェーン
technique-sue-de-coq = Sue de Coq
technique-medusa = 3Dメデューサ
technique-aic = AIC（交互推論チェーン）
technique-franken-fish = フランケンフィッシュ
technique-grouped-aic = グループ化チェーン
technique-als-xz = ALS-XZ
technique-ahs-xz-double = 二重リンクAHS-XZ
technique-ahs-xz = AHS-XZ
technique-aligned-exclusion = アラインドエクスクルージョン
technique-als-xy-wing = ALS-XY-Wing
technique-death-blossom = デスブロッサム
technique-als-chain = ALSチェーン
technique-als-aic = ALSを含むチェーン
technique-mutant-fish = ミュータントフィッシュ
technique-template = パターンオーバーレイ
technique-nishio = Nishio
technique-forcing-chain = フォーシングチェーン
technique-forcing-net = フォーシングネット
technique-tridagon = トライダゴン
technique-tridagon-chain = トライダゴンチェーン
technique-fireworks = ファイアワークス
technique-sk-loop = SKループ
technique-double-exocet = ダブルエグゾセ
technique-junior-exocet = ジュニアエグゾセ
technique-msls = マルチセクターロックセット
technique-subset-forcing-net = サブセット付きフォーシングネット
technique-tridagon-forcing-net = トライダゴン・フォーシングネット
technique-nested-forcing-net = 多重フォーシングネット
technique-last-in-cage = ケージの最後の1マス
technique-rule-of-45 = 45の法則
technique-cage-combinations = ケージの組み合わせ
technique-cage-digit = ケージの必須数字
technique-crossover = クロスオーバー
technique-last-of-clue = 手がかりの最後の1マス
technique-knights-move = ナイトの動き
technique-kings-move = キングの動き
technique-non-consecutive = 非連続の隣接マス
technique-kropki-dot = クロプキの点
technique-xv-sum = XVの合計
technique-greater-than = 不等号
technique-parity-count = 偶奇の数え上げ
technique-thermometer = サーモ
technique-arrow-sum = アローの合計
technique-whispers = ジャーマンウィスパー
technique-renban = 連番ライン
technique-sandwich = サンドイッチの合計
technique-little-killer = リトルキラーの合計
technique-palindrome = 回文ライン
technique-between-line = ビトウィーンライン
technique-region-sum = リージョンサムライン
technique-quadruple = クアドラプル
technique-clones = クローン
technique-min-max = 極大と極小
technique-shared-partner = 相手の取り合い
technique-law-of-leftovers = レフトオーバーの法則
technique-split-cage = ケージの分割
technique-innies-outies = インニーとアウティー
technique-innie-outie-difference = インニーとアウティーの差

symmetry-none = なし
symmetry-rotational = 点対称
symmetry-mirror = 線対称
symmetry-diagonal = 対角線対称

minutes-under = { $high }分未満
minutes-range = { $low }〜{ $high }分

format-line = 1行形式
format-grid = 読みやすい盤面
format-marks = 候補付きの盤面
format-sdk = { ".sdk" }ファイル
format-sdm = { ".sdm" }ファイル
format-hodoku = HoDoKuの1行形式
format-csv = CSV
format-sheet = 表計算のセル
format-json = JSON
format-svg = SVG画像
format-fpuzzles = f-puzzlesのJSON
format-link = Nonetのリンク

algorithm-exhaustive = 総当たり
    .summary = 空きマスの埋め方を走行距離計のように順にすべて試し、埋まった盤面だけを調べます。
algorithm-candidate = 候補の総当たり
    .summary = 走行距離計のように順に試しますが、使うのは初期数字から見て各マスに入りうる値だけです。
algorithm-breadth-first = 幅優先探索
    .summary = 最初の空きマス、最初の2マス、というように、ルールに合う埋め方をすべて保持しながら進みます。
algorithm-backtracking = バックトラック
    .summary = 最初の空きマスにルールに合う値を入れ、入る値がなければ後戻りします。
algorithm-forward-checking = 前方チェック
    .summary = どれほど先でも、入る値のない空きマスができた時点で後戻りします。
algorithm-backjumping = バックジャンプ
    .summary = 前方チェックを行い、行き詰まったら、その原因になった直近のマスまで一気に戻ります。
algorithm-mrv = MRV
    .summary = 残りの値が最も少ないマスをそのつど選び直して、バックトラックします。
algorithm-mrv-techniques = MRV＋テクニック
    .summary = MRVで推測する前に、毎回シングル、ロックされた候補、サブセット、X-Wingを適用します。
algorithm-human = 人間式
    .summary = 使える中で最も易しいテクニックを繰り返し適用し、推測はしません。
algorithm-fast = 高速
    .summary = Nonet独自のソルバーです。多くのマスを一度に処理し、推論が行き詰まったときだけ推測します。

fault-line-length = { $found }マスありますが、{ $size }×{ $size }の盤面に必要なのは{ $needed }マスです
fault-link-variant = 問題を読み取れません：{ $cause }
fault-line-unfinished = 問題が{ $found }マス目で途切れています
fault-symbol = { $row }行{ $column }列の「{ $symbol }」は、{ $size }×{ $size }の盤面では使えない値です
fault-size = { $size }×{ $size }の盤面はありません。使えるサイズは{ COMMAS($sizes) }です
fault-boxes = { $height }×{ $width }のブロックは使えません。各辺は2以上、全体は{ $most }マス以下にしてください
fault-box-syntax = ブロックの形は、{ "3x2" }のように縦と横のマス数で書きます

fault-newer = 新しいバージョンのNonetで作られたデータです
fault-damaged = データが途切れているか、壊れています

short-first-path = 最初の解き筋を探しています：{ $steps }手目…
short-another-path = シングル以外を{ $best }手まで減らしました。別の解き筋を試しています：{ $steps }手目…

range-syntax = レーティングかその範囲を、8.4、8.3-8.6、9+のように0.1刻みで書いてください
range-backwards = 8.3-8.6のように、低いレーティングを先に書いてください
range-off-scale = レーティングの範囲は1.0〜11.9です

scan-no-grid = この画像にはナンプレの盤面が見つかりませんでした
scan-no-digits = 盤面は見つかりましたが、印刷された数字が少なすぎて問題になりません。キラーなどのバリアントはスキャンできません
scan-illegible = 盤面らしいものは見つかりましたが、マスの中身を数字として読み取れませんでした
scan-handwriting = この盤面には読み取れない手書きの文字があります。スキャンできるのは印刷された数字だけです
scan-cages = キラーの問題のようです。ケージはスキャンできないので、手で入力してください
scan-large-grid = { $size }×{ $size }の盤面のようです。スキャンできるのは9×9までです
scan-no-picture = ファイルが壊れているか、読み取れない種類の画像です。JPEGかPNGをお試しください
scan-large-file = このファイルは画像の上限（{ $megabytes } MB）を超えています
scan-many-pixels = この画像は上限（{ $megapixels }メガピクセル）を超えています
scan-not-one-solution = この数字では解がちょうど1つになりません。読み違いがあるか、ほかのルールがある問題かもしれません
scan-handwriting-left-out = 手書きと思われる部分は除きました
scan-handwritten = 数字が手書きのようなので、どの数字にも読み違いのおそれがあります

## steps.ftl

step-must-be = { COMMAS($cells) }は{ $digit }に決まります
step-cannot-be = { COMMAS($cells) }に{ COMMAS($digits) }は入りません
step-equals = { COMMAS($cells) } = { $digit }
step-differs = { COMMAS($cells) } ≠ { COMMAS($digits) }
step-clauses = { SEMICOLONS($clauses) }
step-outcome = { $effects }。
step-one-is = { OR($cells) }が{ OR($digits) }
step-alternatives = { ALTERNATIVES($facts) }
step-none-is =
    { COUNT($cells) ->
        [1]
            { COUNT($digits) ->
                [1] { $cells }が{ $digits }ではない
               *[other] { $cells }が{ COMMAS($digits) }のいずれでもない
            }
       *[other] { COMMAS($cells) }がいずれも{ COMMAS($digits) }ではない
    }
step-candidate = { $cell }の{ $digit }

step-title = { $technique }
step-title-type = { $technique }（タイプ{ $number }）
step-title-sashimi = サシミ・{ $technique }
step-title-finned = { $technique }（フィン付き）
step-title-doubly-linked = { $technique }（二重リンク）
step-title-loop = { $technique }（ループ）
step-title-trap = { $technique }（トラップ）
step-title-wrap = { $technique }（ラップ）
step-title-pair = { $technique }（ペア）
step-title-triple = { $technique }（トリプル）
step-title-cell = { $technique }（マスから）
step-title-house = { $technique }（ユニットから）
step-title-contradiction = { $technique }（背理法）
step-title-quadruple = { $technique }（クアッド）
step-title-three-levels = { $technique }（3段階）

step-look-in = { $houses }に注目しましょう。
step-look-for-digit-in = { $houses }で、{ $digit }が入る場所に注目しましょう。
step-look-at-rule = { $rule }に注目しましょう。
step-look-at =
    { COUNT($cells) ->
        [1] 強調されたマスから考えましょう。
       *[other] 強調されたマスに注目しましょう。
    }
step-look-for-digit-at =
    { COUNT($cells) ->
        [1] 強調されたマスの候補{ $digit }から何が導けるか、考えてみましょう。
       *[other] 強調されたマスの候補{ $digit }に注目しましょう。
    }

step-so = したがって、{ $effects }。
step-either-way = どちらの場合も、{ $effects }。
step-whichever =
    { $cases ->
        [1] したがって、{ $effects }。{ ALTERNATIVES($reasons) }からです。
        [2] どちらの場合も、{ $effects }。{ ALTERNATIVES($reasons) }からです。
       *[other] どの場合も、{ $effects }。{ ALTERNATIVES($reasons) }からです。
    }
step-cell-would-be = そのマスが{ OR($digits) }で埋まる
step-house-would-have = { OR($houses) }の別のマスに{ $digit }が入る
step-would-clash-with = { OR($cells) }とぶつかる
step-in-sight = { COMMAS($cells) }からは{ $seen }が{ TERM("sees") }ので、{ $digit }は入りません。
step-cells-seen =
    { $count ->
        [1] そのマス
        [2] その両方
       *[other] そのすべて
    }

step-full-house = { $house }の空きマスは残り1つで、足りない数字は{ $digit }だけです。
step-house-needs = { $house }のどこかに、必ず{ $digit }が入ります。
step-source-blocks = { $house }の{ $source }にすでに{ $digit }があるので、{ COMMAS($cells) }には入りません。
step-ruled-out-earlier = { COMMAS($cells) }の{ COMMAS($digits) }は、これまでの推論で除外されています。
step-one-place-left = 残る場所は1つだけなので、{ $effects }。
step-cell-must-differ =
    { $is_classic ->
        [yes] { $cell }には、同じ行・列・ブロックにある数字は入りません。
       *[no] { $cell }には、そこから{ TERM("sees") }数字は入りません。
    }
step-rule-has-no-room = { $rule }では、{ COMMAS($cells) }に{ COMMAS($digits) }を入れる余地がありません。
step-clue-leaves-no-room =
    { COUNT($because) ->
        [0] { $rule }により、{ COMMAS($cells) }から{ COMMAS($digits) }が除外されます。
       *[other] { COMMAS($because) }があるので、{ $rule }により、{ COMMAS($cells) }から{ COMMAS($digits) }が除外されます。
    }
step-house-has = { $house }には、すでに{ COMMAS($digits) }があります。
step-one-digit-left = 残る数字は1つだけなので、{ $effects }。

step-cage-needs =
    { $placed ->
        [0]
            { $count ->
                [1] { $rule }は1マスだけです。
               *[other] { $rule }には、足して{ $rest }になる{ SPELT($count) }個の異なる数字が入ります。
            }
       *[other]
            { $count ->
                [1] { $rule }はここまでで{ $placed }なので、最後の1マスに残るのは{ $rest }です。
               *[other] { $rule }はここまでで{ $placed }なので、残りの{ SPELT($count) }マスの合計は{ $rest }です。
            }
    }
step-combinations =
    { $is_all ->
        [yes]
            { COUNT($sums) ->
                [1] { TERM("combination") }は{ $sums }だけです。
               *[other] { TERM("combination") }は{ COMMAS($sums) }です。
            }
       *[no]
            { COUNT($sums) ->
                [1] 候補から作れる{ TERM("combination") }は{ $sums }だけです。
               *[other] 候補から作れる{ TERM("combination") }は{ COMMAS($sums) }です。
            }
    }
step-in-no-combination = { COMMAS($digits) }は使われないので、{ $effects }。
step-others-cannot-make =
    { COUNT($others) ->
        [1] { $cell }が{ OR($digits) }なら、{ $others }は{ OR($needed) }になるはずですが、それは不可能です。したがって、{ $effects }。
       *[other] { $cell }が{ OR($digits) }なら、{ COMMAS($others) }の合計は{ OR($needed) }になるはずですが、それは不可能です。したがって、{ $effects }。
    }
step-others-cannot-balance = { $cell }が{ OR($digits) }なら、{ COMMAS($others) }の候補では計算が合いません。したがって、{ $effects }。
step-cage-must-hold = どう埋めてもこのケージには{ $digit }が入り、その場所は{ OR($cells) }に限られます。

step-sum-is =
    { COUNT($cells) ->
        [1] { $cells }は{ $total }
       *[other] { PLUS($cells) } = { $total }
    }
step-sum-exceeds =
    { $total ->
        [0] { PLUS($greater) } = { PLUS($lesser) }
       *[other] { PLUS($greater) }は{ PLUS($lesser) }より{ $total }大きい数
    }
step-houses-total =
    { COUNT($houses) ->
        [1] { $houses }にはすべての数字が1つずつ入るので、合計は{ $total }です。
       *[other] { $houses }の合計はそれぞれ{ $each }なので、合わせて{ $total }です。
    }
step-cages-total =
    { $count ->
        [1]
            { $sticks_out ->
                [yes] 外にはみ出すケージが1個あり、その合計は{ $total }です。
               *[no] 内側に収まるケージが1個あり、その合計は{ $total }です。
            }
       *[other]
            { $sticks_out ->
                [yes] この{ SPELT($count) }個のケージは、はみ出す部分も含めて{ PLUS($sums) } = { $total }になります。
               *[no] 内側に収まる{ SPELT($count) }個のケージの合計は、{ PLUS($sums) } = { $total }です。
            }
    }
step-innies =
    { $count ->
        [1] 残りは1マス（{ TERM("innie") }）なので、{ $sum }です。
       *[other] 残りは{ TERM("innie") }の分なので、{ $sum }です。
    }
step-outies =
    { $count ->
        [1] 超えた分は、はみ出した1マス（{ TERM("outie") }）にあたるので、{ $sum }です。
       *[other] 超えた分は、はみ出したマス（{ TERM("outie") }）にあたるので、{ $sum }です。
    }
step-innies-and-outies = この合計は{ COMMAS($innies) }（{ TERM("innie") }）を含まず、{ COMMAS($outies) }（{ TERM("outie") }）を含みます。したがって、{ $sum }です。
step-less-placed = { COMMAS($filled) }はすでに埋まっているので、{ $sum }です。
step-cage-splits = これらのマスはすべて{ $rule }の中にあるので、ケージを2つに分けられます。もう一方の部分では、{ $sum }です。
step-take-part = 合計が{ $total }になる{ COMMAS($cells) }を考えます。
step-parts-must-differ = 2つの部分に同じ数字は使えないので、{ COMMAS($cells) }の候補はさらに絞られます。{ $effects }。

pair-anti-knight = { $first }と{ $second }はナイトの動きで届く位置にあるので、違う数字が入ります。
pair-anti-king = { $first }と{ $second }は斜めに接しているので、違う数字が入ります。
pair-non-consecutive = { $first }と{ $second }は隣り合っているので、連続する数字にはなりません。
pair-white-dot = 白点があるので、{ $first }と{ $second }の差は{ $number }です。
pair-black-dot = 黒点があるので、{ $first }と{ $second }は一方がもう一方の{ $number }倍です。
pair-all-ratios = { $first }と{ $second }の間に点はないので、一方がもう一方の2倍になることはありません。
pair-x = Xがあるので、{ $first }と{ $second }の合計は10です。
pair-v = Vがあるので、{ $first }と{ $second }の合計は5です。
pair-all-xv = { $first }と{ $second }の間にはXもVもないので、合計は10にも5にもなりません。
pair-greater-than = 不等号により、{ $first }は{ $second }より大きくなります。
pair-maximum = { $first }は極大マスなので、{ $second }より大きくなります。
pair-minimum = { $first }は極小マスなので、{ $second }より小さくなります。
pair-whispers = { $first }と{ $second }はウィスパーライン上で隣り合うので、差は{ $number }以上です。
pair-palindrome = { $first }と{ $second }は回文ライン上で対になる位置にあるので、同じ数字が入ります。
pair-clone = { $first }と{ $second }は2つのクローンの同じ位置にあるので、同じ数字が入ります。
step-pair-bound =
    { $is_greater ->
        [yes] { $cell }は最大でも{ $bound }なので、{ $other }はそれより小さい数字です。
       *[no] { $cell }は最小でも{ $bound }なので、{ $other }はそれより大きい数字です。
    }
step-shared-partner = { $cell }が{ $digit }なら、その相手になれる数字は、{ $cells }のどちらでも{ $partner }だけです。
step-partners-clash = この2マスは互いに見えていて、両方に同じ数字は入れられないので、{ $effects }。
step-pair-lacks = ところが、{ $cell }に{ COMMAS($gone) }は入りません。
step-pair-never = この条件で{ COMMAS($gone) }の相手になれる数字はありません。
step-pair-no-partner = ところが、{ $cell }に入るのは{ OR($digits) }だけなので、{ $other }の{ COMMAS($gone) }には相手がありません。
step-places-in-house = { $house }の{ $digit }は、必ず{ OR($cells) }に入ります。
step-parity-lacks =
    { $is_odd ->
        [yes] { $house }に足りない奇数は、{ COMMAS($digits) }の{ SPELT($count) }個です。
       *[no] { $house }に足りない偶数は、{ COMMAS($digits) }の{ SPELT($count) }個です。
    }
step-parity-marked =
    { $is_odd ->
        [yes] 奇数マークの付いた空きマスも{ COMMAS($cells) }の{ SPELT($count) }個なので、奇数はそこで使い切ります。
       *[no] 偶数マークの付いた空きマスも{ COMMAS($cells) }の{ SPELT($count) }個なので、偶数はそこで使い切ります。
    }

filling-odd = { $rule }には奇数が入ります。
filling-even = { $rule }には偶数が入ります。
filling-thermometer = { $rule }では、先端に向かって数字が大きくなります。
filling-renban = { $rule }には、連続する{ SPELT($count) }個の数字が入ります。
filling-between = { $rule }の上の数字は、両端の丸の数字の間の値になります。
filling-quadruple = { $rule }を囲む4マスには、必ず{ COMMAS($digits) }が入ります。
filling-arrow = { $rule }の上の数字の合計は、丸の中の数になります。
filling-region-sum = { $rule }は、どのブロックや領域でも同じ合計になります。
filling-sandwich = { $rule }では、パンにあたる1と{ $size }にはさまれた数字を合計します。
filling-little-killer = { $rule }では、{ SPELT($count) }マスの数字を合計します。
step-last-of-clue = これを満たす数字は1つだけなので、{ $effects }。
step-filling =
    { COUNT($digits) ->
        [1] { $digits }
       *[other] （{ COMMAS($digits) }）
    }
step-fillings =
    { COUNT($cells) ->
        [1] すると、{ $cells }に残るのは{ OR($fillings) }だけです。
       *[other] { COMMAS($cells) }の埋め方は、この順に{ OR($fillings) }しかありません。
    }
step-in-no-way = 候補を使ってどう埋めても、{ $effects }。
step-clue-must-hold = どう埋めても{ $digit }が含まれ、その場所は{ OR($cells) }に限られます。

step-steps = { SPELT($steps) }段
step-more-steps = あと{ SPELT($steps) }段
step-thermometer-room =
    { $is_upper ->
        [yes]
            { $is_end ->
                [yes] このサーモは先端まで{ $length }上がるので、根元は{ $bound }以下です。
               *[no] このサーモは{ $cell }から{ $length }上がるので、そのマスは{ $bound }以下です。
            }
       *[no]
            { $is_end ->
                [yes] このサーモは先端までに{ $length }上がるので、先端は{ $bound }以上です。
               *[no] このサーモは{ $cell }までに{ $length }上がるので、そのマスは{ $bound }以上です。
            }
    }
step-thermometer-steps =
    { $is_upper ->
        [yes]
            { $is_set ->
                [yes] { $cell }から{ $length }上がった{ $from }が{ $limit }なので、{ $cell }は{ $bound }以下です。
               *[no] { $cell }から{ $length }上がった{ $from }が{ $limit }以下なので、{ $cell }は{ $bound }以下です。
            }
       *[no]
            { $is_set ->
                [yes] { $from }が{ $limit }なので、そこから{ $length }上がった{ $cell }は{ $bound }以上です。
               *[no] { $from }が{ $limit }以上なので、そこから{ $length }上がった{ $cell }は{ $bound }以上です。
            }
    }
step-thermometer-so =
    { $steps ->
        [1] したがって、{ $effects }。
       *[other] マスごとに段数を数えると、{ $effects }。
    }

step-line-makes = それらの数字の合計は{ $sum }です。
step-line-lacks =
    { $sum ->
        [0] 必要な合計は{ $total }で、使えるのは1マスだけです。
       *[other] 必要な合計は{ $total }で、ここまでの合計は{ $sum }です。
    }
step-line-reach =
    { $count ->
        [1]
            { $is_upper ->
                [yes] 線上の1マスは最大でも{ $sum }なので、{ $effects }。
               *[no] 線上の1マスは最小でも{ $sum }なので、{ $effects }。
            }
       *[other]
            { $is_upper ->
                [yes] 線上の{ SPELT($count) }マスの合計は最大でも{ $sum }なので、{ $effects }。
               *[no] 線上の{ SPELT($count) }マスの合計は最小でも{ $sum }なので、{ $effects }。
            }
    }
step-line-total =
    { $is_exact ->
        [yes] 必要な合計は{ $total }です
       *[no]
            { $is_upper ->
                [yes] 合計は{ $total }以下です
               *[no] 合計は{ $total }以上です
            }
    }
step-line-leaves =
    { $others ->
        [0] { $whole }。したがって、{ $effects }。
       *[other]
            { $is_upper ->
                [yes] { $whole }。{ OR($cells) }を除いた分が最小でも{ $others }になるので、除いたマスは{ $left }以下です。したがって、{ $effects }。
               *[no] { $whole }。{ OR($cells) }を除いた分は最大でも{ $others }なので、除いたマスは{ $left }以上です。したがって、{ $effects }。
            }
    }

step-run = { $first }〜{ $last }
step-runs = 候補から作れる連番は{ COMMAS($runs) }だけです。
step-between-inner = 両端の丸は最も離れても{ $least }と{ $most }なので、{ $effects }。
step-between-span = 線上には{ $low }以下の数字と{ $high }以上の数字があり、丸の数字はその範囲の外になります。したがって、{ $effects }。
step-between-ends =
    { $is_open ->
        [yes] 2つの丸の間には{ COMMAS($cells) }の数字が入る幅が必要なので、{ $effects }。
       *[no] { $other }の丸は{ OR($digits) }で、もう一方の丸との間には{ COMMAS($cells) }の数字が入る幅が必要です。したがって、{ $effects }。
    }
step-quadruple-full =
    { $count ->
        [1] そのうち1個がまだ入っておらず、空きマスも1つだけです。したがって、{ $effects }。
       *[other] そのうち{ SPELT($count) }個がまだ入っておらず、それで空きマスはすべて埋まります。したがって、{ $effects }。
    }
step-stretch = { PLUS($cells) }
step-stretches = 線は{ COMMAS($stretches) }の区間に分かれます。
step-stretch-sums = どの区間でも作れる合計は{ OR($sums) }です。
step-stretch-range = どの区間でも作れる合計は、{ $least }〜{ $most }の範囲にあります。
step-stretch-misfit = { PLUS($cells) }もその合計になる必要があるので、{ $effects }。
step-count = { SPELT($count) }
step-sandwich-width =
    { $sum ->
        [0] 間に何もはさまないので、パンは隣り合います。
       *[other]
            { $is_one ->
                [yes] 合計{ $sum }の具は1マスです。
               *[no] 合計{ $sum }の具は{ OR($counts) }マスになります。
            }
    }
step-sandwich-layout =
    { $count ->
        [0] パンは{ $ends }に置けます。
       *[other] パンは{ $ends }に置けて、そのとき具は{ OR($sums) }です。
    }
step-sandwich-rest = ほかの置き方はなく、残りの数字はパンの外側に入ります。したがって、{ $effects }。
step-sandwich-others = パンがどこにあっても、間の数字の合計は{ $sum }で、ほかの数字は外側に入ります。したがって、{ $effects }。
step-sandwich-crusts = パンを置くには、それだけ離れた位置にもう一方のパンがあり、間の数字で合計を作れなければなりません。したがって、{ $effects }。

step-lines-and-regions = { $lines }にはすべての数字が{ SPELT($lines) }個ずつ入り、{ $regions }も同様です。
step-leftovers = 共通するマスを取り除きます。残ったマス（{ TERM("leftover") }）は、一方が{ COMMAS($innies) }、もう一方が{ COMMAS($outies) }で、両方に同じ数字が入ります。
step-leftover-owed = 一方には、{ COMMAS($sources) }に{ $digit }があります。もう一方にも必要で、その場所は{ OR($cells) }に限られます。
step-leftovers-lack = { COMMAS($cells) }には、{ COMMAS($digits) }の入る余地がありません。したがって、{ $effects }。

step-places = { $house }で{ $digit }が入るのは、{ OR($cells) }だけです。
step-locked =
    { $count ->
        [1] そのマスは{ $cover }にも属しています。{ $cover }の{ $digit }は{ $base }の中に入るので、ほかの場所には入りません。
        [2] どちらのマスも{ $cover }に属しています。どちらに入っても、{ $cover }の{ $digit }は{ $base }の中にあるので、ほかの場所には入りません。
       *[other] どのマスも{ $cover }に属しています。どれに入っても、{ $cover }の{ $digit }は{ $base }の中にあるので、ほかの場所には入りません。
    }
step-naked-subset = { COMMAS($cells) }の{ SPELT($cells) }マスには、{ COMMAS($digits) }しか入りません。
step-naked-subset-uses-up =
    { COUNT($digits) ->
        [2] どちらも{ $house }にあるので、異なる数字が{ SPELT($digits) }個必要です。順番はどうであれ{ $digits }をここで使い切るため、{ $house }のほかのマスには残りません。
       *[other] どれも{ $house }にあるので、異なる数字が{ SPELT($digits) }個必要です。順番はどうであれ{ COMMAS($digits) }をここで使い切るため、{ $house }のほかのマスには残りません。
    }
step-hidden-subset = { $house }では、{ SPELT($digits) }個の数字（{ COMMAS($digits) }）が{ COMMAS($cells) }にしか入りません。
step-hidden-subset-fills = { SPELT($digits) }個の数字には{ SPELT($digits) }マス必要です。順番はどうであれこれらのマスは埋まり、ほかの数字の入る余地はありません。
step-consider-cells = { COMMAS($cells) }の{ SPELT($cells) }マスには、それぞれ数字が1つ必要です。
step-first-supply = 丸の付いた候補は{ $house }の{ COMMAS($digits) }で、それぞれ1回しか使えません。これで埋まるのは最大{ SPELT($digits) }マスです。
step-second-supply = 四角の付いた残りの候補は、{ $house }の{ COMMAS($digits) }です。これでさらに埋まるのは最大{ SPELT($digits) }マスです。
step-supplies-used-up = 合わせてちょうど{ SPELT($cells) }マス分しかありません。どの数字もここで必要なので、その数字の印をすべて含む行・列・ブロックのほかのマスには入りません。

step-sector-cells =
    { $is_loop ->
        [yes] { COMMAS($cells) }の{ SPELT($cells) }マスは、4つのブロックを通るループになっています。
       *[no] { COMMAS($cells) }の{ SPELT($cells) }マスを考えます。
    }どのマスにも数字が1つ必要です。周りのユニットから数字をいくつ出せるか数えましょう。行から出す数字には丸、列には四角、ブロックには白抜きの丸が付いています。
step-sector-supply = { $house }から出せるのは{ COMMAS($digits) }で、最大{ SPELT($digits) }個です。
step-sectors-used-up = これで{ SPELT($cells) }マスの候補をすべて数えたことになり、数字はちょうど{ SPELT($cells) }個です。どれもここで必要なので、その数字を出すユニットのほかのマスには入りません。
step-sectors-overlap = 2つのユニットで数えた候補を使うと、両方の分を使ってしまい数字が足りなくなるので、{ $effects }。

step-firework = { $house }の外で{ COMMAS($digits) }が入るのは、{ $row }では{ $row_wing }だけ、{ $column }では{ $column_wing }だけです。この2マスが{ TERM("wing") }です。
step-firework-pivot = どちらのウィングにも入らない数字は、行でも列でも{ $house }の中に入るので、交点の{ $pivot }（{ TERM("pivot") }）に入ります。つまり、どの数字もウィングかピボットに入ります。
step-fireworks-fill = これで、{ COMMAS($cells) }の{ SPELT($cells) }マスに対して数字が{ SPELT($cells) }個です。どの数字も対応する3マスのどれかに入り、これらのマスはすべて埋まります。
step-fireworks-box = 両方のウィングに入る数字はないので、どの数字も、行か列のどちらかではピボットのブロック内に入ります。したがって、{ $effects }。

step-exocet-base =
    { $first ->
        [yes] { TERM("base-cell") }は{ $cells }です。
       *[no] 2組目のベースマスは{ $cells }です。
    }ここには{ COMMAS($digits) }のうち、異なる2つの数字が入ります。
step-exocet-lines = その2つの数字は、どの{ TERM("cross-line") }（{ $houses }）にも1つずつ必要です。両方のベースマスが見えるマスには入らないので除き、{ TERM("target") }の{ $targets }もいったん除きます。
step-exocet-cover =
    { COUNT($houses) ->
        [0] クロスラインの残りの部分に、{ $digit }の入る場所はありません。
        [1] 残りの部分では、{ $digit }の候補は{ $houses }にしかないので、入るのは最大1個です。
       *[other] 残りの部分では、{ $digit }の候補は{ $houses }にしかないので、入るのは最大2個です。
    }
step-exocet-repeats = 必要なのは3個なので、ベースマスの数字はどちらもターゲットに入ります。つまり、2つのターゲットにはベースマスと同じ2つの数字が入ります。
step-exocet-likewise = クロスラインも、数字ごとのユニットも1組目と同じです。同様に、この2つの数字は2組目のターゲット（{ $targets }）に入ります。
step-exocet-mirror = { $cell }が{ $digit }なら、ベースマスの一方もその数字になり、もう一方のターゲットは別の数字になります。すると{ $house }にその数字の入る場所がなくなるので、{ $effects }。
step-exocet-no-target = どちらのターゲットにも入らない数字はベースマスにも入らないので、{ $effects }。
step-exocets-differ = 2組目のベースマスからは、1組目の2つの数字が入る{ $cells }が見えます。そのため、2つの組で{ COMMAS($digits) }をすべて分け合います。
step-exocets-use-up = ある数字を持つ組では、その数字はターゲットの一方だけに入ります。するとクロスラインの残りの部分に2個入るので、その数字の2つのユニットの分を使い切ります。
step-exocets-agree = その数字がどちらの組に入っても、{ $reason }。したがって、{ $effects }。
step-exocets-each = その数字が1組目に入るなら、{ $first }。2組目に入るなら、{ $second }。したがって、{ $effects }。
step-bar-base = その組のベースマスが両方見えるマスには入りません
step-bar-targets = その組のターゲットが両方見えるマスには入りません
step-bar-cover = その数字の2つのユニットでは、クロスライン上にしか入りません
step-bar-absent = 候補にない数字がその組に入ることになってしまいます

step-tridagon-diagonals = { $boxes }のそれぞれで、行も列も重ならない3マス（斜めの並び）を取ります。{ COMMAS($cells) }です。
step-tridagon-digits = { COMMAS($guardians) }を除けば、これらのマスには{ COMMAS($digits) }しか入りません。
step-tridagon-orders = ほかの数字は入らず、どの並びにもこの3つがそろうと仮定します。循環させて読むと、順序は「{ $first }、{ $second }、{ $third }」と「{ $first }、{ $third }、{ $second }」の2通りだけです。
step-tridagon-neighbours = 左右に並ぶものどうしはどの行でも数字が違うので、上から読んだ順序が同じになります。上下に並ぶものどうしはどの列でも数字が違うので、左から読んだ順序が同じになります。
step-tridagon-slopes =
    右下がりの並び（ブロックの端で反対側に回り込むものも含みます）は、上から読んでも左から読んでも同じ順序ですが、右上がりの並びでは逆になります。{ $house }の並びだけが{ $rises ->
        [yes] 右上がり
       *[no] 右下がり
    }なので、一周すると順序が合いません。これが{ TERM("tridagon") }です。
step-tridagon-in-brief =
    { $house }の並びだけ傾きが逆なので、これは{ TERM("tridagon") }で、3つの数字では埋められません。{ $number ->
        [0] { "" }
       *[other] これをトライダゴン{ $number }と呼びます。
    }
step-tridagon-name =
    { $number ->
        [0] トライダゴン
       *[other] トライダゴン{ $number }
    }
step-tridagon-guardians =
    { $count ->
        [1] ただ1つの余分な候補（{ TERM("guardian") }）が真になります。つまり、{ $fact }です。
       *[other] 余分な候補（{ TERM("guardian") }）のどれかが真になります。つまり、{ $fact }です。
    }

step-base = { $bases }が{ TERM("base") }です。{ $digit }がそれぞれに1個、合わせて{ SPELT($bases) }個必要です。
step-fish = その候補はすべて{ $covers }（{ TERM("cover") }）の中にあります。
step-finned-fish =
    { COUNT($fins) ->
        [1] { $fins }（{ TERM("fin") }）をいったん除きます。ここが{ $digit }でなければ、ベースの{ $digit }はすべて{ $covers }（{ TERM("cover") }）の中に入ります。
       *[other] { COMMAS($fins) }（{ TERM("fin") }）をいったん除きます。これらがいずれも{ $digit }でなければ、ベースの{ $digit }はすべて{ $covers }（{ TERM("cover") }）の中に入ります。
    }
step-fish-uses-up = カバーに入る{ $digit }はちょうど{ SPELT($covers) }個です。ベースで使い切るので、カバーのほかのマスには残りません。
step-fish-overlap = { COMMAS($cells) }にも入りません。そこに{ $digit }を入れると、1個でカバー2つ分を使ってしまい、足りなくなるからです。
step-fin-in-sight = 逆に{ OR($fins) }が{ $digit }なら、{ COMMAS($cells) }からそれが{ TERM("sees") }ので、やはり{ $digit }は除外されます。

step-conjugates = { $house }で{ $digit }が入るのは、{ $one }か{ $other }だけです（{ TERM("strong-link") }）。
step-arms = { $house }の{ $digit }の候補は、候補のない長方形に沿う2本の腕になっています。一方は{ COMMAS($one) }、もう一方は{ COMMAS($other) }で、どちらかの腕に{ $digit }が入ります。
step-floor-lines-up = { $cells }（{ TERM("floor") }）はどちらも{ $house }にあるので、{ $digit }が入るのは多くても一方だけです。
step-roof-has = そのため、{ $cells }（{ TERM("roof") }）の少なくとも一方は{ $digit }です。
step-near-ends = 近いほうの端の{ COMMAS($cells) }は同じ{ $house }にあるので、{ $digit }が入るのは多くても1マスです（{ TERM("weak-link") }）。
step-far-ends = そのため、遠いほうの端の{ COMMAS($cells) }のうち、少なくとも1マスは{ $digit }です。

step-pivot = { $cell }が{ TERM("pivot") }で、入るのは{ OR($digits) }だけです。
step-pincers = そこから{ $cells }（{ TERM("pincer") }）が見えます。どちらも候補は2つだけで、その1つが{ $digit }です。
step-twin-pincers = { $cells }が{ TERM("pincer") }で、どちらにも{ OR($digits) }しか入りません。
step-pincers-joined = この2マスは{ TERM("strong-link") }でつながっています。{ $house }の{ $digit }は必ず{ OR($cells) }に入り、そのそれぞれからピンサーの一方が見えます。
step-pivot-is = ピボットが{ $digit }
step-pincer-forced = { $fact }なら、ピンサーの{ $cell }には同じ数字が入らないので、{ $digit }になります。
step-wing-has =
    { $in_pivot ->
        [yes] そうでなければ、ピボット自身が{ $digit }です。つまり、3マスのどれかは{ $digit }です。
       *[no] どちらの場合も、ピンサーの一方は{ $digit }です。
    }
step-remote-cells = { COMMAS($cells) }にはどれも{ OR($digits) }しか入らず、それぞれから次のマスが{ TERM("sees", "見えます") }。
step-remote-turns = 隣どうしは違う数字なので、2つの数字が交互に並びます。丸がすべて真か、四角がすべて真かのどちらかです。
step-remote-ends = マスの数が偶数なので、両端も違う数字です。{ $cells }には、{ $digits }が1つずつ入ります。
step-sees-both-ends = 両端が見えるマスにはどちらの数字も入れられないので、{ $effects }。

step-almost-locked =
    { $first ->
        [yes] { COMMAS($cells) }をセット{ $set }とします。{ $house }の{ SPELT($cells) }マスに候補が{ COMMAS($digits) }だけで、数字が1つ余る{ TERM("almost-locked-set") }です。
       *[no] { COMMAS($cells) }をセット{ $set }とします。{ $house }の{ SPELT($cells) }マスに候補が{ COMMAS($digits) }だけで、これも数字が1つ余ります。
    }
step-cell-as-set =
    { $first ->
        [yes] { $cell }をセット{ $set }とします。1マスに候補が{ $digits }だけで、数字が1つ余る、最小の{ TERM("almost-locked-set") }です。
       *[no] { $cell }の1マスをセット{ $set }とします。候補は{ $digits }だけで、これも数字が1つ余ります。
    }
step-almost-hidden =
    { $first ->
        [yes] { COMMAS($cells) }をセット{ $set }とします。{ $house }で{ COMMAS($digits) }が入るのはここだけで、マスが1つ余る{ TERM("almost-hidden-set") }です。
       *[no] { COMMAS($cells) }をセット{ $set }とします。{ $house }で{ COMMAS($digits) }が入るのはここだけで、これもマスが1つ余ります。
    }
step-restricted-common = { COMMAS($cells) }は互いに見えるので、{ $digit }は一方のセットにしか入りません。これが2つのセットの{ TERM("restricted-common") }です。
step-sets-as-wing = セットBが{ TERM("pivot") }、セットAとCが{ TERM("pincer") }です。
step-stem = 各セットが{ TERM("petal") }、{ $cell }が{ TERM("stem") }です。茎は必ず{ OR($digits) }なので、順に試します。

step-chain-ahead =
    { $grouped ->
        [yes] { TERM("group") }を通る、
       *[no] { "" }
    }{ $count ->
        [1] 1本の{ TERM("strong-link") }
       *[other] { TERM("strong-link") }{ SPELT($count) }本の{ TERM("chain") }
    }で、{ $fact }であることを示します。
step-loop-ahead =
    { $grouped ->
        [yes] { TERM("group") }を通る{ TERM("loop") }に沿って、{ SPELT($count) }本の{ TERM("strong-link") }をたどります。
       *[no] { TERM("loop") }に沿って、{ SPELT($count) }本の{ TERM("strong-link") }をたどります。
    }
step-suppose = { $fact }だと仮定します。
step-first-link = { $fact }と仮定します。すると、{ $result }。
step-next-link = すると、{ $denial }ので、{ $result }。
step-weak-in-cell = { $cell }に{ COMMAS($digits) }は入らなくなる
step-weak-in-house = 同じ{ $house }の{ COMMAS($cells) }に{ $digit }は入らない
step-weak-by-rule =
    { $is_clue ->
        [yes] { $rule }により{ COMMAS($cells) }に{ COMMAS($digits) }は入らない
       *[no] 同じく{ $rule }にある{ COMMAS($cells) }に{ COMMAS($digits) }は入らない
    }
step-weak-in-sight = そこから見える{ COMMAS($cells) }に{ COMMAS($digits) }は入らない
step-strong-in-cell = そのマスは{ OR($digits) }になります
step-strong-in-house = { $house }の{ $digit }は{ OR($cells) }に入ります
step-strong-in-tridagon = { $tridagon }には別のガーディアンが必要になり、{ $fact }になります
step-spare-digit = { $spare }がセット{ $set }の{ TERM("spare-digit") }になり、このセットの{ $digit }は{ OR($cells) }に入ります
step-spare-cell = そのマスがセット{ $set }の{ TERM("spare-cell") }になり、{ $cell }にはこのセットの{ OR($digits) }が入ります
step-either-end = つまり、やはり{ $first }であるか、そうでなければ{ $last }です。
step-contradicts-itself = 仮定そのものと矛盾したので、{ $effects }。
step-mirrored = チェーンのどのマスも候補は{ $digits }だけなので、2つの数字を入れ替えて同じように考えると、{ $fact }であることもわかります。
step-loop-closes = するとまた{ $fact }ことになり、出発点に戻ります。これでループになりました。
step-loop-has-two-states = 仮定が誤りなら、ループは逆向きに回り、真と偽がすべて入れ替わります。この2通り以外はありません。
step-loop-joint = どちらの場合も{ $fact }なので、{ $effects }。
step-loop-locks = どちらの場合も、セット{ $set }にはもう余りがなく、{ $fact }になります。したがって、{ $effects }。
step-cases-of-cell = { $cell }は必ず{ OR($digits) }です。順に試します。
step-cases-of-house = { $house }の{ $digit }は、必ず{ OR($cells) }に入ります。順に試します。
step-case-is-enough = そのまま{ $fact }である場合も考えられます。
step-some-end = これらの場合のどれかは必ず成り立つので、{ $fact }です。
step-every-case-agrees = どの場合も同じ結果になるので、{ $effects }。

step-pair-in-cell = { $cell }に入るのは{ OR($digits) }だけ
step-pair-in-house = { $house }で{ $digit }が入るのは{ OR($cells) }だけ
step-gets-colour =
    { $colour ->
        [0] { $cell }の{ $digit }に丸
        [1] { $cell }の{ $digit }に四角
        [2] { $cell }の{ $digit }に白抜きの丸
       *[3] { $cell }の{ $digit }に白抜きの四角
    }
step-first-pair = { $choice }で、一方が真、もう一方が偽です。{ COMMAS($marks) }を付けて、{ TERM("colouring") }を始めます。
step-next-pair = { $choice }なので、{ COMMAS($marks) }を付けます。
step-one-colour-is-true =
    { $hollow ->
        [yes] どのペアにも反対の印が付いているので、白抜きの丸がすべて真か、白抜きの四角がすべて真かのどちらかです。
       *[no] どのペアにも反対の印が付いているので、丸がすべて真か、四角がすべて真かのどちらかです。
    }
step-trapped =
    { $bridged ->
        [yes] { $cell }の{ $digit }は、{ $first_cell }の{ $first_digit }（四角）とも{ $second_cell }の{ $second_digit }（白抜きの四角）ともぶつかります。そのどちらかは真なので、{ $effects }。
       *[no] { $cell }の{ $digit }は、{ $first_cell }の{ $first_digit }（丸）とも{ $second_cell }の{ $second_digit }（四角）ともぶつかります。そのどちらかは真なので、{ $effects }。
    }
step-bridge = { $cell }の{ $digit }は{ $other_cell }の{ $other_digit }とぶつかるので、丸と白抜きの丸がともに真になることはありません。つまり、四角と白抜きの四角の少なくとも一方は真です。
step-colour-clashes = ところが、{ $cell }の{ $digit }と{ $other_cell }の{ $other_digit }は、どちらも丸なのにぶつかります。
step-colours-conflict =
    { $colour ->
        [2] 白抜きの丸が真なら、{ $other_cell }の{ $other_digit }が{ $cell }の{ $digit }とぶつかるので、丸は偽です。
       *[3] 白抜きの四角が真なら、{ $other_cell }の{ $other_digit }が{ $cell }の{ $digit }とぶつかるので、丸は偽です。
    }
step-colour-empties-cell = 丸が真だとすると、{ $cell }に入る数字がなくなります。
step-colour-empties-house = 丸が真だとすると、{ $house }に{ $digit }の入る場所がなくなります。
step-colour-is-false = したがって丸はすべて偽で、{ $effects }。

step-deadly = { COMMAS($cells) }に{ $pair }しか入らないとすると、2つの数字を入れ替えて別の解が作れてしまいます（{ TERM("deadly-pattern") }）。
step-floor-and-roof = { TERM("floor") }の{ COMMAS($floor) }には、ほかの候補がありません。余分な候補があるのは、{ TERM("roof") }の{ COMMAS($roof) }だけです。
step-not-givens = { COMMAS($cells) }は埋まっていますが、{ TERM("given") }ではないので、同じように入れ替えられます。
step-grave = { COMMAS($guardians) }がなければ、どの空きマスも候補が2つになり、どの行・列・ブロックでも、足りない数字の入る場所が2か所ずつになります。
step-grave-is-deadly = これは{ TERM("deadly-pattern") }です。すべてのマスをもう一方の候補に替えられるので、解があれば必ず2つずつ現れます。
step-way-out =
    { $count ->
        [1] この問題の解は1つなので、ただ1つの余分な候補（{ TERM("guardian") }）が真になります。つまり、{ $fact }です。
       *[other] この問題の解は1つなので、余分な候補（{ TERM("guardian") }）のどれかが真になります。つまり、{ $fact }です。
    }
step-escape-subset = それがどのマスであっても、{ COMMAS($cells) }と合わせて{ $house }のネイキッドサブセットになり、{ COMMAS($digits) }を使い切ります。
step-confined = { $house }で{ $digit }が入るのは{ OR($cells) }だけなので、この場合は{ $only }に入ります。
step-no-way-out = するとガーディアンがなくなってしまうので、{ $effects }。

step-try-together = { $cell }が{ $digit }だと仮定して、{ COMMAS($others) }の埋め方をすべて試します。
step-case-repeats = { COMMAS($facts) }なら、{ $cells }がどちらも{ $digit }になり、ぶつかります。
step-case-empties = { COMMAS($facts) }なら、{ OR($digits) }しか入らない{ $cell }に、入る数字がなくなります。
step-no-case-works = どの埋め方も成り立たないので、{ $effects }。
step-patterns = 残りの{ $digit }を各行・列・ブロックに1つずつ置く方法は、{ SPELT($count) }通りしかありません。
step-pattern = 置き方{ $number }：{ COMMAS($cells) }。
step-other-patterns =
    { $count ->
        [1] 残る1通りも、印の付いた候補だけを使います。
       *[other] ほかの置き方も、印の付いた候補だけを使います。
    }
step-patterns-claim = どの置き方も{ COMMAS($cells) }を使うので、そこは{ $digit }に決まり、ほかの数字は入りません。
step-in-no-pattern = どの置き方でも使わないマスにはこの数字を置けないので、{ $effects }。
step-in-every-pattern = どの置き方でも使うマスには必ずこの数字が入るので、{ $effects }。
step-in-every-or-no-pattern = この数字は、どの置き方でも使うマスには必ず入り、どの置き方でも使わないマスには入りません。したがって、{ $effects }。

step-net-ahead = { $fact }だと仮定し、そこから決まる数字の{ TERM("net") }を、矛盾が出るまでたどります。
step-digit-lost-to = { COMMAS($digits) }が{ $cell }によって
step-digit-lost-by = { COMMAS($digits) }が{ TERM("lemma") }{ $number }によって
step-digits-lost-above = { COMMAS($digits) }が前述のとおり
step-places-see = { COMMAS($cells) }からは{ $cell }の{ $digit }が見え
step-digits-barred = { COMMAS($digits) }が{ $cell }との関係で
step-places-barred = { COMMAS($cells) }では{ $cell }と両立せず
step-places-taken = { COMMAS($cells) }は埋まっています
    .te = { COMMAS($cells) }は埋まっていて
step-place-lost-by = { COMMAS($cells) }は{ TERM("lemma") }{ $number }で除外され
step-places-lost-above = { COMMAS($cells) }は前述のとおり除外され
step-cell-forced = すると、{ COMMAS($losses) }消えるので、{ $cell }は{ $digit }に決まります。
step-place-forced = すると、{ COMMAS(FORM($losses, "te")) }、{ $house }で{ $digit }が入るのは{ $cell }だけになります。
step-already-alone = ほかに選択肢がないので、{ $fact }になります。
step-cell-emptied = ところが、{ $cell }では、{ COMMAS($losses) }消えるので、入る数字がなくなります。
step-house-emptied = ところが、{ COMMAS(FORM($losses, "te")) }、{ $house }に{ $digit }の入る場所がなくなります。
step-rules-out = { $cell }の{ $digit }により、{ $fact }ことがわかります。
step-cell-loses = { $cell }からは、{ COMMAS($losses) }消えます
step-net-pattern =
    { COUNT($losses) ->
        [0] ここで、{ $pattern }ので、{ $effects }。
       *[other] すると、{ SEMICOLONS($losses) }。ここで、{ $pattern }ので、{ $effects }。
    }
step-net-cage =
    { COUNT($losses) ->
        [0] { $rule }の計算を合わせる必要があるので、{ $effects }。
       *[other] すると、{ SEMICOLONS($losses) }。{ $rule }の計算を合わせる必要があるので、{ $effects }。
    }
step-net-clue =
    { COUNT($losses) ->
        [0] { $rule }を満たす必要があるので、{ $effects }。
       *[other] すると、{ SEMICOLONS($losses) }。{ $rule }を満たす必要があるので、{ $effects }。
    }
step-net-locked = { $house }の{ $digit }は{ $cover }の中にしか入らない
step-net-naked = { COMMAS($cells) }が{ $house }の{ COMMAS($digits) }を使い切る
step-net-hidden = { $house }の{ COMMAS($digits) }で{ COMMAS($cells) }が埋まる
step-net-tridagon = { $tridagon }のガーディアンは{ $cell }にしか残っていない
step-tridagon-unguarded = ところが、{ SEMICOLONS($losses) }。これでは{ $tridagon }のガーディアンがなくなります。
step-lemma = 補題{ $number }：{ $effects }。
step-lemma-again = 証明に使った条件がここでもそろうので、補題{ $number }が成り立ち、{ $effects }。
step-impossible = これはありえないので、仮定は誤りです。{ $effects }。

drawn-node = { OR($cells) }の{ $digit }
drawn-nothing = 盤面に{ TERM("chain") }がありません。「マーク」の「強」と「弱」のツールで描いてください。
drawn-in-pieces = { $one }から{ $other }までリンクがつながっていません。つなげるか、確認したいチェーンのマスを選んでください。
drawn-no-candidate = リンクの端にある{ $node }は、すでに除外されています。
drawn-branches = { $node }で枝分かれしています。{ TERM("chain") }では、1つの候補につながるリンクは2本までです。
drawn-not-weak = { $one }と{ $other }の間の{ TERM("weak-link") }は成り立ちません。同じマスの候補でも、同じ行・列・ブロックの同じ数字でもないので、両方が真になりえます。
drawn-not-strong = { $one }と{ $other }の間の{ TERM("strong-link") }は成り立ちません。{ $why }。
drawn-other-digits = { $cell }には{ COMMAS($digits) }も入りえます
drawn-other-places = { $house }の{ $digit }は{ COMMAS($cells) }にも入りえます
drawn-unrelated = どちらかが真でなければならないようなマス、行、列、ブロック、セットがありません
drawn-no-strong-link = リンクはすべて成り立ちますが、{ TERM("strong-link") }がないので、必ず真になるものはありません。
drawn-out-of-step =
    { $needs_strong ->
        [yes] 強リンクと弱リンクは交互に並べます。{ $from }から{ $to }へは{ TERM("strong-link") }が必要ですが、弱リンクで描かれています。
       *[no] 強リンクと弱リンクは交互に並べます。{ $from }から{ $to }へは{ TERM("weak-link") }が必要ですが、この2つは両方が真になりえます。
    }
drawn-idle-chain = リンクはすべて成り立つので、{ $first }と{ $last }のどちらかは真です。ただし、両方とぶつかる候補がないので、まだ何も除外できません。
drawn-idle-loop = リンクはすべて成り立ち、{ TERM("loop") }になっています。ただし、弱リンクの両側とぶつかる候補がほかにないので、何も除外できません。

step-legend-houses = { $houses }
step-legend-base = { TERM("base") }：{ $houses }
step-legend-cover = { TERM("cover") }：{ $houses }
step-legend-look = 注目する場所
step-legend-pattern = 鍵になるマス
step-legend-set = セット
step-legend-broken = 矛盾
step-legend-source = 配置済み
step-legend-blocked = ここには入らない
step-legend-sight = ぶつかる
step-legend-weak = { TERM("weak-link") }
step-legend-strong = { TERM("strong-link") }
step-legend-pair = どちらか一方
step-legend-key = パターン
step-legend-false = 偽
step-legend-true = 真
step-legend-supposed = 仮定
step-legend-colour =
    { $colour ->
        [0] 丸
        [1] 四角
        [2] 白抜きの丸
       *[3] 白抜きの四角
    }
step-legend-fin = { TERM("fin") }
step-legend-guardian = { TERM("guardian") }
step-legend-eliminated = 除外
step-legend-placed = 確定

step-has-wrong-entries = 入力した数字に間違いが{ SPELT($count) }個あります。このままではヒントも間違いをもとにしてしまうので、先に直しましょう。
step-wrong-entries = { COMMAS($entries) }が間違っています。このままでは問題を完成できません。
step-has-wrong-strikes = { SPELT($count) }個のマスで、正しい数字が候補から消されています。
step-wrong-strikes = { COMMAS($cells) }に入るはずの数字が、誤って候補から消されています。
step-remembered = { $effects }。これを記録し、以降の手順に反映します。
step-cell-names = { "r2c3" } = 2行目の3列目
step-no-solution = この問題には解がないので、解に至る手順もありません。
step-many-solutions = この問題には解が複数あるので、論理だけではこれ以上進めません。数字をどれか選ぶ必要があります。
step-not-found = 探索の上限内では、どのテクニックでも次の一手が見つかりませんでした。
step-solved = 問題は解けています。

## lessons.ftl

lesson-full-house =
    .idea = 行・列・ブロックのどれかに、空きマスが1つだけ残っています。
    .reasoning = どの行・列・ブロック（{ TERM("house") }）にも、すべての数字がちょうど1つずつ入ります。1マスを残して埋まっていれば、足りない数字の入る場所はそこしかありません。
    .spotting = 数字を入れるたびに、その行・列・ブロックを見渡して、1つだけ残った空きマスがないか確かめましょう。

lesson-hidden-single =
    .idea = 行・列・ブロックの中で、ある数字の入る場所が1つだけ残っています。
    .reasoning = 盤面にある数字は、同じ行・列・ブロックにはもう入りません。その結果、ある行・列・ブロックでその数字の入る場所が1つだけになれば、そのマスにほかの候補があっても、その数字に決まります。
    .spotting = すでにたくさん入っている数字を選びます。その数字のある各マスから縦と横に線を引くつもりで、線の通らない空きマスが1つだけのブロックを探しましょう。この方法を{ TERM("cross-hatching") }といいます。

lesson-naked-single =
    .idea = あるマスに入る数字が、1つだけ残っています。
    .reasoning = マスにまだ入る可能性のある数字を{ TERM("candidate") }といいます。同じ行・列・ブロックにある数字は、候補から消えます。候補が1つだけ残れば、それが答えです。
    .spotting = よく埋まった行と列が交わるマスで、数字を順に数え、見当たらないものを探しましょう。ゲーム中は「メモ」でマスに候補を書き込めます。「候補を表示」を使えば、すべて自動で書き込まれます。

lesson-pointing =
    .idea = ブロックの中で、ある数字の入る場所がすべて同じ行か列に並んでいます。
    .reasoning = その数字はブロックのどこかに必ず入り、どこに入ってもその行（列）の上になります。そのため、同じ行（列）のブロック外のマスには入りません。これは、数字を確定させない最初のテクニックです。{ TERM("candidate") }を除外して、シングルへの道を開きます。
    .spotting = { TERM("cross-hatching") }でブロックに2〜3マスが残ったら、一直線に並んでいるか確かめましょう。並んでいれば、そこに数字がもう入っているつもりでクロスハッチングを続けられます。

lesson-claiming =
    .idea = 行か列の中で、ある数字の入る場所がすべて同じブロックにあります。
    .reasoning = その数字は行（列）のどこかに必ず入り、どこに入ってもそのブロックの中になります。そのため、ブロックのほかのマスには入りません。
    .spotting = 空きマスが固まっている行や列で、足りない数字がそれぞれどこに入るか考えましょう。

lesson-naked-pair =
    .idea = 同じ行・列・ブロックの2マスに、同じ2つの候補だけがあります。
    .reasoning = 2つの数字は、この2マスに1つずつ入ります。どちらがどちらかはわからなくてもかまいません。両方とも予約済みなので、その行・列・ブロックのほかのマスには入りません。二国同盟とも呼ばれます。
    .spotting = { TERM("candidate") }が2つだけのマスをメモして、同じ行・列・ブロックに同じ候補のマスがないか探しましょう。

lesson-hidden-pair =
    .idea = 行・列・ブロックの中で、2つの数字が同じ2マスにしか入りません。
    .reasoning = どちらの数字も必ず入り、場所は2マスしかないので、その2マスはこの2つの数字で埋まります。そこにあるほかの候補は除外できます。
    .spotting = ブロックの中で数字の入る場所が2か所になったら、メモしておきましょう。別の数字も同じ2マスに絞られたら、ペアの完成です。

lesson-naked-triple =
    .idea = 同じ行・列・ブロックの3マスの候補が、合わせて3種類しかありません。
    .reasoning = 3マスには異なる数字が3つ必要なので、3種類をすべて使い切り、その行・列・ブロックのほかのマスからは除外できます。各マスに3つの候補がそろっている必要はなく、1/2、2/3、1/3でも成り立ちます。三国同盟とも呼ばれます。
    .spotting = 候補が2〜3個のマスから始めて、合わせても4種類目の数字が出てこないマスをあと2つ探しましょう。

lesson-hidden-triple =
    .idea = 行・列・ブロックの中で、3つの数字が同じ3マスにしか入りません。
    .reasoning = 3マスはこの3つの数字で埋まるので、そこにあるほかの候補は除外できます。3つの数字がどのマスでも候補になっている必要はありません。
    .spotting = 行・列・ブロックの中で入る場所が2〜3か所の数字を挙げ、場所が重なる3つを探しましょう。

lesson-naked-quad =
    .idea = 同じ行・列・ブロックの4マスの候補が、合わせて4種類しかありません。
    .reasoning = 4マスには異なる数字が4つ必要なので、4種類をすべて使い切り、その行・列・ブロックのほかのマスからは除外できます。
    .spotting = 空きマスの多い場所を見ましょう。候補の多いマスはいったん除き、残りのマスにある数字の種類を数えます。

lesson-hidden-quad =
    .idea = 行・列・ブロックの中で、4つの数字が同じ4マスにしか入りません。
    .reasoning = 4マスはこの4つの数字で埋まるので、そこにあるほかの候補は除外できます。
    .spotting = ほとんど空の行・列・ブロックでしか現れません。そろって同じマスから締め出されている数字がいくつかないか、探しましょう。

lesson-x-wing =
    .idea = 2つの行で、ある数字が同じ2つの列にしか入りません（行と列が逆でも同じです）。
    .reasoning = 2つの行が{ TERM("base") }、2つの列が{ TERM("cover") }です。4つの場所は長方形の四隅にあたり、数字は必ず対角の2マスに入ります。どちらの対角でも両方の列にその数字が入るので、列のほかのマスからは除外できます。これが最小の{ TERM("fish") }です。
    .spotting = 数字を1つずつ調べます。入る場所がちょうど2か所の行を見つけ、位置のそろう2行がないか確かめましょう。次に列でも試します。

lesson-remote-pair =
    .idea = 同じ2つの候補を持つマスが、行・列・ブロックを介して次々につながっています。
    .reasoning = 2つの数字は、つながりに沿って交互に入ります。マスの数が偶数なら両端は違う数字になり、ペアとして働きます。両端が{ TERM("sees") }マスには、どちらの数字も入りません。
    .spotting = 同じ2つの候補が4マス以上に現れたら、奇数番目か偶数番目かを数えながらたどってみましょう。

lesson-skyscraper =
    .idea = 平行な2つの行か列で、ある数字の入る場所が2か所ずつあり、片方の端がそろっています。
    .reasoning = そろっている2か所（{ TERM("floor") }）の両方にその数字が入ることはありません。そのため、残りの2か所（{ TERM("roof") }）の少なくとも一方に入ります。ルーフの両方が{ TERM("sees") }マスには、その数字は入りません。
    .spotting = 角が1つずれたX-Wingを探しましょう。

lesson-two-string-kite =
    .idea = ある数字の入る場所が行に2か所、列に2か所あり、それぞれの1か所が同じブロックにあります。
    .reasoning = 行と列が凧の2本の糸で、それぞれが{ TERM("strong-link") }です。ブロック内の2つの端の両方にその数字が入ることはないので、遠いほうの端の少なくとも一方に入ります。遠い端が両方{ TERM("sees") }マスには、その数字は入りません。
    .spotting = 1つの数字について、入る場所が2か所の行と列を見つけ、同じブロックを通っているか確かめましょう。

lesson-turbot-fish =
    .idea = 2つの行・列・ブロックで、ある数字の入る場所が2か所ずつあり、それぞれの1か所が互いに見えています。
    .reasoning = 2か所の組は、それぞれが{ TERM("strong-link") }です。近いほうの端の両方にその数字が入ることはないので、遠いほうの端の少なくとも一方に入ります。遠い端が両方{ TERM("sees") }マスには、その数字は入りません。スカイスクレイパーやカイトは、この特別な場合です。
    .spotting = 1つの数字について、行や列だけでなくブロックでも2か所の組すべてに印を付け、つながる2組を探しましょう。

lesson-empty-rectangle =
    .idea = ブロックの中で、ある数字の入る場所が、十字やL字のように1つの行と1つの列に収まっています。
    .reasoning = その数字は、ブロック内のその行か列に入ります。ここに{ TERM("strong-link") }を加えます。その数字の入る場所が2か所だけの行か列で、一方が十字の腕の延長上にあるものです。遠いほうの場所か、もう一方の腕のどちらかに数字が入るので、両方の延長上にあるマスには入りません。
    .spotting = その候補のないマスが長方形になっているブロックを見つけ、それぞれの腕を延ばして、入る場所が2か所の行や列を探しましょう。

lesson-swordfish =
    .idea = 3つの行で、ある数字が同じ3つの列にしか入りません（行と列が逆でも同じです）。
    .reasoning = 3つの行（{ TERM("base") }）には、その数字が3個必要です。3つの列（{ TERM("cover") }）には、1個ずつしか入りません。ベースで使い切ることになるので、カバーのほかのマスからは除外できます。
    .spotting = 1つの数字について、入る場所が2〜3か所の行を挙げ、3つの列に収まる3行を探しましょう。

lesson-xy-wing =
    .idea = 1/2、1/3、2/3のように候補が2つのマスが3つあり、最初のマスからほかの2マスが見えています。
    .reasoning = 中央のマスが{ TERM("pivot") }、ほかの2マスが{ TERM("pincer") }です。ピボットにどちらの数字が入っても、ピンサーの一方は、ピンサーどうしに共通する数字になります。両方のピンサーが{ TERM("sees") }マスには、その数字は入りません。
    .spotting = 候補が2つのマスを、順にピボットとみなします。ピボットとは別々の数字を共有し、互いには3つ目の数字を共有する2マスを探しましょう。

lesson-xyz-wing =
    .idea = 1/2/3のように候補が3つのマスから、1/3と2/3のような2マスが見えています。
    .reasoning = 候補が3つのマスが{ TERM("pivot") }、ほかの2マスが{ TERM("pincer") }です。ピボットにどの数字が入っても、3マスに共通する数字はそのどれかに入ります。3マスすべてが{ TERM("sees") }マスには、その数字は入りません。
    .spotting = ピンサーの一方はピボットと同じブロックに、もう一方は同じ行か列にあります。除外できるのは、そのブロックと行（列）が重なる、ピボットのそばのマスです。

lesson-w-wing =
    .idea = 2マスに同じ2つの候補があり、そのうち一方の数字は、両方のマスに同時には入れません。
    .reasoning = この2マスが{ TERM("pincer") }です。一方の数字の{ TERM("strong-link") }の両端がそれぞれのピンサーから見えているので、両方がその数字になることはありません。少なくとも一方はもう1つの数字になるため、両方が{ TERM("sees") }マスからその数字を除外できます。
    .spotting = 一直線上にない、同じ候補の2マスを見つけます。それぞれの数字について、入る場所が2か所だけで、各マスから1か所ずつ見える行・列・ブロックを探しましょう。

lesson-unique-rectangle =
    .idea = 2つの行、2つの列、2つのブロックにまたがる4マスが、同じ2つの数字だけになりかけています。
    .reasoning = そうなると{ TERM("deadly-pattern") }です。数字を入れ替えられるので、解が2つできてしまいます。候補がその2つだけの角を{ TERM("floor") }、それ以外の角を{ TERM("roof") }といいます。ルーフの余分な候補（{ TERM("guardian") }）のどれかは必ず真です。タイプ1では、余分な候補のある角は1つだけです。タイプ2と5では、余分な候補が1種類の数字です。タイプ3では、余分な候補がネイキッドサブセットの一部になります。タイプ4と6では、2つの数字の一方が長方形の外に出られません。
    .spotting = 一直線上にある、同じ2つの候補の2マスから始めて、その向かい側に両方の候補を含む2マスがないか探しましょう。

lesson-avoidable-rectangle =
    .idea = 自分で入れた数字と1〜2個の空きマスが、入れ替えのできる長方形になりかけています。
    .reasoning = { TERM("given") }が含まれていなければ、入れた数字も候補と同じように入れ替えられます。長方形が完成すると{ TERM("deadly-pattern") }になるので、完成させてしまう候補は偽です。
    .spotting = 2つのブロックにまたがる長方形で、3つの角を自分で埋めていて、対角が同じ数字になっているものを探しましょう。

lesson-hidden-rectangle =
    .idea = ユニークレクタングルの形が余分な候補に埋もれていますが、一方の数字はその外に出られません。
    .reasoning = 1つの角は、候補がその2つの数字だけです。対角のマスを通る行と列では、一方の数字が長方形の中にしか入りません。その対角のマスにもう一方の数字が入ると、4マスすべてが決まって{ TERM("deadly-pattern") }になってしまいます。
    .spotting = 候補が2つのマスから、両方の数字を含む長方形を見つけ、対角のマスを通る行と列で、それらの数字の入る場所を数えましょう。

lesson-bug =
    .idea = ほぼすべての空きマスで、候補がちょうど2つになっています。
    .reasoning = どのマスも候補が2つで、どの行・列・ブロックでも各数字の入る場所が2か所なら、解は必ず2つずつ現れます。この状態がBUG（Bivalue Universal Grave）です。そのため、わずかに残る余分な候補（{ TERM("guardian") }）のどれかは真です。1つしかなければ、その数字を入れます。
    .spotting = 終盤に、候補が3つある唯一のマスを見つけましょう。その行に候補として3回現れる数字が答えです。

lesson-unique-loop =
    .idea = ループになった6つ以上のマスが、同じ2つの数字だけになりかけています。
    .reasoning = ループが通るどの行・列・ブロックにもループのマスがちょうど2つあるので、2つの数字を一周すべて入れ替えられてしまいます。ユニークレクタングルと同じく、余分な候補（{ TERM("guardian") }）のどれかが必ず真で、タイプの分け方も同じです。
    .spotting = 同じ候補のペアがあちこちにあるときは、行と列を交互にたどって、出発点に戻れるか試しましょう。

lesson-finned-x-wing =
    .idea = X-Wingの1つの角のブロックに、余分な場所（フィン）が1〜2か所あります。
    .reasoning = { TERM("fin") }にその数字が入るか、X-Wingが成り立つかのどちらかです。そこで、どちらの場合にも消える場所、つまり{ TERM("cover") }のうちフィンが見えるマスからだけ除外します。フィンのそばの角が欠けていても成り立ち、その形はサシミと呼ばれます。
    .spotting = X-Wingがあと少しで成り立つときは、じゃまな場所がすべて1つの角のブロックに収まっていないか確かめましょう。

lesson-simple-colouring =
    .idea = ある数字の入る2か所の組がつながり、状態が2通りしかない網になっています。
    .reasoning = 行・列・ブロックで数字の入る場所が2か所なら、ちょうど一方が真です。{ TERM("colouring") }では、その2か所に反対の印を付け、つながる組へ広げていきます。どちらか一方の印は、すべて真です。両方の印とぶつかる候補は偽です（トラップ）。同じ印どうしがぶつかれば、その印が偽です（ラップ）。
    .spotting = 2か所の組が多い数字を選び、マスを2色で塗り分けましょう。

lesson-jellyfish =
    .idea = 4つの行で、ある数字が同じ4つの列にしか入りません（行と列が逆でも同じです）。
    .reasoning = 4つの行（{ TERM("base") }）にはその数字が4個必要で、4つの列（{ TERM("cover") }）の分を使い切ります。カバーのほかのマスからは除外できます。
    .spotting = まだほとんど入っていない数字で、入る場所が4か所以下の行を挙げてみましょう。

lesson-finned-swordfish =
    .idea = ソードフィッシュに余分な場所（フィン）があり、それがすべて1つのブロックに収まっています。
    .reasoning = { TERM("fin") }にその数字が入るか、ソードフィッシュが成り立つかのどちらかです。どちらの場合にも消える場所、つまり{ TERM("cover") }のうちフィンが見えるマスから除外します。
    .spotting = 1つのブロックを除けば、候補が3つの列（行）に収まる3つの行（列）を探しましょう。

lesson-multi-colouring =
    .idea = 同じ数字の組でできた別々の2つの網が、互いにぶつかっています。
    .reasoning = それぞれの網に2種類の印を付けます。一方の網の印がもう一方の網の印とぶつかるなら、両方が真になることはないので、それぞれの反対の印の少なくとも一方は真です。反対の印の両方とぶつかる候補は偽です。また、相手の網の両方の印とぶつかる印は、それ自体が偽です。
    .spotting = シンプルカラーリングが途中で止まったら、残った組を別の2色で塗り分けましょう。

lesson-finned-jellyfish =
    .idea = ジェリーフィッシュに余分な場所（フィン）があり、それがすべて1つのブロックに収まっています。
    .reasoning = { TERM("fin") }にその数字が入るか、ジェリーフィッシュが成り立つかのどちらかです。どちらの場合にも消える場所、つまり{ TERM("cover") }のうちフィンが見えるマスから除外します。
    .spotting = 1つのブロックを除けば、候補が4つの列（行）に収まる4つの行（列）を探しましょう。

lesson-x-chain =
    .idea = 1つの数字の場所をつないだチェーンで、両端のどちらかが真であることを示します。
    .reasoning = { TERM("strong-link") }は、行・列・ブロックに2か所しかない場所を結び、「こちらでなければあちら」を表します。{ TERM("weak-link") }は、ぶつかる2か所を結び、「こちらならあちらではない」を表します。強リンクで始めて強リンクで終わるように交互につなぐと、両端がともに偽になることはありません。両端とぶつかる候補は偽です。両端どうしもぶつかるなら{ TERM("loop") }になり、すべての弱リンクで除外ができます。
    .spotting = 1つの数字の強リンクをすべて描き、端と端をつないでみましょう。

lesson-wxyz-wing =
    .idea = 4マスの候補が合わせて4種類で、重複して入りうる数字はそのうち1つだけです。
    .reasoning = 3マス（セットA）は同じ行・列・ブロックにあり、候補が4種類の{ TERM("almost-locked-set") }です。4つ目のマス（セットB）の候補は2つです。Bが共通の数字でなければ、もう一方の数字をAから奪うので、Aに共通の数字が必要になります。つまり、その数字は4マスのどこかに入るので、その場所がすべて{ TERM("sees") }マスには入りません。
    .spotting = 行・列・ブロックの中で候補が合わせて4種類の3マスを見つけ、そのうち2つだけを候補に持つマスを近くで探しましょう。

lesson-xy-chain =
    .idea = 候補が2つのマスをつないだチェーンが、同じ数字で始まり、同じ数字で終わります。
    .reasoning = 最初のマスがその数字でなければ、もう一方の数字になります。すると次のマスが決まり、順に進んで、最後のマスがその数字になります。つまり両端のどちらかにその数字が入るので、両端が{ TERM("sees") }マスには入りません。
    .spotting = 候補が2つのマスが多いときは、1つを選んでマスからマスへ結果をたどり、最初に外した数字が現れないか注意しましょう。

lesson-sue-de-coq =
    .idea = 行か列とブロックが重なるマスに、それぞれから数マスを加えると、数字の数がちょうど足りるだけになります。
    .reasoning = 一部の数字は行（列）の側にだけ、残りはブロックの側にだけ現れるので、どの数字も2回は使えません。数字とマスが同じ数なら、すべての数字が必要です。行（列）側の数字は行（列）のほかのマスから、ブロック側の数字はブロックのほかのマスから除外できます。
    .spotting = 行か列とブロックが重なる場所で、候補が合わせて4種類の2マスを探します。次に、そのうち2つを持つマスを行（列）から、残りの2つを持つマスをブロックから見つけましょう。

lesson-medusa =
    .idea = 候補が2つのマスを通って、数字から別の数字へ広げていくカラーリングです。
    .reasoning = 入る場所が2か所の数字も、候補が2つのマスも、ちょうど一方だけが真です。そのような組すべてに反対の印を付けると、どちらか一方の印はすべて真になります。両方の印とぶつかる候補は偽です。同じ印どうしがぶつかったり、あるマスの候補をなくしてしまったりする印も偽です。
    .spotting = シンプルカラーリングから始めて、候補が2つのマスで一方に印を付けたら、もう一方に反対の印を付けましょう。

lesson-aic =
    .idea = 数字を問わず強リンクと弱リンクをつないだチェーンで、両端のどちらかが真であることを示します。
    .reasoning = { TERM("strong-link") }は「こちらでなければあちら」で、マスに2つしかない候補や、数字に2か所しかない場所がこれにあたります。{ TERM("weak-link") }は「こちらならあちらではない」で、ぶつかる2つの候補です。両端が強リンクになるように交互につなぐと、両端がともに偽になることはありません。両端とぶつかる候補は偽です。{ TERM("loop") }では、すべての弱リンクで除外ができます。フォーラムでは、こうしたチェーンを{ TERM("eureka") }で書きます。
    .spotting = 強リンクの一方の端が偽だと仮定して、必ず起こることをたどります。候補が真と決まるたびに、それと出発点の両方にぶつかる候補がないか考えましょう。

lesson-franken-fish =
    .idea = 行や列に加えて、ブロックも使うフィッシュです。
    .reasoning = { TERM("base") }の行・列・ブロックには、その数字が1個ずつ必要です。その場所がすべて、同じ数の別のユニット（{ TERM("cover") }）に収まっていれば、カバーの分は使い切られ、ほかのマスからは除外できます。{ TERM("fin") }があるときは、すべてのフィンが見える候補だけを除外できます。
    .spotting = フィッシュの行や列が1つ足りない、または多いときは、ブロックで代用できないか考えましょう。

lesson-grouped-aic =
    .idea = ある数字の入る近くの2〜3か所を、1つのものとして扱うチェーンです。
    .reasoning = 同じ行（列）で同じブロックにある場所は{ TERM("group") }になり、どれか1つが真ならグループも真です。それだけで行（列）やブロックのほかのマスからその数字を除外できるので、グループを通してチェーンを延ばせます。
    .spotting = 入る場所が多すぎて強リンクにならないときは、ちょうど2つのグループに分けられないか考えましょう。

lesson-als-xz =
    .idea = 数字が1つずつ余る2つのマスのセットが、同じ数字を取り合います。
    .reasoning = { TERM("almost-locked-set") }では、数字がマスより1つ多くなっています。{ TERM("spare-digit") }がわかれば、ほかの数字はすべて必要です。ある数字X（{ TERM("restricted-common") }）を同時には持てない、セットAとセットBを考えます。どちらかではXが余るので、共通する別の数字Zはどちらかのセットに入ります。両方のセットのZの場所がすべて{ TERM("sees") }マスには、Zは入りません。Xのような数字が2つあれば、両方のセットがロックされます。
    .spotting = 候補が2つのマスは、最小のALSです。その2つの数字を両方含む、大きめのセットと組み合わせてみましょう。

lesson-ahs-xz-double =
    .idea = マスが1つずつ余る2つの数字のセットが、同じ2マスを取り合います。
    .reasoning = { TERM("almost-hidden-set") }とは、行・列・ブロックの中で、入る場所が数字の数より1つ多い数字の集まりです。ここでは2つのAHSが2マスを共有していて、どちらのマスも両方のセットには使えません。これで両方の{ TERM("spare-cell") }を使い切ります。そのため、共有するマスには2つのセットの数字だけが、ほかのマスにはそれぞれのセットの数字だけが残ります。
    .spotting = 行か列とブロックが重なる場所で、それぞれの別々の数字が同じ2マスを頼りにしていないか探しましょう。

lesson-ahs-xz =
    .idea = マスが1つずつ余る2つの数字のセットが、同じマスを取り合います。
    .reasoning = { TERM("almost-hidden-set") }とは、行・列・ブロックの中で、入る場所が数字の数より1つ多い数字の集まりです。1マスを除くと、残りのマスはすべてその数字で埋まります。共有するマスXを両方のセットには使えないなら、Xは一方のセットの{ TERM("spare-cell") }になり、そのセットはほかのマスをすべて使います。そのため、共有するもう1つのマスZにはどちらかのセットの数字が入り、それ以外の候補は除外できます。
    .spotting = 入る場所が2か所の数字は、最小のAHSです。行か列のセットとブロックのセットで、2マスが重なるものを探しましょう。

lesson-aligned-exclusion =
    .idea = 2〜3マスの埋め方のうち、ある候補を使うものがすべて成り立ちません。
    .reasoning = それらのマスに入りうる組み合わせを書き出します。行・列・ブロックで数字が重複するものや、ほかのマスの候補をなくしてしまうものを消します。残った組み合わせのどれにも現れない候補は偽です。
    .spotting = 候補が2つのマスがいくつも共通して見える、2マスを選びましょう。

lesson-als-xy-wing =
    .idea = 3つのマスの代わりに、3つのALSで作るXY-Wingです。
    .reasoning = 中央のセット（{ TERM("pivot") }）は、2つの{ TERM("pincer") }とそれぞれ別の数字を取り合いますが、{ TERM("spare-digit") }は1つしかありません。そのため、少なくとも一方のピンサーは数字を1つ失い、残りの数字がすべて必要になります。両方のピンサーに共通する数字はどちらかに入るので、その場所がすべて{ TERM("sees") }マスには入りません。
    .spotting = あと少しで成り立つXY-Wingから始めて、候補が多すぎるマスに近くのマスを加えてみましょう。

lesson-death-blossom =
    .idea = あるマスのどの候補もALSから数字を1つ奪い、それらのALSすべてに共通する別の数字があります。
    .reasoning = そのマスが{ TERM("stem") }、各セットが{ TERM("petal") }です。茎にどの数字が入っても、花びらの1つがその数字を失い、共通の数字を含む残りの数字がすべて必要になります。花びらの中の共通の数字すべてとぶつかる候補は偽です。
    .spotting = 候補が2〜3個のマスを茎に選び、その行・列・ブロックで、候補ごとの花びらを探しましょう。

lesson-als-chain =
    .idea = 4つ以上のALSが連なり、それぞれ次のALSと数字を取り合います。
    .reasoning = ある数字が最初のセットの{ TERM("spare-digit") }なら、そのセットにはほかの数字がすべて必要で、次のセットから1つ奪います。次のセットでも同じことが起こります。最後のセットに最初の数字が必要になるなら、その数字は両端のセットのどちらかに入ります。両端のセットにあるその数字すべてとぶつかる候補は偽です。
    .spotting = XYチェーンをたどり、候補が多すぎるマスに当たったら、そのマスを含むセットを探しましょう。

lesson-als-aic =
    .idea = 候補やグループに加えて、ALSも通るチェーンです。
    .reasoning = { TERM("almost-locked-set") }の{ TERM("spare-digit") }は1つだけなので、その中のどの2つの数字も「こちらでなければあちら」の{ TERM("strong-link") }になります。チェーンの読み方はいつもと同じで、両端とぶつかる候補は偽です。
    .spotting = 偽になった候補でチェーンが止まったら、それが消えることでネイキッドペアやトリプルができないか考えましょう。

lesson-mutant-fish =
    .idea = 行・列・ブロックを自由に混ぜたフィッシュです。
    .reasoning = { TERM("base") }の行・列・ブロックには、その数字が1個ずつ必要です。その場所がすべて、種類を問わず同じ数の別のユニット（{ TERM("cover") }）に収まっていれば、カバーの分は使い切られ、ほかのマスからは除外できます。{ TERM("fin") }があるときは、すべてのフィンが見える候補だけを除外できます。
    .spotting = 目で見つかることはまれです。パターンオーバーレイで除外できる候補があれば、フィッシュでもっと短く説明できるかもしれません。

lesson-template =
    .idea = 1つの数字について、残りすべての置き方を書き出します。
    .reasoning = どの置き方でも、その数字は各行・列・ブロックに1つずつ入り、そのうちの1通りが正解です。どの置き方にも現れないマスにはその数字は入らず、すべての置き方に現れるマスには必ず入ります。
    .spotting = 入る場所が少なくなった数字を選びます。場所が2か所のブロックから始めて、それぞれの場合を最後までたどりましょう。

lesson-nishio =
    .idea = あるマスに数字が入ると仮定すると、同じ数字の入る場所がどこかでなくなります。
    .reasoning = その数字だけを追い、行・列・ブロックで場所が1つになるたびに置いていきます。どこかの行・列・ブロックで場所がなくなれば、仮定は誤りです。
    .spotting = 1つの数字の候補を表示して、ほかの候補を最も多く消すものを試しましょう。

lesson-forcing-chain =
    .idea = あるマスのどの候補からも、またはある数字のどの場所からも、チェーンが同じ結果に行き着きます。
    .reasoning = いずれかの場合は必ず真です。それぞれを{ TERM("chain") }でたどった結果、同じ候補が除外されるなら、その候補は偽です。どの場合が正しいかを知る必要はありません。
    .spotting = 候補が3つあり、そのうち2つの結果がすでに一致しているマスで、3つ目からのチェーンを探しましょう。

lesson-forcing-net =
    .idea = ある候補が真だと仮定して、そこから生じるシングルをすべてたどります。
    .reasoning = チェーンと違い、1つの推論に、それまでの複数の推論を使えます。{ TERM("net") }の先で、数字の入らないマスや場所のない数字ができれば、仮定は偽です。あるマスのどの候補から始めたネットでも一致することがあれば、それは真です。
    .spotting = 一度に何マスも決まりそうな候補から、「仮置き」で試しましょう。

lesson-subset-forcing-net =
    .idea = ロックされた候補、ペア、トリプルも使って先へ進むフォーシングネットです。
    .reasoning = { TERM("net") }のシングルが尽きても、残った候補がパターンを作っていることがあります。それで除外される候補は、仮定が続く間は偽で、新たなシングルにつながることもあります。その先で矛盾が出れば、仮定は偽です。
    .spotting = 仮置きが行き詰まったら、変化のあった行・列・ブロックを、ふだんの局面と同じように調べましょう。

lesson-nested-forcing-net =
    .idea = 途中でさらに仮定を重ねるフォーシングネットです。
    .reasoning = ネットが行き詰まったら、もう1つ仮定を置きます。それが矛盾すれば、最初の仮定が続く間、その候補は偽です。これが{ TERM("lemma") }で、これを使ってネットを先へ進められます。必要になるのは最難関の問題だけで、ごく一部では、補題の中に補題を置く3段階目も必要です。
    .spotting = これを目で見つけられる人はいません。例を1つたどって、その問題がなぜそれほど難しいのかを見てみましょう。

lesson-fireworks =
    .idea = 3つの数字の入る場所が、行でも列でも、1つのブロックとその外の1マスに限られています。
    .reasoning = 行と列、そしてその交点のあるブロックを考えます。ブロックの外では、ある数字が入る場所は行にも列にも1マス（{ TERM("wing") }）しかありません。どちらのウィングにも入らなければ、その数字は交点のマスに入ります。そのような数字が3つあれば、この3マスが埋まるので、ほかの候補は除外できます。ウィングを共有する2組の数字のペアも、同じように4マスを埋めます。
    .spotting = 交点のブロックの外がほとんど埋まっている行と列や、ほかのブロックにすでに同じ数字が入っている行と列を探しましょう。

lesson-sk-loop =
    .idea = 4つのブロックを通るループ状の16マスに、使える数字がちょうど16個しかありません。
    .reasoning = 埋まった4マスが、4つのブロックにまたがる長方形を作っています。それぞれのそばにある、同じ行の2マスと同じ列の2マスがループになります。ループの各行・列・ブロックは、いくつかの数字をループに出します。それで候補がすべて尽くされ、数字がマスと同じ数しかなければ、どの数字も必要なので、それを出すユニットのほかのマスから除外できます。
    .spotting = 初期数字の少ない問題で、初期数字が斜めに並ぶ4つのブロックがあり、各ブロックの1つずつが長方形になっていないか探しましょう。

lesson-msls =
    .idea = いくつかの行と列にまたがるマスに、数字がちょうど足りるだけしかありません。
    .reasoning = いくつかの行と列が交わる空きマスを取ります。数字ごとに、そこにある候補をすべて含む行・列・ブロックの最小の数を数えます。その数字で埋まるマスは、この数までです。合計がマスの数と等しければ、どのユニットも必ずその数字を出すので、ユニットのほかのマスから除外できます。多くのユニットに広がったネイキッドサブセットといえるもので、MSLSと略します。
    .spotting = 数字を2組に分けます。初期数字が一方の組からなる4行と、もう一方の組からなる4列を探しましょう。

lesson-junior-exocet =
    .idea = ある2マスに入る数字が、何であっても別の2マスにもう一度現れます。
    .reasoning = 2つの{ TERM("base-cell") }は同じブロックの同じ行（列）にあり、候補は合わせて3〜4種類です。そこに入る数字は、3本の{ TERM("cross-line") }にも必要です。クロスラインの残りの部分に2個までしか入らないなら、2つの{ TERM("target") }のどちらかに必ず入ります。つまり、ターゲットにはベースマスと同じ数字が入り、ほかの数字は除外できます。
    .spotting = 同じブロックで、同じ3〜4個の候補を持つ2マスから始めます。その行（列）が通るほかの2つのブロックで、それらの数字の入るマスが1つしかないクロスラインをそれぞれ探しましょう。

lesson-double-exocet =
    .idea = 同じ4つの数字を使う2つのエグゾセがあり、ベースマスで4つすべてを使い切ります。
    .reasoning = 一方の組の{ TERM("base-cell") }から、もう一方の組のベースマスか{ TERM("target") }が見えるなら、2つの組には違う数字が入ります。すると、4つの数字はそれぞれどちらかの組に入ります。その数字は、すべてのベースマス、またはすべてのターゲットが見えるマスから除外でき、{ TERM("cross-line") }では{ TERM("fish") }のように働きます。
    .spotting = エグゾセを1つ見つけたら、同じ3つのブロックに、同じ数字を使うものがもう1つないか探しましょう。

lesson-tridagon =
    .idea = 4つのブロックにある12マスが、3つの数字では埋められない形になっています。
    .reasoning = 4つのブロックが長方形に並び、それぞれに斜めに並ぶ3マスがあります（端で反対側に回り込んでもかまいません）。1つの並びだけ傾きが逆なら、この12マスは{ TERM("tridagon") }で、3つの数字ではどうしても埋められません。そのため、そこにあるほかの候補（{ TERM("guardian") }）のどれかが真です。{ TERM("deadly-pattern") }と違い、解がいくつある問題でも成り立ちます。
    .spotting = 同じ3つの候補を持つマスがたくさんあり、その数字がまだ1つも入っていない4つのブロックを探しましょう。

lesson-tridagon-chain =
    .idea = トライダゴンの2つのガーディアンを、強リンクとして使うチェーンです。
    .reasoning = { TERM("tridagon") }の{ TERM("guardian") }は、どれかが必ず真です。ガーディアンが2つ、または2つの{ TERM("group") }なら、どれほど離れていても{ TERM("strong-link") }になります。ほかのリンクと同じように{ TERM("chain") }で使えます。
    .spotting = 一方のガーディアンが偽だと仮定して、もう一方からチェーンをたどりましょう。

lesson-tridagon-forcing-net =
    .idea = トライダゴンのガーディアンが足りなくなることを使うフォーシングネットです。
    .reasoning = { TERM("tridagon") }には、{ TERM("guardian") }のどれかが必要です。{ TERM("net") }によってガーディアンが1マスにしか残らなければ、そのマスに例の3つの数字は入らず、ネットを先へ進められます。すべて消えてしまえば、仮定は偽です。
    .spotting = 複数のガーディアンとぶつかる候補や、すぐにそうした候補につながるものを試しましょう。

lesson-last-in-cage =
    .idea = ケージに空きマスが1つだけ残っています。
    .reasoning = { TERM("cage") }の数字の合計は、隅に書かれた数になります。そこからすでに入っている数字を引けば、残りが最後の数字です。
    .spotting = 数字を入れるたびに、そのケージを見渡しましょう。2マスのケージなら、一方が決まればもう一方も必ず決まります。

lesson-rule-of-45 =
    .idea = いくつかのケージが、1マスの不足か1マスのはみ出しで、行・列・ブロックを埋めています。
    .reasoning = { TERM("rule-of-45") }により、どのユニットも合計は同じです。内側のケージの合計が38なら、残った1マス（{ TERM("innie") }）は7です。ユニットを覆うケージの合計が49なら、はみ出した1マス（{ TERM("outie") }）は4です。ユニットが2つなら合計は90、3つなら135です。
    .spotting = ブロックや、何行かをまとめた帯の境界を目で追い、ケージが1つだけまたいでいる場所を探しましょう。盤面の端から始めると、調べる境界が1本で済みます。

lesson-cage-combinations =
    .idea = ある数字が、ケージの合計のどの作り方にも当てはまりません。
    .reasoning = ある合計になる数字の組は限られていて、これを{ TERM("combination") }といいます。どの組み合わせにもない数字は、ケージ全体から除外できます。また、ある数字を含むどの組み合わせでも残りをほかのマスで作れないなら、その数字をそのマスから除外できます。
    .spotting = 合計がとても小さいケージや、とても大きいケージから始めましょう。2マスの3、4、16、17と、3マスの6、7、23、24は、作り方が1通りだけです。マスの候補が減ったら、そのケージをもう一度調べます。

lesson-cage-digit =
    .idea = ケージのどの組み合わせにも、同じ数字が含まれています。
    .reasoning = 3マスで8を作る方法は1+2+5と1+3+4なので、どちらでもケージに1が入ります。その1の入る場所がすべて{ TERM("sees") }マスには、1は入りません。場所が1つしかなければ、そこに決まります。
    .spotting = 組み合わせが1〜2通りに絞られたケージ、特に1つの行・列・ブロックに収まるものを見ましょう。成り立たない組み合わせを消していき、残りに共通する数字を調べます。

lesson-crossover =
    .idea = あるユニットで数字の入る場所すべてが、1つのマスから別々の経路で見えています。
    .reasoning = そのユニットでは、それらの場所のどれかに必ず数字が入ります。どこに入っても、すべての場所が{ TERM("sees") }マスにはその数字は入りません。1つは行で、もう1つは対角線や領域、ケージを通して見えていてもかまいません。
    .spotting = 対角線上で入る場所が2か所の数字を見つけましょう。一方の行ともう一方の列が交わるマスからは、両方が見えます。

lesson-law-of-leftovers =
    .idea = いくつかの領域が何行かをほぼ埋めているとき、はみ出したマスと残ったマスには同じ数字が入ります。
    .reasoning = 3つの行にはすべての数字が3個ずつ入り、3つの領域も同様です。共通するマスを取り除くと、残った2組の{ TERM("leftover") }には同じ数字が入ります。一方にある数字はもう一方にも必要で、一方に入らない数字はもう一方からも除外できます。
    .spotting = 行と行、または列と列の間に定規を当て、領域のはみ出しがどちら側にも2〜3マスしかない場所を探しましょう。

lesson-split-cage =
    .idea = 45の法則でケージの一部の合計がわかり、残りの部分の合計もわかります。
    .reasoning = いくつかのユニットの{ TERM("innie") }がすべて1つのケージにあるなら、そのケージは小さな2つのケージとして扱えます。それぞれの組み合わせは全体よりずっと少なく、両方に同じ数字は使えません。
    .spotting = ブロックや何行かの境界を、大きなケージが1つだけまたいでいて、両側に2マス以上ある場所を探しましょう。

lesson-innies-outies =
    .idea = 45の法則で、数マスの合計がわかります。
    .reasoning = いくつかのユニットの内側にあるケージを足すと、足りない分が{ TERM("innie") }の合計です。ユニットを覆うケージを足すと、超えた分が{ TERM("outie") }の合計です。それらのマスは、描かれていないケージとして扱えます。ただし、互いに見えないマスには同じ数字が入ることもあります。
    .spotting = 各ブロックと、行や列をまとめた帯を順に試しましょう。2〜3マスの合計がとても小さいか大きいときに特に有効で、マスが埋まってきたら試し直す価値があります。

lesson-innie-outie-difference =
    .idea = 45の法則で、内側のマスと外側のマスの差がわかります。
    .reasoning = 境界をまたぐケージは、大部分が内側にあれば数え、そうでなければ数えません。すると少数の{ TERM("innie") }と{ TERM("outie") }が残り、それぞれの合計の差がわかります。インニーがアウティーより6大きければ、インニーは7以上、アウティーは3以下です。
    .spotting = 2つのケージが境界をまたぎ、一方は1マスだけ内側に、もう一方は1マスだけ外側にあるユニットを探しましょう。差が大きいほど、多くのことがわかります。

lesson-last-of-clue =
    .idea = 線や盤面の外の手がかりに空きマスが1つだけ残り、当てはまる数字も1つだけです。
    .reasoning = 手がかりのほかの数字がわかっているので、ルールは単純な計算になります。アローの線上が3と4なら丸は7で、丸が9で線上に5があれば、残りは4です。
    .spotting = 線の上に数字を入れたら、その線の空きマスがあといくつか数えましょう。

lesson-knights-move =
    .idea = あるユニットで数字の入る場所すべてが1つのマスから見え、その一部はナイトの動きで見えています。
    .reasoning = ナイトの動きで届くマスどうしに、同じ数字は入りません。ユニットではいずれかの場所に必ずその数字が入るので、すべての場所が{ TERM("sees") }マスからは除外できます。見え方は、行や列でも、ブロックでも、ナイトの動きでもかまいません。
    .spotting = ブロックの中で、入る場所が近くの2〜3か所に固まっている数字を見つけます。次にブロックのすぐ外で、そのどれかから横に2つ、縦に1つというように離れたマスを調べましょう。

lesson-kings-move =
    .idea = あるユニットで数字の入る場所すべてが1つのマスから見え、その一部は斜めに接しています。
    .reasoning = 斜めに接するマスどうしに、同じ数字は入りません。ある数字が横に並ぶ2マスのどちらかに入るなら、その上の2マスと下の2マスは両方に接しているので、その数字を除外できます。
    .spotting = ブロックの中で、入る場所がブロックの端に並んだ2か所だけの数字を探しましょう。境界のすぐ向こうのマスには、その数字は入りません。

lesson-non-consecutive =
    .idea = ある数字を入れると、隣のマスに1つ違いの数字しか残らなくなります。
    .reasoning = 4か5が入るマスの隣には、4も5も入りません。どちらも一方の候補とは重複し、もう一方とは連続するからです。4、5、6のどれかが入るマスの隣には、5は入りません。また、ユニットの5が隣り合う2マスのどちらかに入るなら、どちらのマスにも4と6は入りません。
    .spotting = 候補が連続する2〜3個のマスや、差が2の2個のマスを探しましょう。次に、入る場所が隣り合う2か所だけの数字を探します。

lesson-kropki-dot =
    .idea = 点に接するマスの数字に、反対側のマスの相手がありません。
    .reasoning = 白点は連続する数字を、黒点はある数字とその2倍を結びます。どの候補にも点の向こうに相手が必要で、なければ除外できます。9×9の盤面では、5、7、9が黒点に接することはありません。
    .spotting = 黒点から始めましょう。組み合わせは1と2、2と4、4と8、3と6だけです。マスの候補が減ったらその点をもう一度調べ、点が続いていれば端から端までたどります。

lesson-shared-partner =
    .idea = ある数字を入れると、互いに見える2マスに同じ相手が必要になります。
    .reasoning = 2つの点にはさまれたマスには、それぞれの向こうに相手が必要です。その2マスが互いに{ TERM("sees") }なら、相手は別々の数字でなければなりません。そのため、一直線に並ぶ2つの白点の間に1と9は入らず、白点と黒点の間に1は入りません。
    .spotting = 同じユニットに向かう点、記号、線が2つあるマスを探しましょう。最大と最小の候補は相手が少ないので、先に試します。

lesson-xv-sum =
    .idea = XやVに接するマスの数字に、反対側のマスの相手がありません。
    .reasoning = Vは1と4、または2と3です。Xは1と9、2と8、3と7、4と6のどれかで、5は重複するので入りません。合計に必要な数字が反対側のマスになければ、その候補は除外できます。
    .spotting = 4種類の数字しか入らないVから始めましょう。XとVの両方に接するマスは小さい数字なので、Xの向こう側は大きい数字になります。

lesson-greater-than =
    .idea = ある数字が、不等号の小さい側には大きすぎるか、大きい側には小さすぎます。
    .reasoning = 小さい側のマスは、大きい側の最大の候補より小さく、大きい側のマスは、小さい側の最小の候補より大きくなります。同じ向きの不等号が続くと、1つごとに両端から数字が1つずつ消えます。
    .spotting = 不等号が最も長く続く場所を探しましょう。1は、どの不等号でも大きい側にならないマスにしか入りません。最大の数字は、小さい側にならないマスにしか入りません。

lesson-parity-count =
    .idea = ユニットの奇数（偶数）マークの空きマスが、足りない奇数（偶数）と同じ数だけあります。
    .reasoning = マークの付いたマスにはそれらの数字が1つずつ入るので、そこで使い切ります。ユニットのほかのマスは、偶奇が反対の数字になります。
    .spotting = 9×9のユニットには、奇数が5個、偶数が4個入ります。マークの数と、マークのないマスにすでに入っている数字を合わせて数えましょう。

lesson-thermometer =
    .idea = ある数字を入れると、サーモの残りの部分に余裕がなくなります。
    .reasoning = サーモでは、1段ごとに数字が1以上大きくなります。9×9なら、あと3段あるマスは6以下で、根元から3段上のマスは4以上です。数字が決まったり候補が消えたりすると、その前後のマスがすべて絞られます。
    .spotting = 最も長いサーモから始めましょう。先端から数えて各マスの上限を、根元から数えて下限を求めます。

lesson-arrow-sum =
    .idea = ある数字が、アローの合計を合わせるには大きすぎるか、小さすぎます。
    .reasoning = 丸の数は、線上の最小の合計以上です。互いに{ TERM("sees") }2マスなら3以上、3マスなら6以上になります。線上のマスは、丸の最大の候補から、ほかのマスの最小の合計を引いた数以下です。
    .spotting = 1つのブロック・行・列に収まる長いアローから始めましょう。互いに見えないマスでは数字が重複してもよいので、足す前に確かめます。

lesson-whispers =
    .idea = ウィスパーライン上の数字に、十分離れた相手がありません。
    .reasoning = 9×9の盤面では、隣どうしの差は5以上です。そのため5は線上に入らず、4の隣は9、6の隣は1になります。線上では小さい数字と大きい数字が交互に並ぶので、1マスわかれば、どのマスがどちらかわかります。
    .spotting = まず、すべての線から5を消します。次に大小がはっきりするマスを1つ見つけ、そこから線をたどりましょう。

lesson-renban =
    .idea = ある数字が、連番ラインに入りうるどの連番にも当てはまりません。
    .reasoning = 4マスの線には、1〜4、2〜5といった連番が入ります。数字が決まったり候補が消えたりすると一部の連番が成り立たなくなり、そこにしかない数字は除外できます。どの連番にも含まれる数字は必ず線上に入るので、その場所がすべて{ TERM("sees") }マスから除外できます。
    .spotting = 9×9の盤面では、5マス以上の線には必ず5が入ります。線に入らない数字を探しましょう。連番は、その数字より上か下の一方に収まります。

lesson-sandwich =
    .idea = あるパンや具が、合計の合うどのサンドイッチにも当てはまりません。
    .reasoning = パンとは、行や列の1と最大の数字のことです。合計から、間にはさまるマスの数がわかります。0ならなし、2〜4なら1マス、9×9の盤面で35なら7マスすべてです。これでパンの位置が絞られ、続いて間の数字も絞られます。
    .spotting = パンが両端に寄る大きな合計と、0から始めましょう。パンになれないマスに印を付けます。どのユニットにも、パンになれるマスが2つ必要です。

lesson-little-killer =
    .idea = ある数字が、斜めの並びの合計を合わせるには大きすぎるか、小さすぎます。
    .reasoning = 各マスは、合計からほかのマスの最小の和を引いた数以下で、最大の和を引いた数以上です。斜めの並びでは数字が重複してもかまいませんが、同じブロックの中では重複できません。
    .spotting = 短い並びや、合計が作れる範囲の最小や最大に近いものから始めましょう。並びをブロックごとに区切って足します。

lesson-palindrome =
    .idea = 回文ラインのマスに、対になるマスにはない候補があります。
    .reasoning = 両端から同じ距離のマスには同じ数字が入るので、両方にある候補だけが残ります。実質的には、両方のユニットに属する1つのマスです。
    .spotting = 両端から順にマスを対にします。一方の候補が消えたら、もう一方からも消しましょう。

lesson-between-line =
    .idea = ある数字が2つの丸の間に収まらないか、丸の数字が線の入る幅を残しません。
    .reasoning = 線上の数字は2つの丸の間の値（両端は含みません）なので、盤面の最小と最大の数字は入りません。2つの丸は、線上の異なる数字がすべて収まるだけ離れていて、一方はそのどれよりも小さく、もう一方はどれよりも大きくなります。
    .spotting = どちらの丸が小さい側かを調べましょう。数字が1つ入るだけでわかることもよくあります。線上で互いに{ TERM("sees") }マスの数も数えます。

lesson-region-sum =
    .idea = ある数字を使うと、線のすべての区間を同じ合計にできません。
    .reasoning = 線は、ブロックの境界でいくつかの区間に分かれます。合計は、どの区間でも作れる数でなければなりません。1マスの区間は最大の数字までで、3マスの区間は6以上です。合計が決まれば、各区間はその合計のケージと同じです。
    .spotting = 最も短い区間と最も長い区間を比べましょう。前者で合計の上限が、後者で下限が決まります。

lesson-quadruple =
    .idea = 丸の数字で周りのマスが埋まるか、そのうち1つの入る場所がわずかになっています。
    .reasoning = 丸に書かれた数字は、それぞれ4マスのどこかに入ります。まだ入っていない数字と空きマスが同じ数なら、それらのマスにほかの数字は入りません。また、書かれた数字は、丸の周りの入る場所がすべて{ TERM("sees") }マスから除外できます。
    .spotting = 数字が4つある丸と、1つのブロックに収まる丸から始めましょう。後者の数字は、そのブロックのほかのマスから除外できます。

lesson-clones =
    .idea = クローンのマスに、対になるマスにはない候補があります。
    .reasoning = 2つのエリアには同じ位置に同じ数字が入るので、対になるマスにもある候補だけが残ります。どちらかの行・列・ブロックにある数字は、両方から除外できます。
    .spotting = 2つのエリアを見比べましょう。属するユニットが違うので、それぞれにもう一方にはない情報があります。

lesson-min-max =
    .idea = ある数字が、極大マスには小さすぎるか、極小マスには大きすぎます（隣のマスではその逆です）。
    .reasoning = 極大マスは、矢印の先の各マスの最小の候補より大きく、それらのマスは極大マスの最大の候補より小さくなります。極小マスでは、大小が逆になります。
    .spotting = 極大マスの矢印の先に最大の数字は入らず、極小マスの隣に1は入りません。そのためにこれらの数字の場所が少なくなっているユニットを探しましょう。

## glossary.ftl

term-house = ユニット
    .meaning = 行・列・ブロックのように、すべての数字が1つずつ入るマスのまとまりです。ハウスともいいます。バリアントでは、領域、ウィンドウ、印のある対角線もユニットです。
term-given = 初期数字
    .meaning = 問題に最初から書かれている数字です。ヒント数字、表出数字ともいいます。
term-candidate = 候補
    .meaning = マスにまだ入る可能性のある数字で、小さく書きます。正解でそのマスに入る数字なら「真」、そうでなければ「偽」です。ほとんどのテクニックは、偽の候補を除外するものです。
term-sees = 見える
    .meaning = 2つのマスが同じ行・列・ブロックにあるとき、一方からもう一方が「見える」といいます。バリアントでは、ほかのユニットやケージも含みます。互いに見えるマスに、同じ数字は入りません。
term-cross-hatching = クロスハッチング
    .meaning = ある数字が入っている各マスから行と列をたどり、ブロックの中でその数字が入らないマスを調べる方法です。
term-fish = フィッシュ
    .meaning = 1つの数字についてのパターンで、いくつかの行や列（{ TERM("base") }）の入る場所が、同じ数の別の行や列（{ TERM("cover") }）にすべて収まるものです。2本ならX-Wing、3本ならソードフィッシュ、4本ならジェリーフィッシュです。
term-base = ベース
    .meaning = { TERM("fish") }の出発点になる行・列・ブロックです。それぞれにその数字が1個必要で、入る場所はわずかです。
term-cover = カバー
    .meaning = { TERM("fish") }の{ TERM("base") }の場所をすべて含む行・列・ブロックです。カバーのその数字はベースで使い切られるので、候補を除外できるのはこちらです。
term-fin = フィン
    .meaning = { TERM("fish") }の{ TERM("base") }の場所のうち、{ TERM("cover") }に収まらないものです。フィンが真かもしれないので、除外できるのはフィンも{ TERM("sees") }候補だけです。
term-pivot = ピボット
    .meaning = ウィングの中央のマスです。ここから両方の{ TERM("pincer") }が{ TERM("sees", "見え") }、どの数字が入っても、ピンサーに共通する数字がウィングのどこかに入ります。ファイアワークスでは、行と列が交わるマスを指します。
term-pincer = ピンサー
    .meaning = ウィングの外側の2マスのそれぞれです。両方の候補に同じ数字があり、2マスにはさみ撃ちにされるマスから、その数字を除外できます。
term-floor = フロア
    .meaning = ユニークレクタングルでは、候補がその2つの数字だけの角です。スカイスクレイパーでは、位置のそろった2か所のことで、ベースと呼ぶ人もいます。
term-roof = ルーフ
    .meaning = ユニークレクタングルでは、余分な候補のある角です。スカイスクレイパーでは、位置のそろっていない2か所のことで、少なくとも一方が真です。
term-deadly-pattern = デッドリーパターン
    .meaning = { TERM("given") }を含まず、ルールを破らずに数字を入れ替えられるマスの集まりです。別の解ができてしまうので、正しい問題がこの形になることはありません。
term-guardian = ガーディアン
    .meaning = いくつかのマスが{ TERM("deadly-pattern") }や{ TERM("tridagon") }になるのを防いでいる、余分な候補です。少なくとも1つのガーディアンは真です。
term-colouring = カラーリング
    .meaning = 網のようにつながった{ TERM("strong-link") }の両端に、反対の印を付けていく方法です。一方の印の候補はすべて真で、もう一方はすべて偽になります。Nonetでは、印に丸と四角を使います。
term-strong-link = 強リンク
    .meaning = ともに偽になることのない2つの候補で、「こちらでなければあちら」の関係です。マスに2つしかない候補や、行・列・ブロックに2か所しかない数字の場所（共役ペア）がこれにあたります。実線で描きます。
term-weak-link = 弱リンク
    .meaning = ともに真になることのない2つの候補で、「こちらならあちらではない」の関係です。同じマスの候補どうしや、互いに{ TERM("sees") }マスの同じ数字がこれにあたります。破線で描きます。
term-chain = チェーン
    .meaning = { TERM("strong-link") }と{ TERM("weak-link") }を交互につなぎ、両端を強リンクにしたものです。少なくとも一方の端は真なので、両端とぶつかる候補は偽です。
term-loop = ループ
    .meaning = 両端が{ TERM("weak-link") }でつながった{ TERM("chain") }です。どの弱リンクもちょうど片側だけが真になるので、その両側とぶつかる候補を除外できます。
term-group = グループ
    .meaning = 同じ行（列）で同じブロックにある1つの数字の場所を、まとめてリンクの一端として扱うものです。どれか1つが真なら、グループも真です。
term-eureka = Eureka記法
    .meaning = フォーラムで使われる{ TERM("chain") }の書き方です。数字はかっこに入れてマスの前に書きます。「=」は{ TERM("strong-link") }、「-」は{ TERM("weak-link") }、「||」は場合分けの区切りです。「=>」の後が結論で、「<>」は「ではない」を表します。
term-almost-locked-set = ALS
    .meaning = Almost Locked Setの略です。同じ行・列・ブロックにあるマスの集まりで、候補の数字の種類がマスの数より1つ多いものです。どれか1つの数字を除くと、残りの数字はすべて必要になります。
term-spare-digit = 余りの数字
    .meaning = { TERM("almost-locked-set") }で使われない、ただ1つの数字です。それがどれかわかれば、ほかの数字はすべてそのセットに入ります。
term-restricted-common = 制限共通候補
    .meaning = 2つの{ TERM("almost-locked-set") }の両方には入れない数字です。一方でのその数字の場所すべてから、もう一方での場所すべてが{ TERM("sees") }ためです。ALS-XZのXにあたり、RCCともいいます。
term-almost-hidden-set = AHS
    .meaning = Almost Hidden Setの略です。行・列・ブロックの中で、入る場所が数字の数より1つ多い数字の集まりです。どれか1マスを除くと、残りのマスはすべてその数字で埋まります。
term-spare-cell = 余りのマス
    .meaning = { TERM("almost-hidden-set") }で使われない、ただ1つのマスです。そこにはセット以外の数字が入ります。
term-stem = 茎
    .meaning = デスブロッサムの中心のマスです。その候補は、それぞれ{ TERM("petal") }につながります。
term-petal = 花びら
    .meaning = デスブロッサムを作る{ TERM("almost-locked-set") }です。{ TERM("stem") }にある数字が入ると、その数字を失います。
term-net = ネット
    .meaning = ある候補が真だと仮定したときに導かれることの全体です。{ TERM("chain") }と違い、枝分かれしたり合流したりします。
term-lemma = 補題
    .meaning = 長い{ TERM("net") }の途中で得られる小さな結論です。一度証明すれば、その前の仮定が続く間は成り立ち、証明を繰り返さずに使えます。
term-wing = ウィング
    .meaning = XY-Wingのように、2つの{ TERM("pincer") }を持つ数マスのパターンです。ファイアワークスでは、{ TERM("pivot") }の行や列のうち、ブロックの外でその数字が入る唯一のマスを指します。
term-base-cell = ベースマス
    .meaning = エグゾセの出発点になる2マスのそれぞれで、同じブロックの同じ行（列）にあります。ここに入る2つの数字は、{ TERM("target") }にも現れます。
term-target = ターゲット
    .meaning = エグゾセで、{ TERM("base-cell") }と同じ数字が必ず入る2マスのそれぞれです。
term-cross-line = クロスライン
    .meaning = エグゾセで使う3本の行または列です。各{ TERM("target") }を通る2本と、{ TERM("base-cell") }のそばを通る1本があります。
term-tridagon = トライダゴン
    .meaning = 長方形に並ぶ4つのブロックのそれぞれに斜めの3マスがあり、1つだけ傾きが逆になっている形です。3つの数字では埋められません。各並びが次の並びの数字の順序を決めますが、傾きの違う並びで順序が逆になり、一周すると合わなくなるからです。
term-cage = ケージ
    .meaning = キラーで、破線に囲まれたマスの集まりです。同じ数字は入らず、合計は隅に書かれた数になります。
term-combination = 組み合わせ
    .meaning = { TERM("cage") }の合計になる、異なる数字の組です。順番は問いません。2マスで6なら、1+5か2+4です。
term-rule-of-45 = 45の法則
    .meaning = 1〜9の合計は45なので、9×9ではどの{ TERM("house") }も合計が45になります。6×6では21、4×4では10です。
term-innie = インニー
    .meaning = いくつかのユニットの内側にあるケージを数えたとき、残るマスです。ジグソーでは、いくつかの行や列のうち、対応する領域に含まれないマスを指します。
term-outie = アウティー
    .meaning = いくつかのユニットを覆うケージを数えたとき、外にはみ出すマスです。ジグソーでは、いくつかの領域のうち、対応する行や列の外にあるマスを指します。
term-leftover = レフトオーバー
    .meaning = ジグソーの{ TERM("innie") }と{ TERM("outie") }のことです。インニーとアウティーには、同じ数字が入ります。

## formats.ftl

read-from-line = 1行形式
read-from-grid = 盤面
read-from-marks = 候補付きの盤面
read-from-table = 問題の表
read-from-json = JSON
read-from-xml = XML
read-from-link = リンク
read-from-killer-code = キラーのコード
read-from-line-of = { $program }の1行形式
read-from-code-of = { $program }のコード
read-from-link-of = { $program }のリンク
read-from-file-of = { $program }のファイル
read-from-json-of = { $program }のJSON
read-from-state-of = { $program }の状態データ
read-from-position-of = { $program }の局面
read-from-game-id-of = { $program }のゲームID

read-other-symbols = この盤面の記号は{ $first }〜{ $last }です。同じ順序で1〜{ $highest }に置き換えました
read-tints-left-out = この問題には色の付いたマスがありますが、ルールを表すものか判断できないので省きました
read-prose-left-out = 標準ルールの問題として読み込みましたが、数字だけでは解が1つにならないので、説明文にルールが書かれているかもしれません
read-no-boxes = この問題にはブロックがありません。すべての数字が1つずつ入るのは行と列だけです
read-flag-unknown = この盤面の一部の数字に「{ $name }」という印があります。意味を特定できないので、すべて初期数字として扱いました
read-boxes-chosen = 盤面の上にある数は、{ $boxes }のブロックを表すものと解釈しました

read-whole = { $cause }
read-at-line = 入力の{ $line }行目：{ $cause }
read-in-puzzle = 問題{ $number }：{ $cause }

read-empty = 入力が空なので、問題が見つかりません
read-no-puzzle = テキストの中に問題が見つかりません
read-not-a-puzzle = 「{ $text }」は問題ではありません
read-zip = これはブックかzipアーカイブです。セルをコピーするか、CSVで保存してください
read-office = これはOfficeのファイルです。セルをコピーするか、CSVで保存してください
read-gzip = これはgzipアーカイブです。先に展開してください
read-pdf = これはPDFです。盤面をテキストとしてコピーするか、手で入力してください
read-picture = これは画像です。アプリの「スキャン」か、「{ "nonet scan" }」で読み取ってください
read-backup = これは問題のリストではなく、Nonetのバックアップです。アプリの「ライブラリ」で復元してください

read-too-deep = データの入れ子が{ $levels }段を超えています
read-line-too-large = この行は上限（{ $megabytes } MB）を超えています
read-document-too-large = この文書は上限（{ $megabytes } MB）を超えています
read-too-long-idle = 問題を含まないテキストが長く続いたので、ここで読み込みを止めました。調べるのは{ $megabytes } MBまでです
read-link-too-long = このリンクは上限（{ $kilobytes } kB）を超えています
read-link-unpacks-too-far = このリンクは、展開すると上限（{ $megabytes } MB）を超えます

read-ragged = 盤面の{ $row }行目は{ $found }マスですが、必要なのは{ $needed }マスです
read-not-square = { $cells }マスの行が{ $rows }行あります。盤面の行と列は同じ数でなければなりません
read-unclear-cells = 盤面のようですが、マスの区切りがわかりません。空きマスにはピリオドを入れ、各行にはマスと罫線以外を書かないでください
read-unclear-origin = マスに行と列の番号がありますが、0から数えるのか1から数えるのかわかりません
read-unclear-edges = 空の行や列があり、盤面の端がわかりません。盤面のセルだけをコピーするか、空きマスに0を入れてください
read-other-size = これは{ $found }×{ $found }の盤面ですが、{ $boxes }のブロックでは{ $needed }×{ $needed }になります
read-move-outside = この手のマス番号は{ $number }ですが、マス番号は00〜80です
read-removed-candidate = 除外した候補「{ $text }」が、数字・行・列の形になっていません
read-sukaku = これはSukakuで、ここでは対応していません。候補も問題の一部で、初期数字だけでは解が複数あります
read-sukaku-symbol = 729文字なのでSukakuですが、{ $cell }の{ $digit }の位置に「{ $symbol }」があります

read-json-cut-short = JSONが途中で切れています
read-json-broken = JSONが{ $column }桁目で壊れています：{ $detail }
read-json-no-puzzle = JSONの中に問題が見つかりません
read-xml-cut-short = XMLが途中で切れています
read-xml-broken = XMLが壊れています：{ $detail }
read-xml-no-puzzle = XMLの中に問題が見つかりません
read-game-no-data = このゲームにはデータがありません
read-game-version = バージョン{ $version }のOpenSudokuのゲームには対応していません
read-game-broken = ゲームのデータが{ $cell }で壊れています

read-link-no-puzzle = 「{ $host }」へのリンクの中に問題が見つかりません。リンクは解読するだけで、リンク先にはアクセスしません
read-link-on-server = この短縮リンクにはIDしかありません。問題はサーバー上にあり、オフラインでは読み込めません
read-link-damaged = このリンクの問題は、壊れているか途中で切れています
read-link-cell-count = このリンクの問題は、壊れているか途中で切れています。{ $found }マスありますが、必要なのは{ $needed }マスです
read-link-progress = このリンクの途中経過を読み取れません：{ $cause }
read-oblong = この盤面は{ $rows }行{ $columns }列ですが、対応しているのは正方形の盤面だけです
read-arrow-start = アローが、丸の中ではない{ $start }から始まっています
read-coach-base = sudoku.coachの状態データは、base 32形式（SCv7_32_…）にだけ対応しています
read-solo-seed = このSoloのIDは、盤面ではなく乱数のシードです。代わりにゲームIDをコピーしてください
read-solo-cell-count = { $found }マスありますが、{ $boxes }のブロックに必要なのは{ $needed }マスです
read-killer-cell-count = このキラーのコードは{ $found }マスですが、必要なのは{ $needed }マスです
read-killer-pointer = このキラーのコードでは、{ $cell }の参照先に合計がありません
read-killer-two-sums = 1つのケージに合計が2つ（{ $sum }と{ $other }）あります
read-cell-off-grid = ルールにある「{ $name }」は、{ $size }×{ $size }の盤面のマスではありません
read-wiki-jigsaw-shape = このリンクは、SudokuWikiにしかないジグソーの配置を指定しています。代わりに「jigmap」を含むリンクをコピーしてください
read-file-damaged = この{ $program }のファイルは、壊れているか途中で切れています
read-other-game = これはナンプレではなく、別の種類のパズル（「{ $name }」）です
read-coach-no-boxes = このsudoku.coachの状態データには領域がなく、ブロックのない問題のようです。これには対応していません
read-puzzlink-size = puzz.linkのサイズ{ $size }の盤面は、ブロックの形がナンプレになりません
read-flag-belied = この問題は「{ $rule }」と指定されていますが、初期数字がそのルールに反しています
read-sudokui-version = バージョン{ $version }のsudokUIの局面には対応していません

read-variant = この問題には、対応していないバリアントのルール（{ COMMAS($rules) }）があります
read-unknown-rule = この問題には、対応していないバリアントのルールがあります：{ $cause }。アプリでは、ヒントなしでプレイできます
read-rule-constraints = 追加の制約
read-rule-candidates = 入る数字が限定されたマス
read-rule-unstated = リンクに内容の記載なし
read-rule-wiki-killer = 候補付きのSudokuWikiのキラー
read-variant-in-title = 盤面に添えられた文にバリアント（「{ $name }」）とあり、数字だけでは解が1つになりません。ルールを含む形式で読み込むか、その文を取り除いてください
read-rule-wiki-type = SudokuWikiのタイプ{ $letter }

fault-unknown-name = 「{ $name }」は使えません。次から選んでください：{ COMMAS($known) }
fault-unknown-format = 使える形式は{ COMMAS($ids) }です

## repairs.ftl

problem-none = 誤りはありません。解はちょうど1つです。
problem-misplaced = 解は1つですが、初期数字が1つ、違うマスに入っているようです。
problem-shifted = 解は1つですが、いくつかの初期数字が1マスずれているようです。
problem-conflict =
    { $more ->
        [0] 初期数字がぶつかっています。{ SEMICOLONS($clashes) }。
       *[other] 初期数字がぶつかっています。{ SEMICOLONS($clashes) }。ほかに{ $more }件あります。
    }
problem-no-solution =
    { $more ->
        [0] 解がありません。次の{ $count }個の初期数字は同時には成り立ちません：{ COMMAS($givens) }。
       *[other] 解がありません。次の{ $count }個の初期数字は同時には成り立ちません：{ COMMAS($givens) }、ほか{ $more }個。
    }
problem-broken-rule = 解がありません。{ $fault }。
problem-rules-alone = 初期数字に関係なく、解がありません。ケージか領域に誤りがあるはずです。
problem-given = { $cell }の{ $digit }
problem-many-solutions =
    { $exact ->
        [yes] 解が複数あります。{ $blanks }個の空きマスのうち、どの解でも同じ数字になるのは{ $settled }個です。
       *[no] 解が複数あります。{ $blanks }個の空きマスのうち、どの解でも同じ数字になるのは{ $settled }個以上です。
    }
problem-gave-up = 判定できないまま、探索を打ち切りました。

fix-edits = { COMMAS($clauses) }

fix-change = { COMMAS($clues) }変更
fix-changed = { $cell }を{ $digit }から{ $to }に
fix-move = { COMMAS($clues) }移動
fix-moved = { $cell }の{ $digit }を{ $to }へ
fix-remove = { COMMAS($clues) }を削除
fix-removed = { $cell }の{ $digit }
fix-add = { COMMAS($clues) }を追加
fix-added = { $cell }に{ $digit }

fix-shift-row =
    { $is_forward ->
        [yes] { $first }から{ $last }までの初期数字{ $count }個を右へ1マス移動
       *[no] { $first }から{ $last }までの初期数字{ $count }個を左へ1マス移動
    }
fix-shift-column =
    { $is_forward ->
        [yes] { $first }から{ $last }までの初期数字{ $count }個を下へ1マス移動
       *[no] { $first }から{ $last }までの初期数字{ $count }個を上へ1マス移動
    }
fix-shift-rows =
    { $is_forward ->
        [yes] { $first }から{ $last }までの初期数字{ $count }個を横書きの順で1マス先へ移動
       *[no] { $first }から{ $last }までの初期数字{ $count }個を横書きの順で1マス手前へ移動
    }

fix-change-count = 初期数字を{ $count }個変更
fix-move-count = 初期数字を{ $count }個移動
fix-remove-count = 初期数字を{ $count }個削除
fix-add-count = 初期数字を{ $count }個追加

## searches.ftl

verdict-no-solution = この問題には解がありません
verdict-many-solutions = この問題には解が複数あります
verdict-gave-up = 解の探索を打ち切りました

stop-solved = 問題は解けています
stop-stuck = 使えるテクニックがありません
stop-other-rules = このアルゴリズムは標準ルールにしか対応していません。高速（fast）か人間式（human）を使ってください
stop-impossible = この局面には解がありません
stop-gave-up = 探索を打ち切りました
stop-out-of-budget = 探索の上限に達しました
stop-out-of-memory = メモリの上限に達しました

space-exact = { $count }
space-about = 約{ $units }.{ $tenths }×10^{ $power }

order-level = { $size }×{ $size }に{ $level }の問題はありません。このサイズのレベルは{ COMMAS($levels) }です
order-too-few-clues = 解が1つの{ $size }×{ $size }の問題には、初期数字が{ $fewest }個以上必要です
order-ceiling = 初期数字が{ $most }個以下で条件に合う問題は見つかりませんでした。最少は{ $fewest }個だったので、上限を上げてください
order-technique-level = { $technique }は{ $needed }のテクニックなので、{ $level }の問題では使いません
order-rare-technique = より難しいテクニックの前に{ $technique }が必要になる問題は見つかりませんでした。サイズ、レベル、対称性を変えてみてください
order-unfound-technique = より難しいテクニックの前に{ $technique }が必要になる問題は、Nonetにはありません
order-unfound-symmetry = ブロックが{ $boxes }で対称性が「{ $symmetry }」の{ $level }の問題は知られていません。別の対称性を選んでください
order-rules-size =
    { COUNT($sizes) ->
        [0] このルールの組み合わせでは問題を作れません：{ $rules }
       *[other] { $rules }の問題は{ $size }×{ $size }では作れません。作れるサイズは{ COMMAS($sizes) }です
    }
order-rules-level = { $size }×{ $size }の{ $rules }の問題は{ $level }では作れません。作れるのは{ COMMAS($levels) }だけです
order-technique-rules = { $technique }は、{ $kind }の問題で使うテクニックです
order-rules-boxes = { $size }×{ $size }の{ $rules }の問題は、{ $boxes }のブロックでしか作れません
order-never-needed = { $kind }の問題で{ $technique }が必要になることはありません
order-only-classic = レーティングの指定、「足す」方式、「変換」方式で作れるのは、標準ルールの問題だけです
order-gave-up = 探索の上限内では、条件に合う問題が見つかりませんでした。条件をゆるめるか、別のシードを試してください

order-empty-range = レーティングが{ $range }の問題はNonetにはありません。最も近い値は{ AND($nearest) }です
order-rating-size = { $size }×{ $size }には、レーティングが{ $max }を超える問題はありません。もっと大きいサイズを選んでください
order-rating-only = { $level }の問題のレーティングはすべて{ $min }です。別のレベルかレーティングを選んでください
order-rating-between = Nonetが作る{ $level }の問題のレーティングは{ $min }〜{ $max }です。別のレベルかレーティングを選んでください
order-rating-from = Nonetが作る{ $level }の問題のレーティングは{ $min }以上です。別のレベルかレーティングを選んでください
order-rating-technique = { $technique }が必要な問題のレーティングは{ $min }以上です
order-rare-rating = 探索の上限内では、レーティングが{ $range }で条件に合う問題は見つかりませんでした。最も近いものは{ $nearest }だったので、範囲を広げるか、別のシードを試してください

order-clash = 初期数字がぶつかっています。{ $clash }
order-undecided = 探索の上限内では、解が1つかどうか判定できませんでした
order-source-method = 元の問題を使えるのは「変換」（transform）方式だけです
order-source-shape = 元の問題はブロックが{ $boxes }の{ $size }×{ $size }で、変換しても盤面の形は変わりません
order-source-level = 元の問題は{ $level }で、変換してもレベルは変わりません
order-source-symmetry = 元の問題は「{ $symmetry }」ではないので、変換でその対称性を保つことはできません
order-source-rating = 元の問題のレーティングは{ $rating }で、変換しても変わりません
order-source-clues = 元の問題の初期数字は{ $count }個で、変換しても数は変わりません
order-source-technique = 元の問題は、より難しいテクニックの前に{ $technique }を使うことがなく、変換しても解き筋は変わりません

## command.ftl

command-standard-input = 標準入力
command-cannot-read = { $name }：{ $error }
command-cannot-write-answers = 結果を書き込めません：{ $error }
command-about-puzzle = 問題{ $number }：{ $remark }

command-done = { NUMBER($done) }問完了
command-done-of = { NUMBER($total) }問中{ NUMBER($done) }問完了
command-done-with-note = { $done }、問題{ $number }：{ $note }
command-solutions-so-far = { NUMBER($count) }個発見
command-steps-so-far = { $count }手
command-clues-so-far = 現在の初期数字は{ $count }個
command-attempt = { $attempt }回目、初期数字{ $clues }個
command-attempt-rated = { $attempt }回目、これまでで最も近いレーティングは{ $nearest }

command-solve-gave-up = { $space }通りの埋め方に対し、代入{ $assignments }回で打ち切りました：{ $excuse }
command-count-gave-up = { $found }個まで数え、推測{ $guesses }回で打ち切りました。{ "--budget" }を大きくすると先へ進めます

command-possible = ほかのマスに入りうる数字：{ COMMAS($cells) }
command-possible-digits = { $cell } { "{" }{ SPACES($digits) }{ "}" }
command-not-thorough = 探索の上限に達したので、もっとよい修正案があるかもしれません。{ "--effort" }を上げてみてください。

command-step-heading = { $number }. { $title }：{ $effects }
command-step-notation = Eureka：{ $notation }
command-step-text = { $title }：{ SENTENCES($lines) }
command-solved = 解けました。
command-not-solved = 解けませんでした。
command-no-steps = 手順はありません。
command-no-solution = 解がありません。理由は{ "nonet repair" }で調べられます
command-many-solutions = 解が複数あるので、論理だけでは最後まで解けません
command-mistaken-progress = 途中経過に間違いがあるので、手順は初期数字から始めます
command-search-gave-up = 探索を打ち切りました。{ "--budget" }を大きくすると先へ進めるかもしれません
command-no-uniqueness = 唯一解を前提とするテクニックは使いません。解がちょうど1つである必要があります
command-more-steps = 探索が上限に達したので、ほかにも手順があるかもしれません

command-bad-source = { "--from" }：{ $cause }
command-source-needs-transform = { "--from" }には{ "--method transform" }が必要です
command-bad-rating = { "--rating" } { $text }：{ $cause }
command-daily-rating = 1日の問題はレベルごとに1問なので、{ "--daily" }に{ "--rating" }は指定できません
command-nikoli-size = { "--nikoli" }は9×9の問題用です
command-other-size = { $boxes }のブロックでは、盤面のサイズは{ $asked }ではなく{ $size }になります
command-date-syntax = 日付は2027-03-09のように書きます
command-no-such-day = その月にその日はありません
command-rules-not-kept = { $format }にはバリアントのルールを保存できません。fpuzzles、link、json、svgのいずれかを使ってください
command-drawings-not-kept = { "--to" } { $format }では作者の描いた図形が省かれます。linkとsvgなら残ります
command-boxes-not-kept = { "--to" } { $format }には{ $boxes }のブロックが記録されません。読み込むときは{ "--box" } { $boxes }を付けてください
command-picture-too-large = 1枚の画像に入るマスと候補は合わせて{ NUMBER($most) }個までで、問題{ $number }でこれを超えます。入力を分割してください
command-picture-unreadable = 読み取れない問題が{ NUMBER($count) }問あったので、読み込みを止めました

command-other-boxes = 初期数字は{ $read }のブロックではぶつかりますが、{ $boxes }のブロックではぶつかりません。{ "--box" } { $boxes }を試してください

command-scan-doubtful = 読み取りが不確かなマスを画像と見比べてください：{ COMMAS($cells) }

## start.ftl

start-title = Nonet ナンプレ
start-description = 4×4から25×25までのナンプレ（数独）を遊ぶ、解く、作る。ヒントは理由まで説明します。オフラインでも使えます。
start-outline = 4×4から25×25までのナンプレを遊ぶ、解く、作る。ネットにつながっていなくても使えます。

start-no-script = NonetにはJavaScriptが必要です
start-no-script-advice = すべてブラウザの中で動作し、どこにも何も送信しません。このページでJavaScriptを許可して、再読み込みしてください。
start-unsupported = このブラウザではNonetを実行できません
start-lacks-wasm = WebAssemblyが必要ですが、このブラウザは対応していないか、無効になっています。
start-lacks-simd = WebAssembly SIMDが必要ですが、このブラウザは対応していないか、無効になっています。
start-lacks-workers = Web Workersが必要ですが、このブラウザは対応していないか、無効になっています。
start-lacks-container-queries = CSSのコンテナクエリが必要ですが、このブラウザは対応していないか、無効になっています。
start-lacks-light-dark = CSSのlight-dark()が必要ですが、このブラウザは対応していないか、無効になっています。
start-lacks-has = CSSの:has()が必要ですが、このブラウザは対応していないか、無効になっています。
start-supported-browsers = Nonetは、ChromeとEdgeの123、Firefox 121、Safari 17.5、およびそれ以降のバージョンで動作します。

start-failed = Nonetを起動できませんでした
start-failed-advice = 接続を確認して、再読み込みしてください。保存したゲームに影響はありません。
start-crashed = Nonetが停止しました
start-crashed-advice = 内部でエラーが起きました。再読み込みすると、最後に保存した手から続けられます。
start-reload = 再読み込み
start-to-library = ライブラリへ
start-details = エラーの詳細

## frame.ftl

app-name = Nonet
app-title = { $screen } · Nonet ナンプレ
app-screens = 画面
app-working = 処理中
app-searching = 探索中…
app-update-ready = Nonetの新しいバージョンがあります。
app-update = 更新
app-update-unsaved-title = 保存されていない手があります
app-update-unsaved = 更新するとページが再読み込みされ、ブラウザに保存できなかった内容は失われます。先にバックアップをダウンロードしてください。バックアップにはすべてが含まれ、ライブラリで復元できます。
app-update-anyway = このまま更新
app-mixed-versions = Nonetの一部が別のバージョンのものです。再読み込みして更新してください。
app-worker-crashed = 探索が2回異常終了したため、中止しました。
app-worker-missing = Nonetの探索機能を取得できませんでした。プレイは続けられますが、ヒントと新しい問題には接続が必要です。
app-not-loaded = この機能を読み込めませんでした
app-not-loaded-advice = 取得に失敗しました。接続を確認してから、再試行するか再読み込みしてください。

app-size-label = サイズ
app-boxes-label = ブロック
app-box-shape = 縦{ $height }×横{ $width }
app-level-label = レベル
app-level = { $level }
app-puzzle = { $level } { $size }
app-variant = { $size } { $rules }
app-rules = { $rules }
app-rules-label = ルール
app-more-rules = ほかのルール
app-text = { $text }
app-byline =
    { $is_untitled ->
        [yes] 作：{ $author }
       *[no] { $title }（作：{ $author }）
    }
set-title = 作問
app-fault = { $fault }。
app-minutes = { $minutes }:{ $seconds }
app-hours = { $hours }:{ $minutes }:{ $seconds }
app-number = { NUMBER($number) }
app-sentences = { SENTENCES($sentences) }

action-cancel = キャンセル
action-close = 閉じる
action-copy = コピー
action-copied = コピー済み
action-copy-refused = ブラウザがコピーを許可しませんでした
action-dismiss = 閉じる
action-pause = 一時停止
action-play = プレイ
action-redo = やり直す
action-try-again = 再試行
action-undo = 元に戻す
action-take-back = 元に戻す

setting-title = 設定
setting-check-conflicts = ルール違反を表示
setting-show-candidates = 候補を表示
setting-show-mistakes = 間違いを表示
setting-help = プレイ中の補助
setting-writing = 入力
setting-looks = 表示と操作感
setting-two-kinds = メモを隅と中央に分ける
setting-fill-last-singles = 最後のシングルを自動で埋める
setting-sound = 効果音
setting-haptics = 振動
setting-tidy-notes = 数字を入れたらメモを消す
setting-digit-first = 数字を選んでからマスを選ぶ
setting-highlight-houses = 行・列・ブロックを強調
setting-highlight-digits = 同じ数字を強調
setting-cross-hatch = 数字が入らないマスに影を付ける
setting-show-clock = タイマーを表示
setting-symbols = 記号
setting-symbols-digits = 数字と英字
setting-symbols-numbers = 数字のみ
setting-symbols-letters = 英字
setting-symbols-shapes = 図形（9×9まで）
setting-notes = メモ
setting-notes-corners = 数字
setting-notes-position = 数字（常に定位置）
setting-notes-dots = 点（定位置）
setting-language = 言語
setting-language-browser = ブラウザに合わせる
setting-language-missing = { $language }を取得できませんでした。初めて選ぶときはネット接続が必要です。
setting-theme = テーマ
setting-theme-system = 端末に合わせる
setting-theme-light = ライト
setting-theme-dark = ダーク

link-broken = 無効なリンク
link-does-not-open = このリンクは開けません
link-garbled = リンクが途切れているか、壊れています：{ $cause }。
link-too-long = 長さが{ $kilobytes } kBを超えています
link-no-screen = Nonetにそのアドレスの画面はありません
link-bad-value = 「{ $text }」は{ $name }の値として使えません
link-no-value = { $name }の指定がありません
link-advice = リンクをもう一度送ってもらい、全体をコピーしてください。保存したゲームに影響はありません。
link-back = 自分のゲームに戻る
link-bad-progress = このリンクの途中経過を読み取れません：{ $cause }。問題そのものは無事です。
link-played-on = このリンクの続きをすでにプレイしているので、中断したところから開きます。
link-second-game = 別のゲームとして開きました。元のゲームはライブラリにあります。

share-button = 共有
share-title = この問題を共有
share-progress = 途中経過とメモを含める
share-before-what-if = 渡されるのは、仮置きを始める前の盤面です。
share-link = リンク
share-copy = リンクをコピー
share-copied = リンクをコピーしました。
share-send = 送る…
share-subject = ナンプレの問題
share-code = リンクのQRコード
share-too-long = このリンクは長すぎてQRコードにできません。

storage-not-saved = 未保存
storage-unsaved =
    { $blocked ->
        [yes] このブラウザが保存を禁止しているため、途中経過は保存されていません。プレイは続けられ、バックアップファイルにはすべて残せます。
       *[no] このブラウザの保存領域がいっぱいのため、途中経過は保存されていません。バックアップをダウンロードしてから、ライブラリでゲームを削除し、「最近削除した項目」を空にしてください。
    }
storage-download-backup = バックアップを保存
storage-unreadable = 保存したゲームを開けません：{ $cause }。そのままの状態でライブラリに保留してあります。

safety-title = この端末の状態
safety-offline-ready = オフラインで使えます。
safety-offline-pending = オフラインで使う準備をしています…
safety-offline-failed = ダウンロードに失敗したため、オフラインではまだ使えません。
safety-offline-unavailable = ブラウザが許可していないため、ここではオフラインで使えません。
safety-unsaved = 保存領域がいっぱいか使用禁止のため、保存されていない変更があります。
safety-persistent = 保存領域は永続化されています。空きを作るためにブラウザが消去することはありません。
safety-not-persistent =
    { $refused ->
        [yes] 保存領域は永続化されておらず、ブラウザに永続化を断られました。Nonetをインストールすると、多くの場合は解決します。
       *[no] 保存領域は永続化されていません。空きが少なくなると、ブラウザが消去することがあります。
    }
safety-ask = 永続化を求める
safety-last-backup = 前回のバックアップ：{ $date }。
safety-no-backup = この端末ではまだバックアップしていません。
safety-back-up = 今すぐバックアップ
safety-seven-days = Safariは、サイトを開かないまま7日間使われると、そのサイトのゲームを消去します。ゲームを残すには、バックアップをダウンロードし、Nonetをホーム画面かDockに追加して、そこで復元してください。

rate-title = 難易度
rate-label = 難易度：
rate-pending = 判定中…
rate-working = 問題を解いて調べています…
rate-needs-beginner = ユニットの最後の1マスと、ブロックで数字の入る唯一の場所を探すだけで解けます。
rate-needs-easy = 行や列で、数字の入る唯一の場所を探す必要があります。
rate-needs-medium = ネイキッドシングル、ポインティング、クレーミングのどれかが必要です。
rate-needs-hard = ペア、トリプル、クアッドのどれかが必要です。メモが役立ちます。
rate-needs-expert = フィッシュ、ウィング、カラーリング、ユニークレクタングルなどのパターンが必要です。
rate-needs-extreme = チェーン、ALS、フォーシングのどれかが必要です。
rate-time = 目安の時間
rate-minutes =
    { $rough ->
        [yes] およそ{ $minutes }
       *[no] { $minutes }
    }
rate-time-none = 目安なし
rate-time-note = ふだんから遊ぶ人の目安です。あるアプリで記録されたプレイ時間に基づいています。
rate-time-rough = 似た問題のプレイ時間の記録が少ないため、大まかな目安です。
rate-time-too-hard = これほど難しい問題では、プレイ時間の記録が足りません。
rate-time-other-size = プレイ時間の記録があるのは9×9だけです。
rate-time-variant = プレイ時間の記録があるのは標準ルールの問題だけです。
rate-hardest = 最も難しいテクニック
rate-hardest-note =
    { $complete ->
        [yes] 常に最も易しい手を選んだときの、最も難しい一手です。
       *[no] 探索が止まるまでに見つかった、最も難しい一手です。
    }
rate-se = SEレーティング
rate-estimate = レーティング約{ $rating }
rate-se-instead = SEレーティング{ $rating }
rate-se-value =
    { $at_least ->
        [yes] { $whole }.{ $tenth }以上
       *[no] { $whole }.{ $tenth }
    }
rate-se-note = Sudoku Explainerのレーティング（1〜約12）の推定値です。9.4までのテスト問題の99%超で、誤差は0.2以内でした。
rate-se-unchecked = Sudoku Explainerのレーティングの推定値です。検証済みの上限である9.4を超えています。
rate-se-other-size = Sudoku Explainerの尺度を、本来は対象外のサイズに当てはめた値です。
rate-se-variant = Sudoku Explainerの尺度での推定値です。Sudoku Explainer自体はバリアントを評価しません。
rate-effort = 手間
rate-effort-value =
    { $complete ->
        [yes] { $effort }
       *[no] { $effort }以上
    }
rate-effort-note = すべての手を足し合わせた値で、難しいテクニックほど大きく数えます。
rate-unrated = 未判定
rate-no-solution = 解なし
rate-no-solution-note = この初期数字に合う埋め方はありません。
rate-many = 複数解
rate-many-note = 解が複数ある問題は、論理だけでは最後まで解けません。
rate-gave-up = 探索打ち切り
rate-gave-up-note = 解がちょうど1つかどうか、探索では判定できませんでした。

## board.ftl

board-name = ナンプレの盤面
board-zoom-in = 拡大
board-zoom-out = 縮小

cell-label = { $row }行{ $column }列、{ COMMAS($facts) }
cell-given = { $digit }、初期数字
cell-entry = { $digit }
cell-trial = { $digit }、仮置き
cell-empty = 空き
cell-candidates = 候補 { SPACES($digits) }
cell-no-candidates = 候補なし
cell-impossible = 入らない数字のメモ { SPACES($digits) }
cell-notes = メモ { SPACES($digits) }
cell-corner = 隅のメモ { SPACES($digits) }
cell-centre = 中央のメモ { SPACES($digits) }
cell-colour = 色{ $colour }
cell-wrong = 間違い
cell-marked = 印あり
cell-just-fixed = 修正したマス
cell-filtered = 絞り込みに該当
cell-tint = { $digit }は色{ $colour }
cell-cage =
    { $sum ->
        [0] 合計なしのケージ、{ $place }から{ $count }マス
       *[other]
            { $count ->
                [1] 合計{ $sum }のケージ、1マスのみ
               *[other] 合計{ $sum }のケージ、{ $place }から{ $count }マス
            }
    }
cell-extra = 追加領域、{ $place }から{ $count }マス
cell-clue-name =
    { COUNT($number) ->
        [0] { $sort }
       *[other] { $sort }（{ COMMAS($number) }）
    }
cell-pair = { $place }との{ $name }
cell-sign =
    { $is_greater ->
        [yes] { $place }より大きい
       *[no] { $place }より小さい
    }
cell-bulb = { $place }から始まるアローの丸の中
cell-on-line =
    { COUNT($next) ->
        [0] { $name }の終点、{ $count }マス中{ $number }番目
       *[other] { $name }、{ $count }マス中{ $number }番目、次は{ $next }
    }
cell-in-clue = { $name }、{ $first }から{ $last }まで
cell-house = { $house }
cell-place = { $row }行{ $column }列
cell-line = { $place }への線
cell-link =
    { $strong ->
        [yes] { $from }から{ $place }の{ $to }への強リンク
       *[no] { $from }から{ $place }の{ $to }への弱リンク
    }

tool-notes = メモ
tool-mark-up = マーク
tool-kinds = メモの種類
tool-mark-up-group = マークのツール
tool-digit = 数字
tool-note = メモ
tool-corner = 隅
tool-centre = 中央
tool-colour = 色
tool-tint = 候補
tool-strong = 強
tool-weak = 弱
tool-line = 線
tool-filter = 絞り込み

key-pad = キーパッド
key-erase = 消す
key-colour = 色{ $colour }
key-left = 残り{ $count }個

key-title = キー操作
key-letters = 盤面の値として使う英字は、その値の入力になります。数字の入力にShiftが必要なキーボードでは、「メモ」ボタンを使ってください。
key-digit = 1〜9、A〜P
    .does = 数字を入れる（同じ数字で消去）
key-corner = Shift + 数字
    .does = メモ、または隅のメモ
key-centre = Ctrl + 1〜9、Alt + 任意の値
    .does = メモ、または中央のメモ
key-paint = Ctrl + Shift + 1〜9
    .does = 色を付ける
key-tool = Z、X、C
    .does = 数字／メモまたは隅のメモ／中央のメモ
key-colours = V、T
    .does = マスの色／候補の色（もう一度押すと次の色）
key-links = S、W
    .does = 強リンク／弱リンク（両端で数字を入力）
key-line = R
    .does = 線（両端でEnter、またはShift + 矢印）
key-filter = Q、U
    .does = 数字で絞り込み／候補が2つのマスで絞り込み
key-next-tool = スペース
    .does = 次のツール
key-move = 矢印キー
    .does = 移動（端では反対側へ）
key-extend = Shift + 矢印
    .does = ドラッグと同様に複数のマスを選択
key-delete = Delete、Backspace、0
    .does = 消す
key-escape = Esc
    .does = 選択を解除
key-undo = Ctrl + Z
    .does = 元に戻す
key-redo = Ctrl + Shift + Z、Ctrl + Y
    .does = やり直す
key-hint = H、P
    .does = ヒント／一時停止
key-help = ?
    .does = この一覧

## play.ftl

play-title = プレイ
play-time = プレイ時間
play-paused = 一時停止中
play-resume = 再開

play-new-game = 新規ゲーム
play-continue = 続きから
play-levels = レベル
play-size-and-more = { $size } · サイズなど
play-best = ベスト { $time }
play-level-beginner = ブロックを1つずつ見る
play-level-easy = 行と列も見る
play-level-medium = メモが役立ち始める
play-level-hard = ペアとトリプル
play-level-expert = フィッシュとウィング
play-level-extreme = チェーン
play-level-killer-beginner = 多めの初期数字と簡単な足し算
play-level-killer-easy = 少しの初期数字と45の法則
play-level-killer-medium = 初期数字なし、組み合わせで解く
play-level-killer-hard = インニーとアウティー
play-level-jigsaw-beginner = 領域を1つずつ見る
play-making = { $size }の問題を作成中…
play-making-try = { $size }の問題を作成中…（{ $attempt }回目、初期数字{ $clues }個）

play-more = その他
play-menu = このゲーム
play-check = ここまでを確認
    .about = ほかとぶつかっていなくても、間違った入力や除外を見つけます。
play-fill-notes = メモを自動入力
    .about = メモのないマスに、候補をすべてメモします。
play-what-if = 仮置き…
    .about = 別の色で先を試します。あとで確定も取り消しもできます。
play-clear-mark-up = マークを消去
    .about = 色、リンク、線、絞り込みを消します。
play-restart = 最初から
    .about = 盤面の入力を消します。元に戻すこともできます。

play-trying = 仮置き中です。
play-keep = 確定
play-go-back = 戻す
play-checking = 確認中…
play-all-right = ここまではすべて合っています。
play-too-hard-to-check = この問題は難しすぎて確認できません。
play-cells =
    { $more ->
        [yes] { COMMAS($cells) }など。
       *[no] { COMMAS($cells) }。
    }
play-wrong = 間違いが{ $count }個あります：{ $cells }
play-wrongly-ruled-out = 正しい数字が候補から消されています：{ $cells }
play-go-back-moves = { $moves }手戻す
play-other-boxes = リンクが途中で切れているかもしれません。この問題の解が1つになるのは、ブロックが{ $boxes }のときだけです。
play-use-boxes = そのブロックにする
play-deleted =
    { $finished ->
        [yes] このゲームは削除されています。
       *[no] このゲームは削除されています。一手進めると元に戻ります。
    }
play-clash =
    { COUNT($places) ->
        [1] { $places }で{ $digit }が重複しています。
       *[other] { AND($places) }のそれぞれで{ $digit }が重複しています。
    }
play-clash-in = { $house }
play-no-solution = この問題には解がありません。
play-no-solution-and-clash = この問題には解がありません。{ $clash }
play-repair-it = 修正する
play-full = 盤面は埋まりましたが、まだ間違いがあります。
play-find-it = 間違いを探す
play-unknown-rule = ヒントとルール違反の表示は使えません：{ $cause }。
play-no-help = この問題には不明なルールがあるため、ヒントと確認は使えません。
play-full-unknown =
    { $is_checked ->
        [yes] 盤面は埋まりましたが、作者の解とは違います。
       *[no] 盤面が埋まりました。不明なルールがあるため、正解かどうかはご自身で確かめてください。
    }
play-many-solutions = この問題には解が複数あります。どの解でもクリアになります。

play-undone = 元に戻しました。
play-redone = やり直しました。
play-nothing-to-undo = 元に戻す操作はありません。
play-nothing-to-redo = やり直す操作はありません。
play-notes-filled = メモを入力しました。
play-cleared = 盤面の入力を消しました。
play-last-singles = 最後のシングルを埋めました。
play-tool-chosen = 「{ $tool }」ツールです。
play-choose-a-cell = 先にマスを選んでください。
play-written =
    { COUNT($cells) ->
        [1] { $cells }に{ $digit }を書きました（{ $tool }）。
       *[other] { COUNT($cells) }マスに{ $digit }を書きました（{ $tool }）。
    }
play-written-wrongly = { COMMAS($cells) }に{ $digit }を書きました。間違いです。
play-removed =
    { COUNT($cells) ->
        [1] { $cells }から{ $digit }を消しました（{ $tool }）。
       *[other] { COUNT($cells) }マスから{ $digit }を消しました（{ $tool }）。
    }
play-nothing-written =
    { COUNT($cells) ->
        [1] { $cells }には書き込めません。
       *[other] この{ COUNT($cells) }マスには書き込めません。
    }
play-erased =
    { COUNT($cells) ->
        [1] { $cells }を消去しました。
       *[other] { COUNT($cells) }マスを消去しました。
    }
play-nothing-to-erase =
    { COUNT($cells) ->
        [1] { $cells }に消すものはありません。
       *[other] この{ COUNT($cells) }マスに消すものはありません。
    }

mark-colour-how = マスを選んでから、色を選びます。
mark-tint-how = マスを選んでから、色を付ける候補を選びます。
mark-link-how = マスを選んでから、リンクの始点の候補を選びます。
mark-link-from = 始点は{ $cell }の{ $digit }です。終点を選んでください。
mark-line-how = マスをなぞるか、始点と終点を順に選びます。
mark-line-from = 始点は{ $cell }です。終点を選んでください。
mark-filter-how = 数字を選ぶと、入る場所を表示します。
mark-tints = 候補に付ける色
mark-pairs = 候補が2つ
mark-clear-filter = 絞り込み解除
mark-filter-digit =
    { $pairs ->
        [yes] 候補が{ $digit }ともう1つだけのマスは{ $count }個です。
       *[no] { $digit }が入りうるマスは{ $count }個です。
    }
mark-filter-pairs = 候補が2つのマスは{ $count }個です。
mark-filter-cells = { $found }{ COMMAS($cells) }。
mark-filter-off = 絞り込みを解除しました。
mark-tinted =
    { $drawn ->
        [yes] 候補{ $digit }に色{ $colour }を付けました。
       *[no] 候補{ $digit }から色{ $colour }を消しました。
    }
mark-candidate = { $cell }の{ $digit }
mark-link-kind =
    { $strong ->
        [yes] 強リンク
       *[no] 弱リンク
    }
mark-link =
    { $drawn ->
        [yes] { $from }から{ $to }へ{ $link }を引きました。
       *[no] { $from }と{ $to }の間の{ $link }を消しました。
    }
mark-line =
    { $drawn ->
        [yes] { $from }から{ $to }へ線を引きました。
       *[no] { $from }と{ $to }の間の線を消しました。
    }
mark-no-candidate = { $digit }はそのマスの候補ではありません。
mark-dropped = キャンセルしました。
mark-cleared = マークを消去しました。

hint-button = ヒント
hint-panel = アドバイス
hint-looking = 探しています…
hint-trying = { $technique }を試しています…
hint-place = { $number } / { $total }
hint-back = 戻る
hint-next = 次へ
hint-done = ヒントを適用しました。
hint-apply = 適用
hint-take-out = 取り除く
hint-restore = 候補を戻す
hint-give-digit = 数字を1つ見る
hint-next-step = 次の一手
hint-read-lesson = レッスンを読む
hint-previous-inference = 前の推論
hint-next-inference = 次の推論
hint-legend = 凡例
hint-notation = Eureka記法
hint-copy-notation = コピー

ask-button = 質問
ask-title = 質問する
ask-cell = このマスの解き方は？
ask-cell-about = { $cell }を決めるのに必要な手順だけを示します。
ask-digit = なぜこの数字は入らない？
ask-digit-about = ある数字が{ $cell }に入らない理由を示します。
ask-digits = 質問する数字
ask-no-cell = マスや数字について質問するには、先に盤面のマスを選んでください。
ask-moves = ほかの手
    .about = この局面で使える手を一覧から選べます。
ask-chain = 自分のチェーンを確認
    .about = 描いたリンクから何がわかるか、どのリンクが成り立たないかを示します。
    .none = 先に「マーク」の「強」と「弱」で描いてください。

## daily.ftl

daily-title = デイリー問題
daily-today = 今日の問題
daily-subtitle = デイリー · { $date }
daily-variant = { $level } { $rules }
daily-variant-subtitle = { $rules } · { $date }
daily-calendar = カレンダー
daily-streak = { $days }日連続
daily-level-and-streak =
    { $days ->
        [0] { $level }
       *[other] { $level } · { $streak }
    }
daily-rule = 全員に同じ問題が出ます。種類やレベルを問わず1日1問解けば、連続記録が続きます。その日のうちに始めて、翌日までに解き終えてください。
daily-result = 結果を見る
daily-rescue =
    { $days ->
        [0] 昨日の問題を今日中に解けば、連続記録の1日目になります。
       *[other] 昨日の問題を今日中に解けば、{ $days }日間の連続記録が途切れません。
    }
daily-previous-month = 前の月
daily-next-month = 次の月
daily-open = { $date }
daily-other-level = { $date }、別の問題をクリア
daily-begun = { $date }、プレイ中
daily-late = { $date }、後日クリア
daily-on-time = { $date }、クリア
daily-level-solved = { $level }（今日クリア済み）
daily-making = この日の問題を作成中…
daily-not-made = この日の問題を作成できませんでした。

finish-solved = クリア！
finish-first =
    { $unhinted ->
        [yes] { $puzzle }を初めてヒントなしでクリア
       *[no] { $puzzle }を初クリア
    }
finish-best = { $puzzle }の自己ベスト · { $by }短縮
finish-not-best = { $puzzle } · 自己ベストは{ $best }
finish-not-own = { $puzzle }。一部または全部が入力済みだったため、タイムの記録には含めません。
finish-repeat = { $puzzle }。以前に解いた問題のため、タイムの記録には含めません。
finish-days = 日連続
finish-mistakes = 回のミス
finish-hints = 回のヒント
finish-uncounted = 1+
    .hints = 回のヒント
finish-next = 次の問題
finish-again = もう一度

finish-share-title = 結果を共有
finish-share-label = あなたの結果
finish-share-note = 答えは含まれません。リンクからは未記入の問題が開きます。
finish-copy = 結果をコピー
finish-shared = Nonet · { $puzzle }
finish-shared-daily = Nonetデイリー { $date } · { $puzzle }
finish-shared-facts = { COMMAS($facts) }
finish-shared-time =
    { $own ->
        [yes] { $time }でクリア
       *[no] 途中から始めてクリア
    }
finish-shared-mistakes =
    { $count ->
        [0] ミスなし
       *[other] ミス{ $count }回
    }
finish-shared-hints =
    { $count ->
        [0] ヒントなし
       *[other] ヒント{ $count }回
    }
finish-shared-hinted = ヒントあり
finish-shared-pace = ペース { $signs }

pace-title = 時間の内訳
pace-chart = 数字ごとにかかった時間（入れた順）
pace-pause = ここで{ $time }の間、手が止まりました。
pace-step = ここで{ $time }の間、手が止まりました。使える最も易しい手は{ $technique }でした。
pace-mistake = 盤面に間違いがあるまま、{ $time }の間、手が止まりました。
pace-no-pause =
    { $timed ->
        [yes] 長く手が止まることなく、一定のペースで解けました。
       *[no] 一部または全部の手で、時間が記録されていません。
    }
pace-show = 見てみる

replay-title = リプレイ
replay-back = ゲームに戻る
replay-moves = 手数
replay-move = { $total }手中{ $number }手目
replay-move-at = { $place } · { $time }
replay-told = { $place }。{ $what }
replay-placed =
    { COUNT($cells) ->
        [1] { $first }を入れました。
       *[other] { COUNT($cells) }マスに数字を入れました。
    }
replay-noted =
    { COUNT($cells) ->
        [1] { $cells }のメモを変更しました。
       *[other] { COUNT($cells) }マスのメモを変更しました。
    }
replay-marked = マークを変更しました。
replay-previous = 前の手
replay-next = 次の手
replay-play = 再生
replay-missing = この端末にそのゲームはありません。リプレイは、プレイした端末でのみ開けます。

## solve.ftl

solve-title = ソルバー
solve-unknown-rule = この問題はここでは解けません：{ $cause }。プレイはできます。
solve-heading = 入力して解く
solve-clear = 全消去
solve-tools = ツール

solve-enter = 入力
solve-enter-prompt = 問題を1行ずつ入力するか、貼り付けてください。
solve-skip = スキップ
solve-edit = 編集
solve-button = 解く
solve-play-this = プレイする
solve-open-setter = 作問で開く
solve-reveal = 答え
solve-reveal-prompt = 紙の問題で行き詰まったら、空きマスを選んで、そのマスの答えだけを見られます。
solve-check-only = 確認のみ
solve-reveal-cell = 1マス表示
solve-reveal-all = すべて表示

solve-solving = 解いています…
solve-looking-for-fixes = 修正案を探しています…
solve-verdict =
    { $solved ->
        [yes] 解けました。{ $verdict }
       *[no] { $verdict }
    }
solve-solution-of = 解 { $number } / { $total }
solve-solution-of-many = 解 { $number } / 多数
solve-previous = 前の解
solve-next = 次の解
solve-settled = 決まるマス
solve-fixes = 修正案
solve-fixes-heading = 修正案（可能性の高い順）：
solve-more-fixes = ほかの修正案

count-title = 解の数
count-about = 空きマスの埋め方を、上限まですべて数えます。
count-limit = 上限
count-no-limit = なし
count-button = 解を数える
count-counting = 数えています…
count-so-far = 現在{ NUMBER($count) }個
count-exact =
    { $count ->
        [0] 解はありません。
        [1] 解はちょうど1つです。
       *[other] 解はちょうど{ NUMBER($count) }個です。
    }
count-at-least = 上限で停止しました。解は{ NUMBER($count) }個以上あります。
count-cancelled = 解を{ NUMBER($count) }個数えたところでキャンセルしました。

compare-title = 比較
compare-budget = 代入回数の上限
compare-button = 比較する
compare-algorithms = アルゴリズム
compare-results = アルゴリズムの比較結果
compare-running = { $algorithm }を実行中…
compare-finished = 完了しました。「代入」はマスに値を書くこと、「推測」はそのうち選択肢が複数あったものです。
compare-cancelled = キャンセルしました。
compare-algorithm = アルゴリズム
compare-assignments = 代入
compare-guesses = 推測
compare-time = 時間
compare-gave-up = 打ち切り
compare-microseconds = { $microseconds } µs
compare-few-milliseconds = { $whole }.{ $tenth } ms
compare-milliseconds = { NUMBER($whole) } ms
compare-chart = 表の棒グラフ（対数目盛）
compare-time-unit = 時間（µs）
compare-log-scale = 対数目盛

watch-title = 観察
watch-speed = 速さ
watch-per-second = 毎秒{ NUMBER($count) }回
watch-restart = 最初から
watch-play = 再生
watch-step = コマ送り
watch-tally = 代入：{ NUMBER($assignments) } · 推測：{ NUMBER($guesses) }
watch-about = { $summary }推測した値は斜体で表示します。

walk-button = 手順を見る
walk-title = 解き方の手順
walk-step-of = { $total }手中{ $number }手目
walk-progress = { $steps }手目、残り{ $cells }マス…
walk-short = 短い解き筋
walk-previous = 前の手
walk-next = 次の手
walk-chart = 解き筋に沿った難易度
walk-path = 解き筋
walk-others = この局面で使えるすべての手

## library.ftl

library-title = ライブラリ
library-empty = 開いたゲームはすべて、この端末のライブラリに保存されます。
library-play-one = プレイする
library-in-progress = プレイ中
library-finished = クリア済み
library-show-more = さらに表示
library-to-go = { $time }、残り{ $cells }マス
library-finished-in =
    { $hinted ->
        [yes] { $time }、ヒントあり
       *[no] { $time }
    }
library-delete = 削除
library-delete-game = { $game }を削除（{ $date }、{ $state }）
library-no-record = タイムの記録外
library-repeat = { $time }（再プレイ）
library-set-aside = 保留中
library-unreadable = このゲームは開けません：{ $cause }。そのままの状態で保管され、バックアップにも含まれます。

library-deleted = ゲームを削除しました。{ $days }日間はライブラリの一番下に残ります。
library-recently-deleted = 最近削除した項目
library-bring-back = 戻す
library-game-in-brief = { $game }（{ $state }）
library-unreadable-game = 開けないゲーム
library-days-left =
    { $days ->
        [0] 今日まで
       *[other] あと{ $days }日
    }
library-empty-deleted = 空にする…
library-for-good = 完全に削除
library-for-good-title = 完全に削除しますか？
library-for-good-warning =
    { $count ->
        [1] 削除済みのゲームを消去して、保存領域を空けます。この操作は取り消せません。
       *[other] 削除済みのゲーム{ NUMBER($count) }件をすべて消去して、保存領域を空けます。この操作は取り消せません。
    }

library-times = 統計
library-chart = { $kind }の最近のタイム（古い順）と移動平均
library-chart-key = 点は1回のゲーム、線は5回の平均です。
library-steady = タイムは{ $time }で安定しています。
library-no-trend = 同じ種類をもう1問クリアすると、傾向がわかります。
library-trend =
    { $games ->
        [1]
            { $faster ->
                [yes] 前回のタイムは{ $time }で、その前より{ $by }速くなりました。
               *[no] 前回のタイムは{ $time }で、その前より{ $by }遅くなりました。
            }
       *[other]
            { $faster ->
                [yes] 直近{ $games }回の平均は{ $time }で、その前の{ $games }回より{ $by }速くなりました。
               *[no] 直近{ $games }回の平均は{ $time }で、その前の{ $games }回より{ $by }遅くなりました。
            }
    }
library-puzzle = 問題
library-solved = クリア数
library-best = ベスト
library-average = 平均
library-unrated = 未判定
library-kind =
    { $hinted ->
        [yes] { $puzzle }（ヒントあり）
       *[no] { $puzzle }
    }

backup-button = バックアップ
backup-restore = 復元…
backup-restoring = 復元中… { $percent }%
backup-added = 復元したゲーム：{ NUMBER($count) }件。
backup-advanced = 最新の状態に更新：{ NUMBER($count) }件。
backup-already-here = すでにあるもの：{ NUMBER($count) }件。
backup-set-aside = 破損または新しい形式のため保留：{ NUMBER($count) }件。
backup-deleted = 削除済みのもの：{ NUMBER($count) }件。
backup-days = 復元したデイリー問題のクリア記録：{ NUMBER($count) }件。
backup-drafts = 復元した下書き：{ NUMBER($count) }件。
backup-course = コースの進み具合を復元しました。
backup-unknown = 読み取れなかった行：{ NUMBER($count) }行。
backup-not-stored = このブラウザの保存領域がいっぱいのため、{ NUMBER($count) }件を保存できませんでした。プレイ中のゲームと新しいゲームを優先しました。ファイルにはすべて残っているので、保管しておいてください。
backup-stopped = 復元が途中で止まりました。残りは、同じファイルをもう一度復元してください。
backup-only-in-memory = このブラウザは保存を禁止しているため、復元した内容はページを閉じると失われます。
backup-other-settings = バックアップの設定は、このブラウザの設定と異なります。
backup-use-settings = その設定を使う
backup-too-large = ファイルが{ $megabytes } MBを超えているため、復元しませんでした。
backup-unreadable = ファイルを読み取れなかったため、復元しませんでした。
backup-other-file = Nonetのバックアップではないため、復元しませんでした。
backup-newer = 新しいバージョンのNonetで作られたファイルのため、復元しませんでした。

## generate.ftl

generate-title = 生成
generate-button = 生成
generate-daily = 今日の問題
generate-rating = SEレーティング
    .example = 例：8.3-8.6
generate-making = 問題を作成中…
generate-attempt = { $attempt }回目：初期数字{ $clues }個…
generate-attempt-rated = { $attempt }回目：最も近いのは{ $nearest }…
generate-failed = 問題を作れませんでした：{ $cause }。
generate-bad-clues = 初期数字の上限は整数で指定してください
generate-bad-seed = シードは12345のような整数で指定してください
generate-unread = 入力した問題はまだ読み込まれていません
generate-unreadable = 入力した問題を読み取れません。{ $cause }
generate-not-one = 必要なのは1問ですが、テキストには{ $count }問あります

generate-facts =
    { $clues ->
        [0] { $size } · 初期数字なし
       *[other] { $size } · 初期数字{ $clues }個
    }
generate-summary = { $facts } · { $origin }
generate-of-seed = シード{ $seed }
generate-of-day = { $day }の問題
generate-of-search = 見つかった中で最少

generate-options = 生成条件：{ COMMAS($options) }。
generate-with-symmetry = { $symmetry }
generate-with-no-symmetry = 対称性なし
generate-with-method = 「{ $method }」方式
generate-with-source = 入力した問題を変換
generate-with-rating = レーティング{ $range }
generate-with-clues = 初期数字{ $clues }個以下
generate-with-technique = { $technique }が必要
generate-copy-order = この条件のリンクをコピー

generate-more = 詳細設定
generate-symmetry = 対称性
generate-symmetry-option = { $symmetry }
generate-clues = 初期数字の上限
    .empty = 指定なし
generate-nikoli = ニコリ風
generate-technique = 練習するテクニック
    .empty = 指定なし
generate-technique-option = { $technique }（{ $level }）
generate-method = 方式
generate-dig = 削る
    .about = 完成した盤面から、解が1つである限り数字を取り除いていきます。
generate-fill = 足す
    .about = 空の盤面に、解が1つになるまで数字を加えていきます。
generate-transform = 変換
    .about = 問題の見た目を変えます。自分で入力した問題では、サイズ、レベル、対称性が保たれます。
generate-seed = シード
    .empty = ランダム
generate-source = 変換する問題
    .empty = 内蔵の問題

generate-fewest-title = 初期数字を最少に
generate-fewest-about = 解を1つに保ったまま、初期数字を減らしたり入れ替えたりします。レベル、対称性、解は変わることがあります。
generate-start = 元にする問題
    .empty = 表示中の問題
generate-search = 探索
generate-stop = 停止
generate-best-so-far = 現在の最少：初期数字{ $clues }個
generate-fewest =
    { $is_least ->
        [yes] 初期数字{ $clues }個。これより少ない問題はありません。
       *[no] 初期数字{ $clues }個で、探索を終えました。
    }
generate-stopped = 停止しました。ここまでで最少の、初期数字{ $clues }個の問題を表示しています。
generate-fewest-replaced = 初期数字が最少の問題は、別の問題に置き換えられました。
generate-stopped-early = 何も見つからないうちに停止しました。
generate-cannot-search = 探索できません：{ $cause }。
generate-no-puzzle-yet = まだ問題がありません

## learn.ftl

learn-title = 学ぶ
learn-introduction = ルールからチェーンまでを学ぶコースです。テクニックごとに、短いレッスン、例題、ドリル、そしてそのテクニックが必要な問題があります。
learn-all = コース
learn-unknown = 「{ $name }」というレッスンはありません。すべてのレッスンを表示します。
learn-known = 習得したテクニック：{ $known } / { $total }

chapter-singles = はじめの一歩
chapter-candidates = 候補を使う
chapter-subsets = トリプルとクアッド
chapter-wings = フィッシュとウィング
chapter-links = 強リンク
chapter-uniqueness = 唯一解を利用する
chapter-fins = 大きなフィッシュとフィン
chapter-chains = カラーリングとチェーン
chapter-sets = ALS
chapter-resorts = 最後の手段
chapter-hardest = 最難関の問題
chapter-killers = キラー
chapter-regions = 対角線、ジグソー、チェスの動き
chapter-marks = 点、記号、マーク
chapter-lines = 線と対になるマス
chapter-sums = アローなどの合計

learn-stage-drills = ドリル：{ $done } / { $total }
learn-stage-puzzle = あとは実戦
learn-stage-done = 習得済み

next-title = 次のおすすめ
next-all-done = コースを修了しました。腕がなまらないよう、ドリルはいつでも使えます。
next-rules = まずはここから。4×4を埋めながらルールを覚えましょう。
next-lesson = コースの次の項目です。
next-drills = あと{ SPELT($count) }問、ドリルに正解しましょう。
next-puzzle = ドリルは合格です。次は実際の問題の中で見つけましょう。
next-hinted = これまでのゲームのヒントに{ SPELT($count) }回出てきました。
next-paused =
    { $count ->
        [1] 長く手が止まった場面で、このテクニックが使えました。
       *[other] { SPELT($count) }回のゲームで、長く手が止まった場面にこのテクニックが使えました。
    }
next-missed = ドリルで{ SPELT($count) }問つまずきました。
next-start = 始める
next-read = レッスンを読む

learn-first-levels = 入門・初級
learn-why = 成り立つ理由
learn-how = 見つけ方
learn-needs-uniqueness = 解がちょうど1つだとわかっている問題でのみ使ってください。
learn-level = レベル：{ $level }。
learn-builds-on = { $technique }の応用です。
learn-next = 次は{ $technique }です。
learn-steps = 進み具合
learn-step-lesson = レッスン
learn-step-puzzle = 実戦
learn-claim = 習得済みにする
learn-another = 別の例題
learn-finding-example = 例題を探しています…
learn-practise = 練習する
learn-finding-position = 局面を探しています…
learn-puzzle = 問題を解く
learn-finding-puzzle = 問題を探しています…
learn-puzzle-needs = { $technique }を使う問題です。行き詰まったら探してみましょう。
learn-none-found = 局面が見つかりませんでした。もう一度お試しください。
learn-next-lesson = 次のレッスン
learn-continue = コースに戻る

drill-title = 練習
drill-lesson = レッスンに戻る
drill-help = ヒント
drill-help-with = ヒント：{ $stage }
drill-show = ヒント
drill-digit = 数字
drill-place = 場所
drill-pattern = パターン
drill-result = 答え
drill-unpassed = 合格に数えるのは、「数字」までのヒントで一度で正解したドリルだけです。
drill-skip = スキップ
drill-next = 次のドリル
drill-play-on = 続きを解く

rules-title = ルール
rules-idea = どの行・列・ブロックにも、すべての数字が1つずつ入ります。
rules-step =
    { $number ->
        [1] どの行（横の並び）にも、1、2、3、4が1つずつ入ります。一番上の行には1つ足りません。空きマスを選んでから、足りない数字を選びましょう。
        [2] どの列（縦の並び）にも、すべての数字が1つずつ入ります。一番左の列の空きマスを埋めましょう。
        [3] 太線で囲まれた4マスのブロックも同じです。右上のブロックを完成させましょう。
        [4] ルールは組み合わせて使います。一番下の行には数字が2つ足りませんが、列も見ると、枠の付いたマスに入るのは一方だけです。どちらでしょうか？
       *[5] ルールはこれだけです。残りを好きな順に埋めましょう。当てずっぽうは必要ありません。
    }
rules-done = ナンプレが1問解けました。ふつうのサイズでも、数字が1〜9、ブロックが9マスになるだけで、やり方は同じです。
rules-right = 正解です。そこには{ $digit }が入ります。
rules-clash =
    { $kind ->
        [0] 違います。この行にはすでに{ $digit }があります。
        [1] 違います。この列にはすでに{ $digit }があります。
       *[2] 違います。このブロックにはすでに{ $digit }があります。
    }
rules-elsewhere = そこはまだです。枠の付いたマスから始めましょう。
rules-filled =
    { $given ->
        [yes] そこは最初からある数字なので、変えられません。空きマスを選びましょう。
       *[no] そこはもう埋めたマスです。空きマスを選びましょう。
    }
rules-next = 次へ：{ $technique }

glossary-title = 用語集
glossary-all = すべての用語
glossary-unknown = 「{ $name }」という用語はありません。すべての用語を表示します。

## exchange.ftl

import-button = 読み込み
import-title = 問題を開く
import-paste = 問題、リスト、リンクを貼り付け
import-choose = ファイルを選ぶ
import-drop = またはここにドロップ
import-pasted = 貼り付けたテキスト
import-reading = 読み込み中…
import-found =
    { NUMBER($count) }問見つかりました（{ $format }）。{ $unreadable ->
        [0] { "" }
       *[other] ほかの{ NUMBER($unreadable) }問は読み取れませんでした。
    }
import-problem = { $cause }。
import-more-problems = ほかに{ NUMBER($count) }件あります。
import-text-too-long = このテキストは上限（{ $megabytes } MB）を超えています。
import-file-too-large = このファイルは上限（{ $megabytes } MB）を超えています。コマンドライン版なら、どんな長さのリストでも読み込めます。
import-unreadable = ブラウザがこのファイルを読み取れませんでした。
import-is-backup = これはNonetのバックアップです。復元すると、中のゲームがライブラリに追加されます。
import-restore = 復元する
import-list = 問題
import-previous = 前のページ
import-next = 次のページ
import-go-to = 番号で移動
import-solve = ソルバーで開く

import-facts = { COMMAS($facts) }
import-givens = 初期数字{ $count }個
import-entries = 入力済み{ $count }個
import-solutions =
    { $count ->
        [0] 解なし
        [1] 唯一解
       *[other] 複数解
    }
import-unknown-rule = この問題は図形付きでプレイできますが、ヒントとルール違反の表示は使えません：{ $cause }。
import-notes = メモあり
import-candidates = 候補あり
import-bare-candidates = 候補あり（1つだけのものは初期数字とみなします）

scan-button = スキャン
scan-title = 問題をスキャン
scan-invitation = 印刷された問題を撮影するか、画像を選択、貼り付け、またはドロップしてください。画像がこの端末の外に送られることはありません。
scan-camera = カメラを使う
scan-choose = 画像を選ぶ
scan-take = 撮影
scan-viewfinder = カメラの映像
scan-no-camera = カメラを起動できませんでした。このページでカメラを許可するか、画像を選んでください。
scan-reading = 画像を読み取っています…
scan-no-reader = スキャン機能を取得できなかったか、エラーが起きました。初めて使うときはネット接続が必要です。
scan-picture = 選んだ画像
scan-straightened = ゆがみを補正した画像の盤面
scan-several = この画像には盤面が{ $count }個あります。1つ選んでください。
scan-grid = 盤面{ $number }
scan-drag = 4つの角をドラッグして、盤面の角に合わせてください。
scan-corner = 角{ $number }、矢印キーで移動できます
scan-read-grid = この盤面を読み取る
scan-corners = 角を調整
scan-another = 別の画像
scan-other-grid = 別の盤面
scan-cells = 読み取った数字
scan-cell-doubtful = 要確認
scan-checked =
    { $doubtful ->
        [0] 数字を{ $count }個読み取りました。マスをタップすると修正できます。
       *[other] 印の付いた{ $doubtful }マスを画像と見比べてください。
    }

export-button = 書き出し
export-title = この問題を書き出す
export-format = 形式
export-png = PNG画像
export-text = 書き出したテキスト
export-picture = ナンプレ
export-solution = 解答を含める
export-solution-drawn = 保存する画像には、2つ目の盤面として解答が入ります。
export-no-solution = 解答は含まれません。{ $cause }
export-download = ダウンロード
export-loses-progress = この形式に保存されるのは初期数字だけです。
export-loses-boxes = この形式には、ブロックの形は保存されません。
export-loses-both = この形式に保存されるのは初期数字だけで、ブロックの形は保存されません。
export-no-png = ブラウザがPNGを作成できませんでした。SVGは使えます。

print-button = 印刷…
print-title = 印刷
print-count = 問題数
print-per-page = 1ページの問題数
print-paper = 用紙
print-a4 = A4
print-letter = レター
print-solutions = 最後に解答を付ける
print-making = { $number }問目を作成中…
print-nothing = 印刷するものがありません：{ $cause }。
print-bad-count = 問題数は1〜{ $most }で指定してください
print-pages = { $count }ページ
print-others = 別の問題
print-go = 印刷
print-save = テキストで保存

print-puzzle = 問題{ $number }
print-solution = 解答{ $number }
print-solution-of = 解答：{ $title }
print-graded = { $level } · { $size }

## variants.ftl

sums-panel = ルールと合計
sums-cage = { $count }マスで{ $sum }：
sums-combinations = 組み合わせ。押すと取り消し線が付きます。
sums-unlisted =
    { $ways ->
        [0] { $count }マスで{ $sum }になる組み合わせに、これらの数字を含むものはありません。
       *[other] { $count }マスで{ $sum }になる組み合わせは{ $ways }通りです。
    }

sums-chosen =
    { $count ->
        [0] ケージ全体や、行・列・ブロック全体を選ぶと、合計を計算します。
       *[other]
            { $open ->
                [0] 合計は{ $sum }です。
               *[other] 合計は{ $sum }で、ほかに{ $open }マスが不明です。
            }
    }
sums-houses = { $houses }の合計は{ $whole }なので、{ $outcome }です。
sums-rest = { PLUS($cells) } = { $sum }
sums-difference =
    { $by ->
        [0] { PLUS($more) } = { PLUS($less) }
       *[other] { PLUS($more) }は{ PLUS($less) }より{ $by }大きい数
    }

## set.ftl

editor-title = ルール
editor-brushes = 描くもの
editor-cages = ケージ
editor-regions = 領域
editor-givens = 数字
editor-extra = 追加領域
editor-others = その他
editor-palette = ルール
editor-throughout = 盤面全体
editor-imported = 読み込んだ図形とルール
editor-done = 完了
editor-sum-keys = 数字キー
editor-no-sum = 合計なし
editor-add = 領域を追加
editor-remove = 削除
editor-falling = 右下がりの対角線
editor-rising = 右上がりの対角線
editor-windows = ウィンドウ
editor-disjoint = 同位置グループ
editor-cage-how = ケージのマスをなぞってから、合計を入力します。
editor-cage-cells =
    { $made ->
        [yes] このケージの合計を入力し直すか、ケージを消せます。
       *[no]
            { $count ->
                [1] 1マスです。マスを増やすか、合計を入力してください。
               *[other] { $count }マスです。合計を入力してください。
            }
    }
editor-cage-sum =
    { $made ->
        [yes] 合計{ $sum }のケージを作りました。次をなぞってください。
       *[no] 合計{ $sum }…
    }
editor-region-how = 領域の{ $size }マスをなぞります。最後の領域は自動で描かれます。
editor-region-cells =
    { $made ->
        [yes] この領域は完成です。次をなぞってください。
       *[no] { $size }マス中{ $count }マスです。残りをなぞるかタップしてください。
    }
editor-extra-how = 追加領域のマスをなぞります。
editor-extra-cells =
    { $made ->
        [yes] これは追加領域です。
       *[no] { $count }マスを選択中です。追加領域にできます。
    }
editor-outside-regions = { $count }マスがまだ領域に入っていません。「ルール」で領域を描いてください。
editor-given-how = マスを選んで、数字を入力します。

editor-mark-how = マスをタップすると印が付き、もう一度タップすると消えます。
editor-pair-how = マスから隣のマスへなぞるか、両方をタップします。
editor-sign-how = 大きいマスから小さいマスへなぞるか、その順にタップします。
editor-line-how =
    { $has_bulb ->
        [yes] { $name }を根元の丸からなぞるか、マスを順にタップします。
       *[no] { $name }をなぞるか、マスを順にタップします。
    }
editor-corner-how = 角をまたいでなぞるか、角の左上のマスをタップします。
editor-corner-digits = この角の数字を4つまで入力してください。
editor-twins-how = エリアをなぞるか、そのマスをタップします。
editor-twins-copy = コピー先の最初のマスをタップしてください。
editor-twin-no-room = コピー先は盤面に収まり、元のエリアと重ならない場所にしてください
editor-across-how = 行か列に沿ってなぞるか、その中の隣り合う2マスをタップします。
editor-slant-how = 斜めの並びを、矢印の向きになぞります。
editor-outside-sum = 合計を入力してください。
editor-clue-made = { $name }を置きました。次を描くか、これを削除できます。
editor-number-made = { $name }を置きました。数を入力するか、これを消せます。
editor-corner-made = クアドラプルを置きました。数字を追加するか、1つ消せます。
editor-arrow-made = アローを置きました。2か3を入力して丸を長くするか、これを消せます。

set-heading = 問題を作る
set-draw = 描く
set-test = テスト
set-pending = 解いています…
set-none = 解なし
set-one = 唯一解
set-many = 複数解
set-undecided = 判定不能
set-candidates = ありうる候補
set-redundant = 余分な手がかり
set-path = 解き筋を見る
set-no-level = 解が1つになると、レベルが決まります。
set-looking = 調べています…
set-needs-a-solution = 解があるとわかるまでは表示されません。
set-needs-one-solution = 解がちょうど1つになると表示されます。
set-open-cells =
    { $count ->
        [0] すべてのマスが決まります。
       *[other]
            { $exact ->
                [yes] { $count }マスがまだ決まりません。表示中の数字は、どれもいずれかの解に現れます。
               *[no] 最大{ $count }マスがまだ決まりません。判定しきれなかったマスには、入るかもしれない数字をすべて表示しています。
            }
    }
set-spare =
    { COUNT($clues) ->
        [0]
            { $exact ->
                [yes] すべての手がかりが必要です。
               *[no] 見つかりませんでしたが、判定しきれなかったものもあります。
            }
       *[other]
            { $exact ->
                [yes] { $clues }は、どれか1つなら取り除けます。
               *[no] { $clues }は、どれか1つなら取り除けます。ほかにもあるかもしれません。
            }
    }
set-spare-givens = 緑の初期数字{ $count }個
set-spare-rules = 下の手がかり{ $count }個
set-remove = 削除：{ $rule }
set-title-field = タイトル
set-author = 作者
set-link = リンク
set-improper = 解く人は解がちょうど1つだと考えますが、この問題はまだそうなっていません。
set-sudokupad = SudokuPad
set-fpuzzles = f-puzzles
set-open-in = { $site }で開く
set-copy-link = { $site }のリンクをコピー
set-drafts = 下書き
set-new = 新しい下書き
set-other-size = これは新しい下書きです。前のものは「下書き」にあります。
set-no-drafts = 描いたものは自動でここに保存されます。
set-delete = { $title }を削除
set-deleted = 削除済み · { $left }
set-your-own = 自分で問題を作る

## jobs.ftl

hint-where = 注目する場所
hint-applied = 適用済み
hint-mistake = 間違いがあります
hint-no-step = 次の一手なし

hint-technique =
    { $is_new ->
        [yes] 新しいテクニックです！ { $idea }
       *[no] { $idea }
    }

ask-filled =
    { $given ->
        [yes] { $cell }は{ TERM("given") }で、最初から{ $digit }と決まっています。
       *[no] { $cell }にはすでに{ $digit }を入れてあり、間違いは見つかっていません。
    }
ask-cell-title = { $cell }の解き方
ask-cell-now = { $cell }は今すぐ埋められます。考えてみるか、先へ進んで解き方を見てください。
ask-cell-route = { $cell }には、まだ{ COMMAS($digits) }が入りえます。{ SPELT($count) }手で決める方法があり、これがその最初の一手です。
ask-cell-nearer = { $cell }に一手近づきました。
ask-digit-title = なぜ{ $cell }に{ $digit }は入らない？
ask-clash = { $house }の{ $source }に、すでに{ $digit }があります
ask-breach = そこに{ $digit }を入れた盤面では、{ $breach }
ask-digit-clashes = { $why }。そのため、この数字は入りません。
ask-digit-stands =
    { $is_only ->
        [yes] 入らない理由はありません。{ $digit }が{ $cell }の正解です。
       *[no] 入らない理由はありません。この問題には、{ $cell }が{ $digit }になる解もあります。
    }
ask-digit-removed = { $cell }に{ $digit }は入りません。{ $technique }の一手でわかります。
ask-digit-tried = { $cell }に{ $digit }は入りません。試しに入れて、どこで矛盾するか見てみましょう。
ask-digit-displaced =
    { $same_cell ->
        [yes] { $technique }で別の数字に決まるので、{ $cell }に{ $digit }は入りません。
       *[no] { $cell }に{ $digit }は入りません。そこから{ TERM("sees") }マスが、{ $technique }でその数字に決まるからです。
    }
ask-digit-far = { $cell }の{ $digit }は、一手では除外できません。確かめるには、このマスの数字を決める必要があります。
ask-moves-title = ほかの手
ask-moves-found =
    { $count ->
        [1] 挙げられる手はこれだけです。選ぶと理由を表示します。
       *[other] 1つ選ぶと、成り立つ理由を表示します。
    }
ask-chain-holds = チェーンは成り立ちます
ask-chain-proves = このチェーンのリンクはすべて成り立ちます。したがって、{ $outcome }
ask-chain-title =
    { $is_sound ->
        [yes] チェーンは成り立ちます
       *[no] まだチェーンになっていません
    }

drill-your-turn = やってみましょう
drill-task =
    { $placing ->
        [yes] { $technique }で決まる数字を見つけて、マス、数字の順に選びましょう。探す形：{ $idea }
       *[no] { $technique }で除外できる{ TERM("candidate") }を見つけて、マス、数字の順に選びましょう。探す形：{ $idea }
    }
drill-title-digit = 数字
drill-title-place = 場所
drill-title-pattern = パターン
drill-which-digit =
    { $placing ->
        [yes] 入れる数字は{ $digit }です。
       *[no] 除外する数字は{ $digit }です。
    }
drill-what-follows =
    { $placing ->
        [yes] どのマスが、どの数字に決まるでしょうか？
       *[no] どの候補を除外できるでしょうか？
    }

drill-claim =
    { $placing ->
        [yes] { $cell }は{ $digit }に決まります
       *[no] { $cell }に{ $digit }は入りません
    }
drill-right = 正解です。{ $claim }。
drill-true-otherwise = { $technique }ではありませんが、別の理由で正しい答えです。{ $other }により、{ $claim }。
drill-true-later = { $technique }ではありません。たしかに{ $claim }が、理由は別にあり、示すにはもっと手数がかかります。
drill-try-again = もう一度
drill-filled =
    { $placing ->
        [yes] 違います。{ $cell }はもう埋まっています。空きマスを選びましょう。
       *[no] 違います。{ $cell }はもう埋まっています。小さな数字のあるマスを選びましょう。
    }
drill-no-candidate =
    { $placing ->
        [yes] 違います。{ $cell }に{ $digit }は入りません。{ $why }。
       *[no] 候補ではありません。{ $cell }には、除外できる{ $digit }がありません。{ $why }。
    }
drill-gone-before = 前の手順ですでに除外されています
drill-false-digit = 違います。{ $cell }が{ $digit }に決まる根拠はありません。{ $why }
drill-other-places = その行・列・ブロックのどれにも、{ COMMAS($cells) }など、ほかに{ $digit }の入る場所があります。
drill-other-gaps = その行・列・ブロックのどれにも、ほかの空きマスがあります。
drill-other-digits = その行・列・ブロックを見るかぎり、{ COMMAS($digits) }も入りえます。
drill-true-digit = 違います。{ $cell }は{ $digit }なので、この候補は消せません。{ SENTENCES($why) }
drill-dead-end =
    { $count ->
        [0] これを消すと、{ $end }。
       *[other] これを消すと、数字が{ SPELT($count) }個決まったところで、{ $end }。
    }
drill-cell-emptied = { $cell }に入る数字がなくなります
drill-house-emptied = { $house }に{ $digit }の入る場所がなくなります
drill-in-pattern = 惜しいです。それはパターンの一部で、パターンによって除外される候補ではありません。
drill-reach-hidden = このパターンで除外できるのは、パターンのマスにあるほかの数字だけです。
drill-reach-cover =
    { $finned ->
        [yes] フィン付きのフィッシュで除外できるのは、{ TERM("cover") }のうち、すべての{ TERM("fin") }が見えるマスの候補だけです。
       *[no] このパターンで除外できるのは、数字を使い切る行・列・ブロックの、ほかのマスの候補だけです。
    }
drill-reach-chain =
    { $is_loop ->
        [yes] 除外できるのは、{ TERM("loop") }がどちら向きに回っても偽になる候補だけです。
       *[no] 除外できるのは、どちらかが必ず真になる2つの端の、両方とぶつかる候補だけです。
    }
drill-reach-colouring = 除外できるのは、どちらの色が真でも偽になる候補だけです。
drill-reach-deadly =
    { $placing ->
        [yes] { TERM("deadly-pattern") }を防いでいる、ただ1つの候補を探しましょう。
       *[no] 除外できるのは、{ TERM("deadly-pattern") }につながる候補だけです。
    }
drill-reach-tridagon =
    { $placing ->
        [yes] 12マスが{ TERM("tridagon") }になるのを防いでいる、ただ1つの候補を探しましょう。
       *[no] 除外できるのは、すべての{ TERM("guardian") }とぶつかる候補だけです。
    }
drill-reach-fireworks = ファイアワークスで除外できるのは、パターンのマスにあるほかの数字と、{ TERM("pivot") }のブロックにあるパターンの数字だけです。
drill-reach-exocet = 除外できるのは、それが真だと{ TERM("target") }に{ TERM("base-cell") }と同じ数字が入らなくなる候補だけです。
drill-reach-net = 除外できるのは、真だと仮定すると矛盾が出る候補だけです。
drill-reach-fillings = 除外できるのは、ケージのどの埋め方でも使えない候補だけです。
drill-reach-balance = これで決まるのは、ケージを丸ごと数えたときに、ユニットの内側やそばに残るマスだけです。
drill-reach-leftovers = 対象になるのは、その行や列に食い込むマスと、そこからはみ出すマスだけです。
drill-reach-cases = 除外できるのは、どの場合にも成り立たない候補だけです。

solve-one = 解は1つだけです。
solve-many = 解が複数あります。
solve-none = 解がありません。
solve-undecided = 判定できないまま、探索を打ち切りました。
solve-culprits = 解がありません。印の付いた{ $count }個の初期数字は、同時には成り立ちません。
solve-clashes =
    { $has_more ->
        [yes] 初期数字がぶつかっています。{ SEMICOLONS($clashes) }。ほかにもあります。
       *[no] 初期数字がぶつかっています。{ SEMICOLONS($clashes) }。
    }
solve-use-boxes = ブロックを縦{ $height }×横{ $width }にする
solve-cut-short = { $diagnosis }探索を途中で打ち切ったので、もっとよい修正案があるかもしれません。

compare-ended =
    { $solved ->
        [yes] 解けました。
       *[no] 解がありません。
    }
compare-gave-up-facing = { $space }通りの埋め方に対し、代入{ NUMBER($assignments) }回で打ち切りました：{ $excuse }。
compare-vast = 約{ $whole }.{ $tenth }×10{ $power }

walk-end = 終わり
walk-hardest =
    { $count ->
        [0] 最も難しい手：{ $technique }
       *[other] 最も難しい手：{ $technique }。シングル以外の手数：{ $count }
    }
walk-none-left = この局面で使える手はもうありません。
walk-available =
    { $complete ->
        [yes] この局面で使える手：{ $count }通り
       *[no] この局面で使える手：{ $count }通り（ほかにもあるかもしれません）
    }

export-solution-title = 解答

learn-no-example = 例題なし
learn-no-example-why = 見つかりませんでした。「別の例題」をお試しください。

link-out-classic =
    { $has_boxes ->
        [yes] 通常のナンプレのルールに従います。
       *[no] どの行と列にも、すべての数字が1つずつ入ります。
    }
