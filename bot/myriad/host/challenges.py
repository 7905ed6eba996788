"""Challenges: everyone rolls against 3, and the successes are compared."""

from msgspec.structs import replace

from bot.game.call import Call
from bot.game.cast import controls
from bot.game.command import Commands
from bot.game.markup import bold, code, counted
from bot.game.reader import Missing, Reader
from bot.game.reply import Privacy, Refusal, Reply
from bot.myriad.fight.lighting import sneaking_dice
from bot.myriad.host.entrants import (
    Group,
    able,
    but_the_others,
    named_in,
    read_group,
    read_groups,
)
from bot.myriad.host.presets import PRESETS, Preset, add_gifts
from bot.myriad.host.verdicts import Challenge, Entrant, on_watch, pronounce
from bot.myriad.rolls.attempt import Attempt, Throw
from bot.myriad.rolls.chances import offer_claims
from bot.myriad.rolls.line import Asked
from bot.myriad.rolls.pool import named_dice
from bot.myriad.rolls.result import shown
from bot.myriad.rolls.rolling import roll_as_asked, roll_words
from bot.myriad.rolls.telling import settle
from bot.myriad.rolls.together import MOST_ASSISTS, assist_dice, ruins
from bot.myriad.rolls.wish import VOCABULARY, NoCharacter, Wish, own_words
from bot.myriad.rolls.wording import records
from bot.myriad.scene import Scene
from bot.myriad.sheet.sheet import CAST, Sheet
from bot.myriad.terms import Purpose
from grammar.words import Word

commands: Commands[Call] = Commands("Challenges")
_MOUNTS = ("body", "speed")


@commands.add(
    "challenge",
    "NAMES ROLL [vs NAMES ROLL]",
    "challenge Vex, Mercenary 1 body athletics",
    "challenge Vex speed evasion vs Mercenaries mind observation together rote",
    completes=roll_words,
)
def challenge(call: Call) -> Reply:
    """Everyone rolls against 3, and the most successes win.

    Each `vs` begins another group, which rolls what the last one did unless it says otherwise. In
    a group that goes `together` the first leads and the others assist. `ahead 1` is a free success,
    and `vs 4 successes` is a score that needs no roll.
    """
    return _hold(call, "")


@commands.add(
    "chase",
    "CHASERS vs RUNNERS",
    "chase Vex vs Mercenaries ahead 1",
    "chase Vex driving vs Mercenary 1 driving",
    completes=roll_words,
)
def chase(call: Call) -> Reply:
    """A challenge that says who is caught. A group may be `driving`, or `riding` a named mount."""
    return _hold(call, "chase")


@commands.add(
    "sneak",
    "[SNEAKS] [past WATCHERS]",
    "sneak Vex +d8 vs Mercenaries together rote",
    "sneak past the Mercenaries",
    completes=roll_words,
)
def sneak(call: Call) -> Reply:
    """A challenge that says how near each sneak gets. With no watchers, it is against the watch."""
    return _hold(call, "sneak")


@commands.add(
    "shadow",
    "FOLLOWERS vs QUARRY",
    "shadow Vex vs Mercenary 1",
    aliases=["follow", "tail"],
    completes=roll_words,
)
def shadow(call: Call) -> Reply:
    """A challenge to follow somebody without being noticed."""
    return _hold(call, "shadow")


@commands.add(
    "trail", "TRACKERS vs QUARRY", "trail Vex vs Mercenary 1 ahead 1", completes=roll_words
)
def trail(call: Call) -> Reply:
    """A tracking challenge. A tie finds the quarry, unless it is `ahead`."""
    return _hold(call, "track")


@commands.add("watch", "NAMES", "watch Vex", aliases=["night watch"], completes=roll_words)
def watch(call: Call) -> Reply:
    """Keep watch. The roll stands as the score that a `sneak` must beat."""
    return _hold(call, "watch")


@commands.add(
    "surrender",
    "DEMANDERS vs FOES",
    "surrender Vex vs Mercenaries rote",
    aliases=["demand surrender"],
    host=True,
    completes=roll_words,
)
def surrender(call: Call) -> Reply:
    """Each side's first speaks, and the others assist. With more successes, the foes Panic."""
    return _hold(call, "surrender")


