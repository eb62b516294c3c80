//! What comes of the server's answers, whichever page is open by then.

use throughline_core::Context;
use throughline_core::summary::{self, LIVE_GAME, ONLINE_RECORD};
use throughline_protocol::account::ClientError;
use throughline_protocol::api::{self, Call};
use throughline_protocol::ladder::Record;
use throughline_protocol::social::RelationshipChange;

use crate::Page;
use crate::answers::{call_of, parse};
use crate::fact::fact;
use crate::inbox::Toast;
use crate::online::Online;

/// A page shows what it could not read, in place. These are the player's own doing, and their failure is a toast.
const PLAYERS_CALLS: [&str; 9] = [
    api::OpenTournament::PATH,
    api::MuteChat::PATH,
    api::DeleteChat::PATH,
    api::OpenRoom::PATH,
    api::Act::PATH,
    api::SetTie::PATH,
    api::Report::PATH,
    api::OpenBracket::PATH,
    api::Attend::PATH,
];

impl Online {
    pub fn receive_answer(&mut self, key: &str, answer: &Result<String, ClientError>, cx: &mut Context) {
        if let Some(act) = call_of::<api::Act>(key)
            && self.outgoing.is_sending(&act)
        {
            return self.finish_queued_move(&act, answer.clone().and_then(|text| parse(&text)), &mut cx.step);
        }
        if let Some(say) = call_of::<api::Say>(key) {
            return self
                .chats
                .finish_saying(&say, answer.clone().and_then(|text| parse(&text)));
        }
        if let Some(choice) = call_of(key) {
            self.note_name_sent(choice, answer.as_ref().err().copied(), cx);
        }
        self.answers.finish(key, answer.clone().map(drop));
        let path = key.split(' ').next().unwrap_or_default();
        match answer.clone().and_then(|text| self.use_answer(path, key, text, cx)) {
            Err(error) if PLAYERS_CALLS.contains(&path) => self.inbox.show(Toast::Error(error), &cx.step),
            Err(error) if path == api::Subscribe::PATH => self.report_failed_subscription(error, cx),
            _ => {}
        }
    }

    fn use_answer(&mut self, path: &str, key: &str, text: String, cx: &mut Context) -> Result<(), ClientError> {
        match path {
            api::ReadLadder::PATH => self.answers.keep(key, text, &mut cx.step),
            api::ListGames::PATH | api::ListArenas::PATH | api::Search::PATH | api::ReadPlayer::PATH => {
                self.answers.hold(key, text)
            }
            api::ReadRecord::PATH => self.keep_record(parse(&text)?, cx),
            api::Act::PATH => {
                let api::ActAnswer { state, play_error } = parse(&text)?;
                if play_error.is_some() && state.mail.is_some() {
                    self.inbox.show(Toast::Done("mail-refused"), &cx.step);
                }
                self.receive_mail_game(state, &mut cx.step);
            }
            api::ReadChat::PATH if let Some(api::ReadChat { tag }) = call_of(key) => {
                self.chats.receive(tag, parse(&text)?)
            }
            api::DeleteChat::PATH => {
                self.chats.fetched = None;
                self.chats.try_again();
                self.receive_answered_overview(parse(&text)?, cx);
            }
            api::ReadInbox::PATH | api::ChooseName::PATH | api::MuteChat::PATH => {
                self.receive_answered_overview(parse(&text)?, cx)
            }
            api::SetTie::PATH => {
                // A page that shows the relationship needs no word of the change.
                let is_unseen = self
                    .shown
                    .as_ref()
                    .is_none_or(|shown| !matches!(shown.page, Page::Friends | Page::Player));
                if let Some(api::SetTie {
                    wish: wish @ (RelationshipChange::Block | RelationshipChange::Befriend),
                    ..
                }) = call_of(key)
                    && is_unseen
                {
                    let done = if wish == RelationshipChange::Block {
                        "done-blocked"
                    } else {
                        "done-asked"
                    };
                    self.inbox.show(Toast::Done(done), &cx.step);
                }
                self.receive_answered_overview(parse(&text)?, cx);
            }
            _ => {}
        }
        Ok(())
    }

    /// The games that it lists join the history.
    fn keep_record(&self, mut record: Record, cx: &mut Context) {
        for finished in record.finished.drain(..) {
            if summary::live_game(cx).as_ref() == Some(&finished.code) {
                self.local.set(LIVE_GAME, None, &mut cx.step);
            }
            cx.store.record(fact(&finished, &cx.step), &mut cx.step);
        }
        self.local.set_json(ONLINE_RECORD, &record, &mut cx.step);
    }
}
