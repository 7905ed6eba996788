"""Rally, Scare, Taunt, Trick and Reason: a roll whose successes are spent from a menu."""

from msgspec.structs import replace

from bot.dice.die import Die, Outcome
from bot.game.call import Call
from bot.game.command import Commands
from bot.game.markup import bold, counted, listed, typed
from bot.game.names import Names
from bot.game.reply import Refusal, Reply
from bot.myriad.attack.run import order_for
from bot.myriad.attack.state import Window
from bot.myriad.fight.boons import SUFFERED, SWAYS, Boon
from bot.myriad.fight.sight import concealment_dice
from bot.myriad.fight.state import COMBATANTS, distance, update
from bot.myriad.fight.turns import act, on_the_scene, stunt, what_is_left
from bot.myriad.rolls.attempt import LATEST, Attempt, consequence_of, mark, tell, try_for
from bot.myriad.rolls.modifiers import read_modifiers
from bot.myriad.rolls.pool import range_dice
from bot.myriad.rolls.wish import Wish
from bot.myriad.scene import Scene, everyone
from bot.myriad.sheet.sheet import CAST, Order, Sheet
from bot.myriad.terms import Purpose, Status

commands: Commands[Call] = Commands("Turn")
_MOST_SWEEPS_SHOWN = 5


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
    scene.lines[0] += what_is_left(call.table, sheet)
    return scene.reply()


@commands.add("rally", "NAME [OPTIONS]", "rally Mercenary 2", completes=everyone)
def rally(call: Call) -> Reply:
    """Roll Will and Tactics for an ally.

    Each success removes Reeling, Panicked, Vulnerable, Asleep or Confused.
    """
    return _sway(call, Purpose.RALLY)


@commands.add("scare", "NAME [OPTIONS]", "scare Mercenary 1", completes=everyone)
def scare(call: Call) -> Reply:
    """A stunt: a contest of Body, Will and Presence.

    Successes make the target Panicked, then Terrified, or Sweep to another.
    """
    return _sway(call, Purpose.SCARE)


@commands.add("taunt", "NAME [OPTIONS]", "taunt Mercenary 1", completes=everyone)
def taunt(call: Call) -> Reply:
    """A stunt: a contest of Mind, Will and Questioning.

    Successes remove Focus, or make the target Enraged.
    """
    return _sway(call, Purpose.TAUNT)


@commands.add("trick", "NAME [OPTIONS]", "trick Mercenary 1", completes=everyone)
def trick(call: Call) -> Reply:
    """A stunt: roll Speed, Mind and Deceit against the target's wits.

    Successes make the target Confused, remove Focus, or Sweep to another.
    """
    return _sway(call, Purpose.TRICK)


@commands.add("reason", "NAME [OPTIONS]", "reason with Mercenary 1", completes=everyone)
def reason(call: Call) -> Reply:
    """A stunt: roll Mind and Negotiation against the target's resolve.

    Successes calm terror and rage, or force a Focus turn.
    """
    return _sway(call, Purpose.REASON)


@consequence_of(*SWAYS)
def _spend_what_is_obvious(scene: Scene, attempt: Attempt, before: Attempt | None) -> Attempt:
    """Ask only when there are more things to do than successes to do them with."""
    purpose, sheet = attempt.mine.purpose, scene.sheet(attempt.mine.character)
    if own := scene.table.get(COMBATANTS, sheet.id):
        pair = purpose, attempt.about[0]
        failed = attempt.theirs and attempt.result.outcome in (Outcome.FAILURE, Outcome.BOTCH)
        rebuffed = [each for each in own.rebuffed if each != pair] + ([pair] if failed else [])
        update(scene.table, sheet.id, rebuffed=tuple(rebuffed))
    if attempt.theirs:
        attempt = _take_back_what_is_lost(scene, attempt)
    asked = order_for(scene.table, sheet, Window.DEFEND) is Order.ASK or not sheet.hosted
    while (left := _unspent(attempt)) and (boons := _boons(scene, attempt)):
        if asked and len(boons) + bool(_sweep_targets(scene, attempt)) > left:
            break
        attempt = _buy(scene, attempt, boons[0])
    if attempt.result.won and not (attempt.spent or _boons(scene, attempt)):
        scene.say(f"It changes nothing for {scene.sheet(attempt.about[0]).name}.")
    _offer_menu(scene, attempt)
    return attempt


