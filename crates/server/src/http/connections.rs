//! Accepts connections, and closes those that stall, since each holds one of the process's files.

use std::io::{self, ErrorKind};
use std::time::Duration;

use axum::Router;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpStream};
use tokio_io_timeout::TimeoutWriter;

use crate::limits;

/// Many systems start a process with 256 or 1,024, and let it ask for more.
const WANTED_OPEN_FILES: u64 = 10_240;
const PAUSE_WHEN_FULL: Duration = Duration::from_secs(1);

pub async fn accept_for_ever(listener: TcpListener, router: Router) -> ! {
    if let Err(error) = rlimit::increase_nofile_limit(WANTED_OPEN_FILES) {
        tracing::warn!("cannot raise the limit on open files: {error}");
    }
    loop {
        match listener.accept().await {
            Ok((stream, _)) => drop(tokio::spawn(answer(stream, router.clone()))),
            Err(error) if has_client_left(&error) => {}
            Err(error) => {
                tracing::warn!("cannot accept a connection until another closes: {error}");
                tokio::time::sleep(PAUSE_WHEN_FULL).await;
            }
        }
    }
}

fn has_client_left(error: &io::Error) -> bool {
    matches!(
        error.kind(),
        ErrorKind::ConnectionAborted | ErrorKind::ConnectionReset
    )
}

/// Reading as a whole has no timeout, because a client is rightly silent while a model works.
async fn answer(stream: TcpStream, router: Router) -> hyper::Result<()> {
    let mut stream = TimeoutWriter::new(stream);
    stream.set_timeout(Some(limits::STALL));
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(limits::STALL)
        .serve_connection(
            TokioIo::new(Box::pin(stream)),
            TowerToHyperService::new(router),
        );
    connection.await
}
