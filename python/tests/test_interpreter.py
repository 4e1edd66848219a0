"""The interpreter stays alive, and answers."""

import contextlib
import gc
import os
import random
import signal
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from importlib.metadata import files
from pathlib import Path

import pytest
from samples import COMMAND

import halfturn

posix = pytest.mark.skipif(os.name != "posix", reason="needs signals and named pipes")


def start(*arguments):
    """A process in which Ctrl-C works, even if the tests ignore it."""
    return subprocess.Popen(
        arguments,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )


def interrupt(process):
    process.send_signal(signal.SIGINT)
    try:
        assert process.wait(timeout=30) == -signal.SIGINT
    finally:
        process.kill()
    return process.communicate()[1]


def test_long_labels_on_a_small_stack():
    script = """
import threading, halfturn
def work():
    items = "1.." + "9" * 1000
    label = "6" * 1000
    assert halfturn.count(items).labels == 10**1000 - 1
    assert next(halfturn.labels(items, only="cards", from_=label)) == label
    assert halfturn.Resolver(among=items, ocr=True).resolve(label).status == "ambiguous"
    assert halfturn.turn(label) == "9" * 1000
    assert halfturn.explain(items).svg
    assert halfturn.check([label, "9" * 1000]).pairs
    assert halfturn.sheet("1..3").pdf()
    print("done")
threading.stack_size(64 * 1024)
threading.Thread(target=work).start()
"""
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert (run.returncode, run.stdout, run.stderr) == (0, "done\n", "")


@pytest.mark.filterwarnings("ignore::halfturn.Warning")
@pytest.mark.parametrize("name", ["tags.xlsx", "tags.xls", "tags.ods"])
def test_damaged_workbooks(name, pytestconfig, capfd):
    sound = (pytestconfig.rootpath / "tests/fixtures" / name).read_bytes()
    chance = random.Random(1)
    for _ in range(100):
        damaged = bytearray(sound)
        for _ in range(5):
            damaged[chance.randrange(len(damaged))] = chance.randrange(256)
        with contextlib.suppress(halfturn.Error):
            halfturn.check(bytes(damaged), column="tag")
    # A panic would have been printed.
    assert capfd.readouterr().err == ""


@posix
def test_other_threads_go_on():
    os.mkfifo("slow")
    writer = threading.Timer(0.1, Path("slow").write_text, ["886\n988\n"])
    writer.start()
    assert halfturn.check("slow").pairs


@posix
@pytest.mark.parametrize(
    "work", ["collections.deque(halfturn.labels(range(10**30)), 0)", "halfturn.check('silent')"]
)
def test_ctrl_c_stops_work_that_has_no_end(work):
    os.mkfifo("silent")
    # Saving must leave the interpreter's handler in place.
    script = f"import collections, halfturn; halfturn.sheet(1, output='a.pdf'); print(); {work}"
    process = start(sys.executable, "-uc", script)
    process.stdout.readline()
    time.sleep(0.2)
    assert interrupt(process).endswith(b"KeyboardInterrupt\n")


@posix
def test_ctrl_c_while_saving_leaves_nothing():
    os.mkdir("out")
    script = "import halfturn; halfturn.sheet('1..100000', output='out/a.svg')"
    process = start(sys.executable, "-c", script)
    while not os.listdir("out") and process.poll() is None:
        time.sleep(0.01)
    assert interrupt(process).endswith(b"KeyboardInterrupt\n")
    assert os.listdir("out") == []


@posix
def test_the_command_ends_on_ctrl_c_and_on_a_closed_pipe():
    process = start(COMMAND, "list", "--pattern", r"\d{30}")
    process.stdout.readline()
    assert interrupt(process) == b""
    process = start(sys.executable, "-m", "halfturn", "list", "--pattern", r"\d{30}")
    process.stdout.close()
    assert (process.stderr.read(), process.wait()) == (b"", 0)


def test_threads_share_an_iterator():
    labels = halfturn.labels(range(100_000))
    with ThreadPoolExecutor(4) as pool:
        shares = list(pool.map(list, [labels] * 4))
    assert sorted(int(label) for share in shares for label in share) == list(range(100_000))


def test_threads_share_a_resolver():
    resolver = halfturn.Resolver(among="001..500", ocr=True)
    readings = [f"{number:03}".replace("0", "O") for number in range(1000)]
    with ThreadPoolExecutor(4) as pool:
        answers = list(pool.map(resolver.resolve, readings))
    assert answers == [resolver.resolve(reading) for reading in readings]


def test_the_collector_is_left_as_it_was():
    gc.disable()
    halfturn.check([886, 988])
    assert not gc.isenabled()
    gc.enable()
    halfturn.check([886, 988])
    assert gc.isenabled()


def test_no_frame_library_is_imported():
    script = "import sys, halfturn; halfturn.check([1, 8.0]); print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert not {"numpy", "pandas", "polars"} & set(modules)


def test_the_licence_of_the_font_is_installed():
    assert "LICENSE-DEJAVU" in [file.name for file in files("halfturn")]
