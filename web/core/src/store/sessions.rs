//! Games on this device that are under way, or whose series may go on.

use throughline_protocol::store::Request;

use super::local::{to_json, write};
use super::{SESSION, Store};
use crate::{Effect, Session, SessionId, Step};

/// Sessions whose game is over are kept only for their series score. Unfinished ones are never dropped.
const FINISHED_SESSIONS_KEPT: usize = 12;

impl Store {
    pub fn session(&self, id: &SessionId) -> Option<&Session> {
        self.sessions.get(id)
    }

    /// Latest first.
    pub fn sessions(&self) -> Vec<&Session> {
        // There are only a few, and a library sort of its own would add kilobytes to the first download.
        let mut sessions: Vec<&Session> = Vec::new();
        for session in self.sessions.values() {
            sessions.insert(
                sessions.partition_point(|later| later.saved_at >= session.saved_at),
                session,
            );
        }
        sessions
    }

    /// The saved copy of a session, if another tab has carried it on since this copy was saved.
    pub fn later_copy(&self, session: &Session) -> Option<&Session> {
        self.session(&session.id)
            .filter(|saved| saved.saved_at > session.saved_at)
    }

    pub fn save_session(&mut self, session: &mut Session, step: &mut Step) {
        session.saved_at = step.now.wall.max(session.saved_at.saturating_add(1));
        self.write_session(&session.id, Some(session), step);
        self.sessions.insert(session.id.clone(), session.clone());

        let idle = self
            .sessions()
            .into_iter()
            .filter(|other| !other.is_under_way() && other.id != session.id);
        let oldest: Vec<SessionId> = idle.skip(FINISHED_SESSIONS_KEPT).map(|old| old.id.clone()).collect();
        for id in oldest {
            self.discard_session(&id, step);
        }
    }

    pub fn discard_session(&mut self, id: &SessionId, step: &mut Step) {
        self.sessions.swap_remove(id);
        self.write_session(id, None, step);
    }

    pub fn discard_sessions_left_behind(&mut self, step: &mut Step) {
        while let Some(session) = self
            .sessions
            .values()
            .find(|session| session.is_left_behind(&self.career))
        {
            self.discard_session(&session.id.clone(), step);
        }
    }

    /// Either copy of a session can be the later: a browser writes local storage to disk at its leisure.
    pub(super) fn reconcile_sessions(&mut self, rows: &[(String, String)], step: &mut Step) {
        let stored: Vec<_> = rows
            .iter()
            .map(|(id, text)| (id.as_str(), self.offer_session(id, text)))
            .collect();
        for (id, session) in &self.sessions {
            if stored.contains(&(id, Some(session.saved_at))) {
                write(&format!("{SESSION}{id}"), Some(to_json(session)), step);
            } else {
                self.write_session(id, Some(session), step);
            }
        }
        // A session that one copy restored is not lost.
        self.unreadable
            .retain(|id| !self.sessions.contains_key(&SessionId::from(id.as_str())));
    }

    /// Keeps the later of two copies, and returns when the offered one was saved.
    pub(super) fn offer_session(&mut self, id: &str, text: &str) -> Option<u64> {
        let Some(session) = Session::read(text).filter(|session| session.id.as_str() == id) else {
            self.unreadable.insert(id.to_owned());
            return None;
        };
        let saved_at = session.saved_at;
        if self.session(&session.id).is_none_or(|held| held.saved_at < saved_at) {
            self.sessions.insert(session.id.clone(), session);
        }
        Some(saved_at)
    }

    fn write_session(&self, id: &SessionId, session: Option<&Session>, step: &mut Step) {
        let text = session.map(to_json);
        write(&format!("{SESSION}{id}"), text.clone(), step);
        self.write_row(id, text, step);
    }

    pub(super) fn write_row(&self, id: &str, text: Option<String>, step: &mut Step) {
        step.emit(Effect::Store(Request::WriteRow {
            id: id.to_owned(),
            text,
            era: self.era,
        }));
    }
}
