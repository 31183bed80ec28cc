"""Plain values, which know of no piece: words, audiences, fields, odds and refusals."""
