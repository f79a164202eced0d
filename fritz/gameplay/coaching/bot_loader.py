"""The computer's code is not in the first download, so a game fetches it when it is first needed."""

from typing import TYPE_CHECKING

from fritz.shell.host import Host

if TYPE_CHECKING:
    from fritz.gameplay.coaching.bot_runner import BotRunner

TURN_JOB = "turn"
"""This job works out the opponent's next move, a hint or the tutor's opinion. Any move ends it."""


class BotLoader:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._runner: BotRunner | None = None

    async def runner(self) -> "BotRunner":
        """Return the runner. From then on the coach's modules can be imported too."""
        await self._host.load_code()
        from fritz.gameplay.coaching.bot_runner import BotRunner

        self._runner = self._runner or BotRunner(self._host)
        return self._runner
