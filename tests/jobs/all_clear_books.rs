//! A pair that is planted in a workbook is never cleared, however the workbook is laid out.

use halfturn::job::{self, Check, Set, Source};
use proptest::prelude::*;
use proptest::sample::{Index, subsequence};

use crate::books::{Cell, Merge, Sheet, in_every_format};
use crate::{pairs, tags};

/// Ways of saving the table. All but the last three lose nothing.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Form {
    Title,
    TagsFirst,
    MergedSites,
    FormattedTags,
    CalculatedTags,
    TwoWorksheets,
    UncalculatedTag,
    UncalculatedSite,
    ErrorValue,
}

use Form::*;

const HARMLESS: [Form; 6] =
    [Title, TagsFirst, MergedSites, FormattedTags, CalculatedTags, TwoWorksheets];
const HIDING: [Form; 3] = [UncalculatedTag, UncalculatedSite, ErrorValue];

fn label(number: u16) -> String {
    format!("{number:04}")
}

/// The tags of one site. What hides a label does so in the row `joint`, where a second worksheet starts.
fn worksheets(numbers: &[u16], joint: usize, forms: &[Form]) -> Vec<Sheet> {
    let mut rows = Vec::from_iter(numbers.iter().map(|&number| {
        let tag = match forms.contains(&FormattedTags) {
            true => Cell::Number(number.into()).formatted("0000", &label(number)),
            false => Cell::Text(label(number)),
        };
        vec!["wood".into(), if forms.contains(&CalculatedTags) { tag.calculated() } else { tag }]
    }));
    for form in forms {
        match form {
            UncalculatedSite => rows[joint][0] = Cell::Uncalculated,
            UncalculatedTag => rows[joint][1] = Cell::Uncalculated,
            ErrorValue => rows[joint][1] = Cell::Error("#REF!"),
            _ => {}
        }
    }
    if !forms.contains(&TwoWorksheets) {
        return vec![worksheet("all", &rows, forms)];
    }
    let notes = Sheet::new("notes", [["checked in June"]]);
    vec![worksheet("2024", &rows[..joint], forms), notes, worksheet("2025", &rows[joint..], forms)]
}

fn worksheet(name: &str, data: &[Vec<Cell>], forms: &[Form]) -> Sheet {
    let mut rows = vec![vec!["site".into(), "tag".into()]];
    rows.extend_from_slice(data);
    let is_merged = forms.contains(&MergedSites) && data.len() > 1;
    if is_merged {
        rows[2..].iter_mut().for_each(|row| row[0] = Cell::Blank);
    }
    if forms.contains(&TagsFirst) {
        rows.iter_mut().for_each(|row| row.reverse());
    }
    if forms.contains(&Title) {
        rows.insert(0, vec!["Voles, June 2024".into()]);
    }
    let site = u16::from(forms.contains(&TagsFirst));
    let data_rows = (rows.len() - data.len()) as u16..=rows.len() as u16 - 1;
    let merges =
        Vec::from_iter(is_merged.then_some(Merge { rows: data_rows, columns: site..=site }));
    Sheet { merges, ..Sheet::new(name, rows) }
}

fn pooled(file: Vec<u8>) -> Source {
    tags(file).all_worksheets(true)
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 200,
        rng_seed: proptest::test_runner::RngSeed::Fixed(8824),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_planted_pair_is_found_or_doubted(
        // These all hold a 3, and so make no pair.
        mut numbers in proptest::collection::vec(300..400u16, 3..9),
        harmless in subsequence(&HARMLESS, 0..=6),
        hiding in subsequence(&HIDING, 0..=1),
        at: Index,
    ) {
        let joint = 1 + at.index(numbers.len() - 1);
        numbers[0] = 86;
        numbers[joint] = 9800;
        for file in in_every_format(&worksheets(&numbers, joint, &[&harmless[..], &hiding].concat())) {
            let request = Check::new(pooled(file.clone())).group_by(["site"]);
            match job::check(request, &mut Vec::new()) {
                Ok(audit) => prop_assert_eq!(pairs(&audit), ["0086/9800"]),
                Err(error) => prop_assert!(!hiding.is_empty(), "{error}"),
            }
            // With no glyph that turns, a label is withdrawn only if it was itself read.
            let set = Set::new(numbers.iter().map(|&number| label(number))).glyphs("-".parse::<halfturn::Turn>().unwrap());
            match job::count(set.issued(pooled(file)), &mut Vec::new()) {
                Ok(free) => prop_assert_eq!(free.labels(), 0.into()),
                Err(error) => prop_assert!(!hiding.is_empty(), "{error}"),
            }
        }
    }
}
