//! A view that only the whole build shows.

use std::borrow::Borrow;
use std::fmt::{self, Debug, Formatter};
use std::ops::Deref;
use std::rc::Rc;

use crate::IS_WHOLE;

/// It hides the view's type from the linker, so the starter, which makes none, has no code to drop or compare one.
#[derive(Clone)]
pub struct Whole<T>(Rc<dyn Borrow<T>>);

impl<T: 'static> From<T> for Whole<T> {
    fn from(view: T) -> Whole<T> {
        Whole(Rc::new(view))
    }
}

impl<T> Deref for Whole<T> {
    type Target = T;

    fn deref(&self) -> &T {
        (*self.0).borrow()
    }
}

impl<T: PartialEq> PartialEq for Whole<T> {
    fn eq(&self, other: &Whole<T>) -> bool {
        IS_WHOLE && **self == **other
    }
}

impl<T: Debug> Debug for Whole<T> {
    fn fmt(&self, formatter: &mut Formatter) -> fmt::Result {
        (**self).fmt(formatter)
    }
}
