"""A game's rulebook, as it reads under a table's options, in pages that each fit a phone.

Each game follows a published description of its rules. A rule is marked † if it fills a gap in
that from common practice, and ‡ if it is Paizhuo's own ruling. `presenter.Rule` says how to
write one.
"""

import json
from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache, partial
from itertools import islice
from typing import NamedTuple

import regex

from bot.present.i18n import N_, _
from bot.present.options import ROOM, GameOptions
from bot.present.paging import page_buttons, page_label, split_to_fit
from bot.present.parsing.rule_search import Fit, Index, Passage, headings_of, topics_named
from bot.present.payload import Line, Payload
from bot.present.presenter import AnyPresenter, Rule, Source, Topic
from bot.present.screen import Button, Control, Group, Menu, Screen
from bot.present.text import phone
from bot.present.text.markup import bold, dotted, lines, quoted, spaced
from rules.game import AnyGame, Json
from rules.options import parse_options

_MOST_FOUND, _MOST_TOPICS = 4, 2
_LONGEST_QUESTION = 60  # characters, that a button's id has room for
_OPTIONS = Topic("options", N_("Options"), ())
_PAGE = regex.compile(r"(?P<key>\w+) (?P<number>[1-9][0-9]?)")
_AFTER_QUOTATION = regex.compile(r"(?<=\n> .*)\n")  # which needs a blank line to end it
_TITLE_LINE, _TITLE_GAP, _BLANK_LINE = 22, 8, 21  # pixels


class ShowRules(Payload, spelled="page:rules:{game_or_code} {topic}"):
    game_or_code: str
    topic: Line  # whatever can be typed, or a topic's key and the number of one of its pages


class Answer(NamedTuple):
    screen: Screen
    fit: Fit = Fit()
    is_search: bool = False  # it is not a page of the book


