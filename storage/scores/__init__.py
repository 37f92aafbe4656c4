"""The score ledger, and the standings, ratings and reports that are computed from it."""
