//! Reading the solo game's screens, and playing it.

use std::rc::Rc;

use throughline_ai::{Level, Search};
use throughline_board::BoardInput;
use throughline_core::ui::{Block, BlockPage, Button, Tile};
use throughline_core::{Input, MatchOptions, Route};
use throughline_feature_online::view::{ChatView, PlayerList, Prompt, SeekList};
use throughline_feature_solo::view::{CalendarView, Chapters, Fitting, Items};
use throughline_game::{GameView, PuzzleView};
use throughline_protocol::bot::Job;
use throughline_rules::threats::{exposure, standing_wins, wins_this_turn};
use throughline_rules::{Game, Move, Rng, Seat, Style};
use throughline_solo::Dailies;
use throughline_solo::puzzle::{Pack, Puzzle};

use crate::Tab;

pub fn pack() -> Pack {
    Pack::read(include_str!("../../../static/content/puzzles.txt")).unwrap()
}

pub fn dailies() -> Dailies {
    Dailies::read(include_str!("../../../static/content/dailies.txt")).unwrap()
}

fn tiles(block: &Block) -> &[Tile] {
    match block {
        Block::Hero(tile) => std::slice::from_ref(tile),
        Block::Tiles(tiles) | Block::Doors(tiles) => tiles,
        _ => &[],
    }
}

/// The page's blocks of a feature's own type.
pub fn custom_blocks<T: std::any::Any>(page: &BlockPage) -> Vec<Rc<T>> {
    page.blocks.iter().filter_map(custom).collect()
}

fn custom<T: std::any::Any>(block: &Block) -> Option<Rc<T>> {
    match block {
        Block::Custom(widget) | Block::Form(widget) => widget.downcast(),
        _ => None,
    }
}

fn labelled<'a>(buttons: impl IntoIterator<Item = &'a Button>) -> Vec<(String, Option<Input>)> {
    buttons
        .into_iter()
        .map(|button| (button.label.clone(), button.input.clone()))
        .collect()
}

/// Everything that can be pressed, with its label.
pub(crate) fn pressables(page: &BlockPage) -> Vec<(String, Option<Input>)> {
    let in_block = |block: &Block| {
        if let Block::Buttons(all) | Block::Chips(_, all) = block {
            labelled(all)
        } else if let Some(chapters) = custom::<Chapters>(block) {
            chapters
                .0
                .iter()
                .flat_map(|one| &one.stages)
                .map(|stage| (stage.name.clone(), stage.input.clone()))
                .collect()
        } else if let Some(calendar) = custom::<CalendarView>(block) {
            let days = calendar
                .days
                .iter()
                .map(|day| (format!("{}, {}", day.number, day.label), day.input.clone()));
            days.chain(labelled([&calendar.earlier, &calendar.later])).collect()
        } else if let Some(players) = custom::<PlayerList>(block) {
            labelled(players.0.iter().flat_map(|row| row.buttons.iter().chain(&row.more)))
        } else if let Some(prompt) = custom::<Prompt>(block) {
            labelled(prompt.chips.iter().chain(&prompt.buttons))
        } else if let Some(list) = custom::<SeekList>(block) {
            list.seeks
                .iter()
                .map(|seek| (format!("{}: {}", seek.name, seek.terms), Some(seek.take.clone())))
                .collect()
        } else if let Some(chat) = custom::<ChatView>(block) {
            labelled(&chat.buttons)
        } else if let Some(fitting) = custom::<Fitting>(block) {
            labelled([&fitting.wear])
        } else if let Some(items) = custom::<Items>(block) {
            labelled(items.0.iter().map(|item| &item.button))
        } else {
            tiles(block)
                .iter()
                .map(|tile| (tile.title.clone(), tile.input.clone()))
                .collect()
        }
    };
    page.blocks
        .iter()
        .flat_map(in_block)
        .chain(labelled(&page.up))
        .collect()
}

impl Tab {
    pub fn page(&self) -> BlockPage {
        Rc::unwrap_or_clone(self.screen())
    }

    pub fn puzzle(&self) -> PuzzleView {
        Rc::unwrap_or_clone(self.screen())
    }

    pub fn tiles(&self) -> Vec<Tile> {
        self.page().blocks.iter().flat_map(tiles).cloned().collect()
    }

    pub fn tile(&self, title: &str) -> Tile {
        self.tiles()
            .into_iter()
            .find(|tile| tile.title.contains(title))
            .unwrap_or_else(|| panic!("no `{title}`"))
    }

    /// The page's status and figures, in words.
    pub fn standing(&self) -> String {
        let words = |block: &Block| match block {
            Block::Status(status, hearts) => [status.clone()]
                .into_iter()
                .chain(hearts.clone().map(|pips| pips.label))
                .collect(),
            Block::Stats(all) => all
                .iter()
                .map(|figure| format!("{} {}", figure.label, figure.value))
                .collect(),
            _ => Vec::new(),
        };
        Vec::from_iter(self.page().blocks.iter().flat_map(words)).join("; ")
    }

