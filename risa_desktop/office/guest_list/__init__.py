"""Guest lists as people save them: a file becomes sheets of rows, and rows become guests."""
