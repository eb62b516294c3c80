//! Private arenas and round robins, and which tournaments are rated.

use pollster::block_on;
use throughline_protocol::api::{self, ApiError};
use throughline_protocol::ids::TournamentId;
use throughline_protocol::live::{ClientFrame, ServerFrame, Timing};
use throughline_protocol::social::Topic;
use throughline_protocol::tournament::{EntryAction, MOST_NOTICE_MS, Stage, Standings};
use throughline_rules::Mode;
use throughline_rules::clock::Pace;

use crate::people::*;
use crate::support::*;

fn evening(minutes: Option<u32>) -> api::OpenTournament {
    api::OpenTournament {
        mode: "grid-6".into(),
        timing: MINUTE,
        starts_in_ms: HOUR,
        minutes,
        is_rated: false,
    }
}

fn attend(person: &Person, id: &TournamentId, intent: EntryAction) -> Result<Standings, ApiError> {
    person.call(&api::Attend { id: id.clone(), intent })
}

fn standings(person: &Person, id: &TournamentId) -> Standings {
    let ServerFrame::Tournament(standings) = person.at(&format!("tournament/{id}")).frames()[0].clone() else {
        panic!()
    };
    *standings
}

/// Has two entrants wait to be paired, and the first win.
fn arena_game<'a>(people: &[Person<'a>; 2], id: &TournamentId) -> Client<'a> {
    let mut pages = people.each_ref().map(|person| person.at(&format!("tournament/{id}")));
    wait(people[0].edge, 2_500, &[]);
    let code = pages[0].frames().iter().find_map(|frame| {
        if let ServerFrame::Go { code } = frame {
            Some(code.clone())
        } else {
            None
        }
    });
    let [winner, loser] = begun(people.each_ref().map(|person| person.join(code.as_ref().unwrap())));
    loser.send(ClientFrame::Resign);
    winner
}

#[test]
fn a_scheduled_arena_is_rated() {
    let edge = edge();
    let people = Person::friends(&edge);
    let arena = call(&edge, "", &api::ListArenas {}).unwrap().arenas.remove(1);
    for person in &people {
        attend(person, &arena.id, EntryAction::Enter).unwrap();
    }
    block_on(edge.advance(arena.starts_at - edge.now.get()));
    arena_game(&people, &arena.id);
    let standings = people.each_ref().map(|person| standing(&edge, &person.token));
    assert_eq!(
        standings.map(|standing| (standing.rating, standing.friendly_games)),
        [(1_362, 0), (1_038, 0)]
    );
}

#[test]
fn a_private_arena_has_its_own_terms_and_its_host_can_begin_it_early() {
    let edge = edge();
    let people = Person::friends(&edge);
    let [host, guest] = &people;
    let timing = Timing::of(Mode::by_key("grid-6").unwrap(), Pace::Blitz);
    let id = host
        .call(&api::OpenTournament {
            timing,
            is_rated: true,
            ..evening(Some(20))
        })
        .unwrap()
        .code;
    attend(guest, &id, EntryAction::Enter).unwrap();
    assert_eq!(attend(guest, &id, EntryAction::Begin), Err(ApiError::BadRequest));
    let summary = attend(host, &id, EntryAction::Begin).unwrap().summary;
    assert_eq!(
        (summary.stage, summary.ends_at - edge.now.get(), guest.topics()[0]),
        (Stage::Running, HOUR / 3, Topic::ArenaBegun)
    );
    let state = arena_game(&people, &id).state();
    assert_eq!(
        (
            state.timing,
            state.is_public,
            standing(&edge, &host.token).friendly_games
        ),
        (Some(timing), false, 1)
    );
    block_on(edge.advance(HOUR / 3));
    assert_eq!(guest.call(&api::ListArenas {}).unwrap().own[0].stage, Stage::Over);
    assert_eq!(standings(guest, &id).rows[0].sheet, [2]);
}

#[test]
fn terms_that_cannot_be_held_are_refused() {
    let edge = edge();
    let host = Person::guest(&edge);
    for call in [
        evening(Some(0)),
        api::OpenTournament {
            starts_in_ms: MOST_NOTICE_MS + 1,
            ..evening(None)
        },
        api::OpenTournament {
            starts_in_ms: u64::MAX,
            ..evening(Some(u32::MAX))
        },
        api::OpenTournament {
            is_rated: true,
            ..evening(None)
        },
        api::OpenTournament {
            mode: "chess".into(),
            ..evening(None)
        },
    ] {
        assert_eq!(host.call(&call), Err(ApiError::BadRequest), "{call:?}");
    }
}

#[test]
fn a_round_robin_begins_on_time_and_goes_on_past_a_withdrawal_and_a_player_who_never_comes() {
    let edge = edge();
    let people = ["Ada", "Bo", "Cy", "Di", "Ed"].map(|name| Person::named(&edge, name));
    let id = people[0].call(&evening(None)).unwrap().code;
    for person in &people[1..] {
        attend(person, &id, EntryAction::Enter).unwrap();
    }
    block_on(edge.advance(HOUR));
    assert_eq!(
        attend(&Person::guest(&edge), &id, EntryAction::Enter),
        Err(ApiError::TooLate)
    );
    attend(&people[3], &id, EntryAction::Leave).unwrap();
    // Ada beats Bo and Cy, who draw with each other.
    for _ in 0..20 {
        let mut seated = Vec::from_iter(
            people[..3]
                .iter()
                .filter_map(|person| Some(person.join(&person.inbox().games.pop()?.code))),
        );
        let playing =
            Vec::from_iter(seated.extract_if(.., |client| client.state().seats.iter().all(|seat| seat.is_present)));
        if let Ok(pair) = <[Client; 2]>::try_from(playing) {
            let pair = begun(pair);
            if pair[0].token.as_ref() == Some(&people[0].token) {
                pair[1].send(ClientFrame::Resign);
            } else {
                pair.iter().for_each(|client| client.send(ClientFrame::Draw));
            }
        }
        wait(
            &edge,
            if seated.is_empty() { 0 } else { 181_000 },
            &Vec::from_iter(&seated),
        );
    }
    let Standings { summary, rows, .. } = standings(&people[0], &id);
    let table = Vec::from_iter(
        rows.iter()
            .map(|row| format!("{} {} {}", row.rank, row.player.name.as_ref().unwrap(), row.score())),
    );
    assert_eq!(
        (summary.stage, table.join(", ")),
        (Stage::Over, "1 Ada 8, 2 Bo 5, 2 Cy 5, 4 Ed 2, 5 Di 0".into())
    );
}
