"""The scorepad of a real table: the questions that give a hand's facts, and the steps of a pad. All pure."""
