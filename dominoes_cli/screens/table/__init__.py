"""The table, drawn or spoken."""
