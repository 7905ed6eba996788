"""`as` with many: one command for each of a crowd."""

from bot.game.call import Call
from bot.game.chorus import for_each, read_actors
from bot.game.command import Command
from bot.game.reader import Reader
from bot.game.reply import Reply
from bot.tristat.fight.state import CROWDS
from bot.tristat.sheet import CAST


def take_actors(call: Call, words: Reader) -> list[int]:
    return read_actors(
        call, words, CAST, lambda exactly: CROWDS.take_crowd(call, words, exactly=exactly)
    )


def together(call: Call, verb: Command[Call]) -> Reply:
    return for_each(call, verb, [CAST.get(call.table, each) for each in call.crowd])
