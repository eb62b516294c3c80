//! Tokens and codes. They are random enough that a plain hash protects them, and only hashes leave the gateway.

use sha2::{Digest, Sha256};
use subtle::ConstantTimeEq;
use throughline_protocol::api::ApiError;
use throughline_protocol::ids::{AccountId, PlayerTag};

use crate::error::Result;

pub(crate) const ACCOUNT_ID_BYTES: usize = 16;
/// Crockford's base 32, which has no letters that look like digits.
const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";

pub(crate) fn hash(secret: &str) -> String {
    hex::encode(Sha256::digest(secret))
}

/// The account that a token claims to be for.
pub(crate) fn account_of(token: &str) -> Result<AccountId> {
    let is_id = |id: &&str| id.len() == 2 * ACCOUNT_ID_BYTES && id.bytes().all(|byte| byte.is_ascii_hexdigit());
    token
        .split('.')
        .next()
        .filter(is_id)
        .map(AccountId::from)
        .ok_or(ApiError::SignedOut)
}

/// What other players know an account by. Its id cannot be worked out from this.
pub(crate) fn tag(account: &AccountId) -> PlayerTag {
    hash(account)[..8].into()
}

/// A tag that does not lead back to this one.
pub(crate) fn false_tag(tag: &PlayerTag) -> PlayerTag {
    hash(tag)[..8].into()
}

pub(crate) fn are_equal(one: &str, other: &str) -> bool {
    one.as_bytes().ct_eq(other.as_bytes()).into()
}

/// The last of the items that holds this hash. Every item is compared, wherever the match is.
pub(crate) fn find<T>(items: Vec<T>, hash_of: impl Fn(&T) -> String, hash: &str) -> Option<T> {
    items.into_iter().fold(None, |found, item| {
        if are_equal(&hash_of(&item), hash) {
            Some(item)
        } else {
            found
        }
    })
}

pub(crate) fn code_from(bytes: &[u8]) -> String {
    let group = |bytes: &[u8]| {
        bytes
            .iter()
            .map(|byte| char::from(ALPHABET[usize::from(byte % 32)]))
            .collect()
    };
    bytes.chunks(4).map(group).collect::<Vec<String>>().join("-")
}

/// The hash of a code, however it was typed.
pub(crate) fn code_hash(typed: &str) -> String {
    let characters = typed.chars().filter(|character| character.is_alphanumeric());
    let plain = characters.map(|character| match character.to_ascii_uppercase() {
        'O' => '0',
        'I' | 'L' => '1',
        other => other,
    });
    hash(&plain.collect::<String>())
}
