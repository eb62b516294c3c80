//! The files that go in a build's own folder.

use std::path::Path;

use fluent_syntax::{parser, serializer};
use throughline_core::{Icon, Preference};
use throughline_shell::routes::{Code, FEATURES};

use crate::{Files, Result, built, esbuild, read, read_folder, read_text};

/// Each font's npm package, and the subsets that are used.
const FONTS: [(&str, &[&str]); 10] = [
    ("@fontsource-variable/alegreya", &["latin"]),
    ("@fontsource-variable/exo-2", &["latin"]),
    ("@fontsource-variable/fredoka", &["latin", "latin-ext"]),
    ("@fontsource-variable/grandstander", &["latin"]),
    ("@fontsource-variable/jetbrains-mono", &["latin"]),
    ("@fontsource-variable/lora", &["latin"]),
    ("@fontsource-variable/nunito", &["latin", "latin-ext"]),
    ("@fontsource-variable/orbitron", &["latin"]),
    ("@fontsource-variable/vazirmatn", &["arabic"]),
    ("@fontsource/patrick-hand", &["latin"]),
];
/// Each worker's name on the site, and as it was built.
const PROGRAMS: [(&str, &str); 5] = [
    ("ai-worker", "ai-worker-simd"),
    ("ai-worker-scalar", "ai-worker"),
    ("nodespace-worker", "nodespace-worker"),
    ("records-worker", "records-worker"),
    ("store-worker", "store-worker"),
];

pub fn collect(staged: &Files) -> Result<Files> {
    let page = staged
        .iter()
        .filter_map(|(path, bytes)| Some((path.strip_prefix("page/")?.to_owned(), bytes.clone())));
    let mut files: Files = page.collect();
    for (name, source) in PROGRAMS {
        for ending in [".js", "_bg.wasm"] {
            files.insert(
                format!("{name}{ending}"),
                built(staged, &format!("throughline-{source}{ending}"))?.to_vec(),
            );
        }
    }
    for folder in ["art", "content", "i18n", "icons"] {
        let inner = read_folder(&Path::new("static").join(folder))?;
        files.extend(
            inner
                .into_iter()
                .map(|(path, contents)| (format!("{folder}/{path}"), contents)),
        );
    }
    for (path, weights) in read_folder(Path::new("engine/ai/data"))? {
        let folder = if path.starts_with("large-") {
            "networks"
        } else {
            "weights"
        };
        files.extend(
            path.strip_suffix(".net")
                .map(|name| (format!("{folder}/{name}.bin"), weights)),
        );
    }
    for (package, subset) in FONTS
        .iter()
        .flat_map(|(package, subsets)| subsets.iter().map(move |subset| (package, subset)))
    {
        let (scope, family) = package.split_once('/').ok_or("a font's package has no scope")?;
        let weight = if scope.ends_with("variable") { "wght" } else { "400" };
        let font = read(format!(
            "node_modules/{package}/files/{family}-{subset}-{weight}-normal.woff2"
        ))?;
        files.insert(format!("fonts/{family}-{subset}.woff2"), font);
    }
    // The first two are built into the page, and the last is only the source of two pictures.
    files.retain(|path, _| !["i18n/en.ftl", "content/mode-shelves.txt", "icons/maskable.svg"].contains(&path.as_str()));
    for (_, catalog) in files.iter_mut().filter(|(path, _)| path.ends_with(".ftl")) {
        *catalog = messages_only(std::str::from_utf8(catalog)?)?.into();
    }
    files.insert("worker.js".into(), read("web/worker-shell/worker.js")?);
    files.extend(stylesheets()?);
    files.insert("licences.txt".into(), licences()?.into());
    Ok(files)
}

/// An empty heading stays, because the app tells a catalog from an error page by it.
fn messages_only(catalog: &str) -> Result<String> {
    let messages = parser::parse_runtime(catalog).map_err(|(_, errors)| format!("a catalog is faulty: {errors:?}"))?;
    Ok(format!("###\n{}", serializer::serialize(&messages)))
}

/// One for the first download, one for each feature that is a chunk, and one for each art style and for all of them.
fn stylesheets() -> Result<Files> {
    let mut files = Files::new();
    let mut first = String::from("@import \"./static/css/app.css\";");
    for feature in FEATURES {
        let import = format!("@import \"./web/features/{}/style.css\";", feature.name);
        match feature.code {
            Code::BuiltIn(_) => first += &import,
            Code::Chunk(_) => drop(files.insert(format!("css/{}.css", feature.name), esbuild::css(&import)?.into())),
        }
    }
    files.insert("css/app.css".into(), esbuild::css(&first)?.into());
    let mut every_style = String::new();
    for style in Preference::Art.choices() {
        // In a layer, so that whatever changes a style's tokens wins, in whichever order the sheets arrive.
        let sheet = esbuild::css(&format!("@import \"./static/css/styles/{style}.css\" layer(art);"))?;
        every_style += &sheet;
        files.insert(format!("css/style-{style}.css"), sheet.into());
    }
    files.insert("css/styles.css".into(), every_style.into());
    Ok(files)
}

/// It goes in the page itself: a browser reads a separate file again for each icon that it has not shown yet.
pub fn icon_sprite() -> Result<String> {
    let symbol = |name: &&str| -> Result<String> {
        let svg = read_text(format!("node_modules/lucide-static/icons/{name}.svg"))?;
        let inner = svg
            .split_once("<svg")
            .and_then(|(_, rest)| rest.split_once('>')?.1.rsplit_once("</svg>"));
        let (shapes, _) = inner.ok_or_else(|| format!("the icon {name} is not an SVG"))?;
        Ok(format!(
            r#"<symbol id="icon-{name}" viewBox="0 0 24 24">{}</symbol>"#,
            shapes.trim()
        ))
    };
    let symbols: String = Icon::NAMES.iter().map(symbol).collect::<Result<_>>()?;
    Ok(format!(r#"<svg style="display:none">{symbols}</svg>"#))
}

/// The fonts' and icons' licences ask to travel with them.
fn licences() -> Result<String> {
    let licence = |package| {
        Ok(format!(
            "{package}\n\n{}\n\n",
            read_text(format!("node_modules/{package}/LICENSE"))?
        ))
    };
    FONTS
        .into_iter()
        .map(|(package, _)| package)
        .chain(["lucide-static"])
        .map(licence)
        .collect()
}

#[cfg(test)]
mod tests {
    use throughline_core::text::{message, supplement};

    use super::*;

    #[test]
    fn the_app_reads_a_catalog_as_it_is_shipped() {
        let shipped = messages_only("### About\n\n## A part\n\n# A remark\nsample-greeting = Hello\n").unwrap();
        assert_eq!(shipped, "###\nsample-greeting = Hello\n");
        assert_eq!(supplement("sample", &shipped), Some(()));
        assert_eq!(message("sample-greeting", None), "Hello");
    }
}
