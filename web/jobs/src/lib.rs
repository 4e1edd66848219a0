//! halfturn's jobs for the page's worker: settings in JSON, and a reply in JSON.
//! `page/jobs.ts` has the same shapes. This crate only translates.

mod jobs;
mod readings;
mod shown;

use halfturn::front::{Files, Piece};
use halfturn::job::Input;
use halfturn::{Language, Message};
use serde::Serialize;
use serde_json::value::RawValue;
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

use jobs::Call;

/// The files that the user chose.
#[wasm_bindgen]
#[derive(Default)]
pub struct Uploads(Files);

#[wasm_bindgen]
impl Uploads {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Uploads {
        Uploads::default()
    }

    pub fn add(&mut self, setting: &str, name: String, bytes: Vec<u8>, encoding: &str) {
        self.0.add(setting, [Input::bytes(name, bytes).encoded(encoding)]);
    }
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

/// An error or a warning. The page calls each setting in it by the name of its field.
#[derive(Serialize)]
struct Note {
    level: &'static str,
    /// The setting that it concerns.
    setting: Option<String>,
    pieces: Vec<Piece>,
}

impl Note {
    fn new(level: &'static str, message: &Message, language: Language) -> Note {
        Note { level, setting: message.setting(), pieces: message.pieces(language) }
    }
}

/// Runs one job.
#[wasm_bindgen]
pub fn run(job: &str, settings: &str, uploads: Uploads) -> Result<Reply, JsError> {
    let mut call = Call::new(settings, uploads.0)?;
    let done = call.run(serde_json::from_value(job.into())?);

    let language = call.view.lang;
    let error = done.as_ref().err().map(|error| Note::new("error", error.message(), language));
    let warnings = call.warnings.iter().map(|warning| Note::new("warning", warning, language));
    let report = done.as_ref().ok().map(|done| &*done.report);
    let json = serde_json::to_string(&Outcome {
        report,
        notes: error.into_iter().chain(warnings).collect(),
    })?;
    Ok(Reply { json, download: done.ok().and_then(|done| done.download) })
}
