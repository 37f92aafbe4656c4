"""/calc: a typed hand's waits and pattern, and what each other player owes for it.

`reading` turns the text into a `TypedHand`, with the tiles' notation and the words of `remarks`, and `hands`
checks it. `interview` asks for whatever else would change a payment, as `bot.scorepad.questions` describes.
`page` shows the `verdict` above the next question or the `owed_text`.

The hand is priced as the only one at its table, so what the others' own tiles earn is left out. The
scorepad's interview is a different one because it sees no tiles, and settles every seat.
"""
