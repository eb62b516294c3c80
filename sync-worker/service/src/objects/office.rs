//! Moderation: cases, which are reports and flags, and the sanctions that people decide on. An account's inbox enforces them.

use serde_json::json;
use throughline_protocol::api::ApiError;
use throughline_protocol::ids::AccountId;
use throughline_protocol::social::Sanction;

use crate::durations::HOUR_MS;
use crate::error::Result;
use crate::event::context::EventContext;
use crate::event::{Event, outbox};
use crate::json::{read, write};
use crate::requests::inbox::{InboxRequest, Restrictions};
use crate::requests::office::{Case, CaseFile, Cause, Decision, Evidence, Ground, Imposed, OfficeRequest, Queue};
use crate::requests::players::{AccountChange, AccountNews, Entrant};
use crate::requests::tally::TallyRequest;
use crate::sql::{Migrations, Row, Value, migrate, sql, values};
use crate::stub::Stub;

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
    outbox::TABLE, ], &["ALTER TABLE cases ADD COLUMN messages TEXT NOT NULL DEFAULT '[]'"]];

const CASE: &str = "SELECT id, at, is_serious, verdict, player, cause, text, account FROM cases";
const SANCTION: &str = "SELECT id, until, measure, reason, is_in_force, case_id,
    (SELECT player FROM cases WHERE cases.id = case_id) FROM sanctions";
const MOST_LISTED: u64 = 200;

