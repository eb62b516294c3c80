//! The guided first contract, in which both sides follow a script.

use crate::{Action, Board, Game, Kind, Topology};

pub(crate) const GOAL: u32 = 8;

/// Each of the player's actions: the name of the lesson that goes with it, the action, and the opponent's reply.
const SCRIPT: [(&str, &str, &str); 25] = [
    ("claim", "claim:C", ""),
    ("end", "wait", "claim:J claim:Z wait"),
    ("source", "claim:E", ""),
    ("saving", "wait", "claim:H wait"),
    ("supply", "claim:G", ""),
    ("watch", "wait", "claim:F wait"),
    ("contest", "contest:H", ""),
    ("ripen", "wait", "claim:D contest:E wait"),
    ("capture", "capture:H", ""),
    ("cut", "fortify:H", ""),
    ("lapse", "wait", "contest:H fortify:Z wait"),
    ("brace", "fortify:H", ""),
    ("weak", "contest:F", ""),
    ("together", "contest:D", ""),
    ("hold", "wait", "fortify:J fortify:J fortify:Z wait"),
    ("take", "capture:F", ""),
    ("last", "capture:D", ""),
    ("check", "wait", "contest:G fortify:J fortify:K fortify:K wait"),
    ("guard", "fortify:G", ""),
    ("defence", "fortify:G", ""),
    ("wall", "fortify:G", ""),
    ("second", "wait", "contest:H wait"),
    ("price", "contest:Z", ""),
    ("again", "fortify:H", ""),
    ("third", "wait", "fortify:Z wait"),
];

pub(crate) fn board() -> Board {
    let points = "-70,174;40,174;-90,104;20,104;-70,35;40,35;";
    crate::save::read_board(Topology::Linear, 12, points, "ABACBDCDCEDFEFEG").expect("the board is well formed")
}

pub fn lessons() -> impl Iterator<Item = &'static str> {
    SCRIPT.into_iter().map(|(lesson, ..)| lesson)
}

/// In a guided contract: the present lesson, and what is left of the actions that go with it.
pub fn cue(game: &Game) -> Option<(&'static str, Vec<Action>)> {
    let mut played = (game.contract.offer.kind == Kind::Training && !game.is_over()).then_some(game.actions().len())?;
    SCRIPT.into_iter().find_map(|(lesson, own, reply)| {
        let actions = Action::read_all(&format!("{own} {reply}"))?;
        let left = actions
            .get(played..)
            .filter(|left| !left.is_empty())
            .map(<[Action]>::to_vec);
        played = played.saturating_sub(actions.len());
        Some((lesson, left?))
    })
}
