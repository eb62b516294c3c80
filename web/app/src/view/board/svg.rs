//! A position as a picture that stands alone, with no stylesheet or font to fetch.

use throughline_rules::{Mark, Piece, SmallBoard};

use super::{BoardView, CellView, Look, Point, StrokeKind};

const LONG_SIDE_PIXELS: i32 = 1080;
const MARK_COLOURS: [&str; 2] = ["#d63a74", "#c97a08"];

fn circle(Point { x, y }: Point, radius: i32, fill: &str) -> String {
    format!(r#"<circle cx="{x}" cy="{y}" r="{radius}" fill="{fill}"/>"#)
}

fn mark(mark: Mark, Point { x, y }: Point, reach: i32, colour: &str) -> String {
    let (left, top, across) = (x - reach, y - reach, 2 * reach);
    let path = match mark {
        Mark::X => format!("M{left} {top}l{across} {across}m0 -{across}l-{across} {across}"),
        Mark::O => format!("M{left} {y}a1 1 0 0 0 {across} 0a1 1 0 0 0 -{across} 0"),
    };
    format!(r#"<path d="{path}" stroke="{colour}" stroke-width="{}"/>"#, reach * 3 / 5)
}

fn cell(view: &BoardView, cell: &CellView) -> String {
    let (layout, centre, corner) = (&view.layout, view.layout.centre(cell.cell), view.layout.corner(cell.cell));
    let ground = match (layout.look, if cell.is_last { "#cfc4ee" } else { "#fffdf9" }) {
        (Look::Stones, _) if cell.is_last => circle(centre, 56, MARK_COLOURS[0]),
        (Look::Stones, _) => String::new(),
        (Look::Discs, fill) => circle(centre, 45, fill),
        (_, fill) => {
            let (x, y, width) = (corner.x + 4, corner.y + 4, layout.cell_width - 8);
            format!(r#"<rect x="{x}" y="{y}" width="{width}" height="92" rx="16" fill="{fill}"/>"#)
        }
    };
    let spooky = |spooky: &super::Spooky| {
        mark(spooky.mark, layout.spooky_centre(cell.cell, spooky.number), 7, MARK_COLOURS[spooky.mark.index()])
    };
    ground
        + &match (cell.piece, layout.look) {
            (Some(Piece::Mark(own)), Look::Stones) => circle(centre, 46, ["#1b1938", "#ffffff"][own.index()]),
            (Some(Piece::Mark(own)), Look::Discs) => {
                circle(centre, 40, MARK_COLOURS[own.index()]) + &mark(own, centre, 15, "#fff")
            }
            (Some(Piece::Mark(own)), _) => mark(own, centre, 24, MARK_COLOURS[own.index()]),
            (Some(Piece::Rock), _) => circle(centre, 34, "#77738f"),
            (None, _) => cell.spooky.iter().map(spooky).collect(),
        }
}

fn strokes(view: &BoardView, is_beneath: bool) -> String {
    let drawn = view.strokes.iter().filter_map(|stroke| {
        let (colour, width) = match (stroke.kind, is_beneath) {
            (StrokeKind::Ruling, true) => ("#ab8246", 4),
            (StrokeKind::Star, true) => ("#ab8246", 24),
            (StrokeKind::Link(mark), false) => (MARK_COLOURS[mark.index()], 2),
            (StrokeKind::Win, false) => ("#17a883", 7 + view.layout.shape.width),
            _ => return None,
        };
        let (from, to) = (stroke.from, stroke.to);
        Some(format!(
            r#"<path d="M{} {}L{} {}" stroke="{colour}" stroke-width="{width}"/>"#,
            from.x, from.y, to.x, to.y
        ))
    });
    drawn.collect()
}

pub(crate) fn draw(view: &BoardView) -> String {
    let Point { x, y } = view.layout.size;
    let [width, height] = [x, y].map(|side| side * LONG_SIDE_PIXELS / x.max(y));
    let ground = match view.layout.look {
        Look::Stones => "#f0cf97",
        Look::Discs => "#8f82ee",
        _ => "#e4dcf8",
    };
    let mut svg =
        format!(r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {x} {y}""#);
    svg += &format!(
        r#" fill="none" stroke-linecap="round"><path d="M0 0H{x}V{y}H0" fill="{ground}"/>{}"#,
        strokes(view, true)
    );
    svg.extend(view.rows.iter().flat_map(|row| row.iter()).map(|own| cell(view, own)));
    for small in &view.small_boards {
        let (Point { x, y }, SmallBoard::Won(own)) = (small.corner, small.state) else { continue };
        svg += &format!(r##"<rect x="{x}" y="{y}" width="300" height="300" rx="24" fill="#fffdf9" opacity=".9"/>"##);
        svg += &mark(own, Point { x: x + 150, y: y + 150 }, 85, MARK_COLOURS[own.index()]);
    }
    svg + &strokes(view, false) + "</svg>"
}
