name: download-artifact
description: Copies an artifact from the test's directory.
inputs:
  name: { description: The artifact }
  path: { description: Where to }
  run-id: { description: Ignored }
  github-token: { description: Ignored }
runs:
  using: composite
  steps:
    - shell: bash
      run: cp -R "$TEST_ARTIFACTS/${{ inputs.name }}" "${{ inputs.path }}"
