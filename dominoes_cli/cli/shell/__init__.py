"""The command line: its flags, its subcommands and its exit statuses."""
