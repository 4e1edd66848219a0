//! Finding the header row, and the named columns in it.

use super::Wanted;
use super::grid::{Grid, Numbering, Row, SAMPLE_ROWS};
use crate::Error;
use crate::message::{set_to, setting};
use crate::words::{escaped, quoted_list};

pub struct Header {
    pub line: u32,
    pub width: usize,
    /// Each field that has a name, with it.
    names: Vec<(usize, String)>,
}

impl Header {
    fn new(line: u32, row: &dyn Row) -> Header {
        let names =
            row.filled().into_iter().map(|(field, name)| (field, name.to_owned())).collect();
        Header { line, width: row.width(), names }
    }

    /// The columns that `name` means: those so called, or the Nth of them for `NAME#N`.
    fn matches(&self, name: &str) -> Vec<&(usize, String)> {
        let called = |name: &str| {
            Vec::from_iter(self.names.iter().filter(|(_, other)| same_name(name, other)))
        };
        let nth = || {
            let (name, n) = name.rsplit_once('#')?;
            called(name).get(n.trim().parse::<usize>().ok()?.checked_sub(1)?).copied()
        };
        Some(called(name)).filter(|all| !all.is_empty()).unwrap_or_else(|| Vec::from_iter(nth()))
    }

    /// The field that `name` means, and its name as the file spells it.
    pub fn column(&self, name: &str) -> Result<(usize, String), Error> {
        match self.matches(name)[..] {
            [column] => Ok(column.clone()),
            ref several => Err(Error::file(format!(
                "line {} has {} columns named '{}'\n  choose one:  {}",
                self.line,
                several.len(),
                escaped(name),
                quoted_list((1..=several.len()).map(|n| format!("{}#{n}", name.trim())))
            ))),
        }
    }

    /// Whether `row` is this header again, as where files were joined.
    pub fn is_repeated_by(&self, row: &dyn Row) -> bool {
        let same = |(field, name): &(usize, String)| super::unwrapped(row.get(*field)) == name;
        self.names.len() > 1 && self.names.iter().all(same)
    }

    pub fn listing(&self) -> String {
        format!("line {} has:  {}", self.line, quoted_list(self.names.iter().map(|(_, name)| name)))
    }
}

/// Names are alike in any letter case, and with any spaces or line breaks between words.
pub fn same_name(a: &str, b: &str) -> bool {
    fn folded(name: &str) -> impl Iterator<Item = char> {
        name.split_whitespace()
            .flat_map(|word| word.chars().flat_map(char::to_lowercase).chain([' ']))
    }
    folded(a).eq(folded(b))
}

/// The first of the first `rows` rows that holds all the headings. A name that
/// stands alone is a title if a wider row soon repeats it.
pub fn find(grid: &dyn Grid, headings: &[&str], rows: usize) -> Result<Option<Header>, Error> {
    const TITLE_LINES: u32 = 10;
    let mut found: Option<Header> = None;
    grid.scan(rows, &mut |line, row| {
        let row = Header::new(line, row);
        if found.as_ref().is_some_and(|title| row.line - title.line > TITLE_LINES) {
            return true;
        }
        let is_wide = row.names.len() > 1;
        if (is_wide || found.is_none()) && headings.iter().all(|name| !row.matches(name).is_empty())
        {
            found = Some(row);
            return is_wide;
        }
        false
    })?;
    Ok(found)
}

/// The row that looks most like a header: it has the most of `headings`, then
/// most nearly the width of the data, then stands first.
pub fn likeliest(grid: &dyn Grid, headings: &[&str]) -> Result<Option<Header>, Error> {
    let mut rows = Vec::new();
    grid.scan(SAMPLE_ROWS, &mut |line, row| {
        rows.push(Header::new(line, row));
        false
    })?;
    let mut sizes = Vec::from_iter(rows.iter().map(|row| row.names.len()));
    sizes.sort_unstable();
    let score = |row: &Header| {
        let held = headings.iter().filter(|name| !row.matches(name).is_empty()).count();
        (held, row.names.len().min(sizes[sizes.len() * 9 / 10]))
    };
    Ok(rows.into_iter().rev().max_by_key(score))
}

/// The header that has the wanted names, if any are wanted.
pub fn require(grid: &dyn Grid, wanted: &Wanted) -> Result<Option<Header>, Error> {
    let headings = wanted.headings();
    if headings.is_empty() {
        return Ok(None);
    }
    if let Some(header) = find(grid, &headings, usize::MAX)? {
        return Ok(Some(header));
    }
    let Some(header) = likeliest(grid, &headings)? else {
        return Err(Error::file("all its cells are empty; name a file that holds labels"));
    };
    let missing = headings.iter().filter(|name| header.matches(name).is_empty());
    let way_out = match header.names.len() {
        1 => format!(
            "\n  for a plain list with no header, leave out {}",
            setting(wanted.role.column())
        ),
        _ if grid.numbering() == Numbering::Lines && !headings.concat().is_ascii() => {
            format!(
                "\n  if those are garbled, name the encoding, as in {}",
                set_to("encoding", "gbk")
            )
        }
        _ => String::new(),
    };
    let missing = quoted_list(missing);
    Err(Error::file(format!("no column is named {missing}\n  {}{way_out}", header.listing()))
        .concerning(wanted.role.column()))
}
