"""The arithmetic of damage: points, tags, Soak, and the ladder of wounds."""

from msgspec.structs import replace

from bot.dice.die import Die, Faces, Pool, best
from bot.game.markup import counted, listed
from bot.game.records import Draft
from bot.myriad.attack.state import Blow
from bot.myriad.catalogue.attack_powers import Absorb, Immunity
from bot.myriad.catalogue.gear import Damage, Effect, Label, Quirk, Tag
from bot.myriad.catalogue.origins import GiftLabel
from bot.myriad.catalogue.powers import Cause, Figure, Rule
from bot.myriad.gifts.situation import Situation, active
from bot.myriad.rolls.pool import gather, usual
from bot.myriad.rolls.result import above, botched
from bot.myriad.sheet.sheet import CAST, Sheet
from bot.myriad.terms import PROPERTY_DAMAGE, USUAL_TARGET, Purpose, Role, Status
from bot.myriad.vehicles.protection import hull

TAG_BONUS = 2
LADDER = (
    Status.HURT,
    Status.PANICKED,
    Status.INJURED,
    Status.DYING,
    Status.DEAD,
    Status.OVERKILLED,
)
MORTAL = frozenset(LADDER[3:])
_WEAKNESSES = (Status.VULNERABLE, Status.HURT, Status.INJURED, Status.BROKEN)


def situation_of(table: Draft, blow: Blow) -> Situation:
    """A blow as its victim's gifts see it."""
    return replace(
        usual(Purpose.SOAK),
        weapon=blow.weapon,
        foe=table.get(CAST.shelf, blow.source),
        own_rolls=blow.defended_with,
        successes=blow.successes,
        area=blow.area,
        cause=Cause.FIRE if blow.burning else blow.cause,
    )


def as_dealt(blow: Blow, victim: Sheet | None) -> Situation:
    """A blow as the gifts of whoever struck it see it."""
    purpose = Purpose.COUNTER if blow.counter else Purpose.ATTACK
    names = blow.weapon.dice if blow.weapon else ()
    return Situation(purpose, names, blow.weapon, declared=blow.declared, foe=victim)


def threatened(victim: Sheet, results: list[Status]) -> str:
    new = [status.label for status in results if status not in victim.statuses]
    return f"{victim.name} is about to be {listed(new)}"


def airtight(sheet: Sheet) -> bool:
    return sheet.inanimate or sheet.wears(Label.AIRTIGHT) or sheet.follows(Rule.AIRTIGHT)


def tag_is_met(tag: Tag, blow: Blow, victim: Sheet) -> bool:
    if any(tag in immunity.tags for _, immunity in victim.powers(Immunity)):
        return False
    solid = victim.follows(Rule.METAL_THROUGHOUT)
    charged = (owned.gift for owned in victim.gifts if not owned.exhausted)
    return {
        Tag.CRITICAL: blow.successes >= 2 and not blow.tie,
        Tag.EMP: solid or any(GiftLabel.CYBERNETIC in gift.labels for gift in charged),
        Tag.FINISH: victim.has(frozenset(_WEAKNESSES)),
        Tag.LOWEST: blow.lowest,
        Tag.NEARBY: blow.nearby,
        Tag.POISON: not victim.inanimate,
        Tag.SCORCH: not victim.wears(Label.FIREPROOF),
        Tag.SMOTHER: not airtight(victim),
        Tag.WARP: not victim.wears(Label.XENHARMONIC),
    }[tag]


def push_of(blow: Blow, victim: Sheet) -> int:
    metres = blow.effect.push * (blow.successes if blow.effect.push_per_success else 1)
    return max(0, metres - victim.figure(Figure.FOOTING))


def as_felt(effect: Effect, victim: Sheet) -> Effect:
    ignored = {kind for _, immunity in victim.powers(Immunity) for kind in immunity.kinds}
    return replace(effect, kinds=tuple(kind for kind in effect.kinds if kind not in ignored))


