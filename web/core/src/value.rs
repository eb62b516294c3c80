//! What lets the shell hold and compare a feature's messages and views without knowing their types.

use std::any::Any;

/// Tests print such values. The page never does, and would pay for the code.
#[cfg(not(target_family = "wasm"))]
pub trait Printable: std::fmt::Debug {}
#[cfg(not(target_family = "wasm"))]
impl<T: std::fmt::Debug> Printable for T {}

#[cfg(target_family = "wasm")]
pub trait Printable {}
#[cfg(target_family = "wasm")]
impl<T> Printable for T {}

pub trait Value: Any + Printable {
    fn equals(&self, other: &dyn Any) -> bool;
}

impl<T: Any + PartialEq + Printable> Value for T {
    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }
}

#[cfg(target_family = "wasm")]
impl std::fmt::Debug for dyn Value {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.write_str("..")
    }
}
