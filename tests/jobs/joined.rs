//! The joined table against a plain join, on lists and readings as people keep them.

use std::collections::BTreeSet;

use halfturn::job::{self, Input, Resolve, Source};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn table(header: [&str; 3], rows: &[[String; 3]]) -> Source {
    Source::new([Input::table("table", header, rows)]).column(["tube"])
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 200, rng_seed: RngSeed::Fixed(25), failure_persistence: None, ..ProptestConfig::default() })]

    /// Tubes are read in any box, twice or never, and some readings are of no tube.
    #[test]
    fn it_has_every_row_once_and_guesses_nothing(
        listed in prop::collection::btree_map(60..100u32, 0..3u32, 1..30),
        seen in prop::collection::vec((55..105u32, 0..3u32), 1..40),
        once: bool,
    ) {
        let row = |tube: u32, rack: u32, rest: String| [tube.to_string(), format!("box {rack}"), rest];
        let list = Vec::from_iter(listed.iter().map(|(&tube, &rack)| row(tube, rack, format!("patient {tube}"))));
        let readings = Vec::from_iter(seen.iter().zip(0..).map(|(&(tube, rack), nth)| row(tube, rack, format!("n{nth}"))));
        let request = Resolve::new()
            .issued(table(["tube", "box", "patient"], &list))
            .readings(table(["tube", "box", "note"], &readings));
        let resolver = job::resolve(request.group_by(["box"]).once(once).join(true), &mut Vec::new()).unwrap();
        let csv = resolver.joined_csv(&mut Vec::new()).unwrap();
        let joined = Vec::from_iter(csv::Reader::from_reader(&*csv).into_records().map(Result::unwrap));

        let mut unmet = BTreeSet::from_iter(listed.keys().map(u32::to_string));
        for ((&(tube, rack), own), row) in seen.iter().zip(&readings).zip(&joined) {
            prop_assert!(row.iter().take(3).eq(own));
            let (label, status, patient) = (&row[3], &row[4], &row[8]);
            let is_in_its_box = listed.get(&tube) == Some(&rack);
            prop_assert_eq!(label.is_empty(), !is_in_its_box && status != "misplaced");
            let expected = [own[0].clone(), format!("patient {tube}")];
            prop_assert!([label, patient] == ["", ""] || [label, patient] == expected);
            prop_assert!(is_in_its_box || status != "ok");
            let times = seen.iter().filter(|&&other| other == (tube, rack)).count();
            prop_assert_eq!(status == "repeated", once && is_in_its_box && times > 1);
            unmet.remove(label);
        }
        let absent = Vec::from_iter(joined[seen.len()..].iter().map(|row| &row[3]));
        prop_assert_eq!(absent, Vec::from_iter(unmet.iter().filter(|_| once)));
        prop_assert_eq!(resolver.is_all_ok(), joined.iter().all(|row| &row[4] == "ok"));
    }
}
