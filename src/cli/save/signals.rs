//! The signals that end a program, held back while it has drafts to remove.

use std::ffi::c_int;
use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};

use signal_hook::{consts, flag};

/// While this lives, a signal is only noted.
pub struct Signals {
    caught: Arc<AtomicUsize>,
    /// A handler can't be taken off again, so once this is set it does as the system would.
    released: Arc<AtomicBool>,
}

impl Signals {
    pub fn hold() -> io::Result<Signals> {
        let signals = Signals { caught: Arc::default(), released: Arc::default() };
        for &signal in consts::TERM_SIGNALS {
            flag::register_conditional_default(signal, signals.released.clone())?;
            flag::register_usize(signal, signals.caught.clone(), signal as usize)?;
        }
        // A closed terminal is no wish to stop, least of all under `nohup`: the files are finished.
        #[cfg(unix)]
        flag::register(consts::SIGHUP, Arc::default())?;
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
