"""The calendar, as iCalendar files."""
