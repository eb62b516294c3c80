//! What names an account, a game, a player or a tournament. On the wire each is plain text.

use throughline_progress::text_id;
pub use throughline_progress::{ModeKey, PlayerTag};

text_id! {
    /// Known only to its owner and the server. Others know an account by its [`PlayerTag`] or its [`FriendCode`].
    AccountId
}

text_id! {
    /// A match's code, such as `7K3M-9QX2`. See [`crate::live::tidy_code`].
    GameCode
}

text_id! {
    /// The code that a player gives to somebody who is to be their friend.
    FriendCode
}

text_id! {
    /// An arena's id, or a bracket's code. See [`crate::tournament::tidy_id`].
    TournamentId
}
