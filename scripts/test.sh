#!/usr/bin/env bash
# Runs every test, Rust and browser, first installing what they need.
# Arguments go to Playwright, as in: scripts/test.sh e2e/play.spec.js
set -euo pipefail
cd "$(dirname "$0")/.."

scripts/setup.sh
cargo build --locked
cargo test --locked --workspace
npx playwright test "$@"
