//! Reaching a player who is away: pushes, which they opt into on each device, and the badge on the app's icon.

use throughline_protocol::account::Trouble;
use throughline_protocol::api::{Refusal, Subscribe};
use throughline_protocol::social::{NAME_SLOT, Subscription, Topic};

use super::Online;
use super::answers::{key_of, send};
use super::inbox::Toast;
use crate::message::Step;
use crate::{Effect, t, text};

/// Kept while this device wants pushes.
const KEY: &str = "push";

/// What the shell is to do. The first two are answered with [`PushNews`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Alert {
    /// With the server's key. It asks for permission if it has to, so it must come straight from a tap.
    Subscribe(String),
    /// Likewise, but with no tap: it asks for nothing, and takes the subscription that there is.
    Renew(String),
    Unsubscribe,
    Badge(usize),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PushNews {
    Subscribed {
        endpoint: String,
        p256dh: String,
        auth: String,
    },
    Denied,
    Unsupported,
    Failed,
}

#[derive(Default)]
pub(crate) struct Alerts {
    badge: Option<usize>,
    /// The language in which this page has subscribed. A browser may change its endpoint, so each launch does so afresh.
    language: Option<&'static str>,
    /// Whether the player has just asked for pushes, and so should hear of a failure.
    pub(super) is_asked: bool,
}

impl Online {
    pub fn wants_push(&self) -> bool {
        self.answers.get(KEY) == Some(true)
    }

    pub(super) fn want_push(&mut self, is_wanted: bool, step: &mut Step) {
        if is_wanted {
            self.answers.store(KEY, &true, step);
            self.inbox.alerts.is_asked = true;
            self.subscribe(step);
        } else {
            self.drop_push(step);
            send(&key_of(&Subscribe { subscription: None }), false, step);
        }
    }

    /// If the server is not told, it finds the subscription dead.
    pub(super) fn drop_push(&mut self, step: &mut Step) {
        if self.wants_push() {
            self.answers.keep(KEY, None, step);
            step.ask(Effect::Alert(Alert::Unsubscribe));
        }
    }

    fn subscribe(&mut self, step: &mut Step) {
        self.inbox.alerts.language = Some(text::language().tag);
        let key = self
            .inbox
            .overview
            .as_ref()
            .and_then(|overview| overview.push_key.clone());
        if let Some(key) = key {
            step.ask(Effect::Alert(if self.inbox.alerts.is_asked {
                Alert::Subscribe(key)
            } else {
                Alert::Renew(key)
            }));
        }
    }

    pub(super) fn hear_push(&mut self, news: &PushNews, step: &mut Step) {
        let why = match news.clone() {
            _ if !self.wants_push() => return,
            PushNews::Subscribed { endpoint, p256dh, auth } => {
                let topics = Topic::WORDS.map(|word| (word, t!(&format!("news-{word}"), name = NAME_SLOT)));
                let names = [
                    ("guest", t!("live-guest", tag = NAME_SLOT)),
                    ("former", t!("former-name")),
                ];
                let words = topics
                    .into_iter()
                    .chain(names)
                    .map(|(key, words)| (key.to_owned(), words))
                    .collect();
                return send(
                    &key_of(&Subscribe {
                        subscription: Some(Subscription {
                            endpoint,
                            p256dh,
                            auth,
                            words,
                        }),
                    }),
                    false,
                    step,
                );
            }
            PushNews::Failed if !self.inbox.alerts.is_asked => return,
            PushNews::Failed => "push-failed",
            PushNews::Denied => "push-denied",
            PushNews::Unsupported => "push-unsupported",
        };
        self.drop_push(step);
        self.inbox.show(Toast::Done(why), step);
    }

    pub(super) fn hear_of_subscribing(&mut self, trouble: Trouble, step: &mut Step) {
        if self.wants_push() && (self.inbox.alerts.is_asked || trouble == Trouble::Refused(Refusal::UnknownPushService))
        {
            self.drop_push(step);
            self.inbox.show(Toast::Trouble(trouble), step);
        }
    }

    pub(super) fn settle_alerts(&mut self, has_words: bool, step: &mut Step) {
        let unread = self.inbox.unread().count();
        // A push may have set the badge since the inbox was last seen, so a new socket sets it again.
        if self.inbox.link.as_ref().is_some_and(|link| !link.is_greeted) {
            self.inbox.alerts.badge = Some(usize::MAX);
        } else if self.inbox.alerts.badge.replace(unread).unwrap_or(0) != unread {
            step.ask(Effect::Alert(Alert::Badge(unread)));
        }
        if has_words
            && self.inbox.is_connected()
            && self.inbox.alerts.language != Some(text::language().tag)
            && self.wants_push()
        {
            self.inbox.alerts.is_asked = false;
            self.subscribe(step);
        }
    }
}
