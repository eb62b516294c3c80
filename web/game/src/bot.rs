//! A bot's turn: asking the worker for its move, and holding the answer back for a moment.

use throughline_core::{JobStatus, Session, Step, WorkerJob};
use throughline_protocol::bot::{Job, Request};
use throughline_rules::notation::parse_move;
use throughline_rules::{Game, Move};

/// A reply that comes sooner is held back, so that the player sees their own move land first.
const LEAST_THINKING_MS: u64 = 380;
const MOST_THINKING_MS: u64 = 2_000;
/// A bot spends at most this share of its remaining time on a move.
const CLOCK_SHARE: u64 = 25;

#[derive(Default)]
pub enum Bot {
    #[default]
    Idle,
    Thinking {
        job: WorkerJob,
        due: u64,
    },
    Holding {
        answer: BotMove,
        due: u64,
    },
    Failed,
}

#[derive(Clone, Copy)]
pub struct BotMove {
    pub played: Move,
    /// If the bot has proved a win, the most plies that it takes.
    pub wins_in: Option<u32>,
}

impl Bot {
    /// `time_left` is on the bot's clock, if it has one.
    pub fn think(session: &Session, level: u8, time_left: Option<u64>, step: &mut Step) -> Bot {
        let max_ms = time_left.map_or(MOST_THINKING_MS, |left| MOST_THINKING_MS.min(left / CLOCK_SHARE));
        let request = |id| {
            Request::Think(Job {
                id,
                line: session.game.to_string(),
                level,
                style: session.options.style().map(|style| style.word().to_owned()),
                seed: session.bot_seed().wrapping_add(session.game.moves().len() as u64),
                max_ms,
                is_solo: session.solo_terms.is_some(),
            })
        };
        Bot::Thinking {
            job: WorkerJob::start(request, step),
            due: step.now.steady + LEAST_THINKING_MS.min(max_ms),
        }
    }

    /// Takes in the worker's answer, and gives the move once it is due.
    pub fn due_move(&mut self, game: &Game, now: u64) -> Option<BotMove> {
        if let Bot::Thinking { job, due } = self
            && job.status() != JobStatus::Running
        {
            *self = match legal_answer(job, game) {
                Some(answer) => Bot::Holding { answer, due: *due },
                None => Bot::Failed,
            };
        }
        match *self {
            Bot::Holding { answer, due } if due <= now => Some(answer),
            _ => None,
        }
    }

    pub fn is_busy(&self) -> bool {
        matches!(self, Bot::Thinking { .. } | Bot::Holding { .. })
    }

    pub fn has_failed(&self) -> bool {
        matches!(self, Bot::Failed)
    }
}

fn legal_answer(job: &WorkerJob, game: &Game) -> Option<BotMove> {
    let reply = job.take_replies().pop()?;
    let played = parse_move(game.setup().shape, &reply.word?).ok()?;
    game.position().check(played).ok()?;
    Some(BotMove {
        played,
        wins_in: reply.wins_in,
    })
}
