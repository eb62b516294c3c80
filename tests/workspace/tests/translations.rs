//! Every catalog has all that the English one has.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey};
use intl_pluralrules::{PluralRuleType, PluralRules};
use throughline_core::text::LANGUAGES;
use throughline_workspace_tests::{CATALOGS, catalog};

/// A message can refer only to another in its own file.
const NO_SUCH_MESSAGE: &str = "(no such message)";

type Catalog<'a> = BTreeMap<&'a str, Pattern<&'a str>>;

fn parse(text: &str) -> Catalog<'_> {
    let resource = fluent_syntax::parser::parse(text).unwrap_or_else(|(_, errors)| panic!("{errors:?}"));
    let messages = resource.body.into_iter().filter_map(|entry| {
        if let Entry::Message(message) = entry {
            Some(message)
        } else {
            None
        }
    });
    messages
        .map(|message| (message.id.name, message.value.unwrap()))
        .collect()
}

/// Its variables as `$name`, and the cases that it tells apart as `$name[case]`, with those of the messages it refers to.
fn parts(catalog: &Catalog, pattern: &Pattern<&str>) -> BTreeSet<String> {
    let of_inline = |inline: &InlineExpression<&str>| match inline {
        InlineExpression::VariableReference { id } => BTreeSet::from([format!("${}", id.name)]),
        InlineExpression::MessageReference { id, .. } => catalog
            .get(id.name)
            .map_or(BTreeSet::from([format!("${} {NO_SUCH_MESSAGE}", id.name)]), |other| {
                parts(catalog, other)
            }),
        _ => BTreeSet::new(),
    };
    let mut found = BTreeSet::new();
    for element in &pattern.elements {
        match element {
            PatternElement::TextElement { .. } => {}
            PatternElement::Placeable {
                expression: Expression::Inline(inline),
            } => found.extend(of_inline(inline)),
            PatternElement::Placeable {
                expression: Expression::Select { selector, variants },
            } => {
                for (variable, variant) in of_inline(selector)
                    .iter()
                    .flat_map(|variable| variants.iter().map(move |one| (variable, one)))
                {
                    let (VariantKey::Identifier { name: case } | VariantKey::NumberLiteral { value: case }) =
                        variant.key;
                    found.extend([variable.clone(), format!("{variable}[{case}]")]);
                    found.extend(parts(catalog, &variant.value));
                }
            }
        }
    }
    found
}

fn plural_cases(tag: &str) -> BTreeSet<String> {
    let rules = PluralRules::create(
        tag.parse::<unic_langid::LanguageIdentifier>().unwrap(),
        PluralRuleType::CARDINAL,
    )
    .unwrap();
    (0..200)
        .map(|number| format!("{:?}", rules.select(number).unwrap()).to_lowercase())
        .collect()
}

fn faults(english: &str, tag: &str, translation: &str) -> Vec<String> {
    let english = parse(english);
    let own = parse(translation);
    let cases = plural_cases(tag);
    let mut faults: Vec<String> = own
        .keys()
        .filter(|id| !english.contains_key(*id))
        .map(|id| format!("{id} is not in English"))
        .collect();
    for (id, pattern) in &english {
        let Some(translated) = own.get(id) else {
            faults.push(format!("{id} is missing"));
            continue;
        };
        let for_language = |part: String| match part.strip_suffix("[one]") {
            Some(variable) => cases.iter().map(|case| format!("{variable}[{case}]")).collect(),
            None => vec![part],
        };
        let wanted: BTreeSet<String> = parts(&english, pattern).into_iter().flat_map(for_language).collect();
        let present = parts(&own, translated);
        let dangling = present.iter().filter(|part| part.ends_with(NO_SUCH_MESSAGE));
        faults.extend(dangling.map(|part| format!("{id} refers to {part}")));
        faults.extend(wanted.difference(&present).map(|part| format!("{id} lacks {part}")));
        faults.extend(
            present
                .difference(&wanted)
                .filter(|part| !part.ends_with(']'))
                .map(|part| format!("{id} is not given {part}")),
        );
    }
    faults
}

#[test]
fn no_catalog_lacks_a_message_a_variable_or_a_plural_case() {
    for (folder, language) in CATALOGS
        .into_iter()
        .flat_map(|folder| LANGUAGES.map(|language| (folder, language)))
    {
        let translation = catalog(folder, language.tag);
        assert_eq!(
            faults(&catalog(folder, "en"), language.tag, &translation),
            [""; 0],
            "{folder}{}",
            language.tag
        );
        assert!(
            translation.starts_with("###"),
            "the app knows a catalog by its opening comment"
        );
    }
}

#[test]
fn the_check_finds_each_kind_of_fault() {
    let english = "a = A\nb = { $name }\nc = { $count ->\n [one] One\n *[other] Many\n}\n";
    let polish = "b = { $imie }\nc = { $count ->\n [one] Jeden\n [few] Kilka\n *[other] Wiele\n}\nd = D\n";
    let found = [
        "d is not in English",
        "a is missing",
        "b lacks $name",
        "b is not given $imie",
        "c lacks $count[many]",
    ];
    assert_eq!(faults(english, "pl", polish), found);
}

#[test]
fn a_reference_to_another_catalog_is_a_fault_even_in_english() {
    assert_eq!(
        faults("a = { b }\n", "en", "a = { b }\n"),
        ["a refers to $b (no such message)"]
    );
}
