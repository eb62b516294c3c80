//! What a link holds: our own, a Connect Four solver's, PlayOK's or Gomocalc's.

use base64::prelude::{BASE64_STANDARD_NO_PAD, Engine};

use crate::error::quoted;
use crate::{ImportErrorKind, decoding};

pub(crate) enum Linked {
    /// A game line, or a position string.
    Line(String),
    PlayOkMoves(String),
    PlayOkRecord(String),
}

/// `None` if the line is no link that could hold a game.
pub(crate) fn read(line: &str) -> Option<Result<Linked, ImportErrorKind>> {
    let (address, fragment) = line.split_once('#').unwrap_or((line, ""));
    let (site, query) = address.split_once('?').unwrap_or((address, ""));
    let site = site.to_ascii_lowercase();
    // In PlayOK's links, a plus is no space.
    let is_playok = site.contains("playok.");
    let query = query.replace('+', if is_playok { "%2B" } else { "+" });
    let parameter = |wanted: &str| {
        let (_, value) =
            form_urlencoded::parse(query.as_bytes()).find(|(name, _)| name.eq_ignore_ascii_case(wanted))?;
        Some(value.into_owned())
    };
    if is_playok {
        Some(playok(&parameter("g")?))
    } else if site.contains("gomocalc.") {
        Some(Ok(Linked::Line(fragment.trim_matches('/').to_owned())))
    } else {
        parameter("game")
            .or_else(|| parameter("pos"))
            .map(|line| Ok(Linked::Line(line)))
    }
}

fn playok(value: &str) -> Result<Linked, ImportErrorKind> {
    let (_, rest) = value
        .split_at_checked(2)
        .filter(|(game, _)| game.eq_ignore_ascii_case("gm"))
        .ok_or_else(|| ImportErrorKind::Unsupported(quoted(value)))?;
    if let Some(moves) = rest.strip_prefix('+') {
        return Ok(Linked::PlayOkMoves(moves.to_owned()));
    }
    let encoded = rest.strip_prefix('.').ok_or(ImportErrorKind::OnlyNumber)?;
    let standard = encoded.trim_end_matches('=').replace('-', "+").replace('_', "/");
    let bytes = BASE64_STANDARD_NO_PAD
        .decode(standard)
        .map_err(|_| ImportErrorKind::CutOff)?;
    let text = decoding::tidy(&decoding::file_text(&bytes));
    if decoding::is_binary(&text) {
        return Err(ImportErrorKind::Unreadable(quoted(value)));
    }
    Ok(Linked::PlayOkRecord(text))
}
