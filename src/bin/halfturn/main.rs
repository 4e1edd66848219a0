//! The `halfturn` program: a command is chosen, run, and its end becomes the exit status.

mod audit;
mod cmd;
mod draw;
mod explain;
mod flags;
mod output;
mod pipe;
mod progress;
mod table;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::Parser;

use cmd::{Command, Outcome};

const HELP: &str = "\
{about}

Examples:
  halfturn count 0000..9999                   the puzzle: 8824 cards
  halfturn turn 0159                          6510
  halfturn list 1..500 -g print --only safe   tags that can't be mixed up
  halfturn check tags.csv -c tag -g print     tags in use that can
  halfturn resolve 099 --issued tags.txt      what a misread tag was
  halfturn sheet 1..300 -g print -o tags.pdf  marked, and ready to print
  halfturn explain                            the puzzle in pictures

{usage-heading} {usage}

{all-args}{after-help}";

const EXIT_STATUS: &str = "0 nothing to report, 1 a finding, 2 an error.";

/// Count, list, audit and print labels that read differently upside down
#[derive(Parser)]
#[command(version, help_template = HELP, after_help = format!("Exit status: {EXIT_STATUS}"), arg_required_else_help = true, max_term_width = 100)]
struct Program {
    #[command(subcommand)]
    command: Command,
}

fn main() -> ExitCode {
    let program = Program::try_parse().unwrap_or_else(|error| {
        if !error.use_stderr() {
            error.exit();
        }
        // The parser quotes the value at fault as it stands, control characters and all.
        output::say(error.to_string().trim_end());
        std::process::exit(2);
    });
    let mut out = output::stdout();
    let result =
        program.command.run(&mut out).and_then(|outcome| Ok(out.flush().map(|()| outcome)?));
    match result {
        Ok(Outcome::Clean) => ExitCode::SUCCESS,
        Ok(Outcome::Finding) => ExitCode::from(1),
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            drop(out);
            output::say(format!("error: {error:#}"));
            ExitCode::from(2)
        }
    }
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
