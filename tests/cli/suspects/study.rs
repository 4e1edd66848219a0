//! Made-up studies of marked animals, in which it is known which records are misread.

use std::collections::{BTreeMap, BTreeSet};

use proptest::prelude::RngExt;
use proptest::test_runner::{RngAlgorithm, TestRng};

use crate::pipe;

const CENSUSES: u32 = 20;

#[derive(Clone, Copy)]
pub struct Design {
    pub animals: usize,
    /// How often each of species, sex and plot is drawn afresh.
    pub slips: f64,
    /// Whether tags are handed out in order, from 001.
    pub in_order: bool,
    pub two_ears: bool,
}

struct Capture {
    census: u32,
    tag: String,
    other_ear: String,
    /// Species, sex and plot.
    values: [u32; 3],
}

pub struct Study {
    captures: Vec<Capture>,
    two_ears: bool,
    misread_lines: BTreeSet<u64>,
}

/// How `suspects` did.
#[derive(Debug, Default)]
pub struct Tally {
    pub planted: usize,
    /// Planted, and among the first suspects, half as many again as were planted.
    pub found: usize,
    pub found_likely: usize,
    /// Suspects called likely that hold no planted misread.
    pub false_likely: usize,
}

impl Study {
    /// An animal lives to the next census 85 times in 100, and is caught at every other.
    pub fn new(design: Design, seed: u8) -> Study {
        let mut random = TestRng::from_seed(RngAlgorithm::ChaCha, &[seed; 32]);
        let mut tags = Vec::from_iter(1..1000);
        if !design.in_order {
            tags.sort_by_cached_key(|_| random.random::<u32>());
        }
        let mut tags = tags.into_iter().map(|tag| format!("{tag:03}"));
        let mut captures = Vec::new();
        for animal in 0..design.animals {
            let draw =
                |random: &mut TestRng| [3, 2, 6].map(|values| random.random_range(0..values));
            let real = draw(&mut random);
            let tag = tags.next().unwrap();
            let other_ear = if design.two_ears { tags.next().unwrap() } else { String::new() };
            let first = (animal * CENSUSES as usize / design.animals) as u32;
            for census in first..CENSUSES {
                if census == first || random.random_bool(0.5) {
                    let slip = draw(&mut random);
                    let values = [0, 1, 2].map(|at| {
                        if random.random_bool(design.slips) { slip[at] } else { real[at] }
                    });
                    captures.push(Capture {
                        census,
                        tag: tag.clone(),
                        other_ear: other_ear.clone(),
                        values,
                    });
                }
                if !random.random_bool(0.85) {
                    break;
                }
            }
        }
        captures.sort_by_cached_key(|capture| (capture.census, random.random::<u32>()));
        Study { captures, two_ears: design.two_ears, misread_lines: BTreeSet::new() }
    }

    /// Turns one record each of up to five tags that have three or more, and drops its leading zeros.
    pub fn with_misreads(mut self) -> Study {
        let mut records = BTreeMap::<String, Vec<usize>>::new();
        for (index, capture) in self.captures.iter().enumerate() {
            records.entry(capture.tag.clone()).or_default().push(index);
        }
        let turn = halfturn::Turn::print();
        let turnable = records.iter().filter(|(_, indices)| indices.len() >= 3).filter_map(
            |(tag, indices)| {
                let turned = turn.label(tag).filter(|turned| turned != tag)?;
                Some((turned.trim_start_matches('0').to_owned(), indices))
            },
        );
        // The first record, the second and the third take turns.
        for (count, (turned, indices)) in turnable.take(5).enumerate() {
            let index = indices[count % 3];
            self.captures[index].tag = turned;
            self.misread_lines.insert(index as u64 + 2);
        }
        self
    }

    pub fn add_to(&self, tally: &mut Tally) {
        let mut table = "census,tag,other,species,sex,plot\n".to_owned();
        for Capture { census, tag, other_ear, values: [species, sex, plot] } in &self.captures {
            table += &format!("{census},{tag},{other_ear},{species},{sex},{plot}\n");
        }
        let ears = if self.two_ears { "-c tag -c other" } else { "-c tag" };
        let run = pipe(
            table,
            &format!(
                "suspects - {ears} --match species --match sex --match plot --when census --format json"
            ),
        );
        assert_eq!(run.err, "");
        tally.planted += self.misread_lines.len();
        for (rank, line) in run.out.lines().enumerate() {
            let suspect: serde_json::Value = serde_json::from_str(line).unwrap();
            let places =
                suspect["at"].as_array().unwrap().iter().filter(|place| place["column"] == "tag");
            let lines = places.map(|place| place["line"].as_u64().unwrap());
            let planted = lines.filter(|line| self.misread_lines.contains(line)).count();
            let is_likely = suspect["level"] == "likely";
            assert_eq!(is_likely, suspect["score"].as_f64().unwrap() >= 3.0, "{suspect}");
            tally.false_likely += usize::from(is_likely && planted == 0);
            if rank < self.misread_lines.len() * 3 / 2 {
                tally.found += planted;
                tally.found_likely += if is_likely { planted } else { 0 };
            }
        }
    }
}
