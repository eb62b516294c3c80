//! Hashes a password, apart from its account.

use crate::error::Result;
use crate::json::write;
use crate::password;
use crate::requests::hasher::HasherRequest;

pub(crate) fn handle_request(HasherRequest { password, recipe }: HasherRequest) -> Result<String> {
    write(&password::hash(&password, &recipe)?)
}
