"""The one roll of the game: two dice, at or under a Check Value."""

from collections.abc import Iterable, Sequence

import msgspec
from msgspec.structs import replace

from bot.dice.die import Die, Faces, Outcome, Roll
from bot.game.markup import bold
from bot.tristat.campaign import NATURALS
from bot.tristat.catalogue.effects import Source
from bot.tristat.checks.values import standing
from bot.tristat.levels import level_of
from bot.tristat.scene import Scene
from bot.tristat.sheet import Sheet


class Check(msgspec.Struct, frozen=True, omit_defaults=True):
    who: str
    parts: tuple[Source, ...]
    """The base of the Check Value, and then each modifier."""
    faces: Faces
    kind: str = "check"
    naturals: bool = True
    second_try: bool = False

    @property
    def value(self) -> int:
        return sum(part.amount for part in self.parts)

    @property
    def total(self) -> int:
        return self.faces[0].face + self.faces[1].face

    @property
    def critical(self) -> bool:
        return self.naturals and self.total == 2

    @property
    def fumble(self) -> bool:
        return self.naturals and self.total == 2 * self.faces[0].die.sides

    @property
    def margin(self) -> int:
        """Negative for a failure. A natural passes or fails at least marginally."""
        margin = self.value - self.total
        if self.critical:
            return max(margin, 0)
        return min(margin, -1) if self.fumble else margin

    @property
    def passed(self) -> bool:
        return self.margin >= 0

    @property
    def record(self) -> Roll:
        outcome = Outcome.SUCCESS if self.passed else Outcome.FAILURE
        return Roll(
            self.kind, self.who, self.faces, outcome, None, self.value, self.total, self.margin
        )

    def verdict(self, *, secret: bool) -> str:
        """With the dice in view, a margin would give a secret Check Value away."""
        verdict = "passes" if self.passed else "fails"
        if not secret:
            verdict = f"{verdict} by {abs(self.margin)}" if self.margin else "just passes"
        natural = f" on a natural {self.total}" if self.critical or self.fumble else ""
        return f"{bold(verdict)}{natural}"

    def working(self, *, secret: bool) -> str:
        """The dice, and the Check Value unless it is secret."""
        dice = f"{self.faces[0].face} + {self.faces[1].face} = {self.total}"
        again = " after a re-roll" if self.second_try else ""
        if secret:
            return dice + again
        parts = added_up(self.parts)
        return f"{dice} vs {self.value}{again}" + f" ({parts})" * (parts != str(self.value))


def added_up(parts: Sequence[Source]) -> str:
    base, *modifiers = parts
    terms = [f"{base.name} {base.amount}", *(f"{m.name} {m.amount:+}" for m in modifiers)]
    return ", ".join(term.strip() for term in terms)


def two_dice(scene: Scene) -> Faces:
    sides = level_of(scene.table).die
    return scene.cup.roll([Die(sides, f"2d{sides}")] * 2)


def check(
    scene: Scene,
    sheet: Sheet | None,
    parts: Iterable[Source],
    about: Iterable[str] = (),
    *,
    kind: str = "check",
    unmodified: bool = False,
    faces: Faces = (),
    who: str = "",
) -> Check:
    """Roll, and add the roll to the scene's record. Saying so is left to the caller.

    `about` holds the Stats, Skill and aspects in play, or `combat`. Wounds, and whatever on the
    sheet bears on those, are added unless the check is `unmodified`. `faces` stands in for a roll.
    """
    if sheet and not unmodified:
        parts = [*parts, *standing(scene.table, sheet, about)]
    base, *modifiers = parts
    faces = faces or two_dice(scene)
    naturals = faces[0].die.sides > 4 or NATURALS.of(scene.table) == "on"
    who = sheet.name if sheet else who or scene.call.speaker.name
    made = Check(who, (base, *(each for each in modifiers if each.amount)), faces, kind, naturals)
    if sheet and sheet.rerolls_in_fights and not made.passed and scene.fresh(sheet).rerolls_left:
        return replace(rerolled(scene, sheet, made)[1], second_try=True)
    scene.rolls.append(made.record)
    return made


def spend_reroll(scene: Scene, sheet: Sheet) -> None:
    sheet = scene.fresh(sheet)
    if not sheet.rerolls_left:
        scene.forbid(sheet, "has no re-roll left.", secret=True)
    scene.put(replace(sheet, rerolls_used=sheet.rerolls_used + 1))


def rerolled(scene: Scene, sheet: Sheet, before: Check) -> tuple[Check, Check]:
    """Spend a re-roll. Gives the new check, and the better of the two, which stands."""
    spend_reroll(scene, sheet)
    again = replace(before, faces=two_dice(scene))
    kept = min(before, again, key=lambda each: each.total)
    scene.rolls.append(kept.record)
    return again, kept
