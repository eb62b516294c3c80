//! One account's life among others: its friends, notices, games by mail and sanctions.
//!
//! It is made by the account's first visit to online play. It also keeps traces of the objects that know the account, so
//! that they can all be told when it is renamed, restrained or deleted.

mod blocks;
mod friends;
mod games;
mod notices;
mod owner;

use serde::{Deserialize, Serialize};
use serde_json::json;
use throughline_protocol::api::Refusal;
use throughline_protocol::live::{Down, Farewell, Player, State, Up};
use throughline_protocol::social::{Overview, Presence, Sanction, Subscription, Topic, Wish};

pub(crate) use blocks::disguise;

use super::outbox::{self, Sequel};
use super::scene::{Role, Scene};
use super::{Amendment, Entrant, Event, Peer};
use crate::object::{read, write};
use crate::sql::{Migrations, migrate, sole_value, sql};
use crate::{Object, Result, account, secret};

const MIGRATIONS: Migrations = &[
    &[
        "CREATE TABLE owner (id INTEGER PRIMARY KEY, state TEXT NOT NULL)",
        "CREATE TABLE contacts (account TEXT PRIMARY KEY, contact TEXT NOT NULL, stamp INTEGER NOT NULL)",
        "CREATE TABLE notices (subject TEXT PRIMARY KEY, id INTEGER NOT NULL, notice TEXT NOT NULL)",
        "CREATE TABLE games (code TEXT PRIMARY KEY, state TEXT NOT NULL, is_shown INTEGER NOT NULL, remind_at INTEGER, kept_until INTEGER)",
        "CREATE TABLE subscriptions (device TEXT PRIMARY KEY, subscription TEXT NOT NULL)",
        "CREATE TABLE traces (object TEXT PRIMARY KEY, kept_until INTEGER)",
        outbox::TABLE,
    ],
    &[blocks::TABLE],
];

/// The answer to a letter for an account that no longer exists.
pub(super) const GONE: &str = "\"gone\"";
const MAX_SOCKETS: usize = 16;

#[derive(Serialize, Deserialize)]
pub(crate) struct Visit {
    pub account: String,
    pub name: Option<String>,
    pub device: String,
    /// Empty if it is not known.
    pub avatar: String,
    pub trace: Option<Object>,
}

/// What a visit is answered with.
#[derive(Serialize, Deserialize)]
pub(crate) struct Pass {
    pub entrant: Entrant,
    pub device: String,
    /// By tag.
    pub blocked: Vec<String>,
    pub is_muted: bool,
    pub is_suspended: bool,
}

impl Pass {
    pub fn unless_suspended(self) -> Result<Pass> {
        if self.is_suspended {
            Err(Refusal::Suspended)
        } else {
            Ok(self)
        }
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Party {
    pub code: String,
    pub entrant: Entrant,
}

#[derive(Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Restraints {
    pub sanctions: Vec<Sanction>,
    /// A serious flag awaits a decision. The player is not told.
    pub is_held: bool,
}

#[derive(Serialize, Deserialize)]
pub(crate) enum Order {
    /// These come from the gateway, for the account itself.
    Visit(Visit),
    Read {
        ids: Vec<u64>,
    },
    Subscribe {
        device: String,
        subscription: Option<Subscription>,
    },
    Wish {
        party: Party,
        wish: Wish,
    },
    /// The account is opening this game. Answered with the friend who has that code.
    Host {
        game: Object,
        is_mail: bool,
        friend: Option<String>,
    },
    Export,
    /// Answered with the id of each that may know the account.
    Tournaments,
    /// Has it ask the account for its name and devices, and whether it still exists.
    Verify {
        after_ms: u64,
    },
    /// Answered with a [`Party`], unless that account is blocked.
    Card {
        viewer: String,
    },
    /// Answered with the tags of those who have blocked the account.
    Blockers,

