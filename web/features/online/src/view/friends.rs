//! Friends: challenges, requests, the list, and finding somebody.

use std::cmp::Reverse;

use throughline_core::ui::{Block, Button, CodesView, Tone};
use throughline_core::{Icon, Input, Route, Shared, t, text};
use throughline_game::names;
use throughline_protocol::api;
use throughline_protocol::ids::{FriendCode, PlayerTag};
use throughline_protocol::live::{ClientFrame, State, Timing};
use throughline_protocol::social::{Contact, PlayerRef, Presence, Relationship, RelationshipChange};
use throughline_rules::Setup;
use throughline_rules::clock::Pace;

use super::{EntryView, PlayerRow, ViewContext, inbox_state, mode_name, name_of};
use crate::answers::key_of;
use crate::view::blocks::{entry, player_list};
use crate::{Action, EntryKind, OnlineSheet, Page, labels};

fn found(cx: &ViewContext) -> Option<Vec<Contact>> {
    Some(cx.online.answers.answer(cx.screen.search.as_ref()?)?.players)
}

/// From the inbox or, as a stranger, from the last search.
pub(crate) fn contact(cx: &ViewContext, code: &FriendCode) -> Option<Contact> {
    let known = cx
        .online
        .inbox
        .overview
        .iter()
        .flat_map(|overview| overview.contacts.clone());
    let strangers = found(cx).into_iter().flatten().map(|contact| Contact {
        tie: Relationship::Stranger,
        ..contact
    });
    known.chain(strangers).find(|contact| contact.code == *code)
}

pub(crate) fn tie_to(cx: &ViewContext, tag: &PlayerTag) -> Relationship {
    let mut contacts = cx.online.inbox.overview.iter().flat_map(|overview| &overview.contacts);
    contacts
        .find(|contact| contact.player.tag == *tag)
        .map_or(Relationship::Stranger, |contact| contact.tie)
}

pub(crate) fn wish(id: &str, whom: PlayerRef, wish: RelationshipChange) -> Button {
    Button::new(t!(id), Action::call(&api::SetTie { whom, wish }))
}

fn row(
    cx: &ViewContext,
    Contact {
        code,
        player,
        tie,
        presence,
    }: &Contact,
) -> PlayerRow {
    let whom = PlayerRef::Code(code.clone());
    let mode = cx.store.last_options.setup().mode;
    let presence = (*tie == Relationship::Friend && cx.online.inbox.is_connected())
        .then_some(["offline", "online", "searching", "playing"][*presence as usize]);
    let button = match tie {
        Relationship::Stranger => wish("friend-add", whom, RelationshipChange::Befriend).tone(Tone::Primary),
        Relationship::Asking => wish("friend-accept", whom, RelationshipChange::Befriend).tone(Tone::Primary),
        Relationship::Asked => wish("friend-withdraw", whom, RelationshipChange::Part),
        Relationship::Blocked => wish("friend-unblock", whom, RelationshipChange::Part),
        Relationship::Friend => {
            let setup = Setup::new(mode).to_string();
            let timing = Some(Timing::of(mode, Pace::Standard));
            let challenge = Button::new(
                t!("friend-challenge"),
                Action::call(&api::OpenRoom {
                    friend: Some(code.clone()),
                    ..api::OpenRoom::new(&setup, timing)
                }),
            );
            challenge.tone(if presence == Some("online") {
                Tone::Primary
            } else {
                Tone::Plain
            })
        }
    };
    let more = Button::new(
        t!("friend-more", name = name_of(Some(player))),
        Input::open_sheet(OnlineSheet::Player(PlayerRef::Code(code.clone()))),
    );
    PlayerRow {
        tier: match tie {
            Relationship::Asked => t!("friend-asked"),
            _ => presence.map(|word| t!(&format!("presence-{word}"))).unwrap_or_default(),
        },
        presence,
        buttons: vec![button],
        more: Some(more.icon(Icon::More)),
        ..PlayerRow::of(player)
    }
}

/// The mode, the clock, and whatever else a player would want to know before accepting.
pub(crate) fn terms(state: &State) -> String {
    let clock = state
        .mail
        .map(|mail| t!("mail-pace", days = mail.days))
        .or(state.timing.map(labels::clock));
    let setup = state.game.setup();
    let opening = (setup.opening != setup.mode.opening).then(|| names::opening_name(setup.opening));
    let handicap = state
        .you
        .into_iter()
        .flat_map(|you| [(you, "terms-your-head-start"), (you.other(), "terms-their-head-start")]);
    let handicap = handicap
        .filter(|(seat, _)| !setup.marks[seat.index()].is_empty())
        .map(|(_, id)| t!(id));
    let rated = state.is_rated.then(|| t!("terms-rated"));
    text::dotted(
        [names::mode_name(setup)]
            .into_iter()
            .chain(opening)
            .chain(clock)
            .chain(handicap)
            .chain(rated),
    )
}

