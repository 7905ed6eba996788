"""Home-made entries arrive as an attachment or in a code block."""

IDLE = '[gift.idle-hands]\nname = "Idle Hands"\nsummary = "**Loud** @everyone"\n'


async def test_a_host_adds_a_file_and_its_text_stays_text(bot, channel, ann):
    await ann.mention(channel, "host")
    added = await ann.slash(channel, "homebrew", "add", files={"idle.toml": IDLE.encode()})
    assert "Added" in added.text
    assert "Replaced" in (await ann.mention(channel, f"homebrew add\n```toml\n{IDLE}```")).text
    await bot.restart()
    assert r"\*\*Loud\*\*" in (await ann.slash(channel, "lookup", "idle hands")).text
    exported = await ann.slash(channel, "homebrew", "export")
    assert exported.files == {"homebrew.toml": IDLE.encode()}
