//! Files, or a pasted text, as one new study.

use throughline_library::{Query, Stamp, base};
use throughline_protocol::records::{Reply, Source};
use throughline_protocol::wire;
use throughline_records::{ImportError, ImportErrorKind, MAX_BYTES, MAX_GAMES, Reading, Report, read_file};
use throughline_tree::Record;

#[derive(Default)]
struct Import {
    chapters: Vec<Record>,
    must_stay_offline: bool,
    report: Report,
}

impl Import {
    /// `file` is empty unless there are several.
    fn add(&mut self, file: &str, reading: Result<Reading, ImportError>) {
        let reading = reading.and_then(|reading| match self.chapters.len() + reading.games.len() {
            ..=MAX_GAMES => Ok(reading),
            _ => Err(ImportErrorKind::TooManyGames.into()),
        });
        let reading = reading.unwrap_or_else(|error| Reading {
            faults: vec![error],
            ..Reading::default()
        });
        self.report.add(file, &reading);
        self.must_stay_offline |= reading.must_stay_offline;
        self.chapters.extend(reading.games.into_iter().map(|game| game.record));
    }
}

pub(crate) async fn read(
    source: Source,
    (now, random): (u64, u32),
    fetch: impl AsyncFn(&str) -> Option<Vec<u8>>,
    reply: &dyn Fn(Reply),
) -> Reply {
    let mut import = Import::default();
    let mut name = "";
    match &source {
        Source::Pasted(text) => import.add(
            "",
            read_file(text.as_bytes(), &mut |percent| reply(Reply::Reading(percent))),
        ),
        Source::Files(files) if files.iter().map(|file| file.size).sum::<u64>() > MAX_BYTES as u64 => {
            import.add("", Err(ImportErrorKind::TooLarge.into()));
        }
        Source::Files(files) => {
            let mut told = 0;
            for (index, file) in files.iter().enumerate() {
                let mut progress = |percent: u8| {
                    let of_all = ((100 * index + usize::from(percent)) / files.len()) as u8;
                    if std::mem::replace(&mut told, of_all) != of_all {
                        reply(Reply::Reading(of_all));
                    }
                };
                let bytes = fetch(&file.url).await.ok_or(ImportErrorKind::Unopened.into());
                import.add(
                    if files.len() > 1 { &file.name } else { "" },
                    bytes.and_then(|bytes| read_file(&bytes, &mut progress)),
                );
            }
            name = files.first().map_or("", |file| {
                file.name.rsplit_once('.').map_or(&file.name, |(stem, _)| stem)
            });
        }
    }
    let Import {
        chapters,
        must_stay_offline,
        mut report,
    } = import;
    let mut query = Vec::new();
    if let Some(first) = chapters.first() {
        let own_name = match &first.header.players {
            _ if chapters.len() > 1 && !name.is_empty() => name.to_owned(),
            _ if chapters.len() > 1 => first.header.event.clone(),
            [one, other] if !one.is_empty() && !other.is_empty() => format!("{one} – {other}"),
            _ if name.is_empty() => first.header.title.clone(),
            _ => name.to_owned(),
        };
        let (study, entries) = base::import(&own_name, &chapters, must_stay_offline, Stamp(now, random));
        report.study = study.into();
        report.first_game = first.game().map(|game| game.to_string()).unwrap_or_default();
        report.has_variations = first.has_variations();
        query = wire::encode(&Query::Import(entries));
    }
    Reply::Read {
        report: wire::encode(&report),
        query,
    }
}
