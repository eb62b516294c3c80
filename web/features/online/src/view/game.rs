//! An online game: the usual game screen, with other players, words and controls.

use throughline_core::{t, text};
use throughline_game::{GameView, PlayerView};
use throughline_protocol::account::ClientError;
use throughline_protocol::live::{Emote, FRIENDLY_GAMES_A_DAY, MatchKind, Phase, SeatState, has_begun};
use throughline_rules::{Seat, Stage};

use super::blocks::page_of;
use super::controls::{controls, mail_tools};
use super::{ViewContext, mail, planning};
use crate::game::OnlineGame;
use crate::labels;

fn name_of(seat: &SeatState) -> String {
    super::name_of(seat.player.as_ref())
}

pub(crate) fn emote_text(emote: Emote) -> String {
    t!(&format!("live-emote-{}", emote.word()))
}

pub(crate) fn view(cx: &ViewContext, game: &OnlineGame, is_connected: bool) -> GameView {
    let state = &game.state;
    let mut view = GameView::new(&game.current, cx);
    let now = cx.step.now.steady;
    let owner = state.you.unwrap_or(Seat::One);
    let has_room = !view.is_error && game.current.controller.draft.foul.is_none();
    let is_queued = cx.online.has_queued_move(&state.code);
    // The result reckons the XP of a game between people, and the server's bot pays by its level.
    let has_bot = state
        .seats
        .iter()
        .flat_map(|seat| &seat.player)
        .any(|player| player.bot.is_some());
    view.owner.earnings.take_if(|_| has_bot);
    describe_player(&mut view.opponent, game, owner.other(), now);
    describe_player(&mut view.owner, game, owner, now);
    let notes = [
        (state.is_rated && state.stakes != MatchKind::Ranked).then(|| t!("terms-rated")),
        (state.round > 0).then(|| t!("series-round", number = state.round + 1, draws = state.draws)),
        (state.watchers > 0).then(|| t!("live-watchers", count = state.watchers)),
        state.is_delayed.then(|| t!("live-delayed")),
    ];
    view.subtitle = text::dotted(
        [labels::stakes(state.stakes)]
            .into_iter()
            .chain(notes.into_iter().flatten()),
    );
    let said = Seat::BOTH
        .into_iter()
        .filter(|&seat| state.you != Some(seat))
        .find_map(|seat| Some((seat, game.emotes[seat.index()]?.0)));
    view.alarm
        .extend(said.map(|(seat, emote)| format!(" {}: {}", name_of(&state.seats[seat.index()]), emote_text(emote))));
    if !is_queued && let Some(left) = mail::time_left(cx, state) {
        let on_turn = if state.game.to_move() == Some(owner) {
            &mut view.owner
        } else {
            &mut view.opponent
        };
        on_turn.note = left;
    }
    if is_queued {
        (view.headline, view.detail) = match cx.online.outgoing.error {
            None => (t!("live-sending"), String::new()),
            Some(ClientError::Offline) => (t!("mail-queued"), t!("mail-queued-text")),
            Some(error) => (t!("mail-queued"), labels::error(error)),
        };
    } else if !is_connected && state.phase == Phase::Playing {
        view.headline = t!("live-reconnecting");
        view.detail = state.you.map(|_| t!("live-reconnecting-text")).unwrap_or_default();
    } else if game.has_unconfirmed_end() {
        view.headline = t!("live-sending");
        view.detail = String::new();
        (view.result, view.owner.earnings) = (None, None);
    } else if let Some(news) = news(game, now).filter(|_| has_room) {
        view.detail = news;
    } else if let Some(reminder) = before_start(game, now).filter(|_| has_room) {
        // It must not hide what an opening's first steps ask for. Only a countdown is worth another place.
        if !state.is_own_turn() || state.game.position().stage() == Stage::Open {
            view.detail = reminder;
        } else if state.first_move_ms.is_some() {
            view.owner.note = reminder;
        }
    } else if state.you.is_none() && state.phase == Phase::Playing {
        view.detail.clear();
    }
    view.entry = view.entry.filter(|_| state.you.is_some());
    view.controls = controls(cx, game, is_connected && !is_queued, now);
    if state.mail.is_some() && state.you.is_some() {
        // Their room is always kept, so that the board never moves.
        let own = view.tools.take().filter(|_| state.is_own_turn());
        view.tools = Some(own.unwrap_or_else(|| mail_tools(cx, state)));
    }
    match &game.planning {
        Some(planning) => planning::overlay(cx, view, planning, state),
        None => view,
    }
}

