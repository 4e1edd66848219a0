//! The settings that describe paper, and their rules.

use super::Paper;
use crate::draw::length::{self, INCH, MM, TIMES, in_mm};
use crate::draw::shape::Point;
use crate::{Error, msg};

const PAGES: [(&str, Point); 3] = [
    ("a4", (210.0 * MM, 297.0 * MM)),
    ("a5", (148.0 * MM, 210.0 * MM)),
    ("letter", (8.5 * INCH, 11.0 * INCH)),
];

/// The longest side of a page that PDF allows.
const MAX_SIDE: f32 = 200.0 * INCH;
const MAX_PER_PAGE: usize = 20_000;

/// What tiles leave free at the page's edges, for cut marks and a printer's grip.
const MARGIN: f32 = 10.0 * MM;

/// Lengths this close are the same, since people round: Letter is "216x279mm".
const SLACK: f32 = 0.6 * MM;

/// Paper as a request spells it. A named stock is just these values.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Plan<'a> {
    pub page: Option<&'a str>,
    pub size: Option<&'a str>,
    pub grid: Option<&'a str>,
    pub pitch: Option<&'a str>,
    pub origin: Option<&'a str>,
    pub round: bool,
}

impl Plan<'_> {
    pub const PAGE: &'static str = "a4";
    pub const SIZE: &'static str = "63x38mm";

    /// The name of the first setting that is given, if any is.
    pub fn first_given(&self) -> Option<&'static str> {
        let settings = [
            ("size", self.size.is_some()),
            ("page", self.page.is_some()),
            ("grid", self.grid.is_some()),
            ("pitch", self.pitch.is_some()),
            ("origin", self.origin.is_some()),
            ("round", self.round),
        ];
        settings.into_iter().find_map(|(name, is_given)| is_given.then_some(name))
    }

    pub fn paper(&self) -> Result<Paper, Error> {
        self.check_needs()?;
        let page = page(self.page.unwrap_or(Plan::PAGE))?;
        let label = self.size_of(self.size.unwrap_or(Plan::SIZE), "size")?;
        let one = Paper {
            page,
            label,
            round: self.round,
            across: 1,
            down: 1,
            origin: (0.0, 0.0),
            pitch: label,
            tiled: false,
        };
        match self.grid {
            Some(grid) => self.ready_cut(one, grid),
            None => self.tiled(one),
        }
    }

    /// Whether this is a grid on the default page, A4, that was more likely made for Letter.
    pub fn may_mean_letter(&self) -> bool {
        self.grid.is_some() && self.page.is_none() && self.is_in_inches()
    }

    fn is_in_inches(&self) -> bool {
        self.size.is_some_and(length::has_inches)
    }

    fn check_needs(&self) -> Result<(), Error> {
        Err(Error::new(match self {
            Plan { grid: None, pitch: Some(_), .. } => msg!("needs-grid", setting = "pitch"),
            Plan { grid: None, origin: Some(_), .. } => msg!("needs-grid", setting = "origin"),
            Plan { size: None, round: true, .. } => msg!("needs-diameter"),
            Plan { size: None, grid: Some(_), .. } => msg!("needs-size", size = Plan::SIZE),
            _ => return Ok(()),
        }))
    }

    /// For round labels, one length is both the width and the height.
    fn size_of(&self, text: &str, name: &'static str) -> Result<Point, Error> {
        if let Some(size) = named_or_measured(text) {
            return Ok(size);
        }
        let error = match length::size(&format!("{text}x{text}")) {
            Some(square) if self.round => return Ok(square),
            Some(_) => Error::new(msg!("one-length", text)),
            None => Error::new(msg!("no-size", text, setting = name)),
        };
        Err(error.concerning(name))
    }

    /// As many labels as fit, centred. The page lies on its side if they need that.
    fn tiled(&self, one: Paper) -> Result<Paper, Error> {
        let (width, height) = one.page;
        let mut pages = [(width, height), (height, width)].into_iter();
        let Some(page) = pages.find(|&page| is_within(one.label, page)) else {
            let size = self.size.unwrap_or(Plan::SIZE);
            return Err(Error::new(msg!("larger-than-page", size, page = in_mm(one.page))));
        };
        if is_within(page, one.label) {
            return Ok(Paper { page, label: page, ..one });
        }
        // Lengths that are equal on paper may differ in their last bits.
        let count =
            |page: f32, label: f32| ((page - 2.0 * MARGIN + 0.01) / label).max(1.0) as usize;
        let across = count(page.0, one.label.0);
        let down = count(page.1, one.label.1);
        within_limit(across, down, "size")?;
        Ok(Paper { page, across, down, tiled: true, ..one }.centred())
    }

    fn ready_cut(&self, one: Paper, grid: &str) -> Result<Paper, Error> {
        let count = |text: &str| text.trim().parse::<usize>().ok().filter(|&count| count > 0);
        let counts = grid.split_once(TIMES).and_then(|(x, y)| count(x).zip(count(y)));
        let (across, down) =
            counts.ok_or_else(|| Error::new(msg!("no-grid", grid)).concerning("grid"))?;
        within_limit(across, down, "grid")?;
        let paper = Paper { across, down, ..one };
        let paper = Paper { pitch: self.pitch_of(&paper)?, ..paper };
        if !is_within(paper.span(), paper.page) {
            let [needed, page] = [paper.span(), paper.page].map(in_mm);
            return Err(Error::new(msg!("grid-too-large", grid, needed, page)));
        }
        match self.origin {
            Some(origin) if self.is_in_inches() && length::lacks_unit(origin) => {
                Err(Error::new(msg!("origin-unit", origin)).concerning("origin"))
            }
            Some(origin) => starting_at(origin, paper),
            None => Ok(paper.centred()),
        }
    }

    fn pitch_of(&self, paper: &Paper) -> Result<Point, Error> {
        let Some(text) = self.pitch else { return Ok(paper.label) };
        let pitch = self.size_of(text, "pitch")?;
        let overlap = |count: usize, label: f32, pitch: f32| count > 1 && label > pitch + SLACK;
        if overlap(paper.across, paper.label.0, pitch.0)
            || overlap(paper.down, paper.label.1, pitch.1)
        {
            return Err(Error::new(msg!(
                "pitch-too-small",
                pitch = text,
                label = in_mm(paper.label)
            )));
        }
        Ok(pitch)
    }
}

