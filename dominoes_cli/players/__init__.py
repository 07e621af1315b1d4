"""The computer's levels. They are handed a view, never the whole state."""
