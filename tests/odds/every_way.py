"""Brute force: the real command, once for every way that its dice can fall."""

from collections import defaultdict
from fractions import Fraction
from math import prod

from bot.dice.source import Cup
from bot.game.call import Call
from bot.game.people import Member
from bot.game.records import Draft, Records
from bot.terminal import door
from grammar.line import read_line


def every_way(play):
    """The chance of each answer of `play`, which is given a cup."""
    chances, script = defaultdict(Fraction), []
    while True:
        thrown = []

        def face(sides, script=script, thrown=thrown):
            thrown.append((script[len(thrown)] if len(thrown) < len(script) else 1, sides))
            return thrown[-1][0]

        answer = play(Cup(face))
        chances[answer] += Fraction(1, prod(sides for _, sides in thrown))
        while thrown and thrown[-1][0] == thrown[-1][1]:
            thrown.pop()
        if not thrown:
            return dict(chances)
        script = [shown for shown, _ in thrown[:-1]] + [thrown[-1][0] + 1]


async def calls(table, who, words):
    """Makes calls with these arguments, each on its own draft of the table as it is now."""
    records = Records(*await table.store.load(door.PLACE.own_table))
    return lambda cup: Call(Draft(records), Member(who, who), read_line(words), cup, table.now)


def fractions(data):
    return {label: Fraction(chance) for label, chance in data.items() if chance != "0"}


def labels(spoken):
    return [choice.label for said in spoken.answer.said for choice in said.reply.choices]
