//! Games by mail. The board is drawn from the inbox's copy, and a move waits in local storage until the server has it.

use throughline_protocol::account::Trouble;
use throughline_protocol::api::{Act, Acted, Refusal};
use throughline_protocol::live::{Phase, State, Up, tidy_code};

use super::answers::{key_of, send};
use super::table::Table;
use super::{Online, Page};
use crate::App;
use crate::message::Step;

/// The keys of the moves that wait, and of the code of the last game in which one came too late.
pub(super) const QUEUE: &str = "queue";
pub(crate) const LATE: &str = "late";
const RETRY_MS: u64 = 15_000;

#[derive(Default)]
pub(crate) struct Outgoing {
    sending: Option<Act>,
    retry_at: u64,
    /// Why the last try failed.
    pub trouble: Option<Trouble>,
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
    matches!(&act.frame, Up::Move { ply, word, .. } if state.game.moves().get(*ply).is_some_and(|&played| state.game.word(played) == *word))
}

impl Online {
    fn queue(&self) -> Vec<Act> {
        self.answers.get(QUEUE).unwrap_or_default()
    }

    /// The keys of local storage, without the app's prefix, that the server cannot give back.
    pub fn personal_keys(&self) -> Option<(String, String)> {
        self.answers.stored(QUEUE)
    }

    pub fn has_queued_move(&self, code: &str) -> bool {
        self.queue().iter().any(|act| act.code == code)
    }

    /// Each with any move that waits to be sent.
    pub fn mail_games(&self) -> Vec<State> {
        let (queue, games) = (
            self.queue(),
            self.inbox.overview.iter().flat_map(|overview| &overview.games),
        );
        let mut games = Vec::from_iter(games.filter(|state| state.mail.is_some()).cloned());
        for state in &mut games {
            if let Some(Up::Move { ply, word, .. }) =
                queue.iter().find(|act| act.code == state.code).map(|act| &act.frame)
                && *ply == state.game.moves().len()
            {
                // The game may have ended meanwhile, which the server will say.
                let _ = state.game.play_word(word);
            }
        }
        games
    }
}

impl App {
    pub(super) fn act_by_mail(&mut self, frame: Up, step: &mut Step) {
        if let Some(code) = self.online.table.as_ref().map(|table| table.state.code.clone()) {
            self.call(&key_of(&Act { code, frame }), step);
        }
    }

    pub(super) fn hear_mail_game(&mut self, state: State, step: &mut Step) {
        let mut overview = self.online.inbox.overview.clone().unwrap_or_default();
        if !overview
            .games
            .iter()
            .any(|own| own.code == state.code && own.revision >= state.revision)
        {
            overview.games.retain(|own| own.code != state.code);
            overview
                .games
                .extend((state.phase != Phase::Void || state.has_ended()).then_some(state));
            self.keep_overview(overview, step);
        }
    }

    pub(super) fn hear_of_queued_move(&mut self, act: &Act, answer: Result<Acted, Trouble>, step: &mut Step) {
        let online = &mut self.online;
        let (state, mut queue) = (answer.as_ref().ok().map(|acted| acted.state.clone()), online.queue());
        queue.retain(|own| own != act);
        online.inbox.outgoing = Outgoing::default();
        match answer {
            Err(trouble) if trouble != Trouble::Refused(Refusal::NotFound) => {
                online.inbox.outgoing = Outgoing {
                    sending: None,
                    retry_at: step.now.steady + RETRY_MS,
                    trouble: Some(trouble),
                };
                return;
            }
            Ok(Acted { state, .. }) if has_landed(act, &state) => {}
            _ => online.answers.store(LATE, &act.code, step),
        }
        online.answers.store(QUEUE, &queue, step);
        state.into_iter().for_each(|state| self.hear_mail_game(state, step));
    }

    pub(super) fn settle_mail(&mut self, step: &mut Step) {
        let (is_member, is_ready, online) = (self.is_signed_in(), self.is_solo_ready(), &mut self.online);
        if let Some(code) = online
            .shown
            .as_ref()
            .filter(|place| is_ready && place.page == Page::Mail)
            .and_then(|place| tidy_code(&place.id))
        {
            if let Some(frame) = online.table.as_mut().and_then(Table::take_move) {
                online.answers.store(
                    QUEUE,
                    &[
                        online.queue(),
                        vec![Act {
                            code: code.clone(),
                            frame,
                        }],
                    ]
                    .concat(),
                    step,
                );
                online.inbox.outgoing.hurry();
            }
            let state = online
                .mail_games()
                .into_iter()
                .find(|state| state.code == code && state.phase != Phase::Waiting);
            match (state, &mut online.table) {
                (Some(state), Some(table)) if state == table.state => {}
                (Some(state), Some(table)) => table.hear(state, step),
                (state, table) => *table = state.map(|state| Table::new(state, step)),
            }
            if let Some(table) = &mut online.table {
                table.tend(true, step);
                self.cues.append(&mut table.controller.cues);
            }
        }
        let Some(act) = online
            .queue()
            .into_iter()
            .next()
            .filter(|_| is_member && online.inbox.outgoing.sending.is_none())
        else {
            return;
        };
        if step.now.steady < online.inbox.outgoing.retry_at {
            return step.wake_at(online.inbox.outgoing.retry_at);
        }
        send(&key_of(&act), false, step);
        online.inbox.outgoing.sending = Some(act);
    }
}
