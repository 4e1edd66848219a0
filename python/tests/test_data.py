"""What users pass, and what they do with the results."""

import copy
import datetime
import io
import pickle
import tempfile
from decimal import Decimal
from pathlib import Path

import numpy as np
import pandas as pd
import polars as pl
import pytest

import halfturn
from halfturn import _values

EVIDENCE = {"column": "tag", "match": ["species", "sex"], "when": "date"}


def gist(suspects):
    return [(s.label, s.probably, s.score, s.reasons, s.history) for s in suspects]


@pytest.mark.parametrize(
    "labels",
    [
        ["886", None, 988.0],
        (np.int16(886), np.float32("nan"), np.str_("988")),
        [b"886", pd.NA, Decimal("988.00")],
        np.array([886, np.nan, 988]),
        np.ma.array([886, 0, 988], mask=[0, 1, 0]),
        pd.Series([886, None, 988], index=[7, 5, 3]),
        pd.Series([886, None, 988], dtype="Int64"),
        pd.Series([886, None, 988], dtype="Float32"),
        pd.Series([886, None, 988], dtype="category"),
        pd.Series(["886", None, "988"], dtype="string"),
        pd.Index([886, None, 988]),
        pd.array([886, None, 988]),
        pl.Series([886, None, 988]),
        pl.Series([886.0, float("nan"), 988.0]),
        pl.Series(["886", None, "988"], dtype=pl.Categorical),
    ],
)
def test_labels_of_any_type(labels):
    for audit in (
        halfturn.check(labels),
        halfturn.check({"n": [1, 2, 3], "tag": labels}, column="tag"),
    ):
        [pair] = audit.pairs
        assert (pair.a, pair.b, pair.rows, audit.skipped) == ("886", "988", [0, 2], 1)


@pytest.mark.parametrize("value", [-0.5, -3.0, 1e15, 1e16, 2.0**63, 2**63, -(2**63), True, 1e400])
def test_the_short_cut_for_plain_values_changes_nothing(value):
    frame = {"tag": [6, 9], "site": [value, value]}
    [pair] = halfturn.check(frame, column="tag", group_by="site").pairs
    assert pair.group == _values.cell(value)


def test_long_ints_keep_their_digits():
    tags = pd.Series([10**18 + 6, None, int(f"9{'0' * 17}1")], dtype="UInt64")
    for labels in (tags, tags.astype("category")):
        assert halfturn.check(labels).pairs[0].a == "1000000000000000006"


def voles():
    return pd.read_csv("voles.csv", parse_dates=["date"])


@pytest.mark.parametrize(
    "read",
    [
        voles,
        lambda: voles().astype("category"),
        lambda: voles().convert_dtypes(),
        lambda: voles().astype({"tag": float}),
        lambda: voles().set_index(["date", "tag"]),
        lambda: voles().set_index("tag", drop=False),
        lambda: voles().rename(columns={"tag": " TAG"}),
        lambda: voles().assign(date=lambda frame: frame.date.dt.tz_localize("Asia/Tokyo")),
        lambda: voles().assign(date=lambda frame: frame.date.dt.to_period("D")),
        lambda: {name: column.to_numpy() for name, column in voles().items()},
        lambda: pl.read_csv("voles.csv", try_parse_dates=True),
        lambda: pl.read_csv("voles.csv", schema_overrides={"date": pl.Datetime("ns")}),
        lambda: [voles()[:9], voles()[9:]],
        lambda: Path("voles.csv").read_bytes(),
        lambda: bytearray(Path("voles.csv").read_bytes()),
        lambda: io.BytesIO(Path("voles.csv").read_bytes()),
        lambda: io.StringIO(Path("voles.csv").read_text()),
    ],
)
def test_any_table_reads_as_its_csv(read):
    expected = gist(halfturn.suspects("voles.csv", **EVIDENCE))
    assert expected
    assert gist(halfturn.suspects(read(), **EVIDENCE)) == expected


def test_rows_index_the_frame_that_was_given():
    frame = voles().sample(frac=1, random_state=1)
    best = halfturn.suspects(frame, **EVIDENCE)[0]
    assert list(frame.iloc[best.rows].index) == [12]
    assert list(frame.iloc[best.probably_rows].tag) == [98] * 4
    frame = pl.read_csv("voles.csv").reverse()
    assert frame[halfturn.suspects(frame, **EVIDENCE)[0].rows]["tag"].to_list() == [86]


def test_a_file_has_lines_but_no_rows():
    best = halfturn.suspects("voles.csv", **EVIDENCE)[0]
    assert best.at == [halfturn.Place("voles.csv", None, 14, "tag", None)]
    with pytest.raises(halfturn.Error, match="only one frame or list has rows"):
        _ = best.rows


