"""The numbered changes to the schema, and the steps that SQL cannot take. A released one never changes."""
