//! `.ods`. Each cell holds the text that it shows, leading zeros and all, which
//! `calamine` drops; that also fills a whole grid, however few cells are used.

use std::io::{self, BufReader};

use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use super::worksheet::{Cell, Worksheet, number_text};
use super::{Bytes, broken, locked, within_limit};
use crate::Error;

type Fault = Box<dyn std::error::Error>;

pub const MANIFEST: &str = "META-INF/manifest.xml";

pub fn read(zip: &mut zip::ZipArchive<Bytes>) -> Result<Vec<Worksheet>, Error> {
    let manifest = io::read_to_string(zip.by_name(MANIFEST).map_err(broken)?).map_err(broken)?;
    if manifest.contains("encryption-data") {
        return Err(locked());
    }
    let mut xml = Reader::from_reader(BufReader::new(zip.by_name("content.xml").map_err(broken)?));
    xml.config_mut().expand_empty_elements = true;
    let (mut content, mut buffer) = (Content::default(), Vec::new());
    loop {
        buffer.clear();
        match xml.read_event_into(&mut buffer).map_err(broken)? {
            // Comments and drawings have paragraphs of their own, which are not the cell's.
            Event::Start(tag)
                if tag.name().as_ref() == "office:annotation"
                    || tag.name().as_ref().starts_with("draw:") =>
            {
                xml.read_to_end_into(tag.name(), &mut Vec::new()).map_err(broken)?;
            }
            Event::Start(tag) => content.open(&tag).map_err(broken)?,
            Event::End(tag) => content.close(tag.name().as_ref())?,
            Event::Text(text) if content.in_paragraph => content.shown += &text.xml10_content(),
            Event::GeneralRef(name) if content.in_paragraph => {
                content.shown +=
                    &quick_xml::escape::unescape(&format!("&{};", name.xml10_content()))
                        .map_err(broken)?;
            }
            Event::Eof => return Ok(content.worksheets),
            _ => {}
        }
    }
}

#[derive(Default)]
struct Content {
    worksheets: Vec<Worksheet>,
    name: String,
    hidden: bool,
    style: Option<String>,
    hidden_styles: Vec<Option<String>>,
    cells: Vec<Cell>,
    /// The rows and the fields that the open cell fills, since equal ones are stored once.
    rows: std::ops::Range<u32>,
    fields: std::ops::Range<u32>,
    /// The open cell's number or date, and the text that it shows.
    number: Option<f64>,
    date: Option<String>,
    shown: String,
    in_paragraph: bool,
    /// What the cells so far take in memory.
    bytes: u128,
}

impl Content {
    fn open(&mut self, tag: &BytesStart) -> Result<(), Fault> {
        let attribute = |name: &str| -> Result<Option<String>, Fault> {
            let value = tag
                .try_get_attribute(name)?
                .map(|attribute| attribute.normalized_value(XmlVersion::Implicit1_0));
            Ok(value.transpose()?.map(String::from))
        };
        let following = |last: &std::ops::Range<u32>, repeat: &str| -> Result<_, Fault> {
            Ok(last.end
                ..last.end.saturating_add(attribute(repeat)?.map_or(Ok(1), |count| count.parse())?))
        };
        match tag.name().as_ref() {
            "style:style" => self.style = attribute("style:name")?,
            "style:table-properties" if attribute("table:display")?.as_deref() == Some("false") => {
                self.hidden_styles.push(self.style.take())
            }
            "table:table" => {
                self.hidden = self.hidden_styles.contains(&attribute("table:style-name")?);
                (self.name, self.rows) = (attribute("table:name")?.unwrap_or_default(), 0..0)
            }
            "table:table-row" => {
                (self.rows, self.fields) =
                    (following(&self.rows, "table:number-rows-repeated")?, 0..0)
            }
            "table:table-cell" | "table:covered-table-cell" => {
                self.fields = following(&self.fields, "table:number-columns-repeated")?;
                self.number = attribute("office:value")?.and_then(|number| number.parse().ok());
                self.date = attribute("office:date-value")?;
                self.shown.clear();
            }
            "text:p" => {
                self.shown.extend((!self.shown.is_empty()).then_some('\n'));
                self.in_paragraph = true;
            }
            "text:s" | "text:tab" | "text:line-break" => self.shown.push(' '),
            _ => {}
        }
        Ok(())
    }

    fn close(&mut self, name: &str) -> Result<(), Error> {
        match name {
            "table:table" => self.worksheets.push(Worksheet::new(
                self.name.clone(),
                self.hidden,
                std::mem::take(&mut self.cells),
            )),
            "table:table-cell" | "table:covered-table-cell" => {
                // A formula's error is stored as the number 0.
                let number = self
                    .number
                    .filter(|&number| number != 0.0 || !self.shown.starts_with(['#', 'E']));
                let value = number
                    .map(|number| number_text(number, Some(&self.shown)))
                    .or(self.date.take());
                let text = value.as_ref().unwrap_or(&self.shown);
                if !text.trim().is_empty() && !self.fields.is_empty() {
                    let copies = self.rows.len() as u128 * self.fields.len() as u128;
                    self.bytes += copies * (size_of::<Cell>() + text.len()) as u128;
                    within_limit(self.bytes)?;
                    for row in self.rows.clone() {
                        self.cells.extend(
                            self.fields.clone().filter_map(|field| Cell::new((row, field), text)),
                        );
                    }
                }
            }
            "text:p" => self.in_paragraph = false,
            _ => {}
        }
        Ok(())
    }
}
