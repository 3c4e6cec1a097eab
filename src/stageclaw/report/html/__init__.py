"""The HTML report, drawn from the results database alone."""