def terms(blow: Blow, victim: Sheet, situation: Situation) -> list[tuple[int, str]]:
    """Each number that adds to the damage, as the victim stands before the hit, and its name."""
    effect = blow.effect
    assert effect.damage is not None
    if effect.flat:
        parts = [(effect.damage, "flat")]
    else:
        slaying = Damage.SLAYING in effect.kinds
        scored = counted(blow.successes, "success", "successes")
        parts = [(blow.successes * (1 + slaying), f"({'Slaying, ' if slaying else ''}{scored})")]
        parts += [(effect.damage, "weapon")] if effect.damage else []
    parts += [(1, "botch")] if blow.botched else []
    parts += [(1, status.label) for status in _WEAKNESSES if status in victim.statuses]
    met = [tag for tag in dict.fromkeys(effect.tags) if tag_is_met(tag, blow, victim)]
    parts += [(TAG_BONUS, tag.label) for tag in met]
    blocked = push_of(blow, victim) if blow.cornered else 0
    parts += [(blocked, "blocked Push")] if blocked else []
    precise = blow.weapon and Quirk.FINDS_WEAK_POINT in blow.weapon.quirks
    return parts + [
        (-power.points, victim.gifts[at].name)
        for at, power in active(victim, Absorb, situation)
        if not (precise and power.when and power.when.successes)
    ]


def soak_pool(table: Draft, blow: Blow, victim: Sheet) -> Pool:
    """For one roll. Penetrating ignores Armor, and makes each point of Invulnerability a d6."""
    penetrating = Damage.PENETRATING in blow.effect.kinds
    extra = [Die(6, "Invulnerability")] * (blow.invulnerability if penetrating else 0)
    if blow.burning and Status.DOWN in victim.statuses:  # Stop, drop and roll.
        extra += victim.dice["speed"]
    armor = hull(table, blow, victim).armor
    pool = gather(victim, situation_of(table, blow), [*extra, *blow.extra_soak, *armor])
    bare = penetrating or blow.burning
    return tuple(die for die in pool if not (bare and die.role == Role.ARMOR))


def subtracted(blow: Blow) -> int:
    if Damage.PENETRATING in blow.effect.kinds:
        return 0
    return blow.invulnerability * (2 if blow.weak else 1)


def soak_target(penalty: Faces) -> int:
    return max(USUAL_TARGET, best(penalty))


def soaked(soak: Faces, penalty: Faces) -> int:
    return above(soak, soak_target(penalty)) - botched(soak)


def points_to_soak(blow: Blow) -> int:
    return blow.points - subtracted(blow) - blow.absorbed


def points_left(blow: Blow) -> int:
    return max(0, points_to_soak(blow) - soaked(blow.soak, blow.penalty))


def wounds(blow: Blow, points: int) -> list[Status]:
    """The lesser wounds all apply, and the gravest of the mortal ones."""
    ladder = PROPERTY_DAMAGE if blow.on_object else LADDER
    results = [*ladder[: min(points, 3)], *ladder[3 : min(points, 6)][-1:]]
    if blow.effect.lethal:
        results = [Status.DEAD if each is Status.DYING else each for each in results]
    if blow.effect.sickens:
        results = [
            Status.SICK if each in (Status.DEAD, Status.OVERKILLED) else each for each in results
        ]
    if blow.cause in (Cause.FALL, Cause.BAILOUT) and points:
        results.append(Status.DOWN)
    if Damage.SUBDUAL in blow.effect.kinds and points:
        results += [Status.DOWN, Status.ASLEEP if points == 1 else Status.UNCONSCIOUS]
    if 0 < points < len(ladder) and blow.beyond.issuperset(results):
        return wounds(blow, points + 1)
    return results


def gravity(blow: Blow, victim: Sheet) -> int:
    """The highest rung of the ladder that would bring the victim something new."""
    news = [
        points
        for points in range(1, min(points_left(blow), len(LADDER)) + 1)
        if set(wounds(blow, points)) - set(wounds(blow, points - 1)) - victim.statuses
    ]
    return max(news, default=0)
