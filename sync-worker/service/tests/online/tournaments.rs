use std::collections::{BTreeMap, BTreeSet};

use pollster::block_on;
use throughline_protocol::api::{self, ApiError};
use throughline_protocol::ids::{GameCode, TournamentId};
use throughline_protocol::live::{ClientFrame, Phase, PlayError, ServerFrame};
use throughline_protocol::social::{Presence, Topic};
use throughline_protocol::tournament::{EntryAction, Stage, Standings, Summary};
use throughline_rules::Rng;
use throughline_service::memory::Edge;

use crate::people::*;
use crate::support::*;

fn players(edge: &Edge, count: usize) -> Vec<Person<'_>> {
    (0..count)
        .map(|number| Person::named(edge, &format!("Player {number}")))
        .collect()
}

fn number(name: &Option<String>) -> usize {
    name.as_ref().unwrap()["Player ".len()..].parse().unwrap()
}

pub fn attend(person: &Person, id: &str, intent: EntryAction) -> Result<Standings, ApiError> {
    person.call(&api::Attend { id: id.into(), intent })
}

fn standings(edge: &Edge, id: &str) -> Standings {
    let mut watcher = Client::at_level(edge, &format!("tournament/{id}"), None, 0);
    let ServerFrame::Tournament(standings) = watcher.last() else {
        panic!()
    };
    watcher.close();
    *standings
}

pub fn next_arena(edge: &Edge) -> Summary {
    call(edge, "", &api::ListArenas {})
        .unwrap()
        .arenas
        .into_iter()
        .find(|arena| arena.stage == Stage::Waiting)
        .unwrap()
}

pub fn sent_to(client: &mut Client) -> Option<GameCode> {
    client.frames().iter().find_map(|frame| {
        if let ServerFrame::Go { code } = frame {
            Some(code.clone())
        } else {
            None
        }
    })
}

/// The rules as the arena's page gives them: each game is whether it was won or drawn, and whether berserk.
fn sheet(games: &[(Option<bool>, bool)]) -> Vec<u8> {
    let points = |index: usize| {
        let is_doubled = index >= 2 && games[index - 2..index].iter().all(|game| game.0 == Some(true));
        match (games[index], is_doubled) {
            ((Some(true), is_berserk), _) => (if is_doubled { 4 } else { 2 }) + u8::from(is_berserk),
            ((None, _), true) => 2,
            ((None, _), false) => 1,
            ((Some(false), _), _) => 0,
        }
    };
    (0..games.len()).map(points).collect()
}

#[test]
fn an_arena_of_thirty_two_ends_with_the_right_standings_across_a_restart() {
    let edge = edge();
    let people = players(&edge, 32);
    let arena = next_arena(&edge);
    let mut rng = Rng::new(1);
    let page = format!("tournament/{}", arena.id);
    for person in people[..24].iter() {
        attend(person, &arena.id, EntryAction::Enter).unwrap();
    }
    block_on(edge.advance(arena.starts_at - edge.now.get()));
    assert_eq!(people[0].topics(), [Topic::ArenaBegun]);

    let mut played = vec![Vec::new(); 32];
    for wave in 0..8 {
        for late in people[24..].iter().filter(|_| wave == 2) {
            attend(late, &arena.id, EntryAction::Enter).unwrap();
        }
        let mut waiting = Vec::from_iter(people.iter().map(|person| person.at(&page)));
        wait(&edge, 14_000, &Vec::from_iter(&waiting));
        let mut games: BTreeMap<String, Vec<usize>> = BTreeMap::new();
        for (index, client) in waiting.iter_mut().enumerate() {
            if let Some(code) = sent_to(client) {
                games.entry(code.into()).or_default().push(index);
            }
            client.close();
        }
        assert_eq!(games.len(), if wave < 2 { 12 } else { 16 });
        let sit = || {
            Vec::from_iter(
                games
                    .iter()
                    .map(|(code, pair)| [0, 1].map(|side| people[pair[side]].join(code))),
            )
        };
        let mut tables = sit();
        let berserks = Vec::from_iter(tables.iter().map(|table| {
            table
                .each_ref()
                .map(|client| rng.below(3) == 0 && (client.send(ClientFrame::Berserk), true).1)
        }));
        if wave == 4 {
            edge.restart_after(20_000);
            tables = sit();
        }
        for ((pair, table), berserks) in games.values().zip(tables.into_iter().map(begun)).zip(berserks) {
            let loser = [Some(0), Some(1), Some(1), Some(1), None][rng.below(5) as usize];
            match loser {
                Some(side) => table[side].send(ClientFrame::Resign),
                None => table.iter().for_each(|client| client.send(ClientFrame::Draw)),
            }
            for side in 0..2 {
                played[pair[side]].push((loser.map(|loser| loser != side), berserks[side]));
            }
            table.iter().for_each(Client::close);
        }
    }
    block_on(edge.advance(arena.ends_at - edge.now.get()));

    let last = standings(&edge, &arena.id);
    let mut expected = Vec::from_iter(played.iter().map(|games| sheet(games)).enumerate());
    let wins = |index: usize| played[index].iter().filter(|game| game.0 == Some(true)).count();
    expected.sort_by_key(|(index, sheet)| std::cmp::Reverse((sheet.iter().sum::<u8>(), wins(*index))));
    assert_eq!(
        Vec::from_iter(
            last.rows
                .iter()
                .map(|row| (number(&row.player.name), row.sheet.clone()))
        ),
        expected
    );
    assert_eq!(
        BTreeSet::from_iter(expected.into_iter().flat_map(|(_, sheet)| sheet)),
        BTreeSet::from_iter(0..=5)
    );
    assert_eq!(
        (
            last.summary.stage,
            attend(&Person::guest(&edge), &arena.id, EntryAction::Enter).err()
        ),
        (Stage::Over, Some(ApiError::TooLate))
    );
}

