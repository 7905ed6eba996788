"""A mob's attacks, made one after another in one message.

Only one of them is open at a time, and it carries the rest. Each is declared when its moment comes,
so those who find their target already down have spent nothing.
"""

from collections.abc import Sequence

from msgspec.structs import replace

from bot.game.call import Call
from bot.game.cast import controlled
from bot.game.chorus import attempt, excuse, in_chorus, left_out
from bot.game.command import Commands
from bot.game.markup import bold, code, counted, listed
from bot.game.records import Shelf
from bot.game.reply import Choice, Privacy, Refusal, Reply, Uses
from bot.myriad.attack import defences, flow
from bot.myriad.attack.answers import asked_of
from bot.myriad.attack.declaring import declare
from bot.myriad.attack.orders import AttackLine
from bot.myriad.attack.run import Run
from bot.myriad.attack.specials import RELAYS
from bot.myriad.attack.state import EXCHANGES, Exchange, Volley, Window
from bot.myriad.attack.throwing import defend
from bot.myriad.crowd import named_characters, roll_call, some_characters
from bot.myriad.fight.state import COMBATANTS
from bot.myriad.fight.turns import in_the_fight
from bot.myriad.odds.clashes import by_the_odds
from bot.myriad.rolls.wish import Wish
from bot.myriad.scene import Scene
from bot.myriad.sheet.parts import Order
from bot.myriad.sheet.sheet import CAST, Sheet
from grammar.line import read_line

commands: Commands[Call] = Commands("Attacks")

LATEST_DICE = Shelf("myriad.volley", tuple[str, ...])
"""The latest volley's mark, and then each of its attacks in full."""
MOST_IN_A_VOLLEY = 50
_MOST_OFFERS = 10
_CLAIMS = (Window.INTERCEPT, Window.ROLLED, Window.HIT, Window.SOAKED)
"""A save against death is not among them: it is never passed unseen."""


def open_fire(call: Call, mob: Sequence[Sheet], preamble: Sequence[str]) -> Reply:
    if len(mob) > MOST_IN_A_VOLLEY:
        raise Refusal(f"At most {MOST_IN_A_VOLLEY} can attack with one command. Name a range.")
    words = call.words
    words.keyword("at")
    targets = some_characters(call)
    while words.keyword("then"):
        targets += named_characters(call, words) or some_characters(call)
    for target in targets:
        in_the_fight(call.table, target)
    whom = ", then ".join(dict.fromkeys(bold(target.name) for target in targets[:4]))
    title = f"{roll_call(mob, 'attacks', 'attack')} {whom}{'…' if targets[4:] else '.'}"
    volley = Volley(
        call.table.new_id(),
        "\n".join([*preamble, title]),
        call.line.text[: call.line.end],
        words.span[1],
        queue=tuple(sheet.id for sheet in mob),
        targets=tuple(target.id for target in targets),
        helpless=tuple(target.id for target in targets if target.helpless and len(targets) == 1),
        allowed=call.allowed,
    )
    call.rest()
    firing = _Firing(call, volley)
    reply = firing.go_on(None)
    if firing.refusals and len(firing.refusals) == len(mob):
        raise firing.refusals[0]
    return replace(reply, opens=True)


