//! Online play's sheets: resigning, emotes, and what can be done about another player.

use throughline_core::ui::{Button, Control, Field, Paragraph, SheetView};
use throughline_core::{Icon, Input, Preference, Shared, t};
use throughline_game::view::board_rules_sheet;
use throughline_protocol::api;
use throughline_protocol::live::{ClientFrame, Emote, GIFT_SECONDS, MatchKind, has_begun};
use throughline_protocol::social::{PlayerRef, Relationship, RelationshipChange, ReportReason};

use super::controls::send;
use super::{ViewContext, chat, friends, lobby, name_of, planning, report};
use crate::answers::key_of;
use crate::game::OnlineGame;
use crate::view::friends::wish;
use crate::view::game::emote_text;
use crate::{Action, Address, OnlineSheet, Page, labels};

pub(crate) fn sheet(cx: &ViewContext) -> Option<SheetView> {
    let game = cx.screen.game.as_ref();
    match cx.navigation.sheet() {
        Some(OnlineSheet::Player(whom)) => player(cx, &whom),
        Some(OnlineSheet::Block(whom)) => Some(confirm(cx, "friend-block", whom, RelationshipChange::Block)),
        Some(OnlineSheet::Unfriend(whom)) => Some(confirm(cx, "friend-remove", whom, RelationshipChange::Part)),
        Some(OnlineSheet::ReportChat(whom)) => Some(report_chat(cx, whom)),
        Some(OnlineSheet::DeleteChat(tag)) => {
            let delete = Button::new(t!("chat-delete"), Action::call(&api::DeleteChat { tag }));
            Some(SheetView::question(
                t!("chat-delete-title"),
                t!("chat-delete-text"),
                delete,
            ))
        }
        Some(OnlineSheet::Chat) => chat::sheet(cx),
        Some(OnlineSheet::Modes) => Some(lobby::modes_sheet(cx)),
        Some(OnlineSheet::Plans) => Some(planning::sheet(&game?.state)),
        Some(OnlineSheet::Courtesies) => courtesies(game?),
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

pub(super) fn block(whom: &PlayerRef) -> Button {
    Button::new(t!("friend-block"), Input::open_sheet(OnlineSheet::Block(whom.clone()))).icon(Icon::Block)
}

/// `id` is the button's, and begins those of the question and its explanation.
fn confirm(cx: &ViewContext, id: &str, whom: PlayerRef, change: RelationshipChange) -> SheetView {
    let title = match cx.screen.player(&whom) {
        Some(player) => t!(&format!("{id}-title"), name = name_of(Some(&player))),
        None => t!(id),
    };
    SheetView::question(title, t!(&format!("{id}-help")), wish(id, whom, change))
}

/// It needs no form, so a live game goes on behind it.
fn report_chat(cx: &ViewContext, whom: PlayerRef) -> SheetView {
    if report::is_sent(cx) {
        let mut sent = SheetView::explanation(t!("report-sent"), vec![Paragraph::plain(t!("report-sent-text"))]);
        sent.buttons.extend(report::block_offer(cx, &whom));
        return sent;
    }
    let title = t!("report-whom", name = name_of(cx.screen.player(&whom).as_ref()));
    let call = api::Report {
        whom,
        complaint: ReportReason::Conduct,
        text: String::new(),
    };
    SheetView::question(
        title,
        t!("report-chat-text"),
        Button::new(t!("report-send"), Input::from(Action::CallFromSheet(key_of(&call)))),
    )
}

fn courtesies(game: &OnlineGame) -> Option<SheetView> {
    let state = &game.state;
    let [own, _] = state.sides()?;
    let takeback = send("takeback-ask", Icon::Undo, ClientFrame::Takeback).enabled(own.can_ask_takeback);
    let gift = Button::new(
        t!("time-give", seconds = GIFT_SECONDS),
        Input::from(Action::Send(ClientFrame::GiveTime)),
    )
    .icon(Icon::Timer);
    let link = Input::Share(Shared::Link(Page::Watch.of(&state.code).into()));
    let share = Button::new(t!("onlookers-share"), link).icon(Icon::Share);
    let rows = [
        Some(if state.is_rated {
            takeback.detail(t!("takeback-rated"))
        } else {
            takeback
        }),
        state.timing.map(|_| gift.enabled(game.is_playing())),
        (state.is_public || state.has_onlookers).then_some(share),
    ];
    let flip = Input::from(Action::Send(ClientFrame::Onlookers {
        are_welcome: !state.has_onlookers,
    }));
    let onlookers = Field::switch(t!("onlookers"), state.has_onlookers, flip).hint(t!("onlookers-hint"));
    Some(SheetView {
        fields: Vec::from_iter(state.stakes.is_private().then_some(onlookers)),
        ..menu(t!("action-more"), rows.into_iter().flatten().collect())
    })
}

fn go(id: &str, icon: Icon, address: Address) -> Button {
    Button::new(t!(id), Input::from(Action::Open(address))).icon(icon)
}

fn player(cx: &ViewContext, whom: &PlayerRef) -> Option<SheetView> {
    let player = cx.screen.player(whom)?;
    let tie = friends::tie_to(cx, &player.tag);
    let with = |page: Page, clock: &str| {
        let form = Address {
            clock: clock.to_owned(),
            ..page.of("")
        };
        match whom {
            PlayerRef::Code(code) => Address {
                friend: code.clone(),
                ..form
            },
            PlayerRef::Opponent(_) | PlayerRef::Tag(_) => Address {
                player: player.tag.clone(),
                ..form
            },
        }
    };
    let mut rows = match tie {
        Relationship::Friend => vec![
            go("friend-choose", Icon::Fight, with(Page::Room, "")),
            go("friend-mail", Icon::Mail, with(Page::Room, "1")),
            go("chat", Icon::Comment, Page::Chat.of(&player.tag)),
            Button::new(
                t!("friend-remove"),
                Input::open_sheet(OnlineSheet::Unfriend(whom.clone())),
            )
            .icon(Icon::Close),
        ],
        Relationship::Asking => vec![wish("live-decline", whom.clone(), RelationshipChange::Part).icon(Icon::Close)],
        _ => Vec::new(),
    };
    rows.extend((tie != Relationship::Blocked).then(|| block(whom)));
    rows.push(go("report", Icon::Warning, with(Page::Report, "")));
    Some(menu(labels::name(&player), rows))
}

fn opponent(cx: &ViewContext, game: &OnlineGame) -> Option<SheetView> {
    let state = &game.state;
    let is_on = Preference::Emotes.is_on(&cx.store.profile);
    let other = state.sides()?[1].player.as_ref()?;
    let whom = PlayerRef::Opponent(state.code.clone());
    let tie = friends::tie_to(cx, &other.tag);
    let rows = [
        matches!(tie, Relationship::Stranger | Relationship::Asking)
            .then(|| wish("friend-add", whom.clone(), RelationshipChange::Befriend).icon(Icon::Friends)),
        (tie != Relationship::Blocked).then(|| block(&whom)),
        // Leaving for these two would be resigning.
        (!game.is_live()).then(|| go("player-page", Icon::Profile, Page::Player.of(&other.tag))),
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
        (true, _) => (
            if and_leave { "live-leave-title" } else { "resign-title" },
            if game.state.is_rated {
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
