//! Clocks and timers.

use std::cell::RefCell;

use gloo::timers::callback::Timeout;
use gloo::utils::{document_element, window};
use js_sys::{Date, Object, Reflect};
use throughline_app::{Input, Now};

use crate::runtime::send;

/// Long enough for the first screen to be drawn. An animation frame would never come in a hidden tab.
const FIRST_PAINT_MS: u32 = 100;

thread_local! {
    static WAKE: RefCell<Option<Timeout>> = const { RefCell::new(None) };
}

pub fn steady() -> u64 {
    window().performance().map_or(0.0, |performance| performance.now()) as u64
}

pub fn now() -> Now {
    let date = Date::new_0();
    let (year, month, day) = (date.get_full_year(), date.get_month() + 1, date.get_date());
    Now {
        wall: date.get_time() as u64,
        steady: steady(),
        date: format!("{year:04}-{month:02}-{day:02}"),
    }
}

pub fn wake_at(time: u64) {
    let delay = time.saturating_sub(steady()).min(i32::MAX as u64) as u32;
    WAKE.set(Some(Timeout::new(delay, || send(Input::Wake))));
}

pub fn after_first_paint(work: impl FnOnce() + 'static) {
    Timeout::new(FIRST_PAINT_MS, work).forget();
}

/// A moment as the page's language writes it.
pub fn written(wall: u64) -> String {
    let options = Object::new();
    for (name, value) in [("dateStyle", "medium"), ("timeStyle", "short")] {
        let _ = Reflect::set(&options, &name.into(), &value.into());
    }
    let language = document_element().get_attribute("lang").unwrap_or_default();
    Date::new(&(wall as f64).into())
        .to_locale_string(&language, &options)
        .into()
}
