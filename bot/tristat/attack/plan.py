"""Reading the words of an attack."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from msgspec.structs import replace

from bot.game.call import Call
from bot.game.markup import bold, code
from bot.game.names import Names
from bot.game.reply import Refusal
from bot.tristat.attack.arms import take_arm
from bot.tristat.attack.state import Intent, Move
from bot.tristat.catalogue.attacks import Attack
from bot.tristat.catalogue.effects import Source
from bot.tristat.fight.state import CROWDS
from bot.tristat.sheet import Sheet
from bot.tristat.terms import Figure
from grammar.words import Kind, Sign

MOST_TARGETS = 20
_MOST_MODIFIERS = 10


class Option(StrEnum):
    """A word that changes how an attack is made."""

    TOTAL = "total"
    COMBINED = "combined"
    COMBINATION = "combination"
    SCOPE = "scope"
    THROWN = "thrown"
    DARK = "dark"
    AGAIN = "again"
    UNAWARE = "unaware"
    TARGETED = "targeted"
    BLUNT = "blunt"


class Circumstance(NamedTuple):
    name: str
    penalty: int
    eased_by: Figure | None = None


class Measure(StrEnum):
    """A word that takes a value."""

    WITH = "with"
    PLUS = "plus"
    TRICK = "trick"
    PULL = "pull"
    COVER = "cover"
    SPEED = "speed"
    HEAVY = "heavy"
    FORM = "form"


_CIRCUMSTANCES = Names(
    (each.name, each)
    for each in (
        Circumstance("far", 4, Figure.ACCURACY),
        Circumstance("very far", 8, Figure.ACCURACY),
        Circumstance("running", 2, Figure.STEADY_HAND),
        Circumstance("sprinting", 4, Figure.STEADY_HAND),
        Circumstance("riding", 2, Figure.STEADY_HAND),
        Circumstance("riding fast", 4, Figure.STEADY_HAND),
        Circumstance("driving", 4, Figure.STEADY_HAND),
        Circumstance("swimming", 4, Figure.STEADY_HAND),
        Circumstance("indirect", 2),
        Circumstance("indirect unseen", 8),
    )
)
_CALLED = (Move.GAP, Move.VITAL, Move.WEAK_POINT, Move.KNOCKOUT, Move.DISARM, Move.TRIP)
_MOVES = Names((move.replace("_", " "), move) for move in (*_CALLED, Move.TOUCH, Move.LEAP))
_OPTIONS = Names((each.value, each) for each in Option)
_MEASURES = Names((each.value, each) for each in Measure)
_WORDS: tuple[Names[Circumstance | Move | Option | Measure], ...] = (
    *(_MEASURES, _MOVES, _OPTIONS, _CIRCUMSTANCES),
)
_SPEEDS = (100, 500, 1_000, 5_000, 10_000, 50_000)


@dataclass
class Plan:
    attacker: Sheet
    targets: list[Sheet]
    intent: Intent
    arms: list[Attack] = field(default_factory=list)
    options: set[Option] = field(default_factory=set)
    modifiers: list[Source] = field(default_factory=list)
    heavy: int = 0
    """The Awkward Size of what is thrown."""

    @property
    def move(self) -> Move:
        return self.intent.move

    def hinder(self, name: str, amount: int) -> None:
        """Make the defence harder."""
        self.intent = replace(self.intent, against=(*self.intent.against, Source(name, -amount)))


def eased(sheet: Sheet, name: str, penalty: int, by: Figure | None) -> Source:
    """A penalty, less 2 for each time that its Combat Technique is taken."""
    return Source(name, -max(penalty - (2 * sheet.figure(by) if by else 0), 0))


def read_plan(call: Call, attacker: Sheet, move: Move) -> Plan:
    targets = CROWDS.some_characters(call)
    if len(targets) > MOST_TARGETS:
        raise Refusal(f"An attack can have at most {MOST_TARGETS} targets.")
    return read_options(call, Plan(attacker, targets, Intent(move)))


def read_options(call: Call, plan: Plan) -> Plan:
    words, seen = call.words, set[object]()
    while words:
        if words.next.kind is Kind.NUMBER and words.next.sign is not Sign.NONE:
            plan.modifiers.append(Source("", words.take_number("a modifier", -99, 99)))
            if len(plan.modifiers) > _MOST_MODIFIERS:
                raise Refusal(f"An attack can have at most {_MOST_MODIFIERS} modifiers.")
            continue
        word = words.take("an option of an attack", *_WORDS, hint=f"See {code('help attack')}.")
        if word in seen or (isinstance(word, Move) and plan.move is not Move.STRIKE):
            said = bold(words.text(words.span))
            raise Refusal(f"{said} does not go with what came before it.", words.span)
        seen.add(word)
        if isinstance(word, Move):
            plan.intent = replace(plan.intent, move=word)
        elif isinstance(word, Option):
            plan.options.add(word)
        elif isinstance(word, Measure):
            _measure(call, plan, word)
        else:
            plan.modifiers.append(eased(plan.attacker, *word))
    return plan


def _measure(call: Call, plan: Plan, measure: Measure) -> None:
    words, sheet = call.words, plan.attacker
    match measure:
        case Measure.WITH:
            plan.arms = [take_arm(call, sheet)]
            plan.arms += [take_arm(call, sheet)] if words.keyword("and") else []
        case Measure.PLUS:
            plan.intent = replace(plan.intent, linked=take_arm(call, sheet))
        case Measure.TRICK:
            penalty = words.take_number("a trick shot", 2, 10)
            if penalty % 2:
                raise Refusal("A trick shot is 2, 4, 6, 8 or 10.", words.span)
            plan.modifiers.append(eased(sheet, "trick shot", penalty, Figure.ACCURACY))
            plan.hinder("trick shot", penalty)
        case Measure.PULL:
            plan.intent = replace(plan.intent, at_most=words.take_number("the damage", 1, 9999))
        case Measure.COVER:
            plan.modifiers.append(Source("cover", -words.take_number("cover's penalty", 1, 10)))
        case Measure.SPEED:
            speed = words.take_number("the target's speed in kph", 0, 1_000_000)
            words.keyword("kph")
            plan.modifiers.append(Source("speed", -2 * sum(speed >= each for each in _SPEEDS)))
        case Measure.HEAVY:
            plan.heavy = words.take_number("Awkward Size", 1, 10)
            plan.hinder("size", plan.heavy)
        case Measure.FORM:
            form = words.free_text("a form of attack", 1 if words else 0)
            plan.intent = replace(plan.intent, form=form.casefold())
