"""Using an Attribute on the unwilling."""

from msgspec.structs import replace

from bot.game.call import Call
from bot.game.cast import from_the_sheet
from bot.game.command import Commands
from bot.game.markup import code
from bot.game.reader import Missing, Reader
from bot.game.reply import Privacy, Refusal, Reply
from bot.tristat.catalogue.attributes import Attribute
from bot.tristat.catalogue.charts import Pmv
from bot.tristat.catalogue.effects import Source
from bot.tristat.checks.attempt import Attempt, Purpose, tell
from bot.tristat.checks.consequences import Sway
from bot.tristat.checks.line import MOST_RIVALS, sides, take_names
from bot.tristat.checks.reckoning import Effort, reckon, rolled
from bot.tristat.checks.rolling import helped
from bot.tristat.checks.vocabulary import Option
from bot.tristat.checks.wish import Wish
from bot.tristat.fight.conditions import starts
from bot.tristat.fight.state import update
from bot.tristat.fight.turns import spend_action
from bot.tristat.scene import Scene
from bot.tristat.sheet import CAST, Sheet
from bot.tristat.suggesting import targets_then_powers
from bot.tristat.terms import Figure, Stat
from grammar.words import name_key

commands: Commands[Call] = Commands("Rolls")


@commands.add(
    "affect",
    "TARGETS [together] with ATTRIBUTE [vs STAT]",
    "affect Guard 1 with teleport",
    "affect Guards together with mind control vs +4",
    completes=targets_then_powers,
)
def affect(call: Call) -> Reply:
    """Use an Attribute on the unwilling. If your check passes, each resists with Soul.

    It takes an action in a fight. Words after `vs` change how they resist, and `together` gives
    them one check on their mean, for all or none. Mind Control makes them Controlled, and Exorcism
    gives the Host a button to drain their Soul.
    """
    scene, sheet = Scene(call), CAST.actor(call)
    words, *against = sides(call)
    words = _targets_first(words)
    targets = take_names(call, words)
    if not targets:
        CAST.reject(call.table, words)
    if len(targets) > MOST_RIVALS or sheet.id in (each.id for each in targets):
        raise Refusal(f"Name up to {MOST_RIVALS} other characters.")
    shared, wish = words.keyword("together"), Wish(sheet)
    words.keyword("with", "using")
    with from_the_sheet(sheet):
        wish.read(call, words)
    if len(wish.attributes) != 1 or len(against) > 1:
        raise Missing(f"Name one Attribute after {code('with')}, and at most one {code('vs')}.")
    power, mine = wish.attributes[0], helped(scene, wish, reckon(call, wish))
    _require_targets(scene, sheet, power)
    bonus, penalty = _sway(sheet, power)
    theirs = [_resistance(call, each, against, power, penalty) for each in targets]
    ids = tuple(each.id for each in targets)
    as_one = shared and len(theirs) > 1
    theirs = [_as_one(theirs)] if as_one else theirs
    resisting = (ids,) if as_one else tuple((each,) for each in ids)
    lasting = (each for each in (Figure.MIND_CONTROL, Figure.EXORCISM) if _has(power, each))
    sway = next((Sway(each, sheet.figure(each), resisting) for each in lasting), None)
    spend_action(scene, sheet)
    if _has(power, Figure.EXORCISM):
        update(call.table, sheet.id, defenceless=True)
    if not all(starts(scene, sheet, each) for each in sheet.working() if each.id == power.id):
        return scene.reply(
            Privacy.SPEAKER_AND_HOSTS if Option.SECRET in wish.options else Privacy.PUBLIC
        )
    mine = replace(mine, parts=(*mine.parts, bonus, _blocked(targets, power)))
    secret = call.speaker.id if Option.SECRET in wish.options else ""
    checks, efforts = (rolled(scene, mine),), (mine, *theirs)
    attempt = Attempt(call.table.new_id(), Purpose.AFFECT, efforts, checks, secret, sway=sway)
    return tell(scene, attempt)


def _targets_first(words: Reader) -> Reader:
    """`with POWER on TARGETS` is the order of a menu, whose pick comes last."""
    keys = [word.key for word in words.words]
    if keys[:1] != ["with"] or "on" not in keys:
        return words
    on = keys.index("on")
    return Reader(words.line, [*words.words[on + 1 :], *words.words[:on]])


def _as_one(efforts: list[Effort]) -> Effort:
    total = sum(part.amount for each in efforts for part in each.parts)
    mean = Source("mean", -(-total // len(efforts)))
    return Effort(f"{efforts[0].who}'s group", "", (mean,), hosted=any(e.hosted for e in efforts))


def _require_targets(scene: Scene, sheet: Sheet, power: Attribute) -> None:
    if not any(each.pmvs.get(Pmv.TARGETS) for each in sheet.working() if each.id == power.id):
        reason = f"needs the Targets PMV to use {power.name} on others."
        scene.forbid(sheet, reason, secret=True)


def _has(power: Attribute, figure: Figure) -> bool:
    return any(effect.figure is figure for effect in power.effects)


def _sway(sheet: Sheet, power: Attribute) -> tuple[Source, Source]:
    """What the Attribute's Level does for its user, and against its target."""
    if _has(power, Figure.MIND_CONTROL):
        level = sheet.figure(Figure.MIND_CONTROL)
        return Source(power.name, -(-level // 2)), Source(power.name, -(level // 2))
    level = sheet.figure(Figure.EXORCISM) if _has(power, Figure.EXORCISM) else 0
    return Source(power.name, 0), Source(power.name, -level)


def _blocked(targets: list[Sheet], power: Attribute) -> Source:
    """There is one check for all the targets, so the strongest Block Power among them counts."""

    def block(target: Sheet) -> int:
        blocks = (each for each in target.bonuses if each.figure is Figure.BLOCK_POWER)
        return sum(b.source.amount for b in blocks if name_key(b.on) in ("", name_key(power.name)))

    return Source("blocked", -max(map(block, targets)))


def _resistance(
    call: Call, target: Sheet, against: list[Reader], power: Attribute, penalty: Source
) -> Effort:
    wish = Wish(target)
    for words in against:
        wish.read(call, Reader(call.line, words.words))
    if wish.attributes or wish.options:
        raise Refusal(f"After {code('vs')} come the Stat and the modifiers that they resist with.")
    controlling = _has(power, Figure.MIND_CONTROL)
    if not wish.stats:
        wish.stats = [max(Stat.SOUL, Stat.MIND, key=target.stat) if controlling else Stat.SOUL]
    effort = reckon(call, wish)
    mental = controlling or _has(power, Figure.TELEPATHY)
    shield = target.sources(Figure.MIND_SHIELD) if mental else []
    return replace(effort, parts=(*effort.parts, penalty, *shield))
