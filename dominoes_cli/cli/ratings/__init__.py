"""Which decisions are rated, and the working out of marks and reviews."""
