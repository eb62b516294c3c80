//! Every string that a player sees comes from the Fluent catalog, through [`t!`](crate::t).

mod errors;

pub use fluent_bundle::FluentArgs;
use fluent_bundle::{FluentBundle, FluentResource};

pub(crate) use errors::{move_error, problem, trouble};

pub const ENGLISH: &str = include_str!("../../../../static/i18n/en.ftl");

thread_local! {
    static BUNDLE: FluentBundle<FluentResource> = {
        let mut bundle = FluentBundle::new(vec!["en".parse().expect("a language tag")]);
        // Only players' own text can run the other way, and `isolated` guards that.
        bundle.set_use_isolating(false);
        let resource = FluentResource::try_new(ENGLISH.to_owned()).unwrap_or_else(|(partial, _)| partial);
        bundle.add_resource_overriding(resource);
        bundle
    };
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

/// A release build shows the id of a missing message; any other panics, so that tests find it.
pub fn message(id: &str, arguments: Option<&FluentArgs>) -> String {
    BUNDLE.with(|bundle| {
        let mut errors = Vec::new();
        let pattern = bundle.get_message(id).and_then(|message| message.value());
        let text = pattern.map(|pattern| bundle.format_pattern(pattern, arguments, &mut errors).into_owned());
        debug_assert!(text.is_some() && errors.is_empty(), "message `{id}` is missing or wrong: {errors:?}");
        text.unwrap_or_else(|| id.to_owned())
    })
}

/// A player's text, made safe to set in a sentence whichever way it runs.
pub(crate) fn isolated(text: &str) -> String {
    if text.is_ascii() { text.to_owned() } else { format!("\u{2068}{text}\u{2069}") }
}
