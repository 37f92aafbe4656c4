"""An evening is the totals of one sitting at a real table. They are kept apart from the hands dealt here."""
