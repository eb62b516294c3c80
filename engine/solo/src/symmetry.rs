//! Telling whether two positions are the same but for a turn, a mirror or the colours.

use throughline_rules::{Family, Game, Mark, Piece, Position, Symmetry, Ultimate};

/// All that the play from here depends on, with marks told apart only as `own` and the other. Not for Quantum.
pub fn state(position: &Position, own: Mark) -> Vec<u8> {
    let board = position.board();
    let code = |cell| match board.piece(cell) {
        None => 0,
        Some(Piece::Rock) => 1,
        Some(Piece::Mark(mark)) => 2 + u8::from(mark != own),
    };
    let mut state = Vec::from_iter(board.shape().cells().map(code));
    for side in [own, own.other()] {
        state.extend(position.pente().map(|pente| pente.pairs[side.index()]));
        state.extend(
            position
                .vanish()
                .iter()
                .flat_map(|vanish| vanish.trail(side))
                .map(|cell| cell.0 as u8),
        );
    }
    let is_live = |ultimate: &Ultimate| std::array::from_fn::<u8, 9, _>(|small| ultimate.is_live(small).into());
    state.extend(position.ultimate().into_iter().flat_map(is_live));
    state
}

/// The same for two games exactly when their positions differ only by a turn, a mirror or a change of colours.
pub fn likeness(game: &Game) -> Vec<u8> {
    let side = game.position().side();
    let shares_marks = game.position().family() == Family::EitherMark;
    let turned = Symmetry::all(game.setup())
        .into_iter()
        .filter_map(|symmetry| symmetry.game(game));
    let states = turned
        .flat_map(|game| [side, if shares_marks { side.other() } else { side }].map(|own| state(game.position(), own)));
    [game.setup().mode.key.as_bytes(), &states.min().unwrap_or_default()].concat()
}
