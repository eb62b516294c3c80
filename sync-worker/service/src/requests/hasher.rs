//! What a hasher is asked.

use serde::{Deserialize, Serialize};

use crate::object::Kind;
use crate::password::HashParams;
use crate::stub::Request;

#[derive(Serialize, Deserialize)]
pub(crate) struct HasherRequest {
    pub password: String,
    pub recipe: HashParams,
}

impl Request for HasherRequest {
    const KIND: Kind = Kind::Hasher;
}