#[test]
fn berserk_halves_a_clock_watchers_are_late_a_no_show_is_paused_and_a_late_end_does_not_count() {
    let edge = edge();
    let people = players(&edge, 2);
    let arena = next_arena(&edge);
    block_on(edge.advance(arena.ends_at - 80_000 - edge.now.get()));
    let pair_up = || {
        for person in people.iter() {
            attend(person, &arena.id, EntryAction::Enter).unwrap();
        }
        let mut waiting = [0, 1].map(|index| people[index].at(&format!("tournament/{}", arena.id)));
        wait(&edge, 14_000, &[&waiting[0], &waiting[1]]);
        sent_to(&mut waiting[0]).unwrap()
    };
    let alone = people[0].join(&pair_up());
    wait(&edge, 45_000, &[&alone]);
    assert!(
        attend(&people[1], &arena.id, EntryAction::Leave)
            .unwrap()
            .own
            .unwrap()
            .is_out
    );

    let code = pair_up();
    let [mut one, mut two] = by_seat([0, 1].map(|index| people[index].join(&code)));
    let whole = u64::from(arena.timing.seconds) * 1_000;
    two.send(ClientFrame::Berserk);
    assert_eq!(one.clocks(), [whole, whole / 2]);
    for ply in 0..3 {
        let game = one.state().game;
        let word = game.word(game.legal_moves()[0]);
        if game.to_move() == one.state().you {
            one.play(&word)
        } else {
            two.play(&word)
        }
        assert_eq!(
            Client::watcher(&edge, &code).state().game.moves().len(),
            usize::from(ply == 2)
        );
    }
    one.send(ClientFrame::Berserk);
    assert!(one.frames().contains(&ServerFrame::Refused {
        reason: PlayError::NotNow
    }));
    wait(&edge, 8_000, &[&one, &two]);
    one.send(ClientFrame::Resign);
    assert_eq!((two.state().phase, two.state().arena_ms), (Phase::Over, Some(0)));
    assert_eq!(
        Vec::from_iter(standings(&edge, &arena.id).rows.into_iter().map(|row| row.sheet)),
        [[0; 0]; 2]
    );
}

fn open_bracket(people: &[Person], size: u8) -> TournamentId {
    let code = people[0]
        .call(&api::OpenBracket {
            mode: "classic".into(),
            timing: MINUTE,
            size,
        })
        .unwrap()
        .code;
    for person in people[1..].iter() {
        attend(person, &code, EntryAction::Enter).unwrap();
    }
    code
}

/// Each game that is going on, with its seeds.
fn open_games(edge: &Edge, id: &str) -> Vec<(GameCode, [usize; 2])> {
    let meetings = standings(edge, id).rounds.concat().into_iter();
    meetings
        .filter_map(|meeting| {
            Some((
                meeting.game?,
                meeting.players.map(|player| number(&player.unwrap().name)),
            ))
        })
        .collect()
}

fn ranks(edge: &Edge, id: &str) -> Vec<(usize, usize)> {
    standings(edge, id)
        .rows
        .iter()
        .map(|row| (row.rank, number(&row.player.name)))
        .collect()
}

