//! Finding the header row, and the named columns in it.

use hashbrown::{HashMap, HashSet};

use super::Renames;
use super::cell::{cleaned, folded, has_digit, is_digits};
use super::further::Further;
use super::grid::{Grid, Numbering, Row};
use super::wanted::Headings;
use crate::{Error, Message, msg};

/// A column of a grid.
#[derive(Clone)]
pub struct Field {
    /// Counted from 0.
    pub index: usize,
    /// The header as the file spells it, or else the field's number.
    pub name: String,
}

impl Field {
    pub fn numbered(index: usize) -> Field {
        Field { index, name: (index + 1).to_string() }
    }
}

#[derive(Clone)]
pub struct Header {
    pub line: u32,
    pub width: usize,
    /// The fields that have a name.
    pub fields: Vec<Field>,
    /// The positions in `fields` of each folded name. The map keeps a short row cheap, however wide the header is.
    by_name: HashMap<String, Vec<usize>>,
    /// The names, folded, that are read as others, and so are not in `by_name`.
    pub renamed: HashSet<String>,
    numbering: Numbering,
}

impl Header {
    pub fn new(line: u32, row: &dyn Row, numbering: Numbering, renames: &Renames) -> Header {
        Header::of(line, row.width(), row.filled(), numbering, renames)
    }

    fn of(
        line: u32,
        width: usize,
        cells: Vec<(usize, &str)>,
        numbering: Numbering,
        renames: &Renames,
    ) -> Header {
        let field = |(index, name)| Field { index, name: cleaned(name).into_owned() };
        let fields = Vec::from_iter(cells.into_iter().map(field));
        let mut by_name: HashMap<String, Vec<usize>> = HashMap::new();
        let mut renamed = HashSet::new();
        for (position, field) in fields.iter().enumerate() {
            let new = renames.of(&field.name);
            renamed.extend(new.map(|_| folded(&field.name)));
            by_name.entry(folded(new.unwrap_or(&field.name))).or_default().push(position);
        }
        Header { line, width, fields, by_name, renamed, numbering }
    }

    /// The fields that are so called, in any letter case.
    fn called(&self, name: &str) -> Vec<&Field> {
        let positions = self.by_name.get(&folded(name)).into_iter().flatten();
        positions.map(|&position| &self.fields[position]).collect()
    }

    /// The fields that `name` may mean: those so called, or the Nth of them for `NAME#N`.
    fn matches(&self, name: &str) -> Vec<&Field> {
        let nth = || {
            let (name, n) = name.rsplit_once('#')?;
            self.called(name).get(n.trim().parse::<usize>().ok()?.checked_sub(1)?).copied()
        };
        let called = self.called(name);
        if called.is_empty() { Vec::from_iter(nth()) } else { called }
    }

    /// The name of a field, if it has one.
    pub fn at(&self, field: usize) -> Option<&str> {
        let position = self.fields.binary_search_by_key(&field, |field| field.index).ok()?;
        Some(&self.fields[position].name)
    }

    /// Whether it is a line of text. Only then is its number of cells known exactly.
    pub fn is_text(&self) -> bool {
        self.numbering == Numbering::Lines
    }

    pub fn holds(&self, name: &str) -> bool {
        !self.matches(name).is_empty()
    }

    /// The field that `name` means. Of several, the one spelled just so wins.
    pub fn field(&self, name: &str) -> Result<Field, Error> {
        let matches = self.matches(name);
        let is_exact = |field: &&Field| {
            field.name == name.trim() || self.renamed.contains(&folded(&field.name))
        };
        let exact = Vec::from_iter(matches.iter().copied().filter(is_exact));
        if let ([field], _) | (_, [field]) = (&matches[..], &exact[..]) {
            return Ok((*field).clone());
        }
        let line = self.numbering.name(self.line);
        let choices = Message::quoted((1..=matches.len()).map(|n| format!("{}#{n}", name.trim())));
        Err(Error::file(msg!("column-twice", line, count = matches.len(), name, choices)))
    }

