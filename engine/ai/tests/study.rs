mod support;

use std::collections::HashMap;

use support::{after, best, game, level, solve, winner};
use throughline_ai::{Analysis, SharedTable, Study, Value};
use throughline_protocol::study::{Candidate, Evaluation, Finding, Grade, Hints, StudyRequest, StudyUpdate};
use throughline_rules::threats::exposure;
use throughline_rules::{Family, Game, Goal, MODES, Move, Position, Rng, Seat, Setup};

fn news(game: &Game, question: StudyRequest) -> Vec<StudyUpdate> {
    let mut all = Study::new(game, question).advance(u64::MAX);
    assert_eq!(all.pop(), Some(StudyUpdate::Done));
    all
}

fn review(game: &Game, first_ply: usize) -> Vec<Finding> {
    let finding = |news| {
        if let StudyUpdate::Finding(finding) = news {
            finding
        } else {
            panic!("{news:?}")
        }
    };
    news(game, StudyRequest::Review { first_ply })
        .into_iter()
        .rev()
        .map(finding)
        .collect()
}

const ANALYSE: StudyRequest = StudyRequest::Analyse {
    lines: 9,
    is_endless: false,
};

fn lines(line: &str, question: StudyRequest) -> Vec<Candidate> {
    let Some(StudyUpdate::Lines { lines, .. }) = news(&game(line), question).pop() else {
        panic!("{line}")
    };
    lines
}

fn random_game(line: &str, seed: u64) -> Game {
    let mut game = game(line);
    let mut rng = Rng::new(seed);
    while let Some(&played) = rng.pick(&game.legal_moves()) {
        game.play(played).unwrap();
    }
    game
}

/// 1, 0 or -1 for the seat that makes the move.
fn minimax(position: &Position, played: Move, known: &mut HashMap<String, i32>) -> i32 {
    let next = position.after(played);
    let Some(seat) = next.to_move() else {
        return winner(&next).map_or(0, |seat| if Some(seat) == position.to_move() { 1 } else { -1 });
    };
    let pieces = next
        .board()
        .shape()
        .cells()
        .map(|cell| next.board().piece(cell).map_or("-", |piece| piece.word()));
    let key = format!("{}{:?}{:?}", pieces.collect::<String>(), next.vanish(), next.quantum());
    let value = known.get(&key).copied().unwrap_or_else(|| {
        let mut best = -1;
        for reply in next.legal_moves() {
            best = if best < 1 {
                best.max(minimax(&next, reply, known))
            } else {
                best
            };
        }
        best
    });
    known.insert(key, value);
    if Some(seat) == position.to_move() {
        value
    } else {
        -value
    }
}

#[test]
fn in_the_small_games_every_verdict_is_a_plain_minimaxs() {
    // Vanish and Quantum are too large for a plain minimax from the start, so it takes over later in them.
    let long_vanish = (0..)
        .map(|seed| support::drawn_out("vanish", &mut Rng::new(seed)))
        .find(|game| game.moves().len() > 42);
    let late_vanish = long_vanish.unwrap().rewound(38).to_string();
    for (line, games) in [
        ("classic", 20),
        ("misere", 20),
        ("wild", 20),
        (&late_vanish, 10),
        ("quantum a1-b2 c3-a2 b1-c1 a3-b2 c2-b3", 6),
    ] {
        let mut known = HashMap::new();
        let first_ply = game(line).moves().len();
        let mut flaws = 0;
        for whole in (0..games).map(|seed| random_game(line, seed)) {
            for finding in review(&whole, first_ply) {
                let before = whole.rewound(finding.ply);
                let played = whole.moves()[finding.ply];
                let own = minimax(before.position(), played, &mut known);
                let best = before
                    .legal_moves()
                    .into_iter()
                    .map(|other| minimax(before.position(), other, &mut known))
                    .max()
                    .unwrap();
                assert!(
                    !matches!(finding.played.worth, Evaluation::Estimate(_)),
                    "{whole}: {finding:?}"
                );
                assert_eq!(
                    i32::from(finding.played.worth.percent()),
                    50 + 50 * own,
                    "{whole}: {finding:?}"
                );
                let flaw = (own < best).then_some(if own < 0 { Grade::Blunder } else { Grade::MissedWin });
                assert_eq!(
                    finding.grade().filter(|grade| grade.is_flaw()),
                    flaw,
                    "{whole}: {finding:?}"
                );
                flaws += usize::from(flaw.is_some());
            }
        }
        assert!(flaws > 2, "{line}: {flaws}");
    }
}

