//! The requests of the part Puzzle.

use halfturn::Error;
use halfturn::job::{self, Explain, Explanation, Warning};
use serde::{Deserialize, Serialize};

use crate::Done;
use crate::settings::SetSettings;

#[derive(Deserialize)]
pub struct CardSettings {
    #[serde(flatten)]
    set: SetSettings,
    label: String,
}

#[derive(Serialize)]
struct Told<'a, E> {
    story: &'a Explanation,
    emptying: E,
}

pub fn explain(settings: SetSettings, warnings: &mut Vec<Warning>) -> Result<Done, Error> {
    let story = job::explain(Explain::new(settings.set()).steps(0), warnings)?;
    Ok(Done::report(Told { story: &story, emptying: story.emptying() }))
}

pub fn card(settings: CardSettings, warnings: &mut Vec<Warning>) -> Result<Done, Error> {
    let story = job::explain(Explain::new(settings.set.set()).steps(0), warnings)?;
    Ok(Done::report(story.card(&settings.label)))
}