fn challenge(state: &State) -> Option<PlayerRow> {
    let [own, other] = state.sides().filter(|sides| sides.iter().any(|side| side.is_invited))?;
    let player = other.player.as_ref()?;
    let call_off = Action::call(&api::Act {
        code: state.code.clone(),
        frame: ClientFrame::Resign,
    });
    let go = Button::new(
        t!(if own.is_invited {
            "friend-accept"
        } else {
            "challenge-open"
        }),
        Input::from(Page::Join.of(&state.code)),
    );
    Some(PlayerRow {
        tier: terms(state),
        buttons: vec![go.tone(if own.is_invited { Tone::Primary } else { Tone::Plain })],
        more: Some(
            Button::new(
                t!(if own.is_invited {
                    "live-decline"
                } else {
                    "friend-withdraw"
                }),
                call_off,
            )
            .icon(Icon::Close),
        ),
        ..PlayerRow::of(player)
    })
}

fn list(id: &str, rows: Vec<PlayerRow>) -> Vec<Block> {
    if rows.is_empty() {
        Vec::new()
    } else {
        vec![Block::Heading(t!(id)), player_list(rows)]
    }
}

pub(crate) fn challenges(cx: &ViewContext, is_wanted: impl Fn(&State) -> bool) -> Vec<Block> {
    let games = cx.online.inbox.overview.iter().flat_map(|overview| &overview.games);
    list(
        "challenges",
        games.filter(|state| is_wanted(state)).filter_map(challenge).collect(),
    )
}

fn search(cx: &ViewContext) -> Vec<Block> {
    let result = cx
        .screen
        .search
        .as_ref()
        .map(|call| cx.online.answers.result(&key_of(call)));
    let (error, results) = match (result, found(cx)) {
        (Some(Some(Err(error))), _) => (Some(labels::error(error)), Vec::new()),
        (Some(None), _) => (None, vec![Block::Loading]),
        (_, Some(players)) if players.is_empty() => (Some(t!("friend-none-found")), Vec::new()),
        (_, players) => {
            let rows = players.map(|all| {
                all.iter()
                    .filter_map(|found| Some(row(cx, &contact(cx, &found.code)?)))
                    .collect()
            });
            (None, list("friend-found", rows.unwrap_or_default()))
        }
    };
    let field = EntryView {
        kind: EntryKind::Player,
        label: t!("friend-find"),
        submit: t!("friend-search"),
        can_submit: true,
        error,
    };
    [entry(field)].into_iter().chain(results).collect()
}

pub(crate) fn page(cx: &ViewContext) -> Vec<Block> {
    let Some(overview) = cx.online.inbox.overview.as_ref() else {
        return inbox_state(cx);
    };
    let mut contacts = overview.contacts.clone();
    contacts.sort_by_key(|contact| {
        (
            contact.tie == Relationship::Asked,
            Reverse(contact.presence > Presence::Offline),
            labels::name(&contact.player).to_lowercase(),
        )
    });
    let rows = |ties: &[Relationship]| {
        Vec::from_iter(
            contacts
                .iter()
                .filter(|own| ties.contains(&own.tie))
                .map(|own| row(cx, own)),
        )
    };
    let friends = match rows(&[Relationship::Friend, Relationship::Asked]) {
        none if none.is_empty() => vec![Block::Text(t!("friends-empty"))],
        rows => {
            let help = t!("friends-help", mode = mode_name(cx.store.last_options.setup().mode));
            [list("friends-yours", rows), vec![Block::Text(help)]].concat()
        }
    };
    let invitation = Input::Share(Shared::Link(Route::from(Page::Friends.of(&overview.code))));
    let code = vec![
        Block::Heading(t!("friend-code")),
        Block::Codes(CodesView {
            codes: vec![overview.code.to_string()],
            qr: None,
        }),
        Block::Buttons(vec![Button::new(t!("live-share"), invitation).icon(Icon::Share)]),
    ];
    let unnamed = cx
        .store
        .membership()
        .is_some_and(|membership| membership.name.is_none())
        .then(|| Block::Text(t!("friends-unnamed")));
    let requests = list("friend-requests", rows(&[Relationship::Asking]));
    let blocked = list("friends-blocked", rows(&[Relationship::Blocked]));
    // The field comes first, so that nothing that arrives can move it while it is typed in.
    [
        search(cx),
        inbox_state(cx),
        challenges(cx, |_| true),
        requests,
        friends,
        code,
        Vec::from_iter(unnamed),
        blocked,
    ]
    .concat()
}
