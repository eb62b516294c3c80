//! The 3×3 games with rules of their own, which are solved outright.

pub(crate) mod quantum;
pub(crate) mod vanish;
