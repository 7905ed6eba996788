from tests.discord.reading import labels, since, tracker


async def test_a_volley_is_one_message_that_outlasts_a_restart(fight, bot, channel, hal, ann):
    await hal.slash(channel, "do", "spawn 8 typical human mercenary")
    await ann.slash(channel, "do", "auto claim never")
    await hal.slash(channel, "do", "next")
    await bot.settled()
    asked = await hal.slash(channel, "do", "as Mercenaries attack Vex")
    await bot.restart()
    await ann.press(asked, "Dodge all")
    await bot.settled()
    assert labels(asked)[-1] == "Show dice"
    assert not [each for each in since(asked) if "attack" in each.text and each is not asked]


async def test_two_hundred_act_at_once_and_fit_one_tracker(fight, bot, channel, hal):
    await hal.slash(channel, "do", "spawn 197 human mercenary")
    await hal.slash(channel, "do", "next")
    odd = ", ".join(f"Mercenary {n}" for n in range(1, 100, 2))
    await hal.slash(channel, "do", f"status {odd} +reeling")
    guarded = await hal.slash(channel, "do", "as Mercenaries guard")
    await bot.settled()
    assert len(guarded.text.splitlines()) == 2
    assert not guarded.followups
    assert len(tracker(channel).text.splitlines()) < 12
    assert "199" in tracker(channel).text


async def test_the_channel_learns_nothing_of_the_hidden(fight, bot, channel, hal):
    edits = tracker(channel).edits
    reply = await hal.slash(channel, "do", "spawn 2 human outlaws hidden")
    await bot.settled()
    assert reply.ephemeral
    assert not [each for each in since(reply) if not each.ephemeral]
    assert tracker(channel).edits == edits
