//! What a tool needs to fit weights, and to make the opening book.

mod traits;

use throughline_network::Site;
use throughline_rules::{Game, Move};

pub use crate::falling::book::compile as compile_book;
pub use crate::lines::sites::CIRCUMSTANCES;
pub use crate::net::POLICY_PER_LOGIT;
pub use traits::{Traits, of_model as model_traits, of_network as network_traits};

use crate::lines::Lines;
use crate::net::Described;
use crate::root_position::{PositionUser, RootPosition};
use crate::score::Score;
use crate::tree::{Candidate, Code, SearchPosition, Status};
use crate::ultimate::Ultimate;
use crate::{Model, Network};

/// A position as a bag of features for each side. Feature 0 stands for nothing, and is left out.
pub struct Description {
    /// The features of the side on turn, then the other's.
    pub sides: [Vec<usize>; 2],
    /// The moves that a search would list.
    pub moves: Vec<(Move, Vec<usize>)>,
}

/// A flat board as a large network sees it.
pub struct Outline {
    pub width: usize,
    /// 0 when X is on turn, 1 when O is.
    pub side: usize,
    /// Each with its cell, in order.
    pub sites: Vec<(usize, Site)>,
    pub circumstances: [u16; 3],
    /// The cells that a search would list, in order, each with its features as a move.
    pub moves: Vec<(usize, [usize; 3])>,
}

pub(crate) trait Outlined {
    fn outline(&self, status: Status) -> Outline;
}

/// What the weights in use say of a position.
pub struct Opinion {
    pub estimate: Score,
    /// Each move that is described or outlined, with its policy score.
    pub policies: Vec<(Move, i32)>,
}

/// `None` where a win or a block is at hand, since no weights are asked about such a position.
fn open_status(search_position: &mut impl SearchPosition) -> Option<Status> {
    Some(search_position.status()).filter(|status| matches!(status, Status::Quiet | Status::Threatened))
}

fn listed_marks(search_position: &mut impl SearchPosition, status: Status) -> Vec<Candidate> {
    let mut listed = Vec::new();
    search_position.list(status, &mut listed);
    listed.retain(|listed| ![Code::BOMB, Code::WALL].contains(&listed.code().kind()));
    listed
}

struct Describing;

impl PositionUser for Describing {
    type Result = Option<Description>;

    fn with(self, mut search_position: impl SearchPosition + Described) -> Option<Description> {
        let status = open_status(&mut search_position)?;
        let without_nothing = |mut features: Vec<usize>| {
            features.retain(|&feature| feature > 0);
            features
        };
        let sides = [search_position.side(), 1 - search_position.side()].map(|side| {
            let mut features = Vec::new();
            search_position.features(side, |feature| features.push(feature));
            without_nothing(features)
        });
        let codes = listed_marks(&mut search_position, status)
            .into_iter()
            .map(Candidate::code);
        let moves = codes
            .map(|code| {
                (
                    code.to_move(),
                    without_nothing(search_position.move_features(status, code)),
                )
            })
            .collect();
        Some(Description { sides, moves })
    }
}

/// `None` unless the model would be asked about the game's position.
pub fn describe(model: Model, game: &Game) -> Option<Description> {
    game.to_move().filter(|_| Model::of(game.position()) == Some(model))?;
    RootPosition::of(game).with_search_position(model, Describing)
}

/// The same, for Ultimate's large network.
pub fn describe_ultimate(game: &Game) -> Option<Description> {
    game.to_move().and(game.position().ultimate())?;
    let mut ultimate = Ultimate::new(game.position(), None);
    open_status(&mut ultimate).map(|_| ultimate.describe_for_large())
}

/// `None` unless the network would be asked about the game's position.
pub fn outline(network: Network, game: &Game) -> Option<Outline> {
    fn of(mut lines: impl SearchPosition + Outlined) -> Option<Outline> {
        open_status(&mut lines).map(|status| lines.outline(status))
    }
    let position = game.position();
    game.to_move().filter(|_| Network::of(position) == Some(network))?;
    let recent = RootPosition::of(game).recent_cells();
    match Model::of(position)? {
        Model::Pente => of(Lines::<true>::new(Model::Pente, position, recent)),
        model => of(Lines::<false>::new(model, position, recent)),
    }
}

struct Asking;

impl PositionUser for Asking {
    type Result = Option<Opinion>;

    fn with(self, mut search_position: impl SearchPosition + Described) -> Option<Opinion> {
        let status = open_status(&mut search_position)?;
        let listed = listed_marks(&mut search_position, status);
        Some(Opinion {
            estimate: search_position.evaluate(),
            policies: Vec::from_iter(listed.iter().map(|listed| (listed.code().to_move(), listed.policy()))),
        })
    }
}

/// That of the game's large network, or of its small model.
pub fn opinion(game: &Game, uses_network: bool) -> Option<Opinion> {
    let root_position = RootPosition {
        uses_network,
        ..RootPosition::of(game)
    };
    root_position.with_search_position(Model::of(game.position())?, Asking)
}
