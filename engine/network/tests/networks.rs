//! Each kind of vectors against the plain path, on seeded weights that are large enough to wrap.

use throughline_network::{BagWeights, Bags, Grid, GridWeights, Judgement, Numbers, Site, Vectors};

const FEATURES: usize = 50;
const CIRCUMSTANCES: usize = 4;

struct Dice(u64);

impl Dice {
    fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (self.0 >> 33) as usize % bound
    }

    fn file(&mut self, numbers: usize, spread: usize) -> Vec<u8> {
        let number = |_| (self.below(2 * spread) as i32 - spread as i32) as i16;
        (0..numbers).map(number).flat_map(i16::to_le_bytes).collect()
    }

    fn site(&mut self) -> Option<Site> {
        (self.below(3) > 0).then(|| [(); 6].map(|()| self.below(FEATURES) as u16))
    }
}

fn every_kind() -> [Vectors; 3] {
    [Vectors::PLAIN, Vectors::NARROW, Vectors::widest()]
}

fn opinion(grid: &Grid, cells: usize, side: usize) -> (Judgement, Vec<i32>) {
    let judgement = grid.judge(side, &[1, 3]);
    let mut ratings = Vec::new();
    grid.rate(side, &judgement, 0..cells, |_, rating| ratings.push(rating));
    (judgement, ratings)
}

#[test]
fn a_grid_that_is_updated_is_the_same_as_a_fresh_plain_one() {
    for (width, spread) in [(13, 40), (15, 300), (20, 32_768)] {
        let mut dice = Dice(spread as u64);
        let file = dice.file(GridWeights::size(FEATURES, CIRCUMSTANCES), spread);
        let weights = Box::leak(Box::new(GridWeights::read(
            &mut Numbers::new(&file),
            FEATURES,
            CIRCUMSTANCES,
        )));
        let cells = width * width;
        let mut grids = every_kind().map(|vectors| Grid::new(weights, vectors, width));
        let mut board = vec![None; cells];
        let mut logits = std::collections::HashSet::new();
        for step in 0..120 {
            let changed = Vec::from_iter((0..30).map(|_| dice.below(cells)));
            changed.iter().for_each(|&cell| board[cell] = dice.site());
            for grid in &mut grids {
                grid.update(changed.iter().copied(), |cell| board[cell]);
            }
            let mut fresh = Grid::new(weights, Vectors::PLAIN, width);
            fresh.update(0..cells, |cell| board[cell]);
            let expected = opinion(&fresh, cells, step % 2);
            for grid in &grids {
                assert_eq!(opinion(grid, cells, step % 2), expected, "width {width}, step {step}");
            }
            logits.insert(expected.0.logit);
        }
        assert!(
            spread < 300 || logits.len() > 50,
            "the weights should tell the boards apart"
        );
    }
}

struct Listed([[usize; 30]; 2]);

impl Bags for Listed {
    fn each_feature(&self, bag: usize, found: impl FnMut(usize)) {
        self.0[bag].into_iter().for_each(found);
    }
}

#[test]
fn bags_are_judged_alike_on_every_kind_of_vectors() {
    for spread in [60, 32_768] {
        let mut dice = Dice(spread as u64);
        let file = dice.file(BagWeights::size(FEATURES, FEATURES), spread);
        let weights = BagWeights::read(&mut Numbers::new(&file), FEATURES, FEATURES);
        let mut all_ratings = std::collections::HashSet::new();
        for _ in 0..50 {
            let bags = Listed([(); 2].map(|()| [(); 30].map(|()| dice.below(FEATURES))));
            let moves = [(); 9].map(|()| [(); 6].map(|()| dice.below(FEATURES)));
            let [plain, narrow, widest] = every_kind().map(|vectors| {
                let judgement = weights.judge(vectors, &bags);
                let mut ratings = Vec::new();
                weights.rate(
                    vectors,
                    &judgement,
                    0..moves.len(),
                    |index| moves[index],
                    |_, _, rating| ratings.push(rating),
                );
                (judgement, ratings)
            });
            assert_eq!([&narrow, &widest], [&plain; 2]);
            all_ratings.extend(plain.1);
        }
        assert!(all_ratings.len() > 50, "the weights should tell the moves apart");
    }
}
