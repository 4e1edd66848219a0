//! All that was learned from a table, and the likelihoods that it gives to a piece.

use super::arrivals::Arrivals;
use super::confusions::Confusions;
use super::density::Density;
use super::linkage::{Linkage, NEAREST};
use super::odds::{Candidate, POSSIBLE, Right, Weighed};
use super::originals::{Original, Originals};
use super::recaptures;
use super::records::{Observations, Records};
use super::sharing::{Sharing, overlap};
use super::tracks::{MOST_OPEN, Tracks};
use crate::audit::matching::{Kind, MatchWeight, RecordPair};
use crate::audit::misreading::How;
use crate::audit::threads::join;
use crate::audit::tuning::{
    FIRST_RECORD, HIGHEST_RATE, LISTED_TWICE, NEVER_RIGHT, ODD_LABELS, PRIOR_COUNT, RECURRING,
    UNRELATED,
};

/// How many candidates are kept. Only three are reported, but some may turn out to be suspects themselves.
const CANDIDATES: usize = 6;
/// A candidate with less than this share changes no result.
const NEGLIGIBLE: f64 = 0.005;

pub struct Model<'a> {
    pub records: &'a Records<'a>,
    pub linkage: &'a Linkage<'a>,
    pub tracks: &'a Tracks<'a>,
    pub originals: Originals<'a>,
    /// The columns in which a difference is a conflict.
    pub strict: &'a [usize],
    pub confusions: Confusions,
    /// The column that holds a row's other label, if rows have several.
    other_label: Option<usize>,
    density: Density<'a>,
    arrivals: Arrivals<'a>,
    sharing: Sharing,
    /// It is empty if no column tells recaptures.
    newness: Vec<f32>,
}

