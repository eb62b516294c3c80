use throughline_protocol::api;
use throughline_protocol::live::{ClientFrame, CloseReason, MatchKind, Phase, PlayError, ServerFrame};
use throughline_rules::{MODES, Rng, Seat};
use throughline_service::Kind;

use crate::support::*;

fn was_refused(client: &mut Client, reason: PlayError) -> bool {
    matches!(client.frames(), [.., ServerFrame::Refused { reason: given }, ServerFrame::State(_)] if *given == reason)
}

#[test]
fn every_mode_is_played_to_its_end_and_reported_to_both_accounts() {
    let (edge, mut rng) = (edge(), Rng::new(1));
    for mode in &MODES {
        let mut pair = room(&edge, mode.key, Some(MINUTE));
        while let Some(seat) = pair[0].state().game.to_move() {
            let game = pair[0].state().game;
            pair[seat.index()].play(&game.word(*rng.pick(&game.legal_moves()).unwrap()));
            wait(&edge, 100, &[]);
        }
        for client in &mut pair {
            let finished = record(&edge, client.token.as_ref().unwrap()).finished;
            assert_eq!(
                (client.state().phase, finished),
                (Phase::Over, Vec::from_iter(client.state().finished())),
                "{}",
                mode.key
            );
        }
        assert_eq!(pair[0].state().game.setup().rocks.is_empty(), !mode.scatters_rocks);
    }
}

#[test]
fn the_server_alone_decides_turn_and_legality() {
    let edge = edge();
    let [mut one, mut two] = room(&edge, "classic", None);
    two.play("a1");
    assert!(was_refused(&mut two, PlayError::NotYourTurn));
    one.play("a1");
    for word in ["a1", "z9", "resign:1", "draw", ""] {
        two.play(word);
        assert!(was_refused(&mut two, PlayError::IllegalMove), "{word}");
    }
    two.play("b2");
    one.send(ClientFrame::Move {
        round: 0,
        ply: 0,
        word: "c3".into(),
        thought_ms: 0,
    });
    assert_eq!(
        (
            was_refused(&mut one, PlayError::NotYourTurn),
            one.state().game.to_string()
        ),
        (true, "classic a1 b2".into())
    );
}

#[test]
fn clocks_add_their_increment_and_forgive_half_a_second_at_most() {
    let edge = edge();
    let [mut one, mut two] = begun(room(&edge, "grid-6", Some(MINUTE)));
    wait(&edge, 3_000, &[]);
    one.play_after("f6", 2_800);
    wait(&edge, 3_000, &[]);
    two.play_after("a2", 0);
    assert_eq!(one.clocks(), [59_200, 59_500]);
    wait(&edge, 59_699, &[&one, &two]);
    assert_eq!(one.state().phase, Phase::Playing);
    wait(&edge, 1, &[]);
    assert_eq!(
        (two.state().game.to_string(), two.clocks()),
        ("grid-6 a1 b1 f6 a2 timeout:1".into(), [0, 59_500])
    );
}

#[test]
fn a_draw_is_offered_once_a_position_and_a_rematch_changes_seats() {
    let edge = edge();
    let [mut one, mut two] = begun(room(&edge, "classic", Some(MINUTE)));
    one.send(ClientFrame::Draw);
    two.send(ClientFrame::DeclineDraw);
    one.send(ClientFrame::Draw);
    assert!(was_refused(&mut one, PlayError::AlreadyOffered));
    one.play("a3");
    one.send(ClientFrame::Draw);
    assert!(two.state().seats[0].offers_draw);
    two.play("b2");
    assert!(!two.state().seats[0].offers_draw);
    two.send(ClientFrame::Draw);
    one.send(ClientFrame::Draw);
    assert_eq!(two.state().game.to_string(), "classic a1 b1 a3 b2 draw");
    one.send(ClientFrame::Rematch);
    assert_eq!(two.state().round, 0);
    two.send(ClientFrame::Rematch);
    two.play("c3");
    one.play("a1");
    one.send(ClientFrame::Resign);
    let state = two.state();
    assert_eq!(
        (state.you, state.game.to_string(), state.seats.map(|seat| seat.wins)),
        (Some(Seat::One), "classic c3 a1 resign:2".into(), [1, 0])
    );
    assert_eq!(record(&edge, one.token.as_ref().unwrap()).finished.len(), 2);
}

