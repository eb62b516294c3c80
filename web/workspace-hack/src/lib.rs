//! Holds no code. Each wasm program is built by a call of its own to Cargo, which compiles a library again, with all that
//! depends on it, if the program wants other features of it. They all depend on this crate, and so want the same ones.
