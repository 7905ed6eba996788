"""When a power holds, in words, for `lookup`."""

from collections.abc import Iterable

from bot.game.markup import listed
from bot.myriad.catalogue.homebrew import title_of
from bot.myriad.catalogue.powers import When
from bot.myriad.terms import Word


def _any_of(words: Iterable[Word]) -> str:
    return listed(sorted(word.label for word in words), "or")


def provisos(when: When | None) -> str:
    """All but the rolls and skills that it is for, so that no power reads as if it always held."""
    if when is None:
        return ""
    narrow = when.weapon_ids or when.not_weapon or when.natural or when.capacity or when.function
    intricate = when.own_rolls or when.foe_rolls or when.foe_is or when.successes
    clauses = [
        (when.charged, "while charged"),
        (when.statuses, f"while {_any_of(when.statuses)}"),
        (when.unless, f"unless {_any_of(when.unless)}"),
        (when.outfit, f"if your outfit is {_any_of(when.outfit)}"),
        (when.empty_hands, "with empty hands"),
        (when.gift_charged, f"while {title_of(when.gift_charged)} is charged"),
        (when.gift_exhausted, f"while {title_of(when.gift_exhausted)} is exhausted"),
        (when.gift_holds, f"while {title_of(when.gift_holds)} holds something"),
        (when.with_gifts, "once you have named it"),
        (when.sworn, "while you are sworn"),
        (when.company, "while your companion is with you"),
        (when.chosen_skill, "for the chosen skill"),
        (when.favor, "with Favor"),
        (when.weapon, f"if the weapon is {_any_of(when.weapon)}"),
        (narrow, "for some weapons only"),
        (when.foe_statuses, f"if the foe is {_any_of(when.foe_statuses)}"),
        (when.within, f"within {when.within and when.within.label}"),
        (when.beyond, f"beyond {when.beyond and when.beyond.label}"),
        (when.aimed, "after an Aim"),
        (when.causes, f"against {_any_of(when.causes).lower()} damage"),
        (when.results | when.wounds, f"if the result is {_any_of(when.results | when.wounds)}"),
        (intricate or when.area is not None, "only as described"),
    ]
    said = [clause for holds, clause in clauses if holds]
    return f" ({', '.join(said)})" if said else ""
