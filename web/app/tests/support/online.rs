//! A tab's sockets to the service in memory.

use pollster::block_on;
use throughline_app::Input;
use throughline_app::online::{Action, News, Order};
use throughline_protocol::live::PATH;

use super::{Device, Tab};

pub fn devices<const COUNT: usize>() -> [Device; COUNT] {
    let first = Device::default();
    [0; COUNT].map(|_| first.beside())
}

/// Lets everyone hear what has been sent, and lets time pass in steps that a browser's timers would keep to.
pub fn pass(tabs: &mut [&mut Tab], ms: u64) {
    for step in [0; 3].into_iter().chain((0..ms / 250).map(|_| 250)).chain([0; 3]) {
        tabs[0].pass_time_everywhere(step);
        tabs.iter_mut().for_each(|tab| tab.hear_socket());
    }
}

impl Device {
    /// Another device, with the same server and the same time.
    pub fn beside(&self) -> Device {
        Device {
            server: self.server.clone(),
            time: self.time.clone(),
            ..Device::default()
        }
    }
}

impl Tab {
    /// `slot` is 0 for the page's socket, and 1 for the inbox's.
    pub(super) fn use_socket(&mut self, slot: usize, order: Order) {
        let edge = self.device.server.edge.clone();
        match (order, &self.sockets[slot]) {
            (Order::Send(text), Some((_, socket))) if !self.loses_frames => block_on(edge.write(socket, &text)),
            (Order::Send(_), _) => {}
            (Order::Close, _) => self.close_socket(slot),
            (Order::Open { id, url }, _) => {
                self.close_socket(slot);
                let path = url.strip_prefix(&format!("wss://example.org/{PATH}")).unwrap();
                let can_connect = slot == 0 || !self.device.server.is_down.get();
                self.sockets[slot] = can_connect
                    .then(|| block_on(edge.connect(path)).ok())
                    .flatten()
                    .map(|socket| (id, socket));
                let news = if self.sockets[slot].is_some() {
                    News::Opened
                } else {
                    News::Closed
                };
                self.inputs.borrow_mut().push_back(Action::Socket(id, news).into());
            }
        }
    }

    fn close_socket(&mut self, slot: usize) {
        self.sockets[slot]
            .take()
            .into_iter()
            .for_each(|(_, socket)| block_on(self.device.server.edge.close(&socket)));
    }

    pub fn drop_socket(&mut self) {
        (0..2).for_each(|slot| self.close_socket(slot));
    }

    /// Wakes the app, and gives it what its sockets have been sent.
    pub fn hear_socket(&mut self) {
        self.send(Input::Wake);
        let edge = self.device.server.edge.clone();
        for (id, socket) in self.sockets.clone().into_iter().flatten() {
            let news = edge
                .read(&socket)
                .into_iter()
                .map(News::Text)
                .chain((!edge.is_open(&socket)).then_some(News::Closed));
            Vec::from_iter(news)
                .into_iter()
                .for_each(|news| self.send(Action::Socket(id, news).into()));
        }
    }

    pub fn pass_time_everywhere(&self, ms: u64) {
        self.pass_time(ms);
        block_on(self.device.server.edge.advance(ms));
    }
}
