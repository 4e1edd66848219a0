//! Choosing among a workbook's worksheets.

use super::workbook::Worksheet;
use super::{Wanted, header};
use crate::Error;
use crate::message::set_to;
use crate::words::{clipped, quoted_list};

/// The worksheet that is named, or else the one that holds what is wanted.
pub fn worksheet<'a>(all: &'a [Worksheet], wanted: &Wanted) -> Result<&'a Worksheet, Error> {
    if let Some(name) = wanted.worksheets.first() {
        let named = all.iter().find(|worksheet| header::same_name(&worksheet.name, name));
        return named.ok_or_else(|| {
            let names = quoted_list(all.iter().map(|worksheet| &worksheet.name));
            Error::file(format!("no worksheet is named '{}'", clipped(name)))
                .and(format!("it has:  {names}"))
                .concerning("worksheet")
        });
    }
    let filled = Vec::from_iter(all.iter().filter(|worksheet| !worksheet.is_empty()));
    match filled[..] {
        [] => return Err(Error::file("it is empty; name a file that holds labels")),
        [only] => return Ok(only),
        _ => {}
    }
    let mut holding = Vec::new();
    let mut lacking = String::new();
    for worksheet in filled {
        match header::require(worksheet, wanted) {
            Ok(_) => holding.push(worksheet),
            Err(error) => {
                lacking +=
                    &format!("\nworksheet '{}': {}", clipped(&worksheet.name), error.unspelled())
            }
        }
    }
    match holding[..] {
        [only] => Ok(only),
        [] => Err(Error::file(format!("no worksheet has such a column{lacking}"))
            .concerning(wanted.role.column())),
        _ => {
            let names = quoted_list(holding.iter().map(|worksheet| &worksheet.name));
            Err(Error::file(format!("several worksheets could hold the labels: {names}"))
                .and(format!("choose one with {}", set_to("worksheet", "NAME")))
                .concerning("worksheet"))
        }
    }
}
