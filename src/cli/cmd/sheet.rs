//! `halfturn sheet`: labels or cards, ready for a printer.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use clap::builder::{PossibleValue, PossibleValuesParser};

use super::{Outcome, help};
use crate::ErrorKind;
use crate::cli::flags::{
    ColumnFlags, SelectFlags, SetFlags, ends_as_table, positive, refuse_files,
};
use crate::cli::output::{self, with_warnings};
use crate::cli::{open, save};
use crate::draw::paper::Plan;
use crate::draw::sheet::Mark;
use crate::job::{self, Pages, Sheet, Stock};
use crate::words::{self, some};

const FILE: &str = "A file's labels";
const TYPE: &str = "Type";
const PAPER: &str = "Paper";
const PLACING: &str = "Placing";

#[derive(clap::Args)]
#[command(
    help_template = help("  halfturn sheet 1..300 -g print --stock avery-5160 -o tags.pdf
  halfturn sheet --labels tubes.csv -c tube --caption date --stock lcry-1700 -o tubes.pdf
  halfturn sheet 0000..9999 --only cards -o deck.pdf"),
    after_help = "Print at actual size (100%)."
)]
pub struct Flags {
    /// A .pdf, or an .svg, which is one file a page: tags-1.svg, tags-2.svg
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,

    #[command(flatten)]
    set: SetFlags,

    #[command(flatten)]
    select: SelectFlags,

    #[command(flatten, next_help_heading = FILE)]
    file: LabelFlags,

    #[command(flatten, next_help_heading = TYPE)]
    lettering: TypeFlags,

    #[command(flatten, next_help_heading = PAPER)]
    paper: PaperFlags,

    #[command(flatten, next_help_heading = PLACING)]
    placing: PlacingFlags,
}

#[derive(clap::Args)]
struct LabelFlags {
    /// Print this file's labels instead of a SET: in its order, with repeats, never as ranges
    #[arg(long, value_name = "FILE")]
    labels: Option<PathBuf>,

    #[command(flatten)]
    columns: ColumnFlags,

    /// Print this column small under each label; beside --field, give its number
    #[arg(long, value_name = "NAME")]
    caption: Option<String>,
}

#[derive(clap::Args)]
struct TypeFlags {
    /// Print this text small over each label
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    title: Option<String>,

    /// The mark on labels that read differently when turned [default: underline; none on cards]
    #[arg(long, ignore_case = true, value_parser = Mark::NAMED.map(|(name, _)| name))]
    mark: Option<String>,

    /// A .ttf, .otf or .ttc font [default: DejaVu Sans Bold]
    #[arg(long, value_name = "FILE")]
    font: Option<PathBuf>,

    /// Which font of a .ttc, by its full name [default: the first]
    #[arg(long, value_name = "NAME")]
    font_name: Option<String>,
}

#[derive(clap::Args)]
struct PaperFlags {
    /// Print on ready-cut labels; describe any others with --grid
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = stocks())]
    stock: Option<String>,

    #[arg(long, value_name = "WxH", help = format!("The size of a label, as in 2x1in: tiled with cut marks, or one a page if it is the page's [default: {}]", Plan::SIZE))]
    size: Option<String>,

    #[arg(long, help = format!("a4, a5, letter, or a size, as in 54x25mm [default: {}]", Plan::PAGE))]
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

#[derive(clap::Args)]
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
    fn inputs(&self) -> Vec<PathBuf> {
        let own = [&self.file.labels, &self.lettering.font].into_iter().flatten().cloned();
        own.chain(self.set.paths()).collect()
    }

    /// Catches a file's name where a label belongs, and a font's name where its file does.
    fn check_names(&self) -> Result<()> {
        refuse_files(&self.set.items, &["to print its labels:  --labels"])?;
        if let Some(item) = self.set.items.iter().find(|item| ends_as_table(item.as_ref())) {
            output::warn(format!(
                "'{}' is no file here, and is printed as one label; a file goes after --labels",
                words::clipped(item)
            ));
        }
        if let Some(font) = &self.lettering.font {
            ensure!(
                font.extension().is_some() || font.exists() || open::is_stdin(font),
                "'{}' is no file; --font takes the path of a .ttf, .otf or .ttc, not a font's name",
                save::shown(font)
            );
        }
        Ok(())
    }

    fn request(self) -> Result<Sheet> {
        self.check_names()?;
        let Flags { set, select, file, lettering, paper, placing, .. } = self;
        let labels = file.columns.source(file.labels.as_slice(), &set.files)?;
        Ok(Sheet::new(select.list(set.set()?))
            .labels(labels)
            .caption(file.caption.as_deref())
            .title(lettering.title.as_deref())
            .mark(lettering.mark.as_deref())
            .font(open::all(lettering.font.as_slice())?.pop())
            .font_name(lettering.font_name.as_deref())
            .stock(paper.stock.as_deref())
            .size(paper.size.as_deref())
            .page(paper.page.as_deref())
            .grid(paper.grid.as_deref())
            .pitch(paper.pitch.as_deref())
            .origin(paper.origin.as_deref())
            .round(paper.round)
            .outline(paper.outline)
            .start_at(placing.start_at)
            .copies(placing.copies)
            .stack(placing.stack)
            .offset(placing.offset.as_deref()))
    }
}

pub fn run(flags: Flags) -> Result<Outcome> {
    let path = flags.output.clone();
    let is_pdf = save::format(&path, &["pdf", "svg"])? == "pdf";
    let inputs = flags.inputs();
    let sheet = match with_warnings(job::sheet, flags.request()?) {
        Err(error) if error.kind() == ErrorKind::TooFew => {
            output::say(error.spelled(output::as_flag));
            return Ok(Outcome::Finding);
        }
        result => result?,
    };

    let written = if is_pdf {
        save::all([(path.clone(), sheet.pdf()?)], &inputs)?;
        save::shown(&path)
    } else {
        save_pages(&sheet, &path, &inputs)?
    };
    let labels = some(sheet.labels(), if sheet.is_deck() { "card" } else { "label" });
    let pages = some(sheet.pages(), "page");
    output::say(format!("wrote {written}: {labels} on {pages} ({})", words::glyphs(sheet.turn())));
    Ok(Outcome::Clean)
}

/// Writes a file a page, and names them for a message.
fn save_pages(sheet: &Pages, path: &Path, inputs: &[PathBuf]) -> Result<String> {
    let pages = sheet.pages();
    let files = save::pages::paths(path, pages);
    save::all(files.iter().cloned().zip(sheet.svgs()), inputs)?;
    save::pages::warning_of_older(path, &files).into_iter().for_each(output::warn);
    let [first, last] = [0, pages - 1].map(|page| save::shown(&files[page]));
    Ok(if pages == 1 { first } else { format!("{first} to {last}") })
}
