//! What each page asks the server for by itself, and how often.

use throughline_protocol::api;
use throughline_protocol::ladder::Record;
use throughline_protocol::live::RANKED_MODES;

use super::{Page, Place, RECORD};
use crate::App;
use crate::message::Step;

const LADDER_FRESH_MS: u64 = 60_000;
const GAMES_FRESH_MS: u64 = 10_000;

impl App {
    pub(super) fn ask_for_page(&mut self, place: &Place, step: &mut Step) {
        let is_member = self.membership().is_some_and(|membership| membership.is_signed_in);
        let answers = &mut self.online.answers;
        self.online.is_willing |= matches!(
            place.page,
            Page::Hub | Page::Casual | Page::Ranked | Page::Room | Page::Ladder
        );
        if is_member && !answers.has_asked::<api::ReadRecord>() {
            answers.ask(
                &api::ReadRecord {
                    cursor: answers.get::<Record>(RECORD).map_or(0, |record| record.cursor),
                },
                false,
                step,
            );
        }
        match place.page {
            Page::Ladder => answers.want(&ladder_call(place), LADDER_FRESH_MS, step),
            Page::Watch => answers.want(&api::ListGames {}, GAMES_FRESH_MS, step),
            Page::Tournaments => answers.want(&api::ListArenas {}, LADDER_FRESH_MS, step),
            Page::Friends | Page::Inbox | Page::Mail if is_member || place.enrols() => {
                answers.want_once(&api::ReadInbox { read: Vec::new() }, place.enrols(), step);
                if is_member && place.enrols() && !place.id.is_empty() {
                    answers.want_once(
                        self.online.search.get_or_insert(api::Search { text: place.id.clone() }),
                        false,
                        step,
                    );
                }
            }
            _ => {}
        }
    }
}

pub(crate) fn ladder_call(place: &Place) -> api::ReadLadder {
    let mode = place.mode().map_or(RANKED_MODES[0], |mode| mode.key).to_owned();
    api::ReadLadder {
        mode,
        season: Some(place.season).filter(|&season| season > 0),
        page: place.skipped_pages,
    }
}
