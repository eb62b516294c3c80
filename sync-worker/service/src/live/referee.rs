//! Screens ranked games in the background, one position to an alarm, and raises flags with the office. It decides nothing.

use serde::{Deserialize, Serialize};
use throughline_fair::{Findings, GAMES_WEIGHED, flags};

use super::office::{self, Evidence, Ground};
use super::outbox::Sequel;
use super::scene::Scene;
use super::{Amendment, Entrant, Event, outbox};
use crate::object::{read, write};
use crate::sql::{Migrations, migrate, sql, values};
use crate::thinker::{self, Examined};
use crate::{DAY_MS, Kind, Object, Result};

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

/// One player's side of one game.
#[derive(Serialize, Deserialize)]
pub(crate) struct Job {
    entrant: Entrant,
    evidence: Evidence,
    findings: Findings,
    next_ply: usize,
}

impl Job {
    /// `opponent` is a tag.
    pub fn new(entrant: Entrant, opponent: String, evidence: Evidence) -> Job {
        let findings = Findings::new(&evidence.game, evidence.seat, &evidence.thoughts, opponent);
        Job {
            entrant,
            evidence,
            findings,
            next_ply: 0,
        }
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) enum Order {
    Screen(Box<Job>),
    Export { account: String },
}

pub(super) fn react(scene: &mut Scene, event: Event) -> Result<String> {
    migrate(scene.database, MIGRATIONS)?;
    let database = scene.database;
    let waiting = sql!(database, "SELECT max(id) - min(id) + 1 FROM jobs")?
        .first()
        .map_or(0, |row| row.number(0));
    match event {
        Event::Order(super::Order::Referee(Order::Screen(job))) if waiting >= MAX_JOBS => conclude(scene, &job)?,
        Event::Order(super::Order::Referee(Order::Screen(job))) => {
            let put = "INSERT OR IGNORE INTO jobs (account, game, job) VALUES (?, ?, ?)";
            sql!(database, put, &job.entrant.account, &job.evidence.id, &write(&job)?)?;
        }
        Event::Order(super::Order::Referee(Order::Export { account })) => {
            let jobs: Vec<Job> = values(sql!(database, "SELECT job FROM jobs WHERE account = ?", &account))?;
            let waiting = Vec::from_iter(jobs.into_iter().map(|job| job.evidence));
            return write(&serde_json::json!({ "waiting": waiting, "screened": screened(scene, &account)? }));
        }
        Event::Order(super::Order::Amend {
            account,
            amendment: Amendment::Gone,
        }) => {
            sql!(database, "DELETE FROM jobs WHERE account = ?", &account)?;
            sql!(database, "DELETE FROM screened WHERE account = ?", &account)?;
        }
        Event::Tick => ask_thinker(scene)?,
        Event::Delivered(Sequel::Examined { account, game, from }, answer) => {
            take_findings(scene, &account, &game, from, read(&answer)?)?;
        }
        _ => {}
    }
    if !sql!(database, "SELECT 1 FROM jobs LIMIT 1")?.is_empty() {
        scene.wake_by(scene.now + REST_MS);
    }
    write(&())
}

/// If the answer is lost, the next tick asks again.
fn ask_thinker(scene: &mut Scene) -> Result<()> {
    let next: Option<Job> = values(sql!(scene.database, "SELECT job FROM jobs ORDER BY id LIMIT 1"))?.pop();
    let Some(Job {
        entrant,
        evidence,
        findings,
        next_ply,
    }) = next
    else {
        return Ok(());
    };
    if scene.has_letters()? {
        return Ok(());
    }
    let order = thinker::Order::Examine {
        game: evidence.game,
        seat: evidence.seat,
        from: next_ply,
        findings,
    };
    let thinker = Object::shard(Kind::Thinker, &evidence.id);
    let sequel = Sequel::Examined {
        account: entrant.account,
        game: evidence.id,
        from: next_ply,
    };
    scene.post_unsaved(thinker, &order, Some(sequel))
}

fn take_findings(scene: &mut Scene, account: &str, game: &str, from: usize, examined: Examined) -> Result<()> {
    let rows = sql!(
        scene.database,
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
                scene.database,
                "UPDATE jobs SET job = ? WHERE id = ?",
                &write(&job)?,
                row.number(1)
            )
            .map(drop)
        }
        None => {
            sql!(scene.database, "DELETE FROM jobs WHERE id = ?", row.number(1))?;
            conclude(scene, &job)
        }
    }
}

fn screened(scene: &Scene, account: &str) -> Result<Vec<(Findings, Evidence)>> {
    let rows = sql!(
        scene.database,
        "SELECT findings, evidence FROM screened WHERE account = ? ORDER BY id",
        account
    )?;
    rows.iter()
        .map(|row| Ok((read(&row.text(0))?, read(&row.text(1))?)))
        .collect()
}

fn conclude(
    scene: &mut Scene,
    Job {
        entrant,
        evidence,
        findings,
        ..
    }: &Job,
) -> Result<()> {
    let (database, account) = (scene.database, &entrant.account);
    let put = "INSERT OR IGNORE INTO screened (account, game, at, findings, evidence) VALUES (?, ?, ?, ?, ?)";
    sql!(
        database,
        put,
        account,
        &evidence.id,
        scene.now,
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
    sql!(database, "DELETE FROM screened WHERE at < ?", scene.now - KEPT_MS)?;
    let (mut all, games): (Vec<Findings>, Vec<Evidence>) = screened(scene, account)?.into_iter().unzip();
    for flag in flags(&all) {
        let open = office::Order::Open {
            about: entrant.clone(),
            ground: Ground::Flag(flag),
            text: String::new(),
            games: games.clone(),
        };
        scene.post(Object::sole(Kind::Office), &super::Order::Office(open), None, 0)?;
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
