//! The signals that end a program, held back while it has drafts to remove.

use std::ffi::c_int;
use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};

use signal_hook::{consts, flag};

const ENDING: &[c_int] = &[
    consts::SIGINT,
    consts::SIGTERM,
    #[cfg(unix)]
    consts::SIGHUP,
    #[cfg(unix)]
    consts::SIGQUIT,
];

/// While this lives, a signal is only noted.
pub struct Signals {
    caught: Arc<AtomicUsize>,
    /// A handler can't be taken off again, so once this is set it does as the system would.
    released: Arc<AtomicBool>,
}

impl Signals {
    pub fn hold() -> io::Result<Signals> {
        let signals = Signals { caught: Arc::default(), released: Arc::default() };
        for &signal in ENDING.iter().filter(|&&signal| !is_ignored(signal)) {
            flag::register_conditional_default(signal, signals.released.clone())?;
            flag::register_usize(signal, signals.caught.clone(), signal as usize)?;
        }
        Ok(signals)
    }

    pub fn caught(&self) -> Option<c_int> {
        Some(self.caught.load(Ordering::Relaxed) as c_int).filter(|&signal| signal != 0)
    }
}

impl Drop for Signals {
    fn drop(&mut self) {
        self.released.store(true, Ordering::Relaxed);
    }
}

/// Whether the caller chose to ignore `signal`, as `nohup` does. A handler would undo that.
/// Only Linux tells safe code, so elsewhere every signal is heard.
fn is_ignored(signal: c_int) -> bool {
    ignored_mask().is_some_and(|mask| mask >> (signal - 1) & 1 == 1)
}

/// A bit for each ignored signal, from signal 1 up.
fn ignored_mask() -> Option<u128> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"))?;
    u128::from_str_radix(mask.trim(), 16).ok()
}
