"""Monsters that merge into one, and monsters that fall into several."""

from decimal import Decimal

import msgspec
from msgspec.structs import replace

from bot.game.cast import LONGEST_NAME, controlled
from bot.game.markup import bold, listed
from bot.game.records import Shelf
from bot.game.reply import Refusal, Reply
from bot.myriad.attack.run import Run
from bot.myriad.attack.specials import after_blow
from bot.myriad.attack.state import Blow
from bot.myriad.catalogue.companion_powers import Combine, Fission
from bot.myriad.crowd import folded, stem_and_number
from bot.myriad.fight.bookkeeping import STATUS_NAMES
from bot.myriad.fight.conditions import cure
from bot.myriad.fight.state import COMBATANTS, Combatant, distance, stand_by
from bot.myriad.fight.turns import act, on_the_scene
from bot.myriad.gifts.charges import set_exhausted
from bot.myriad.gifts.invoking import invoked
from bot.myriad.gifts.special.companions import dismiss, free_name
from bot.myriad.scene import Scene
from bot.myriad.sheet.belongings import hand_over
from bot.myriad.sheet.items import IN_HAND, Where
from bot.myriad.sheet.parts import OwnedGift, Source
from bot.myriad.sheet.sheet import CAST, Sheet
from bot.myriad.terms import Action, Range, Status

_MENDED = frozenset({Status.VULNERABLE, Status.HURT, Status.PANICKED, Status.TERRIFIED})
_LEFT_BEHIND = frozenset({Status.GRAPPLED, Status.HIDDEN})
"""These tie a status to a place in the fight, which the other half gives up."""
_ROOM_FOR_A_NUMBER = 4


class Merger(msgspec.Struct, frozen=True):
    """Both halves as they were, under the id of the one that carries on."""

    first: Sheet
    second: Sheet
    brought: tuple[str, ...]
    """The second's items, by their new names."""


MERGERS = Shelf("myriad.merger", Merger)


def _with_charge(sheet: Sheet, *, exhausted: bool) -> Sheet:
    return set_exhausted(sheet, [at for at, _ in sheet.powers(Combine)], to=exhausted)


@invoked(Combine)
def _combine_or_split(scene: Scene, sheet: Sheet, _: int, __: Combine) -> Reply:
    if merger := scene.table.get(MERGERS, sheet.id):
        _split(scene, sheet, merger)
    else:
        scene.call.words.keyword("with")
        _combine(scene, sheet, controlled(scene.call, CAST.take(scene.call)))
    return scene.reply()


def _combine(scene: Scene, first: Sheet, second: Sheet) -> None:
    on_the_scene(scene.table, first, second)
    if second.id == first.id or second.gone or scene.table.has(MERGERS, second.id):
        raise Refusal("Name another living creature, which has not combined already.")
    if (first.legacy, first.size) != (second.legacy, second.size):
        scene.forbid(first, "can combine only with a creature of its own kind and Size.")
    if distance(scene.table, first.id, second.id) > Range.CLOSE:
        scene.forbid(first, f"must be Close to {second.name}.")
    for half in (first, second):
        if all(half.gifts[at].exhausted for at, _ in half.powers(Combine)):
            scene.forbid(half, "has no charged gift to combine with.", secret=True)
    first = cure(scene, act(scene, first, Action.RECOVER), [Status.REELING])
    statuses = (first.statuses | (second.statuses - _LEFT_BEHIND)) - _MENDED
    if Status.INJURED in statuses:
        statuses = statuses - {Status.INJURED} | {Status.HURT}
    held = {(owned.id, owned.choice) for owned in first.gifts}
    gained = [g for g in second.gifts if _stacks(g) or (g.id, g.choice) not in held]
    whole = replace(
        first,
        traits=_best(first.traits, second.traits),
        marks=_best(first.marks, second.marks),
        gifts=(*first.gifts, *gained),
        statuses=statuses,
        items=tuple(
            replace(item, where=Where.CARRIED) if item.where in {*IN_HAND, Where.WORN} else item
            for item in first.items
        ),
    )
    emptied, whole = _handed(second, whole, [item.name for item in second.items if not item.mount])
    brought = tuple(item.name for item in whole.items[len(first.items) :] if not item.mount)
    scene.put(_with_charge(whole, exhausted=True))
    scene.table.put(MERGERS, first.id, Merger(first, emptied, brought))
    dismiss(scene, second)
    scene.lead(f"{bold(first.name)} combines with {bold(second.name)}.")


