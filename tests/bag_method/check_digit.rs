//! Check digits, judged by what they promise.

use std::collections::BTreeSet;

use halfturn::{Class, LabelSet, Selection, Turn};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

fn listed(set: &LabelSet, turn: &Turn, only: Selection) -> BTreeSet<String> {
    set.census(turn).unwrap().list(only).collect()
}

/// The label with one digit changed, or two neighbours swapped.
fn slips(label: &str) -> impl Iterator<Item = String> {
    let digits = label.char_indices().filter(|(_, glyph)| glyph.is_ascii_digit());
    digits.flat_map(move |(at, glyph)| {
        let (before, after) = (&label[..at], &label[at + 1..]);
        let swapped = after.get(..1).map(|next| format!("{before}{next}{glyph}{}", &after[1..]));
        (0..10).map(move |digit| format!("{before}{digit}{after}")).chain(swapped)
    })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 60, rng_seed: RngSeed::Fixed(19), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn no_slip_or_turn_gives_another_safe_label(
        (low, tens) in (prop_oneof![Just(0u32), 0..7000u32], 1..1100u32),
        (prefix, width) in (select(vec!["", "", "A", "S-"]), select(vec![0, 5])),
        turn in select(vec![Turn::default(), Turn::print()]),
    ) {
        let [first, last] = [10 * low, 10 * (low + tens) - 1].map(|it| format!("{prefix}{it:0width$}"));
        let set = format!("{first}..{last}").parse::<LabelSet>().unwrap().with_check_digit().unwrap();
        let all = listed(&set, &turn, Selection::ALL);
        // Each number has just one check digit.
        prop_assert_eq!(all.len(), tens as usize);

        let is_paired = |label: &&String| turn.label(label).is_some_and(|it| it != **label && all.contains(&it));
        let paired = BTreeSet::from_iter(all.iter().filter(is_paired).cloned());
        prop_assert_eq!(listed(&set, &turn, Class::Paired.into()), paired);
        let safe = listed(&set, &turn, Selection::SAFE);
        for label in &safe {
            let mut misread = slips(label).chain(turn.label(label));
            prop_assert!(misread.all(|other| other == *label || !safe.contains(&other)), "{}", label);
        }
    }
}

#[test]
fn it_is_exact_at_any_size() {
    let set = LabelSet::pattern(r"\d{300}").unwrap().with_check_digit().unwrap();
    let census = set.census(&Turn::default()).unwrap();
    assert_eq!(census.labels().to_string(), format!("1{}", "0".repeat(299)));
    // Damm's own example is 5724, and leading zeros change nothing.
    let label = census.list(Selection::ALL).skipping(&572.into()).unwrap().next().unwrap();
    assert_eq!(label, format!("{:0>300}", 5724));
}
