"""A pytest plugin: each test and each example runs among copies of the docs' sample files."""

import shutil
import subprocess
import sysconfig
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
COMMAND = shutil.which("halfturn", path=sysconfig.get_path("scripts"))


@pytest.fixture(autouse=True)
def samples(tmp_path, monkeypatch):
    shutil.copytree(ROOT / "docs/samples", tmp_path, dirs_exist_ok=True)
    shutil.copy(ROOT / "tests/fixtures/tags.xlsx", tmp_path)
    shutil.copy(ROOT / "tests/fixtures/boxes.ttc", tmp_path)
    monkeypatch.chdir(tmp_path)


def command(*arguments):
    """Runs the command that the package installs."""
    return subprocess.run([COMMAND, *arguments], capture_output=True, encoding="utf-8", input="")
