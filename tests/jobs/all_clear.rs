//! A pair that is planted in a table is never cleared, however the table is saved.

use halfturn::job::{self, Check, Set, Source};
use proptest::prelude::*;
use proptest::sample::{Index, select, subsequence};

use crate::{pairs, tags};

const COLUMNS: [&str; 4] = ["site", "tag", "grams", "note"];
const SITE: usize = 0;
const TAG: usize = 1;
const NOTE: usize = 3;

type Row = [String; 4];

/// Ways of saving a table that lose nothing.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Harmless {
    Title,
    Footer,
    BlankRows,
    ShortRows,
    NotesOfSeveralLines,
    RepeatedHeader,
    InvisibleMarks,
    Crlf,
}

/// Ways that can hide the second label of the pair.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Hiding {
    DittoSites,
    DittoNotes,
    OtherSeparator,
    OtherOrder,
    SecondHeader,
    UnquotedSeparator,
    ErrorValue,
    Formula,
    /// A cell before the label is left out, and the row is short.
    ShiftedLeft,
    /// The same in a spreadsheet, which fills the row up.
    ShiftedLeftAndFilled,
    ShiftedRight,
    TwoInOneCell,
    Marked,
    Remark,
    FullWidth,
    /// The second header calls the labels' column something else.
    Renamed,
    /// The second file is joined with no header, or to a line that has no end.
    NoHeader,
    NoLineEnd,
}

#[derive(Clone, Debug)]
struct Saving {
    order: Vec<usize>,
    delimiter: char,
    harmless: Vec<Harmless>,
    hiding: Vec<Hiding>,
}

impl Saving {
    /// The table as text. What hides a label begins at the row `joint`.
    fn text(&self, rows: &[Row], joint: usize) -> String {
        let has = |form| self.harmless.contains(&form);
        let hides = |form| self.hiding.contains(&form);
        let mut order = self.order.clone();
        let mut delimiter = self.delimiter.to_string();
        let line = |cells: &Row, order: &[usize], delimiter: &str| {
            let line =
                Vec::from_iter(order.iter().map(|&column| cells[column].as_str())).join(delimiter);
            // Among short rows, nothing shows that a stray separator has made one longer.
            if has(Harmless::ShortRows) && !hides(Hiding::UnquotedSeparator) {
                line.trim_end_matches(delimiter).to_owned()
            } else {
                line
            }
        };
        let header = COLUMNS.map(String::from);
        let mut lines = Vec::from_iter(has(Harmless::Title).then(|| "Voles, June 2024".to_owned()));
        lines.push(line(&header, &order, &delimiter));
        for (i, row) in rows.iter().enumerate() {
            if i == joint {
                if hides(Hiding::OtherSeparator) {
                    delimiter = if delimiter == ";" { "," } else { ";" }.to_owned();
                }
                // With no header either, the labels would be one more column of numbers.
                order.rotate_left(usize::from(
                    hides(Hiding::OtherOrder) && !hides(Hiding::NoHeader),
                ));
                let mut header = header.clone();
                if hides(Hiding::Renamed) {
                    header[TAG] = "ID".into();
                }
                let joins =
                    [Hiding::SecondHeader, Hiding::OtherOrder, Hiding::Renamed, Hiding::NoLineEnd];
                if (has(Harmless::RepeatedHeader) || joins.into_iter().any(hides))
                    && !hides(Hiding::NoHeader)
                {
                    let end = lines
                        .pop_if(|_| hides(Hiding::NoLineEnd) && !hides(Hiding::OtherSeparator))
                        .unwrap_or_default();
                    lines.push(end + &line(&header, &order, &delimiter));
                }
            }
            let mut typed =
                line(&self.typed(row.clone(), i, joint, &delimiter), &order, &delimiter);
            let may_shift = i == joint && order[0] != TAG && order[0] != NOTE;
            if may_shift && (hides(Hiding::ShiftedLeft) || hides(Hiding::ShiftedLeftAndFilled)) {
                typed = typed.split_once(&delimiter).unwrap().1.to_owned();
                typed += if hides(Hiding::ShiftedLeft) { "" } else { &delimiter };
            } else if i == joint && hides(Hiding::ShiftedRight) {
                typed.insert_str(0, &delimiter);
            }
            lines.push(typed);
            lines.extend((has(Harmless::BlankRows) && i % 2 == 0).then(String::new));
        }
        // In the labels' own column a footer would be an odd cell.
        lines.extend(
            (has(Harmless::Footer) && order[0] != TAG).then(|| "checked in June".to_owned()),
        );
        (lines.join("\n") + "\n").replace('\n', if has(Harmless::Crlf) { "\r\n" } else { "\n" })
    }

