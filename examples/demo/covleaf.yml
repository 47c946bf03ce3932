title: Ramble coverage
include: [src/]
drop-exception-branches: true
