//! An import on its way: the records worker reads it, and then the store saves it.

use throughline_core::{Context, Effect, ServiceEvent};
use throughline_library::Answer;
use throughline_protocol::records::{Reply, Request, Source};
use throughline_protocol::{store, wire};
use throughline_records::Report;

#[derive(Default)]
pub(crate) enum Importing {
    #[default]
    Idle,
    /// In percent.
    Reading(u8),
    /// With the number of the store's query.
    Saving(u32, Report),
    /// Its games are saved, if it had any.
    Done(Report),
    LibraryFull,
    Failed,
}

impl Importing {
    pub fn is_busy(&self) -> bool {
        matches!(self, Importing::Reading(_) | Importing::Saving(..))
    }

    pub fn begin(&mut self, source: Source, cx: &mut Context) {
        let (now, random) = (cx.step.now.wall, cx.step.rng.next_u32());
        cx.step.emit(Effect::Records(Request::Read { source, now, random }));
        *self = Importing::Reading(0);
    }

    pub fn hear(&mut self, event: &ServiceEvent, cx: &mut Context) {
        *self = match (std::mem::take(self), event) {
            (_, ServiceEvent::PlayerLeft) => Importing::Idle,
            (Importing::Reading(_), &ServiceEvent::Records(Reply::Reading(percent))) => Importing::Reading(percent),
            (Importing::Reading(_), ServiceEvent::Records(Reply::Read { report, query })) => match wire::decode(report)
            {
                Some(report) if query.is_empty() => Importing::Done(report),
                Some(report) => {
                    let id = cx.step.rng.next_u32();
                    cx.step.emit(Effect::Store(store::Request::Library(id, query.clone())));
                    Importing::Saving(id, report)
                }
                None => Importing::Failed,
            },
            (Importing::Saving(own, report), ServiceEvent::LibraryAnswered(id, answer)) if own == *id => {
                match wire::decode(answer) {
                    Some(Answer::Imported) => Importing::Done(report),
                    Some(Answer::Full) => Importing::LibraryFull,
                    _ => Importing::Failed,
                }
            }
            (Importing::Reading(_), ServiceEvent::Records(Reply::Failed))
            | (Importing::Saving(..), ServiceEvent::StoreLost) => Importing::Failed,
            (unchanged, _) => unchanged,
        }
    }
}
