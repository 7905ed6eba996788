"""What must hold whatever is said: an answer that Discord could carry, and no harm if refused."""

import re

from msgspec.structs import replace

from bot.discord.letters import letters
from bot.discord.text import LONGEST_MESSAGE
from bot.games import GAMES
from bot.terminal.door import PLACE, request
from tests.fuzz.mutations import NUMBERS, ODDITIES, spoilt_line
from tests.scenes import Spoken
from tests.test_docs import PAGES, read

SCRIPTS = {
    page.name: lines for page in PAGES if (lines := re.findall(r"^> (.*)", read(page), re.M))
}
EXAMPLES = {game: [line for each in game.commands for line in each.examples] for game in GAMES}
EVERY_LINE = [line for lines in EXAMPLES.values() for line in lines]


async def probe(table, asking):
    before = await table.state()
    answer = await asking
    if answer.form is None:
        spoken = Spoken(answer)
        assert answer.ok or await table.state() == before, spoken
    for said in answer.said:
        for letter in letters(said.reply, said.prompt):
            assert 0 < len(letter.content.strip().encode("utf-16-le")) <= 2 * LONGEST_MESSAGE
        if said.reply.choices:
            table.buttons.append((said.prompt, said.reply.choices))
    board, _ = await table.tables.outlook(PLACE.own_table)
    assert board is None or board.text
    return answer


async def tell(table, line, upload=None):
    print(ascii(line), ascii(upload) if upload else "")
    return await probe(table, table.tables.say(replace(request(line), upload=upload)))


async def garble(table, line):
    """Give a spoilt form of a line, as its speaker or the Host, and ask how it might end."""
    asked = request(line)
    who = table.pick([asked.speaker.id] * 3 + ["hal"])
    line = f"@{who} {spoilt_line(table.random, asked.text, EVERY_LINE)}"
    answer = await tell(table, line)
    await table.tables.complete(request(line))
    return answer


async def fumble(table):
    """Press a recent button, with odd values for its menu or its form."""
    prompt, choices = table.pick(table.buttons)
    filled = [at for at, choice in enumerate(choices) if choice.menu or choice.form]
    option = table.pick([*filled, table.random.randrange(len(choices))])
    choice, odd = choices[option], [*ODDITIES, *NUMBERS]
    values = [
        spoilt_line(table.random, field.value or table.pick(odd), EVERY_LINE)[: field.longest]
        for field in choice.form
    ]
    if choice.menu:
        values = table.random.choices([*choice.menu.options, *odd[:3]], k=table.pick([0, 1, 2, 25]))
    who = table.pick(choice.only or ["hal"])
    print(f"@{who} presses {choice.command!a} with {values!a}")
    await probe(table, table.tables.press(request(f"@{who} "), prompt, option, values))
