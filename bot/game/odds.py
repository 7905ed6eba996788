"""Odds as labelled fractions, and all that `odds` does alike in every game."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from bot.game.call import Call
from bot.game.errand import Chart, Panel
from bot.game.markup import bold, code, plain
from bot.game.people import Setting
from bot.game.reply import Choice, Privacy, Refusal, Reply, RuleRefusal, Uses

BUTTON_ODDS = Setting("odds", ("on", "off"), "off takes the chances off defence and claim buttons")

_BAR = 10
_MOST_ROWS = 10
_OR = re.compile(r'"[^"]*"|(?<![^\s,])(or)(?!\S)', re.IGNORECASE)
_CHART = re.compile(r"\s*chart(?!\S)", re.IGNORECASE)
_VERB = re.compile(r"\s*(?:(attack|atk|shoot|hit)|roll|r)(?!\S)", re.IGNORECASE)


class Spread(NamedTuple):
    """Results that rule each other out, in order. Their chances add up to 1."""

    label: str
    chances: Mapping[str, Fraction]


class Odds(NamedTuple):
    """The answer about one roll or attack."""

    title: str
    aim: str
    """What the roller hopes for, as it reads after a percentage."""
    chance: Fraction
    spreads: Sequence[Spread]
    exact: Mapping[str, object]
    """For scripts. Its `odds` are the main results."""
    notes: Sequence[str] = ()
    secret: bool = False


Reckoner = Callable[[Call], Odds]
"""Reads a roll or an attack from a rehearsal, which it may change as it likes."""


def percent(chance: Fraction) -> str:
    """Only the impossible is 0%, and only the certain is 100%."""
    whole = (200 * chance.numerator + chance.denominator) // (2 * chance.denominator)
    if whole in (0, 100) and chance.denominator > 1:
        return ">99%" if whole else "<1%"
    return f"{whole}%"


def exactly(chances: Mapping[str, Fraction]) -> dict[str, str]:
    return {label: str(chance) for label, chance in chances.items()}


def answer(call: Call, roll: Reckoner, attack: Reckoner) -> Reply:
    if drawn := _CHART.match(call.line.text, call.start, call.line.end):
        call.skip_to(drawn.end())
    if drawn and call.about:  # The button keeps its figures, whoever presses it and whenever.
        call.rest()
        return _drawing(msgspec.json.decode(call.about, type=Chart))
    answers, reckon = [], roll
    for start, end in _questions(call):
        if verb := _VERB.match(call.line.text, start, end):
            start, reckon = verb.end(), attack if verb[1] else roll
        answers.append(_reckoned(call, start, end, reckon))
    asked = call.rest()
    first, data = answers[0], dict(answers[0].exact)
    if len(answers) == 1:
        lines = [_headline(first), *_body(first)]
    else:
        data["compared"] = [each.exact for each in answers]
        lines = [_verdict(*answers)]
        for letter, each in zip("AB", answers, strict=True):
            lines += [f"{bold(letter)}: {_headline(each)}", *_body(each)]
    lines += dict.fromkeys(note for each in answers for note in each.notes)
    secret = any(each.secret for each in answers)
    chart = Chart(_panels(answers), secret)
    if drawn:
        return _drawing(chart)
    figures = msgspec.json.encode(chart).decode()
    return Reply(
        "\n".join(lines),
        choices=[Choice("Chart", f"odds chart {asked}", Uses.MANY, about=figures)],
        data=data,
        privacy=Privacy.SPEAKER if secret else Privacy.PUBLIC,
    )


def _drawing(chart: Chart) -> Reply:
    return Reply("Drawing the chart…", privacy=Privacy.QUIET, errand=chart)


def _panels(answers: Sequence[Odds]) -> list[Panel]:
    """The first spread of each answer, as its text has it in bars."""
    return [
        Panel(
            plain(": ".join(filter(None, (letter, _headline(odds), odds.spreads[0].label)))),
            [(label, float(chance), percent(chance)) for label, chance in _rows(odds.spreads[0])],
        )
        for letter, odds in zip("AB" if len(answers) > 1 else [""], answers, strict=True)
    ]


def _questions(call: Call) -> list[tuple[int, int]]:
    start, end = call.start, call.line.end
    ors = [found.span() for found in _OR.finditer(call.line.text, start, end) if found[1]]
    if len(ors) > 1:
        raise Refusal(f"{code('odds')} compares two things at most.", ors[1])
    return [(start, ors[0][0]), (ors[0][1], end)] if ors else [(start, end)]


def _reckoned(call: Call, start: int, end: int, reckon: Reckoner) -> Odds:
    """What a rule forbids for now, such as acting out of turn, still has its odds."""

    def rehearse(*, allowed: bool) -> Odds:
        twin = call.rehearsal()
        twin.line, twin.allowed = replace(call.line, end=end), allowed
        twin.skip_to(start)
        odds = reckon(twin)
        twin.finish()
        return odds

    try:
        return rehearse(allowed=call.allowed)
    except RuleRefusal as refusal:
        odds = rehearse(allowed=True)
        notes = (*odds.notes, f"Not allowed as things stand: {refusal.message}")
        return odds._replace(notes=notes, secret=odds.secret or refusal.secret)


def _headline(odds: Odds) -> str:
    return f"{odds.title}: {bold(f'{percent(odds.chance)} {odds.aim}')}"


def _verdict(first: Odds, second: Odds) -> str:
    if first.chance == second.chance:
        return f"{bold('Even')}: {percent(first.chance)} each"
    low, high = sorted((first.chance, second.chance))
    better = "A" if first.chance == high else "B"
    return f"{bold(f'{better} is likelier')}: {percent(high)} against {percent(low)}"


def _body(odds: Odds) -> Iterator[str]:
    """Bars for the first spread, and a line for each of the others."""
    first, *others = odds.spreads
    yield from [f"{first.label}:"] if first.label else []
    for label, chance in _rows(first):
        filled = round(chance * _BAR)
        yield f"{code('█' * filled + '░' * (_BAR - filled))} {percent(chance)} {label}"
    for spread in others:
        rows = " · ".join(f"{percent(chance)} {label}" for label, chance in _rows(spread))
        yield f"{spread.label}: {rows}"


def _rows(spread: Spread) -> list[tuple[str, Fraction]]:
    """Too many are gathered into runs of neighbours, none of which holds much of the chance."""
    rows = [(label, chance) for label, chance in spread.chances.items() if chance]
    runs = [(label, label, chance) for label, chance in rows]
    while len(runs) > _MOST_ROWS:
        at = min(range(len(runs) - 1), key=lambda at: float(runs[at][2]) + float(runs[at + 1][2]))
        runs[at : at + 2] = [(runs[at][0], runs[at + 1][1], runs[at][2] + runs[at + 1][2])]
    return [(one if one == last else f"{one} to {last}", chance) for one, last, chance in runs]
