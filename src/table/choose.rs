//! Choosing among a workbook's worksheets.

use super::cell::folded;
use super::grid::SAMPLE_ROWS;
use super::workbook::Worksheet;
use super::{Role, Wanted, header, layout};
use crate::{Error, Message, msg};

/// Worksheets, by their number in the workbook.
pub struct Choice {
    pub read: Vec<usize>,
    /// Those with content that the user did not leave out by naming others.
    pub passed_over: Vec<usize>,
}

/// The worksheets that are named, or else those that hold what is wanted.
pub fn worksheets(all: &[Worksheet], wanted: &Wanted) -> Result<Choice, Error> {
    if !wanted.worksheets.is_empty() {
        let named = wanted.worksheets.iter().map(|name| named(all, name));
        let mut read = named.collect::<Result<Vec<_>, _>>()?;
        let mut seen = hashbrown::HashSet::new();
        read.retain(|&sheet| seen.insert(sheet));
        return Ok(Choice { read, passed_over: Vec::new() });
    }
    let filled = Vec::from_iter((0..all.len()).filter(|&sheet| !all[sheet].is_empty()));
    let mut read = match filled[..] {
        [] => return Err(Error::file(msg!("file-empty"))),
        [only] => vec![only],
        _ => holding(all, &filled, wanted)?,
    };
    if read.iter().any(|&sheet| !all[sheet].hidden) {
        read.retain(|&sheet| !all[sheet].hidden);
    }
    if read.len() > 1 && !wanted.all_worksheets {
        let names = Message::quoted(read.iter().map(|&sheet| &all[sheet].name));
        let setting = if wanted.role == Role::Listed { "issued_worksheet" } else { "worksheet" };
        return Err(Error::file(msg!("worksheets-several", names, setting)).concerning("worksheet"));
    }
    let passed_over =
        filled.into_iter().filter(|sheet| read.binary_search(sheet).is_err()).collect();
    Ok(Choice { read, passed_over })
}

fn named(all: &[Worksheet], name: &str) -> Result<usize, Error> {
    all.iter().position(|worksheet| folded(&worksheet.name) == folded(name)).ok_or_else(|| {
        let names = Message::quoted(all.iter().map(|worksheet| &worksheet.name));
        Error::file(msg!("no-worksheet", name, names)).concerning("worksheet")
    })
}

/// Those of `filled` that hold the wanted columns. It is an error if none does.
fn holding(all: &[Worksheet], filled: &[usize], wanted: &Wanted) -> Result<Vec<usize>, Error> {
    // When worksheets are pooled, one that has labels but no column of groups must not be skipped silently.
    let enough = match wanted.all_worksheets && !wanted.names.is_empty() {
        true => wanted.names.iter().map(|name| wanted.only(vec![name])).collect(),
        false => vec![wanted.headings()],
    };
    let whole = [wanted.all_headings()];
    let best = if wanted.all_worksheets { &enough[..] } else { &whole };
    // The first rows are tried first. A header below them is rare, and finding it means reading every worksheet to its end.
    for (enough, rows) in [(best, SAMPLE_ROWS), (&enough, usize::MAX)] {
        let mut holding = Vec::new();
        for &sheet in filled {
            for headings in enough {
                if header::find(&all[sheet], headings, rows)?.is_some() {
                    holding.push(sheet);
                    break;
                }
            }
        }
        if !holding.is_empty() {
            return Ok(holding);
        }
    }
    let mut message = msg!("no-worksheet-has");
    for worksheet in filled.iter().map(|&sheet| &all[sheet]) {
        let lacking = layout::lacking(worksheet, wanted)?.message().clone();
        message = message.and(lacking.within(msg!("worksheet", name = &worksheet.name)));
    }
    Err(Error::file(message).concerning(wanted.role.column()))
}
