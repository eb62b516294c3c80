//! An object's address, typed by what it can be asked, so that a request cannot be sent to the wrong kind.

use std::collections::BTreeMap;
use std::marker::PhantomData;

use serde::Serialize;
use serde::de::DeserializeOwned;
use throughline_protocol::api::ApiError;

use crate::error::Result;
use crate::json::{read, write};
use crate::object::{Kind, Object, POOL_SIZE};

pub(crate) trait Request: Serialize + DeserializeOwned {
    const KIND: Kind;
    /// The key under which its JSON stands, if it has one.
    const TAG: Option<&str> = None;

    fn encode(&self) -> Result<String> {
        match Self::TAG {
            Some(tag) => write(&BTreeMap::from([(tag, self)])),
            None => write(self),
        }
    }

    fn decode(json: &str) -> Result<Self> {
        match Self::TAG {
            Some(tag) => read::<BTreeMap<String, Self>>(json)?
                .remove(tag)
                .ok_or(ApiError::ServerFault),
            None => read(json),
        }
    }
}

pub(crate) struct Stub<R> {
    pub object: Object,
    request: PhantomData<R>,
}

impl<R: Request> Stub<R> {
    pub fn named(name: &str) -> Stub<R> {
        Stub::at(Object {
            kind: R::KIND,
            name: name.to_owned(),
        })
    }

    pub fn sole() -> Stub<R> {
        Stub::at(Object::sole(R::KIND))
    }

    pub fn shard(key: &str) -> Stub<R> {
        Stub::at(Object::shard(R::KIND, key))
    }

    /// Every hasher, thinker, referee or gallery.
    pub fn pool() -> impl Iterator<Item = Stub<R>> {
        (0..POOL_SIZE).map(|number| Stub::named(&number.to_string()))
    }

    fn at(object: Object) -> Stub<R> {
        Stub {
            object,
            request: PhantomData,
        }
    }
}
