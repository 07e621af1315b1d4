"""Everything on disk: the dotfile, the folder of saved matches, and match files."""
