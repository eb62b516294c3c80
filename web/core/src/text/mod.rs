//! Every string that a player sees comes from a Fluent catalog, through [`t!`](crate::t).

mod errors;
mod language;
mod numerals;

use std::cell::RefCell;

pub use fluent_bundle::FluentArgs;
use fluent_bundle::{FluentBundle, FluentResource, FluentValue};

pub use errors::{client_error, move_error, route_error};
pub use language::{LANGUAGES, Language};
use numerals::Numerals;

pub const ENGLISH: &str = include_str!("../../../../static/i18n/en.ftl");

type Bundle = FluentBundle<FluentResource>;

thread_local! {
    static FALLBACK: Bundle = bundle(LANGUAGES[0], ENGLISH);
    static TRANSLATION: RefCell<Option<(Language, Bundle)>> = const { RefCell::new(None) };
    /// Catalogs that only some screens need, by name.
    static SUPPLEMENTS: RefCell<Vec<(&'static str, Bundle)>> = const { RefCell::new(Vec::new()) };
    static NUMERALS: RefCell<Numerals> = RefCell::default();
}

fn bundle(language: Language, catalog: &str) -> Bundle {
    let mut bundle = FluentBundle::new(vec![language.tag.parse().expect("a language tag")]);
    // In left-to-right text only players' own words can run the other way, and `isolated` guards those.
    bundle.set_use_isolating(language.is_right_to_left);
    bundle.set_formatter(Some(|value, _| match value {
        FluentValue::Number(number) => Some(NUMERALS.with_borrow(|numerals| numerals.whole(number.value as i64))),
        _ => None,
    }));
    bundle.add_resource_overriding(FluentResource::try_new(catalog.to_owned()).unwrap_or_else(|(partial, _)| partial));
    bundle
}

/// Changes the language of this thread's messages. Returns false, and changes nothing, if the text is no catalog.
pub fn set_language(language: Language, catalog: &str) -> bool {
    let translation = (language != LANGUAGES[0]).then(|| (language, bundle(language, catalog)));
    if translation
        .as_ref()
        .is_some_and(|(_, bundle)| !bundle.has_message("app-name"))
    {
        return false;
    }
    TRANSLATION.set(translation);
    NUMERALS.set(Numerals::new(
        &message("locale-digits", None),
        message("locale-thousands", None),
    ));
    true
}

/// Adds a catalog in the present language, in place of any other of that name. `None` if the text is no catalog.
pub fn supplement(name: &'static str, catalog: &str) -> Option<()> {
    catalog.starts_with("###").then(|| {
        SUPPLEMENTS.with_borrow_mut(|all| {
            all.retain(|&(own, _)| own != name);
            all.push((name, bundle(language(), catalog)));
        })
    })
}

pub fn language() -> Language {
    TRANSLATION.with_borrow(|translation| translation.as_ref().map_or(LANGUAGES[0], |(language, _)| *language))
}

/// A message by its id, with any variables: `t!("player-numbered", number = 2)`.
#[macro_export]
macro_rules! t {
    ($id:expr) => {
        $crate::text::message($id, None)
    };
    ($id:expr, $($name:ident = $value:expr),+ $(,)?) => {{
        let mut arguments = $crate::text::FluentArgs::new();
        $(arguments.set(stringify!($name), $value);)+
        $crate::text::message($id, Some(&arguments))
    }};
}

/// A message that a translation lacks, or cannot format, comes in English. If English fails too, a release build shows
/// the id; any other panics, so that tests find it.
pub fn message(id: &str, arguments: Option<&FluentArgs>) -> String {
    let format = |bundle: &Bundle| {
        let mut errors = Vec::new();
        let text = bundle
            .format_pattern(bundle.get_message(id)?.value()?, arguments, &mut errors)
            .into_owned();
        errors.is_empty().then_some(text)
    };
    let text = TRANSLATION
        .with_borrow(|translation| format(&translation.as_ref()?.1))
        .or_else(|| FALLBACK.with(format));
    let text = text.or_else(|| SUPPLEMENTS.with_borrow(|all| all.iter().find_map(|(_, bundle)| format(bundle))));
    debug_assert!(text.is_some(), "message `{id}` is missing or wrong");
    text.unwrap_or_else(|| id.to_owned())
}

/// Text such as a clock's face, with the language's own digits.
pub fn local_digits(text: &str) -> String {
    NUMERALS.with_borrow(|numerals| numerals.local(text))
}

/// The reverse, for what a player types.
pub fn ascii_digits(text: &str) -> String {
    NUMERALS.with_borrow(|numerals| numerals.ascii(text))
}

/// A player's text, made safe to set in a sentence whichever way it runs.
pub fn isolated(text: &str) -> String {
    if text.is_ascii() {
        text.to_owned()
    } else {
        format!("\u{2068}{text}\u{2069}")
    }
}

/// Joined as the language joins a list.
pub fn listed(parts: Vec<String>) -> String {
    parts.join(&t!("list-separator"))
}

/// Short facts, set in a row.
pub fn dotted(parts: impl IntoIterator<Item = String>) -> String {
    Vec::from_iter(parts).join(" · ")
}

/// One of a message's list of names, such as the months, by its place from 0.
pub fn nth(id: &str, place: usize) -> String {
    t!(id).split('|').nth(place).unwrap_or_default().trim().to_owned()
}
