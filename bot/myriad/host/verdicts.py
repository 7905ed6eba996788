"""A challenge that has been rolled, and what its result means."""

from collections.abc import Callable

import msgspec
from msgspec.structs import replace

from bot.dice.die import Outcome
from bot.game.markup import bold, code, counted, listed
from bot.game.records import Draft, Shelf
from bot.myriad.fight.conditions import cure, inflict
from bot.myriad.rolls.attempt import Attempt
from bot.myriad.rolls.claiming import after_a_claim
from bot.myriad.scene import Scene
from bot.myriad.sheet.sheet import CAST
from bot.myriad.terms import Status


class Entrant(msgspec.Struct, frozen=True, omit_defaults=True):
    attempt: Attempt
    first: bool
    """Named before `vs`."""
    ahead: int = 0
    helpers: tuple[int, ...] = ()
    ruined: bool = False
    """A helper has botched."""

    @property
    def name(self) -> str:
        return self.attempt.mine.who

    @property
    def characters(self) -> tuple[int, ...]:
        return self.attempt.mine.character, *self.helpers

    @property
    def botched(self) -> bool:
        return self.ruined or self.attempt.result.outcome is Outcome.BOTCH

    @property
    def score(self) -> int:
        return 0 if self.botched else self.attempt.result.won + self.ahead

    def __str__(self) -> str:
        if self.score:
            return counted(self.score, "success", "successes")
        return "ruined by a helper" if self.ruined else str(self.attempt.result)


class Challenge(msgspec.Struct, frozen=True, omit_defaults=True):
    preset: str
    entrants: tuple[Entrant, ...]
    cowed: tuple[int, ...] = ()
    """Those whom it has made Panicked."""

    def side(self, *, first: bool) -> list[Entrant]:
        return [each for each in self.entrants if each.first is first]

    def best(self, *, first: bool) -> int:
        return max((each.score for each in self.side(first=first)), default=0)


CHALLENGES = Shelf("myriad.challenge", Challenge, play=False)
"""The latest of each preset."""


def on_watch(table: Draft) -> list[Entrant]:
    """Those of the latest watch who are still there, and awake."""

    def keeps_it(character: int) -> bool:
        sheet = table.get(CAST.shelf, character)
        return not sheet.helpless if sheet else not character

    posted = table.get(CHALLENGES, "watch")
    entrants = posted.entrants if posted else ()
    return [each for each in entrants if any(map(keeps_it, each.characters))]


def _ranking(challenge: Challenge) -> list[str]:
    top = max(challenge.entrants, key=lambda each: each.score)
    leaders = [bold(each.name) for each in challenge.entrants if each.score == top.score]
    if not top.score:
        return ["Nobody scores a success."]
    return [f"{listed(leaders)} {'wins the challenge' if len(leaders) == 1 else 'tie'} with {top}."]


def _chase(challenge: Challenge) -> list[str]:
    lines, chasers = [], challenge.side(first=True)
    for runner in challenge.side(first=False):
        if faster := [each.name for each in chasers if each.score > runner.score]:
            fate = f"{bold('caught')} by {listed(faster)}, at Near range"
        elif runner.score > challenge.best(first=True):
            fate = bold("away")
        else:
            fate = f"{bold('level')}: hidden if there is anywhere to hide, or else found at Short"
        lines.append(f"{bold(runner.name)} is {fate}.")
    return lines


def _sneak(challenge: Challenge) -> list[str]:
    lines, watch = [], challenge.best(first=False)
    for each in challenge.side(first=True):
        if each.botched:
            fate = "raises the alarm"
        elif not each.score:
            fate = "is seen at Long range"
        else:
            fate = f"gets unseen to {'Short' if each.score > watch else 'Medium'} range"
        lines.append(f"{bold(each.name)} {bold(fate)}.")
    if challenge.best(first=True) > watch:
        lines.append("Going nearer starts a fight, with the sneaks ready and the watch surprised.")
    return lines


def _shadow(challenge: Challenge) -> list[str]:
    lines, quarry = [], challenge.best(first=False)
    for each in challenge.side(first=True):
        if each.botched:
            fate = "blunders into trouble"
        elif each.score < quarry:
            fate = "is found out, and the quarry chooses what happens"
        else:
            fate = f"follows to the end, {'unseen' if each.score > quarry else 'but is noticed'}"
        lines.append(f"{bold(each.name)} {bold(fate)}.")
    return lines


def _track(challenge: Challenge) -> list[str]:
    trackers = challenge.best(first=True)
    return [
        f"{bold(each.name)} {bold('is found' if trackers >= each.score else 'is not found')}."
        for each in challenge.side(first=False)
    ]


def _watch(challenge: Challenge) -> list[str]:
    need = counted(challenge.best(first=True) + 1, "success", "successes")
    return [f"The watch is set. To get past it, a {code('sneak')} needs {bold(need)}."]


def _is_cowing(challenge: Challenge) -> bool:
    return challenge.best(first=True) > challenge.best(first=False)


def _surrender(challenge: Challenge) -> list[str]:
    names = listed([bold(each.name) for each in challenge.side(first=False)])
    crew = " and company" if any(each.helpers for each in challenge.side(first=False)) else ""
    return [f"{names}{crew}: {bold('Panicked' if _is_cowing(challenge) else 'not impressed')}."]


_MEANINGS: dict[str, Callable[[Challenge], list[str]]] = {
    "": _ranking,
    "chase": _chase,
    "sneak": _sneak,
    "shadow": _shadow,
    "track": _track,
    "watch": _watch,
    "surrender": _surrender,
}


def pronounce(scene: Scene, challenge: Challenge) -> None:
    """Say what it means, make it so, and keep it for any claim."""
    scene.lines += _MEANINGS[challenge.preset](challenge)
    if challenge.preset == "surrender":
        challenge = _cow(scene, challenge)
    scene.table.put(CHALLENGES, challenge.preset, challenge)


def _cow(scene: Scene, challenge: Challenge) -> Challenge:
    for character in challenge.cowed:
        if sheet := scene.table.get(CAST.shelf, character):
            cure(scene, sheet, [Status.PANICKED])
    cowed = []
    for entrant in challenge.side(first=False) if _is_cowing(challenge) else ():
        for character in entrant.characters:
            sheet = scene.table.get(CAST.shelf, character)
            if sheet and Status.PANICKED not in sheet.statuses:
                cowed.append(inflict(scene, sheet, Status.PANICKED).id)
    return replace(challenge, cowed=tuple(cowed))


@after_a_claim
def _reconsider(scene: Scene, attempt: Attempt, before: Attempt) -> None:
    for challenge in scene.table.all(CHALLENGES):
        entrants = tuple(
            replace(each, attempt=attempt) if each.attempt.id == before.id else each
            for each in challenge.entrants
        )
        if entrants != challenge.entrants:
            pronounce(scene, replace(challenge, entrants=entrants))
