//! Text chat. Two players have one conversation, which they can add to as friends, or while they share a private room.

use serde::{Deserialize, Serialize};

use crate::live::Player;

pub const MAX_MESSAGE_CHARS: usize = 1_000;
/// In each conversation.
pub const MESSAGES_KEPT: u64 = 500;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ChatMessage {
    /// A later message has a higher one.
    pub id: u64,
    pub at: u64,
    pub is_own: bool,
    pub text: String,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Chat {
    /// The earliest first.
    pub messages: Vec<ChatMessage>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Conversation {
    pub player: Player,
    /// The id of its latest message.
    pub last: u64,
    pub unread: u32,
    /// Messages still arrive, but count as read and send no push.
    pub is_muted: bool,
}

/// One line, without the characters that would reorder the text around it.
pub fn tidy_message(typed: &str) -> String {
    let is_kept = |sign: &char| !matches!(sign, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let line = typed
        .chars()
        .filter(is_kept)
        .map(|sign| if sign.is_control() { ' ' } else { sign });
    String::from_iter(line).trim().to_owned()
}