impl<'a> Model<'a> {
    pub fn learn(
        linkage: &'a Linkage,
        tracks: &'a Tracks,
        strict: &'a [usize],
        table: &Observations,
        (originals, density): (Originals<'a>, Density<'a>),
    ) -> Model<'a> {
        let records = linkage.records;
        let (arrivals, confusions) = join(
            || Arrivals::learn(linkage, tracks),
            || Confusions::learn(records, linkage.agreement.comparisons, strict),
        );
        Model {
            records,
            linkage,
            tracks,
            originals,
            strict,
            confusions,
            other_label: (table.evidence.len()..linkage.agreement.comparisons.kinds.len()).next(),
            density,
            arrivals,
            sharing: Sharing::learn(records, tracks),
            newness: table
                .recapture
                .map_or(Vec::new(), |it| recaptures::newness(records, tracks, it)),
        }
    }

    /// Weighs `piece` on the assumption that it is a separate individual, and does not own its label. The `ignored`
    /// labels are no evidence that the numbers near them are in use.
    pub fn weigh(
        &self,
        piece: Vec<u32>,
        originals: &[Original],
        ignored: &[usize],
        has_conflict: bool,
    ) -> Weighed {
        let (first, label) = (piece[0], self.records.label_number(piece[0]));
        let density = self.density.at(label, ignored);
        // The share of all misreads that give this text, divided by the share that an average label in use would get.
        let reach = originals.iter().map(|original| original.way).sum::<f64>();
        let reach = reach.clamp(self.density.overall(label), 1.0);
        let at_random = self.arrivals.under_any_label(first);
        let in_series = density + ODD_LABELS * reach;
        let in_order = self.arrivals.under_label(label, first, ignored);
        // A label's further individual may have come with the labels around it, or at any other time.
        let newcomer = (in_order + at_random) / 2.0;
        let right = Right {
            in_series,
            // An odd label, such as a replacement, is not given out with its neighbours.
            arrival: (density * in_order + ODD_LABELS * reach * at_random) / in_series,
            shared: self.sharing.on_purpose(label, self.is_shared_at_once(&piece)) * newcomer,
            twin_tags: self.sharing.twin_tags(),
            same_individual: 0.0,
            newness: self.newness(first),
        };

        let never_right = NEVER_RIGHT * newcomer * right.newness;
        let unrelated =
            UNRELATED * self.arrivals.recaptures(first) / self.records.count_times(&piece) as f64;
        let mut untraced = reach.max(density) * (never_right + unrelated);
        let mut least = NEGLIGIBLE * untraced;
        // With no conflict, a candidate matters only if it helps to make the piece a suspect.
        if !has_conflict {
            let as_owner = right.in_series * right.arrival;
            let is_alone = piece.len() == self.records.labels[label].records.len();
            let if_right =
                right.newness * if is_alone { as_owner } else { as_owner.min(right.shared) };
            least = least.max(if_right * POSSIBLE / HIGHEST_RATE / CANDIDATES as f64);
        }
        let mut candidates = self.candidates(&piece, originals, least);
        let weaker = candidates.drain(CANDIDATES.min(candidates.len())..);
        untraced += weaker.map(|candidate| candidate.likelihood()).sum::<f64>();
        candidates.shrink_to_fit();
        let conflicts = Vec::new();
        Weighed {
            piece,
            candidates,
            untraced,
            right,
            is_owner: false,
            may_be_owner: false,
            conflicts,
            confused_in: None,
        }
    }

    fn newness(&self, record: u32) -> f64 {
        self.newness.get(record as usize).map_or(1.0, |&newness| newness.into())
    }

    /// Whether another track of its label lives at the same time as `piece`, or its own does on both sides of it.
    fn is_shared_at_once(&self, piece: &[u32]) -> bool {
        let (span, own) = (self.records.span(piece), self.tracks.of_record(piece[0]));
        self.tracks.near(self.records.label_number(piece[0]), piece[0]).any(|track| {
            let other = self.tracks.span(track);
            if track == own {
                other[0] < span[0] && span[1] < other[1]
            } else {
                overlap(span, other)
            }
        })
    }

    /// The likelihood that `piece` is of the same individual as the `others` of its label. It may be among them.
    pub fn same_individual(&self, piece: &[u32], others: &[u32]) -> f64 {
        let near = self.records.around(others, piece[0], 2 * (piece.len() + NEAREST));
        let others =
            Vec::from_iter(near.iter().copied().filter(|it| piece.binary_search(it).is_err()));
        let timing = self.linkage.timing(piece, &others);
        self.linkage.match_weight(piece, &others).total()
            * timing.ratio
            * timing.at_once.powi(timing.doubled)
            * self.earlier_start(piece[0], others[0])
    }

    /// The best track of each original, best first. Those that are sure to be below `least` are left out.
    fn candidates(&self, piece: &[u32], originals: &[Original], least: f64) -> Vec<Candidate> {
        let agreement = &self.linkage.agreement;
        // A record compared with itself gives an upper bound on its match weight.
        let [first, last] = [piece[0], piece[piece.len() - 1]].map(|it| agreement.of_pair(it, it));
        let (span, times) = (self.records.span(piece), self.records.times_in_group(piece[0]));
        let by_likelihood =
            |a: &Candidate, b: &Candidate| a.likelihood().total_cmp(&b.likelihood());
        let best_track = |original: &Original| {
            // Most tracks lived at quite another time, and that is the quickest thing to find out.
            let may_fit = |&track: &usize| {
                let timing = self.linkage.one_after_other([span, self.tracks.span(track)], times);
                timing.is_none_or(|timing| {
                    let is_enough = |values: f64| original.way * values * timing >= least;
                    is_enough(first.max(last)) && is_enough(self.values_at_best(piece, track))
                })
            };
            let tracks = self.tracks.near(original.label, piece[0]).filter(may_fit);
            tracks.filter_map(|it| self.candidate(piece, original, it, least)).max_by(by_likelihood)
        };
        let mut candidates = Vec::from_iter(originals.iter().filter_map(best_track));
        candidates.sort_by(|a, b| by_likelihood(b, a));
        candidates
    }

    /// A quick upper bound on the match weight. Two records are tried, because one of them may have a mistyped value.
    fn values_at_best(&self, piece: &[u32], track: usize) -> f64 {
        let (agreement, track) = (&self.linkage.agreement, self.tracks.records(track));
        let first = agreement.of_pair(piece[0], track[0]);
        let best = first.max(agreement.of_pair(piece[piece.len() - 1], track[track.len() - 1]));
        // A row's other label may differ by the same slip, and measurements drift between a track's ends.
        let kinds = &agreement.comparisons.kinds;
        let is_sure = self.other_label.is_none() && !kinds.contains(&Kind::Measurement);
        if is_sure { best } else { f64::INFINITY }
    }

    /// `piece` as a misread of the label of `track`.
    fn candidate(
        &self,
        piece: &[u32],
        &Original { how, way, .. }: &Original,
        track: usize,
        least: f64,
    ) -> Option<Candidate> {
        let (records, others) = (self.records, self.tracks.records(track));
        let fit = self.linkage.timing(piece, others);
        let mut timing = fit.ratio * RECURRING.powi(fit.comebacks);
        let values = self.values(piece, others, how);
        if way * values.total() * timing < least {
            return None;
        }
        // A slip is copied from sheet to sheet until someone notices, so the rows of one time are one reading.
        let mut readings = records.count_times(piece);
        if fit.doubled > 0 {
            // But if other rows have the right label at that time, each row counts as a separate misread.
            readings = piece.len();
            // An individual that often has several rows at one time may well have one more.
            let own = records.around(others, piece[0], MOST_OPEN);
            let repeats = (own.len() - records.count_times(own)) as f64;
            let at_once = (repeats + PRIOR_COUNT * fit.at_once) / (own.len() as f64 + PRIOR_COUNT);
            timing *= at_once.max(LISTED_TWICE).powi(fit.doubled_runs);
        }
        if records.time(piece[0]) < records.time(others[0]) {
            // A first record is misread less often, since the tag is in the hand. That holds most
            // if the row is marked as new.
            timing *= FIRST_RECORD / self.newness(piece[0]).max(1.0);
            timing *= self.earlier_start(piece[0], others[0]);
        }
        Some(Candidate { track, how, way, values, timing, run: 1.0 / readings as f64 })
    }

    /// The match weight of `piece` as a misread of `track`. A row's other label is no evidence if it
    /// has the same slip: whoever holds an animal upside down turns both its tags, and one number
    /// on both ears is often read only once.
    fn values(&self, piece: &[u32], track: &[u32], how: How) -> MatchWeight {
        let (records, agreement) = (self.records, &self.linkage.agreement);
        let pairs = self.linkage.nearest_pairs(piece, track);
        let has_same_slip = |column: usize| {
            let RecordPair { a, b, .. } = pairs[0];
            let [here, there] = [a, b].map(|it| agreement.comparisons.code(column, it));
            let [here, there] = [here? as usize, there? as usize];
            let are_twins = [here, there] == [a, b].map(|it| records.label_number(it));
            Some(are_twins || (how == How::Turned && self.originals.is_turn(here, there)))
        };
        let excused = self.other_label.filter(|&column| has_same_slip(column) == Some(true));
        agreement.joint(|it| agreement.mean_weight(it, &pairs).filter(|_| Some(it) != excused))
    }

    /// If `record` belongs to the individual that seemed to begin with `first`, and is earlier,
    /// then that individual's label was given out earlier too. This is the likelihood ratio of that.
    fn earlier_start(&self, record: u32, first: u32) -> f64 {
        if self.records.time(record) >= self.records.time(first) {
            return 1.0;
        }
        let [own, label] = [record, first].map(|record| self.records.label_number(record));
        let out_of_order = ODD_LABELS + self.sharing.on_purpose(label, false);
        let arrival = |record| {
            let in_order = self.arrivals.under_label(label, record, &[own]);
            (in_order + out_of_order * self.arrivals.under_any_label(record)) * self.newness(record)
        };
        arrival(record) / arrival(first)
    }
}
