"""From text files, workbooks and JSON to rows of cells."""
