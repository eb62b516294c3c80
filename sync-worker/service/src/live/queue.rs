//! One mode's queue, for casual and ranked search. Pairing reads only a player's neighbours in an index by rating.

use throughline_protocol::api::Refusal;
use throughline_protocol::ladder::START_RATING;
use throughline_protocol::live::{Down, Farewell, Player, Stakes, Timing, Up, public_setup, searchable};

use super::outbox::{self, Sequel};
use super::scene::{Role, Scene};
use super::{Amendment, Arrival, Entrant, Event, Opening, Order, Peer};
use crate::object::{read, write};
use crate::sql::{Migrations, Row, migrate, sql};
use crate::{Kind, Object, Result, thinker};

const MIGRATIONS: Migrations = &[
    &[
        "CREATE TABLE waiting (
        account TEXT PRIMARY KEY, socket TEXT NOT NULL UNIQUE, path TEXT NOT NULL, rating INTEGER NOT NULL,
        since INTEGER NOT NULL, due_at INTEGER NOT NULL, is_offered_bot INTEGER NOT NULL, player TEXT NOT NULL)",
        "CREATE INDEX waiting_by_rating ON waiting (path, rating)",
        "CREATE INDEX waiting_by_due ON waiting (due_at)",
        "CREATE TABLE pairings (account TEXT PRIMARY KEY, opponent TEXT NOT NULL, path TEXT, code TEXT, at INTEGER NOT NULL)",
        "CREATE INDEX pairings_by_time ON pairings (at)",
        outbox::TABLE,
    ],
    &["ALTER TABLE waiting ADD COLUMN blocked TEXT NOT NULL DEFAULT ''"],
    &[
        "ALTER TABLE waiting ADD COLUMN is_owed INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE pairings ADD COLUMN waited INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE pairings ADD COLUMN owed_until INTEGER NOT NULL DEFAULT 0",
    ],
];

const COLUMNS: &str = "account, socket, path, rating, since, is_offered_bot, player, blocked, is_owed";
const MAX_WAITING: u64 = 2_000;
const MAX_STRANGERS: usize = 200;
const TICK_MS: u64 = 1_000;
const TRIES_A_TICK: u64 = 200;
/// How many players are looked at on each side of a rating.
const NEIGHBOURS: u64 = 3;
/// The gap in rating that is accepted at once, and what each second of waiting adds.
const FIRST_GAP: u64 = 100;
const GAP_A_SECOND: u64 = 25;
/// How long the last opponent is remembered.
const MEMORY_MS: u64 = 3_600_000;
/// How long a place at the front is kept for a player whose opponent never began.
const OWED_MS: u64 = 60_000;

struct Waiter {
    entrant: Entrant,
    socket: String,
    /// `casual/MODE` or `ranked/MODE`.
    path: String,
    rating: u64,
    since: u64,
    is_offered_bot: bool,
    /// The tags of those whom they have blocked, with spaces between.
    blocked: String,
    /// Whether their last pairing came to nothing, through no fault of theirs.
    is_owed: bool,
}

impl Waiter {
    fn read(row: &Row) -> Result<Waiter> {
        let entrant = Entrant {
            account: row.text(0),
            player: read(&row.text(6))?,
        };
        Ok(Waiter {
            entrant,
            socket: row.text(1),
            path: row.text(2),
            rating: row.number(3),
            since: row.number(4),
            is_offered_bot: row.number(5) > 0,
            blocked: row.text(7),
            is_owed: row.number(8) > 0,
        })
    }

    fn find(scene: &Scene, column: &str, value: &str) -> Result<Option<Waiter>> {
        sql!(
            scene.database,
            &format!("SELECT {COLUMNS} FROM waiting WHERE {column} = ?"),
            value
        )?
        .first()
        .map(Waiter::read)
        .transpose()
    }

    fn has_blocked(&self, other: &Waiter) -> bool {
        self.blocked.contains(&other.entrant.player.tag)
    }

    fn is_ranked(&self) -> bool {
        self.path.starts_with("ranked/")
    }
}

pub(super) fn react(scene: &mut Scene, event: Event) -> Result<String> {
    migrate(scene.database, MIGRATIONS)?;
    let mut busy_in = None;
    match event {
        Event::Opened => scene.limit_strangers(MAX_STRANGERS),
        Event::Admitted(peer, Some(arrival)) => join(scene, &peer, *arrival)?,
        Event::Heard(peer, Up::TakeBot) => take_bot(scene, &peer)?,
        Event::Heard(peer, _) => {
            scene.dismiss(&peer.id, Farewell::BadFrame);
            remove(scene, &peer.id)?;
        }
        Event::Left(peer) => remove(scene, &peer.id)?,
        Event::Tick => tick(scene)?,
        Event::Order(Order::Release { account, to }) => busy_in = release(scene, &account, &to)?,
        Event::Order(Order::Amend { account, amendment }) => amend(scene, &account, &amendment)?,
        Event::Order(Order::Block {
            account,
            tag,
            is_blocked,
        }) => {
            let put = "UPDATE waiting SET blocked = replace(blocked, ?, '') || ? WHERE account = ?";
            sql!(
                scene.database,
                put,
                &tag,
                &if is_blocked { format!(" {tag}") } else { String::new() },
                &account
            )?;
        }
        Event::Order(Order::Unpair { account, is_owed }) => unpair(scene, &account, is_owed)?,
        Event::Delivered(Sequel::Opened { code, sockets }, _) => {
            sockets
                .iter()
                .for_each(|socket| scene.say(socket, Down::Go { code: code.clone() }));
        }
        _ => return Err(Refusal::ServerFault),
    }
    if !sql!(scene.database, "SELECT 1 FROM waiting LIMIT 1")?.is_empty() {
        scene.wake_by(scene.now + TICK_MS);
    }
    write(&busy_in)
}

