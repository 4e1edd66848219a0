//! A file's labels, printed as they stand.

use std::ops::Range;

use super::request::one_line;
use super::{Sheet, too_few};
use crate::audit::loose;
use crate::audit::pairs::Pairing;
use crate::draw::face::Face;
use crate::draw::sheet as layout;
use crate::job::{List, Warning};
use crate::message::{set_to, setting};
use crate::table::{Beside, Cells, Columns, Role, has_digit, is_error};
use crate::words::{clipped, some};
use crate::{Count, Error, ErrorKind, Turn};

pub fn lay_out(request: Sheet, warnings: &mut Vec<Warning>) -> Result<layout::Sheet, Error> {
    refuse_settings_of_sets(&request.list)?;
    let design = request.design(false, warnings)?;
    let face = Face::new(request.chosen_font(warnings)?, None);
    let turn = request.list.set.turn()?;

    let caption = request.caption.as_deref().map(|name| Beside {
        setting: "caption",
        name,
        is_optional: false,
    });
    let columns = Columns { beside: Vec::from_iter(caption), ..Columns::default() };
    let cells = request.labels.read(Role::Printed, columns, warnings)?;
    loose::doubt_rows_without_label(&cells)?.refuse(&cells, "labels")?;
    if cells.skipped > 0 {
        let missing = some(cells.skipped, "cell");
        let warning = format!("passed over {missing} with no label: {}", cells.describe_skipped());
        warnings.push(Warning::new(warning).concerning("labels"));
    }
    if !request.labels.names_columns() {
        refuse_header(&cells)?;
    }
    // The whole file is judged, since parts that are printed apart are used together.
    warn_of_pairs(&cells, &turn, warnings);

    let part = part(&request.list, cells.len())?;
    let captions = request.caption.is_some().then(|| cells.beside(0));
    let caption = |cell: usize| {
        captions.and_then(|captions| captions.spelled(cells.row(cell))).unwrap_or_default()
    };
    // A name that a lookup did not find is `#N/A`.
    let is_failed = |&cell: &usize| caption(cell) == "#N/A" || is_error(caption(cell));
    let failed = Vec::from_iter(part.clone().filter(is_failed));
    if let Some(&first) = failed.first() {
        let warning = format!(
            "a spreadsheet's error, such as '{}', is printed as the caption for {}",
            clipped(caption(first)),
            cells.describe(&failed)
        );
        warnings.push(Warning::new(warning).concerning("caption"));
    }
    let labels = part.clone().map(|cell| (cells.label(cell), one_line(caption(cell))));
    let blame =
        |number: usize, error: Error| error.within(cells.locate(cells.line(part.start + number)));
    layout::Sheet::new(design, face, &turn, &Count::from(part.len() as u64), labels, blame)
}

fn refuse_settings_of_sets(list: &List) -> Result<(), Error> {
    let labels = setting("labels");
    if list.set.is_named() {
        return Err(Error::new(format!("give a set or {labels}, not both")));
    }
    let Some(name) = list.first_narrowing() else { return Ok(()) };
    let [name, skip, take] = [name, "skip", "take"].map(setting);
    Err(Error::new(format!("{name} works on a set, but {labels} prints a file as it stands"))
        .and(format!("for a part of the file, use {skip} and {take}")))
}

/// The cells that `skip` and `take` keep.
fn part(list: &List, cells: usize) -> Result<Range<usize>, Error> {
    let at_most = |count: &Count, most: usize| {
        count.to_u64().map_or(most, |count| count.min(most as u64) as usize)
    };
    let start = at_most(&list.skipped()?, cells);
    let left = cells - start;
    match list.taken()? {
        None => Ok(start..cells),
        Some(take) if take <= Count::from(left as u64) => Ok(start..start + at_most(&take, left)),
        Some(take) => Err(too_few(&List::shortfall(&take, left))),
    }
}

/// A plain list has no header, so one that is there would take a label, and shift all the rest.
fn refuse_header(cells: &Cells) -> Result<(), Error> {
    let is_first =
        |&cell: &usize| cell == 0 || cells.line(cell - 1).origin != cells.line(cell).origin;
    // A program's list can have no header.
    let is_word =
        |&cell: &usize| !has_digit(cells.label(cell)) && cells.place(cell).row().is_none();
    let firsts = Vec::from_iter((0..cells.len()).filter(is_first));
    let numbered = cells.labels().filter(|label| has_digit(label)).count();
    let Some(&first) =
        firsts.iter().find(|cell| is_word(cell) && 2 * numbered > cells.len() - firsts.len())
    else {
        return Ok(());
    };
    let name = clipped(cells.label(first));
    let field = set_to("field", cells.place(first).column());
    let cause = format!("{}: '{name}' may be a header", cells.locate(cells.line(first)));
    Err(Error::of_kind(ErrorKind::Doubtful, cause)
        .and(format!("if it is:         {}", set_to("column", &name)))
        .and(format!("if it is a label: {field}"))
        .concerning("labels"))
}

fn warn_of_pairs(cells: &Cells, turn: &Turn, warnings: &mut Vec<Warning>) {
    const SHOWN: usize = 5;
    let pairing = Pairing::new(cells, turn);
    if pairing.pairs.is_empty() {
        return;
    }
    let pairs = some(pairing.pairs.len(), "pair");
    let mut text = format!("{pairs} of labels can be taken for each other when turned");
    for pair in pairing.pairs.iter().take(SHOWN) {
        let holders = [&pair.a, &pair.b].map(|holders| pairing.cells(holders));
        let [a, b] = holders.map(|holders| clipped(cells.label(holders[0])));
        let [a_at, b_at] = holders.map(|holders| cells.describe(holders));
        text += &format!("\n  {a} ↔ {b}   {a_at} ↔ {b_at}");
    }
    if let more @ 1.. = pairing.pairs.len().saturating_sub(SHOWN) {
        text += &format!("\n  and {more} more; check the file to see them all");
    }
    warnings.push(Warning::new(text).concerning("labels"));
}
