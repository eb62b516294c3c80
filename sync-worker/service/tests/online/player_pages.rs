//! What anybody may see of a player.

use pollster::block_on;
use throughline_protocol::api::{self, ApiError};
use throughline_protocol::live::ClientFrame;
use throughline_protocol::player_page::Score;
use throughline_protocol::social::{PlayerRef, RelationshipChange};
use throughline_service::Kind;

use crate::people::*;
use crate::support::*;

fn score(won: u32, lost: u32) -> Score {
    Score { won, drawn: 0, lost }
}

#[test]
fn a_page_has_ratings_records_the_viewers_score_and_only_public_games() {
    let edge = edge();
    let [ada, bo] = Person::friends(&edge);
    for _ in 0..2 {
        ranked_win(&edge, &ada.token, &bo.token);
        wait(&edge, 46_000, &[]);
    }
    let code = ada.challenge(&bo, None).unwrap();
    begun([ada.join(&code), bo.join(&code)])[0].send(ClientFrame::Resign);

    let request = api::ReadPlayer { tag: ada.tag() };
    let page = bo.call(&request).unwrap();
    assert_eq!(
        page.records,
        [("grid-6".into(), score(2, 0)), ("classic".into(), score(0, 1))]
    );
    assert_eq!((page.against, page.is_own), (score(1, 2), false));
    assert_eq!(
        Vec::from_iter(page.games.iter().map(|game| game.game.setup().mode.key)),
        ["grid-6"; 2]
    );
    let ratings = Vec::from_iter(page.ratings[0].points.iter().map(|&(_, rating)| rating));
    assert_eq!(ratings, [1_362, standing(&edge, &ada.token).rating]);
    assert_eq!(call(&edge, "", &request).unwrap().against, Score::default());
    assert!(ada.call(&request).unwrap().is_own);
}

#[test]
fn a_blocker_has_no_page_and_no_name_on_anothers() {
    let edge = edge();
    let [ada, bo, cy] = ["Ada", "Bo", "Cy"].map(|name| Person::named(&edge, name));
    ranked_win(&edge, &ada.token, &bo.token);
    ada.call(&api::SetTie {
        whom: PlayerRef::Tag(cy.tag()),
        wish: RelationshipChange::Block,
    })
    .unwrap();
    assert_eq!(cy.call(&api::ReadPlayer { tag: ada.tag() }), Err(ApiError::NotFound));
    let opponent = cy
        .call(&api::ReadPlayer { tag: bo.tag() })
        .unwrap()
        .games
        .remove(0)
        .opponent;
    assert!(opponent.name.is_none() && opponent.tag != ada.tag());
}

#[test]
fn earlier_days_keep_only_their_last_rating() {
    let edge = edge();
    let [ada, bo] = Person::friends(&edge);
    for pause in [HOUR, 5 * 24 * HOUR, HOUR, 0] {
        ranked_win(&edge, &ada.token, &bo.token);
        block_on(edge.advance(pause));
    }
    assert_eq!(
        bo.call(&api::ReadPlayer { tag: ada.tag() }).unwrap().ratings[0]
            .points
            .len(),
        3
    );
}

#[test]
fn results_and_ratings_from_before_there_were_pages_are_on_them() {
    let edge = edge();
    let [ada, bo] = Person::friends(&edge);
    ranked_win(&edge, &ada.token, &bo.token);
    let request = api::ReadPlayer { tag: ada.tag() };
    let page = bo.call(&request).unwrap();
    for (object, database) in edge.databases.borrow().iter() {
        let undo = match object.kind {
            Kind::Account => "DROP TABLE scores; DELETE FROM schema_version WHERE version = 5",
            Kind::Ladder => "DROP TABLE history; DELETE FROM schema_version WHERE version = 3",
            _ => continue,
        };
        database.execute_batch(undo).unwrap();
    }
    assert_eq!((bo.call(&request).unwrap(), page.against), (page.clone(), score(0, 1)));
}
