"""The comment says what was played at one step of a review, and what the coach thinks of it."""

from fritz.boards.common.scene import AnyScene
from fritz.boards.registry import board_for
from fritz.gameplay import speech
from fritz.gameplay.coaching.analysis import Analysis
from fritz.language import _


def comment_lines(analysis: Analysis, scene: AnyScene, at: int) -> list[str]:
    """Return a heading, and then any sentences."""
    board = board_for(analysis.match.game)
    if at == len(analysis.steps):
        so_far = [_("The game has come this far.")]
        return [speech.result_sentence(scene), speech.result_reason(board, scene)] if scene.outcome else so_far
    (before, move, _after), words = analysis.steps[at], board.words
    lines = [_("{name}: {move}", name=scene.called(before.mover), move=words.move(before, move))]
    if not (judgement := analysis.judgements.get(at)):
        return lines
    chosen, chances, measure = judgement.chosen, judgement.chances, words.measure()
    if judgement.is_gamble or measure.is_nil(chosen.loss):
        lines += [_("{verdict}.", verdict=judgement.label), chosen.contrast]
    else:
        # Translators: Such as "Mistake, -3.2."
        lines += [_("{grade}, {loss}.", grade=judgement.label, loss=measure.amount(-chosen.loss)), chosen.contrast]
    if not (judgement.is_best or judgement.is_gamble):
        lines.append(_("Better: {move}.", move=words.move(before, judgement.best.move)))
    lines.append(chosen.lesson)
    if (gamble := chances.best_gamble) and not judgement.is_gamble:
        lines += [_("For the win, gamble: {move}.", move=words.move(before, gamble)), chances.comparison(gamble)]
    return lines
