//! Each habit is measured here in a way of the test's own, against the same level with no style.

mod support;

use std::collections::HashSet;

use support::{best, game, level};
use throughline_ai::Search;
use throughline_rules::threats::{exposure, winning_moves};
use throughline_rules::{Cell, Game, Mark, Move, Rng, Style};

/// Standard errors by which a habit must stand out.
const SURE: f64 = 4.0;

fn styled(game: &Game, number: u8, style: Option<Style>, seed: u64) -> Search {
    let mut search = Search::for_game(game, level(number, 3_000), style, seed).unwrap();
    search.advance(u64::MAX);
    search
}

fn positions(line: &str, games: u64) -> Vec<Game> {
    let mut positions = Vec::new();
    for seed in 0..games {
        let mut game = game(line);
        let mut rng = Rng::new(seed);
        while game.outcome().is_none() && game.moves().len() < 40 {
            positions.push(game.clone());
            game.play(best(game.position(), level(1, 300), rng.next_u64())).unwrap();
        }
    }
    positions
}

/// The marks of one side in each line through a cell that it could still finish.
fn lines_through(game: &Game, cell: Cell, mark: Mark) -> Vec<u16> {
    let board = game.position().board();
    board
        .geometry()
        .windows_through(cell)
        .iter()
        .filter_map(|&window| Some(5 - board.gap(window, mark)?))
        .collect()
}

fn shown(style: Style, game: &Game, cell: Cell) -> f64 {
    let shape = game.setup().shape;
    let side = game.position().side();
    let longest = |mark| f64::from(lines_through(game, cell, mark).into_iter().max().unwrap_or(0));
    match style {
        Style::Copycat => f64::from(game.moves().last() == Some(&Move::Place(Cell(shape.cell_count() - 1 - cell.0)))),
        Style::Blocker => longest(side.other()),
        Style::Centre => -f64::from(shape.king_steps(cell, shape.centre())),
        Style::Rusher | Style::Announcer => longest(side),
        Style::Trapper => {
            let touched = lines_through(game, cell, side)
                .into_iter()
                .filter(|&marks| marks > 0)
                .count();
            f64::from(touched >= 4 && longest(side) < 3.0)
        }
    }
}

#[test]
fn each_style_shows_its_habit() {
    let positions = positions("grid-9", 30);
    for (style, number) in Style::ALL.into_iter().flat_map(|style| [(style, 1), (style, 3)]) {
        let gain = |(game, seed): (&Game, u64)| {
            let cells =
                [Some(style), None].map(|style| styled(game, number, style, seed).answer().cells().next().unwrap());
            shown(style, game, cells[0]) - shown(style, game, cells[1])
        };
        let gains: Vec<f64> = positions.iter().zip(0..).map(gain).collect();
        let count = gains.len() as f64;
        let sum = gains.iter().sum::<f64>();
        let spread = gains
            .iter()
            .map(|gain| (gain - sum / count).powi(2))
            .sum::<f64>()
            .sqrt();
        assert!(
            sum > SURE * spread,
            "{style:?} at level {number}: {:.1} standard errors",
            sum / spread
        );
    }
}

#[test]
fn no_style_passes_over_a_win_or_a_block() {
    let (mut wins, mut blocks) = (0, 0);
    for game in ["classic", "grid-6", "connect-four", "wild", "qubic"]
        .into_iter()
        .flat_map(|line| positions(line, 8))
    {
        let position = game.position();
        let moves = game.legal_moves();
        let winning: Vec<Move> = winning_moves(position).collect();
        let safe: Vec<Move> = moves
            .iter()
            .copied()
            .filter(|&played| exposure(position, played) == 0)
            .collect();
        let due = if winning.is_empty() { &safe } else { &winning };
        if due.is_empty() || due.len() == moves.len() {
            continue;
        }
        *if winning.is_empty() { &mut blocks } else { &mut wins } += 1;
        for (style, number) in Style::ALL.into_iter().flat_map(|style| [(style, 1), (style, 3)]) {
            let search = styled(&game, number, Some(style), 0);
            assert!(
                due.contains(&search.answer()) && search.good_moves().contains(&search.answer()),
                "{style:?}: {game}"
            );
        }
    }
    assert!(wins > 15 && blocks > 50, "{wins} wins and {blocks} blocks were tested");
}

#[test]
fn each_style_has_an_opening_of_its_own() {
    for line in ["classic", "gomoku-15"] {
        let opening = |style| {
            let openings: HashSet<Move> = (0..8)
                .map(|seed| styled(&game(line), 1, Some(style), seed).answer())
                .collect();
            assert_eq!(openings.len(), 1, "{style:?} in {line}");
            openings
        };
        assert_eq!(
            Style::ALL
                .into_iter()
                .flat_map(opening)
                .collect::<HashSet<Move>>()
                .len(),
            6,
            "{line}"
        );
    }
}

#[test]
fn an_announced_win_comes_true_in_time() {
    let mut announced = 0;
    for seed in 0..10 {
        let mut game = game("grid-9 e5");
        let mut due = None;
        while game.outcome().is_none() {
            let is_announcers = game.moves().len() % 2 == 1;
            let search = styled(
                &game,
                if is_announcers { 4 } else { 1 },
                is_announcers.then_some(Style::Announcer),
                seed,
            );
            due = due.or(search
                .forced_win()
                .filter(|_| is_announcers)
                .map(|plies| game.moves().len() + plies as usize));
            game.play(search.answer()).unwrap();
        }
        assert!(
            due.is_none_or(|due| game.moves().len() <= due && game.moves().len().is_multiple_of(2)),
            "{game}"
        );
        announced += usize::from(due.is_some());
    }
    assert!(announced >= 5);
}
