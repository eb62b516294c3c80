//! The board of a puzzle or a lesson.

use std::rc::Rc;

use throughline_rules::{Family, Goal, Move};
use throughline_solo::puzzle::{Puzzle, RUSH_MISSES};

use super::{dotted, hearts, lessons, puzzles};
use crate::play::{Action, typed};
use crate::solo::Place;
use crate::solo::drill::{Beat, Drill};
use crate::solo::drilling::Sitting;
use crate::view::board::markers::of_move;
use crate::view::board::{BoardView, Look, Showing};
use crate::view::names::{self, Subject};
use crate::view::{Button, ClockView, MoveEntry, Pips, Tone, modes, moves, narration};
use crate::{App, Icon, Input, Preference, Route, Shared, t, text};

#[derive(Clone, Debug, PartialEq)]
pub struct DrillView {
    pub title: String,
    pub subtitle: String,
    /// The picture of the player's mark, where they hold one.
    pub mark: Option<String>,
    pub task: String,
    /// In Pente, the pairs that each side has captured.
    pub note: String,
    pub pips: Pips,
    pub clock: Option<(ClockView, String)>,
    pub board: Rc<BoardView>,
    pub narration: String,
    pub headline: String,
    pub detail: String,
    /// `right` or `wrong`, once a move has been judged.
    pub verdict: Option<&'static str>,
    pub is_solved: bool,
    pub tools: Option<Vec<Button>>,
    pub entry: Option<MoveEntry>,
    pub controls: Vec<Button>,
}

pub(super) fn view(app: &App, sitting: &Sitting) -> Option<DrillView> {
    let drill = sitting.drill.as_ref()?;
    if let Place::Lesson { id, step } = &sitting.place {
        let mut view = board(app, drill)?;
        tell_lesson(app, drill, id, *step, &mut view)?;
        return Some(answering_touch(drill, view));
    }
    let mut view = of_puzzle(app, drill)?;
    tell_sitting(app, sitting, drill, drill.puzzle()?, &mut view);
    Some(view)
}

/// A puzzle, wherever it is met.
pub(in crate::view) fn of_puzzle(app: &App, drill: &Drill) -> Option<DrillView> {
    let mut view = board(app, drill)?;
    tell_puzzle(drill, drill.puzzle()?, &mut view);
    Some(answering_touch(drill, view))
}

fn answering_touch(drill: &Drill, view: DrillView) -> DrillView {
    let answer = drill
        .refusal
        .map(text::move_error)
        .or_else(|| drill.draft.ghost.map(|_| t!("ask-confirm")));
    DrillView {
        detail: answer.unwrap_or(view.detail),
        ..view
    }
}

fn board(app: &App, drill: &Drill) -> Option<DrillView> {
    let (game, profile, is_asking) = (&drill.game, &app.saving.profile, drill.beat == Beat::Asking);
    let (start, position) = (drill.start().position(), game.position());
    let hint = drill
        .hint()
        .filter(|_| drill.shows_hint && is_asking)
        .map(|played| game.word(played));
    let markers = hint
        .map(|word| of_move(position, &word, "best", "", &t!("drill-hinted")))
        .unwrap_or_default();
    let showing = Showing {
        draft: (game.outcome().is_none() && drill.beat != Beat::Solved).then_some(drill.draft),
        is_locked: !is_asking,
        fresh_events: &drill.fresh_events,
        markers: &markers,
        // A refutation is named by its cell.
        coordinates: true,
        move_numbers: false,
    };
    let mover = game.movers().last().map(|&seat| Subject::seat(seat));
    let holds_mark = position.family() != Family::EitherMark;
    let pairs = position
        .pente()
        .map(|pente| [start.side(), start.side().other()].map(|side| pente.pairs[side.index()]));
    Some(DrillView {
        title: String::new(),
        subtitle: String::new(),
        mark: holds_mark.then(|| names::mark_art(Look::of(game.setup()), start.side())),
        task: match holds_mark || start.goal() == Goal::OrderAndChaos {
            true => t!("drill-side", side = names::side_name(drill.start(), start.to_move()?)),
            false => t!("note-either"),
        },
        note: pairs
            .map(|[own, other]| t!("drill-pairs", own = own, other = other))
            .unwrap_or_default(),
        pips: steps(0, 0),
        clock: None,
        board: BoardView::new(game, showing),
        narration: mover
            .map(|mover| narration::narrate(game, &drill.fresh_events, &mover))
            .unwrap_or_default(),
        headline: String::new(),
        detail: String::new(),
        verdict: match drill.beat {
            Beat::Asking => None,
            Beat::Replying(_) | Beat::Solved => Some("right"),
            Beat::Refuting(_) | Beat::Refuted => Some("wrong"),
        },
        is_solved: drill.beat == Beat::Solved,
        tools: moves::tools(game, &drill.draft, start.side(), is_asking),
        entry: (drill.beat != Beat::Solved).then(|| MoveEntry {
            example: typed::example(start),
            is_pinned: Preference::MoveEntry.is_on(profile),
            takes_moves: is_asking,
        }),
        controls: vec![
            Button::new(t!("action-hint"), Input::Play(Action::Hint))
                .icon(Icon::Hint)
                .enabled(is_asking && !drill.shows_hint),
        ],
    })
}

