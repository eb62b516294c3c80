//! Whose request this is, for throttling.

use std::net::{IpAddr, SocketAddr};

pub(crate) fn parse(text: &str) -> Option<IpAddr> {
    let text = text.trim();
    text.parse()
        .or_else(|_| text.parse().map(|socket: SocketAddr| socket.ip()))
        .ok()
        .map(|ip: IpAddr| ip.to_canonical())
}

/// Anyone can send `X-Forwarded-For`, so it is read from the right, and only for as long as our own proxies wrote it.
pub(crate) fn client(peer: &str, forwarded_for: &str, proxies: &[IpAddr]) -> String {
    let mut hops = forwarded_for.rsplit(',');
    let mut address = parse(peer);
    while address.is_some_and(|address| proxies.contains(&address)) {
        let Some(earlier) = hops.next().and_then(parse) else { break };
        address = Some(earlier);
    }
    match address {
        // One subscriber has a whole /64.
        Some(IpAddr::V6(address)) => format!("{:x}", address.to_bits() >> 64),
        Some(address) => address.to_string(),
        None => "unknown".to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_forwarded_address_counts_only_from_a_configured_proxy() {
        let proxies: Vec<IpAddr> = parse("127.0.0.1").into_iter().collect();
        assert_eq!(client("192.0.2.7:5000", "198.51.100.1", &proxies), "192.0.2.7");
        assert_eq!(client("127.0.0.1:5000", "198.51.100.1", &[]), "127.0.0.1");
        assert_eq!(client("[::ffff:127.0.0.1]:5000", "203.0.113.9, 198.51.100.1", &proxies), "198.51.100.1");
        assert_eq!(client("127.0.0.1:5000", "nonsense", &proxies), "127.0.0.1");
        assert_eq!(client("2001:db8::1", "", &[]), client("2001:db8::ffff", "", &[]));
    }
}
