//! The features that have started, and those whose code is on its way.

use throughline_core::{Context, Effect, Feature, ServiceEvent};

use crate::routes::{Code, FEATURES, FeatureRow, Start};

enum State {
    Downloading,
    Unreachable,
    Started(Box<dyn Feature>),
}

#[derive(Default)]
pub(crate) struct Registry(Vec<(&'static str, State)>);

impl Registry {
    /// Starts the feature or asks for its code, unless that has been done.
    pub fn want(&mut self, row: &FeatureRow, cx: &mut Context) {
        if self.state(row.name).is_some() {
            return;
        }
        let state = match row.code {
            Code::BuiltIn(start) => State::Started(start(cx)),
            Code::Chunk(_) => {
                cx.step.emit(Effect::LoadChunk(row.name));
                State::Downloading
            }
        };
        self.0.push((row.name, state));
    }

    pub fn receive_chunk(&mut self, name: &str, start: Option<Start>, cx: &Context) {
        if let Some((_, state @ State::Downloading)) = self.0.iter_mut().find(|(own, _)| *own == name) {
            *state = start.map_or(State::Unreachable, |start| State::Started(start(cx)));
        }
    }

    pub fn is_unreachable(&self, name: &str) -> bool {
        matches!(self.state(name), Some(State::Unreachable))
    }

    pub fn try_again(&mut self) {
        self.0.retain(|(_, state)| !matches!(state, State::Unreachable));
    }

    pub fn get(&self, name: &str) -> Option<&dyn Feature> {
        match self.state(name)? {
            State::Started(feature) => Some(feature.as_ref()),
            State::Downloading | State::Unreachable => None,
        }
    }

    pub fn get_mut(&mut self, name: &str) -> Option<&mut Box<dyn Feature>> {
        match self.0.iter_mut().find(|(own, _)| *own == name)? {
            (_, State::Started(feature)) => Some(feature),
            (_, State::Downloading | State::Unreachable) => None,
        }
    }

    pub fn started(&self) -> impl Iterator<Item = &dyn Feature> {
        self.0.iter().filter_map(|(name, _)| self.get(name))
    }

    pub fn on_event(&mut self, event: &ServiceEvent, cx: &mut Context) {
        for (_, state) in &mut self.0 {
            if let State::Started(feature) = state {
                feature.on_event(event, cx);
            }
        }
    }

    pub fn tick(&mut self, cx: &mut Context) {
        for row in FEATURES {
            if (row.runs_in_background)(cx) {
                self.want(row, cx);
            }
            if let Some(feature) = self.get_mut(row.name) {
                feature.tick(cx);
            }
        }
    }

    fn state(&self, name: &str) -> Option<&State> {
        let (_, state) = self.0.iter().find(|(own, _)| *own == name)?;
        Some(state)
    }
}
