"""A frame of readings, joined to its list."""

import datetime
import io
import pickle

import pandas as pd
import polars as pl
import pytest

import halfturn

FINISH = {"bib": [117, 136, 101], "minutes": [40.5, 41.0, 43.25]}
RUNNERS = {
    "bib": [101, 117, 130, 949],
    "name": ["One", "Two", "Three", "Four"],
    "age": [31, 42, 53, 64],
    "born": [datetime.date(1990 + n, 1, 2) for n in range(4)],
}
RACE = {"column": "bib", "issued_column": "bib"}


def columns(frame):
    if isinstance(frame, pd.DataFrame):
        return {name: [None if pd.isna(it) else it for it in frame[name]] for name in frame}
    return frame if isinstance(frame, dict) else frame.to_dict(as_series=False)


@pytest.mark.parametrize("kind", [pd.DataFrame, pl.DataFrame, dict])
def test_the_joined_frame_is_of_the_same_kind_and_keeps_its_types(kind):
    answers = halfturn.resolve(kind(FINISH), issued=kind(RUNNERS), once=True, accept=0.8, **RACE)
    joined = answers.joined()
    assert type(joined) is kind
    joined = columns(joined)
    assert joined["bib"] == [117, 136, 101, None]
    assert joined["label"] == ["117", "130", "101", "949"]
    assert joined["status"] == ["ok", "accepted", "ok", "absent"]
    assert joined["name"] == ["Two", "Three", "One", "Four"]
    assert list(map(str, joined["age"])) == ["42", "53", "31", "64"]
    assert joined["born"][0] == datetime.date(1991, 1, 2)
    assert pickle.loads(pickle.dumps(answers)) == list(answers)


def test_rows_stay_in_place_though_the_frame_was_sorted_or_has_no_reading():
    finish = pd.DataFrame(
        {"bib": ["117", None, "STD", "101"], "name": list("abcd")}, index=[7, 5, 3, 1]
    )
    answers = halfturn.resolve(finish, issued=pd.DataFrame(RUNNERS), missing="STD", **RACE)
    finish.iloc[:] = finish.iloc[::-1].to_numpy()
    joined = answers.joined()
    assert joined.index.tolist() == [7, 5, 3, 1]
    assert columns(joined)["status"] == ["ok", None, "unknown", "ok"]
    assert columns(joined)["name_2"] == ["One", None, None, "Two"]


def test_corrections_go_out_and_come_back():
    search = {"issued": RUNNERS, "once": True, **RACE}
    decided = pd.DataFrame(halfturn.resolve(FINISH, **search).corrections())
    assert decided[["bib", "probably"]].values.tolist() == [["136", "130"]]
    decided["correct"] = decided["probably"]
    output = io.StringIO()
    halfturn.resolve(FINISH, **search, corrections=decided, output=output)
    assert output.getvalue().splitlines()[2] == "136,41,130,ok,,,Three,53,1992-01-02"


def test_a_conflict_and_a_misplaced_tube_say_where():
    tubes = {"box": list("AAB"), "tube": ["S10", "S47", "S53"], "kind": ["blood", "hair", "hair"]}
    seen = {"box": list("AB"), "tube": ["S10", "S47"], "kind": ["hair", "hair"]}
    conflict, misplaced = halfturn.resolve(
        seen, column="tube", issued=tubes, issued_column="tube", group_by="box", match="kind"
    )
    assert (conflict.status, conflict.conflicts) == ("conflict", ["kind"])
    assert (misplaced.status, misplaced.candidates[0].group) == ("misplaced", "A")


def test_what_cannot_be_joined_says_what_to_do():
    with pytest.raises(halfturn.Error, match="output="):
        halfturn.resolve(["1"], among="1..3").joined()
    with pytest.raises(halfturn.Error, match="is no share"):
        halfturn.resolve(["1"], among="1..3", accept=90)
