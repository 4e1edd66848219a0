//! `explain`: the puzzle in four pictures and a sum.

use serde::Serialize;

use super::{Set, Warning};
use crate::audit::misreading::spelling::narrow;
use crate::explain::live::{Card, Emptying};
use crate::explain::terminal::{self, Palette};
use crate::explain::{Story, picture};
use crate::front::{Files, Request};
use crate::{Error, Language, msg};

const MAX_STEPS: usize = 10_000;

/// The request of [`explain`].
#[derive(Clone, Debug, Default, serde::Deserialize)]
#[serde(default, deny_unknown_fields)]
#[must_use]
pub struct Explain {
    #[serde(flatten)]
    set: Set,
    steps: Option<usize>,
    lang: Language,
}

impl Explain {
    /// The set of the puzzle as it was published.
    pub const PUZZLE: &str = "0000..9999";
    /// The default for [`steps`](Explain::steps).
    pub const STEPS: usize = 5;

    /// The puzzle for `set`, or for `0000..9999` if that names no labels.
    pub fn new(set: Set) -> Explain {
        Explain { set, ..Explain::default() }
    }

    settings! {
        /// Shows this many of the cards that take two labels out of the bag. The default is 5.
        number steps;
        /// The language of the text and the picture.
        value lang: Language;
    }
}

impl Request for Explain {
    const HAS_ISSUED: bool = true;
    const HAS_LANG: bool = true;

    fn take_files(&mut self, files: &mut Files) {
        self.set.take_files(files);
    }
}

/// Tells the puzzle for any set and glyph table.
///
/// ```
/// use halfturn::job::{self, Explain, Set};
///
/// let told = job::explain(Explain::new(Set::new(["00..99"])), &mut Vec::new())?;
/// assert!(told.text().contains("100 labels − 21 pairs = 79 cards"));
/// assert!(told.svg().starts_with("<svg"));
/// # Ok::<(), halfturn::Error>(())
/// ```
pub fn explain(request: Explain, warnings: &mut Vec<Warning>) -> Result<Explanation, Error> {
    let steps = request.steps.unwrap_or(Explain::STEPS);
    if steps > MAX_STEPS {
        return Err(Error::limit(msg!("too-many-steps", steps, limit = MAX_STEPS)));
    }
    let named = request.set.or(Explain::PUZZLE);
    let set = named.before_issued(warnings)?;
    let census = named.census_of(&set, warnings)?;
    Ok(Explanation(Story::new(census, &set.glyphs(), steps)?, request.lang))
}

/// The report of [`explain`]. It serialises to its facts, without their words.
#[derive(Clone, Debug, Serialize)]
#[serde(transparent)]
pub struct Explanation(Story, #[serde(skip)] Language);

impl Explanation {
    /// The pictures in characters, for a terminal.
    pub fn text(&self) -> String {
        terminal::render(&self.0, self.1, &Palette::PLAIN)
    }

    /// The same, with ANSI colours.
    pub fn coloured_text(&self) -> String {
        terminal::render(&self.0, self.1, &Palette::COLOURED)
    }

    /// One image.
    pub fn svg(&self) -> String {
        picture::render(&self.0, self.1)
    }

    /// The facts for a card that turns: what `label` becomes, its class in the set, and
    /// the outlines of its glyphs.
    pub fn card(&self, label: &str) -> impl Serialize + use<> {
        // A Chinese keyboard types `０１５９` for 0159.
        let census = &self.0.census;
        let is_meant = census.class_of(label).is_some() || census.turn().label(label).is_some();
        Card::new(census, &if is_meant { label.into() } else { narrow(label) })
    }

    /// The facts for a bag that empties: each card that takes out one of the set's first
    /// labels, of which up to 10,000 are in view.
    pub fn emptying(&self) -> impl Serialize + use<> {
        Emptying::new(&self.0.census, self.0.glyphs_shown())
    }
}
