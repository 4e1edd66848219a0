//! `halfturn generate`: the files that go with an installed program.

use std::io::Write;

use anyhow::Result;
use clap::CommandFactory;
use clap_complete::Shell;
use clap_mangen::Man;

use super::{Outcome, help};
use crate::Program;
use crate::output::Out;

#[derive(clap::Args)]
#[command(help_template = help("  halfturn generate bash > ~/.local/share/bash-completion/completions/halfturn
  halfturn generate man > ~/.local/share/man/man1/halfturn.1"))]
pub struct Flags {
    /// A shell, for its completions; the man page; or the embedded font's licence
    #[arg(ignore_case = true)]
    what: What,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum What {
    Bash,
    Elvish,
    Fish,
    Powershell,
    Zsh,
    Man,
    FontLicense,
}

pub fn run(flags: Flags, out: &mut Out) -> Result<Outcome> {
    let text = match flags.what {
        What::Bash => completions(Shell::Bash),
        What::Elvish => completions(Shell::Elvish),
        What::Fish => completions(Shell::Fish),
        What::Powershell => completions(Shell::PowerShell),
        What::Zsh => completions(Shell::Zsh),
        What::Man => man_page()?,
        What::FontLicense => include_bytes!("../../../../LICENSE-DEJAVU").to_vec(),
    };
    out.write_all(&text)?;
    Ok(Outcome::Clean)
}

fn completions(shell: Shell) -> Vec<u8> {
    // Not straight to the output: the generator panics if that is closed.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Program::command(), "halfturn", &mut script);
    script
}

/// One page, with a section for each command.
fn man_page() -> Result<Vec<u8>> {
    let mut program = Program::command().disable_help_subcommand(true);
    program.build();
    let (man, mut page) = (Man::new(program.clone()), Vec::new());
    man.render_title(&mut page)?;
    man.render_name_section(&mut page)?;
    man.render_synopsis_section(&mut page)?;
    for command in program.get_subcommands() {
        let (man, mut sections) = (Man::new(command.clone()), Vec::new());
        man.render_synopsis_section(&mut sections)?;
        man.render_description_section(&mut sections)?;
        man.render_options_section(&mut sections)?;
        if command.get_after_help().is_some() {
            man.render_extra_section(&mut sections)?;
        }
        let sections =
            String::from_utf8(sections)?.replace(".SH EXTRA", ".PP").replace(".SH ", ".SS ");
        write!(page, ".SH {}\n{sections}", command.get_name().to_uppercase())?;
    }
    writeln!(page, ".SH \"EXIT STATUS\"\n{}", crate::EXIT_STATUS)?;
    writeln!(
        page,
        ".SH FONT\nSheets embed DejaVu Sans Bold. For its licence, run\n.BR \"halfturn generate font\\-license\" ."
    )?;
    Ok(page)
}
