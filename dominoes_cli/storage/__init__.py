"""What is stored: match files and the dotfile."""
