"""What is asked of whom: `turn` offers what is legal now, and `waiting` reposts what is open."""

from collections.abc import Iterator

from bot.game.call import Call
from bot.game.command import Commands
from bot.game.markup import bold, counted, listed, typed
from bot.game.reply import Privacy, Reply
from bot.game.trackers import reminder
from bot.myriad.attack import flow
from bot.myriad.attack.answers import standing_question
from bot.myriad.attack.arms import fault, is_ready, reach
from bot.myriad.attack.state import EXCHANGES
from bot.myriad.catalogue.powers import Flag, Rule
from bot.myriad.catalogue.turn_powers import Handling
from bot.myriad.fight.allowance import occasions, payment, turn_of, watched
from bot.myriad.fight.ammunition import needs_reloading
from bot.myriad.fight.boons import SWAYS
from bot.myriad.fight.conditions import NO_FOCUS_TURN
from bot.myriad.fight.equipping import drawing
from bot.myriad.fight.phases import yet_to_act
from bot.myriad.fight.state import COMBATANTS, FIGHT, distance, the_fight
from bot.myriad.fight.tracker import awaited
from bot.myriad.fight.turns import could_attack, extras_left, hindrance, in_the_fight, on_turn
from bot.myriad.gifts.charges import names_at, of_kinds
from bot.myriad.gifts.extra_actions import Deed
from bot.myriad.gifts.invoking import invocable
from bot.myriad.gifts.regenerating import mendable
from bot.myriad.gifts.situation import Situation
from bot.myriad.scene import Scene
from bot.myriad.sheet.belongings import in_hand, main_weapon
from bot.myriad.sheet.items import Where
from bot.myriad.sheet.sheet import CAST, Sheet
from bot.myriad.terms import HELD, Action, Purpose, Range, Recharge, Status, in_order

commands: Commands[Call] = Commands("Fight")
_MOST_OF_A_KIND = 4
_MOST_OF_THE_HOSTS = 20

Option = tuple[Action | Deed | None, str, str]
"""The action that it takes, a label and a command."""


@commands.add("turn", aliases=["my turn"], look=True)
def turn(call: Call) -> Reply:
    """Show, in private, what you can do now."""
    scene, fight, sheet = Scene(call), the_fight(call.table), CAST.acting(call)
    fighting = sheet is not None and call.table.get(COMBATANTS, sheet.id) is not None
    if call.is_host and call.acting is None and not (fighting and sheet and not sheet.hosted):
        waiting = [each for each in yet_to_act(call.table, fight) if each.hosted]
        if len(waiting) != 1:
            scene.say("Whose turn?" if waiting else awaited(call.table, fight))
            for each in waiting[:_MOST_OF_THE_HOSTS]:
                scene.offer(each, each.name, "turn")
            return scene.reply(Privacy.QUIET)
        sheet = waiting[0]
    sheet = sheet or CAST.actor(call)
    combatant = in_the_fight(call.table, sheet)
    own_turn = on_turn(call.table, combatant) and combatant.turn.left
    if own_turn and not sheet.helpless:
        left = turn_of(scene.table, sheet, combatant).left
        scene.say(f"{bold(sheet.name)} has {counted(left, 'action')}.")
    elif sheet.helpless:
        scene.say(f"{bold(sheet.name)} cannot act.")
    else:
        reason = hindrance(call.table, sheet, Action.GUARD) or "can interrupt with one action."
        scene.say(f"{bold(sheet.name)} {reason}")
    turns = [] if sheet.helpless else occasions(call.table, sheet, combatant)
    if extras := dict.fromkeys(name for _, each in turns for name in extras_left(sheet, each)):
        scene.say(f"Extra actions: {listed(list(extras))}.")
    scene.lines += [", ".join(in_order(sheet.shown_statuses))] if sheet.shown_statuses else []
    for action, label, command in _options(scene, sheet, own_turn=bool(own_turn)):
        if action is None or not hindrance(call.table, sheet, action):
            scene.offer(sheet, label, command)
    return scene.reply(Privacy.SPEAKER if sheet.hosted else Privacy.QUIET)