fn cases(rows: Result<Vec<Row>>) -> Result<Vec<Case>> {
    let case = |row: &Row| {
        let id = row.number(0);
        let at = row.number(1);
        let is_serious = row.number(2) > 0;
        let verdict = row.optional_text(3);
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

fn sanctions_of(cx: &EventContext, account: &AccountId) -> Result<Vec<Imposed>> {
    sanctions(sql!(
        cx.database,
        &format!("{SANCTION} WHERE account = ? ORDER BY id"),
        account
    ))
}

fn cases_of(cx: &EventContext, account: &AccountId) -> Result<Vec<Case>> {
    cases(sql!(
        cx.database,
        &format!("{CASE} WHERE account = ? ORDER BY id DESC"),
        account
    ))
}

pub(super) fn handle_event(cx: &mut EventContext, event: Event<OfficeRequest>) -> Result<String> {
    migrate(cx.database, MIGRATIONS)?;
    let database = cx.database;
    for row in sql!(
        database,
        "UPDATE sanctions SET is_in_force = 0 WHERE is_in_force AND until <= ? RETURNING account",
        cx.now
    )? {
        restrain(cx, &row.id(0))?;
    }
    let answer = match event {
        Event::Request(request) => handle_request(cx, request)?,
        Event::Account(AccountNews::Amend {
            account,
            amendment: AccountChange::Gone,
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
        // It has no sockets, and a tick only ends the sanctions that have run out.
        Event::Opened
        | Event::Admitted(..)
        | Event::Frame(..)
        | Event::Left(_)
        | Event::Tick
        | Event::Delivered(..)
        | Event::Account(
            AccountNews::Amend {
                amendment: AccountChange::Changed { .. },
                ..
            }
            | AccountNews::Block { .. },
        ) => write(&())?,
    };
    let next = sql!(
        database,
        "SELECT until FROM sanctions WHERE is_in_force AND until IS NOT NULL ORDER BY until LIMIT 1"
    )?;
    for row in next.iter() {
        cx.wake_by(row.number(0));
    }
    Ok(answer)
}

fn handle_request(cx: &mut EventContext, request: OfficeRequest) -> Result<String> {
    let database = cx.database;
    match request {
        OfficeRequest::Open {
            about,
            ground,
            text,
            games,
        } => write(&open(cx, &about, ground, &text, &games)?),
        OfficeRequest::Queue => write(&Queue {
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
        OfficeRequest::Read { case } => {
            let row = sql!(database, &format!("{CASE} WHERE id = ?"), case)?
                .pop()
                .ok_or(ApiError::NotFound)?;
            let account = row.id(7);
            let games = values(sql!(database, "SELECT games FROM cases WHERE id = ?", case))?.pop();
            write(&CaseFile {
                case: cases(Ok(vec![row]))?.pop().ok_or(ApiError::NotFound)?,
                games: games.unwrap_or_default(),
                messages: values(sql!(database, "SELECT messages FROM cases WHERE id = ?", case))?
                    .pop()
                    .unwrap_or_default(),
                cases: cases_of(cx, &account)?,
                sanctions: sanctions_of(cx, &account)?,
                account,
            })
        }
        OfficeRequest::Decide(decision) => write(&decide(cx, decision)?),
        OfficeRequest::Revoke { sanction } => {
            let revoked = sql!(
                database,
                "UPDATE sanctions SET is_in_force = 0 WHERE id = ? RETURNING account",
                sanction
            )?;
            write(&restrain(cx, &revoked.first().ok_or(ApiError::NotFound)?.id(0))?)
        }
        OfficeRequest::Export { account } => {
            // A report's words could give its author away.
            let about = Vec::from_iter(cases_of(cx, &account)?.into_iter().map(|case| Case {
                text: String::new(),
                ..case
            }));
            let made = cases(sql!(database, &format!("{CASE} WHERE reporter = ?"), &account))?;
            let made = Vec::from_iter(made.into_iter().map(|case| Case { verdict: None, ..case }));
            write(&json!({ "cases": about, "reports_made": made, "sanctions": sanctions_of(cx, &account)? }))
        }
    }
}

fn open(cx: &mut EventContext, about: &Entrant, ground: Ground, text: &str, games: &[Evidence]) -> Result<u64> {
    let mut quoted = Vec::new();
    let (key, reporter, cause) = match ground {
        Ground::Report {
            reporter,
            complaint,
            messages,
        } => {
            quoted = messages;
            let game = games.first().map_or("", |game| &game.id);
            (
                format!("{reporter} {} {game}", complaint.word()),
                Value::from(&reporter),
                Cause::Report(complaint),
            )
        }
        Ground::Flag(flag) => (flag.word().to_owned(), Value::Null, Cause::Flag(flag)),
        Ground::Moderator => (String::new(), Value::Null, Cause::Moderator),
    };
    let is_serious = u64::from(matches!(cause, Cause::Flag(flag) if flag.is_serious()));
    let put = "INSERT INTO cases (account, reporter, key, at, is_serious, player, cause, text, games, messages)
        VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE
        SET cause = excluded.cause, text = excluded.text, games = excluded.games, messages = excluded.messages RETURNING id";
    let player = write(&about.player)?;
    let cause = write(&cause)?;
    let games = write(&games)?;
    let rows = sql!(
        cx.database,
        put,
        &about.account,
        reporter,
        &key,
        cx.now,
        is_serious,
        &player,
        &cause,
        text,
        &games,
        &write(&quoted)?
    )?;
    let id = rows.first().ok_or(ApiError::ServerFault)?.number(0);
    cx.post(Stub::sole(), &TallyRequest::once("cases", &id.to_string()), None, 0)?;
    restrain(cx, &about.account).map(|()| id)
}

/// A case that has been decided can still be given further sanctions.
fn decide(
    cx: &mut EventContext,
    Decision {
        case,
        measure,
        hours,
        reason,
    }: Decision,
) -> Result<()> {
    let close = "UPDATE cases SET verdict = CASE WHEN ? THEN 'sanctioned' ELSE coalesce(verdict, 'dismissed') END
        WHERE id = ? RETURNING account";
    let account = sql!(cx.database, close, u64::from(measure.is_some()), case)?
        .first()
        .ok_or(ApiError::NotFound)?
        .id(0);
    if let Some(measure) = measure {
        let until = hours.map_or(Value::Null, |hours| Value::from(cx.now + u64::from(hours) * HOUR_MS));
        let put =
            "INSERT INTO sanctions (account, case_id, is_in_force, until, measure, reason) VALUES (?, ?, 1, ?, ?, ?)";
        sql!(cx.database, put, &account, case, until, &write(&measure)?, &reason)?;
    }
    restrain(cx, &account)
}

fn restrain(cx: &mut EventContext, account: &AccountId) -> Result<()> {
    let in_force = sanctions_of(cx, account)?
        .into_iter()
        .filter(|imposed| imposed.is_in_force);
    let held = sql!(
        cx.database,
        "SELECT 1 FROM cases WHERE account = ? AND is_serious AND verdict IS NULL",
        account
    )?;
    let restraints = Restrictions {
        sanctions: in_force.map(|imposed| imposed.sanction).collect(),
        is_held: !held.is_empty(),
    };
    let next = "INSERT INTO stamp VALUES (1, ?) ON CONFLICT DO UPDATE SET stamp = max(stamp + 1, excluded.stamp) RETURNING stamp";
    let stamp = sql!(cx.database, next, cx.now)?
        .first()
        .ok_or(ApiError::ServerFault)?
        .number(0);
    cx.post_to_inbox(account, InboxRequest::Restrain { stamp, restraints })
}
