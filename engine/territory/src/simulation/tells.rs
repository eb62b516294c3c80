//! Whether an opponent can be told from its moves alone, by naive Bayes on what share of them is of each sort.

use throughline_rules::Rng;

use super::Player;
use crate::{Contract, Game, Kind, Moment, Offer, Personality, Side, Topology, Verb};

const TURNS: u8 = 40;
/// The game is watched in thirds.
const STRETCHES: usize = 3;
/// Keeps a sort of move that some opponent never makes from outweighing all else.
const LEAST_VARIANCE: f64 = 0.0004;

fn sorts(game: &Game, moment: &Moment) -> [bool; 6] {
    let is = |verb| moment.is(Side::Opponent, verb);
    let node = moment.action.node().unwrap_or_default();
    [
        is(Verb::Contest),
        is(Verb::Fortify),
        is(Verb::Fortify) && moment.before.contested.has(node),
        is(Verb::Fortify) && moment.before.level(node) > 0,
        is(Verb::Contest) && moment.before.bridges(&game.contract.board, Side::Player).has(node),
        is(Verb::Contest) && moment.cost() > 1,
    ]
}

/// Shares and not counts, so that Asymmetric's extra action gives nothing away.
fn statistics(game: &Game) -> Vec<f64> {
    let own = Vec::from_iter(
        game.moments()
            .filter(|moment| moment.side() == Side::Opponent && moment.cost() > 0),
    );
    let stretch_of = |moment: &Moment| usize::from(moment.before.turn - 1) * STRETCHES / usize::from(TURNS);
    let shares = |stretch: usize| {
        let moves = own.iter().filter(|moment| stretch_of(moment) == stretch);
        let moves = Vec::from_iter(moves.map(|moment| sorts(game, moment)));
        (0..6).map(move |sort| moves.iter().filter(|sorts| sorts[sort]).count() as f64 / moves.len().max(1) as f64)
    };
    (0..STRETCHES).flat_map(shares).collect()
}

/// Every opponent plays at the same threat, for the same number of turns, against the same player.
fn sample(personality: Personality, threat: u8, rng: &mut Rng) -> (Topology, Vec<f64>) {
    let offer = Offer {
        kind: Kind::Control,
        threat,
        seed: rng.next_u64(),
    };
    let contract = Contract {
        personality,
        limit: TURNS,
        from: u8::MAX,
        ..offer.contract()
    };
    (offer.topology(), statistics(&Player::Light.play(contract, None, rng)))
}

/// The mean and the variance of each statistic.
fn fit(samples: &[Vec<f64>]) -> Vec<(f64, f64)> {
    let average = |term: &dyn Fn(&Vec<f64>) -> f64| samples.iter().map(term).sum::<f64>() / samples.len() as f64;
    let fit_one = |index: usize| {
        let mean = average(&|sample| sample[index]);
        (mean, average(&|sample| (sample[index] - mean).powi(2)) + LEAST_VARIANCE)
    };
    (0..samples.first().map_or(0, Vec::len)).map(fit_one).collect()
}

/// Learns from `games` of each opponent, and then guesses at as many fresh ones. Rows are the truth, and columns the guess.
pub fn confusion(threat: u8, games: u32, seed: u64) -> [[u32; 4]; 4] {
    let mut rng = Rng::new(seed);
    // Each kind of board calls for other moves, and anyone can see which kind it is.
    let models = Personality::ALL.map(|own| {
        let mut by_board: [Vec<_>; 3] = Default::default();
        for (topology, seen) in (0..games).map(|_| sample(own, threat, &mut rng)) {
            by_board[topology as usize].push(seen);
        }
        by_board.map(|samples| fit(&samples))
    });
    Personality::ALL.map(|truth| {
        let mut guesses = [0; 4];
        for _ in 0..games {
            let (topology, seen) = sample(truth, threat, &mut rng);
            let surprise = |guess: &usize| -> f64 {
                let terms = seen.iter().zip(&models[*guess][topology as usize]);
                terms
                    .map(|(value, (mean, variance))| (value - mean).powi(2) / variance + variance.ln())
                    .sum()
            };
            guesses[(0..4)
                .min_by(|one, other| surprise(one).total_cmp(&surprise(other)))
                .unwrap_or(0)] += 1;
        }
        guesses
    })
}
