"""The same cases through the command and the module."""

import dataclasses
import inspect
import json
import re
import shlex
import warnings
from pathlib import Path

import pytest
from samples import ROOT, command

import halfturn


def flags(keywords):
    for keyword, values in keywords.items():
        flag = "--" + keyword.rstrip("_").replace("_", "-")
        for value in values if isinstance(values, list) else [values]:
            yield flag if value is True else f"{flag}={value}"


def json_lines(name, arguments, keywords):
    run = command(name, *arguments, *flags(keywords), "--format=json")
    assert run.returncode in (0, 1), run.stderr
    return [json.loads(line) for line in run.stdout.splitlines()]


def as_json(report):
    """A report less the keys that JSON leaves out when they say nothing."""
    nothing = {"worksheet": None, "row": None, "at": None, "doubtful": 0, "worksheets": []}

    if isinstance(report, halfturn.Answer):
        nothing |= {"group": None, "conflicts": []}

    def keys(fields):
        is_candidate = any(key == "share" for key, _ in fields)
        left_out = nothing | {"group": None} if is_candidate else nothing
        return {key: value for key, value in fields if value != left_out.get(key, ...)}

    return dataclasses.asdict(report, dict_factory=keys)


SETS = [
    (["0000..9999"], {}),
    (["1..500", "A001-A999", "T-7"], {"glyphs": ["print", "A"], "except_": ["13", "60..69"]}),
    ([], {"pattern": [r"[A-Z]\d{2}", r"\d{2}H"], "glyphs": "serif"}),
    (["001..999"], {"issued": [Path("tags.csv")], "issued_column": "tag", "encoding": "utf-8"}),
    (["0001..0999"], {"issued": "tags.txt", "width": 4, "extract": r"(\d+)$"}),
]


@pytest.mark.parametrize(("items", "keywords"), [*SETS, ([], {"pattern": r"\d{1000}"})])
def test_count(items, keywords):
    [counts] = json_lines("count", items, keywords)
    assert as_json(halfturn.count(*items, **keywords)) == {k: int(n) for k, n in counts.items()}
    bare = command("count", *items, *flags(keywords), "--only=same,stray").stdout
    assert halfturn.count(*items, **keywords, only=["same", "stray"]) == int(bare)


@pytest.mark.parametrize(("items", "keywords"), SETS)
@pytest.mark.parametrize("part", [{}, {"only": "cards", "skip": 7, "take": 300}])
def test_labels(items, keywords, part):
    listed = command("list", *items, *flags(keywords | part)).stdout.splitlines()
    assert list(halfturn.labels(*items, **keywords, **part)) == listed


@pytest.mark.parametrize("label", ["0159", "37", " 68 ", "SOS"])
@pytest.mark.parametrize("glyphs", ["seven-segment", "print"])
def test_turn(label, glyphs):
    turned = command("turn", label, "-g", glyphs).stdout.strip()
    assert halfturn.turn(label, glyphs=glyphs) == (turned or None)


@pytest.mark.filterwarnings("ignore::halfturn.Warning")
@pytest.mark.parametrize(
    ("files", "keywords"),
    [
        (["tags.txt"], {}),
        (["tags.csv"], {"field": 2, "glyphs": "print"}),
        (["captures.csv"], {"column": ["left", "right"], "group_by": "site"}),
        (["tags.csv", "voles.csv"], {"column": "tag", "width": 3}),
        (["tags.xlsx"], {"column": "tag", "all_worksheets": True}),
    ],
)
def test_check(files, keywords):
    audit = halfturn.check(map(Path, files), **keywords)
    assert [as_json(audit)] == json_lines("check", files, keywords)


