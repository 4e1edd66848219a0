//! The file of corrections, read and written. `docs/corrections.md` is its format.

use super::Records;
use crate::audit::corrections::{Correction, Decided, Typed};
use crate::job::{Input, Source, csv};
use crate::table::whole::{self, Table};
use crate::table::{self, Columns, Role, Value, Wanted, cleaned, folded};
use crate::{Error, Message, msg};

/// The file's own columns, in the order in which they are written.
const OWN: [&str; 6] = ["correct", "why", "probably", "level", "records", "reasons"];

/// The column that chooses among rows which are equal in every other.
const NTH: &str = "@nth";

/// What a column of the file holds.
#[derive(Clone, PartialEq)]
enum Heading {
    /// Row numbers, as R and pandas write them.
    Unnamed,
    Own(&'static str),
    Label(usize),
    Condition(String),
}

impl Heading {
    fn is_note(&self) -> bool {
        matches!(self, Heading::Own("why" | "reasons"))
    }
}

impl Records<'_> {
    /// The decided rows of each table of corrections. The columns that those have `renamed` are added to that list.
    pub(super) fn read_corrections(
        &self,
        renamed: &mut Vec<String>,
    ) -> Result<Vec<Vec<Decided>>, Error> {
        let (names, label_names) = ([OWN[0].to_owned()], &self.label_names());
        let wanted = Wanted {
            names: &names,
            fields: &[],
            header_line: 0,
            worksheets: &[],
            all_worksheets: true,
            ..self.source.wanted(Role::Corrections, Columns::default())?
        };
        let mut files = Vec::new();
        whole::each(&self.decisions.files, &wanted, &mut |table| {
            renamed.extend_from_slice(&table.renamed);
            files.push(Reader { table, label_names, wanted: &wanted }.rows()?);
            Ok(())
        })?;
        Ok(files)
    }
}

/// Whether some files have anything under `correct`.
pub fn has_decisions(files: Vec<Input>) -> bool {
    let source = Source::new(files).column([OWN[0]]);
    let columns = Columns { is_scanned: true, ..Columns::default() };
    let cells = source.read(Role::Corrections, columns, &mut Vec::new());
    cells.is_ok_and(|cells| cells.labels().any(|text| !text.is_empty()))
}

struct Reader<'a> {
    table: &'a Table<'a>,
    label_names: &'a [String],
    wanted: &'a Wanted<'a>,
}

impl Reader<'_> {
    fn rows(&self) -> Result<Vec<Decided>, Error> {
        let (mut headings, mut rows) = (Vec::<Heading>::new(), Vec::new());
        let origin = self.table.origin();
        self.table.rows_as_decoded(|line, cells| {
            let in_line = |cause| Error::file(cause).within(origin.numbering.name(line));
            if Some(line) < self.table.header_line {
                return Ok(());
            }
            // Each season's rows may have been appended with their own header.
            let is_heading = |(field, (text, _)): (usize, &(&str, _))| {
                text.trim().eq_ignore_ascii_case(OWN[0])
                    && !headings.get(field).is_some_and(Heading::is_note)
            };
            if cells.iter().enumerate().any(is_heading) {
                let found = self.headings(cells);
                if found.iter().any(|heading| matches!(heading, Heading::Label(_))) {
                    headings = found;
                    return Ok(());
                }
            }
            if headings.is_empty() {
                let names = Message::quoted(self.label_names);
                return Err(in_line(msg!("corrections-no-label-column", names)));
            }
            let decided =
                self.row(&headings, cells, origin.name_lines(&[line])).map_err(in_line)?;
            if let Some(Decided { row, .. }) = &decided {
                let conditions = row.conditions.iter().flat_map(|(name, value)| [name, value]);
                let used = conditions.chain([&row.label, &row.correct, &row.why]);
                self.table.refuse_garbled(line, used.map(String::as_str))?;
            }
            rows.extend(decided);
            Ok(())
        })?;
        Ok(rows)
    }

    fn headings(&self, cells: &[(&str, &Value)]) -> Vec<Heading> {
        let names = cells.iter().map(|(text, _)| cleaned(text));
        let names =
            Vec::from_iter(names.map(|it| self.wanted.renames.of(&it).unwrap_or(&it).to_owned()));
        let heading = |name: &String| {
            let (name, own) =
                (in_table(name), OWN.iter().chain([&NTH]).find(|own| **own == folded(name)));
            match (own, self.label_names.iter().position(|it| folded(it) == folded(&name))) {
                (Some(own), _) => Heading::Own(own),
                (_, Some(nth)) => Heading::Label(nth),
                _ if name.is_empty() => Heading::Unnamed,
                _ => match name
                    .strip_suffix("#2")
                    .filter(|it| is_among_several(it, self.label_names))
                {
                    Some(other_label) => Heading::Condition(other_label.to_owned()),
                    None => Heading::Condition(name),
                },
            }
        };
        names.iter().map(heading).collect()
    }

    fn row(
        &self,
        headings: &[Heading],
        cells: &[(&str, &Value)],
        at: Message,
    ) -> Result<Option<Decided>, Message> {
        let filled =
            headings.iter().zip(cells).filter(|(_, it)| !table::is_missing(&cleaned(it.0)));
        let own = |name| filled.clone().find(|(it, _)| **it == Heading::Own(name)).map(|it| it.1);
        let note = |name| own(name).map_or(String::new(), |cell| unguarded(cell.0).to_owned());
        let Some(&(correct, value)) = own("correct") else { return Ok(None) };

        let mut labels = Vec::new();
        let mut conditions = Vec::new();
        for (heading, &(text, value)) in headings.iter().zip(cells) {
            match heading {
                Heading::Label(nth) if !table::is_missing(&cleaned(text)) => {
                    labels.push((*nth, text.trim()));
                }
                Heading::Condition(name) if !cleaned(text).is_empty() => {
                    conditions.push((name.clone(), value.bare(text).trim().to_owned()));
                }
                _ => {}
            }
        }
        let [(column, label)] = labels[..] else {
            return Err(msg!("correction-one-label", names = Message::quoted(self.label_names)));
        };
        let number = |name| {
            let parsed = |&(text, _): &(&str, _)| {
                cleaned(text).parse().map_err(|_| msg!("correction-records", name, text))
            };
            own(name).map(parsed).transpose()
        };
        let row = Correction {
            column,
            label: label.to_owned(),
            conditions,
            correct: correct.trim().to_owned(),
            why: note("why"),
            probably: note("probably"),
            level: note("level"),
            nth: number(NTH)?,
            records: number("records")?,
            reasons: note("reasons"),
        };
        let label = Typed::new(label, self.wanted);
        let correct = Typed::correct(correct, &label.text, self.wanted);
        let correct = correct.map_err(|error| error.message().clone())?;
        let is_date = value.formatted().is_some_and(|(_, format)| format.is_moment());
        Ok(Some(Decided { row, label, correct, is_date, at }))
    }
}

