"""Runs put into words, JSON and HTML. The command line, the panel and the page all show the same things."""
