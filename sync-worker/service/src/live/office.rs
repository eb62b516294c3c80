//! Moderation: cases, which are reports and flags, and the sanctions that people decide on. An account's inbox enforces them.

use serde::{Deserialize, Serialize};
use serde_json::json;
use throughline_fair::Flag;
use throughline_protocol::api::Refusal;
use throughline_protocol::live::Player;
use throughline_protocol::social::{Complaint, Measure, Sanction};
use throughline_rules::{Game, Seat};

use super::inbox::{self, Restraints};
use super::scene::Scene;
use super::{Amendment, Entrant, Event, outbox};
use crate::object::{read, write};
use crate::sql::{Migrations, Row, Value, migrate, sql, values};
use crate::{HOUR_MS, Kind, Object, Result, tally};

const MIGRATIONS: Migrations = &[&[
    "CREATE TABLE cases (
        id INTEGER PRIMARY KEY AUTOINCREMENT, account TEXT NOT NULL, reporter TEXT, key TEXT NOT NULL, at INTEGER NOT NULL,
        is_serious INTEGER NOT NULL, verdict TEXT, player TEXT NOT NULL, cause TEXT NOT NULL, text TEXT NOT NULL, games TEXT NOT NULL)",
    "CREATE INDEX cases_by_account ON cases (account)",
    "CREATE INDEX cases_by_reporter ON cases (reporter) WHERE reporter IS NOT NULL",
    "CREATE UNIQUE INDEX open_cases ON cases (account, key) WHERE verdict IS NULL",
    "CREATE TABLE sanctions (
        id INTEGER PRIMARY KEY AUTOINCREMENT, account TEXT NOT NULL, case_id INTEGER NOT NULL, is_in_force INTEGER NOT NULL,
        until INTEGER, measure TEXT NOT NULL, reason TEXT NOT NULL)",
    "CREATE INDEX sanctions_by_account ON sanctions (account)",
    "CREATE INDEX sanctions_by_end ON sanctions (until) WHERE is_in_force",
    "CREATE TABLE stamp (id INTEGER PRIMARY KEY, stamp INTEGER NOT NULL)",
    outbox::TABLE,
]];

const CASE: &str = "SELECT id, at, is_serious, verdict, player, cause, text, account FROM cases";
const SANCTION: &str = "SELECT id, until, measure, reason, is_in_force, case_id,
    (SELECT player FROM cases WHERE cases.id = case_id) FROM sanctions";
const MOST_LISTED: u64 = 200;

/// One player's side of a game. It names nobody, and outlasts its match.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Evidence {
    pub id: String,
    pub game: Game,
    pub seat: Seat,
    /// For every move, in milliseconds.
    pub thoughts: Vec<u64>,
}

#[derive(Serialize, Deserialize)]
pub(crate) enum Ground {
    Report { reporter: String, complaint: Complaint },
    Flag(Flag),
    Moderator,
}

