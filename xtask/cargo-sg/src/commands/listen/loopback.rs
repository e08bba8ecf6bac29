//! The extension posts to `localhost`, which a browser may take for 127.0.0.1 or for [::1].

use anyhow::{Context, Result};
use std::io::ErrorKind;
use std::net::{Ipv4Addr, Ipv6Addr, TcpListener};

/// One port at both addresses, or at the first on a machine without IPv6. Port 0 is any free one.
pub fn bind(port: u16) -> Result<Vec<TcpListener>> {
    loop {
        let first = TcpListener::bind((Ipv4Addr::LOCALHOST, port)).context("127.0.0.1")?;
        match TcpListener::bind((Ipv6Addr::LOCALHOST, first.local_addr()?.port())) {
            Ok(second) => return Ok(vec![first, second]),
            Err(error) if error.kind() != ErrorKind::AddrInUse => return Ok(vec![first]),
            Err(error) if port != 0 => return Err(error).context("[::1]"),
            Err(_) => continue,
        }
    }
}
