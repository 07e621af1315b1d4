"""The neural network: its inputs, its weights and its opinion."""