/// A review blames no move in a game that was all but gone.
fn is_still_open(game: &Game) -> bool {
    const NODES: u64 = 300_000;
    let mut analysis = Analysis::new(game, 1, NODES, &SharedTable::new(NODES, 1)).unwrap();
    analysis.advance(u64::MAX);
    analysis.lines().lines[0].worth.percent() >= 10
}

/// A game between bots in which one move that was not lost is replaced by one that is, and the ply of that move.
fn with_planted_blunder(setup: Setup, seed: u64) -> Option<(Game, usize)> {
    let mut game = Game::new(setup).unwrap();
    let mut rng = Rng::new(seed);
    let mut planted = None;
    // These can be lost long before a short search sees it, and then no move is a blunder.
    let proof_nodes = match (game.setup().mode.goal, game.setup().family()) {
        (_, Family::Falling) => 40_000_000,
        (Goal::OrderAndChaos, _) => 2_000_000,
        _ => 100_000,
    };
    while game.outcome().is_none() {
        let search = support::searched(game.position(), level(5, 3_000), rng.next_u64());
        let mut played = search.answer();
        if planted.is_none() && game.moves().len() > 1 && search.score() > -150 {
            let mut moves = game.legal_moves();
            rng.shuffle(&mut moves);
            let verdict = |played| {
                Some(after(&game, played)).filter(|next| next.to_move() == game.to_move().map(|seat| seat.other()))
            };
            let loses = |played, nodes| {
                verdict(played).is_some_and(|next| solve(&next, nodes, false).value == Some(Value::Win))
            };
            // Where there is a choice, the blunder is one that does not lose in one.
            moves.truncate(12);
            moves.sort_by_key(|&played| exposure(game.position(), played));
            if let Some(blunder) = moves
                .into_iter()
                .find(|&blunder| loses(blunder, 3_000))
                .filter(|_| !loses(played, proof_nodes) && is_still_open(&game))
            {
                played = blunder;
                planted = Some(game.moves().len());
            }
        } else if game.moves().len() < 2 {
            played = best(game.position(), level(2, 500), rng.next_u64());
        }
        game.play(played).unwrap();
    }
    planted.map(|ply| (game, ply))
}

fn check_planted_blunders(keys: &[&str]) {
    let share_found = |key: &&str| {
        let games = (0..400).filter_map(|seed| with_planted_blunder(key.parse().unwrap(), seed));
        let is_found = |(game, ply): (Game, usize)| review(&game, ply)[0].grade() == Some(Grade::Blunder);
        let found: Vec<bool> = games.take(10).map(is_found).collect();
        (found.iter().filter(|&&is_found| is_found).count(), found.len())
    };
    let shares: Vec<(usize, usize)> = keys.iter().map(share_found).collect();
    println!("{keys:?}: {shares:?}");
    assert!(
        shares.iter().all(|&(found, planted)| found >= 9 && planted == 10),
        "{keys:?}: {shares:?}"
    );
}

#[test]
fn a_planted_blunder_is_found_in_every_family() {
    check_planted_blunders(&[
        "grid-9",
        "connect-four",
        "wild",
        "vanish",
        "powers",
        "pente,size=9",
        "ultimate",
        "quantum",
        "renju,size=9",
        "caro,size=9",
        "pop-out",
    ]);
}

#[test]
#[ignore = "takes some minutes"]
fn a_planted_blunder_is_found_in_the_other_kinds_of_search() {
    check_planted_blunders(&["gomoku-13", "qubic", "misere", "wild-4", "order-chaos"]);
}

