//! The other players whom a page is about.

use throughline_core::Context;
use throughline_protocol::api;
use throughline_protocol::ids::PlayerTag;
use throughline_protocol::live::Player;
use throughline_protocol::social::{Contact, PlayerRef};

use super::{OnlineScreen, OnlineSheet};
use crate::Page;

impl OnlineScreen {
    /// As far as the inbox, the last search, their page or the game on show has them.
    pub fn player(&self, whom: &PlayerRef) -> Option<Player> {
        let online = self.online.borrow();
        let known = online
            .inbox
            .overview
            .iter()
            .flat_map(|overview| overview.contacts.clone());
        let found = self.search.iter().filter_map(|search| online.answers.answer(search));
        let mut contacts = known.chain(found.flat_map(|found| found.players));
        let player = |contact: Contact| contact.player;
        let named = match whom {
            PlayerRef::Opponent(_) => self.opponent().cloned(),
            PlayerRef::Code(code) => contacts.find(|contact| contact.code == *code).map(player),
            PlayerRef::Tag(tag) => (contacts.find(|contact| contact.player.tag == *tag).map(player))
                .or_else(|| Some(online.answers.answer(&api::ReadPlayer { tag: tag.clone() })?.player))
                .or_else(|| Some(online.conversation(tag)?.player.clone())),
        };
        let subject = online.subject.as_ref().filter(|(form, _)| form.whom() == *whom);
        named.or(subject.map(|(_, player)| player.clone()))
    }

    pub fn opponent(&self) -> Option<&Player> {
        self.game.as_ref()?.state.sides()?[1].player.as_ref()
    }

    /// With whom a conversation is on show, and how the server is told who they are.
    pub fn chat_partner(&self, cx: &Context) -> Option<(PlayerTag, PlayerRef)> {
        if self.address.page == Page::Chat && !self.address.id.is_empty() {
            let tag = PlayerTag::from(self.address.id.as_str());
            return Some((tag.clone(), PlayerRef::Tag(tag)));
        }
        let game = self
            .game
            .as_ref()
            .filter(|_| cx.navigation.sheet() == Some(OnlineSheet::Chat))?;
        Some((
            self.opponent()?.tag.clone(),
            PlayerRef::Opponent(game.state.code.clone()),
        ))
    }
}
