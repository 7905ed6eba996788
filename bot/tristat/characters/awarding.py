"""The Host's say over points: the campaign's budget, prices, and awards."""

from msgspec.structs import replace

from bot.game.call import Call
from bot.game.command import Commands
from bot.game.crowd import roll_call
from bot.game.markup import bold, code, counted, listed
from bot.game.reply import Privacy, Refusal, Reply
from bot.game.sheets import recipients
from bot.tristat.catalogue.attributes import ATTRIBUTE_NAMES, ATTRIBUTES
from bot.tristat.catalogue.loading import names_of
from bot.tristat.characters import budget
from bot.tristat.characters.clauses import HIGHEST
from bot.tristat.fight.state import CROWDS
from bot.tristat.levels import level_of
from bot.tristat.scene import Scene, everyone
from bot.tristat.sheet import CAST

commands: Commands[Call] = Commands("Characters")
MOST_POINTS = 10_000
_AWARDS = {"background": "background", "character": "advancement", "skill": "skill_advancement"}
"""The field of the sheet that keeps each kind."""


@commands.add("table points", "[POINTS]", "table points", "table points 60")
def points(call: Call) -> Reply:
    """Show the Character Points that everyone is built on. The Host can set them."""
    asking, level = not call.words, level_of(call.table)
    if not asking:
        call.require_host("set the Character Points")
        book = call.words.keyword("book")
        chosen = None if book else call.words.take_number("the points", 1, MOST_POINTS)
        call.table.put(budget.CAMPAIGN_POINTS, 0, chosen)
    usual = f"to {level.most_points}" if level.most_points else "or more"
    return Reply(
        f"Characters have {bold(budget.campaign_points(call.table))} Character Points and "
        f"{level.skill_points} Skill Points. The book gives {level.least_points} {usual}.",
        privacy=Privacy.QUIET if asking else Privacy.PUBLIC,
    )


@commands.add(
    "table attributes",
    "[ATTRIBUTE [VARIANT] PRICE]",
    "table attributes",
    "table attributes flight glider 1",
    "table attributes flight glider book",
    completes=lambda _: [each.name for each in ATTRIBUTES.values()],
)
def attribute_prices(call: Call) -> Reply:
    """List the Attributes' prices. The Host can set one, or go back to the `book`."""
    words, table = call.words, call.table
    if not words:
        return _price_list(call)
    entry = words.take("an Attribute", ATTRIBUTE_NAMES)
    variant = words.maybe(names_of(o for o in entry.offered.values() if o.cost is not None))
    asking = not words
    if not asking:
        call.require_host("change a price")
        price = None if words.keyword("book") else words.take_number("a price", 0, HIGHEST)
        table.put(budget.ATTRIBUTE_PRICES, budget.price_key(entry, variant), price)
    name = f"{entry.name} ({variant.name})" if variant else entry.name
    text = (
        f"{bold(name)}, in Character Points a Level: {budget.listed_price(table, entry, variant)}"
    )
    return Reply(text, privacy=Privacy.QUIET if asking else Privacy.PUBLIC)


def _price_list(call: Call) -> Reply:
    prices = {each.name: budget.listed_price(call.table, each) for each in ATTRIBUTES.values()}
    lines = [f"{bold('Attributes')}, in Character Points a Level. {code('lookup')} has variants."]
    for price in sorted(set(prices.values())):
        lines.append(f"{bold(price)}: {', '.join(sorted(n for n in prices if prices[n] == price))}")
    return Reply("\n".join(lines), data=prices, privacy=Privacy.QUIET)


@commands.add(
    "award",
    "[NAMES] [POINTS] [character|skill|background]",
    "award",
    "award Kira 3 background",
    "award Kira 1 skill",
    host=True,
    completes=everyone,
)
def award(call: Call) -> Reply:
    """Give Advancement Points, to every player's character unless you name some.

    With no number it is the book's: a quarter of the die, in both Character and Skill Points.
    `background` gives Background Points instead, and a minus takes points back.
    """
    scene, words = Scene(call), call.words
    named = CROWDS.named_characters(call, words)
    amount = words.number("The points", -MOST_POINTS, MOST_POINTS)
    amount = -(-level_of(call.table).die // 4) if amount is None else amount
    kinds = [kind for kind in _AWARDS if words.keyword(kind)] or ["character", "skill"]
    words.keyword("points", "point", "xp")
    if not named and words.keyword("to"):
        named = CROWDS.some_characters(call)
    sheets = named or recipients(call, CAST, lambda sheet: not sheet.master)
    for sheet in sheets:
        totals = {_AWARDS[kind]: getattr(sheet, _AWARDS[kind]) + amount for kind in kinds}
        if not all(0 <= total <= MOST_POINTS for total in totals.values()):
            raise Refusal(f"{bold(sheet.name)}'s awards must stay from 0 to {MOST_POINTS:,}.")
        scene.put(replace(sheet, **totals))
    given = listed([counted(abs(amount), f"{kind.title()} Point") for kind in kinds])
    verbs = ("gains", "gain") if amount >= 0 else ("loses", "lose")
    scene.say(f"{roll_call(sheets, *verbs)} {given}.")
    scene.lines += [f"Spend them with {code('buy')}."] * (amount > 0)
    return scene.about(next((each for each in sheets if each.hosted), sheets[0]))