fn remove(scene: &Scene, socket: &str) -> Result<()> {
    sql!(scene.database, "DELETE FROM waiting WHERE socket = ?", socket).map(drop)
}

fn release(scene: &mut Scene, account: &str, to: &str) -> Result<Option<String>> {
    if let Some(waiter) = Waiter::find(scene, "account", account)? {
        scene.dismiss(&waiter.socket, Farewell::Displaced);
        remove(scene, &waiter.socket)?;
    }
    // Somebody who comes back to the same search, while its match still waits, may only have missed the news of it.
    sql!(
        scene.database,
        "UPDATE pairings SET code = NULL WHERE account = ? AND path != ?",
        account,
        to
    )?;
    let recent = "SELECT code FROM pairings WHERE account = ? AND at > ?";
    Ok(
        sql!(scene.database, recent, account, scene.now - scene.settings.grace_ms)?
            .first()
            .and_then(|row| row.optional_text(0)),
    )
}

fn unpair(scene: &Scene, account: &str, is_owed: bool) -> Result<()> {
    let owed_until = if is_owed { scene.now + OWED_MS } else { 0 };
    sql!(
        scene.database,
        "UPDATE pairings SET code = NULL, owed_until = ? WHERE account = ?",
        owed_until,
        account
    )?;
    // Their new search may have come before the news.
    restore_place(scene, account)
}

/// Gives a search the time that the last one had waited, and the first claim on an opponent.
fn restore_place(scene: &Scene, account: &str) -> Result<()> {
    let restore = "UPDATE waiting SET is_owed = 1, since = since - pairings.waited FROM pairings
        WHERE waiting.account = ? AND NOT is_owed
        AND (pairings.account, pairings.path) = (waiting.account, waiting.path) AND owed_until > ?";
    sql!(scene.database, restore, account, scene.now).map(drop)
}

fn amend(scene: &mut Scene, account: &str, amendment: &Amendment) -> Result<()> {
    let is_gone = matches!(amendment, Amendment::Gone);
    if let Some(waiter) = Waiter::find(scene, "account", account)?.filter(|_| amendment.ends_play()) {
        scene.dismiss(&waiter.socket, amendment.farewell());
        remove(scene, &waiter.socket)?;
    }
    if is_gone {
        sql!(scene.database, "DELETE FROM pairings WHERE account = ?", account)?;
        sql!(
            scene.database,
            "UPDATE pairings SET opponent = '' WHERE opponent = ?",
            account
        )?;
    }
    Ok(())
}

fn join(scene: &mut Scene, peer: &Peer, Arrival { pass, strength }: Arrival) -> Result<()> {
    let (entrant, blocked) = (pass.entrant, pass.blocked.join(" "));
    if let Some(code) = release(scene, &entrant.account, &peer.path)? {
        scene.say(&peer.id, Down::Go { code });
        return Ok(());
    }
    if sql!(scene.database, "SELECT count(*) FROM waiting")?
        .first()
        .is_some_and(|row| row.number(0) >= MAX_WAITING)
    {
        scene.dismiss(&peer.id, Farewell::Crowded);
        return Ok(());
    }
    scene.admit(peer, Role::Player(entrant.account.clone()));
    scene.say(&peer.id, Down::Searching);
    // What a client says of its own strength counts for nothing in ranked play.
    let rating = if peer.path.starts_with("ranked/") {
        entrant.player.rating.unwrap_or(START_RATING)
    } else {
        strength
    };
    let (insert, player) = (
        "INSERT INTO waiting VALUES (?, ?, ?, ?, ?, 0, 0, ?, ?, 0)",
        write(&entrant.player)?,
    );
    sql!(
        scene.database,
        insert,
        &entrant.account,
        &peer.id,
        &peer.path,
        u64::from(rating),
        scene.now,
        &player,
        &blocked
    )?;
    restore_place(scene, &entrant.account)?;
    try_pairing(scene, &entrant.account)
}

fn tick(scene: &mut Scene) -> Result<()> {
    scene.sweep().iter().try_for_each(|socket| remove(scene, socket))?;
    sql!(
        scene.database,
        "DELETE FROM pairings WHERE at < ?",
        scene.now - MEMORY_MS
    )?;
    let due = sql!(
        scene.database,
        "SELECT account FROM waiting WHERE due_at <= ? ORDER BY due_at LIMIT ?",
        scene.now,
        TRIES_A_TICK
    )?;
    due.iter().try_for_each(|row| try_pairing(scene, &row.text(0)))
}

