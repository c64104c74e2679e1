//! Each technique's finder.

use super::board::Board;
use super::chains::{self, Turbot, forks};
use super::covers::{complex_fish, fish, sectors, subsets, sue_de_coq};
use super::deadly::{bug, loops, rectangles};
use super::sink::{Goal, Sink};
use super::variants::{self, balances, groups, leftovers, pairs};
use super::{aligned, colouring, exocet, fireworks, nets, singles, templates, tridagon};
use crate::proof::Technique;

pub(super) fn find(technique: Technique, board: &Board, sink: &mut Sink) {
    use Technique::*;
    match technique {
        FullHouse => singles::full_house(board, sink),
        HiddenSingle => singles::hidden(board, sink),
        NakedSingle => singles::naked(board, sink),
        Pointing => subsets::pointing(board, sink),
        Claiming => subsets::claiming(board, sink),
        NakedPair => subsets::naked(board, sink, 2),
        HiddenPair => subsets::hidden(board, sink, 2),
        NakedTriple => subsets::naked(board, sink, 3),
        HiddenTriple => subsets::hidden(board, sink, 3),
        NakedQuad => subsets::naked(board, sink, 4),
        HiddenQuad => subsets::hidden(board, sink, 4),
        XWing => fish::basic(board, sink, 2),
        RemotePair => chains::remote_pair(board, sink),
        Skyscraper => chains::turbot(board, sink, Turbot::Skyscraper),
        TwoStringKite => chains::turbot(board, sink, Turbot::Kite),
        TurbotFish => chains::turbot(board, sink, Turbot::Other),
        EmptyRectangle => chains::turbot(board, sink, Turbot::EmptyRectangle),
        Swordfish => fish::basic(board, sink, 3),
        XyWing => chains::xy_wing(board, sink),
        XyzWing => forks::xyz_wing(board, sink),
        WWing => chains::w_wing(board, sink),
        UniqueRectangle => rectangles::unique(board, sink),
        AvoidableRectangle => rectangles::avoidable(board, sink),
        HiddenRectangle => rectangles::hidden(board, sink),
        Bug => bug::find(board, sink),
        UniqueLoop => loops::find(board, sink),
        FinnedXWing => fish::finned(board, sink, 2),
        SimpleColouring => colouring::simple(board, sink),
        Jellyfish => fish::basic(board, sink, 4),
        FinnedSwordfish => fish::finned(board, sink, 3),
        MultiColouring => colouring::multi(board, sink),
        FinnedJellyfish => fish::finned(board, sink, 4),
        XChain => chains::x_chain(board, sink),
        WxyzWing => chains::wxyz_wing(board, sink),
        XyChain => chains::xy_chain(board, sink),
        SueDeCoq => sue_de_coq::find(board, sink),
        Medusa => colouring::medusa(board, sink),
        Aic => chains::aic(board, sink),
        FrankenFish => complex_fish::franken(board, sink),
        GroupedAic => chains::grouped_aic(board, sink),
        Fireworks => fireworks::find(board, sink),
        AlsXz => chains::als_xz(board, sink),
        AhsXzDouble => chains::ahs_xz_double(board, sink),
        AhsXz => chains::ahs_xz(board, sink),
        AlignedExclusion => aligned::find(board, sink),
        AlsXyWing => chains::als_xy_wing(board, sink),
        DeathBlossom => forks::death_blossom(board, sink),
        AlsChain => chains::als_chain(board, sink),
        AlsAic => chains::als_aic(board, sink),
        MutantFish => complex_fish::mutant(board, sink),
        Template => templates::overlay(board, sink),
        Tridagon => tridagon::find(board, sink),
        TridagonChain => chains::tridagon_chain(board, sink),
        Nishio => nets::nishio(board, sink),
        ForcingChain => forks::forcing_chains(board, sink),
        ForcingNet => nets::forcing_net(board, sink),
        SkLoop => sectors::sk_loop(board, sink),
        DoubleExocet => exocet::double(board, sink),
        JuniorExocet => exocet::junior(board, sink),
        Msls => sectors::msls(board, sink),
        SubsetForcingNet => nets::with_subsets(board, sink),
        TridagonForcingNet => nets::with_tridagons(board, sink),
        NestedForcingNet => nets::nested::find(board, sink),
        LastInCage => groups::last_in_cage(board, sink),
        LastOfClue => groups::last_of_clue(board, sink),
        CageCombinations => groups::misfits(board, sink, None),
        CageDigit => groups::needed_digits(board, sink, None),
        ParityCount => subsets::parity(board, sink),
        AntiKnight | AntiKing | NonConsecutive | KropkiDot | XvSum | GreaterThan | Whispers
        | Palindrome | Clones | MinMax => pairs::find(board, sink, technique.clue_kind()),
        Thermometer | ArrowSum | Renban | Sandwich | LittleKiller | BetweenLine | RegionSum
        | Quadruple => groups::of_clues(board, sink, technique.clue_kind()),
        SharedPartner => pairs::shared_partner(board, sink),
        RuleOf45 => balances::lone_cell(board, sink),
        SplitCage => balances::split_cage(board, sink),
        InniesOuties => balances::innies_or_outies(board, sink),
        InnieOutieDifference => balances::difference(board, sink),
        Leftovers => leftovers::find(board, sink),
        Crossover => variants::crossover(board, sink),
    }
}

/// The most work that a technique may do in one position, so that it cannot starve later ones.
pub(super) fn most_work(technique: Technique, goal: Goal) -> u64 {
    match (technique, goal) {
        (Technique::NestedForcingNet, Goal::Best | Goal::Choices | Goal::Settling(_)) => {
            500_000_000
        }
        _ => 50_000_000,
    }
}
