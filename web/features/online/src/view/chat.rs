//! The list of conversations, and one of them as a page or as a sheet over a game.

use throughline_core::ui::{Block, Button, SheetView, Widget};
use throughline_core::{Icon, Input, t};
use throughline_protocol::account::ClientError;
use throughline_protocol::api::{self, ApiError};
use throughline_protocol::chat::{ChatMessage, Conversation};
use throughline_protocol::ids::PlayerTag;
use throughline_protocol::social::{PlayerRef, Relationship};

use super::blocks::player_list;
use super::{Bubble, ChatView, PlayerRow, ViewContext, friends, inbox_state, report};
use crate::answers::key_of;
use crate::online::Online;
use crate::{Action, OnlineSheet, Page, labels};

/// A message that comes this long after the last shows its time.
const PAUSE_MS: u64 = 30 * 60_000;

pub(crate) fn news(online: &Online) -> Option<String> {
    let count: u32 = online.conversations().map(|conversation| conversation.unread).sum();
    (count > 0).then(|| t!("chat-unread", count = count))
}

fn bubbles(messages: &[ChatMessage]) -> impl Iterator<Item = Bubble> {
    let earlier = [0].into_iter().chain(messages.iter().map(|message| message.at));
    messages.iter().zip(earlier).map(|(message, earlier)| Bubble {
        text: message.text.clone(),
        kind: if message.is_own { "own" } else { "theirs" },
        at: (message.at > earlier + PAUSE_MS).then_some(message.at),
    })
}

fn refusal(error: ClientError) -> String {
    match error {
        ClientError::Refused(ApiError::NotFound) => t!("chat-closed"),
        error => labels::error(error),
    }
}

fn view(cx: &ViewContext, tag: &PlayerTag, whom: &PlayerRef) -> ChatView {
    let chats = &cx.online.chats;
    let fetched = chats
        .fetched
        .as_ref()
        .filter(|(with, _)| with == tag)
        .map(|(_, chat)| &chat.messages[..]);
    let unsent = Vec::from_iter(chats.unsent.iter().filter(|unsent| unsent.to == *tag));
    let waiting = unsent.iter().map(|unsent| Bubble {
        text: unsent.call.text.clone(),
        kind: "unsent",
        at: None,
    });
    let bubbles = Vec::from_iter(bubbles(fetched.unwrap_or_default()).chain(waiting));
    let can_send = match friends::tie_to(cx, tag) {
        Relationship::Friend => true,
        tie => tie != Relationship::Blocked && matches!(whom, PlayerRef::Opponent(_)),
    };
    let failed_to_send = unsent.iter().find_map(|unsent| unsent.error);
    let failed_to_read = cx.online.answers.error_with::<api::ReadChat>();
    let mut buttons = Vec::new();
    buttons.extend(
        failed_to_send
            .or(failed_to_read)
            .map(|_| Button::new(t!("action-retry"), Input::from(Action::Resend(true)))),
    );
    buttons.extend(failed_to_send.map(|_| Button::new(t!("action-discard"), Input::from(Action::Resend(false)))));
    if let Some(Conversation { is_muted, .. }) = cx.online.conversation(tag) {
        let flip = Action::CallFromSheet(key_of(&api::MuteChat {
            tag: tag.clone(),
            is_muted: !is_muted,
        }));
        buttons.push(
            Button::new(
                t!(if *is_muted { "chat-unmute" } else { "chat-mute" }),
                Input::from(flip),
            )
            .icon(Icon::Mute),
        );
        buttons.extend(report::block_offer(cx, whom));
        buttons.push(
            Button::new(t!("report"), Input::open_sheet(OnlineSheet::ReportChat(whom.clone()))).icon(Icon::Warning),
        );
    }
    ChatView {
        note: match fetched {
            _ if !can_send => t!("chat-closed"),
            Some([]) if bubbles.is_empty() => t!("chat-empty"),
            _ => String::new(),
        },
        bubbles,
        error: failed_to_send.or(failed_to_read).map(refusal),
        can_send,
        buttons,
    }
}

pub(crate) fn sheet(cx: &ViewContext) -> Option<SheetView> {
    let (tag, whom) = cx.screen.chat_partner(cx)?;
    let mut chat = view(cx, &tag, &whom);
    chat.buttons.push(Button::new(t!("action-done"), Input::CloseSheet));
    Some(SheetView {
        title: labels::name(cx.screen.opponent()?),
        form: Some(Widget::new(chat)),
        ..SheetView::default()
    })
}

pub(crate) fn page(cx: &ViewContext) -> (String, Vec<Block>) {
    let Some((tag, whom)) = cx.screen.chat_partner(cx) else {
        return (t!("chats"), list(cx));
    };
    let mut chat = view(cx, &tag, &whom);
    let delete = Button::new(
        t!("chat-delete"),
        Input::open_sheet(OnlineSheet::DeleteChat(tag.clone())),
    )
    .icon(Icon::Discard);
    chat.buttons.extend(cx.online.conversation(&tag).map(|_| delete));
    chat.buttons
        .push(Button::new(t!("player-page"), Input::from(Page::Player.of(&tag))).icon(Icon::Profile));
    (
        cx.screen
            .player(&whom)
            .map_or_else(|| t!("chats"), |player| labels::name(&player)),
        vec![Block::Form(Widget::new(chat))],
    )
}

/// The conversations, and then the friends with whom there is none yet.
fn list(cx: &ViewContext) -> Vec<Block> {
    let contacts = cx.online.inbox.overview.iter().flat_map(|overview| &overview.contacts);
    let friends = contacts
        .filter(|contact| contact.tie == Relationship::Friend)
        .map(|contact| &contact.player.tag);
    let begun = cx.online.conversations().map(|conversation| &conversation.player.tag);
    let row = |tag: &PlayerTag| {
        let tier = match cx.online.conversation(tag) {
            Some(Conversation { is_muted: true, .. }) => t!("chat-muted"),
            Some(&Conversation {
                unread: count @ 1.., ..
            }) => t!("chat-unread", count = count),
            _ => String::new(),
        };
        let open = Button::new(t!("inbox-open"), Input::from(Page::Chat.of(tag)));
        Some(PlayerRow {
            tier,
            buttons: vec![open],
            ..PlayerRow::of(&cx.screen.player(&PlayerRef::Tag(tag.clone()))?)
        })
    };
    let rows = Vec::from_iter(
        begun
            .chain(friends.filter(|tag| cx.online.conversation(tag).is_none()))
            .filter_map(row),
    );
    let list = if rows.is_empty() {
        Block::Scene("empty", t!("chats-empty"))
    } else {
        player_list(rows)
    };
    [inbox_state(cx), vec![list]].concat()
}
