//! The analysis board: a line stepped through, with its review, its variations and the best moves.

mod editing;
mod review;
pub(super) mod sheets;

use std::rc::Rc;

use throughline_protocol::study::{Candidate, Worth};
use throughline_rules::notation::parse_move;
use throughline_rules::{Game, Seat};

pub use review::Graph;

use super::board::markers::{Markers, of_move};
use super::board::{BoardView, Showing};
use super::moves::{move_list, tools};
use super::names::{self, Subject};
use super::{Button, MoveEntry, MoveView, narration};
use crate::study::{Action, Desk, Lens, Spot, editor};
use crate::{App, Icon, Input, Preference, Sheet, play, t};

const VARIATION_WORDS: usize = 4;

#[derive(Clone, Debug, PartialEq)]
pub struct ReplayView {
    pub title: String,
    pub subtitle: String,
    pub board: Rc<BoardView>,
    pub headline: String,
    pub detail: String,
    pub entry: Option<MoveEntry>,
    pub tools: Option<Vec<Button>>,
    pub graph: Option<Graph>,
    pub graph_legend: String,
    pub actions: Vec<Button>,
    pub best_moves: Vec<Button>,
    pub variations: Vec<Button>,
    pub controls: Vec<Button>,
    pub moves: Rc<[MoveView]>,
    pub spot: Spot,
}

impl ReplayView {
    pub fn jump_to(&self, ply: usize) -> Input {
        jump(&self.spot, ply)
    }
}

/// Stepping away gives up a retry.
fn jump(spot: &Spot, ply: usize) -> Input {
    go(spot.at(ply).through(if spot.lens == Lens::Retry {
        Lens::Review
    } else {
        spot.lens
    }))
}

fn go(spot: Spot) -> Input {
    Input::Revise(spot.into())
}

fn act(id: &str, action: Action) -> Button {
    Button::new(t!(id), Input::Study(action))
}

/// What one lens puts on the screen.
struct Picture {
    game: Game,
    takes_moves: bool,
    markers: Markers,
    headline: String,
    detail: String,
    actions: Vec<Button>,
}

pub(super) fn view(app: &App, desk: &Desk, spot: &Spot) -> ReplayView {
    let (profile, total) = (&app.saving.profile, spot.game.moves().len());
    let mut picture = plain(desk, spot);
    match spot.lens {
        Lens::Plain => {}
        Lens::Review => review::annotate(app, desk, spot, &mut picture),
        Lens::Retry => picture = review::retry(desk, spot),
        Lens::Edit => picture = editing::picture(spot),
    }
    if desk.errand.has_failed {
        picture.detail = t!("study-failed");
        picture.actions.insert(0, act("action-retry", Action::AskAgain));
    }
    let (is_editing, events) = (
        spot.lens == Lens::Edit,
        picture.game.events().last().unwrap_or_default(),
    );
    let shows_best = matches!(spot.lens, Lens::Plain | Lens::Review) && picture.takes_moves;
    let best_moves = desk.best_moves.as_deref().filter(|_| shows_best).unwrap_or_default();
    if !best_moves.is_empty() {
        picture.markers = best_moves
            .iter()
            .enumerate()
            .flat_map(|(rank, one)| candidate_markers(&picture.game, rank, one))
            .collect();
    }
    let showing = Showing {
        draft: picture
            .takes_moves
            .then(|| if is_editing { play::Draft::default() } else { desk.draft }),
        is_locked: false,
        fresh_events: &events,
        markers: &picture.markers,
        // The words beside the board name its cells.
        coordinates: true,
        move_numbers: Preference::MoveNumbers.is_on(profile),
    };
    let step = |id, icon, to: usize| Button::new(t!(id), jump(spot, to)).icon(icon).enabled(to != spot.ply);
    let autoplay = match desk.autoplay_at {
        Some(_) => act("replay-pause", Action::Autoplay(false)).icon(Icon::Pause),
        None => act("replay-play", Action::Autoplay(true))
            .icon(Icon::Play)
            .enabled(total > 0),
    };
    ReplayView {
        title: names::mode_name(spot.game.setup()),
        subtitle: names::measurements(spot.game.setup()),
        board: BoardView::new(&picture.game, showing),
        headline: picture.headline,
        detail: desk.refusal.clone().unwrap_or(picture.detail),
        entry: (picture.takes_moves && !is_editing).then(|| MoveEntry {
            example: play::typed::example(picture.game.position()),
            is_pinned: Preference::MoveEntry.is_on(profile),
            takes_moves: true,
        }),
        tools: match is_editing {
            true => Some(editing::brushes(desk, spot)),
            false => tools(
                &picture.game,
                &desk.draft,
                picture.game.position().side(),
                picture.takes_moves,
            ),
        },
        graph: review::graph(desk, spot),
        graph_legend: t!("study-share-of", side = names::side_name(&spot.game, Seat::One)),
        actions: picture.actions,
        best_moves: best_moves
            .iter()
            .map(|one| candidate_button(&picture.game, one))
            .collect(),
        variations: variations(desk, spot),
        controls: vec![
            step("replay-first", Icon::First, 0),
            step("replay-previous", Icon::Back, spot.ply.saturating_sub(1)).repeating(),
            autoplay,
            step("replay-next", Icon::Next, total.min(spot.ply + 1)).repeating(),
            step("replay-last", Icon::Last, total),
        ],
        moves: move_list(&spot.game, spot.ply, |ply| {
            desk.finding(spot, ply).and_then(review::sign)
        }),
        spot: spot.clone(),
    }
}

