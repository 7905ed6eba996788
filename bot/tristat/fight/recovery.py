"""Getting better: with time, with care, or by force of will."""

from collections.abc import Sequence

from msgspec.structs import replace

from bot.game.call import Call
from bot.game.cast import controlled, from_the_sheet
from bot.game.command import Commands
from bot.game.crowd import roll_call
from bot.game.markup import bold, code, counted
from bot.game.names import Names
from bot.game.reply import Refusal, Reply
from bot.tristat.campaign import WOUND_PENALTIES
from bot.tristat.catalogue.effects import Source
from bot.tristat.checks.check import Check, check
from bot.tristat.checks.values import skill_bonus, stat_value, wound_tier
from bot.tristat.condition import DAY, HOUR, Burn, Status
from bot.tristat.fight import harm, switches
from bot.tristat.fight.conditions import afflict, alter, outlasting, relieve, tell, wear_off
from bot.tristat.fight.state import COMBATANTS, CROWDS, stance, update
from bot.tristat.fight.switches import require, switched
from bot.tristat.fight.turns import require_able, spend_action
from bot.tristat.scene import Scene, everyone
from bot.tristat.sheet import CAST, Sheet
from bot.tristat.terms import Figure, Stat

commands: Commands[Call] = Commands("Bookkeeping")
_ROUNDS_A_MINUTE = 12
_MOST_PANGS = 200
_INCAPACITATED_FOR = 5
"""Minutes."""
_LENGTHS = {"minute": 1, "hour": HOUR, "day": DAY, "week": 7 * DAY}
_UNITS = Names(((f"{unit}s", unit) for unit in _LENGTHS), ((unit, unit) for unit in _LENGTHS))
_FACILITIES = Names((("hospital", 0), ("clinic", -4), ("improvised", -8)))


def _resting(call: Call) -> list[Sheet]:
    start = call.words.at
    named = CROWDS.named_characters(call, call.words, exactly=True)
    call.words.at = start
    if named or not call.is_host or call.acting is not None:
        return CROWDS.subjects(call)
    alive = [each for each in CAST.all(call.table) if not each.condition.has(Status.DEAD)]
    return [each for each in alive if each.extra is None] or alive or [CAST.actor(call)]


@commands.add(
    "rest",
    "[NAMES] [N minutes | hours | days | weeks] [care | active]",
    "rest",
    "rest Kira 3 days care",
    completes=everyone,
)
def rest(call: Call) -> Reply:
    """Let a day pass, or another time, for Health, Energy and drained Stats to return.

    The Host's `rest` is for everyone. Medical `care` doubles the Health, and staying `active`
    halves it.
    """
    scene, sheets, words = Scene(call), _resting(call), call.words
    words.keyword("for")
    number = 1 if words.keyword("a", "an") else words.number("The time", 1, 1000)
    unit = words.take("minutes, hours, days or weeks", _UNITS) if number else "day"
    halves = 4 if words.keyword("care") else 1 if words.keyword("active") else 2
    scene.say(f"{roll_call(sheets, 'rests', 'rest')} for {counted(number or 1, unit)}.")
    minutes = (number or 1) * _LENGTHS[unit]
    _check_rest(scene, sheets)
    for sheet in sheets:
        if sheet.condition.has(Status.DYING):
            afflict(scene, sheet, Status.DEAD)
        elif sheet.condition.bleeding or sheet.condition.dressed:
            _bleed(scene, sheet, minutes)
        if not scene.fresh(sheet).condition.has(Status.DEAD):
            sheet = _recover(scene, scene.fresh(sheet), minutes, halves)
        if not sheet.hosted:
            scene.say(f"{sheet.name}: {harm.vitals(scene, scene.fresh(sheet))}")
    return scene.reply()


def _check_rest(scene: Scene, sheets: Sequence[Sheet]) -> None:
    """One `allow` sets every refusal aside, so the first names all whom it would kill."""
    dying = [each for each in sheets if each.condition.has(Status.DYING)]
    dying.sort(key=lambda each: each.hosted)
    fighting = next((each for each in sheets if scene.table.has(COMBATANTS, each.id)), None)
    reasons = [f"{bold(fighting.name)} cannot rest in a fight."] if fighting else []
    if dying:
        reasons.append(f"{roll_call(dying)} will die unless given {code('first aid')} first.")
    if first := fighting or next(iter(dying), None):
        scene.call.forbid(" ".join(reasons), first.name)


