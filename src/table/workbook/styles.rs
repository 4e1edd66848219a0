//! The styles of an Excel workbook, which give its cells their number formats.

use std::borrow::Cow;
use std::sync::Arc;

use hashbrown::HashMap;

use super::row::Content;
use crate::number_format::{NumberFormat, dates};
use crate::table::Value;
use crate::table::workbook::faults::damaged;
use crate::{Error, msg};

#[derive(Default)]
pub struct Styles {
    pub counts_from_1904: bool,
    /// Each format that the workbook spells out or uses, by its number.
    formats: HashMap<u32, Arc<NumberFormat>>,
    /// The format of each style.
    styles: Vec<u32>,
}

impl Styles {
    /// Excel's own limits are 255 characters, about 250 formats and 65,490 styles.
    const LONGEST_CODE: usize = 1024;
    const MOST_FORMATS: usize = 1 << 13;
    const MOST_STYLES: usize = 1 << 22;

    pub fn add_format(&mut self, format: u32, code: &str) -> Result<(), Error> {
        if code.len() > Styles::LONGEST_CODE || self.formats.len() > Styles::MOST_FORMATS {
            return Err(damaged(msg!("damage-formats")));
        }
        self.formats.insert(format, NumberFormat::new(code).into());
        Ok(())
    }

    pub fn add_style(&mut self, format: u32) -> Result<(), Error> {
        if self.styles.len() > Styles::MOST_STYLES {
            return Err(damaged(msg!("damage-styles")));
        }
        if !self.formats.contains_key(&format) {
            self.formats.extend(NumberFormat::built_in(format).map(|it| (format, it.into())));
        }
        self.styles.push(format);
        Ok(())
    }

    pub fn format(&self, style: usize) -> Option<&Arc<NumberFormat>> {
        self.formats.get(self.styles.get(style)?)
    }

    pub fn number(&self, mut number: f64, style: usize) -> Content<'static> {
        let Some(format) = self.format(style) else { return Content::plain(number) };
        if self.counts_from_1904 && format.is_date(number) {
            number += dates::FIRST_OF_1904;
        }
        Content {
            text: format.label(number).into(),
            value: Value::Formatted(number, format.clone()),
        }
    }

    /// A date or a time that is stored as XML spells it.
    pub fn moment(&self, text: &str, style: usize) -> Content<'static> {
        let Some((days, code)) = dates::from_iso(text) else { return Content::early_date(text) };
        let own = self.format(style).filter(|format| format.is_moment()).cloned();
        let format = own.unwrap_or_else(|| NumberFormat::new(code).into());
        Content { text: format.label(days).into(), value: Value::Formatted(days, format) }
    }

    pub fn text<'a>(&self, text: Cow<'a, str>, style: usize) -> Content<'a> {
        let added = self.format(style).and_then(|format| format.around_text(&text));
        added.map_or(text, Cow::from).into()
    }
}
