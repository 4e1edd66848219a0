//! Loose labels: parts of cells that were not read as labels, though they have a label's shape.
//!
//! An example is the `988` of a row that was shifted into the column `sex`. This module only finds them. Each job then
//! decides whether they would change its answer.

pub mod doubts;
pub mod issued;
pub mod odd;
pub mod pairing;
mod pieces;

use hashbrown::{HashMap, HashSet};

use crate::audit::misreading::spelling::narrow;
use crate::table::{
    Cells, Form, Holds, Line, MAX_COSTLY, Shape, cleaned, has_digit, is_sentence, is_year, too_many,
};
use crate::{Error, Message, msg};
use doubts::{Cause, Doubts};
use odd::is_always_odd;
use pieces::{core, is_no_label, is_one_value, numbers, pieces};

/// If this many different labels have one shape, such as `B-502` or `595-85409`, they are a series and are not split.
const SERIES: usize = 10;

/// How many loose labels a message names.
const SHOWN: usize = 8;

pub struct Loose {
    pub text: String,
    pub at: Line,
    /// The name of its column, if that is not the labels'.
    pub column: Option<String>,
    /// The number of its group. If that is unknown, it could belong to any group.
    pub group: Option<u32>,
    pub place: Standing,
    /// Whether a label that was read has its length too, and not only its shape.
    pub is_alike: bool,
}

/// Where a loose label stands.
#[derive(Clone, Copy, PartialEq)]
pub enum Standing {
    /// In the cell that gave this label.
    Within(usize),
    /// In a label's cell, beside the label or in place of one.
    OwnCell,
    /// Elsewhere in a row that has a label.
    Beside,
    /// In a row that has none.
    Alone,
    /// It is a label that was read, but its group is not known.
    Ungrouped,
}

impl Loose {
    /// Whether it is likely to be a label. Outside the labels' column, it must have a label's length and not be a year.
    pub fn is_plausible(&self) -> bool {
        match self.place {
            Standing::Beside | Standing::Alone => self.is_alike && !is_year(&self.text),
            _ => true,
        }
    }
}

/// What the labels that were read are like.
struct Likeness<'a> {
    forms: HashSet<Form>,
    shapes: HashSet<Shape>,
    series: HashSet<Shape>,
    /// Whether most have no digit, so that any word could be one.
    is_words: bool,
    is_known: &'a dyn Fn(&str) -> bool,
}

/// Whether a label has letters, or numbers of different lengths around a hyphen. `301-302` and `86/301` may be two labels.
fn may_be_of_series(label: &str) -> bool {
    label.contains(char::is_alphabetic)
        || label.split_once('-').is_some_and(|(first, rest)| first.len() != rest.len())
}

