//! A socket to one of the server's objects: opening it, greeting, noticing that it has died, and opening it again.

use throughline_core::{Channel, Context, Effect, Preference, ServiceEvent, SocketCommand, SocketEvent, Step};
use throughline_protocol::account::ClientError;
use throughline_protocol::live::{
    ClientFrame, CloseReason, GREETING_MS, Hello, PATH, PING, PING_MS, PONG, ServerFrame, VERSION,
};
use throughline_protocol::store::{Request, Ticket};
use throughline_rules::MODES;

use crate::answers::parse;
use crate::{Address, Page};

/// Two pings unanswered.
const SILENCE_MS: u64 = 2 * PING_MS + 2_000;
const FIRST_RETRY_MS: u64 = 300;
const TAG_BYTES: usize = 8;
/// Well within a dropped player's grace.
const LONGEST_RETRY_MS: u64 = 5_000;
/// Nothing is lost by waiting, and a device may be offline for hours.
const LONGEST_INBOX_RETRY_MS: u64 = 60_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stage {
    Resting {
        until: u64,
    },
    /// Waiting for the store to give the server's address and the token.
    Asking,
    Opening {
        gives_up_at: u64,
    },
    Open {
        heard_at: u64,
        ping_at: u64,
    },
    Ended(CloseReason),
}

enum Path {
    Whole(String),
    /// The account's id follows this.
    OfAccount(&'static str),
}

pub(crate) struct Connection {
    channel: Channel,
    /// Where it leads, after the protocol's own path.
    path: Path,
    /// Whether a device that has no account is given one.
    enrols: bool,
    /// What its greeting says beyond who the player is.
    hello: Hello,
    pub stage: Stage,
    id: u32,
    pub ticket: Ticket,
    /// Tries that have failed since the server was last heard.
    pub failures: u32,
    pub error: Option<ClientError>,
    /// Whether the server has answered this socket's greeting.
    pub is_greeted: bool,
}

impl Connection {
    /// To the match or the tournament that the page shows.
    pub fn for_page(address: &Address) -> Option<Connection> {
        Some(Connection {
            enrols: address.enrols(),
            hello: Hello {
                only_watches: address.page == Page::Watch,
                ..Hello::default()
            },
            ..Connection::new(Channel::Screen, Path::Whole(address.socket()?))
        })
    }

    pub fn to_queue(search: &Address) -> Option<Connection> {
        let also = search
            .modes()
            .skip(1)
            .take(MODES.len())
            .map(|mode| mode.key.into())
            .collect();
        let opponent = Some(search.player.clone()).filter(|tag| tag.len() == TAG_BYTES);
        Some(Connection {
            enrols: true,
            hello: Hello {
                also,
                opponent,
                ..Hello::default()
            },
            ..Connection::new(Channel::Wait, Path::Whole(search.queue()?))
        })
    }

    pub fn to_lobby() -> Connection {
        Connection::new(Channel::Screen, Path::OfAccount("lobby"))
    }

    pub fn to_inbox() -> Connection {
        Connection::new(Channel::Inbox, Path::OfAccount("inbox"))
    }

    fn new(channel: Channel, path: Path) -> Connection {
        Connection {
            channel,
            path,
            enrols: false,
            hello: Hello::default(),
            stage: Stage::Resting { until: 0 },
            id: 0,
            ticket: Ticket::default(),
            failures: 0,
            error: None,
            is_greeted: false,
        }
    }

    fn command(&self, command: SocketCommand, step: &mut Step) {
        step.emit(Effect::Socket(self.channel, command));
    }

    pub fn close(self, step: &mut Step) {
        self.command(SocketCommand::Close, step);
    }

    pub fn send(&self, frame: &ClientFrame, step: &mut Step) {
        if let (Stage::Open { .. }, Ok(text)) = (self.stage, serde_json::to_string(frame)) {
            self.command(SocketCommand::Send(text), step);
        }
    }

    /// There is reason to think that the trouble has passed.
    fn hurry(&mut self) {
        if let Stage::Resting { until } = &mut self.stage {
            *until = 0;
        }
    }

    pub fn has_ended(&self) -> bool {
        matches!(self.stage, Stage::Ended(_))
    }

    pub fn fail(&mut self, step: &mut Step) {
        let longest = if self.channel == Channel::Inbox {
            LONGEST_INBOX_RETRY_MS
        } else {
            LONGEST_RETRY_MS
        };
        let wait = (FIRST_RETRY_MS << self.failures.min(8)).min(longest) as u32;
        // Spread out, so that everyone who lost the server together does not come back together.
        self.stop(
            Stage::Resting {
                until: step.now.steady + u64::from(wait / 2 + step.rng.below(wait / 2)),
            },
            step,
        );
        self.failures += 1;
    }

    fn stop(&mut self, stage: Stage, step: &mut Step) {
        self.stage = stage;
        self.is_greeted = false;
        self.id = 0;
        self.command(SocketCommand::Close, step);
    }

