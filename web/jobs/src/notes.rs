//! Errors and warnings, cut at each setting, so that the page can call it by its field's name.

use halfturn::Error;
use halfturn::job::Warning;
use serde::Serialize;

/// Stands on both sides of a setting. A job escapes the control characters in users' text.
const FENCE: char = '\u{1}';

#[derive(Serialize)]
pub struct Note {
    level: Level,
    /// The setting that it concerns.
    setting: Option<String>,
    pieces: Vec<Piece>,
}

#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
enum Level {
    Error,
    Warning,
}

/// Plain text, or a setting whose `text` is its value.
#[derive(Serialize)]
struct Piece {
    setting: Option<String>,
    text: String,
}

impl Note {
    pub fn error(error: &Error) -> Note {
        Note::new(Level::Error, error.setting(), &error.spelled(fenced))
    }

    pub fn warning(warning: &Warning) -> Note {
        Note::new(Level::Warning, warning.setting(), &warning.spelled(fenced))
    }

    fn new(level: Level, setting: Option<&str>, message: &str) -> Note {
        let piece = |(i, part): (usize, &str)| match part.split_once('=') {
            Some((name, value)) if i % 2 == 1 => {
                Piece { setting: Some(name.into()), text: value.into() }
            }
            _ => Piece { setting: None, text: part.into() },
        };
        let pieces = message.split(FENCE).enumerate().map(piece).collect();
        Note { level, setting: setting.map(String::from), pieces }
    }
}

fn fenced(name: &str, value: Option<&str>) -> String {
    format!("{FENCE}{name}={}{FENCE}", value.unwrap_or_default())
}
