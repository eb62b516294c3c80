use pollster::block_on;
use serde_json::json;
use throughline_protocol::api::{self, ApiError};
use throughline_protocol::ids::TournamentId;
use throughline_protocol::live::{ClientFrame, CloseReason, Emote, Hello, Phase, ServerFrame, VERSION};
use throughline_protocol::social::{RelationshipChange, Topic};
use throughline_protocol::tournament::{EntryAction, Standings};

use crate::people::*;
use crate::support::*;
use crate::tournaments::{attend, next_arena, sent_to};

const NO_SUCH_GAME: ServerFrame = ServerFrame::Bye {
    reason: CloseReason::NoSuchGame,
};

fn watch<'a>(person: &Person<'a>, code: &str) -> Client<'a> {
    let client = Client::silent(person.edge, &format!("match/{code}"));
    let token = Some(person.token.clone());
    client.send(ClientFrame::Hello(Hello {
        version: VERSION,
        token,
        avatar: String::new(),
        level: 0,
        only_watches: true,
        ..Hello::default()
    }));
    client
}

fn names(standings: &Standings) -> Vec<Option<&str>> {
    standings.rows.iter().map(|row| row.player.name.as_deref()).collect()
}

fn open_bracket(host: &Person) -> TournamentId {
    host.call(&api::OpenBracket {
        mode: "classic".into(),
        timing: MINUTE,
        size: 4,
    })
    .unwrap()
    .code
}

#[test]
fn a_block_hides_its_maker_without_a_notice_and_keeps_them_apart_in_a_search() {
    let edge = edge();
    let [ada, bo] = Person::friends(&edge);
    let code = bo.challenge(&ada, None).unwrap();
    ada.wish(&bo, RelationshipChange::Block).unwrap();
    assert_eq!(
        (bo.ties(), bo.finds("Ada"), bo.finds(&ada.code)),
        (vec![], vec![], vec![])
    );
    assert_eq!(
        (
            bo.wish(&ada, RelationshipChange::Befriend).err(),
            bo.challenge(&ada, None).err()
        ),
        (Some(ApiError::NotFound), Some(ApiError::NotFound))
    );
    assert_eq!(
        (bo.join(&code).state().phase, ada.inbox().games, bo.topics()),
        (Phase::Void, vec![], vec![Topic::Declined])
    );

    let mut searches = [&ada, &bo].map(|person| person.at("casual/classic"));
    wait(&edge, 15_000, &[&searches[0], &searches[1]]);
    assert_eq!(searches.each_mut().map(Client::found), [None, None]);
    ada.wish(&bo, RelationshipChange::Part).unwrap();
    assert_eq!(
        (bo.finds("Ada").len(), ada.at("casual/classic").found().is_some()),
        (1, true)
    );
}

#[test]
fn blocking_in_turn_does_not_name_the_blocker() {
    let edge = edge();
    let [ada, bo] = Person::friends(&edge);
    ada.wish(&bo, RelationshipChange::Block).unwrap();
    let contact = bo.wish(&ada, RelationshipChange::Block).unwrap().contacts.remove(0);
    assert_eq!(
        (contact.player.name, contact.player.tag),
        (None, record(&edge, &ada.token).tag)
    );
}

#[test]
fn a_block_reaches_a_search_that_has_begun() {
    let edge = edge();
    let [ada, bo] = Person::friends(&edge);
    let hers = ada.at("casual/classic");
    ada.wish(&bo, RelationshipChange::Block).unwrap();
    let mut his = bo.at("casual/classic");
    wait(&edge, 15_000, &[&hers, &his]);
    assert_eq!(his.found(), None);
}

