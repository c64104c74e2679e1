//! "Next for you": what the player has stumbled on, and where they have got to.

use std::cmp::Reverse;

use nonet_engine::phrase;
use nonet_engine::proof::Technique;
use nonet_engine::words::Phrase;

use super::record::Tally;
use super::syllabus::{CHAPTERS, in_order};
use super::{DRILLS_TO_PASS, Progress, Stage};

const MOST_STUMBLES: usize = 2;

#[derive(Clone, Debug, PartialEq)]
pub struct Advice {
    pub aim: Aim,
    pub reason: Phrase,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Aim {
    Rules,
    Technique(Technique, Stage),
}

impl Progress {
    /// The most pressing first. There is none once the course is done and nothing has gone wrong.
    pub fn advice(&self) -> Vec<Advice> {
        let mut stumbles: Vec<_> = in_order().filter(|&it| self.unmended(it) > 0).collect();
        stumbles.sort_by_key(|&it| Reverse((self.unmended(it), self.get(it, Tally::StumbledAt))));
        stumbles.truncate(MOST_STUMBLES);
        let is_new =
            |next: &Advice| !matches!(next.aim, Aim::Technique(it, _) if stumbles.contains(&it));
        let onward = self.onward().filter(is_new);
        stumbles.iter().map(|&it| self.remedy(it)).chain(onward).collect()
    }

    /// The place of the chapter that the course goes on with, until it is done.
    pub fn chapter(&self) -> Option<usize> {
        match self.onward()?.aim {
            Aim::Rules => Some(0),
            Aim::Technique(next, _) => CHAPTERS.iter().position(|it| it.techniques.contains(&next)),
        }
    }

    /// Capped, so that what went wrong often long ago does not hide what goes wrong now.
    fn unmended(&self, technique: Technique) -> u64 {
        let stumbles = self.stumbles(technique).into_iter().fold(0, u64::saturating_add);
        stumbles.saturating_sub(self.get(technique, Tally::Mended)).min(DRILLS_TO_PASS)
    }

    fn stumbles(&self, technique: Technique) -> [u64; 3] {
        Tally::STUMBLES.map(|tally| self.get(technique, tally))
    }

    fn remedy(&self, technique: Technique) -> Advice {
        let [hints, pauses, missed] = self.stumbles(technique);
        let sentences = [
            (hints > 0).then(|| phrase!("next-hinted", count = hints)),
            (pauses > 0).then(|| phrase!("next-paused", count = pauses)),
            (missed > 0).then(|| phrase!("next-missed", count = missed)),
        ];
        let sentences: Vec<_> = sentences.into_iter().flatten().collect();
        let stage = match self.standing(technique).stage() {
            Stage::Lesson => Stage::Lesson,
            _ => Stage::Drills,
        };
        Advice {
            aim: Aim::Technique(technique, stage),
            reason: phrase!("app-sentences", sentences),
        }
    }

    /// The course goes on from wherever it was last studied, and comes round to any technique
    /// that was skipped. Whoever has passed a drill knows the rules.
    fn onward(&self) -> Option<Advice> {
        let studied_at = |&technique: &Technique| self.get(technique, Tally::StudiedAt);
        let latest = in_order().filter(|it| studied_at(it) > 0).max_by_key(studied_at);
        if latest.is_none() && !self.knows_the_rules() {
            return Some(Advice { aim: Aim::Rules, reason: phrase!("next-rules") });
        }
        let mut round = in_order()
            .skip_while(|&it| latest.is_some_and(|latest| it != latest))
            .chain(in_order());
        round.find_map(|technique| {
            let standing = self.standing(technique);
            let reason = match standing.stage() {
                Stage::Lesson => phrase!("next-lesson"),
                Stage::Drills => phrase!("next-drills", count = DRILLS_TO_PASS - standing.drills),
                Stage::Puzzle => phrase!("next-puzzle"),
                Stage::Done => return None,
            };
            Some(Advice { aim: Aim::Technique(technique, standing.stage()), reason })
        })
    }
}
