//! Reaching a player who is away: pushes, which they opt into on each device, and the badge on the app's icon.

use throughline_core::summary::{self, WANTS_PUSH};
use throughline_core::{Context, Effect, PushCommand, PushEvent, Step, t, text};
use throughline_protocol::account::ClientError;
use throughline_protocol::api::{ApiError, ReadInbox, Subscribe};
use throughline_protocol::social::{NAME_SLOT, PushKind, Subscription, Topic};

use crate::answers::{key_of, send};
use crate::inbox::Toast;
use crate::online::Online;

#[derive(Default)]
pub(crate) struct PushState {
    badge: usize,
    /// A push may have set the badge since the inbox was last seen, so a new socket sets it again.
    is_badge_stale: bool,
    /// The language and the kinds with which this page has subscribed. A browser may change its endpoint, so each launch does so
    /// afresh.
    subscribed: Option<(&'static str, Vec<PushKind>)>,
    /// The player wants pushes, and the account that they need is being made.
    awaits_account: bool,
    /// Whether the player has just asked for pushes, and so should hear of a failure.
    is_asked: bool,
}

impl Online {
    pub fn wants_push(&self) -> bool {
        self.local.get_json(WANTS_PUSH) == Some(true)
    }

    pub fn want_push(&mut self, is_wanted: bool, cx: &mut Context) {
        if is_wanted && self.inbox.overview.is_none() {
            self.push.awaits_account = true;
            self.answers.ask(&ReadInbox { read: Vec::new() }, true, &mut cx.step);
        } else if is_wanted && self.push_key().is_none() {
            self.inbox.show(Toast::Done("push-absent"), &cx.step);
        } else if is_wanted {
            self.local.set_json(WANTS_PUSH, &true, &mut cx.step);
            self.push.is_asked = true;
            self.subscribe(PushCommand::Subscribe, cx);
        } else {
            summary::stop_pushes(cx);
            send(&key_of(&Subscribe { subscription: None }), false, &mut cx.step);
        }
    }

    pub fn want_lobby_pushes(&mut self, is_wanted: bool, cx: &mut Context) {
        summary::set_push_kind(cx, PushKind::Lobby, is_wanted);
        if is_wanted && !self.wants_push() {
            self.want_push(true, cx);
        }
    }

    pub fn renew_push(&mut self, cx: &mut Context) {
        if self.inbox.overview.is_some() && std::mem::take(&mut self.push.awaits_account) {
            self.want_push(true, cx);
        } else if self.wants_push() && self.inbox.is_connected() && self.push.subscribed != Some(terms(cx)) {
            self.push.is_asked = false;
            self.subscribe(PushCommand::Renew, cx);
        }
    }

    fn push_key(&self) -> Option<String> {
        self.inbox.overview.as_ref()?.push_key.clone()
    }

    fn subscribe(&mut self, command: fn(String) -> PushCommand, cx: &mut Context) {
        self.push.subscribed = Some(terms(cx));
        cx.step
            .effects
            .extend(self.push_key().map(|key| Effect::Push(command(key))));
    }

    pub fn receive_push_event(&mut self, event: &PushEvent, cx: &mut Context) {
        let why = match event.clone() {
            _ if !self.wants_push() => return,
            PushEvent::Subscribed { endpoint, p256dh, auth } => {
                // A browser that has been allowed to notify is likelier to keep the site's storage.
                if self.push.is_asked {
                    cx.account.persistence.ask_unless_granted(&mut cx.step);
                }
                let subscription = Some(Subscription {
                    endpoint,
                    p256dh,
                    auth,
                    words: push_sentences().collect(),
                    kinds: Some(summary::push_kinds(cx)),
                });
                return send(&key_of(&Subscribe { subscription }), false, &mut cx.step);
            }
            PushEvent::Failed if !self.push.is_asked => return,
            PushEvent::Failed => "push-failed",
            PushEvent::Denied => "push-denied",
            PushEvent::Unsupported => "push-unsupported",
        };
        summary::stop_pushes(cx);
        self.inbox.show(Toast::Done(why), &cx.step);
    }

    pub fn report_failed_subscription(&mut self, error: ClientError, cx: &mut Context) {
        if self.wants_push() && (self.push.is_asked || error == ClientError::Refused(ApiError::UnknownPushService)) {
            summary::stop_pushes(cx);
            self.inbox.show(Toast::Error(error), &cx.step);
        }
    }

    pub fn update_badge(&mut self, step: &mut Step) {
        let unread = self.inbox.unread().count()
            + self
                .conversations()
                .filter(|conversation| conversation.unread > 0)
                .count();
        if self
            .inbox
            .connection
            .as_ref()
            .is_some_and(|connection| !connection.is_greeted)
        {
            self.push.is_badge_stale = true;
        } else if self.push.is_badge_stale || self.push.badge != unread {
            self.push.is_badge_stale = false;
            self.push.badge = unread;
            step.emit(Effect::Push(PushCommand::Badge(unread)));
        }
    }
}

fn terms(cx: &Context) -> (&'static str, Vec<PushKind>) {
    (text::language().tag, summary::push_kinds(cx))
}

/// The server has no catalogs, so it is given the sentences in this device's language.
fn push_sentences() -> impl Iterator<Item = (String, String)> {
    let topics = Topic::WORDS.map(|word| (word, t!(&format!("news-{word}"), name = NAME_SLOT)));
    let names = [
        ("guest", t!("live-guest", tag = NAME_SLOT)),
        ("former", t!("former-name")),
        ("nickname", t!("live-nickname", name = NAME_SLOT)),
        ("message", t!("news-message", name = NAME_SLOT)),
        ("wanted", t!("news-wanted")),
    ];
    topics
        .into_iter()
        .chain(names)
        .map(|(key, sentence)| (key.to_owned(), sentence))
}
