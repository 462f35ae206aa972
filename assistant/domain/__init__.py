"""The typed nouns, the clock, and the reading of dates and values. No I/O."""
