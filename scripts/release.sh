#!/usr/bin/env bash
# Builds the release archive for this machine's platform in dist/, and prints its path.
set -euo pipefail
cd "$(dirname "$0")/.."

target=${CARGO_TARGET_DIR:-target}
cargo build --release --locked --package freecell --target-dir "$target"

version=$("$target/release/freecell" --version)
name=freecell-${version##* }-$(rustc --print host-tuple)

stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT
mkdir -p "$stage/$name" dist
cp -R "$target/release/freecell" README.md CONTRIBUTING.md LICENSE docs "$stage/$name"
tar -czf "dist/$name.tar.gz" -C "$stage" "$name"
echo "dist/$name.tar.gz"
