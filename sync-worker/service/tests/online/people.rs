//! Named players, a moderator, and a device that takes pushes.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use pollster::block_on;
use serde_json::{Value, json};
use throughline_protocol::api::{self, ApiError, Call};
use throughline_protocol::chat::Chat;
use throughline_protocol::ids::{FriendCode, GameCode, PlayerTag};
use throughline_protocol::live::{ClientFrame, Player, State};
use throughline_protocol::social::{
    Overview, PlayerRef, Presence, PushKind, Relationship, RelationshipChange, Subscription, Topic,
};
use throughline_service::memory::Edge;
use throughline_service::push::Keys;

use crate::support::*;

pub const HOUR: u64 = 3_600_000;
pub const PASSWORD: &str = "correct horse";

/// With push keys.
pub fn full_edge() -> Edge {
    let mut edge = edge();
    edge.settings.push_keys = Some(Keys {
        public: "key".into(),
        private: URL_SAFE_NO_PAD.encode([7; 32]),
        contact: "mailto:a@b.test".into(),
    });
    edge.settings.push_services = vec!["https://push.test".into()];
    edge
}

pub fn admin(edge: &Edge, path: &str, body: Value) -> Value {
    serde_json::from_str(&block_on(edge.post(&format!("api/v1/admin/{path}"), ADMIN, body.to_string().into())).body)
        .unwrap()
}

pub fn cases(edge: &Edge) -> Vec<Value> {
    admin(edge, "queue", json!({}))["cases"].as_array().unwrap().clone()
}

pub fn subscription(endpoint: &str) -> api::Subscribe {
    let p256dh = "BCVxsr7N_eNgVRqvHtD0zTZsEc6-VV-JvLexhqUzORcxaOzi6-AYWXvTBHm4bjyPjs7Vd8pZGH6SRpkNtoIAiw4".into();
    let endpoint = endpoint.into();
    let auth = URL_SAFE_NO_PAD.encode([1; 16]);
    api::Subscribe {
        subscription: Some(Subscription {
            endpoint,
            p256dh,
            auth,
            words: Default::default(),
            kinds: None,
        }),
    }
}

pub fn lobby_subscription() -> api::Subscribe {
    let mut call = subscription("https://push.test/1");
    call.subscription.as_mut().unwrap().kinds = Some(PushKind::ALL.into());
    call
}

pub struct Person<'a> {
    pub edge: &'a Edge,
    pub token: String,
    pub code: FriendCode,
}

impl<'a> Person<'a> {
    pub fn guest(edge: &'a Edge) -> Person<'a> {
        let person = Person {
            edge,
            token: account(edge),
            code: FriendCode::default(),
        };
        Person {
            code: person.inbox().code,
            ..person
        }
    }

    pub fn named(edge: &'a Edge, name: &str) -> Person<'a> {
        let person = Person::guest(edge);
        person
            .call(&api::Register {
                name: name.into(),
                password: PASSWORD.into(),
            })
            .unwrap();
        person
    }

    pub fn friends(edge: &'a Edge) -> [Person<'a>; 2] {
        let [ada, bo] = ["Ada", "Bo"].map(|name| Person::named(edge, name));
        ada.wish(&bo, RelationshipChange::Befriend).unwrap();
        bo.wish(&ada, RelationshipChange::Befriend).unwrap();
        [ada, bo]
    }

    pub fn id(&self) -> &str {
        self.token.split('.').next().unwrap()
    }

    pub fn call<C: Call>(&self, request: &C) -> Result<C::Answer, ApiError> {
        call(self.edge, &self.token, request)
    }

    pub fn inbox(&self) -> Overview {
        self.call(&api::ReadInbox { read: Vec::new() }).unwrap()
    }

    pub fn tag(&self) -> PlayerTag {
        self.inbox().player.tag
    }

    pub fn call_me(&self, name: &str) -> Result<Player, ApiError> {
        self.call(&api::ChooseName {
            name: Some(name.into()),
        })
        .map(|overview| overview.player)
    }

    pub fn say(&self, whom: PlayerRef, text: &str) -> Result<Chat, ApiError> {
        let key = self.edge.calls.borrow().len() as u32;
        self.call(&api::Say {
            whom,
            text: text.into(),
            key,
        })
    }

    pub fn listen(&self) -> Client<'a> {
        self.at(&format!("inbox/{}", self.id()))
    }

    pub fn at(&self, path: &str) -> Client<'a> {
        Client::new(self.edge, path, &self.token)
    }

    pub fn join(&self, code: &str) -> Client<'a> {
        self.at(&format!("match/{code}"))
    }

    pub fn ties(&self) -> Vec<(Relationship, Presence)> {
        self.inbox()
            .contacts
            .iter()
            .map(|contact| (contact.tie, contact.presence))
            .collect()
    }

    pub fn topics(&self) -> Vec<Topic> {
        self.inbox().notices.iter().map(|notice| notice.topic).collect()
    }

    pub fn wish(&self, other: &Person, wish: RelationshipChange) -> Result<Overview, ApiError> {
        self.call(&api::SetTie {
            whom: PlayerRef::Code(other.code.clone()),
            wish,
        })
    }

    pub fn finds(&self, text: &str) -> Vec<String> {
        let found = self.call(&api::Search { text: text.into() }).unwrap().players;
        found
            .into_iter()
            .map(|contact| contact.player.name.unwrap_or_default())
            .collect()
    }

    pub fn challenge(&self, other: &Person, days: Option<u8>) -> Result<GameCode, ApiError> {
        self.call(&api::OpenRoom {
            opponent: None,
            terms: Default::default(),
            setup: "classic".into(),
            timing: None,
            days,
            friend: Some(other.code.clone()),
        })
        .map(|room| room.code)
    }

    pub fn game(&self, code: &str) -> State {
        self.inbox().games.into_iter().find(|game| game.code == code).unwrap()
    }

    pub fn act(&self, code: &str, frame: ClientFrame) -> api::ActAnswer {
        self.call(&api::Act {
            code: code.into(),
            frame,
        })
        .unwrap()
    }

    pub fn mail(&self, code: &str, ply: usize, word: &str) -> api::ActAnswer {
        self.act(
            code,
            ClientFrame::Move {
                round: 0,
                ply,
                word: word.into(),
                thought_ms: 0,
            },
        )
    }
}

/// The game's code, and its players by seat.
pub fn mail_game<'a, 'b>([host, guest]: &'b [Person<'a>; 2], days: u8) -> (GameCode, [&'b Person<'a>; 2]) {
    let code = host.challenge(guest, Some(days)).unwrap();
    guest.join(&code).close();
    let seats = if host.game(&code).is_own_turn() {
        [host, guest]
    } else {
        [guest, host]
    };
    (code, seats)
}

/// The same, after `a3` and `c3`.
pub fn begun_mail_game<'a, 'b>(people: &'b [Person<'a>; 2], days: u8) -> (GameCode, [&'b Person<'a>; 2]) {
    let (code, [one, two]) = mail_game(people, days);
    one.mail(&code, 0, "a3");
    two.mail(&code, 1, "c3");
    (code, [one, two])
}
