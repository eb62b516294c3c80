//! Any record as SGF, with its whole tree.

use throughline_rules::notation::move_word;
use throughline_rules::{Ending, Game, Mark, Move, Opening, Setup};
use throughline_tree::{Annotation, NodeId, Record, Sign};

use super::is_of_stones;
use crate::rule;
use crate::sgf::{SHAPE_NAMES, points};

pub fn sgf<'a>(records: impl IntoIterator<Item = &'a Record>) -> String {
    let mut text = String::new();
    for record in records {
        if let Some(game) = record.game() {
            text += "(;FF[4]CA[UTF-8]GM[4]";
            write_setup(&mut text, game.setup());
            write_header(&mut text, record, &game);
            write_tree(&mut text, record, game.setup());
            text += ")\n";
        }
    }
    text
}

/// Nothing, if the value is empty.
fn property(text: &mut String, name: &str, value: &str) {
    if !value.is_empty() {
        text.extend([name, "[", &value.replace('\\', "\\\\").replace(']', "\\]"), "]"]);
    }
}

fn colour(side: Mark) -> &'static str {
    ["B", "W"][side.index()]
}

fn write_setup(text: &mut String, setup: &Setup) {
    if is_of_stones(setup) {
        property(text, "SZ", &setup.shape.width.to_string());
        property(text, "RU", rule::name(setup));
        property(text, "PL", colour(setup.turn.first_mark()));
        for (name, marks) in ["AB", "AW"].into_iter().zip(&setup.marks) {
            for (index, &cell) in marks.iter().enumerate() {
                property(
                    text,
                    if index == 0 { name } else { "" },
                    &points::written(cell, setup.shape),
                );
            }
        }
    }
    let usual_key = if setup.shape.width == 13 {
        "gomoku-13"
    } else {
        "gomoku-15"
    };
    let is_told = is_of_stones(setup) && [usual_key, "renju", "caro"].contains(&setup.mode.key);
    if !is_told || setup.opening != Opening::Free {
        property(text, "XS", &setup.to_string());
    }
}

fn write_header(text: &mut String, record: &Record, game: &Game) {
    let (header, end) = (&record.header, game.position());
    property(text, "GN", &header.title);
    for (name, side) in ["PB", "PW"].into_iter().zip(Mark::BOTH) {
        property(text, name, &header.players[end.holder(side).index()]);
    }
    property(text, "EV", &header.event);
    property(text, "DT", &header.date);
    let Some(outcome) = game.outcome().filter(|_| record.finished.is_some()) else {
        return;
    };
    let reason = match game.ending() {
        Some(Ending::Resign(_)) => "R",
        Some(Ending::Timeout(_)) => "T",
        _ => "",
    };
    let won = outcome
        .winner
        .map(|seat| format!("{}+{reason}", colour(end.side_of(seat))));
    property(text, "RE", won.as_deref().unwrap_or("0"));
    let main_line = record.tree.main_line(NodeId::ROOT).map(|node| record.tree.played(node));
    if !main_line.eq(game.moves().iter().copied()) {
        let words = Vec::from_iter(game.moves().iter().map(|&played| game.word(played)));
        text.extend(["XG[", &words.join(" "), "]"]);
    }
}

enum Step {
    /// With the side that places the next stone.
    Node(NodeId, Mark),
    Bracket(&'static str),
}

fn write_tree(text: &mut String, record: &Record, setup: &Setup) {
    let tree = &record.tree;
    let mut steps = vec![Step::Node(NodeId::ROOT, setup.turn.first_mark())];
    while let Some(step) = steps.pop() {
        let (node, mut side) = match step {
            Step::Node(node, side) => (node, side),
            Step::Bracket(bracket) => {
                text.push_str(bracket);
                continue;
            }
        };
        match tree.played(node) {
            _ if node == NodeId::ROOT => {}
            Move::Place(cell) | Move::Pick(cell) if is_of_stones(setup) => {
                text.extend([";", colour(side), "[", &points::written(cell, setup.shape), "]"]);
                side = side.other();
            }
            played => property(text, ";XM", &move_word(setup.shape, played)),
        }
        write_annotation(text, &tree.annotation(node), setup);
        match Vec::from_iter(tree.children(node))[..] {
            [only] => steps.push(Step::Node(only, side)),
            ref children => {
                for &child in children.iter().rev() {
                    steps.extend([Step::Bracket(")"), Step::Node(child, side), Step::Bracket("\n(")]);
                }
            }
        }
    }
}

fn write_annotation(text: &mut String, annotation: &Annotation, setup: &Setup) {
    property(text, "C", &annotation.comment());
    let name_of = |sign: &Sign| {
        Sign::SHAPES
            .iter()
            .position(|shape| shape == sign)
            .map_or("LB", |at| SHAPE_NAMES[at])
    };
    // A property may stand only once in a node, with all its values.
    for name in SHAPE_NAMES.into_iter().chain(["LB"]) {
        for (index, (cell, sign)) in annotation.signs().filter(|(_, sign)| name_of(sign) == name).enumerate() {
            let mut value = points::written(cell, setup.shape);
            if let Sign::Label(label) = sign {
                value.extend([":", label]);
            }
            property(text, if index == 0 { name } else { "" }, &value);
        }
    }
}
