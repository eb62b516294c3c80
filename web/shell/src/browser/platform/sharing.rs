//! Hands things to the system's share sheet, or failing that to the clipboard or a download.

use gloo::utils::{document, window};
use js_sys::{Array, Object, Promise, Reflect};
use throughline_core::Shared;
use throughline_protocol::records::Request;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{CanvasRenderingContext2d, File, FilePropertyBag, HtmlCanvasElement, HtmlImageElement};

use crate::browser::events::send;
use crate::browser::js::{call, field};
use crate::browser::platform::links::address_of;
use crate::browser::{files, workers};
use crate::event::Event;

/// An animation is this many times narrower than a still picture.
const ANIMATION_SHRINK: u32 = 2;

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
        Shared::Animation { name, svgs } => return animate(name, &svgs).await.map(|()| false),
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

async fn painted(svg: &str, shrink: u32) -> Result<(HtmlCanvasElement, CanvasRenderingContext2d), JsValue> {
    let image = HtmlImageElement::new()?;
    image.set_src(&format!("data:image/svg+xml,{}", js_sys::encode_uri_component(svg)));
    JsFuture::from(image.decode()).await?;
    let canvas: HtmlCanvasElement = document().create_element("canvas")?.unchecked_into();
    let (width, height) = (image.width() / shrink, image.height() / shrink);
    canvas.set_width(width);
    canvas.set_height(height);
    let context: CanvasRenderingContext2d = canvas.get_context("2d")?.ok_or(JsValue::NULL)?.unchecked_into();
    context.draw_image_with_html_image_element_and_dw_and_dh(&image, 0.0, 0.0, width.into(), height.into())?;
    Ok((canvas, context))
}

/// Only the page can paint text. The records worker makes the file, which is saved when it comes.
async fn animate(name: String, svgs: &[String]) -> Result<(), JsValue> {
    for (index, svg) in svgs.iter().enumerate() {
        let (canvas, context) = painted(svg, ANIMATION_SHRINK).await?;
        let pixels = context.get_image_data(0.0, 0.0, canvas.width().into(), canvas.height().into())?;
        workers::ask_records(&Request::Frame {
            is_first: index == 0,
            width: canvas.width() as u16,
            pixels: pixels.data().0,
            name: (index + 1 == svgs.len()).then(|| name.clone()),
        });
    }
    Ok(())
}

async fn png(name: &str, svg: &str) -> Result<File, JsValue> {
    let (canvas, _) = painted(svg, 1).await?;
    let blob = JsFuture::from(Promise::new(&mut |resolve, _| drop(canvas.to_blob(&resolve)))).await?;
    let options = FilePropertyBag::new();
    options.set_type("image/png");
    File::new_with_blob_sequence_and_options(&Array::of1(&blob), name, &options)
}
