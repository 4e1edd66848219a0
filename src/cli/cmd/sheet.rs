//! `halfturn sheet`: labels or cards, ready for a printer.

use std::collections::{BTreeSet, HashSet};
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use clap::builder::{PossibleValue, PossibleValuesParser};

use super::{Outcome, help};
use crate::ErrorKind;
use crate::cli::flags::{SelectFlags, SetFlags, positive};
use crate::cli::output::{self, with_warnings};
use crate::cli::save;
use crate::draw::sheet::Mark;
use crate::draw::stock::{PAGES, STOCKS, short_name};
use crate::job::{self, Sheet};
use crate::table::is_digits;
use crate::words::{self, quoted_list, some};

const PAPER: &str = "Paper";

#[derive(clap::Args)]
#[command(
    help_template = help("  halfturn sheet 0000..9999 --only cards -o deck.pdf
  halfturn sheet 1..300 -g print --stock avery-5160 -o tags.pdf"),
    after_help = "Print at actual size (100%)."
)]
pub struct Flags {
    #[command(flatten)]
    set: SetFlags,

    #[command(flatten)]
    select: SelectFlags,

    /// A .pdf, or an .svg, which is one file a page: tags-1.svg, tags-2.svg
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,

    /// The mark on labels that read differently when turned [default: underline; none on cards]
    #[arg(long, ignore_case = true, value_parser = Mark::NAMED.map(|(name, _)| name))]
    mark: Option<String>,

    /// Print on ready-cut labels
    #[arg(long, value_name = "NAME", ignore_case = true, conflicts_with_all = ["size", "page"], value_parser = stocks(), help_heading = PAPER)]
    stock: Option<String>,

    /// Tile labels of this size, with cut marks, as in 2x1in
    #[arg(long, value_name = "WxH", default_value = Sheet::SIZE, help_heading = PAPER)]
    size: String,

    /// The page to tile
    #[arg(long, default_value = Sheet::PAGE, value_parser = PAGES.map(|(name, _)| name), ignore_case = true, help_heading = PAPER)]
    page: String,

    /// Start at this position on a part-used first page
    #[arg(long, value_name = "N", default_value = "1", value_parser = positive, allow_negative_numbers = true, help_heading = PAPER)]
    start_at: usize,

    /// Print each label N times running
    #[arg(long, value_name = "N", default_value = "1", value_parser = positive, allow_negative_numbers = true, help_heading = PAPER)]
    copies: usize,

    /// Number down through the pile, so that when it is cut each stack is in order
    #[arg(long, help_heading = PAPER)]
    stack: bool,

    /// Move everything right and down: 1,-0.5 is in mm, and 0.1,0.1in in inches
    #[arg(long, value_name = "X,Y", allow_hyphen_values = true, help_heading = PAPER)]
    offset: Option<String>,
}

fn stocks() -> PossibleValuesParser {
    STOCKS.map(|(name, _)| PossibleValue::new(name).alias(short_name(name))).into()
}

pub fn run(flags: Flags) -> Result<Outcome> {
    let path = &flags.output;
    let is_pdf = save::has_extension(path, "pdf");
    ensure!(
        is_pdf || save::has_extension(path, "svg"),
        "'{}' names no format; end it in .pdf or .svg",
        save::shown(path)
    );
    let inputs = flags.set.paths();
    let request = Sheet::new(flags.select.list(flags.set.set()?))
        .mark(flags.mark.as_deref())
        .start_at(flags.start_at)
        .copies(flags.copies)
        .stack(flags.stack)
        .offset(flags.offset.as_deref());
    let request = match flags.stock.as_deref() {
        Some(stock) => request.stock(stock),
        None => request.size(&*flags.size).page(&*flags.page),
    };
    let sheet = match with_warnings(job::sheet, request) {
        Err(error) if error.kind() == ErrorKind::TooFew => {
            output::say(error.spelled(output::as_flag));
            return Ok(Outcome::Finding);
        }
        result => result?,
    };

    let pages = sheet.pages();
    let written = if is_pdf {
        save::all([(path.clone(), sheet.pdf()?)], &inputs)?;
        save::shown(path)
    } else {
        let files = Vec::from_iter((0..pages).map(|page| page_path(path, page, pages)));
        save::all(files.iter().cloned().zip(sheet.svgs()), &inputs)?;
        warn_of_older_pages(path, &files);
        let [first, last] = [0, pages - 1].map(|page| save::shown(&files[page]));
        if pages == 1 { first } else { format!("{first} to {last}") }
    };
    let labels = some(sheet.labels(), if sheet.is_deck() { "card" } else { "label" });
    let glyphs = words::glyphs(sheet.turn());
    output::say(format!("wrote {written}: {labels} on {} ({glyphs})", some(pages, "page")));
    Ok(Outcome::Clean)
}

/// Several pages get numbers of one width, so that their files sort in order.
fn page_path(path: &Path, page: usize, pages: usize) -> PathBuf {
    if pages == 1 {
        return path.to_owned();
    }
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(format!("-{:01$}.", page + 1, pages.to_string().len()));
    name.push(path.extension().unwrap_or_default());
    path.with_file_name(name)
}

/// Pages of an earlier run, sent to a cutter along with these, would make labels twice.
fn warn_of_older_pages(path: &Path, written: &[PathBuf]) {
    let stem = |path: &Path| path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
    let ours = HashSet::<String>::from_iter(written.iter().map(|file| stem(file)));
    let is_older = |other: &PathBuf| {
        let name = stem(other);
        let number = name
            .strip_prefix(&stem(path))
            .map(|rest| rest.is_empty() || rest.strip_prefix('-').is_some_and(is_digits));
        number == Some(true) && other.extension() == path.extension() && !ours.contains(&name)
    };
    let beside = save::folder_of(path).read_dir().into_iter().flatten().flatten();
    let older =
        BTreeSet::from_iter(beside.map(|entry| PathBuf::from(entry.file_name())).filter(is_older));
    if !older.is_empty() {
        let names = quoted_list(older.iter().map(|path| path.to_string_lossy()));
        output::warn(format!("these files look like pages, but are not from this run: {names}"));
    }
}
