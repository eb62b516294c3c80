//! What was notable about a game, by the rules' own threat check.

use throughline_rules::threats::{open_lines, standing_wins};
use throughline_rules::{Event, Family, Game, Goal, Position, Reason, Seat};

/// A win after this many threats is a comeback.
const COMEBACK_THREATS: u32 = 3;

pub fn moves_of(game: &Game, seat: Seat) -> u32 {
    game.movers().iter().filter(|&&mover| mover == seat).count() as u32
}

/// The position after each move of this seat, and what the move did.
fn turns_of(game: &Game, seat: Seat) -> impl Iterator<Item = (Position, Vec<Event>)> {
    let mut position = game.rewound(0).position().clone();
    game.moves()
        .iter()
        .zip(game.movers())
        .filter_map(move |(&played, &mover)| {
            let events = position.try_play(played).ok()?;
            (mover == seat).then(|| (position.clone(), events))
        })
}

/// After how many of its moves the other seat threatened to win.
pub fn threats_against(game: &Game, seat: Seat) -> u32 {
    turns_of(game, seat.other())
        .filter(|(position, _)| !standing_wins(position).is_empty())
        .count() as u32
}

/// Whether the move threatens in two directions: to win or, where five make a line, with an open three.
pub fn is_crossing(after: &Position, events: &[Event]) -> bool {
    let placed = events.iter().find_map(|event| match *event {
        Event::Placed { cell, mark } | Event::Fell { cell, mark } => Some((cell, mark)),
        _ => None,
    });
    let board = after.board();
    let geometry = after.board().geometry();
    let has_own_lines =
        after.goal() == Goal::MakeLine && !matches!(after.family(), Family::EitherMark | Family::Ultimate);
    let Some((cell, mark)) = placed.filter(|_| has_own_lines) else {
        return false;
    };
    let step = |window: u16| geometry.window(window)[1].0.abs_diff(geometry.window(window)[0].0);
    let directions = geometry
        .windows_through(cell)
        .chunk_by(|&one, &next| step(one) == step(next));
    let threats = directions
        .filter(|windows| windows.iter().any(|&window| board.gap(window, mark) == Some(1)))
        .count();
    threats
        + if geometry.run() == 5 {
            open_lines(board, cell, mark)
        } else {
            0
        }
        > 1
}

pub fn has_forked(game: &Game, seat: Seat) -> bool {
    turns_of(game, seat).any(|(position, events)| position.outcome().is_none() && is_crossing(&position, &events))
}

pub fn pairs_taken(game: &Game, seat: Seat) -> u32 {
    game.position()
        .pente()
        .map_or(0, |pente| pente.pairs[game.position().side_of(seat).index()].into())
}

/// The words that a win's fact keeps, for achievements.
pub fn of_win(game: &Game, winner: Seat) -> Vec<&'static str> {
    let threats = threats_against(game, winner);
    let position = game.position();
    // These two have no standing threats to count.
    let counts_threats = position.ultimate().is_none() && position.quantum().is_none();
    let feats = [
        ("fork", has_forked(game, winner)),
        ("untouched", threats == 0 && counts_threats),
        ("comeback", threats >= COMEBACK_THREATS),
        (
            "captures",
            position
                .outcome()
                .is_some_and(|outcome| outcome.reason == Reason::Captures),
        ),
    ];
    feats
        .into_iter()
        .filter(|&(_, is_so)| is_so)
        .map(|(word, _)| word)
        .collect()
}
