//! The report of `resolve`, cut to what the page shows.

use std::collections::HashSet;

use halfturn::front::Verdict;
use halfturn::job::{Answer, Candidate, Finding, How, Place, Resolver, Status};
use serde_json::{Value, json};

/// An absent label takes far less room than a finding, so this many times more of them are shown.
const ABSENT_FOR_A_FINDING: usize = 5;

/// The findings in four lists, and the absent labels. `shown` is the length of each list's start.
pub fn report(resolver: &Resolver, verdicts: &[Verdict], shown: usize) -> Value {
    let decided: HashSet<_> = verdicts
        .iter()
        .map(|it| (&*it.file, it.worksheet.as_deref(), &*it.column, it.line))
        .collect();
    let is_decided =
        |at: Place| decided.contains(&(at.file(), at.worksheet(), at.column(), at.line()));
    let [mut open, mut accepted, mut probably_right, mut settled] = [const { Vec::new() }; 4];
    for finding in resolver.findings() {
        let list = match finding.answer().status() {
            Status::Accepted => &mut accepted,
            _ if finding.places().all(is_decided) => &mut settled,
            _ if finding.is_probably_right() => &mut probably_right,
            _ => &mut open,
        };
        list.push(finding);
    }
    let start = |all: &[Finding]| {
        let finding = |it: &Finding| {
            let mut finding = answer(resolver, it.answer());
            finding["places"] = json!(Vec::from_iter(it.places()));
            finding
        };
        json!({
            "count": all.len(),
            "rows": all.iter().map(|it| it.places().len()).sum::<usize>(),
            "first": Vec::from_iter(all.iter().take(shown).map(finding)),
        })
    };
    let absent = resolver.absentees().take(ABSENT_FOR_A_FINDING * shown);
    let absent = Vec::from_iter(absent.map(|it| answer(resolver, &it)));
    json!({
        "ok": resolver.count(Status::Ok),
        "open": start(&open),
        "accepted": start(&accepted),
        "probably_right": start(&probably_right),
        "decided": start(&settled),
        "absent": {"count": resolver.count(Status::Absent), "first": absent},
        "has_probable": open.iter().any(|it| is_probably_other(it.answer().candidates())),
    })
}

/// An answer with the list's row beside each candidate.
fn answer(resolver: &Resolver, answer: &Answer) -> Value {
    let mut shown = json!(answer);
    for (nth, candidate) in answer.candidates().iter().enumerate() {
        shown["candidates"][nth]["listed"] = json!(resolver.listed(candidate));
        shown["candidates"][nth]["is_probable"] = json!(candidate.is_probable());
    }
    shown
}

/// Whether it is worth offering to accept the first candidate.
fn is_probably_other(candidates: &[Candidate]) -> bool {
    candidates.first().is_some_and(Candidate::is_probable)
        && candidates.iter().all(|it| it.how() != How::AsRead)
}
