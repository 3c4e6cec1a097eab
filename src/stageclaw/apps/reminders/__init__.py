"""Reminders, as VTODO."""
