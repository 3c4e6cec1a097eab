"""What the flows run on: Prefect's server, worker processes and progress bars."""