impl<'a> Likeness<'a> {
    fn of(cells: &Cells, is_known: &'a dyn Fn(&str) -> bool) -> Likeness<'a> {
        let forms = Form::all_of(cells.labels());
        let mut by_shape: HashMap<Shape, HashSet<&str>> = HashMap::new();
        for label in cells.labels().filter(|label| may_be_of_series(label)) {
            let alike = by_shape.entry(Shape::of(label)).or_default();
            if alike.len() < SERIES && !is_always_odd(label) {
                alike.insert(label);
            }
        }
        by_shape.retain(|_, alike| alike.len() == SERIES);
        Likeness {
            shapes: forms.iter().map(|form| form.shape).collect(),
            forms,
            series: by_shape.into_keys().collect(),
            is_words: 2 * cells.labels().filter(|label| has_digit(label)).count() <= cells.len(),
            is_known,
        }
    }

    fn has_shape_of(&self, text: &str) -> bool {
        (self.is_words || has_digit(text)) && self.shapes.contains(&Shape::of(text))
    }

    fn pieces_of(&self, text: &str) -> Vec<String> {
        pieces(text)
            .into_iter()
            .filter(|piece| self.has_shape_of(piece) || (self.is_known)(piece))
            .map(String::from)
            .collect()
    }

    /// The loose labels in a label's own cell. If that is the column's only cell, every piece of it counts.
    fn within(&self, label: &str, is_only_cell: bool) -> Vec<String> {
        let text = narrow(label);
        let mut found = match may_be_of_series(label) && self.series.contains(&Shape::of(label)) {
            _ if is_only_cell => pieces(&text).into_iter().map(String::from).collect(),
            true => Vec::new(),
            false => self.pieces_of(&text),
        };
        found.push(core(&text).to_owned());
        found.retain(|piece| piece != label && !piece.is_empty());
        found
    }

    fn in_unread(&self, text: &str, holds: Holds) -> Vec<String> {
        let text = cleaned(text);
        let text = narrow(&text);
        match holds {
            Holds::Formula | Holds::Error | Holds::Dittos => Vec::new(),
            Holds::AsPart | Holds::InAnyGroup => vec![text.into_owned()],
            Holds::Hidden => {
                let numbers = numbers(&text).map(String::from);
                self.pieces_of(&text).into_iter().chain(numbers).collect()
            }
            Holds::InPieces if !is_one_value(&text) => self.pieces_of(&text),
            Holds::InPieces if (self.is_known)(&text) => vec![text.into_owned()],
            _ => Vec::from_iter(self.has_shape_of(&text).then(|| text.into_owned())),
        }
    }
}

/// The loose labels of `cells`, by line. `is_known` adds pieces of other shapes than the column's.
pub fn find(cells: &Cells, is_known: &dyn Fn(&str) -> bool) -> Result<Vec<Loose>, Error> {
    let is_whole = |label: &str| label.bytes().all(|byte| byte.is_ascii_alphanumeric());
    let likeness = std::cell::LazyCell::new(|| Likeness::of(cells, is_known));
    let mut found = Vec::new();
    let mut add = |mut texts: Vec<String>, at, column: &Option<String>, group, place| {
        texts.sort_unstable();
        texts.dedup();
        found.extend(texts.into_iter().map(|text| {
            let is_alike = likeness.forms.contains(&Form::of(&text)) || is_known(&text);
            Loose { text, at, column: column.clone(), group, place, is_alike }
        }));
        if found.len() > MAX_COSTLY { Err(too_many_loose()) } else { Ok(()) }
    };
    let searched = if cells.has_only_digits() && !cells.has_groups() { 0 } else { cells.len() };
    for (cell, label) in cells.labels().enumerate().take(searched) {
        let group = cells.known_group(cell);
        if group.is_none() {
            add(vec![label.to_owned()], cells.line(cell), &None, group, Standing::Ungrouped)?;
        }
        if !is_whole(label) && !is_no_label(label) {
            let pieces = likeness.within(label, cells.len() == 1);
            add(pieces, cells.line(cell), &None, group, Standing::Within(cell))?;
        }
    }
    for (text, cell, column) in cells.unread.iter() {
        let place = match cell.holds {
            Holds::AsPart | Holds::Hidden => Standing::OwnCell,
            Holds::InAnyGroup => Standing::Ungrouped,
            _ if cell.is_alone => Standing::Alone,
            _ => Standing::Beside,
        };
        add(likeness.in_unread(text, cell.holds), cell.at, column, cell.group, place)?;
    }
    found.sort_by_key(|loose| loose.at);
    Ok(found)
}

fn too_many_loose() -> Error {
    too_many(MAX_COSTLY, msg!("limit-loose")).concerning("files")
}

/// For a job that takes a filled cell whole: a row that has a loose label and none of its own is doubtful.
pub fn doubt_rows_without_label(cells: &Cells) -> Result<Doubts, Error> {
    let hidden = cells.unread.iter().filter(|(_, cell, _)| cell.holds == Holds::Hidden);
    let mut doubts = Vec::from_iter(
        hidden.map(|(text, cell, _)| (cell.at, None, Cause::Hidden(text.to_owned()))),
    );
    if cells.unread.iter().any(|(_, cell, _)| cell.is_alone) {
        let alone = find(cells, &|_| false)?
            .into_iter()
            .filter(|it| it.place == Standing::Alone && it.is_plausible());
        doubts.extend(alone.map(|loose| (loose.at, loose.column, Cause::OutOfPlace(loose.text))));
    }
    doubts.sort_by_key(|&(at, ..)| at);
    Ok(Doubts::of(cells).with(doubts))
}

/// What `suspects` made of the loose labels.
#[derive(Default)]
pub struct LoneLabels {
    /// Each cell that was read as its one loose label, as it stood.
    pub marked: Vec<(usize, String)>,
    /// One loose label of each row that has any beside its own.
    pub unread: Vec<Loose>,
}

/// For `suspects`: a cell with one loose label is read as that label, and one with several is read whole.
pub fn read_lone_labels(cells: &mut Cells) -> Result<LoneLabels, Error> {
    let mut found = find(cells, &|_| false)?;
    // `97 lost its ear` is a record of 97, but `shrub near 97` is not.
    let only_mentions =
        |text: &str, label: &str| is_sentence(text) && !core(text).starts_with(label);
    let within = |loose: &Loose| match loose.place {
        Standing::Within(cell) if !only_mentions(cells.label(cell), &loose.text) => {
            Some((cell, loose.text.clone()))
        }
        _ => None,
    };
    let mut pieces = Vec::from_iter(found.iter().filter_map(within));
    pieces.sort_unstable();
    let lone = pieces.chunk_by(|a, b| a.0 == b.0).filter(|in_cell| in_cell.len() == 1).flatten();
    let marked = lone.clone().map(|&(cell, _)| (cell, cells.label(cell).to_owned())).collect();
    cells.relabel(lone.cloned());
    found
        .retain(|it| matches!(it.place, Standing::Beside | Standing::OwnCell) && it.is_plausible());
    found.dedup_by_key(|loose| loose.at);
    Ok(LoneLabels { marked, unread: found })
}

impl LoneLabels {
    /// The warnings about odd cells, about cells that were read without their marks, and about other loose labels.
    pub fn warnings(&self, cells: &Cells) -> Vec<Message> {
        let marked = self.marked.iter().map(|(cell, was)| {
            let found = msg!("read-as", was, label = cells.label(*cell));
            msg!("found-at", place = cells.locate(cells.line(*cell)), found)
        });
        let marked = listing(msg!("marked-cells", cells = self.marked.len()), marked);
        let unread = self.unread.iter().map(|it| found_at(cells, it.at, &it.column, &it.text));
        let unread = listing(msg!("loose-rows", rows = self.unread.len()), unread);
        let ours = marked.into_iter().chain(unread).map(|warning| warning.concerning("files"));
        odd::warnings(cells, "files").into_iter().chain(ours).collect()
    }
}

/// `a.csv, line 4, column 'sex':  988`.
fn found_at(cells: &Cells, at: Line, column: &Option<String>, found: &str) -> Message {
    msg!("found-at", place = in_column(cells.locate(at), column), found)
}

fn in_column(place: Message, column: &Option<String>) -> Message {
    match column {
        Some(name) => msg!("in-column", place, name),
        None => place,
    }
}

/// A heading over the first few of `lines`, unless there are none.
fn listing(heading: Message, lines: impl ExactSizeIterator<Item = Message>) -> Option<Message> {
    (lines.len() > 0).then(|| heading.and_first(SHOWN, lines))
}
