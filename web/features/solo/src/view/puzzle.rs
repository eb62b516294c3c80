//! What a lesson, the daily puzzle, a Rush or a shelf adds to the puzzle screen.

use throughline_board::small_board_name;
use throughline_core::ui::{Button, Tone};
use throughline_core::{Context, Icon, Input, Route, Shared, t, text};
use throughline_game::names::Subject;
use throughline_game::puzzle::{Phase, hint_button, steps};
use throughline_game::view::ClockView;
use throughline_game::{PuzzleAttempt, PuzzleView, narration};
use throughline_solo::puzzle::{Pack, Puzzle, RUSH_MISSES};

use super::{hearts, lessons, puzzles};
use crate::Address;
use crate::content::all_lessons;
use crate::puzzle_screen::PuzzleScreen;

pub(crate) fn view(cx: &Context, screen: &PuzzleScreen) -> Option<PuzzleView> {
    let attempt = screen.attempt.as_ref()?;
    if let Address::Lesson { id, step } = &screen.address {
        let mut view = PuzzleView::bare(cx, attempt)?;
        describe_lesson(cx, attempt, id, *step, &mut view)?;
        return Some(view.answering_touch(attempt));
    }
    let mut view = PuzzleView::of_puzzle(cx, attempt)?;
    describe_source(cx, screen, attempt, attempt.puzzle()?, &mut view);
    Some(view)
}

/// Going on takes this one's place in the history, so that Back returns to the list.
fn onward(id: &str, address: Option<Address>) -> Button {
    Button::new(t!(id), address.map(|address| Input::Replace(address.into()))).icon(Icon::Next)
}

fn describe_lesson(cx: &Context, attempt: &PuzzleAttempt, id: &str, step: usize, view: &mut PuzzleView) -> Option<()> {
    let all = all_lessons(cx);
    let place = all.iter().position(|lesson| lesson.id == id)?;
    let total = all[place].exercises.len();
    let mode = attempt.game.setup().mode;
    let is_solved = attempt.phase == Phase::Solved;
    view.title = lessons::title(id);
    view.subtitle = t!(&format!("mode-{}", mode.key));
    view.pips = steps((step - usize::from(!is_solved)) as u32, total as u32);
    view.detail = t!(&format!("lesson-{id}-{step}{}", if is_solved { "-done" } else { "" }));
    let skipped = (1..total).find(|&earlier| !cx.store.career.has_solved_step(id, earlier));
    view.headline = match (attempt.phase, attempt.blunder) {
        (Phase::Solved, _) => t!(if step == total && skipped.is_none() {
            "lesson-complete"
        } else {
            "drill-right"
        }),
        (Phase::Refuted, Some((_, Some(reply)))) => t!("lesson-punished", reply = attempt.move_name(reply)),
        // Once a wrong move is off the board, the words would seem to be about the next one.
        (Phase::Refuting(_) | Phase::Refuted, Some((wrong, _))) => t!("retry-wrong", move = attempt.move_name(wrong)),
        _ => t!("lesson-step", step = step, total = total),
    };
    // A wrong move that ends the game, or sends the reply to a board, says so while it stands.
    if matches!(attempt.phase, Phase::Refuting(_) | Phase::Refuted) {
        let side = |seat| Subject::side_in(&attempt.game, seat);
        let result = narration::result(&attempt.game, side).map(|(winner, reason)| format!("{winner} {reason}"));
        let sent_to = attempt.game.position().ultimate().and_then(|ultimate| ultimate.sent_to);
        let sent = sent_to.map(|small| t!("lesson-sent", board = small_board_name(small)));
        view.detail = result.or(sent).unwrap_or(std::mem::take(&mut view.detail));
    }
    let at = |step: usize| {
        Some(Address::Lesson {
            id: id.to_owned(),
            step,
        })
        .filter(|_| (1..=total).contains(&step))
    };
    let back = onward("replay-previous", at(step - 1)).icon(Icon::Back);
    view.controls = match (is_solved, at(step + 1).or(skipped.and_then(at))) {
        (false, _) => vec![back, hint_button(attempt)],
        (true, next @ Some(_)) => vec![back, onward("solo-continue", next).tone(Tone::Primary)],
        (true, None) => vec![
            Button::new(
                t!("lesson-play"),
                Input::Go(Route::new_game(&cx.store.options_for(mode))),
            )
            .icon(Icon::Play),
            onward(
                "lesson-next",
                Some(all.get(place + 1).map_or(Address::Lessons, lessons::start)),
            )
            .tone(Tone::Primary),
        ],
    };
    Some(())
}

fn describe_source(
    cx: &Context,
    screen: &PuzzleScreen,
    attempt: &PuzzleAttempt,
    puzzle: &Puzzle,
    view: &mut PuzzleView,
) {
    let mode = t!(&format!("mode-{}", puzzle.game.setup().mode.key));
    let is_solved = attempt.phase == Phase::Solved;
    let task = t!("puzzle-win-in", moves = puzzle.moves());
    let analyse = Button::new(t!("study-actions"), Input::Go(Route::analysis(&attempt.game))).icon(Icon::Review);
    let next = |shelf: &str| puzzles::next(cx.content.get::<Pack>()?, &cx.store.career, shelf, &puzzle.id);
    match (&screen.address, &screen.rush) {
        (_, Some(rush)) => {
            view.title = t!("rush-score", score = rush.score);
            view.controls = Vec::new();
            view.pips = hearts(RUSH_MISSES - rush.misses, RUSH_MISSES);
            view.clock = Some((
                ClockView::until(rush.ends_at),
                t!("clock-label", person = "you", name = ""),
            ));
        }
        (Address::Daily, _) => {
            view.title = t!("daily-title");
            if is_solved {
                let streak = t!("solo-streak", days = cx.store.career.daily_streak(cx.today).current);
                let heading = t!(
                    "daily-share",
                    app = t!("app-name"),
                    date = text::local_digits(&screen.day.to_string())
                );
                let text = [heading, text::dotted([mode, task]), view.detail.clone(), streak.clone()].join("\n");
                let share = Button::new(
                    t!("action-share"),
                    Input::Share(Shared::TextWithLink {
                        text,
                        route: Route::daily_puzzle(),
                    }),
                )
                .icon(Icon::Share);
                view.controls = vec![
                    analyse,
                    share.tone(Tone::Primary),
                    onward("puzzle-more", Some(Address::Puzzles)),
                ];
                let next = if cx.store.career.daily(cx.today).0 {
                    "daily-tomorrow"
                } else {
                    "daily-ready"
                };
                view.detail = format!("{} {}", view.detail, t!(next, streak = streak));
            }
        }
        (Address::Puzzle { shelf, .. }, _) if is_solved => {
            view.controls = vec![
                analyse,
                onward("puzzle-next", next(shelf).or(Some(Address::Puzzles))).tone(Tone::Primary),
            ];
        }
        (Address::Puzzle { shelf, .. }, _) => {
            let pack = cx.content.get::<Pack>();
            let following = pack.and_then(|pack| puzzles::after_skipping(pack, &cx.store.career, shelf, &puzzle.id));
            view.controls.push(onward("puzzle-skip", following));
        }
        _ => {}
    }
}
