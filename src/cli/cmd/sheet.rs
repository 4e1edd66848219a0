//! `halfturn sheet`: labels or cards, ready for a printer.

use std::path::{Path, PathBuf};

use clap::builder::{PossibleValue, PossibleValuesParser};

use super::{Outcome, help};
use crate::cli::console::Console;
use crate::cli::failure::Result;
use crate::cli::flags::{
    ColumnFlags, SelectFlags, SetFlags, ends_as_table, positive, refuse_files,
};
use crate::cli::{open, save};
use crate::job::{self, Mark, Pages, Sheet, Stock};
use crate::{Error, ErrorKind, Message, msg};

const FILE: &str = "A file's labels";
const TYPE: &str = "Type";
const PAPER: &str = "Paper";
const PLACING: &str = "Placing";

#[derive(clap::Args, serde::Serialize)]
#[command(
    help_template = help("  halfturn sheet 1..300 -g print --stock avery-5160 -o tags.pdf
  halfturn sheet --labels tubes.csv -c tube --caption date --stock lcry-1700 -o tubes.pdf
  halfturn sheet 0000..9999 --only cards -o deck.pdf"),
    after_help = "Print at actual size (100%)."
)]
pub struct Flags {
    /// A .pdf, or an .svg, which is one file a page: tags-1.svg, tags-2.svg
    #[arg(short, long, value_name = "FILE")]
    #[serde(skip)]
    output: PathBuf,

    #[command(flatten)]
    #[serde(flatten)]
    set: SetFlags,

    #[command(flatten)]
    #[serde(flatten)]
    select: SelectFlags,

    #[command(flatten, next_help_heading = FILE)]
    #[serde(flatten)]
    file: LabelFlags,

    #[command(flatten, next_help_heading = TYPE)]
    #[serde(flatten)]
    lettering: TypeFlags,

    #[command(flatten, next_help_heading = PAPER)]
    #[serde(flatten)]
    paper: PaperFlags,

    #[command(flatten, next_help_heading = PLACING)]
    #[serde(flatten)]
    placing: PlacingFlags,
}

#[derive(clap::Args, serde::Serialize)]
struct LabelFlags {
    /// Print this file's labels instead of a SET: in its order, with repeats, never as ranges
    #[arg(long, value_name = "FILE")]
    #[serde(skip)]
    labels: Option<PathBuf>,

    #[command(flatten)]
    #[serde(flatten)]
    columns: ColumnFlags,

    /// Print this column small under each label; repeatable, as for a first and a last name. Beside --field, give its number
    #[arg(long, value_name = "NAME")]
    caption: Vec<String>,
}

#[derive(clap::Args, serde::Serialize)]
struct TypeFlags {
    /// Print this text small over each label
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    title: Option<String>,

    /// The mark on labels that read differently when turned [default: underline; none on cards]
    #[arg(long, ignore_case = true, value_parser = Mark::NAMED.map(|(name, _)| name))]
    mark: Option<String>,

    /// A .ttf, .otf or .ttc font; repeatable. The fonts are tried in order, and last DejaVu Sans Bold
    #[arg(long, value_name = "FILE")]
    #[serde(skip)]
    font: Vec<PathBuf>,

    /// Which font of a .ttc, by its full name; repeatable [default: the first]
    #[arg(long, value_name = "NAME")]
    font_name: Vec<String>,
}

#[derive(clap::Args, serde::Serialize)]
struct PaperFlags {
    /// Print on ready-cut labels; describe any others with --grid
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = stocks())]
    stock: Option<String>,

    #[arg(long, value_name = "WxH", help = format!("The size of a label, as in 2x1in: tiled with cut marks, or one a page if it is the page's [default: {}]", Sheet::SIZE))]
    size: Option<String>,

    #[arg(long, help = format!("a4, a5, letter, or a size, as in 54x25mm [default: {}]", Sheet::PAGE))]
    page: Option<String>,

    /// Ready-cut labels of --size, so many across and down, as in 3x7
    #[arg(long, value_name = "COLUMNSxROWS")]
    grid: Option<String>,

    /// From one label's corner to the next one's in a --grid [default: the --size]
    #[arg(long, value_name = "WxH")]
    pitch: Option<String>,

    /// The top left corner of a --grid, as in 0.77,0.24in [default: the grid is centred]
    #[arg(long, value_name = "X,Y", allow_hyphen_values = true)]
    origin: Option<String>,

    /// Keep text inside a circle; --size may be its diameter, as in 13mm
    #[arg(long)]
    round: bool,

    /// Draw each label's edge, for a trial print or a cutter
    #[arg(long)]
    outline: bool,
}

