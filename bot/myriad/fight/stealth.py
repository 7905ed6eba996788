"""Hiding, spotting the Hidden, and stealing."""

from msgspec.structs import replace

from bot.dice.die import Outcome, best
from bot.game.call import Call
from bot.game.command import Commands
from bot.game.markup import bold, typed
from bot.game.reply import Refusal, Reply
from bot.myriad.catalogue.powers import Rule
from bot.myriad.catalogue.turn_powers import Event
from bot.myriad.fight.actions import named_gift, recharge_one
from bot.myriad.fight.conditions import cure, inflict
from bot.myriad.fight.sight import concealment_dice, cover_die
from bot.myriad.fight.state import COMBATANTS, distance, update
from bot.myriad.fight.turns import act, hindrance, in_the_fight, on_the_scene, stop_acting, stunt
from bot.myriad.gifts.charges import ask_about_stakes, names_at, of_kinds
from bot.myriad.gifts.declaring import declare
from bot.myriad.gifts.situation import allows
from bot.myriad.gifts.triggers import set_off
from bot.myriad.rolls.attempt import Attempt
from bot.myriad.rolls.modifiers import read_modifiers
from bot.myriad.rolls.pool import range_dice, usual
from bot.myriad.rolls.telling import consequence_of, tell
from bot.myriad.rolls.trying import try_for
from bot.myriad.scene import Scene, everyone
from bot.myriad.sheet.belongings import free_hands
from bot.myriad.sheet.naming import gift_words
from bot.myriad.sheet.sheet import CAST
from bot.myriad.terms import Action, Purpose, Range, Recharge, Status

commands: Commands[Call] = Commands("Turn")


@commands.add("hide", "[GIFT] [OPTIONS]", "hide", completes=gift_words)
def hide(call: Call) -> Reply:
    """A stunt: roll Speed and Evasion to become Hidden, with a step more cover and concealment.

    Whether it works or not, it recharges one X: Hide gift.
    """
    scene, sheet = Scene(call), CAST.actor(call)
    in_the_fight(call.table, sheet)
    spent = named_gift(call, sheet, Recharge.HIDE)
    wish = read_modifiers(scene, sheet)
    situation, wish.gifts = declare(scene, sheet, wish.gifts, usual(Purpose.HIDE)), []
    attempt = try_for(scene, wish, Purpose.HIDE, "hides", situation=situation)
    if allows(sheet, Rule.HIDES_WITHOUT_REELING, situation):
        stop_acting(scene, act(scene, sheet, Action.HIDE, risky=True))
        scene.say(f"The stunt ends {sheet.name}'s turn, without Reeling.")
    else:
        stunt(scene, sheet, Action.HIDE)
    tell(scene, attempt)
    recharge_one(scene, sheet, spent)
    ask_about_stakes(scene, sheet, [] if spent else [Recharge.HIDE])
    return scene.reply()


@consequence_of(Purpose.HIDE)
def _hidden(scene: Scene, attempt: Attempt, before: Attempt | None) -> None:
    sheet, moves = scene.sheet(attempt.mine.character), f"moves up to {best(attempt.mine.faces)} m"
    if successes := attempt.result.won:
        inflict(scene, cure(scene, sheet, [Status.VULNERABLE]), Status.HIDDEN)
        update(scene.table, sheet.id, unseen_by=successes)
        scene.lines += set_off(scene, sheet, Event.HIDES, attempt.mine.situation)
    scene.say(f"{sheet.name} {moves}, and is {bold('Hidden') if successes else 'still in view'}.")
    sheet = scene.fresh(sheet)
    if not (sheet.hosted or hindrance(scene.table, sheet, Action.RECHARGE)):
        for name in dict.fromkeys(
            names_at(sheet, of_kinds(sheet, [Recharge.ACTION], exhausted=True))
        ):
            scene.offer(sheet, f"Recharge {name}", f"recharge {typed(name)}")