fn named_or_measured(text: &str) -> Option<Point> {
    let named = PAGES.iter().find(|(name, _)| name.eq_ignore_ascii_case(text));
    named.map(|&(_, size)| size).or_else(|| length::size(text))
}

fn page(text: &str) -> Result<Point, Error> {
    let page = named_or_measured(text)
        .ok_or_else(|| Error::new(msg!("no-page", text)).concerning("page"))?;
    if page.0.max(page.1) > MAX_SIDE {
        return Err(Error::limit(msg!("page-too-large", page = text)));
    }
    Ok(page)
}

fn starting_at(text: &str, paper: Paper) -> Result<Paper, Error> {
    let origin = length::position(text)
        .filter(|&(x, y)| x.min(y) >= 0.0)
        .ok_or_else(|| Error::new(msg!("no-origin", text)).concerning("origin"))?;
    let (width, height) = paper.span();
    let end = (origin.0 + width, origin.1 + height);
    if !is_within(end, paper.page) {
        let grid = format!("{}x{}", paper.across, paper.down);
        let [needed, page] = [end, paper.page].map(in_mm);
        return Err(Error::new(msg!("origin-too-far", origin = text, grid, needed, page)));
    }
    Ok(Paper { origin, ..paper })
}

fn is_within(inner: Point, outer: Point) -> bool {
    inner.0 <= outer.0 + SLACK && inner.1 <= outer.1 + SLACK
}

fn within_limit(across: usize, down: usize, name: &str) -> Result<(), Error> {
    if across.saturating_mul(down) > MAX_PER_PAGE {
        return Err(Error::limit(msg!(
            "page-too-full",
            setting = name,
            across,
            down,
            limit = MAX_PER_PAGE
        )));
    }
    Ok(())
}