def _options(scene: Scene, sheet: Sheet, *, own_turn: bool) -> Iterator[Option]:
    yield from _on_others(scene, sheet)
    yield Action.GUARD, "Guard", "guard"
    if Status.REELING in sheet.statuses or mendable(sheet):
        yield Action.RECOVER, "Recover", "recover"
    if Status.DOWN in sheet.statuses:
        yield Action.STAND_UP, "Stand up", "stand"
    if sheet.has(HELD):
        yield Action.ATTACK, "Break free", "break free"
    if any(map(needs_reloading, in_hand(sheet))):
        yield Deed(Action.EQUIP, handling=Handling.RELOAD), "Reload", "reload"
    spare = [arm for arm in sheet.arms if arm.item and arm.item.where is Where.CARRIED]
    for arm in spare[:_MOST_OF_A_KIND]:
        yield drawing(sheet, arm), f"Equip {arm.name}", f"equip {typed(arm.name)}"
    spent = names_at(sheet, of_kinds(sheet, [Recharge.ACTION], exhausted=True))
    for name in list(dict.fromkeys(spent))[:_MOST_OF_A_KIND]:
        yield Action.RECHARGE, f"Recharge {name}", f"recharge {typed(name)}"
    yield Action.HIDE, "Hide", "hide"
    for at, flag in sheet.powers(Flag):
        if flag.rule is Rule.HIDES_WITHOUT_REELING:
            name = sheet.gifts[at].name
            yield Action.HIDE, f"Hide with {name}", f"hide with {typed(name)}"
    for name in invocable(scene, sheet)[:_MOST_OF_A_KIND]:
        yield None, name, f"invoke {typed(name)}"
    if own_turn and not sheet.helpless:
        if not (sheet.has(NO_FOCUS_TURN) or in_the_fight(scene.table, sheet).turn.taken):
            yield None, "Focus", "focus"
        yield None, "Done", "done"


def _leaves_time(scene: Scene, sheet: Sheet, deed: Deed) -> bool:
    """Whether an attack could follow it."""
    paid = payment(scene.table, sheet, in_the_fight(scene.table, sheet), deed)
    if paid is None or deed.risky or hindrance(scene.table, sheet, deed):
        return False
    return Action.ATTACK not in paid.after.taken and could_attack(sheet, paid.after)


def _on_others(scene: Scene, sheet: Sheet) -> Iterator[Option]:
    table, own = scene.table, in_the_fight(scene.table, sheet)
    others = [(each, scene.sheet(each.id)) for each in table.all(COMBATANTS) if each.id != sheet.id]
    foes = [
        foe
        for each, foe in others
        if each.side != own.side and not (foe.helpless or each.unseen_by)
    ]
    marked = watched(table, sheet, own) or own.aim
    foes.sort(key=lambda foe: (foe.id != marked, distance(table, sheet.id, foe.id)))
    arm = main_weapon(sheet)
    can_draw = own.free_equip or (arm and _leaves_time(scene, sheet, drawing(sheet, arm)))
    time_to_aim = _leaves_time(scene, sheet, Deed(Action.AIM))
    for foe in foes[:_MOST_OF_A_KIND]:
        at, name = distance(table, sheet.id, foe.id), typed(foe.name)
        usable = (
            arm
            and (can_draw or is_ready(table, sheet, arm))
            and not fault(table, sheet, arm, foe.id)
        )
        if at <= (reach(sheet, arm) if arm else Range.CLOSE) and (usable or not arm):
            weapon, item = arm or next(each for each in sheet.arms if each.weapon.is_move)
            situation = Situation(Purpose.ATTACK, weapon=weapon, item=item, foe=foe, at=at)
            yield Deed(Action.ATTACK, situation), f"Attack {foe.name}", f"attack {name}"
            if foe is foes[0] and time_to_aim:
                yield Action.AIM, f"Aim at {foe.name}", f"aim {name}"
        elif foe is foes[0] and Range.CLOSE < at <= Range.SHORT:
            yield Action.DASH, f"Dash to {foe.name}", f"dash to {name}"
    unseen = {(Purpose.SPOT, e.id) for e, _ in others if e.unseen_by and e.side != own.side}
    if Status.FOCUSED in sheet.statuses and unseen.difference(own.rebuffed):
        yield None, "Look for the Hidden", "spot"
    yield from _on_allies(scene, sheet, [ally for each, ally in others if each.side == own.side])


def _on_allies(scene: Scene, sheet: Sheet, allies: list[Sheet]) -> Iterator[Option]:
    dying = [ally for ally in allies if Status.DYING in ally.statuses]
    for ally in dying[:_MOST_OF_A_KIND]:
        if distance(scene.table, sheet.id, ally.id) is Range.CLOSE:
            yield Action.FIRST_AID, f"First aid for {ally.name}", f"first aid {typed(ally.name)}"
    menu = SWAYS[Purpose.RALLY].menu
    allies = [ally for ally in allies if not ally.gone]
    shaken = [ally for ally in allies if any(boon.fits(scene, ally) for boon in menu)]
    for ally in shaken[:_MOST_OF_A_KIND]:
        yield Action.RALLY, f"Rally {ally.name}", f"rally {typed(ally.name)}"


@commands.add("waiting", look=True)
def waiting(call: Call) -> Reply:
    """Say whom the fight awaits, and post each open attack again."""
    fight, questions = call.table.get(FIGHT), []
    for exchange in call.table.all(EXCHANGES):
        run, ask = standing_question(call, exchange)
        unchanged = ask is not None and run.exchange == exchange
        questions.append(flow.shown(run, ask) if ask and unchanged else flow.report(run, ask))
    return reminder(awaited(call.table, fight) if fight else "", questions)
