"""What all apps are built from."""
