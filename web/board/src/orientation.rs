//! Which way round a board is drawn. Its cells keep their names.

use throughline_rules::Shape;

/// Columns and rows are first traded, and then each may be reversed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Orientation {
    pub(crate) is_transposed: bool,
    is_reversed: [bool; 2],
}

impl Orientation {
    /// By a quarter turn clockwise. Only a square can be.
    pub fn rotated(self) -> Orientation {
        let [across, up] = self.is_reversed;
        Orientation {
            is_transposed: !self.is_transposed,
            is_reversed: [up, !across],
        }
    }

    /// From left to right.
    pub fn flipped(self) -> Orientation {
        let [across, up] = self.is_reversed;
        Orientation {
            is_reversed: [!across, up],
            ..self
        }
    }

    fn reverse(self, place: [i32; 2], shape: Shape) -> [i32; 2] {
        let sides = [shape.width, shape.height].map(i32::from);
        [0, 1].map(|axis| {
            if self.is_reversed[axis] {
                sides[axis] - 1 - place[axis]
            } else {
                place[axis]
            }
        })
    }

    fn transpose(self, [column, row]: [i32; 2]) -> [i32; 2] {
        if self.is_transposed {
            [row, column]
        } else {
            [column, row]
        }
    }

    /// Where a column and a row are drawn, from the bottom left.
    pub(crate) fn drawn(self, place: [i32; 2], shape: Shape) -> [i32; 2] {
        self.reverse(self.transpose(place), shape)
    }

    /// The column and the row that are drawn there.
    pub(crate) fn named(self, drawn: [i32; 2], shape: Shape) -> [i32; 2] {
        self.transpose(self.reverse(drawn, shape))
    }
}

#[cfg(test)]
mod tests {
    use throughline_rules::notation::cell_name;

    use super::*;
    use crate::Layout;

    #[test]
    fn a_turned_board_has_its_cells_keys_and_labels_turned_alike() {
        let upright = Orientation::default();
        for (orientation, top_left, to_its_right, labels) in [
            (upright, "a3", "b3", "abc321"),
            (upright.rotated(), "a1", "a2", "123abc"),
            (upright.rotated().rotated(), "c1", "b1", "cba123"),
            (upright.rotated().flipped(), "a3", "a2", "321abc"),
        ] {
            let mut layout = Layout::new(&"classic".parse().unwrap(), true);
            layout.orientation = orientation;
            let corner = layout.cell_at(0, 0);
            let next = layout.after_key(corner, "ArrowRight", false).unwrap();
            assert_eq!(
                [corner, next].map(|cell| cell_name(layout.shape, cell)),
                [top_left, to_its_right]
            );
            assert_eq!(layout.corner(corner), layout.origin);
            assert_eq!(
                String::from_iter(layout.coordinates().into_iter().map(|(_, name)| name)),
                labels
            );
        }
    }
}
