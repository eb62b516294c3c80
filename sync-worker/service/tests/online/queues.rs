use throughline_protocol::live::{ClientFrame, MatchKind, Phase, ServerFrame};
use throughline_rules::{MODES, Opening};
use throughline_service::Kind;
use throughline_service::memory::Edge;

use crate::support::*;

/// Levels are 200 points apart.
fn searching<'a>(edge: &'a Edge, token: &str, level: u8) -> Client<'a> {
    Client::at_level(edge, "casual/pente", Some(token), level)
}

#[test]
fn pairing_prefers_close_ratings_and_relaxes_with_waiting() {
    let edge = edge();
    let [mut weak, mut strong, mut middling, mut equal] =
        [1, 6, 4, 4].map(|level| searching(&edge, &account(&edge), level));
    assert!(equal.found().is_some() && middling.found() == equal.found());
    // They are 1,000 apart, which takes 36 seconds.
    wait(&edge, 35_000, &[&weak, &strong]);
    assert_eq!(weak.found(), None);
    wait(&edge, 1_000, &[]);
    assert!(weak.found().is_some() && weak.found() == strong.found());
}

#[test]
fn the_last_opponent_is_taken_only_if_nobody_else_fits() {
    let edge = edge();
    let tokens = [0; 3].map(|_| account(&edge));
    let finish = |pair: [Client; 2]| pair[0].send(ClientFrame::Resign);
    finish(paired(&edge, "casual/pente", [&tokens[0], &tokens[1]]));
    finish(paired(&edge, "casual/pente", [&tokens[0], &tokens[1]]));
    let mut last = searching(&edge, &tokens[1], 2);
    let mut other = searching(&edge, &tokens[2], 5);
    wait(&edge, 13_000, &[&last, &other]);
    // It is 200 from its last opponent and 400 from the other, and both fit by now.
    let mut own = searching(&edge, &tokens[0], 3);
    assert!(own.found().is_some() && own.found() == other.found() && last.found().is_none());
}

#[test]
fn pairing_reads_indexes_and_scans_nothing() {
    let edge = edge();
    searching(&edge, &account(&edge), 1);
    let databases = edge.databases.borrow();
    let (_, queue) = databases.iter().find(|(object, _)| object.kind == Kind::Queue).unwrap();
    let near = "EXPLAIN QUERY PLAN SELECT * FROM waiting WHERE path = 'a' AND rating < 5 AND account != 'b' ORDER BY rating DESC LIMIT 3";
    let plan: String = queue.query_row(near, [], |row| row.get(3)).unwrap();
    assert!(
        plan.starts_with("SEARCH waiting USING INDEX waiting_by_rating"),
        "{plan}"
    );
}

#[test]
fn casual_and_ranked_never_meet_and_only_casual_is_offered_a_bot() {
    let edge = edge();
    let [mut casual, mut ranked] =
        ["casual/grid-9", "ranked/grid-9"].map(|queue| Client::new(&edge, queue, &account(&edge)));
    casual.send(ClientFrame::TakeBot);
    wait(&edge, 19_000, &[&casual, &ranked]);
    assert_eq!(casual.frames(), [ServerFrame::Searching]);
    wait(&edge, 60_000, &[&casual, &ranked]);
    ranked.send(ClientFrame::TakeBot);
    assert_eq!(
        (casual.frames(), ranked.frames()),
        (
            &[ServerFrame::Searching, ServerFrame::BotOffer { level: 2 }][..],
            &[ServerFrame::Searching][..]
        )
    );
    assert!(pollster::block_on(edge.connect("ranked/classic")).is_err());
    let [mut one, _] = paired(&edge, "ranked/gomoku-13", [&account(&edge), &account(&edge)]);
    assert_eq!(one.state().game.setup().opening, Opening::Swap);
}

#[test]
fn a_bot_is_labelled_and_unrated_and_answers_in_every_mode_even_after_its_pool_fails() {
    let edge = edge();
    for mode in &MODES {
        let token = account(&edge);
        let mut own = Client::at_level(&edge, &format!("casual/{}", mode.key), Some(&token), 3);
        wait(&edge, 21_000, &[&own]);
        own.send(ClientFrame::TakeBot);
        edge.deaf_to.set(Some(Kind::Thinker));
        let mut own = own.rejoin();
        let seat = own.state().you.unwrap();
        assert_eq!(
            (
                own.state().stakes,
                own.state().seats[seat.other().index()].player.as_ref().unwrap().bot
            ),
            (MatchKind::Casual, Some(3))
        );
        for _ in 0..4 {
            let game = own.state().game;
            if game.to_move() == Some(seat) {
                own.play(&game.word(game.legal_moves()[0]));
            }
            wait(&edge, 6_000, &[&own]);
            edge.deaf_to.set(None);
        }
        assert!(
            own.state().game.movers().iter().filter(|&&mover| mover != seat).count() >= 2,
            "{}",
            mode.key
        );
        own.send(ClientFrame::Resign);
        assert_eq!(record(&edge, &token).standings, []);
    }
}

#[test]
fn a_pairing_outlasts_a_restart_and_is_void_if_a_player_never_comes() {
    let edge = edge();
    let tokens = [account(&edge), account(&edge)];
    let code = tokens
        .each_ref()
        .map(|token| Client::new(&edge, "ranked/grid-6", token))[1]
        .found();
    edge.restart_after(500);
    let mut searching = Client::new(&edge, "ranked/grid-6", &tokens[0]);
    assert_eq!(searching.found(), code);
    let mut own = searching.rejoin();
    wait(&edge, 45_000, &[&own]);
    assert_eq!(
        (own.state().phase, record(&edge, &tokens[0]).finished.len()),
        (Phase::Void, 0)
    );
    assert_eq!(
        Client::new(&edge, "ranked/grid-6", &tokens[1]).last(),
        ServerFrame::Searching
    );
}

#[test]
fn a_pairing_that_has_not_begun_holds_nobody_who_searches_for_something_else() {
    let edge = edge();
    let tokens = [account(&edge), account(&edge)];
    let [_, mut told] = tokens
        .each_ref()
        .map(|token| Client::new(&edge, "ranked/grid-9", token));
    let mut waiting = told.rejoin();
    assert_eq!(
        Client::new(&edge, "casual/grid-9", &tokens[0]).last(),
        ServerFrame::Searching
    );
    assert_eq!(
        Client::new(&edge, "casual/classic", &tokens[1]).last(),
        ServerFrame::Searching
    );
    assert_eq!(waiting.rejoin().state().phase, Phase::Void);
}
