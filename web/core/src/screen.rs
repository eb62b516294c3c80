//! The contract between the shell and a feature.

use throughline_rules::Mode;

use crate::sound::Mood;
use crate::ui::{NoticeView, Render, SheetView, Widget};
use crate::{Asset, Context, Message, Route, RouteError, ServiceEvent};

/// A part of the app with screens of its own. It starts when it is first needed, and lasts as long as the page.
pub trait Feature {
    /// The screen for the present route. The shell calls this once the route's [`Needs`] are met.
    fn open(&mut self, cx: &mut Context) -> Result<Box<dyn Screen>, RouteError>;

    fn needs(&self, _cx: &Context) -> Needs {
        Needs::default()
    }

    /// For the document's root, on any of the feature's routes.
    fn root_attributes(&self, _cx: &Context) -> Attributes {
        Vec::new()
    }

    // The rest is for a feature that has work to do behind other features' screens.

    fn update(&mut self, _message: &Message, _cx: &mut Context) {}

    fn on_event(&mut self, _event: &ServiceEvent, _cx: &mut Context) {}

    fn tick(&mut self, _cx: &mut Context) {}

    fn sheet(&self, _cx: &Context) -> Option<SheetView> {
        None
    }

    fn notice(&self, _cx: &Context) -> Option<NoticeView> {
        None
    }
}

/// The shell holds one screen, and drops it on leaving. Its worker jobs and its timers end with it.
pub trait Screen {
    fn view(&self, cx: &Context) -> ScreenView;

    /// The dialog that the history entry names, if it is one of this screen's.
    fn sheet(&self, _cx: &Context) -> Option<SheetView> {
        None
    }

    /// Takes what one of the screen's own controls has sent.
    fn update(&mut self, _message: &Message, _cx: &mut Context) -> Redraw {
        Redraw::No
    }

    fn on_event(&mut self, _event: &ServiceEvent, _cx: &mut Context) {}

    /// Ends every update: reads what its jobs have found, does what has fallen due, and asks to be woken.
    fn tick(&mut self, _cx: &mut Context) {}

    /// Whether it stays open now that the history entry has changed. `from` is the route before. On another
    /// feature's route it is closed whatever it says.
    fn stays(&mut self, from: &Route, cx: &mut Context) -> bool {
        *from == cx.navigation.route
    }

    /// Whether the same history entry has come to need another screen.
    fn is_outdated(&self, _cx: &Context) -> bool {
        false
    }

    /// The last chance to save. It is not given when the player has signed out, since nothing of theirs may be kept.
    fn close(&mut self, _cx: &mut Context) {}

    fn status(&self) -> ScreenStatus {
        ScreenStatus::default()
    }
}

/// What a screen cannot be shown without. Until it is there, the shell shows that it is waiting or has failed.
#[derive(Clone, Copy, Default)]
pub struct Needs {
    pub assets: &'static [Asset],
    /// Whether to wait for the store, so that a new player's progress is never shown to an old one.
    pub progress: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Redraw {
    Yes,
    /// Nothing has changed, so the update ends at once.
    No,
}

/// Names and values that the stylesheets read.
pub type Attributes = Vec<(&'static str, String)>;

#[derive(Clone, Debug, PartialEq)]
pub struct ScreenView {
    /// For the stylesheet. When it changes, the focus moves to the new heading.
    pub name: &'static str,
    pub title: String,
    pub content: Widget,
    /// Whether it needs the room of the tabs.
    pub is_full_screen: bool,
    /// Whether a change of title or language draws it from scratch, as a board needs for its cursor and its labels.
    pub restarts_with_title: bool,
    pub root_attributes: Attributes,
}

impl ScreenView {
    pub fn new(name: &'static str, title: String, content: impl Render) -> ScreenView {
        ScreenView {
            name,
            title,
            content: Widget::new(content),
            is_full_screen: false,
            restarts_with_title: false,
            root_attributes: Vec::new(),
        }
    }

    pub fn full_screen(self) -> ScreenView {
        ScreenView {
            is_full_screen: true,
            ..self
        }
    }
}

/// What the services need to know of the open screen.
#[derive(Clone)]
pub struct ScreenStatus {
    pub activity: Activity,
    /// `None` silences the music.
    pub music: Option<Mood>,
    /// The game on show, for the usage counts: what tells it from the last, and its mode.
    pub game: Option<(String, &'static Mode)>,
}

impl Default for ScreenStatus {
    fn default() -> ScreenStatus {
        ScreenStatus {
            activity: Activity::Idle,
            music: Some(Mood::default()),
            game: None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Activity {
    Idle,
    /// An update of the app is not offered.
    Playing,
    /// Nor may the display sleep.
    ClockRunning,
}
