"""Tables, their hands and their moves.

`journal` saves and loads a table, through `columns` and `people`. `archive` looks up finished hands,
`records` reads them out of any file for an export, and `terminal` has the file of matches played in a
terminal.
"""
