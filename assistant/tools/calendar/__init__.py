"""The calendar: events as iCalendar text, their occurrences, and calendars that live elsewhere."""
