"""The end of a deal: the banks, the score sheet and the celebration."""
