//! `check` and `--issued`.

use std::collections::BTreeSet;

use halfturn::Turn;
use proptest::prelude::*;
use serde_json::json;

use crate::{Folder, pipe};

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 40,
        rng_seed: proptest::test_runner::RngSeed::Fixed(8824),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn pairs_are_those_of_a_plain_search(
        rows in proptest::collection::vec(("[01679O]{1,3}", 0..3u8), 1..300),
        table in proptest::sample::select(vec!["print", "0=O,6=9,1", "6=9,1"]),
    ) {
        let turn: Turn = table.parse().unwrap();
        let in_use = BTreeSet::from_iter(rows.iter().map(|(label, group)| (label.len(), label.clone(), *group)));
        let (mut pairs, mut zero_pairs) = (Vec::new(), Vec::new());
        for (_, a, group) in &in_use {
            let Some(turned) = turn.label(a) else { continue };
            for (_, b, _) in in_use.iter().filter(|(_, b, other)| other == group && b != a) {
                if turned == *b && a < b {
                    pairs.push(format!("{a}/{b}"));
                } else if turned != *b && turned.trim_start_matches('0') == b {
                    zero_pairs.push(format!("{a}/{b}"));
                }
            }
        }
        let text = String::from_iter(rows.iter().map(|(label, group)| format!("{label},{group}\n")));
        let ran = pipe(text, &format!("check - --field 1 --group-by 2 -g {table} --format json"));
        prop_assert_eq!(ran.code, i32::from(!pairs.is_empty()));
        prop_assert_eq!([ran.pairs("pairs"), ran.pairs("zero_pairs")], [pairs.join(" "), zero_pairs.join(" ")]);
        prop_assert_eq!(&ran.json()["distinct"], BTreeSet::from_iter(rows.iter().map(|row| &row.0)).len());
    }
}

#[test]
fn files_and_columns_are_pooled_within_groups() {
    let folder = Folder::new()
        .with("a.csv", "plot,L,R\nNorth,68,16\n,19,\n")
        .with("b.csv", "R;L;Plot\n89;;north\n91;7;South\n");
    let ran = folder
        .run("check a.csv b.csv a.csv -c l -c r --group-by plot --format json")
        .says("no group in 1 row");
    let pair = json!({
        "a": "68", "b": "89", "group": "North",
        "a_at": [{"file": "a.csv", "line": 2, "column": "L"}],
        "b_at": [{"file": "b.csv", "line": 2, "column": "R"}],
    });
    assert_eq!(
        ran.json(),
        json!({"cells": 6, "skipped": 2, "distinct": 6, "pairs": [pair], "zero_pairs": []})
    );
}

#[test]
fn a_large_report_stays_readable() {
    let labels = (0..100_000)
        .map(|n| format!("{n:05}\n"))
        .chain(std::iter::repeat_n("00001\n".to_owned(), 500));
    let report = pipe(String::from_iter(labels), "check -").out;
    assert!(report.starts_with("8281 pairs of labels can be taken for each other\n"));
    assert!(
        report.contains("and 497 more ↔ line 10001")
            && report.contains("and 8181 more; --format json")
    );
    assert!(report.lines().count() < 120 && report.lines().all(|line| line.chars().count() < 100));
}

#[test]
fn issued_labels_and_their_turns_are_left_out() {
    pipe("660\n12\n", "list 098..100 659..661 --issued -").prints(0, "098 100 659 661");
    pipe("id\n68\n", "count 1..100 -g print --issued - --issued-column id --only paired")
        .prints(0, "12");
}

#[test]
fn a_label_in_use_is_never_offered_in_another_spelling() {
    pipe("1234\n86\n", "list 0085..0087 --issued -").refuses("line 2").says("--width 4");
    pipe("86\n", "list 0085..0087 --issued - --width 4").prints(0, "0085 0087");
    pipe("086\n", "list 85..87 --issued -").refuses("--except 86");
    pipe("a1\n", "list A1..A2 --issued -").prints(0, "A1 A2").says("'A1'");
    pipe("A86\n", "list A086 --issued -").prints(0, "A086").says("again as 'A086'");
    pipe("1-500\n", "list 1 --issued -").prints(0, "1").says("removes nothing");
}
