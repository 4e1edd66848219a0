//! The settings that several requests share. Each is the text of a field, empty if not given.

use halfturn::job::{Input, Set, Source};
use serde::Deserialize;

#[derive(Deserialize)]
pub struct SetSettings {
    set: Vec<String>,
    pattern: String,
    except: Vec<String>,
    glyphs: String,
}

impl SetSettings {
    pub fn set(&self) -> Set {
        Set::new(&self.set)
            .pattern(given(&self.pattern))
            .except(&self.except)
            .glyphs(given(&self.glyphs))
    }
}

#[derive(Deserialize)]
pub struct SourceSettings {
    column: Vec<String>,
    field: Vec<usize>,
    header_line: Option<usize>,
    worksheet: String,
    all_worksheets: bool,
    encoding: String,
    extract: String,
    width: Option<usize>,
}

impl SourceSettings {
    pub fn source(&self, table: Option<Input>) -> Source {
        Source::new(table)
            .column(&self.column)
            .field(self.field.iter().copied())
            .header_line(self.header_line)
            .worksheet(given(&self.worksheet))
            .all_worksheets(self.all_worksheets)
            .encoding(given(&self.encoding))
            .extract(given(&self.extract))
            .width(self.width)
    }
}

pub fn given(text: &str) -> Option<&str> {
    Some(text).filter(|text| !text.is_empty())
}
