//! Which crate may depend on which. The page carries neither the bots nor Automerge.

use std::process::Command;

/// Everything that a package is built from, for the given target.
fn reach(package: &str, target: &str) -> Vec<String> {
    let arguments = [
        "tree",
        "--offline",
        "--edges=normal",
        "--prefix=none",
        "--target",
        target,
        "--package",
        package,
    ];
    let output = Command::new(env!("CARGO")).args(arguments).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout)
        .unwrap()
        .lines()
        .filter_map(|line| Some(line.split_once(' ')?.0.to_owned()))
        .collect()
}

#[test]
fn the_page_reaches_no_heavy_crate() {
    let reached = reach("throughline-shell", "wasm32-unknown-unknown");
    assert!(reached.contains(&"throughline-rules".to_owned()));
    for heavy in [
        "throughline-ai",
        "throughline-mining",
        "throughline-store",
        "throughline-service",
        "automerge",
        "regex",
    ] {
        assert!(!reached.contains(&heavy.to_owned()), "the page reaches {heavy}");
    }
}

#[test]
fn pure_crates_reach_no_browser_or_edge_api() {
    for pure in [
        "rules",
        "ai",
        "solo",
        "territory",
        "progress",
        "protocol",
        "store",
        "cli",
        "shell",
        "service",
    ] {
        let reached = reach(&format!("throughline-{pure}"), "host-tuple");
        for shell in ["wasm-bindgen", "web-sys", "yew", "worker"] {
            assert!(!reached.contains(&shell.to_owned()), "{pure} reaches {shell}");
        }
    }
}

/// The page's layers, from the bottom up. The engine's crates lie below them all.
const LAYERS: [&str; 5] = [
    "throughline-core",
    "throughline-board",
    "throughline-game",
    "throughline-feature-",
    "throughline-shell",
];

fn layer(package: &str) -> Option<usize> {
    LAYERS.iter().position(|layer| package.starts_with(layer))
}

#[test]
fn each_crate_reaches_only_the_layers_below_its_own() {
    let mut packages = reach("throughline-shell", "wasm32-unknown-unknown");
    packages.retain(|package| package.starts_with("throughline-"));
    packages.sort();
    packages.dedup();
    assert!((0..LAYERS.len()).all(|wanted| packages.iter().any(|package| layer(package) == Some(wanted))));
    for package in &packages {
        for reached in reach(package, "wasm32-unknown-unknown")
            .iter()
            .skip(1)
            .filter(|reached| layer(reached).is_some())
        {
            assert!(layer(reached) < layer(package), "{package} reaches {reached}");
        }
    }
}
