"""Finds Rapfi, and sees that it plays with its trained evaluation and not its fallback table."""

import re
import shutil
import subprocess
import tomllib
from pathlib import Path

from bench.results import NotInstalled

MODEL = "model220723.bin"
_SECONDS_TO_START = 60


def trained_rapfi() -> str:
    """The program's path."""
    program = shutil.which("pbrain-rapfi") or shutil.which("rapfi")
    if not program:
        raise NotInstalled("this needs Rapfi on the PATH, as pbrain-rapfi or rapfi")
    started = subprocess.run(
        [program],
        input="START 15\nEND\n",
        capture_output=True,
        text=True,
        timeout=_SECONDS_TO_START,
        check=False,
    )
    if fault := _fault(started.stdout):
        raise NotInstalled(f"{program} {fault}; docs/results.md says how to set it up")
    return program


def _fault(greeting: str) -> str | None:
    if error := re.search(r"^ERROR (.*)", greeting, re.MULTILINE):
        return f"says: {error[1]}"
    loaded = re.search(r"Load config from (.*)", greeting)
    if not loaded:
        return "has loaded no config.toml, so it would play without its trained evaluation"
    config = tomllib.loads(Path(loaded[1].strip()).read_text(encoding="utf-8"))
    model = config.get("model", {})
    if Path(model.get("binary_file", "")).name != MODEL or "evaluator" in model:
        return f"is not set to judge by {MODEL} alone"
    if config.get("general", {}).get("coord_conversion_mode") != "none":
        return 'needs coord_conversion_mode = "none"'
    return None
