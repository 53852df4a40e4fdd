#!/usr/bin/env bash
# Lints the Python of the trainer and the benchmarks, first installing the linters under target/.
set -euo pipefail
cd "$(dirname "$0")/.."

tools=target/linters/bin
[[ -x $tools/mypy ]] || { python3 -m venv target/linters && $tools/pip install --quiet ruff==0.17.8 mypy==2.5.0; }
$tools/ruff format --check bench crates
$tools/ruff check bench crates
$tools/mypy
