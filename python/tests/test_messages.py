"""Errors and warnings, whole, and in Python's spelling."""

import csv
from pathlib import Path

import numpy as np
import pandas as pd
import polars as pl
import pytest

import halfturn
from halfturn import check, count, explain, labels, resolve, sheet, suspects

ERRORS = [
    (
        lambda: count(),
        r'''no set is named
  a range, as in:    0000..9999
  a pattern, as in:  pattern=r"[A-Z]\d{3}"''',
    ),
    (
        lambda: check("tags.csv", column="tag", field=2),
        "give column= or field=, not both",
    ),
    (
        lambda: check(["1"], width=2000),
        "width=2000 passes the limit of 1000 characters in a label",
    ),
    (
        lambda: check(["1"], width=-1),
        "width= takes a whole number up to 4294967295, not '-1'",
    ),
    (
        lambda: explain(steps=10**5),
        "steps=100000 passes the limit of 10000; "
        '`halfturn.labels()` with only="paired" has them all',
    ),
    (
        lambda: count("1..9", except_=Path("tags.txt")),
        """'tags.txt' is a file, but would be read as one label
  to leave out its labels:  issued="tags.txt\"""",
    ),
    (
        lambda: check(["absent.csv", "voles.csv"]),
        """'absent.csv' names a file, but would be read as one label
  to read several files:  [Path('absent.csv'), ...]""",
    ),
    (
        lambda: resolve("099", among="500..700"),
        """there is no file '099'
  for labels, give a list:  ['099']""",
    ),
    (
        lambda: count(range(0, 10**30, 2)),
        r'''a range() with a step or below 0 passes the limit of 1000000 labels
  use a pattern, as for even numbers:  pattern=r"\d{8}[02468]"''',
    ),
    (
        lambda: explain(range(100, 1)),
        "the set is empty; name a range, as in 00..99",
    ),
    (
        lambda: count("1..9", issued_column="tag"),
        "issued_column= chooses a column of issued=; give both",
    ),
    (
        lambda: check({"a": [1, 2], "b": [1]}, column="a", group_by="b"),
        "frame: its columns differ in length; give each a value for every row",
    ),
    (
        lambda: sheet("1..3", take=5, output="a.pdf"),
        "take= asks for 5, but the selection has only 3 labels; nothing was written",
    ),
    (
        lambda: sheet("1..3", output="a.png"),
        "'a.png' names no format; end it in .pdf or .svg",
    ),
    (
        lambda: suspects("voles.csv", column="tag", when="date", output="./voles.csv"),
        "can't write ./voles.csv: that would replace an input (voles.csv); choose another name",
    ),
    (
        lambda: suspects(pd.read_csv("voles.csv"), column="tag"),
        """labels alone can't show which were misread; name other columns as evidence
  what stays the same, such as species or sex:  match="NAME"
  the census, year or date:                     when="NAME"
  the header has:  'date', 'tag', 'species', 'sex', 'plot'""",
    ),
]


@pytest.mark.parametrize(("call", "message"), ERRORS)
def test_errors(call, message):
    before = {path: path.read_bytes() for path in Path().iterdir()}
    with pytest.raises(halfturn.Error) as caught:
        call()
    assert str(caught.value) == message
    assert {path: path.read_bytes() for path in Path().iterdir()} == before


def test_an_error_is_a_value_error_that_knows_its_keyword():
    with pytest.raises(ValueError, match="runs backwards") as caught:
        count("1..9", except_="5..1")
    assert caught.value.keyword == "except_"


def test_an_open_file_is_an_input_too():
    with open("voles.csv") as file, pytest.raises(halfturn.Error, match="would replace an input"):
        suspects(file, column="tag", when="date", output="voles.csv")


@pytest.mark.parametrize(
    "data",
    [[], "absent.csv", ".", b"", pd.DataFrame(), {}, pd.DataFrame({"a": [1], "b": [2]})],
)
def test_no_labels_are_no_all_clear(data):
    for call in (lambda: check(data), lambda: check([None]), lambda: resolve(data, among="1..9")):
        with pytest.raises(halfturn.Error):
            call()


@pytest.mark.parametrize(
    "data",
    [
        None,
        886,
        [[886, 988]],
        np.array([[886, 988]]),
        {"886": 1},
        [Path("tags.txt"), "886"],
        list(csv.DictReader(["tag", "886", "988"])),
        pl.LazyFrame({"tag": [886, 988]}),
    ],
)
def test_what_is_no_label_is_not_read_as_its_repr(data):
    with pytest.raises(TypeError, match=r"^data: "):
        check(data)


def test_a_mapping_is_not_taken_for_its_keys():
    with pytest.raises(TypeError) as caught:
        count("1..9", glyphs={"6": "9"})
    assert str(caught.value) == (
        "glyphs: give a string, a number or a list of them, not a value of type dict"
    )


def test_a_warning_points_at_the_call():
    with pytest.warns(halfturn.Warning) as caught:
        assert list(labels("1..2", take=10**30)) == ["1", "2"]
    [warning] = caught
    assert str(warning.message) == f"take= asks for {10**30}, but the selection has only 2 labels"
    assert warning.filename == __file__


def test_a_warning_arrives_when_an_error_follows():
    with pytest.warns(halfturn.Warning, match="#REF!"), pytest.raises(halfturn.Error):
        check(["886", "#REF!"])


def test_a_frame_or_a_column_in_the_wrong_place():
    tubes = pd.read_csv("tubes.csv")
    with pytest.raises(TypeError) as caught:
        sheet(tubes, column="tube")
    assert str(caught.value) == (
        'a frame is no set; to print its labels:  labels=frame, column="NAME"'
    )
    with pytest.raises(TypeError) as caught:
        sheet(labels=tubes, column="tube", caption=tubes.date)
    assert str(caught.value) == (
        "caption: give the name of a column of the frame, not the column itself"
    )


def test_a_call_speaks_its_own_language():
    with pytest.raises(halfturn.Error, match="两端写反了") as refusal:
        halfturn.count("9..1", lang="zh")
    assert refusal.value.kind == "request"
    with pytest.raises(halfturn.Error, match="没有“tags”这个文件") as refusal:
        halfturn.check("tags", lang="zh")
    assert refusal.value.kind == "file"
    with pytest.warns(halfturn.Warning, match="take= 要 5 个"):
        halfturn.labels("1..3", take=5, lang="zh")
    with pytest.raises(halfturn.Error, match="字符的上限"):
        halfturn.Resolver(among="1..3", lang="zh").resolve("1" * 1001)
    found = halfturn.suspects("voles.csv", column="tag", match="sex", when="date", lang="zh")
    assert "86 没有其他记录" in found[0].reasons
    assert "张卡片" in halfturn.explain(lang="zh").svg
    with pytest.raises(halfturn.Error, match="runs backwards"):
        halfturn.count("9..1")
