//! The questions that a player can ask, and how hints suit what they know.

use nonet_engine::grid::Candidate;
use nonet_engine::proof::Technique;

use super::*;
use crate::course::record::Record;
use crate::testing::WING;

impl Table {
    /// The sentence that shows first.
    fn ask(&mut self, question: Question) -> String {
        self.send(Msg::Ask(question)).work().sentence()
    }

    fn sentence(&self) -> String {
        self.screen.hints().page().unwrap().sentence().to_string()
    }

    /// The title and the sentence of a hint's second page, and how many pages it has.
    fn technique(&mut self) -> (String, String, usize) {
        self.ask(Question::Next);
        let hints = self.send(Msg::Hint).screen.hints();
        (
            hints.page().unwrap().scene.title.to_string(),
            hints.page().unwrap().sentence().to_string(),
            hints.place().1,
        )
    }

    fn link(&mut self, tool: Tool, ends: [(usize, u8); 2]) -> &mut Self {
        self.send(Msg::Tool(tool));
        ends.into_iter().for_each(|(cell, value)| _ = self.place(cell, value));
        self
    }
}

fn why_not(cell: usize, value: u8) -> Question {
    Question::WhyNot(Candidate::new(Cell::new(cell), digit(value)))
}

#[test]
fn a_new_technique_is_introduced_once() {
    let mut tab = play(WING);
    tab.ask(Question::Next);
    let ((_, first, pages), (_, second, fewer)) = (tab.technique(), tab.technique());
    assert_eq!((first, pages), (format!("A new technique! {second}"), fewer + 1));
}

#[test]
fn a_hint_prefers_what_the_player_knows_but_never_to_a_single() {
    let mut tab = play(WING);
    assert_eq!(tab.technique().0, "XY-Wing");
    Record::of(Technique::WWing, &tab.cx).claim(true);
    assert_eq!(tab.technique().0, "XY-Wing", "a W-Wing builds on it");
    Record::of(Technique::WWing, &tab.cx).claim(false);
    Record::of(Technique::Medusa, &tab.cx).claim(true);
    assert!(tab.technique().0.starts_with("3D Medusa"));

    let mut tab = play(SMALL);
    Record::of(Technique::Aic, &tab.cx).claim(true);
    assert_eq!(tab.technique().0, "Hidden Single");
}

#[test]
fn help_with_a_cell_goes_on_until_it_is_filled() {
    let mut tab = play(WING);
    assert!(tab.ask(Question::Cell(Cell::new(0))).contains("is a given"));
    let outlook = tab.ask(Question::Cell(Cell::new(28)));
    assert!(
        outlook.starts_with("r4c2 could still be 6 or 7. One way to settle it takes two steps"),
        "{outlook}"
    );
    let next = tab.send(Msg::EndHint).send(Msg::EndHint).work().sentence();
    assert!(next.starts_with("r4c2 can be filled in right now"), "{next}");
    assert_eq!(tab.send(Msg::EndHint).cell(28), "6");
    assert_eq!(tab.screen.save().hints, 2);
}

#[test]
fn why_not_explains_a_digit_that_was_ruled_out_or_wrongly_placed() {
    let mut tab = play(WING);
    let reason = "r4c2 cannot be 7, and one step shows it: XY-Wing";
    assert!(tab.ask(why_not(28, 7)).starts_with(reason));
    assert!(tab.send(Msg::EndHint).ask(why_not(28, 7)).starts_with(reason));

    assert!(tab.send(Msg::Undo).place(28, 7).ask(why_not(28, 7)).starts_with(reason));
    assert_eq!(tab.cell(28), "empty, candidates 6 7");
    assert_eq!(tab.send(Msg::EndHint).line(), WING);
    assert!(tab.place(28, 7).ask(why_not(9, 7)).starts_with("One of your entries is wrong"));
}

#[test]
fn other_moves_are_listed_and_back_returns_to_the_list() {
    let mut tab = play(SMALL);
    tab.ask(Question::Moves);
    let effects: Vec<_> =
        tab.screen.hints().moves().iter().map(|it| it.effects.to_string()).collect();
    assert!(effects.len() >= 4 && tab.screen.hints().ending().is_none(), "{effects:?}");
    assert!(tab.send(Msg::ChooseMove(0)).work().screen.hints().moves().is_empty());
    assert!(tab.send(Msg::TurnHint { forward: false }).screen.hints().ending().is_none());
    tab.send(Msg::ChooseMove(0)).send(Msg::ChooseMove(2)).work().send(Msg::EndHint);
    let Candidate { cell, digit } = tab.screen.save().game.entries().next().unwrap();
    assert_eq!(format!("{} = {digit}", puzzle(SMALL).shape().cell_name(cell)), effects[2]);
}

#[test]
fn a_drawn_chain_is_told_which_link_fails_or_what_it_proves_and_that_is_no_hint() {
    let mut tab = play(WING);
    assert!(tab.ask(Question::Chain(None)).starts_with("There is no chain"));
    tab.link(Tool::Strong, [(27, 7), (28, 7)]);
    assert_eq!(tab.screen.status(&tab.cx.settings).unwrap().offer, Some(Offer::CheckChain));
    let fault = tab.send(Msg::Accept(Offer::CheckChain)).work().sentence();
    assert!(fault.contains("between the 7 in r4c1 and the 7 in r4c2 fails"), "{fault}");
    assert_eq!(tab.screen.board(&tab.cx.settings).annotations.len(), 1);

    tab.send(Msg::Undo);
    for (number, ends) in
        [(73, 7), (73, 1), (56, 1), (56, 5), (29, 5), (29, 7)].windows(2).enumerate()
    {
        tab.link([Tool::Strong, Tool::Weak][number % 2], [ends[0], ends[1]]);
    }
    assert!(
        tab.ask(Question::Chain(None))
            .starts_with("Each link of this chain holds, and it proves that r4c2")
    );
    assert!(!tab.screen.save().hinted);
    assert!(!tab.send(Msg::Undo).screen.hints().is_open());
}