#[test]
fn a_blocker_is_a_nameless_guest_on_the_ladder_until_the_block_is_lifted() {
    let edge = edge();
    let [ada, bo, cy] = ["Ada", "Bo", "Cy"].map(|name| Person::named(&edge, name));
    for game in 0..12 {
        let [winner, loser] = if game % 3 == 1 { [&cy, &ada] } else { [&ada, &cy] };
        ranked_win(&edge, &winner.token, &loser.token);
    }
    wait(&edge, 40_000, &[]);
    for case in cases(&edge).iter() {
        admin(&edge, "decide", json!({ "case": case["id"] }));
    }
    let ladder = |token: &str| {
        call(
            &edge,
            token,
            &api::ReadLadder {
                mode: "grid-6".into(),
                season: None,
                page: 0,
            },
        )
        .unwrap()
        .players
    };
    let public = ladder("");
    ada.wish(&bo, RelationshipChange::Block).unwrap();
    let his = ladder(&bo.token);
    assert_eq!(
        (public[0].name.as_deref(), &his[0].name, his[0].rating, &his[1]),
        (Some("Ada"), &None, public[0].rating, &public[1])
    );
    assert_ne!(his[0].tag, public[0].tag);
    assert_eq!(
        [ladder(&cy.token), ladder(&format!("{}.{}", bo.id(), "0".repeat(64)))],
        [public.clone(), public.clone()]
    );
    ada.wish(&bo, RelationshipChange::Part).unwrap();
    assert_eq!(ladder(&bo.token), public);
}

#[test]
fn a_blockers_games_cannot_be_listed_watched_or_joined() {
    let edge = edge();
    let [ada, bo, cy, dee] = [0; 4].map(|_| Person::guest(&edge));
    ada.wish(&bo, RelationshipChange::Block).unwrap();
    let room = ada
        .call(&api::OpenRoom {
            opponent: None,
            terms: Default::default(),
            setup: "classic".into(),
            timing: None,
            days: Some(1),
            friend: None,
        })
        .unwrap()
        .code;
    assert_eq!(
        (bo.join(&room).last(), dee.join(&room).state().phase),
        (NO_SUCH_GAME, Phase::Playing)
    );

    let mut table = paired(&edge, "casual/classic", [&ada.token, &cy.token]);
    let code = table[0].state().code;
    assert_eq!(
        [&bo, &dee].map(|person| person.call(&api::ListGames {}).unwrap().games.len()),
        [0, 1]
    );
    assert_eq!([watch(&bo, &code).last(), bo.join(&code).last()], [NO_SUCH_GAME; 2]);
    for onlooker in [&dee, &ada] {
        assert!(matches!(watch(onlooker, &code).last(), ServerFrame::State(state) if state.you.is_none()));
    }
    let mut watching = watch(&dee, &code);
    cy.wish(&dee, RelationshipChange::Block).unwrap();
    assert_eq!(watching.last(), NO_SUCH_GAME);

    let his = bo
        .call(&api::OpenRoom {
            opponent: None,
            terms: Default::default(),
            setup: "classic".into(),
            timing: None,
            days: Some(1),
            friend: None,
        })
        .unwrap();
    assert_eq!(ada.join(&his.code).last(), NO_SUCH_GAME);
}

#[test]
fn a_block_resigns_games_by_mail_and_withdraws_challenges_with_that_player_alone() {
    let edge = edge();
    let people = Person::friends(&edge);
    let cy = Person::guest(&edge);
    let [ada, bo] = &people;
    let (mail, _) = begun_mail_game(&people, 3);
    let other = ada
        .call(&api::OpenRoom {
            opponent: None,
            terms: Default::default(),
            setup: "classic".into(),
            timing: None,
            days: Some(3),
            friend: None,
        })
        .unwrap()
        .code;
    cy.join(&other).close();
    block_on(edge.advance(48 * HOUR));
    let challenge = ada.challenge(bo, None).unwrap();
    ada.wish(bo, RelationshipChange::Block).unwrap();
    let his = bo.game(&mail);
    assert_eq!((his.phase, his.game.outcome().unwrap().winner), (Phase::Over, his.you));
    assert_eq!(
        (bo.join(&challenge).state().phase, ada.game(&other).phase),
        (Phase::Void, Phase::Playing)
    );
}

