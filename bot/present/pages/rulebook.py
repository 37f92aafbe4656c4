"""A game's rulebook, as it reads under a table's options."""

from collections.abc import Collection

from bot.present.i18n import N_, _
from bot.present.markup import dotted, lines
from bot.present.options import GameOptions
from bot.present.presenter import AnyPresenter, Source, Topic
from bot.present.screen import Button, Menu, Page, Screen
from rules.game import AnyGame, Json
from rules.options import parse_options

PAGE = "rules"

_OPTIONS = Topic("options", N_("Options"), ())


class Rulebook:
    def __init__(self, game: AnyGame, presenter: AnyPresenter) -> None:
        self.topics = {topic.key: topic for topic in (*presenter.topics, _OPTIONS)}
        self._game = game
        self._presenter = presenter
        self._book = GameOptions(game, presenter)

    def paragraphs(self, topic: Topic, chosen: Json, *, every_rule: bool = False) -> list[str]:
        facts = topic.facts(parse_options(self._game.options, chosen)) if topic.facts else {}
        return [
            f"{_(rule.text).format_map(facts)} {rule.source}".strip()
            for rule in topic.rules
            if every_rule or rule.option is None or rule.option in chosen
        ]

    def definitions(self, kinds: Collection[str]) -> list[str]:
        """Define the words that a newcomer needs in order to read these kinds of item on a bill."""
        return [
            _(topic.definition)
            for topic in self.topics.values()
            if topic.definition and any(kind in kinds for rule in topic.rules for kind in rule.explains)
        ]

    def explanation(self, kind: str, chosen: Json) -> list[str]:
        """Return the rules behind one kind of payment or part, as they read under these options."""
        paragraphs = []
        for topic in self.topics.values():
            rules = tuple(rule for rule in topic.rules if kind in rule.explains)
            paragraphs += self.paragraphs(topic._replace(rules=rules), chosen)
        return paragraphs

    def footer(self, chosen: Json) -> str:
        return lines(self._book.summary(chosen), key_to_marks())

    def screen(self, key: str, chosen: Json) -> Screen:
        topic = self.topics[key]
        paragraphs = self._book.table(chosen) if topic is _OPTIONS else self.paragraphs(topic, chosen)
        if not paragraphs:
            paragraphs = [
                _("These rules are not in play here."),
                *self.paragraphs(topic, chosen, every_rule=True),
            ]
        picture = topic.example and topic.example._replace(alt=_(topic.example.alt))
        pages = (
            Button(_(each.title), Page(PAGE, f"{self._game.name} {each.key}"))
            for each in self.topics.values()
        )
        return Screen(
            dotted(_(self._presenter.title), _(topic.title)),
            tuple(paragraphs),
            status=picture.alt if picture else "",
            footer=self.footer(chosen),
            groups=(Menu(_("Another topic…"), tuple(pages)),),
            picture=picture,
        )


def key_to_marks() -> str:
    return _("{custom} common practice, where tables differ · {ruling} Paizhuo's own ruling").format(
        custom=Source.CUSTOM, ruling=Source.RULING
    )
