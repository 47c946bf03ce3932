title: Example
theme: minima
liquid:
  error_mode: strict
  strict_filters: true