    fn use_ticket(&mut self, answer: Result<Ticket, ClientError>, step: &mut Step) {
        match answer {
            _ if self.stage != Stage::Asking => {}
            // It is another socket's, and this one's is still to come.
            Ok(Ticket {
                token: None,
                enrols: false,
                ..
            }) if self.enrols => {}
            Err(error) => {
                self.error = Some(error);
                self.fail(step);
            }
            Ok(Ticket { token: None, .. }) if self.enrols || self.channel == Channel::Inbox => {
                self.stop(Stage::Ended(CloseReason::SignedOut), step)
            }
            Ok(ticket) => {
                let account = ticket.token.as_deref().and_then(|token| token.split('.').next());
                let path = match (&self.path, account) {
                    (Path::Whole(path), _) => path.clone(),
                    (Path::OfAccount(kind), Some(account)) => format!("{kind}/{account}"),
                    // Those with no account spread themselves over the lobby's shards.
                    (Path::OfAccount(kind), None) => format!("{kind}/{}", step.rng.next_u32()),
                };
                let url = format!("{}{PATH}{path}", ticket.server.replacen("http", "ws", 1));
                self.id = step.rng.next_u32().max(1);
                self.ticket = ticket;
                self.error = None;
                self.stage = Stage::Opening {
                    gives_up_at: step.now.steady + GREETING_MS,
                };
                self.command(SocketCommand::Open { id: self.id, url }, step);
            }
        }
    }

    /// Gives a frame that is not the connection's own business.
    pub fn on_event(&mut self, event: &ServiceEvent, cx: &mut Context) -> Option<ServerFrame> {
        match event {
            ServiceEvent::BackOnline | ServiceEvent::CameIntoView => self.hurry(),
            ServiceEvent::StoreLost => self.use_ticket(Err(ClientError::Offline), &mut cx.step),
            ServiceEvent::Answered { call, answer } if call.is_empty() => {
                self.use_ticket(answer.clone().and_then(|text| parse(&text)), &mut cx.step);
            }
            ServiceEvent::Socket { channel, id, event } if *channel == self.channel && *id == self.id => match event {
                SocketEvent::Opened => self.greet(cx),
                SocketEvent::Text(text) => return self.receive(text, &mut cx.step),
                SocketEvent::Closed => self.fail(&mut cx.step),
            },
            _ => {}
        }
        None
    }

    fn greet(&mut self, cx: &mut Context) {
        let now = cx.step.now.steady;
        self.stage = Stage::Open {
            heard_at: now,
            ping_at: now + PING_MS,
        };
        let hello = Hello {
            version: VERSION,
            token: self.ticket.token.clone(),
            avatar: cx.preference(Preference::Avatar).to_owned(),
            level: strongest_bot_beaten(cx),
            shows_rated: true,
            ..self.hello.clone()
        };
        self.send(&ClientFrame::Hello(hello), &mut cx.step);
    }

    fn receive(&mut self, text: &str, step: &mut Step) -> Option<ServerFrame> {
        let Stage::Open { heard_at, .. } = &mut self.stage else {
            self.fail(step);
            return None;
        };
        *heard_at = step.now.steady;
        if text == PONG {
            return None;
        }
        // A frame that this build cannot read is from a later one.
        match serde_json::from_str(text).unwrap_or(ServerFrame::Bye {
            reason: CloseReason::PleaseUpdate,
        }) {
            ServerFrame::Bye {
                reason: CloseReason::Silent | CloseReason::ServerFault,
            } => self.fail(step),
            ServerFrame::Bye { reason } => self.stop(Stage::Ended(reason), step),
            frame => {
                self.failures = 0;
                self.is_greeted = true;
                return Some(frame);
            }
        }
        None
    }

    pub fn tick(&mut self, step: &mut Step) {
        let now = step.now.steady;
        match &mut self.stage {
            Stage::Resting { until } if *until <= now => {
                self.stage = Stage::Asking;
                step.emit(Effect::Store(Request::Ticket { enrols: self.enrols }));
            }
            Stage::Opening { gives_up_at } if *gives_up_at <= now => self.fail(step),
            Stage::Open { heard_at, .. } if *heard_at + SILENCE_MS <= now => self.fail(step),
            Stage::Open { ping_at, .. } if *ping_at <= now => {
                *ping_at = now + PING_MS;
                self.command(SocketCommand::Send(PING.to_owned()), step);
            }
            _ => {}
        }
        match self.stage {
            Stage::Resting { until: time } | Stage::Opening { gives_up_at: time } => step.wake_at(time),
            Stage::Open { heard_at, ping_at } => step.wake_at(ping_at.min(heard_at + SILENCE_MS)),
            Stage::Asking | Stage::Ended(_) => {}
        }
    }
}

/// Its level, or 0.
fn strongest_bot_beaten(cx: &Context) -> u8 {
    let Some(overview) = &cx.store.overview else { return 0 };
    let beaten = overview
        .totals
        .rivalries
        .iter()
        .rposition(|rivalry| rivalry.tally.won > 0);
    beaten.map_or(0, |index| index as u8 + 1)
}
