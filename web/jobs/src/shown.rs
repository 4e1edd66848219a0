//! Reports, cut to what the page shows.

use halfturn::Language;
use halfturn::job::{self, Audit, Findings, Level, Pages, Pair};
use serde::Serialize;
use serde_json::{Value, json};

/// How many places are given for each label of a pair.
const PLACES_SHOWN: usize = 4;

/// The start of a list, and the length of the whole.
fn start(all: impl ExactSizeIterator<Item: Serialize>, shown: usize) -> Value {
    json!({"count": all.len(), "first": Vec::from_iter(all.take(shown))})
}

pub fn audit(audit: &Audit, shown: usize) -> Value {
    let pair = |pair: Pair| {
        let (a_at, b_at) = (start(pair.a_at(), PLACES_SHOWN), start(pair.b_at(), PLACES_SHOWN));
        json!({"a": pair.a(), "b": pair.b(), "group": pair.group(), "a_at": a_at, "b_at": b_at})
    };
    json!({
        "cells": audit.cells(),
        "skipped": audit.skipped(),
        "doubtful": audit.doubtful(),
        "distinct": audit.distinct(),
        "worksheets": Vec::from_iter(audit.worksheets().map(|[_, name]| name)),
        "pairs": start(audit.pairs().map(pair), shown),
        "zero_pairs": start(audit.zero_pairs().map(pair), shown),
    })
}

pub fn findings(findings: &Findings, shown: usize) -> Value {
    json!({
        "likely": findings.likely(),
        "conflicts": findings.suspects().filter(|it| it.level() == Level::Conflict).count(),
        "conflict_columns": Vec::from_iter(findings.conflicts()),
        "measurements": Vec::from_iter(findings.measurements()),
        "corrected": findings.corrected(),
        "confirmed": findings.confirmed(),
        "doubtful": findings.doubtful(),
        "suspects": start(findings.suspects(), shown),
    })
}

pub fn stocks(language: Language) -> Value {
    let stock = |it: &job::Stock| json!({"name": it.name(), "description": it.description().text(language)});
    job::stocks().iter().map(stock).collect()
}

/// Past the last page, it shows the last.
pub fn proof(pages: &Pages, page: usize) -> Value {
    let page = page.min(pages.pages().saturating_sub(1));
    json!({
        "labels": pages.labels(),
        "pages": pages.pages(),
        "is_deck": pages.is_deck(),
        "page": page,
        "svg": pages.svg(page),
    })
}
