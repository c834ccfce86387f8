"""The time as saved data holds it. A device's clock may say anything, so it is kept within what every system reads."""

import time

SECONDS = range(32_000_000_000)  # since 1970, and as far as every system's calendar goes


def milliseconds() -> int:
    return min(max(0, time.time_ns() // 1_000_000), SECONDS[-1] * 1000)


def seconds() -> int:
    return milliseconds() // 1000
