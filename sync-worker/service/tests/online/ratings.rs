use throughline_protocol::api;
use throughline_protocol::ladder::{LadderPage, Title};
use throughline_protocol::live::{ClientFrame, MatchKind};
use throughline_service::memory::Edge;
use throughline_service::{Kind, Object};

use crate::people::{admin, cases};
use crate::support::*;

const DAY_MS: u64 = 24 * 3_600_000;

fn ladder(edge: &Edge, season: Option<u32>, page: u32) -> LadderPage {
    call(
        edge,
        "",
        &api::ReadLadder {
            mode: "grid-6".into(),
            season,
            page,
        },
    )
    .unwrap()
}

/// The first wins two games in three. Such quick wins look like trading, of which a moderator clears them.
fn rivals(edge: &Edge, games: usize) -> [String; 2] {
    let tokens = [account(edge), account(edge)];
    for game in 0..games {
        ranked_win(
            edge,
            &tokens[usize::from(game % 3 == 1)],
            &tokens[usize::from(game % 3 != 1)],
        )
    }
    wait(edge, 40_000, &[]);
    for case in cases(edge).iter() {
        admin(edge, "decide", serde_json::json!({ "case": case["id"] }));
    }
    tokens
}

#[test]
fn a_result_delivered_twice_rates_once_and_a_rematch_is_unrated() {
    let edge = edge();
    let tokens = [account(&edge), account(&edge)];
    let [mut winner, loser] = begun(paired(&edge, "ranked/grid-6", [&tokens[0], &tokens[1]]));
    edge.deaf_to.set(Some(Kind::Ladder));
    edge.calls.borrow_mut().clear();
    loser.send(ClientFrame::Resign);
    wait(&edge, 6_000, &[&winner, &loser]);
    edge.deaf_to.set(None);
    wait(&edge, 30_000, &[&winner, &loser]);
    assert_eq!(
        edge.calls.borrow().iter().filter(|&&kind| kind == Kind::Ladder).count(),
        3
    );
    let seat = winner.state().you.unwrap().index();
    assert_eq!(winner.state().seats[seat].rated, Some(1_362));

    winner.send(ClientFrame::Rematch);
    loser.send(ClientFrame::Rematch);
    let [mut winner, loser] = begun([winner, loser]);
    loser.send(ClientFrame::Resign);
    assert_eq!((winner.state().round, winner.state().stakes), (1, MatchKind::Casual));
    let standings = tokens
        .each_ref()
        .map(|token| standing(&edge, token))
        .map(|own| (own.rating, own.deviation, own.games));
    assert_eq!(standings, [(1_362, 290, 1), (1_038, 290, 1)]);
}

#[test]
fn the_ladder_lists_the_placed_and_certain_until_absence_or_deletion() {
    let edge = edge();
    let fresh = rivals(&edge, 5);
    assert!(standing(&edge, &fresh[0]).deviation > 150 && ladder(&edge, None, 0).players.is_empty());
    let tokens = rivals(&edge, 15);
    let tags = |edge: &Edge| Vec::from_iter(ladder(edge, None, 0).players.into_iter().map(|player| player.tag));
    assert_eq!(tags(&edge), tokens.each_ref().map(|token| record(&edge, token).tag));
    assert_eq!(
        tokens.each_ref().map(|token| standing(&edge, token).rank),
        [Some(1), Some(2)]
    );
    assert_eq!(call(&edge, &tokens[0], &api::Describe {}).unwrap().ratings, 1);
    call(
        &edge,
        &tokens[0],
        &api::Delete {
            password: String::new(),
        },
    )
    .unwrap();
    assert_eq!((tags(&edge).len(), standing(&edge, &tokens[1]).rank), (1, Some(1)));

    let mut endless = crate::support::edge();
    endless.settings.season_days = 3_650;
    let tokens = rivals(&endless, 15);
    endless.now.set(endless.now.get() + 900 * DAY_MS);
    assert!(tags(&endless).is_empty() && standing(&endless, &tokens[0]).deviation > 150);
}

