"""Receiving commands and presses, and responding to them.

Declaring a handler, with an example in `bot.chat.features`:
    definition.py     slash commands, with their `choices.py` and `translation.py`
    buttons.py        buttons, menus and forms
    confirm.py        questions that come before an action, and their drafts

What runs round every handler:
    middleware.py     the sender's language, deferring a slow answer, and reporting errors
    throttle.py       how fast one person may send. `slow_jobs.py` limits their hints, reviews and exports
    clicked.py        redraws a stopped panel or a refused menu. `outdated.py` answers an unknown button
    nicknames.py      follows a change of name

What a handler asks:
    context.py        who the sender is, what they may do, and their server's settings
    which_table.py    which table is meant, as `which_game.py` says which game and `picked.py` which members

How a handler answers:
    respond.py        with text. Every other way ends here
    pages.py          with a screen. `panels.py` is for a lesson or a daily deal, which may be in a DM
    forms.py          with a form to type in
    downloads.py      with files

A handler in which someone agrees to play with others also calls `saying_yes.py`.
"""
