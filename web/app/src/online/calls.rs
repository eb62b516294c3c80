//! The calls that the player makes, and what comes of every answer.

use serde::de::DeserializeOwned;
use throughline_protocol::account::Trouble;
use throughline_protocol::api::{self, Call};
use throughline_protocol::ladder::Record;
use throughline_protocol::live::tidy_code;
use throughline_protocol::social::{Complaint, MAX_REPORT_CHARS, Whom, Wish};

use super::answers::{call_of, key_of};
use super::inbox::Toast;
use super::{Action, LIVE, Page, Place, RECORD, fact};
use crate::message::Step;
use crate::{App, Input, Route};

/// A page's one field.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blank {
    RoomCode,
    BracketCode,
    Player,
    Report,
}

impl Action {
    pub(crate) fn call(call: &impl Call) -> Input {
        Action::Call(key_of(call)).into()
    }
}

impl Place {
    pub(crate) fn complaint(&self) -> Option<Complaint> {
        Complaint::ALL
            .into_iter()
            .find(|complaint| complaint.word() == self.choice)
    }
}

/// A whole link may have been pasted.
fn code_in(typed: &str) -> Option<String> {
    tidy_code(typed.trim().trim_end_matches('/').rsplit(['/', '=']).next()?)
}

fn parse<T: DeserializeOwned>(text: &str) -> Result<T, Trouble> {
    serde_json::from_str(text).map_err(|_| Trouble::BadAnswer)
}

impl App {
    pub(super) fn call(&mut self, key: &str, step: &mut Step) {
        if !self.online.answers.is_waiting_on(key) {
            self.online.answers.ask_by_key(key, true, step);
        }
        self.navigation.close_sheet(step);
    }

    pub(super) fn submit(&mut self, blank: Blank, typed: &str, step: &mut Step) {
        let Route::Online(place) = self.navigation.route.clone() else {
            return;
        };
        match (blank, code_in(typed)) {
            (Blank::RoomCode, Some(code)) => self.go(Route::Online(Page::Join.of(&code)), None, step),
            (Blank::BracketCode, Some(code)) => self.go(Route::Online(Page::Tournaments.of(&code)), None, step),
            (Blank::RoomCode | Blank::BracketCode, None) => self.online.has_bad_code = true,
            (Blank::Player, code) => {
                let text = code
                    .filter(|_| typed.contains('='))
                    .unwrap_or_else(|| crate::preferences::tidy(typed));
                self.online
                    .answers
                    .ask(self.online.search.insert(api::Search { text }), true, step);
            }
            (Blank::Report, _) => {
                let Some(complaint) = place.complaint() else { return };
                let whom = if place.id.is_empty() {
                    Whom::Code(place.friend)
                } else {
                    Whom::Opponent(place.id)
                };
                self.call(
                    &key_of(&api::Report {
                        whom,
                        complaint,
                        text: typed.chars().take(MAX_REPORT_CHARS).collect(),
                    }),
                    step,
                );
            }
        }
    }

    pub(super) fn hear_answer(&mut self, key: &str, answer: &Result<String, Trouble>, step: &mut Step) {
        if key.is_empty() {
            let ticket = answer.clone().and_then(|text| parse(&text));
            return self
                .online
                .links()
                .for_each(|link| link.hear_ticket(ticket.clone(), &mut self.rng, step));
        }
        if let Some(act) = call_of::<api::Act>(key).filter(|act| self.online.inbox.outgoing.is_sending(act)) {
            return self.hear_of_queued_move(&act, answer.clone().and_then(|text| parse(&text)), step);
        }
        let is_wanted = self
            .online
            .answers
            .settle(key, answer.as_ref().map(drop).map_err(|&trouble| trouble));
        let path = key.split(' ').next().unwrap_or_default();
        let Err(trouble) = answer
            .clone()
            .and_then(|text| self.take_answer(path, key, text, is_wanted, step))
        else {
            return;
        };
        // A page shows what it could not read, in place. These were the player's own doing.
        let deeds = [
            api::OpenRoom::PATH,
            api::Act::PATH,
            api::SetTie::PATH,
            api::Report::PATH,
            api::OpenBracket::PATH,
            api::Attend::PATH,
        ];
        if deeds.contains(&path) {
            self.online.inbox.show(Toast::Trouble(trouble), step);
        } else if path == api::Subscribe::PATH {
            self.online.hear_of_subscribing(trouble, step);
        }
    }

    /// `is_wanted` says whether the page that asked is still on show.
    fn take_answer(
        &mut self,
        path: &str,
        key: &str,
        text: String,
        is_wanted: bool,
        step: &mut Step,
    ) -> Result<(), Trouble> {
        let online = &mut self.online;
        match path {
            api::ReadLadder::PATH => online.answers.keep(key, Some(text), step),
            api::ListGames::PATH | api::ListArenas::PATH | api::Search::PATH => online.answers.hold(key, Some(text)),
            api::ReadRecord::PATH => {
                let mut record: Record = parse(&text)?;
                if record
                    .finished
                    .iter()
                    .any(|finished| Some(&finished.code) == online.live_game().as_ref())
                {
                    online.answers.keep(LIVE, None, step);
                }
                record
                    .finished
                    .drain(..)
                    .for_each(|finished| self.saving.record(fact(&finished, step), step));
                online.answers.store(RECORD, &record, step);
            }
            api::OpenRoom::PATH | api::OpenBracket::PATH if is_wanted => {
                let page = if path == api::OpenRoom::PATH {
                    Page::Join
                } else {
                    Page::Tournaments
                };
                let route = Route::Online(page.of(&parse::<api::Room>(&text)?.code));
                // A form gives way to what it made. The list of friends stays behind a challenge.
                match online.shown.as_ref().map(|place| place.page) {
                    Some(Page::Friends) => self.go(route, None, step),
                    _ => self.navigation.revise(route, step),
                }
            }
            api::Act::PATH => self.hear_mail_game(parse::<api::Acted>(&text)?.state, step),
            api::ReadInbox::PATH => self.hear_answered_overview(parse(&text)?, step),
            api::SetTie::PATH => {
                if let Some(api::SetTie {
                    whom: Whom::Opponent(_),
                    wish,
                }) = call_of(key)
                {
                    online.inbox.show(
                        Toast::Done(if wish == Wish::Block {
                            "done-blocked"
                        } else {
                            "done-asked"
                        }),
                        step,
                    );
                }
                self.hear_answered_overview(parse(&text)?, step);
            }
            api::Attend::PATH if is_wanted => {
                // The standings come by the socket, and may be later than these. Entering may have made the account, which
                // the socket has to greet with.
                online
                    .link
                    .take_if(|link| link.ticket.token.is_none())
                    .into_iter()
                    .for_each(|link| link.close(step));
            }
            _ => {}
        }
        Ok(())
    }
}
