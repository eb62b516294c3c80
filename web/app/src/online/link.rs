//! A socket, to the page's own object or to the inbox: opening it, greeting, noticing that it has died, and opening it again.

use throughline_protocol::account::Trouble;
use throughline_protocol::live::{Down, Farewell, GREETING_MS, Hello, PATH, PING, PING_MS, PONG, Up};
use throughline_protocol::store::{Request, Ticket};
use throughline_rules::Rng;

use super::{Page, Place};
use crate::Effect;
use crate::message::Step;

/// Two pings unanswered.
const SILENCE_MS: u64 = 2 * PING_MS + 2_000;
const FIRST_RETRY_MS: u64 = 300;
/// Well within a dropped player's grace.
const LONGEST_RETRY_MS: u64 = 5_000;
/// Nothing is lost by waiting, and a device may be offline for hours.
const LONGEST_INBOX_RETRY_MS: u64 = 60_000;

/// What the shell is to do. Opening one closes any other of its kind.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Order {
    Open { id: u32, url: String },
    Send(String),
    Close,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum News {
    Opened,
    Text(String),
    Closed,
}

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
    Ended(Farewell),
}

pub(crate) struct Link {
    pub place: Place,
    pub stage: Stage,
    id: u32,
    pub ticket: Ticket,
    /// Tries that have failed since the server was last heard.
    pub failures: u32,
    pub trouble: Option<Trouble>,
    /// Whether the server has answered this socket's greeting.
    pub is_greeted: bool,
}

impl Link {
    pub fn new(place: Place) -> Link {
        Link {
            place,
            stage: Stage::Resting { until: 0 },
            id: 0,
            ticket: Ticket::default(),
            failures: 0,
            trouble: None,
            is_greeted: false,
        }
    }

    fn is_to_inbox(&self) -> bool {
        self.place.page == Page::Inbox
    }

    fn order(&self, order: Order, step: &mut Step) {
        step.ask(if self.is_to_inbox() {
            Effect::InboxSocket(order)
        } else {
            Effect::Socket(order)
        });
    }

    pub fn close(self, step: &mut Step) {
        self.order(Order::Close, step);
    }

    pub fn send(&self, frame: &Up, step: &mut Step) {
        if let (Stage::Open { .. }, Ok(text)) = (self.stage, serde_json::to_string(frame)) {
            self.order(Order::Send(text), step);
        }
    }

    /// There is reason to think that the trouble has passed.
    pub fn hurry(&mut self) {
        if let Stage::Resting { until } = &mut self.stage {
            *until = 0;
        }
    }

    pub fn fail(&mut self, rng: &mut Rng, step: &mut Step) {
        let longest = if self.is_to_inbox() {
            LONGEST_INBOX_RETRY_MS
        } else {
            LONGEST_RETRY_MS
        };
        let wait = (FIRST_RETRY_MS << self.failures.min(8)).min(longest) as u32;
        // Spread out, so that everyone who lost the server together does not come back together.
        self.stop(
            Stage::Resting {
                until: step.now.steady + u64::from(wait / 2 + rng.below(wait / 2)),
            },
            step,
        );
        self.failures += 1;
    }

    fn stop(&mut self, stage: Stage, step: &mut Step) {
        (self.stage, self.is_greeted, self.id) = (stage, false, 0);
        self.order(Order::Close, step);
    }

    pub fn hear_ticket(&mut self, answer: Result<Ticket, Trouble>, rng: &mut Rng, step: &mut Step) {
        match answer {
            _ if self.stage != Stage::Asking => {}
            Err(trouble) => {
                self.trouble = Some(trouble);
                self.fail(rng, step);
            }
            Ok(Ticket { token: None, .. }) if self.place.enrols() || self.is_to_inbox() => {
                self.stop(Stage::Ended(Farewell::SignedOut), step)
            }
            Ok(ticket) => {
                let account = ticket
                    .token
                    .as_deref()
                    .and_then(|token| token.split('.').next())
                    .unwrap_or_default();
                let path = self.place.socket().unwrap_or_else(|| format!("inbox/{account}"));
                let url = format!("{}{PATH}{path}", ticket.server.replacen("http", "ws", 1));
                (self.id, self.ticket, self.trouble) = (rng.next_u32().max(1), ticket, None);
                self.stage = Stage::Opening {
                    gives_up_at: step.now.steady + GREETING_MS,
                };
                self.order(Order::Open { id: self.id, url }, step);
            }
        }
    }

    /// Gives a frame that is not the link's own business. `hello` is sent, with the token, once the socket is open.
    pub fn hear(&mut self, id: u32, news: &News, hello: Hello, rng: &mut Rng, step: &mut Step) -> Option<Down> {
        let now = step.now.steady;
        match (news, &mut self.stage) {
            _ if id != self.id => {}
            (News::Opened, stage) => {
                *stage = Stage::Open {
                    heard_at: now,
                    ping_at: now + PING_MS,
                };
                let (token, only_watches) = (self.ticket.token.clone(), self.place.page == Page::Watch);
                self.send(
                    &Up::Hello(Hello {
                        token,
                        only_watches,
                        ..hello
                    }),
                    step,
                );
            }
            (News::Text(text), Stage::Open { heard_at, .. }) => {
                *heard_at = now;
                // A frame that this build cannot read is from a later one.
                let frame = (text != PONG).then(|| {
                    serde_json::from_str(text).unwrap_or(Down::Bye {
                        reason: Farewell::PleaseUpdate,
                    })
                });
                match frame? {
                    Down::Bye {
                        reason: Farewell::Silent | Farewell::ServerFault,
                    } => self.fail(rng, step),
                    Down::Bye { reason } => self.stop(Stage::Ended(reason), step),
                    frame => {
                        (self.failures, self.is_greeted) = (0, true);
                        return Some(frame);
                    }
                }
            }
            _ => self.fail(rng, step),
        }
        None
    }

    pub fn drive(&mut self, rng: &mut Rng, step: &mut Step) {
        let now = step.now.steady;
        match &mut self.stage {
            Stage::Resting { until } if *until <= now => {
                self.stage = Stage::Asking;
                step.ask(Effect::Store(Request::Ticket {
                    enrols: self.place.enrols(),
                }));
            }
            Stage::Opening { gives_up_at } if *gives_up_at <= now => self.fail(rng, step),
            Stage::Open { heard_at, .. } if *heard_at + SILENCE_MS <= now => self.fail(rng, step),
            Stage::Open { ping_at, .. } if *ping_at <= now => {
                *ping_at = now + PING_MS;
                self.order(Order::Send(PING.to_owned()), step);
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
