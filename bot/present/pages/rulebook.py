"""A game's rulebook, as it reads under a table's options."""

from collections.abc import Collection, Iterator, Sequence
from functools import partial

from bot.present.i18n import N_, _
from bot.present.options import ROOM, GameOptions
from bot.present.parsing.rule_search import Passage, passages_with, topics_named
from bot.present.payload import Line, Payload
from bot.present.presenter import AnyPresenter, Rule, Source, Topic
from bot.present.screen import Button, Group, Menu, Screen
from bot.present.text.markup import bold, dotted, lines, quoted, spaced
from rules.game import AnyGame, Json
from rules.options import parse_options

_MOST_FOUND = 4  # which fill a phone's screen
_OPTIONS = Topic("options", N_("Options"), ())


class ShowRules(Payload, spelled="page:rules:{game_or_code} {topic}"):
    game_or_code: str
    topic: Line


class Rulebook:
    def __init__(self, game: AnyGame, presenter: AnyPresenter) -> None:
        self.topics = {topic.key: topic for topic in (*presenter.topics, _OPTIONS)}
        self._game = game
        self._presenter = presenter
        self._book = GameOptions(game, presenter)

    def paragraphs(self, topic: Topic, chosen: Json, *, every_rule: bool = False) -> list[str]:
        facts = self._facts(topic, chosen)
        return [_worded(rule, facts) for rule in topic.rules if every_rule or self._is_in_play(rule, chosen)]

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
        paragraphs = self._overview(chosen) if topic is _OPTIONS else self.paragraphs(topic, chosen)
        if not paragraphs:
            paragraphs = [
                _("These rules are not in play here."),
                *self.paragraphs(topic, chosen, every_rule=True),
            ]
        picture = topic.example and topic.example._replace(alt=_(topic.example.alt))
        return Screen(
            dotted(_(self._presenter.title), _(topic.title)),
            tuple(paragraphs),
            status=picture.alt if picture else "",
            footer=self.footer(chosen),
            groups=(*self._unplayed_menu(topic, chosen), self._topic_menu()),
            picture=picture,
        )

    def look_up(self, typed: str, chosen: Json) -> Screen | None:
        """Show the rules of an option's key, or the one topic that was named, or the rules with this term."""
        if typed in self._book.declared:
            passages = [each for each in self._passages(chosen) if each.option == typed]
            return self._found_screen(passages, chosen)
        topics = topics_named(self.topics.values(), typed)
        if len(topics) == 1:
            return self.screen(topics[0].key, chosen)
        found = passages_with(self._passages(chosen), typed)[:_MOST_FOUND]
        return self._found_screen(found, chosen) if found else None

    def suggest(self, typed: str, chosen: Json) -> list[str]:
        """Return the titles of topics and the openings of rules that fit, each of which `look_up` finds."""
        titles = [_(topic.title) for topic in topics_named(self.topics.values(), typed)]
        return titles + [each.opening for each in passages_with(self._passages(chosen), typed)]

    def _found_screen(self, found: Sequence[Passage], chosen: Json) -> Screen:
        """Show what a search found, with a button for each topic that it comes from."""
        blocks = (
            each.write() if each.is_in_play else dotted(bold(_("Not in play here")), each.write())
            for each in found
        )
        topics = {each.topic.key: self._topic_button(each.topic) for each in found}
        return Screen(
            dotted(_(self._presenter.title), _("Rules found")),
            tuple(blocks),
            footer=self.footer(chosen),
            groups=(Group(tuple(topics.values())), self._topic_menu()),
        )

    def _passages(self, chosen: Json) -> Iterator[Passage]:
        """Yield every rule, option and room, for a search."""
        book = self._book
        for topic in self._presenter.topics:
            facts = self._facts(topic, chosen)
            for rule in topic.rules:
                names = (*rule.terms, *(self._presenter.item_names[kind] for kind in rule.explains))
                is_in_play = self._is_in_play(rule, chosen)
                yield Passage(topic, partial(_worded, rule, facts), names, is_in_play, rule.option)
        for key, words in book.words.items():
            names = tuple(words.values.values())
            yield Passage(_OPTIONS, partial(book.described, chosen, key), names, option=key)
        for room in book.values(ROOM):
            yield Passage(_OPTIONS, partial(book.described_room, room))

    def _overview(self, chosen: Json) -> list[str]:
        return [*self._book.overview(chosen), _("To read about any option, give its name to /rules.")]

    def _is_in_play(self, rule: Rule, chosen: Json) -> bool:
        if any(self._book.is_changed(chosen, key) for key in rule.unless):
            return False
        if rule.option is None:
            return True
        return self._book.is_changed(chosen, rule.option) and rule.value in (None, chosen[rule.option])

    def _facts(self, topic: Topic, chosen: Json) -> dict[str, object]:
        return topic.facts(parse_options(self._game.options, chosen)) if topic.facts else {}

    def _unplayed_menu(self, topic: Topic, chosen: Json) -> tuple[Menu, ...]:
        """Offer each option under which the topic has a rule that this table does not play."""
        keys = (rule.option for rule in topic.rules if rule.option and not self._is_in_play(rule, chosen))
        buttons = tuple(self._button(self._book.name(key), key) for key in dict.fromkeys(keys))
        return (Menu(_("How other tables play…"), buttons),) if buttons else ()

    def _topic_menu(self) -> Menu:
        return Menu(_("Another topic…"), tuple(map(self._topic_button, self.topics.values())))

    def _topic_button(self, topic: Topic) -> Button:
        return self._button(_(topic.title), topic.key)

    def _button(self, label: str, key: str) -> Button:
        return Button(label, ShowRules(self._game.name, key))


def _worded(rule: Rule, facts: dict[str, object]) -> str:
    example = rule.example and _("Example: {text}").format(text=_(rule.example).format_map(facts))
    return lines(spaced(_(rule.text).format_map(facts), rule.source), quoted(example))


def key_to_marks() -> str:
    return _("{custom} common practice, where tables differ · {ruling} Paizhuo's own ruling").format(
        custom=Source.CUSTOM, ruling=Source.RULING
    )
