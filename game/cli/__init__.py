"""The `saga` command. One module a subcommand, imported only when it runs."""
