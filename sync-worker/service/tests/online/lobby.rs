//! The lobby, and waiting for several games at once.

use std::collections::BTreeSet;

use pollster::block_on;
use throughline_protocol::api;
use throughline_protocol::live::{ClientFrame, Hello, Phase, ServerFrame};
use throughline_protocol::lobby::{LOBBY_PUSHES_A_DAY, LobbyNews, Seek};
use throughline_protocol::social::RelationshipChange;
use throughline_rules::{MODES, Rng};
use throughline_service::Kind;
use throughline_service::memory::Edge;

use crate::people::*;
use crate::support::*;

fn passer_by<'a>(edge: &'a Edge, word: &str) -> Client<'a> {
    Client::at_level(edge, &format!("lobby/{word}"), None, 0)
}

fn seeks(viewer: &mut Client) -> Vec<Seek> {
    let latest = viewer.frames().iter().rev().find_map(|frame| match frame {
        ServerFrame::Seeks { seeks } => Some(seeks.clone()),
        _ => None,
    });
    latest.unwrap()
}

fn waiting(viewer: &mut Client) -> Vec<String> {
    seeks(viewer)
        .into_iter()
        .map(|seek| seek.player.name.unwrap_or_default())
        .collect()
}

fn news(viewer: &mut Client) -> LobbyNews {
    let latest = viewer.frames().iter().rev().find_map(|frame| match frame {
        ServerFrame::Lobby(news) => Some(*news.clone()),
        _ => None,
    });
    latest.unwrap()
}

fn quick<'a>(person: &Person<'a>, modes: &[&str]) -> Client<'a> {
    let also = modes[1..].iter().map(|&key| key.into()).collect();
    Client::greeting(
        person.edge,
        &format!("casual/{}", modes[0]),
        &person.token,
        Hello {
            also,
            ..Hello::default()
        },
    )
}

#[test]
fn a_wait_is_shown_without_an_account_and_its_seat_is_taken_whatever_the_ratings() {
    let edge = edge();
    let [ada, bo] = Person::friends(&edge);
    let mut viewer = passer_by(&edge, "x");
    assert_eq!(seeks(&mut viewer), []);
    let mut seeker = Client::at_level(&edge, "casual/pente", Some(&ada.token), 6);
    wait(&edge, 800, &[]);
    assert_eq!(
        (waiting(&mut viewer), waiting(&mut passer_by(&edge, "y"))),
        (vec!["Ada".into()], vec!["Ada".into()])
    );
    let opponent = Some(seeks(&mut viewer).remove(0).player.tag);
    let mut taker = Client::greeting(
        &edge,
        "casual/pente",
        &bo.token,
        Hello {
            opponent,
            ..Hello::default()
        },
    );
    assert_eq!(taker.found().unwrap(), seeker.found().unwrap());
    wait(&edge, 800, &[]);
    assert_eq!(seeks(&mut viewer), []);
}

#[test]
fn the_lobby_counts_everybody_and_shows_only_public_boards_as_late_as_a_watcher_sees_them() {
    let edge = edge();
    let mut viewer = passer_by(&edge, "x");
    let tokens = [account(&edge), account(&edge)];
    let mut ranked = by_seat(paired(&edge, "ranked/grid-9", [&tokens[0], &tokens[1]]));
    for (ply, word) in ["a1", "b1", "a2"].into_iter().enumerate() {
        ranked[ply % 2].play(word);
    }
    let private = begun(room(&edge, "pente", None));
    wait(&edge, 4_000, &[]);
    let LobbyNews {
        online,
        playing,
        arena,
        boards,
    } = news(&mut viewer);
    assert_eq!(
        (online, playing, boards.len(), boards[0].game.moves().len()),
        (5, 4, 1, 1)
    );
    assert!(arena.unwrap().ends_at > edge.now.get());
    [&ranked[0], &private[0]]
        .iter()
        .for_each(|client| client.send(ClientFrame::Resign));
    wait(&edge, 4_000, &[]);
    assert_eq!((news(&mut viewer).online, news(&mut viewer).boards), (1, vec![]));
}

