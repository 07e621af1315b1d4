"""Self-play training of the evaluator, on whole batches of rounds with numpy."""
