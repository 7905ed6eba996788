"""Who hits whom, from the faces alone."""

from typing import NamedTuple

from msgspec.structs import replace

from bot.dice.die import Faces, Outcome, Roll, best
from bot.game.markup import counted
from bot.myriad.attack.state import Clash, Side
from bot.myriad.gifts.claims import Worth
from bot.myriad.rolls.result import above, botched, glitched, shown
from bot.myriad.terms import Role

_LOST = (-2, 0)


class Hit(NamedTuple):
    successes: int
    tie: bool


def _bar(side: Side) -> int:
    return max(1, side.floor, best(side.faces))


def hit_by(side: Side, other: Side) -> Hit | None:
    """A tied counter hits both. A tied dodge is a hit unless there is cover."""
    if side.effect is None or glitched(side.faces):
        return None
    top, bar = best(side.faces), _bar(other)
    if top > bar:
        return Hit(above(side.faces, bar), tie=False)
    covered = any(rolled.die.role == Role.COVER for rolled in other.faces)
    if top < bar or covered or other.wins_ties or best(other.faces) < bar or top <= other.floor:
        return None
    return Hit(above(side.faces, bar - 1), tie=True)


def fumbled(side: Side) -> bool:
    return not (side.passive or side.floor) and botched(side.faces)


def worth_to(side: Side, other: Side) -> Worth:
    def worth(mine: Faces, theirs: Faces) -> tuple[int, int]:
        if glitched(mine):  # The roll is lost, whatever is added to it.
            return _LOST
        me, foe = replace(side, faces=mine), replace(other, faces=theirs)
        dealt, taken = hit_by(me, foe), hit_by(foe, me)
        outcome = bool(dealt) - bool(taken)
        return outcome, (dealt.successes if dealt else 0) - (taken.successes if taken else 0)

    return worth


def _outcome(side: Side, other: Side) -> tuple[Outcome, int]:
    top, bar, hit = best(side.faces), max(other.floor, best(other.faces)), hit_by(side, other)
    successes = hit.successes if hit else 0 if side.effect else above(side.faces, bar)
    if fumbled(side):
        return Outcome.BOTCH, successes
    if glitched(side.faces) or top < bar:
        return Outcome.FAILURE, 0
    return Outcome.TIE if top == bar else Outcome.SUCCESS, successes


def _kinds(clash: Clash) -> list[tuple[str, Side, Side]]:
    attacker, defender = clash.attacker, clash.defender
    return [
        ("attack" if attacker.effect else "dodge", attacker, defender),
        ("counter" if defender.effect else "dodge", defender, attacker),
    ]


def records(clash: Clash) -> list[Roll]:
    return [
        Roll(kind, side.name, side.faces, *_outcome(side, other))
        for kind, side, other in _kinds(clash)
        if side.faces
    ]


def lines(clash: Clash) -> list[str]:
    """One for each side, the attacker's first. The verdict comes before the dice."""
    return [_line(*each) for each in _kinds(clash)]


def _line(kind: str, side: Side, other: Side) -> str:
    dice = shown(side.faces, _bar(other))
    if side.floor:
        ground = f", and {dice}" if side.faces else ""
        return f"{side.name} cannot dodge gunfire, which is against {side.floor}{ground}"
    if side.passive:
        return f"{side.name} cannot defend{f': {dice}' if side.faces else ''}"
    outcome, successes = _outcome(side, other)
    parts = [f"counters with {side.arm}" if kind == "counter" else f"{kind}s"]
    parts += [outcome.value] if outcome in (Outcome.TIE, Outcome.BOTCH) else []
    parts += [counted(successes, "success", "successes")] if side.effect and successes else []
    return f"{side.name} {', '.join(parts)}: {dice}"
