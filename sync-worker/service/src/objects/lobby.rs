//! A shard of the lobby. It holds its viewers' sockets, and passes the bulletin's digest on to them, less those whom each shuns.

use std::collections::BTreeMap;

use throughline_protocol::ids::{AccountId, PlayerTag};
use throughline_protocol::live::{CloseReason, ServerFrame};

use crate::error::Result;
use crate::event::context::EventContext;
use crate::event::message::FollowUp;
use crate::event::peer::{Peer, Role};
use crate::event::{Event, outbox};
use crate::json::{read, write};
use crate::object::{Kind, Object};
use crate::requests::bulletin::BulletinRequest;
use crate::requests::inbox::InboxRequest;
use crate::requests::lobby::{Digest, LobbyRequest};
use crate::requests::players::{AccountChange, AccountNews};
use crate::sql::{Migrations, migrate, sql};
use crate::stub::Stub;

const MIGRATIONS: Migrations = &[&[
    "CREATE TABLE shunned (viewer TEXT PRIMARY KEY, hidden TEXT NOT NULL)",
    "CREATE TABLE listeners (account TEXT PRIMARY KEY, told_at INTEGER NOT NULL)",
    "CREATE INDEX listeners_in_turn ON listeners (told_at)",
    outbox::TABLE,
]];
const MAX_VIEWERS: usize = 4_000;
const MAX_STRANGERS: usize = 200;
/// The bulletin is told how many viewers there are at most this often.
const REPORT_MS: u64 = 1_000;
/// One wait needs one opponent, so each shard tells only a few of its listeners, in turn.
const TOLD_AT_ONCE: u64 = 4;

#[derive(Default)]
struct Lobby {
    /// Its own.
    name: Option<String>,
    /// `None` until the bulletin has answered, and while nobody is looking.
    digest: Option<Digest>,
    /// Reading them from the sockets costs more than telling them, so it is done only when they may have changed.
    viewers: Option<Vec<Peer>>,
    /// How many viewers the bulletin knows of.
    reported: Option<usize>,
    reported_at: u64,
}

fn viewers(cx: &EventContext) -> Vec<Peer> {
    Vec::from_iter(cx.peers().into_iter().filter(Peer::is_admitted))
}

pub(super) fn handle_event(cx: &mut EventContext, event: Event<LobbyRequest>) -> Result<String> {
    migrate(cx.database, MIGRATIONS)?;
    let mut lobby: Lobby = cx.scratch.take();
    let is_tick = matches!(event, Event::Tick);
    if is_tick {
        cx.sweep();
    }
    let known = lobby
        .viewers
        .take()
        .filter(|_| matches!(event, Event::Request(_) | Event::Delivered(..)));
    let mut viewers = known.unwrap_or_else(|| viewers(cx));
    if let Event::Admitted(peer, _) | Event::Left(peer) = &event {
        lobby.name = Object::at_socket(&peer.path).map(|object| object.name);
    }
    match event {
        Event::Opened => cx.limit_strangers(MAX_STRANGERS),
        Event::Admitted(peer, _) if viewers.len() >= MAX_VIEWERS => cx.disconnect(&peer.id, CloseReason::Crowded),
        Event::Admitted(peer, _) => {
            cx.admit(&peer, Role::Watcher);
            lobby.show_all(cx, std::slice::from_ref(&peer))?;
            viewers.push(peer);
        }
        Event::Request(LobbyRequest::Show { shard, digest }) => {
            lobby.name = Some(shard);
            lobby.follow(cx, &viewers, *digest)?;
        }
        Event::Delivered(FollowUp::Reported, answer) => lobby.follow(cx, &viewers, read(&answer)?)?,
        Event::Request(LobbyRequest::Shun { viewer, hidden }) => {
            shun(cx, &viewer, &hidden)?;
            let own = Vec::from_iter(
                viewers
                    .iter()
                    .filter(|peer| peer.tag.as_ref() == Some(&viewer))
                    .cloned(),
            );
            lobby.show_all(cx, &own)?;
        }
        Event::Request(LobbyRequest::Listen { account, is_listening }) => listen(cx, &account, is_listening)?,
        Event::Request(LobbyRequest::Wanted { by }) => tell_listeners(cx, &by)?,
        Event::Account(AccountNews::Amend {
            account,
            amendment: AccountChange::Gone,
        }) => listen(cx, &account, false)?,
        Event::Tick | Event::Left(_) => forget_departed(cx)?,
        // Its sockets only watch, and it keeps no names.
        Event::Frame(..) | Event::Account(_) | Event::Delivered(..) => {}
    }
    lobby.report(cx, &viewers, is_tick)?;
    lobby.viewers = Some(viewers);
    cx.scratch.keep(lobby);
    write(&())
}

impl Lobby {
    fn follow(&mut self, cx: &mut EventContext, viewers: &[Peer], mut digest: Digest) -> Result<()> {
        let before = self.digest.as_ref();
        if before.is_some_and(|before| digest.stamp < before.stamp) {
            return Ok(());
        }
        digest.news = digest.news.or(before.and_then(|before| before.news.clone()));
        let has_seeks = before.is_none_or(|before| before.seeks != digest.seeks);
        let has_news = before.is_none_or(|before| before.news != digest.news);
        show(cx, viewers, &digest, has_seeks, has_news)?;
        self.digest = Some(digest);
        Ok(())
    }

