# covleaf's own coverage; see tests/coverage.mk.
root: ..
inputs: ../build/coverage.info
include: /src/
exclude: /src/packaging/
gates:
  min:
    lines: 90
inject:
  into: ../README.md
  assets: ../docs/images/coverage
