//! A what-if in which further candidates are ruled out by what-ifs of their own: its lemmas.

use std::mem::take;

use super::trial::{Trial, is_open};
use crate::grid::Candidate;
use crate::logic::board::Board;
use crate::logic::sink::{Found, Sink};
use crate::logic::tables::{count, is_pair};
use crate::proof::{Fact, Inference, Net, Proof, Rule};

/// A hint is the shortest of this many refutations, since each takes thousands of trials.
const ENOUGH: usize = 4;

pub fn find(board: &Board, sink: &mut Sink) {
    let (outer, inner) = (board.open.clone(), board.open.clone());
    let mut nest = Nest { board, trial: Trial::new(board, false), outer, inner };
    let mut found = 0;
    for victim in nest.most_promising(sink) {
        if found == ENOUGH && !sink.wants_all() || !sink.spend(take(&mut nest.trial.work)) {
            return;
        }
        if let Some(net) = nest.lemmas(sink, victim).and_then(|it| nest.shorten(victim, it)) {
            sink.offer(Found::new(size(&net), vec![victim], Proof::Contradiction(net)));
            found += 1;
        }
    }
}

fn size(net: &Net) -> usize {
    let size_of = |inference: &Inference| match &inference.rule {
        Rule::Refuted(inner) => 1 + size(inner),
        _ => 1,
    };
    net.inferences.iter().map(size_of).sum()
}

struct Nest<'a> {
    board: &'a Board<'a>,
    trial: Trial<'a>,
    outer: Vec<u32>,
    inner: Vec<u32>,
}

impl Nest<'_> {
    /// The candidates that a plain net does not refute, those that rule out the most first.
    fn most_promising(&mut self, sink: &mut Sink) -> Vec<Candidate> {
        let board = self.board;
        let mut ranked = Vec::new();
        for candidate in board.candidates() {
            if sink.cares_for(candidate)
                && sink.spend(take(&mut self.trial.work) + board.tables.cell_count)
                && self.trial.assume(&board.open, &mut self.outer, candidate).is_ok()
            {
                let left: usize =
                    self.outer[..board.tables.cell_count].iter().map(|&it| count(it)).sum();
                ranked.push((left, sink.ties.label(candidate), candidate));
            }
        }

        ranked.sort_unstable();
        ranked.into_iter().map(|(.., candidate)| candidate).collect()
    }

    /// Candidates that, refuted in turn, leave a contradiction once `victim` is assumed.
    fn lemmas(&mut self, sink: &mut Sink, victim: Candidate) -> Option<Vec<Candidate>> {
        let tables = self.board.tables;
        self.trial.assume(&self.board.open, &mut self.outer, victim).ok()?;
        let candidates = self.board.candidates();
        let mut lemmas = Vec::new();
        // Refuting one of a pair places the other, so those are tried until they are spent.
        let mut only_pairs = true;
        let mut is_safe = vec![false; tables.candidate_count()];
        loop {
            let before = lemmas.len();
            for &candidate in &candidates {
                let is_paired = || {
                    tables.homes(candidate).iter().any(|it| is_pair(self.outer[it.constraint()]))
                };
                if !is_open(&self.outer, candidate)
                    || is_safe[tables.index(candidate)]
                    || only_pairs && !is_paired()
                {
                    continue;
                }
                if self.trial.assume(&self.outer, &mut self.inner, candidate).is_ok() {
                    // Whatever it leads to leads to no more than it does.
                    self.trial.placed.iter().for_each(|&it| is_safe[tables.index(it)] = true);
                    continue;
                }
                lemmas.push(candidate);
                if self.trial.deny(&mut self.outer, candidate, None).is_err() {
                    return Some(lemmas);
                }
            }
            let is_stuck = lemmas.len() == before;
            if is_stuck && !only_pairs || !sink.spend(take(&mut self.trial.work) + candidates.len())
            {
                return None;
            }
            only_pairs = !is_stuck;
            if !is_stuck {
                is_safe.fill(false);
            }
        }
    }

    /// The net with as few of the lemmas as will do.
    fn shorten(&mut self, victim: Candidate, mut lemmas: Vec<Candidate>) -> Option<Net> {
        let net = self.write(victim, &lemmas)?;
        let is_used = |lemma: Candidate, it: &Inference| {
            it.fact.candidate == lemma && matches!(it.rule, Rule::Refuted(_))
        };
        lemmas.retain(|&lemma| net.inferences.iter().any(|it| is_used(lemma, it)));
        for index in (0..lemmas.len()).rev() {
            let lemma = lemmas.remove(index);
            if !self.suffice(victim, &lemmas) {
                lemmas.insert(index, lemma);
            }
        }
        self.write(victim, &lemmas).filter(|shorter| size(shorter) < size(&net)).or(Some(net))
    }

    fn suffice(&mut self, victim: Candidate, lemmas: &[Candidate]) -> bool {
        self.trial.assume(&self.board.open, &mut self.outer, victim).is_ok()
            && lemmas.iter().any(|&lemma| {
                is_open(&self.outer, lemma)
                    && self.trial.assume(&self.outer, &mut self.inner, lemma).is_err()
                    && self.trial.deny(&mut self.outer, lemma, None).is_err()
            })
    }

    /// As [`suffice`](Self::suffice), writing out the net.
    fn write(&mut self, victim: Candidate, lemmas: &[Candidate]) -> Option<Net> {
        self.trial.lemmas.clear();
        self.trial.assume(&self.board.open, &mut self.outer, victim).ok()?;
        for &lemma in lemmas {
            if is_open(&self.outer, lemma)
                && let Err(emptied) = self.trial.assume(&self.outer, &mut self.inner, lemma)
            {
                let (net, premises) = self.trial.refutation(&self.outer, lemma, emptied);
                let proof = Inference { fact: Fact::no(lemma), premises, rule: Rule::Refuted(net) };
                if let Err(emptied) = self.trial.deny(&mut self.outer, lemma, Some(proof)) {
                    return Some(self.trial.refutation(&self.board.open, victim, emptied).0);
                }
            }
        }
        None
    }
}