    /// The name that means `field` and no other.
    pub fn unique_name(&self, field: &Field, renames: &Renames) -> String {
        let name = renames.of(&field.name).unwrap_or(&field.name);
        if self.field(name).is_ok_and(|found| found.index == field.index) {
            return name.to_owned();
        }
        let before = self.called(name).iter().take_while(|other| other.index < field.index).count();
        format!("{name}#{}", before + 1)
    }

    /// How many of this header's names stand among `cells`.
    pub fn names_among<'a>(&self, cells: impl IntoIterator<Item = &'a str>) -> usize {
        let cells = HashSet::<String>::from_iter(cells.into_iter().map(folded));
        let renamed = |cell| usize::from(self.renamed.contains(cell));
        cells.iter().map(|cell| self.by_name.get(cell).map_or(renamed(cell), Vec::len)).sum()
    }

    /// Whether this row is a title that only mentions a column of `later`, as `Tag` or `Tag,left ear` does.
    fn is_title_of(&self, later: &Header, follows_blank: bool) -> bool {
        let names = || later.fields.iter().map(|field| field.name.as_str());
        match self.fields.len() {
            1 => later.fields.len() > 1,
            _ => {
                let stands_out =
                    later.fields.len() > 2 || (later.fields.len() == 2 && follows_blank);
                stands_out && self.names_among(names()) == 1 && !names().any(is_digits)
            }
        }
    }

    pub fn listing(&self) -> Message {
        let names = Message::quoted(self.fields.iter().map(|field| &field.name));
        msg!("header-has", line = self.numbering.name(self.line), names)
    }
}

/// The fields of a frame that the reader needs, or `None` if `header` lacks one of the names.
/// Those beside the `labels` are among them, since a label may have slipped there.
pub fn named_fields(
    header: &[String],
    labels: &[String],
    others: &[String],
    renames: &[String],
) -> Option<Vec<usize>> {
    let renames = Renames::parse(renames).ok()?;
    let cells = Vec::from_iter(header.iter().map(String::as_str).enumerate());
    let header = Header::of(0, header.len(), cells, Numbering::Positions, &renames);
    // A column that is renamed stays, so that the reader knows that the frame has it.
    let renamed = header.fields.iter().filter(|field| renames.of(&field.name).is_some());
    let mut needed = std::collections::BTreeSet::from_iter(renamed.map(|field| field.index));
    let others =
        others.iter().filter(|name| header.holds(name) || Further::of_every_table(name).is_none());
    for (name, reach) in labels.iter().map(|name| (name, 1)).chain(others.map(|name| (name, 0))) {
        // `NAME#2` is found by counting the columns of that name, so they all stay.
        let spelled = &header.matches(name).first()?.name;
        for field in header.called(renames.of(spelled).unwrap_or(spelled)) {
            needed.extend(
                field.index.saturating_sub(reach)..header.width.min(field.index + reach + 1),
            );
        }
    }
    Some(Vec::from_iter(needed))
}

/// The first of the first `rows` rows that holds all the headings, unless that is a title.
pub fn find(grid: &dyn Grid, headings: &Headings, rows: usize) -> Result<Option<Header>, Error> {
    const TITLE_LINES: u32 = 10;
    let mut found: Option<Header> = None;
    let mut last_line = 0;
    grid.scan(rows, &mut |line, row| {
        if line < headings.first_line {
            return false;
        }
        let follows_blank = line > std::mem::replace(&mut last_line, line) + 1;
        if found.as_ref().is_some_and(|found| line - found.line > TITLE_LINES) {
            return true;
        }
        // A row of two names is a real header if a number stands below the wanted name.
        let heads_number = |found: &Header| {
            let wanted = headings.names.first().map(|name| found.matches(name)).unwrap_or_default();
            found.fields.len() > 1 && wanted.iter().any(|field| has_digit(row.get(field.index)))
        };
        if found.as_ref().is_some_and(heads_number) {
            return true;
        }
        let row = Header::new(line, row, grid.numbering(), headings.renames);
        let is_header = headings.names.iter().all(|name| row.holds(name))
            && found.as_ref().is_none_or(|found| found.is_title_of(&row, follows_blank));
        if is_header {
            found = Some(row);
        }
        // Only a name alone, or a name and its meaning, may be a title.
        found.as_ref().is_some_and(|found| found.fields.len() > 2)
    })?;
    Ok(found)
}
