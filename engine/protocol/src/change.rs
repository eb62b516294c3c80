//! An Automerge change as it travels: checked by its envelope, and never parsed on the way.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use sha2::{Digest, Sha256};

use crate::api::ApiError;
use crate::limits::{MAX_CHANGE_BYTES, MAX_DOCUMENT_ID_BYTES};

const MAGIC: [u8; 4] = [0x85, 0x6f, 0x4a, 0x83];
const UNCOMPRESSED_CHANGE: u8 = 1;

pub type Hash = [u8; 32];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Change {
    /// The id of its document.
    pub doc: String,
    #[serde(serialize_with = "write_base64", deserialize_with = "read_base64")]
    pub bytes: Vec<u8>,
}

impl Change {
    pub fn check(&self) -> Result<Hash, ApiError> {
        if self.bytes.len() > MAX_CHANGE_BYTES {
            return Err(ApiError::ChangeTooLarge);
        }
        hash_of(&self.bytes)
            .filter(|_| is_document_id(&self.doc))
            .ok_or(ApiError::DamagedChange)
    }
}

/// The hash of a well-formed change. Automerge can panic on damaged bytes and ignores the checksum, so nothing
/// reaches it without passing here. A compressed chunk could hide any size, so only plain ones pass.
pub fn hash_of(bytes: &[u8]) -> Option<Hash> {
    let (header, body) = bytes.split_at_checked(8)?;
    let hash: Hash = Sha256::digest(body).into();
    (header[..4] == MAGIC && header[4..] == hash[..4] && body.first() == Some(&UNCOMPRESSED_CHANGE)).then_some(hash)
}

pub fn is_document_id(id: &str) -> bool {
    let is_plain = |byte: u8| byte.is_ascii_lowercase() || byte.is_ascii_digit() || byte == b'.' || byte == b'-';
    (1..=MAX_DOCUMENT_ID_BYTES).contains(&id.len()) && id.bytes().all(is_plain)
}

/// Adds a change to its document's digest, which is the XOR of its changes' hashes and so ignores their order.
pub fn fold_in(digest: &mut Hash, hash: &Hash) {
    for (own, other) in digest.iter_mut().zip(hash) {
        *own ^= other;
    }
}

/// One digest over all documents, given in order of id, so that a quiet sync need not list them.
pub fn overall_digest<'a>(documents: impl IntoIterator<Item = (&'a String, &'a String)>) -> String {
    let hash = documents.into_iter().fold(Sha256::new(), |hash, (id, digest)| {
        hash.chain_update(format!("{id} {digest}\n"))
    });
    hex::encode(&hash.finalize()[..16])
}

fn write_base64<S: Serializer>(bytes: &[u8], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(&BASE64_STANDARD.encode(bytes))
}

fn read_base64<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<u8>, D::Error> {
    BASE64_STANDARD
        .decode(String::deserialize(deserializer)?)
        .map_err(serde::de::Error::custom)
}
