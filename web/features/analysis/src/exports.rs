//! The board's game as a picture, an animation or a file.

use throughline_board::{BoardOptions, BoardView, svg};
use throughline_core::{Context, Effect, Shared, t, text};
use throughline_game::library::pairing;
use throughline_game::names::{self, Subject};
use throughline_game::narration;
use throughline_protocol::records::Request;
use throughline_protocol::wire;
use throughline_tree::{Header, Record};

use crate::Cursor;
use crate::action::Export;
use crate::analysis::Analysis;

impl Analysis {
    pub(crate) fn export(&self, export: Export, cx: &mut Context) {
        let name = self.cursor.game.setup().mode.key.to_owned();
        let still = |is_numbered| {
            Effect::Share(Shared::Picture {
                name: format!("{name}.png"),
                svg: self.picture(&self.cursor, is_numbered),
            })
        };
        cx.step.emit(match export {
            Export::Picture => still(false),
            Export::Diagram => still(true),
            Export::Animation => {
                let frames = (0..=self.cursor.game.moves().len()).map(|ply| self.picture(&self.cursor.at(ply), false));
                Effect::Share(Shared::Animation {
                    name: format!("{name}.gif"),
                    svgs: frames.collect(),
                })
            }
            Export::Tree(format) => {
                let record = Record {
                    header: self.header(),
                    ..self.workbook.record.clone()
                };
                Effect::Records(Request::Write {
                    name,
                    format,
                    records: wire::encode(&vec![record]),
                })
            }
        });
        cx.close_sheet();
    }

    /// The record's own, with the names from the history if it has none.
    pub(crate) fn header(&self) -> Header {
        let mut header = self.workbook.record.header.clone();
        if let Some((_, names)) = self
            .review
            .own
            .as_ref()
            .filter(|_| header.players.iter().all(String::is_empty))
        {
            header.players.clone_from(names);
        }
        header
    }

    fn picture(&self, cursor: &Cursor, is_numbered: bool) -> String {
        let (game, header) = (cursor.shown(), self.header());
        let caption = match narration::result(&game, |seat| Subject::side_in(&game, seat)) {
            Some((winner, reason)) => format!("{winner} {reason}"),
            None if cursor.ply == 0 => t!("replay-start"),
            None => t!("replay-move", number = cursor.ply, total = cursor.game.moves().len()),
        };
        let options = BoardOptions {
            move_numbers: is_numbered,
            coordinates: is_numbered,
            orientation: self.orientation,
            ..BoardOptions::default()
        };
        let (players, mode) = (pairing(&header.players), names::mode_name(game.setup()));
        let facts = [
            players.as_ref().map(|_| mode.clone()).unwrap_or_default(),
            header.event,
            header.date,
            t!("app-name"),
        ];
        let footnote = text::dotted(facts.into_iter().filter(|fact| !fact.is_empty()));
        svg::draw(
            &BoardView::new(&game, options),
            [&players.unwrap_or(mode), &caption, &footnote],
        )
    }
}
