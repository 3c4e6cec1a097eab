"""Mail, as Maildir."""
