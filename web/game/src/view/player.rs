//! A player's card beside the board.

use throughline_board::{Look, mark_art, mark_name};
use throughline_core::preferences::{player_avatar, player_name};
use throughline_core::ui::Pips;
use throughline_core::{Input, Party, Preference, t, text};
use throughline_progress::{Opponent, Profile};
use throughline_rules::{Family, PAIRS_TO_WIN, Stage};
use throughline_solo::journey::RIVALS;

use super::{ClockView, Earnings};
use crate::Match;
use crate::names::{self, Subject};
use crate::view::status::callout;

#[derive(Clone, Debug, PartialEq)]
pub struct PlayerView {
    pub name: String,
    /// To their page.
    pub link: Option<Input>,
    pub avatar: String,
    /// The picture of the mark held, where a seat holds one.
    pub mark: Option<String>,
    pub note: String,
    /// Beside the note: a rating, or how a solo game stands.
    pub tally: String,
    /// In the note's place.
    pub earnings: Option<Earnings>,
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

pub(super) fn player(current: &Match, profile: &Profile, party: Party) -> PlayerView {
    let session = &current.session;
    let game = &current.session.game;
    let position = game.position();
    let seat = session.seat_of(party);
    let side = position.side_of(seat);
    let look = Look::of(game.setup());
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
        (false, _) => text::listed(notes),
        (true, true) => t!("note-mark", mark = mark_name(look, side)),
        (true, false) => t!(if is_undecided { "note-undecided" } else { "note-either" }),
    };
    let style = session
        .bot_in(seat)
        .and(session.options.style())
        .map(|style| t!(&format!("style-{}", style.word())));
    let note = text::listed(style.into_iter().chain([note]).collect());
    let subject = Subject::mover(session, profile, seat, game.moves().len());
    let wins = session.score()[party as usize];
    let is_series = session.round() > 0 || session.bot_in(session.seat_of(Party::Opponent)).is_none();
    let is_unnamed_owner = subject.person == "you" && Preference::Name(0).of(profile).is_empty();
    PlayerView {
        link: None,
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
        mark: holds_mark.then(|| mark_art(look, side)),
        note,
        tally: String::new(),
        earnings: None,
        pips: None,
        is_framed: up == 0,
        callout: callout(current, profile, seat),
        score: is_series.then(|| (wins, t!("series-wins", wins = wins))),
        clock: current.clock.map(|clock| ClockView { clock, seat }),
        is_on_turn,
        is_thinking: is_on_turn && current.bot.is_busy(),
        has_won: game.outcome().is_some_and(|outcome| outcome.winner == Some(seat)),
    }
}
