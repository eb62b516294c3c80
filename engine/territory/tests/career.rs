//! Pay, reputation and offers.

use throughline_progress::{Career, Close, Settlement, SoloFact};
use throughline_rules::Rng;
use throughline_territory::career::{Pay, Standing};
use throughline_territory::simulation::Player;
use throughline_territory::*;

fn played(player: Player, kind: Kind, threat: u8) -> Game {
    player.play(Offer { kind, threat, seed: 1 }.contract(), None, &mut Rng::new(1))
}

fn standing(changes: &[(u64, i32, u8)]) -> Standing {
    let mut career = Career::default();
    let model = Standing::default().settle(&played(Player::Search, Kind::Control, 1), 0);
    for &(at, reputation, standing) in changes {
        career.add(SoloFact::Contract(Settlement {
            id: at,
            at,
            reputation,
            standing,
            ..model.clone()
        }));
    }
    Standing::of(&career)
}

#[test]
fn pay_is_itemised() {
    // It is won on turn 17 of 26, the earliest that it can be.
    let mut game = played(Player::Search, Kind::Control, 1);
    assert_eq!(
        Pay::earned(&game),
        Pay {
            fee: 150,
            speed: 69,
            unbroken: 50,
            reputation: 2,
            ..Pay::default()
        }
    );
    assert_eq!(
        Pay::earned(&played(Player::Random, Kind::Severance, 4)),
        Pay {
            fee: 50,
            reputation: -2,
            ..Pay::default()
        }
    );
    game = game.rewound(0);
    game.play(Action::Resign).unwrap();
    assert_eq!(
        (Pay::earned(&game), career::close(&game)),
        (
            Pay {
                reputation: -2,
                ..Pay::default()
            },
            Close::Abandoned
        )
    );
    let marathon = |seed| {
        Player::Search.play(
            Offer {
                kind: Kind::Marathon,
                threat: 4,
                seed,
            }
            .contract(),
            None,
            &mut Rng::new(1),
        )
    };
    game = (1..20).map(marathon).find(Game::is_won).unwrap();
    let share = f64::from(game.position().supplied(Side::Player).len()) / f64::from(game.contract.board.size());
    let pay = Pay::earned(&game);
    assert_eq!(
        (pay.fee, pay.speed, pay.territory, pay.reputation),
        (1_000, 0, (500.0 * share).round() as u32, 10)
    );
}

#[test]
fn the_guided_contract_pays_once_though_two_devices_settled_it_and_no_unlock_is_lost() {
    let won = Standing::default().settle(&played(Player::Search, Kind::Control, 1), 0);
    let guided = |id, standing| Settlement {
        id,
        at: id,
        standing,
        kind: Kind::Training.word().into(),
        ..won.clone()
    };
    let mut career = Career::default();
    career.add(SoloFact::Contract(guided(1, 2)));
    let once = Standing::of(&career);
    let xp = career.xp();
    career.add(SoloFact::Contract(guided(2, 4)));
    let twice = Standing::of(&career);
    assert_eq!(
        (twice.credits, twice.reputation, career.xp()),
        (once.credits, once.reputation, xp)
    );
    assert_eq!((twice.peak, career.unpaid_xp()), (4, xp));
}

#[test]
fn reputation_stays_in_its_range_and_unlocks_outlast_losses_and_merges() {
    assert_eq!(standing(&[(1, -2, 0), (2, 2, 2)]).reputation, 2);
    assert_eq!(standing(&[(1, 250, 250), (2, 10, 255), (3, -2, 253)]).reputation, 253);
    let fallen = standing(&[(1, 5, 5), (2, -2, 3)]);
    // A loss on another device falls between this one's two wins.
    let merged = standing(&[(1, 3, 3), (2, -2, 0), (3, 2, 5)]);
    for standing in [fallen, merged] {
        assert!(standing.reputation == 3 && standing.admits(Kind::Severance, 2) && !standing.admits(Kind::Control, 3));
    }
}

#[test]
fn offers_are_open_different_and_cover_every_open_kind() {
    for reputation in 0..=60 {
        let standing = standing(&[(1, reputation.into(), reputation)]);
        let offers = standing.offers();
        assert_eq!(offers.len(), if reputation < 5 { 3 } else { 4 }, "{reputation}");
        assert!(
            offers
                .iter()
                .all(|offer| standing.admits(offer.kind, offer.threat)
                    && Offer::read(&offer.to_string()) == Some(*offer))
        );
        for kind in Kind::OFFERED {
            assert_eq!(
                offers.iter().any(|offer| offer.kind == kind),
                standing.admits(kind, *kind.threats().start())
            );
        }
        assert_eq!(standing.locked().count() == 0, reputation >= 50);
    }
    assert_ne!(
        standing(&[(1, 2, 2)]).offers(),
        standing(&[(1, 2, 2), (2, 0, 2)]).offers()
    );
}

#[test]
fn a_beginner_is_offered_threat_1_on_each_kind_of_board_not_yet_won_on() {
    // These were won on a radial board.
    for reputation in 0..15 {
        let standing = standing(&[(1, reputation.into(), reputation)]);
        let all = [standing.first_boards(), standing.offers()].concat();
        let easy_on = |topology| {
            all.iter()
                .filter(|offer| offer.threat == 1 && offer.topology() == topology)
                .count()
        };
        assert_eq!(
            [Topology::Clustered, Topology::Linear].map(easy_on),
            [1, 1],
            "{reputation}"
        );
        assert!(
            standing
                .first_boards()
                .iter()
                .all(|offer| offer.topology() != Topology::Radial)
        );
    }
    assert_eq!(standing(&[(1, 15, 15)]).first_boards(), []);
}
