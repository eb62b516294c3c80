//! The page: Yew components that draw the app's view, and adapters that perform its effects.

mod browser;
mod parts;
mod platform;
mod runtime;
mod screens;

fn main() {
    // Yew replaces a hook that is set any other way.
    yew::set_custom_panic_hook(Box::new(|panic| browser::page::report_panic(&panic.to_string())));
    runtime::start();
}
