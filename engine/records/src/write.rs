//! Records for other programs. Each is `None` for a game that its format cannot hold. A swap changes who holds a colour
//! and not the stones, so it is left out.

use throughline_rules::{Cell, Family, Game, Goal, Seat};

fn stones(game: &Game) -> Option<Vec<Cell>> {
    let setup = game.setup();
    let is_gomoku =
        (setup.family(), setup.mode.goal, setup.run) == (Family::Line, Goal::MakeLine, 5) && setup.rocks.is_empty();
    is_gomoku.then(|| game.moves().iter().flat_map(|played| played.cells()).collect())
}

/// From 0 at the top left.
fn place(game: &Game, cell: Cell) -> [u8; 2] {
    let shape = game.setup().shape;
    let [column, row, _] = shape.coordinates(cell);
    [column as u8, shape.height - 1 - row as u8]
}

pub fn sgf(game: &Game) -> Option<String> {
    let setup = game.setup();
    let stones = stones(game)?;
    let point = |&cell: &Cell| {
        let [x, y] = place(game, cell).map(|number| char::from(b'a' + number));
        format!("[{x}{y}]")
    };
    let rule = if setup.exact { "Standard" } else { "Freestyle" };
    let colour = |ply: usize| ["B", "W"][(ply + setup.turn.index()) % 2];
    let mut text = format!("(;FF[4]GM[4]SZ[{}]RU[{rule}]PL[{}]", setup.shape.width, colour(0));
    for (name, marks) in ["AB", "AW"]
        .into_iter()
        .zip(&setup.marks)
        .filter(|(_, marks)| !marks.is_empty())
    {
        text.extend([name.to_owned()].into_iter().chain(marks.iter().map(point)));
    }
    text.extend(
        stones
            .iter()
            .enumerate()
            .map(|(ply, cell)| format!(";{}{}", colour(ply), point(cell))),
    );
    Some(text + ")\n")
}

pub fn psq(game: &Game) -> Option<String> {
    let setup = game.setup();
    let stones = stones(game).filter(|_| setup.turn == Seat::One && setup.marks.iter().all(Vec::is_empty))?;
    let line = |cell: Cell| {
        let [x, y] = place(game, cell);
        format!("{},{},0\r\n", x + 1, y + 1)
    };
    Some(format!(
        "Piskvorky {0}x{0}, 11:11, 0\r\n{1}-1\r\n",
        setup.shape.width,
        stones.into_iter().map(line).collect::<String>()
    ))
}
