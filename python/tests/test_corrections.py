"""Corrections, with frames in and out."""

import pickle

import pandas as pd
import polars as pl
import pytest

import halfturn

TRAPS = {
    "day": [1, 1, 2, 2, 3, 3],
    "tag": [98, 97, 86, 97, 98, 97],
    "kind": ["vole", "mouse", "vole", "mouse", "vole", "mouse"],
    "note": list("abcdef"),
}
SEARCH = {"column": "tag", "match": "kind", "when": "day"}


@pytest.mark.parametrize("make", [pd.DataFrame, pl.DataFrame, dict])
@pytest.mark.parametrize(("correct", "expected"), [("98", 98), ("98b", "98b")])
def test_the_round_trip_keeps_the_frame(make, correct, expected):
    frame = make(TRAPS)
    decided = halfturn.suspects(frame, **SEARCH).corrections()
    assert (decided["tag"], decided["day"], decided["records"]) == (["86"], ["2"], ["1"])
    decided.update(correct=[correct], why=["sheet"])

    found = halfturn.suspects(frame, **SEARCH, corrections=make(decided))
    copy = found.apply(frame)
    assert (found.corrected, found.confirmed) == (1, 0)
    assert type(copy) is type(frame)
    assert (copy["tag"][2], copy["was"][2], copy["why"][2]) == (expected, "86", "sheet")
    assert [str(tag) for tag in copy["tag"]] == ["98", "97", correct, "97", "98", "97"]
    assert list(copy["note"]) == TRAPS["note"]
    assert list(frame["tag"]) == TRAPS["tag"]


@pytest.mark.parametrize("dtype", ["int64", "float64", "Int64", "string", "category"])
def test_a_column_keeps_its_type(dtype):
    frame = pd.DataFrame(TRAPS, index=list("uvwxyz")).astype({"tag": dtype})
    found = halfturn.suspects(frame, **SEARCH, corrections={"tag": [86], "correct": [55]})
    tags = found.apply(frame)["tag"]
    assert (str(tags.dtype), int(tags["w"])) == (dtype, 55)


def test_only_the_frame_that_was_searched_is_corrected():
    frame = pd.DataFrame(TRAPS)
    found = halfturn.suspects(frame, **SEARCH)
    with pytest.raises(halfturn.Error, match="not the frame that was searched"):
        found.apply(frame.sort_values("tag"))
    assert pickle.loads(pickle.dumps(found)) == found


def test_a_frame_that_was_sorted_since_is_still_corrected_in_the_right_row():
    frame = pd.DataFrame({"day": [1, 2, 3, 1], "tag": [98, 86, 98, 33]})
    decided = {"tag": ["86", "33"], "day": ["2", "1"], "correct": ["98", "(blank)"]}
    found = halfturn.suspects(frame, column="tag", when="day", corrections=decided)
    frame.iloc[:] = frame.sort_values("tag").to_numpy()
    corrected = found.apply(frame)
    assert corrected["tag"].fillna(0).tolist() == [0, 98, 98, 98]
    assert corrected["was"].fillna("").tolist() == ["33", "86", "", ""]
