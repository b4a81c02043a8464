#!/usr/bin/env python3
"""Install a wheel in a fresh environment, and use it outside the checkout: try_wheel.py WHEEL."""

import json
import shutil
import subprocess
import sys
import tempfile
import venv
from pathlib import Path

EXAMPLES = Path(__file__).resolve().parent.parent / "examples"


def main(wheel: str) -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        venv.create(folder / "environment", with_pip=True)
        commands = folder / "environment" / ("Scripts" if sys.platform == "win32" else "bin")
        subprocess.run([commands / "pip", "install", "--quiet", "--no-index", wheel], check=True)

        def dedale(*words: str, status: int = 0) -> str:
            done = subprocess.run(
                [commands / "dedale", *words],
                cwd=folder,
                stdout=subprocess.PIPE,
                encoding="utf-8",
                check=False,
            )
            if done.returncode != status:
                sys.exit(f"{done.stdout}dedale {' '.join(words)}: status {done.returncode}, not {status}")
            return done.stdout

        shutil.copy(EXAMPLES / "forest.in", folder)
        if (answer := dedale("solve", "mecho", "forest.in")) != "2\n":
            sys.exit(f"solve printed {answer!r}")
        (folder / "right.py").write_text(
            dedale("starter", "pikaptcha1", "python", "--solved"), encoding="utf-8"
        )
        dedale("check", "pikaptcha1", "right.py")
        (folder / "wrong.py").write_text("print(0)\n", encoding="utf-8")
        report = json.loads(dedale("check", "mecho", "wrong.py", "--json", status=1))
        if report["verdict"] != "wrong-answer":
            sys.exit(f"check found: {report['verdict']}")
    print(f"{Path(wheel).name} installs, solves and checks")


if __name__ == "__main__":
    main(sys.argv[1]) if len(sys.argv) == 2 else sys.exit(__doc__)
