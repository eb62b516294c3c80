//! A tab's sockets to the service in memory.

use pollster::block_on;
use throughline_core::{Channel, ServiceEvent, SocketCommand, SocketEvent};
use throughline_protocol::live::PATH;
use throughline_shell::Event;

use crate::{Device, Tab};

pub fn devices<const COUNT: usize>() -> [Device; COUNT] {
    let first = Device::default();
    [0; COUNT].map(|_| first.beside())
}

/// Lets everyone hear what has been sent, and lets time pass in steps that a browser's timers would keep to.
pub fn pass(tabs: &mut [&mut Tab], ms: u64) {
    for step in [0; 3].into_iter().chain((0..ms / 250).map(|_| 250)).chain([0; 3]) {
        tabs[0].pass_time_everywhere(step);
        for tab in tabs.iter_mut() {
            tab.read_sockets();
        }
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
    pub(crate) fn use_socket(&mut self, channel: Channel, command: SocketCommand) {
        let slot = channel as usize;
        let edge = self.device.server.edge.clone();
        match (command, &self.sockets[slot]) {
            (SocketCommand::Send(text), Some((_, socket))) if !self.loses_frames => block_on(edge.write(socket, &text)),
            (SocketCommand::Send(_), _) => {}
            (SocketCommand::Close, _) => self.close_socket(slot),
            (SocketCommand::Open { id, url }, _) => {
                self.close_socket(slot);
                let path = url.strip_prefix(&format!("wss://example.org/{PATH}")).unwrap();
                let can_connect = channel == Channel::Screen || !self.device.server.is_down.get();
                self.sockets[slot] = can_connect
                    .then(|| block_on(edge.connect(path)).ok())
                    .flatten()
                    .map(|socket| (id, socket));
                let event = if self.sockets[slot].is_some() {
                    SocketEvent::Opened
                } else {
                    SocketEvent::Closed
                };
                self.queue(ServiceEvent::Socket { channel, id, event });
            }
        }
    }

    fn close_socket(&mut self, slot: usize) {
        if let Some((_, socket)) = self.sockets[slot].take() {
            block_on(self.device.server.edge.close(&socket));
        }
    }

    pub fn drop_socket(&mut self) {
        for slot in 0..self.sockets.len() {
            self.close_socket(slot);
        }
    }

    /// Wakes the app, and gives it what its sockets have been sent.
    pub fn read_sockets(&mut self) {
        self.tell(Event::Wake);
        let edge = self.device.server.edge.clone();
        for (channel, open) in [Channel::Screen, Channel::Inbox, Channel::Wait]
            .into_iter()
            .zip(self.sockets.clone())
        {
            let Some((id, socket)) = open else { continue };
            let mut events = Vec::from_iter(edge.read(&socket).into_iter().map(SocketEvent::Text));
            if !edge.is_open(&socket) {
                events.push(SocketEvent::Closed);
            }
            for event in events {
                self.tell(ServiceEvent::Socket { channel, id, event }.into());
            }
        }
    }

    pub fn pass_time_everywhere(&self, ms: u64) {
        self.pass_time(ms);
        block_on(self.device.server.edge.advance(ms));
    }
}
