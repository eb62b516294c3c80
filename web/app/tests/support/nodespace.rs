//! Playing Nodespace through its screens.

use throughline_app::account::{self, Form};
use throughline_app::nodespace::{Action, Command, Node, Page};
use throughline_app::view::nodespace::{Block, BoardView, DeckView, PageView};
use throughline_app::view::{Button, Control, Screen};
use throughline_app::{Input, Route};
use throughline_rules::Rng;
use throughline_territory::simulation::Player;
use throughline_territory::{self as territory, Game, Kind, Offer};

use super::{Device, Tab};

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

fn blocks(view: &DeckView) -> &[Block] {
    match view {
        DeckView::Page(page) => &page.blocks,
        DeckView::Board(board) => board.pane.as_ref().map_or(&[], |pane| &pane.blocks),
    }
}

fn all_buttons(view: &DeckView) -> Vec<Button> {
    let fixed = match view {
        DeckView::Page(page) => [&page.foot[..], std::slice::from_ref(&page.up)].concat(),
        DeckView::Board(board) => [&board.acts[..], &board.controls].concat(),
    };
    [buttons(blocks(view)), fixed].concat()
}

pub fn inputs(view: &DeckView) -> Vec<Input> {
    let offers = blocks(view)
        .iter()
        .flat_map(|block| if let Block::Offers(all) = block { &all[..] } else { &[] });
    let nodes = if let DeckView::Board(board) = view {
        &board.map.nodes[..]
    } else {
        &[]
    };
    let touches = nodes.iter().map(|view| Action::Touch(view.node).into());
    let pressed = all_buttons(view).into_iter().filter_map(|button| button.input);
    pressed
        .chain(offers.map(|offer| offer.input.clone()))
        .chain(touches)
        .collect()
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
        tab.send(Input::Account(account::Action::Submit(
            form,
            vec!["Ada".into(), "correct horse".into()],
        )));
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
    pub fn deck(&self) -> DeckView {
        let Screen::Nodespace(view) = self.app.view().screen else {
            panic!("Nodespace is not open")
        };
        (*view).clone()
    }

    pub fn board(&self) -> BoardView {
        let DeckView::Board(board) = self.deck() else {
            panic!("no board is open")
        };
        *board
    }

    pub fn deck_page(&self) -> PageView {
        let DeckView::Page(page) = self.deck() else {
            panic!("a board is open")
        };
        *page
    }

    /// The words of a page or a pane, a line for each thing.
    pub fn deck_text(&self) -> String {
        let lines = |block: &Block| match block {
            Block::Heading(text) | Block::Lead(text) | Block::Text(text) | Block::Status(text) => vec![text.clone()],
            Block::Facts(all) | Block::Figures(all) => {
                all.iter().map(|one| format!("{}: {}", one.label, one.value)).collect()
            }
            Block::Offers(all) => all
                .iter()
                .map(|offer| format!("{}: {}", offer.title, offer.lines.join(", ")))
                .collect(),
            other => {
                let line = |button: Button| format!("{}: {}", button.label, button.detail.unwrap_or_default());
                buttons(std::slice::from_ref(other)).into_iter().map(line).collect()
            }
        };
        Vec::from_iter(blocks(&self.deck()).iter().flat_map(lines))
            .join("\n")
            .replace(['\u{2066}', '\u{2069}'], "")
    }

    pub fn push(&mut self, label: &str) {
        let found = all_buttons(&self.deck())
            .into_iter()
            .find(|button| button.label == label);
        self.send(
            found
                .unwrap_or_else(|| panic!("no `{label}` in\n{}", self.deck_text()))
                .input
                .expect(label),
        );
    }

    pub fn visit(&mut self, url: &str) {
        self.send(Input::Go(Route::parse(url)));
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
        let id = self.history.last().unwrap().0.rsplit('=').next().unwrap();
        Game::load(&self.device.local.borrow()[&format!("throughline.nodespace.save.{id}")]).unwrap()
    }

    /// Takes the player's actions by touch, and waits for the opponent after each turn.
    pub fn take(&mut self, actions: &[territory::Action]) {
        for &action in actions {
            match action {
                territory::Action::On(_, node) => {
                    if self.board().map.cursor != Some(node) {
                        self.send(Action::Touch(node).into());
                    }
                    self.send(Action::Touch(node).into());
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
            let held: u8 = self.deck_page().standing[0].value.parse().unwrap();
            if held >= reputation {
                return;
            }
            self.win_contract(&games[[5, 15, 25].into_iter().filter(|&needed| held >= needed).count()]);
        }
    }
}
