//! A position as a picture that stands alone, with no stylesheet or font to fetch.

use throughline_rules::{Mark, Piece, SmallBoard};

use crate::{BoardView, CellView, Look, Point, Spooky, StrokeKind};

const WIDTH_PIXELS: i32 = 1080;
const BOARD_PIXELS: i32 = 1000;
const HEAD_PIXELS: i32 = 136;
const FOOT_PIXELS: i32 = 184;
const INK: &str = "#1b1938";
const MARK_COLOURS: [&str; 2] = ["#d63a74", "#c97a08"];

fn circle(Point { x, y }: Point, radius: i32, fill: &str) -> String {
    format!(r#"<circle cx="{x}" cy="{y}" r="{radius}" fill="{fill}"/>"#)
}

fn mark(mark: Mark, Point { x, y }: Point, reach: i32, colour: &str) -> String {
    let left = x - reach;
    let top = y - reach;
    let across = 2 * reach;
    let path = match mark {
        Mark::X => format!("M{left} {top}l{across} {across}m0 -{across}l-{across} {across}"),
        Mark::O => format!("M{left} {y}a1 1 0 0 0 {across} 0a1 1 0 0 0 -{across} 0"),
    };
    format!(
        r#"<path d="{path}" stroke="{colour}" stroke-width="{}"/>"#,
        reach * 3 / 5
    )
}

fn cell(view: &BoardView, cell: &CellView) -> String {
    let layout = &view.layout;
    let centre = view.layout.centre(cell.cell);
    let corner = view.layout.corner(cell.cell);
    let ground = match (layout.look, if cell.is_last { "#cfc4ee" } else { "#fffdf9" }) {
        (Look::Stones, _) if cell.is_last => circle(centre, 56, MARK_COLOURS[0]),
        (Look::Stones, _) => String::new(),
        (Look::Discs, fill) => circle(centre, 45, fill),
        (_, fill) => {
            let x = corner.x + 4;
            let y = corner.y + 4;
            let width = layout.cell_width - 8;
            format!(r#"<rect x="{x}" y="{y}" width="{width}" height="92" rx="16" fill="{fill}"/>"#)
        }
    };
    let spooky = |spooky: &Spooky| {
        mark(
            spooky.mark,
            layout.spooky_centre(cell.cell, spooky.number),
            7,
            MARK_COLOURS[spooky.mark.index()],
        )
    };
    ground
        + &match (cell.piece, layout.look) {
            (Some(Piece::Mark(own)), Look::Stones) => circle(centre, 46, [INK, "#ffffff"][own.index()]),
            (Some(Piece::Mark(own)), Look::Discs) => {
                circle(centre, 40, MARK_COLOURS[own.index()]) + &mark(own, centre, 15, "#fff")
            }
            (Some(Piece::Mark(own)), _) => mark(own, centre, 24, MARK_COLOURS[own.index()]),
            (Some(Piece::Rock), _) => circle(centre, 34, "#77738f"),
            (None, _) => cell.spooky.iter().map(spooky).collect(),
        }
        + &number(view, cell).unwrap_or_default()
}

fn label(Point { x, y }: Point, size: i32, colour: &str, text: &str) -> String {
    let font = format!(r#"font-family="sans-serif" font-weight="bold" font-size="{size}""#);
    format!(
        r#"<text x="{x}" y="{}" text-anchor="middle" fill="{colour}" {font}>{text}</text>"#,
        y + size * 7 / 20
    )
}

/// On a stone, or in the corner of any other mark's cell.
fn number(view: &BoardView, cell: &CellView) -> Option<String> {
    let (number, centre) = (cell.number?.to_string(), view.layout.centre(cell.cell));
    Some(match (view.layout.look, cell.piece?) {
        (Look::Stones, Piece::Mark(own)) => label(
            centre,
            if number.len() > 2 { 38 } else { 50 },
            ["#ffffff", INK][own.index()],
            &number,
        ),
        _ => {
            let corner = Point {
                x: centre.x + 28,
                y: centre.y + 28,
            };
            circle(corner, 19, INK) + &label(corner, 22, "#ffffff", &number)
        }
    })
}

fn strokes(view: &BoardView, is_beneath: bool) -> String {
    let drawn = view.strokes.iter().filter_map(|stroke| {
        let (colour, width) = match (stroke.kind, is_beneath) {
            (StrokeKind::Ruling, true) => ("#ab8246", 4),
            (StrokeKind::Star, true) => ("#ab8246", 24),
            (StrokeKind::Link(mark), false) => (MARK_COLOURS[mark.index()], 2),
            (StrokeKind::Win, false) => ("#17a883", 7 + view.layout.shape.width),
            (StrokeKind::Foul, false) => (MARK_COLOURS[0], 18),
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

/// The board between a title and a caption of two lines. Text is in the device's own font.
pub fn draw(view: &BoardView, [title, caption, footnote]: [&str; 3]) -> String {
    let Point { x, y } = view.layout.size;
    let board_width = x * BOARD_PIXELS / x.max(y);
    let board_height = y * BOARD_PIXELS / x.max(y);
    let foot = HEAD_PIXELS + board_height;
    let left = (WIDTH_PIXELS - board_width) / 2;
    let height = foot + FOOT_PIXELS;
    [
        format!(r#"<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH_PIXELS}" height="{height}">"#),
        r##"<rect width="100%" height="100%" fill="#f6f2ff"/>"##.to_owned(),
        words(title, 92, 56, INK),
        format!(
            r#"<svg x="{left}" y="{HEAD_PIXELS}" width="{board_width}" height="{board_height}" viewBox="0 0 {x} {y}">"#
        ),
        board(view) + "</svg>",
        words(caption, foot + 76, 44, INK),
        words(footnote, foot + 140, 34, "#5b48d0") + "</svg>",
    ]
    .concat()
}

/// A long line is set smaller, so that it fits.
fn words(text: &str, baseline: i32, most_pixels: usize, colour: &str) -> String {
    let size = most_pixels.min(BOARD_PIXELS as usize * 8 / 5 / text.chars().count().max(1));
    let text = text.replace('&', "&amp;").replace('<', "&lt;");
    let direction = throughline_core::text::language().direction();
    let font = format!(r#"font-family="sans-serif" font-weight="bold" font-size="{size}" direction="{direction}""#);
    format!(r#"<text x="50%" y="{baseline}" text-anchor="middle" fill="{colour}" {font}>{text}</text>"#)
}

fn board(view: &BoardView) -> String {
    let Point { x, y } = view.layout.size;
    let ground = match view.layout.look {
        Look::Stones => "#f0cf97",
        Look::Discs => "#8f82ee",
        _ => "#e4dcf8",
    };
    let mut svg =
        format!(r#"<g fill="none" stroke-linecap="round"><rect width="{x}" height="{y}" rx="16" fill="{ground}"/>"#);
    svg += &strokes(view, true);
    let coordinates = view.layout.coordinates();
    svg.extend(
        coordinates
            .iter()
            .map(|(at, name)| label(*at, x.max(y) / 40, INK, name)),
    );
    svg.extend(view.rows.iter().flat_map(|row| row.iter()).map(|own| cell(view, own)));
    for small in &view.small_boards {
        let (Point { x, y }, SmallBoard::Won(own)) = (small.corner, small.state) else {
            continue;
        };
        svg += &format!(r##"<rect x="{x}" y="{y}" width="300" height="300" rx="24" fill="#fffdf9" opacity=".9"/>"##);
        svg += &mark(own, Point { x: x + 150, y: y + 150 }, 85, MARK_COLOURS[own.index()]);
    }
    svg + &strokes(view, false) + "</g>"
}
