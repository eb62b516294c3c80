//! Online play's calls, and the door that its sockets come through.

use throughline_protocol::api::{self, Refusal};
use throughline_protocol::ladder::{Record, Rungs, Standing};
use throughline_protocol::live::{self as protocol, Listed, Player, RANKED_MODES, Stakes, Timing};

use super::own::Caller;
use super::{Gateway, Request, Settings};
use crate::account::{OwnOrder, Results, Whereabouts};
use crate::live::{self, Entrant};
use crate::object::POOL_SIZE;
use crate::throttle::Rate;
use crate::{Host, Kind, Object, Result, gallery, ladder, secret};

const ROOMS: Rate = Rate { attempts: 60, minutes: 60 };
const MAX_SETUP_BYTES: usize = 2_000;

/// The object that is to hold this request's socket. Counting sockets also bounds the guessing of room codes.
pub async fn socket_holder(host: &impl Host, settings: &Settings, request: &Request) -> Result<Object> {
    let gateway = Gateway { host, settings, request };
    gateway.check_origin()?;
    let object = request.path.strip_prefix(protocol::PATH).and_then(Object::at_socket).ok_or(Refusal::NotFound)?;
    gateway.count(&gateway.client("socket"), Rate { attempts: settings.sockets_per_minute, minutes: 1 }).await?;
    Ok(object)
}

impl<H: Host> Gateway<'_, H> {
    pub(super) async fn open_room(&self, caller: &Caller, call: api::OpenRoom) -> Result<api::Room> {
        let Whereabouts { name, .. } = self.own(caller, OwnOrder::Whereabouts).await?;
        if call.setup.len() > MAX_SETUP_BYTES || !call.timing.is_none_or(Timing::is_allowed) {
            return Err(Refusal::BadRequest);
        }
        self.count(&format!("rooms of {}", caller.account), ROOMS).await?;
        let (code, player) = (
            secret::random_code(self.host, 2)?,
            Player { tag: secret::tag(&caller.account), name, ..Player::default() },
        );
        let entrants = vec![Entrant { account: caller.account.clone(), player }];
        let open = live::Order::Open {
            code: code.clone(),
            stakes: Stakes::Room,
            setup: call.setup,
            timing: call.timing,
            entrants,
        };
        self.ask::<()>(Object { kind: Kind::Match, name: code.clone() }, &open).await?;
        Ok(api::Room { code })
    }

    pub(super) async fn record(&self, caller: &Caller, cursor: u64) -> Result<Record> {
        let Results { finished, cursor, may_be_rated } = self.own(caller, OwnOrder::Results { cursor }).await?;
        let mut standings = Vec::new();
        for mode in RANKED_MODES.into_iter().filter(|_| may_be_rated) {
            let order = ladder::Order::Standing { account: caller.account.clone(), is_whole: true };
            standings.extend(ladder::ask::<Option<Standing>>(self.host, self.settings, mode, order).await?);
        }
        Ok(Record { tag: secret::tag(&caller.account), standings, finished, cursor })
    }

    /// For an account that is gone. A rating that a failure leaves behind drops off the ladder as its deviation grows.
    pub(super) async fn forget_ratings(&self, caller: &Caller) {
        for mode in RANKED_MODES {
            let _: Result<()> =
                ladder::ask(self.host, self.settings, mode, ladder::Order::Forget { account: caller.account.clone() })
                    .await;
        }
    }

    pub(super) async fn read_ladder(&self, api::ReadLadder { mode, season, page }: api::ReadLadder) -> Result<Rungs> {
        protocol::searchable(&mode, true).ok_or(Refusal::NotFound)?;
        ladder::ask(self.host, self.settings, &mode, ladder::Order::Page { season, page }).await
    }

    pub(super) async fn list_games(&self, _: api::ListGames) -> Result<api::Games> {
        let mut games: Vec<Listed> = Vec::new();
        for shard in 0..POOL_SIZE {
            games.extend(
                self.ask::<Vec<Listed>>(Object { kind: Kind::Gallery, name: shard.to_string() }, &gallery::Order::Read)
                    .await?,
            );
        }
        games.sort_by_key(|listed| std::cmp::Reverse(gallery::interest(listed)));
        games.truncate(gallery::SHOWN);
        Ok(api::Games { games })
    }
}
