//! The pages that have no state of their own: the contracts, a briefing, a debrief, the summary, the study and a trial.

use throughline_core::ui::{Button, SheetView};
use throughline_core::{Context, Input, Message, Redraw, Screen, ScreenStatus, ScreenView, t};

use crate::state::{SharedState, without_music};
use crate::view::{self, ViewContext};
use crate::{Action, Address, NodespaceSheet, Page};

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
        if cx.navigation.sheet() == Some(NodespaceSheet::DeleteBranch) {
            let branch = self
                .nodespace
                .borrow()
                .archive
                .find(&self.address.id)
                .map(|line| line.game.id)?;
            let delete = Button::new(t!("ns-branch-delete"), Input::from(Action::DeleteBranch(branch)));
            return Some(SheetView::question(
                t!("ns-branch-delete-title"),
                t!("ns-branch-delete-text"),
                delete,
            ));
        }
        let is_asked = cx.navigation.sheet() == Some(NodespaceSheet::AbandonContract);
        let has_chain = || self.nodespace.borrow().open_chain(&self.address, cx).is_some();
        (is_asked && has_chain()).then(|| view::abandon_sheet(false, Some(Action::AbandonChain.into())))
    }

    fn update(&mut self, message: &Message, cx: &mut Context) -> Redraw {
        self.nodespace.borrow_mut().update(message, &self.address, cx)
    }

    fn tick(&mut self, cx: &mut Context) {
        self.nodespace.borrow_mut().refresh(&self.address, cx);
        let id = self.address.id.split('-').next().and_then(|id| id.parse().ok());
        if self.address.page == Page::Study && id.is_some_and(|id| cx.store.career.is_branch_deleted(id)) {
            cx.replace_route(Page::Study.of(""));
        }
    }

    fn status(&self) -> ScreenStatus {
        without_music()
    }
}
