"""What the host needs from whatever shows its tables: Discord, a terminal or a test."""

from typing import Protocol

from bot.scene import Update


class FrontEnd(Protocol):
    def publish(self, update: Update) -> None:
        """Show a table after a committed change. It must return at once, and must not raise."""

    def was_prompted(self, table_id: str, user_id: int, by: float) -> bool:
        """Return whether the user had been shown their open decision by the time `by`.

        If not, the host restarts their clock when it runs out.
        """

    async def is_listening(self) -> bool:
        """Return whether every click so far has arrived. It is asked as someone's time runs out.

        Before it returns False it must stop the host's clocks. It starts them again when clicks can arrive.
        """


class NoFrontEnd:
    """Shows nothing, for tables that a script plays."""

    def publish(self, update: Update) -> None:
        pass

    def was_prompted(self, table_id: str, user_id: int, by: float) -> bool:
        return True

    async def is_listening(self) -> bool:
        return True
