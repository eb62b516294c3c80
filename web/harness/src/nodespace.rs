//! Playing Nodespace through its screens.

use std::rc::Rc;

use throughline_core::Input;
use throughline_core::ui::{Button, Control, Widget};
use throughline_feature_account::{Action as AccountAction, Form};
use throughline_feature_nodespace::view::{Block, BoardView, PageView};
use throughline_feature_nodespace::{BoardAction, Command, Page};
use throughline_rules::Rng;
use throughline_territory::simulation::Player;
use throughline_territory::{self as territory, Game, Kind, Node, Offer};

use crate::{Device, Tab};

pub fn node(letter: char) -> Node {
    Node::from_letter(letter).unwrap()
}

fn buttons(blocks: &[Block]) -> Vec<Button> {
    let of = |block: &Block| match block {
        Block::Buttons(all) | Block::Rows(all) => all.clone(),
        Block::Pairs(all) => all
            .iter()
            .flat_map(|(one, other)| [one.clone(), other.clone()])
            .collect(),
        Block::Code(code) => [&code.brackets[..], &code.tokens, &code.tools].concat(),
        Block::Timeline(timeline) => timeline.steps.to_vec(),
        Block::Field(field) => {
            if let Control::Chips(all) = &field.control {
                all.clone()
            } else {
                Vec::new()
            }
        }
        _ => Vec::new(),
    };
    blocks.iter().flat_map(of).collect()
}

fn blocks(content: &Widget) -> Vec<Block> {
    match content.downcast::<BoardView>() {
        Some(board) => board.pane.as_ref().map_or_else(Vec::new, |pane| pane.blocks.clone()),
        None => content
            .downcast::<PageView>()
            .expect("Nodespace is open")
            .blocks
            .clone(),
    }
}

fn all_buttons(content: &Widget) -> Vec<Button> {
    let mut all = buttons(&blocks(content));
    if let Some(page) = content.downcast::<PageView>() {
        all.extend(page.foot.iter().chain([&page.up]).cloned());
    }
    if let Some(board) = content.downcast::<BoardView>() {
        all.extend(board.acts.iter().chain(&board.controls).cloned());
    }
    all
}

pub(crate) fn inputs(content: &Widget) -> Vec<Input> {
    let mut inputs = Vec::from_iter(all_buttons(content).into_iter().filter_map(|button| button.input));
    for block in blocks(content) {
        if let Block::Offers(all) = block {
            inputs.extend(all.into_iter().map(|offer| offer.input));
        }
    }
    if let Some(board) = content.downcast::<BoardView>() {
        inputs.extend(board.map.nodes.iter().map(|view| BoardAction::Touch(view.node).into()));
    }
    inputs
}

/// A game that the searching player wins, and that `is_wanted`.
pub fn won_game(kind: Kind, threat: u8, is_wanted: impl Fn(Offer) -> bool) -> Game {
    let offers = (1..200)
        .map(|seed| Offer { kind, threat, seed })
        .filter(|&offer| is_wanted(offer));
    offers
        .map(|offer| Player::Search.play(offer.contract(), None, &mut Rng::new(1)))
        .find(Game::is_won)
        .unwrap()
}

impl Device {
    /// Registers or signs in, as Ada, and syncs.
    pub fn submit(&self, form: Form) {
        let mut tab = self.open("account");
        tab.act(AccountAction::Submit(form, vec!["Ada".into(), "correct horse".into()]));
        tab.wait(10_000);
    }

    /// A second device on this one's new account.
    pub fn twin(&self) -> Device {
        let other = Device {
            server: self.server.clone(),
            ..Device::default()
        };
        self.submit(Form::Register);
        other.submit(Form::SignIn);
        other
    }
}

impl Tab {
    pub fn board(&self) -> BoardView {
        Rc::unwrap_or_clone(self.screen())
    }

    pub fn nodespace_page(&self) -> PageView {
        Rc::unwrap_or_clone(self.screen())
    }

