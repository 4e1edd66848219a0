"""Data that has lost or hides its labels gets no all-clear."""

import io
import json
from pathlib import Path

import numpy as np
import pandas as pd
import polars as pl
import pytest

import halfturn
from halfturn import check

VERDICTS = Path(__file__).parents[2] / "tests" / "fixtures" / "verdicts.json"


def refusal(call, *arguments, **keywords):
    with pytest.raises(halfturn.Error) as caught:
        call(*arguments, **keywords)
    return str(caught.value)


@pytest.mark.parametrize("read", [pd.read_csv, pl.read_csv])
def test_a_list_that_was_read_as_if_it_had_a_header(read):
    frame = read(io.StringIO("886\n101\n988\n"))
    for data, column in [(frame, None), (frame, "886"), (frame["886"], None)]:
        with pytest.warns(halfturn.Warning, match="'886' would pair with '988'"):
            assert "no all-clear" in refusal(check, data, column=column)
    assert "'886' is outside" in refusal(halfturn.sheet, labels=frame["886"])
    with pytest.warns(halfturn.Warning, match="taken to be in use"):
        assert halfturn.count("885..887", issued=frame, glyphs="-").labels == 2


@pytest.mark.filterwarnings("ignore::halfturn.Warning")
@pytest.mark.parametrize("case", json.loads(VERDICTS.read_text()))
def test_the_verdict_is_that_of_every_front_end(case):
    def verdict(data):
        try:
            if "when" in case:
                halfturn.suspects(data, column=case["column"], when=case["when"])
            return "pair" if check(data, column=case["column"]).pairs else "clear"
        except halfturn.Error as error:
            return "doubtful" if "no all-clear" in str(error) else error

    frame = pd.read_csv(io.StringIO(case["file"]), dtype=str, skiprows=case["file"].count("Plot"))
    assert verdict(case["file"].encode()) == verdict(frame) == case["verdict"]


@pytest.mark.parametrize("heading", [0, "tag", "tag1", "column_1"])
def test_a_heading_that_is_no_label(heading):
    frame = pd.DataFrame({heading: [886, 988]})
    assert check(frame).pairs
    assert check(frame[heading]).pairs
    assert check(frame[heading], column=heading).pairs


@pytest.mark.parametrize(
    "tags",
    [
        pd.Series([9_888_888_888_888_881, None]),
        pd.Series([None, 88_888_888_888_888_886], dtype="float64").astype("category"),
        pd.Series([88_888_886, None], dtype="Float32"),
        pl.Series([88_888_886, None], dtype=pl.Float32),
        np.array([np.nan, 88_888_886], dtype="float32"),
        np.array([8886, 1], dtype="float16"),
        pd.Series(["1", 2.0**60], dtype=object),
        ["1", np.float32(88_888_886)],
    ],
)
def test_floats_that_have_lost_digits(tags):
    cause = "is a float too large to keep all its digits; read labels as text"
    assert refusal(check, tags).endswith(cause)
    assert refusal(check, {"n": [1, 2], "tag": tags}, column="tag").endswith(cause)
    assert check({"tag": [6, 9], "mass": tags}, column="tag").pairs


def test_one_float_that_has_lost_digits():
    resolver = halfturn.Resolver(pattern=r"\d{16}")
    assert resolver.resolve(2.0**53 - 1).reading == "9007199254740991"
    assert refusal(resolver.resolve, 2.0**53) == (
        "reading: 9007199254740992 is a float too large to keep all its digits; read labels as text"
    )


def test_a_narrow_float_is_printed_as_it_is_shown():
    tubes = pd.DataFrame({"tube": [16_777_215], "ml": [8.1]}, dtype="float32")
    page = halfturn.sheet(labels=tubes, column="tube", caption="ml").svg()
    assert ">16777215<" in page
    assert ">8.1<" in page


def test_a_column_of_lists():
    with pytest.raises(TypeError, match="not a value of type list"):
        check(pl.DataFrame({"tag": [[886], [988]]}), column="tag")


def test_a_dict_of_worksheets():
    with pytest.raises(TypeError) as caught:
        check({"north": pd.DataFrame({"tag": [886, 988]})})
    assert str(caught.value) == "north: a frame is no column; to pool frames, give a list of them"


def test_a_column_may_hold_the_names_of_files():
    names = pd.Series(["886.txt", "988.txt"], name="scan")
    assert check(names, extract=r"\d+").pairs
