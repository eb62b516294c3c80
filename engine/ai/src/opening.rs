//! Swap and Swap2: take the side that stands better, and offer positions in which neither does.

use throughline_rules::{Mark, Move, Stage};

use crate::plain::candidates;
use crate::scene::Scene;
use crate::score::{INFINITE, Score};
use crate::task::{Budget, Plan};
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
        self.needs_score = !matches!(
            stage,
            Stage::Open | Stage::ProCentre | Stage::ProReply | Stage::ProDistant
        );
        match stage {
            Stage::MaySwap => {
                let swapped = |choice: &Choice| (choice.score < 0).then(|| Choice::only(Move::Swap, -choice.score));
                self.weigh(scene, budget, &mut |choice| {
                    report(swapped(choice).as_ref().unwrap_or(choice))
                })
                .await
            }
            Stage::Choosing | Stage::Deciding => {
                let margin = if stage == Stage::Choosing && !scene.is_small() {
                    self.level.margin
                } else {
                    -1
                };
                self.weigh(&scene.after(TAKE_O), budget, &mut |choice| {
                    report(&decide(choice.score, margin))
                })
                .await
            }
            Stage::BeforeSwap | Stage::Proposing(_) | Stage::Adding(_) => self.offer(scene, budget, report).await,
            _ => self.weigh(scene, budget, report).await,
        }
    }

    /// The last stone of an offer is the one that leaves the sides most even. Those before it go anywhere, unless the
    /// game is small enough to look through them.
    async fn offer(&mut self, scene: &Scene, budget: &Budget, report: Report<'_>) -> Option<()> {
        let mut offers = candidates(&scene.position, &mut self.rng);
        offers.truncate(OFFERS_WEIGHED);
        report(&Choice::only(offers[0], 0));
        let (nodes, mut least) = (
            (budget.left() / offers.len() as u64).min(MOST_NODES_FOR_AN_OFFER),
            INFINITE,
        );
        for offer in offers {
            let tilt = self.tilt(scene.after(offer), &budget.at_most(nodes)).await?;
            if tilt < least {
                least = tilt;
                report(&Choice::only(offer, -tilt));
            }
        }
        Some(())
    }

    /// How far from even an offer stands, once it is finished as evenly as it can be.
    fn tilt<'a>(&'a mut self, scene: Scene, budget: &'a Budget) -> Plan<'a, Option<Score>> {
        Box::pin(async move {
            budget.allowance().await?;
            let position = &scene.position;
            let chooser = match position.stage() {
                _ if position.outcome().is_some() => return Some(INFINITE),
                Stage::MaySwap => scene,
                Stage::Choosing | Stage::Deciding => scene.after(TAKE_O),
                _ if scene.is_small() && self.level.solves_small_games() => {
                    let (mut least, mut stones) = (INFINITE, position.legal_moves());
                    while let Some(stone) = stones.pop().filter(|_| least > 0) {
                        least = least.min(self.tilt(scene.after(stone), budget).await?);
                    }
                    return Some(least);
                }
                _ => return None,
            };
            Some(self.choice(&chooser, budget).await?.score.abs())
        })
    }
}

/// `score` is for O. Passing the choice back is good enough when the sides are within the margin of even.
fn decide(score: Score, margin: Score) -> Choice {
    let mut choice = Choice::only(if score >= 0 { TAKE_O } else { TAKE_X }, score.abs());
    choice.moves.extend((score.abs() <= margin).then_some(Move::Add));
    choice
}
