//! The rules: worked cases, and invariants over random play.

use proptest::prelude::*;
use throughline_rules::Rng;
use throughline_territory::insight::{Analysis, Assault, setbacks};
use throughline_territory::play::{Forecast, forecast, reply};
use throughline_territory::simulation::Player;
use throughline_territory::*;

/// A ladder of twelve: rails A-C-E-G-I-K and B-D-F-H-J-L, and a rung between each pair.
fn ladder(kind: Kind, limit: u8, words: &str) -> Game {
    let board = Offer::TRAINING.contract().board;
    let mut game = Game::new(
        1,
        Contract {
            offer: Offer {
                kind,
                threat: 4,
                seed: 0,
            },
            checks: if kind == Kind::Severance { 1 } else { HOLDING_CHECKS },
            ..Contract::even(board, limit)
        },
    );
    game.play_all(&Action::read_all(words).unwrap()).unwrap();
    game
}

fn check(words: &str, word: &str) -> Result<u8, ActionError> {
    let game = ladder(Kind::Marathon, 50, words);
    game.position()
        .check(&game.contract.board, Action::read_all(word).unwrap()[0])
}

fn nodes(letters: &str) -> Nodes {
    letters.chars().filter_map(Node::from_letter).collect()
}

/// The player holds A, B, C, E and G, and the opponent F, H, J, K and L. It is the player's fourth turn.
const MET: &str = "claim:C wait claim:J wait claim:E wait claim:H wait claim:G wait claim:F wait";

#[test]
fn pools_are_two_then_three_and_one_more_after_any_saving() {
    let pool = |words| ladder(Kind::Marathon, 50, words).position().pool;
    assert_eq!(
        [
            pool(""),
            pool("claim:C claim:D wait"),
            pool("claim:C claim:D wait wait"),
            pool("wait wait")
        ],
        [2, 3, 3, 4]
    );
    assert_eq!(pool("wait wait wait wait"), 4);
}

#[test]
fn each_refusal_has_its_case() {
    assert_eq!(check("claim:C", "claim:E"), Err(ActionError::NoSource));
    assert_eq!(check("claim:C", "fortify:C"), Ok(1));
    assert_eq!(check("", "fortify:A"), Err(ActionError::Core));
    assert_eq!(check("claim:C claim:D", "fortify:B"), Err(ActionError::TooDear));
    assert_eq!(
        check("wait wait fortify:B fortify:B fortify:B", "fortify:B"),
        Err(ActionError::FullyFortified)
    );
    assert_eq!(
        check(&format!("{MET} contest:H"), "capture:H"),
        Err(ActionError::NotRipe)
    );
    assert_eq!(
        check(&format!("{MET} contest:H wait wait capture:H wait"), "fortify:F"),
        Err(ActionError::CutOff)
    );
    assert_eq!(
        check(&format!("{MET} contest:H wait wait wait wait"), "capture:H"),
        Err(ActionError::WrongVerb)
    );
    assert_eq!(check("", "claim:Y"), Err(ActionError::WrongVerb));
    assert_eq!(check("resign", "wait"), Err(ActionError::Over));
}

#[test]
fn scouting_comes_first_in_a_turn_and_once_in_five() {
    assert_eq!(check("claim:C", "scout"), Err(ActionError::CannotScout));
    assert_eq!(check("wait", "scout"), Err(ActionError::CannotScout));
    assert_eq!(
        check(&format!("scout{}", " wait wait".repeat(4)), "scout"),
        Err(ActionError::CannotScout)
    );
    assert_eq!(check(&format!("scout{}", " wait wait".repeat(5)), "scout"), Ok(0));
}

#[test]
fn prices_follow_defence_and_one_brace() {
    // H has two neighbours of its own, and F one.
    for (fortified, contest, capture) in [
        ("", 1, 1),
        ("F", 2, 1),
        ("H", 2, 2),
        ("HH", 3, 2),
        ("HHH", 3, 3),
        ("FFF", 3, 2),
    ] {
        let node = fortified.chars().next().unwrap_or('H');
        let walls = format!(
            "{MET} wait {} wait",
            fortified
                .chars()
                .map(|node| format!("fortify:{node} "))
                .collect::<String>()
        );
        assert_eq!(check(&walls, &format!("contest:{node}")), Ok(contest), "{fortified}");
        assert_eq!(
            check(&format!("{walls} contest:{node} wait wait"), &format!("capture:{node}")),
            Ok(capture),
            "{fortified}"
        );
    }
    assert_eq!(
        check(&format!("{MET} contest:F wait fortify:F wait"), "capture:F"),
        Ok(2)
    );
    assert_eq!(
        check(&format!("{MET} contest:F wait fortify:F fortify:F wait"), "capture:F"),
        Ok(3)
    );
}