    /// The words of a page or a pane, a line for each thing.
    pub fn nodespace_text(&self) -> String {
        let lines = |block: &Block| match block {
            Block::Heading(text) | Block::Lead(text) | Block::Text(text) | Block::Status(text) => vec![text.clone()],
            Block::Facts(all) | Block::Stats(all) => {
                all.iter().map(|one| format!("{}: {}", one.label, one.value)).collect()
            }
            Block::Shares(all) => all
                .iter()
                .map(|(name, share)| format!("{name}: {}", share.label))
                .collect(),
            Block::Excerpt(excerpt) => vec![excerpt.0.join("|")],
            Block::Offers(all) => all
                .iter()
                .map(|offer| format!("{}: {}", offer.title, offer.lines.join(", ")))
                .collect(),
            other => {
                let line = |button: Button| format!("{}: {}", button.label, button.detail.unwrap_or_default());
                buttons(std::slice::from_ref(other)).into_iter().map(line).collect()
            }
        };
        Vec::from_iter(blocks(&self.app.view().screen.content).iter().flat_map(lines))
            .join("\n")
            .replace(['\u{2066}', '\u{2069}'], "")
    }

    pub fn push(&mut self, label: &str) {
        let found = all_buttons(&self.app.view().screen.content)
            .into_iter()
            .find(|button| button.label == label);
        self.send(
            found
                .unwrap_or_else(|| panic!("no `{label}` in\n{}", self.nodespace_text()))
                .input
                .expect(label),
        );
    }

    pub fn accept(&mut self, offer: Offer) {
        self.send(Page::Briefing.of(offer).into());
        self.push("Accept contract");
    }

    pub fn command(&mut self, command: Command) {
        self.send(command.into());
    }

    pub fn log(&self) -> String {
        self.board().log.concat()
    }

    /// The contract on the board, from its save.
    pub fn saved_contract(&self) -> Game {
        let id = self.url().rsplit('=').next().unwrap();
        Game::load(&self.device.local.borrow()[&format!("throughline.nodespace.save.{id}")]).unwrap()
    }

    /// Takes the player's actions by touch, and waits for the opponent after each turn.
    pub fn take(&mut self, actions: &[territory::Action]) {
        for &action in actions {
            match action {
                territory::Action::On(_, node) => {
                    if self.board().map.cursor != Some(node) {
                        self.send(BoardAction::Touch(node).into());
                    }
                    self.send(BoardAction::Touch(node).into());
                }
                _ => self.command(Command::EndTurn),
            }
            for _ in 0..8 {
                if action == territory::Action::Wait {
                    self.wait(700);
                }
            }
        }
    }

    pub fn take_words(&mut self, words: &str) {
        self.take(&territory::Action::read_all(words).unwrap());
    }

    /// Plays the player's side of a game, over these turns.
    pub fn follow(&mut self, game: &Game, turns: std::ops::RangeInclusive<u8>) {
        let own = game
            .moments()
            .filter(|one| one.side() == territory::Side::Player && turns.contains(&one.before.turn));
        self.take(&Vec::from_iter(own.map(|moment| moment.action)));
    }

    pub fn win_contract(&mut self, game: &Game) {
        self.accept(game.contract.offer);
        self.follow(game, 1..=u8::MAX);
        assert_eq!(self.board().state, "won");
    }

    /// Wins its way up to a reputation, at the highest threat that is open.
    pub fn earn(&mut self, reputation: u8) {
        let games = [1, 2, 3, 5].map(|threat| won_game(Kind::Control, threat, |_| true));
        loop {
            self.visit("nodespace");
            let held: u8 = self.nodespace_page().standing[0].value.parse().unwrap();
            if held >= reputation {
                return;
            }
            self.win_contract(&games[[5, 15, 25].into_iter().filter(|&needed| held >= needed).count()]);
        }
    }
}
