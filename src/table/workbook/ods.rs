//! `.ods`: finding the worksheets. Names are those of OpenDocument 1.3, part 3, section 9.

mod cell;
mod label;
mod table;

use std::io::{self, Read};
use std::ops::Range;

use flate2::Compression;
use flate2::write::DeflateEncoder;
use hashbrown::HashSet;

use super::Worksheet;
use super::held::Held;
use super::package::Package;
use super::xml::{DOCUMENT, Xml};
use crate::table::workbook::faults::{broken, locked, unreadable};
use crate::{Error, msg};
use table::OdsWorksheet;

pub const MANIFEST: &str = "META-INF/manifest.xml";
pub const CONTENT: &str = "content.xml";
const STYLES: &str = "styles.xml";

/// As many as LibreOffice allows.
const MOST_WORKSHEETS: usize = 10_000;

struct Listed {
    name: String,
    hidden: bool,
    /// Where its rows stand in the content.
    bytes: Range<u64>,
}

pub fn read<'a>(package: &Package) -> Result<Vec<Worksheet<'a>>, Error> {
    if package.has(MANIFEST) && package.xml(MANIFEST, is_encrypted)? {
        return Err(locked());
    }
    let mut literals = String::new();
    if package.has(STYLES) {
        package.xml(STYLES, |xml| list(xml, &mut literals))?;
    }
    let listed = package.xml(CONTENT, |xml| list(xml, &mut literals))?;
    // All the worksheets are in one part, which can only be unpacked from its start.
    // Each is packed again by itself, so that reading it never means passing the others.
    package.bytes(CONTENT, |content| {
        // One compressor is reused. It is large, and one for each worksheet would fragment the heap.
        let mut packer = DeflateEncoder::new(Vec::new(), Compression::fast());
        let mut position = 0;
        let mut held = Held::default();
        let mut worksheets = Vec::new();
        for Listed { name, hidden, bytes } in listed {
            io::copy(&mut content.take(bytes.start - position), &mut io::sink()).map_err(broken)?;
            io::copy(&mut content.take(bytes.end - bytes.start), &mut packer).map_err(broken)?;
            let packed = Box::<[u8]>::from(packer.reset(Vec::new()).map_err(broken)?.as_slice());
            position = bytes.end;
            held.add(packed.len())?;
            worksheets.push(Worksheet::new(
                name,
                hidden,
                OdsWorksheet { packed, literals: literals.clone() },
            ));
        }
        Ok(worksheets)
    })
}

fn is_encrypted(manifest: &mut Xml) -> Result<bool, Error> {
    while manifest.next_in(DOCUMENT)? {
        if manifest.name() == "encryption-data" {
            return Ok(true);
        }
    }
    Ok(false)
}

/// Lists the worksheets, and adds to `literals` what number formats put among digits.
fn list(xml: &mut Xml, literals: &mut String) -> Result<Vec<Listed>, Error> {
    let mut listed = Vec::new();
    let mut held = Held::default();
    let mut style = String::new();
    let mut hidden_styles = HashSet::new();
    while xml.next_in(DOCUMENT)? {
        let [name, style_name, display] =
            xml.attributes(["name", "style-name", "display"])?.map(Option::unwrap_or_default);
        match xml.name() {
            "style" => style = name.into_owned(),
            "table-properties" if display == "false" => {
                held.add(4 * size_of::<String>() + style.len())?;
                hidden_styles.insert(std::mem::take(&mut style));
            }
            "embedded-text" => {
                let mut text = String::new();
                xml.text(&mut text)?;
                literals.extend(
                    label::THOUSANDS
                        .into_iter()
                        .find(|&it| text.contains(it) && !literals.contains(it)),
                );
            }
            "body" => {
                let has_content = xml.next_in(xml.element())?;
                if has_content && xml.name() != "spreadsheet" {
                    return Err(unreadable("opendocument"));
                }
            }
            // These hold tables that are no worksheets.
            "dde-links" | "tracked-changes" => xml.skip()?,
            "table" if listed.len() == MOST_WORKSHEETS => {
                return Err(Error::limit(msg!("too-many-worksheets")));
            }
            "table" => {
                held.add(name.len())?;
                let name = name.into_owned();
                let hidden = hidden_styles.contains(&*style_name);
                let start = xml.position();
                xml.skip()?;
                listed.push(Listed { name, hidden, bytes: start..xml.position() });
            }
            _ => {}
        }
    }
    Ok(listed)
}
