#!/bin/sh
# What the pre-commit hook runs: the covleaf on PATH, or else the release that matches the hook's
# revision, which it installs once, in pre-commit's clone of this repository.
set -eu

top=$(cd "$(dirname "$0")/../.." && pwd)
PATH=$PATH:$top/build/hook
if ! command -v covleaf >/dev/null; then
    origin=$(git config --file "$top/.git/config" remote.origin.url)
    version=$(sed -n 's/^VERSION := \([0-9.]*\).*/\1/p' "$top/Makefile")
    sh "$top/src/packaging/install.sh" \
        "${COVLEAF_RELEASE_URL:-${origin%.git}/releases/download/v$version}" "$top/build/hook"
fi
exec covleaf "$@"
