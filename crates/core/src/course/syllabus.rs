//! The order in which techniques are taught. Hints go by difficulty alone; a course keeps together
//! what belongs together.

use nonet_engine::proof::Technique::{self, *};
use nonet_engine::words::Phrase;

pub struct Chapter {
    id: &'static str,
    pub techniques: &'static [Technique],
}

const fn chapter(id: &'static str, techniques: &'static [Technique]) -> Chapter {
    Chapter { id, techniques }
}

#[rustfmt::skip]
pub const CHAPTERS: &[Chapter] = &[
    chapter("singles", &[FullHouse, HiddenSingle, NakedSingle]),
    chapter("candidates", &[Pointing, Claiming, NakedPair, HiddenPair]),
    chapter("subsets", &[NakedTriple, HiddenTriple, NakedQuad, HiddenQuad]),
    chapter("wings", &[XWing, Swordfish, XyWing, XyzWing, RemotePair]),
    chapter("links", &[Skyscraper, TwoStringKite, TurbotFish, EmptyRectangle, WWing]),
    chapter("uniqueness", &[UniqueRectangle, AvoidableRectangle, HiddenRectangle, Bug, UniqueLoop]),
    chapter("fins", &[Jellyfish, FinnedXWing, FinnedSwordfish, FinnedJellyfish]),
    chapter("chains", &[SimpleColouring, MultiColouring, XChain, XyChain, Medusa, Aic, GroupedAic]),
    chapter("sets", &[
        WxyzWing, SueDeCoq, AlsXz, AhsXz, AhsXzDouble, AlignedExclusion, AlsXyWing, DeathBlossom,
        AlsChain, AlsAic,
    ]),
    chapter("resorts", &[
        FrankenFish, MutantFish, Template, Nishio, ForcingChain, ForcingNet, SubsetForcingNet,
    ]),
    chapter("hardest", &[
        Fireworks, Tridagon, TridagonChain, TridagonForcingNet, SkLoop, Msls, JuniorExocet,
        DoubleExocet, NestedForcingNet,
    ]),
    chapter("killers", &[
        LastInCage, RuleOf45, CageCombinations, CageDigit, SplitCage, InniesOuties,
        InnieOutieDifference,
    ]),
    chapter("regions", &[Crossover, Leftovers, AntiKnight, AntiKing]),
    chapter("marks", &[KropkiDot, SharedPartner, XvSum, NonConsecutive, GreaterThan, MinMax, ParityCount, Quadruple]),
    chapter("lines", &[Thermometer, Whispers, Renban, BetweenLine, Palindrome, Clones]),
    chapter("sums", &[LastOfClue, ArrowSum, LittleKiller, RegionSum, Sandwich]),
];

impl Chapter {
    pub fn title(&self) -> Phrase {
        Phrase::of_family("chapter", self.id)
    }
}

/// Every technique, as it is taught.
pub fn in_order() -> impl Iterator<Item = Technique> + Clone {
    CHAPTERS.iter().flat_map(|chapter| chapter.techniques.iter().copied())
}

pub fn after(technique: Technique) -> Option<Technique> {
    in_order().skip_while(|&it| it != technique).nth(1)
}

/// What must be of no use where `technique` is to be practised: all that has been taught before it.
/// For a few, almost locked sets would nearly always get there first, so only chains and less count.
/// A double exocet is made of junior ones.
pub fn rivals(technique: Technique) -> Vec<Technique> {
    if technique.variant().is_some() {
        // The variants come last in the course, but their techniques are not the hardest.
        let is_rival = |&it: &Technique| {
            it != technique
                && it <= technique.max(NakedSingle)
                && (it.variant().is_none() || it < technique)
        };
        return in_order().filter(is_rival).collect();
    }
    let first_excused = match technique {
        AhsXz | AhsXzDouble | AlignedExclusion | FrankenFish | MutantFish | Template | Nishio
        | Fireworks => WxyzWing,
        DoubleExocet => JuniorExocet,
        _ => technique,
    };
    in_order().take_while(|&it| it != first_excused).collect()
}

#[cfg(test)]
mod tests {
    use nonet_engine::explain::builds_on;

    use super::*;
    use crate::testing::said;

    #[test]
    fn every_technique_is_taught_once_and_after_what_it_builds_on() {
        let order: Vec<_> = in_order().collect();
        for (place, &technique) in order.iter().enumerate() {
            assert!(
                builds_on(technique).is_none_or(|it| order[..place].contains(&it)),
                "{technique}"
            );
        }
        let mut sorted = order;
        sorted.sort();
        assert_eq!(sorted, Technique::ALL);
        assert!(CHAPTERS.iter().all(|chapter| !said(&chapter.title()).contains("chapter-")));
    }
}
