//! Work on a thread of its own, so that the caller's stack may be small, other
//! threads go on, and Ctrl-C is heard.

use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use halfturn::job::Warning;
use pyo3::prelude::*;

use crate::messages::{self, OrRaise};

/// What the command has on Linux. A count of 1,000 digits needs a sixteenth of it.
const STACK_BYTES: usize = 8 << 20;

/// Short enough that Ctrl-C seems to act at once.
const SIGNAL_INTERVAL: Duration = Duration::from_millis(50);

/// The result is boxed, as a report of some kilobytes would be copied often on the caller's stack.
pub struct Worker<T>(Mutex<Receiver<Box<T>>>);

impl<T: Send + 'static> Worker<T> {
    pub fn start(task: impl FnOnce() -> T + Send + 'static) -> PyResult<Worker<T>> {
        let (sender, receiver) = mpsc::channel();
        let thread = thread::Builder::new().name("halfturn".to_owned()).stack_size(STACK_BYTES);
        // After an interrupt, nobody waits for the result.
        thread.spawn(move || drop(sender.send(Box::new(task()))))?;
        Ok(Worker(Mutex::new(receiver)))
    }

    /// The task's result, unless a signal's handler raises first.
    pub fn wait(&self, py: Python) -> PyResult<T> {
        loop {
            match py.detach(|| self.receive()) {
                Ok(result) => return Ok(*result),
                Err(RecvTimeoutError::Timeout) => py.check_signals()?,
                Err(RecvTimeoutError::Disconnected) => {
                    return Err(halfturn::Error::new(halfturn::msg!("bug"))).or_raise(py);
                }
            }
        }
    }

    fn receive(&self) -> Result<Box<T>, RecvTimeoutError> {
        self.0.lock().map_err(|_| RecvTimeoutError::Disconnected)?.recv_timeout(SIGNAL_INTERVAL)
    }
}

/// Runs a task that changes nothing, so that if it is interrupted it can be left to finish.
pub fn run<T: Send + 'static>(
    py: Python,
    task: impl FnOnce() -> T + Send + 'static,
) -> PyResult<T> {
    Worker::start(task)?.wait(py)
}

/// Runs a job, and issues its warnings whether or not it fails.
pub fn job<R: Send + 'static>(
    py: Python,
    job: impl FnOnce(&mut Vec<Warning>) -> Result<R, halfturn::Error> + Send + 'static,
) -> PyResult<R> {
    // A request is as large as a report.
    let job = Box::new(job);
    let (report, warnings) = run(py, || {
        let mut warnings = Vec::new();
        (job(&mut warnings), warnings)
    })?;
    for warning in warnings {
        messages::warn(py, &warning)?;
    }
    report.or_raise(py)
}
