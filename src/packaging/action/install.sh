#!/bin/bash
# The Action's first step: puts covleaf on PATH for the rest of the job.
set -euo pipefail

top=$(cd "$(dirname "$0")/../../.." && pwd)
directory=$RUNNER_TEMP/covleaf-programs

case $COVLEAF_FROM in
source)
    make -C "$top" --silent setup
    make -C "$top" --silent BUILD="$directory" "$directory/covleaf" "$directory/covleaf-digest"
    ;;
release)
    version=$(sed -n 's/^VERSION := \([0-9.]*\).*/\1/p' "$top/Makefile")
    sh "$top/src/packaging/install.sh" \
        "$GITHUB_SERVER_URL/$COVLEAF_REPOSITORY/releases/download/v$version" \
        "$directory" "$COVLEAF_CHECKSUM"
    ;;
*://*)
    sh "$top/src/packaging/install.sh" "$COVLEAF_FROM" "$directory" "$COVLEAF_CHECKSUM"
    ;;
*)
    echo "::error::install-from must be release, source, path or a URL"
    exit 2
    ;;
esac
echo "$directory" >>"$GITHUB_PATH"