fn try_pairing(scene: &mut Scene, account: &str) -> Result<()> {
    let Some(own) = Waiter::find(scene, "account", account)? else {
        return Ok(());
    };
    // A restart closes sockets without a word.
    if !scene.is_open(&own.socket) {
        return remove(scene, &own.socket);
    }
    if scene.is_awake(&own.socket)
        && let Some(other) = best_match(scene, &own)?
    {
        return pair(scene, &own, Some(&other));
    }
    let is_bot_due = !own.is_ranked() && scene.now >= own.since + scene.settings.backfill_ms;
    if is_bot_due && !own.is_offered_bot {
        scene.say(
            &own.socket,
            Down::BotOffer {
                level: thinker::level_for(own.rating),
            },
        );
    }
    let update = "UPDATE waiting SET due_at = ?, is_offered_bot = ? WHERE account = ?";
    sql!(
        scene.database,
        update,
        scene.now + TICK_MS,
        u64::from(is_bot_due),
        account
    )
    .map(drop)
}

/// Of those that fit, one who is owed a game, or else the closest in rating. The last opponent is taken only if nobody else fits.
fn best_match(scene: &Scene, own: &Waiter) -> Result<Option<Waiter>> {
    let mut fitting = Vec::new();
    for (side, order) in [(">=", "ASC"), ("<", "DESC")] {
        let near = format!(
            "SELECT {COLUMNS} FROM waiting WHERE path = ? AND rating {side} ? AND account != ? ORDER BY rating {order} LIMIT ?"
        );
        for row in sql!(
            scene.database,
            &near,
            &own.path,
            own.rating,
            &own.entrant.account,
            NEIGHBOURS
        )? {
            let other = Waiter::read(&row)?;
            let waited_s = scene.now.saturating_sub(own.since.min(other.since)) / 1_000;
            let fits = own.rating.abs_diff(other.rating) <= FIRST_GAP + GAP_A_SECOND * waited_s
                && !own.has_blocked(&other)
                && !other.has_blocked(own)
                && scene.is_awake(&other.socket);
            fitting.extend(fits.then_some(other));
        }
    }
    let last = sql!(
        scene.database,
        "SELECT opponent FROM pairings WHERE account = ?",
        &own.entrant.account
    )?;
    let last = last.first().map(|row| row.text(0));
    Ok(fitting.into_iter().min_by_key(|other| {
        (
            Some(&other.entrant.account) == last.as_ref(),
            !other.is_owed,
            own.rating.abs_diff(other.rating),
            other.since,
        )
    }))
}

fn take_bot(scene: &mut Scene, peer: &Peer) -> Result<()> {
    let Some(own) = Waiter::find(scene, "socket", &peer.id)?.filter(|own| own.is_offered_bot) else {
        return Ok(());
    };
    pair(scene, &own, None)
}

/// With no `other`, the opponent is a bot.
fn pair(scene: &mut Scene, own: &Waiter, other: Option<&Waiter>) -> Result<()> {
    let mode = own
        .path
        .split_once('/')
        .and_then(|(_, key)| searchable(key, own.is_ranked()))
        .ok_or(Refusal::ServerFault)?;
    let code = scene.new_code(3);
    let bot = Player {
        bot: Some(thinker::level_for(own.rating)),
        ..Player::default()
    };
    let opponent = other.map_or(
        Entrant {
            account: String::new(),
            player: bot,
        },
        |other| other.entrant.clone(),
    );
    for (one, opponent) in [(own, &opponent)]
        .into_iter()
        .chain(other.map(|other| (other, &own.entrant)))
    {
        let (account, waited) = (&one.entrant.account, scene.now.saturating_sub(one.since));
        sql!(scene.database, "DELETE FROM waiting WHERE account = ?", account)?;
        let put = "INSERT OR REPLACE INTO pairings VALUES (?, ?, ?, ?, ?, ?, 0)";
        sql!(
            scene.database,
            put,
            account,
            &opponent.account,
            &own.path,
            &code,
            scene.now,
            waited
        )?;
    }
    let opening = Opening {
        code: code.clone(),
        stakes: if own.is_ranked() {
            Stakes::Ranked
        } else {
            Stakes::Casual
        },
        setup: public_setup(mode, own.is_ranked()).to_string(),
        timing: Some(Timing {
            seconds: mode.clock.0,
            increment: mode.clock.1,
        }),
        entrants: vec![own.entrant.clone(), opponent],
        days: None,
        tournament: None,
    };
    let sockets = [own].into_iter().chain(other).map(|one| one.socket.clone()).collect();
    scene.post(
        Object {
            kind: Kind::Match,
            name: code.clone(),
        },
        &Order::Open(opening.into()),
        Some(Sequel::Opened { code, sockets }),
        0,
    )
}
