"""heed's own events and reminders on other devices: as a calendar file, and through CalDAV."""
