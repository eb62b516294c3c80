//! What features have in common. Most are too rare to be learnt alone, so fitting learns a vector for each trait, and a
//! feature's vector is the sum of its traits'.

use std::collections::HashMap;

use crate::lines::features::{FEATURES, MOVE_FEATURES};
use crate::lines::kind::{COMBINATIONS, pairs_in};
use crate::lines::sites::{self, RAY_CELLS, RAY_PAIRS, SITE_FEATURES, pair_number, ray_number};
use crate::ultimate::survey as ultimate;
use crate::{Model, Network};

/// By feature, the numbers of its traits.
pub type Traits = Vec<Vec<usize>>;

/// Numbers each trait as it is first named.
#[derive(Default)]
struct Names(HashMap<(&'static str, usize, usize), usize>);

impl Names {
    fn number(&mut self, kind: &'static str, role: usize, value: usize) -> usize {
        let next = self.0.len();
        *self.0.entry((kind, role, value)).or_insert(next)
    }

    fn of_combination(&mut self, role: usize, pairs: &[usize]) -> Vec<usize> {
        pairs
            .iter()
            .map(|&pair| self.number("two shapes", role, pair))
            .collect()
    }
}

/// For a side's features, and then for a move's.
pub fn of_model(model: Model) -> [Traits; 2] {
    let (features, move_features) = model.feature_counts();
    let banks = match model {
        Model::Lines | Model::ShortLines | Model::Pente | Model::Caro => 1,
        Model::Renju => 2,
        _ => 0,
    };
    let [mut of_sides, mut of_moves] = [features, move_features].map(|count| vec![Vec::new(); count]);
    let [mut side_names, mut move_names] = [Names::default(), Names::default()];
    for combination in (1..COMBINATIONS).filter(|_| banks > 0) {
        let pairs = pairs_in(combination);
        for bank in 0..banks {
            of_sides[bank * FEATURES + combination] = side_names.of_combination(bank, &pairs);
            for role in 0..2 {
                of_moves[bank * MOVE_FEATURES + role * COMBINATIONS + combination] =
                    move_names.of_combination(2 * bank + role, &pairs);
            }
        }
    }
    [(of_sides, side_names), (of_moves, move_names)].map(|(mut traits, mut names)| {
        for (feature, traits) in traits.iter_mut().enumerate().skip(1) {
            traits.push(names.number("itself", 0, feature));
        }
        traits
    })
}

/// For a position's features, and then for a move's.
pub fn of_network(network: Network) -> [Traits; 2] {
    let alone = |count: usize| (0..count).map(|itself| vec![itself]).collect();
    match network {
        Network::Ultimate => [of_ultimate(), alone(ultimate::MOVE_FEATURES)],
        _ => [of_sites(network), alone(sites::MOVE_FEATURES)],
    }
}

/// A feature that combines several facts shares traits with those that agree with it on some of them.
fn of_ultimate() -> Traits {
    let mut names = Names::default();
    let of_feature = |feature: usize| {
        let mut traits = Vec::from_iter((feature > 0).then(|| names.number("itself", 0, feature)));
        if let Some([stakes, own, other, inflow]) = ultimate::STANDING.of_feature(feature) {
            traits.push(names.number("grips", stakes, own << 4 | other));
            traits.push(names.number("grips and inflow", inflow, own << 4 | other));
            traits.push(names.number("inflow", stakes, inflow));
        } else if let Some([is_due, stake, options @ ..]) = ultimate::OPTIONS.of_feature(feature) {
            let shared =
                |(kind, option): (usize, usize)| names.number("option", stake << 1 | is_due, kind << 4 | option);
            traits.extend(options.into_iter().enumerate().map(shared));
        }
        traits
    };
    (0..ultimate::FEATURES).map(of_feature).collect()
}

/// For each site feature in X's lanes, and then the same feature in O's. The two sides share their traits, each seeing
/// its own stones as the first mark, so one side's lessons serve the other. In Renju, each has some of its own as well.
fn of_sites(network: Network) -> Traits {
    const EMPTY: u8 = 0;
    const OWN: u8 = 1;
    const OTHER: u8 = 2;
    const WALL: u8 = 3;
    let mut names = Names::default();
    let mut traits = vec![Vec::new(); 2 * SITE_FEATURES];
    let roles = |side: usize| [0].into_iter().chain((network == Network::Renju).then_some(1 + side));
    let rays = || (0..=u8::MAX).map(|bits| std::array::from_fn::<u8, RAY_CELLS, _>(|step| bits >> (2 * step) & 3));
    for line in rays().flat_map(|first| rays().map(move |second| [first, second])) {
        let pair =
            |[first, second]: [[u8; RAY_CELLS]; 2]| usize::from(pair_number(ray_number(first), ray_number(second)));
        let recolour =
            |line: [[u8; RAY_CELLS]; 2], colours: [u8; 4]| line.map(|ray| ray.map(|bits| colours[usize::from(bits)]));
        for (side, colours) in [[EMPTY, OWN, OTHER, WALL], [EMPTY, OTHER, OWN, WALL]]
            .into_iter()
            .enumerate()
        {
            let traits = &mut traits[2 * pair(line) + side];
            if !traits.is_empty() {
                continue;
            }
            let seen = recolour(line, colours);
            traits.push(names.number("line", 0, pair(seen)));
            traits.push(names.number(
                "nearest cells",
                0,
                pair(seen.map(|[first, second, ..]| [first, second, WALL, WALL])),
            ));
            traits.extend(seen.map(|ray| names.number("ray", 0, ray_number(ray).into())));
            for role in roles(side) {
                traits.push(names.number("own room", role, pair(recolour(seen, [EMPTY, OWN, WALL, WALL]))));
                traits.push(names.number("other's room", role, pair(recolour(seen, [EMPTY, WALL, OTHER, WALL]))));
            }
        }
    }
    for combination in 0..COMBINATIONS {
        let pairs = pairs_in(combination);
        for (owner, side) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
            let traits = &mut traits[2 * (RAY_PAIRS + owner * COMBINATIONS + combination) + side];
            for role in roles(side).map(|role| 2 * role + (owner ^ side)) {
                traits.push(names.number("combination", role, combination));
                traits.extend(names.of_combination(role, &pairs));
            }
        }
    }
    traits
}
