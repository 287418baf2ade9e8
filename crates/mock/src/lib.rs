//! A scripted HTTP server on loopback, which stands in for a chat server or Azure in tests.
//!
//! It writes its own bytes, because a real HTTP library will not hang up halfway or fall silent.

mod reply;
mod request;

use std::collections::VecDeque;
use std::io;
use std::net::{TcpListener, TcpStream};
use std::sync::{Arc, Mutex};
use std::thread;

pub use reply::Reply;
pub use request::Request;

/// A running server. It lasts until the test program ends.
pub struct Mock {
    /// Such as `http://127.0.0.1:40000`.
    pub url: String,
    requests: Arc<Mutex<Vec<Request>>>,
}

impl Mock {
    /// Gives the replies in order, and then the last one for ever.
    pub fn replying(replies: impl IntoIterator<Item = Reply>) -> Self {
        let mut script: VecDeque<_> = replies.into_iter().collect();
        Self::answering(move |_| match script.len() {
            1 => script[0].clone(),
            _ => script.pop_front().expect("a script needs a reply"),
        })
    }

    /// Answers each request as `answer` says.
    pub fn answering(mut answer: impl FnMut(&Request) -> Reply + Send + 'static) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").expect("loopback has a free port");
        let url = format!("http://{}", listener.local_addr().expect("it is bound"));
        let requests = Arc::new(Mutex::new(Vec::new()));
        let seen = requests.clone();
        let mut serve = move |stream: TcpStream| -> io::Result<()> {
            let request = Request::read(&stream)?;
            let reply = answer(&request);
            seen.lock().expect("no test panics with it").push(request);
            thread::spawn(move || reply.write(stream));
            Ok(())
        };
        // A client that hangs up is no reason to stop serving the next.
        thread::spawn(move || {
            listener
                .incoming()
                .for_each(|stream| drop(stream.and_then(&mut serve)))
        });
        Self { url, requests }
    }

    /// Every request so far, oldest first.
    pub fn requests(&self) -> Vec<Request> {
        self.requests
            .lock()
            .expect("no test panics with it")
            .clone()
    }
}
