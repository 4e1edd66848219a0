//! What looks wrong about the two tables as wholes.

use std::collections::BTreeSet;

use super::{Resolve, Resolver};
use crate::audit::readings::Among;
use crate::job::{Place, Warning};
use crate::set::check_digit;
use crate::table::Cells;
use crate::{Error, Message, msg};

impl Resolver {
    pub(super) fn review(&self, warnings: &mut Vec<Warning>) -> Result<(), Error> {
        let request = &self.request;
        if request.readings.is_empty() && request.issued.is_empty() {
            request.issued.warn_if_set(warnings);
        } else {
            let source =
                if request.readings.is_empty() { &request.issued } else { &request.readings };
            source.warn_of_unused_renames(&[&self.list.cells, &self.cells], warnings);
        }
        self.refuse_own_worksheet()?;
        warnings.extend(request.check_digit.then(|| failing_the_check(&self.list.cells)).flatten());
        warnings.extend(request.once.then(|| self.listed_twice()).flatten());
        if request.once && self.list.cells.skipped > 0 && request.issued.label_names().len() <= 1 {
            let (rows, places) = (self.list.cells.skipped, self.list.cells.describe_skipped());
            warnings.push(msg!("listed-without-label", rows, places).concerning("issued"));
        }
        if request.join {
            warnings.extend(self.list_rows()?.warning(&self.list));
        }
        warnings.extend(self.groups_without_labels());
        if let Some(missed) = self.outcome.far_off().filter(|_| !request.ocr) {
            warnings
                .push(msg!("wrong-list", missed, readings = self.cells.len()).concerning("issued"));
        }
        Ok(())
    }

    /// One choice of worksheets holds for both tables, and a worksheet would agree with itself.
    fn refuse_own_worksheet(&self) -> Result<(), Error> {
        let Resolve { readings, issued, .. } = &self.request;
        // One file may be named in two ways.
        let is_same = |own: &Place, listed: Place| {
            (own.worksheet(), own.column()) == (listed.worksheet(), listed.column())
                && readings.bytes_of(own.file()) == issued.bytes_of(listed.file())
        };
        let shared = self
            .cells
            .first_places()
            .find(|own| self.list.cells.first_places().any(|it| is_same(own, it)));
        match shared
            .and_then(|place| place.worksheet())
            .filter(|_| self.request.readings.chooses_worksheets())
        {
            Some(name) => Err(Error::new(msg!("own-worksheet", name)).concerning("worksheet")),
            None => Ok(()),
        }
    }

    /// Of two runners with one bib, one could be missing and no label be absent.
    fn listed_twice(&self) -> Option<Warning> {
        let again = self
            .list
            .listed_again()
            .into_iter()
            .flat_map(|entry| self.list.cells_of(entry).skip(1));
        let again = Vec::from_iter(again);
        let (first, places) =
            (self.list.cells.label(*again.first()?), self.list.cells.describe(&again));
        Some(msg!("issued-twice", first, places).concerning("issued"))
    }

    /// A group that the two tables spell differently would make all its readings wrong.
    fn groups_without_labels(&self) -> Option<Warning> {
        let readings = self.readings();
        let alone = (0..self.cells.len()).filter(|&cell| readings.among(cell) == Among::SetAlone);
        let names = BTreeSet::from_iter(alone.filter_map(|cell| self.cells.group(cell)));
        (!names.is_empty()).then(|| {
            msg!("groups-without-labels", names = Message::quoted(&names)).concerning("group_by")
        })
    }
}

/// A listed label exists whatever its digits are, but a slip may then pass for it.
fn failing_the_check(listed: &Cells) -> Option<Warning> {
    let failing =
        Vec::from_iter((0..listed.len()).filter(|&it| !check_digit::passes(listed.label(it))));
    let (first, places) = (listed.label(*failing.first()?), listed.describe(&failing));
    Some(msg!("issued-fail-check", labels = failing.len(), first, places).concerning("check_digit"))
}
