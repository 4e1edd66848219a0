//! The suspects as corrections that are yet to be decided.

use super::{Findings, Suspect};
use crate::Error;
use crate::audit::corrections::Correction;
use crate::job::records::{Open, file};

impl Findings {
    /// The suspects as a file of [corrections](super::Suspects::corrections), in CSV, with `correct` left blank.
    pub fn corrections_csv(&self) -> Result<String, Error> {
        Ok(file::write(&self.request.records().label_names(), &self.undecided()?))
    }

    /// The same as a header and rows of cells.
    #[doc(hidden)]
    pub fn corrections_rows(&self) -> Result<Vec<Vec<String>>, Error> {
        Ok(file::rows(&self.request.records().label_names(), &self.undecided()?))
    }

    fn undecided(&self) -> Result<Vec<Correction>, Error> {
        let open = |suspect: Suspect| Open {
            cells: suspect.found.cells.clone(),
            // The columns of a conflict tell its individual from the label's others.
            telling: suspect
                .found
                .conflicts
                .iter()
                .map(|&nth| self.request.r#match[nth].clone())
                .collect(),
            notes: Correction {
                probably: suspect.probably().unwrap_or_default().to_owned(),
                level: suspect.level().as_str().to_owned(),
                reasons: suspect.reasons_on_one_line(),
                ..Correction::default()
            },
        };
        self.request.records().export(&Vec::from_iter(self.suspects().map(open)))
    }
}
