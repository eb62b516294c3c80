//! What a finished game earned, what the engine made of it, and the step that fits it best.

use throughline_core::ui::{Button, Meter, Tone};
use throughline_core::{Context, Icon, Input, LEVELS, Party, Recipient, Route, Session, t};
use throughline_progress::{Form, GameFact, Opponent, Rank, Verdict, game_xp, hash};

use crate::debrief::{Conclusions, Debrief};
use crate::local_game::PlayLevel;
use crate::{Match, names};

const WINS_TO_GO_UP: u32 = 2;
const LOSSES_TO_EASE: u32 = 3;

#[derive(Clone, Debug, PartialEq)]
pub struct ResultView {
    /// `won`, `lost` or `drawn`.
    pub spot: &'static str,
    /// To the review. Its label is the accuracy, and its detail the turning point. `None` if the game cannot be judged.
    pub insight: Option<Button>,
    /// The player's chances after each move, in percent. Empty until they are known.
    pub chances: Vec<u8>,
    pub turning_point: Option<usize>,
}

/// The XP that a game earned, and the level that the player then stands at.
#[derive(Clone, Debug, PartialEq)]
pub struct Earnings {
    pub xp: u64,
    /// `None` until the store has answered.
    pub level: Option<Meter>,
}

pub(super) fn earnings(session: &Session, cx: &Context) -> Option<Earnings> {
    let fact = session.fact(&cx.step.now)?;
    let xp = match &session.remote {
        Some(remote) if remote.is_watching => return None,
        Some(_) => game_xp(&GameFact {
            rival: Some(String::new()),
            ..fact
        }),
        None => fact.xp,
    };
    let level = cx.store.overview.as_ref().map(|overview| {
        let Rank { level, progress } = Rank::of(overview.totals.xp);
        let (done, total) = progress.unwrap_or((1, 1));
        Meter {
            label: t!("rank-level", level = level),
            ..Meter::new(done, total)
        }
    });
    (xp > 0).then_some(Earnings { xp: xp.into(), level })
}

/// Between friends, or to a watcher, any win is somebody's.
fn is_own(session: &Session) -> bool {
    let is_watching = session.remote.as_ref().is_some_and(|remote| remote.is_watching);
    session.is_played_by_other(session.seat_of(Party::Opponent)) && !is_watching
}

/// As that party is told it.
pub(super) fn result(current: &Match, party: Party, cx: &Context) -> Option<ResultView> {
    let session = &current.session;
    let conclusions = current.debrief.conclusions();
    let is_pending = Debrief::is_possible(session, cx) && !matches!(current.debrief, Debrief::Failed);
    let pending = is_pending.then(|| Button::new(t!("result-judging"), None));
    let owners_chances = conclusions.into_iter().flat_map(|conclusions| &conclusions.chances);
    Some(ResultView {
        spot: match session.verdict()? {
            Verdict::Drawn => "drawn",
            Verdict::Lost if is_own(session) => "lost",
            Verdict::Won | Verdict::Lost => "won",
        },
        insight: conclusions
            .map(|conclusions| insight(current, party, conclusions))
            .or(pending),
        chances: owners_chances
            .map(|&percent| if party == Party::Owner { percent } else { 100 - percent })
            .collect(),
        turning_point: conclusions.and_then(|conclusions| conclusions.turning_point),
    })
}

/// Once the engine has gone over the game.
pub(super) fn accuracy(current: &Match, party: Party) -> Option<String> {
    let by_seat = current.debrief.conclusions()?.appraisal.accuracy;
    Some(t!(
        "history-accuracy",
        percent = by_seat[current.session.seat_of(party).index()]
    ))
}

fn insight(current: &Match, party: Party, conclusions: &Conclusions) -> Button {
    let label = accuracy(current, party).unwrap_or_default();
    let review = Route::review(&current.session.game);
    let (route, detail) = match conclusions.turning_point.map(|ply| ply + 1) {
        Some(number) => (
            review.with("ply", &number.to_string()),
            t!("result-turned", number = number),
        ),
        None => (review, t!("result-steady")),
    };
    Button::new(label, Input::Go(route)).detail(detail)
}

/// The run of results that this game has ended, once the store has counted it.
fn form<'a>(session: &Session, cx: &'a Context) -> Option<&'a Form> {
    let latest = hash(session.game.to_string().as_bytes());
    let mut forms = cx.store.overview.as_ref()?.trends.forms.iter();
    forms.find(|form| form.latest == latest && Opponent::Bot(form.level) == session.options.opponent)
}

fn after_form(session: &Session, cx: &Context) -> Option<Button> {
    let form = form(session, cx)?;
    let mode = session.game.setup().mode.key;
    let to_level = |level: u8, icon| {
        let input = Input::send(Recipient::Screen, PlayLevel(level));
        let can_choose = session.solo_terms.is_none() && LEVELS.contains(&level);
        can_choose.then(|| Button::new(t!("result-try-level", level = names::level_name(level)), input).icon(icon))
    };
    let lesson = || Button::new(t!("result-lesson"), Input::Go(Route::lesson(mode, 1))).icon(Icon::Lesson);
    match form.verdict {
        Verdict::Won if form.games >= WINS_TO_GO_UP => {
            Some(to_level(form.level + 1, Icon::Promote)?.detail(t!("result-wins", games = form.games)))
        }
        Verdict::Lost if form.games >= LOSSES_TO_EASE => {
            let easier = to_level(form.level - 1, Icon::Sprout);
            let step = easier.or_else(|| (!cx.store.career.has_learnt(mode)).then(lesson))?;
            Some(step.detail(t!("result-losses", games = form.games)))
        }
        _ => None,
    }
}

/// A win that was missed in a game that was won all the same is not worth the button.
fn missed_win(current: &Match) -> Option<Button> {
    let session = &current.session;
    let is_telling = is_own(session) && session.verdict() != Some(Verdict::Won);
    let ply = current.debrief.conclusions().filter(|_| is_telling)?.missed_win()?;
    let find = Button::new(t!("result-puzzle"), Input::Go(Route::retry(&session.game, ply)));
    Some(
        find.icon(Icon::Puzzle)
            .detail(t!("result-puzzle-why", number = ply + 1)),
    )
}

/// `None` where playing again is as good as anything. Its detail says why it is offered.
pub fn next_step(current: &Match, cx: &Context) -> Option<Button> {
    let step = after_form(&current.session, cx).or_else(|| missed_win(current));
    step.map(|step| step.tone(Tone::Primary))
}
