"""The subcommands of `paizhuo`, each in the module of its name. `restore` and `rebuild` are in `backup`."""