@pytest.mark.parametrize(
    "keywords",
    [
        {"match": ["species", "sex"], "when": "date", "date_order": "dmy"},
        {"match": "species", "group_by": "plot", "glyphs": "print"},
    ],
)
@pytest.mark.parametrize("format", ["csv", "xlsx"])
def test_suspects(keywords, format):
    keywords = keywords | {"column": "tag"}
    found = halfturn.suspects("voles.csv", **keywords, output=f"a.{format}")
    assert found
    expected = json_lines("suspects", ["voles.csv"], keywords | {"output": f"b.{format}"})
    assert [as_json(suspect) for suspect in found] == expected
    assert Path(f"a.{format}").read_bytes() == Path(f"b.{format}").read_bytes()


@pytest.mark.parametrize(
    "keywords",
    [{"issued": "tags.txt"}, {"among": "500..700", "ocr": True}, {"pattern": r"\d{3}"}],
)
def test_resolver(keywords):
    readings = ["660", "099", "99", "892", "O99", "886.0", "x"]
    resolver = halfturn.Resolver(**keywords)
    answers = [as_json(resolver.resolve(reading)) for reading in readings]
    assert answers == json_lines("resolve", readings, keywords)


def test_resolve():
    keywords = {"column": "right", "group_by": "site", "issued_column": "left"}
    keywords["issued"] = "captures.csv"
    answers = [as_json(answer) for answer in halfturn.resolve("captures.csv", **keywords)]
    assert answers == json_lines("resolve", ["--readings=captures.csv"], keywords)


@pytest.mark.parametrize(
    ("items", "keywords"),
    [
        (["1..40"], {"stock": "avery-5160", "start_at": 3, "copies": 2, "mark": "dot"}),
        (["00..99"], {"only": "cards", "from_": "50", "page": "a5", "stack": True}),
        (["1..9"], {"size": "20mm", "round": True, "outline": True, "offset": "1,-0.5"}),
        (["1..9"], {"size": "40x20mm", "grid": "2x3", "pitch": "45x25mm", "origin": "5,5"}),
        (["1..9"], {"font": "boxes.ttc", "font_name": "Boxes Bold"}),
        ([], {"labels": "tubes.csv", "column": "tube", "caption": "date", "title": "Lab"}),
    ],
)
def test_sheet(items, keywords):
    command("sheet", *items, *flags(keywords), "-o", "b.pdf")
    halfturn.sheet(*items, **keywords, output="a.pdf")
    assert Path("a.pdf").read_bytes() == Path("b.pdf").read_bytes()


def test_explain():
    explanation = halfturn.explain("1..100", glyphs="print", steps=2, output="a.svg")
    arguments = ["explain", "1..100", "-g", "print", "--steps", "2"]
    assert command(*arguments).stdout == f"{explanation}\n"
    command(*arguments, "-o", "b.svg")
    assert Path("a.svg").read_bytes() == Path("b.svg").read_bytes()
    assert Path("a.svg").read_text(encoding="utf-8") == explanation._repr_svg_()


def test_warnings():
    said = command("check", "tags.xlsx", "-c", "tag").stderr
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        halfturn.check("tags.xlsx", column="tag")
    assert len(caught) == said.count("warning: ") > 0


@pytest.mark.parametrize(
    "name", ["turn", "count", "list", "check", "suspects", "resolve", "sheet", "explain"]
)
def test_each_flag_is_a_keyword(name):
    options = re.findall(r"^ {2,6}(?:-\w, )?--([\w-]+)", command(name, "--help").stdout, re.M)
    function = getattr(halfturn, "labels" if name == "list" else name)
    keywords = {keyword.rstrip("_") for keyword in inspect.signature(function).parameters}
    expected = {option.replace("-", "_") for option in options} - {"help", "format"}
    assert keywords - {"items", "data", "label"} == expected


def test_version():
    assert command("--version").stdout == f"halfturn {halfturn.__version__}\n"


def test_the_command_that_the_docs_give_to_r():
    docs = (ROOT / "docs/python.md").read_text(encoding="utf-8")
    line = re.search(r'command <- "halfturn (.*)"', docs)[1]
    header, first, *_ = command(*shlex.split(line)).stdout.splitlines()
    assert header.startswith("file,worksheet,line,column,label,probably,")
    assert first.startswith("voles.csv,,14,tag,86,98,")
