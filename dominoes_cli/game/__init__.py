"""The rules and the engine: no input, output, clocks or files."""
