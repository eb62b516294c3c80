//! A view whose type only its own crate knows: a screen's content, a board's picture, a block of a page.

use std::any::Any;
use std::fmt;
use std::rc::Rc;

use crate::value::Value;

/// How a view is drawn. Each crate has the implementations for its views in its `html` module.
#[cfg(target_family = "wasm")]
pub trait Render: Value {
    fn render(self: Rc<Self>) -> yew::Html;
}

/// Without a browser, a view is only read.
#[cfg(not(target_family = "wasm"))]
pub trait Render: Value {}
#[cfg(not(target_family = "wasm"))]
impl<T: Value> Render for T {}

#[derive(Clone)]
pub struct Widget(Rc<dyn Render>);

impl Widget {
    pub fn new(view: impl Render) -> Widget {
        Widget(Rc::new(view))
    }

    pub fn downcast<T: Any>(&self) -> Option<Rc<T>> {
        (Rc::clone(&self.0) as Rc<dyn Any>).downcast().ok()
    }

    #[cfg(target_family = "wasm")]
    pub fn render(&self) -> yew::Html {
        Rc::clone(&self.0).render()
    }
}

impl PartialEq for Widget {
    fn eq(&self, other: &Widget) -> bool {
        Rc::ptr_eq(&self.0, &other.0) || self.0.equals(&*other.0)
    }
}

impl fmt::Debug for Widget {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        (&*self.0 as &dyn Value).fmt(out)
    }
}
