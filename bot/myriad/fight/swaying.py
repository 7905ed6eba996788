"""Rally, Scare, Taunt, Trick and Reason: a roll whose successes are spent from a menu."""

from msgspec.structs import replace

from bot.dice.die import Die
from bot.game.call import Call
from bot.game.command import Commands
from bot.game.markup import bold, listed
from bot.game.names import Names
from bot.game.reply import Refusal, Reply
from bot.myriad.attack.flow import hazard
from bot.myriad.attack.state import Blow
from bot.myriad.catalogue.action_powers import Barb
from bot.myriad.catalogue.powers import Flag, Rule
from bot.myriad.completing import foes_first
from bot.myriad.fight.boons import SWAYS
from bot.myriad.fight.sight import concealment_dice
from bot.myriad.fight.spending import (
    buy,
    menu_of,
    options_of,
    spend_what_is_obvious,
    sweep_targets,
    unspent,
)
from bot.myriad.fight.state import COMBATANTS, distance
from bot.myriad.fight.turns import act, on_the_scene, stunt, what_is_left
from bot.myriad.rolls.attempt import LATEST, Attempt, mark
from bot.myriad.rolls.modifiers import read_modifiers
from bot.myriad.rolls.pool import range_dice
from bot.myriad.rolls.telling import consequence_of, tell
from bot.myriad.rolls.trying import try_for
from bot.myriad.rolls.wish import Wish
from bot.myriad.scene import Scene, everyone
from bot.myriad.sheet.sheet import CAST, Sheet
from bot.myriad.terms import Purpose, Status

commands: Commands[Call] = Commands("Turn")
_FOLLOWED_UP = "followed up"


def _check_target(scene: Scene, sheet: Sheet, purpose: Purpose, target: Sheet) -> None:
    if target.id == sheet.id or target.gone:
        raise Refusal(f"{bold(target.name)} is dead." if target.gone else "Name somebody else.")
    on_the_scene(scene.table, sheet, target)
    own, theirs = (scene.table.get(COMBATANTS, each.id) for each in (sheet, target))
    if purpose is Purpose.RALLY:
        if own and theirs and own.side != theirs.side:
            scene.forbid(sheet, f"can Rally only allies, and {target.name} is not one.")
    elif target.helpless:
        scene.forbid(sheet, f"cannot be seen or heard by {target.name}, who is helpless.")
    elif purpose is Purpose.TRICK and Status.BLINDED in target.statuses:
        scene.forbid(sheet, f"must be seen to Trick, and {target.name} is Blinded.")


def _roll(
    scene: Scene, wish: Wish, purpose: Purpose, target: Sheet, earlier: tuple[int, ...]
) -> Attempt:
    sheet, sway, table = wish.sheet, SWAYS[purpose], scene.table
    assert sheet
    _check_target(scene, sheet, purpose, target)
    if sway.by_voice:
        wish.penalty += tuple(range_dice(distance(table, sheet.id, target.id)))
    if purpose is Purpose.RALLY:
        wish.penalty += tuple(concealment_dice(table, target, to=sheet))
    if purpose is Purpose.TAUNT:  # Taunts come worse from the large.
        wish.penalty += tuple(Die(die.sides, f"{sheet.name}'s Body") for die in sheet.dice["body"])
    own = table.get(COMBATANTS, sheet.id)
    if own and (purpose, target.id) in own.rebuffed:
        wish.penalty += (Die(12, "tried before"),)
    resisted = (target, sway.resisted) if sway.resisted else None
    deed = f"{sway.verb} {target.name}"
    return try_for(scene, wish, purpose, deed, about=(target.id, *earlier), resisted=resisted)


def _sway(call: Call, purpose: Purpose) -> Reply:
    scene, sheet, sway = Scene(call), CAST.actor(call), SWAYS[purpose]
    call.words.keyword("with")
    target = CAST.take(call)
    attempt = _roll(scene, read_modifiers(scene, sheet), purpose, target, ())
    (stunt if sway.resisted else act)(scene, sheet, sway.action)
    tell(scene, attempt)
    scene.lines[0] += what_is_left(scene, sheet)
    return scene.reply()


@commands.add("rally", "NAME [OPTIONS]", "rally Mercenary 2", completes=everyone)
def rally(call: Call) -> Reply:
    """Roll Will and Tactics for an ally.

    Each success removes Reeling, Panicked, Vulnerable, Asleep or Confused.
    """
    return _sway(call, Purpose.RALLY)