#[derive(clap::Args, serde::Serialize)]
struct PlacingFlags {
    /// Start at this position on a part-used first page
    #[arg(long, value_name = "N", default_value = "1", value_parser = positive, allow_negative_numbers = true)]
    start_at: usize,

    /// Print each label N times running
    #[arg(long, value_name = "N", default_value = "1", value_parser = positive, allow_negative_numbers = true)]
    copies: usize,

    /// Number down through the pile, so that when it is cut each stack is in order
    #[arg(long)]
    stack: bool,

    /// Move everything right and down: 1,-0.5 is in mm, and 0.1,0.1in in inches
    #[arg(long, value_name = "X,Y", allow_hyphen_values = true)]
    offset: Option<String>,
}

fn stocks() -> PossibleValuesParser {
    let value = |stock: &'static Stock| PossibleValue::new(stock.name()).alias(stock.short_name());
    PossibleValuesParser::new(job::stocks().iter().map(value))
}

impl Flags {
    /// Catches a file's name where a label belongs, and a font's name where its file does.
    fn check_names(&self, console: &Console) -> std::result::Result<(), Error> {
        refuse_files(&self.set.items, |file| vec![msg!("file-to-print", file)])?;
        if let Some(item) = self.set.items.iter().find(|item| ends_as_table(item.as_ref())) {
            console.warn(msg!("not-a-file", item));
        }
        let is_name =
            |font: &&PathBuf| font.extension().is_none() && !font.exists() && !open::is_stdin(font);
        if let Some(font) = self.lettering.font.iter().find(is_name) {
            return Err(Error::new(msg!("font-is-name", name = save::shown(font))));
        }
        self.set.check_names()
    }
}

pub fn run(flags: Flags, console: &mut Console) -> Result<Outcome> {
    let path = &flags.output;
    let is_pdf = save::format(path, &["pdf", "svg"])? == "pdf";
    flags.check_names(console)?;
    let files = [
        ("labels", flags.file.labels.as_slice()),
        ("issued", flags.set.issued()),
        ("font", flags.lettering.font.as_slice()),
    ];
    let sheet = match console.run(job::sheet, console.request(&flags, &files)?) {
        Err(error) if error.kind() == ErrorKind::TooFew => {
            console.say(error.message());
            return Ok(Outcome::Finding);
        }
        result => result?,
    };

    let inputs = files.map(|(_, paths)| paths).concat();
    let file = if is_pdf {
        save::all([(path.clone(), sheet.pdf()?)], &inputs)?;
        save::shown(path)
    } else {
        save_pages(&sheet, path, &inputs, console)?
    };
    console.say(&msg!("within", place = msg!("wrote", file), message = sheet.report()));
    Ok(Outcome::Clean)
}

/// Writes a file a page, and names them for a message.
fn save_pages(
    sheet: &Pages,
    path: &Path,
    inputs: &[PathBuf],
    console: &Console,
) -> Result<Message> {
    let pages = sheet.pages();
    let files = save::pages::paths(path, pages);
    save::all(files.iter().cloned().zip(sheet.svgs()), inputs)?;
    save::pages::warning_of_older(path, &files)
        .into_iter()
        .for_each(|warning| console.warn(warning));
    let [first, last] = [0, pages - 1].map(|page| save::shown(&files[page]));
    Ok(if pages == 1 { first } else { msg!("first-to-last", first, last) })
}
