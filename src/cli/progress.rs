//! A progress bar for long lists and searches.

use std::io::{self, IsTerminal, Write};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle};

use super::console::Console;
use crate::{Count, msg};

/// A run that ends sooner than this shows no bar.
const QUIET: Duration = Duration::from_millis(500);

/// A writer that counts the lines which pass through it.
pub struct Progress<W> {
    out: W,
    bar: ProgressBar,
    started: Instant,
    unshown: u64,
}

/// Whether someone is watching who can't see the list itself.
pub fn is_wanted() -> bool {
    io::stderr().is_terminal() && !super::output::is_terminal()
}

/// The bar for a list of so many lines.
pub fn of_lines(lines: &Count, console: &Console) -> ProgressBar {
    let (bar, template) = match lines.to_u64() {
        Some(lines) => {
            let words = msg!("listed-of", done = "{pos}", all = "{len}", left = "{eta}");
            (ProgressBar::new(lines), format!("{{wide_bar}} {}", console.words(&words)))
        }
        None => {
            let words = msg!("listed", done = "{pos}", time = "{elapsed}");
            (ProgressBar::no_length(), console.words(&words))
        }
    };
    let style = ProgressStyle::with_template(&template).expect("the templates are valid");
    bar.with_style(style).with_finish(ProgressFinish::AndClear)
}

impl<W: Write> Progress<W> {
    pub fn new(out: W, bar: ProgressBar) -> Progress<W> {
        Progress { out, bar, started: Instant::now(), unshown: 0 }
    }
}

impl<W: Write> Write for Progress<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let written = self.out.write(bytes)?;
        // Sums that fit in a byte let the compiler count a whole vector at once.
        let lines = bytes[..written]
            .chunks(128)
            .map(|chunk| chunk.iter().map(|&b| u8::from(b == b'\n')).sum::<u8>());
        self.unshown += lines.map(u64::from).sum::<u64>();
        if self.unshown >= 4096 && self.started.elapsed() > QUIET {
            self.bar.inc(std::mem::take(&mut self.unshown));
        }
        Ok(written)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}

/// Runs `work`, which tells what share of it is done. If it takes long, a terminal shows that.
pub fn during<R>(console: &Console, work: impl FnOnce(&(dyn Fn(f64) + Sync)) -> R) -> R {
    const STEPS: u64 = 1000;
    let style =
        ProgressStyle::with_template("{wide_bar} {msg}, {elapsed}").expect("the template is valid");
    let bar =
        &ProgressBar::with_draw_target(Some(STEPS), ProgressDrawTarget::hidden()).with_style(style);
    bar.set_message(console.words(&msg!("learning")));
    let weighing = console.words(&msg!("weighing"));
    let (running, ended) = mpsc::channel::<()>();
    let watch = move || {
        while ended.recv_timeout(QUIET) == Err(RecvTimeoutError::Timeout) {
            if bar.is_hidden() {
                bar.set_draw_target(ProgressDrawTarget::stderr());
            }
            bar.tick();
        }
        bar.finish_and_clear();
    };
    thread::scope(|scope| {
        // With no second thread there is no bar, and the work goes on.
        let _ = thread::Builder::new().spawn_scoped(scope, watch);
        let _running = running;
        work(&|done| {
            bar.set_message(weighing.clone());
            bar.set_position(bar.position().max((done * STEPS as f64) as u64));
        })
    })
}
