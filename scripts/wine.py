#!/usr/bin/env python3
"""Try the Windows executable under Wine: `solve`, `show`, and `check` of an .exe and of Python programs.

    micromamba create --platform win-64 --prefix target/windows-python --channel conda-forge python
    scripts/wine.py "$(scripts/build-windows)" --python target/windows-python

It works in a folder whose name has an accent and a space, as many learners' homes do.
"""

import argparse
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
FOREST = (ROOT / "examples/forest.in").read_text()
PATIENCE = 600

# It starts another process, which dedale must end too.
ENDLESS = """\
import subprocess, sys
child = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(300)", "left-by-endless.py"])
print("started", file=sys.stderr, flush=True)
while True:
    pass
"""
GREEDY = "hoard = [bytearray(b'x') * (16 << 20) for _ in range(32)]\nprint(0)\n"

# What was tried, what it gave, and what it should give.
Trial = tuple[str, object, object]


def windows_path(path: Path) -> str:
    return "Z:" + str(path.resolve()).replace("/", "\\")


class Windows:
    def __init__(self, executable: Path, prefix: Path, home: Path, python: Path | None) -> None:
        self.executable, self.home = executable.resolve(), home
        self.environment = {**os.environ, "WINEPREFIX": str(prefix), "WINEDEBUG": "-all", "LC_ALL": "C.UTF-8"}
        self.environment["WINEDLLOVERRIDES"] = "mscoree,mshtml="
        if python:
            self.environment["WINEPATH"] = windows_path(python)
        (home / "Temp").mkdir(parents=True)
        self.wine("reg", "add", r"HKCU\Environment", "/v", "TMP", "/d", windows_path(home / "Temp"), "/f")

    def wine(self, *words: str | Path, feed: str = "", **variables: str) -> subprocess.CompletedProcess[str]:
        # Into files: Wine's background processes would hold pipes open.
        with tempfile.TemporaryFile() as out, tempfile.TemporaryFile() as err:
            done = subprocess.run(
                ["wine", *words],
                input=feed.encode(),
                stdout=out,
                stderr=err,
                cwd=self.home,
                env=self.environment | variables,
                timeout=PATIENCE,
                check=False,
            )
            out.seek(0)
            err.seek(0)
            stdout, stderr = (stream.read().decode(errors="replace") for stream in (out, err))
        return subprocess.CompletedProcess(words, done.returncode, stdout, stderr)

    def dedale(self, *words: str, feed: str = "", **variables: str) -> str:
        """Its standard output, or else its complaint."""
        done = self.wine(self.executable, *words, feed=feed, **variables)
        return done.stdout or done.stderr

    def check(self, name: str, source: str | None, *options: str) -> dict[str, Any]:
        if source is not None:
            (self.home / name).write_text(source, encoding="utf-8")
        said = self.dedale("check", "mecho", name, "--json", "--locate=0", *options)
        try:
            return dict(json.loads(said))
        except ValueError:
            return {"verdict": said}

    def close(self) -> None:
        subprocess.run(["wineserver", "--kill"], env=self.environment, check=False)


def solving(windows: Windows) -> Iterator[Trial]:
    (windows.home / "forêt.in").write_text(FOREST, newline="\r\n")
    yield "solve a file with Windows line ends", windows.dedale("solve", "mecho", "forêt.in"), "2\n"
    yield "solve standard input", windows.dedale("solve", "mecho", feed=FOREST), "2\n"
    (windows.home / "large.in").write_text("1\n999 999\n" + ("." * 999 + "\n") * 999)
    yield "solve a mapped file", windows.dedale("solve", "atomes", "large.in"), "2\nDB\n"


