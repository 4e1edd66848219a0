//! The suspects as corrections that are yet to be decided.

use super::{Findings, Suspects, beside, corrections};
use crate::Error;
use crate::audit::corrections::{Conditions, Correction, Selector, Spellings};
use crate::audit::loose;
use crate::table::{Columns, Role, folded, whole};

impl Findings {
    /// The suspects as a file of [corrections](super::Suspects::corrections), in CSV, with `correct` left blank.
    pub fn corrections_csv(&self) -> Result<String, Error> {
        Ok(corrections::write(
            &self.request.source.label_names(),
            &self.undecided(usize::MAX)?.concat(),
        ))
    }

    /// The same as a header and rows of cells.
    #[doc(hidden)]
    pub fn corrections_rows(&self) -> Result<Vec<Vec<String>>, Error> {
        Ok(corrections::rows(
            &self.request.source.label_names(),
            &self.undecided(usize::MAX)?.concat(),
        ))
    }

    /// For each of the first `most` suspects, the corrections that meet just its records.
    #[doc(hidden)]
    pub fn undecided(&self, most: usize) -> Result<Vec<Vec<Correction>>, Error> {
        if self.search.found.is_empty() {
            return Ok(Vec::new());
        }
        let request = &self.request;
        let Suspects { group_by, when, r#match, varies, recapture, .. } = request;
        let named = [group_by, when, r#match, varies, recapture.as_slice()];
        let mut names = distinct(named.concat());
        // The other columns may be many, and are seldom needed.
        let (rows, is_inexact) = self.selected_by(&names, most)?;
        if !is_inexact {
            return Ok(rows);
        }
        names.extend(self.all_columns()?);
        Ok(self.selected_by(&distinct(names), most)?.0)
    }

    /// Reads the labels again, as they were written, with these columns. The groups and times come first.
    fn selected_by(
        &self,
        names: &[String],
        most: usize,
    ) -> Result<(Vec<Vec<Correction>>, bool), Error> {
        let request = &self.request;
        let columns =
            Columns { beside: beside("corrections", names).collect(), ..request.columns() };
        let mut cells = request.source.read(Role::Audited, columns, &mut Vec::new())?;
        loose::read_lone_labels(&mut cells)?;
        let always = distinct([&request.group_by[..], &request.when].concat()).len();
        let names = Vec::from_iter(names.iter().map(String::as_str));
        let times = distinct(request.group_by.clone()).len()..always;
        let table = &Conditions::new(&cells, &names, times, request.date_order);
        let labels =
            self.suspects().take(most).flat_map(|it| it.probably().into_iter().chain([it.label()]));
        let spellings = &Spellings::new(&cells, &[], labels);
        let mut selector =
            Selector { table, spellings, names: &names, always: 0..always, is_inexact: false };
        let all = Vec::from_iter(self.suspects().take(most).map(|suspect| {
            // The columns of a conflict tell its individual from the label's others.
            let conflicts =
                suspect.found.conflicts.iter().map(|&nth| folded(&request.r#match[nth]));
            let telling =
                conflicts.filter_map(|name| names.iter().position(|it| folded(it) == name));
            let mut rows = selector.corrections(&suspect.found.cells, &Vec::from_iter(telling));
            let reasons = suspect.reasons_on_one_line();
            for row in &mut rows {
                row.probably =
                    suspect.probably().map(|it| spellings.unmistakable(it)).unwrap_or_default();
                row.level = suspect.level().as_str().to_owned();
                row.reasons.clone_from(&reasons);
            }
            rows
        }));
        Ok((all, selector.is_inexact))
    }

    /// The name of each column that holds no labels, in any table.
    fn all_columns(&self) -> Result<Vec<String>, Error> {
        let source = &self.request.source;
        let mut names = Vec::new();
        let wanted = source.wanted(Role::Audited, self.request.columns())?;
        whole::each(&source.inputs, &wanted, &mut |table| {
            names.extend(table.other_columns.iter().cloned());
            Ok(())
        })?;
        Ok(names)
    }
}

pub(super) fn distinct(mut names: Vec<String>) -> Vec<String> {
    let mut seen = hashbrown::HashSet::new();
    names.retain(|name| seen.insert(folded(name)));
    names
}
