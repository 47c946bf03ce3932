title: Ramble coverage
include: [src/]