#[test]
fn every_mode_is_reviewed_move_by_move_with_legal_lines() {
    for line in MODES
        .iter()
        .map(|mode| mode.key)
        .chain(["grid-9,opening=swap2", "gravity,size=9"])
        .chain(["renju,opening=taraguchi10", "renju,opening=soosyrv8"])
    {
        let whole = random_game(line, 1).rewound(7);
        let findings = review(&whole, if line == "quantum" { 3 } else { 0 });
        assert_eq!(findings.last().unwrap().ply + 1, whole.moves().len());
        for Finding { ply, played, other, .. } in findings {
            assert_eq!(played.line[0], whole.word(whole.moves()[ply]));
            for candidate in other.iter().chain([&played]) {
                let mut game = whole.rewound(ply);
                for word in candidate.line.iter() {
                    game.play_word(word).unwrap();
                }
            }
        }
    }
}

#[test]
fn a_missed_win_comes_with_its_line_to_the_end() {
    let finding = review(&game("gomoku-15 h8 a1 i8 a3 j8 a5 o15 g8"), 6).remove(0);
    let other = finding.other.clone().unwrap();
    assert_eq!(
        (finding.grade(), other.worth, other.line.len()),
        (Some(Grade::MissedWin), Evaluation::Win(3), 3)
    );
}

#[test]
fn a_forced_loss_that_only_the_game_proved_still_comes_with_a_line() {
    let findings = review(&game("qubic d4.1 d1.1 a4.1 d1.4 a4.4 a4.3 a1.1 a1.4 d4.4 c3.3 c4.2"), 3);
    let losing = Vec::from_iter(
        findings
            .iter()
            .filter(|finding| finding.grade() == Some(Grade::Blunder)),
    );
    assert!(
        !losing.is_empty() && losing.iter().all(|finding| finding.played.line.len() > 1),
        "{losing:?}"
    );
}

#[test]
fn best_moves_are_exact_in_solved_games_and_estimates_elsewhere() {
    let last = |line: &str| lines(line, ANALYSE);
    let percents = |line| {
        last(line)
            .iter()
            .map(|one| format!("{} {}", one.line[0], one.worth.percent()))
            .collect::<Vec<_>>()
    };
    assert_eq!(percents("classic a1")[..2], ["b2 50", "b1 0"]);
    assert_eq!(percents("connect-four")[..3], ["4 100", "3 50", "5 50"]);
    let open = last("ultimate e5");
    assert!(open.len() == 8 && open.iter().all(|one| matches!(one.worth, Evaluation::Estimate(_))));
    assert_eq!(news(&game("classic a1 a2 b1 b2 c1"), ANALYSE), []);
}

#[test]
fn a_hint_shows_the_fork_that_has_to_be_stopped_now() {
    for (line, traps) in [
        ("gomoku-15 g7 a1 h7 a3 i7", "f7 j7"),
        ("connect-four 4 4 5", "3 6"),
        ("gomoku-15 h8 a1", ""),
    ] {
        let StudyUpdate::Hints(hints) = news(&game(line), StudyRequest::Hints).remove(0) else {
            panic!("{line}")
        };
        assert_eq!(hints.traps.join(" "), traps, "{line}");
    }
}

#[test]
fn hints_are_exact_in_every_kind_of_game() {
    for (line, expected) in [
        ("classic a1 a2 b1 b2", ["c1", "", "", ""]),
        ("classic a1 b2 b1", ["", "c1", "", ""]),
        ("gomoku-15 h8 a1 i8 a3 j8 a5", ["", "", "g8 k8", ""]),
        ("misere a1 b2 b1 a3", ["", "", "", "c1"]),
        ("connect-four 3 3 4 4", ["", "", "2 5", ""]),
    ] {
        let mut all = news(&game(line), StudyRequest::Hints).into_iter();
        let (Some(StudyUpdate::Hints(hints)), Some(StudyUpdate::Suggestion(word))) = (all.next(), all.next()) else {
            panic!("{line}")
        };
        let Hints {
            wins,
            threats,
            forks,
            dangers,
            ..
        } = hints;
        assert_eq!(
            [wins, threats, forks, dangers].map(|words| words.join(" ")),
            expected,
            "{line}"
        );
        assert!(
            expected[..3] == [""; 3] || expected[..3].concat().split(' ').any(|good| good == word),
            "{line}: {word}"
        );
    }
}

