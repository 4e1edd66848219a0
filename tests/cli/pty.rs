//! A pseudo-terminal to run the program on.
#![cfg(unix)]

use std::fs::File;
use std::io::Read;
use std::process::{Child, Command, Stdio};
use std::thread::JoinHandle;

use rustix::fs::{Mode, OFlags};
use rustix::pty::{self, OpenptFlags};
use rustix::termios::{self, OptionalActions, OutputModes, Winsize};
use snapbox::data::Inline;

use crate::transcript::replay;
use crate::{Folder, Run};

/// A terminal of 80 columns, and all that is written to it.
pub struct Terminal {
    device: File,
    screen: JoinHandle<Vec<u8>>,
}

impl Terminal {
    pub fn new() -> Terminal {
        let controller = pty::openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY).unwrap();
        pty::grantpt(&controller).unwrap();
        pty::unlockpt(&controller).unwrap();
        let name = pty::ptsname(&controller, Vec::new()).unwrap();
        let flags = OFlags::RDWR | OFlags::NOCTTY | OFlags::CLOEXEC;
        let device = File::from(rustix::fs::open(name, flags, Mode::empty()).unwrap());

        let size = Winsize { ws_row: 24, ws_col: 80, ws_xpixel: 0, ws_ypixel: 0 };
        termios::tcsetwinsize(&device, size).unwrap();
        // Otherwise each line would gain a carriage return that the program never wrote.
        let mut modes = termios::tcgetattr(&device).unwrap();
        modes.output_modes.remove(OutputModes::OPOST);
        termios::tcsetattr(&device, OptionalActions::Now, &modes).unwrap();

        let screen = std::thread::spawn(move || {
            let mut bytes = Vec::new();
            // Linux reports the closing of the other end as an error.
            let _ = File::from(controller).read_to_end(&mut bytes);
            bytes
        });
        Terminal { device, screen }
    }

    fn stream(&self) -> Stdio {
        self.device.try_clone().unwrap().into()
    }

    /// Starts a command whose standard error is this terminal.
    pub fn start(&self, mut command: Command, stdout: Stdio) -> Child {
        command.env("TERM", "xterm").stdout(stdout).stderr(self.stream()).spawn().unwrap()
    }

    pub fn close(self) -> String {
        drop(self.device);
        String::from_utf8(self.screen.join().unwrap()).unwrap()
    }
}

/// Checks a transcript in which both streams go to a terminal.
#[track_caller]
pub fn terminal_shows(transcript: Inline) {
    let folder = Folder::new();
    replay(transcript, |line| {
        let terminal = Terminal::new();
        let status = terminal.start(folder.shell(line), terminal.stream()).wait().unwrap();
        Run { code: status.code().unwrap(), out: terminal.close(), err: String::new() }
    });
}
