//! Checks a greeting, and makes its socket the account's only one.
//!
//! An account records the object that it last greeted. That object lets it go, unless it holds an unfinished game.

use throughline_protocol::api::ApiError;
use throughline_protocol::ids::{AccountId, GameCode, ModeKey, PlayerTag};
use throughline_protocol::ladder::{SETTLED_DEVIATION, Standing};
use throughline_protocol::live::{CloseReason, Hello, RANKED_MODES, ServerFrame};

use super::delivery::process;
use super::platform::LiveObject;
use crate::call::{ask, ask_ladder};
use crate::error::Result;
use crate::event::peer::Peer;
use crate::event::{Arrival, Event};
use crate::host::Host;
use crate::json::{read, write};
use crate::object::{Kind, Object};
use crate::requests::account::{AccountRequest, CallerInfo, DeviceRequest};
use crate::requests::game_match::{MatchRequest, Welcome};
use crate::requests::inbox::{Admission, InboxRequest, Visit};
use crate::requests::ladder::LadderAction;
use crate::requests::lobby::LobbyRequest;
use crate::requests::queue::QueueRequest;
use crate::requests::thinker::rating_of;
use crate::secret;
use crate::stub::{Request, Stub};

const MAX_AVATAR_BYTES: usize = 16;

pub(super) async fn greet(
    instance: &impl LiveObject,
    peer: &Peer,
    hello: Hello,
) -> std::result::Result<(), CloseReason> {
    match check(instance, peer, hello).await {
        Ok(None) => Ok(()),
        Ok(Some(close_reason)) => Err(close_reason),
        Err(ApiError::SignedOut) => Err(CloseReason::SignedOut),
        Err(_) => Err(CloseReason::ServerFault),
    }
}

