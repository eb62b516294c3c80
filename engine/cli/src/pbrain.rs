//! `throughline gomocup` under the name that Gomocup's managers look for. They pass it no arguments.

fn main() -> std::io::Result<()> {
    throughline_cli::gomocup::serve(1)
}