/// Whether `name` is one of several columns of labels. As a condition, the file calls it `name#2`.
fn is_among_several(name: &str, label_names: &[String]) -> bool {
    label_names.len() > 1 && label_names.iter().any(|other| folded(other) == folded(name))
}

/// A note without the mark that kept a spreadsheet from running it.
fn unguarded(note: &str) -> &str {
    let note = note.trim();
    note.strip_prefix('\'').filter(|rest| csv::is_formula(rest)).unwrap_or(note)
}

/// A name that one of the file's own columns has, and its number among its namesakes.
fn namesake(name: &str) -> Option<(&str, usize)> {
    let (stem, nth) = name.rsplit_once('#').unwrap_or((name, "1"));
    OWN.contains(&&*folded(stem)).then_some((stem, nth.trim().parse().ok()?))
}

/// The file's `why#2` is the table's `why`.
fn in_table(heading: &str) -> String {
    match namesake(heading) {
        Some((stem, 2)) => stem.to_owned(),
        Some((stem, nth @ 3..)) => format!("{stem}#{}", nth - 1),
        _ => heading.to_owned(),
    }
}

fn in_file(name: &str) -> String {
    namesake(name).map_or(name.to_owned(), |(stem, nth)| format!("{stem}#{}", nth + 1))
}

/// The header, and a row of cells for each correction.
pub fn rows(label_names: &[String], corrections: &[Correction]) -> Vec<Vec<String>> {
    let mut names: Vec<&str> = Vec::new();
    for (name, _) in corrections.iter().flat_map(|row| &row.conditions) {
        if names.iter().all(|other| folded(other) != folded(name)) {
            names.push(name);
        }
    }
    let condition = |name: &&str| match is_among_several(name, label_names) {
        true => format!("{name}#2"),
        false => in_file(name),
    };
    let header = label_names.iter().map(|name| in_file(name)).chain(names.iter().map(condition));
    let has_nth = corrections.iter().any(|row| row.nth.is_some());
    let cells = |row: &Correction| {
        let labels =
            (0..label_names.len()).map(|nth| if nth == row.column { &row.label } else { "" });
        let conditions = names.iter().map(|name| {
            let own = row.conditions.iter().find(|(other, _)| folded(other) == folded(name));
            own.map_or("", |(_, value)| value)
        });
        let [nth, records] =
            [row.nth, row.records].map(|it| it.map(|it| it.to_string()).unwrap_or_default());
        let own = [&*row.correct, &row.why, &row.probably, &row.level, &records, &row.reasons];
        labels
            .chain(conditions)
            .chain(has_nth.then_some(&*nth))
            .chain(own)
            .map(str::to_owned)
            .collect()
    };
    let header =
        header.chain(has_nth.then_some(NTH).into_iter().chain(OWN).map(str::to_owned)).collect();
    [header].into_iter().chain(corrections.iter().map(cells)).collect()
}

/// The same as CSV.
pub fn write(label_names: &[String], corrections: &[Correction]) -> String {
    let line = |row: Vec<String>| {
        Vec::from_iter(row.iter().map(|it| csv::table_cell(it))).join(",") + "\n"
    };
    let text = String::from_iter(rows(label_names, corrections).into_iter().map(line));
    // Without a byte order mark, Excel would take it for a legacy encoding.
    if text.is_ascii() { text } else { format!("\u{feff}{text}") }
}
