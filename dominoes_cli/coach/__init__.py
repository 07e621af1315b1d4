"""Hints, the tile tracker and the review, as data with no layout."""