class Rulebook:
    def __init__(self, game: AnyGame, presenter: AnyPresenter) -> None:
        self.topics = {topic.key: topic for topic in (*presenter.topics, _OPTIONS)}
        self._game = game
        self._presenter = presenter
        self._options = GameOptions(game, presenter)
        # An autocomplete searches at every key.
        self._index_of = lru_cache(16)(lambda chosen: Index(self._passages(json.loads(chosen))))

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
        return lines(self._options.summary(chosen), key_to_marks())

    def pages(self, key: str, chosen: Json) -> list[Screen]:
        """Lay a topic out in as few pages as fit a phone. A summary is always one."""
        topic = self.topics[key]
        every_item = self._items(topic, chosen)

        def fits(items: list[str], page: int) -> bool:
            count = page + 1 if items[-1] == every_item[-1] else page + 2
            return topic.is_summary or _fits(self._page(topic, chosen, items, page + 1, count))

        pages = split_to_fit(every_item, fits)
        return [self._page(topic, chosen, items, at, len(pages)) for at, items in enumerate(pages, 1)]

    def look_up(self, typed: str, chosen: Json) -> Answer | None:
        """Show the page, the topic or the option that was named, or else the rules that answer best."""
        if (page := _PAGE.fullmatch(typed)) and page["key"] in self.topics:
            return Answer(self.pages(page["key"], chosen)[: int(page["number"])][-1])
        index = self._index(chosen)
        if typed in self._options.declared:
            found = [each for each in index.passages if each.option == typed]
            return Answer(self._found_screen(found, chosen))
        found, fit = index.search(typed)
        topics = topics_named(self.topics.values(), typed, is_whole=bool(found))
        if len(topics) == 1:
            return Answer(self.pages(topics[0].key, chosen)[0])
        return Answer(self._found_screen(found[:_MOST_FOUND], chosen), fit, is_search=True) if found else None

    def suggest(self, typed: str, chosen: Json) -> tuple[list[str], Fit]:
        """Return the titles of topics and the openings of rules that fit, each of which `look_up` finds."""
        titles = [_(topic.title) for topic in topics_named(self.topics.values(), typed, is_whole=False)]
        found, fit = self._index(chosen).search(typed)
        return titles + [each.opening for each in found], Fit() if titles else fit

    def _items(self, topic: Topic, chosen: Json) -> list[str]:
        if topic is _OPTIONS:
            return [*self._options.overview(chosen), _("To read about any option, give its name to /rules.")]
        in_play = self.paragraphs(topic, chosen)
        items = [f"• {each}" for each in in_play or self.paragraphs(topic, chosen, every_rule=True)]
        return items if in_play else [bold(_("These rules are not in play here.")), *items]

    def _page(self, topic: Topic, chosen: Json, items: Sequence[str], number: int, count: int) -> Screen:
        """Lay out one page. The first has the topic's picture, and the last how other tables play."""
        picture = None
        if topic.example and number == 1:
            picture = topic.example(parse_options(self._game.options, chosen))
            picture = picture._replace(alt=_(picture.alt))
        text = lines(*items)
        others = self._unplayed_menu(topic, chosen) if number == count and not topic.is_summary else ()
        return Screen(
            self._title(spaced(_(topic.title), page_label(number - 1, count))),
            tuple(_AFTER_QUOTATION.split(text)),
            status=picture.alt if picture and not topic.is_summary else "",
            footer="" if topic.is_summary else self._footer_of(text, chosen),
            groups=(*self._page_buttons(topic, number, count), *others, self._topic_menu()),
            picture=picture,
        )

    def _page_buttons(self, topic: Topic, number: int, count: int) -> tuple[Group, ...]:
        if count == 1:
            return ()

        def to(page: int) -> ShowRules:
            return ShowRules(self._game.name, f"{topic.key} {page + 1}")

        return (page_buttons(number - 1, is_last=number == count, to=to),)

    def _topic_menu(self) -> Menu:
        return Menu(_("Another topic…"), tuple(map(self._topic_button, self.topics.values())))

    def _topic_button(self, topic: Topic) -> Button:
        return self._button(_(topic.title), topic.key)

    def _found_screen(self, found: Sequence[Passage], chosen: Json) -> Screen:
        """Show as much as fits of what a search found, with buttons for the topics that it comes from."""
        blocks = tuple(
            each.write() if each.is_in_play else dotted(bold(_("Not in play here")), each.write())
            for each in found
        )
        topics = {each.topic.key: self._topic_button(each.topic) for each in found}
        groups: tuple[Control, ...] = (
            *phone.button_rows(islice(topics.values(), _MOST_TOPICS)),
            self._topic_menu(),
        )
        screens = [
            Screen(
                self._title(_("Rules found")),
                blocks[:count],
                footer=self._footer_of(lines(*blocks[:count]), chosen),
                groups=groups,
            )
            for count in range(len(blocks), 0, -1)
        ]
        # Room is left for a button to another game's answer.
        return next(
            (each for each in screens if _fits(each._replace(groups=(*groups, groups[0])))), screens[-1]
        )

    def _index(self, chosen: Json) -> Index:
        return self._index_of(json.dumps(dict(chosen), sort_keys=True))

    def _passages(self, chosen: Json) -> Iterator[Passage]:
        """Yield every rule, option and room, for a search."""
        options, item_names = self._options, self._presenter.item_names
        for topic in self._presenter.topics:
            facts = self._facts(topic, chosen)
            for rule in () if topic.is_summary else topic.rules:
                is_in_play = self._is_in_play(rule, chosen)
                names = [rule.synonyms, *rule.terms, *(item_names[kind] for kind in rule.explains)]
                # A custom that is played answers to the names of the rules that it replaces.
                for replaced in (each for each in topic.rules if is_in_play and rule.option in each.unless):
                    names += (replaced.synonyms, *headings_of(replaced.text))
                write = partial(_worded, rule, facts)
                yield Passage(topic, write, tuple(filter(None, names)), is_in_play, rule.option)
        for key in options.words:
            yield Passage(
                _OPTIONS, partial(options.described, chosen, key), options.other_names(key), option=key
            )
        for room in options.values(ROOM):
            yield Passage(_OPTIONS, partial(options.described_room, room))

    def _is_in_play(self, rule: Rule, chosen: Json) -> bool:
        if any(self._options.is_changed(chosen, key) for key in rule.unless):
            return False
        if rule.option is None:
            return True
        return self._options.is_changed(chosen, rule.option) and rule.value in (None, chosen[rule.option])

    def _facts(self, topic: Topic, chosen: Json) -> dict[str, object]:
        return topic.facts(parse_options(self._game.options, chosen)) if topic.facts else {}

    def _unplayed_menu(self, topic: Topic, chosen: Json) -> tuple[Menu, ...]:
        """Offer each option under which the topic has a rule that this table does not play."""
        keys = (rule.option for rule in topic.rules if rule.option and not self._is_in_play(rule, chosen))
        buttons = tuple(self._button(self._options.name(key), key) for key in dict.fromkeys(keys))
        return (Menu(_("How other tables play…"), buttons),) if buttons else ()

    def _title(self, page: str) -> str:
        return dotted(_(self._presenter.title), page)

    def _footer_of(self, text: str, chosen: Json) -> str:
        marks = [source for source in _MARKS if source in text]
        return dotted(self._options.summary(chosen, is_brief=True), key_to_marks(marks))

    def _button(self, label: str, key: str) -> Button:
        return Button(label, ShowRules(self._game.name, key))


_MARKS = {
    Source.CUSTOM: N_("common practice, where tables differ"),
    Source.RULING: N_("Paizhuo's own ruling"),
}


def key_to_marks(marks: Collection[Source] = tuple(_MARKS)) -> str:
    return dotted(*(f"{mark} {_(_MARKS[mark])}" for mark in marks))


def with_other_game(screen: Screen, game: str, presenter: AnyPresenter, typed: str) -> Screen:
    """Offer another game's answer, which is as good, rather than guess which game was meant."""
    button = Button(
        _("In {game} ›").format(game=_(presenter.title)), ShowRules(game, typed[:_LONGEST_QUESTION])
    )
    return screen._replace(groups=(*screen.groups, Group((button,))))


def _worded(rule: Rule, facts: dict[str, object]) -> str:
    example = rule.example and _("Example: {text}").format(text=_(rule.example).format_map(facts))
    return lines(spaced(_(rule.text).format_map(facts), rule.source), quoted(example))


def _fits(screen: Screen) -> bool:
    title = _TITLE_LINE * phone.lines_taken(f"> {bold(screen.title)}") + _TITLE_GAP
    return (
        phone.height_of(screen) + title + _BLANK_LINE * (len(screen.blocks) - (not screen.status))
        <= phone.PANEL_HEIGHT
    )