def test_columns_with_any_name():
    frame = pd.DataFrame([["a", 886], ["a", 988], ["b", 68], ["c", 89]])
    assert len(halfturn.check(frame, column=1, group_by=0).pairs) == 1
    assert len(halfturn.check(frame, field=2).pairs) == 2
    frame.columns = ["tag", "tag"]
    assert len(halfturn.check(frame, column="tag#2").pairs) == 2
    frame.columns = pd.MultiIndex.from_tuples([("site", "name"), ("ear", "left")])
    assert len(halfturn.check(frame, column=[("ear", "left")]).pairs) == 2
    frame.columns = ["site", "read"]
    assert len(halfturn.check(frame, column="read").pairs) == 2


def test_a_text_file_is_decoded_only_once():
    Path("old.csv").write_bytes("größe,tag\nklein,886\nklein,988\n".encode("windows-1252"))
    with open("old.csv", encoding="windows-1252") as file:
        [pair] = halfturn.check(file, column="tag", group_by="größe", encoding="windows-1252").pairs
    assert pair.a_at[0].file == "old.csv"


@pytest.mark.parametrize(
    "items",
    [range(1, 101), range(100, 0, -1), np.arange(1, 101), [range(1, 50), "50..99", np.int8(100)]],
)
def test_sets_of_any_type(items):
    assert halfturn.count(items) == halfturn.count("1..100")


def test_numbers_of_any_size():
    assert halfturn.count(range(10**30)).labels == 10**30
    assert list(halfturn.labels(range(0, 30, 10), take=np.int64(2))) == ["0", "10"]
    assert next(halfturn.labels(range(10**40), skip=10**30, take=10**30)) == str(10**30)
    counts = halfturn.count(pattern="[一-龥]{1000}")
    assert counts.labels == 20902**1000
    assert len(repr(counts)) > 4300


def test_a_resolver_takes_a_column_with_nulls():
    resolver = halfturn.Resolver(issued=pd.Series([660, 886]))
    answers = pd.Series([660, None, 988]).map(resolver.resolve)
    assert [answer.status for answer in answers] == ["ok", "unknown", "turned"]


@pytest.mark.parametrize("frame", [pd.DataFrame, pl.DataFrame])
@pytest.mark.parametrize("read", [voles, lambda: "voles.csv"])
def test_results_make_a_frame(frame, read):
    assert frame(halfturn.suspects(read(), **EVIDENCE))["probably"][0] == "98"
    assert frame(halfturn.check(read(), column="tag").pairs)["b"][0] == "99"
    with pytest.warns(halfturn.Warning, match="the wrong list"):
        answers = halfturn.resolve(read(), column="tag", among="66..68")
    assert list(frame(answers)["status"][:5]) == ["ok", "ok", "ok", "near", "turned"]
    assert frame([halfturn.count("00..99")])["cards"][0] == 79


def test_results_can_be_pickled():
    def again(value):
        return pickle.loads(pickle.dumps(value))

    for report in (
        halfturn.count("00..99"),
        halfturn.check(voles(), column="tag"),
        halfturn.suspects(voles(), **EVIDENCE),
        halfturn.explain(),
    ):
        assert again(report) == copy.deepcopy(report) == report
    resolver = halfturn.Resolver(issued=iter(["660"]))
    assert again(resolver).resolve("099") == resolver.resolve("099")
    sheet = halfturn.sheet("1..3", output="a.pdf")
    assert (again(sheet).pdf(), again(sheet).files) == (sheet.pdf(), [Path("a.pdf")])
    error = again(halfturn.Error("no", "width"))
    assert (str(error), error.keyword) == ("no", "width")


def test_results_print_briefly():
    assert repr(halfturn.check(range(1000))) == (
        "<halfturn.Audit: pairs 127, zero_pairs 48, cells 1000, skipped 0, doubtful 0>"
    )
    assert repr(halfturn.labels("1..9", glyphs="print")) == (
        "<halfturn.Labels: 9 in all, glyphs print>"
    )
    assert repr(halfturn.Resolver(among=1, glyphs="print")) == "<halfturn.Resolver: glyphs print>"


def test_a_frame_is_printed_with_its_captions():
    tubes = pd.DataFrame({"tube": [7.0, 3.0], "date": [datetime.datetime(2026, 3, 2), None]})
    page = halfturn.sheet(labels=tubes, column="tube", caption="date")._repr_svg_()
    assert ">2026-03-02<" in page
    assert "NaT" not in page