#[test]
fn a_bracket_of_sixteen_ends_with_the_right_standings_across_a_restart() {
    let edge = edge();
    let people = players(&edge, 16);
    let id = open_bracket(&people, 16);
    assert_eq!(
        attend(&Person::guest(&edge), &id, EntryAction::Enter).err(),
        Some(ApiError::TooLate)
    );
    assert_eq!(
        (people[15].topics(), people[15].inbox().brackets),
        (vec![Topic::Ready], vec![id.clone()])
    );
    for (round, count) in [8, 4, 2, 1].into_iter().enumerate() {
        let games = open_games(&edge, &id);
        let sit = || {
            Vec::from_iter(
                games
                    .iter()
                    .map(|(code, seeds)| seeds.map(|seed| people[seed].join(code))),
            )
        };
        let mut tables = sit();
        if round == 1 {
            edge.restart_after(30_000);
            tables = sit();
        }
        assert_eq!(
            (games.len(), call(&edge, "", &api::ListGames {}).unwrap().games),
            (count, vec![])
        );
        // The higher seed wins, except against 9.
        for ((_, seeds), table) in games.iter().zip(tables.into_iter().map(begun)) {
            table[usize::from(seeds[0] == 9 || seeds[1] != 9 && seeds[0] < seeds[1])].send(ClientFrame::Resign);
        }
    }
    let expected = [
        (1, &[9][..]),
        (2, &[0]),
        (3, &[2, 3]),
        (5, &[1, 4, 5, 7]),
        (9, &[6, 8, 10, 11, 12, 13, 14, 15]),
    ];
    assert_eq!(
        ranks(&edge, &id),
        Vec::from_iter(
            expected
                .into_iter()
                .flat_map(|(rank, seeds)| seeds.iter().map(move |&seed| (rank, seed)))
        )
    );
    assert_eq!(standings(&edge, &id).summary.stage, Stage::Over);
}

#[test]
fn a_knockout_waits_for_a_player_who_is_finishing_another_game_but_not_for_ever() {
    for (busy_minutes, phase) in [(20, Phase::Playing), (31, Phase::Void)] {
        let edge = edge();
        let people = players(&edge, 2);
        let inbox = people[1].listen();
        inbox.send(ClientFrame::Doing {
            presence: Presence::Playing,
        });
        let id = open_bracket(&people, 4);
        attend(&people[0], &id, EntryAction::Begin).unwrap();
        let code = open_games(&edge, &id).remove(0).0;
        let mut waiting = people[0].join(&code);
        assert!(waiting.state().sides().unwrap()[1].is_busy);
        wait(&edge, busy_minutes * 60_000, &[&waiting, &inbox]);
        inbox.send(ClientFrame::Doing {
            presence: Presence::Online,
        });
        wait(&edge, 170_000, &[&waiting, &inbox]);
        assert_eq!(people[1].join(&code).state().phase, phase);
    }
}

#[test]
fn an_arena_pairs_no_page_that_has_gone_silent() {
    let edge = edge();
    let people = players(&edge, 2);
    let arena = next_arena(&edge);
    for person in people.iter() {
        attend(person, &arena.id, EntryAction::Enter).unwrap();
    }
    block_on(edge.advance(arena.starts_at - 11_000 - edge.now.get()));
    let [mut awake, frozen] = [0, 1].map(|index| people[index].at(&format!("tournament/{}", arena.id)));
    wait(&edge, 16_000, &[&awake]);
    assert_eq!(sent_to(&mut awake), None);
    wait(&edge, 3_000, &[&awake, &frozen]);
    assert!(sent_to(&mut awake).is_some());
}

#[test]
fn a_bracket_settles_byes_draws_no_shows_and_withdrawals() {
    let edge = edge();
    let people = players(&edge, 6);
    let id = open_bracket(&people, 16);
    assert_eq!(
        attend(&people[1], &id, EntryAction::Begin).err(),
        Some(ApiError::BadRequest)
    );
    attend(&people[0], &id, EntryAction::Begin).unwrap();
    let seeds = || Vec::from_iter(open_games(&edge, &id).into_iter().map(|(_, seeds)| seeds));
    assert_eq!(seeds(), [[3, 4], [2, 5]]);

    // Three draws, with seats changing: the last goes to the second seat.
    for opener in [3, 4, 3] {
        let code = open_games(&edge, &id).remove(0).0;
        let mut table = begun(by_seat([3, 4].map(|seed| people[seed].join(&code))));
        assert_eq!(number(&table[0].state().seats[0].player.as_ref().unwrap().name), opener);
        for client in table.iter() {
            client.send(ClientFrame::Draw);
        }
    }
    assert_eq!(seeds(), [[2, 5], [0, 4]]);

    // Neither 2 nor 5 comes, twice, and 0 does not come for 4.
    let alone = people[4].join(&open_games(&edge, &id)[1].0);
    wait(&edge, 180_000, &[&alone]);
    assert_eq!(seeds(), [[2, 5]]);
    attend(&people[1], &id, EntryAction::Leave).unwrap();
    wait(&edge, 180_000, &[]);
    assert_eq!(seeds(), [[4, 2]]);
    wait(&edge, 360_000, &[]);
    assert_eq!(ranks(&edge, &id), [(1, 2), (2, 4), (3, 0), (3, 1), (5, 3), (5, 5)]);
}
