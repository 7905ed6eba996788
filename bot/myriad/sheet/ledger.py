"""A character's history of growth and trade."""

from msgspec.structs import replace

from bot.myriad.sheet.sheet import Sheet

LONGEST_HISTORY = 100


def noted(sheet: Sheet, line: str, *, experience: int = 0) -> Sheet:
    """The sheet keeps its latest lines. The table's log has the rest."""
    ledger = sheet.ledger
    history = (*ledger.history, line.strip())[-LONGEST_HISTORY:]
    ledger = replace(ledger, history=history, experience=ledger.experience + experience)
    return replace(sheet, ledger=ledger)
