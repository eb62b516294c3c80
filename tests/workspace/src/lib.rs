//! Checks that span crates. They are all in `tests/`.
