//! What the journey's rivals say during a game.

use throughline_core::Session;
use throughline_rules::Rng;
use throughline_solo::banter::{Moment, ShuffleBag};
use throughline_solo::journey::{RIVALS, Stage};

/// It outlasts a game, so that a rival goes through all their lines before repeating one.
#[derive(Default)]
pub(crate) struct Banter {
    /// The id of what the rival is saying.
    pub line: Option<String>,
    seen: Option<Seen>,
    decks: [ShuffleBag; RIVALS.len()],
}

/// The game as the rival last saw it.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Seen {
    seed: u64,
    plies: usize,
    is_over: bool,
}

impl Banter {
    /// Draws the rival's next line, if the game has moved on and there is something to say.
    pub fn follow(&mut self, stage: &Stage, session: &Session, rng: &mut Rng) {
        let game = &session.game;
        let now = Seen {
            seed: session.seed,
            plies: game.moves().len(),
            is_over: session.is_over(),
        };
        let before = self.seen.replace(now);
        if before == Some(now) {
            return;
        }
        if let Some(moment) = Moment::of(game, stage.encounter.seat) {
            let number = self.decks[stage.chapter].draw(moment, rng);
            self.line = Some(format!("{}-{}-{number}", RIVALS[stage.chapter], moment.word()));
            return;
        }
        // A line stays through the rival's quick reply, and goes with the player's next move. A greeting stays longer.
        let is_greeting = self
            .line
            .as_ref()
            .is_some_and(|line| line.contains(Moment::Start.word()));
        let has_moved_on = before.is_some_and(|before| before.seed == now.seed && before.plies < now.plies);
        let has_rival_moved = game.movers().last() != Some(&stage.encounter.seat);
        if !(has_moved_on && (is_greeting || has_rival_moved)) {
            self.line = None;
        }
    }
}
