//! What is stored of an inbox's owner, and what all its parts use.

use serde::{Deserialize, Serialize};
use throughline_protocol::ids::{AccountId, FriendCode};
use throughline_protocol::live::{Player, ServerFrame};
use throughline_protocol::social::{Overview, Presence};

use crate::error::Result;
use crate::event::context::EventContext;
use crate::event::peer::Peer;
use crate::requests::inbox::{PlayerCard, Restrictions};
use crate::requests::players::Entrant;
use crate::secret;

#[derive(Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Owner {
    pub account: AccountId,
    pub code: FriendCode,
    /// The one that signs in.
    pub name: Option<String>,
    /// What the player has asked to be called instead.
    #[serde(default)]
    pub chosen_name: Option<String>,
    pub avatar: String,
    pub presence: Presence,
    pub restraints: Restrictions,
    pub restraints_stamp: u64,
    /// Whether the lobby knows that a device of theirs wants its pushes.
    #[serde(default)]
    pub is_listening: bool,
    /// When the latest of those were sent.
    #[serde(default)]
    pub lobby_pushes: Vec<u64>,
    /// Counts changes. It also orders this inbox's notices, and its messages to others.
    pub revision: u64,
    /// The account has been deleted, and the messages that say so are going out.
    pub is_gone: bool,
}

pub(super) struct Inbox<'a, 'b> {
    pub cx: &'a mut EventContext<'b>,
    pub owner: Owner,
    /// Whether the overview has changed in this event.
    pub has_news: bool,
}

impl Inbox<'_, '_> {
    pub fn listeners(&self) -> Vec<Peer> {
        self.cx.peers().into_iter().filter(Peer::is_admitted).collect()
    }

    pub fn tell(&mut self, frame: &ServerFrame) {
        for peer in self.listeners().iter() {
            self.cx.send(&peer.id, frame.clone());
        }
    }

    pub fn next_revision(&mut self) -> u64 {
        // From the clock, so that it still rises after the server's data has been put back.
        self.owner.revision = (self.owner.revision + 1).max(self.cx.now);
        self.owner.revision
    }

    pub fn announce(&mut self) {
        self.has_news = true;
        self.next_revision();
    }

    pub fn party(&self) -> PlayerCard {
        let Owner {
            account, code, avatar, ..
        } = self.owner.clone();
        let player = Player {
            tag: secret::tag(&account),
            name: self.shown_name(),
            nickname: self.nickname(),
            avatar,
            ..Player::default()
        };
        PlayerCard {
            code,
            entrant: Entrant { account, player },
        }
    }

    pub fn overview(&self) -> Result<Overview> {
        Ok(Overview {
            revision: self.owner.revision,
            code: self.owner.code.clone(),
            player: self.party().entrant.player,
            contacts: self.contacts()?.into_iter().map(|(_, contact)| contact).collect(),
            notices: self.notices()?,
            games: self.games()?,
            conversations: self.conversations()?,
            brackets: self.brackets()?,
            sanctions: self.owner.restraints.sanctions.clone(),
            push_key: self.cx.settings.push_keys.as_ref().map(|keys| keys.public.clone()),
        })
    }
}
