//! What a device's tabs share.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use throughline_core::Now;
use throughline_service::memory::Edge;
use throughline_store::Network;
use throughline_store::memory::Memory;

#[derive(Clone)]
pub struct Device {
    pub local: Rc<RefCell<BTreeMap<String, String>>>,
    pub disk: Memory,
    /// Whether the store worker ever answers.
    pub has_store: Rc<Cell<bool>>,
    pub server: Server,
    pub date: Rc<RefCell<String>>,
    /// Whether the build's files and chunks can be fetched.
    pub has_files: Rc<Cell<bool>>,
    pub(crate) time: Rc<Cell<u64>>,
}

#[derive(Clone, Default)]
pub struct Server {
    pub edge: Rc<Edge>,
    pub is_down: Rc<Cell<bool>>,
    pub requests: Rc<Cell<u32>>,
    pub told: Rc<RefCell<Vec<Batch>>>,
}

/// Telemetry, with the token that came with it.
type Batch = (String, Option<String>);

impl Network for Device {
    async fn post(&self, path: &str, token: Option<&str>, body: Vec<u8>) -> Option<(u16, Vec<u8>)> {
        let Server {
            edge,
            is_down,
            requests,
            told,
        } = &self.server;
        requests.set(requests.get() + 1);
        if is_down.get() {
            return None;
        }
        if path.ends_with("telemetry") {
            told.borrow_mut()
                .push((String::from_utf8_lossy(&body).into(), token.map(str::to_owned)));
        }
        let response = edge.post(path, token.unwrap_or_default(), body).await;
        Some((response.status, response.body.into_bytes()))
    }

    async fn read_file(&self, _: &str) -> Option<String> {
        None
    }

    fn now(&self) -> u64 {
        Device::now(self).wall
    }

    fn device_label(&self) -> String {
        String::new()
    }

    fn site(&self) -> String {
        "https://example.org/".to_owned()
    }
}

impl Default for Device {
    fn default() -> Device {
        Device {
            local: Rc::default(),
            disk: Memory::default(),
            has_store: Rc::new(true.into()),
            server: Server::default(),
            date: Rc::new("2027-01-15".to_owned().into()),
            has_files: Rc::new(true.into()),
            time: Rc::default(),
        }
    }
}

impl Device {
    pub fn set_time(&self, ms: u64) {
        self.time.set(ms);
    }

    pub(crate) fn local_keys(&self) -> Vec<(String, Option<String>)> {
        self.local
            .borrow()
            .iter()
            .map(|(key, value)| (key.clone(), Some(value.clone())))
            .collect()
    }

    pub(crate) fn now(&self) -> Now {
        Now {
            wall: 1_800_000_000_000 + self.time.get(),
            steady: self.time.get(),
            date: self.date.borrow().clone(),
        }
    }
}
