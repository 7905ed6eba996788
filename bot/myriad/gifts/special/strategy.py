"""A battle plan: a pool of successes that those who were briefed spend as their turns start."""

import msgspec
from msgspec.structs import replace

from bot.game.call import Call
from bot.game.command import Commands
from bot.game.markup import bold, code, counted, listed
from bot.game.names import Names
from bot.game.records import Draft, Shelf
from bot.game.reply import Refusal, Reply
from bot.myriad.attack.aftermath import within
from bot.myriad.catalogue.action_powers import Benefit
from bot.myriad.catalogue.books import GIFTS
from bot.myriad.catalogue.special_powers import Strategy
from bot.myriad.crowd import named_characters
from bot.myriad.fight.boons import GIVING_FOCUS, SWAYS, Boon, boon_of
from bot.myriad.fight.turns import in_the_fight, on_turn
from bot.myriad.gifts.charges import amended
from bot.myriad.gifts.deeds import perform, sequel_of, told
from bot.myriad.gifts.invoking import invoked
from bot.myriad.gifts.situation import Situation
from bot.myriad.rolls.attempt import Attempt
from bot.myriad.rolls.modifiers import read_modifier
from bot.myriad.rolls.pool import insider_dice
from bot.myriad.rolls.trying import try_for
from bot.myriad.rolls.wish import Wish
from bot.myriad.scene import Scene
from bot.myriad.sheet.parts import Stake
from bot.myriad.sheet.sheet import CAST, Sheet
from bot.myriad.terms import Purpose, Range, Recharge, Status

commands: Commands[Call] = Commands("Turn")

_CLEARED = (Status.REELING, Status.PANICKED, Status.VULNERABLE)
_BOONS = (*(boon_of(Benefit(ends=status)) for status in _CLEARED), GIVING_FOCUS)
"""Focus comes last, since the others may be in its way."""
_BOON_NAMES = Names((boon.name, boon) for boon in _BOONS)


class Plan(msgspec.Struct, frozen=True):
    planner: int
    gift: str
    briefed: tuple[int, ...]
    successes: int = 0
    spent: int = 0


PLANS = Shelf("myriad.plan", Plan)


@invoked(Strategy)
def _brief(scene: Scene, sheet: Sheet, at: int, power: Strategy) -> Reply:
    words, wish, key = scene.call.words, Wish(sheet), sheet.gifts[at].id
    words.keyword("for", "with", "to")
    others = [each for each in named_characters(scene.call, words) if each.id != sheet.id]
    if len(others) > power.most:
        scene.forbid(sheet, f"can brief at most {power.most} others.")
    while words:
        if words.keyword("rote"):
            wish.rote = True
        else:
            read_modifier(scene, wish)
    sheet = perform(scene, sheet, at, power)
    scene.put(amended(sheet, at, stake=Stake("the strategy pool"), due=Recharge.CHAPTER))
    scene.table.put(PLANS, sheet.id, Plan(sheet.id, key, tuple(e.id for e in (sheet, *others))))
    deed = f"briefs {listed([e.name for e in others], most=6)}" if others else "plans a battle"
    situation = Situation(power.purpose, power.roll)
    attempt = try_for(scene, wish, power.purpose, deed, situation=situation)
    return told(scene, sheet, replace(attempt, gift=key, rote=wish.rote))


@sequel_of(Strategy)
def _planned(scene: Scene, attempt: Attempt, before: Attempt | None, power: Strategy) -> None:
    if plan := scene.table.get(PLANS, attempt.mine.character):
        scene.table.put(PLANS, plan.planner, replace(plan, successes=attempt.result.won))
        pool = counted(attempt.result.won, "success", "successes")
        scene.say(f"The pool has {bold(pool)}, to spend with {code('strategy')} as a turn starts.")


def _stands(table: Draft, plan: Plan) -> bool:
    """It outlives its planner, but not the recharge of their gift."""
    planner = table.get(CAST.shelf, plan.planner)
    held = planner is None or any(each.id == plan.gift and each.stake for each in planner.gifts)
    return held and plan.spent < plan.successes


@commands.add(
    "strategy",
    "[reeling] [panicked] [vulnerable] [focus]",
    "strategy reeling focus",
    completes=lambda _: [boon.name for boon in _BOONS],
)
def strategy(call: Call) -> Reply:
    """As your turn starts, spend a strategy pool: a success for each status, or for Focus."""
    scene, sheet, table = Scene(call), CAST.actor(call), call.table
    plan = next((p for p in table.all(PLANS) if sheet.id in p.briefed and _stands(table, p)), None)
    if plan is None:
        raise Refusal(f"{bold(sheet.name)} has no strategy pool to call on.")
    wanted: list[Boon] = []
    while call.words or not wanted:
        wanted.append(call.words.take("Reeling, Panicked, Vulnerable or Focus", _BOON_NAMES))
        call.words.keyword("and")
    boons, own = [boon for boon in _BOONS if boon in wanted], in_the_fight(table, sheet)
    if sheet.helpless or own.turn.taken or not on_turn(table, own):
        scene.forbid(sheet, "can call on the strategy only as their turn starts.")
    if (left := plan.successes - plan.spent - len(boons)) < 0:
        raise Refusal(f"The pool has only {plan.successes - plan.spent} left.")
    scene.say(f"{bold(sheet.name)} follows the strategy, which has {left} left.")
    for boon in boons:
        if not boon.fits(scene, scene.fresh(sheet)):
            raise Refusal(f"{boon.label} would do nothing for {bold(sheet.name)}.")
        boon.apply(scene, scene.fresh(sheet))
    table.put(PLANS, plan.planner, replace(plan, spent=plan.spent + len(boons)))
    _rally_rivals(scene, sheet, plan)
    return scene.reply()


def _rally_rivals(scene: Scene, sheet: Sheet, plan: Plan) -> None:
    table = scene.table
    for other, _ in within(table, sheet.id, Range.SHORT):
        rival = scene.sheet(other)
        hostile = in_the_fight(table, rival).side != in_the_fight(table, sheet).side
        boons = [boon for boon in SWAYS[Purpose.RALLY].menu if boon.fits(scene, rival)]
        if hostile and boons and insider_dice(rival, [GIFTS[plan.gift]]):
            scene.say(f"{rival.name} knows that gambit, and is Rallied.")
            boons[0].apply(scene, rival)
