"""Power levels and point buy. A sheet remembers its start, and is judged by that at any table."""

from bot.game.markup import bold, code
from bot.game.records import Draft
from bot.myriad.catalogue.starts import USUAL_START, Start
from bot.myriad.sheet.sheet import Sheet
from bot.myriad.variants.settings import POINT_BUY, POWER, is_on


def start_at(table: Draft) -> Start:
    return Start(POWER.of(table), is_on(table, POINT_BUY))


def about_the_start(sheet: Sheet) -> list[str]:
    start = sheet.ledger.start
    if start.point_buy:
        ways = f"{code('learn shooting 3')} or {code('learn increased trait body')}"
        return [f"Point buy: spend {bold(f'{sheet.ledger.experience} Experience')}, like {ways}."]
    return [] if start == USUAL_START else [f"Made at the {bold(start.power)} power level."]
