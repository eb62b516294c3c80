//! All the studies and the player's own games, held in memory to answer queries.

use std::cmp::Reverse;

use indexmap::IndexMap;
use throughline_progress::GameFact;
use throughline_protocol::wire;
use throughline_rules::Move;
use throughline_tree::Record;

use crate::explorer::Explorer;
use crate::study::Study;
use crate::{Answer, ChapterId, MAX_STUDIES, Place, Query, ROWS_PER_PAGE, Row, Scope, Search, StudyId, own_games};

#[derive(Default)]
pub struct Library {
    studies: IndexMap<StudyId, Study>,
    /// The newest first.
    own: Vec<Record>,
}

struct Hit<'a> {
    /// `None` for a game in the history.
    chapter: Option<(&'a StudyId, &'a Study, ChapterId)>,
    record: &'a Record,
    /// To the position that was searched for.
    line: Option<Vec<Move>>,
}

impl Library {
    /// Takes in a study's keys and values, unless it has them at this revision already.
    pub fn update(&mut self, id: &StudyId, revision: u64, values: &[(String, String)]) {
        if self.studies.get(id).is_none_or(|study| study.revision != revision) {
            let study = self.studies.entry(id.clone()).or_default();
            study.revision = revision;
            study.read(values);
        }
    }

    /// For one whose values have been removed, which only a study that stays offline can be.
    pub fn retain(&mut self, is_kept: impl Fn(&StudyId) -> bool) {
        self.studies.retain(|id, _| is_kept(id));
    }

    pub fn has_room_for(&self, id: &StudyId) -> bool {
        self.studies.len() < MAX_STUDIES || self.studies.contains_key(id)
    }

    /// The studies whose base a query needs, and which have yet to be given it.
    pub fn lacking(&self, query: &Query) -> Vec<StudyId> {
        let is_needed = |id: &StudyId, study: &Study| match query {
            Query::Search(search, _) | Query::Export(search) => search.covers(id, study),
            Query::Chapter { place, .. } => place.study == *id,
            Query::Explore(_) => true,
            Query::Shelf | Query::Game(..) | Query::Import(_) => false,
        };
        let lacking = self
            .studies
            .iter()
            .filter(|(id, study)| study.lacks_base() && is_needed(id, study));
        lacking.map(|(id, _)| id.clone()).collect()
    }

    /// From the study's keys and values, with those of its parts.
    pub fn set_base(&mut self, id: &StudyId, values: &[(String, String)]) {
        if let Some(study) = self.studies.get_mut(id) {
            study.set_base(values);
        }
    }

    /// `games` are the history's, the newest first.
    fn own(&mut self, games: &[GameFact]) {
        if self.own.len() != games.len() {
            let mut setups = IndexMap::new();
            self.own = games
                .iter()
                .map(|fact| own_games::record(fact, &mut setups).unwrap_or_default())
                .collect();
        }
    }

    /// `None` for the queries that the store answers itself.
    pub fn answer(&mut self, query: &Query, games: &[GameFact]) -> Option<Answer> {
        match query {
            Query::Explore(_) => self.own(games),
            Query::Search(search, _) | Query::Export(search) if search.scope == Scope::Own => self.own(games),
            _ => {}
        }
        Some(match query {
            Query::Shelf => self.shelf(games),
            Query::Search(search, skip) => self.search(search, *skip),
            Query::Export(search) => Answer::Exported(wire::encode(&Vec::from_iter(
                self.hits(search).into_iter().map(|hit| hit.record),
            ))),
            Query::Chapter { place, wants_base } => {
                let opened = self
                    .studies
                    .get(&place.study)
                    .and_then(|study| study.open(place.chapter, *wants_base));
                Answer::Chapter(opened.map(Box::new))
            }
            Query::Explore(line) => {
                let mut explorer = Explorer::new(line.parse().ok()?);
                let chapters = self.studies.values().flat_map(Study::chapters);
                Answer::Explored {
                    own: explorer.tallies(self.own.iter()),
                    library: explorer.tallies(chapters.map(|(_, record)| record)),
                }
            }
            Query::Game(..) | Query::Import(_) => return None,
        })
    }

