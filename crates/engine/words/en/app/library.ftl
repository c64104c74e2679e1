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
library-delete-game = Delete { $game }
library-deleted = Game deleted.
library-set-aside = Set aside
library-unreadable = This game cannot be opened: { $cause }. It is kept unchanged, and goes into backups.

## The table of times

library-times = Times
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
backup-added = Games restored: { $count }.
backup-already-here = Already here: { $count }.
backup-set-aside = Damaged or newer, and set aside: { $count }.
backup-unknown = Lines not understood: { $count }.
backup-too-large = That file was not restored: it is larger than { $megabytes } MB.
backup-unreadable = That file was not restored: it could not be read.
backup-other-file = That file was not restored: it is not a Nonet backup.
backup-newer = That file was not restored: it is from a newer version of Nonet.
