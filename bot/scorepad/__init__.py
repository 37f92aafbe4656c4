"""The scorepad of a real table: the questions that give a hand's facts, and the steps of a pad. All pure.

A hand's facts are who won and how, who was ready, and each seat's chickens and kongs. They are priced by the
same `settlement.price` as a dealt hand, so the two cannot disagree. A pad sees no tiles, so it takes the
pattern on trust and refuses only what cannot be, such as a fifth copy of a tile.

  questions        how an interview asks for facts, one tap at a time. /calc uses it too
  zhuoji/, jiaoer  each game's interview
  course           entering, correcting and undoing hands

The words and screens are in `bot.present.scorepad`. A house rule that pays for something new needs a place in
its game's facts, and a question here.
"""
