"""Hints, reasons, the tile tracker and the review, as data with no sentences."""
