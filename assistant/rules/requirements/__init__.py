"""The types of requirement. Each checks a call, prints itself in the form language and says itself in plain words."""