async fn check(instance: &impl LiveObject, peer: &Peer, hello: Hello) -> Result<Option<CloseReason>> {
    let here = Object::at_socket(&peer.path).ok_or(ApiError::NotFound)?;
    if here.kind == Kind::Lobby {
        return enter_lobby(instance, peer, hello.token.as_deref()).await;
    }
    let Some(token) = &hello.token else {
        let can_be_watched = matches!(here.kind, Kind::Match | Kind::Tournament);
        return if can_be_watched {
            admit(instance, peer, None).await
        } else {
            Err(ApiError::SignedOut)
        };
    };
    let account = &secret::account_of(token)?;
    if here.kind == Kind::Inbox && here.name != account.as_str() {
        return Err(ApiError::SignedOut);
    }
    let only_watches = hello.only_watches && here.kind == Kind::Match;
    let own = |request: DeviceRequest| AccountRequest::Own(secret::hash(token), request);
    let CallerInfo {
        name,
        engagement,
        device,
    } = match ask(instance.host(), Stub::named(account), &own(DeviceRequest::CallerInfo)).await {
        Err(ApiError::SignedOut) if only_watches => return admit(instance, peer, None).await,
        answer => answer?,
    };
    let welcome = match here.kind {
        Kind::Queue => Some(Welcome {
            mode: here.name.as_str().into(),
            has_seat: true,
            is_rated: peer.path.starts_with("ranked/"),
            ..Welcome::default()
        }),
        Kind::Match => Some(read::<Welcome>(
            &process(
                instance,
                Event::Request(
                    MatchRequest::Welcome {
                        account: account.to_owned(),
                    }
                    .encode()?,
                ),
            )
            .await?,
        )?),
        _ => None,
    };
    if let Some(Welcome { strangers, .. }) = welcome.as_ref().filter(|welcome| !welcome.strangers.is_empty()) {
        let blockers: Option<Vec<PlayerTag>> =
            ask(instance.host(), Stub::named(account), &InboxRequest::Blockers).await?;
        if blockers.iter().flatten().any(|tag| strangers.contains(tag)) {
            return Ok(Some(CloseReason::NoSuchGame));
        }
    }
    if only_watches || welcome.as_ref().is_some_and(|welcome| !welcome.has_seat) {
        note_tag(instance, peer, account);
        return admit(instance, peer, None).await;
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
    let mut pass: Admission = ask(instance.host(), Stub::named(account), &InboxRequest::Visit(visit)).await?;
    if welcome.as_ref().is_some_and(|welcome| welcome.needs_warning) && !hello.shows_rated {
        return Ok(Some(CloseReason::PleaseUpdate));
    }
    if pass.is_suspended && welcome.is_some() {
        return Ok(Some(CloseReason::Suspended));
    }
    // Nor is the blocker seated at a room of theirs, whose link does not say whose it is.
    if welcome
        .iter()
        .flat_map(|welcome| &welcome.strangers)
        .any(|tag| pass.blocked.contains(tag))
    {
        return Ok(Some(CloseReason::NoSuchGame));
    }
    // Only a search or a live game takes the account's one seat.
    let Some(Welcome { mode, is_rated, .. }) = welcome.filter(|welcome| !welcome.is_mail) else {
        return admit(instance, peer, Some(Arrival::new(pass))).await;
    };
    // A queue asks itself too, since it may just have paired the account.
    if let Some(earlier) = &engagement
        && (*earlier != here || here.kind == Kind::Queue)
        && let Some(code) = release(instance.host(), earlier, account, &peer.path).await?
    {
        instance.send(&peer.id, &write(&ServerFrame::Go { code })?);
        return Ok(None);
    }
    let engage = DeviceRequest::Engage {
        from: engagement,
        to: here,
        is_ranked: is_rated,
    };
    if !ask::<bool, _>(instance.host(), Stub::named(account), &own(engage)).await? {
        return Ok(Some(CloseReason::Displaced));
    }
    let player = &mut pass.entrant.player;
    let standing = standing(instance, account, &mode).await?;
    player.rating = standing.as_ref().map(|standing| standing.rating);
    let friendly_games = standing.as_ref().map_or(0, |standing| standing.friendly_games);
    player.is_provisional = standing.is_none_or(|standing| standing.deviation > SETTLED_DEVIATION);
    let strength = player.rating.unwrap_or(rating_of(hello.level));
    admit(
        instance,
        peer,
        Some(Arrival {
            pass,
            strength,
            friendly_games,
            also: hello.also,
            opponent: hello.opponent,
        }),
    )
    .await
}

fn note_tag(instance: &impl LiveObject, peer: &Peer, account: &AccountId) {
    if let Some(mut peer) = instance.peer(&peer.id) {
        peer.tag = Some(secret::tag(account));
        instance.keep(&peer);
    }
}

/// Anybody may look. A token only says whom to leave out, so one that no longer works is as good as none.
async fn enter_lobby(instance: &impl LiveObject, peer: &Peer, token: Option<&str>) -> Result<Option<CloseReason>> {
    if let Some(token) = token
        && let Ok(account) = secret::account_of(token)
    {
        let request = AccountRequest::Own(secret::hash(token), DeviceRequest::CallerInfo);
        match ask::<CallerInfo, _>(instance.host(), Stub::named(&account), &request).await {
            Err(ApiError::SignedOut) => return admit(instance, peer, None).await,
            answer => answer?,
        };
        note_tag(instance, peer, &account);
        let hidden: Option<Vec<PlayerTag>> =
            ask(instance.host(), Stub::named(&account), &InboxRequest::Shunned).await?;
        if let Some(hidden) = hidden.filter(|hidden| !hidden.is_empty()) {
            let request = LobbyRequest::Shun {
                viewer: secret::tag(&account),
                hidden,
            };
            process(instance, Event::Request(request.encode()?)).await?;
        }
    }
    admit(instance, peer, None).await
}

/// Asks the queue or match to let the account go to this path. Gives the code of a game that has to be finished first.
async fn release(host: &impl Host, earlier: &Object, account: &AccountId, to: &str) -> Result<Option<GameCode>> {
    let account = account.to_owned();
    if earlier.kind == Kind::Queue {
        ask(
            host,
            Stub::named(&earlier.name),
            &QueueRequest::Release {
                account,
                to: to.to_owned(),
            },
        )
        .await
    } else {
        ask(host, Stub::named(&earlier.name), &MatchRequest::Release { account }).await
    }
}

async fn standing(instance: &impl LiveObject, account: &AccountId, mode: &ModeKey) -> Result<Option<Standing>> {
    if !RANKED_MODES.contains(&mode.as_str()) {
        return Ok(None);
    }
    ask_ladder(
        instance.host(),
        mode,
        LadderAction::Standing {
            account: account.to_owned(),
            is_whole: false,
        },
    )
    .await
}

async fn admit(instance: &impl LiveObject, peer: &Peer, arrival: Option<Arrival>) -> Result<Option<CloseReason>> {
    // It may have closed while the other objects were asked.
    if let Some(peer) = instance.peer(&peer.id) {
        process(instance, Event::Admitted(peer, arrival.map(Box::new))).await?;
    }
    Ok(None)
}
