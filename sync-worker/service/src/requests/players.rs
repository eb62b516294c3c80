//! What several objects know of a player, and the news that keeps it true.

use serde::{Deserialize, Serialize};
use throughline_protocol::ids::{AccountId, PlayerTag};
use throughline_protocol::live::{CloseReason, Player};

use crate::secret;

/// Somebody who has proved who they are.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Entrant {
    /// Empty for a bot, and for a former player.
    pub account: AccountId,
    pub player: Player,
}

/// What has become of an account.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) enum AccountChange {
    Gone,
    Changed {
        name: Option<String>,
        #[serde(default)]
        nickname: Option<String>,
        is_muted: bool,
        is_suspended: bool,
    },
}

impl AccountChange {
    pub fn ends_play(&self) -> bool {
        matches!(
            self,
            AccountChange::Gone | AccountChange::Changed { is_suspended: true, .. }
        )
    }

    pub fn close_reason(&self) -> CloseReason {
        if let AccountChange::Gone = self {
            CloseReason::SignedOut
        } else {
            CloseReason::Suspended
        }
    }

    pub fn apply(&self, entrant: &mut Entrant) {
        match self {
            AccountChange::Gone => {
                *entrant = Entrant {
                    account: AccountId::default(),
                    player: entrant.player.as_former(),
                }
            }
            AccountChange::Changed { name, nickname, .. } => {
                entrant.player.name.clone_from(name);
                entrant.player.nickname.clone_from(nickname);
            }
        }
    }
}

/// Where leaving a blocker out would falsify the ranks, they look like some guest.
pub(crate) fn disguise(player: &Player) -> Player {
    Player {
        tag: secret::false_tag(&player.tag),
        name: None,
        nickname: None,
        avatar: String::new(),
        ..player.clone()
    }
}

/// From an account's inbox, to each live object that may know the account.
#[derive(Serialize, Deserialize)]
pub(crate) enum AccountNews {
    Amend {
        account: AccountId,
        amendment: AccountChange,
    },
    /// The account has blocked the player with this tag, or no longer does.
    Block {
        account: AccountId,
        tag: PlayerTag,
        is_blocked: bool,
    },
}