fn steps(filled: u32, total: u32) -> Pips {
    Pips {
        icon: Icon::Step,
        filled,
        total,
        label: t!("meter", done = filled, total = total),
    }
}

fn name(drill: &Drill, played: Move) -> String {
    names::move_name(drill.game.setup(), &drill.game.word(played))
}

/// Going on takes this one's place in the history, so that Back returns to the list.
fn onward(id: &str, place: Option<Place>) -> Button {
    Button::new(t!(id), place.map(|place| Input::Revise(Route::Solo(place)))).icon(Icon::Next)
}

fn tell_lesson(app: &App, drill: &Drill, id: &str, step: usize, view: &mut DrillView) -> Option<()> {
    let all = &app.solo.library.lessons;
    let place = all.iter().position(|lesson| lesson.id == id)?;
    let (total, mode, is_solved) = (
        all[place].exercises.len(),
        drill.game.setup().mode,
        drill.beat == Beat::Solved,
    );
    (view.title, view.subtitle) = (lessons::title(id), t!(&format!("mode-{}", mode.key)));
    view.pips = steps((step - usize::from(!is_solved)) as u32, total as u32);
    view.detail = t!(&format!("lesson-{id}-{step}{}", if is_solved { "-done" } else { "" }));
    let skipped = (1..total).find(|&earlier| !app.saving.career.has_solved_step(id, earlier));
    view.headline = match (drill.beat, drill.blunder) {
        (Beat::Solved, _) => t!(if step == total && skipped.is_none() {
            "lesson-complete"
        } else {
            "drill-right"
        }),
        (Beat::Refuted, Some((_, Some(reply)))) => t!("lesson-punished", reply = name(drill, reply)),
        // Once a wrong move is off the board, the words would seem to be about the next one.
        (Beat::Refuting(_) | Beat::Refuted, Some((wrong, _))) => t!("retry-wrong", move = name(drill, wrong)),
        _ => t!("lesson-step", step = step, total = total),
    };
    // A wrong move that ends the game, or sends the reply to a board, says so while it stands.
    if matches!(drill.beat, Beat::Refuting(_) | Beat::Refuted) {
        let side = |seat| Subject {
            name: names::side_name(&drill.game, seat),
            person: "other",
        };
        let result = narration::result(&drill.game, side).map(|(winner, reason)| format!("{winner} {reason}"));
        let sent_to = drill.game.position().ultimate().and_then(|ultimate| ultimate.sent_to);
        let sent = sent_to.map(|small| t!("lesson-sent", board = names::small_board_name(small)));
        view.detail = result.or(sent).unwrap_or(std::mem::take(&mut view.detail));
    }
    let at = |step: usize| {
        Some(Place::Lesson {
            id: id.to_owned(),
            step,
        })
        .filter(|_| (1..=total).contains(&step))
    };
    let back = onward("replay-previous", at(step - 1)).icon(Icon::Back);
    view.controls = match (is_solved, at(step + 1).or(skipped.and_then(at))) {
        (false, _) => vec![back, view.controls.remove(0)],
        (true, next @ Some(_)) => vec![back, onward("solo-continue", next).tone(Tone::Primary)],
        (true, None) => vec![
            Button::new(t!("lesson-play"), Input::Go(Route::New(modes::options_for(app, mode)))).icon(Icon::Play),
            onward(
                "lesson-next",
                Some(all.get(place + 1).map_or(Place::Lessons, lessons::start)),
            )
            .tone(Tone::Primary),
        ],
    };
    Some(())
}

