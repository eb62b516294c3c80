//! Sizes as a browser gets them, against the limits that CI holds.

use crate::{Files, Result, compress};

/// A name, a limit in kilobytes of 1,000 bytes, and which of the site's files count.
type Budget = (&'static str, usize, fn(&str) -> bool);

/// Each limit was set with a fifth of it to spare.
const BUDGETS: [Budget; 11] = [
    ("all that the first move needs", 485, is_needed_for_first_move),
    ("page", 420, |path| path.ends_with("/ui_bg.wasm")),
    ("shared by chunks", 60, |path| path.contains("/chunk_")),
    ("bot", 256, |path| path.ends_with("/ai-worker_bg.wasm")),
    ("Nodespace's worker", 122, |path| {
        path.ends_with("/nodespace-worker_bg.wasm")
    }),
    ("records worker", 300, |path| path.ends_with("/records-worker_bg.wasm")),
    ("all weights", 200, |path| path.contains("/weights/")),
    ("all large networks", 2_000, is_network),
    ("store", 580, |path| path.ends_with("/store-worker_bg.wasm")),
    ("service worker", 60, |path| path == "sw.js"),
    ("everything precached", 4_050, |path| {
        path.starts_with("build/") && !is_network(path)
    }),
];

/// Likewise, for each chunk by its name in the route table.
const CHUNKS: [(&str, usize); 5] = [
    ("analysis", 142),
    ("nodespace", 180),
    ("online", 222),
    ("pages", 47),
    ("solo", 63),
];

/// On a first visit to a game of Gomoku, in the heaviest language. Fonts and the bot come afterwards.
fn is_needed_for_first_move(path: &str) -> bool {
    let needed = [
        "/ui.js",
        "/ui_bg.wasm",
        "/css/app.css",
        "/css/style-pastel.css",
        "/i18n/fa.ftl",
    ];
    path == "play/gomoku-15/index.html" || path.contains("/art/pastel/") || needed.iter().any(|end| path.ends_with(end))
}

fn is_network(path: &str) -> bool {
    path.contains("/networks/")
}

fn chunk_name(path: &str) -> Option<&str> {
    path.split_once("/split_")?.1.strip_suffix(".wasm")
}

pub fn report(site: &Files) -> Result<()> {
    let weigh = |counts: &dyn Fn(&str) -> bool| {
        let counted = site.keys().filter(|path| counts(path) && !compress::is_copy(path));
        let bytes: usize = counted.map(|path| compress::served_size(site, path)).sum();
        bytes.div_ceil(1000)
    };
    let mut rows = Vec::from(BUDGETS.map(|(name, limit, counts)| (name.to_owned(), weigh(&counts), limit)));
    for name in site.keys().filter_map(|path| chunk_name(path)) {
        // A new chunk fails until it is given a limit.
        let limit = CHUNKS
            .iter()
            .find(|(own, _)| *own == name)
            .map_or(0, |&(_, limit)| limit);
        rows.push((
            format!("chunk {name}"),
            weigh(&|path| chunk_name(path) == Some(name)),
            limit,
        ));
    }
    println!("{:<32}{:>12}{:>12}", "with Brotli", "size", "limit");
    for (name, size, limit) in &rows {
        println!("{name:<32}{size:>9} KB{limit:>9} KB");
    }
    rows.retain(|(_, size, limit)| *size == 0 || size > limit);
    if rows.is_empty() {
        return Ok(());
    }
    let names = Vec::from_iter(rows.into_iter().map(|(name, ..)| name));
    Err(format!("missing or over the limit: {}", names.join("; ")).into())
}

#[cfg(test)]
mod tests {
    use throughline_shell::routes::{Code, FEATURES};

    use super::*;

    #[test]
    fn a_file_that_is_missing_too_heavy_or_without_a_limit_fails_the_report() {
        let names = [
            "ui_bg.wasm",
            "ai-worker_bg.wasm",
            "nodespace-worker_bg.wasm",
            "records-worker_bg.wasm",
            "store-worker_bg.wasm",
            "chunk_1.wasm",
            "weights/a.bin",
            "networks/a.bin",
            "split_solo.wasm",
        ];
        let mut site: Files = names
            .into_iter()
            .map(|name| (format!("build/1/{name}"), vec![0]))
            .collect();
        site.insert("sw.js".into(), vec![0]);
        assert!(report(&site).is_ok());
        site.remove("build/1/ai-worker_bg.wasm");
        site.insert("build/1/split_new.wasm".into(), vec![0]);
        site.insert("build/1/split_solo.wasm.br".into(), vec![0; 200_000]);
        let message = report(&site).unwrap_err().to_string();
        assert_eq!(message, "missing or over the limit: bot; chunk new; chunk solo");
    }

    #[test]
    fn a_new_feature_is_a_chunk_and_so_costs_the_first_visit_nothing() {
        let built_in = FEATURES.iter().filter(|row| matches!(row.code, Code::BuiltIn(_)));
        assert_eq!(Vec::from_iter(built_in.map(|row| row.name)), ["home", "play"]);
    }
}
