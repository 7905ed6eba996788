"""What comes of a roll: its consequence, its record, and the account of both."""

from collections.abc import Callable

from bot.dice.die import Outcome
from bot.game.markup import bold
from bot.game.reply import Choice, Privacy, Reply, Uses
from bot.myriad.gifts.charges import spend_recalled
from bot.myriad.rolls.attempt import LATEST, PROGRESS_PER_SUCCESS, Attempt
from bot.myriad.rolls.chances import (
    offer_claims,
)
from bot.myriad.rolls.wording import dice_lines, headline, records
from bot.myriad.scene import Scene
from bot.myriad.terms import Purpose

Consequence = Callable[[Scene, Attempt, Attempt | None], Attempt | None]
"""Makes the table agree with a roll. After a claim it is also given the roll as it was."""
CONSEQUENCES: dict[Purpose, Consequence] = {}


def consequence_of(*purposes: Purpose) -> Callable[[Consequence], Consequence]:
    def register(consequence: Consequence) -> Consequence:
        CONSEQUENCES.update(dict.fromkeys(purposes, consequence))
        return consequence

    return register


def settle(scene: Scene, attempt: Attempt, before: Attempt | None = None) -> Attempt:
    """Apply a roll's consequence, record it, and keep it for whoever could still change it."""
    consequence = CONSEQUENCES.get(attempt.mine.purpose)
    if consequence and attempt.deed:
        attempt = consequence(scene, attempt, before) or attempt
    scene.rolls += records(attempt)
    for each in attempt.participants():
        if not attempt.gift:  # An invoked gift is still needed, to spend its successes.
            spend_recalled(scene, each.character, each.faces)
        latest = scene.table.get(LATEST, each.character) if before else None
        moved_on = before and latest and latest.id != before.id
        if each.character and not moved_on:
            scene.table.put(LATEST, each.character, attempt)
    return attempt


def tell(
    scene: Scene, attempt: Attempt, before: Attempt | None = None, *, lead: bool = True
) -> Attempt:
    """Settle a roll, and say its result, its dice and what came of it, ahead of what led to it."""
    earlier, scene.lines = scene.lines, [headline(attempt), *dice_lines(attempt)]
    attempt = settle(scene, attempt, before)
    scene.lines = scene.lines + earlier if lead else earlier + scene.lines
    offer_claims(scene, attempt, named=not lead)
    if attempt.progress is not None and attempt.again:
        _tell_progress(scene, attempt, attempt.progress, attempt.again)
    return attempt


def reply_to(scene: Scene, attempt: Attempt) -> Reply:
    if not attempt.secret:
        return scene.reply()
    return scene.reply(Privacy.SPEAKER_AND_HOSTS, f"{bold(attempt.mine.who)} rolls in secret.")


def _tell_progress(scene: Scene, attempt: Attempt, before: int, again: tuple[str, str]) -> None:
    result = attempt.result
    botch = result.outcome is Outcome.BOTCH
    now = 0 if botch else min(100, before + PROGRESS_PER_SUCCESS * result.won)
    note = ", ruined" if botch else ", finished" if now == 100 else ""
    scene.say(f"Progress: {before}% → {bold(f'{now}%')}{note}")
    if now < 100:
        command = f"progress {now}%".join(again)
        scene.choices.append(
            Choice("Roll again", command, Uses.ONCE, attempt.mine.character or None)
        )
