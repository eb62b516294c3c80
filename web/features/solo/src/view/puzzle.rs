//! What a lesson, the daily puzzle, a Rush or a shelf adds to the puzzle screen.

use throughline_board::small_board_name;
use throughline_core::ui::{Button, Tone};
use throughline_core::{Context, Icon, Input, Route, Shared, t, text};
use throughline_game::names::Subject;
use throughline_game::puzzle::{Phase, hint_button, steps};
use throughline_game::view::ClockView;
use throughline_game::{PuzzleAttempt, PuzzleView, narration};
use throughline_solo::Dailies;
use throughline_solo::puzzle::{Pack, Puzzle, RUSH_MISSES};

use super::{hearts, lessons};
use crate::content::all_lessons;
use crate::daily::DailyPuzzle;
use crate::puzzle_screen::PuzzleScreen;
use crate::{Address, shelves};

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
    let next = |shelf: &str| shelves::next(cx.content.get::<Pack>()?, &cx.store.career, shelf, &puzzle.id);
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
        (Address::Daily(_), _) if let Some(daily) = DailyPuzzle::at(&screen.address, screen.day, cx) => {
            describe_daily(cx, daily, text::dotted([mode, task]), analyse, view);
        }
        (Address::Puzzle { shelf, .. }, _) if is_solved => {
            view.controls = vec![
                analyse,
                onward("puzzle-next", next(shelf).or(Some(Address::Puzzles))).tone(Tone::Primary),
            ];
        }
        (Address::Puzzle { shelf, .. }, _) => {
            let pack = cx.content.get::<Pack>();
            let following = pack.and_then(|pack| shelves::after_skipping(pack, &cx.store.career, shelf, &puzzle.id));
            view.controls.push(onward("puzzle-skip", following));
        }
        _ => {}
    }
    if let [.., (_, before), (id, after)] = cx.store.career.puzzle_ratings()[..]
        && id == puzzle.id
        && screen.rush.is_none()
    {
        let change = format!(
            "\u{2066}{}{}\u{2069}",
            if after < before { "−" } else { "+" },
            t!("number", number = after.abs_diff(before))
        );
        let rating = format!("{} ({change})", t!("puzzles-own-rating", rating = after));
        view.note = text::dotted(
            [std::mem::take(&mut view.note), rating]
                .into_iter()
                .filter(|part| !part.is_empty()),
        );
    }
}

/// `about` names the game and the task, and gives no move away.
fn describe_daily(cx: &Context, daily: DailyPuzzle, about: String, analyse: Button, view: &mut PuzzleView) {
    let career = &cx.store.career;
    let level = |is_hard| if is_hard { "daily-hard" } else { "daily-easy" };
    let date = text::local_digits(&daily.day.to_string());
    view.title = if daily.is_past {
        t!("daily-past", date = &date)
    } else {
        t!("daily-title")
    };
    view.subtitle = text::dotted([t!(level(daily.is_hard)), std::mem::take(&mut view.subtitle)]);
    let is_other_solved = cx
        .content
        .get::<Dailies>()
        .is_some_and(|dailies| dailies.standing(career, daily.day, !daily.is_hard).0);
    let other = (!is_other_solved).then(|| onward(level(!daily.is_hard), Some(daily.address(!daily.is_hard))));
    if !view.is_solved {
        return view.controls.extend(other.map(|other| other.icon(Icon::Swap)));
    }
    let streak = (!daily.is_past).then(|| t!("solo-streak", days = career.daily_streak(cx.today).current));
    let heading = t!("daily-share", app = t!("app-name"), date = date);
    let lines = Vec::from_iter([heading, about, view.detail.clone()].into_iter().chain(streak.clone()));
    let route = if daily.is_first && !daily.is_past {
        Route::daily_puzzle()
    } else {
        daily.address(daily.is_hard).into()
    };
    let share = Button::new(
        t!("action-share"),
        Input::Share(Shared::TextWithLink {
            text: lines.join("\n"),
            route,
        }),
    )
    .icon(Icon::Share);
    if let Some(streak) = streak {
        let next = match other {
            _ if daily.day < cx.today => "daily-ready",
            Some(_) => "daily-other",
            None => "daily-tomorrow",
        };
        view.detail = format!("{} {}", view.detail, t!(next, streak = streak));
    }
    view.controls = match other {
        Some(other) => vec![analyse, share, other.tone(Tone::Primary)],
        None => vec![
            analyse,
            share.tone(Tone::Primary),
            onward("puzzle-more", Some(Address::Puzzles)),
        ],
    };
}
