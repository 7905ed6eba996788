"""An attack is one command, one message, and at most one click for each other person."""

import asyncio
from collections import Counter

import pytest

from tests.discord.reading import labels, since, tracker, trackers

OUT = {"Dying", "Dead", "Overkilled", "Unconscious"}


async def test_whoever_a_prompt_awaits_gets_one_ping(attack, bot, hal, ann):
    assert attack.pinged == {ann.id}
    assert await hal.press(attack, "Dodge") is attack
    await bot.settled()
    assert "Pass" in labels(attack)
    assert [message.pinged for message in since(attack)] == [{ann.id}]


async def test_a_typed_answer_moves_the_message_down(attack, bot, channel, ann):
    reply = await ann.mention(channel, "dodge")
    await bot.settled()
    assert attack.deleted
    assert since(attack) == [reply]


async def test_a_claim_lapses_by_the_clock(attack, bot, fake, ann, monkeypatch):
    monkeypatch.setattr("bot.myriad.attack.flow.SECONDS_TO_CLAIM", 0.05)
    await ann.press(attack, "Dodge")
    await fake.until(lambda: "Soak" in attack.text and not attack.buttons)
    assert not attack.deleted


async def test_the_clock_is_wound_again_after_a_restart(attack, bot, fake, ann):
    await ann.press(attack, "Dodge")
    edits = attack.edits
    bot.skew = 31
    await bot.restart()
    await fake.until(lambda: attack.edits > edits)


async def test_a_click_that_expires_still_edits_the_attack(attack, bot, fake, ann):
    fake.deadline = 0.1
    release = fake.stall("POST", "/callback")
    with pytest.raises(TimeoutError):
        await ann.press(attack, "Dodge")
    release.set()
    await bot.settled()
    assert "dodges" in attack.text
    assert not since(attack)


class Battle:
    def __init__(self, bot, channel, hal, players):
        self.bot, self.channel, self.hal, self.players = bot, channel, hal, players
        self.clicks = []
        self.mishaps = [self.restart, self.wrong_person, self.double_click, self.stale_click]

    async def standing(self):
        """The side to act, and the statuses of all who can still fight."""
        data = await self.bot.data(self.channel, self.hal, "tracker")
        able = {n: c for n, c in data["combatants"].items() if not OUT & set(c["statuses"])}
        ours = {name: able[name]["statuses"] for name in able if name in self.players}
        theirs = {name: able[name]["statuses"] for name in able if name not in self.players}
        return (ours, theirs) if data["side"] == "Players" else (theirs, ours)

    async def order(self, name, text):
        if name in self.players:
            return await self.players[name].slash(self.channel, "do", text)
        return await self.hal.slash(self.channel, "do", f"as {name} {text}")

    async def play(self):
        for _ in range(60):
            for turn, name in enumerate((await self.standing())[0]):
                friends, foes = await self.standing()
                if name in friends and foes:
                    await self.take_turn(name, friends[name], list(foes)[turn % len(foes)])
            if not all(await self.standing()):
                return
            await self.hal.slash(self.channel, "do", "next")
        raise AssertionError("the fight never ends")

    async def take_turn(self, name, statuses, target):
        if "Reeling" in statuses:
            await self.order(name, "recover")
        attack = await self.order(name, f"attack {target}")
        if attack.ephemeral:  # Panicked, or out of ammunition.
            attack = await self.hal.slash(self.channel, "do", f"allow as {name} attack {target}")
        if attack.ephemeral:
            return
        clicks = Counter()
        while answer := next(
            (b for b in attack.buttons if b.label.split()[0] in ("Dodge", "Pass")), None
        ):
            (person,) = (p for p in self.players.values() if p.mention in attack.text)
            if answer.label.startswith("Dodge"):
                clicks[person] += 1
                await (self.mishaps.pop() if self.mishaps else self.click)(person, attack, answer)
            else:
                await self.click(person, attack, answer)
        await self.bot.settled()
        others = [m for m in since(attack) if m not in trackers(self.channel)]
        assert all(message.pinged and not message.buttons for message in others)
        assert not attack.deleted
        self.clicks.append(max(clicks.values(), default=0))

    async def click(self, person, attack, button):
        assert await person.press(attack, button=button) is attack

    async def restart(self, person, attack, button):
        await self.bot.restart()
        await self.click(person, attack, button)

    async def wrong_person(self, person, attack, button):
        other = next(each for each in self.players.values() if each is not person)
        assert (await other.press(attack, button=button)).ephemeral
        assert not attack.edits
        await self.click(person, attack, button)

    async def double_click(self, person, attack, button):
        replies = await asyncio.gather(*(person.press(attack, button=button) for _ in range(2)))
        assert sorted(reply.ephemeral for reply in replies) == [False, True]
        assert attack.edits == 1

    async def stale_click(self, person, attack, button):
        counter = attack.buttons[1]
        await self.click(person, attack, button)
        assert (await person.press(attack, button=counter)).ephemeral
        assert attack.edits == 1


async def test_four_players_fight_six_enemies_to_the_end(bot, guild, channel, hal):
    players = {name: guild.member(name.lower()) for name in ("Vex", "Grix", "Oona", "Tarrow")}
    await hal.slash(channel, "do", "host")
    await hal.slash(channel, "do", "fight start")
    for name, player in players.items():
        await player.slash(channel, "do", f"char new {name} human soldier")
        await player.slash(channel, "do", "char item set magnum pistol in hand")
        await bot.settled()
        await player.press(tracker(channel), "Join")
    await hal.slash(channel, "do", "spawn 6 typical human mercenary")
    await hal.slash(channel, "do", "initiative ready first enemies")
    await hal.slash(channel, "do", "status everyone -reeling")

    battle = Battle(bot, channel, hal, players)
    await battle.play()
    await hal.slash(channel, "do", "fight end")
    await bot.settled()

    assert not battle.mishaps
    assert len(battle.clicks) >= 10
    assert set(battle.clicks) == {0, 1}
    assert not trackers(channel)
