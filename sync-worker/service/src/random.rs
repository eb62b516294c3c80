//! Ids and codes from the secure generator.

use crate::error::Result;
use crate::host::Host;
use crate::secret;

pub(crate) fn hex(host: &impl Host, length: usize) -> Result<String> {
    let mut bytes = vec![0; length];
    host.fill_random(&mut bytes)?;
    Ok(hex::encode(bytes))
}

/// Groups of four characters, 20 bits each, such as `7K3M-Q9XD`.
pub(crate) fn code(host: &impl Host, groups: usize) -> Result<String> {
    let mut bytes = vec![0; groups * 4];
    host.fill_random(&mut bytes)?;
    Ok(secret::code_from(&bytes))
}
