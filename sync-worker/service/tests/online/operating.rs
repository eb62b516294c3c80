use std::cell::RefCell;
use std::collections::BTreeSet;

use pollster::block_on;
use serde_json::{Value, json};
use throughline_protocol::api::{self, ApiError};
use throughline_service::gateway::Request;
use throughline_service::{Kind, MachineStatus, Object, Settings};

use crate::people::*;
use crate::support::*;

#[test]
fn health_counts_accounts_and_games_once_each_and_fails_with_storage() {
    let edge = edge();
    let health = || {
        block_on(edge.answer(&Request {
            method: "GET".into(),
            path: "api/health".into(),
            ..Request::default()
        }))
    };
    edge.machine.take();
    let tokens = [account(&edge), account(&edge)];
    block_on(edge.advance(24 * HOUR));
    edge.deaf_to.set(Some(Kind::Tally));
    ranked_win(&edge, &tokens[0], &tokens[1]);
    wait(&edge, 12_000, &[]);
    assert_eq!(health().status, 500);
    edge.deaf_to.set(None);
    let counters = json!({ "accounts": { "today": 0, "total": 2 }, "games": { "today": 1, "total": 1 } });
    assert_eq!(
        serde_json::from_str::<Value>(&health().body).unwrap(),
        json!({ "ok": true, "api": 1, "counters": counters })
    );
}

#[test]
fn on_one_machine_health_shows_the_disk_and_the_backups_and_fails_with_either() {
    let edge = edge();
    let sound = MachineStatus {
        free_bytes: 9,
        last_backup_at: Some(5),
        ..MachineStatus::default()
    };
    for (machine, status, problems) in [
        (sound.clone(), 200, json!([])),
        (
            MachineStatus {
                has_backup_failed: true,
                ..sound.clone()
            },
            503,
            json!(["backup_failed"]),
        ),
        (
            MachineStatus {
                is_disk_full: true,
                ..sound
            },
            503,
            json!(["disk_full"]),
        ),
    ] {
        edge.machine.replace(Some(machine));
        let answer = block_on(edge.answer(&Request {
            method: "GET".into(),
            path: "api/health".into(),
            ..Request::default()
        }));
        let expected = json!({
            "ok": status == 200, "api": 1, "counters": {}, "free_bytes": 9, "last_backup_at": 5, "problems": problems,
        });
        assert_eq!(
            (answer.status, serde_json::from_str::<Value>(&answer.body).unwrap()),
            (status, expected)
        );
    }
}

#[test]
fn telemetry_takes_only_known_names_and_keeps_only_totals_and_crash_groups() {
    let edge = full_edge();
    let tell = |name: &str, crash: &str| {
        call(
            &edge,
            "",
            &api::Tell {
                counts: [(name.into(), 3)].into(),
                crashes: vec![crash.into()],
            },
        )
    };
    for (name, crash) in [
        ("screen/account?link=7K3M", "bot"),
        ("server/games", "bot"),
        ("launch", "no player called Ada"),
    ] {
        assert_eq!(tell(name, crash), Err(ApiError::BadRequest));
    }
    for crash in ["app/src/a.rs:1", "bot", "app/src/a.rs:1"] {
        tell("game/classic", crash).unwrap();
    }
    let rows = || -> u32 {
        let tally = Object {
            kind: Kind::Tally,
            name: "all".into(),
        };
        edge.databases.borrow()[&tally]
            .query_row(
                "SELECT (SELECT count(*) FROM events) + count(*) FROM usage",
                [],
                |row| row.get(0),
            )
            .unwrap()
    };
    let day = (edge.now.get() / (24 * HOUR)).to_string();
    let before = rows();
    block_on(edge.advance(7 * 24 * HOUR));
    let usage = admin(&edge, "usage", json!({}));
    assert_eq!(
        (before, rows(), &usage["days"]["game/classic"][&day]),
        (1, 1, &json!(9))
    );
    let groups = usage["crashes"]
        .as_array()
        .unwrap()
        .iter()
        .map(|crash| (crash["place"].as_str().unwrap(), crash["count"].as_u64().unwrap()));
    assert_eq!(Vec::from_iter(groups), [("app/src/a.rs:1", 2), ("bot", 1)]);
}

#[test]
fn every_setting_is_passed_to_the_worker_and_is_in_the_one_table_and_both_ways_of_hosting_have_every_object() {
    let file = |path: &str| std::fs::read_to_string(format!("{}/../{path}", env!("CARGO_MANIFEST_DIR"))).unwrap();
    let quoted = |path: &str, before: &str| -> BTreeSet<String> {
        let name = |rest: &str| {
            rest.chars()
                .take_while(|&sign| sign.is_ascii_alphabetic() || sign == '_')
                .collect()
        };
        file(path).split(before).skip(1).map(name).collect()
    };
    let read = RefCell::new(BTreeSet::new());
    Settings::read(|name| (read.borrow_mut().insert(name.to_owned()), None).1).unwrap();
    assert_eq!(quoted("workerd.capnp", "fromEnvironment = \""), *read.borrow());
    let mut all = read.take();
    all.remove("HOST_SECRET");
    all.extend(
        quoted("operate.js", "variable(\"")
            .into_iter()
            .chain(quoted("operate.js", "number(\""))
            .filter(|name| name != "XDG_DATA_HOME"),
    );
    let mut listed = quoted("../docs/operators/settings.md", "\n| `");
    // The others are health's fields.
    listed.retain(|name| *name == name.to_uppercase());
    assert_eq!(listed, all);
    assert_eq!(
        quoted("wrangler.toml", "class_name = \""),
        quoted("workerd.capnp", "className = \"")
    );
}
