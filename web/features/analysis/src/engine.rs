//! The engine panel: what it has been asked, and what it has found so far.

use throughline_protocol::study::{Candidate, StudyRequest, StudyUpdate};

use crate::action::{Ask, EngineAction};

const USUAL_LINES: usize = 3;
/// With no more legal moves than this, every one can be rated.
pub(crate) const FEW_MOVES: usize = 9;

#[derive(Default)]
pub(crate) struct Engine {
    pub is_on: bool,
    /// `None` until the player has chosen.
    wanted: Option<usize>,
    pub thought: Thought,
}

/// About one position.
#[derive(Default)]
pub(crate) struct Thought {
    pub ask: Ask,
    is_endless: bool,
    pub has_stopped: bool,
    pub lines: Vec<Candidate>,
    pub depth: u32,
    /// Nodes, and milliseconds.
    pub effort: Option<(u64, u64)>,
    pub drawn: Vec<String>,
}

impl Engine {
    pub fn wanted(&self, legal_moves: usize) -> usize {
        match self.wanted {
            Some(FEW_MOVES) | None if legal_moves <= FEW_MOVES => FEW_MOVES,
            Some(FEW_MOVES) | None => USUAL_LINES,
            Some(wanted) => wanted,
        }
    }

    pub fn act(&mut self, action: EngineAction) {
        let thought = &mut self.thought;
        match action {
            EngineAction::Switch(is_on) => (self.is_on, *thought) = (is_on, Thought::default()),
            EngineAction::Lines(wanted) => (self.wanted, *thought) = (Some(wanted), Thought::default()),
            EngineAction::Ask(ask) => {
                *thought = Thought {
                    ask,
                    ..Thought::default()
                }
            }
            EngineAction::Stop => thought.has_stopped = true,
            EngineAction::KeepThinking => (thought.is_endless, thought.has_stopped) = (true, false),
            EngineAction::Draw(line) => thought.drawn = line,
        }
    }

    pub fn question(&self, legal_moves: usize) -> Option<StudyRequest> {
        let Thought {
            ask,
            is_endless,
            has_stopped,
            ..
        } = self.thought;
        (self.is_on && !has_stopped && legal_moves > 0).then(|| match ask {
            Ask::BestLines => StudyRequest::Analyse {
                lines: self.wanted(legal_moves),
                is_endless,
            },
            Ask::ForcedWin => StudyRequest::ForcedWin,
            Ask::Threat => StudyRequest::Threat,
        })
    }
}

impl Thought {
    pub fn is_endless(&self) -> bool {
        self.is_endless
    }

    pub fn hear(&mut self, news: StudyUpdate) {
        match news {
            // Thinking on begins afresh, and has nothing new to show until it is as deep as before.
            StudyUpdate::Lines { depth, lines } => {
                let is_proved = lines.iter().all(|line| line.worth.is_proved());
                if !self.is_endless || depth >= self.depth || (is_proved && lines.len() >= self.lines.len()) {
                    if self.ask != Ask::BestLines {
                        self.drawn = lines.first().map(|best| best.sketch().to_vec()).unwrap_or_default();
                    }
                    (self.depth, self.lines) = (depth, lines);
                }
            }
            StudyUpdate::Effort { nodes, ms } => self.effort = Some((nodes, ms)),
            StudyUpdate::Done => self.has_stopped = true,
            _ => {}
        }
    }
}