#[test]
fn an_assault_is_priced_beforehand_as_it_is_then_paid() {
    let game = ladder(Kind::Marathon, 50, MET);
    let assault = Assault::on(&game.contract.board, game.position(), Node(7)).unwrap();
    let paid = ["", "contest:H wait wait", "contest:H wait fortify:H wait"].map(|words| {
        check(
            &format!("{MET} {words}"),
            if words.is_empty() { "contest:H" } else { "capture:H" },
        )
        .ok()
    });
    assert_eq!([Some(assault.contest), Some(assault.capture), assault.braced], paid);
    assert_eq!((assault.braced, assault.cuts), (Some(3), nodes("F")));
}

#[test]
fn a_node_that_is_cut_off_keeps_its_level_but_has_no_defence_until_it_is_joined_again() {
    let cut = format!("{MET} contest:H wait fortify:F fortify:F wait capture:H");
    let game = ladder(Kind::Marathon, 50, &cut);
    let f = Node(5);
    let state = |game: &Game| {
        (
            game.position().cut_off(Side::Opponent),
            game.position().level(f),
            game.position().defence(&game.contract.board, f),
        )
    };
    assert_eq!(state(&game), (nodes("F"), 2, 0));
    assert_eq!(
        state(&ladder(
            Kind::Marathon,
            50,
            &format!("{cut} wait contest:H wait wait capture:H")
        )),
        (Nodes::NONE, 2, 2)
    );
}

#[test]
fn goals_are_held_for_three_checks_and_a_tied_score_loses() {
    let taken = "claim:C claim:D wait wait claim:E claim:F wait wait claim:G claim:H wait wait claim:Z wait wait";
    let outcome = |kind, limit, words: &str| {
        ladder(kind, limit, words)
            .position()
            .outcome
            .map(|end| (end.winner, end.reason))
    };
    assert_eq!(outcome(Kind::Control, 50, &format!("{taken} wait wait")), None);
    assert_eq!(
        outcome(Kind::Control, 50, &format!("{taken} wait wait wait wait")),
        Some((Side::Player, Reason::Dominance))
    );
    assert_eq!(
        outcome(Kind::Encirclement, 50, &format!("{taken} wait wait wait wait")),
        None
    );
    let ringed = format!("{taken} claim:J{}", " wait wait".repeat(3));
    assert_eq!(
        outcome(Kind::Encirclement, 50, &ringed),
        Some((Side::Player, Reason::Siege))
    );
    assert_eq!(
        outcome(Kind::Encirclement, 4, taken),
        Some((Side::Opponent, Reason::OutOfTurns))
    );
    assert_eq!(
        outcome(Kind::Control, 1, "claim:C wait claim:J wait"),
        Some((Side::Opponent, Reason::Score))
    );
    assert_eq!(
        outcome(Kind::Control, 1, "claim:C wait wait"),
        Some((Side::Player, Reason::Score))
    );
    assert_eq!(
        ladder(Kind::Marathon, 12, &"wait ".repeat(24)).position().scores,
        [20, 20]
    );
}

#[test]
fn three_groups_win_severance_at_one_check() {
    let long = "wait claim:J wait wait claim:H wait wait claim:F wait wait claim:D wait claim:C wait wait claim:E wait wait claim:G";
    let split = format!("{long} wait wait contest:H wait wait capture:H wait wait");
    assert_eq!(ladder(Kind::Severance, 50, &split).position().outcome, None);
    let twice = "contest:J contest:F wait wait capture:J capture:F wait wait";
    let game = ladder(
        Kind::Severance,
        50,
        &format!("{long} wait wait claim:Z wait wait {twice}"),
    );
    assert_eq!(
        game.position().outcome,
        Some(Outcome {
            winner: Side::Player,
            reason: Reason::Split
        })
    );
}

#[test]
fn two_lines_are_levelled_to_the_same_turn_unless_one_has_ended() {
    let offer = Offer {
        kind: Kind::Control,
        threat: 1,
        seed: 2,
    };
    let [short, long] =
        [Player::Search, Player::Random].map(|player| player.play(offer.contract(), None, &mut Rng::new(1)));
    assert!(short.position().turn < long.position().turn);
    for (one, other) in [(&short, &long), (&long, &short)] {
        for ply in 0..=one.actions().len() {
            let shown = one.rewound(ply);
            let level = other.level_with(&shown);
            let point = |game: &Game| (game.position().turn, game.position().mover as u8);
            assert!(
                point(&level) == point(&shown) || level == *other && point(other) < point(&shown),
                "{ply}"
            );
            assert_eq!(one.level_with(&shown), shown);
        }
    }
}

