"""Spoilt lines and files through the real client. The imitation fails on what Discord refuses."""

from random import Random

import pytest

from bot.games import GAMES
from tests.fuzz.mutations import seeds, spoilt_line
from tests.fuzz.probing import EVERY_LINE, EXAMPLES
from tests.fuzz.test_files import FOUNDRY, MYRIAD, TRI_STAT, spoilt

LINES = 60
KEPT_TEXTS = ["char rename Vex", "char new Kess", "save sneak body", 'char item add "key"']


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id)
@pytest.mark.parametrize("seed", seeds(1))
async def test_discord_would_refuse_no_reply(fight, bot, guild, channel, hal, ann, game, seed):
    random, files = Random(seed), [MYRIAD, FOUNDRY]
    if game is not GAMES[0]:
        channel, files = guild.text_channel("heroes"), [TRI_STAT]
        for line in ("host", "table system tristat", "fight start", "spawn 2 Thug", "initiative"):
            await hal.slash(channel, "do", line)
        await ann.slash(channel, "do", "char new Kira")
    lines = [line for line in EXAMPLES[game] if not line.startswith("forecast")] + KEPT_TEXTS * 15
    for _ in range(LINES):
        line = spoilt_line(random, random.choice(lines), EVERY_LINE)
        line = line.encode(errors="replace").decode().strip() or "help"
        print(ascii(line))
        person = random.choice([hal, ann])
        assert (await person.slash(channel, "do", line)).text
        await person.autocomplete(channel, "do", line)
    for file in files * 3:
        upload = {"file.txt": spoilt(random, file)}
        assert (await ann.slash(channel, "do", "char import", files=upload)).text
    for line in ("sheet", "char list", "tracker", "log 50"):
        assert (await ann.slash(channel, "do", line)).text
    await bot.settled()
