"""Everything that goes on paper, as PDF."""
