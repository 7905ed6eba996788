"""Damage on its way in: Force Field, Armour, and then Health or Energy."""

from typing import NamedTuple

from msgspec.structs import replace

from bot.game.markup import bold
from bot.tristat.catalogue.attacks import Ability, Attack, Bullet, Disability
from bot.tristat.condition import Status
from bot.tristat.fight import switches
from bot.tristat.fight.conditions import afflict, alter, lose_contact, relieve, stat_check
from bot.tristat.fight.state import update
from bot.tristat.fight.switches import switched
from bot.tristat.scene import Scene
from bot.tristat.sheet import Sheet
from bot.tristat.terms import Figure, Stat

STEP = 20
"""What a Force Field's Level stops, and what Penetrating and Low Penetration shift."""
IMPACT = Attack(name="Impact", blunt=True)
_STUN = replace(IMPACT, abilities={Ability.STUN: 1})


class Passage(NamedTuple):
    """What became of one hit."""

    through: int
    field: int = 0
    armour: int = 0


def field_levels(sheet: Sheet) -> int:
    """The Levels that are up."""
    if sheet.condition.field_down:
        return 0
    return max(sheet.figure(Figure.FIELD_LEVELS) - sheet.condition.field_lost, 0)


def field_strength(sheet: Sheet) -> int:
    full = sheet.figure(Figure.FORCE_FIELD)
    return max(full - STEP * sheet.condition.field_lost, 0) if field_levels(sheet) else 0


def armour_of(sheet: Sheet, *forms: str, gap: bool = False) -> int:
    def against(form: str) -> int:
        return sheet.figure(Figure.ARMOUR, form) - gap * sheet.figure(Figure.ARMOUR_GAP, form)

    return max(against("") + max(map(against, filter(None, forms)), default=0), 0)


def _blunts(scene: Scene, sheet: Sheet, *forms: str) -> bool:
    """Whether the character's Armour is of a kind that gains from Low Penetration."""
    if not switched(scene.table, switches.PENETRATION):
        return True
    return armour_of(replace(sheet, items=()), *forms) > 0