def test_several_columns_make_one_caption():
    runners = pd.DataFrame({"bib": [7], "first": ["Ana"], "last": ["Li"]})
    page = halfturn.sheet(labels=runners, column="bib", caption=["first", "last"]).svg()
    assert ">Ana Li<" in page


def test_the_flagged_copy_of_a_frame_has_all_its_columns():
    file = io.StringIO()
    halfturn.suspects(voles(), **EVIDENCE, output=file)
    flagged = pd.read_csv(io.StringIO(file.getvalue()), parse_dates=["date"])
    assert flagged.iloc[:, :5].equals(voles())
    assert flagged.probably[12] == 98


def test_pages_go_to_numbered_files_or_a_file_object():
    sheet = halfturn.sheet("1..30", output=Path("tags.svg"))
    assert sheet.files == [Path("tags-1.svg"), Path("tags-2.svg")]
    assert sheet.files[1].read_text(encoding="utf-8") == sheet.svg(-1)
    file = io.BytesIO()
    halfturn.sheet("1..30", output=file)
    assert file.getvalue() == sheet.pdf()
    with pytest.warns(halfturn.Warning, match="not from this run: 'tags-1.svg', 'tags-2.svg'"):
        halfturn.sheet("1..3", output="tags.svg")


def test_undecodable_text_is_the_same_label_by_every_way_in():
    reading = b"88\xe96".decode(errors="surrogateescape")
    resolver = halfturn.Resolver(among="1..999")
    [answer] = halfturn.resolve([reading], among="1..999")
    assert answer.reading == resolver.resolve(reading).reading == "88\ufffd6"
    assert halfturn.turn(reading) is None
    assert halfturn.check({reading: [886, 988]}, column=reading).pairs


@pytest.mark.parametrize("mode", ["w+", "w+b"])
def test_output_to_a_temporary_file(mode):
    with tempfile.NamedTemporaryFile(mode, suffix=".svg") as file:
        halfturn.explain("1..9", output=file)
        file.seek(0)
        assert file.read(4) in ("<svg", b"<svg")


def test_frames_with_other_columns_are_pooled():
    frame = pd.read_csv("voles.csv", dtype=str)
    frame["seen"] = frame["tag"].duplicated() | (frame["tag"] == "86")
    early = frame[:10].replace("M", "not noted")
    late = frame[10:].rename(columns={"date": "caught", "tag": "ear"}).drop(columns="plot")
    with pytest.warns(halfturn.Warning, match="frame 2: no column is named 'plot'"):
        best = halfturn.suspects(
            [early, late],
            column="tag",
            match=["species", "sex", "plot"],
            when="date",
            recapture="seen",
            missing="not noted",
            rename={"caught": "date", "ear": "tag"},
        )[0]
    assert (best.label, best.probably, best.at[0].column) == ("86", "98", "ear")
    weights = zip(best.reasons, best.weights)
    assert any("as for a recapture" in reason and weight > 0 for reason, weight in weights)


def test_a_suspect_may_have_no_probable_label():
    rows = [(day, tag, f"plot {tag}") for day in range(3) for tag in range(100, 140)]
    frame = pd.DataFrame([*rows, (2, 120, "far away")], columns=["day", "tag", "plot"])
    best = halfturn.suspects(frame, column="tag", match="plot", when="day")[0]
    assert (best.label, best.probably, best.how, best.probably_rows) == ("120", None, None, [])
    assert best.rows == [120]


def test_each_reading_of_a_list_gets_one_answer():
    answers = halfturn.resolve(["13", "", '"', None, "=14", "13", None], among="10..19")
    assert [answer.reading for answer in answers] == ["13", "", '"', "", "=14", "13", ""]
    assert [answer.at.row for answer in answers] == list(range(7))


def test_a_conflict_has_its_columns_and_rows_unless_the_column_varies():
    tags = [str(tag) for tag in range(100, 130)]
    years = [{"tag": tags, "plot": [f"p{tag}" for tag in tags]} for _ in range(3)]
    frame = pd.concat(map(pd.DataFrame, years), keys=[1, 2, 3], names=["year"]).reset_index(0)
    frame.iloc[35, frame.columns.get_loc("plot")] = "far"

    (found,) = halfturn.suspects(frame, column="tag", match="plot", when="year", group_by="@file")
    assert (found.label, found.level, found.conflicts) == ("105", "conflict", ["plot"])
    assert (found.rows, found.other_rows, found.group) == ([35], [5, 65], "frame")
    assert round(sum(found.weights), 1) == found.score
    assert all(0 < candidate.share < 0.5 for candidate in found.candidates)
    varying = halfturn.suspects(frame, column="tag", varies="plot", when="year")
    assert all(suspect.level == "possible" for suspect in varying)
