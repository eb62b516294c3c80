//! Password hashing. It takes a fifth of a second, so it has objects of its own and holds up no account.

use argon2::{Algorithm, Argon2, Params, Version};
use serde::{Deserialize, Serialize};
use throughline_protocol::api::ApiError;
use throughline_protocol::limits::PASSWORD_CHARS;
use unicode_normalization::UnicodeNormalization;

use crate::error::Result;

/// Stored with each hash, so that the cost can rise for new passwords while old ones still verify.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct HashParams {
    pub salt: String,
    memory_kib: u32,
    passes: u32,
}

impl HashParams {
    pub fn current(salt: String) -> HashParams {
        HashParams {
            salt,
            memory_kib: 19 * 1024,
            passes: 2,
        }
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Hashed {
    pub recipe: HashParams,
    pub hash: String,
}

pub(crate) fn check(password: &str) -> Result<()> {
    PASSWORD_CHARS
        .contains(&password.chars().count())
        .then_some(())
        .ok_or(ApiError::BadPassword)
}

pub(crate) fn hash(password: &str, recipe: &HashParams) -> Result<String> {
    // Keyboards differ in how they compose an accented letter.
    let password: String = password.nfkc().collect();
    let mut hash = [0; 32];
    Params::new(recipe.memory_kib, recipe.passes, 1, None)
        .map(|cost| Argon2::new(Algorithm::Argon2id, Version::V0x13, cost))
        .and_then(|argon| argon.hash_password_into(password.as_bytes(), recipe.salt.as_bytes(), &mut hash))
        .map_err(|_| ApiError::ServerFault)?;
    Ok(hex::encode(hash))
}
