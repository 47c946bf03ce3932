# Save as .github/workflows/digest.yml, and copy examples/history/coverage-history to ci/. The
# addresses and the server come from covleaf.yml. Set the repository secret SMTP_PASSWORD, and the
# variable COVLEAF_DEB_URL to where your covleaf package is.
name: Coverage digest

on:
  schedule:
    - cron: "17 7 * * 1" # Mondays, in UTC
  workflow_dispatch:

permissions:
  contents: read

jobs:
  digest:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - name: Install covleaf
        env:
          COVLEAF_DEB_URL: ${{ vars.COVLEAF_DEB_URL }}
        run: |
          curl --fail --silent --show-error --location --output covleaf.deb "$COVLEAF_DEB_URL"
          sudo apt-get update && sudo apt-get install --yes ./covleaf.deb
      - name: Fetch the history
        run: ci/coverage-history fetch
      - name: Send the digest
        env:
          COVLEAF_SMTP_PASSWORD: ${{ secrets.SMTP_PASSWORD }}
        run: covleaf digest --send --out digest.eml
      - name: Keep a message that was not sent
        if: failure()
        uses: actions/upload-artifact@v4
        with:
          name: unsent-digest
          path: digest.eml
          if-no-files-found: ignore