    /// Presses the first enabled thing with this label, in the sheet if one is open.
    pub fn choose(&mut self, label: &str) {
        let all = match self.app.view().sheet {
            Some(sheet) => labelled(sheet.buttons.iter().chain(&sheet.rows)),
            None if self.has_open::<GameView>() => {
                labelled(self.play().controls.iter().chain(self.play().tools.iter().flatten()))
            }
            None if self.has_open::<PuzzleView>() => labelled(
                self.puzzle()
                    .controls
                    .iter()
                    .chain(self.puzzle().tools.iter().flatten()),
            ),
            None => pressables(&self.page()),
        };
        let input = all
            .into_iter()
            .find_map(|(own, input)| input.filter(|_| own.contains(label)));
        self.send(input.unwrap_or_else(|| panic!("no `{label}` on {}", self.app.view().title)));
    }

    pub fn make(&mut self, played: Move) {
        self.act(BoardInput::Choose(played));
    }

    pub fn solve(&mut self, puzzle: &Puzzle) {
        for &played in puzzle.solution.iter().step_by(2) {
            self.make(played);
            self.wait(600);
        }
    }

    pub fn shows(&self, game: &Game) -> bool {
        let view = self.puzzle().board;
        let board = game.position().board();
        let mut cells = view.rows.iter().flat_map(|row| row.iter());
        board.shape() == view.layout.shape && cells.all(|view| view.piece == board.piece(view.cell))
    }

    /// The puzzle on the board, turned in each way that looks as it does there.
    fn shown_puzzles(&self, pack: &Pack) -> Vec<Puzzle> {
        let subtitle = self.puzzle().subtitle.replace(',', "");
        let rated = pack
            .0
            .iter()
            .filter(|listed| subtitle.ends_with(&format!(" {}", listed.rating)));
        let turned = rated
            .filter_map(|listed| listed.open())
            .flat_map(|puzzle| (0..48).filter_map(move |way| puzzle.turned(way)));
        turned.filter(|puzzle| self.shows(&puzzle.game)).collect()
    }

    pub fn shown_puzzle(&self, pack: &Pack) -> Puzzle {
        self.shown_puzzles(pack).remove(0)
    }

    /// On a symmetrical board, only the replies tell which way the puzzle has been turned.
    pub fn solve_shown(&mut self, pack: &Pack) {
        let mut lines = Vec::from_iter(
            self.shown_puzzles(pack)
                .into_iter()
                .map(|puzzle| (puzzle.game, puzzle.solution)),
        );
        for ply in (0..lines[0].1.len()).step_by(2) {
            self.make(lines[0].1[ply]);
            self.wait(600);
            lines.retain_mut(|(game, solution)| {
                solution
                    .iter()
                    .skip(ply)
                    .take(2)
                    .all(|&played| game.play(played).is_ok())
                    && self.shows(game)
            });
        }
    }

    /// Takes one step of a run from its page: towards a relic where there is one, and winning any game.
    pub fn climb(&mut self) {
        let offered = Vec::from_iter(self.tiles().into_iter().filter(|tile| tile.input.is_some()));
        let Some(tile) = offered
            .iter()
            .find(|tile| ["Elite", "Treasure"].contains(&tile.title.as_str()))
            .or(offered.first())
        else {
            return self.choose("Begin a run");
        };
        self.send(tile.input.clone().unwrap());
        if self.has_open::<GameView>() {
            self.win();
            self.choose("Continue");
        }
    }

    /// Plays the open game to its end, from `start`. The bot is the real one, unless it is told to give the game away.
    pub fn finish(&mut self, mut game: Game, bot_gives_way: bool, mut player: impl FnMut(&Game) -> Move) {
        while self.play().board.result.is_none() {
            let played = match self.job.clone() {
                Some(job) => {
                    let played = if bot_gives_way {
                        harmless(&game)
                    } else {
                        real_move(&game, &job)
                    };
                    self.bot_plays(&game.word(played));
                    played
                }
                None => {
                    let played = player(&game);
                    self.make(played);
                    played
                }
            };
            game.play(played).unwrap();
        }
    }

    /// Beats a bot that gives way, in the game that has just been opened.
    pub fn win(&mut self) {
        let options = MatchOptions::of_route(&Route::new(self.url())).unwrap();
        self.finish(options.new_game(Seat::One, &mut Rng::new(0)), true, strong_move);
        assert_eq!(self.play().headline, "You win!");
    }
}

fn answer(game: &Game, level: Level, style: Option<Style>, seed: u64) -> Move {
    let mut search = Search::for_game(game, level, style, seed).unwrap();
    search.advance(u64::MAX);
    search.answer()
}

fn real_move(game: &Game, job: &Job) -> Move {
    let level = Level::of_job(job).unwrap().suited_to(game.position());
    answer(game, level, job.style.as_deref().and_then(Style::from_word), job.seed)
}

pub fn strong_move(game: &Game) -> Move {
    answer(game, Level::numbered(4).unwrap().suited_to(game.position()), None, 0)
}

/// A move that hands over a win if there is one, and otherwise threatens nothing.
fn harmless(game: &Game) -> Move {
    let position = game.position();
    let shape = game.setup().shape;
    let feebleness = |&played: &Move| {
        let far = played.cells().map(|cell| shape.king_steps(cell, shape.centre())).max();
        (
            !wins_this_turn(position, played),
            exposure(position, played) > 0,
            standing_wins(&position.after(played)).is_empty(),
            far,
        )
    };
    game.legal_moves().into_iter().max_by_key(feebleness).unwrap()
}
