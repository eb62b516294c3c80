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
            assert!((13..=21).contains(&board.size()), "{}", board.size());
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
        assert!(shapes.len() >= 200, "{topology:?} has only {}", shapes.len());
    }
}

/// The kinds that a board could be, judged by its edges and its cores alone.
fn kinds_by_graph(board: &Board) -> Vec<Topology> {
    let all = board.nodes();
    let cores = Side::BOTH.map(|side| board.core(side));
    let is_dense = |group: &Nodes| {
        let ends: u32 = group.iter().map(|node| (board.neighbours(node) & *group).len()).sum();
        (4..=5).contains(&group.len()) && ends / 2 >= 2 * group.len() - 3
    };
    let parts_into_clusters = |bridges: Nodes| {
        let groups = Vec::from_iter(board.groups(all - bridges));
        (3..=4).contains(&groups.len())
            && groups.iter().all(is_dense)
            && !board.flood(cores[0], all - bridges).has(cores[1])
    };
    let is_clustered = all
        .iter()
        .any(|one| all.iter().any(|other| parts_into_clusters(Nodes::from(one) | other)));
    let widths = Vec::from_iter(board.rings(cores[0].into()).map(Nodes::len));
    let is_linear = widths.len() >= 12
        && widths.iter().all(|&width| width <= 3)
        && 3 * widths.iter().filter(|&&width| width == 1).count() >= 2 * widths.len();
    let is_radial = all.iter().any(|node| (8..=12).contains(&board.neighbours(node).len()));
    let verdicts = Topology::ALL.into_iter().zip([is_clustered, is_linear, is_radial]);
    verdicts
        .filter_map(|(topology, is_so)| is_so.then_some(topology))
        .collect()
}

#[test]
fn the_three_kinds_are_told_apart_by_their_graphs_alone() {
    for seed in 0..1_000 {
        for (topology, keys) in Topology::ALL.into_iter().zip([2..=2, 1..=2, 1..=1]) {
            for is_large in [false, true] {
                let board = Board::generate(topology, is_large, seed);
                assert_eq!(kinds_by_graph(&board), [topology], "{seed} {is_large}");
                assert!(
                    keys.contains(&board.key_nodes().len()),
                    "{}",
                    Game::new(1, Contract::even(board, 1)).line()
                );
            }
        }
    }
    assert_eq!(kinds_by_graph(&Offer::TRAINING.contract().board), []);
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
    game.play_all(&Action::read_all("wait claim:Z claim:J wait wait claim:G fortify:G fortify:G wait").unwrap())
        .unwrap();
    let path = |to: char| {
        let (path, cost) = cheapest_path(
            &game.contract.board,
            game.position(),
            Node(0).into(),
            Node::from_letter(to)?.into(),
        )?;
        Some((String::from_iter(path.into_iter().map(Node::name)), cost))
    };
    assert_eq!(
        [path('L'), path('G')],
        [Some(("ABDFHJL".into(), 5)), Some(("ACEG".into(), 2))]
    );
}
