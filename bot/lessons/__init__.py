"""The lessons of /learn: their files, and the positions that they lead through."""
