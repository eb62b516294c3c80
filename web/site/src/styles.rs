//! Reads an art style's tokens, for the build and for the checks that every style must pass.

/// The custom properties that begin a line, with their values.
pub fn tokens(sheet: &str) -> Vec<(&str, &str)> {
    let starts = sheet.match_indices("\n  --").map(|(at, _)| &sheet[at + 3..]);
    starts
        .filter_map(|rest| rest.split_once(';')?.0.split_once(':'))
        .map(|(name, value)| (name, value.trim()))
        .collect()
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;
    use std::path::PathBuf;

    use throughline_core::Preference;

    use super::tokens;

    /// Each ink, and the grounds that it is written on.
    const READABLE: [(&str, &str); 6] = [
        ("ink", "canvas surface sunken raised accent-soft success-soft"),
        ("ink-soft", "canvas surface sunken accent-soft success-soft"),
        ("accent", "canvas surface accent-soft"),
        ("on-accent", "accent danger"),
        ("danger", "canvas surface danger-soft"),
        ("success", "canvas surface success-soft"),
    ];

    fn folder() -> PathBuf {
        PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("../../static/css")
    }

    fn sheets() -> Vec<(&'static str, String)> {
        let read = |style| std::fs::read_to_string(folder().join(format!("styles/{style}.css"))).unwrap();
        Preference::Art
            .choices()
            .iter()
            .map(|&style| (style, read(style)))
            .collect()
    }

    #[test]
    fn every_style_sets_every_token_in_one_rule_and_has_its_pictures() {
        let sheets = sheets();
        let names = |sheet| {
            tokens(sheet)
                .into_iter()
                .map(|(name, _)| name)
                .collect::<BTreeSet<&str>>()
        };
        let wanted = names(&sheets[0].1);
        for (style, sheet) in &sheets {
            let own = names(sheet);
            let odd = own
                .symmetric_difference(&wanted)
                .filter(|name| wanted.contains(*name) || !name.starts_with(&format!("--{style}-")));
            assert_eq!(odd.collect::<Vec<_>>(), Vec::<&&str>::new(), "{style}");
            let rules = sheet
                .lines()
                .filter(|line| line.contains('{') && !line.starts_with([' ', '@']));
            assert_eq!(rules.collect::<Vec<_>>(), [format!("[data-style=\"{style}\"] {{")]);
            for path in sheet.split("url(\"").skip(1).filter_map(|rest| rest.split('"').next()) {
                assert!(folder().join(path).is_file(), "{style}: {path}");
            }
        }
    }

    /// As WCAG defines it.
    fn luminance(hex: &str) -> f64 {
        let channel = |at: usize| f64::from(u8::from_str_radix(&hex[at..at + 2], 16).unwrap()) / 255.0;
        let linear = |value: f64| {
            if value <= 0.04045 {
                value / 12.92
            } else {
                ((value + 0.055) / 1.055).powf(2.4)
            }
        };
        0.2126 * linear(channel(0)) + 0.7152 * linear(channel(2)) + 0.0722 * linear(channel(4))
    }

    #[test]
    fn text_meets_wcag_aa_on_every_ground_in_every_style_and_scheme() {
        for ((style, sheet), scheme) in sheets().iter().flat_map(|sheet| [(sheet, 1), (sheet, 2)]) {
            let tokens = tokens(sheet);
            let of = |name: &str| {
                let (_, value) = tokens.iter().find(|(own, _)| own[2..] == *name).unwrap();
                luminance(value.split('#').nth(scheme).unwrap()) + 0.05
            };
            for (ink, ground) in READABLE
                .iter()
                .flat_map(|(ink, grounds)| grounds.split(' ').map(move |ground| (ink, ground)))
            {
                let contrast = (of(ink) / of(ground)).max(of(ground) / of(ink));
                assert!(
                    contrast >= 4.5,
                    "{style}, scheme {scheme}: {ink} on {ground} is {contrast:.2}"
                );
            }
        }
    }
}
