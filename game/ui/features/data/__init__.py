"""Files that come in and go out: exports, records and links."""
