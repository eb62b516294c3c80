//! A board as plain values.

use std::rc::Rc;

use throughline_core::ui::Widget;
use throughline_rules::{Cell, Event, Game, Mark, Move, Outcome, Piece, Position, Shape, SmallBoard, Ultimate};

use crate::draft::target;
use crate::{
    Burst, CellView, Draft, Layout, Look, Marker, Motion, Orientation, Point, Spooky, Stroke, Tool, bursts, markers,
    strokes,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoardView {
    pub layout: Layout,
    /// From the top, as drawn.
    pub rows: Vec<Vec<CellView>>,
    pub small_boards: Vec<SmallBoardView>,
    pub strokes: Vec<Stroke>,
    pub bursts: Vec<Burst>,
    pub result: Option<&'static str>,
    pub takes_moves: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SmallBoardView {
    pub corner: Point,
    pub state: SmallBoard,
    pub is_live: bool,
}

/// How a game is to be shown. The default is a still picture.
#[derive(Clone, Copy, Default)]
pub struct BoardOptions<'a> {
    /// Present while the game is being played.
    pub draft: Option<Draft>,
    /// Another is on turn. Cells stay marked as playable, so that passing the turn does not redraw them all.
    pub is_locked: bool,
    pub fresh_events: &'a [Event],
    /// Where two fall on one cell, the first is shown.
    pub markers: &'a [(Cell, Marker)],
    pub coordinates: bool,
    pub move_numbers: bool,
    pub foul_points: bool,
    pub orientation: Orientation,
}

/// A board that is only looked at.
#[derive(Clone, Debug, PartialEq)]
pub struct Picture(pub Rc<BoardView>);

impl BoardView {
    pub fn picture(game: &Game) -> Widget {
        Widget::new(Picture(BoardView::new(game, BoardOptions::default())))
    }

    pub fn new(game: &Game, options: BoardOptions) -> Rc<BoardView> {
        let position = game.position();
        let mut layout = Layout::new(game.setup(), options.coordinates);
        layout.orientation = options.orientation;
        let board = position.board();
        let mut cells: Vec<CellView> = layout
            .shape
            .cells()
            .map(|cell| CellView::plain(cell, board.piece(cell)))
            .collect();
        let last = mark_history(game, options.move_numbers, &mut cells);
        mark_family_state(game, &mut cells);
        mark_motion(position, options.fresh_events, &mut cells);
        if let Some(draft) = &options.draft {
            mark_draft(game, draft, &mut cells);
        }
        if options.foul_points && game.outcome().is_none() {
            for cell in position.forbidden() {
                cells[cell.index()].is_forbidden = true;
            }
        }
        // Where either mark can be placed, what is said of the one in hand comes first.
        let in_hand = options.draft.map(|draft| draft.mark(position).word());
        for (cell, marker) in options.markers.iter().chain(&markers::of_offers(position)) {
            let is_in_hand =
                |marker: &Marker| marker.kind == "step" || marker.piece.is_none() || marker.piece == in_hand;
            let shown = &mut cells[cell.index()].marker;
            if shown
                .as_ref()
                .map_or(marker.kind != "danger" || is_in_hand(marker), |shown| {
                    !is_in_hand(shown) && is_in_hand(marker)
                })
            {
                *shown = Some(marker.clone());
            }
        }
        let foul = position.foul().or_else(|| options.draft?.pending_foul(position));
        let foul_rows = foul.map(|foul| foul.rows).unwrap_or_default();
        for cell in foul_rows.iter().flatten() {
            cells[cell.index()].is_in_foul = true;
        }
        let lines = position.deciding_lines();
        if layout.look != Look::Ultimate {
            for cell in lines.iter().flatten() {
                cells[cell.index()].is_winning = true;
            }
        }
        let row = |row| {
            let cells_in_row = (0..layout.shape.width).map(|column| layout.cell_at(row, column.into()));
            cells_in_row
                .map(|cell| std::mem::replace(&mut cells[cell.index()], CellView::plain(cell, None)))
                .collect()
        };
        let small_board = |ultimate: &Ultimate, small| SmallBoardView {
            corner: layout.small_board_corner(small),
            state: ultimate.boards[small],
            is_live: ultimate.is_live(small) && game.outcome().is_none(),
        };
        Rc::new(BoardView {
            layout,
            rows: (0..layout.row_count()).map(row).collect(),
            small_boards: position
                .ultimate()
                .iter()
                .flat_map(|state| (0..9).map(|small| small_board(state, small)))
                .collect(),
            strokes: [
                strokes::strokes(game, &layout, &lines, options.draft, last),
                strokes::of_foul(&layout, &foul_rows),
            ]
            .concat(),
            bursts: bursts::bursts(&layout, options.fresh_events, &lines),
            result: game.outcome().map(Outcome::word),
            takes_moves: options.draft.is_some() && !options.is_locked,
        })
    }
}

/// Marks the last move and, if wanted, each mark's move number. Returns the last cell changed.
fn mark_history(game: &Game, numbers: bool, cells: &mut [CellView]) -> Option<Cell> {
    let shape = game.setup().shape;
    let mut last = Vec::new();
    let mut placed_by = vec![None; cells.len()];
    for (events, number) in game.events().zip(1..) {
        let changed = events.iter().find_map(|event| match *event {
            Event::Placed { cell, .. } | Event::Fell { cell, .. } | Event::Collapsed { cell, .. } => Some(vec![cell]),
            Event::Bombed { cell, .. } | Event::Walled { cell } | Event::Popped { cell, .. } => Some(vec![cell]),
            Event::Entangled { cells, .. } => Some(cells.to_vec()),
            _ => None,
        });
        last = changed.unwrap_or(last);
        match events.iter().find(|event| !matches!(event, Event::Vanished { .. })) {
            Some(Event::Placed { cell, .. } | Event::Fell { cell, .. }) => placed_by[cell.index()] = Some(number),
            Some(&Event::Popped { cell, .. }) => {
                for cell in column_from(shape, cell) {
                    let above = shape.step(cell, [0, 1, 0], 1);
                    placed_by[cell.index()] = above.and_then(|above| placed_by[above.index()]);
                }
            }
            _ => {}
        }
    }
    for (view, number) in cells.iter_mut().zip(placed_by) {
        view.number = number.filter(|_| numbers && matches!(view.piece, Some(Piece::Mark(_))));
    }
    for cell in last.iter() {
        cells[cell.index()].is_last = true;
    }
    last.first().copied()
}

fn column_from(shape: Shape, bottom: Cell) -> impl Iterator<Item = Cell> {
    (0..).map_while(move |rows| shape.step(bottom, [0, 1, 0], rows))
}

fn mark_family_state(game: &Game, cells: &mut [CellView]) {
    let position = game.position();
    let goes_on = game.outcome().is_none();
    if let Some(vanish) = position.vanish().filter(|_| goes_on) {
        for cell in Mark::BOTH.into_iter().filter_map(|side| vanish.leaving(side)) {
            cells[cell.index()].is_leaving = true;
        }
    }
    if let Some(ultimate) = position.ultimate() {
        for view in cells.iter_mut() {
            let small = Ultimate::board_of(view.cell);
            view.small_board = Some((ultimate.boards[small], goes_on && ultimate.is_live(small)));
        }
    }
    if let Some(quantum) = position.quantum() {
        for view in cells.iter_mut() {
            view.number = quantum.settled_number(view.cell).map(usize::from);
        }
        for spooky in quantum.spooky_marks() {
            let is_pending = quantum.to_measure() == Some(spooky);
            for cell in spooky.cells {
                cells[cell.index()].spooky.push(Spooky {
                    mark: spooky.mark(),
                    number: spooky.number,
                    is_pending,
                });
            }
        }
    }
}

fn mark_motion(position: &Position, events: &[Event], cells: &mut [CellView]) {
    let board = position.board();
    let shape = board.shape();
    for (order, event) in events.iter().enumerate() {
        let mut set = |cell: Cell, motion| cells[cell.index()].motion = Some(motion);
        match *event {
            Event::Placed { cell, .. } | Event::Walled { cell } => set(cell, Motion::Appear),
            Event::Fell { cell, .. } => set(cell, Motion::Fall(i32::from(shape.height) - shape.coordinates(cell)[1])),
            Event::Collapsed { cell, .. } => set(cell, Motion::Collapse(order)),
            Event::Vanished { cell, mark } | Event::Bombed { cell, mark } => set(cell, Motion::Depart(mark)),
            Event::Popped { cell, mark } if board.piece(cell).is_none() => set(cell, Motion::Depart(mark)),
            Event::Popped { cell, .. } => {
                let discs = column_from(shape, cell).take_while(|&cell| board.piece(cell).is_some());
                discs.for_each(|cell| set(cell, Motion::Sink));
            }
            Event::Captured { cells, mark } => cells.into_iter().for_each(|cell| set(cell, Motion::Depart(mark))),
            _ => {}
        }
    }
}

fn mark_draft(game: &Game, draft: &Draft, cells: &mut [CellView]) {
    let position = game.position();
    for view in cells.iter_mut() {
        let meaning = draft.meaning(position, view.cell);
        view.is_playable = meaning.is_ok();
        view.is_offered = match meaning {
            Ok(Some(Move::Measure(_) | Move::Bomb(_) | Move::Pick(_))) => true,
            Ok(Some(pop @ Move::Pop(_))) => target(position, pop) == Some(view.cell),
            _ => view.is_playable && position.stage().reach() == Some(0),
        };
    }
    if let (Some(first), Some(quantum)) = (draft.first, position.quantum()) {
        let begun = Spooky {
            mark: position.side(),
            number: quantum.next_number(),
            is_pending: true,
        };
        cells[first.index()].spooky.push(begun);
    }
    let landing = |cell| target(position, draft.meaning(position, cell).ok()??);
    // A spooky mark is no preview of what will stand in the cell.
    let pointed = draft
        .looked_at
        .filter(|_| position.quantum().is_none())
        .and_then(landing);
    let Some(aimed) = draft.foul.or(draft.ghost).or(pointed) else {
        return;
    };
    let view = &mut cells[aimed.index()];
    match draft.tool {
        _ if draft.pops(position) => view.is_leaving = true,
        Tool::Bomb => view.ghost = Some("bomb"),
        Tool::Wall => view.ghost = Some(Piece::Rock.word()),
        _ => view.ghost = Some(draft.mark(position).word()),
    }
}
