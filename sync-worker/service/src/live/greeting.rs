//! Checks a greeting, and makes its socket the account's only one.
//!
//! An account records the object that it last greeted. That object lets it go, unless it holds an unfinished game.

use throughline_protocol::api::Refusal;
use throughline_protocol::ladder::{SETTLED_DEVIATION, Standing};
use throughline_protocol::live::{Down, Farewell, Hello, Player, RANKED_MODES};

use super::{Entrant, Event, Order, Peer, Station, Welcome, react};
use crate::account::{self, OwnOrder, Whereabouts};
use crate::object::{ask, read, write};
use crate::{Kind, Object, Result, ladder, secret, thinker};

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
        return if here.kind == Kind::Queue { Err(Refusal::SignedOut) } else { admit(station, peer, None).await };
    };
    let account = secret::account_of(token)?;
    let own = |order: OwnOrder| account::Order::Own(secret::hash(token), order);
    let Whereabouts { name, engagement } = ask(station, Object::account(account), &own(OwnOrder::Whereabouts)).await?;
    let Welcome { mode, has_seat } = match here.kind {
        Kind::Queue => Welcome { mode: here.name.clone(), has_seat: true },
        _ => read(&react(station, Event::Knocked(account.to_owned())).await?)?,
    };
    if !has_seat {
        return admit(station, peer, None).await;
    }
    // A queue asks itself too, since it may just have paired the account.
    if let Some(earlier) = engagement.clone().filter(|earlier| *earlier != here || here.kind == Kind::Queue) {
        let release = Order::Release { account: account.to_owned(), to: peer.path.clone() };
        if let Some(code) = ask(station, earlier, &release).await? {
            station.say(&peer.id, &write(&Down::Go { code })?);
            return Ok(None);
        }
    }
    let engage = OwnOrder::Engage { from: engagement, to: here, is_ranked: peer.path.starts_with("ranked/") };
    if !ask::<bool>(station, Object::account(account), &own(engage)).await? {
        return Ok(Some(Farewell::Displaced));
    }
    let standing: Option<Standing> = match RANKED_MODES.contains(&mode.as_str()) {
        true => {
            ladder::ask(
                station,
                station.settings(),
                &mode,
                ladder::Order::Standing { account: account.to_owned(), is_whole: false },
            )
            .await?
        }
        false => None,
    };
    let player = Player {
        tag: secret::tag(account),
        name,
        avatar: hello.avatar.chars().filter(char::is_ascii_lowercase).take(MAX_AVATAR_BYTES).collect(),
        rating: standing.as_ref().map(|standing| standing.rating),
        is_provisional: standing.is_none_or(|standing| standing.deviation > SETTLED_DEVIATION),
        bot: None,
    };
    let strength = player.rating.unwrap_or(thinker::rating_of(hello.level));
    admit(station, peer, Some((Entrant { account: account.to_owned(), player }, strength))).await
}

async fn admit(station: &impl Station, peer: &Peer, entrant: Option<(Entrant, u32)>) -> Result<Option<Farewell>> {
    // It may have closed while the other objects were asked.
    if let Some(peer) = station.peer(&peer.id) {
        react(station, Event::Admitted(peer, entrant)).await?;
    }
    Ok(None)
}
