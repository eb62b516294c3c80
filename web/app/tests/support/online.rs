//! A tab's socket to the service in memory.

use pollster::block_on;
use throughline_app::Input;
use throughline_app::online::{Action, News, Order};
use throughline_protocol::live::PATH;

use super::{Device, Tab};

impl Device {
    /// Another device, with the same server and the same time.
    pub fn beside(&self) -> Device {
        Device { server: self.server.clone(), time: self.time.clone(), ..Device::default() }
    }
}

impl Tab {
    pub(super) fn use_socket(&mut self, order: Order) {
        let edge = self.device.server.edge.clone();
        match (order, &self.socket) {
            (Order::Send(text), Some((_, socket))) if !self.loses_frames => block_on(edge.write(socket, &text)),
            (Order::Send(_), _) => {}
            (Order::Close, _) => self.drop_socket(),
            (Order::Open { id, url }, _) => {
                self.drop_socket();
                let path = url.strip_prefix(&format!("wss://example.org/{PATH}")).unwrap();
                self.socket = block_on(edge.connect(path)).ok().map(|socket| (id, socket));
                self.inputs.borrow_mut().push_back(
                    Action::Socket(id, if self.socket.is_some() { News::Opened } else { News::Closed }).into(),
                );
            }
        }
    }

    pub fn drop_socket(&mut self) {
        self.socket.take().into_iter().for_each(|(_, socket)| block_on(self.device.server.edge.close(&socket)));
    }

    /// Wakes the app, and gives it what its socket has been sent.
    pub fn hear_socket(&mut self) {
        self.send(Input::Wake);
        let Some((id, socket)) = self.socket.clone() else { return };
        let edge = self.device.server.edge.clone();
        let news =
            edge.read(&socket).into_iter().map(News::Text).chain((!edge.is_open(&socket)).then_some(News::Closed));
        Vec::from_iter(news).into_iter().for_each(|news| self.send(Action::Socket(id, news).into()));
    }

    pub fn pass_time_everywhere(&self, ms: u64) {
        self.pass_time(ms);
        block_on(self.device.server.edge.advance(ms));
    }
}