    fn shelf(&self, games: &[GameFact]) -> Answer {
        let mut heads = Vec::from_iter(self.studies.iter().filter_map(|(id, study)| study.head(id)));
        heads.sort_by_key(|head| Reverse(head.seen.latest));
        let mut own_modes = Vec::from_iter(games.iter().map(GameFact::mode_key));
        own_modes.sort_unstable();
        own_modes.dedup();
        Answer::Shelf {
            heads,
            own_modes: own_modes.into_iter().map(str::to_owned).collect(),
            is_full: self.studies.len() >= MAX_STUDIES,
        }
    }

    fn hits(&self, search: &Search) -> Vec<Hit<'_>> {
        let studies = self.studies.iter().filter(|(id, study)| search.covers(id, study));
        let chapters = studies.flat_map(|(id, study)| {
            study
                .chapters()
                .map(move |(chapter, record)| (Some((id, study, chapter)), record))
        });
        let own = self
            .own
            .iter()
            .filter(|record| search.scope == Scope::Own && !record.setup.is_empty());
        let mut explorer = search.position.parse().ok().map(Explorer::new);
        let text = search.text.to_lowercase();
        let mut hits = Vec::new();
        for (chapter, record) in chapters.chain(own.map(|record| (None, record))) {
            let is_due = |today| chapter.is_some_and(|(_, study, id)| study.drills_due(id, today) > 0);
            let study_name = chapter
                .filter(|_| search.scope == Scope::Library)
                .map_or("", |(_, study, _)| &study.name);
            let passes = (search.mode.is_empty() || search.mode == record.mode_key())
                && search.due_by.is_none_or(is_due)
                && (text.is_empty() || is_named(&text, study_name, record));
            match explorer
                .as_mut()
                .filter(|_| passes)
                .map(|explorer| explorer.line_in(record))
            {
                Some(None) => {}
                line if passes => hits.push(Hit {
                    chapter,
                    record,
                    line: line.flatten(),
                }),
                _ => {}
            }
        }
        hits
    }

    fn search(&self, search: &Search, skip: usize) -> Answer {
        let hits = self.hits(search);
        let row = |Hit { chapter, record, line }: &Hit| {
            let as_played = record.game()?;
            let game = match line.as_ref().filter(|line| !as_played.moves().starts_with(line)) {
                Some(line) => record.line_through(line)?,
                None => as_played,
            };
            Some(Row {
                place: chapter.map(|(study, _, chapter)| Place {
                    study: study.clone(),
                    chapter,
                }),
                study_name: chapter.map(|(_, study, _)| study.name.clone()).unwrap_or_default(),
                header: record.header.clone(),
                result: record
                    .finished
                    .as_ref()
                    .map(|finished| finished.winner.map(|(seat, _)| seat)),
                game: game.to_string(),
                ply: line.as_ref().map(Vec::len),
                size: record.tree.walk().count(),
                due: chapter
                    .zip(search.due_by)
                    .map_or(0, |((_, study, id), today)| study.drills_due(id, today)),
                seen: chapter.map(|(_, study, id)| study.seen(id)).unwrap_or_default(),
            })
        };
        let mut setups = Vec::from_iter(hits.iter().map(|hit| hit.record.setup.as_str()));
        setups.sort_unstable();
        setups.dedup();
        Answer::Found {
            rows: hits.iter().skip(skip).take(ROWS_PER_PAGE).filter_map(row).collect(),
            total: hits.len(),
            setups: setups.into_iter().map(str::to_owned).collect(),
        }
    }
}

/// `text` is in lower case.
fn is_named(text: &str, study_name: &str, record: &Record) -> bool {
    let header = &record.header;
    let names = [
        study_name,
        &header.title,
        &header.players[0],
        &header.players[1],
        &header.event,
        &header.date,
    ];
    let names = names.join(" ").to_lowercase();
    text.split_whitespace().all(|word| names.contains(word))
}

impl Search {
    fn covers(&self, id: &StudyId, study: &Study) -> bool {
        let is_in_scope = match &self.scope {
            Scope::Library => true,
            Scope::Study(own) => own == id,
            Scope::Own => false,
        };
        is_in_scope && self.due_by.is_none_or(|today| study.may_have_drills_due(today))
    }
}
