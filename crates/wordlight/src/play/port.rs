//! The port that the game listens on.

use std::io::ErrorKind;
use std::net::{Ipv4Addr, TcpListener};

use anyhow::{Context, bail};

pub fn listen(port: u16) -> anyhow::Result<TcpListener> {
    match TcpListener::bind((Ipv4Addr::LOCALHOST, port)) {
        Err(error) if error.kind() == ErrorKind::AddrInUse => bail!(
            "port {port} is in use: if Wordlight is already running, open http://127.0.0.1:{port}; \
             otherwise pass another --port, or --port 0 for any free one"
        ),
        bound => bound.with_context(|| format!("cannot listen on port {port}")),
    }
}
