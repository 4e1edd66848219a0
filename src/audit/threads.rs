//! Work in two halves.

use std::panic::resume_unwind;
use std::thread;

/// `work(0)` and `work(1)`: side by side, or in turn where there is no second thread.
pub fn both<R: Send>(work: impl Fn(usize) -> R + Sync) -> [R; 2] {
    thread::scope(|scope| {
        let helper = thread::Builder::new().spawn_scoped(scope, || work(1));
        let first = work(0);
        let second = match helper {
            Ok(helper) => helper.join().unwrap_or_else(|panic| resume_unwind(panic)),
            Err(_) => work(1),
        };
        [first, second]
    })
}
