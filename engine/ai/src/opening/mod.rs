//! Openings: take the side that stands better, and offer positions in which neither does.

pub(crate) mod book;
mod renju;

use throughline_rules::{Family, Mark, Move, Stage};

use crate::plain::candidates;
use crate::root_position::RootPosition;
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
    pub async fn think(&mut self, root_position: &RootPosition, budget: &Budget, report: Report<'_>) -> Option<()> {
        let stage = root_position.position.stage();
        self.needs_score = !matches!(
            stage,
            Stage::Open | Stage::ProCentre | Stage::ProReply | Stage::ProDistant
        );
        if self.level.knows_openings()
            && let Some(known) = book::look_up(&root_position.position, &mut self.rng)
        {
            report(&Choice::only(known, 0));
            return Some(());
        }
        match stage {
            _ if stage != Stage::Open && root_position.position.family() == Family::Renju => {
                self.open_renju(root_position, budget, report).await
            }
            Stage::MaySwap => {
                let swapped = |choice: &Choice| (choice.score < 0).then(|| Choice::only(Move::Swap, -choice.score));
                self.weigh(root_position, budget, &mut |choice| {
                    report(swapped(choice).as_ref().unwrap_or(choice))
                })
                .await
            }
            Stage::Choosing | Stage::Deciding => {
                let margin = if stage == Stage::Choosing && !root_position.is_small() {
                    self.level.margin
                } else {
                    -1
                };
                self.weigh(&root_position.after(TAKE_O), budget, &mut |choice| {
                    report(&decide(choice.score, margin))
                })
                .await
            }
            Stage::BeforeSwap | Stage::Proposing(_) | Stage::Adding(_) => {
                self.offer(root_position, budget, report).await
            }
            _ => self.weigh(root_position, budget, report).await,
        }
    }

    /// The last stone of an offer is the one that leaves the sides most even. Those before it go anywhere, unless the
    /// game is small enough to look through them.
    async fn offer(&mut self, root_position: &RootPosition, budget: &Budget, report: Report<'_>) -> Option<()> {
        let mut offers = candidates(&root_position.position, &mut self.rng);
        offers.truncate(OFFERS_WEIGHED);
        report(&Choice::only(offers[0], 0));
        let nodes = (budget.left() / offers.len() as u64).min(MOST_NODES_FOR_AN_OFFER);
        let mut least = INFINITE;
        for offer in offers {
            let tilt = self.tilt(root_position.after(offer), &budget.at_most(nodes)).await?;
            if tilt < least {
                least = tilt;
                report(&Choice::only(offer, -tilt));
            }
        }
        Some(())
    }

    /// How far from even an offer stands, once it is finished as evenly as it can be.
    fn tilt<'a>(&'a mut self, root_position: RootPosition, budget: &'a Budget) -> Plan<'a, Option<Score>> {
        Box::pin(async move {
            budget.allowance().await?;
            let position = &root_position.position;
            let chooser = match position.stage() {
                _ if position.outcome().is_some() => return Some(INFINITE),
                Stage::MaySwap => root_position,
                Stage::Choosing | Stage::Deciding => root_position.after(TAKE_O),
                _ if root_position.is_small() && self.level.solves_small_games() => {
                    let mut least = INFINITE;
                    let mut stones = position.legal_moves();
                    while let Some(stone) = stones.pop().filter(|_| least > 0) {
                        least = least.min(self.tilt(root_position.after(stone), budget).await?);
                    }
                    return Some(least);
                }
                _ => return None,
            };
            Some(self.choice(&chooser, budget).await?.score.abs())
        })
    }
}

/// `score` is for O.
fn take_better_side(score: Score) -> Choice {
    Choice::only(if score >= 0 { TAKE_O } else { TAKE_X }, score.abs())
}

/// `score` is for O. Passing the choice back is good enough when the sides are within the margin of even.
fn decide(score: Score, margin: Score) -> Choice {
    let mut choice = take_better_side(score);
    choice.moves.extend((score.abs() <= margin).then_some(Move::Add));
    choice
}
