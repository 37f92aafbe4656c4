"""The numbered changes to the schema. A released one never changes.

To change the schema, add the next numbered file. Convert old rows in it, so that no other code has to know of
them; what SQL cannot do goes in `_STEPS` in `storage.migrate`. Then list each new column in
tests/storage/test_personal_data.py, which fails if one that names a person is not erased and exported.

`tables.owner` and `tables.owner_key` hold what the code calls a table's `Origin`.
"""
