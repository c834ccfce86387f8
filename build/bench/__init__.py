"""Measures speed and memory, each beside its baseline in the same run. Every part is a module with a main()."""