def _stacks(owned: OwnedGift) -> bool:
    return owned.gift.repeatable or owned.gift.recharge is not None


def _best(one: dict[str, int], other: dict[str, int]) -> dict[str, int]:
    return {name: max(one.get(name, 0), other.get(name, 0)) for name in one | other}


def _handed(giver: Sheet, taker: Sheet, names: list[str]) -> tuple[Sheet, Sheet]:
    for name in names:
        if item := giver.item(name):
            giver, taker = hand_over(giver, taker, item, item.count)
    return giver, taker


def _split(scene: Scene, whole: Sheet, merger: Merger) -> None:
    """The statuses that the command names go with the second half."""
    words, given = scene.call.words, set()
    words.keyword("split")
    while words:
        words.keyword("giving", "and")
        given.add(words.take("a status for the other half", STATUS_NAMES))
    if not given <= whole.statuses:
        raise Refusal(f"{bold(whole.name)} can give only statuses that it has.")
    whole = cure(scene, act(scene, whole, Action.STRIDE), given)
    spare, halves = list(whole.gifts), []
    for half in (merger.first, merger.second):
        gifts = []
        for owned in half.gifts:
            same = [each for each in spare if (each.id, each.choice) == (owned.id, owned.choice)]
            gifts.append(spare.pop(spare.index(same[0])) if same else owned)
        halves.append(tuple(gifts))
    own = (*halves[0], *(owned for owned in spare if owned.source is not Source.LENT))
    first = replace(whole, traits=merger.first.traits, marks=merger.first.marks, gifts=own)
    name = free_name(scene, merger.second.name)
    second = replace(merger.second, name=name, gifts=halves[1], statuses=frozenset(given))
    first, second = _handed(first, second, list(merger.brought))
    scene.table.put(MERGERS, whole.id, None)
    scene.put(_with_charge(first, exhausted=False))
    _appear(scene, _with_charge(second, exhausted=False), whole.id)
    scene.lead(f"{bold(first.name)} splits, and {bold(name)} steps out.")


def _appear(scene: Scene, sheet: Sheet, beside: int) -> None:
    """It has only what is left of the turn of the one that it came from."""
    scene.put(sheet)
    if old := scene.table.get(COMBATANTS, beside):
        new = Combatant(sheet.id, old.side, old.readiness, old.count, old.turn)
        scene.table.put(COMBATANTS, sheet.id, new)
        stand_by(scene.table, sheet.id, beside)


@after_blow
def _divide(run: Run, _: Blow, before: Sheet) -> None:
    """The monster's own record carries on as the first piece, with all that it owned."""
    scene = run.scene
    whole = scene.fresh(before)
    felled = (whole.statuses - before.statuses) & {Status.DYING, Status.DEAD}
    if not felled or whole.size < 1 or Status.OVERKILLED in whole.statuses:
        return
    for _at, power in whole.powers(Fission)[:1]:
        piece = scene.put(replace(cure(scene, whole, whole.statuses), size=whole.size - 1))
        stem = stem_and_number(whole.name)[0][: LONGEST_NAME - _ROOM_FOR_A_NUMBER]
        names = [piece.name]
        for _each in range(power.pieces - 1):
            names.append(free_name(scene, stem, 2))
            twin = replace(
                piece, id=scene.table.new_id(), name=names[-1], items=(), money=Decimal()
            )
            _appear(scene, twin, piece.id)
        run.conclude(f"It splits into {bold(listed(folded(names)))}, each of Size +{piece.size}.")
