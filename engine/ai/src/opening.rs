//! Swap and Swap2: take the side that stands better, and offer positions in which neither does.

use throughline_rules::{Mark, Move, Stage};

use crate::plain::candidates;
use crate::scene::Scene;
use crate::score::{INFINITE, Score};
use crate::task::Budget;
use crate::think::Thinker;
use crate::tree::{Choice, Report};

const OFFERS_WEIGHED: usize = 16;
/// Keeps a search under a clock, whose nodes have no end, from spending all its time on one offer.
const MOST_NODES_FOR_AN_OFFER: u64 = 300_000;
const TAKE_X: Move = Move::Take(Mark::X);
const TAKE_O: Move = Move::Take(Mark::O);

impl Thinker {
    /// Reports at once, and again whenever it knows better. The game must not be over.
    pub async fn think(&mut self, scene: &Scene, budget: &Budget, report: Report<'_>) -> Option<()> {
        let stage = scene.position.stage();
        self.needs_score = !matches!(stage, Stage::Open | Stage::ProCentre | Stage::ProReply | Stage::ProDistant);
        match stage {
            Stage::MaySwap => {
                let swapped = |choice: &Choice| (choice.score < 0).then(|| Choice::only(Move::Swap, -choice.score));
                self.weigh(scene, budget, &mut |choice| report(swapped(choice).as_ref().unwrap_or(choice))).await
            }
            Stage::Choosing | Stage::Deciding => {
                let margin = if stage == Stage::Choosing { self.level.margin } else { -1 };
                self.weigh(&scene.after(TAKE_O), budget, &mut |choice| report(&decide(choice.score, margin))).await
            }
            Stage::BeforeSwap | Stage::Proposing(_) | Stage::Adding(_) => self.offer(scene, budget, report).await,
            _ => self.weigh(scene, budget, report).await,
        }
    }

    /// The stones before the last of an offer go anywhere; the last is the one that leaves the sides most even.
    async fn offer(&mut self, scene: &Scene, budget: &Budget, report: Report<'_>) -> Option<()> {
        let mut offers = candidates(&scene.position, &mut self.rng);
        offers.truncate(OFFERS_WEIGHED);
        report(&Choice::only(offers[0], 0));
        let (nodes, mut least) = ((budget.left() / offers.len() as u64).min(MOST_NODES_FOR_AN_OFFER), INFINITE);
        for offer in offers {
            let offered = match scene.after(offer) {
                offered if offered.position.outcome().is_some() => return Some(()),
                offered if offered.position.stage() == Stage::MaySwap => offered,
                offered if offered.position.decisions().contains(&TAKE_O) => offered.after(TAKE_O),
                _ => return Some(()),
            };
            budget.allowance().await?;
            let tilt = self.choice(&offered, &budget.at_most(nodes)).await?.score.abs();
            if tilt < least {
                least = tilt;
                report(&Choice::only(offer, -tilt));
            }
        }
        Some(())
    }
}

/// `score` is for O. Passing the choice back is good enough when the sides are within the margin of even.
fn decide(score: Score, margin: Score) -> Choice {
    let mut choice = Choice::only(if score >= 0 { TAKE_O } else { TAKE_X }, score.abs());
    choice.moves.extend((score.abs() <= margin).then_some(Move::Add));
    choice
}
