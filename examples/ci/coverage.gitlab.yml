# Add this job to .gitlab-ci.yml. It expects a job named "test" that keeps coverage.info as an
# artifact. Set the CI/CD variable COVLEAF_DEB_URL to where your covleaf package is.
coverage:
  image: debian:12
  needs: [test]
  before_script:
    - apt-get update && apt-get install --yes ca-certificates curl git
    - curl --fail --silent --show-error --location --output covleaf.deb "$COVLEAF_DEB_URL"
    - apt-get install --yes ./covleaf.deb
  script:
    - covleaf summary coverage.info
    - covleaf merge coverage.info --out cobertura.xml
    - covleaf check coverage.info --min lines=80
  # The first figure in the summary's last row, for the merge request and GitLab's badge.
  coverage: '/^Total\s+\d+(?:\.\d+)?%/'
  artifacts:
    when: always
    reports:
      # Marks covered and missed lines in the merge request's diff.
      coverage_report:
        coverage_format: cobertura
        path: cobertura.xml