    fn show_all(&self, cx: &mut EventContext, viewers: &[Peer]) -> Result<()> {
        self.digest
            .iter()
            .try_for_each(|digest| show(cx, viewers, digest, true, true))
    }

    /// The first viewer is reported at once, since the answer is what they are to see. A report that is lost is made again.
    fn report(&mut self, cx: &mut EventContext, viewers: &[Peer], is_tick: bool) -> Result<()> {
        if viewers.is_empty() {
            self.digest = None;
        }
        let is_first = !viewers.is_empty() && self.reported.unwrap_or(0) == 0;
        let lacks_answer = !viewers.is_empty() && self.digest.is_none();
        let name = self
            .name
            .clone()
            .or_else(|| Some(Object::at_socket(&viewers.first()?.path)?.name));
        let Some(shard) = name.filter(|_| self.reported != Some(viewers.len()) || lacks_answer) else {
            return Ok(());
        };
        if is_first || (is_tick || viewers.is_empty()) && cx.now >= self.reported_at + REPORT_MS {
            (self.reported, self.reported_at) = (Some(viewers.len()), cx.now);
            let request = BulletinRequest::Viewers {
                shard,
                viewers: viewers.len() as u64,
            };
            cx.post_fleeting(Stub::sole(), &request, Some(FollowUp::Reported))?;
        }
        if self.reported != Some(viewers.len()) || lacks_answer {
            cx.wake_by((self.reported_at + REPORT_MS).max(cx.now + 1));
        }
        Ok(())
    }
}

/// Viewers who shun nobody on show share one frame.
fn show(cx: &mut EventContext, viewers: &[Peer], digest: &Digest, has_seeks: bool, has_news: bool) -> Result<()> {
    let rows = sql!(cx.database, "SELECT viewer, hidden FROM shunned")?;
    let shunned: BTreeMap<PlayerTag, String> = rows.iter().map(|row| (row.id(0), row.text(1))).collect();
    let on_boards = digest
        .news
        .iter()
        .flat_map(|news| &news.boards)
        .flat_map(|board| &board.listed.players);
    let shown = digest
        .seeks
        .iter()
        .map(|seek| &seek.player)
        .chain(on_boards)
        .filter(|player| player.bot.is_none());
    let mut audiences: BTreeMap<Vec<&PlayerTag>, Vec<String>> = BTreeMap::new();
    for viewer in viewers {
        let hidden = viewer.tag.as_ref().and_then(|tag| shunned.get(tag)).map(|hidden| {
            Vec::from_iter(
                shown
                    .clone()
                    .map(|player| &player.tag)
                    .filter(|tag| hidden.contains(tag.as_str())),
            )
        });
        audiences
            .entry(hidden.unwrap_or_default())
            .or_default()
            .push(viewer.id.clone());
    }
    for (hidden, sockets) in audiences {
        if has_seeks {
            let seeks = digest
                .seeks
                .iter()
                .filter(|seek| !hidden.contains(&&seek.player.tag))
                .cloned()
                .collect();
            cx.frames.push((sockets.clone(), ServerFrame::Seeks { seeks }));
        }
        if let Some(mut news) = digest.news.clone().filter(|_| has_news) {
            news.boards
                .retain(|board| board.listed.players.iter().all(|player| !hidden.contains(&&player.tag)));
            cx.frames.push((sockets, ServerFrame::Lobby(news.into())));
        }
    }
    Ok(())
}

fn shun(cx: &EventContext, viewer: &PlayerTag, hidden: &[PlayerTag]) -> Result<()> {
    if cx.peers().iter().any(|peer| peer.tag.as_ref() == Some(viewer)) {
        sql!(
            cx.database,
            "INSERT OR REPLACE INTO shunned VALUES (?, ?)",
            viewer,
            &hidden.join(" ")
        )?;
    }
    Ok(())
}

fn forget_departed(cx: &EventContext) -> Result<()> {
    if !sql!(cx.database, "SELECT 1 FROM shunned LIMIT 1")?.is_empty() {
        let present = Vec::from_iter(cx.peers().into_iter().filter_map(|peer| peer.tag));
        sql!(
            cx.database,
            "DELETE FROM shunned WHERE viewer NOT IN (SELECT value FROM json_each(?))",
            &write(&present)?
        )?;
    }
    Ok(())
}

fn listen(cx: &mut EventContext, account: &AccountId, is_listening: bool) -> Result<()> {
    if !is_listening {
        return sql!(cx.database, "DELETE FROM listeners WHERE account = ?", account).map(drop);
    }
    sql!(cx.database, "INSERT OR IGNORE INTO listeners VALUES (?, 0)", account)?;
    let shard = Object::shard(Kind::Lobby, account).name;
    cx.post(Stub::sole(), &BulletinRequest::HasListeners { shard }, None, 0)
}

fn tell_listeners(cx: &mut EventContext, by: &PlayerTag) -> Result<()> {
    let next =
        "UPDATE listeners SET told_at = ? WHERE account IN (SELECT account FROM listeners ORDER BY told_at LIMIT ?)
        RETURNING account";
    for row in sql!(cx.database, next, cx.now, TOLD_AT_ONCE)? {
        let account: AccountId = row.id(0);
        let request = InboxRequest::Wanted { by: by.clone() };
        cx.post_fleeting(Stub::named(&account), &request, Some(FollowUp::Reached { account }))?;
    }
    Ok(())
}