def _bleed(scene: Scene, sheet: Sheet, minutes: int) -> None:
    was = sheet.condition
    tens = (was.rested + minutes) // 10 - was.rested // 10
    loss = min(
        was.bleeding * minutes + was.dressed * tens, max(sheet.health_left + sheet.health, 0)
    )
    if minutes >= HOUR:
        scene.forbid(sheet, f"would bleed for {loss} without {code('surgery')}.", secret=True)
    scene.say(f"{sheet.name} bleeds for {loss}.")
    harm.wound(scene, sheet, loss)


def _smoulders(scene: Scene, sheet: Sheet, burn: Burn, minutes: int) -> bool:
    """Take an hourly or daily burn until a check ends it. Gives whether it goes on."""
    sheet, stats = scene.fresh(sheet), (Stat.BODY, Stat.SOUL)
    due = (sheet.condition.rested % burn.every + minutes) // burn.every
    parts, lost, lasts = [stat_value(sheet, *stats), Source("Burning", -4)], 0, True
    for pang in range(due):
        if not lasts or lost >= sheet.health_left + sheet.health:
            break
        if pang == _MOST_PANGS:
            raise Refusal(
                f"{bold(sheet.name)} would need over {_MOST_PANGS} checks against a burn. "
                "Rest for a shorter time."
            )
        lost += burn.damage
        lasts = not check(scene, sheet, parts, stats).passed
    if lost:
        scene.say(f"{sheet.name} burns for {lost}, and {'it goes on' if lasts else 'it ends'}.")
        harm.wound(scene, sheet, lost)
    return lasts


def _recover(scene: Scene, sheet: Sheet, minutes: int, halves: int) -> Sheet:
    if burns := sum(burn.damage * burn.rounds for burn in sheet.condition.burns):
        scene.say(f"{sheet.name} burns for {burns}.")
        sheet = harm.wound(scene, sheet, burns)
    slow = [burn for burn in sheet.condition.burns if burn.every]
    lasting = tuple(burn for burn in slow if _smoulders(scene, sheet, burn, minutes))
    sheet = wear_off(scene, sheet)
    was, since = sheet.condition, sheet.condition.rested + minutes
    hours = since // HOUR - was.rested // HOUR
    stun = min(was.stun, minutes)
    ending = [Status.INCAPACITATED] if minutes >= _INCAPACITATED_FOR else []
    sheet = alter(
        scene,
        sheet,
        rested=since % DAY,
        burns=lasting,
        stun=was.stun - stun,
        drained={stat: lost - hours for stat, lost in was.drained.items() if lost > hours},
        statuses=outlasting(was, *ending),
        fired={},
        cured=0 if since >= DAY else was.cured,
        field_lost=0,
    )
    if sheet.wounds < 0:
        sheet = scene.put(replace(sheet, wounds=min(sheet.wounds + 20 * hours, 0)))
    periods = hours if switched(scene.table, switches.HEALING) else since // DAY
    natural = periods * sheet.stat(Stat.BODY) * halves // 2
    if not (sheet.condition.has(Status.DYING) or was.bleeding or was.dressed):
        sheet = harm.mend(scene, sheet, stun + natural, was.incurable)
    regrown = sheet.figure(Figure.REGENERATION) * _ROUNDS_A_MINUTE * minutes
    sheet = harm.mend(scene, sheet, regrown, sheet.condition.stubborn)
    sheet = harm.refresh(scene, sheet, hours * stat_value(sheet, Stat.MIND, Stat.SOUL).amount)
    return harm.come_round(scene, sheet)


def _treat(scene: Scene, medic: Sheet, specialisation: str, *modifiers: Source) -> Check:
    require_able(scene, medic)
    stats = (Stat.BODY, Stat.MIND)
    parts = [stat_value(medic, *stats), *skill_bonus(medic, "medical", specialisation), *modifiers]
    return tell(scene, medic, "treatment", check(scene, medic, parts, (*stats, "medical")))


