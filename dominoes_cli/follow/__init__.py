"""A match as one seat saw it: at a real table, or in a file that gives only one hand."""
