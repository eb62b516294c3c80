//! Game records as players have them. The format is told from the content.
//!
//! ```
//! let reading = throughline_records::read("(;GM[4]SZ[15]RE[B+R];B[hh];W[ii])").unwrap();
//! assert_eq!(reading.games[0].record.game().unwrap().to_string(), "gomoku-15 h8 i7 resign:2");
//! ```

mod decoding;
mod error;
mod growth;
mod lines;
mod links;
mod note;
mod pgn;
mod pos;
mod psq;
mod reading;
mod rec;
mod renlib;
mod report;
mod result;
mod rif;
mod rule;
mod sav;
mod sgf;
mod stones;
pub mod write;

pub use error::{ImportError, ImportErrorKind};
pub use note::Note;
pub use reading::{Imported, Reading};
pub use report::Report;

use reading::Reader;

pub const MAX_BYTES: usize = 64_000_000;
pub const MAX_GAMES: usize = 250_000;
/// In all of a file's games and variations. A mark or a comment counts as one.
pub const MAX_MOVES: usize = 20_000_000;
/// Of SGF's variations.
pub const MAX_NESTING: usize = 1_000;

/// Every game in a text.
pub fn read(text: &str) -> Result<Reading, ImportError> {
    read_file(text.as_bytes(), &mut |_| {})
}

/// Every game in a file. It is an error only if none can be read, or the file is past a limit. `progress` is given a
/// percentage each time that it rises.
pub fn read_file(bytes: &[u8], progress: &mut dyn FnMut(u8)) -> Result<Reading, ImportError> {
    if bytes.len() > MAX_BYTES {
        return Err(ImportErrorKind::TooLarge.into());
    }
    if renlib::has_header(bytes) {
        return Reader::run(progress, |reader| renlib::read(bytes, reader));
    }
    let text = decoding::tidy(&decoding::file_text(bytes));
    let as_text = Reader::run(progress, |reader| read_text(&text, reader));
    if as_text.is_ok() {
        return as_text;
    }
    // These two have no signature, and some texts would pass for them.
    let unsigned = Reader::run(progress, |reader| pos::read(bytes, reader))
        .or_else(|_| Reader::run(progress, |reader| renlib::read_headless(bytes, reader)));
    if unsigned.is_ok() || decoding::is_binary(&text) {
        unsigned.map_err(|_| ImportErrorKind::Unrecognised.into())
    } else {
        as_text
    }
}

fn read_text(text: &str, reader: &mut Reader) -> Result<(), ImportErrorKind> {
    // A comment may quote another format, so the first signature counts.
    let before_sgf = &text[..sgf::start(text).unwrap_or(text.len())];
    if rif::is_database(before_sgf) {
        rif::read(text, reader)
    } else if before_sgf.lines().any(psq::is_header) {
        psq::read(text, reader)
    } else if before_sgf.lines().any(|line| pgn::tag(line).is_some()) {
        pgn::read(text, reader)
    } else if before_sgf.len() < text.len() {
        sgf::read(text, reader)
    } else if decoding::is_binary(text) {
        Ok(())
    } else if let Some(game) = sav::read(text).or_else(|| rec::read(text)) {
        reader.take(game)
    } else {
        lines::read(text, reader)
    }
}