#[test]
fn the_debrief_counts_what_happened() {
    let game = ladder(
        Kind::Marathon,
        50,
        &format!("{MET} contest:H wait contest:E wait wait capture:E wait"),
    );
    let analysis = Analysis::of(&game);
    // Of thirteen actions, nine lay idle and one went on a contest that lapsed. One round in five ended with a node cut off.
    assert_eq!((analysis.efficiency(), analysis.supply()), (23, 80));
    assert_eq!((analysis.bridges, analysis.bridges_held), (7, 6));
    let last = *setbacks(&game).last().unwrap();
    assert_eq!((last.turn, last.lost, last.cut_off), (5, nodes("E"), nodes("G")));
}

fn offers() -> impl Strategy<Value = Offer> {
    (0..4usize, 0..5usize, any::<u64>()).prop_map(|(kind, threat, seed)| {
        let (kind, threats) = (Kind::OFFERED[kind], Vec::from_iter(Kind::OFFERED[kind].threats()));
        Offer {
            kind,
            threat: threats[threat % threats.len()],
            seed,
        }
    })
}

/// Supply worked out the slow way.
fn joined(game: &Game, position: &Position, side: Side) -> Nodes {
    let mut reached = Nodes::from(game.contract.board.core(side));
    for _ in 0..game.contract.board.size() {
        for (one, other) in game.contract.board.edges() {
            if position.owner(one) == Some(side)
                && position.owner(other) == Some(side)
                && (reached.has(one) || reached.has(other))
            {
                reached = reached | one | other;
            }
        }
    }
    reached
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn invariants_hold_through_any_game(offer in offers(), rival in prop::option::of(Just(Player::Random))) {
        let game = Player::Random.play(offer.contract(), rival, &mut Rng::new(offer.seed));
        let board = &game.contract.board;
        prop_assert!(game.position().turn <= game.contract.limit);
        for moment @ Moment { action, before, after } in game.moments() {
            let [own, theirs] = [moment.side(), moment.side().other()].map(|side| after.owned(side));
            prop_assert!(!own.touches(theirs) && after.pool <= 5);
            prop_assert!((after.contested - own - theirs).is_empty() && ((after.braced | after.ripe) - after.contested).is_empty());
            for side in Side::BOTH {
                prop_assert_eq!(after.supplied(side), joined(&game, &after, side));
                prop_assert!(after.owned(side).has(board.core(side)) && !after.contested.has(board.core(side)));
            }
            let gained = own - before.owned(moment.side());
            prop_assert_eq!(theirs, before.owned(moment.side().other()) - gained);
            for node in board.nodes().iter() {
                let was_fortified = action == Action::On(Verb::Fortify, node);
                let level = if gained.has(node) { 0 } else { before.level(node) + u8::from(was_fortified) };
                prop_assert!(after.level(node) == level && level <= MAX_LEVEL && !(board.is_core(node) && level > 0));
            }
            match action {
                Action::On(Verb::Claim | Verb::Capture, node) => {
                    prop_assert!(gained == node.into() && after.supplied(moment.side()).has(node) && moment.cost() > 0);
                    prop_assert!(before.owner(node).is_none() || before.ripe.has(node));
                }
                Action::Wait => prop_assert!(gained.is_empty() && !after.contested.touches(before.ripe)),
                _ => prop_assert!(gained.is_empty()),
            }
        }
    }

    #[test]
    fn a_refused_action_changes_nothing(offer in offers(), tries in prop::collection::vec((0..5usize, 0..25u8), 0..400)) {
        let mut game = Game::new(1, offer.contract());
        for (verb, node) in tries {
            let before = game.clone();
            let action = Verb::ALL.get(verb).map_or(Action::Wait, |&verb| Action::On(verb, Node(node)));
            let is_offered = before.position().choices(&before.contract.board).any(|(verb, node)| Action::On(verb, node) == action);
            let is_played = game.play(action).is_ok();
            prop_assert_eq!(is_played, game != before);
            prop_assert!(action == Action::Wait || is_played == is_offered);
        }
    }

    #[test]
    fn a_save_replays_exactly_and_any_changed_byte_is_found(offer in offers(), place in any::<prop::sample::Index>(), byte in 32..127u8) {
        let game = Player::Greedy.play(offer.contract(), None, &mut Rng::new(offer.seed));
        let save = game.save();
        prop_assert_eq!(Game::load(&save), Ok(game.clone()));
        prop_assert!(game.line().starts_with(&game.rewound(place.index(game.actions().len())).line()));
        let mut bytes = save.clone().into_bytes();
        let at = place.index(save.len());
        bytes[at] = byte;
        let changed = String::from_utf8(bytes).unwrap();
        prop_assert_eq!(Game::load(&changed).is_ok(), changed == save);
        prop_assert!(Game::load(&save[..at]).is_err());
        // With no checksum to catch it, a changed line is either refused or a game that can be played on.
        if let Ok(other) = Game::from_line(&changed[..game.line().len()]).map(|other| other.rewound(at % 90)) {
            prop_assert_eq!(play::answer(&other.line()).is_some(), !other.is_over());
        }
    }

    #[test]
    fn an_aggressive_opponent_keeps_to_the_forecast(seed in any::<u64>(), turn in 1..6u8) {
        let played = Player::Greedy.play(Offer { kind: Kind::Control, threat: 1, seed }.contract(), None, &mut Rng::new(seed));
        let mut game = played.rewound(played.start_of(turn));
        game.play(Action::Scout).unwrap();
        let Forecast { steps, fallbacks } = forecast(&game);
        game.play_all(&Player::Random.turn(&game, &mut Rng::new(seed))).unwrap();
        let mut position = *game.position();
        let mut is_played = |step: &Action| position.play(&game.contract, *step).is_ok();
        let mut still_legal = Vec::from_iter(steps.iter().copied().filter(&mut is_played));
        if still_legal != steps {
            still_legal.extend(fallbacks.into_iter().filter(is_played));
        }
        prop_assert!(reply(&game).starts_with(&still_legal));
    }
}

