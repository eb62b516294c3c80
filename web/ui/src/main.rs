//! The page: Yew components that draw the app's view, and adapters that perform its effects.

mod browser;
mod parts;
mod runtime;
mod screens;

fn main() {
    std::panic::set_hook(Box::new(|panic| browser::page::report_panic(&panic.to_string())));
    runtime::start();
}
