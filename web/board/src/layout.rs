//! Where everything on a board goes, in units of a hundredth of a cell's height, from the top left.

use throughline_rules::notation::column_letter;
use throughline_rules::{Cell, Family, Setup, Shape, Ultimate};

use crate::Orientation;

const CELL: i32 = 100;
pub const SMALL_BOARD_GAP: i32 = 34;
const LAYER_CELL_WIDTH: i32 = 240;
const LAYER_GAP: i32 = 42;
/// How far each row of a layer is shifted, to show the layer at a slant.
const LAYER_SLANT: i32 = 70;
const COORDINATE_ROOM: i32 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    Tiles,
    Stones,
    Discs,
    Ultimate,
    Layers,
    Quantum,
}

impl Look {
    pub fn of(setup: &Setup) -> Look {
        match setup.mode.family {
            Family::Falling | Family::PopOut => Look::Discs,
            Family::Ultimate => Look::Ultimate,
            Family::Quantum => Look::Quantum,
            _ if setup.shape.layers > 1 => Look::Layers,
            // The modes born on a Go board keep their stones at any size.
            _ if setup.mode.shape.width >= 13 => Look::Stones,
            _ => Look::Tiles,
        }
    }

    pub fn word(self) -> &'static str {
        ["tiles", "stones", "discs", "ultimate", "layers", "quantum"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    pub look: Look,
    pub shape: Shape,
    pub size: Point,
    pub cell_width: i32,
    /// The top left corner of the cells.
    pub origin: Point,
    pub orientation: Orientation,
    has_coordinates: bool,
}

impl Layout {
    pub fn new(setup: &Setup, has_coordinates: bool) -> Layout {
        let look = Look::of(setup);
        let shape = setup.shape;
        let [columns, rows, layers] = [shape.width, shape.height, shape.layers].map(i32::from);
        let (cell_width, extra) = match look {
            Look::Ultimate => (
                CELL,
                Point {
                    x: 2 * SMALL_BOARD_GAP,
                    y: 2 * SMALL_BOARD_GAP,
                },
            ),
            Look::Layers => (
                LAYER_CELL_WIDTH,
                Point {
                    x: rows * LAYER_SLANT,
                    y: (layers - 1) * LAYER_GAP,
                },
            ),
            _ => (CELL, Point { x: 0, y: 0 }),
        };
        let inner = Point {
            x: columns * cell_width + extra.x,
            y: rows * layers * CELL + extra.y,
        };
        let margin = inner.x * if look == Look::Ultimate { 3 } else { 2 } / 100;
        let gutter = if has_coordinates {
            inner.y.max(inner.x) * COORDINATE_ROOM / 100
        } else {
            0
        };
        let slant_room = if look == Look::Layers { LAYER_SLANT / 2 } else { 0 };
        Layout {
            look,
            shape,
            size: Point {
                x: inner.x + 2 * margin + gutter,
                y: inner.y + 2 * margin + gutter,
            },
            cell_width,
            origin: Point {
                x: margin + gutter + slant_room,
                y: margin,
            },
            orientation: Orientation::default(),
            has_coordinates,
        }
    }

    /// A cell's column, row and layer as it is drawn.
    fn drawn(&self, cell: Cell) -> [i32; 3] {
        let [column, row, layer] = self.shape.coordinates(cell);
        let [column, row] = self.orientation.drawn([column, row], self.shape);
        [column, row, layer]
    }

    /// A cell's top left corner.
    pub fn corner(&self, cell: Cell) -> Point {
        let [column, row, layer] = self.drawn(cell);
        let rows = i32::from(self.shape.height);
        let down = rows - 1 - row;
        let shift = match self.look {
            Look::Ultimate => Point {
                x: column / 3 * SMALL_BOARD_GAP,
                y: down / 3 * SMALL_BOARD_GAP,
            },
            Look::Layers => Point {
                x: row * LAYER_SLANT,
                y: layer * (rows * CELL + LAYER_GAP),
            },
            _ => Point { x: 0, y: 0 },
        };
        Point {
            x: self.origin.x + column * self.cell_width + shift.x,
            y: self.origin.y + down * CELL + shift.y,
        }
    }