    fn typed(&self, mut row: Row, i: usize, joint: usize, delimiter: &str) -> Row {
        if self.harmless.contains(&Harmless::NotesOfSeveralLines) && i.is_multiple_of(3) {
            row[NOTE] = format!("\"torn ear{delimiter} left\nhealed{delimiter} June\"");
        }
        if self.harmless.contains(&Harmless::InvisibleMarks) {
            row[TAG].insert(1, '\u{200b}');
        }
        for form in &self.hiding {
            match form {
                // With a header stuck to it, the mark would open a sound quoted note.
                Hiding::DittoNotes | Hiding::DittoSites
                    if self.hiding.contains(&Hiding::NoLineEnd) => {}
                Hiding::DittoSites if i + 1 >= joint && i <= joint + 2 => row[SITE] = "\"".into(),
                Hiding::DittoNotes if i + 1 >= joint && i <= joint => row[NOTE] = "\"".into(),
                Hiding::UnquotedSeparator if i == joint => {
                    row[SITE] = format!("wood{delimiter} north")
                }
                // These hold no label to be found elsewhere, so they must stay in their column.
                Hiding::ErrorValue | Hiding::Formula if self.hiding.len() > 1 => {}
                Hiding::ErrorValue if i == joint => row[TAG] = "#REF!".into(),
                Hiding::Formula if i == joint => row[TAG] = "=B2+102".into(),
                Hiding::TwoInOneCell if i == joint => row[TAG].insert_str(0, "437/"),
                Hiding::Marked if i == joint => row[TAG] = format!("#{}?", row[TAG]),
                Hiding::Remark if i == joint => row[TAG] += " (lost)",
                Hiding::FullWidth if i == joint => row[TAG] = "９８８".into(),
                _ => {}
            }
        }
        row
    }
}

fn savings(most_hiding: usize) -> impl Strategy<Value = Saving> {
    use Harmless::*;
    use Hiding::*;
    let harmless = vec![
        Title,
        Footer,
        BlankRows,
        ShortRows,
        NotesOfSeveralLines,
        RepeatedHeader,
        InvisibleMarks,
        Crlf,
    ];
    let hiding = vec![
        DittoSites,
        DittoNotes,
        OtherSeparator,
        OtherOrder,
        SecondHeader,
        UnquotedSeparator,
        ErrorValue,
        Formula,
        ShiftedLeft,
        ShiftedLeftAndFilled,
        ShiftedRight,
        TwoInOneCell,
        Marked,
        Remark,
        FullWidth,
        Renamed,
        NoHeader,
        NoLineEnd,
    ];
    let order = Just(vec![0, 1, 2, 3]).prop_shuffle();
    (
        order,
        select(vec![',', ';', '\t', '|']),
        subsequence(harmless, 0..=8),
        subsequence(hiding, 0..=most_hiding),
    )
        .prop_map(|(order, delimiter, harmless, hiding)| Saving {
            order,
            delimiter,
            harmless,
            hiding,
        })
}

/// Rows whose labels all hold a 3, and so make no pair.
fn clean_rows() -> impl Strategy<Value = Vec<Row>> {
    let row = ("wood|fen|North bank", "[1-9]3[0-9]", "[1-4][0-9]|", "|lost|in a trap");
    proptest::collection::vec(row.prop_map(<[String; 4]>::from), 3..12)
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 5000,
        rng_seed: proptest::test_runner::RngSeed::Fixed(8824),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_planted_pair_is_never_cleared(mut rows in clean_rows(), saving in savings(3), at: Index) {
        let joint = 1 + at.index(rows.len() - 1);
        rows[0][TAG] = "886".into();
        rows[joint][TAG] = "988".into();
        let text = saving.text(&rows, joint);
        if let Ok(audit) = job::check(Check::new(tags(&*text)), &mut Vec::new()) {
            prop_assert!(pairs(&audit).contains(&"886/988".to_owned()) || audit.pairs().len() > 0 && audit.doubtful() > 0, "{text}");
        }
        // With no glyph that turns, a label is withdrawn only if it was itself read.
        let labels = rows.iter().map(|row| &row[TAG]);
        let set = Set::new(labels).glyphs("-".parse::<halfturn::Turn>().unwrap()).issued(tags(&*text));
        if let Ok(free) = job::count(set, &mut Vec::new()) {
            prop_assert_eq!(free.labels(), 0.into(), "{}", text);
        }
    }

    #[test]
    fn a_clean_table_in_a_harmless_form_is_cleared(rows in clean_rows(), saving in savings(0), at: Index) {
        let text = saving.text(&rows, at.index(rows.len()));
        let mut warnings = Vec::new();
        let source: Source = tags(&*text);
        let audit = job::check(Check::new(source), &mut warnings).map(|audit| (audit.cells(), pairs(&audit)));
        prop_assert_eq!((audit, warnings), (Ok((rows.len(), vec![])), vec![]), "{}", text);
    }
}
