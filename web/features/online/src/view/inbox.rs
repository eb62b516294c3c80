//! Notices: their page, and the one that floats over any screen as it arrives.

use throughline_core::summary::LATE_MOVE;
use throughline_core::ui::{Block, Button, Control, Field, NoticeView, Thumbnail, Tile, Tone};
use throughline_core::{Context, Icon, Input, Route, t, text};
use throughline_protocol::social::{Measure, Notice, Sanction, Topic};
use throughline_rules::Mode;

use super::{ViewContext, chat, inbox_state, mode_name, name_of};
use crate::inbox::Toast;
use crate::online::Online;
use crate::{Action, DismissToast, INBOX_TEXT, Page, StopWaiting, labels};

/// How many notices are unread.
pub(crate) fn unread_news(online: &Online) -> Option<String> {
    let count = online.inbox.unread().count();
    (count > 0).then(|| t!("inbox-unread", count = count))
}

/// What Home says of online play.
pub(crate) fn home_news(online: &Online) -> Option<String> {
    online
        .wait
        .as_ref()
        .map(|_| t!("live-searching"))
        .or_else(|| unread_news(online))
        .or_else(|| chat::news(online))
}

/// Somebody has come for a player who is doing something else.
fn question(online: &Online) -> Option<NoticeView> {
    let wait = online.wait.as_ref().filter(|_| !online.is_in_lobby())?;
    let (code, _) = wait.found.as_ref()?;
    let text = match wait
        .opponent
        .as_ref()
        .and_then(|(opponent, mode)| Some((opponent, Mode::by_key(mode)?)))
    {
        Some((opponent, mode)) => t!("wait-found", name = name_of(Some(opponent)), mode = mode_name(mode)),
        None => t!("wait-found-someone"),
    };
    Some(NoticeView {
        icon: Icon::Fight,
        text,
        action: Some(Button::new(t!("action-play"), Input::from(Page::Join.of(code))).tone(Tone::Primary)),
        dismiss: Button::new(t!("live-decline"), Input::from(StopWaiting)).icon(Icon::Close),
    })
}

fn sentence(notice: &Notice) -> String {
    labels::notice(notice.topic, &name_of(notice.who.as_ref()))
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

pub(crate) fn toast(cx: &Context, online: &Online) -> Option<NoticeView> {
    let open = |id: &str, input: Input| Some(Button::new(t!(id), input).tone(Tone::Primary));
    let is_in_game = online.is_playing;
    let (icon, text, action) = match &online.inbox.toast {
        _ if !cx.content.has(&INBOX_TEXT) => return None,
        _ if let Some(question) = question(online) => return Some(question),
        Some((Toast::Error(error), _)) => (Icon::Warning, labels::error(*error), None),
        Some((Toast::Done(id), _)) => (Icon::Bell, t!(id), None),
        _ if let Some(call) = online.inbox.knockout_call() => {
            let text = t!(
                if is_in_game { "bracket-waits" } else { "news-ready" },
                name = name_of(call.who.as_ref())
            );
            (
                Icon::Trophy,
                text,
                open("inbox-open", Input::Go(Route::new(call.path()))).filter(|_| !is_in_game),
            )
        }
        _ if is_in_game => return None,
        Some((Toast::Message(from), _)) => (
            Icon::Comment,
            t!("news-message", name = name_of(Some(from))),
            open("inbox-open", Page::Chat.of(&from.tag).into()),
        ),
        Some((Toast::Notice(notice), _)) => (
            icon(notice.topic),
            sentence(notice),
            open("inbox-open", Input::Go(Route::new(notice.path()))),
        ),
        None => {
            let game = Route::from(Page::Mail.of(&online.local.get_json::<String>(LATE_MOVE)?));
            (
                Icon::Warning,
                t!("mail-too-late"),
                open("inbox-open", Input::Go(game.clone())).filter(|_| game != cx.navigation.route),
            )
        }
    };
    let dismiss = Button::new(t!("action-dismiss"), Input::from(DismissToast)).icon(Icon::Close);
    Some(NoticeView {
        icon,
        text,
        action,
        dismiss,
    })
}

pub(crate) fn sanctions(cx: &ViewContext) -> Vec<Block> {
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
                span = labels::span(until.saturating_sub(cx.step.now.wall))
            ),
            None => t!("sanction-lasts"),
        };
        let why = (!reason.is_empty()).then(|| t!("sanction-reason", reason = text::isolated(reason)));
        let sentences = [t!(&format!("sanction-{}", measure.word()), name = name), length]
            .into_iter()
            .chain(why);
        Block::Warning(Vec::from_iter(sentences).join(" "))
    };
    cx.online
        .inbox
        .overview
        .iter()
        .flat_map(|overview| &overview.sanctions)
        .map(warning)
        .collect()
}

pub(crate) fn page(cx: &ViewContext) -> Vec<Block> {
    let inbox = &cx.online.inbox;
    let mut blocks = [inbox_state(cx), sanctions(cx)].concat();
    let tile = |notice: &Notice| {
        let is_new = !notice.is_read || inbox.fresh.contains(&notice.id);
        let age = t!(
            "time-ago",
            span = labels::span(cx.step.now.wall.saturating_sub(notice.at))
        );
        let tile = Tile::new(
            Thumbnail::Icon(icon(notice.topic)),
            sentence(notice),
            text::dotted(is_new.then(|| t!("inbox-new")).into_iter().chain([age])),
        );
        if notice.topic == Topic::Sanction {
            tile
        } else {
            tile.leading_to(Input::Go(Route::new(notice.path())))
        }
    };
    match Vec::from_iter(inbox.overview.iter().flat_map(|overview| &overview.notices).map(tile)) {
        _ if blocks.contains(&Block::Loading) => {}
        none if none.is_empty() => blocks.push(Block::Scene("empty", t!("inbox-empty"))),
        tiles => blocks.push(Block::Tiles(tiles)),
    }
    if let Some(overview) = &inbox.overview {
        let is_on = cx.online.wants_push();
        let can_push = overview.push_key.is_some();
        let switch = Control::Switch {
            is_on,
            flip: (can_push || is_on).then(|| Action::WantPush(!is_on).into()),
        };
        blocks.push(Block::Fields(vec![
            Field::new(t!("push"), switch).hint(t!(if can_push { "push-hint" } else { "push-absent" })),
        ]));
        blocks
            .extend(is_on.then(|| Block::Buttons(vec![Button::new(t!("push-choose"), Input::Go(Route::settings()))])));
    }
    blocks
}
