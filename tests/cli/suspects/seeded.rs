//! What `suspects` finds in simulated studies, and what holds of any table.

use std::collections::{BTreeMap, BTreeSet};

use proptest::prelude::*;
use serde_json::Value;

use super::planting::{SHAPES, Shape};
use super::study::{ANIMALS, Design, PLANTS, Study, Tags};
use crate::{Run, pipe};

const SEEDS: u8 = 10;
const EVIDENCE: &str = "--match plot --match species --match sex --match size --when visit";

/// Each design with its further flags, and the least share of its errors that must be found, in 100.
const DESIGNS: [(&str, Design, &str, usize); 9] = [
    ("plants", PLANTS, "", 90),
    ("plants, 80 of them", Design { individuals: 80, ..PLANTS }, "", 85),
    ("plants, one value in ten a slip", Design { slips: 0.1, ..PLANTS }, "", 85),
    ("plants, tags in no order", Design { tags: Tags::Shuffled, ..PLANTS }, "", 65),
    (
        "plants, a series for each plot",
        Design { tags: Tags::ByPlot, ..PLANTS },
        " --group-by plot",
        65,
    ),
    ("animals", ANIMALS, "", 85),
    (
        "animals, tags in no order",
        Design { tags: Tags::Shuffled, ..ANIMALS },
        " --recapture seen",
        75,
    ),
    (
        "animals, tags used again",
        Design { tags: Tags::UsedAgain, ..ANIMALS },
        " --recapture seen",
        70,
    ),
    ("animals, two tags each", Design { has_two_tags: true, ..ANIMALS }, " -c other", 90),
];

fn search(study: &Study, flags: &str) -> (Vec<Value>, Run) {
    let run = pipe(study.csv(), &format!("suspects - -c tag {EVIDENCE} --format json{flags}"));
    assert!(run.code < 2, "{}", run.err);
    (run.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect(), run)
}

fn is_likely(suspect: &&Value) -> bool {
    assert_eq!(
        suspect["level"] == "likely",
        suspect["score"].as_f64().unwrap() >= 3.0,
        "{suspect}"
    );
    suspect["level"] == "likely"
}

fn rows(suspect: &Value, key: &str) -> impl Iterator<Item = usize> {
    suspect[key]
        .as_array()
        .unwrap()
        .iter()
        .map(|place| place["line"].as_u64().unwrap() as usize - 2)
}

/// A suspect's rows. Where its reasons leave it open which side is wrong, they are the other side's too.
fn to_look_up(suspect: &Value) -> impl Iterator<Item = usize> {
    let sides =
        [("at", ""), ("other_at", "can't tell which"), ("probably_at", "can't tell whether")];
    let open =
        sides.into_iter().filter(|(_, words)| suspect["reasons"].to_string().contains(words));
    open.flat_map(|(key, _)| rows(suspect, key))
}

/// `cargo test --test cli simulated -- --nocapture` prints the figures of docs/suspects.md.
#[test]
fn most_simulated_errors_are_found_and_nine_in_ten_likely_suspects_are_real() {
    let mut by_shape = BTreeMap::<Shape, [usize; 2]>::new();
    let [mut all_likely, mut all_real] = [0; 2];
    for (name, design, flags, least) in DESIGNS {
        let [mut planted, mut found, mut named, mut likely, mut real] = [0; 5];
        for seed in 0..SEEDS {
            let mut study = Study::new(design, seed);
            let errors = study.plant(SHAPES.into_iter().chain(SHAPES));
            let (suspects, _) = search(&study, flags);
            for error in &errors {
                let is_on =
                    |suspect: &&Value| to_look_up(suspect).any(|row| error.rows.contains(&row));
                let own = Vec::from_iter(suspects.iter().take(2 * errors.len()).filter(is_on));
                planted += 1;
                found += usize::from(!own.is_empty());
                named += usize::from(own.iter().any(|suspect| suspect["probably"] == error.right));
                let [of_shape, found_of_shape] = by_shape.entry(error.shape).or_default();
                *of_shape += 1;
                *found_of_shape += usize::from(!own.is_empty());
            }
            let is_wrong = |row: usize| errors.iter().any(|error| error.rows.contains(&row));
            likely += suspects.iter().filter(is_likely).count();
            let is_real = |suspect: &&Value| to_look_up(suspect).any(is_wrong);
            real += suspects.iter().filter(is_likely).filter(is_real).count();
        }
        let figures = format!(
            "{name}: {planted} planted, {found} found, {named} named; {likely} likely, {real} real"
        );
        println!("{figures}");
        assert!(100 * found >= least * planted && 3 * named >= planted, "{figures}");
        assert!(5 * likely >= planted && 20 * real >= 17 * likely, "{figures}");
        [all_likely, all_real] = [all_likely + likely, all_real + real];
    }
    assert!(10 * all_real >= 9 * all_likely, "{all_real} of {all_likely}");
    println!("planted and found: {by_shape:?}");
    assert!(by_shape.values().all(|[planted, found]| 3 * found >= 2 * planted), "{by_shape:?}");
}

