//! The main navigation.

use throughline_core::ui::Button;
use throughline_core::{Icon, Input, Route, t};

use crate::routes::Tab;

pub(crate) fn tabs(current: Option<Tab>) -> Vec<Button> {
    let tabs = [
        (Tab::Play, "tab-play", Icon::Play, Route::home()),
        (Tab::Online, "online", Icon::Online, Route::online()),
        (Tab::Journey, "solo-journey", Icon::Journey, Route::journey()),
        (Tab::Learn, "tab-learn", Icon::Lesson, Route::learn()),
        (Tab::You, "tab-you", Icon::Profile, Route::profile()),
    ];
    tabs.map(|(tab, id, icon, route)| {
        Button::new(t!(id), Input::Go(route))
            .icon(icon)
            .chosen(current == Some(tab))
    })
    .into()
}

/// The row at the top of a tab that has several pages of equal rank.
pub(crate) fn sections(current: Option<Tab>, here: &Route) -> Vec<Button> {
    if current != Some(Tab::You) {
        return Vec::new();
    }
    let pages = [
        ("tab-profile", Route::profile()),
        ("tab-history", Route::history()),
        ("solo-collection", Route::collection()),
        ("tab-settings", Route::settings()),
    ];
    pages
        .map(|(id, route)| Button::new(t!(id), Input::Go(route.clone())).chosen(route.path() == here.path()))
        .into()
}
