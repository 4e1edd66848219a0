//! Work on two threads, or in turn where there is no second thread.

use std::panic::resume_unwind;
use std::thread;

/// The results of two jobs that run side by side.
pub fn join<A, B: Send>(first: impl FnOnce() -> A, second: impl Fn() -> B + Sync) -> (A, B) {
    thread::scope(|scope| {
        let helper = thread::Builder::new().spawn_scoped(scope, &second);
        let first = first();
        match helper {
            Ok(helper) => (first, helper.join().unwrap_or_else(|panic| resume_unwind(panic))),
            Err(_) => (first, second()),
        }
    })
}

/// `work(0)` and `work(1)`.
pub fn both<R: Send>(work: impl Fn(usize) -> R + Sync) -> [R; 2] {
    join(|| work(0), || work(1)).into()
}
