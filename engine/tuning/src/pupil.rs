//! A set of weights that can be trained: a small model, or a large network.

use std::str::FromStr;

use throughline_ai::{Model, Network};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pupil {
    Small(Model),
    Large(Network),
}

impl Pupil {
    pub fn all() -> impl Iterator<Item = Pupil> {
        Model::ALL
            .map(Pupil::Small)
            .into_iter()
            .chain(Network::ALL.map(Pupil::Large))
    }

    pub fn name(self) -> &'static str {
        match self {
            Pupil::Small(model) => model.name(),
            Pupil::Large(network) => network.name(),
        }
    }

    /// Puts a file of its weights in place of those built in.
    pub fn install(self, file: &[u8]) -> Result<(), String> {
        match self {
            Pupil::Small(model) if file.len() == model.file_bytes() => model.install(file),
            Pupil::Large(network) if file.len() == network.file_bytes() => network.install(file),
            _ => return Err("these weights are not of this model's size".to_owned()),
        };
        Ok(())
    }
}

impl FromStr for Pupil {
    type Err = String;

    fn from_str(name: &str) -> Result<Pupil, String> {
        let names = || Vec::from_iter(Pupil::all().map(Pupil::name)).join(", ");
        Pupil::all()
            .find(|pupil| pupil.name() == name)
            .ok_or_else(|| format!("the models are {}", names()))
    }
}
