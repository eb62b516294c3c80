//! Choosing an opponent, and opening the match.

use throughline_protocol::api::ApiError;
use throughline_protocol::ids::{AccountId, GameCode, ModeKey, PlayerTag};
use throughline_protocol::live::{MatchKind, Player, ServerFrame, Timing, public_setup};
use throughline_rules::Mode;
use throughline_rules::clock::Pace;

use super::waiter::SELECT;
use crate::error::Result;
use crate::event::context::EventContext;
use crate::event::message::FollowUp;
use crate::requests::game_match::{MatchRequest, Opening};
use crate::requests::players::Entrant;
use crate::requests::queue::{Meeting, QueueRequest, Waiter, time_to_fit};
use crate::requests::thinker::level_for;
use crate::sql::sql;
use crate::stub::Stub;

/// How many players are looked at on each side of a rating.
const NEIGHBOURS: u64 = 3;
/// If another queue's answer is lost, its guest is free again after this.
const HOLD_MS: u64 = 5_000;

/// Of those that fit, one who is owed a game, or else the closest in rating. The last opponent is taken only if nobody else fits.
pub(super) fn best_match(cx: &EventContext, own: &Waiter) -> Result<Option<Waiter>> {
    let mut fitting = Vec::new();
    for (side, order) in [(">=", "ASC"), ("<", "DESC")] {
        let near =
            format!("{SELECT} WHERE path = ? AND rating {side} ? AND account != ? ORDER BY rating {order} LIMIT ?");
        for row in sql!(
            cx.database,
            &near,
            &own.path,
            own.rating,
            &own.entrant.account,
            NEIGHBOURS
        )? {
            let other = Waiter::read(&row)?;
            let fits = cx.now >= own.since.min(other.since) + time_to_fit(own.rating, other.rating);
            if fits && own.can_meet(&other) && other.is_free(cx) {
                fitting.push(other);
            }
        }
    }
    let last = sql!(
        cx.database,
        "SELECT opponent FROM pairings WHERE account = ?",
        &own.entrant.account
    )?;
    let last = last.first().map(|row| row.id(0));
    Ok(fitting.into_iter().min_by_key(|other| {
        (
            Some(&other.entrant.account) == last.as_ref(),
            !other.is_owed,
            own.rating.abs_diff(other.rating),
            other.since,
        )
    }))
}

pub(super) fn pair(cx: &mut EventContext, own: &Waiter, other: &Waiter) -> Result<()> {
    let (code, mode) = (cx.new_code(3), own.mode()?);
    seat(cx, own, &other.entrant, &code, mode.key)?;
    seat(cx, other, &own.entrant, &code, mode.key)?;
    let opening = Opening {
        is_patient: own.is_away || other.is_away,
        ..opening(code, mode, own, other.entrant.clone())
    };
    open(cx, opening, vec![own.socket.clone(), other.socket.clone()])
}

pub(super) fn pair_with_bot(cx: &mut EventContext, own: &Waiter) -> Result<()> {
    let (code, mode) = (cx.new_code(3), own.mode()?);
    let bot = Entrant {
        account: AccountId::default(),
        player: Player {
            bot: Some(level_for(own.rating)),
            ..Player::default()
        },
    };
    seat(cx, own, &bot, &code, mode.key)?;
    open(cx, opening(code, mode, own, bot), vec![own.socket.clone()])
}

/// Offers a player of this queue to one of another.
pub(super) fn introduce(
    cx: &mut EventContext,
    guest: &PlayerTag,
    host: PlayerTag,
    queue: &ModeKey,
    mode: ModeKey,
) -> Result<()> {
    let Some(guest) = Waiter::find_free(cx, guest)?.filter(|guest| guest.would_play(&mode)) else {
        return Ok(());
    };
    sql!(
        cx.database,
        "UPDATE waiting SET held_until = ? WHERE socket = ?",
        cx.now + HOLD_MS,
        &guest.socket
    )?;
    let follow_up = FollowUp::Met {
        socket: guest.socket.clone(),
    };
    cx.post_fleeting(
        Stub::named(queue),
        &QueueRequest::Meet {
            guest: guest.into(),
            host,
            mode,
        },
        Some(follow_up),
    )
}

/// The answer goes out only after the match has been opened.
pub(super) fn meet(cx: &mut EventContext, guest: &Waiter, host: &PlayerTag, mode: ModeKey) -> Result<Option<Meeting>> {
    let Some(host) = Waiter::find_free(cx, host)?.filter(|host| host.would_play(&mode) && host.can_meet(guest)) else {
        return Ok(None);
    };
    let code: GameCode = cx.new_code(3);
    seat(cx, &host, &passing(&guest.entrant), &code, &mode)?;
    let opening = Opening {
        queues: vec![host.mode()?.key.into(), guest.mode()?.key.into()],
        is_patient: host.is_away || guest.is_away,
        ..opening(
            code.clone(),
            Mode::by_key(&mode).ok_or(ApiError::ServerFault)?,
            &host,
            guest.entrant.clone(),
        )
    };
    open(cx, opening, vec![host.socket])?;
    Ok(Some(Meeting {
        code,
        mode,
        host: host.entrant,
    }))
}

pub(super) fn follow_meeting(cx: &mut EventContext, socket: &str, meeting: Option<Meeting>) -> Result<()> {
    let Some((guest, Meeting { code, mode, host })) = Waiter::find(cx, "socket", socket)?.zip(meeting) else {
        return sql!(
            cx.database,
            "UPDATE waiting SET held_until = 0 WHERE socket = ?",
            socket
        )
        .map(drop);
    };
    seat(cx, &guest, &passing(&host), &code, &mode)?;
    cx.send(socket, ServerFrame::Go { code });
    Ok(())
}

/// A player of another queue. This one would not be told if their account were deleted, so it does not keep their id.
fn passing(entrant: &Entrant) -> Entrant {
    Entrant {
        account: AccountId::default(),
        player: entrant.player.clone(),
    }
}

/// Takes a player out of the queue for this game.
fn seat(cx: &mut EventContext, own: &Waiter, opponent: &Entrant, code: &GameCode, mode: &str) -> Result<()> {
    let (account, waited) = (&own.entrant.account, cx.now.saturating_sub(own.since));
    sql!(cx.database, "DELETE FROM waiting WHERE account = ?", account)?;
    let put = "INSERT OR REPLACE INTO pairings VALUES (?, ?, ?, ?, ?, ?, 0)";
    sql!(
        cx.database,
        put,
        account,
        &opponent.account,
        &own.path,
        code,
        cx.now,
        waited
    )?;
    if own.is_away {
        cx.send(
            &own.socket,
            ServerFrame::Found {
                opponent: opponent.player.clone(),
                mode: mode.into(),
            },
        );
    }
    Ok(())
}

fn opening(code: GameCode, mode: &'static Mode, own: &Waiter, opponent: Entrant) -> Opening {
    let stakes = if own.is_ranked() {
        MatchKind::Ranked
    } else {
        MatchKind::Casual
    };
    let (setup, timing) = (
        public_setup(mode, own.is_ranked()).to_string(),
        Timing::of(mode, Pace::Standard),
    );
    Opening::new(code, stakes, setup, Some(timing), vec![own.entrant.clone(), opponent])
}

fn open(cx: &mut EventContext, opening: Opening, sockets: Vec<String>) -> Result<()> {
    let code = opening.code.clone();
    cx.post(
        Stub::named(&code),
        &MatchRequest::Open(opening.into()),
        Some(FollowUp::Opened { code, sockets }),
        0,
    )
}
