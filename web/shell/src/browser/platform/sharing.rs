//! Hands things to the system's share sheet, or failing that to the clipboard or a download.

use gloo::utils::{document, window};
use js_sys::{Array, Object, Promise, Reflect};
use throughline_core::Shared;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{CanvasRenderingContext2d, File, FilePropertyBag, HtmlCanvasElement, HtmlImageElement};

use crate::browser::events::send;
use crate::browser::files;
use crate::browser::js::{call, field};
use crate::browser::platform::links::address_of;
use crate::event::Event;

pub fn share(shared: Shared) {
    spawn_local(async move {
        match hand_over(shared).await {
            Ok(true) => send(Event::Copied(true)),
            Err(error) if field(&error, "name").ok() != Some("AbortError".into()) => send(Event::Copied(false)),
            _ => {}
        }
    });
}

/// Returns whether there is a share sheet that takes this.
async fn offer(name: &str, value: &JsValue) -> Result<bool, JsValue> {
    let data = Object::new();
    let navigator = window().navigator();
    Reflect::set(&data, &name.into(), value)?;
    if !call(&navigator, "canShare", &data).is_ok_and(|answer| answer.is_truthy()) {
        return Ok(false);
    }
    JsFuture::from(Promise::from(call(&navigator, "share", &data)?))
        .await
        .map(|_| true)
}

/// Returns whether it went to the clipboard, which shows no sign of its own.
async fn hand_over(shared: Shared) -> Result<bool, JsValue> {
    let file = match shared {
        Shared::Link(route) => {
            let link = address_of(route.url());
            return if offer("url", &link.as_str().into()).await? {
                Ok(false)
            } else {
                copy(&link).await
            };
        }
        Shared::TextWithLink { text, route } => {
            let text = format!("{text}\n{}", address_of(route.url()));
            return if offer("text", &text.as_str().into()).await? {
                Ok(false)
            } else {
                copy(&text).await
            };
        }
        Shared::Text(text) => return copy(&text).await,
        Shared::File { name, text } => File::new_with_str_sequence(&Array::of1(&text.into()), &name)?,
        Shared::Picture { name, svg } => png(&name, &svg).await?,
    };
    // A share sheet may claim a kind of file and then refuse it.
    if file.type_().is_empty() || !offer("files", &Array::of1(&file)).await? {
        files::download(&file.name(), &file)?;
    }
    Ok(false)
}

async fn copy(text: &str) -> Result<bool, JsValue> {
    let clipboard = field(&window().navigator(), "clipboard")?;
    JsFuture::from(Promise::from(call(&clipboard, "writeText", &text.into())?))
        .await
        .map(|_| true)
}

async fn png(name: &str, svg: &str) -> Result<File, JsValue> {
    let image = HtmlImageElement::new()?;
    image.set_src(&format!("data:image/svg+xml,{}", js_sys::encode_uri_component(svg)));
    JsFuture::from(image.decode()).await?;
    let canvas: HtmlCanvasElement = document().create_element("canvas")?.unchecked_into();
    canvas.set_width(image.width());
    canvas.set_height(image.height());
    let context: CanvasRenderingContext2d = canvas.get_context("2d")?.ok_or(JsValue::NULL)?.unchecked_into();
    context.draw_image_with_html_image_element(&image, 0.0, 0.0)?;
    let blob = JsFuture::from(Promise::new(&mut |resolve, _| drop(canvas.to_blob(&resolve)))).await?;
    let options = FilePropertyBag::new();
    options.set_type("image/png");
    File::new_with_blob_sequence_and_options(&Array::of1(&blob), name, &options)
}