class _Firing:
    """A volley while one command moves it on."""

    def __init__(self, call: Call, volley: Volley) -> None:
        self.scene, self.table, self.volley = Scene(call), call.table, volley
        self.refusals: list[Refusal] = []

    def go_on(self, latest: Reply | None) -> Reply:
        """From the latest word on the present attack, until an answer is needed or all is over."""
        while latest or (latest := self._next_attack()):
            self.scene.rolls += latest.rolls
            self.scene.also += latest.also
            still_open = (each for each in self.table.all(EXCHANGES) if each.topic == latest.topic)
            if (exchange := next(still_open, None)) is None:
                self._record(latest)
                latest = None
            elif self._order_for(exchange):
                latest = self.answer(exchange)
            else:
                self.table.put(EXCHANGES, exchange.id, replace(exchange, volley=self.volley))
                return self._asking(exchange, latest)
        return self._over()

    def _target(self) -> Sheet | None:
        fighting = (each for each in self.volley.targets if self.table.has(COMBATANTS, each))
        sheets = map(self.scene.sheet, fighting)
        return next((s for s in sheets if not s.helpless or s.id in self.volley.helpless), None)

    def _next_attack(self) -> Reply | None:
        while self.volley.queue and (target := self._target()):
            sheet = self.table.get(CAST.shelf, self.volley.queue[0])
            self.volley = volley = replace(self.volley, queue=self.volley.queue[1:])
            if sheet is None:
                continue
            try:
                reply = self._declare(sheet, target)
            except Refusal as refusal:
                self.refusals.append(refusal)
                self.volley = replace(volley, excuses=(*volley.excuses, excuse(sheet, refusal)))
            else:
                self.volley = replace(volley, attacker=sheet.name)
                return reply
        return None

    def _declare(self, sheet: Sheet, target: Sheet) -> Reply:
        """It is the order that was given at the start, whoever's answer has led to it."""
        call, volley = self.scene.call, self.volley
        order = Call(self.table, call.speaker, read_line(volley.command), call.cup, call.now)
        order.allowed, order.is_host = volley.allowed, True

        def attack(own: Call) -> Reply:
            return declare(Scene(own), sheet, AttackLine(own, sheet, target))

        return attempt(order, volley.options, sheet, attack)

    def _order_for(self, exchange: Exchange) -> Order | None:
        if exchange.window is Window.DEFEND:
            return self.volley.defences.get(exchange.awaited)
        passes = exchange.window in _CLAIMS and exchange.awaited in self.volley.passing
        return Order.NEVER if passes else None

    def answer(self, exchange: Exchange) -> Reply:
        """Give the answer that stands for the whole volley, if the question still stands."""
        run = Run(Scene(self.scene.call), replace(exchange, volley=None))
        if ask := flow.proceed(run):
            run.exchange.awaited = ask.character
            order = self._order_for(run.exchange)
            if order is Order.NEVER:
                flow.decline(run)
            elif order:
                options = defences.legal(self.table, run.clash)
                defence = by_the_odds(run, options, order)
                defend(run, defence, Wish(run.scene.sheet(ask.character)))
        return flow.report(run, flow.proceed(run))

    def _record(self, reply: Reply) -> None:
        volley, lines = self.volley, reply.text.split("\n")
        title = f"{bold(volley.attacker)} attacks "
        results = next((at for at, line in enumerate(lines) if line.startswith(title)), None)
        result = volley.attacker, " · ".join(lines[:results])
        self.volley = replace(
            volley,
            results=(*volley.results, result),
            dice=(*volley.dice, reply.text),
            offers=(*volley.offers, *reply.choices)[-_MOST_OFFERS:],
        )
        self.table.put(LATEST_DICE, 0, (volley.mark, *self.volley.dice))

    def _reply(self, lines: Sequence[str], choices: Sequence[Choice]) -> Reply:
        scene, volley = self.scene, self.volley
        scene.lines = [volley.title, *in_chorus(volley.results), *left_out(volley.excuses), *lines]
        scene.choices = list(choices)
        if volley.dice:
            scene.choices.append(Choice("Show dice", "volley", Uses.MANY, about=volley.mark))
        return replace(scene.reply(), topic=volley.mark)

    def _asking(self, exchange: Exchange, question: Reply) -> Reply:
        offered = {choice.command.partition(" ")[0] for choice in question.choices}
        verbs = [verb for verb in ("dodge", "counter", "pass") if verb in offered]
        lines, choices = [question.text], list(question.choices)
        if self.volley.queue and exchange.window is not Window.SAVE:
            lines.append(f"{counted(len(self.volley.queue), 'more attack')} to come.")
            choices[:0] = flow.buttons(exchange, [(f"{v.title()} all", f"{v} all") for v in verbs])
        self.scene.pings += question.pings
        return self._reply(lines, choices)

    def _over(self) -> Reply:
        rest = [sheet for each in self.volley.queue if (sheet := self.table.get(CAST.shelf, each))]
        holding = [f"{roll_call(rest, 'holds', 'hold')}: no target is left standing."]
        return self._reply(holding if rest else [], self.volley.offers)


def _relay(run: Run, reply: Reply) -> Reply:
    volley = run.exchange.volley
    return _Firing(run.scene.call, volley).go_on(reply) if volley else reply


RELAYS.append(_relay)


def _answer_all(call: Call, order: Order) -> Reply:
    exchange = asked_of(call, _CLAIMS if order is Order.NEVER else [Window.DEFEND])
    if exchange is None or (volley := exchange.volley) is None:
        others = listed([*map(code, ("dodge", "counter", "pass"))], "or")
        raise Refusal(f"No mob's attacks await that answer from you. One attack takes {others}.")
    character = controlled(call, CAST.get(call.table, exchange.awaited)).id
    if order is Order.NEVER:
        volley = replace(volley, passing=(*volley.passing, character))
    else:
        volley = replace(volley, defences={**volley.defences, character: order})
    firing = _Firing(call, volley)
    return firing.go_on(firing.answer(exchange))


@commands.add("dodge all", look=True)
def dodge_all(call: Call) -> Reply:
    """Dodge this attack and the rest of the mob's."""
    return _answer_all(call, Order.DODGE)


@commands.add("counter all", look=True)
def counter_all(call: Call) -> Reply:
    """Counter this attack and the rest of the mob's, and dodge those that you cannot counter."""
    return _answer_all(call, Order.COUNTER)


@commands.add("pass all", look=True)
def pass_all(call: Call) -> Reply:
    """Claim nothing against this attack or the rest of the mob's, but for a save against death."""
    return _answer_all(call, Order.NEVER)


@commands.add("volley", look=True)
def show_dice(call: Call) -> Reply:
    """Show every die of a mob's latest attacks."""
    kept = call.table.get(LATEST_DICE)
    if kept is None or call.about not in ("", kept[0]):
        raise Refusal("I keep the dice of only the latest attacks by a mob.")
    return Reply("\n".join(kept[1:]), privacy=Privacy.QUIET)
