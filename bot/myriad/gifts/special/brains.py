"""A Morphir eats a brain, and recalls the gifts that were in it."""

from bot.game.cast import from_the_sheet
from bot.game.markup import bold, listed, typed
from bot.game.names import Names
from bot.game.reply import Privacy, Reply
from bot.myriad.attack.run import Run
from bot.myriad.attack.specials import after_blow, before_attack
from bot.myriad.attack.state import Blow
from bot.myriad.catalogue.companion_powers import EatBrain, Recall
from bot.myriad.gifts.charges import amended, staked
from bot.myriad.gifts.invoking import invoked
from bot.myriad.scene import Scene
from bot.myriad.sheet.parts import Arm, OwnedGift, Source, Stake
from bot.myriad.sheet.sheet import CAST, Sheet
from bot.myriad.terms import Recharge

_RECHARGE_AFTER: dict[Recharge | None, Recharge] = {
    None: Recharge.ACTION,
    Recharge.ACTION: Recharge.REST,
    Recharge.FOCUS: Recharge.REST,
    Recharge.HIDE: Recharge.REST,
    Recharge.GUARD: Recharge.REST,
    Recharge.REST: Recharge.CHAPTER,
}
"""Recall's own recharge, by that of the gift that it calls up."""
_MOST_BUTTONS = 20


def _thorns(sheet: Sheet, arm: Arm | None) -> list[tuple[int, EatBrain]]:
    gift = arm.weapon.gift if arm else ""
    return [(at, power) for at, power in sheet.powers(EatBrain) if sheet.gifts[at].id == gift]


@before_attack
def _needs_a_brain(scene: Scene, sheet: Sheet, arm: Arm, target: Sheet) -> None:
    for _, power in _thorns(sheet, arm):
        wired = any(owned.id in power.not_gifts for owned in target.gifts)
        if wired or target.inanimate or target.legacy in power.not_legacies:
            scene.forbid(sheet, f"finds no brain to eat in {target.name}.")


@after_blow
def _eat(run: Run, blow: Blow, victim: Sheet) -> None:
    eater = run.table.get(CAST.shelf, blow.source)
    if eater and run.scene.fresh(victim).gone:
        for at, _ in _thorns(eater, eater.arm(blow.arm))[:1]:
            gifts = tuple(
                OwnedGift(g.id, Source.LENT, g.choice, own=g.own, career=g.career)
                for g in victim.gifts
            )
            run.scene.put(staked(eater, at, Stake(f"{victim.name}'s brain", gifts)))
            run.conclude(f"{bold(eater.name)} eats {victim.name}'s brain.")


@invoked(Recall)
def _recall(scene: Scene, sheet: Sheet, at: int, _: Recall) -> Reply:
    words, name = scene.call.words, sheet.gifts[at].name
    known = {g.full_name: g for owned in sheet.gifts if owned.stake for g in owned.stake.gifts}
    if not words:
        scene.say(f"{bold(sheet.name)} can recall {listed(list(known), 'or') or 'nothing'}.")
        for each in list(known)[:_MOST_BUTTONS]:
            scene.offer(sheet, each, f"invoke {name} {typed(each)}")
        return scene.reply(Privacy.SPEAKER_AND_HOSTS)
    with from_the_sheet(sheet):
        names = Names(known.items(), ((owned.name, owned) for owned in known.values()))
        gift = words.take("a gift of the victim's", names)
    if gift.recharge not in _RECHARGE_AFTER:
        scene.forbid(sheet, f"can recall {gift.name} only if the Host agrees.", secret=True)
    due = _RECHARGE_AFTER.get(gift.recharge, Recharge.CHAPTER)
    scene.put(amended(sheet, at, exhausted=True, due=due, borrowed=gift))
    scene.say(f"{bold(sheet.name)} recalls {bold(gift.full_name)}, for one use.")
    scene.say(f"{name} is exhausted (X: {due.label}).")
    return scene.about(sheet)
