# Add this to your project's covleaf.yml. The password has no place here.
digest:
  from: Coverage <ci@example.org>
  to: [team@example.org]
  pages-url: https://example.org/coverage/
smtp:
  url: smtp://mail.example.org:587
