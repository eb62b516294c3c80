//! What a page needs of every style and language before anything else has loaded.

use serde_json::{Map, Value, json};
use throughline_core::text::{self, LANGUAGES};
use throughline_core::{Preference, t};

use crate::{Result, esbuild, read_text, styles};

const TOKENS: [&str; 3] = ["--canvas", "--ink", "--accent"];

pub fn style() -> Result<String> {
    let mut css = read_text("static/css/shell.css")?;
    for style in Preference::Art.choices() {
        let sheet = read_text(format!("static/css/styles/{style}.css"))?;
        let wanted = styles::tokens(&sheet)
            .into_iter()
            .filter(|(name, _)| TOKENS.contains(name));
        let declarations: String = wanted.map(|(name, value)| format!("{name}:{value};")).collect();
        css += &format!("[data-style={style}]{{{declarations}}}\n");
    }
    esbuild::css(&css)
}

/// JSON for `boot.js`: the styles, and in each language the messages that the page marks with `data-message`.
pub fn text(page: &str) -> Result<String> {
    let marked = page
        .split("data-message=\"")
        .skip(1)
        .filter_map(|rest| rest.split('"').next());
    let mut languages = Map::new();
    // English comes last, so that it is left in use.
    for language in LANGUAGES.into_iter().rev() {
        if !text::set_language(language, &read_text(format!("static/i18n/{}.ftl", language.tag))?) {
            return Err(format!("the catalog for {} cannot be read", language.name).into());
        }
        let messages = marked.clone().chain(["shell-loading"]).map(|id| (id, t!(id)));
        languages.insert(
            language.tag.into(),
            messages
                .chain([("direction", language.direction().into())])
                .collect::<Value>(),
        );
    }
    let shell = json!({ "styles": Preference::Art.choices(), "languages": languages });
    Ok(shell.to_string().replace('<', "\\u003c"))
}
