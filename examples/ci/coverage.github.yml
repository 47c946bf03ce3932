# Save as .github/workflows/coverage.yml, and copy examples/history/coverage-history to ci/.
# Set the repository variable COVLEAF_DEB_URL to where your covleaf package is, and choose
# "GitHub Actions" as the source of Pages. Only the two steps marked "your project" assume Python.
name: Coverage

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read

defaults:
  run:
    shell: bash # with pipefail

env:
  COVLEAF_DEB_URL: ${{ vars.COVLEAF_DEB_URL }}

jobs:
  test:
    runs-on: ubuntu-latest
    strategy:
      matrix:
        shard: [unit, integration]
    env:
      SHARD: ${{ matrix.shard }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5 # your project
        with:
          python-version: "3.12"
      - name: Test # your project
        run: |
          pip install pytest pytest-cov -e .
          pytest "tests/$SHARD" --cov=src --cov-branch "--cov-report=lcov:$SHARD.info"
      - uses: actions/upload-artifact@v4
        with:
          name: coverage-${{ matrix.shard }}
          path: ${{ matrix.shard }}.info
          if-no-files-found: error

  gate:
    if: github.event_name == 'pull_request'
    needs: test
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 2 # HEAD merges the pull request into its base, HEAD^
      - uses: actions/download-artifact@v4
        with:
          pattern: coverage-*
          path: shards
          merge-multiple: true
      - name: Install covleaf
        run: |
          curl --fail --silent --show-error --location --output covleaf.deb "$COVLEAF_DEB_URL"
          sudo apt-get update && sudo apt-get install --yes ./covleaf.deb
      - name: Merge the shards
        run: covleaf merge shards --out coverage.info
      - name: Compare and check
        run: |
          ci/coverage-history fetch
          git diff HEAD^ HEAD >change.patch
          compared=(--patch change.patch)
          gates=(--min lines=80 --min-patch 80)
          # There is no history until main has run once.
          if compgen -G '.covleaf/history/*.json' >/dev/null; then
            compared+=(--base .covleaf/history --base-commit HEAD^)
            gates+=(--max-drop 0.5)
          fi
          covleaf diff coverage.info "${compared[@]}" --format markdown >>"$GITHUB_STEP_SUMMARY"
          covleaf check coverage.info "${compared[@]}" "${gates[@]}"

  record:
    if: github.event_name == 'push'
    needs: test
    runs-on: ubuntu-latest
    permissions:
      contents: write # to push the history branch
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          pattern: coverage-*
          path: shards
          merge-multiple: true
      - name: Install covleaf
        run: |
          curl --fail --silent --show-error --location --output covleaf.deb "$COVLEAF_DEB_URL"
          sudo apt-get update && sudo apt-get install --yes ./covleaf.deb
      - name: Merge the shards
        run: covleaf merge shards --out coverage.info
      - name: Record and build
        run: |
          ci/coverage-history record coverage.info --min lines=80
          covleaf summary coverage.info --format markdown >>"$GITHUB_STEP_SUMMARY"
          covleaf build coverage.info --site html --out public
      - uses: actions/upload-pages-artifact@v3
        with:
          path: public

  publish:
    needs: record
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
