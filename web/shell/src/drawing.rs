//! Hands the app's views to Yew.

use std::rc::Rc;

use gloo::utils::document;
use throughline_board::BoardView;
use throughline_core::html::dom;
use yew::{AppHandle, Renderer};

use crate::browser::{early_keys, first_screen, page};
use crate::html::{Root, RootProps};
use crate::view::{Loading, View};

#[derive(Default)]
pub struct Drawing {
    /// `None` while a prerendered screen stands in.
    drawn: Option<(AppHandle<Root>, Rc<View>)>,
    /// Whether the board has been changed since that view was drawn.
    has_stone: bool,
}

impl Drawing {
    pub fn draw(&mut self, view: View) {
        let last = self.drawn.as_ref().map(|(_, last)| last.as_ref());
        let is_needless = match last {
            Some(last) => !std::mem::take(&mut self.has_stone) && *last == view,
            None => first_screen::stays(view.screen.content.downcast::<Loading>().is_some()),
        };
        if is_needless {
            return;
        }
        // Before the screen, which would otherwise be styled twice.
        if last.is_none_or(|last| last.root_attributes != view.root_attributes) {
            page::set_root_attributes(&view.root_attributes, last.map_or(&[], |last| &last.root_attributes));
        }
        if last.is_none_or(|last| last.title != view.title) {
            document().set_title(&view.title);
        }
        dom::set_latest_content(view.screen.content.clone());
        early_keys::expect_sheet(view.sheet.is_some());
        let view = Rc::new(view);
        let props = RootProps { view: Rc::clone(&view) };
        match &mut self.drawn {
            Some((handle, last)) => {
                handle.update(props);
                *last = view;
            }
            None => {
                self.drawn = Some((
                    Renderer::with_root_and_props(first_screen::host(), props).render(),
                    view,
                ))
            }
        }
    }

    pub fn draw_stone(&mut self, board: &Rc<BoardView>) {
        self.has_stone = true;
        throughline_board::html::draw_stone(board);
    }
}
