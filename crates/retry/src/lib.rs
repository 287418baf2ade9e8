//! When a server is asked again, and how long it is left alone first.
//!
//! The caller keeps its own loop, since a chat client changes its request between tries and a
//! download goes on from where it broke.
//!
//! ```
//! use wordlight_retry::{Retries, Retry};
//!
//! # let send = || Err::<(), u16>(404);
//! let mut retries = Retries::default();
//! let outcome = loop {
//!     match send() {
//!         Err(status) if retries.wait(Retry::for_status(status, None)) => {}
//!         outcome => break outcome,
//!     }
//! };
//! # assert_eq!(outcome, Err(404));
//! ```

mod deadline;
mod retries;
mod retry;

pub use deadline::Deadline;
pub use retries::Retries;
pub use retry::{Retry, retry_after};
