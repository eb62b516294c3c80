//! What comes of the server's answers, whichever page is open by then.

use throughline_core::Context;
use throughline_core::summary::{self, LIVE_GAME, ONLINE_RECORD};
use throughline_protocol::account::ClientError;
use throughline_protocol::api::{self, Call};
use throughline_protocol::ladder::Record;
use throughline_protocol::social::{PlayerRef, RelationshipChange};

use crate::answers::{call_of, parse};
use crate::fact::fact;
use crate::inbox::Toast;
use crate::online::Online;

/// A page shows what it could not read, in place. These are the player's own doing, and their failure is a toast.
const PLAYERS_CALLS: [&str; 6] = [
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
            api::ListGames::PATH | api::ListArenas::PATH | api::Search::PATH => self.answers.hold(key, text),
            api::ReadRecord::PATH => self.keep_record(parse(&text)?, cx),
            api::Act::PATH => self.receive_mail_game(parse::<api::ActAnswer>(&text)?.state, &mut cx.step),
            api::ReadInbox::PATH => self.receive_answered_overview(parse(&text)?, cx),
            api::SetTie::PATH => {
                if let Some(api::SetTie {
                    whom: PlayerRef::Opponent(_),
                    wish,
                }) = call_of(key)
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
