//! Online play's sheets: resigning, emotes, and what can be done about another player.

use throughline_core::ui::{Button, Control, Field, SheetView};
use throughline_core::{Icon, Input, Preference, t};
use throughline_game::view::board_rules_sheet;
use throughline_protocol::ids::FriendCode;
use throughline_protocol::live::{ClientFrame, Emote, MatchKind, has_begun};
use throughline_protocol::social::{PlayerRef, Relationship, RelationshipChange};

use super::{ViewContext, friends, name_of};
use crate::game::OnlineGame;
use crate::view::friends::wish;
use crate::view::game::emote_text;
use crate::{Action, Address, OnlineSheet, Page, labels};

pub(crate) fn sheet(cx: &ViewContext) -> Option<SheetView> {
    let game = cx.screen.game.as_ref();
    match cx.navigation.sheet() {
        Some(OnlineSheet::Player(code)) => player(cx, &code),
        Some(OnlineSheet::Block(code)) => confirm_block(cx, &code),
        Some(OnlineSheet::Emotes) => opponent(cx, game?),
        Some(OnlineSheet::Resign) => resign(game?, false),
        Some(OnlineSheet::LeaveGame) => resign(game?, true),
        None => {
            let options = &game?.current.session.options;
            board_rules_sheet(options.setup(), options.pace, cx)
        }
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

fn block(code: &FriendCode) -> Button {
    Button::new(
        t!("friend-block"),
        Input::open_sheet(OnlineSheet::Block(code.to_owned())),
    )
    .icon(Icon::Block)
}

fn confirm_block(cx: &ViewContext, code: &FriendCode) -> Option<SheetView> {
    let whom = if code.is_empty() {
        PlayerRef::Opponent(cx.screen.game.as_ref()?.state.code.clone())
    } else {
        PlayerRef::Code(code.clone())
    };
    let title = t!("friend-block-title", name = name_of(Some(&cx.screen.player(code)?)));
    Some(SheetView::question(
        title,
        t!("friend-block-help"),
        wish("friend-block", whom, RelationshipChange::Block),
    ))
}

fn go(id: &str, icon: Icon, address: Address) -> Button {
    Button::new(t!(id), Input::from(Action::Open(address))).icon(icon)
}

fn player(cx: &ViewContext, code: &FriendCode) -> Option<SheetView> {
    let contact = friends::contact(cx, code)?;
    let whom = PlayerRef::Code(code.to_owned());
    let with = |page: Page, clock: &str| Address {
        friend: code.to_owned(),
        clock: clock.to_owned(),
        ..page.of("")
    };
    let part = |id| wish(id, whom.clone(), RelationshipChange::Part).icon(Icon::Close);
    let mut rows = match contact.tie {
        Relationship::Friend => vec![
            go("friend-choose", Icon::Fight, with(Page::Room, "")),
            go("friend-mail", Icon::Mail, with(Page::Room, "1")),
            part("friend-remove"),
        ],
        Relationship::Asking => vec![part("live-decline")],
        _ => Vec::new(),
    };
    rows.extend((contact.tie != Relationship::Blocked).then(|| block(code)));
    rows.push(go("report", Icon::Warning, with(Page::Report, "")));
    Some(menu(labels::name(&contact.player), rows))
}

fn opponent(cx: &ViewContext, game: &OnlineGame) -> Option<SheetView> {
    let state = &game.state;
    let is_on = Preference::Emotes.is_on(&cx.store.profile);
    let other = state.sides()?[1].player.as_ref()?;
    let whom = PlayerRef::Opponent(state.code.clone());
    let mut contacts = cx.online.inbox.overview.iter().flat_map(|overview| &overview.contacts);
    let tie = contacts
        .find(|contact| contact.player.tag == other.tag)
        .map_or(Relationship::Stranger, |contact| contact.tie);
    let rows = [
        matches!(tie, Relationship::Stranger | Relationship::Asking)
            .then(|| wish("friend-add", whom, RelationshipChange::Befriend).icon(Icon::Friends)),
        (tie != Relationship::Blocked).then(|| block(&FriendCode::default())),
        // Leaving for the form would be resigning.
        (!game.is_live()).then(|| go("report", Icon::Warning, Page::Report.of(&state.code))),
    ];
    let rows = rows
        .into_iter()
        .flatten()
        .filter(|_| other.bot.is_none() && !other.is_former)
        .collect();
    let flip = Some(Input::Set(Preference::Emotes, if is_on { "off" } else { "on" }.into()));
    let chips = Emote::ALL.map(|emote| {
        Button::new(
            emote_text(emote),
            Input::from(Action::Send(ClientFrame::Emote { emote })),
        )
    });
    let fields = [
        Field::new(t!("live-say"), Control::Chips(chips.into())),
        Field::new(t!("live-show-emotes"), Control::Switch { is_on, flip }),
    ];
    Some(SheetView {
        fields: fields.into_iter().filter(|_| state.mail.is_none()).collect(),
        ..menu(labels::name(other), rows)
    })
}

fn resign(game: &OnlineGame, and_leave: bool) -> Option<SheetView> {
    let (title, text, yes) = match (has_begun(&game.state.game), game.state.stakes) {
        (false, MatchKind::Tournament) => ("live-call-off-title", "live-call-off-tournament", "live-call-off"),
        (false, _) => ("live-call-off-title", "live-call-off-text", "live-call-off"),
        (true, stakes) => (
            if and_leave { "live-leave-title" } else { "resign-title" },
            if stakes == MatchKind::Ranked {
                "live-resign-ranked"
            } else {
                "live-resign-text"
            },
            "action-resign",
        ),
    };
    let confirm = Button::new(t!(yes), Input::from(Action::Resign { and_leave }));
    game.is_playing()
        .then(|| SheetView::question(t!(title), t!(text), confirm))
}