def _hold(call: Call, key: str) -> Reply:
    scene, preset = Scene(call), PRESETS.get(key, Preset())
    own, *against = read_groups(call, key)
    if against and key == "watch":
        raise Refusal(f"A watch is against nobody yet. {code('sneak')} tests it.")
    entrants: list[Entrant] = []
    seen: set[int] = set()
    terms: list[Word] = []
    for index, words in enumerate([own, *against]):
        group = read_group(call, words, preset, preset.parts[-1 if index else 0], first=not index)
        sheets = but_the_others(call, group.sheets, words, [own, *against])
        group.sheets = able(scene, sheets) if key else sheets
        group.terms = terms = group.terms or ([] if key or not group.sheets else terms)
        if not (terms or group.ahead or (key and group.sheets)):
            raise Missing("Say who is in the challenge, and what they roll.")
        for sheet in group.sheets:
            if sheet.id in seen:
                raise Refusal(f"{bold(sheet.name)} is in this challenge twice.")
            seen.add(sheet.id)
        if key == "sneak" and not index:
            group.unseen = sneaking_dice(call.table, _watchers(call, against))
        entrants += _entered(scene, group, preset, index)
    if seen and not any(controls(call, scene.sheet(each)) for each in seen):
        call.forbid("None of those who would roll is your character.")
    secret = max(each.attempt.secret for each in entrants)
    entrants = [
        replace(each, attempt=settle(scene, replace(each.attempt, secret=secret)))
        for each in entrants
    ]
    if key == "sneak" and not against:
        entrants += _the_watch(call, seen)
        secret = secret or max(each.attempt.secret for each in entrants)
    if key != "watch" and (all(each.first for each in entrants) if key else len(entrants) < 2):
        raise Missing("A challenge needs at least two rollers.")
    pronounce(scene, Challenge(key, tuple(entrants)))
    for entrant in sorted(entrants, key=lambda each: -each.score):
        _show(scene, entrant)
    if secret:
        return scene.reply(Privacy.SPEAKER_AND_HOSTS, "A challenge is rolled in secret.")
    return scene.reply()


def _the_watch(call: Call, sneaks: set[int]) -> list[Entrant]:
    """Whoever sneaks has left their post."""
    posted = [each for each in on_watch(call.table) if not sneaks.issuperset(each.characters)]
    if not posted:
        raise Missing(f"Nobody is on {code('watch')}, so name the watchers after vs.")
    return [replace(each, first=False) for each in posted]


def _watchers(call: Call, against: list[list[Word]]) -> list[Sheet]:
    if against:
        return [sheet for sheet in named_in(call, against) if not sheet.helpless]
    ids = {character for each in on_watch(call.table) for character in each.characters}
    return [sheet for sheet in CAST.all(call.table) if sheet.id in ids and not sheet.helpless]


def _entered(scene: Scene, group: Group, preset: Preset, index: int) -> list[Entrant]:
    def rolled(wish: Wish) -> Attempt:
        return roll_as_asked(scene, Asked(wish))

    call, first = scene.call, not index
    if not group.sheets:
        attempt = Attempt(scene.table.new_id(), Throw("", ()))
        attempt = rolled(_wish_of(call, None, group, preset)) if group.terms else attempt
        who = f"Opposition {index}" if index else attempt.mine.who
        return [Entrant(replace(attempt, mine=replace(attempt.mine, who=who)), first, group.ahead)]
    wishes = [_wish_of(call, sheet, group, preset) for sheet in group.sheets]
    if not group.together:
        return [Entrant(rolled(wish), first, group.ahead) for wish in wishes]
    if len(wishes) > MOST_ASSISTS + 1:
        raise Refusal(f"A roll can have at most {MOST_ASSISTS} assistants.")
    ruined, helpers = False, group.sheets[1:]
    for helper, wish in zip(helpers, wishes[1:], strict=True):
        wish.purpose = Purpose.ASSIST
        attempt = rolled(wish)
        scene.rolls += records(attempt)
        wishes[0].dice += assist_dice(helper, attempt)
        ruined = ruined or ruins(helper, attempt)
    return [Entrant(rolled(wishes[0]), first, group.ahead, tuple(h.id for h in helpers), ruined)]


def _wish_of(call: Call, sheet: Sheet | None, group: Group, preset: Preset) -> Wish:
    words, wish = Reader(call.line, group.terms), Wish(sheet)
    if sheet:
        _begin(wish, sheet, group, preset)
    own = own_words(sheet if sheet and controls(call, sheet) and not sheet.hosted else None)
    try:
        while words:
            wish.read(words, VOCABULARY, own)
    except NoCharacter as error:
        raise Refusal("Name who rolls that, before it.", error.span) from None
    if wish.progress is not None:
        raise Refusal("A challenge makes no progress.", wish.progress_at)
    add_gifts(wish, group.part)
    wish.dice += group.unseen
    return wish


def _begin(wish: Wish, sheet: Sheet, group: Group, preset: Preset) -> None:
    """The preset's own dice. A creature leaves out any Trait that it lacks."""
    names = list(group.part.rolls)
    if group.driving and preset.driving:
        names = [preset.driving.skill if name == "body" else name for name in names]
        wish.limit = preset.driving.limit(sheet)
    elif group.mount and preset.riding:
        names = [name for name in names if name not in _MOUNTS]
        wish.dice += named_dice(group.mount, _MOUNTS)
        wish.limit = preset.riding.limit(sheet)
    wish.add([name for name in names if name in sheet.dice])


def _show(scene: Scene, entrant: Entrant) -> None:
    attempt = entrant.attempt
    line = f"{entrant.name}, {entrant}{' by rote' if attempt.rote else ''}"
    line += f" with {counted(len(entrant.helpers), 'helper')}" if entrant.helpers else ""
    if attempt.mine.faces:
        line += f" ({entrant.ahead} free)" if entrant.ahead else ""
        line += f": {shown(attempt.mine.faces, attempt.to_beat)}"
    scene.say(line + (f" vs {shown(attempt.penalty, attempt.target)}" if attempt.penalty else ""))
    offer_claims(scene, attempt, named=True)