    pub fn centre(&self, cell: Cell) -> Point {
        let corner = self.corner(cell);
        Point {
            x: corner.x + self.cell_width / 2,
            y: corner.y + CELL / 2,
        }
    }

    pub fn small_board_corner(&self, small: usize) -> Point {
        let Point { x, y } = self.corner(Ultimate::cells_of(small)[4]);
        Point {
            x: x - CELL,
            y: y - CELL,
        }
    }

    /// Where a spooky mark sits in a cell: each number has a place of its own, clear of the cell's edge.
    pub fn spooky_centre(&self, cell: Cell, number: u8) -> Point {
        let centre = self.centre(cell);
        let slot = i32::from(number) - 1;
        Point {
            x: centre.x + (slot % 3 - 1) * 26,
            y: centre.y + (slot / 3 - 1) * 26,
        }
    }

    pub fn row_count(&self) -> i32 {
        i32::from(self.shape.height) * i32::from(self.shape.layers)
    }

    /// The cell at a place in the grid as it is drawn: rows count from the top, through every layer.
    pub fn cell_at(&self, row: i32, column: i32) -> Cell {
        let row = row.clamp(0, self.row_count() - 1);
        let height = i32::from(self.shape.height);
        let column = column.clamp(0, i32::from(self.shape.width) - 1);
        let [column, up] = self.orientation.named([column, height - 1 - row % height], self.shape);
        self.shape
            .cell([column, up, row / height])
            .expect("clamped to the board")
    }

    /// Where a key moves the cursor, if it is one that does.
    pub fn after_key(&self, from: Cell, key: &str, with_control: bool) -> Option<Cell> {
        let [column, up, layer] = self.drawn(from);
        let height = i32::from(self.shape.height);
        let row = layer * height + height - 1 - up;
        let (row, column) = match key {
            "ArrowUp" => (row - 1, column),
            "ArrowDown" => (row + 1, column),
            "ArrowLeft" => (row, column - 1),
            "ArrowRight" => (row, column + 1),
            "PageUp" => (row - height, column),
            "PageDown" => (row + height, column),
            "Home" => (if with_control { 0 } else { row }, 0),
            "End" => (if with_control { i32::MAX } else { row }, i32::MAX),
            _ => return None,
        };
        Some(self.cell_at(row, column))
    }

    /// The letters below the board and the numbers beside it, each by its centre.
    pub fn coordinates(&self) -> Vec<(Point, String)> {
        if !self.has_coordinates {
            return Vec::new();
        }
        // Each layer is named as a move names it, in the corner that its slant leaves free.
        let height = i32::from(self.shape.height);
        let layers = (0..i32::from(self.shape.layers))
            .filter(|_| self.look == Look::Layers)
            .map(|layer| {
                let corner = self.centre(self.cell_at((layer + 1) * height - 1, i32::MAX));
                (
                    Point {
                        x: corner.x + self.cell_width,
                        ..corner
                    },
                    format!(".{}", layer + 1),
                )
            });
        let bottom = self.corner(self.cell_at(i32::MAX, 0)).y + CELL;
        let name = |cell: Cell, is_below: bool| match self.shape.coordinates(cell) {
            [_, row, _] if is_below == self.orientation.is_transposed => (row + 1).to_string(),
            [column, ..] if self.look == Look::Discs => (column + 1).to_string(),
            [column, ..] => column_letter(column).into(),
        };
        let columns = (0..i32::from(self.shape.width))
            .map(|column| self.cell_at(i32::MAX, column))
            .map(|cell| {
                let place = Point {
                    x: self.centre(cell).x,
                    y: (3 * bottom + 2 * self.size.y) / 5,
                };
                (place, name(cell, true))
            });
        let rows = (0..self.row_count()).map(|row| self.cell_at(row, 0)).map(|cell| {
            let place = Point {
                x: self.corner(cell).x - self.origin.x * 9 / 20,
                y: self.centre(cell).y,
            };
            (place, name(cell, false))
        });
        columns.chain(rows).chain(layers).collect()
    }
}
