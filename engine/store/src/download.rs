//! "Download my data": a backup, with what the server holds besides and with its documents unpacked for people to read.

use std::collections::BTreeMap;

use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use throughline_progress::{Doctrine, Edit, Entry};
use throughline_protocol::account::{BackupError, ClientError};
use throughline_protocol::api::Account;
use throughline_protocol::store::StorageError;

use crate::backup::{self, Backup};
use crate::document::Values;
use crate::store::{FACTS, PROFILE};
use crate::{Storage, Store, doctrines};

#[derive(Serialize, Deserialize)]
struct Unpacked {
    key: String,
    value: Value,
}

#[derive(Serialize)]
struct Readable {
    account: Account,
    online: Value,
    social: Value,
    documents: BTreeMap<String, Vec<Unpacked>>,
}

#[derive(Serialize)]
struct Download {
    #[serde(flatten)]
    backup: Backup,
    #[serde(flatten)]
    readable: Readable,
}

/// The first release's downloads have only the readable part.
#[derive(Deserialize)]
struct WithoutChanges {
    /// Nothing in it is imported, but a file that lacks it is some other program's.
    #[serde(rename = "account")]
    _account: IgnoredAny,
    documents: BTreeMap<String, Vec<Unpacked>>,
}

/// A field of the account, which comes first.
const HALLMARK: &str = "\"recovery_codes_left\"";

fn pack(Unpacked { key, value }: Unpacked) -> (String, String) {
    match value {
        Value::String(text) => (key, text),
        value => (key, value.to_string()),
    }
}

impl<S: Storage> Store<S> {
    pub(crate) async fn download(
        &mut self,
        account: Account,
        online: Value,
        social: Value,
    ) -> Result<String, StorageError> {
        self.refresh().await?;
        let unpack = |(key, text): &(String, String)| Unpacked {
            key: key.clone(),
            value: serde_json::from_str(text).unwrap_or_else(|_| text.as_str().into()),
        };
        let documents = self
            .summaries()
            .iter()
            .map(|(id, summary)| (id.clone(), summary.values.iter().map(unpack).collect()));
        let readable = Readable {
            account,
            online,
            social,
            documents: documents.collect(),
        };
        let download = Download {
            backup: Backup::of(self.all_changes().await?),
            readable,
        };
        Ok(serde_json::to_string_pretty(&download).expect("a download is plain data"))
    }

    /// The values of a download that has no changes, to be saved afresh. A fact is written once, so a spoilt one would
    /// keep the sound one out for good: the file is accepted only if all of it can be read.
    pub(crate) async fn entries_in_download(&mut self, text: &str) -> Result<Vec<Entry>, ClientError> {
        let WithoutChanges { documents, .. } = backup::parse(text, HALLMARK).map_err(ClientError::Backup)?;
        self.refresh().await?;
        let mut entries = Vec::new();
        for (id, values) in documents {
            let values: Values = values.into_iter().map(pack).collect();
            if id.starts_with(FACTS) {
                entries.extend(values.into_iter().map(|(key, value)| Entry::Fact { key, value }));
            } else if id == PROFILE {
                for (key, value) in values {
                    let value = serde_json::from_str(&value).map_err(|_| ClientError::Backup(BackupError::Damaged))?;
                    entries.push(Entry::Setting { key, value });
                }
            } else if let Some(doctrine) = id.strip_prefix(doctrines::PREFIX)
                && !self.summaries().contains_key(&id)
            {
                let after = doctrines::read(doctrine, &values);
                entries.push(
                    Edit {
                        writer: 0,
                        number: 1,
                        before: Doctrine::default(),
                        after,
                    }
                    .entry(),
                );
            }
        }
        if entries.iter().any(Entry::is_malformed) {
            return Err(ClientError::Backup(BackupError::Damaged));
        }
        Ok(entries)
    }
}
