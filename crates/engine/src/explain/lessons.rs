//! A short lesson for each technique.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use crate::proof::Technique;
use crate::words::Phrase;

/// A technique in general terms.
///
/// ```
/// use nonet_engine::explain::lesson;
/// use nonet_engine::proof::Technique;
///
/// assert!(lesson(Technique::NakedSingle).idea.contains("one digit"));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Lesson {
    /// The pattern, in one sentence.
    pub idea: &'static str,
    /// Why it works, and what it yields.
    pub reasoning: &'static str,
    /// How to find one.
    pub spotting: &'static str,
    /// The technique to learn first.
    pub builds_on: Option<Technique>,
}

/// The lesson for `technique`, in English.
pub fn lesson(technique: Technique) -> Lesson {
    static ENGLISH: LazyLock<BTreeMap<Technique, [String; 3]>> = LazyLock::new(|| {
        let said = |&it| (it, lesson_phrases(it).map(|phrase| phrase.to_string()));
        Technique::ALL.iter().map(said).collect()
    });
    let [idea, reasoning, spotting] = &ENGLISH[&technique];
    Lesson { idea, reasoning, spotting, builds_on: builds_on(technique) }
}

/// The idea, reasoning and spotting of a [`Lesson`], to say in any language.
pub fn lesson_phrases(technique: Technique) -> [Phrase; 3] {
    [".idea", ".reasoning", ".spotting"]
        .map(|part| Phrase::of_family("lesson", &[technique.id(), part].concat()))
}

/// The technique to learn before `technique`.
pub fn builds_on(technique: Technique) -> Option<Technique> {
    use Technique::*;
    Some(match technique {
        FullHouse => return None,
        HiddenSingle => FullHouse,
        NakedSingle | Pointing => HiddenSingle,
        Claiming => Pointing,
        NakedPair => NakedSingle,
        HiddenPair | NakedTriple | RemotePair | XyWing | UniqueRectangle => NakedPair,
        HiddenTriple => HiddenPair,
        NakedQuad | SueDeCoq => NakedTriple,
        HiddenQuad | AhsXz => HiddenTriple,
        XWing => Claiming,
        Skyscraper | Swordfish | FinnedXWing => XWing,
        TwoStringKite | SimpleColouring => Skyscraper,
        TurbotFish => TwoStringKite,
        EmptyRectangle | XChain => TurbotFish,
        XyzWing | WWing | XyChain => XyWing,
        AvoidableRectangle | HiddenRectangle | Bug | UniqueLoop => UniqueRectangle,
        Jellyfish => Swordfish,
        FinnedSwordfish => FinnedXWing,
        MultiColouring | Medusa => SimpleColouring,
        FinnedJellyfish | FrankenFish => FinnedSwordfish,
        WxyzWing | AlignedExclusion => XyzWing,
        Aic => XyChain,
        GroupedAic | ForcingChain => Aic,
        AlsXz => WxyzWing,
        AhsXzDouble => AhsXz,
        AlsXyWing => AlsXz,
        DeathBlossom | AlsChain => AlsXyWing,
        AlsAic => GroupedAic,
        MutantFish => FrankenFish,
        Template | Nishio => XChain,
        ForcingNet => ForcingChain,
        SubsetForcingNet => ForcingNet,
        NestedForcingNet => SubsetForcingNet,
        Fireworks => HiddenTriple,
        SkLoop => SueDeCoq,
        Msls => SkLoop,
        JuniorExocet => FinnedSwordfish,
        DoubleExocet => JuniorExocet,
        Tridagon => UniqueRectangle,
        TridagonChain => Tridagon,
        TridagonForcingNet => TridagonChain,
        LastInCage => FullHouse,
        RuleOf45 | CageCombinations => LastInCage,
        CageDigit => CageCombinations,
        InniesOuties | SplitCage => RuleOf45,
        InnieOutieDifference => InniesOuties,
        Crossover | Leftovers | AntiKnight | AntiKing => Pointing,
        LastOfClue => FullHouse,
        ArrowSum => LastOfClue,
        LittleKiller | RegionSum | Sandwich => ArrowSum,
        KropkiDot | GreaterThan | ParityCount | Palindrome | Quadruple => NakedSingle,
        XvSum | NonConsecutive | Whispers | Renban | SharedPartner => KropkiDot,
        Thermometer | MinMax => GreaterThan,
        BetweenLine => Thermometer,
        Clones => Palindrome,
    })
}