/// A ground, without its reporter.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Cause {
    Report(Complaint),
    Flag(Flag),
    Moderator,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Case {
    pub id: u64,
    pub at: u64,
    pub is_serious: bool,
    /// `dismissed` or `sanctioned`, once it is decided.
    pub verdict: Option<String>,
    /// As they were then.
    pub player: Player,
    pub cause: Cause,
    pub text: String,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Imposed {
    #[serde(flatten)]
    pub sanction: Sanction,
    pub is_in_force: bool,
    pub case: u64,
    /// As its case has them.
    pub player: Player,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Queue {
    /// Those that are open: the serious first, and then the oldest.
    pub cases: Vec<Case>,
    /// Those in force.
    pub sanctions: Vec<Imposed>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Dossier {
    pub account: String,
    pub case: Case,
    pub games: Vec<Evidence>,
    /// All of this account's.
    pub cases: Vec<Case>,
    pub sanctions: Vec<Imposed>,
}

/// With no `measure`, the case is dismissed. With no `hours`, a sanction lasts until it is revoked.
#[derive(Serialize, Deserialize)]
pub(crate) struct Decision {
    pub case: u64,
    pub measure: Option<Measure>,
    pub hours: Option<u32>,
    #[serde(default)]
    pub reason: String,
}

#[derive(Serialize, Deserialize)]
pub(crate) enum Order {
    /// Answered with the case's id. One that is open already, on the same ground, takes the new words and games.
    Open {
        about: Entrant,
        ground: Ground,
        text: String,
        games: Vec<Evidence>,
    },
    Queue,
    Read {
        case: u64,
    },
    Decide(Decision),
    Revoke {
        sanction: u64,
    },
    Export {
        account: String,
    },
}

fn cases(rows: Result<Vec<Row>>) -> Result<Vec<Case>> {
    let case = |row: &Row| {
        let (id, at, is_serious, verdict) = (row.number(0), row.number(1), row.number(2) > 0, row.optional_text(3));
        Ok(Case {
            id,
            at,
            is_serious,
            verdict,
            player: read(&row.text(4))?,
            cause: read(&row.text(5))?,
            text: row.text(6),
        })
    };
    rows?.iter().map(case).collect()
}

fn sanctions(rows: Result<Vec<Row>>) -> Result<Vec<Imposed>> {
    let imposed = |row: &Row| {
        let until = Some(row.number(1)).filter(|&until| until > 0);
        let sanction = Sanction {
            id: row.number(0),
            until,
            measure: read(&row.text(2))?,
            reason: row.text(3),
        };
        Ok(Imposed {
            sanction,
            is_in_force: row.number(4) > 0,
            case: row.number(5),
            player: read(&row.text(6))?,
        })
    };
    rows?.iter().map(imposed).collect()
}

fn sanctions_of(scene: &Scene, account: &str) -> Result<Vec<Imposed>> {
    sanctions(sql!(
        scene.database,
        &format!("{SANCTION} WHERE account = ? ORDER BY id"),
        account
    ))
}

fn cases_of(scene: &Scene, account: &str) -> Result<Vec<Case>> {
    cases(sql!(
        scene.database,
        &format!("{CASE} WHERE account = ? ORDER BY id DESC"),
        account
    ))
}

pub(super) fn react(scene: &mut Scene, event: Event) -> Result<String> {
    migrate(scene.database, MIGRATIONS)?;
    let database = scene.database;
    for row in sql!(
        database,
        "UPDATE sanctions SET is_in_force = 0 WHERE is_in_force AND until <= ? RETURNING account",
        scene.now
    )? {
        restrain(scene, &row.text(0))?;
    }
    let answer = match event {
        Event::Order(super::Order::Office(order)) => obey(scene, order)?,
        Event::Order(super::Order::Amend {
            account,
            amendment: Amendment::Gone,
        }) => {
            sql!(database, "DELETE FROM cases WHERE account = ?", &account)?;
            sql!(database, "DELETE FROM sanctions WHERE account = ?", &account)?;
            // What they reported is still to be decided, but neither their id nor their words are kept.
            write(
                &sql!(
                    database,
                    "UPDATE cases SET reporter = NULL, key = id, text = '' WHERE reporter = ?",
                    &account
                )
                .map(drop)?,
            )?
        }
        _ => write(&())?,
    };
    let next = sql!(
        database,
        "SELECT until FROM sanctions WHERE is_in_force AND until IS NOT NULL ORDER BY until LIMIT 1"
    )?;
    next.iter().for_each(|row| scene.wake_by(row.number(0)));
    Ok(answer)
}

fn obey(scene: &mut Scene, order: Order) -> Result<String> {
    let database = scene.database;
    match order {
        Order::Open {
            about,
            ground,
            text,
            games,
        } => write(&open(scene, &about, ground, &text, &games)?),
        Order::Queue => write(&Queue {
            cases: cases(sql!(
                database,
                &format!("{CASE} WHERE verdict IS NULL ORDER BY is_serious DESC, id LIMIT ?"),
                MOST_LISTED
            ))?,
            sanctions: sanctions(sql!(
                database,
                &format!("{SANCTION} WHERE is_in_force ORDER BY id DESC LIMIT ?"),
                MOST_LISTED
            ))?,
        }),
        Order::Read { case } => {
            let row = sql!(database, &format!("{CASE} WHERE id = ?"), case)?
                .pop()
                .ok_or(Refusal::NotFound)?;
            let (account, games) = (
                row.text(7),
                values(sql!(database, "SELECT games FROM cases WHERE id = ?", case))?.pop(),
            );
            write(&Dossier {
                case: cases(Ok(vec![row]))?.pop().ok_or(Refusal::NotFound)?,
                games: games.unwrap_or_default(),
                cases: cases_of(scene, &account)?,
                sanctions: sanctions_of(scene, &account)?,
                account,
            })
        }
        Order::Decide(decision) => write(&decide(scene, decision)?),
        Order::Revoke { sanction } => {
            let revoked = sql!(
                database,
                "UPDATE sanctions SET is_in_force = 0 WHERE id = ? RETURNING account",
                sanction
            )?;
            write(&restrain(scene, &revoked.first().ok_or(Refusal::NotFound)?.text(0))?)
        }
        Order::Export { account } => {
            // A report's words could give its author away.
            let about = Vec::from_iter(cases_of(scene, &account)?.into_iter().map(|case| Case {
                text: String::new(),
                ..case
            }));
            let made = cases(sql!(database, &format!("{CASE} WHERE reporter = ?"), &account))?;
            let made = Vec::from_iter(made.into_iter().map(|case| Case { verdict: None, ..case }));
            write(&json!({ "cases": about, "reports_made": made, "sanctions": sanctions_of(scene, &account)? }))
        }
    }
}

fn open(scene: &mut Scene, about: &Entrant, ground: Ground, text: &str, games: &[Evidence]) -> Result<u64> {
    let (key, reporter, cause) = match ground {
        Ground::Report { reporter, complaint } => {
            let game = games.first().map_or("", |game| &game.id);
            (
                format!("{reporter} {} {game}", complaint.word()),
                Value::Text(reporter),
                Cause::Report(complaint),
            )
        }
        Ground::Flag(flag) => (flag.word().to_owned(), Value::Null, Cause::Flag(flag)),
        Ground::Moderator => (String::new(), Value::Null, Cause::Moderator),
    };
    let is_serious = u64::from(matches!(cause, Cause::Flag(flag) if flag.is_serious()));
    let put = "INSERT INTO cases (account, reporter, key, at, is_serious, player, cause, text, games) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)
        ON CONFLICT DO UPDATE SET cause = excluded.cause, text = excluded.text, games = excluded.games RETURNING id";
    let (player, cause, games) = (write(&about.player)?, write(&cause)?, write(&games)?);
    let rows = sql!(
        scene.database,
        put,
        &about.account,
        reporter,
        &key,
        scene.now,
        is_serious,
        &player,
        &cause,
        text,
        &games
    )?;
    let id = rows.first().ok_or(Refusal::ServerFault)?.number(0);
    scene.post(
        Object::sole(Kind::Tally),
        &tally::Order::once("cases", &id.to_string()),
        None,
        0,
    )?;
    restrain(scene, &about.account).map(|()| id)
}

/// A case that has been decided can still be given further sanctions.
fn decide(
    scene: &mut Scene,
    Decision {
        case,
        measure,
        hours,
        reason,
    }: Decision,
) -> Result<()> {
    let close = "UPDATE cases SET verdict = CASE WHEN ? THEN 'sanctioned' ELSE coalesce(verdict, 'dismissed') END
        WHERE id = ? RETURNING account";
    let account = sql!(scene.database, close, u64::from(measure.is_some()), case)?
        .first()
        .ok_or(Refusal::NotFound)?
        .text(0);
    if let Some(measure) = measure {
        let until = hours.map_or(Value::Null, |hours| Value::from(scene.now + u64::from(hours) * HOUR_MS));
        let put =
            "INSERT INTO sanctions (account, case_id, is_in_force, until, measure, reason) VALUES (?, ?, 1, ?, ?, ?)";
        sql!(scene.database, put, &account, case, until, &write(&measure)?, &reason)?;
    }
    restrain(scene, &account)
}

fn restrain(scene: &mut Scene, account: &str) -> Result<()> {
    let in_force = sanctions_of(scene, account)?
        .into_iter()
        .filter(|imposed| imposed.is_in_force);
    let held = sql!(
        scene.database,
        "SELECT 1 FROM cases WHERE account = ? AND is_serious AND verdict IS NULL",
        account
    )?;
    let restraints = Restraints {
        sanctions: in_force.map(|imposed| imposed.sanction).collect(),
        is_held: !held.is_empty(),
    };
    let next = "INSERT INTO stamp VALUES (1, ?) ON CONFLICT DO UPDATE SET stamp = max(stamp + 1, excluded.stamp) RETURNING stamp";
    let stamp = sql!(scene.database, next, scene.now)?
        .first()
        .ok_or(Refusal::ServerFault)?
        .number(0);
    scene.write_to(account, inbox::Order::Restrain { stamp, restraints })
}
