//! Files in and out, and asking the browser to keep the site's storage.

use std::cell::RefCell;

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use gloo::utils::{document, window};
use js_sys::{Array, Promise, Reflect, Uint8Array};
use throughline_core::ServiceEvent;
use throughline_protocol::records::ChosenFile;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Blob, File, FileList, HtmlElement, HtmlInputElement, StorageManager, Url};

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

pub fn save(name: &str, bytes: &[u8]) -> Result<(), JsValue> {
    download(
        name,
        &Blob::new_with_u8_array_sequence(&Array::of1(&Uint8Array::from(bytes)))?,
    )
}

pub fn download(name: &str, blob: &Blob) -> Result<(), JsValue> {
    let link: HtmlElement = document().create_element("a")?.unchecked_into();
    link.set_attribute("href", &url_for(blob)?)?;
    link.set_attribute("download", name)?;
    link.click();
    Ok(())
}

/// For a worker to read.
pub fn chosen(file: &File) -> ChosenFile {
    ChosenFile {
        name: file.name(),
        size: file.size() as u64,
        url: url_for(file).unwrap_or_default(),
    }
}

pub fn listed(files: Option<FileList>) -> Vec<File> {
    (0..).map_while(|index| files.as_ref()?.get(index)).collect()
}

pub fn import_backup(files: Vec<File>) {
    if let Some(ChosenFile { name, size, url }) = files.first().map(chosen) {
        send(ServiceEvent::BackupChosen { name, size, url });
    }
}

pub fn choose(takes_several: bool, take: fn(Vec<File>)) -> Result<(), JsValue> {
    let input: HtmlInputElement = document().create_element("input")?.unchecked_into();
    input.set_type("file");
    input.set_multiple(takes_several);
    let chooser = input.clone();
    CHOOSER.set(Some(EventListener::new(&input, "change", move |_| {
        take(listed(chooser.files()));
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
