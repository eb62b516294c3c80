//! Whose request this is, for throttling.

use std::net::{IpAddr, SocketAddr};

use ipnet::IpNet;

/// Whose `X-Forwarded-For` is believed.
#[derive(Debug, Default)]
pub enum Proxies {
    /// A proxy on this machine, and only for the entry that it added itself.
    #[default]
    Loopback,
    Listed(Vec<IpNet>),
}

impl Proxies {
    /// `hop` counts from the connection's peer, which is 0.
    fn include(&self, address: IpAddr, hop: usize) -> bool {
        match self {
            Proxies::Loopback => hop == 0 && address.is_loopback(),
            Proxies::Listed(ranges) => ranges.iter().any(|range| range.contains(&address)),
        }
    }
}

fn parse(text: &str) -> Option<IpAddr> {
    let text = text.trim();
    text.parse()
        .or_else(|_| text.parse().map(|socket: SocketAddr| socket.ip()))
        .ok()
        .map(|ip: IpAddr| ip.to_canonical())
}

/// An address, or a range such as `10.0.0.0/8`.
pub(crate) fn parse_range(text: &str) -> Option<IpNet> {
    text.parse().ok().or_else(|| parse(text).map(IpNet::from))
}

/// Anyone can send `X-Forwarded-For`, so it is read from the right, and only for as long as our own proxies wrote it.
pub(crate) fn client(peer: &str, forwarded_for: &str, proxies: &Proxies) -> String {
    let Some(mut address) = parse(peer) else {
        return "unknown".to_owned();
    };
    for (hop, entry) in forwarded_for.rsplit(',').enumerate() {
        match parse(entry) {
            Some(earlier) if proxies.include(address, hop) => address = earlier,
            _ => break,
        }
    }
    match address {
        // One subscriber has a whole /64.
        IpAddr::V6(address) => format!("{:x}", address.to_bits() >> 64),
        IpAddr::V4(address) => address.to_string(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn by_default_only_the_entry_of_a_proxy_on_this_machine_is_believed() {
        let seen = |peer, forwarded_for| client(peer, forwarded_for, &Proxies::default());
        assert_eq!(seen("192.0.2.7:5000", "198.51.100.1"), "192.0.2.7");
        assert_eq!(
            seen("[::ffff:127.0.0.1]:5000", "203.0.113.9, 198.51.100.1"),
            "198.51.100.1"
        );
        assert_eq!(seen("[::1]:5000", "203.0.113.9, 127.0.0.1"), "127.0.0.1");
        assert_eq!(seen("127.0.0.1:5000", "nonsense"), "127.0.0.1");
        assert_eq!(seen("2001:db8::1", ""), seen("2001:db8::ffff", ""));
    }

    #[test]
    fn listed_addresses_and_ranges_are_followed_back_to_the_first_stranger() {
        let proxies = Proxies::Listed(
            ["10.0.0.0/8", "192.0.2.1"]
                .into_iter()
                .filter_map(parse_range)
                .collect(),
        );
        assert_eq!(
            client("10.1.2.3:5000", "203.0.113.9, 198.51.100.1, 192.0.2.1", &proxies),
            "198.51.100.1"
        );
        assert_eq!(client("127.0.0.1:5000", "198.51.100.1", &proxies), "127.0.0.1");
    }
}
