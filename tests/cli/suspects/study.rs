//! Made-up studies of marked plants and animals, as their field workers would record them.

use std::collections::HashMap;

use proptest::prelude::RngExt;
use proptest::test_runner::{RngAlgorithm, TestRng};

const PLOTS: u32 = 8;

#[derive(Clone, Copy, PartialEq)]
pub enum Tags {
    InOrder,
    Shuffled,
    /// There are only half as many as individuals, so the bag is begun again.
    UsedAgain,
    /// Each plot has its own series, from 1.
    ByPlot,
}

#[derive(Clone, Copy)]
pub struct Design {
    pub individuals: usize,
    pub visits: u32,
    /// The share that are there at the first visit.
    pub at_first: f64,
    /// That one is found at a visit, and that it lives to the next.
    pub found: f64,
    pub survives: f64,
    /// How often each other column is written down wrongly.
    pub slips: f64,
    pub tags: Tags,
    pub has_two_tags: bool,
}

pub const PLANTS: Design = Design {
    individuals: 400,
    visits: 6,
    at_first: 0.5,
    found: 0.95,
    survives: 0.88,
    slips: 0.01,
    tags: Tags::InOrder,
    has_two_tags: false,
};
pub const ANIMALS: Design =
    Design { visits: 20, at_first: 0.1, found: 0.5, survives: 0.85, slips: 0.03, ..PLANTS };

#[derive(Clone)]
pub struct Row {
    pub individual: usize,
    pub visit: u32,
    pub tag: String,
    other_tag: String,
    /// Plot, species and sex.
    values: [u32; 3],
    size: f64,
    pub is_new: bool,
}

pub struct Study {
    pub rows: Vec<Row>,
    pub random: TestRng,
}

impl Study {
    pub fn new(design: Design, seed: u8) -> Study {
        let mut random = TestRng::from_seed(RngAlgorithm::ChaCha, &[seed; 32]);
        let mut rows = Vec::new();
        for individual in 0..design.individuals {
            let draw =
                |random: &mut TestRng| [PLOTS, 3, 2].map(|kinds| random.random_range(0..kinds));
            let real = draw(&mut random);
            let mut size = random.random_range(8.0..60.0);
            let is_old = random.random_bool(design.at_first);
            let mut is_new = true;
            for visit in
                if is_old { 0 } else { random.random_range(1..design.visits) }..design.visits
            {
                if random.random_bool(design.found) {
                    let slip = draw(&mut random);
                    let mut values = [0, 1, 2].map(|at| {
                        if random.random_bool(design.slips) { slip[at] } else { real[at] }
                    });
                    // Where the plot is part of the tag, a wrong plot would be a wrong label.
                    values[0] = if design.tags == Tags::ByPlot { real[0] } else { values[0] };
                    let is_new =
                        std::mem::take(&mut is_new) != random.random_bool(design.slips / 3.0);
                    let [tag, other_tag] = Default::default();
                    rows.push((
                        real[0],
                        Row { individual, visit, tag, other_tag, values, size, is_new },
                    ));
                }
                size *= random.random_range(0.9..1.3);
                if !random.random_bool(design.survives) {
                    break;
                }
            }
        }
        // The workers go from plot to plot, and tag whatever has no tag yet.
        rows.sort_by_cached_key(|(plot, row)| (row.visit, *plot, random.random::<u32>()));
        let mut bag = Vec::from_iter(101..1000);
        if design.tags == Tags::Shuffled {
            bag.sort_by_cached_key(|_| random.random::<u32>());
        }
        let mut given = HashMap::new();
        let mut in_plot = [0; PLOTS as usize];
        for (plot, row) in &mut rows {
            let count = given.len();
            let tag = *given.entry(row.individual).or_insert_with(|| {
                in_plot[*plot as usize] += 1;
                match design.tags {
                    Tags::ByPlot => in_plot[*plot as usize],
                    Tags::UsedAgain => bag[count % (design.individuals / 2)],
                    _ => bag[count * (1 + usize::from(design.has_two_tags))],
                }
            });
            row.tag = tag.to_string();
            row.other_tag = if design.has_two_tags { (tag + 1).to_string() } else { String::new() };
        }
        Study { rows: rows.into_iter().map(|(_, row)| row).collect(), random }
    }

    /// Row `n` stands on line `n + 2`.
    pub fn csv(&self) -> String {
        let line = |row: &Row| {
            let Row { visit, tag, other_tag, values: [plot, species, sex], size, .. } = row;
            let seen = if row.is_new { "new" } else { "" };
            format!("{visit},{tag},{other_tag},{plot},{species},{sex},{size:.1},{seen}\n")
        };
        let header = "visit,tag,other,plot,species,sex,size,seen\n".to_owned();
        [header].into_iter().chain(self.rows.iter().map(line)).collect()
    }
}