#[test]
fn an_outage_of_any_length_costs_neither_clock() {
    for (outage_ms, thought_ms) in [(200, 1_000), (200, 9_000), (4_000, 3_900), (3_600_000, 11_000)] {
        let edge = edge();
        let [mut one, mut two] = begun(room(&edge, "grid-6", Some(MINUTE)));
        one.play("f6");
        wait(&edge, thought_ms, &[&one, &two]);
        edge.restart_after(outage_ms);
        wait(&edge, 30_000, &[]);
        let mut two = two.rejoin();
        let [waiting, moving] = two.clocks();
        // What was thought since the last heartbeat is given back.
        assert!(
            waiting == 62_000 && (0..=4_000).contains(&(moving - (60_000 - thought_ms))),
            "{outage_ms}: {moving}"
        );
        two.play("a2");
        wait(&edge, 50_000, &[&two]);
        let state = one.rejoin().state();
        assert_eq!(
            (state.game.to_string(), state.seats[0].clock_ms, state.running),
            ("grid-6 a1 b1 f6 a2".into(), 62_000, Some(Seat::One))
        );
    }
}

#[test]
fn a_game_that_both_are_lost_from_is_void_and_is_erased_after_a_day() {
    let edge = edge();
    let [mut one, _] = begun(paired(&edge, "ranked/grid-6", [&account(&edge), &account(&edge)]));
    edge.restart_after(1_000);
    wait(&edge, 140_000, &[]);
    let mut back = one.rejoin();
    assert_eq!(
        (
            back.state().phase,
            record(&edge, one.token.as_ref().unwrap()).standings.len()
        ),
        (Phase::Void, 0)
    );
    pollster::block_on(edge.advance(24 * 3_600_000));
    assert_eq!(
        one.rejoin().last(),
        ServerFrame::Bye {
            reason: CloseReason::NoSuchGame
        }
    );
    let tables = |database: &rusqlite::Connection| {
        database.query_row(
            "SELECT count(*) FROM sqlite_master WHERE name NOT LIKE 'sqlite%'",
            [],
            |row| row.get::<_, u32>(0),
        )
    };
    assert!(
        edge.databases
            .borrow()
            .iter()
            .filter(|(object, _)| object.kind == Kind::Match)
            .all(|(_, database)| tables(database) == Ok(0))
    );
}

#[test]
fn the_newest_socket_wins_and_an_unfinished_game_calls_its_player_back() {
    let edge = edge();
    let [mut one, mut two] = begun(room(&edge, "classic", None));
    let token = one.token.clone().unwrap();
    let code = one.state().code;
    let mut newer = one.rejoin();
    assert_eq!(
        (one.last(), two.state().seats[0].grace_ms),
        (
            ServerFrame::Bye {
                reason: CloseReason::Displaced
            },
            None
        )
    );
    assert_eq!(Client::new(&edge, "casual/pente", &token).found(), Some(code));
    newer.send(ClientFrame::Resign);
    let mut searching = Client::new(&edge, "casual/pente", &token);
    assert_eq!(
        (newer.last(), searching.last()),
        (
            ServerFrame::Bye {
                reason: CloseReason::Displaced
            },
            ServerFrame::Searching
        )
    );
    let mut again = Client::new(&edge, "casual/pente", &token);
    Client::new(&edge, "ranked/ultimate", &token);
    assert_eq!(
        [searching.last(), again.last()],
        [0; 2].map(|_| ServerFrame::Bye {
            reason: CloseReason::Displaced
        })
    );
}

#[test]
fn watchers_see_ranked_games_two_plies_late_and_rooms_never() {
    let edge = edge();
    let listed = || {
        call(&edge, "", &api::ListGames {})
            .unwrap()
            .games
            .into_iter()
            .map(|game| game.stakes)
            .collect::<Vec<_>>()
    };
    let [mut host, _] = room(&edge, "classic", None);
    let code = host.state().code;
    for mut stranger in [
        Client::watcher(&edge, &code),
        Client::new(&edge, &format!("match/{code}"), &account(&edge)),
    ] {
        assert_eq!(
            stranger.frames(),
            [ServerFrame::Bye {
                reason: CloseReason::Private
            }]
        );
    }
    for (queue, lag) in [("casual/grid-6", 0), ("ranked/grid-6", 2)] {
        let mut pair = by_seat(paired(&edge, queue, [&account(&edge), &account(&edge)]));
        let mut watcher = Client::watcher(&edge, &pair[0].state().code);
        assert_eq!((listed(), pair[0].state().watchers), (vec![pair[0].state().stakes], 1));
        for (index, word) in ["a1", "b1", "a2", "b2", "a3", "b3"].into_iter().enumerate() {
            pair[index % 2].play(word);
            assert_eq!(watcher.state().game.moves().len(), (index + 1).saturating_sub(lag));
        }
        pair[0].play("a4");
        assert_eq!(
            (watcher.state().game, listed()),
            (pair[0].state().game, Vec::<MatchKind>::new())
        );
    }
}
