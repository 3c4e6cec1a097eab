"""The clock, which every task of format 2 has."""
