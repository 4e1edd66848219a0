//! `halfturn generate`: the files that go with an installed program.

use std::io::Write;

use clap::CommandFactory;
use clap_complete::Shell;
use clap_mangen::Man;

use super::{Outcome, help};
use crate::cli::console::Console;
use crate::cli::failure::Result;
use crate::cli::{EXIT_STATUS, Program};
use crate::job::FONT_LICENSE;

const DESCRIPTION: &str = "\
Half a turn reverses a label's characters, and a glyph table says what each becomes: 0159 reads 6510.
Within a set, a label is unreadable (it has no reading), same (it reads as itself), paired (it reads as
another label of the set) or stray (it reads as something outside the set).
The safe labels are all but the paired. The cards are all less the later one of each pair.";

#[derive(clap::Args)]
#[command(
    help_template = help("  halfturn generate bash > halfturn.bash\n  halfturn generate man > halfturn.1"),
    after_help = "Source the completions from your shell's start-up file. Put the man page in a man1 \
                  folder, such as ~/.local/share/man/man1."
)]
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

pub fn run(flags: Flags, console: &mut Console) -> Result<Outcome> {
    let text = match flags.what {
        What::Bash => completions(Shell::Bash),
        What::Elvish => completions(Shell::Elvish),
        What::Fish => completions(Shell::Fish),
        What::Powershell => completions(Shell::PowerShell),
        What::Zsh => completions(Shell::Zsh),
        What::Man => man_page()?,
        What::FontLicense => FONT_LICENSE.into(),
    };
    console.out.write_all(&text)?;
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
    // A flag that is hyphenated at a line's end can't be copied or searched for.
    writeln!(page, ".nh\n.ad l")?;
    man.render_name_section(&mut page)?;
    man.render_synopsis_section(&mut page)?;
    writeln!(page, ".SH DESCRIPTION\n{DESCRIPTION}")?;
    for command in program.get_subcommands() {
        let (man, mut sections) = (Man::new(command.clone()), Vec::new());
        man.render_synopsis_section(&mut sections)?;
        man.render_description_section(&mut sections)?;
        man.render_options_section(&mut sections)?;
        if command.get_after_help().is_some() {
            man.render_extra_section(&mut sections)?;
        }
        let sections =
            String::from_utf8_lossy(&sections).replace(".SH EXTRA", ".PP").replace(".SH ", ".SS ");
        write!(page, ".SH {}\n{sections}", command.get_name().to_uppercase())?;
        let help = command.clone().render_help().to_string();
        let examples = help
            .split("\n\n")
            .find_map(|part| part.strip_prefix("Examples:\n"))
            .unwrap_or_default();
        writeln!(
            page,
            ".SS EXAMPLES\n.nf\n{}\n.fi",
            examples.replace('\\', r"\e").replace('-', r"\-").replace('\'', r"\(aq")
        )?;
    }
    writeln!(page, ".SH \"EXIT STATUS\"\n{EXIT_STATUS}")?;
    writeln!(
        page,
        ".SH FONT\nSheets embed DejaVu Sans Bold. For its licence, run\n.BR \"halfturn generate font\\-license\" ."
    )?;
    Ok(page)
}
