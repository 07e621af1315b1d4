"""The saving of the open match, and what its result counts for."""
