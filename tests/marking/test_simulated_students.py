"""A small run of benchmarks/fairness.py, whose students share no arithmetic with the marker."""

import re
import subprocess
import sys
from pathlib import Path

SCRIPT = Path(__file__).parents[2] / "benchmarks/fairness.py"


def test_simulated_students_are_marked_fairly():
    command = [sys.executable, SCRIPT, "--problems", "5", "--mild", "--seed", "test"]
    report = subprocess.run(command, capture_output=True, encoding="utf-8", check=True).stdout

    def rate(title):
        answers, percent = re.search(rf"{title}.*?\) +(\d+) +([\d.]+)%", report).groups()
        assert int(answers) > 50
        return float(percent)

    assert rate("Honest answers refused") < 0.3
    assert rate("Listed mistakes named") > 95
    assert rate("Follow-through credited") > 98
    assert rate("Early rounding") > 93
