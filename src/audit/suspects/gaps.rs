//! How long gaps in time tend to be.

/// Gaps of 0, 1, 2, 3 to 4, 5 to 8, and so on up to any `u32`.
const BINS: usize = 34;

/// Gaps as they are counted.
pub struct Tally {
    counts: [f64; BINS],
    longest: u32,
}

impl Tally {
    /// Starts with about one gap's worth of belief that short gaps are the
    /// commoner, so that no gap up to `longest` is impossible.
    pub fn new(longest: u32) -> Tally {
        let mut counts = [0.0; BINS];
        counts[0] = 0.1;
        (1..=bin(longest)).for_each(|bin| counts[bin] = 0.5 / bin as f64);
        Tally { counts, longest }
    }

    pub fn add(&mut self, gap: u32, weight: f64) {
        self.counts[bin(gap)] += weight;
    }

    pub fn gaps(&self) -> Gaps {
        let total: f64 = self.counts.iter().sum();
        let mut gaps = Gaps { each: [0.0; BINS], before: [0.0; BINS] };
        let mut before = 0.0;
        for bin in 0..=bin(self.longest) {
            let width = shortest(bin + 1).min(u64::from(self.longest) + 1) - shortest(bin);
            gaps.each[bin] = self.counts[bin] / total / width as f64;
            gaps.before[bin] = before;
            before += self.counts[bin] / total;
        }
        gaps
    }
}

/// The chance of each gap.
pub struct Gaps {
    each: [f64; BINS],
    /// The chance of all earlier bins.
    before: [f64; BINS],
}

impl Gaps {
    pub fn chance(&self, gap: u32) -> f64 {
        self.each[bin(gap)]
    }

    /// The chance of `gap`, if half of all gaps fall anywhere among `times`.
    pub fn or_any(&self, gap: u32, times: u32) -> f64 {
        (self.chance(gap) + 1.0 / f64::from(times)) / 2.0
    }

    /// The greatest chance of any gap from `gap` on.
    pub fn greatest_from(&self, gap: u32) -> f64 {
        self.each[bin(gap)..].iter().take_while(|&&chance| chance > 0.0).fold(0.0, |a, &b| b.max(a))
    }

    /// The chance of `gap` or less.
    pub fn within(&self, gap: u32) -> f64 {
        let bin = bin(gap);
        self.before[bin] + self.each[bin] * (u64::from(gap) + 1 - shortest(bin)) as f64
    }
}

fn bin(gap: u32) -> usize {
    gap.checked_sub(1).map_or(0, |less| 1 + (u32::BITS - less.leading_zeros()) as usize)
}

fn shortest(bin: usize) -> u64 {
    if bin < 2 { bin as u64 } else { (1 << (bin - 2)) + 1 }
}
