//! Ready-cut labels that are known by name.

use super::paper::Plan;
use crate::{Error, Message, msg};

/// Ready-cut labels that have a name. It is parsed from that, with or without its maker's: `avery-5160` or `5160`.
#[derive(Clone, Copy, Debug)]
pub struct Stock {
    name: &'static str,
    purpose: &'static str,
    pub(crate) plan: Plan<'static>,
}

/// Avery's figures are those of LibreOffice's `labels.xml`, and Dymo's those of gLabels.
/// Diversified Biotech publishes its own, for `lcry` and `spot`.
#[rustfmt::skip]
pub static STOCKS: [Stock; 13] = [
    //    name           purpose             page      grid     size            pitch            origin
    sheet("avery-5160",  "address",          "letter", "3x10",  "2.625x1in",    "2.75x1in",      "0.1875,0.5in"),
    sheet("avery-5163",  "shipping",         "letter", "2x5",   "4x2in",        "4.1875x2in",    "0.156,0.5in"),
    sheet("avery-5167",  "return-address",   "letter", "4x20",  "1.75x0.5in",   "2.0625x0.5in",  "0.28125,0.5in"),
    sheet("avery-l4731", "very-small",       "a4",     "7x27",  "25.4x10mm",    "27.94x10mm",    "8.48,13.43mm"),
    sheet("avery-l7160", "address",          "a4",     "3x7",   "63.5x38.1mm",  "66.04x38.1mm",  "7.2,15.15mm"),
    sheet("avery-l7163", "wide-address",     "a4",     "2x7",   "99.06x38.1mm", "101.6x38.1mm",  "4.67,15.15mm"),
    sheet("avery-l7651", "small-address",    "a4",     "5x13",  "38.1x21.17mm", "40.64x21.17mm", "4.67,10.9mm"),
    sheet("lcry-1700",   "cryo-tubes",       "letter", "5x17",  "1.28x0.5in",   "1.4x0.63in",    "0.77,0.24in"),
    sheet("lcry-2380",   "small-cryo-tubes", "letter", "7x17",  "0.94x0.5in",   "1.07x0.63in",   "0.56,0.24in"),
    sheet("spot-1000",   "small-tube-caps",  "letter", "12x16", "0.38in",       "0.63x0.63in",   "0.59,0.56in").round(),
    sheet("spot-2000",   "tube-caps",        "letter", "12x16", "0.5in",        "0.63x0.63in",   "0.52,0.52in").round(),
    roll("dymo-11355", "multipurpose", "51x19mm"),
    roll("dymo-99012", "large-address", "89x36mm"),
];

const fn sheet(
    name: &'static str,
    purpose: &'static str,
    page: &'static str,
    grid: &'static str,
    size: &'static str,
    pitch: &'static str,
    origin: &'static str,
) -> Stock {
    let mut stock = roll(name, purpose, size);
    stock.plan.page = Some(page);
    stock.plan.grid = Some(grid);
    stock.plan.pitch = Some(pitch);
    stock.plan.origin = Some(origin);
    stock
}

const fn roll(name: &'static str, purpose: &'static str, size: &'static str) -> Stock {
    let size = Some(size);
    let plan = Plan { page: size, size, grid: None, pitch: None, origin: None, round: false };
    Stock { name, purpose, plan }
}

impl Stock {
    /// The name by which a request asks for it, such as `avery-5160`.
    pub fn name(&self) -> &str {
        self.name
    }

    /// A few words for a menu, such as `address: 2.625x1in, 3x10 on Letter`.
    pub fn description(&self) -> Message {
        let layout = match self.plan.grid.zip(self.plan.page) {
            Some((grid, page)) => {
                msg!("stock-sheet", grid, page = page[..1].to_uppercase() + &page[1..])
            }
            None => msg!("stock-roll"),
        };
        let size = self.plan.size.unwrap_or_default();
        msg!("stock", purpose = self.purpose, size, round = self.plan.round, layout)
    }

    /// The name without its maker's, by which it is also known.
    #[doc(hidden)]
    pub fn short_name(&self) -> &'static str {
        self.name.split_once('-').map_or(self.name, |(_, number)| number)
    }

    const fn round(mut self) -> Stock {
        self.plan.round = true;
        self
    }
}

impl std::str::FromStr for Stock {
    type Err = Error;

    fn from_str(name: &str) -> Result<Stock, Error> {
        match STOCKS.iter().find(|stock| stock.short_name().eq_ignore_ascii_case(name)) {
            Some(&stock) => Ok(stock),
            None => super::named(name, "stock", &STOCKS.map(|stock| (stock.name, stock))),
        }
    }
}
