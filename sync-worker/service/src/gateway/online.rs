//! Online play's calls, and the door that its sockets come through.

use throughline_protocol::api::{self, ApiError};
use throughline_protocol::ids::GameCode;
use throughline_protocol::ladder::{LadderPage, Record, Standing};
use throughline_protocol::live::{self as protocol, CloseReason, Listed, RANKED_MODES, tidy_code};
use throughline_protocol::lobby::Headcount;

use super::context::Gateway;
use super::own::Caller;
use crate::call::ask_ladder;
use crate::error::Result;
use crate::gateway::context::Request;
use crate::host::Host;
use crate::object::{Kind, Object};
use crate::requests::account::{DeviceRequest, Results};
use crate::requests::bulletin::{BulletinRequest, Census};
use crate::requests::gallery::{Activity, GalleryRequest, SHOWN, interest};
use crate::requests::game_match::MatchRequest;
use crate::requests::ladder::LadderAction;
use crate::requests::players::disguise;
use crate::requests::throttle::Rate;
use crate::requests::tournament::scheduled_arena;
use crate::secret;
use crate::stub::Stub;

const ACTS: Rate = Rate {
    attempts: 120,
    minutes: 1,
};

#[derive(Debug)]
pub enum Destination {
    Object(Object),
    /// What it names does not exist. The socket is told so and closed, and no object is called.
    Nowhere(CloseReason),
}

/// Where this request's socket goes. Counting sockets also bounds the guessing of room codes.
pub async fn socket_destination(host: &impl Host, request: &Request) -> Result<Destination> {
    let settings = host.settings();
    let gateway = Gateway {
        host,
        settings,
        request,
    };
    gateway.check_origin()?;
    gateway.check_path_length()?;
    let object = request
        .path
        .strip_prefix(protocol::PATH)
        .and_then(Object::at_socket)
        .ok_or(ApiError::NotFound)?;
    gateway
        .count(
            &gateway.client("socket")?,
            Rate {
                attempts: settings.sockets_per_minute,
                minutes: 1,
            },
        )
        .await?;
    // An inbox is made by its first socket, and so is an arena.
    let (proof, close_reason) = match object.kind {
        Kind::Inbox => (
            Object {
                kind: Kind::Account,
                name: object.name.clone(),
            },
            CloseReason::SignedOut,
        ),
        Kind::Tournament if scheduled_arena(settings, host.now(), &object.name).is_some() => {
            return Ok(Destination::Object(object));
        }
        Kind::Match | Kind::Tournament => (object.clone(), CloseReason::NoSuchGame),
        _ => return Ok(Destination::Object(object)),
    };
    Ok(if host.lacks_file(&proof).await? {
        Destination::Nowhere(close_reason)
    } else {
        Destination::Object(object)
    })
}

impl<H: Host> Gateway<'_, H> {
    pub(super) async fn act(&self, caller: &Caller, api::Act { code, frame }: api::Act) -> Result<api::ActAnswer> {
        self.visit(caller, None).await?.unless_suspended()?;
        self.count(&format!("acts of {}", caller.account), ACTS).await?;
        let request = MatchRequest::Act {
            account: caller.account.clone(),
            frame,
        };
        self.ask::<Option<api::ActAnswer>, _>(
            Stub::named(&tidy_code::<GameCode>(&code).ok_or(ApiError::NotFound)?),
            &request,
        )
        .await?
        .ok_or(ApiError::NotFound)
    }

    pub(super) async fn record(&self, caller: &Caller, cursor: u64) -> Result<Record> {
        let Results {
            finished,
            former,
            cursor,
            may_be_rated,
        } = self.own(caller, DeviceRequest::Results { cursor }).await?;
        let mut standings = Vec::new();
        for mode in RANKED_MODES.into_iter().filter(|_| may_be_rated) {
            let request = LadderAction::Standing {
                account: caller.account.clone(),
                is_whole: true,
            };
            standings.extend(ask_ladder::<Option<Standing>>(self.host, &mode.into(), request).await?);
        }
        Ok(Record {
            tag: secret::tag(&caller.account),
            standings,
            finished,
            former,
            cursor,
        })
    }

    pub(super) async fn read_ladder(
        &self,
        api::ReadLadder { mode, season, page }: api::ReadLadder,
    ) -> Result<LadderPage> {
        protocol::searchable(&mode, true).ok_or(ApiError::NotFound)?;
        let mut rungs: LadderPage = ask_ladder(self.host, &mode, LadderAction::Page { season, page }).await?;
        let blockers = self.blockers_of(self.viewer().await?.as_ref()).await?;
        for player in rungs.players.iter_mut().filter(|player| blockers.contains(&player.tag)) {
            *player = disguise(player);
        }
        Ok(rungs)
    }

    /// While anybody is in the lobby, the bulletin has surveyed the games already.
    pub(super) async fn count_players(&self, _: api::CountPlayers) -> Result<Headcount> {
        let Census { idle, waiting, playing } = self.ask(Stub::sole(), &BulletinRequest::Census).await?;
        let mut online = idle + playing.unwrap_or_default();
        if playing.is_none() {
            for shard in Stub::pool() {
                online += self.ask::<Activity, _>(shard, &GalleryRequest::Survey).await?.playing;
            }
        }
        Ok(Headcount { online, waiting })
    }

    pub(super) async fn list_games(&self, _: api::ListGames) -> Result<api::Games> {
        let mut games: Vec<Listed> = Vec::new();
        for shard in Stub::pool() {
            games.extend(self.ask::<Vec<Listed>, _>(shard, &GalleryRequest::Read).await?);
        }
        let blockers = self.blockers_of(self.viewer().await?.as_ref()).await?;
        games.retain(|listed| !listed.players.iter().any(|player| blockers.contains(&player.tag)));
        games.sort_by_key(|listed| std::cmp::Reverse(interest(listed)));
        games.truncate(SHOWN);
        Ok(api::Games { games })
    }
}
