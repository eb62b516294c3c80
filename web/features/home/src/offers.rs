//! What Home asks the player once: how much animation they want, and how to keep their progress safe.

use throughline_core::ui::{Button, Field, Tone, graphics_field};
use throughline_core::{Context, Icon, Input, Install, t};

use crate::{Action, Safeguard};

/// About an evening's play. With less to lose, a warning would only be in the way.
const XP_WORTH_KEEPING: u64 = 100;
const GAMES_WORTH_KEEPING: u32 = 5;

#[derive(Clone, Debug, PartialEq)]
pub struct GraphicsOffer {
    pub title: String,
    pub text: String,
    pub field: Field,
    pub dismiss: Button,
}

/// The ways to keep progress that the browser has refused to protect.
#[derive(Clone, Debug, PartialEq)]
pub struct SafeguardOffer {
    pub title: String,
    pub text: String,
    pub ways: Vec<Button>,
    pub dismiss: Button,
}

pub(crate) fn graphics_offer(cx: &Context) -> GraphicsOffer {
    GraphicsOffer {
        title: t!("home-graphics-title"),
        text: t!("home-graphics-text"),
        field: graphics_field(cx),
        dismiss: Button::new(t!("action-dismiss"), Input::from(Action::DismissGraphics)).icon(Icon::Close),
    }
}

pub(crate) fn safeguard_offer(cx: &Context) -> Option<SafeguardOffer> {
    let can_sign_in_again = cx
        .store
        .membership()
        .is_some_and(|membership| membership.name.is_some());
    let totals = &cx.store.overview.as_ref()?.totals;
    let has_progress = totals.xp >= XP_WORTH_KEEPING || totals.all.games >= GAMES_WORTH_KEEPING;
    if !cx.account.persistence.needs_guiding() || can_sign_in_again || !has_progress {
        return None;
    }
    let way = |id, safeguard| Button::new(t!(id), Input::from(Action::Safeguard(safeguard)));
    let mut ways = vec![way("form-register", Safeguard::CreateAccount).tone(Tone::Primary)];
    if cx.device.install != Install::No {
        ways.push(way("install-action", Safeguard::Install));
    }
    let dismiss = way("action-dismiss", Safeguard::Decline).icon(Icon::Close);
    Some(SafeguardOffer {
        title: t!("safeguard-title"),
        text: t!("safeguard-text"),
        ways,
        dismiss,
    })
}
