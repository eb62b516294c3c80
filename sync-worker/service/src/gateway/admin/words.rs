//! The admin page's Fluent catalogs.

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

const CATALOGS: [(&str, &str); 8] = [
    ("en", include_str!("i18n/en.ftl")),
    ("de", include_str!("i18n/de.ftl")),
    ("es", include_str!("i18n/es.ftl")),
    ("fr", include_str!("i18n/fr.ftl")),
    ("fa", include_str!("i18n/fa.ftl")),
    ("zh", include_str!("i18n/zh.ftl")),
    ("ja", include_str!("i18n/ja.ftl")),
    ("vi", include_str!("i18n/vi.ftl")),
];

pub(super) struct Words {
    pub language: &'static str,
    bundle: FluentBundle<FluentResource>,
}

impl Words {
    /// From `Accept-Language`, which browsers write with the most wanted first.
    pub fn for_header(header: &str) -> Words {
        let wanted = |range: &str| {
            CATALOGS
                .into_iter()
                .find(|(tag, _)| range.trim().split(['-', ';']).next() == Some(tag))
        };
        let (language, catalog) = header.split(',').find_map(wanted).unwrap_or(CATALOGS[0]);
        let mut bundle = FluentBundle::new(Vec::from_iter(language.parse()));
        // Only figures go into these sentences, and they need no isolating.
        bundle.set_use_isolating(false);
        bundle.add_resource_overriding(
            FluentResource::try_new(catalog.to_owned()).unwrap_or_else(|(partial, _)| partial),
        );
        Words { language, bundle }
    }

    pub fn get(&self, id: &str) -> String {
        self.with::<u64, 0>(id, [])
    }

    /// Empty if there is no such message.
    pub fn with<T: Into<FluentValue<'static>>, const COUNT: usize>(
        &self,
        id: &str,
        variables: [(&'static str, T); COUNT],
    ) -> String {
        let Some(pattern) = self.bundle.get_message(id).and_then(|message| message.value()) else {
            return String::new();
        };
        self.bundle
            .format_pattern(pattern, Some(&FluentArgs::from_iter(variables)), &mut Vec::new())
            .into_owned()
    }
}

#[test]
fn every_language_has_every_message_with_the_same_variables() {
    let unfilled =
        |words: &Words, id| Vec::from_iter(words.get(id).split(['{', '}']).skip(1).step_by(2).map(str::to_owned));
    let english = Words::for_header("en");
    for (language, _) in CATALOGS {
        let words = Words::for_header(language);
        for (id, _) in CATALOGS[0].1.lines().filter_map(|line| line.split_once(" = ")) {
            assert!(
                !words.get(id).is_empty() && unfilled(&words, id) == unfilled(&english, id),
                "{language}: {id}"
            );
        }
    }
    assert_eq!(
        english.with("flag-rhythm", [("moves", 20), ("spread", 5)]),
        "Even rhythm: 20 moves within 5% of their mean"
    );
}
