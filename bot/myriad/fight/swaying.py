"""Rally, Scare, Taunt, Trick and Reason: a roll whose successes are spent from a menu."""

from typing import NamedTuple

from msgspec.structs import replace

from bot.dice.die import Die, Outcome
from bot.game.call import Call
from bot.game.command import Commands
from bot.game.markup import bold, counted, listed, typed
from bot.game.names import Names
from bot.game.reply import Refusal, Reply
from bot.myriad.attack.run import order_for
from bot.myriad.attack.state import Window
from bot.myriad.fight.conditions import NO_FOCUS, changes, cure, inflict
from bot.myriad.fight.sight import concealment_dice
from bot.myriad.fight.state import COMBATANTS, distance, update
from bot.myriad.fight.turns import act, stunt
from bot.myriad.rolls.attempt import LATEST, Attempt, consequence_of, mark, tell, try_for
from bot.myriad.rolls.modifiers import read_modifiers
from bot.myriad.rolls.pool import range_dice
from bot.myriad.rolls.wish import Wish
from bot.myriad.scene import Scene, everyone
from bot.myriad.sheet.sheet import CAST, Order, Sheet
from bot.myriad.terms import Action, Purpose, Status

commands: Commands[Call] = Commands("Turn")
_MOST_SWEEPS_SHOWN = 5


class Boon(NamedTuple):
    name: str
    label: str
    needs: Status | None = None
    ends: Status | None = None
    gives: Status | None = None
    """With neither this nor `ends`, the target must take a Focus turn."""

    def fits(self, scene: Scene, target: Sheet) -> bool:
        if self.gives or self.ends:
            had = self.needs or self.ends
            fresh = self.ends is not None or self.gives not in target.statuses
            return fresh and (had is None or had in target.statuses)
        combatant = scene.table.get(COMBATANTS, target.id)
        return bool(combatant and not combatant.must_focus and not target.has(NO_FOCUS))

    def apply(self, scene: Scene, target: Sheet) -> None:
        if not (self.gives or self.ends):
            update(scene.table, target.id, must_focus=True)
            scene.say(f"{target.name} must take a Focus turn next.")
            return
        after = cure(scene, target, [self.ends] if self.ends else [])
        after = inflict(scene, after, *([self.gives] if self.gives else []))
        scene.say(f"{target.name}: {bold(changes(target, after))}")


def _removing(status: Status) -> Boon:
    return Boon(status.label, f"Remove {status.label}", ends=status)


def _adding(status: Status, needs: Status | None = None) -> Boon:
    return Boon(status.label, f"Make {status.label}", needs, gives=status)


class Sway(NamedTuple):
    verb: str
    action: Action
    resisted: Purpose | None
    menu: tuple[Boon, ...]
    """In the order that they are taken when nobody chooses."""
    sweeps: bool = False
    by_voice: bool = False
    """Range penalties apply."""


_RALLIED = (Status.REELING, Status.PANICKED, Status.ASLEEP, Status.CONFUSED, Status.VULNERABLE)
SWAYS = {
    Purpose.RALLY: Sway("rallies", Action.RALLY, None, (*map(_removing, _RALLIED),), by_voice=True),
    Purpose.SCARE: Sway(
        "scares",
        Action.SCARE,
        Purpose.RESIST_SCARE,
        (_adding(Status.PANICKED), _adding(Status.TERRIFIED, needs=Status.PANICKED)),
        sweeps=True,
    ),
    Purpose.TAUNT: Sway(
        "taunts",
        Action.TAUNT,
        Purpose.RESIST_TAUNT,
        (_removing(Status.FOCUSED), _adding(Status.ENRAGED)),
    ),
    Purpose.TRICK: Sway(
        "tricks",
        Action.TRICK,
        Purpose.RESIST_TRICK,
        (_adding(Status.CONFUSED), _removing(Status.FOCUSED)),
        sweeps=True,
        by_voice=True,
    ),
    Purpose.REASON: Sway(
        "reasons with",
        Action.REASON,
        Purpose.RESIST_REASON,
        (
            Boon("Berserk", "Berserk to Enraged", ends=Status.BERSERK, gives=Status.ENRAGED),
            _removing(Status.ENRAGED),
            Boon(
                "Terrified", "Terrified to Panicked", ends=Status.TERRIFIED, gives=Status.PANICKED
            ),
            Boon("Focus", "Force a Focus turn"),
        ),
        by_voice=True,
    ),
}


def _roll(
    scene: Scene, wish: Wish, purpose: Purpose, target: Sheet, earlier: tuple[int, ...]
) -> Attempt:
    sheet, sway, table = wish.sheet, SWAYS[purpose], scene.table
    assert sheet
    if target.id == sheet.id or target.gone:
        raise Refusal(
            f"{bold(target.name)} {'is dead' if target.gone else 'must name somebody else'}."
        )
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
    asked = order_for(scene.table, sheet, Window.DEFEND) is Order.ASK or not sheet.hosted
    while (left := _unspent(attempt)) and (boons := _boons(scene, attempt)):
        if asked and len(boons) + bool(_sweep_targets(scene, attempt)) > left:
            break
        boons[0].apply(scene, scene.sheet(attempt.about[0]))
        attempt = replace(attempt, spent=attempt.spent + 1)
    _offer_menu(scene, attempt)
    return attempt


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
    boon.apply(scene, scene.sheet(attempt.about[0]))
    attempt = replace(attempt, id=call.table.new_id(), spent=attempt.spent + 1)
    call.table.put(LATEST, sheet.id, _spend_what_is_obvious(scene, attempt, attempt) or attempt)
    return scene.reply()
