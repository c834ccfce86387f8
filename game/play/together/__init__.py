"""Playing together, each on their own device. docs/together.md has the design. A site with no relay leaves it out."""
