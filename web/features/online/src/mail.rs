//! Games by mail. The board is drawn from the inbox's copy, and a move waits in local storage until the server has it.

use throughline_core::summary::{LATE_MOVE, MAIL_QUEUE};
use throughline_core::{Context, Step};
use throughline_protocol::account::ClientError;
use throughline_protocol::api::{Act, ActAnswer, ApiError};
use throughline_protocol::ids::GameCode;
use throughline_protocol::live::{ClientFrame, Phase, State};

use crate::answers::{key_of, send};
use crate::online::Online;

const RETRY_MS: u64 = 15_000;

#[derive(Default)]
pub(crate) struct Outgoing {
    sending: Option<Act>,
    retry_at: u64,
    /// Why the last try failed.
    pub error: Option<ClientError>,
}

impl Outgoing {
    pub fn is_sending(&self, act: &Act) -> bool {
        self.sending.as_ref() == Some(act)
    }

    pub fn hurry(&mut self) {
        self.retry_at = 0;
    }
}

/// It may have been sent before, and only its answer lost.
fn has_landed(act: &Act, state: &State) -> bool {
    let ClientFrame::Move { ply, word, .. } = &act.frame else {
        return false;
    };
    let played = state.game.moves().get(*ply);
    played.is_some_and(|&played| state.game.word(played) == *word)
}

impl Online {
    fn queue(&self) -> Vec<Act> {
        self.local.get_json(MAIL_QUEUE).unwrap_or_default()
    }

    pub fn has_queued_move(&self, code: &GameCode) -> bool {
        self.queue().iter().any(|act| act.code == *code)
    }

    /// Each with any move that waits to be sent.
    pub fn mail_games(&self) -> Vec<State> {
        let queue = self.queue();
        let games = self.inbox.overview.iter().flat_map(|overview| &overview.games);
        let mut games = Vec::from_iter(games.filter(|state| state.mail.is_some()).cloned());
        for state in &mut games {
            if let Some(ClientFrame::Move { ply, word, .. }) =
                queue.iter().find(|act| act.code == state.code).map(|act| &act.frame)
                && *ply == state.game.moves().len()
            {
                // The game may have ended meanwhile, which the server will say.
                let _ = state.game.play_word(word);
            }
        }
        games
    }

    pub fn queue_move(&mut self, act: Act, step: &mut Step) {
        let mut queue = self.queue();
        queue.push(act);
        self.local.set_json(MAIL_QUEUE, &queue, step);
        self.outgoing.hurry();
    }

    pub fn send_queued_move(&mut self, cx: &mut Context) {
        if !cx.store.is_signed_in() || self.outgoing.sending.is_some() {
            return;
        }
        let Some(act) = self.queue().into_iter().next() else {
            return;
        };
        if cx.step.now.steady < self.outgoing.retry_at {
            return cx.step.wake_at(self.outgoing.retry_at);
        }
        send(&key_of(&act), false, &mut cx.step);
        self.outgoing.sending = Some(act);
    }

    pub fn finish_queued_move(&mut self, act: &Act, answer: Result<ActAnswer, ClientError>, step: &mut Step) {
        self.outgoing = Outgoing::default();
        match &answer {
            &Err(error) if error != ClientError::Refused(ApiError::NotFound) => {
                self.outgoing.retry_at = step.now.steady + RETRY_MS;
                self.outgoing.error = Some(error);
                return;
            }
            Ok(acted) if has_landed(act, &acted.state) => {}
            _ => self.local.set_json(LATE_MOVE, &act.code, step),
        }
        let mut queue = self.queue();
        queue.retain(|own| own != act);
        self.local.set_json(MAIL_QUEUE, &queue, step);
        if let Ok(acted) = answer {
            self.receive_mail_game(acted.state, step);
        }
    }

    pub fn receive_mail_game(&mut self, state: State, step: &mut Step) {
        let mut overview = self.inbox.overview.clone().unwrap_or_default();
        if overview
            .games
            .iter()
            .any(|own| own.code == state.code && own.revision >= state.revision)
        {
            return;
        }
        overview.games.retain(|own| own.code != state.code);
        if state.phase != Phase::Void || state.has_ended() {
            overview.games.push(state);
        }
        self.keep_overview(overview, step);
    }
}
