//! What a game writes, which is what Cloudflare bills for.

use throughline_protocol::api;
use throughline_protocol::live::{ClientFrame, Phase};
use throughline_protocol::social::{Presence, RelationshipChange};

use crate::people::*;
use crate::support::*;

const MOST_ROWS: u64 = 179;
const MOVES: usize = 30;
const THOUGHT_MS: u64 = 10_000;

fn tell_presence(inboxes: &[Client], presence: Presence) {
    for inbox in inboxes.iter() {
        inbox.send(ClientFrame::Doing { presence });
    }
}

/// Two players with three friends each search, play for five minutes, and send a batch of telemetry.
#[test]
fn a_casual_game_writes_few_rows() {
    let edge = edge();
    let players = [0; 2].map(|_| Person::guest(&edge));
    for player in &players {
        for friend in [0; 3].map(|_| Person::guest(&edge)) {
            player.wish(&friend, RelationshipChange::Befriend).unwrap();
            friend.wish(player, RelationshipChange::Befriend).unwrap();
        }
    }
    // The first game makes the shared objects' tables.
    let [first, _] = begun(paired(
        &edge,
        "casual/gomoku-15",
        [&players[0].token, &players[1].token],
    ));
    first.send(ClientFrame::Resign);
    wait(&edge, HOUR, &[]);
    let inboxes = players.each_ref().map(Person::listen);
    let before = edge.rows_written();

    tell_presence(&inboxes, Presence::Searching);
    let mut pair = by_seat(paired(
        &edge,
        "casual/gomoku-15",
        [&players[0].token, &players[1].token],
    ));
    tell_presence(&inboxes, Presence::Playing);
    for ply in 0..MOVES {
        wait(&edge, THOUGHT_MS, &[&pair[0], &pair[1], &inboxes[0], &inboxes[1]]);
        pair[ply % 2].play(&format!(
            "{}{}",
            char::from(b'a' + (ply % 15) as u8),
            1 + 2 * (ply / 15)
        ));
    }
    pair[0].send(ClientFrame::Resign);
    assert_eq!(
        (pair[1].state().phase, pair[1].state().game.moves().len()),
        (Phase::Over, MOVES)
    );
    pair.iter().for_each(Client::close);
    tell_presence(&inboxes, Presence::Online);
    for _ in &players {
        let counts = ["launch", "screen/home", "screen/online", "game/gomoku-15"].map(|name| (name.to_owned(), 1));
        call(
            &edge,
            "",
            &api::Tell {
                counts: counts.into(),
                crashes: Vec::new(),
            },
        )
        .unwrap();
    }
    wait(&edge, 10_000, &[&inboxes[0], &inboxes[1]]);

    let rows = edge.rows_written() - before;
    println!("{rows} rows written");
    assert!(rows <= MOST_ROWS, "{rows} rows");
}
