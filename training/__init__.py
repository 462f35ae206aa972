"""Makes the data for heed's own small model, trains it and measures it. heed never imports this."""
