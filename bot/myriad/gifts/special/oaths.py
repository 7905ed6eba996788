"""`swear`: an honorable character's one open oath."""

from msgspec.structs import replace

from bot.game.call import Call
from bot.game.cast import from_the_sheet
from bot.game.command import Commands
from bot.game.markup import bold, code, typed
from bot.game.reply import Refusal, Reply
from bot.myriad.catalogue.story_powers import Oath
from bot.myriad.characters.story import with_text
from bot.myriad.gifts.charges import set_exhausted
from bot.myriad.scene import Scene
from bot.myriad.sheet.sheet import CAST, Sheet

commands: Commands[Call] = Commands("Rolls")


def _released(sheet: Sheet) -> Sheet:
    return replace(sheet, story=replace(sheet.story, oath=""))


@commands.add("swear", "TASK|kept|broken", "swear to duel their leader", "swear kept")
def swear(call: Call) -> Reply:
    """Swear to a task on your Honor. Then name the gift in any roll against whoever opposes it.

    `swear kept` closes the oath. `swear broken`, or a second oath, exhausts the gift.
    """
    scene, sheet, words = Scene(call), CAST.actor(call), call.words
    places, who = [at for at, _ in sheet.powers(Oath)], bold(sheet.name)
    if not places:
        with from_the_sheet(sheet):
            raise Refusal(f"{who} has no charged gift to swear on.")
    name, task = sheet.gifts[places[0]].name, words.free_text("a task to swear to")
    if task.lower() == "kept":
        if not sheet.story.oath:
            raise Refusal(f"{who} has no open oath.")
        scene.put(_released(sheet))
        scene.say(f"{who} has kept the oath: {sheet.story.oath}")
    elif task.lower() == "broken" or sheet.story.oath:
        scene.put(set_exhausted(_released(sheet), places, to=True))
        deed = "acts dishonorably" if task.lower() == "broken" else "swears with an oath still open"
        scene.say(f"{who} {deed}. {bold(name)} is exhausted until amends are made.")
    else:
        sworn = scene.put(with_text(sheet, "oath", task))
        scene.say(f"{who} swears: {sworn.story.oath}")
        scene.say(f"Whoever opposes that has a d12 penalty: {code(f'dodge {typed(name)}')}.")
    return scene.reply()