def speaking(windows: Windows) -> Iterator[Trial]:
    # Wine takes the system's language from a Unix locale, whose variables `cmd` then hides from dedale.
    locales = windows.home.parent
    subprocess.run(["localedef", "-i", "fr_FR", "-f", "ISO-8859-1", locales / "fr_FR"], check=True)
    (windows.home / "usage.bat").write_text(
        f'set LC_ALL=\nset LC_MESSAGES=\nset LANG=\n"{windows_path(windows.executable)}" --help\n',
        newline="\r\n",
    )
    for locale, heading in {"fr_FR": "Commandes", "C.UTF-8": "Commands"}.items():
        variables = {
            "LOCPATH": f"{locales}:/usr/lib/locale",
            "LC_ALL": "",
            "LANG": "C.UTF-8",
            "LC_MESSAGES": locale,
        }
        said = windows.wine("cmd", "/c", "usage.bat", feed="", **variables).stdout
        yield f"speak the language of a system set to {locale}", heading in said, True


def showing(windows: Windows) -> Iterator[Trial]:
    yield "show in a pipe", "H" in windows.wine(windows.executable, "show", "forêt.in").stdout, True
    for name, mark in {"vue.svg": b"<svg", "vue.gif": b"GIF89a", "vue.html": b"<html"}.items():
        said, file = windows.dedale("show", "mecho", "forêt.in", "-o", name), windows.home / name
        yield f"show -o {name}", mark in file.read_bytes() if file.exists() else said, True


def checking_an_executable(windows: Windows) -> Iterator[Trial]:
    source = '#include <stdio.h>\nint main(void) { puts("0"); }\n'
    compiler = ["x86_64-w64-mingw32-gcc", "-x", "c", "-", "-o", str(windows.home / "zéro.exe")]
    subprocess.run(compiler, input=source, text=True, check=True)
    yield "check a wrong .exe", windows.check("zéro.exe", None)["verdict"], "wrong-answer"


def is_running(word: str) -> bool:
    return subprocess.run(["pgrep", "-f", word], stdout=subprocess.DEVNULL, check=False).returncode == 0


def checking_python(windows: Windows) -> Iterator[Trial]:
    right = windows.dedale("starter", "mecho", "python", "--solved")
    # Python starts slowly under Wine, so these get one input.
    (windows.home / "one.in").write_text(FOREST)
    for name, source, options, verdict in [
        ("réussi.py", right, [], "accepted"),
        ("wrong.py", "print(0)\n", [], "wrong-answer"),
        ("crash.py", "print(1 // 0)\n", [], "crash"),
        ("syntax.py", "print(\n", [], "compile-error"),
        ("greedy.py", GREEDY, ["--memory-limit=128"], "memory-limit"),
    ]:
        yield f"check {name}", windows.check(name, source, "--input=one.in", *options)["verdict"], verdict
    report = windows.check("endless.py", ENDLESS, "--input=one.in", "--time-limit=30")
    yield "check endless.py", report["verdict"], "time-limit"
    time.sleep(1)
    yield "end its child", ("started" in json.dumps(report), is_running("left-by-endless.py")), (True, False)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("executable", type=Path, help="dedale.exe")
    parser.add_argument("--python", type=Path, help="the folder of a python.exe")
    parser.add_argument("--prefix", type=Path, default=ROOT / "target/wine", help="Wine's own folder")
    arguments = parser.parse_args()
    if not shutil.which("wine"):
        sys.exit("install Debian's wine and wine64")

    suites = [solving, speaking, showing, checking_an_executable]
    if arguments.python:
        suites.append(checking_python)
    else:
        print("skipped Python programs: no --python")

    failures = 0
    with tempfile.TemporaryDirectory() as folder:
        windows = Windows(
            arguments.executable, arguments.prefix.resolve(), Path(folder, "Zoé Noël"), arguments.python
        )
        try:
            for title, got, expected in (trial for suite in suites for trial in suite(windows)):
                failures += got != expected
                print(f"ok     {title}" if got == expected else f"FAILED {title}: {got!r}", flush=True)
        finally:
            windows.close()
    return int(failures > 0)


if __name__ == "__main__":
    sys.exit(main())
