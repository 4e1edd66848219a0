//! The puzzle solved as it is told, beside the library's answer.
//!
//! `cargo run --example bag`

use std::collections::HashSet;

use halfturn::{LabelSet, Turn};

/// The deck that the bag method makes of `labels`, which are in order.
pub fn bag_method(labels: &[String], turn: &Turn) -> Vec<String> {
    let mut bag: HashSet<&String> = labels.iter().collect();
    let mut cards = Vec::new();
    for side_a in labels {
        if bag.remove(side_a) {
            cards.push(side_a.clone());
            if let Some(side_b) = turn.label(side_a) {
                bag.remove(&side_b);
            }
        }
    }
    cards
}

fn main() -> Result<(), halfturn::Error> {
    let turn = Turn::seven_segment();
    let balls: Vec<String> = (0..=9999).map(|number| format!("{number:04}")).collect();
    println!("ball by ball:  {} cards", bag_method(&balls, &turn).len());

    let set: LabelSet = "0000..9999".parse()?;
    println!("all at once:   {} cards", set.census(&turn)?.cards());
    Ok(())
}
