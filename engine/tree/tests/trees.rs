use throughline_rules::{Cell, Game, MODES, Move, Rng, Setup};
use throughline_tree::{Header, NodeId, Record, Sign, Tree};

fn drops(columns: &str) -> Vec<Move> {
    columns.bytes().map(|digit| Move::Drop(digit - b'0')).collect()
}

fn outline(tree: &Tree) -> String {
    let node = |(id, depth)| format!("{depth}:{:?}", tree.played(id)).replace("Drop", "");
    Vec::from_iter(tree.walk().map(node)).join(" ")
}

#[test]
fn every_move_of_every_mode_is_stored_as_itself() {
    let openings = [
        "renju,opening=soosyrv8",
        "renju,opening=taraguchi10",
        "gomoku-15,size=20",
    ];
    let setups = MODES
        .iter()
        .map(Setup::new)
        .chain(openings.map(|word| word.parse().unwrap()));
    let mut rng = Rng::new(1);
    for setup in setups {
        let mut game = Game::new(setup).unwrap();
        while let Some(&next) = rng.pick(&game.legal_moves()) {
            let mut tree = Tree::default();
            for played in game.legal_moves() {
                tree.add(NodeId::ROOT, played);
            }
            let tree = tree.compacted();
            let stored = Vec::from_iter(tree.children(NodeId::ROOT).map(|child| tree.played(child)));
            assert_eq!(stored, game.legal_moves());
            game.play(next).unwrap();
        }
    }
}

#[test]
fn edits_survive_packing() {
    let mut tree = Tree::default();
    for line in ["334", "32", "31", "0", "335"] {
        tree.add_line(&drops(line));
    }
    tree.promote(&drops("31"));
    tree.remove(&drops("32"));
    let node = tree.find(&drops("33")).unwrap();
    tree.annotate(NodeId::ROOT, |root| root.comments.push("start".into()));
    tree.annotate(node, |own| own.set_sign(Cell(5), Some(Sign::Cross)));
    tree.annotate(node, |own| own.comments.push("fork".into()));
    let packed = tree.compacted();
    assert_eq!(outline(&packed), "1:(3) 2:(1) 2:(3) 3:(4) 3:(5) 1:(0)");
    let annotation = packed.annotation(packed.find(&drops("33")).unwrap());
    assert_eq!(
        (annotation.comment().as_str(), annotation.sign(Cell(5))),
        ("fork", Some(&Sign::Cross))
    );
    assert_eq!(packed.annotation(NodeId::ROOT).comment(), "start");
}

#[test]
fn any_bytes_unpack_as_a_tree_that_packs_again() {
    let mut rng = Rng::new(2);
    for length in 0..300u16 {
        let bytes = Vec::from_iter((0..length).map(|_| rng.next_u32() as u8));
        let tree: Tree = postcard::from_bytes(&postcard::to_allocvec(&bytes).unwrap()).unwrap();
        assert_eq!(outline(&tree), outline(&tree.compacted()));
    }
}

#[test]
fn a_result_stays_with_the_game_that_was_played() {
    let line = "connect-four 4 4 resign:1";
    let mut record = Record::of(&line.parse().unwrap(), Header::default());
    record.tree.add_line(&drops("320"));
    record.tree.promote(&drops("32"));
    assert_eq!(record.game().unwrap().to_string(), line);
    assert_eq!(record.line_through(&[]).unwrap().to_string(), "connect-four 4 3 1");
    assert_eq!(record.line_through(&drops("33")).unwrap().to_string(), line);
}