#[test]
fn a_simulated_study_with_no_error_has_next_to_no_likely_suspect() {
    for (name, design, flags, _) in DESIGNS {
        let likely =
            |seed| search(&Study::new(design, seed), flags).0.iter().filter(is_likely).count();
        let likely: usize = (0..SEEDS).map(likely).sum();
        println!("{name}, clean: {likely} likely in {SEEDS} studies");
        assert!(likely < usize::from(SEEDS), "{name}: {likely}");
    }
}

#[test]
fn series_that_are_not_grouped_are_conflicts_and_not_likely_misreads() {
    for seed in 0..SEEDS {
        let (suspects, run) =
            search(&Study::new(Design { tags: Tags::ByPlot, ..PLANTS }, seed), "");
        assert!(run.code == 1 && suspects.len() > 300, "{}", suspects.len());
        assert!(suspects.iter().filter(is_likely).count() <= 1, "{}", suspects[1]);
    }
}

#[test]
fn the_order_of_the_rows_makes_no_difference() {
    for evidence in [EVIDENCE, "--match sex --match size", "--when visit --group-by plot -c other"]
    {
        let mut study = Study::new(Design { has_two_tags: true, individuals: 150, ..ANIMALS }, 1);
        study.plant(SHAPES.into_iter().chain(SHAPES));
        let mut findings = || {
            study.rows.sort_by_cached_key(|_| study.random.random::<u32>());
            let table = study.csv();
            let lines = Vec::from_iter(table.lines().skip(1));
            let finding = |line: &str| {
                let suspect: Value = serde_json::from_str(line).unwrap();
                let rows = BTreeSet::from_iter(rows(&suspect, "at").map(|row| lines[row]));
                format!(
                    "{rows:?} {} {} {}",
                    suspect["probably"], suspect["score"], suspect["weights"]
                )
            };
            let run = pipe(&table, &format!("suspects - -c tag {evidence} --format json"));
            BTreeSet::from_iter(run.out.lines().map(finding))
        };
        let first = findings();
        assert!(first.len() >= 3, "{evidence}");
        assert_eq!(first, findings());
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
        prop_assert_eq!(run.code, i32::from(suspects.iter().any(|suspect| suspect["level"] != "possible")));
        prop_assert!(suspects.iter().map(|suspect| suspect["score"].as_f64().unwrap()).is_sorted_by(|a, b| a >= b));

        let places = |suspect: &Value, key: &str| Vec::from_iter(suspect[key].as_array().unwrap().iter().map(Value::to_string));
        let mut taken = BTreeSet::new();
        for suspect in &suspects {
            prop_assert!(places(suspect, "at").into_iter().all(|place| taken.insert(place)));
            prop_assert_ne!(&suspect["reasons"], &Value::Array(Vec::new()));
            prop_assert_eq!(places(suspect, "reasons").len(), places(suspect, "weights").len());
            let weights = suspect["weights"].as_array().unwrap().iter().map(|it| it.as_f64().unwrap());
            prop_assert!((weights.sum::<f64>() - suspect["score"].as_f64().unwrap()).abs() < 1e-6, "{suspect}");
            let shares = suspect["candidates"].as_array().unwrap().iter().map(|it| it["share"].as_f64().unwrap());
            prop_assert!(shares.clone().is_sorted_by(|a, b| a >= b) && shares.clone().sum::<f64>() <= 1.0);
            prop_assert_eq!(suspect["probably"].is_string(), shares.into_iter().any(|share| share >= 0.5));
        }
        for suspect in &suspects {
            let is_named = !places(suspect, "probably_at").is_empty();
            prop_assert_eq!([is_named; 2], ["probably", "how"].map(|key| suspect[key].is_string()));
        }
    }
}
