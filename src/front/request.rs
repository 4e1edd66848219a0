//! A front end's settings and files into a job's request.

use std::collections::HashMap;

use serde::de::{DeserializeOwned, Error as _};
use serde::{Deserialize, Deserializer};
use serde_json::{Map, Value};

use crate::job::{DateOrder, Input, Mark, Stock};
use crate::{Count, Error, Language, Selection, Turn};

/// The settings that say how any file is read.
const OF_FILES: [&str; 7] =
    ["rename", "header_line", "worksheet", "all_worksheets", "encoding", "extract", "width"];

/// The inputs of a request, by the setting that named them.
#[derive(Clone, Default)]
pub struct Files(HashMap<String, Vec<Input>>);

impl Files {
    /// Adds inputs to those of a setting.
    pub fn add(&mut self, setting: &str, inputs: impl IntoIterator<Item = Input>) {
        self.0.entry(setting.to_owned()).or_default().extend(inputs);
    }

    pub(crate) fn take(&mut self, setting: &str) -> Vec<Input> {
        self.0.remove(setting).unwrap_or_default()
    }
}

/// A job's request, or a part of one.
pub trait Request: DeserializeOwned {
    /// Whether it has a table of its own, labels in use, and a language. A front end gives the
    /// settings of all three to any request, and those that it has no use for are dropped.
    const HAS_TABLE: bool = false;
    /// See [`HAS_TABLE`](Request::HAS_TABLE).
    const HAS_ISSUED: bool = false;
    /// See [`HAS_TABLE`](Request::HAS_TABLE).
    const HAS_LANG: bool = false;

    /// Takes the inputs that its settings name.
    fn take_files(&mut self, _files: &mut Files) {}
}

/// The one setting of `turn`.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Glyphs {
    /// The glyph table.
    pub glyphs: Turn,
}

impl Request for Glyphs {}

/// The request that `settings` spell, as flags or keywords would: in one flat object,
/// where null and an empty list mean that a setting is not given.
pub fn request<R: Request>(mut settings: Map<String, Value>, mut files: Files) -> Result<R, Error> {
    settings
        .retain(|_, value| !value.is_null() && value.as_array().is_none_or(|all| !all.is_empty()));
    for (name, value) in &settings {
        try_setting(name, value)?;
    }
    let issued = of_issued(&mut settings);
    settings.retain(|name, _| match &**name {
        "lang" => R::HAS_LANG,
        name => R::HAS_TABLE || !OF_FILES.contains(&name),
    });
    if R::HAS_ISSUED {
        settings.entry("issued").or_insert(issued.into());
    }
    let parsed = R::deserialize(Value::from(settings));
    let mut request = parsed.map_err(|error| Error::new(error.to_string().into()))?;
    request.take_files(&mut files);
    Ok(request)
}

/// Takes out the settings of the labels in use. Those for reading files hold for them too.
fn of_issued(settings: &mut Map<String, Value>) -> Map<String, Value> {
    let shared = settings.iter().filter(|(name, _)| OF_FILES.contains(&&***name));
    let mut issued = Map::from_iter(shared.map(|(name, value)| (name.clone(), value.clone())));
    issued.extend(settings.remove("issued_column").map(|names| ("column".to_owned(), names)));
    if let Some(names) = settings.remove("issued_worksheet") {
        issued.remove("all_worksheets");
        issued.insert("worksheet".to_owned(), names);
    }
    issued
}

/// A value as a flag spells it.
#[derive(Deserialize)]
#[serde(untagged)]
enum Spelled {
    Text(String),
    Number(u64),
    Items(Vec<String>),
}

fn spelled<'de, D: Deserializer<'de>>(deserializer: D) -> Result<String, D::Error> {
    Ok(match Spelled::deserialize(deserializer)? {
        Spelled::Text(text) => text,
        Spelled::Number(number) => number.to_string(),
        Spelled::Items(items) => items.join(","),
    })
}

/// Makes each type deserialise as it is parsed, and names the settings that have it.
macro_rules! parsed {
    ($($type:ty: $($name:literal),+;)*) => {
        $(impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<$type, D::Error> {
                spelled(deserializer)?.parse().map_err(D::Error::custom)
            }
        })*

        /// Of an error, serde would keep only the English.
        fn try_setting(name: &str, value: &Value) -> Result<(), Error> {
            let text = || spelled(value).unwrap_or_default();
            match name {
                $($($name => text().parse::<$type>().map(drop).map_err(|it| it.concerning($name)),)+)*
                _ => Ok(()),
            }
        }
    };
}

parsed! {
    Turn: "glyphs";
    Selection: "only";
    Count: "skip", "take";
    DateOrder: "date_order";
    Mark: "mark";
    Stock: "stock";
    Language: "lang";
}
