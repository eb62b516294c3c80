//! Checks a greeting, and makes its socket the account's only one.
//!
//! An account records the object that it last greeted. That object lets it go, unless it holds an unfinished game.

use throughline_protocol::api::Refusal;
use throughline_protocol::ladder::{SETTLED_DEVIATION, Standing};
use throughline_protocol::live::{Down, Farewell, Hello, RANKED_MODES};

use super::inbox::{self, Pass, Visit};
use super::{Arrival, Event, Order, Peer, Station, Welcome, react};
use crate::account::{self, OwnOrder, Whereabouts};
use crate::object::{ask, read, write};
use crate::{Host, Kind, Object, Result, ladder, secret, thinker};

const MAX_AVATAR_BYTES: usize = 16;

pub(super) async fn greet(station: &impl Station, peer: &Peer, hello: Hello) -> std::result::Result<(), Farewell> {
    match check(station, peer, hello).await {
        Ok(None) => Ok(()),
        Ok(Some(farewell)) => Err(farewell),
        Err(Refusal::SignedOut) => Err(Farewell::SignedOut),
        Err(_) => Err(Farewell::ServerFault),
    }
}

async fn check(station: &impl Station, peer: &Peer, hello: Hello) -> Result<Option<Farewell>> {
    let here = Object::at_socket(&peer.path).ok_or(Refusal::NotFound)?;
    let Some(token) = &hello.token else {
        let can_be_watched = matches!(here.kind, Kind::Match | Kind::Tournament);
        return if can_be_watched {
            admit(station, peer, None).await
        } else {
            Err(Refusal::SignedOut)
        };
    };
    let account = secret::account_of(token)?;
    if here.kind == Kind::Inbox && here.name != account {
        return Err(Refusal::SignedOut);
    }
    let only_watches = hello.only_watches && here.kind == Kind::Match;
    let own = |order: OwnOrder| account::Order::Own(secret::hash(token), order);
    let Whereabouts {
        name,
        engagement,
        device,
    } = match ask(station.host(), Object::account(account), &own(OwnOrder::Whereabouts)).await {
        Err(Refusal::SignedOut) if only_watches => return admit(station, peer, None).await,
        answer => answer?,
    };
    let welcome = match here.kind {
        Kind::Queue => Some(Welcome {
            mode: here.name.clone(),
            has_seat: true,
            ..Welcome::default()
        }),
        Kind::Match => Some(read::<Welcome>(
            &react(station, Event::Knocked(account.to_owned())).await?,
        )?),
        _ => None,
    };
    if let Some(Welcome { strangers, .. }) = welcome.as_ref().filter(|welcome| !welcome.strangers.is_empty()) {
        let blockers: Option<Vec<String>> = ask(
            station.host(),
            Object::inbox(account),
            &Order::Inbox(inbox::Order::Blockers),
        )
        .await?;
        if blockers.iter().flatten().any(|tag| strangers.contains(tag)) {
            return Ok(Some(Farewell::NoSuchGame));
        }
    }
    if only_watches || welcome.as_ref().is_some_and(|welcome| !welcome.has_seat) {
        if let Some(mut peer) = station.peer(&peer.id) {
            peer.tag = Some(secret::tag(account));
            station.keep(&peer);
        }
        return admit(station, peer, None).await;
    }
    let avatar = hello
        .avatar
        .chars()
        .filter(char::is_ascii_lowercase)
        .take(MAX_AVATAR_BYTES)
        .collect();
    let visit = Visit {
        account: account.to_owned(),
        name,
        device,
        avatar,
        trace: welcome.is_some().then(|| here.clone()),
    };
    let mut pass: Pass = ask(
        station.host(),
        Object::inbox(account),
        &Order::Inbox(inbox::Order::Visit(visit)),
    )
    .await?;
    if pass.is_suspended && welcome.is_some() {
        return Ok(Some(Farewell::Suspended));
    }
    // Nor is the blocker seated at a room of theirs, whose link does not say whose it is.
    if welcome
        .iter()
        .flat_map(|welcome| &welcome.strangers)
        .any(|tag| pass.blocked.contains(tag))
    {
        return Ok(Some(Farewell::NoSuchGame));
    }
    // Only a search or a live game takes the account's one seat.
    let Some(Welcome { mode, .. }) = welcome.filter(|welcome| !welcome.is_mail) else {
        return admit(station, peer, Some(Arrival { pass, strength: 0 })).await;
    };
    // A queue asks itself too, since it may just have paired the account.
    if let Some(earlier) = engagement
        .clone()
        .filter(|earlier| *earlier != here || here.kind == Kind::Queue)
    {
        let release = Order::Release {
            account: account.to_owned(),
            to: peer.path.clone(),
        };
        if let Some(code) = ask(station.host(), earlier, &release).await? {
            station.say(&peer.id, &write(&Down::Go { code })?);
            return Ok(None);
        }
    }
    let engage = OwnOrder::Engage {
        from: engagement,
        to: here,
        is_ranked: peer.path.starts_with("ranked/"),
    };
    if !ask::<bool>(station.host(), Object::account(account), &own(engage)).await? {
        return Ok(Some(Farewell::Displaced));
    }
    let (player, standing) = (&mut pass.entrant.player, standing(station, account, &mode).await?);
    player.rating = standing.as_ref().map(|standing| standing.rating);
    player.is_provisional = standing.is_none_or(|standing| standing.deviation > SETTLED_DEVIATION);
    let strength = player.rating.unwrap_or(thinker::rating_of(hello.level));
    admit(station, peer, Some(Arrival { pass, strength })).await
}

async fn standing(station: &impl Station, account: &str, mode: &str) -> Result<Option<Standing>> {
    if !RANKED_MODES.contains(&mode) {
        return Ok(None);
    }
    ladder::ask(
        station.host(),
        station.host().settings(),
        mode,
        ladder::Order::Standing {
            account: account.to_owned(),
            is_whole: false,
        },
    )
    .await
}

async fn admit(station: &impl Station, peer: &Peer, arrival: Option<Arrival>) -> Result<Option<Farewell>> {
    // It may have closed while the other objects were asked.
    if let Some(peer) = station.peer(&peer.id) {
        react(station, Event::Admitted(peer, arrival.map(Box::new))).await?;
    }
    Ok(None)
}
