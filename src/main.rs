//! The `halfturn` program.

fn main() -> std::process::ExitCode {
    halfturn::cli::run(std::env::args_os()).into()
}