@commands.add("spot", "[NAME] [rote] [OPTIONS]", "spot", completes=everyone)
def spot(call: Call) -> Reply:
    """With Focus, roll Mind and Observation to find someone Hidden. It keeps your Focus."""
    scene, sheet = Scene(call), CAST.actor(call)
    own = in_the_fight(call.table, sheet)
    hidden = [
        scene.sheet(each.id)
        for each in call.table.all(COMBATANTS)
        if each.unseen_by and each.side != own.side
    ]
    named = call.words.maybe(CAST.names(hidden))
    rote = call.words.keyword("rote")
    wish = read_modifiers(scene, sheet)
    wish.rote = rote
    unsought = [each for each in hidden if (Purpose.SPOT, each.id) not in own.rebuffed]
    if not hidden:
        raise Refusal("No foe is Hidden.")
    target = named or (unsought or hidden)[0]
    if Status.FOCUSED not in sheet.statuses:
        scene.forbid(sheet, "needs Focus to spot the Hidden.")
    if target not in unsought:
        scene.forbid(sheet, f"has already looked for {target.name} with this Focus.")
    cover = cover_die(call.table, target)
    wish.penalty += (
        *range_dice(distance(call.table, sheet.id, target.id)),
        *concealment_dice(call.table, target, to=sheet),
        *([cover] if cover else []),
    )
    update(call.table, sheet.id, rebuffed=(*own.rebuffed, (Purpose.SPOT, target.id)))
    attempt = try_for(scene, wish, Purpose.SPOT, f"looks for {target.name}", about=[target.id])
    tell(scene, replace(attempt, rote=rote, need=in_the_fight(call.table, target).unseen_by))
    return scene.reply()


@consequence_of(Purpose.SPOT)
def _spotted(scene: Scene, attempt: Attempt, before: Attempt | None) -> None:
    if attempt.result.won:
        update(scene.table, attempt.about[0], unseen_by=0)
        scene.say(f"{scene.sheet(attempt.about[0]).name} is found, and can be attacked.")


@commands.add("steal", "[from NAME] [OPTIONS]", "steal # the keys", completes=everyone)
def steal(call: Call) -> Reply:
    """A stunt: roll Speed and Deceit to take something unseen. An owner who wins may hit back."""
    scene, sheet = Scene(call), CAST.actor(call)
    names = CAST.names(CAST.all(call.table))
    owner = CAST.take(call) if call.words.keyword("from") else call.words.exactly(names)
    wish = read_modifiers(scene, sheet)
    if owner and owner.id == sheet.id:
        raise Refusal("Name somebody else to steal from.")
    on_the_scene(call.table, sheet, owner or sheet)
    if not free_hands(sheet):
        scene.forbid(sheet, "needs a free hand to steal.")
    if owner and distance(call.table, sheet.id, owner.id) is not Range.CLOSE:
        scene.forbid(sheet, f"must be at Close range to steal from {owner.name}.")
    watchful = (owner, Purpose.RESIST_STEAL) if owner and not owner.helpless else None
    deed = f"steals from {owner.name}" if owner else "steals"
    attempt = try_for(scene, wish, Purpose.STEAL, deed, resisted=watchful)
    (act if sheet.follows(Rule.LIGHT_FINGERED) else stunt)(scene, sheet, Action.STEAL)
    tell(scene, attempt)
    return scene.reply()


@consequence_of(Purpose.STEAL)
def _stolen(scene: Scene, attempt: Attempt, before: Attempt | None) -> None:
    caught = attempt.result.outcome in (Outcome.FAILURE, Outcome.BOTCH)
    if caught and attempt.theirs and scene.table.has(COMBATANTS, attempt.theirs.character):
        owner = scene.sheet(attempt.theirs.character)
        scene.say(f"{owner.name} may hit back against that roll.")
        scene.offer(owner, f"{owner.name} hits back", "hit back")
    else:
        scene.say(f"{attempt.mine.who} {'has it' if attempt.result.won else 'gets nothing'}.")
