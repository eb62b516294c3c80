//! What is kept of a game's review for the player's profile.

use throughline_progress::{Appraisal, Mistake};
use throughline_protocol::study::{Evaluation, Finding, Grade};
use throughline_rules::{Game, Seat};

use crate::accuracy;

/// `None` unless the move is a mistake or worse.
fn mistake(finding: &Finding) -> Option<Mistake> {
    Some(
        match (
            finding.grade().filter(|&grade| grade >= Grade::Mistake)?,
            finding.played.worth,
        ) {
            (Grade::MissedWin, _) => Mistake::MissedWin,
            (_, Evaluation::Loss(..=2)) => Mistake::Unblocked,
            (_, Evaluation::Loss(_)) => Mistake::ForcedLoss,
            _ => Mistake::Drift,
        },
    )
}

pub fn appraise(game: &Game, findings: &[Finding], seat: Seat) -> Appraisal {
    let own = findings
        .iter()
        .filter(|finding| game.movers().get(finding.ply) == Some(&seat));
    let mistakes = own
        .filter_map(|finding| Some((finding.ply, mistake(finding)?)))
        .collect();
    Appraisal::new(&game.to_string(), seat, accuracy(game, findings), mistakes)
}
