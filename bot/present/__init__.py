"""Turns scenes into screens, and typed text into moves, for Discord and the terminal alike.

Nothing here sends or stores anything. A function takes values and returns a `Screen`, in the language that
`i18n` has set, and a front end shows it. A table arrives only as a scene, which has no other seat's secrets.

  What everything uses
      screen, card        a message and its buttons; a message that is kept up to date
      payload             what a button carries, and how that is written as its id
      question, paging    the page that asks before acting; lists of several pages
      i18n                translation, and how to add a message
      text/               markup, people's names, refusals, and what fits a phone
      parsing/            typed words, times, time zones and codes for rules
      art/                pictures and emojis

  The games
      presenter, options  what each game must supply; its house rules in words
      zhuoji/, jiaoer/    each game's presenter, with its notation, pictures and rulebook

  The features
      table/              a lobby, the board, a player's panel and a settlement
      hands/              a finished hand's bill, replay and review
      pages/              help, rules, options, settings and leaderboards
      club/, planned/, invitations/, times/, daily/, learn/, evenings/, scorepad/

A feature's folder has its screens, its buttons' payloads and the words of its refusals.
"""
