//! The `halfturn` program: a command is chosen, run, and its end becomes the exit status.

mod cmd;
mod console;
mod failure;
mod flags;
mod open;
mod output;
mod pipe;
mod progress;
mod save;
pub mod shared;
mod tables;

use std::ffi::OsString;
use std::io::Write;

use clap::Parser;

use crate::{Language, msg};
use cmd::{Command, Outcome};
use console::Console;

const HELP: &str = "\
{about}

Examples:
  halfturn count 0000..9999                     the puzzle: 8824 cards
  halfturn turn 0159                            6510
  halfturn list 1..500 -g print --only safe     tags that can't be mixed up
  halfturn check tags.csv -c tag -g print       tags in use that can
  halfturn suspects tags.csv -c tag --when day  records that are probably wrong
  halfturn resolve 099 --issued tags.txt        what a misread tag was
  halfturn sheet 1..300 -g print -o tags.pdf    marked, and ready to print
  halfturn explain                              the puzzle in pictures

{usage-heading} {usage}

{all-args}{after-help}";

const EXIT_STATUS: &str = "0 nothing to report, 1 a finding, 2 an error.";

/// Count, list, audit and print labels that read differently upside down
#[derive(Parser)]
#[command(version, help_template = HELP, after_help = format!("Exit status: {EXIT_STATUS}"), arg_required_else_help = true, max_term_width = 100)]
struct Program {
    #[command(subcommand)]
    command: Command,
    /// The language of messages and reports: en or zh (中文)
    #[arg(long, global = true, default_value = "en", value_name = "LANG", display_order = 100)]
    lang: Language,
}

/// Runs the program, and returns its exit status. The first argument is the program's name.
pub fn run(arguments: impl IntoIterator<Item = impl Into<OsString> + Clone>) -> u8 {
    let program = match Program::try_parse_from(arguments) {
        Ok(program) => program,
        Err(error) if error.use_stderr() => {
            // The parser quotes the value at fault as it stands, control characters and all.
            console::say(error.to_string().trim_end());
            return 2;
        }
        Err(help) => {
            // Nobody is left to tell if the reader has gone.
            let _ = help.print();
            return 0;
        }
    };
    let mut console = Console::new(program.lang);
    let result =
        program.command.run(&mut console).and_then(|outcome| outcome.once(console.out.flush()));
    match result {
        Ok(Outcome::Clean) => 0,
        Ok(Outcome::Finding) => 1,
        Err(failure) if failure.is_closed_pipe() => 0,
        Err(failure) => {
            // What was answered before the failure comes before its message.
            let _ = console.out.flush();
            console.say(&msg!("error", message = failure.message()));
            2
        }
    }
}
