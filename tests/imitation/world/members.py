"""A person, and what a test can have them do. What no person could do fails an assertion."""

import asyncio

from tests.imitation.world import attachments, commands, mentions
from tests.imitation.world.channels import DirectChannel, Kind
from tests.imitation.world.controls import pick
from tests.imitation.world.interactions import Interaction, Trigger
from tests.imitation.world.layout import Component
from tests.imitation.world.messages import Message
from tests.imitation.world.users import User


class Mention(str):
    """A person's "<@id>", which is also the action `await ann.mention(channel, text)`."""

    def __new__(cls, text, action=None):
        mention = super().__new__(cls, text)
        mention._action = action
        return mention

    def __call__(self, channel, text, *, files=None):
        return self._action(channel, text, files)


class Member(User):
    def __init__(self, fake, name):
        super().__init__(name)
        self._fake = fake
        self.mention = Mention(self.mention, self._mention_bot)
        self.dm = DirectChannel(fake, self)

    @property
    def seen(self):
        """Public messages in view and their own ephemeral ones, even if since deleted."""
        return [message for message in self._fake.messages.values() if message.visible_to(self)]

    async def slash(self, channel, name, text=None, *, files=None):
        """Run a synced command ("roll", or "group sub") and return the reply or the modal.

        `files` is name → bytes, and fills the command's attachment options in order.
        """
        self._enter(channel)
        data = commands.invocation(channel, name, text, attachments.upload(self._fake, files))
        return await Interaction(self, channel, Trigger.COMMAND, data).outcome()

    async def autocomplete(self, channel, name, text=""):
        """Type part of a command and return the (name, value) pairs on offer."""
        self._enter(channel)
        data = commands.invocation(channel, name, text, typing=True)
        return await Interaction(self, channel, Trigger.AUTOCOMPLETE, data).outcome()

    async def post(self, channel, text, *, files=None):
        """Send a message and return it, without waiting for the bot."""
        self._enter(channel)
        if str(self._fake.bot.id) in mentions.USER.findall(text):
            channel.admit(self._fake.bot)
        return Message(channel, self, {"content": text}, attachments.upload(self._fake, files))

    async def say(self, channel, text, *, files=None):
        """Send a message and return the bot's reply."""
        message = await self.post(channel, text, files=files)
        reply = channel.awaiting_reply[message] = asyncio.get_running_loop().create_future()
        try:
            return await self._fake.waits.result(reply, f"a reply to {message}")
        finally:
            channel.awaiting_reply.pop(message, None)

    async def press(self, message, label=None, *, button=None):
        """Press by label or unique prefix, or press a `button` that may no longer be there."""
        assert message.visible_to(self), f"{self.name} cannot see {message}"
        if button is None:
            assert not message.deleted, f"{message} is deleted"
            button = pick(message.buttons, label)
        assert button.custom_id, f"{button} is a link"
        assert not button.disabled, f"{button} is disabled"
        data = {"component_type": Component.BUTTON, "custom_id": button.custom_id}
        return await self._use(message, data)

    async def choose(self, message, placeholder, *labels, select=None):
        """Pick from a menu, by the same rules as `press` and with the same result."""
        assert message.visible_to(self), f"{self.name} cannot see {message}"
        if select is None:
            assert not message.deleted, f"{message} is deleted"
            select = pick(message.selects, placeholder, by="placeholder")
        assert not select.disabled, f"the menu {select.placeholder!r} is disabled"
        data = {"component_type": Component.STRING_SELECT, "custom_id": select.custom_id}
        return await self._use(message, data | {"values": select.values(labels)})

    async def _use(self, message, data):
        # No person is quick enough to click before the bot hears that its message was posted.
        await self._fake.caught_up()
        return await Interaction(self, message.channel, Trigger.COMPONENT, data, message).outcome()

    async def _mention_bot(self, channel, text, files):
        return await self.say(channel, f"{self._fake.bot.mention} {text}", files=files)

    def _enter(self, channel):
        assert channel.kind is not Kind.FORUM, "a forum takes posts, not messages"
        channel.admit(self)
        assert channel.visible_to(self), f"{self.name} cannot see {channel}"
        channel.unarchive()
