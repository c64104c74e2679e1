### The Library screen.

library-title = Library
library-empty = Every game you open is kept here, on this device.
library-play-one = Play one
library-in-progress = In progress
library-finished = Finished
library-show-more = Show more
library-to-go =
    { $cells ->
        [one] { $time }, { $cells } cell to go
       *[other] { $time }, { $cells } cells to go
    }
library-finished-in =
    { $hinted ->
        [yes] { $time }, with hints
       *[no] { $time }
    }
library-delete = Delete
library-delete-game = Delete { $game } ({ $date }; { $state })
library-no-record = Not counted in times
library-repeat = { $time }, played again
library-set-aside = Set aside
library-unreadable = This game cannot be opened: { $cause }. It is kept unchanged, and goes into backups.

## Deleted games

library-deleted = Game deleted. It waits { $days } days at the foot of the library.
library-recently-deleted = Recently deleted
library-bring-back = Bring back
library-game-in-brief = { $game } ({ $state })
library-unreadable-game = A game that cannot be opened
library-days-left =
    { $days ->
        [0] Its last day
        [one] { $days } day left
       *[other] { $days } days left
    }
library-empty-deleted = Empty…
library-for-good = Delete for good
library-for-good-title = Delete for good?
library-for-good-warning =
    { $count ->
        [one] The deleted game will be gone, and its space free. This cannot be undone.
       *[other] All { NUMBER($count) } deleted games will be gone, and their space free. This cannot be undone.
    }

## Statistics

library-times = Statistics
library-chart = Times of your last games of { $kind }, oldest first, with their running average
library-chart-key = Each dot is a game, and the line is the average of five.
library-steady = You are holding steady, at { $time }.
library-no-trend = Finish another like it to see a trend.
library-trend =
    { $games ->
        [one] { $faster ->
            [yes] Your last game took { $time }: { $by } faster than the one before.
           *[no] Your last game took { $time }: { $by } slower than the one before.
        }
       *[other] { $faster ->
            [yes] Your last { $games } games took { $time } on average: { $by } faster than the { $games } before.
           *[no] Your last { $games } games took { $time } on average: { $by } slower than the { $games } before.
        }
    }
library-puzzle = Puzzle
library-solved = Solved
library-best = Best
library-average = Average
# In the place of a level.
library-unrated = unrated
library-kind =
    { $hinted ->
        [yes] { $puzzle }, with hints
       *[no] { $puzzle }
    }

## Backups

backup-button = Back up
backup-restore = Restore…
backup-restoring = Restoring… { $percent }%
backup-added = Games restored: { NUMBER($count) }.
backup-advanced = Brought up to date: { NUMBER($count) }.
backup-already-here = Already here: { NUMBER($count) }.
backup-set-aside = Damaged or newer, and set aside: { NUMBER($count) }.
backup-deleted = Among the deleted: { NUMBER($count) }.
backup-days = Solved daily puzzles restored: { NUMBER($count) }.
backup-drafts = Drafts restored: { NUMBER($count) }.
backup-course = Progress in the course is restored.
backup-unknown = Lines not understood: { NUMBER($count) }.
backup-not-stored =
    Not stored, because this browser’s storage is full: { NUMBER($count) }. Games in progress and
    the latest went first. Keep the file, which still has them all.
backup-stopped = The restore was stopped before its end. Restore the file again for the rest.
backup-only-in-memory = This browser blocks storage, so they last only until this page closes.
backup-other-settings = The backup has other settings than this browser.
backup-use-settings = Use its settings
backup-too-large = That file was not restored: it is larger than { $megabytes } MB.
backup-unreadable = That file was not restored: it could not be read.
backup-other-file = That file was not restored: it is not a Nonet backup.
backup-newer = That file was not restored: it is from a newer version of Nonet.
