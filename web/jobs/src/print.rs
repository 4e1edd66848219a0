//! The requests of the part Print.

use halfturn::Error;
use halfturn::job::{self, List, Sheet, Warning};
use serde::{Deserialize, Serialize};

use crate::settings::{SetSettings, SourceSettings, given};
use crate::{Done, Files};

/// A list is made in memory, and for a spreadsheet, which holds about this many rows.
const MOST_LISTED: u64 = 1_000_000;

#[derive(Deserialize)]
pub struct ListSettings {
    #[serde(flatten)]
    set: SetSettings,
    only: String,
    from: String,
    skip: String,
    take: String,
}

impl ListSettings {
    fn list(&self) -> List {
        List::new(self.set.set())
            .only(given(&self.only))
            .from(given(&self.from))
            .skip(given(&self.skip))
            .take(given(&self.take))
    }
}

#[derive(Deserialize)]
pub struct SheetSettings {
    list: ListSettings,
    labels: Option<SourceSettings>,
    caption: String,
    title: String,
    mark: String,
    font_name: String,
    stock: String,
    page: String,
    size: String,
    grid: String,
    pitch: String,
    origin: String,
    round: bool,
    outline: bool,
    start_at: Option<usize>,
    copies: Option<usize>,
    stack: bool,
    offset: String,
}

impl SheetSettings {
    fn sheet(&self, files: Files) -> Sheet {
        let labels = self.labels.as_ref().map(|labels| labels.source(files.table));
        Sheet::new(self.list.list())
            .labels(labels.unwrap_or_default())
            .caption(given(&self.caption))
            .title(given(&self.title))
            .mark(given(&self.mark))
            .font(files.font)
            .font_name(given(&self.font_name))
            .stock(given(&self.stock))
            .page(given(&self.page))
            .size(given(&self.size))
            .grid(given(&self.grid))
            .pitch(given(&self.pitch))
            .origin(given(&self.origin))
            .round(self.round)
            .outline(self.outline)
            .start_at(self.start_at)
            .copies(self.copies)
            .stack(self.stack)
            .offset(given(&self.offset))
    }
}

#[derive(Deserialize)]
pub struct ProofSettings {
    #[serde(flatten)]
    sheet: SheetSettings,
    /// The page to draw, from 0. Past the last, it is the last.
    shown: usize,
}

#[derive(Serialize)]
struct Proof {
    labels: usize,
    pages: usize,
    is_deck: bool,
    page: usize,
    svg: String,
}

#[derive(Serialize)]
struct Refusal {
    is_too_long: bool,
}

pub fn proof(
    settings: ProofSettings,
    files: Files,
    warnings: &mut Vec<Warning>,
) -> Result<Done, Error> {
    let pages = job::sheet(settings.sheet.sheet(files), warnings)?;
    let page = settings.shown.min(pages.pages().saturating_sub(1));
    Ok(Done::report(Proof {
        labels: pages.labels(),
        pages: pages.pages(),
        is_deck: pages.is_deck(),
        page,
        svg: pages.svg(page).unwrap_or_default(),
    }))
}

pub fn pdf(
    settings: SheetSettings,
    files: Files,
    warnings: &mut Vec<Warning>,
) -> Result<Done, Error> {
    Ok(Done::download(job::sheet(settings.sheet(files), warnings)?.pdf()?))
}

pub fn list(settings: ListSettings, warnings: &mut Vec<Warning>) -> Result<Done, Error> {
    let listing = job::list(settings.list(), warnings)?;
    warnings.extend(listing.shortfall());
    if *listing.count() > MOST_LISTED.into() {
        return Ok(Done::report(Refusal { is_too_long: true }));
    }
    Ok(Done::csv(|out| listing.write_csv(out)))
}
