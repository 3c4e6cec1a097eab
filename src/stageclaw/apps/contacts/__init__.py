"""Contacts, as vCards."""