@commands.add(
    "first aid", "PATIENT [improvised]", "first aid Kira", aliases=["aid"], completes=everyone
)
def first_aid(call: Call) -> Reply:
    """Dress one bleeding injury, or keep the Dying alive, with a Medical check."""
    scene, patient, medic = Scene(call), CAST.take(call), CAST.actor(call)
    was, no_kit = patient.condition, call.words.keyword("improvised", "no kit")
    if was.has(Status.DEAD) or not (was.bleeding or was.has(Status.DYING)):
        raise Refusal(f"{bold(patient.name)} has nothing that first aid can help.")
    spend_action(scene, medic)
    penalties = Source("oneself", -2 * (medic.id == patient.id)), Source("no kit", -2 * no_kit)
    passed = _treat(scene, medic, "Emergency Response", *penalties).passed
    if passed and was.bleeding:
        alter(scene, patient, bleeding=was.bleeding - 1, dressed=was.dressed + 1)
    if passed and was.has(Status.DYING):
        afflict(scene, relieve(scene, patient, Status.DYING), Status.UNCONSCIOUS)
        update(call.table, patient.id, last_gasp=False)
    scene.lead(f"{bold(medic.name)}'s first aid {'helps' if passed else 'fails'} {patient.name}.")
    return scene.reply()


@commands.add(
    "surgery", "PATIENT [hospital | clinic | improvised]", "surgery Kira clinic", completes=everyone
)
def surgery(call: Call) -> Reply:
    """End one critical injury with a Medical check. A failure costs twice its margin in Health."""
    scene, patient, medic = Scene(call), CAST.take(call), CAST.actor(call)
    was, place = patient.condition, call.words.maybe(_FACILITIES) or 0
    if not (was.bleeding or was.dressed):
        raise Refusal(f"{bold(patient.name)} has no critical injury.")
    if call.table.has(COMBATANTS, medic.id):
        scene.forbid(medic, "cannot operate in a fight.")
    made = _treat(scene, medic, "Surgery", Source("facilities", place))
    if not made.passed:
        harm.wound(scene, patient, -2 * made.margin)
    elif was.bleeding:
        alter(scene, patient, bleeding=was.bleeding - 1)
    else:
        alter(scene, patient, dressed=was.dressed - 1)
    result = "closes an injury" if made.passed else f"does {-2 * made.margin} damage"
    scene.lead(f"{bold(medic.name)}'s surgery on {patient.name} {result}.")
    return scene.reply()


@commands.add("cure", "PATIENT", "cure Kira", completes=everyone)
def cure(call: Call) -> Reply:
    """Use your Healing Attribute on someone, up to its limit for a patient in a day."""
    scene, patient, healer = Scene(call), CAST.take(call), CAST.actor(call)
    left = healer.figure(Figure.HEALING) - patient.condition.cured
    if left <= 0:
        with from_the_sheet(healer):
            raise Refusal(f"{bold(healer.name)} has no Healing left for {patient.name} today.")
    spend_action(scene, healer)
    after = harm.mend(scene, patient, left, patient.condition.stubborn)
    gain = patient.wounds - after.wounds
    after = alter(scene, after, cured=patient.condition.cured + gain)
    scene.lead(f"{bold(healer.name)} heals {patient.name}.{harm.public_vitals(scene, after)}")
    return scene.reply()


@commands.add("second wind", "[NAME]", "second wind", completes=everyone)
def second_wind(call: Call) -> Reply:
    """Once a fight, shake off wound penalties with a check of your best Stat."""
    require(call.table, WOUND_PENALTIES)
    scene = Scene(call)
    sheet = controlled(call, CAST.take(call)) if call.words else CAST.actor(call)
    if wound_tier(sheet) >= sheet.second_wind:
        raise Refusal(f"{bold(sheet.name)} has no wound penalty.")
    if stance(call.table, sheet.id).winded:
        scene.forbid(sheet, "has had a second wind in this fight.")
    if not call.is_host:
        scene.forbid(sheet, "gets a second wind when the Host agrees.")
    best = stat_value(sheet, max(Stat, key=sheet.stat))
    made = tell(scene, sheet, "second wind", check(scene, sheet, [best], unmodified=True))
    if made.passed:
        scene.put(replace(sheet, second_wind=wound_tier(sheet)))
        update(call.table, sheet.id, winded=True)
    return scene.reply()
