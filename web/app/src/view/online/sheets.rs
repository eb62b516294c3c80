//! Online play's sheets: resigning, emotes, and what can be done about another player.

use throughline_protocol::live::{Emote, Stakes, Up, has_begun};
use throughline_protocol::social::{Tie, Whom, Wish};

use super::friends::{self, wish};
use super::game::emote_text;
use super::name_of;
use crate::online::table::Table;
use crate::online::{Action, Page, Place, words};
use crate::view::{Button, Control, Field, Passage, SheetView, Tone};
use crate::{App, Icon, Input, Preference, Sheet, t};

pub(in crate::view) fn sheet(app: &App, sheet: &Sheet) -> Option<SheetView> {
    match sheet {
        Sheet::Player(code) => player(app, code),
        Sheet::Block(code) => confirm_block(app, code),
        Sheet::Emotes => opponent(app, app.online.table.as_ref()?),
        _ => resign(app.online.table.as_ref()?, *sheet == Sheet::LeaveGame),
    }
}

fn menu(title: String, rows: Vec<Button>) -> SheetView {
    SheetView {
        title,
        rows,
        buttons: vec![Button::new(t!("action-done"), Input::CloseSheet)],
        ..SheetView::default()
    }
}

fn block(code: &str) -> Button {
    Button::new(t!("friend-block"), Input::OpenSheet(Sheet::Block(code.to_owned()))).icon(Icon::Block)
}

fn confirm_block(app: &App, code: &str) -> Option<SheetView> {
    let whom = match code {
        "" => Whom::Opponent(app.online.table.as_ref()?.state.code.clone()),
        code => Whom::Code(code.to_owned()),
    };
    Some(SheetView {
        title: t!("friend-block-title", name = name_of(Some(&app.online.player(code)?))),
        passages: vec![Passage {
            icon: None,
            heading: None,
            text: t!("friend-block-help"),
        }],
        buttons: vec![
            Button::new(t!("action-keep"), Input::CloseSheet),
            wish("friend-block", whom, Wish::Block).tone(Tone::Danger),
        ],
        ..SheetView::default()
    })
}

fn go(id: &str, icon: Icon, place: Place) -> Button {
    Button::new(t!(id), Input::from(Action::Open(place))).icon(icon)
}

fn player(app: &App, code: &str) -> Option<SheetView> {
    let (contact, whom) = (friends::contact(app, code)?, Whom::Code(code.to_owned()));
    let with = |page: Page, clock: &str| Place {
        friend: code.to_owned(),
        clock: clock.to_owned(),
        ..page.of("")
    };
    let part = |id| wish(id, whom.clone(), Wish::Part).icon(Icon::Close);
    let mut rows = match contact.tie {
        Tie::Friend => vec![
            go("friend-choose", Icon::Fight, with(Page::Room, "")),
            go("friend-mail", Icon::Mail, with(Page::Room, "1")),
            part("friend-remove"),
        ],
        Tie::Asking => vec![part("live-decline")],
        _ => Vec::new(),
    };
    rows.extend((contact.tie != Tie::Blocked).then(|| block(code)));
    rows.push(go("report", Icon::Warning, with(Page::Report, "")));
    Some(menu(words::name(&contact.player), rows))
}

fn opponent(app: &App, table: &Table) -> Option<SheetView> {
    let (state, is_on) = (&table.state, Preference::Emotes.is_on(&app.saving.profile));
    let (other, whom) = (state.sides()?[1].player.as_ref()?, Whom::Opponent(state.code.clone()));
    let mut contacts = app.online.inbox.overview.iter().flat_map(|overview| &overview.contacts);
    let tie = contacts
        .find(|contact| contact.player.tag == other.tag)
        .map_or(Tie::Stranger, |contact| contact.tie);
    let rows = [
        matches!(tie, Tie::Stranger | Tie::Asking)
            .then(|| wish("friend-add", whom, Wish::Befriend).icon(Icon::Friends)),
        (tie != Tie::Blocked).then(|| block("")),
        // Leaving for the form would be resigning.
        (!table.is_live()).then(|| go("report", Icon::Warning, Page::Report.of(&state.code))),
    ];
    let rows = rows
        .into_iter()
        .flatten()
        .filter(|_| other.bot.is_none() && !other.is_former)
        .collect();
    let flip = Some(Input::Set(Preference::Emotes, if is_on { "off" } else { "on" }.into()));
    let chips = Emote::ALL.map(|emote| Button::new(emote_text(emote), Input::from(Action::Send(Up::Emote { emote }))));
    let fields = [
        Field::new(t!("live-say"), Control::Chips(chips.into())),
        Field::new(t!("live-show-emotes"), Control::Switch { is_on, flip }),
    ];
    Some(SheetView {
        fields: fields.into_iter().filter(|_| state.mail.is_none()).collect(),
        ..menu(words::name(other), rows)
    })
}

fn resign(table: &Table, and_leave: bool) -> Option<SheetView> {
    let (title, text, yes) = match (has_begun(&table.state.game), table.state.stakes) {
        (false, Stakes::Tournament) => ("live-call-off-title", "live-call-off-tournament", "live-call-off"),
        (false, _) => ("live-call-off-title", "live-call-off-text", "live-call-off"),
        (true, stakes) => (
            if and_leave { "live-leave-title" } else { "resign-title" },
            if stakes == Stakes::Ranked {
                "live-resign-ranked"
            } else {
                "live-resign-text"
            },
            "action-resign",
        ),
    };
    table.is_playing().then(|| SheetView {
        title: t!(title),
        passages: vec![Passage {
            icon: None,
            heading: None,
            text: t!(text),
        }],
        buttons: vec![
            Button::new(t!("action-keep"), Input::CloseSheet),
            Button::new(t!(yes), Input::from(Action::Resign { and_leave })).tone(Tone::Danger),
        ],
        ..SheetView::default()
    })
}