    /// These are letters.
    Relate(friends::Stance),
    Game {
        state: Box<State>,
        traces: Vec<Object>,
    },
    Trace(Vec<Object>),
    ArenaBegun {
        id: String,
    },
    Restrain {
        stamp: u64,
        restraints: Restraints,
    },
}

#[derive(Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
struct Owner {
    account: String,
    code: String,
    name: Option<String>,
    avatar: String,
    presence: Presence,
    restraints: Restraints,
    restraints_stamp: u64,
    /// Counts changes. It also orders this inbox's notices, and its letters to others.
    revision: u64,
    /// The account has been deleted, and the letters that say so are going out.
    is_gone: bool,
}

struct Inbox<'a, 'b> {
    scene: &'a mut Scene<'b>,
    owner: Owner,
    /// Whether the overview has changed in this event.
    has_news: bool,
}

/// Anyone can name an inbox that does not exist, and that must write nothing.
fn react_to_nothing(scene: &mut Scene, event: &Event) -> Result<String> {
    match event {
        Event::Opened => scene.limit_strangers(MAX_SOCKETS),
        Event::Tick => drop(scene.sweep()),
        Event::Admitted(peer, _) => scene.dismiss(&peer.id, Farewell::SignedOut),
        Event::Order(super::Order::Inbox(order)) => match order {
            Order::Export | Order::Tournaments | Order::Blockers | Order::Verify { .. } | Order::Card { .. } => {}
            Order::Relate(_)
            | Order::Game { .. }
            | Order::Trace(_)
            | Order::ArenaBegun { .. }
            | Order::Restrain { .. } => {
                return Ok(GONE.to_owned());
            }
            _ => return Err(Refusal::SignedOut),
        },
        _ => {}
    }
    write(&())
}

pub(super) fn react(scene: &mut Scene, event: Event) -> Result<String> {
    let stored: Option<Owner> = sole_value(scene.database, MIGRATIONS, "owner")?;
    let owner = match (stored.clone(), &event) {
        (Some(owner), _) if !owner.is_gone => owner,
        (None, Event::Order(super::Order::Inbox(Order::Visit(visit)))) => {
            migrate(scene.database, MIGRATIONS)?;
            Owner {
                account: visit.account.clone(),
                ..Owner::default()
            }
        }
        (gone, _) => {
            scene.has_tables = gone.is_some();
            if scene.has_tables && !scene.has_letters()? {
                scene.erase(MIGRATIONS)?;
            } else if scene.has_tables && matches!(event, Event::Tick) {
                scene.scrub();
            }
            return react_to_nothing(scene, &event);
        }
    };
    let mut inbox = Inbox {
        scene,
        owner,
        has_news: false,
    };
    if stored.is_none() {
        inbox.claim_code()?;
    }
    let answer = inbox.handle(event)?;
    inbox.follow_presence()?;
    if inbox.has_news && !inbox.owner.is_gone {
        let overview = inbox.overview()?;
        inbox.tell(&Down::Inbox(overview.into()));
    }
    inbox.set_game_alarm()?;
    if stored.as_ref() != Some(&inbox.owner) {
        sql!(
            inbox.scene.database,
            "INSERT OR REPLACE INTO owner VALUES (1, ?)",
            &write(&inbox.owner)?
        )?;
    }
    Ok(answer)
}

impl Inbox<'_, '_> {
    fn handle(&mut self, event: Event) -> Result<String> {
        match event {
            Event::Opened => self.scene.limit_strangers(MAX_SOCKETS),
            Event::Admitted(peer, Some(arrival)) => self.admit(&peer, arrival.pass.device)?,
            Event::Heard(peer, Up::Doing { presence }) => {
                self.scene.kept.push(peer.doing(presence.max(Presence::Online)));
            }
            Event::Heard(peer, _) => self.scene.dismiss(&peer.id, Farewell::BadFrame),
            Event::Tick => {
                self.scene.sweep();
                self.tend_games()?;
                self.prune_traces()?;
            }
            Event::Order(super::Order::Inbox(order)) => return self.obey(order),
            Event::Order(super::Order::Amend {
                account,
                amendment: Amendment::Gone,
            }) => self.forget(&account)?,
            Event::Delivered(Sequel::Vouched, answer) => self.follow_account(read(&answer)?)?,
            Event::Delivered(Sequel::Claimed, answer) => self.follow_claim(read(&answer)?)?,
            Event::Delivered(Sequel::Pushed { endpoint, .. }, is_dead) if read(&is_dead)? => {
                self.scene.cancel_pushes("endpoint", &endpoint)?;
                self.unsubscribe(&endpoint)?;
            }
            _ => {}
        }
        write(&())
    }

