### The frame around every screen, and what several screens share.

app-name = Nonet
# The title of the browser's tab.
app-title = { $screen } · Nonet Sudoku
app-screens = Screens
app-working = Working
app-searching = Searching…
app-update-ready = A new version of Nonet is ready.
app-update = Update
app-update-unsaved-title = Some moves are not saved
app-update-unsaved =
    Updating reloads this page, and loses what the browser could not store. Download a backup
    first: it has everything, and the library can restore it.
app-update-anyway = Update anyway
app-mixed-versions = Parts of Nonet are from different versions. Reload to update it.
app-worker-crashed = The search crashed twice and was stopped.
app-worker-missing =
    The part of Nonet that searches could not be fetched. You can play on; hints and new puzzles
    need a connection.
app-not-loaded = This part of Nonet did not load
app-not-loaded-advice = It could not be fetched. Check your connection, then try again or reload.

## Sizes, levels, times and numbers

app-size-label = Size
app-boxes-label = Boxes
app-box-shape = { $height } high, { $width } wide
app-level-label = Level
# A level standing alone.
app-level = { CAPITAL($level) }
app-puzzle = { CAPITAL($level) } { $size }
app-variant = { $size } { $rules }
# A kind of puzzle standing alone, and a mistake that is a clause elsewhere.
app-rules = { CAPITAL($rules) }
app-rules-label = Rules
app-more-rules = More rules
# Words of someone's own, such as a title.
app-text = { $text }
app-byline =
    { $is_untitled ->
        [yes] By { $author }
       *[no] { $title }, by { $author }
    }
set-title = Set
app-fault = { CAPITAL($fault) }.
app-minutes = { $minutes }:{ $seconds }
app-hours = { $hours }:{ $minutes }:{ $seconds }
app-number = { NUMBER($number) }
# Whole sentences, one after another.
app-sentences = { SENTENCES($sentences) }

## Buttons

action-cancel = Cancel
action-close = Close
action-copy = Copy
action-copied = Copied
action-copy-refused = The browser refused to copy
action-dismiss = Dismiss
action-pause = Pause
action-play = Play
action-redo = Redo
action-try-again = Try again
action-undo = Undo
# In a notice, where there is more room than under an icon.
action-take-back = Undo

## Settings

setting-title = Settings
setting-check-conflicts = Check conflicts
setting-show-candidates = Show candidates
setting-show-mistakes = Show mistakes
setting-help = Help while you play
setting-writing = Writing
setting-looks = Look and feel
setting-two-kinds = Corner and centre notes
setting-fill-last-singles = Fill in the last singles
setting-sound = Sound
setting-haptics = Vibration
setting-tidy-notes = Clear notes when a digit is placed
setting-digit-first = Choose the digit first, then cells
setting-highlight-houses = Highlight row, column and box
setting-highlight-digits = Highlight equal digits
setting-cross-hatch = Shade where the digit cannot go
setting-show-clock = Show the clock
setting-symbols = Symbols
setting-symbols-digits = Digits, then letters
setting-symbols-numbers = Numbers
setting-symbols-letters = Letters
setting-symbols-shapes = Shapes (up to 9×9)
setting-notes = Notes
setting-notes-corners = Digits
setting-notes-position = Digits, always by position
setting-notes-dots = Dots by position
setting-language = Language
setting-language-browser = As the browser
# $language is its name for itself, such as Deutsch.
setting-language-missing = { $language } could not be fetched. It needs a network the first time that it is chosen.
setting-theme = Theme
setting-theme-system = As the device
setting-theme-light = Light
setting-theme-dark = Dark

## Links. A $cause is a clause with no capital and no full stop.

link-broken = Broken link
link-does-not-open = This link does not open
link-garbled = The link is cut off or garbled: { $cause }.
link-too-long = it is longer than { $kilobytes } kB
link-no-screen = Nonet has no screen at that address
# A $name is that of one of the link's parameters.
link-bad-value = “{ $text }” is not a possible { $name }
link-no-value = it has no { $name }
link-advice = Ask for it again, and copy all of it. Your own games are untouched.
link-back = Back to my game
link-bad-progress = The progress in this link cannot be read: { $cause }. The puzzle itself is whole.
link-played-on = You have played on from this link, so your game opens where you left it.
link-second-game = This opened as a second game. Your own is in the library.

## Sharing

