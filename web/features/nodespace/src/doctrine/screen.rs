//! The screen that lists the doctrines, or edits one.

use throughline_core::ui::{Button, SheetView};
use throughline_core::{Context, Input, Message, Redraw, Route, Screen, ScreenStatus, ScreenView, t};
use throughline_territory::Game;

use super::DoctrineAction;
use crate::doctrine::editor::{Editor, EditorAction};
use crate::state::{SharedState, without_music};
use crate::view::{self, ViewContext};
use crate::{Address, NodespaceSheet, Page};

pub(crate) struct DoctrinesScreen {
    nodespace: SharedState,
    address: Address,
    /// Present while the address names a doctrine.
    editor: Option<Editor>,
    last_opened: String,
}

impl Screen for DoctrinesScreen {
    fn view(&self, cx: &Context) -> ScreenView {
        let cx = ViewContext {
            context: cx,
            nodespace: &self.nodespace.borrow(),
            address: &self.address,
        };
        match &self.editor {
            Some(editor) => view::editor_screen(&cx, editor),
            None => view::page_at(&cx),
        }
    }

    fn sheet(&self, cx: &Context) -> Option<SheetView> {
        if self.editor.is_none() || cx.navigation.sheet() != Some(NodespaceSheet::DeleteDoctrine) {
            return None;
        }
        let delete = Button::new(t!("ns-doctrine-delete"), Input::from(EditorAction::Delete));
        Some(SheetView::question(
            t!("ns-doctrine-delete-title"),
            t!("ns-doctrine-delete-text"),
            delete,
        ))
    }

    fn update(&mut self, message: &Message, cx: &mut Context) -> Redraw {
        let mut nodespace = self.nodespace.borrow_mut();
        if !nodespace.has_doctrines() {
            return Redraw::No;
        }
        let added = match (message.read(), message.read(), &mut self.editor) {
            (Some(DoctrineAction::New), ..) => Some(nodespace.doctrines.add_blank(cx)),
            (Some(DoctrineAction::Copy(key)), ..) => nodespace.doctrines.add_copy(key, cx),
            (_, Some(EditorAction::Delete), editor) => {
                if let Some(edit) = editor.take().and_then(Editor::deletion) {
                    nodespace.doctrines.record(edit, cx);
                    cx.close_sheet();
                }
                None
            }
            (_, Some(action), Some(editor)) => {
                editor.act(action, &cx.step);
                None
            }
            _ => return Redraw::No,
        };
        if let Some(key) = added {
            cx.go(Address {
                with: self.address.with.clone(),
                ..Page::Doctrines.of(key)
            });
        }
        Redraw::Yes
    }

    fn tick(&mut self, cx: &mut Context) {
        let is_left = self
            .editor
            .as_ref()
            .is_some_and(|editor| editor.saved.id != self.address.id);
        self.save(is_left || !cx.device.is_visible, cx);
        let mut nodespace = self.nodespace.borrow_mut();
        nodespace.refresh(&self.address, cx);
        let listed = nodespace.doctrines.find(&self.address.id);
        if is_left || !self.editor.as_mut().is_some_and(|editor| editor.follow(listed.clone())) {
            let allowed = listed.filter(|_| nodespace.has_doctrines());
            self.editor = allowed.map(|doctrine| Editor::new(doctrine, nodespace.doctrines.stamp(&mut cx.step)));
        }
        match &mut self.editor {
            Some(editor) => {
                self.last_opened.clone_from(&editor.saved.id);
                editor.tick(nodespace.waiting_game(&self.address, cx).map(Game::line), &mut cx.step);
            }
            // It has been deleted. Any other that is missing may be yet to sync, so its address stays.
            None if !self.address.id.is_empty() && self.address.id == self.last_opened => {
                cx.replace_route(Page::Doctrines.of(""))
            }
            None => {}
        }
    }

    fn stays(&mut self, _: &Route, cx: &mut Context) -> bool {
        self.address.follow(cx)
    }

    fn close(&mut self, cx: &mut Context) {
        self.save(true, cx);
    }

    fn status(&self) -> ScreenStatus {
        without_music()
    }
}

impl DoctrinesScreen {
    pub fn new(nodespace: SharedState, address: Address) -> DoctrinesScreen {
        DoctrinesScreen {
            nodespace,
            address,
            editor: None,
            last_opened: String::new(),
        }
    }

    /// Saves what has been typed, if that is urgent or due.
    fn save(&mut self, is_urgent: bool, cx: &mut Context) {
        if let Some(edit) = self
            .editor
            .as_mut()
            .and_then(|editor| editor.due_edit(is_urgent, &mut cx.step))
        {
            self.nodespace.borrow_mut().doctrines.record(edit, cx);
        }
    }
}
