//! The `import` command.

use std::fs::File;
use std::io::{self, BufWriter, Read, Write};
use std::path::PathBuf;

use clap::Args;
use throughline_cli::input::about;
use throughline_records::{MAX_BYTES, read_file};
use throughline_tree::Record;

#[derive(Args)]
pub struct Options {
    /// A record in any of the formats that the app reads; `-` for standard input
    file: PathBuf,
    /// Print a line for each leaf of each tree, and not only the main lines
    #[arg(long)]
    all_lines: bool,
}

/// What was assumed, and each game that cannot be read, go to standard error. Returns whether every game was read.
pub fn run(Options { file, all_lines }: &Options) -> io::Result<bool> {
    let source: Box<dyn Read> = if file == "-" {
        Box::new(io::stdin())
    } else {
        Box::new(about(file, File::open(file))?)
    };
    let mut bytes = Vec::new();
    about(file, source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes))?;
    let reading = about(file, read_file(&bytes, &mut |_| {}).map_err(io::Error::other))?;
    let mut output = BufWriter::new(io::stdout().lock());
    let mut remarks = BufWriter::new(io::stderr().lock());
    for imported in reading.games {
        let (record, number) = (&imported.record, imported.number);
        for note in &imported.notes {
            writeln!(remarks, "throughline: game {number}: {note}")?;
        }
        if *all_lines && record.tree.size() > 0 {
            write_leaves(record, &mut output)?;
        } else if let Some(game) = record.game() {
            writeln!(output, "{game}")?;
            if record.has_variations() {
                writeln!(
                    remarks,
                    "throughline: game {number}: only the main line is printed; --all-lines gives its variations"
                )?;
            }
        }
    }
    if reading.must_stay_offline {
        writeln!(
            remarks,
            "throughline: the RIF database is licensed for offline, non-commercial use only"
        )?;
    }
    for fault in &reading.faults {
        writeln!(remarks, "throughline: {}: {fault}", file.display())?;
    }
    output.flush()?;
    Ok(reading.faults.is_empty())
}

/// Only the game as it was played has a result as its last word.
fn write_leaves(record: &Record, output: &mut impl Write) -> io::Result<()> {
    let Some(game) = record.game() else { return Ok(()) };
    let tree = &record.tree;
    let as_played = tree.find(game.moves());
    let mut words = vec![record.setup.clone()];
    for (node, depth) in tree.walk() {
        words.truncate(depth);
        words.push(game.word(tree.played(node)));
        match tree.children(node).next() {
            None if Some(node) == as_played => writeln!(output, "{game}")?,
            None => writeln!(output, "{}", words.join(" "))?,
            Some(_) => {}
        }
    }
    Ok(())
}
