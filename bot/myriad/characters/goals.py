"""Goals: taking them up, giving them up, and the gifts that they earn."""

from msgspec.structs import replace

from bot.game.call import Call
from bot.game.cast import from_the_sheet
from bot.game.command import Commands
from bot.game.markup import bold
from bot.game.reader import Missing
from bot.game.reply import Refusal, Reply
from bot.myriad.characters.editing import gaining, gift_words_at, recorded
from bot.myriad.characters.growing import new_gift
from bot.myriad.characters.story import with_text
from bot.myriad.scene import Scene, everyone
from bot.myriad.sheet.ledger import noted
from bot.myriad.sheet.parts import Source
from bot.myriad.sheet.sheet import CAST, Sheet

commands: Commands[Call] = Commands("Growth")


@commands.add("goal add", "GOAL", "goal add Find my sister", aliases=["goal new"])
def add_goal(call: Call) -> Reply:
    """Take up a goal. A character pursues up to three."""
    scene, sheet = Scene(call), CAST.actor(call)
    goal = call.rest()
    if goal.startswith('"') and goal.endswith('"'):
        goal = goal[1:-1]
    if not goal:
        raise Missing("Say what the goal is.")
    with from_the_sheet(sheet):
        after = with_text(sheet, "goal", goal)
    said = f"{bold(sheet.name)} has a new goal: {bold(after.story.goals[-1])}"
    return recorded(scene, sheet, after, said)


def _without_goal(call: Call, sheet: Sheet) -> tuple[Sheet, str]:
    goals = list(sheet.story.goals)
    with from_the_sheet(sheet):
        if not goals:
            raise Refusal(f"{bold(sheet.name)} has no goals.")
        number = call.words.number("The goal's number", 1, len(goals))
        if number is None and len(goals) > 1:
            raise Missing("Which? " + " ".join(f"{n}: {goal}." for n, goal in enumerate(goals, 1)))
    goal = goals.pop((number or 1) - 1)
    return replace(sheet, story=replace(sheet.story, goals=tuple(goals))), goal


@commands.add("goal drop", "[NUMBER]", "goal drop 1", aliases=["goal remove"])
def drop_goal(call: Call) -> Reply:
    """Give a goal up."""
    sheet = CAST.actor(call)
    after, goal = _without_goal(call, sheet)
    return recorded(Scene(call), sheet, after, f"{bold(sheet.name)} gives up: {goal}")


@commands.add(
    "goal done",
    "NAME [NUMBER] [GIFT]",
    "goal done Vex 1 bravery",
    host=True,
    completes=lambda call: [*everyone(call), *gift_words_at(call)],
)
def complete_goal(call: Call) -> Reply:
    """Mark a goal as accomplished, and give the gift that it earns."""
    scene = Scene(call)
    sheet = CAST.actor(call) if call.acting else CAST.take(call)
    after, goal = _without_goal(call, sheet)
    news, line = [f"{bold(sheet.name)} has accomplished: {bold(goal)}"], f"Accomplished: {goal}"
    if call.words:
        owned = new_gift(scene, after, Source.REWARD)
        after, more = gaining(after, owned)
        news, line = news + more, f"{line} ({owned.full_name})"
    return recorded(scene, sheet, noted(after, line), *news)
