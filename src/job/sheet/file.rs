//! A file's labels, printed as they stand.

use std::ops::Range;

use hashbrown::HashMap;

use super::request::one_line;
use super::{Sheet, too_few};
use crate::audit::loose;
use crate::audit::pairs::Pairing;
use crate::draw::face::Face;
use crate::draw::note::is_right_to_left;
use crate::draw::sheet as layout;
use crate::job::{List, Warning};
use crate::table::{Beside, Cells, Columns, Role, Values, has_digit, is_error};
use crate::{Count, Error, ErrorKind, Message, Turn, msg};

/// How many cases a warning names.
const SHOWN: usize = 5;

pub fn lay_out(request: Sheet, warnings: &mut Vec<Warning>) -> Result<layout::Imposition, Error> {
    refuse_settings_of_sets(&request.list)?;
    let design = request.design(false, warnings)?;
    let face = Face::new(request.fonts(warnings)?, None);
    let turn = &request.list.set.glyphs;

    let beside = Beside::required("caption", &request.caption);
    let columns = Columns { beside: beside.collect(), ..Columns::default() };
    let cells = request.labels.read(Role::Printed, columns, warnings)?;
    request.labels.warn_of_unused_renames(&[&cells], warnings);
    loose::doubt_rows_without_label(&cells)?.refuse(&cells, "labels")?;
    if cells.skipped > 0 {
        let warning =
            msg!("cells-passed-over", cells = cells.skipped, places = cells.describe_skipped());
        warnings.push(warning.concerning("labels"));
    }
    if !request.labels.names_columns() {
        refuse_header(&cells)?;
    }
    // The whole file is judged, since parts that are printed apart are used together.
    warn_of_pairs(&cells, turn, warnings);

    let part = part(&request.list, cells.len())?;
    let captions = Vec::from_iter((0..request.caption.len()).map(|column| cells.beside(column)));
    warnings.extend(shared_labels(&cells, &captions));
    warnings.extend(failed_lookups(&cells, &captions, part.clone()));
    let labels = part.clone().map(|cell| (cells.label(cell), caption(&captions, cells.row(cell))));
    let blame =
        |number: usize, error: Error| error.within(cells.locate(cells.line(part.start + number)));
    layout::Imposition::new(design, face, turn, &Count::from(part.len() as u64), labels, blame)
}

fn refuse_settings_of_sets(list: &List) -> Result<(), Error> {
    if list.set.is_named() {
        return Err(Error::new(msg!("set-and-labels")));
    }
    list.first_narrowing().map_or(Ok(()), |setting| Err(Error::new(msg!("only-for-sets", setting))))
}

/// The cells that `skip` and `take` keep.
fn part(list: &List, cells: usize) -> Result<Range<usize>, Error> {
    let at_most = |count: &Count, most: usize| {
        count.to_u64().map_or(most, |count| count.min(most as u64) as usize)
    };
    let start = at_most(&list.skip, cells);
    let left = cells - start;
    match &list.take {
        None => Ok(start..cells),
        Some(take) if *take <= Count::from(left as u64) => Ok(start..start + at_most(take, left)),
        Some(asked) => Err(too_few(msg!("too-few", asked, len = left))),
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
    let cause =
        msg!("maybe-header", name = cells.label(first), field = cells.place(first).column());
    Err(Error::of_kind(ErrorKind::Doubtful, cause)
        .within(cells.locate(cells.line(first)))
        .concerning("labels"))
}

/// The caption of a row: its cells in these columns, with a space between them.
fn caption(columns: &[&Values], row: usize) -> String {
    let mut parts = Vec::from_iter(columns.iter().flat_map(|it| it.spelled(row)).map(one_line));
    parts.retain(|part| !part.is_empty());
    // Next to Arabic, a cell such as `2024-05-12` would be drawn as `12-05-2024`.
    // Left-to-right marks around it keep the order that it has alone.
    if parts.iter().any(|part| part.contains(is_right_to_left)) {
        for part in parts.iter_mut().filter(|part| !part.contains(is_right_to_left)) {
            *part = format!("\u{200e}{part}\u{200e}");
        }
    }
    parts.join(" ")
}

/// A name that a spreadsheet's lookup did not find is `#N/A`.
fn failed_lookups(cells: &Cells, captions: &[&Values], part: Range<usize>) -> Option<Warning> {
    let error = |cell: usize| {
        let mut texts = captions.iter().flat_map(|column| column.spelled(cells.row(cell)));
        texts.find(|&text| text == "#N/A" || is_error(text))
    };
    let failed = Vec::from_iter(part.filter(|&cell| error(cell).is_some()));
    let text = error(*failed.first()?)?;
    Some(msg!("caption-is-error", text, places = cells.describe(&failed)).concerning("caption"))
}

/// A label may be printed twice, but not for two runners or samples.
fn shared_labels(cells: &Cells, captions: &[&Values]) -> Option<Warning> {
    if captions.is_empty() {
        return None;
    }
    let values = |cell| captions.iter().map(move |column| column.number(cells.row(cell)));
    let (mut firsts, mut shared) = (HashMap::new(), Vec::new());
    for (cell, label) in cells.labels().enumerate() {
        let first = firsts.entry(label).or_insert(Some(cell));
        shared.extend(first.take_if(|first| values(*first).ne(values(cell))).map(|it| [it, cell]));
    }
    let line = |both: &[usize; 2]| {
        let texts = both.map(|cell| caption(captions, cells.row(cell)));
        let label = cells.label(both[0]);
        msg!(
            "shared-label",
            label,
            captions = Message::quoted(texts),
            places = cells.describe(both)
        )
    };
    let warning =
        msg!("shared-labels", labels = shared.len()).and_first(SHOWN, shared.iter().map(line));
    (!shared.is_empty()).then(|| warning.concerning("labels"))
}

fn warn_of_pairs(cells: &Cells, turn: &Turn, warnings: &mut Vec<Warning>) {
    let pairing = Pairing::new(cells, turn);
    if pairing.pairs.is_empty() {
        return;
    }
    let mut warning = msg!("pairs-printed", pairs = pairing.pairs.len());
    for pair in pairing.pairs.iter().take(SHOWN) {
        let [a, b] = [&pair.a, &pair.b].map(|holders| pairing.cells(holders));
        let labels = msg!("both-sides", a = cells.label(a[0]), arrow = "↔", b = cells.label(b[0]));
        let places = msg!("both-sides", a = cells.describe(a), arrow = "↔", b = cells.describe(b));
        warning = warning.and(msg!("pair", labels, places));
    }
    if let more @ 1.. = pairing.pairs.len().saturating_sub(SHOWN) {
        warning = warning.and(msg!("more-in-check", more));
    }
    warnings.push(warning.concerning("labels"));
}