def protect(
    scene: Scene, sheet: Sheet, amount: int, attack: Attack, armour: int, *forms: str
) -> Passage:
    """Pass one hit through the Force Field, which it may batter, and then this much Armour."""
    sheet = scene.fresh(sheet)
    if attack.focus:
        return Passage(max(amount - 10 * sheet.figure(Figure.MIND_SHIELD), 0))
    field = field_strength(sheet)
    armour *= 2 if attack.bullet is Bullet.HOLLOW else 1
    blunted = STEP * attack.count(Disability.LOW_PENETRATION)
    if field:
        field = max(field + blunted - STEP * attack.count(Ability.PENETRATING_FORCE_FIELD), 0)
        if amount > field:
            down = field_levels(sheet) == 1
            alter(scene, sheet, field_lost=sheet.condition.field_lost + 1, field_down=down)
            scene.say(f"{sheet.name}'s Force Field {'collapses' if down else 'loses a Level'}.")
    elif armour and blunted and _blunts(scene, sheet, *forms):
        armour += blunted
    armour = max(armour - STEP * attack.count(Ability.PENETRATING_ARMOUR), 0)
    field = min(field, amount)
    armour = min(armour, amount - field)
    through = amount - field - armour
    if attack.bullet is Bullet.PIERCING:
        through = -(-through // 2)
    elif attack.bullet is Bullet.HOLLOW and through:
        through += 5
    return Passage(through, field, armour)


def stopped(sheet: Sheet, passages: list[Passage]) -> str:
    """What the protection did. Of the Host's characters, only that it did something."""
    field, armour = sum(p.field for p in passages), sum(p.armour for p in passages)
    if sheet.hosted:
        return ", less protection" if field or armour else ""
    parts = (("Force Field", field), ("Armour", armour))
    return "".join(f", {name} −{amount}" for name, amount in parts if amount)


def vitals(scene: Scene, sheet: Sheet) -> str:
    energy = f", Energy {sheet.energy_left}/{sheet.energy}"
    shown = energy if switched(scene.table, switches.ENERGY) else ""
    return f"Health {sheet.health_left}/{sheet.health}{shown}"


def public_vitals(scene: Scene, sheet: Sheet) -> str:
    return "" if sheet.hosted else f" {vitals(scene, sheet)}"


def wound(scene: Scene, sheet: Sheet, amount: int, attack: Attack = IMPACT) -> Sheet:
    """Take Health away, with no protection."""
    sheet = scene.fresh(sheet)
    if amount <= 0:
        return sheet
    was = sheet.condition
    incurable = amount * bool(attack.count(Ability.INCURABLE))
    sheet = alter(
        scene,
        scene.put(replace(sheet, wounds=sheet.wounds + amount)),
        stun=was.stun + amount * bool(attack.count(Ability.STUN)),
        stubborn=was.stubborn + (incurable or amount * bool(attack.count(Ability.NO_HEALING))),
        incurable=was.incurable + incurable,
    )
    update(scene.table, sheet.id, aim=0)
    lose_contact(scene, sheet.id)
    if sheet.condition.has(Status.DEAD):
        return sheet
    if _mortal(sheet) and not switched(scene.table, switches.DEATH):
        return afflict(scene, sheet, Status.DYING)
    return afflict(scene, sheet, Status.UNCONSCIOUS) if sheet.health_left < 0 else sheet


def _mortal(sheet: Sheet) -> bool:
    return sheet.health_left + sheet.condition.stun <= -sheet.health


def injure(scene: Scene, sheet: Sheet, amount: int, attack: Attack = IMPACT) -> Sheet:
    """Take Health away in one blow, which may shock or bleed."""
    sheet = wound(scene, sheet, amount, attack)
    if amount <= sheet.shock_value or sheet.condition.has(Status.DEAD):
        return sheet
    cuts = not (attack.blunt or attack.focus or attack.count(Ability.STUN))
    if cuts and switched(scene.table, switches.INJURIES):
        sheet = alter(scene, sheet, bleeding=sheet.condition.bleeding + 1)
        scene.say(f"{sheet.name} is {bold('Bleeding')}.")
    if switched(scene.table, switches.SHOCK) and sheet.health_left >= 0:
        made = stat_check(scene, sheet, "check against shock", Stat.SOUL)
        sheet = sheet if made.passed else afflict(scene, sheet, Status.SHOCKED, -made.margin)
    return sheet


def suffer(scene: Scene, sheet: Sheet, amount: int, *, direct: bool, stun: bool = False) -> None:
    """Damage that no attack deals, with its line."""
    at, cause = len(scene.lines), _STUN if stun else IMPACT
    passage = Passage(amount)
    if not direct:
        passage = protect(scene, sheet, amount, cause, armour_of(sheet))
    sheet = injure(scene, sheet, passage.through, cause)
    less = stopped(sheet, [passage])
    line = f"{bold(sheet.name)} takes {bold(f'{passage.through} damage')}"
    line += f" ({amount}{less})." if less else "."
    scene.lines.insert(at, line + public_vitals(scene, sheet))


def tire(scene: Scene, sheet: Sheet, amount: int) -> Sheet:
    """Take Energy away."""
    sheet = scene.fresh(sheet)
    sheet = scene.put(replace(sheet, spent=min(sheet.spent + amount, sheet.energy)))
    return afflict(scene, sheet, Status.UNCONSCIOUS) if amount and not sheet.energy_left else sheet


def drain(scene: Scene, sheet: Sheet, stat: Stat, amount: int) -> int:
    """Take points off a Stat, down to 0. Gives how many it had to lose."""
    sheet = scene.fresh(sheet)
    drained, lost = sheet.condition.drained, min(amount, max(sheet.stat(stat), 0))
    alter(scene, sheet, drained={**drained, stat: drained.get(stat, 0) + lost})
    none_left = ", and has none left" * (sheet.stat(stat) <= lost)
    scene.say(f"{sheet.name} loses {amount if sheet.hosted else lost} {stat.label}{none_left}.")
    return lost


def refresh(scene: Scene, sheet: Sheet, amount: int) -> Sheet:
    """Give Energy back."""
    before = scene.fresh(sheet)
    sheet = scene.put(replace(before, spent=max(before.spent - amount, 0)))
    return come_round(scene, sheet) if before.energy_left <= 0 else sheet


def mend(scene: Scene, sheet: Sheet, amount: int, floor: int = 0) -> Sheet:
    """Give Health back, until `floor` of it is missing. Below 0, that is above the maximum."""
    before = scene.fresh(sheet)
    wounds, was = max(before.wounds - amount, min(floor, before.wounds)), before.condition
    if wounds == before.wounds:
        return before
    left = max(wounds, 0)
    sheet = alter(
        scene,
        scene.put(replace(before, wounds=wounds, second_wind=before.second_wind if left else 0)),
        stun=min(was.stun, left),
        stubborn=min(was.stubborn, left),
        incurable=min(was.incurable, left),
    )
    if sheet.condition.has(Status.DYING) and not _mortal(sheet):
        sheet = afflict(scene, relieve(scene, sheet, Status.DYING), Status.UNCONSCIOUS)
    return come_round(scene, sheet) if before.health_left <= 0 else sheet


def come_round(scene: Scene, sheet: Sheet) -> Sheet:
    out = sheet.condition.has(Status.UNCONSCIOUS) and not sheet.condition.has(Status.DEAD)
    if not out or sheet.health_left < 0 or sheet.energy_left <= 0:
        return sheet
    scene.say(f"{sheet.name} comes round.")
    return relieve(scene, sheet, Status.UNCONSCIOUS)
