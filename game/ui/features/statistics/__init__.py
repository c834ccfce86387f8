"""The statistics and the recent deals."""
