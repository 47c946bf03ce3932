name: checkout
description: Fetches one commit, as the real one does.
inputs:
  ref: { description: The commit, default: "" }
  persist-credentials: { description: Ignored, default: "true" }
runs:
  using: composite
  steps:
    - shell: bash
      env:
        COMMIT: ${{ inputs.ref }}
      run: |
        git init --quiet .
        git remote add origin "$TEST_REMOTE"
        git fetch --quiet --depth=1 origin "${COMMIT:-+$GITHUB_REF:refs/remotes/origin/${GITHUB_REF#refs/heads/}}"
        if [ -n "$COMMIT" ]; then
          git checkout --quiet "$COMMIT"
        else
          git checkout --quiet -B "${GITHUB_REF#refs/heads/}" FETCH_HEAD
        fi