#[test]
fn a_season_rolls_over_once_with_its_archive_titles_and_pull_toward_the_start() {
    let edge = edge();
    let tokens = rivals(&edge, 15);
    let placed = rivals(&edge, 5);
    let unplaced = rivals(&edge, 4);
    let season = ladder(&edge, None, 0).season;
    let players = ladder(&edge, None, 0).players;
    edge.now.set(season.ends_at - 1);
    let before = standing(&edge, &tokens[0]);
    assert_eq!((season.number, before.games, &before.titles), (1, 15, &Vec::new()));

    edge.now.set(season.ends_at);
    let after = standing(&edge, &tokens[0]);
    let next = ladder(&edge, None, 0);
    assert_eq!(
        (
            next.season.number,
            next.season.ends_at - season.ends_at,
            next.players.len()
        ),
        (2, 56 * DAY_MS, 0)
    );
    assert!(
        after.rating.abs_diff((3 * before.rating + 1_200) / 4) <= 1 && after.deviation <= before.deviation + 1,
        "{after:?}"
    );
    assert_eq!(
        (after.games, after.rank, &after),
        (0, None, &standing(&edge, &tokens[0]))
    );
    let titles = [&tokens[0], &tokens[1], &placed[1], &unplaced[0]].map(|token| standing(&edge, token).titles);
    let title = |name: &str| {
        vec![Title {
            season: 1,
            name: name.into(),
        }]
    };
    assert_eq!(
        titles,
        [title("champion"), title("top-ten"), title("silver"), Vec::new()]
    );
    let archived = ladder(&edge, Some(1), 0).players;
    assert!(
        archived
            .iter()
            .map(|player| (&player.tag, player.rating))
            .eq(players.iter().map(|player| (&player.tag, player.rating)))
    );
}

#[test]
fn a_settled_rating_stays_so_through_idle_seasons_and_loosens_with_a_new_seasons_first_game() {
    let edge = edge();
    let tokens = rivals(&edge, 90);
    edge.now.set(edge.now.get() + 300 * DAY_MS);
    let idle = standing(&edge, &tokens[0]).deviation;
    assert!(idle <= throughline_protocol::ladder::SETTLED_DEVIATION, "{idle}");
    ranked_win(&edge, &tokens[0], &tokens[1]);
    assert!(standing(&edge, &tokens[0]).deviation > idle + 30);
}

#[test]
fn pages_hold_twenty_five_and_follow_on() {
    let edge = edge();
    for extra in 0..14 {
        rivals(&edge, 12 + extra % 4);
    }
    let pages = [0, 1].map(|page| ladder(&edge, None, page));
    assert_eq!(
        pages.each_ref().map(|page| (page.players.len(), page.has_more)),
        [(25, true), (3, false)]
    );
    let all = [&pages[0].players[..], &pages[1].players].concat();
    assert!(all.is_sorted_by(|one, next| one.rating >= next.rating && one.tag != next.tag));
}

#[test]
fn a_version_1_ladder_and_match_open_whole() {
    let edge = edge();
    let code = "ZQDF-EDMK-7A8S";
    edge.now.set(1_798_236_666_497);
    for (kind, name, dump) in [
        (
            Kind::Ladder,
            "grid-6",
            include_str!("../../../../tests/fixtures/v1/online/ladder.sql"),
        ),
        (
            Kind::Match,
            code,
            include_str!("../../../../tests/fixtures/v1/online/match.sql"),
        ),
    ] {
        let database = rusqlite::Connection::open_in_memory().unwrap();
        database.execute_batch(dump).unwrap();
        edge.databases.borrow_mut().insert(
            Object {
                kind,
                name: name.into(),
            },
            database,
        );
    }
    let players = ladder(&edge, None, 0).players;
    assert_eq!(
        (players.len(), players[0].name.as_deref(), players[0].rating),
        (4, Some("Ada Lovelace"), Some(1_236))
    );
    let state = Client::watcher(&edge, code).state();
    assert_eq!(
        (state.game.to_string(), state.seats[1].rated),
        ("grid-6,opening=swap c3 resign:1".into(), Some(1_362))
    );
}
