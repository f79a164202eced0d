"""The coach helps a player who asks for a hint or has switched the tutor on. It sees only what the mover may know."""

from fritz.gameplay.coaching.bot_runner import TURN_JOB, BotRunner
from fritz.gameplay.commentary import Commentary
from fritz.gameplay.game_session import Change, GameSession
from fritz.games.protocol import Move
from fritz.language import _
from fritz.shell.html import Html, tag
from fritz.shell.services import Services


class CoachHelp:
    def __init__(self, services: Services, game: GameSession, commentary: Commentary, bots: BotRunner) -> None:
        self._services, self._game, self._commentary, self._bots = services, game, commentary, bots
        self.hinted_moves: list[Move] = []
        """The open hint lists these moves, the best first."""
        self._card: Html | None = None
        game.subscribe_to_moves(self._close_stale_hint)

    @property
    def open_hint(self) -> Html | None:
        return self._card if self._card is self._services.overlay.panel else None

    def _close_stale_hint(self, _change: Change) -> None:
        self._services.overlay.panel = None

    def give_hint(self) -> None:
        self._commentary.note = _("The coach is thinking…")
        self._services.jobs.start(TURN_JOB, self._give_hint)

    async def _give_hint(self) -> None:
        # An empty panel holds the hint's place, so that Back cancels it and does not leave the game.
        overlay, self.hinted_moves = self._services.overlay, []
        overlay.panel = pending = tag("template")
        self._services.jobs.show_progress()
        try:
            await self._services.host.load_code()
            from fritz.coach.hints import hints
            from fritz.gameplay.coaching.views import hint_card, spoken_hints

            options = await self._bots.ask(self._game.match.view, hints)
        finally:
            self._commentary.note = ""
            if is_wanted := overlay.panel is pending:
                overlay.panel = None
        if is_wanted and self._mark_as_helped():
            words, view = self._game.board.words, self._game.match.view
            self.hinted_moves = [option.chosen.move for option in options]
            overlay.panel = self._card = hint_card(words, view, options)
            self._services.host.announce(spoken_hints(words, view, options))

    def submit(self, move: Move) -> None:
        """Play a person's move. If the tutor is on, it first asks about a blunder."""
        if self._services.settings.tutor == "on" and self._game.allows_hints and self._game.match.allows(move):
            self._services.jobs.start(TURN_JOB, lambda: self._ask_the_tutor(move))
        else:
            self._game.play(move)

    async def _ask_the_tutor(self, move: Move) -> None:
        game, overlay = self._game, self._services.overlay
        as_submitted = game.match.log.layout, game.draft
        judgement = await self._bots.judge(game.match.view, move)
        from fritz.gameplay.coaching.views import TutorDialog

        if as_submitted != (game.match.log.layout, game.draft):
            return  # The player has had second thoughts meanwhile.
        if judgement.grade != "blunder":
            game.play(move)
        elif self._mark_as_helped():
            overlay.show(TutorDialog(overlay, game, judgement))

    def _mark_as_helped(self) -> bool:
        match = self._game.match
        return self._game.amend(match.log._replace(hinted=tuple(sorted({*match.log.hinted, match.mover}))))
