//! Shells depend on pure crates, never the reverse, and the page carries neither the bots nor Automerge.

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
    let reached = reach("throughline-ui", "wasm32-unknown-unknown");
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
        "app",
        "service",
    ] {
        let reached = reach(&format!("throughline-{pure}"), "host-tuple");
        for shell in ["wasm-bindgen", "web-sys", "yew", "worker"] {
            assert!(!reached.contains(&shell.to_owned()), "{pure} reaches {shell}");
        }
    }
}