#[test]
fn the_longest_game_is_saved_in_under_four_kilobytes() {
    let offer = (0..)
        .map(|seed| Offer {
            kind: Kind::Marathon,
            threat: 5,
            seed,
        })
        .find(|offer| offer.limit() == 100)
        .unwrap();
    // A turn has at most five actions, a scout and a wait, and each is one character.
    assert!(Game::new(u64::MAX, offer.contract()).save().len() + 100 * 2 * 7 < MAX_SAVE_BYTES);
    assert_eq!(Game::load(&"x".repeat(MAX_SAVE_BYTES + 1)), Err(SaveError::TooLong));
    assert_eq!(Game::from_line("ns3 anything"), Err(SaveError::Version));
    assert_eq!(
        Game::from_line(&(Game::new(1, offer.contract()).line() + "..A")),
        Err(SaveError::Action(3))
    );
}

#[test]
fn a_chain_keeps_its_brace_in_its_save_and_a_ladder_saved_in_version_1_keeps_the_usual_one() {
    let chain = Game::new(1, Contract::even(Board::generate(Topology::Linear, false, 1), 30));
    let line = chain.line();
    assert!(line.starts_with("ns2 ") && line.ends_with(" 3 3 :"), "{line}");
    assert_eq!(Game::from_line(&line), Ok(chain));
    for damaged in [
        line.replace("ns2", "ns1"),
        line.replace(" 3 3 :", " :"),
        line.replace(" 3 3 :", " 0 3 :"),
    ] {
        assert_eq!(Game::from_line(&damaged), Err(SaveError::Terms));
    }

    let mut game = ladder(Kind::Marathon, 50, &format!("{MET} contest:F wait fortify:F wait"));
    assert!(game.line().starts_with("ns1 "));
    assert_eq!(Game::from_line(&game.line()).unwrap().contract.board.brace, 1);
    game.contract.board.brace = 3;
    assert_eq!(game.position().cost(&game.contract.board, Verb::Capture, Node(5)), 4);
}

#[test]
fn no_node_is_called_i_though_a_save_keeps_that_code() {
    let game = ladder(Kind::Marathon, 50, "wait claim:Z");
    assert!(game.line().ends_with(":.I") && Game::from_line(&game.line()).as_ref() == Ok(&game));
    assert_eq!(Action::read_all("claim:I").as_deref(), Some(&game.actions()[1..]));
    assert_eq!(
        String::from_iter(game.contract.board.nodes().iter().map(Node::name)),
        "ABCDEFGHZJKL"
    );
}
