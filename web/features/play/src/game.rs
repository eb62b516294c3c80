//! A game against a friend or a bot.

use throughline_core::ui::SheetView;
use throughline_core::{Context, Message, Redraw, Route, Screen, ScreenStatus, ScreenView, ServiceEvent};
use throughline_game::view::match_sheet;
use throughline_game::{GameView, LocalGame};

pub(crate) struct GameScreen(pub LocalGame);

impl Screen for GameScreen {
    fn view(&self, cx: &Context) -> ScreenView {
        GameView::new(&self.0.current, cx).into()
    }

    fn sheet(&self, cx: &Context) -> Option<SheetView> {
        match_sheet(&self.0.current, cx)
    }

    fn update(&mut self, message: &Message, cx: &mut Context) -> Redraw {
        self.0.update(message, cx)
    }

    fn on_event(&mut self, event: &ServiceEvent, cx: &mut Context) {
        self.0.on_event(event, cx);
    }

    fn tick(&mut self, cx: &mut Context) {
        self.0.tick(cx);
    }

    fn stays(&mut self, _: &Route, cx: &mut Context) -> bool {
        self.0.is_shown(cx)
    }

    /// The store may bring back a session that local storage had lost, and it may be one of the solo game's.
    fn is_outdated(&self, cx: &Context) -> bool {
        cx.store
            .session(&self.0.session().id)
            .is_some_and(|saved| saved.solo_terms.is_some())
    }

    fn close(&mut self, cx: &mut Context) {
        self.0.close(cx);
    }

    fn status(&self) -> ScreenStatus {
        self.0.status()
    }
}
