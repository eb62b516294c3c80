//! The games in the history, as records that can be searched with the rest.

use indexmap::IndexMap;
use throughline_progress::GameFact;
use throughline_rules::notation::{parse_ending, parse_move};
use throughline_rules::{Game, Move, Setup};
use throughline_tree::{Finished, Header, Record, Tree};

/// The moves are read and not played, since ten thousand games would take a phone seconds. `setups` are those met so far.
pub(crate) fn record(fact: &GameFact, setups: &mut IndexMap<String, Setup>) -> Option<Record> {
    let (word, words) = fact.line.split_once(' ').unwrap_or((&fact.line, ""));
    if !setups.contains_key(word) {
        setups.insert(word.to_owned(), word.parse().ok()?);
    }
    let shape = setups[word].shape;
    let moves = Vec::from_iter(words.split(' ').map_while(|word| parse_move(shape, word).ok()));
    let finished = if moves.iter().copied().any(Move::is_decision) {
        // Only the rules know who came to hold which side.
        Finished::of(&fact.line.parse::<Game>().ok()?)
    } else {
        let ending = words.rsplit(' ').next().and_then(parse_ending);
        Some(Finished::new(
            &moves,
            ending,
            fact.winner.map(|seat| (seat, seat.first_mark())),
        ))
    };
    let mut tree = Tree::default();
    tree.add_line(&moves);
    Some(Record {
        setup: word.to_owned(),
        header: Header {
            date: fact.date.clone(),
            ..Header::default()
        },
        finished,
        tree,
    })
}
