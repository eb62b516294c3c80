//! Notices: their page, and the one that floats over any screen as it arrives.

use throughline_protocol::social::{Measure, Notice, Sanction, Topic};

use super::{inbox_state, name_of};
use crate::online::inbox::{Toast, WORDS};
use crate::online::mail::LATE;
use crate::online::{Action, Page, words};
use crate::view::page::{Block, dotted};
use crate::view::{Button, Control, Emblem, Field, NoticeView, Tile, Tone};
use crate::{App, Icon, Input, Route, t, text};

/// How many notices are unread.
pub(in crate::view) fn news(app: &App) -> Option<String> {
    let count = app.online.inbox.unread().count();
    (count > 0 && app.solo.library.has(&WORDS)).then(|| t!("inbox-unread", count = count))
}

fn sentence(notice: &Notice) -> String {
    words::notice(notice.topic, &name_of(notice.who.as_ref()))
}

fn icon(topic: Topic) -> Icon {
    match topic {
        Topic::Request | Topic::Accepted => Icon::Friends,
        Topic::Challenge | Topic::Declined | Topic::Ready => Icon::Fight,
        Topic::YourMove | Topic::DrawOffer | Topic::GameOver => Icon::Mail,
        Topic::Reminder => Icon::Hourglass,
        Topic::ArenaBegun => Icon::Trophy,
        Topic::Sanction => Icon::Warning,
    }
}

pub(in crate::view) fn toast(app: &App) -> Option<NoticeView> {
    let open = |id: &str, input: Input| Some(Button::new(t!(id), input).tone(Tone::Primary));
    let is_in_game = app.online.table.as_ref().is_some_and(|table| table.is_live());
    let (icon, text, action) = match &app.online.inbox.toast {
        _ if !app.solo.library.has(&WORDS) => return None,
        Some((Toast::Trouble(trouble), _)) => (Icon::Warning, words::trouble(*trouble), None),
        Some((Toast::Done(id), _)) => (Icon::Bell, t!(id), None),
        _ if let Some(call) = app.online.inbox.knockout_call() => {
            let text = t!(
                if is_in_game { "bracket-waits" } else { "news-ready" },
                name = name_of(call.who.as_ref())
            );
            (
                Icon::Trophy,
                text,
                open("inbox-open", Input::Go(Route::parse(&call.path()))).filter(|_| !is_in_game),
            )
        }
        _ if is_in_game => return None,
        Some((Toast::Notice(notice), _)) => (
            icon(notice.topic),
            sentence(notice),
            open("inbox-open", Input::Go(Route::parse(&notice.path()))),
        ),
        None => {
            let game = Route::Online(Page::Mail.of(&app.online.answers.get::<String>(LATE)?));
            (
                Icon::Warning,
                t!("mail-too-late"),
                open("inbox-open", Input::Go(game.clone())).filter(|_| game != app.navigation.route),
            )
        }
    };
    let dismiss = Button::new(t!("action-dismiss"), Input::Dismiss(crate::Notice::Online)).icon(Icon::Close);
    Some(NoticeView {
        icon,
        text,
        action,
        dismiss,
    })
}

pub(super) fn sanctions(app: &App) -> Vec<Block> {
    let warning = |Sanction {
                       measure, until, reason, ..
                   }: &Sanction| {
        let name = if let Measure::Rename(name) = measure {
            text::isolated(name)
        } else {
            String::new()
        };
        let length = match until {
            Some(until) => t!(
                "sanction-ends",
                span = words::span(until.saturating_sub(app.online.now.wall))
            ),
            None => t!("sanction-lasts"),
        };
        let why = (!reason.is_empty()).then(|| t!("sanction-reason", reason = text::isolated(reason)));
        let sentences = [t!(&format!("sanction-{}", measure.word()), name = name), length]
            .into_iter()
            .chain(why);
        Block::Warning(Vec::from_iter(sentences).join(" "))
    };
    app.online
        .inbox
        .overview
        .iter()
        .flat_map(|overview| &overview.sanctions)
        .map(warning)
        .collect()
}

pub(super) fn page(app: &App) -> Vec<Block> {
    let (inbox, mut blocks) = (&app.online.inbox, [inbox_state(app), sanctions(app)].concat());
    let tile = |notice: &Notice| {
        let is_new = !notice.is_read || inbox.fresh.contains(&notice.id);
        let age = t!(
            "time-ago",
            span = words::span(app.online.now.wall.saturating_sub(notice.at))
        );
        let tile = Tile::new(
            Emblem::Icon(icon(notice.topic)),
            sentence(notice),
            dotted(is_new.then(|| t!("inbox-new")).into_iter().chain([age])),
        );
        if notice.topic == Topic::Sanction {
            tile
        } else {
            tile.leading(Input::Go(Route::parse(&notice.path())))
        }
    };
    match Vec::from_iter(inbox.overview.iter().flat_map(|overview| &overview.notices).map(tile)) {
        _ if blocks.contains(&Block::Loading) => {}
        none if none.is_empty() => blocks.push(Block::Scene("empty", t!("inbox-empty"))),
        tiles => blocks.push(Block::Tiles(tiles)),
    }
    if let Some(overview) = &inbox.overview {
        let (is_on, can_push) = (app.online.wants_push(), overview.push_key.is_some());
        let switch = Control::Switch {
            is_on,
            flip: (can_push || is_on).then(|| Action::WantPush(!is_on).into()),
        };
        blocks.push(Block::Fields(vec![
            Field::new(t!("push"), switch).hint(t!(if can_push { "push-hint" } else { "push-absent" })),
        ]));
    }
    blocks
}