def _buy(scene: Scene, attempt: Attempt, boon: Boon) -> Attempt:
    table, target = scene.table, attempt.about[0]
    bought = boon.apply(scene, scene.sheet(target))
    if attempt.theirs:
        table.put(SUFFERED, target, (*(table.get(SUFFERED, target) or ()), bought))
    return replace(attempt, spent=attempt.spent + 1)


def _take_back_what_is_lost(scene: Scene, attempt: Attempt) -> Attempt:
    """The target's claim can leave fewer successes than were spent."""
    target, kept = attempt.about[0], min(attempt.spent, attempt.result.successes)
    suffered = scene.table.get(SUFFERED, target) or ()
    for bought in reversed(suffered[kept : attempt.spent]):
        bought.take_back(scene, scene.sheet(target))
    scene.table.put(SUFFERED, target, suffered[:kept] or None)
    return replace(attempt, spent=kept)


def _unspent(attempt: Attempt) -> int:
    """On a tied contest, the dice that tie count."""
    return max(0, attempt.result.successes - attempt.spent)


def _boons(scene: Scene, attempt: Attempt) -> list[Boon]:
    target = scene.table.get(CAST.shelf, attempt.about[0])
    menu = SWAYS[attempt.mine.purpose].menu
    return [boon for boon in menu if target and not target.gone and boon.fits(scene, target)]


def _sweep_targets(scene: Scene, attempt: Attempt) -> list[Sheet]:
    """A Sweep takes a success that is left over after the first."""
    own = scene.table.get(COMBATANTS, attempt.mine.character)
    if not (own and SWAYS[attempt.mine.purpose].sweeps and attempt.result.successes > 1):
        return []
    foes = [each.id for each in scene.table.all(COMBATANTS) if each.side != own.side]
    sheets = [scene.sheet(each) for each in foes if each not in attempt.about]
    return (
        [sheet for sheet in sheets if not sheet.helpless]
        if attempt.spent or not _boons(scene, attempt)
        else []
    )


def _offer_menu(scene: Scene, attempt: Attempt) -> None:
    sheet, left = scene.sheet(attempt.mine.character), _unspent(attempt)
    options = [(boon.label, f"spend {boon.name}") for boon in _boons(scene, attempt)]
    others = _sweep_targets(scene, attempt)[:_MOST_SWEEPS_SHOWN]
    options += [(f"Sweep to {each.name}", f"spend sweep {typed(each.name)}") for each in others]
    if left and options:
        scene.say(f"{counted(left, 'success', 'successes')} to spend.")
        for label, command in options:
            scene.offer(sheet, label, command, mark(attempt))


@commands.add("spend", "BOON", "spend reeling", "spend sweep Mercenary 2", look=True)
def spend(call: Call) -> Reply:
    """Spend a success of your Rally, Scare, Taunt, Trick or Reason, before you roll again."""
    scene, sheet = Scene(call), CAST.actor(call)
    attempt = call.table.get(LATEST, sheet.id)
    own = attempt and attempt.mine.character == sheet.id and attempt.mine.purpose in SWAYS
    if not (attempt and own and attempt.about and _unspent(attempt)) or call.about not in (
        "",
        mark(attempt),
    ):
        raise Refusal(f"{bold(sheet.name)} has no successes to spend.")
    if call.words.keyword("sweep", "sweep to"):
        target = call.words.take(
            "a new target for a Sweep", CAST.names(_sweep_targets(scene, attempt))
        )
        tell(
            scene,
            _roll(scene, read_modifiers(scene, sheet), attempt.mine.purpose, target, attempt.about),
        )
        return scene.reply()
    boons = _boons(scene, attempt)
    known = listed([boon.name for boon in boons], "or") or "nothing more"
    boon = call.words.take(f"open now: {known}", Names((boon.name, boon) for boon in boons))
    after = _spend_what_is_obvious(scene, _buy(scene, attempt, boon), attempt) or attempt
    for each in attempt.participants():
        if call.table.get(LATEST, each.character) == attempt:
            call.table.put(LATEST, each.character, after)
    return scene.reply()
