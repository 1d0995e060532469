# Copy to .gitlab-ci.yml in a repository that holds a workspace at its top.
kata:
  image: eclipse-temurin:17-jdk
  timeout: 10m
  script:
    - sh kata check --junit target/kata-check.xml
  allow_failure:
    exit_codes: 1 # The games play the same and work remains: a warning, not a failure.
  artifacts:
    when: always
    reports:
      junit: target/kata-check.xml
