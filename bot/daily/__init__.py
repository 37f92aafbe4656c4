"""The daily deal (每日一局): everyone in a server plays the same deals against the same computers."""
