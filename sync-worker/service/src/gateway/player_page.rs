//! A player's page, gathered from their inbox, their account and the ladders.

use throughline_protocol::api::{self, ApiError};
use throughline_protocol::ids::{AccountId, PlayerTag};
use throughline_protocol::live::RANKED_MODES;
use throughline_protocol::player_page::{PlayerPage, RatingHistory, Score};

use super::context::Gateway;
use crate::call::ask_ladder;
use crate::error::Result;
use crate::host::Host;
use crate::requests::account::{AccountRequest, Career};
use crate::requests::directory::{DirectoryAction, tag_entry};
use crate::requests::ladder::LadderAction;
use crate::requests::players::disguise;
use crate::requests::throttle::Rate;
use crate::secret;
use crate::stub::Stub;

const PAGES: Rate = Rate {
    attempts: 600,
    minutes: 15,
};

impl<H: Host> Gateway<'_, H> {
    pub(super) async fn bearer_of(&self, tag: &PlayerTag) -> Result<Option<AccountId>> {
        self.index_earlier_entries().await?;
        Ok(self
            .directory(&tag_entry(tag), DirectoryAction::Find)
            .await?
            .map(|holder| holder.account))
    }

    pub(super) async fn read_player(&self, api::ReadPlayer { tag }: api::ReadPlayer) -> Result<PlayerPage> {
        self.count(&self.client("page")?, PAGES).await?;
        let account = self.bearer_of(&tag).await?.ok_or(ApiError::NotFound)?;
        self.page_of(&account, self.viewer().await?.as_ref())
            .await?
            .ok_or(ApiError::NotFound)
    }

    /// `None` if they have never been online, or have blocked the viewer.
    pub(super) async fn page_of(&self, account: &AccountId, viewer: Option<&AccountId>) -> Result<Option<PlayerPage>> {
        let request = AccountRequest::Career {
            viewer: viewer.map(secret::tag),
        };
        let career: Option<Career> = self.ask(Stub::named(account), &request).await?;
        let Some((card, mut career)) = self.party(account, viewer).await?.zip(career) else {
            return Ok(None);
        };
        let mut ratings = Vec::new();
        for mode in RANKED_MODES.into_iter().filter(|_| career.may_be_rated) {
            let request = LadderAction::History {
                account: account.clone(),
            };
            ratings.extend(ask_ladder::<Option<RatingHistory>>(self.host, &mode.into(), request).await?);
        }
        let blockers = self.blockers_of(viewer).await?;
        for game in career
            .games
            .iter_mut()
            .filter(|game| blockers.contains(&game.opponent.tag))
        {
            game.opponent = disguise(&game.opponent);
        }
        let Score { won, drawn, lost } = career.against_viewer;
        Ok(Some(PlayerPage {
            player: card.entrant.player,
            ratings,
            records: career.records,
            games: career.games,
            against: Score {
                won: lost,
                drawn,
                lost: won,
            },
            is_own: viewer == Some(account),
        }))
    }
}
