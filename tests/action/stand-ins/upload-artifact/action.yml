name: upload-artifact
description: Copies a file to the test's directory of artifacts.
inputs:
  name: { description: The artifact }
  path: { description: The file }
runs:
  using: composite
  steps:
    - shell: bash
      run: install -D -t "$TEST_ARTIFACTS/${{ inputs.name }}" "${{ inputs.path }}"
