title: Shop coverage
inputs: [coverage.info]
unloaded: ["*.h"]
source-url: https://example.com/shop/blob/main/{path}#L{line}-L{end}
