//! The device's languages, and fetching catalogs.

use gloo::utils::window;
use js_sys::{Array, Reflect};
use throughline_app::Input;
use throughline_app::text::{self, Language};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;

use super::content;
use crate::runtime::send;

pub fn of_device() -> Input {
    Input::DeviceLanguages(
        window()
            .navigator()
            .languages()
            .iter()
            .filter_map(|tag| tag.as_string())
            .collect(),
    )
}

pub fn listen() {
    super::on(&window(), "languagechange", |_| send(of_device()));
}

/// The page's script fetches a catalog beside the wasm, so that the first screen is already in its language.
pub fn take_first_catalog() -> Option<bool> {
    let pair = Reflect::get(&window(), &"firstCatalog".into())
        .ok()?
        .dyn_into::<Array>()
        .ok()?;
    Some(text::speak(
        Language::matching(&pair.get(0).as_string()?)?,
        &pair.get(1).as_string()?,
    ))
}

pub fn fetch(language: Language) {
    spawn_local(async move {
        send(Input::Catalog(
            language,
            content::text_of(&format!("i18n/{}.ftl", language.tag)).await,
        ))
    });
}
