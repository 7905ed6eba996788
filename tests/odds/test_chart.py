"""The button under `odds` draws the same figures as a picture."""

import subprocess
import sys

from bot.discord.letters import Letter
from bot.worker.chart import draw


async def test_the_button_keeps_the_askers_figures_and_the_image_describes_them(table):
    await table.say("@ann char new Vex human soldier")
    pressed = await table.press("bob", await table.say("@ann odds body or d12"), "Chart")
    chart = pressed.answer.said[0].reply.errand
    assert chart == (await table.say("@ann odds chart body or d12")).answer.said[0].reply.errand
    picture = draw(chart)
    assert picture.image.startswith(b"\x89PNG")
    assert "75%" in picture.text
    assert Letter("", files=[picture]).as_new()["files"][0].description == picture.text


def test_the_bot_itself_never_loads_the_charting_library():
    check = "import sys, bot.cli, bot.discord.client; sys.exit('matplotlib' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check], check=False).returncode == 0
