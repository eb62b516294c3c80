mod support;

use std::collections::HashSet;

use support::{drawn_out, game, winner};
use throughline_ai::{Analysis, Lines, SharedTable, Study};
use throughline_protocol::study::{Evaluation, StudyRequest, StudyUpdate};
use throughline_rules::{Game, MODES, Rng};

fn analysed(game: &Game, wanted: usize, nodes: u64) -> Lines {
    let mut analysis = Analysis::new(game, wanted, nodes, &SharedTable::new(nodes, 1)).unwrap();
    assert!(analysis.advance(u64::MAX));
    analysis.lines()
}

fn played_out(game: &Game, line: &throughline_ai::Line) -> Game {
    let mut end = game.clone();
    for &played in &line.moves {
        end.play(played).unwrap_or_else(|error| panic!("{end}: {error}"));
    }
    end
}

#[test]
fn in_every_mode_the_lines_are_legal_and_different_and_the_best_is_first() {
    for mode in &MODES {
        let whole = drawn_out(mode.key, &mut Rng::new(2));
        for (plies, nodes) in [(0, 20_000), (2, 0), (2, 50), (whole.moves().len().min(20) - 1, 20_000)] {
            let game = whole.rewound(plies);
            let Lines { lines, .. } = analysed(&game, 3, nodes);
            let firsts = HashSet::<String>::from_iter(lines.iter().map(|line| game.word(line.moves[0])));
            assert_eq!(
                [lines.len(), firsts.len()],
                [game.legal_moves().len().min(3); 2],
                "{game} with {nodes}"
            );
            assert!(lines.is_sorted_by_key(|line| -line.worth.rank()), "{game}");
            for line in &lines {
                played_out(&game, line);
            }
        }
    }
}

#[test]
fn more_nodes_go_deeper_and_give_longer_lines() {
    let game = game("gomoku-15 e4 i3 b2 e5 f7 f6 g5");
    let [short, long] = [3_000, 200_000].map(|nodes| analysed(&game, 2, nodes));
    assert!(long.depth > short.depth + 2, "{short:?} {long:?}");
    assert!(
        long.lines
            .iter()
            .all(|line| line.moves.len() > 4 && line.plies.is_none()),
        "{long:?}"
    );
}

#[test]
fn a_proved_line_is_played_to_its_end_and_ends_the_analysis() {
    let won = game("gomoku-15 h8 a1 i8 a15 h9 o1 i10 o15");
    for line in analysed(&won, 2, u64::MAX).lines {
        assert!(matches!(line.worth, Evaluation::Win(_)) && line.plies.is_some());
        assert_eq!(winner(played_out(&won, &line).position()), won.to_move());
    }
    let drawn = analysed(&game("classic b2"), 8, u64::MAX);
    let results = Vec::from_iter(drawn.lines.iter().map(|line| (line.worth, line.plies)));
    assert_eq!(
        results,
        [[(Evaluation::Draw, Some(8)); 4], [(Evaluation::Loss(6), Some(6)); 4]].concat()
    );
}

#[test]
fn a_review_finds_the_same_in_fewer_nodes_when_helpers_do_its_first_searches() {
    let game = game("gomoku-15 a11 i8 h9 i7 j8 h7 i6 j6");
    let review = |mut study: Study| {
        let (mut news, mut slices) = (Vec::new(), 0);
        while news.last() != Some(&StudyUpdate::Done) {
            news.extend(study.advance(1_000));
            slices += 1;
        }
        (news, slices)
    };
    let [alone, mut helped] = [(); 2].map(|()| Study::new(&game, StudyRequest::Review { first_ply: 0 }));
    for update in Study::new(&game, StudyRequest::Alternatives { first_ply: 1, step: 2 }).advance(u64::MAX) {
        if let StudyUpdate::Alternative(alternative) = update {
            helped.offer(alternative);
        }
    }
    let [(expected, slices_alone), (found, slices)] = [alone, helped].map(review);
    assert_eq!(found, expected);
    assert!(slices + 100 < slices_alone, "{slices} of {slices_alone}");
}

#[test]
fn each_choice_in_an_opening_gets_its_own_chances() {
    let game = game("gomoku-swap2 h8 i9 c3");
    let lines = analysed(&game, 3, 100_000).lines;
    let rated = Vec::from_iter(
        lines
            .iter()
            .map(|line| (game.word(line.moves[0]), line.worth.percent())),
    );
    assert!(rated[0].0 == "take:o" && rated[0].1 > 65, "{rated:?}");
    assert!(rated[2].0 == "take:x" && rated[2].1 < 35, "{rated:?}");
}

#[test]
fn asking_for_more_lines_than_there_are_moves_gives_every_move() {
    for line in [
        "powers,size=5,run=4 c3 b2",
        "connect-four",
        "pop-out 4 4",
        "renju,opening=soosyrv8 h8",
    ] {
        let game = game(line);
        assert_eq!(
            analysed(&game, 1_000, 200_000).lines.len(),
            game.legal_moves().len(),
            "{line}"
        );
    }
}
