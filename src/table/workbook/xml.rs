//! A walk through XML that holds one tag at a time.
//!
//! Names are given without their prefixes, which each writer is free to choose.

use std::borrow::Cow;
use std::io::{BufReader, Read, Take};
use std::str::FromStr;

use quick_xml::events::Event;
use quick_xml::events::attributes::Attributes;
use quick_xml::{Reader, XmlVersion};

use crate::table::workbook::faults::{broken, damaged};
use crate::{Error, msg};

/// The most bytes in one tag or one text. A cell of Excel's has at most 32,767 characters.
const LONGEST: usize = 16 << 20;
const DEEPEST: usize = 1000;

/// An element that is open, known by its depth.
#[derive(Clone, Copy)]
pub struct Element(usize);

/// What holds all the elements.
pub const DOCUMENT: Element = Element(0);

pub struct Xml<'a> {
    reader: Reader<Take<BufReader<&'a mut dyn Read>>>,
    buffer: Vec<u8>,
    /// The last tag that opened, from its name on.
    tag: String,
    name_len: usize,
    depth: usize,
    position: u64,
}

impl<'a> Xml<'a> {
    pub fn new(source: &'a mut dyn Read) -> Xml<'a> {
        let mut reader = Reader::from_reader(BufReader::with_capacity(32 << 10, source).take(0));
        reader.config_mut().expand_empty_elements = true;
        // The inside of an element can be walked by itself, up to its closing tag.
        reader.config_mut().allow_unmatched_ends = true;
        Xml { reader, buffer: Vec::new(), tag: String::new(), name_len: 0, depth: 0, position: 0 }
    }

    /// The element that has just opened.
    pub fn element(&self) -> Element {
        Element(self.depth)
    }

    pub fn name(&self) -> &str {
        &self.tag[..self.name_len]
    }

    /// How many bytes have been walked.
    pub fn position(&self) -> u64 {
        self.position
    }

    /// The values of the attributes that have these names.
    pub fn attributes<const N: usize>(
        &self,
        names: [&str; N],
    ) -> Result<[Option<Cow<'_, str>>; N], Error> {
        let mut values = [const { None }; N];
        for attribute in Attributes::new(&self.tag, self.name_len).with_checks(false) {
            let attribute = attribute.map_err(broken)?;
            let name = attribute.key.local_name().into_inner();
            if let Some(index) = names.iter().position(|&wanted| wanted == name)
                && attribute.key.as_namespace_binding().is_none()
            {
                // Each cell has a few such values, which hold nothing to be normalised.
                let is_plain = attribute.value.bytes().all(|byte| byte.is_ascii_alphanumeric());
                values[index] = Some(match is_plain {
                    true => attribute.value,
                    false => attribute.normalized_value(XmlVersion::Implicit1_0).map_err(broken)?,
                });
            }
        }
        Ok(values)
    }

    /// Moves to the next element at any depth within `parent`. False once that has closed.
    pub fn next_in(&mut self, parent: Element) -> Result<bool, Error> {
        while self.advance(parent, None)? {
            if self.name() != "Choice" {
                return Ok(true);
            }
            // It is for programs that know an extension. All others take the `Fallback` that follows.
            let choice = self.element();
            while self.advance(choice, None)? {}
        }
        Ok(false)
    }

    /// The same, adding to `text` whatever stands before that element.
    pub fn next_after_text(&mut self, parent: Element, text: &mut String) -> Result<bool, Error> {
        self.advance(parent, Some(text))
    }

    /// Passes over the element that has just opened.
    pub fn skip(&mut self) -> Result<(), Error> {
        let element = self.element();
        while self.next_in(element)? {}
        Ok(())
    }

    /// Adds to `text` all that the element which has just opened holds.
    pub fn text(&mut self, text: &mut String) -> Result<(), Error> {
        let element = self.element();
        while self.next_after_text(element, text)? {}
        Ok(())
    }

    fn advance(&mut self, parent: Element, mut text: Option<&mut String>) -> Result<bool, Error> {
        while self.depth >= parent.0 {
            self.buffer.clear();
            self.reader.get_mut().set_limit(LONGEST as u64);
            let event = self.reader.read_event_into(&mut self.buffer);
            let left = self.reader.get_ref().limit();
            self.position += LONGEST as u64 - left;
            if left == 0 || text.as_ref().is_some_and(|text| text.len() > LONGEST) {
                return Err(Error::limit(msg!("cell-too-large")));
            }
            match (event.map_err(broken)?, &mut text) {
                (Event::Start(_), _) if self.depth == DEEPEST => {
                    return Err(damaged(msg!("damage-nesting")));
                }
                (Event::Start(tag), _) => {
                    self.tag.clear();
                    self.tag.push_str(tag.local_name().into_inner());
                    self.name_len = self.tag.len();
                    self.tag.push_str(tag.attributes_raw());
                    self.depth += 1;
                    return Ok(true);
                }
                (Event::End(_), _) => self.depth = self.depth.saturating_sub(1),
                (Event::Eof, _) if self.depth == 0 => break,
                (Event::Eof, _) => return Err(damaged(msg!("damage-xml"))),
                (Event::Text(piece), Some(text)) => text.push_str(&piece.xml10_content()),
                (Event::CData(piece), Some(text)) => text.push_str(&piece.xml10_content()),
                (Event::GeneralRef(name), Some(text)) => {
                    let reference = format!("&{};", name.xml10_content());
                    text.push_str(&quick_xml::escape::unescape(&reference).map_err(broken)?);
                }
                _ => {}
            }
        }
        Ok(false)
    }
}

pub fn number<T: FromStr>(text: &str) -> Result<T, Error> {
    text.trim().parse().map_err(|_| damaged(msg!("damage-number", text)))
}

pub fn is_true(value: Option<&str>) -> bool {
    matches!(value, Some("1" | "true"))
}
