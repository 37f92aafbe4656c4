"""Scripts that rebuild the files kept in the repository: glyphs, catalogues and generated docs."""