#[test]
fn a_forced_win_and_a_threat_are_played_to_their_end() {
    let three = "gomoku-15 h8 a1 i8 a3 j8";
    let threat = lines(three, StudyRequest::Threat).remove(0);
    assert_eq!((threat.worth, threat.line.len()), (Evaluation::Win(3), 3));
    let win = lines(&format!("{three} a5"), StudyRequest::ForcedWin).remove(0);
    assert_eq!(
        winner(game(&format!("{three} a5 {}", win.line.join(" "))).position()),
        Some(Seat::One)
    );
    assert_eq!(lines("classic b2", StudyRequest::ForcedWin)[0].worth, Evaluation::Draw);
    assert_eq!(news(&game("ultimate e5"), StudyRequest::Threat), []);
}

#[test]
fn the_books_moves_are_listed_once_each_with_their_worth() {
    let first = lines("connect-four", StudyRequest::Book);
    assert_eq!(
        Vec::from_iter(first.iter().map(|one| one.worth.percent())),
        [100, 50, 50, 0, 0, 0, 0]
    );
    let mut seconds = Vec::from_iter(
        lines("renju h8", StudyRequest::Book)
            .into_iter()
            .map(|one| one.line[0].clone()),
    );
    seconds.sort();
    assert_eq!(seconds, ["h9", "i9"]);
    assert_eq!(lines("pente", StudyRequest::Book), []);
}

/// How many proofs the game's review has, each of which is played out here.
fn check_proofs(whole: &Game, first_ply: usize) -> usize {
    let findings = review(whole, first_ply);
    for finding in findings.iter().filter(|finding| finding.proof().is_some()) {
        let mover = whole.movers()[finding.ply];
        let is_blunder = finding.grade() == Some(Grade::Blunder);
        let mut game = whole.rewound(finding.ply + usize::from(is_blunder));
        finding
            .proof()
            .unwrap()
            .iter()
            .for_each(|word| game.play_word(word).unwrap());
        let claimed = if is_blunder { mover.other() } else { mover };
        assert_eq!(winner(game.position()), Some(claimed), "{whole}: {finding:?}");
    }
    findings.iter().filter(|finding| finding.proof().is_some()).count()
}

const FAMILIES: [&str; 12] = [
    "grid-9",
    "connect-four",
    "wild",
    "misere",
    "vanish",
    "powers",
    "pente,size=9",
    "ultimate",
    "quantum",
    "renju,size=9",
    "caro,size=9",
    "pop-out",
];

/// The last moves of games between weak bots, which err both ways.
fn check_proofs_in_every_family(seeds: std::ops::Range<u64>, plies: usize) {
    for key in FAMILIES {
        let proofs = seeds.clone().map(|seed| {
            let (mut whole, mut rng) = (game(key), Rng::new(seed));
            while let Some(&any) = rng.pick(&whole.legal_moves()) {
                let sensible = best(whole.position(), level(2, 200), rng.next_u64());
                whole.play(if rng.below(4) == 0 { any } else { sensible }).unwrap();
            }
            check_proofs(&whole, whole.moves().len().saturating_sub(plies))
        });
        let proofs: usize = proofs.sum();
        println!("{key}: {proofs} proofs");
        assert!(proofs > 0, "{key}");
    }
}

#[test]
fn every_proved_line_ends_in_the_win_that_it_claims() {
    check_proofs_in_every_family(0..4, 6);
}

#[test]
#[ignore = "a soak, run by ./dev test --full"]
fn so_does_every_proved_line_of_500_games_in_each_family() {
    check_proofs_in_every_family(0..500, 6);
}

#[test]
fn connect_four_blames_no_move_in_a_lost_position() {
    for (line, blamed) in [
        ("connect-four 1 4 1 4 2 4 2 4", [0]),
        ("connect-four 1 4 2 4 5 4 1 4", [0]),
    ] {
        let findings = review(&game(line), 0).into_iter().filter(Finding::is_flaw);
        assert_eq!(Vec::from_iter(findings.map(|finding| finding.ply)), blamed);
    }
    assert_eq!(check_proofs(&game("connect-four 6 4 7 4 1 3 2 3 2 4 1 4"), 0), 3);
}

#[test]
fn the_right_answer_to_a_kept_puzzle_is_proved() {
    let finding = review(&game("connect-four 4 3 4 3 5 3 4 3"), 7).remove(0);
    assert!(matches!(finding.played.worth, Evaluation::Win(_)), "{finding:?}");
}
