//! Files in and out, and asking the browser to keep the site's storage.

use std::cell::RefCell;

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use gloo::utils::{document, window};
use js_sys::{Array, Promise, Reflect};
use throughline_core::ServiceEvent;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Blob, File, HtmlElement, HtmlInputElement, StorageManager, Url};

use crate::browser::events::send;
use crate::event::Event;

/// Long enough for a download or an import to have read the file.
const URL_LIFE_MS: u32 = 300_000;

thread_local! {
    /// Safari drops the choice if its input has been collected meanwhile.
    static CHOOSER: RefCell<Option<EventListener>> = const { RefCell::new(None) };
}

fn url_for(blob: &Blob) -> Result<String, JsValue> {
    let url = Url::create_object_url_with_blob(blob)?;
    let expiring = url.clone();
    Timeout::new(URL_LIFE_MS, move || drop(Url::revoke_object_url(&expiring))).forget();
    Ok(url)
}

pub fn save(name: &str, text: &str) -> Result<(), JsValue> {
    download(name, &Blob::new_with_str_sequence(&Array::of1(&text.into()))?)
}

pub fn download(name: &str, blob: &Blob) -> Result<(), JsValue> {
    let link: HtmlElement = document().create_element("a")?.unchecked_into();
    link.set_attribute("href", &url_for(blob)?)?;
    link.set_attribute("download", name)?;
    link.click();
    Ok(())
}

pub fn import_backup(file: File) {
    let url = url_for(&file).unwrap_or_default();
    send(ServiceEvent::BackupChosen {
        name: file.name(),
        size: file.size() as u64,
        url,
    });
}

pub fn choose(take: fn(File)) -> Result<(), JsValue> {
    let input: HtmlInputElement = document().create_element("input")?.unchecked_into();
    input.set_type("file");
    let chooser = input.clone();
    CHOOSER.set(Some(EventListener::new(&input, "change", move |_| {
        if let Some(file) = chooser.files().and_then(|files| files.get(0)) {
            take(file);
        }
    })));
    input.click();
    Ok(())
}

/// `question` is `persist` to ask, or `persisted` only to look. A browser without either keeps no promise.
pub fn report_persistence(question: fn(&StorageManager) -> Result<Promise, JsValue>) {
    spawn_local(async move {
        let manager = Reflect::get(&window().navigator(), &"storage".into()).unwrap_or_default();
        let answer = async { JsFuture::from(question(manager.unchecked_ref())?).await };
        let is_granted = answer.await.is_ok_and(|answer| answer.is_truthy());
        send(Event::Persisted(is_granted));
    });
}
