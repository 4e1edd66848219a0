//! The requests of the part Check. A report is cut to what the page shows.

use halfturn::Error;
use halfturn::job::{self, Check, Pair, Place, Suspect, Suspects, Warning};
use serde::{Deserialize, Serialize};

use crate::settings::{SourceSettings, given};
use crate::{Done, Files};

/// How many places are given for each label of a pair.
const PLACES_SHOWN: usize = 4;

#[derive(Deserialize)]
pub struct PreviewSettings {
    source: SourceSettings,
    lines: Vec<u32>,
}

#[derive(Deserialize)]
pub struct AuditSettings {
    source: SourceSettings,
    group_by: Vec<String>,
    r#match: Vec<String>,
    when: Vec<String>,
    date_order: String,
    glyphs: String,
    /// How many pairs or suspects to give.
    shown: usize,
}

impl AuditSettings {
    fn check(&self, files: Files) -> Check {
        Check::new(self.source.source(files.table))
            .group_by(&self.group_by)
            .glyphs(given(&self.glyphs))
    }

    fn suspects(&self, files: Files) -> Suspects {
        Suspects::new(self.source.source(files.table))
            .group_by(&self.group_by)
            .r#match(&self.r#match)
            .when(&self.when)
            .date_order(given(&self.date_order))
            .glyphs(given(&self.glyphs))
    }
}

#[derive(Deserialize)]
pub struct FlaggedSettings {
    #[serde(flatten)]
    audit: AuditSettings,
    format: Format,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Format {
    Xlsx,
    Csv,
}

/// The start of a list, and the length of the whole.
#[derive(Serialize)]
struct Start<T> {
    count: usize,
    first: Vec<T>,
}

impl<T> Start<T> {
    fn of(all: impl ExactSizeIterator<Item = T>, shown: usize) -> Start<T> {
        Start { count: all.len(), first: all.take(shown).collect() }
    }
}

#[derive(Serialize)]
struct ShownAudit<'a> {
    cells: usize,
    skipped: usize,
    doubtful: usize,
    distinct: usize,
    worksheets: Vec<&'a str>,
    pairs: Start<ShownPair<'a>>,
    zero_pairs: Start<ShownPair<'a>>,
}

#[derive(Serialize)]
struct ShownPair<'a> {
    a: &'a str,
    b: &'a str,
    group: Option<&'a str>,
    a_at: Start<Place<'a>>,
    b_at: Start<Place<'a>>,
}

impl<'a> ShownPair<'a> {
    fn new(pair: Pair<'a>) -> ShownPair<'a> {
        ShownPair {
            a: pair.a(),
            b: pair.b(),
            group: pair.group(),
            a_at: Start::of(pair.a_at(), PLACES_SHOWN),
            b_at: Start::of(pair.b_at(), PLACES_SHOWN),
        }
    }
}

#[derive(Serialize)]
struct ShownFindings<'a> {
    likely: usize,
    doubtful: usize,
    suspects: Start<Suspect<'a>>,
}

pub fn preview(settings: PreviewSettings, files: Files) -> Result<Done, Error> {
    Ok(Done::report(job::preview(settings.source.source(files.table), settings.lines)?))
}

pub fn pairs(
    settings: AuditSettings,
    files: Files,
    warnings: &mut Vec<Warning>,
) -> Result<Done, Error> {
    let audit = job::check(settings.check(files), warnings)?;
    Ok(Done::report(ShownAudit {
        cells: audit.cells(),
        skipped: audit.skipped(),
        doubtful: audit.doubtful(),
        distinct: audit.distinct(),
        worksheets: audit.worksheets().collect(),
        pairs: Start::of(audit.pairs().map(ShownPair::new), settings.shown),
        zero_pairs: Start::of(audit.zero_pairs().map(ShownPair::new), settings.shown),
    }))
}

pub fn suspects(
    settings: AuditSettings,
    files: Files,
    warnings: &mut Vec<Warning>,
) -> Result<Done, Error> {
    let findings = job::suspects(settings.suspects(files), warnings)?;
    Ok(Done::report(ShownFindings {
        likely: findings.likely(),
        doubtful: findings.doubtful(),
        suspects: Start::of(findings.suspects(), settings.shown),
    }))
}

pub fn flagged(
    settings: FlaggedSettings,
    files: Files,
    warnings: &mut Vec<Warning>,
) -> Result<Done, Error> {
    let findings = job::suspects(settings.audit.suspects(files), warnings)?;
    Ok(Done::download(match settings.format {
        Format::Xlsx => findings.flagged_xlsx()?,
        Format::Csv => findings.flagged_csv()?,
    }))
}

pub fn pairs_csv(
    settings: AuditSettings,
    files: Files,
    warnings: &mut Vec<Warning>,
) -> Result<Done, Error> {
    let audit = job::check(settings.check(files), warnings)?;
    Ok(Done::csv(|out| audit.write_csv(out)))
}
