"""What an object cannot do, or have done to it."""

from bot.game.markup import bold, code, typed
from bot.game.reply import Refusal
from bot.myriad.sheet.sheet import Sheet


def require_somebody(sheet: Sheet, to: str) -> None:
    if sheet.inanimate:
        raise Refusal(f"{bold(sheet.name)} is an object, and cannot {to}.")


def require_a_patient(sheet: Sheet) -> None:
    if sheet.inanimate:
        mend = code(f"status {typed(sheet.name)} -hurt -shaken -broken")
        raise Refusal(
            f"{bold(sheet.name)} is an object. The Host says what its repair takes, such as a "
            f"{code('progress')} track, and then mends it: {mend}."
        )