fn describe_player(view: &mut PlayerView, game: &OnlineGame, seat: Seat, now: u64) {
    let own = &game.state.seats[seat.index()];
    let Some(player) = &own.player else { return };
    view.name = labels::name(player);
    // Leaving a live game would be resigning it.
    view.link = page_of(player).filter(|_| !game.is_live());
    view.avatar = labels::avatar(player).to_owned();
    view.is_framed = game.state.you == Some(seat);
    view.score = (game.state.round > 0 || game.state.stakes == MatchKind::Room && game.state.has_ended())
        .then(|| (own.wins, t!("series-wins", wins = own.wins)));
    view.callout = game.emotes[seat.index()].map(|(emote, _)| emote_text(emote));
    let before = player.rating.unwrap_or(throughline_protocol::ladder::START_RATING);
    view.tally = match (own.rated, game.state.is_rated) {
        (Some(after), _) => {
            let change = format!(
                "\u{2066}{}{}\u{2069}",
                if after < before { "−" } else { "+" },
                t!("number", number = after.abs_diff(before))
            );
            format!("{} ({change})", t!("number", number = after))
        }
        (None, true) if !own.is_berserk => labels::rating(before, player.is_provisional),
        _ if own.is_berserk => t!("arena-berserk"),
        // Two guests' names and faces can look alike.
        _ if game.state.you == Some(seat) && view.earnings.is_none() => t!("player-you"),
        _ => String::new(),
    };
    match game.left_of(own.grace_ms, now).filter(|&left| left > 0) {
        Some(left) => view.note = t!("live-grace", seconds = left.div_ceil(1_000)),
        None if !own.is_present && game.state.mail.is_none() => view.note = t!("live-left"),
        None => {}
    }
}

fn news(game: &OnlineGame, now: u64) -> Option<String> {
    let state = &game.state;
    let (own, other) = state.sides().map(|[own, other]| (own, other)).unzip();
    let loser = state.game.outcome().and_then(|outcome| outcome.winner).map(Seat::other);
    let says = |id: &str, seat: &SeatState| Some(t!(id, name = name_of(seat)));
    match (own, other) {
        (_, Some(other)) if other.wants_rematch => says("live-wants-rematch", other),
        (Some(own), _) if own.wants_rematch => Some(t!("live-rematch-offered")),
        _ if state.phase == Phase::Forfeited && loser == state.you => Some(t!("live-you-forfeited")),
        _ if state.phase == Phase::Forfeited => says("live-forfeited", &state.seats[loser?.index()]),
        (_, Some(other)) if game.can_claim(now) => says("live-can-claim", other),
        (_, Some(other)) if other.offers_draw => says("live-offers-draw", other),
        (_, Some(other)) if other.wants_takeback => says("takeback-wanted", other),
        (_, Some(other)) if other.grace_ms.is_some() => says("live-dropped", other),
        (Some(own), _) if own.can_go_berserk && !state.is_own_turn() => Some(t!("arena-berserk-help")),
        (Some(own), _) if own.offers_draw => Some(t!("live-draw-offered")),
        (Some(own), _) if own.wants_takeback => Some(t!("takeback-asked")),
        (Some(_), _) if state.is_past_rated_limit && !has_begun(&state.game) => {
            Some(t!("terms-past-limit", games = FRIENDLY_GAMES_A_DAY))
        }
        _ if game.is_past_arena(now) => Some(t!("arena-ended")),
        _ => None,
    }
}

/// What there is to say until both players have moved.
fn before_start(game: &OnlineGame, now: u64) -> Option<String> {
    let state = &game.state;
    match state.sides() {
        _ if !game.is_live() || has_begun(&state.game) => None,
        _ if let Some(left) = game.left_of(state.first_move_ms, now) => {
            Some(t!("live-first-move", seconds = left.div_ceil(1_000)))
        }
        Some([_, other]) if !other.is_present => Some(t!("live-away", name = name_of(other))),
        _ if state.timing.is_some() => Some(t!("live-clocks-wait")),
        _ => None,
    }
}
