"""The review of a deal: its graph, its costliest moves, and trying one of them again."""
