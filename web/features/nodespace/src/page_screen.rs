//! The pages that have no state of their own: the contracts, a briefing, a debrief, the summary and the study.

use throughline_core::ui::SheetView;
use throughline_core::{Context, Message, Redraw, Screen, ScreenStatus, ScreenView};

use crate::state::{SharedState, without_music};
use crate::view::{self, ViewContext};
use crate::{Action, Address, NodespaceSheet};

pub(crate) struct PageScreen {
    pub nodespace: SharedState,
    pub address: Address,
}

impl Screen for PageScreen {
    fn view(&self, cx: &Context) -> ScreenView {
        view::page_at(&ViewContext {
            context: cx,
            nodespace: &self.nodespace.borrow(),
            address: &self.address,
        })
    }

    fn sheet(&self, cx: &Context) -> Option<SheetView> {
        let is_asked = cx.navigation.sheet() == Some(NodespaceSheet::AbandonContract);
        let has_chain = || self.nodespace.borrow().open_chain(&self.address, cx).is_some();
        (is_asked && has_chain()).then(|| view::abandon_sheet(false, Some(Action::AbandonChain.into())))
    }

    fn update(&mut self, message: &Message, cx: &mut Context) -> Redraw {
        self.nodespace.borrow_mut().update(message, &self.address, cx)
    }

    fn tick(&mut self, cx: &mut Context) {
        self.nodespace.borrow_mut().refresh(&self.address, cx);
    }

    fn status(&self) -> ScreenStatus {
        without_music()
    }
}
