"""What a passed `affect` or `push` does. A re-roll can change the result, and so this too."""

from collections.abc import Sequence

import msgspec
from msgspec.structs import replace

from bot.game.crowd import roll_call
from bot.game.markup import bold, code, quoted, typed
from bot.game.reply import Choice
from bot.tristat.characters.wording import reach_text
from bot.tristat.condition import Status
from bot.tristat.fight.conditions import afflict, relieve
from bot.tristat.scene import Scene
from bot.tristat.sheet import CAST, Push, Sheet
from bot.tristat.terms import Figure


class Sway(msgspec.Struct, frozen=True, omit_defaults=True):
    """A use of Mind Control or Exorcism."""

    power: Figure
    level: int
    targets: tuple[tuple[int, ...], ...]
    """Those for whom each resisting check is made."""
    controlled: tuple[int, ...] = ()
    """Those whom this use has made Controlled."""


def swayed(scene: Scene, sway: Sway, failed: Sequence[bool]) -> Sway:
    """Carry out the result, given which of the resisting checks failed."""
    named = (each for ids, lost in zip(sway.targets, failed, strict=False) if lost for each in ids)
    affected = [sheet for each in named if (sheet := scene.table.get(CAST.shelf, each))]
    if sway.power is Figure.MIND_CONTROL:
        return _control(scene, sway, affected)
    if affected:
        _exorcise(scene, sway.level, affected)
    return sway


def _control(scene: Scene, sway: Sway, affected: list[Sheet]) -> Sway:
    held = {sheet.id for sheet in affected}
    for each in sway.controlled:
        if each not in held and scene.table.has(CAST.shelf, each):
            relieve(scene, scene.sheet(each), Status.CONTROLLED)
    affected = [sheet for sheet in affected if sheet.id not in sway.controlled]
    new = [sheet.id for sheet in affected if not sheet.condition.has(Status.CONTROLLED)]
    said = len(scene.lines)
    for sheet in affected:
        afflict(scene, sheet, Status.CONTROLLED)
    if affected:
        penalty = f" at -{sway.level // 2}" * (sway.level > 1)
        who = "NAME" if affected[1:] else typed(affected[0].name)
        scene.lines[said:] = [
            f"{roll_call(affected, 'is', 'are')} {bold('Controlled')}. Breaking free takes a Mind "
            f"or Soul check{penalty}, then {code(f'status {who} -controlled')}."
        ]
    return replace(sway, controlled=(*(each for each in sway.controlled if each in held), *new))


def _exorcise(scene: Scene, level: int, affected: list[Sheet]) -> None:
    """Only the Host knows who is a spirit, so the drain is theirs to confirm."""
    scene.say(
        f"A spirit loses {level} Soul, is banished at 0, and cannot attack the exorcist for a "
        "round. Anyone else is unharmed."
    )
    names = " ".join(quoted(sheet.name) for sheet in affected)
    scene.choices.append(Choice("Drain them (Host)", f"damage {names} {level} soul"))


def lend(scene: Scene, character: int, push: Push) -> None:
    sheet = scene.put(replace(scene.sheet(character), pushed=push))
    raised = next((each for each in sheet.working() if each.key == push.attribute), None)
    if raised and not sheet.hosted:
        reach = f" ({reach_text(raised)})" * bool(reach_text(raised))
        until = "until next round ends" if push.rounds else "for the next check or attack"
        scene.say(f"{sheet.name} has {raised.name} {raised.level}{reach} {until}.")
