//! A finish list against a plain count of its bibs.

use halfturn::job::{self, How, Resolve, Source, Status};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

proptest! {
    #![proptest_config(ProptestConfig { cases: 100, rng_seed: RngSeed::Fixed(19), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn repeated_and_absent_are_as_counted(finish in prop::collection::vec(55..110u32, 1..70), is_listed: bool) {
        let (bibs, times) = (60..100, |bib: u32| finish.iter().filter(|&&it| it == bib).count());
        let request = match is_listed {
            true => Resolve::new().issued(Source::labels(bibs.clone().map(|bib| bib.to_string()))),
            false => Resolve::new().among(["60..99"]),
        };
        let request = request.readings(Source::labels(finish.iter().map(u32::to_string))).once(true);
        let resolver = job::resolve(request, &mut Vec::new()).unwrap();
        let answers = Vec::from_iter(resolver.answers());
        let (read, absent) = answers.split_at(finish.len());

        let number = |candidate: &job::Candidate| candidate.label().parse::<u32>().unwrap();
        let absent = Vec::from_iter(absent.iter().map(|answer| number(&answer.candidates()[0])));
        prop_assert_eq!(absent, Vec::from_iter(bibs.clone().filter(|&bib| times(bib) == 0)));
        for (answer, &bib) in read.iter().zip(&finish) {
            let turn = resolver.turn().label(&bib.to_string()).map(|it| it.parse().unwrap());
            let is_turn_absent = turn.is_some_and(|it| bibs.contains(&it) && times(it) == 0);
            let exists = bibs.contains(&bib);
            prop_assert_eq!(answer.status() == Status::Repeated, exists && times(bib) > 1);
            prop_assert_eq!(answer.status() == Status::Ok, exists && times(bib) == 1 && !is_turn_absent);
            // Of two labels that are one changed digit away, the one that nobody read is the likelier.
            let changed = answer.candidates().iter().filter(|it| it.how() == How::Changed);
            prop_assert!(changed.map(|it| times(number(it)) > 0).is_sorted());
        }
    }
}