share-button = Share
share-title = Share this puzzle
share-progress = Include my progress and notes
share-before-what-if = Your progress is shared as it was before your what-if.
share-link = Link
share-copy = Copy link
share-copied = Link copied.
share-send = Send…
# The subject that the system's share sheet gets.
share-subject = A Sudoku
share-code = QR code of the link
share-too-long = This link is too long for a QR code.

## Storage

storage-not-saved = Not saved
storage-unsaved =
    { $blocked ->
        [yes] Your progress is not being saved: this browser blocks storage. You can play on, and keep everything in a backup file.
       *[no] Your progress is not being saved: this browser’s storage is full. Download a backup, then make room in the library: delete games, and empty Recently deleted.
    }
storage-download-backup = Download backup
storage-unreadable =
    A saved game cannot be opened: { $cause }. It is set aside, unchanged, in the library.

## How safe the games are

safety-title = On this device
safety-offline-ready = Ready for offline use.
safety-offline-pending = Getting ready for offline use…
safety-offline-failed = Not ready for offline use: a download failed.
safety-offline-unavailable = Not ready for offline use: the browser does not allow it here.
safety-unsaved = Storage is full or blocked, so some changes are not saved.
safety-persistent = Storage is persistent: the browser will not clear it to make room.
safety-not-persistent =
    { $refused ->
        [yes] Storage is not persistent, and the browser declined to make it so. Installing Nonet often helps.
       *[no] Storage is not persistent: the browser may clear it when space runs low.
    }
safety-ask = Ask to keep it
safety-last-backup = Last backup: { $date }.
safety-no-backup = No backup has been made here yet.
safety-back-up = Back up now
safety-seven-days =
    Safari clears a site’s games after 7 days of browsing without a visit. To keep yours, download a
    backup, add Nonet to the Home Screen or the Dock, and restore the backup there.

## Difficulty

rate-title = Difficulty
# Read out before the level.
rate-label = Difficulty:{ " " }
rate-pending = Rating…
rate-working = Working through the puzzle…
rate-needs-beginner = Needs only the last cell of a house, or a digit’s only place in a box.
rate-needs-easy = Needs a digit’s only place in a row or a column.
rate-needs-medium = Needs naked singles, pointing or claiming.
rate-needs-hard = Needs pairs, triples or quads. Notes will help.
rate-needs-expert = Needs patterns such as fish, wings, colouring or unique rectangles.
rate-needs-extreme = Needs chains, almost locked sets or forcing.
rate-time = Expected time
rate-minutes =
    { $rough ->
        [yes] roughly { $minutes }
       *[no] { $minutes }
    }
rate-time-none = No estimate
rate-time-note = For a regular player, from the recorded times of people playing on an app.
rate-time-rough = Rough, because few players have been timed on puzzles like this one.
rate-time-too-hard = Too few players have been timed on puzzles this hard.
rate-time-other-size = There are records of players’ times only for 9×9.
rate-time-variant = There are records of players’ times only for classic puzzles.
rate-hardest = Hardest technique
rate-hardest-note =
    { $complete ->
        [yes] The hardest step, when the easiest is always taken.
       *[no] The hardest step found before the search stopped.
    }
rate-se = SE rating
# In the place of the expected time, where there is none.
rate-estimate = Rating about { $rating }
rate-se-instead = SE rating { $rating }
rate-se-value =
    { $at_least ->
        [yes] at least { $whole }.{ $tenth }
       *[no] { $whole }.{ $tenth }
    }
rate-se-note =
    An estimate of the Sudoku Explainer rating, which runs from 1 to about 12. It was within 0.2 for
    over 99% of test puzzles, rated up to 9.4.
rate-se-unchecked = An estimate of the Sudoku Explainer rating. This is beyond 9.4, the highest checked.
rate-se-other-size = Sudoku Explainer’s scale, applied to a size that it does not rate.
rate-se-variant = An estimate on the scale of Sudoku Explainer, which does not rate variants.
rate-effort = Effort
rate-effort-value =
    { $complete ->
        [yes] { $effort }
       *[no] at least { $effort }
    }
rate-effort-note = Every step added up, harder techniques counting for more.
rate-unrated = Not rated
rate-no-solution = no solution
rate-no-solution-note = No way of filling the grid fits these givens.
rate-many = several solutions
rate-many-note = Logic alone cannot finish a puzzle with more than one solution.
rate-gave-up = search gave up
rate-gave-up-note = The search could not tell whether there is exactly one solution.
