//! The rows of CSV and JSON, which take their classes from prepared blocks.

use std::collections::BTreeMap;

use halfturn::job::{self, List, Set, Source};

use super::*;

/// The case's set as a job takes it, where `left` are the labels that its census holds.
fn request(case: &Case, left: &[String]) -> Set {
    let spellings = |items: &[Item]| Vec::from_iter(items.iter().map(|item| item.0.clone()));
    let labels = |items: &[Item]| BTreeSet::from_iter(items.iter().flat_map(|item| item.1.clone()));
    let set = Set::new(spellings(&case.ranges))
        .pattern(spellings(&case.patterns))
        .except(spellings(&case.except))
        .glyphs(case.turn.clone());

    let named = &labels(&case.ranges) | &labels(&case.patterns);
    let in_use = &(&named - &labels(&case.except)) - &BTreeSet::from_iter(left.iter().cloned());
    if in_use.is_empty() { set } else { set.issued(Source::labels(in_use)) }
}

/// Asserts every selection's rows, less `margin` at each end.
pub fn assert_rows(case: &Case, margin: usize) {
    let (_, labels) = case.build();
    let set = request(case, &labels);
    let classes = BTreeMap::from_iter(labels.iter().zip(case.classes(&labels)));
    let selections = case.selections(&labels);
    for words in ["cards", "same", "paired", "safe", "safe,paired"] {
        let only: Selection = words.parse().unwrap();
        let (_, selected) = selections.iter().find(|(other, _)| *other == only).unwrap();
        let take = selected.len().saturating_sub(2 * margin);

        let mut csv = "label,turned,class\n".to_owned();
        let mut json = String::new();
        for label in selected.iter().skip(margin).take(take) {
            let class = classes[label];
            let turned = case.turn.label(label);
            csv += &format!("{label},{},{class}\n", turned.as_deref().unwrap_or_default());
            let turned = turned.map_or("null".to_owned(), |turned| format!("\"{turned}\""));
            json += &format!(r#"{{"label":"{label}","turned":{turned},"class":"{class}"}}"#);
            json.push('\n');
        }

        let list = List::new(set.clone()).only(words.parse::<halfturn::Selection>().unwrap());
        let list = list.skip(margin as u64).take(take as u64);
        let listing = match job::list(list, &mut Vec::new()) {
            // A job refuses to leave out `9374` where the set spells it `09374`.
            Err(error) if error.message().setting().as_deref() == Some("except") => return,
            listing => listing.unwrap(),
        };
        let mut written = Vec::new();
        listing.write_csv(&mut written).unwrap();
        assert!(written == csv.as_bytes(), "CSV of {words}");
        written.clear();
        listing.write_json(&mut written).unwrap();
        assert!(written == json.as_bytes(), "JSON of {words}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, rng_seed: RngSeed::Fixed(8824), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn rows_agree(case in cases(), margin in 0..4usize) {
        prop_assume!(!case.ranges.is_empty() || !case.patterns.is_empty());
        assert_rows(&case, margin);
    }
}