#[test]
fn a_block_hides_each_from_the_other_in_a_lobby_that_is_open_and_in_one_opened_later() {
    let edge = edge();
    let [ada, bo, cy] = ["Ada", "Bo", "Cy"].map(|name| Person::named(&edge, name));
    let _game = paired(&edge, "casual/classic", [&cy.token, &account(&edge)]);
    let (_seek, _inbox) = (ada.at("casual/pente"), bo.listen());
    let lobby = || bo.at(&format!("lobby/{}", bo.id()));
    let mut open = lobby();
    wait(&edge, 1_000, &[]);
    assert_eq!((waiting(&mut open).len(), news(&mut open).boards.len()), (1, 1));
    ada.wish(&bo, RelationshipChange::Block).unwrap();
    bo.wish(&cy, RelationshipChange::Block).unwrap();
    assert_eq!((waiting(&mut open).len(), news(&mut open).boards.len()), (0, 0));
    open.close();
    let (mut later, mut other) = (lobby(), passer_by(&edge, bo.id()));
    wait(&edge, 1_000, &[]);
    assert_eq!((waiting(&mut later).len(), waiting(&mut other).len()), (0, 1));
    let mut taker = Client::greeting(
        &edge,
        "casual/pente",
        &bo.token,
        Hello {
            opponent: Some(ada.tag()),
            ..Hello::default()
        },
    );
    assert_eq!(taker.found(), None);
}

#[test]
fn changes_are_coalesced_and_an_empty_lobby_costs_nothing() {
    let edge = edge();
    let mut viewer = passer_by(&edge, "x");
    let mut searches = Vec::new();
    for mode in &MODES[..20] {
        searches.push(Client::new(&edge, &format!("casual/{}", mode.key), &account(&edge)));
        wait(&edge, 50, &[]);
    }
    wait(&edge, 800, &[]);
    let lists = viewer
        .frames()
        .iter()
        .filter(|frame| matches!(frame, ServerFrame::Seeks { .. }))
        .count();
    assert!(lists <= 5 && seeks(&mut viewer).len() == 20, "{lists}");
    searches.iter().chain([&viewer]).for_each(Client::close);
    wait(&edge, 120_000, &[]);
    let before = edge.rows_written();
    block_on(edge.advance(HOUR));
    assert_eq!(edge.rows_written(), before);
}

#[test]
fn the_lobby_mends_itself_when_memory_or_messages_are_lost() {
    let edge = edge();
    let [ada, bo] = Person::friends(&edge);
    edge.deaf_to.set(Some(Kind::Bulletin));
    let (mut viewer, first) = (passer_by(&edge, "x"), ada.at("casual/pente"));
    edge.deaf_to.set(None);
    wait(&edge, 1_000, &[]);
    edge.hibernate();
    let second = bo.at("casual/classic");
    wait(&edge, 5_000, &[&viewer, &first, &second]);
    assert_eq!(waiting(&mut viewer), ["Ada", "Bo"]);
    edge.restart_after(1_000);
    let mut viewer = passer_by(&edge, "y");
    wait(&edge, 20_000, &[&viewer]);
    assert_eq!((waiting(&mut viewer).len(), news(&mut viewer).online), (0, 1));
}

#[test]
fn players_in_different_queues_meet_in_a_mode_that_both_ticked() {
    let edge = edge();
    let people = [0; 3].map(|_| Person::guest(&edge));
    people[2].wish(&people[0], RelationshipChange::Block).unwrap();
    let mut first = quick(&people[0], &["classic", "pente", "nonsense"]);
    let mut blocker = quick(&people[2], &["caro", "classic"]);
    wait(&edge, 2_000, &[]);
    let mut second = people[1].at("casual/pente");
    wait(&edge, 2_000, &[]);
    assert_eq!(
        (first.found().unwrap(), blocker.found()),
        (second.found().unwrap(), None)
    );
    let mut pair = [first.rejoin(), second.rejoin()];
    assert_eq!(
        (pair[0].state().phase, pair[0].state().game.setup().mode.key),
        (Phase::Playing, "pente")
    );
}

