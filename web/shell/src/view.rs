//! The whole page as plain values: the open screen, and the frame around it.

use std::rc::Rc;

use throughline_core::ui::{Button, NoticeView, Placeholder, SheetView, Tone, install_guide};
use throughline_core::{Activity, Attributes, Context, Input, Preference, ScreenView, t, text};

use crate::event::ShellAction;
use crate::router::{Router, Shown};
use crate::tabs::{sections, tabs};

#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub title: String,
    /// Those that the stylesheets read, and the language.
    pub root_attributes: Attributes,
    pub screen: ScreenView,
    /// The main navigation. Empty on screens that need all the room.
    pub tabs: Vec<Button>,
    /// The pages of the present tab, if it has a row of them.
    pub sections: Vec<Button>,
    pub sheet: Option<Rc<SheetView>>,
    pub notices: Vec<NoticeView>,
    /// Whether the display must not sleep.
    pub keeps_awake: bool,
}

/// In place of a screen, while something that it needs is fetched.
#[derive(Debug, PartialEq)]
pub(crate) struct Loading;

pub(crate) fn view(router: &Router, notices: Vec<NoticeView>, art_style: &str, cx: &Context) -> View {
    let tab = router.rows.and_then(|(_, route)| route.tab);
    let shown = router.shown(cx);
    let screen = match shown {
        Shown::Screen(screen) => screen.view(cx),
        Shown::Loading => ScreenView {
            is_full_screen: tab.is_none(),
            ..ScreenView::new("waiting", t!("shell-loading"), Loading)
        },
        Shown::Unreachable => unreachable().into(),
        Shown::Refused(error) => Placeholder::from(error).into(),
    };
    let sheet = match shown {
        Shown::Screen(screen) => screen.sheet(cx).or_else(|| sheet_over_any_screen(router, cx)),
        Shown::Refused(_) => sheet_over_any_screen(router, cx),
        Shown::Loading | Shown::Unreachable => None,
    };
    let mut root_attributes = preferred_attributes(art_style, cx);
    root_attributes.extend(
        router
            .feature()
            .map(|feature| feature.root_attributes(cx))
            .unwrap_or_default(),
    );
    root_attributes.retain(|(name, _)| screen.root_attributes.iter().all(|(own, _)| own != name));
    root_attributes.extend(screen.root_attributes.iter().cloned());
    View {
        title: t!("page-title", page = &screen.title),
        root_attributes,
        tabs: if screen.is_full_screen { Vec::new() } else { tabs(tab) },
        sections: sections(tab, &cx.navigation.route),
        screen,
        sheet: sheet.map(Rc::new),
        notices,
        keeps_awake: cx.device.shows_screen && router.status().activity == Activity::ClockRunning,
    }
}

fn sheet_over_any_screen(router: &Router, cx: &Context) -> Option<SheetView> {
    install_guide(cx).or_else(|| router.features.started().find_map(|feature| feature.sheet(cx)))
}

fn unreachable() -> Placeholder {
    let retry = Button::new(t!("action-retry"), Input::from(ShellAction::FetchAgain)).tone(Tone::Primary);
    Placeholder {
        scene: "broken",
        title: t!("unfetched-title"),
        text: t!("shell-failed-text"),
        actions: vec![retry],
    }
}

fn preferred_attributes(art_style: &str, cx: &Context) -> Attributes {
    let language = text::language();
    let attributes = [
        ("data-scheme", cx.preference(Preference::Scheme)),
        ("data-style", art_style),
        ("data-graphics", cx.preference(Preference::Graphics)),
        ("data-marks", cx.preference(Preference::Marks)),
        ("data-celebration", cx.preference(Preference::Celebration)),
        ("data-line", cx.preference(Preference::Line)),
        ("data-frame", cx.preference(Preference::Frame)),
        ("lang", language.tag),
        ("dir", language.direction()),
    ];
    attributes.map(|(name, value)| (name, value.to_owned())).into()
}
