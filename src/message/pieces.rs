//! The settings and jobs that a message names, which each front end spells in its own way:
//! `--width 4`, `width=4`, or the field "Width".

use std::fmt;

use super::{Language, Message, fluent};
use crate::text::aligned;

/// Among Fluent's words, these part the pieces. Users' text is escaped, so it holds none of them.
const FENCE: char = '\u{1}';
const SETTING: char = '\u{2}';
const JOB: char = '\u{3}';

/// A part of a message's text.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Piece {
    /// Plain words.
    Text(String),
    /// A setting's name, and perhaps a value. A switch that is on has the value `true`,
    /// and a value in capitals, such as `NAME`, stands for one that the user is to choose.
    Setting(String, Option<String>),
    /// A job's name.
    Job(String),
}

pub fn marked_setting(name: &str, value: Option<&str>) -> String {
    let value = value.map(|value| format!("={value}")).unwrap_or_default();
    format!("{FENCE}{SETTING}{name}{value}{FENCE}")
}

pub fn marked_job(name: &str) -> String {
    format!("{FENCE}{JOB}{name}{FENCE}")
}

impl Message {
    /// Its words. A setting is spelled by its name, with its value in brackets: `width(4)`.
    ///
    /// ```
    /// use halfturn::{LabelSet, Language};
    ///
    /// let error = "500..1".parse::<LabelSet>().unwrap_err();
    /// assert!(error.message().text(Language::Chinese).ends_with("1..500"));
    /// ```
    pub fn text(&self, language: Language) -> String {
        let spelled = |piece| match piece {
            Piece::Text(text) => text,
            Piece::Setting(name, value) => format!("{name}({})", value.unwrap_or_default()),
            Piece::Job(name) => format!("`job::{name}`"),
        };
        self.pieces(language).into_iter().map(spelled).collect()
    }

    /// The setting that it concerns, such as `glyphs`, if there is one. That is mostly the name of a
    /// request's method. `set` stands for its ranges, and `files` or `labels` for its [`Source`](crate::job::Source).
    pub fn setting(&self) -> Option<String> {
        let name = |piece| if let Piece::Setting(name, _) = piece { Some(name) } else { None };
        let first_named = || self.pieces(Language::English).into_iter().find_map(name);
        self.setting.map(str::to_owned).or_else(first_named)
    }

    #[doc(hidden)]
    pub fn pieces(&self, language: Language) -> Vec<Piece> {
        let piece = |part: &str| match (part.strip_prefix(SETTING), part.strip_prefix(JOB)) {
            (Some(setting), _) => match setting.split_once('=') {
                Some((name, value)) => Piece::Setting(name.into(), Some(value.into())),
                None => Piece::Setting(setting.into(), None),
            },
            (_, Some(job)) => Piece::Job(job.into()),
            _ => Piece::Text(part.into()),
        };
        let words = fluent::words(self, language);
        let words = if words.contains('\t') { aligned(&words) } else { words };
        words.split(FENCE).map(piece).collect()
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text(Language::English))
    }
}
