title: Example
theme: minima
# What the theme needs under --safe, the mode of GitHub Pages.
whitelist: [jekyll-feed, jekyll-seo-tag]
liquid:
  error_mode: strict
  strict_filters: true