fn plain(desk: &Desk, spot: &Spot) -> Picture {
    let (game, total) = (spot.shown(), spot.game.moves().len());
    let (headline, detail) = narration::result(&game, |seat| Subject {
        name: names::side_name(&game, seat),
        person: "other",
    })
    .unwrap_or_else(|| match game.movers().last() {
        Some(&seat) => {
            let told = narration::narrate(&game, &game.events().last().unwrap_or_default(), &Subject::seat(seat));
            (t!("replay-move", number = spot.ply, total = total), told)
        }
        None => (
            t!("replay-start"),
            narration::instruction(&game, &desk.draft).unwrap_or_default(),
        ),
    });
    let (goes_on, main) = (game.position().outcome().is_none(), desk.lines.main());
    let review = Spot {
        game: Rc::clone(main),
        ply: desk.lines.shared_plies(&game),
        lens: Lens::Review,
    };
    let actions = [
        (spot.lens == Lens::Plain && !main.moves().is_empty())
            .then(|| Button::new(t!("action-review"), go(review)).icon(Icon::Review)),
        Some(act("study-best", Action::ShowBestMoves(desk.best_moves.is_none())).chosen(desk.best_moves.is_some())),
        Some(Button::new(t!("action-share"), Input::OpenSheet(Sheet::Share)).icon(Icon::Share)),
        Some(Button::new(t!("study-play"), Input::OpenSheet(Sheet::PlayFromHere)).enabled(goes_on)),
        editor::as_start(&game)
            .map(|start| Button::new(t!("study-edit"), Input::Go(Spot::end_of(start, Lens::Edit).into()))),
    ];
    let (takes_moves, actions) = (game.outcome().is_none(), actions.into_iter().flatten().collect());
    Picture {
        game,
        takes_moves,
        markers: Vec::new(),
        headline,
        detail,
        actions,
    }
}

fn worth_in_words(worth: Worth) -> String {
    match worth {
        Worth::Win(plies) => t!("worth-win", moves = plies.div_ceil(2)),
        Worth::Loss(plies) => t!("worth-loss", moves = plies.div_ceil(2)),
        Worth::Draw => t!("worth-draw"),
        Worth::Estimate(percent) => t!("worth-estimate", percent = percent),
    }
}

fn candidate_markers(game: &Game, rank: usize, candidate: &Candidate) -> Markers {
    let text = match candidate.worth {
        Worth::Win(plies) => format!("+{}", plies.div_ceil(2)),
        Worth::Loss(plies) => format!("−{}", plies.div_ceil(2)),
        Worth::Draw => "=".to_owned(),
        Worth::Estimate(percent) => format!("{percent}%"),
    };
    of_move(
        game.position(),
        &candidate.line[0],
        if rank == 0 { "best" } else { "candidate" },
        &text,
        &worth_in_words(candidate.worth),
    )
}

fn candidate_button(game: &Game, candidate: &Candidate) -> Button {
    let input = parse_move(game.setup().shape, &candidate.line[0])
        .ok()
        .map(|played| Input::Play(play::Action::Decide(played)));
    let words = &candidate.line[..candidate.line.len().min(VARIATION_WORDS)];
    Button::new(words.join(" "), input).detail(worth_in_words(candidate.worth))
}

fn variations(desk: &Desk, spot: &Spot) -> Vec<Button> {
    let button = |label: String, game: &Rc<Game>, ply: usize| {
        Button::new(
            label,
            jump(
                &Spot {
                    game: Rc::clone(game),
                    ..spot.clone()
                },
                ply,
            ),
        )
        .chosen(*game == spot.game)
    };
    let variation = |(game, fork): (&Rc<Game>, usize)| {
        let from = |ply: usize, count: usize| {
            let words = Vec::from_iter(game.moves()[ply..].iter().take(count).map(|&played| game.word(played)));
            format!("{}. {}", ply + 1, words.join(" "))
        };
        // A variation of a variation names the move that its parent began with.
        let parent = Some(desk.lines.shared_plies(game))
            .filter(|&root| root < fork)
            .map(|root| from(root, 1) + " › ");
        button(
            format!(
                "\u{2066}{}{}\u{2069}",
                parent.unwrap_or_default(),
                from(fork, VARIATION_WORDS)
            ),
            game,
            fork + 1,
        )
    };
    let (mut buttons, main) = (
        Vec::from_iter(desk.lines.variations().map(variation)),
        desk.lines.main(),
    );
    if !buttons.is_empty() {
        buttons.insert(
            0,
            button(
                t!("study-main-line"),
                main,
                desk.lines.shared_plies(&spot.game).min(spot.ply),
            ),
        );
        buttons.push(
            act("study-delete", Action::DeleteVariation)
                .icon(Icon::Discard)
                .enabled(*main != spot.game),
        );
    }
    buttons
}
