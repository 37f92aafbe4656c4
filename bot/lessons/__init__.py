"""The lessons of /learn: their files, and playing one through the real rules as far as a step.

A lesson has no table. Each button holds its step, and each tap plays the lesson again from the
deal, so only a bookmark is stored. The learner is seat 0, shown as ①. The other seats play as
absent players do, so in Zhuoji they discard what they draw.

To add a lesson, put a file such as `04-ready.toml` in its game's folder. The number is its place in the
course. The rest is its key, which bookmarks and buttons hold, so keep that once it is released.

    title = "Ready"

    [position]
    hands.0 = "34599m 123678p 48s"
    draws = "5s"

    [[steps]]
    say = "You have three sets, a pair, and {4s 5s}."
    ask = "Make your hand ready."
    play = "discard 8s"
    wrong."[45]s" = "{4s 5s} are to be your fourth set."
    wrong."*" = "{tapped} is in a finished set."

    [[steps]]
    say = "You are ready."

The position names only what matters. The rest of the deal is filled in, the same way each time.

    hands.N      some or all of seat N's pieces. Cards are "3 3 T 2h BJ", where a bare rank takes any suit
    dealer       a seat, by default 0
    draws        in Zhuoji, the wall's next tiles, from the dealer's draw on
    replacement  in Zhuoji, the tile that a kong draws

Every step has `say`. One that has `ask` also has exactly one of `play`, `tap` and `answers`. The last step
only sums up, and asks nothing.

    play         the right move, such as "discard 8s", "pung" or "play 3 3", which is then made
    tap          a pattern for the piece to point at, which stays in hand
    wrong.P      why a move that fits the pattern P is wrong. The first that fits is said
    answers.A    why the answer A is wrong, or "" for the one that is right
    shows        the part of the real screen to keep: "hand" (default), "table", "result", "bill" or "words"
    after        moves that come first, each with its seat, as in ["1 play A", "2 play 2"]
    is_waiting   true stops the others from playing on to the learner's next decision

A pattern is a shell pattern for a move, with or without its verb, and `|` separates several. In a text, `{4s
5s}` shows those pieces. `wrong` can use `{tapped}`, and once the hand is over `say` can use `{points}`.

Translate the texts like any message (see `bot.present.i18n`). `tests/bot/lessons` then plays every step, and
fails if a wrong move has no reason, a reason fits no move, or a step is too tall for a phone.

A new game's course also needs a `course.toml` with the `about` of a `Course`, and an entry each in
`deals.DEALS` and in `_PIECES` of `bot.present.learn.words`.
"""
