"""Flaws, and the Experience that they earn at a debriefing."""

from msgspec.structs import replace

from bot.game.call import Call
from bot.game.cast import from_the_sheet
from bot.game.command import Commands
from bot.game.markup import bold, code, listed
from bot.game.names import Names
from bot.game.reply import Refusal, Reply
from bot.myriad.characters.editing import recorded
from bot.myriad.characters.growing import earned
from bot.myriad.characters.story import with_text
from bot.myriad.scene import Scene, everyone
from bot.myriad.sheet.sheet import CAST, Sheet
from bot.myriad.variants.settings import FLAWS, require

commands: Commands[Call] = Commands("Growth")


def _with(sheet: Sheet, **changes: tuple[str, ...]) -> Sheet:
    return replace(sheet, story=replace(sheet.story, **changes))


def _take_flaw(call: Call, sheet: Sheet) -> str:
    flaws = sheet.story.flaws
    with from_the_sheet(sheet):
        if not flaws:
            raise Refusal(f"{bold(sheet.name)} has no flaws.")
        if number := call.words.number("The flaw's number", 1, len(flaws)):
            return flaws[number - 1]
        if len(flaws) == 1 and not call.words:
            return flaws[0]
        return call.words.take(f"a flaw: {listed(flaws, 'or')}", Names((f, f) for f in flaws))


@commands.add("flaw add", "FLAW", "flaw add Absent-minded")
def add_flaw(call: Call) -> Reply:
    """Take a flaw, if the table has `flaws` on. The Host imposes one with `as`."""
    require(call, FLAWS)
    sheet = CAST.actor(call)
    with from_the_sheet(sheet):
        after = with_text(sheet, "flaw", call.rest().strip('"'))
    said = f"{bold(sheet.name)} has a new flaw: {bold(after.story.flaws[-1])}"
    return recorded(Scene(call), sheet, after, said)


@commands.add("flaw drop", "[FLAW]", "flaw drop 1", aliases=["flaw remove"])
def drop_flaw(call: Call) -> Reply:
    """With the Host's consent, be rid of a flaw. It costs nothing."""
    scene, sheet = Scene(call), CAST.actor(call)
    flaw = _take_flaw(call, sheet)
    call.finish()
    if not call.is_host:
        scene.forbid(sheet, "needs the Host's consent to be rid of a flaw.")
    after = _with(sheet, flaws=tuple(each for each in sheet.story.flaws if each != flaw))
    return recorded(scene, sheet, after, f"{bold(sheet.name)} is rid of a flaw: {flaw}")


@commands.add("flaw hinders", "NAME [FLAW]", "flaw hinders Vex 1", host=True, completes=everyone)
def hinder(call: Call) -> Reply:
    """Note that a flaw got in the way. It earns 1 Experience at `flaw debrief`, however often."""
    require(call, FLAWS)
    sheet = CAST.actor(call) if call.acting else CAST.take(call)
    flaw, noted = _take_flaw(call, sheet), sheet.story.hindered
    after = sheet if flaw in noted else _with(sheet, hindered=(*noted, flaw))
    worth = "It is already noted" if flaw in noted else "That is 1 Experience"
    said = f"{bold(flaw)} hinders {bold(sheet.name)}. {worth} for {code('flaw debrief')}."
    return recorded(Scene(call), sheet, after, said)


@commands.add("flaw debrief", aliases=["debrief"], host=True)
def debrief(call: Call) -> Reply:
    """Give 1 Experience for each flaw that has hindered since the last debriefing."""
    require(call, FLAWS)
    scene = Scene(call)
    for sheet in CAST.all(call.table):
        if flaws := sheet.story.hindered:
            after = scene.put(_with(earned(sheet, len(flaws), " (flaws)"), hindered=()))
            gain, has = bold(f"+{len(flaws)} Experience"), after.ledger.experience
            line = f"{gain} for {sheet.name} ({listed(flaws)}), who has {has}."
            scene.lines += [] if sheet.hosted else [line]
    scene.lines = scene.lines or ["No player's flaw has hindered since the last debriefing."]
    return scene.reply()
