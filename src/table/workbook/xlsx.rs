//! `.xlsx`: the parts that all worksheets share. Names are those of ECMA-376, part 1, section 18.

mod sheet;
mod strings;

use std::sync::Arc;

use hashbrown::{HashMap, HashSet};

use super::Worksheet;
use super::held::{Held, SharedStrings};
use super::package::{self, Package};
use super::styles::Styles;
use super::xml::{DOCUMENT, Xml, is_true, number};
use crate::table::workbook::faults::damaged;
use crate::{Error, msg};
use sheet::XlsxWorksheet;

pub const ROOT_LINKS: &str = "_rels/.rels";
pub const USUAL_WORKBOOK: &str = "xl/workbook.xml";

struct Workbook<'a> {
    package: Package<'a>,
    strings: SharedStrings,
    styles: Styles,
    /// Programs that can't calculate store 0 for each formula, and set `fullCalcOnLoad`.
    awaits_calculation: bool,
}

/// A worksheet as the workbook lists it.
struct Listed {
    name: String,
    hidden: bool,
    part: String,
}

/// A relationship: how one part refers to another.
struct Relationship {
    /// The last word of its type, such as `worksheet`.
    kind: String,
    part: String,
}

/// A part's links, by their identifiers.
struct Links(HashMap<String, Relationship>);

pub fn read(package: Package<'_>) -> Result<Vec<Worksheet<'_>>, Error> {
    let root = Links::of(&package, "")?;
    let main = root.part("officeDocument").unwrap_or(USUAL_WORKBOOK);
    let links = Links::of(&package, main)?;

    let mut styles = Styles::default();
    let usual_styles = Some("xl/styles.xml").filter(|part| package.has(part));
    if let Some(part) = links.part("styles").or(usual_styles) {
        package.xml(part, |xml| read_styles(xml, &mut styles))?;
    }
    // Some writers link to shared strings that they never store. That is an error only if a cell needs one.
    let part = links.part("sharedStrings").unwrap_or("xl/sharedStrings.xml");
    let strings =
        if package.has(part) { package.xml(part, strings::shared)? } else { Default::default() };

    let mut listed = Vec::new();
    let mut awaits_calculation = false;
    package.xml(main, |xml| {
        let mut parts = HashSet::new();
        let mut held = Held::default();
        while xml.next_in(DOCUMENT)? {
            let [date_1904, full_calc] = xml.attributes(["date1904", "fullCalcOnLoad"])?;
            match xml.name() {
                "workbookPr" if is_true(date_1904.as_deref()) => styles.counts_from_1904 = true,
                "calcPr" => awaits_calculation = is_true(full_calc.as_deref()),
                "sheet" => {
                    let Some(sheet) = listed_worksheet(xml, &links)? else { continue };
                    if !package.has(&sheet.part) || !parts.insert(package::key(&sheet.part)) {
                        return Err(damaged(msg!("damage-named", name = &sheet.name)));
                    }
                    held.add(sheet.name.len())?;
                    listed.push(sheet);
                }
                _ => {}
            }
        }
        Ok(())
    })?;

    // Checksums are tested first. Otherwise a worksheet with a damaged header would be skipped with no error.
    if listed.len() > 1 {
        listed.iter().try_for_each(|sheet| package.verify(&sheet.part))?;
    }

    let workbook = Arc::new(Workbook { package, strings, styles, awaits_calculation });
    let worksheet = |Listed { name, hidden, part }| {
        Worksheet::new(name, hidden, XlsxWorksheet { workbook: workbook.clone(), part })
    };
    Ok(listed.into_iter().map(worksheet).collect())
}

/// `None` for a sheet of another kind, such as a chart.
fn listed_worksheet(xml: &Xml, links: &Links) -> Result<Option<Listed>, Error> {
    let [name, state, id] = xml.attributes(["name", "state", "id"])?.map(Option::unwrap_or_default);
    let name = strings::unescaped(&name).into_owned();
    let hidden = matches!(&*state, "hidden" | "veryHidden");
    match links.0.get(&*id) {
        Some(link) if link.kind == "worksheet" => {
            Ok(Some(Listed { name, hidden, part: link.part.clone() }))
        }
        // Old modules of macros are listed as hidden sheets with no part.
        None if hidden && id.is_empty() => Ok(None),
        None => Err(damaged(msg!("damage-named", name = &*name))),
        Some(_) => Ok(None),
    }
}

fn read_styles(xml: &mut Xml, styles: &mut Styles) -> Result<(), Error> {
    while xml.next_in(DOCUMENT)? {
        match xml.name() {
            // These have formats and styles too, which no cell refers to.
            "cellStyleXfs" | "dxfs" | "extLst" => xml.skip()?,
            "numFmt" => {
                if let [Some(format), Some(code)] = xml.attributes(["numFmtId", "formatCode"])? {
                    styles.add_format(number(&format)?, &code)?;
                }
            }
            "xf" => {
                let [format] = xml.attributes(["numFmtId"])?;
                styles.add_style(format.and_then(|format| format.parse().ok()).unwrap_or(0))?;
            }
            _ => {}
        }
    }
    Ok(())
}

impl Links {
    /// The links of a part, or of the whole package if `source` is empty.
    fn of(package: &Package, source: &str) -> Result<Links, Error> {
        let (folder, file) = source.rsplit_once('/').unwrap_or(("", source));
        let list = format!("{folder}/_rels/{file}.rels");
        let mut links = HashMap::new();
        if !package.has(&list) {
            return Ok(Links(links));
        }
        package.xml(&list, |xml| {
            let mut held = Held::default();
            while xml.next_in(DOCUMENT)? {
                if let [Some(id), Some(kind), Some(target)] =
                    xml.attributes(["Id", "Type", "Target"])?
                {
                    let kind = kind.rsplit('/').next().unwrap_or_default().to_owned();
                    let part = resolve(folder, &target);
                    held.add(4 * size_of::<Relationship>() + id.len() + kind.len() + part.len())?;
                    links.insert(id.into_owned(), Relationship { kind, part });
                }
            }
            Ok(Links(links))
        })
    }

    fn part(&self, kind: &str) -> Option<&str> {
        self.0.values().filter(|link| link.kind == kind).map(|link| &*link.part).min()
    }
}

/// The part that `target` names, seen from `folder`.
fn resolve(folder: &str, target: &str) -> String {
    let folder = if target.starts_with('/') { "" } else { folder };
    let mut path = Vec::new();
    for step in folder.split('/').chain(target.split(['/', '\\'])) {
        match step {
            "" | "." => {}
            ".." => drop(path.pop()),
            _ => path.push(step),
        }
    }
    path.join("/")
}
