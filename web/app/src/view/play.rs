//! The game screen.

use std::rc::Rc;

use throughline_progress::{Opponent, Profile};
use throughline_rules::{Family, PAIRS_TO_WIN, Seat, Stage};
use throughline_solo::journey::RIVALS;

use super::board::{BoardView, Look, Showing};
use super::moves::{MoveEntry, MoveView, move_list, tools};
use super::names::{self, Subject};
use super::{Button, ClockView, Pips, Tone, hints, narration, solo};
use crate::play::{Action, Bot, Controller, Latest, Party, typed};
use crate::preferences::{player_avatar, player_name};
use crate::solo::Place;
use crate::study::{Lens, Spot};
use crate::{App, IS_WHOLE, Icon, Input, Now, Preference, Route, Sheet, t, text};

#[derive(Clone, Debug, PartialEq)]
pub struct PlayView {
    pub title: String,
    pub subtitle: String,
    /// The opponent, shown above the board, then the owner.
    pub players: [Rc<PlayerView>; 2],
    /// What a rival is saying. `None` in games that have no rival; otherwise its room is kept.
    pub speech: Option<String>,
    pub board: Rc<BoardView>,
    /// Spoken before the headline, and not shown.
    pub narration: String,
    pub headline: String,
    pub detail: String,
    pub is_refusal: bool,
    /// Changes with each refusal.
    pub refusals: u32,
    /// Spoken at once, over anything else: a clock is nearly out.
    pub alarm: String,
    /// `None` once the game is over.
    pub entry: Option<MoveEntry>,
    /// `None` in games that never have tools. Otherwise its room is kept, so that the board never moves.
    pub tools: Option<Vec<Button>>,
    pub controls: Vec<Button>,
    pub moves: Rc<[MoveView]>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct PlayerView {
    pub name: String,
    pub avatar: String,
    /// The picture of the mark held, where a seat holds one.
    pub mark: Option<String>,
    pub note: String,
    /// Follows the note: the XP earned, or how a quest stands.
    pub tally: String,
    pub pips: Option<Pips>,
    pub is_framed: bool,
    pub callout: Option<String>,
    /// Games won in the series, and that in words.
    pub score: Option<(u32, String)>,
    pub clock: Option<ClockView>,
    pub clock_label: String,
    pub is_on_turn: bool,
    pub is_thinking: bool,
    pub has_won: bool,
}

pub(super) fn view(app: &App, controller: &Controller) -> PlayView {
    let (session, profile) = (&controller.session, &app.saving.profile);
    let game = &session.game;
    let (markers, hint) = hints::view(&controller.hinting, game).unzip();
    let showing = Showing {
        markers: markers.as_deref().unwrap_or_default(),
        draft: (!session.is_over()).then_some(controller.draft),
        is_locked: !controller.is_players_turn(),
        fresh_events: &controller.fresh_events,
        coordinates: Preference::Coordinates.is_on(profile),
        move_numbers: Preference::MoveNumbers.is_on(profile),
    };
    let alarm = |seat| Subject::side(session, profile, seat).says("said-low-time");
    let (headline, detail) = status(controller, profile);
    let subtitle = match (session.round(), session.score()[2]) {
        (0, _) => names::measurements(game.setup()),
        (round, draws) => t!("series-round", number = round + 1, draws = draws),
    };
    let mut view = PlayView {
        title: names::mode_name(game.setup()),
        subtitle,
        players: [Party::Opponent, Party::Owner].map(|party| player(controller, profile, party).into()),
        speech: None,
        board: BoardView::new(game, showing),
        narration: spoken(controller, profile),
        headline,
        detail: controller.refusal.map(text::move_error).or(hint).unwrap_or(detail),
        is_refusal: controller.refusal.is_some(),
        refusals: controller.refusals,
        alarm: controller.short_of_time.map(alarm).unwrap_or_default(),
        entry: (!session.is_over()).then(|| MoveEntry {
            example: typed::example(game.position()),
            is_pinned: Preference::MoveEntry.is_on(profile),
            takes_moves: controller.is_players_turn(),
        }),
        tools: own_tools(controller),
        controls: controls(controller),
        moves: move_list(game, game.moves().len(), |_| None),
    };
    view.controls[1]
        .input
        .take_if(|_| app.is_playing_online() && !session.is_over());
    if session.remote.is_some() {
        return view;
    }
    offer_lesson(app, controller, &mut view);
    if IS_WHOLE {
        solo::quest::dress(app, session, &mut view);
    }
    view
}

/// Until the player's first move in their first game of a mode, its lesson stands in for Restart. A rival teaches instead.
fn offer_lesson(app: &App, controller: &Controller, view: &mut PlayView) {
    let (session, key) = (&controller.session, controller.session.game.setup().mode.key);
    let has_moved = session.game.movers().iter().any(|&seat| session.bot_in(seat).is_none());
    let is_new = app
        .saving
        .overview
        .as_ref()
        .is_some_and(|overview| !overview.totals.modes.contains_key(key));
    if is_new && !has_moved && !session.is_over() && session.rival().is_none() && !app.saving.career.has_learnt(key) {
        view.controls[2] = Button::new(
            t!("lesson-offer"),
            Input::from(Place::Lesson {
                id: key.to_owned(),
                step: 1,
            }),
        )
        .icon(Icon::Lesson);
        if view.detail.is_empty() {
            view.detail = t!("lesson-offer-text");
        }
    }
}

fn spoken(controller: &Controller, profile: &Profile) -> String {
    let (session, game) = (&controller.session, &controller.session.game);
    match (controller.latest, game.moves().last().zip(game.movers().last())) {
        (Latest::Undo, _) => t!("said-undone"),
        (Latest::Pick, _) => {
            let chosen = own_tools(controller)
                .into_iter()
                .flatten()
                .find(|tool| tool.is_chosen == Some(true));
            chosen.map(|tool| tool.label).unwrap_or_default()
        }
        // On a person's turn, a decision is in the status already.
        (Latest::Move, Some((played, &seat))) if !(played.is_decision() && is_decision_shown(controller)) => {
            let mover = Subject::mover(session, profile, seat, game.moves().len() - 1);
            let sentences = [
                Some(narration::narrate(game, &controller.fresh_events, &mover)),
                callout(controller, profile, seat),
            ];
            sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
        }
        _ => String::new(),
    }
}

fn is_decision_shown(controller: &Controller) -> bool {
    controller.is_players_turn() && narration::instruction(&controller.session.game, &controller.draft).is_none()
}

fn callout(controller: &Controller, profile: &Profile, seat: Seat) -> Option<String> {
    let callout = controller.callouts[seat.index()].filter(|_| Preference::Callouts.is_on(profile))?;
    Some(t!(&format!("callout-{}", callout.word())))
}

fn status(controller: &Controller, profile: &Profile) -> (String, String) {
    let (session, game) = (&controller.session, &controller.session.game);
    let Some(seat) = game.to_move() else {
        return narration::result(game, |seat| Subject::side(session, profile, seat)).unwrap_or_default();
    };
    let mover = Subject::mover(session, profile, seat, game.moves().len());
    if controller.bot == Bot::Failed {
        return (t!("bot-failed"), t!("bot-failed-help"));
    }
    if !controller.is_players_turn() {
        let wait = (controller.latest == Latest::TypedTooSoon).then(|| t!("entry-wait"));
        return (mover.says("turn-thinking"), wait.unwrap_or_default());
    }
    // An opening's decision changes nothing on the board, so it is shown as well as spoken.
    let decision = || {
        let (&last, &by) = game.moves().last().zip(game.movers().last())?;
        let decider = Subject::mover(session, profile, by, game.moves().len() - 1);
        last.is_decision()
            .then(|| narration::narrate(game, &controller.fresh_events, &decider))
    };
    let detail = narration::instruction(game, &controller.draft)
        .or_else(decision)
        .unwrap_or_default();
    (
        controller
            .announced_win
            .map_or_else(|| mover.says("turn"), |moves| t!("bot-announces", moves = moves)),
        detail,
    )
}

fn player(controller: &Controller, profile: &Profile, party: Party) -> PlayerView {
    let (session, game) = (&controller.session, &controller.session.game);
    let (position, seat) = (game.position(), session.seat_of(party));
    let (side, look) = (position.side_of(seat), Look::of(game.setup()));
    let is_undecided = matches!(
        position.stage(),
        Stage::Proposing(_) | Stage::Choosing | Stage::Adding(_) | Stage::Deciding
    );
    let holds_mark = position.family() != Family::EitherMark && !is_undecided;
    let is_on_turn = game.to_move() == Some(seat);
    let up = session.player_at(seat, game.moves().len());
    let partner = || {
        t!(
            "note-partner",
            name = text::isolated(&player_name(profile, (up + 2) % 4))
        )
    };
    let notes = [
        names::role_name(game.setup(), seat),
        position
            .pente()
            .map(|pente| t!("note-pairs", pairs = pente.pairs[side.index()], goal = PAIRS_TO_WIN)),
        position.powers().map(|left| {
            t!(
                "note-charges",
                bombs = left.bombs[side.index()],
                walls = left.walls[side.index()]
            )
        }),
        (session.options.opponent == Opponent::Table).then(partner),
    ];
    let notes: Vec<String> = notes.into_iter().flatten().collect();
    let note = match (notes.is_empty(), holds_mark) {
        (false, _) => names::listed(notes),
        (true, true) => t!("note-mark", mark = names::mark_name(look, side)),
        (true, false) => t!(if is_undecided { "note-undecided" } else { "note-either" }),
    };
    let style = session
        .bot_in(seat)
        .and(session.options.style())
        .map(|style| t!(&format!("style-{}", style.word())));
    let note = names::listed(style.into_iter().chain([note]).collect());
    let subject = Subject::mover(session, profile, seat, game.moves().len());
    let wins = session.score()[party as usize];
    let is_series = session.round() > 0 || session.bot_in(session.seat_of(Party::Opponent)).is_none();
    let is_unnamed_owner = subject.person == "you" && Preference::Name(0).of(profile).is_empty();
    let is_paid = party == Party::Owner && session.is_over() && subject.person == "you";
    let earned = is_paid
        .then(|| session.fact(&Now::default()))
        .flatten()
        .filter(|fact| fact.xp > 0);
    PlayerView {
        clock_label: subject.says("clock-label"),
        name: if is_unnamed_owner {
            t!("player-you")
        } else {
            subject.name
        },
        avatar: match session.bot_in(seat) {
            Some(level) => session
                .rival()
                .map_or_else(|| format!("bot-{level}"), |chapter| RIVALS[chapter].to_owned()),
            None => player_avatar(profile, up).to_owned(),
        },
        mark: holds_mark.then(|| names::mark_art(look, side)),
        note,
        tally: earned.map(|fact| t!("note-xp", xp = fact.xp)).unwrap_or_default(),
        pips: None,
        is_framed: up == 0,
        callout: callout(controller, profile, seat),
        score: is_series.then(|| (wins, t!("series-wins", wins = wins))),
        clock: controller.clock.map(|clock| ClockView { clock, seat }),
        is_on_turn,
        is_thinking: is_on_turn && matches!(controller.bot, Bot::Thinking { .. } | Bot::Holding { .. }),
        has_won: game.outcome().is_some_and(|outcome| outcome.winner == Some(seat)),
    }
}

fn own_tools(controller: &Controller) -> Option<Vec<Button>> {
    let game = &controller.session.game;
    let side = controller
        .resigning_seat()
        .map_or(game.position().side(), |seat| game.position().side_of(seat));
    tools(game, &controller.draft, side, controller.is_players_turn())
}

fn controls(controller: &Controller) -> Vec<Button> {
    let session = &controller.session;
    let act = |id, icon, action| Button::new(t!(id), Input::Play(action)).icon(icon);
    let ask = |id, icon, sheet| Button::new(t!(id), Input::OpenSheet(sheet)).icon(icon);
    if session.is_over() {
        return vec![
            Button::new(
                t!("action-review"),
                Input::Go(Spot::end_of(session.game.clone(), Lens::Review).into()),
            )
            .icon(Icon::Review),
            act("action-rematch", Icon::Restart, Action::BeginAgain).tone(Tone::Primary),
            Button::new(t!("action-new-game"), Input::Go(Route::Modes)).icon(Icon::Modes),
        ];
    }
    let last = if controller.bot == Bot::Failed {
        act("action-retry", Icon::Bot, Action::RetryBot).tone(Tone::Primary)
    } else if session.game.foregone_ending().is_some() {
        act("action-conclude", Icon::Draw, Action::Conclude).tone(Tone::Primary)
    } else {
        ask("action-resign", Icon::Resign, Sheet::Resign)
    };
    vec![
        act("action-undo", Icon::Undo, Action::Undo).enabled(controller.undo_point().is_some()),
        act(
            if controller.hinting.asks == 0 {
                "action-hint"
            } else {
                "action-suggest"
            },
            Icon::Hint,
            Action::Hint,
        )
        .enabled(controller.is_players_turn() && session.allows(|terms| terms.allows_hints)),
        ask("action-restart", Icon::Restart, Sheet::Restart)
            .enabled(session.is_under_way() && session.allows(|terms| terms.allows_restart)),
        last,
    ]
}
