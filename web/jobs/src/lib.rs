//! halfturn's jobs for the page's worker: a request in JSON, and a reply in JSON.
//! `page/jobs.ts` has the same shapes. This crate only translates.

mod check;
mod notes;
mod print;
mod puzzle;
mod settings;

use halfturn::Error;
use halfturn::job::{Input, Warning};
use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

use notes::Note;

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Request {
    Explain(settings::SetSettings),
    Card(puzzle::CardSettings),
    Preview(check::PreviewSettings),
    Check(check::AuditSettings),
    PairsCsv(check::AuditSettings),
    Suspects(check::AuditSettings),
    Flagged(check::FlaggedSettings),
    Stocks {},
    Proof(print::ProofSettings),
    Pdf(print::SheetSettings),
    List(print::ListSettings),
}

/// What a job gave.
struct Done {
    report: Box<RawValue>,
    download: Option<Vec<u8>>,
}

impl Done {
    fn report(report: impl Serialize) -> Done {
        let report = to_raw_value(&report).expect("every report is JSON");
        Done { report, download: None }
    }

    fn download(bytes: Vec<u8>) -> Done {
        Done { download: Some(bytes), ..Done::report(()) }
    }

    /// It starts with the byte order mark by which Excel knows UTF-8.
    fn csv(write: impl FnOnce(&mut Vec<u8>) -> std::io::Result<()>) -> Done {
        let mut csv = Vec::from("\u{feff}");
        write(&mut csv).expect("memory takes every write");
        Done::download(csv)
    }
}

/// A file that the user chose.
#[wasm_bindgen]
pub struct Upload(Input);

#[wasm_bindgen]
impl Upload {
    #[wasm_bindgen(constructor)]
    pub fn new(name: String, bytes: Vec<u8>) -> Upload {
        Upload(Input::bytes(name, bytes))
    }
}

struct Files {
    table: Option<Input>,
    font: Option<Input>,
}

#[wasm_bindgen]
pub struct Reply {
    json: String,
    download: Option<Vec<u8>>,
}

#[wasm_bindgen]
impl Reply {
    pub fn json(&self) -> String {
        self.json.clone()
    }

    pub fn into_download(self) -> Option<Vec<u8>> {
        self.download
    }
}

#[derive(Serialize)]
struct Outcome<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    report: Option<&'a RawValue>,
    notes: Vec<Note>,
}

/// Runs one job, on the user's files if it has any.
#[wasm_bindgen]
pub fn run(request: &str, table: Option<Upload>, font: Option<Upload>) -> Result<Reply, JsError> {
    let input = |Upload(input): Upload| input;
    let files = Files { table: table.map(input), font: font.map(input) };
    let mut warnings = Vec::new();
    let done = dispatch(serde_json::from_str(request)?, files, &mut warnings);
    let error = done.as_ref().err().map(Note::error);
    let notes = error.into_iter().chain(warnings.iter().map(Note::warning)).collect();
    let report = done.as_ref().ok().map(|done| &*done.report);
    let json = serde_json::to_string(&Outcome { report, notes })?;
    Ok(Reply { json, download: done.ok().and_then(|done| done.download) })
}

fn dispatch(request: Request, files: Files, warnings: &mut Vec<Warning>) -> Result<Done, Error> {
    match request {
        Request::Explain(settings) => puzzle::explain(settings, warnings),
        Request::Card(settings) => puzzle::card(settings, warnings),
        Request::Preview(settings) => check::preview(settings, files),
        Request::Check(settings) => check::pairs(settings, files, warnings),
        Request::PairsCsv(settings) => check::pairs_csv(settings, files, warnings),
        Request::Suspects(settings) => check::suspects(settings, files, warnings),
        Request::Flagged(settings) => check::flagged(settings, files, warnings),
        Request::Stocks {} => Ok(Done::report(halfturn::job::stocks())),
        Request::Proof(settings) => print::proof(settings, files, warnings),
        Request::Pdf(settings) => print::pdf(settings, files, warnings),
        Request::List(settings) => print::list(settings, warnings),
    }
}
