//! Decisions that name their record by its place, and so can reach no other.

use std::collections::BTreeMap;

use hashbrown::HashMap;

use super::{Corrected, Open, Records, file};
use crate::audit::corrections::{Applied, BLANK, Correction, Typed};
use crate::job::Warning;
use crate::table::{Cells, is_missing};
use crate::{Error, msg};

/// What the user decided about one record.
#[derive(Clone, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(default)]
pub struct Verdict {
    /// The file of the record's [`Place`](crate::job::Place).
    pub file: String,
    /// Its worksheet.
    pub worksheet: Option<String>,
    /// Its column.
    pub column: String,
    /// Its line.
    pub line: u32,
    /// Its group, which is only for showing.
    pub group: Option<String>,
    /// Its label as it was written down.
    pub was: String,
    /// The right label, as it would be typed under `correct` in a file of corrections.
    pub correct: String,
    /// The user's note.
    pub why: String,
}

impl Records<'_> {
    /// Adds the verdicts to `applied`. One that meets no record is passed over.
    pub(super) fn with_verdicts(
        &self,
        cells: &Cells,
        applied: Vec<Applied>,
    ) -> Result<Vec<Applied>, Error> {
        let verdicts = &self.decisions.verdicts;
        if verdicts.is_empty() {
            return Ok(applied);
        }
        let by_place = HashMap::<_, _>::from_iter(
            verdicts
                .iter()
                .map(|it| ((it.line, &*it.file, it.worksheet.as_deref(), &*it.column), it)),
        );
        let wanted = self.wanted()?;
        let mut by_cell = BTreeMap::from_iter(applied.into_iter().map(|it| (it.cell, it)));
        for (cell, was) in cells.labels().enumerate() {
            let at = cells.place(cell);
            let place = (at.line(), at.file(), at.worksheet(), at.column());
            let verdict = by_place.get(&place).filter(|verdict| may_be_same(&verdict.was, was));
            let Some(verdict) = verdict else { continue };
            let label = match verdict.correct == verdict.was {
                true => was.to_owned(),
                false => as_label(Typed::correct(&verdict.correct, was, &wanted)?, was)?,
            };
            let (was, why) = (was.to_owned(), verdict.why.clone());
            by_cell.insert(cell, Applied { cell, was, label, why });
        }
        Ok(by_cell.into_values().collect())
    }

    /// A verdict for each record that is corrected or confirmed.
    pub fn as_verdicts(&self, warnings: &mut Vec<Warning>) -> Result<Vec<Verdict>, Error> {
        let Corrected { cells, applied, .. } = self.read(warnings)?;
        let verdict = |Applied { cell, was, label, why }| {
            let at = cells.place(cell);
            let correct = if label == was { label } else { as_typed(label, &was) };
            Verdict {
                file: at.file().to_owned(),
                worksheet: at.worksheet().map(str::to_owned),
                column: at.column().to_owned(),
                line: at.line(),
                group: cells.group(cell).map(str::to_owned),
                was,
                correct,
                why,
            }
        };
        Ok(applied.into_iter().map(verdict).collect())
    }

    /// All that is decided, as one file of corrections.
    pub fn decided_csv(&self) -> Result<String, Error> {
        let mut alike = BTreeMap::<_, Vec<usize>>::new();
        for Applied { cell, was, label, why } in self.read(&mut Vec::new())?.applied {
            alike.entry((was, label, why)).or_default().push(cell);
        }
        let open = |((was, label, why), cells): ((String, String, _), _)| {
            let correct = as_typed(label, &was);
            Open {
                cells,
                notes: Correction { correct, why, ..Correction::default() },
                ..Open::default()
            }
        };
        let mut all = Vec::from_iter(alike.into_iter().map(open));
        all.sort_by_key(|open| open.cells[0]);
        Ok(file::write(&self.label_names(), &self.export(&all)?))
    }
}

/// Whether two labels may come from one cell, under other settings for padding or for the part that is on the tag.
fn may_be_same(a: &str, b: &str) -> bool {
    let [a, b] = [a, b].map(|label| label.trim_start_matches('0'));
    a.is_empty() == b.is_empty() && (a.contains(b) || b.contains(a))
}

fn as_label(typed: Typed, was: &str) -> Result<String, Error> {
    if typed.is_remark(was) || (!typed.text.is_empty() && is_missing(&typed.text)) {
        return Err(
            Error::new(msg!("verdict-is-no-label", text = &typed.text)).concerning("corrections")
        );
    }
    Ok(typed.text)
}

/// What must be typed to give `label` in place of `was`.
fn as_typed(label: String, was: &str) -> String {
    let typed = Typed { text: label, part: None, is_marked: false };
    match &*typed.text {
        "" => BLANK.to_owned(),
        text if typed.is_remark(was) => format!("'{text}"),
        _ => typed.text,
    }
}
