//! What a control sends when it is used.

use std::any::Any;
use std::rc::Rc;

use serde::Serialize;

use crate::value::Value;
use crate::{Preference, Route, Shared, Sheet};

/// The shell handles all but [`Input::Send`] itself, so no screen needs code for them.
#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    Go(Route),
    /// Changes the address without adding to the browser's history, as a form does.
    Replace(Route),
    /// Goes back, or home if there is nothing of ours to go back to.
    Leave,
    OpenSheet(Sheet),
    CloseSheet,
    Set(Preference, String),
    Share(Shared),
    AskToInstall,
    AcceptUpdate,
    Send(Recipient, Message),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Recipient {
    /// The one that is open.
    Screen,
    /// By its name in the route table. This is for a sheet or a notice that can stand over any screen.
    Feature(&'static str),
    Shell,
}

/// A value of a type that only its recipient knows.
#[derive(Clone, Debug)]
pub struct Message(Rc<dyn Value>);

impl Message {
    pub fn read<T: Any>(&self) -> Option<&T> {
        (&*self.0 as &dyn Any).downcast_ref()
    }
}

impl PartialEq for Message {
    fn eq(&self, other: &Message) -> bool {
        self.0.equals(&*other.0)
    }
}

impl Input {
    pub fn send(recipient: Recipient, message: impl Value) -> Input {
        Input::Send(recipient, Message(Rc::new(message)))
    }

    pub fn open_sheet(sheet: impl Serialize) -> Input {
        Input::OpenSheet(Sheet::of(sheet))
    }
}

impl From<Route> for Input {
    fn from(route: Route) -> Input {
        Input::Go(route)
    }
}
