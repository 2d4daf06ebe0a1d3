"""Builds and runs the simulator."""

import os
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


def build() -> Path:
    """Compiles the simulator for this processor."""
    command = ["cargo", "build", "--quiet", "--profile", "lab", "--package", "osadnici-lab"]
    settings = {"RUSTFLAGS": "-C target-cpu=native", "CARGO_TARGET_DIR": str(ROOT / "target")}
    subprocess.run(command, cwd=ROOT, env=os.environ | settings, check=True)
    return ROOT / "target" / "lab" / "lab"


def run(*command: object) -> str:
    """Runs a command and gives what it prints."""
    words = [str(word) for word in command]
    return subprocess.run(words, check=True, stdout=subprocess.PIPE, text=True).stdout