#[test]
fn a_crowd_that_ticks_at_random_is_paired_once_each_until_no_two_have_a_mode_in_common() {
    for seed in 0..6 {
        let (edge, mut rng) = (edge(), Rng::new(seed));
        let mut crowd = Vec::new();
        for _ in 0..20 {
            let modes = [0; 2].map(|_| MODES[rng.below(12) as usize].key);
            crowd.push((quick(&Person::guest(&edge), &modes), modes));
            wait(&edge, rng.below(100).into(), &[]);
        }
        wait(&edge, 6_000, &Vec::from_iter(crowd.iter().map(|(client, _)| client)));
        let mut still_wanted = BTreeSet::new();
        let mut seated = Vec::new();
        for (mut client, modes) in crowd {
            match client
                .frames()
                .iter()
                .filter(|frame| matches!(frame, ServerFrame::Go { .. }))
                .count()
            {
                0 => assert!(
                    BTreeSet::from(modes).into_iter().all(|mode| still_wanted.insert(mode)),
                    "seed {seed}"
                ),
                1 => seated.push((client.rejoin(), modes)),
                games => panic!("{games} games with seed {seed}"),
            }
        }
        for (mut client, modes) in seated {
            assert!(client.state().phase == Phase::Playing && modes.contains(&client.state().game.setup().mode.key));
        }
    }
}

#[test]
fn a_player_who_is_away_is_told_who_has_come_and_is_waited_for_longer() {
    let edge = edge();
    let [ada, bo] = Person::friends(&edge);
    let mut away = quick(&ada, &["classic", "pente"]);
    away.send(ClientFrame::Away { is_away: true });
    let mut other = bo.at("casual/pente");
    wait(&edge, 1_000, &[]);
    let is_bo = |frame: &ServerFrame| match frame {
        ServerFrame::Found { opponent, mode } => opponent.tag == bo.tag() && *mode == "pente",
        _ => false,
    };
    assert!(away.frames().iter().any(is_bo));
    let mut seated = other.rejoin();
    wait(&edge, 40_000, &[&seated]);
    assert_eq!(seated.state().phase, Phase::Waiting);
    ada.act(&seated.state().code, ClientFrame::Resign);
    assert_eq!(
        (seated.state().phase, quick(&ada, &["classic"]).found()),
        (Phase::Void, None)
    );
}

#[test]
fn a_listener_is_pushed_a_few_times_a_day_and_never_for_themselves_or_somebody_blocked() {
    let edge = full_edge();
    let [listener, blocked, stranger] = [0; 3].map(|_| Person::guest(&edge));
    listener.wish(&blocked, RelationshipChange::Block).unwrap();
    let pushes_for = |person: &Person| {
        let search = person.at("casual/pente");
        wait(&edge, 15_000, &[&search]);
        search.close();
        block_on(edge.advance(HOUR / 2));
        edge.pushes.take().len()
    };
    listener.call(&subscription("https://push.test/1")).unwrap();
    assert_eq!(pushes_for(&stranger), 0);
    listener.call(&lobby_subscription()).unwrap();
    assert_eq!(
        [&listener, &blocked, &stranger, &stranger, &stranger].map(pushes_for),
        [0, 0, 1, 0, 1]
    );
    assert_eq!(
        (0..40).map(|_| pushes_for(&stranger)).sum::<usize>(),
        LOBBY_PUSHES_A_DAY - 2
    );
    block_on(edge.advance(24 * HOUR));
    listener.call(&api::Subscribe { subscription: None }).unwrap();
    assert_eq!(pushes_for(&stranger), 0);
}

#[test]
fn a_crowd_is_told_a_few_shards_at_a_time_and_all_within_a_second() {
    let edge = edge();
    let mut crowd = Vec::from_iter((0..640).map(|number| passer_by(&edge, &number.to_string())));
    wait(&edge, 5_000, &[]);
    let _search = Person::named(&edge, "Ada").at("casual/pente");
    let mut told = vec![0];
    for _ in 0..80 {
        wait(&edge, 10, &[]);
        told.push(crowd.iter_mut().map(|viewer| seeks(viewer).len()).sum());
    }
    assert!(
        told[80] == crowd.len() && told.windows(2).all(|pair| pair[1] - pair[0] < 120),
        "{told:?}"
    );
}
