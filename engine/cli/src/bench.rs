//! The `bench` command.

use std::io::{self, Write};
use std::time::Instant;

use clap::{Args, ValueEnum};
use serde_json::json;
use throughline_ai::bench::{GAMES, fingerprint, search};
use throughline_ai::{Vectors, choose_vectors};

#[derive(Args)]
pub struct Options {
    /// For each search
    #[arg(long, default_value_t = 1_000_000)]
    nodes: u64,
    /// The vector instructions for the large networks
    #[arg(long, value_enum, default_value_t = Width::Widest)]
    vectors: Width,
}

#[derive(Clone, Copy, ValueEnum)]
enum Width {
    Plain,
    /// As a browser has them
    #[value(name = "128")]
    Narrow,
    Widest,
}

/// Prints a line for each search, and then one for all.
pub fn run(options: &Options) -> io::Result<()> {
    choose_vectors(match options.vectors {
        Width::Plain => Vectors::PLAIN,
        Width::Narrow => Vectors::NARROW,
        Width::Widest => Vectors::widest(),
    });
    let mut print = 0;
    let mut nodes = 0;
    let mut seconds = 0.0;
    let speed = |nodes: u64, seconds: f64| (nodes as f64 / seconds) as u64;
    for line in GAMES {
        let started = Instant::now();
        let mut search =
            search(line, options.nodes).ok_or_else(|| io::Error::other(format!("cannot search {line}")))?;
        search.advance(u64::MAX);
        let taken = started.elapsed().as_secs_f64();
        print = fingerprint(print, &search);
        nodes += search.nodes();
        seconds += taken;
        let result = json!({ "game": line, "nodes": search.nodes(), "nodes_per_second": speed(search.nodes(), taken) });
        writeln!(io::stdout(), "{result}")?;
    }
    let total =
        json!({ "fingerprint": format!("{print:08x}"), "nodes": nodes, "nodes_per_second": speed(nodes, seconds) });
    writeln!(io::stdout(), "{total}")
}
