//! Online play's calls, and the door that its sockets come through.

use throughline_protocol::api::{self, Refusal};
use throughline_protocol::ladder::{Record, Rungs, Standing};
use throughline_protocol::live::{self as protocol, Farewell, Listed, MAIL_DAYS, RANKED_MODES, Stakes, Timing};

use super::own::Caller;
use super::{Gateway, Request};
use crate::account::{OwnOrder, Results};
use crate::live::{self, Entrant, Opening, inbox, tournament};
use crate::throttle::Rate;
use crate::{Host, Kind, Object, Result, gallery, ladder, secret};

const ROOMS: Rate = Rate {
    attempts: 60,
    minutes: 60,
};
const ACTS: Rate = Rate {
    attempts: 120,
    minutes: 1,
};
const MAX_SETUP_BYTES: usize = 2_000;

#[derive(Debug)]
pub enum Destination {
    Object(Object),
    /// What it names does not exist. The socket is told so and closed, and no object is called.
    Nowhere(Farewell),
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
        .ok_or(Refusal::NotFound)?;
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
    let (proof, farewell) = match object.kind {
        Kind::Inbox => (Object::account(&object.name), Farewell::SignedOut),
        Kind::Tournament if tournament::scheduled_arena(settings, host.now(), &object.name).is_some() => {
            return Ok(Destination::Object(object));
        }
        Kind::Match | Kind::Tournament => (object.clone(), Farewell::NoSuchGame),
        _ => return Ok(Destination::Object(object)),
    };
    Ok(if host.lacks_file(&proof).await? {
        Destination::Nowhere(farewell)
    } else {
        Destination::Object(object)
    })
}

impl<H: Host> Gateway<'_, H> {
    pub(super) async fn open_room(&self, caller: &Caller, call: api::OpenRoom) -> Result<api::Room> {
        let api::OpenRoom {
            setup,
            timing,
            days,
            friend,
        } = call;
        let game = Object {
            kind: Kind::Match,
            name: secret::random_code(self.host, 2)?,
        };
        let mut entrants = vec![self.visit(caller, None).await?.unless_suspended()?.entrant];
        let has_one_clock = days.is_none_or(|days| MAIL_DAYS.contains(&days) && timing.is_none());
        if setup.len() > MAX_SETUP_BYTES || !timing.is_none_or(Timing::is_allowed) || !has_one_clock {
            return Err(Refusal::BadRequest);
        }
        self.check_disk().await?;
        self.count(&format!("rooms of {}", caller.account), ROOMS).await?;
        let host = inbox::Order::Host {
            game: game.clone(),
            is_mail: days.is_some(),
            friend,
        };
        entrants.extend(self.inbox::<Option<Entrant>>(&caller.account, host).await?);
        let (code, stakes) = (
            game.name.clone(),
            if days.is_some() { Stakes::Mail } else { Stakes::Room },
        );
        let opening = Opening {
            code: code.clone(),
            stakes,
            setup,
            timing,
            entrants,
            days,
            tournament: None,
        };
        self.ask::<()>(game, &live::Order::Open(opening.into())).await?;
        Ok(api::Room { code })
    }

    pub(super) async fn act(&self, caller: &Caller, api::Act { code, frame }: api::Act) -> Result<api::Acted> {
        self.visit(caller, None).await?.unless_suspended()?;
        self.count(&format!("acts of {}", caller.account), ACTS).await?;
        let order = live::Order::Act {
            account: caller.account.clone(),
            frame,
        };
        self.ask::<Option<api::Acted>>(Object::game(&code).ok_or(Refusal::NotFound)?, &order)
            .await?
            .ok_or(Refusal::NotFound)
    }

    pub(super) async fn record(&self, caller: &Caller, cursor: u64) -> Result<Record> {
        let Results {
            finished,
            former,
            cursor,
            may_be_rated,
        } = self.own(caller, OwnOrder::Results { cursor }).await?;
        let mut standings = Vec::new();
        for mode in RANKED_MODES.into_iter().filter(|_| may_be_rated) {
            let order = ladder::Order::Standing {
                account: caller.account.clone(),
                is_whole: true,
            };
            standings.extend(ladder::ask::<Option<Standing>>(self.host, self.settings, mode, order).await?);
        }
        Ok(Record {
            tag: secret::tag(&caller.account),
            standings,
            finished,
            former,
            cursor,
        })
    }

    pub(super) async fn read_ladder(&self, api::ReadLadder { mode, season, page }: api::ReadLadder) -> Result<Rungs> {
        protocol::searchable(&mode, true).ok_or(Refusal::NotFound)?;
        let mut rungs: Rungs =
            ladder::ask(self.host, self.settings, &mode, ladder::Order::Page { season, page }).await?;
        let blockers = self.blockers().await?;
        for player in rungs.players.iter_mut().filter(|player| blockers.contains(&player.tag)) {
            *player = inbox::disguise(player);
        }
        Ok(rungs)
    }

    pub(super) async fn list_games(&self, _: api::ListGames) -> Result<api::Games> {
        let mut games: Vec<Listed> = Vec::new();
        for shard in Object::pool(Kind::Gallery) {
            games.extend(self.ask::<Vec<Listed>>(shard, &gallery::Order::Read).await?);
        }
        let blockers = self.blockers().await?;
        games.retain(|listed| !listed.players.iter().any(|player| blockers.contains(&player.tag)));
        games.sort_by_key(|listed| std::cmp::Reverse(gallery::interest(listed)));
        games.truncate(gallery::SHOWN);
        Ok(api::Games { games })
    }
}