    fn obey(&mut self, order: Order) -> Result<String> {
        match order {
            Order::Visit(visit) => return write(&self.visit(visit)?),
            Order::Read { ids } => return write(&self.mark_read(&ids).and_then(|()| self.overview())?),
            Order::Wish { party, wish } => return write(&self.wish(party, wish).and_then(|()| self.overview())?),
            Order::Host { game, is_mail, friend } => return write(&self.host(&game, is_mail, friend.as_deref())?),
            Order::Card { viewer } => return write(&(!self.has_blocked(&viewer)?).then(|| self.party())),
            Order::Blockers => return write(&self.blockers()?),
            Order::Tournaments => return write(&self.tournaments(0)?),
            Order::Export => {
                let (overview, subscriptions) = (self.overview()?, self.subscriptions()?);
                let endpoints = Vec::from_iter(subscriptions.into_iter().map(|subscription| subscription.endpoint));
                return write(
                    &json!({ "player": self.party().entrant.player, "overview": overview, "push_endpoints": endpoints }),
                );
            }
            Order::Subscribe { device, subscription } => self.subscribe(&device, subscription)?,
            Order::Verify { after_ms } => {
                self.scene.post(
                    Object::account(&self.owner.account),
                    &account::Order::Vouch,
                    Some(Sequel::Vouched),
                    after_ms,
                )?;
            }
            Order::Relate(stance) => self.relate(stance)?,
            Order::Game { state, traces } => {
                traces.iter().try_for_each(|object| self.trace(object))?;
                self.hear_game(&state)?;
            }
            Order::Trace(traces) => traces.iter().try_for_each(|object| self.trace(object))?,
            Order::ArenaBegun { id } => self.notify(Topic::ArenaBegun, &id, None)?,
            Order::Restrain { stamp, restraints } => self.restrain(stamp, restraints)?,
        }
        write(&())
    }

    fn listeners(&self) -> Vec<Peer> {
        self.scene.peers().into_iter().filter(Peer::is_admitted).collect()
    }

    fn admit(&mut self, peer: &Peer, device: String) -> Result<()> {
        if self.listeners().len() >= MAX_SOCKETS {
            self.scene.dismiss(&peer.id, Farewell::Crowded);
        } else {
            self.scene.admit(peer, Role::Player(device));
            self.scene.say(&peer.id, Down::Inbox(self.overview()?.into()));
        }
        Ok(())
    }

    fn tell(&mut self, frame: &Down) {
        self.listeners()
            .iter()
            .for_each(|peer| self.scene.say(&peer.id, frame.clone()));
    }

    fn next_revision(&mut self) -> u64 {
        // From the clock, so that it still rises after the server's data has been put back.
        self.owner.revision = (self.owner.revision + 1).max(self.scene.now);
        self.owner.revision
    }

    fn announce(&mut self) {
        self.has_news = true;
        self.next_revision();
    }

    fn party(&self) -> Party {
        let Owner {
            account, code, avatar, ..
        } = self.owner.clone();
        let player = Player {
            tag: secret::tag(&account),
            name: self.shown_name(),
            avatar,
            ..Player::default()
        };
        Party {
            code,
            entrant: Entrant { account, player },
        }
    }

    fn overview(&self) -> Result<Overview> {
        Ok(Overview {
            revision: self.owner.revision,
            code: self.owner.code.clone(),
            contacts: self.contacts()?.into_iter().map(|(_, contact)| contact).collect(),
            notices: self.notices()?,
            games: self.games()?,
            brackets: self.brackets()?,
            sanctions: self.owner.restraints.sanctions.clone(),
            push_key: self.scene.settings.push_keys.as_ref().map(|keys| keys.public.clone()),
        })
    }
}
