//! What the page can ask for.

use std::io::Write;

use halfturn::front::{self, Files, Request, Verdict};
use halfturn::job::{self, Resolve, Resolver, Suspects, Warning};
use halfturn::{Error, Language, msg};
use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};
use serde_json::{Map, Value, json};

use crate::{readings, shown};

/// A list is made in memory, and for a spreadsheet, which holds about this many rows.
const MOST_LISTED: u32 = 1_000_000;

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Job {
    Explain,
    Card,
    Preview,
    Check,
    PairsCsv,
    Suspects,
    FlaggedXlsx,
    FlaggedCsv,
    Verdicts,
    Corrections,
    Resolve,
    JoinedXlsx,
    JoinedCsv,
    AnswersCsv,
    Stocks,
    Proof,
    Pdf,
    List,
}

/// The settings that choose which part of a report is shown.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct View {
    pub lang: Language,
    /// How many items of a list; or which page of a sheet, from 0.
    shown: usize,
    /// The label on the card that turns.
    label: String,
    /// The lines around which a table is previewed.
    lines: Vec<u32>,
    /// What was decided on the page.
    verdicts: Vec<Verdict>,
    /// Which job's records they are on, where the job that is run is about the verdicts themselves.
    of: Judge,
}

/// The keys of a `View` that no request has.
const VIEW_KEYS: [&str; 5] = ["shown", "label", "lines", "verdicts", "of"];

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Judge {
    #[default]
    Suspects,
    Resolve,
}

pub struct Call {
    settings: Map<String, Value>,
    pub view: View,
    files: Files,
    pub warnings: Vec<Warning>,
}

/// What a job gave.
pub struct Done {
    pub report: Box<RawValue>,
    pub download: Option<Vec<u8>>,
}

impl Call {
    /// `json` has the settings of the job and those of the view in one object.
    pub fn new(json: &str, files: Files) -> serde_json::Result<Call> {
        let mut settings: Map<String, Value> = serde_json::from_str(json)?;
        settings.retain(|key, _| !VIEW_KEYS.contains(&&**key));
        Ok(Call { settings, view: serde_json::from_str(json)?, files, warnings: Vec::new() })
    }

    pub fn run(&mut self, job: Job) -> Result<Done, Error> {
        let View { lang, shown, of, .. } = self.view;
        Ok(match job {
            Job::Explain => {
                let story = self.job(job::explain)?;
                report(json!({"story": story, "emptying": story.emptying()}))
            }
            Job::Card => report(self.job(job::explain)?.card(&self.view.label)),
            Job::Preview => report(job::preview(self.request()?, self.view.lines.clone())?),
            Job::Check => report(shown::audit(&self.job(job::check)?, shown)),
            Job::PairsCsv => {
                let audit = self.job(job::check)?;
                csv(|out| audit.write_csv(out))
            }
            Job::Suspects => report(shown::findings(&self.search()?, shown)),
            Job::FlaggedXlsx => download(self.search()?.flagged_xlsx()?),
            Job::FlaggedCsv => download(self.search()?.flagged_csv(&mut self.warnings)?),
            Job::Verdicts => report(match of {
                Judge::Suspects => self.suspects()?.corrections_as_verdicts(&mut self.warnings)?,
                Judge::Resolve => self.resolve()?.corrections_as_verdicts(&mut self.warnings)?,
            }),
            Job::Corrections => download(match of {
                Judge::Suspects => self.suspects()?.verdicts_csv()?.into_bytes(),
                Judge::Resolve => self.resolve()?.verdicts_csv()?.into_bytes(),
            }),
            Job::Resolve => report(readings::report(&self.resolver()?, &self.view.verdicts, shown)),
            Job::JoinedXlsx => download(self.resolver()?.joined_xlsx()?),
            Job::JoinedCsv => download(self.resolver()?.joined_csv(&mut self.warnings)?),
            Job::AnswersCsv => {
                let resolver = self.resolver()?;
                csv(|out| {
                    writeln!(out, "{}", resolver.csv_header())?;
                    resolver.answers().try_for_each(|answer| answer.write_csv(&mut *out))
                })
            }
            Job::Stocks => report(shown::stocks(lang)),
            Job::Proof => report(shown::proof(&self.job(job::sheet)?, shown)),
            Job::Pdf => download(self.job(job::sheet)?.pdf()?),
            Job::List => {
                let listing = self.job(job::list)?;
                if let Some(shortfall) = listing.shortfall() {
                    return Err(Error::new(msg!("nothing-written", shortfall)));
                }
                if *listing.count() > u64::from(MOST_LISTED).into() {
                    return Err(Error::limit(msg!("list-too-long", limit = MOST_LISTED)));
                }
                csv(|out| listing.write_csv(out))
            }
        })
    }

    fn suspects(&mut self) -> Result<Suspects, Error> {
        Ok(self.request::<Suspects>()?.verdicts(self.view.verdicts.clone()))
    }

    fn search(&mut self) -> Result<job::Findings, Error> {
        job::suspects(self.suspects()?, &mut self.warnings)
    }

    fn resolve(&mut self) -> Result<Resolve, Error> {
        Ok(self.request::<Resolve>()?.verdicts(self.view.verdicts.clone()))
    }

    fn resolver(&mut self) -> Result<Resolver, Error> {
        job::resolve(self.resolve()?, &mut self.warnings)
    }

    fn request<Q: Request>(&mut self) -> Result<Q, Error> {
        front::request(std::mem::take(&mut self.settings), std::mem::take(&mut self.files))
    }

    fn job<Q: Request, R>(
        &mut self,
        job: fn(Q, &mut Vec<Warning>) -> Result<R, Error>,
    ) -> Result<R, Error> {
        job(self.request()?, &mut self.warnings)
    }
}

fn report(report: impl Serialize) -> Done {
    Done { report: to_raw_value(&report).expect("every report is JSON"), download: None }
}

fn download(bytes: Vec<u8>) -> Done {
    Done { download: Some(bytes), ..report(()) }
}

/// It starts with the byte order mark by which Excel knows UTF-8.
fn csv(write: impl FnOnce(&mut Vec<u8>) -> std::io::Result<()>) -> Done {
    let mut csv = Vec::from("\u{feff}");
    write(&mut csv).expect("memory takes every write");
    download(csv)
}
