//! What each page asks the server for by itself, and the answers that lead on to another page.

use throughline_core::Context;
use throughline_protocol::api::{self, Call};

use super::OnlineScreen;
use crate::Page;
use crate::answers::parse;
use crate::inbox::Toast;

const LADDER_FRESH_MS: u64 = 60_000;
const GAMES_FRESH_MS: u64 = 10_000;

impl OnlineScreen {
    pub(super) fn ask_for_page(&mut self, cx: &mut Context) {
        let address = &self.address;
        let is_member = cx.store.is_signed_in();
        let step = &mut cx.step;
        let mut online = self.online.borrow_mut();
        online.is_willing |= matches!(
            address.page,
            Page::Hub | Page::Casual | Page::Ranked | Page::Room | Page::Ladder | Page::Player
        );
        if is_member && address.queue().is_none() && !online.answers.has_asked::<api::ReadRecord>() {
            let cursor = online.record().map_or(0, |record| record.cursor);
            online.answers.ask(&api::ReadRecord { cursor }, false, step);
        }
        let answers = &mut online.answers;
        match address.page {
            Page::Ladder => answers.want(&address.ladder_call(), LADDER_FRESH_MS, step),
            Page::Watch => answers.want(&api::ListGames {}, GAMES_FRESH_MS, step),
            Page::Tournaments => answers.want(&api::ListArenas {}, LADDER_FRESH_MS, step),
            Page::Player => answers.want_once(
                &api::ReadPlayer {
                    tag: address.id.as_str().into(),
                },
                false,
                step,
            ),
            Page::Room | Page::Report if !address.player.is_empty() => answers.want_once(
                &api::ReadPlayer {
                    tag: address.player.clone(),
                },
                false,
                step,
            ),
            Page::Friends | Page::Inbox | Page::Mail | Page::Chat if is_member || address.enrols() => {
                answers.want_once(&api::ReadInbox { read: Vec::new() }, address.enrols(), step);
                if is_member && address.enrols() && !address.id.is_empty() {
                    answers.want_once(
                        self.search.get_or_insert(api::Search {
                            text: address.id.clone(),
                        }),
                        false,
                        step,
                    );
                }
            }
            _ => {}
        }
    }

    pub(super) fn receive_answer(&mut self, key: &str, answer: &str, cx: &mut Context) {
        // It may have been asked on a page that has been left.
        if self.online.borrow().answers.result(key).is_none() {
            return;
        }
        match key.split(' ').next().unwrap_or_default() {
            api::OpenRoom::PATH => self.enter_new(Page::Join, answer, cx),
            api::OpenBracket::PATH | api::OpenTournament::PATH => self.enter_new(Page::Tournaments, answer, cx),
            // The standings come by the socket, and may be later than these. Entering may have made the account, which
            // the socket has to greet with.
            api::Attend::PATH if self.connection.as_ref().is_some_and(|own| own.ticket.token.is_none()) => {
                self.disconnect(cx);
            }
            _ => {}
        }
    }

    /// A form gives way to what it made. The list of friends stays behind a challenge.
    fn enter_new(&self, page: Page, answer: &str, cx: &mut Context) {
        match parse::<api::Room>(answer) {
            Ok(room) if self.address.page == Page::Friends => cx.go(page.of(&room.code)),
            Ok(room) => cx.replace_route(page.of(&room.code)),
            Err(error) => self.online.borrow_mut().inbox.show(Toast::Error(error), &cx.step),
        }
    }
}
