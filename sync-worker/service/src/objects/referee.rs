//! Screens ranked games in the background, one position to an alarm, and raises flags with the office. It decides nothing.

use throughline_fair::{Findings, GAMES_WEIGHED, flags};
use throughline_protocol::ids::AccountId;

use crate::durations::DAY_MS;
use crate::error::Result;
use crate::event::context::EventContext;
use crate::event::message::FollowUp;
use crate::event::{Event, outbox};
use crate::json::{read, write};
use crate::requests::office::{Evidence, Ground, OfficeRequest};
use crate::requests::players::{AccountChange, AccountNews};
use crate::requests::referee::{Job, RefereeRequest};
use crate::requests::thinker::{Examined, ThinkerRequest};
use crate::sql::{Migrations, migrate, sql, values};
use crate::stub::Stub;

const MIGRATIONS: Migrations = &[&[
    "CREATE TABLE jobs (id INTEGER PRIMARY KEY, account TEXT NOT NULL, game TEXT NOT NULL, job TEXT NOT NULL, UNIQUE (account, game))",
    "CREATE TABLE screened (
        id INTEGER PRIMARY KEY, account TEXT NOT NULL, game TEXT NOT NULL, at INTEGER NOT NULL,
        findings TEXT NOT NULL, evidence TEXT NOT NULL, UNIQUE (account, game))",
    "CREATE INDEX screened_by_time ON screened (at)",
    outbox::TABLE,
]];

/// The thinkers play the bots too, which get this long between two positions.
const REST_MS: u64 = 1_000;
/// Past this, a game is screened without the engine.
const MAX_JOBS: u64 = 10_000;
const KEPT_MS: u64 = 90 * DAY_MS;

pub(super) fn handle_event(cx: &mut EventContext, event: Event<RefereeRequest>) -> Result<String> {
    migrate(cx.database, MIGRATIONS)?;
    let database = cx.database;
    let waiting = sql!(database, "SELECT max(id) - min(id) + 1 FROM jobs")?
        .first()
        .map_or(0, |row| row.number(0));
    match event {
        Event::Request(RefereeRequest::Screen(job)) if waiting >= MAX_JOBS => conclude(cx, &job)?,
        Event::Request(RefereeRequest::Screen(job)) => {
            let put = "INSERT OR IGNORE INTO jobs (account, game, job) VALUES (?, ?, ?)";
            sql!(database, put, &job.entrant.account, &job.evidence.id, &write(&job)?)?;
        }
        Event::Request(RefereeRequest::Export { account }) => {
            let jobs: Vec<Job> = values(sql!(database, "SELECT job FROM jobs WHERE account = ?", &account))?;
            let waiting = Vec::from_iter(jobs.into_iter().map(|job| job.evidence));
            return write(&serde_json::json!({ "waiting": waiting, "screened": screened(cx, &account)? }));
        }
        Event::Account(AccountNews::Amend {
            account,
            amendment: AccountChange::Gone,
        }) => {
            sql!(database, "DELETE FROM jobs WHERE account = ?", &account)?;
            sql!(database, "DELETE FROM screened WHERE account = ?", &account)?;
        }
        Event::Tick => ask_thinker(cx)?,
        Event::Delivered(FollowUp::Examined { account, game, from }, answer) => {
            take_findings(cx, &account, &game, from, read(&answer)?)?;
        }
        // It has no sockets, and keeps a game as it was played.
        Event::Opened
        | Event::Admitted(..)
        | Event::Frame(..)
        | Event::Left(_)
        | Event::Delivered(..)
        | Event::Account(
            AccountNews::Amend {
                amendment: AccountChange::Changed { .. },
                ..
            }
            | AccountNews::Block { .. },
        ) => {}
    }
    if !sql!(database, "SELECT 1 FROM jobs LIMIT 1")?.is_empty() {
        cx.wake_by(cx.now + REST_MS);
    }
    write(&())
}

