//! One game as Piskvork's `.psq`. An opening's decisions change who holds a colour and not the stones, so they are left out.

use throughline_rules::Game;

use super::begins_empty;
use crate::rule;

/// `None` for a game that the format cannot hold.
pub fn psq(game: &Game) -> Option<String> {
    let setup = Some(game.setup()).filter(|setup| begins_empty(setup))?;
    let mut text = format!("Piskvorky {0}x{0}, 11:11, 0\r\n", setup.shape.width);
    for cell in game
        .moves()
        .iter()
        .filter(|played| !played.is_decision())
        .flat_map(|played| played.cells())
    {
        let [column, row, _] = setup.shape.coordinates(cell);
        text += &format!("{},{},0\r\n", column + 1, i32::from(setup.shape.height) - row);
    }
    text += "-1\r\n";
    // Gomocup's last line is the only place for the rule and the result.
    if rule::name(setup) != rule::FREESTYLE || game.ending().is_some() {
        text += &format!("{},{}\r\n", result_digit(game), rule::name(setup));
    }
    Some(text)
}

/// Gomocup's 0 for a draw, and 1 or 2 for a win on the board or over the side to move. Any other state gets −1.
fn result_digit(game: &Game) -> i32 {
    let position = game.position();
    match game
        .outcome()
        .map(|outcome| outcome.winner.map(|seat| position.side_of(seat)))
    {
        Some(None) => 0,
        Some(Some(winner)) if game.ending().is_none() || winner != position.side() => 1 + winner.index() as i32,
        _ => -1,
    }
}
