//! What holds of any slip, among any labels.

use proptest::prelude::*;
use serde_json::Value;

use crate::Folder;

/// `label` after a slip of the pen at one of its glyphs.
fn mistyped(label: &str, slip: &str, at: usize, digit: char) -> String {
    let mut glyphs = Vec::from_iter(label.chars());
    match slip {
        "changed" => glyphs[at] = digit,
        "swapped" => glyphs.swap(at, at + 1),
        "dropped" => _ = glyphs.remove(at),
        "added" => glyphs.insert(at, digit),
        "unclear" => glyphs[at..=at + 1].fill('?'),
        _ => glyphs.push('*'),
    }
    String::from_iter(glyphs)
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 100,
        rng_seed: proptest::test_runner::RngSeed::Fixed(8824),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_slip_is_traced_alike_in_a_list_and_in_a_set(
        labels in proptest::collection::vec("[A-C][1-9][0-9]{5}", 1..30),
        slip in proptest::sample::select(vec!["changed", "swapped", "dropped", "added", "unclear", "marked"]),
        at in 0..6_usize,
        digit in proptest::char::range('0', '9'),
        ocr in proptest::sample::select(vec!["", " --ocr"]),
    ) {
        let reading = mistyped(&labels[0], slip, at, digit);
        let folder = Folder::new().with("tags", labels.join("\n"));
        let answer = |existing: &str| folder.run(&format!("resolve {reading} {existing} --format json{ocr}")).json();
        let listed = answer("--issued tags");
        prop_assert_eq!(&listed, &answer(&format!("--pattern {}", labels.join("|"))));

        let candidates = listed["candidates"].as_array().unwrap();
        prop_assert_eq!(&candidates[0]["label"], &Value::from(&*labels[0]));
        let shares = candidates.iter().map(|candidate| candidate["share"].as_f64().unwrap());
        prop_assert!(shares.clone().is_sorted_by(|a, b| a >= b) && shares.sum::<f64>() <= 1.0);
    }
}
