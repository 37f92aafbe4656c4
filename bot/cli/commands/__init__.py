"""The subcommands of `paizhuo`, one to a module."""