#[test]
fn a_live_game_is_played_out_with_no_emotes_or_rematch_from_the_blocked_player() {
    let edge = edge();
    let [ada, bo] = Person::friends(&edge);
    let [mut hers, mut his] = begun(paired(&edge, "casual/classic", [&ada.token, &bo.token]));
    ada.wish(&bo, RelationshipChange::Block).unwrap();
    his.send(ClientFrame::Emote { emote: Emote::ALL[0] });
    let has_emote = |client: &mut Client| {
        client
            .frames()
            .iter()
            .any(|frame| matches!(frame, ServerFrame::Emote { .. }))
    };
    assert_eq!(
        (hers.state().phase, has_emote(&mut hers), has_emote(&mut his)),
        (Phase::Playing, false, true)
    );
    his.send(ClientFrame::Resign);
    his.send(ClientFrame::Rematch);
    let wishes = |client: &mut Client| client.state().seats.iter().filter(|seat| seat.wants_rematch).count();
    assert_eq!((wishes(&mut hers), wishes(&mut his)), (0, 1));
    hers.send(ClientFrame::Rematch);
    assert_eq!(
        (
            hers.state().round,
            wishes(&mut his),
            his.state().sides().unwrap()[1].is_present
        ),
        (0, 1, false)
    );
}

#[test]
fn an_arena_never_pairs_them_whenever_the_block_was_made() {
    for is_made_first in [true, false] {
        let edge = edge();
        let [ada, bo, cy] = ["Ada", "Bo", "Cy"].map(|name| Person::named(&edge, name));
        let arena = next_arena(&edge);
        if is_made_first {
            ada.wish(&bo, RelationshipChange::Block).unwrap();
        }
        attend(&ada, &arena.id, EntryAction::Enter).unwrap();
        ada.wish(&bo, RelationshipChange::Block).unwrap();
        assert_eq!(
            names(&attend(&bo, &arena.id, EntryAction::Enter).unwrap()),
            [None, Some("Bo")]
        );
        assert_eq!(
            names(&attend(&cy, &arena.id, EntryAction::Enter).unwrap()),
            [Some("Ada"), Some("Bo"), Some("Cy")]
        );
        block_on(edge.advance(arena.starts_at - edge.now.get()));
        let page = format!("tournament/{}", arena.id);
        let mut hers = ada.at(&page);
        let mut his = bo.at(&page);
        wait(&edge, 30_000, &[&hers, &his]);
        assert_eq!([sent_to(&mut hers), sent_to(&mut his)], [None, None]);
        let mut theirs = cy.at(&page);
        wait(&edge, 5_000, &[&hers, &his, &theirs]);
        assert!(sent_to(&mut theirs).is_some() && sent_to(&mut theirs) == sent_to(&mut hers));
        assert!(
            matches!(his.last(), ServerFrame::Tournament(standings) if standings.games.is_empty() && names(&standings)[0].is_none())
        );
    }
}

#[test]
fn a_blockers_knockout_is_not_found_and_in_anothers_they_give_a_walkover() {
    let edge = edge();
    let [ada, bo] = Person::friends(&edge);
    ada.wish(&bo, RelationshipChange::Block).unwrap();
    let hers = open_bracket(&ada);
    assert_eq!(attend(&bo, &hers, EntryAction::Enter).err(), Some(ApiError::NotFound));
    assert_eq!(bo.at(&format!("tournament/{hers}")).last(), NO_SUCH_GAME);

    let cy = Person::named(&edge, "Cy");
    let id = open_bracket(&cy);
    for person in [&ada, &bo].iter() {
        attend(person, &id, EntryAction::Enter).unwrap();
    }
    let meeting = &attend(&cy, &id, EntryAction::Begin).unwrap().rounds[0][1];
    let winner = meeting.players[meeting.winner.unwrap()].clone().unwrap();
    assert_eq!((winner.name.as_deref(), meeting.is_walkover), (Some("Bo"), true));
}
