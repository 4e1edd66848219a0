//! What `suspects` finds in simulated studies, and what holds of any table.

use std::collections::BTreeSet;

use proptest::prelude::*;
use serde_json::Value;

use super::study::{Design, Study, Tally};
use crate::pipe;

const SEEDS: u8 = 20;
const USUAL: Design = Design { animals: 400, slips: 0.05, in_order: true, two_ears: false };
const DESIGNS: [(&str, Design); 5] = [
    ("400 animals", USUAL),
    ("30 animals", Design { animals: 30, ..USUAL }),
    ("one value in five a slip", Design { slips: 0.2, ..USUAL }),
    ("tags in no order", Design { in_order: false, ..USUAL }),
    ("two ears", Design { two_ears: true, ..USUAL }),
];

fn tally(study: impl Fn(u8) -> Study) -> Tally {
    let mut tally = Tally::default();
    (0..SEEDS).for_each(|seed| study(seed).add_to(&mut tally));
    tally
}

/// `cargo test --test cli simulated -- --nocapture` prints the figures of docs/suspects.md.
#[test]
fn most_simulated_misreads_are_found() {
    for (name, design) in DESIGNS {
        let tally = tally(|seed| Study::new(design, seed).with_misreads());
        println!("{name}: {tally:?}");
        assert!(tally.planted >= 30, "{name}: {tally:?}");
        assert!(100 * tally.found >= 85 * tally.planted, "{name}: {tally:?}");
        assert!(2 * tally.found_likely >= tally.planted, "{name}: {tally:?}");
        assert!(10 * tally.false_likely <= tally.found_likely, "{name}: {tally:?}");
    }
}

#[test]
fn a_simulated_study_with_no_misread_has_next_to_no_likely_suspect() {
    for (name, design) in DESIGNS {
        let likely = tally(|seed| Study::new(design, seed)).false_likely;
        println!("{name}, clean: {likely} likely in {SEEDS} studies");
        assert!(likely <= usize::from(SEEDS) / 5, "{name}: {likely}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 60,
        rng_seed: proptest::test_runner::RngSeed::Fixed(8824),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_table_gives_suspects_that_can_stand_together(
        rows in proptest::collection::vec("[ab]?,[1-4]?,[xy]?,[01679]{1,2},[06]{0,2}\n", 1..80),
        flags in proptest::sample::select(vec!["--match kind", "--when day", "--when day --match kind --group-by site"]),
    ) {
        let table = format!("site,day,kind,left,right\na,1,x,61,91\n{}", rows.concat());
        let run = pipe(table, &format!("suspects - -c left -c right --format json {flags}"));
        let suspects = Vec::from_iter(run.out.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()));
        prop_assert_eq!(run.code, i32::from(suspects.iter().any(|suspect| suspect["level"] == "likely")));
        prop_assert!(suspects.iter().map(|suspect| suspect["score"].as_f64().unwrap()).is_sorted_by(|a, b| a >= b));

        let places = |suspect: &Value, key: &str| Vec::from_iter(suspect[key].as_array().unwrap().iter().map(Value::to_string));
        let mut doubted = BTreeSet::new();
        for suspect in &suspects {
            prop_assert!(places(suspect, "at").into_iter().all(|place| doubted.insert(place)));
            prop_assert_ne!(&suspect["reasons"], &Value::Array(Vec::new()));
        }
        for suspect in &suspects {
            prop_assert!(places(suspect, "probably_at").iter().any(|place| !doubted.contains(place)));
        }
    }
}