/// If the answer is lost, the next tick asks again.
fn ask_thinker(cx: &mut EventContext) -> Result<()> {
    let next: Option<Job> = values(sql!(cx.database, "SELECT job FROM jobs ORDER BY id LIMIT 1"))?.pop();
    let Some(Job {
        entrant,
        evidence,
        findings,
        next_ply,
    }) = next
    else {
        return Ok(());
    };
    if cx.has_unsent_messages()? {
        return Ok(());
    }
    let request = ThinkerRequest::Examine {
        game: evidence.game,
        seat: evidence.seat,
        from: next_ply,
        findings,
    };
    let thinker = Stub::shard(&evidence.id);
    let follow_up = FollowUp::Examined {
        account: entrant.account,
        game: evidence.id,
        from: next_ply,
    };
    cx.post_unsaved(thinker, &request, Some(follow_up))
}

fn take_findings(
    cx: &mut EventContext,
    account: &AccountId,
    game: &str,
    from: usize,
    examined: Examined,
) -> Result<()> {
    let rows = sql!(
        cx.database,
        "SELECT job, id FROM jobs WHERE account = ? AND game = ?",
        account,
        game
    )?;
    let Some(row) = rows.first() else { return Ok(()) };
    let job = Job {
        findings: examined.findings,
        ..read(&row.text(0))?
    };
    match examined.ply {
        _ if job.next_ply != from => Ok(()),
        Some(ply) => {
            let job = Job {
                next_ply: ply + 1,
                ..job
            };
            sql!(
                cx.database,
                "UPDATE jobs SET job = ? WHERE id = ?",
                &write(&job)?,
                row.number(1)
            )
            .map(drop)
        }
        None => {
            sql!(cx.database, "DELETE FROM jobs WHERE id = ?", row.number(1))?;
            conclude(cx, &job)
        }
    }
}

fn screened(cx: &EventContext, account: &AccountId) -> Result<Vec<(Findings, Evidence)>> {
    let rows = sql!(
        cx.database,
        "SELECT findings, evidence FROM screened WHERE account = ? ORDER BY id",
        account
    )?;
    rows.iter()
        .map(|row| Ok((read(&row.text(0))?, read(&row.text(1))?)))
        .collect()
}

fn conclude(
    cx: &mut EventContext,
    Job {
        entrant,
        evidence,
        findings,
        ..
    }: &Job,
) -> Result<()> {
    let database = cx.database;
    let account = &entrant.account;
    let put = "INSERT OR IGNORE INTO screened (account, game, at, findings, evidence) VALUES (?, ?, ?, ?, ?)";
    sql!(
        database,
        put,
        account,
        &evidence.id,
        cx.now,
        &write(findings)?,
        &write(evidence)?
    )?;
    let surplus = "SELECT id FROM screened WHERE account = ? ORDER BY id DESC LIMIT -1 OFFSET ?";
    sql!(
        database,
        &format!("DELETE FROM screened WHERE id IN ({surplus})"),
        account,
        GAMES_WEIGHED as u64
    )?;
    sql!(database, "DELETE FROM screened WHERE at < ?", cx.now - KEPT_MS)?;
    let (mut all, games): (Vec<Findings>, Vec<Evidence>) = screened(cx, account)?.into_iter().unzip();
    for flag in flags(&all) {
        let open = OfficeRequest::Open {
            about: entrant.clone(),
            ground: Ground::Flag(flag),
            text: String::new(),
            games: games.clone(),
        };
        cx.post(Stub::sole(), &open, None, 0)?;
        // The same games must not raise it again, once a person has dismissed it.
        for (findings, game) in all.iter_mut().zip(&games) {
            findings.spend(flag);
            sql!(
                database,
                "UPDATE screened SET findings = ? WHERE account = ? AND game = ?",
                &write(findings)?,
                account,
                &game.id
            )?;
        }
    }
    Ok(())
}
