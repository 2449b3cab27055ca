"""The games that come with narrator, a folder each. Nothing imports them but by entry point."""
