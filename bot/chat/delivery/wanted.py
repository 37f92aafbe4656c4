"""What a kept message should show. It is drawn only when it is sent, so changes that wait cost nothing."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass

from bot.chat.delivery.channels import Channel
from bot.chat.delivery.scheduler import Urgency
from bot.chat.errors import Cause
from bot.chat.interactions.respond import EditableReply
from bot.chat.render import Form, Rendering, Sendable
from bot.present.card import Notice
from bot.present.screen import Group, Screen
from bot.present.text.markup import spaced, user_mention
from storage.chat.messages import Stage
from storage.chat.models import Ping


@dataclass(frozen=True, kw_only=True)
class Wanted(ABC):
    """What one message should be: where it is, what it shows, whom it notifies, and how long it is kept."""

    channel: Channel | None  # none for an ephemeral message, which is kept only while its token lasts
    occasion: str = ""  # a new one gets a new message, in place of the old
    stage: Stage = Stage.LIVE
    ping: Sequence[int] = ()  # whom a new message notifies
    follows_play: bool = False  # a board or a panel in play. It is posted afresh when buried or old
    follow_up: EditableReply | None = None  # its token can post the message outside the rate limit

    @abstractmethod
    def render(self, form: Form) -> Sendable: ...

    @property
    def limited(self) -> Sequence[Ping]:
        """The mentions that count towards the limit, since someone other than their reader caused them."""
        return ()

    def forms(self) -> Sequence[Form]:
        """Return the forms to try, until Discord takes one."""
        return Form.PLAIN.and_plainer()

    def is_worth_reposting(self) -> bool:
        """Return whether to post this anew if its message is deleted, or can no longer be edited."""
        return self.stage is not Stage.LAST

    def urgency(self, *, is_new: bool, is_known: bool) -> Urgency:
        """Rate the send. `is_known` is false after a restart or a failed edit, when anything may show."""
        return Urgency.NEWS

    def on_shown(self) -> None:  # noqa: B027
        """Hear that the message shows this."""

    def on_refused(self, cause: Cause) -> None:  # noqa: B027
        """Hear that Discord has refused this for good."""


@dataclass(frozen=True, kw_only=True)
class WantedCard(Wanted):
    """A screen or a notice that has been laid out already."""

    shows: Screen | Notice
    locale: str

    @property
    def limited(self) -> Sequence[Ping]:
        return self.shows.limited if isinstance(self.shows, Notice) else ()

    def render(self, form: Form) -> Rendering:
        if isinstance(self.shows, Screen):
            return Rendering(self.shows, locale=self.locale, form=form)
        text, users, buttons, _limited = self.shows
        unnamed = (each for each in map(user_mention, users) if each not in text)
        groups = (Group(buttons),) if buttons and form is not Form.BARE else ()
        return Rendering(
            Screen("", (text, spaced(*unnamed)), groups=groups), locale=self.locale, form=Form.BARE
        )
