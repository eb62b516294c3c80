//! The position editor. An edited position is a game with starting marks and no moves, so the rules check it.

use throughline_rules::{Cell, Game, Mark, Opening, PAIRS_TO_WIN, Piece, Seat, Setup, SetupError};

/// `None` where a position is more than its marks, or is one that no game can start from.
pub fn as_start(game: &Game) -> Option<Game> {
    let position = game.position();
    let board = game.position().board();
    let cells = |piece: Piece| {
        board
            .shape()
            .cells()
            .filter(|&cell| board.piece(cell) == Some(piece))
            .collect()
    };
    let (bombs, walls) = position
        .powers()
        .map_or(([0; 2], [0; 2]), |powers| (powers.bombs, powers.walls));
    let setup = Setup {
        opening: Opening::Free,
        rocks: cells(Piece::Rock),
        marks: Mark::BOTH.map(|mark| cells(Piece::Mark(mark))),
        turn: Seat::BOTH[position.side().index()],
        bombs,
        walls,
        captures: position.pente().map_or([0; 2], |pente| pente.pairs),
        ..game.setup().clone()
    };
    Game::new(setup).ok().filter(|_| game.setup().mode.takes.starting_marks)
}

/// Pressing a cell that already holds the brush's piece clears it. Where marks fall, a press means its column's top.
pub fn paint(game: &Game, pressed: Cell, brush: Option<Piece>) -> Result<Game, SetupError> {
    let board = game.position().board();
    let mut setup = game.setup().clone();
    let column = board.shape().coordinates(pressed)[0];
    let top = || {
        board
            .shape()
            .cells()
            .filter(|&cell| board.shape().coordinates(cell)[0] == column && board.piece(cell).is_some())
            .last()
    };
    let cell = match (game.position().family().falls(), brush, board.piece(pressed)) {
        (true, None, _) => top(),
        (true, Some(_), None) => board.landing(column as u8),
        _ => None,
    };
    let cell = cell.unwrap_or(pressed);
    for cells in setup.marks.iter_mut().chain([&mut setup.rocks]) {
        cells.retain(|&own| own != cell);
    }
    match brush.filter(|&piece| board.piece(cell) != Some(piece)) {
        Some(Piece::Mark(mark)) => setup.marks[mark.index()].push(cell),
        Some(Piece::Rock) => setup.rocks.push(cell),
        None => {}
    }
    Game::new(setup)
}

pub fn cleared(game: &Game) -> Option<Game> {
    Game::new(Setup {
        marks: Default::default(),
        rocks: Vec::new(),
        captures: [0; 2],
        ..game.setup().clone()
    })
    .ok()
}

pub fn with_turn_switched(game: &Game) -> Option<Game> {
    Game::new(Setup {
        turn: game.setup().turn.other(),
        ..game.setup().clone()
    })
    .ok()
}

/// Pente: one more pair taken by this side, or none again after the most that it can have.
pub fn with_capture(game: &Game, side: Mark) -> Option<Game> {
    let mut setup = game.setup().clone();
    setup.captures[side.index()] = (setup.captures[side.index()] + 1) % PAIRS_TO_WIN;
    Game::new(setup).ok()
}