fn tell_puzzle(drill: &Drill, puzzle: &Puzzle, view: &mut DrillView) {
    let (total, is_solved) = (puzzle.moves(), drill.beat == Beat::Solved);
    let (found, mode) = (drill.found(), t!(&format!("mode-{}", puzzle.game.setup().mode.key)));
    let left = total - found;
    (view.title, view.subtitle) = (
        t!("puzzle-title"),
        dotted([mode, t!("puzzle-rating", rating = puzzle.rating)]),
    );
    view.pips = steps(
        if is_solved {
            total
        } else {
            found + u32::from(matches!(drill.beat, Beat::Replying(_)))
        },
        total,
    );
    let refutation = drill.blunder.map(|(wrong, reply)| match reply {
        Some(reply) if drill.loses_to(wrong, reply) => {
            t!(
                "puzzle-punished",
                wrong = name(drill, wrong),
                reply = name(drill, reply)
            )
        }
        Some(reply) => t!(
            "puzzle-refuted",
            wrong = name(drill, wrong),
            reply = name(drill, reply),
            moves = left
        ),
        None => t!("puzzle-ended", wrong = name(drill, wrong)),
    });
    let rule = || {
        narration::instruction(&drill.game, &drill.draft)
            .unwrap_or_else(|| t!(if left > 1 { "puzzle-only" } else { "puzzle-last" }))
    };
    (view.headline, view.detail) = match drill.beat {
        Beat::Asking => (t!("puzzle-win-in", moves = left), refutation.unwrap_or_else(rule)),
        Beat::Replying(_) => (t!("drill-right"), String::new()),
        Beat::Refuting(_) => (t!("drill-wrong"), String::new()),
        Beat::Refuted => (t!("drill-wrong"), refutation.unwrap_or_default()),
        Beat::Solved => (t!("puzzle-solved"), t!("puzzle-mistakes", mistakes = drill.mistakes)),
    };
}

/// What a puzzle's place adds to it.
fn tell_sitting(app: &App, sitting: &Sitting, drill: &Drill, puzzle: &Puzzle, view: &mut DrillView) {
    let (mode, is_solved) = (
        t!(&format!("mode-{}", puzzle.game.setup().mode.key)),
        drill.beat == Beat::Solved,
    );
    let task = t!("puzzle-win-in", moves = puzzle.moves());
    let analyse = Button::new(t!("study-actions"), Input::Go(Route::analysis(drill.game.clone()))).icon(Icon::Review);
    let next = |shelf: &str| puzzles::next(app.solo.library.pack.as_ref()?, &app.saving.career, shelf, &puzzle.id);
    match (&sitting.place, &sitting.rush) {
        (_, Some(rush)) => {
            (view.title, view.controls) = (t!("rush-score", score = rush.score), Vec::new());
            view.pips = hearts(RUSH_MISSES - rush.misses, RUSH_MISSES);
            view.clock = Some((
                ClockView::until(rush.ends_at),
                t!("clock-label", person = "you", name = ""),
            ));
        }
        (Place::Daily, _) => {
            view.title = t!("daily-title");
            if is_solved {
                let streak = t!("solo-streak", days = app.saving.career.daily_streak(app.today).current);
                let heading = t!(
                    "daily-share",
                    app = t!("app-name"),
                    date = text::local_digits(&sitting.day.to_string())
                );
                let text = [heading, dotted([mode, task]), view.detail.clone(), streak.clone()].join("\n");
                let share = Button::new(
                    t!("action-share"),
                    Input::Share(Shared::Boast {
                        text,
                        path: Place::Daily.url(),
                    }),
                )
                .icon(Icon::Share);
                view.controls = vec![
                    analyse,
                    share.tone(Tone::Primary),
                    onward("puzzle-more", Some(Place::Puzzles)),
                ];
                let next = if app.saving.career.daily(app.today).0 {
                    "daily-tomorrow"
                } else {
                    "daily-ready"
                };
                view.detail = format!("{} {}", view.detail, t!(next, streak = streak));
            }
        }
        (Place::Puzzle { shelf, .. }, _) if is_solved => {
            view.controls = vec![
                analyse,
                onward("puzzle-next", next(shelf).or(Some(Place::Puzzles))).tone(Tone::Primary),
            ];
        }
        (Place::Puzzle { shelf, .. }, _) => {
            let pack = app.solo.library.pack.as_ref();
            let following = pack.and_then(|pack| puzzles::after_skipping(pack, &app.saving.career, shelf, &puzzle.id));
            view.controls.push(onward("puzzle-skip", following));
        }
        _ => {}
    }
}
