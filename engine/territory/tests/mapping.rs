//! Network Mapping: its board, its rules and its chain.

use std::collections::BTreeSet;

use throughline_rules::Rng;
use throughline_territory::board::{REACH, SPACING, crosses, is_near};
use throughline_territory::career::{Pay, Standing};
use throughline_territory::chain::Cartridge;
use throughline_territory::mapping::Mapping;
use throughline_territory::simulation::Player;
use throughline_territory::*;

fn offer(seed: u64) -> Offer {
    Offer {
        kind: Kind::Mapping,
        threat: 3,
        seed,
    }
}

fn played(words: &str) -> Game {
    let mut game = Game::new(1, offer(1).contract());
    game.play_all(&Action::read_all(words).unwrap()).unwrap();
    game
}

#[test]
fn all_sixteen_networks_are_clear_on_a_phone_and_are_saved_whole() {
    let mut seen = BTreeSet::new();
    for seed in 0..200 {
        let game = Game::new(1, offer(seed).contract());
        let board = &game.contract.board;
        let segments = Vec::from_iter(board.edges().map(|(one, other)| (board.point(one), board.point(other))));
        assert!(
            board.size() == 22
                && board.is_walkable()
                && segments
                    .iter()
                    .all(|&one| segments.iter().all(|&other| !crosses(one, other)))
        );
        for node in board.nodes().iter() {
            let (x, y) = board.point(node);
            let mut steps = (board.nodes() - node).iter().map(|other| board.step(node, other));
            assert!(
                x.abs() <= REACH.0 && y.abs() <= REACH.1 && !segments.iter().any(|&edge| is_near(edge, (x, y))),
                "{node}"
            );
            assert!(steps.all(|(x, y)| x * x + y * y >= SPACING * SPACING), "{node}");
            assert_eq!(board.is_firewall(node), matches!(node.0, 10 | 11));
        }
        assert_eq!(Game::load(&game.save()), Ok(game.clone()));
        seen.insert(segments);
    }
    assert_eq!(seen.len(), 16);
}

#[test]
fn the_player_has_four_actions_for_ten_turns_and_a_firewall_zone_needs_two_sources() {
    let pools = [0, 9, 10].map(|rounds| played(&"wait wait ".repeat(rounds)).position().pool);
    // From the second turn on, one is carried over.
    assert_eq!(pools, [4, 5, 4]);
    let one_source = "claim:C claim:D wait wait claim:E claim:F wait wait claim:G wait wait";
    let claim = |words: &str| {
        let game = played(words);
        game.position()
            .check(&game.contract.board, Action::On(Verb::Claim, Node(10)))
    };
    assert_eq!(
        [one_source, &format!("{one_source} claim:H")].map(claim),
        [Err(ActionError::Firewall); 2]
    );
    assert_eq!(claim(&format!("{one_source} claim:H wait wait")), Ok(1));
}

#[test]
fn every_fifth_round_takes_the_levels_of_one_fortified_node_of_either_side() {
    let state = |rounds: usize| {
        let position = *played(&format!(
            "fortify:B fortify:B wait fortify:U fortify:U wait {}",
            "wait wait ".repeat(rounds)
        ))
        .position();
        (
            position.turn,
            position.breached.is_some(),
            position.level(Node(1)) + position.level(Node(20)),
        )
    };
    assert_eq!(
        [2, 3, 4, 8, 13].map(state),
        [
            (4, false, 4),
            (5, true, 2),
            (6, false, 2),
            (10, true, 0),
            (15, false, 0)
        ]
    );
}

#[test]
fn each_stage_hands_its_result_to_the_next() {
    let won = |seed| Some(Player::Search.play(offer(seed).contract(), None, &mut Rng::new(1))).filter(Game::is_won);
    let mut counts = BTreeSet::new();
    for (seed, game) in (0..16).filter_map(|seed| Some((seed, won(seed)?))) {
        let locks = Mapping::replay(seed, "", None).first.locks.all.len();
        let intrusion = "ms".repeat(locks);
        let threats = ["", "x", "xx", "xxx"].map(|slips| {
            Mapping::replay(seed, &format!("{slips}{intrusion}"), None)
                .territory()
                .unwrap()
                .offer
                .threat
        });
        assert_eq!(
            (
                threats,
                Mapping::replay(seed, "xsm", None)
                    .locks()
                    .map(|own| (own.solved, own.right_moves))
            ),
            ([3, 4, 4, 5], Some((1, 1)))
        );
        assert_eq!(Mapping::replay(seed, &intrusion, Some(&game.rewound(9))).stage(), 1);

        let begun = Mapping::replay(seed, &format!("x{intrusion}"), Some(&game));
        let targets = &begun.sabotage().unwrap().targets;
        assert!(
            begun.handover().is_none()
                && targets
                    .iter()
                    .all(|&node| game.position().supplied(Side::Player).has(node))
        );
        let end = |slips: &str| {
            Mapping::replay(
                seed,
                &format!("x{intrusion}{slips}{}", "s".repeat(targets.len())),
                Some(&game),
            )
        };
        let flawless = end("").settlement(&Standing::default(), 0).unwrap();
        let flawed = end("x").handover().unwrap();
        assert_eq!(
            (
                flawless.credits - flawed.unbroken,
                flawless.reputation,
                flawed.credits() - flawed.unbroken
            ),
            (2_800, 6, 2_400)
        );
        assert_eq!(begun.abandonment(1, &Standing::default(), 0).reputation, -2);
        counts.insert((locks, targets.len()));
    }
    assert_eq!(counts, [(2, 1), (2, 2), (3, 1), (3, 2)].into());
    assert_eq!(
        Pay::offered(Offer {
            kind: Kind::Doctrine,
            threat: 2,
            seed: 0
        })
        .credits(),
        450
    );
}
