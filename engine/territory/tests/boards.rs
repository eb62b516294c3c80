//! Generated boards.

use std::collections::BTreeSet;

use throughline_progress::hash;
use throughline_territory::board::{Compass, REACH, SPACING, crosses, is_near};
use throughline_territory::insight::cheapest_path;
use throughline_territory::*;

/// The same for boards that differ only in the names and places of their nodes, so it never counts one graph twice.
fn shape(board: &Board) -> Vec<u64> {
    let mut colours = Vec::from_iter(board.nodes().iter().map(|node| u64::from(board.is_core(node))));
    for _ in 0..6 {
        let mixed = |node: Node| {
            let around = board
                .neighbours(node)
                .iter()
                .map(|near| hash(&colours[near.index()].to_le_bytes()));
            hash(&around.fold(colours[node.index()], u64::wrapping_add).to_be_bytes())
        };
        colours = board.nodes().iter().map(mixed).collect();
    }
    colours.sort_unstable();
    colours
}

#[test]
fn each_topology_has_hundreds_of_distinct_boards_that_are_connected_mirrored_and_clear() {
    for topology in Topology::ALL {
        let mut shapes = BTreeSet::new();
        for seed in 0..2_000 {
            let is_large = seed % 2 == 0;
            let board = Board::generate(topology, is_large, seed);
            assert!((if is_large { 15..=16 } else { 12..=14 }).contains(&board.size()));
            assert_eq!(board.groups(board.nodes()).count(), 1);
            assert!(board.neighbours(Node(0)).has(Node(1)) && board.is_walkable());
            let segments = Vec::from_iter(board.edges().map(|(one, other)| (board.point(one), board.point(other))));
            assert!(
                segments
                    .iter()
                    .all(|&one| segments.iter().all(|&other| !crosses(one, other)))
            );
            assert!(
                board
                    .edges()
                    .all(|(one, other)| board.neighbours(board.mirror(one)).has(board.mirror(other)))
            );
            for node in board.nodes().iter() {
                let (x, y) = board.point(node);
                assert!(
                    x.abs() <= REACH.0 && y.abs() <= REACH.1 && !segments.iter().any(|&edge| is_near(edge, (x, y)))
                );
                let mut steps = (board.nodes() - node).iter().map(|other| board.step(node, other));
                assert!(steps.all(|(x, y)| f64::from(x).hypot(y.into()) >= SPACING.into()));
            }
            shapes.insert(shape(&board));
        }
        println!("{topology:?}: {} distinct", shapes.len());
        assert!(shapes.len() >= 300, "{topology:?} has only {}", shapes.len());
    }
}

#[test]
fn the_geometry_finds_a_crossing_and_a_near_miss() {
    assert!(crosses(((0, 0), (10, 10)), ((0, 10), (10, 0))) && !crosses(((0, 0), (10, 10)), ((10, 10), (20, 0))));
    assert!(is_near(((0, 0), (100, 0)), (50, 29)) && !is_near(((0, 0), (100, 0)), (50, 31)));
    let steps = [(0, -9), (7, -8), (9, 1), (5, 5), (-1, 9), (-6, 5), (-9, -2), (-4, -5)];
    assert_eq!(steps.map(Compass::of), Compass::ALL);
}

#[test]
fn the_cheapest_path_goes_round_a_wall() {
    let mut game = Game::new(1, Contract::even(Offer::TRAINING.contract().board, 50));
    game.play_all(&Action::read_all("wait claim:I claim:J wait wait claim:G fortify:G fortify:G wait").unwrap())
        .unwrap();
    let path = |to: char| {
        let (path, cost) = cheapest_path(
            &game.contract.board,
            game.position(),
            Node(0).into(),
            Node::from_letter(to)?.into(),
        )?;
        Some((String::from_iter(path.into_iter().map(Node::letter)), cost))
    };
    assert_eq!(
        [path('L'), path('G')],
        [Some(("ABDFHJL".into(), 5)), Some(("ACEG".into(), 2))]
    );
}
