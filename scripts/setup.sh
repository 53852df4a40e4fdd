#!/usr/bin/env bash
# Installs what the tests need and this machine lacks. Playing needs none of it.
# Arguments are further programs to look for, as PROGRAM:DEBIAN-PACKAGE.
set -euo pipefail
cd "$(dirname "$0")/.."

missing=()
needs=(
  chromium:chromium firefox-esr:firefox-esr fc-solve:freecell-solver-bin nginx:nginx-light npm:npm
  fc-list:fontconfig
  # WebKit has no headless mode: it needs a display and a session bus.
  WebKitWebDriver:webkit2gtk-driver Xvfb:xvfb dbus-run-session:dbus-daemon
)
for need in "${needs[@]}" "$@"; do
  PATH="$PATH:/usr/sbin" command -v "${need%:*}" >/dev/null || missing+=("${need#*:}")
done
# The fonts of e2e/support/fonts.conf.
for font in "Noto Sans:fonts-noto-core" "DejaVu Sans:fonts-dejavu-core" IPAPGothic:fonts-ipafont-gothic; do
  fc-list --quiet "${font%:*}" 2>/dev/null || missing+=("${font#*:}")
done

if ((${#missing[@]})); then
  if ! command -v apt-get >/dev/null; then
    echo "The tests need these, under their Debian names: ${missing[*]}" >&2
    exit 1
  fi
  echo "Installing ${missing[*]}"
  as_root=(env DEBIAN_FRONTEND=noninteractive)
  ((EUID == 0)) || as_root=(sudo "${as_root[@]}")
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" apt-get install -y -qq --no-install-recommends "${missing[@]}"
fi

[[ node_modules/.package-lock.json -nt package-lock.json ]] || npm ci --no-audit --no-fund
