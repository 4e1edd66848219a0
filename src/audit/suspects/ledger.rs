//! Which accounts can stand together. No record is a suspect twice, and if 86 is taken for
//! 98, that 98 is not also taken for 86.

use hashbrown::{HashMap, HashSet};

use super::odds::{Accounts, TOO_CLOSE, Target};
use super::study::Study;

/// The least odds of a suspect.
pub const POSSIBLE: f64 = 1.0 / 64.0;

/// The least odds of a suspect whose target has only records that the owner has confirmed.
const REVERSED: f64 = 8.0;

/// Records of one label that are probably wrong.
pub struct Verdict<'a> {
    /// Those of its best piece, if it has several.
    pub accounts: &'a Accounts<'a>,
    pub records: Vec<u32>,
    pub target: Option<Target>,
    /// Whether the target's label may as well be the wrong one.
    pub is_reversible: bool,
    /// Whether the records are two individuals', of which either may be the wrong one.
    pub has_both: bool,
    pub odds: f64,
}

/// The best verdicts that don't contradict each other, best first.
pub fn standing<'a>(study: &Study, all: &'a [Accounts<'a>], rate: f64) -> Vec<Verdict<'a>> {
    let mut sorted = Vec::from_iter(all.iter().map(|accounts| (accounts.odds(rate), accounts)));
    // With no right label to try and no sign of a wrong one, there would be nothing to look up.
    let least = |a: &Accounts| if a.is_odd || a.named().is_some() { POSSIBLE } else { 1.0 };
    sorted.retain(|&(odds, accounts)| odds >= least(accounts));
    // Of two that are alike in every way, the later is the suspect.
    let order = |accounts: &Accounts| (study.records.time(accounts.piece[0]), accounts.piece[0]);
    sorted.sort_by(|a, b| b.0.total_cmp(&a.0).then(order(b.1).cmp(&order(a.1))));
    let mut ledger = Ledger {
        study,
        rate,
        verdicts: Vec::new(),
        tracks: HashMap::new(),
        taken: HashSet::new(),
        trusted: HashSet::new(),
    };
    sorted.into_iter().for_each(|(odds, accounts)| ledger.enter(accounts, odds));
    ledger.verdicts
}

/// What the verdicts so far say of a track.
#[derive(Clone, Copy, Default)]
struct TrackVerdicts {
    /// How many of its records are suspects, and the first verdict on them.
    taken: usize,
    first_verdict: Option<usize>,
    /// The first verdict that has it as its target.
    named_by: Option<usize>,
    /// The best odds of an account of it that the owner has overruled.
    overruled: f64,
}

struct Ledger<'a, 's> {
    study: &'s Study<'s>,
    rate: f64,
    verdicts: Vec<Verdict<'a>>,
    tracks: HashMap<usize, TrackVerdicts>,
    taken: HashSet<u32>,
    /// Rows and labels. If the left ear 86 is taken for 98, a right ear 98 in that row is trusted.
    trusted: HashSet<(u32, usize)>,
}

impl<'a> Ledger<'a, '_> {
    fn enter(&mut self, accounts: &'a Accounts<'a>, odds: f64) {
        let (piece, target) = (accounts.piece, accounts.named());
        let own = self.study.tracks.of_record(piece[0]);
        let is_rest = self.left(own) == piece.len();
        match self.entry(own) {
            TrackVerdicts { overruled, .. } if self.is_settled(own) => {
                self.tracks.entry(own).or_default().overruled = overruled.max(odds)
            }
            _ if !self.is_open(piece) => {}
            TrackVerdicts { named_by: Some(naming), .. } if is_rest => {
                self.note_reverse(naming, accounts)
            }
            // Two parts of a track look odd beside each other, until one of them is explained.
            TrackVerdicts { first_verdict: Some(first), .. } if is_rest || target.is_none() => {
                if is_rest && TOO_CLOSE * odds > self.verdicts[first].odds {
                    self.add_rival(first, piece);
                }
            }
            _ if target.is_some_and(|target| self.left(target.track) == 0) => {}
            _ if target.is_some_and(|target| self.is_echo(target.track, odds)) => {}
            _ => self.add(accounts, target, odds),
        }
    }

    fn add(&mut self, accounts: &'a Accounts<'a>, target: Option<Target>, odds: f64) {
        let (study, number) = (self.study, self.verdicts.len());
        let records = Vec::new();
        self.verdicts.push(Verdict {
            accounts,
            records,
            target,
            is_reversible: false,
            has_both: false,
            odds,
        });
        self.take(number, accounts.piece);
        if let Some(target) = target {
            self.tracks.entry(target.track).or_default().named_by.get_or_insert(number);
            let right = study.label_of(study.tracks.records(target.track));
            self.trusted.extend(accounts.piece.iter().map(|&r| (study.records.get(r).row, right)));
        }
        if let Some(rival) = accounts.rival.filter(|&rival| self.entry(rival).named_by.is_none()) {
            self.add_rival(number, study.tracks.records(rival));
        }
    }

    /// Where either of two individuals may be the wrong one and neither can be traced, both are to be looked up.
    fn add_rival(&mut self, verdict: usize, rival: &[u32]) {
        if self.verdicts[verdict].target.is_none() && self.is_open(rival) {
            self.take(verdict, rival);
            self.verdicts[verdict].has_both = true;
        }
    }

    /// `reverse` is of the track that `verdict` names.
    fn note_reverse(&mut self, verdict: usize, reverse: &Accounts) {
        let verdict = &mut self.verdicts[verdict];
        let suspect = self.study.tracks.of_record(verdict.records[0]);
        let back = reverse.targets.iter().find(|target| target.track == suspect);
        let odds = back.map_or(0.0, |back| self.rate * back.weight / reverse.as_right(self.rate));
        verdict.is_reversible |= TOO_CLOSE * odds > verdict.odds;
    }

    fn take(&mut self, verdict: usize, piece: &[u32]) {
        let entry = self.tracks.entry(self.study.tracks.of_record(piece[0])).or_default();
        entry.taken += piece.len();
        entry.first_verdict.get_or_insert(verdict);
        self.taken.extend(piece);
        self.verdicts[verdict].records.extend(piece);
    }

    fn entry(&self, track: usize) -> TrackVerdicts {
        self.tracks.get(&track).copied().unwrap_or_default()
    }

    fn left(&self, track: usize) -> usize {
        self.study.tracks.records(track).len() - self.entry(track).taken
    }

    /// Once 86 is confirmed, its 98 comes back the other way round only if the table could not tell which was wrong.
    fn is_echo(&self, target: usize, odds: f64) -> bool {
        odds < REVERSED.max(self.entry(target).overruled / TOO_CLOSE) && self.is_settled(target)
    }

    fn is_settled(&self, track: usize) -> bool {
        self.study.tracks.records(track).iter().all(|&it| self.study.records.is_settled(it))
    }

    fn is_open(&self, piece: &[u32]) -> bool {
        let label = self.study.label_of(piece);
        let records = self.study.records;
        let is_trusted = |record| {
            records.is_settled(record) || self.trusted.contains(&(records.get(record).row, label))
        };
        !piece.iter().any(|&record| self.taken.contains(&record) || is_trusted(record))
    }
}
