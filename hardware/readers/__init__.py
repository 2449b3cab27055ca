"""Card readers, a file for each kind. They pass on every whole read, and judge none."""