@commands.add("scare", "NAME [OPTIONS]", "scare Mercenary 1", completes=foes_first)
def scare(call: Call) -> Reply:
    """A stunt: a contest of Body, Will and Presence.

    Successes make the target Panicked, then Terrified, or Sweep to another.
    """
    return _sway(call, Purpose.SCARE)


@commands.add("taunt", "NAME [OPTIONS]", "taunt Mercenary 1", completes=foes_first)
def taunt(call: Call) -> Reply:
    """A stunt: a contest of Mind, Will and Questioning.

    Successes remove Focus, or make the target Enraged.
    """
    return _sway(call, Purpose.TAUNT)


@commands.add("trick", "NAME [OPTIONS]", "trick Mercenary 1", completes=foes_first)
def trick(call: Call) -> Reply:
    """A stunt: roll Speed, Mind and Deceit against the target's wits.

    Successes make the target Confused, remove Focus, or Sweep to another.
    """
    return _sway(call, Purpose.TRICK)


@commands.add("reason", "NAME [OPTIONS]", "reason with Mercenary 1", completes=foes_first)
def reason(call: Call) -> Reply:
    """A stunt: roll Mind and Negotiation against the target's resolve.

    Successes calm terror and rage, or force a Focus turn.
    """
    return _sway(call, Purpose.REASON)


@consequence_of(*SWAYS)
def _swayed(scene: Scene, attempt: Attempt, before: Attempt | None) -> Attempt:
    attempt = spend_what_is_obvious(scene, attempt, before)
    if not attempt.result.won or _FOLLOWED_UP in attempt.noted:
        return attempt
    sheet, target = scene.sheet(attempt.mine.character), scene.sheet(attempt.about[0])
    if attempt.mine.purpose is Purpose.TAUNT:
        for at, barb in sheet.powers(Barb):
            blow = Blow(target.id, barb.effect, hazard=True)
            scene.also.append(hazard(scene.call, sheet.gifts[at].name, [blow]))
    if attempt.mine.purpose is Purpose.RALLY and scene.table.has(COMBATANTS, target.id):
        for at in [at for at, flag in sheet.powers(Flag) if flag.rule is Rule.RALLY_ADVISES][:1]:
            scene.put(replace(target, advice=sheet.gifts[at].id))
            scene.say(f"{sheet.gifts[at].name}: {target.name} has +d8 Tactics this round.")
    return replace(attempt, noted=(*attempt.noted, _FOLLOWED_UP))


@commands.add("spend", "BOON", "spend reeling", "spend sweep Mercenary 2", look=True)
def spend(call: Call) -> Reply:
    """Spend a success of your Rally, Scare, Taunt, Trick, Reason or gift, before you roll again."""
    scene, sheet = Scene(call), CAST.actor(call)
    attempt = call.table.get(LATEST, sheet.id)
    if not (attempt and _can_spend(scene, sheet, attempt)):
        raise Refusal(f"{bold(sheet.name)} has no successes to spend.")
    if call.words.keyword("sweep", "sweep to"):
        target = call.words.take(
            "a new target for a Sweep", CAST.names(sweep_targets(scene, attempt))
        )
        tell(
            scene,
            _roll(scene, read_modifiers(scene, sheet), attempt.mine.purpose, target, attempt.about),
        )
        return scene.reply()
    boons = options_of(scene, attempt)
    known = listed([boon.name for boon in boons], "or") or "nothing more"
    boon = call.words.take(f"open now: {known}", Names((boon.name, boon) for boon in boons))
    after = spend_what_is_obvious(scene, buy(scene, attempt, boon), attempt)
    for each in attempt.participants():
        if call.table.get(LATEST, each.character) == attempt:
            call.table.put(LATEST, each.character, after)
    return scene.reply()


def _can_spend(scene: Scene, sheet: Sheet, attempt: Attempt) -> bool:
    """It is their own roll, with a menu and successes left, and no button of an earlier one."""
    if attempt.mine.character != sheet.id or scene.call.about not in ("", mark(attempt)):
        return False
    has_menu = attempt.mine.purpose in SWAYS or menu_of(scene, attempt)
    return bool(has_menu and attempt.about and unspent(attempt))
