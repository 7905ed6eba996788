"""A server: its roles, its members and the making of its channels."""

from dataclasses import dataclass, field

from tests.imitation.gateway import Intent
from tests.imitation.world import permissions
from tests.imitation.world.channels import GuildChannel, Kind, Thread
from tests.imitation.world.members import Member
from tests.imitation.world.snowflakes import TIME_SHIFT, snowflake, timestamp


@dataclass
class Role:
    name: str
    permissions: int
    id: int = field(default_factory=snowflake)

    @property
    def mention(self):
        return f"<@&{self.id}>"


class Guild:
    """Making one, or anything in it, tells a bot that is already connected."""

    def __init__(self, fake, name, shard):
        self.fake = fake
        flake = snowflake()
        self.id = flake - (((flake >> TIME_SHIFT) - shard) % fake.shards << TIME_SHIFT)
        self.name = name
        self.owner_id = snowflake()  # Nobody in a test, since an owner passes every check.
        self.everyone = Role("@everyone", permissions.EVERYONE, self.id)
        self.bot_role = Role(fake.bot.name, permissions.BOT)
        self.manager_role = Role("manager", permissions.bits("manage_channels"))
        self.roles_of = {fake.bot: [self.bot_role]}
        self.channel = GuildChannel(self, "general")
        self._channels = [self.channel]
        self._threads = []
        fake.guilds.append(self)
        self.announce("GUILD_CREATE", self.payload())

    def member(self, name=None, *, user=None, manage_channels=False):
        """Add a new person, or the `user` from another guild (returned as the same object)."""
        assert (name is None) != (user is None), "give a name or a user"
        member = user or Member(self.fake, name)
        self.roles_of[member] = [self.manager_role] if manage_channels else []
        return member

    def text_channel(self, name, *, deny=(), hidden_from=()):
        """`deny` names permissions that the bot lacks here."""
        return self._add(GuildChannel(self, name, Kind.TEXT, deny, hidden_from))

    def thread(self, parent, name, *, private=False, members=(), with_bot=True):
        """A private thread is seen by its `members` and by whoever goes on to type in it."""
        kind = Kind.PRIVATE_THREAD if private else Kind.PUBLIC_THREAD
        thread = Thread(parent, name, kind, {*members, self.fake.bot} if with_bot else {*members})
        self._threads.append(thread)
        if thread.visible_to(self.fake.bot):
            self.announce("THREAD_CREATE", thread.payload() | {"newly_created": True})
        return thread

    def forum_post(self, name, *, deny=(), hidden_from=()):
        """A post in a new forum, which is its `parent`."""
        forum = self._add(GuildChannel(self, "forum", Kind.FORUM, deny, hidden_from))
        return self.thread(forum, name)

    def permissions(self, user):
        """What a user's roles grant, before any channel's overwrites."""
        if user not in self.roles_of:
            return 0
        granted = self.everyone.permissions
        for role in self.roles_of[user]:
            granted |= role.permissions
        return granted

    def announce(self, event, data, *, echo=False):
        self.fake.gateway.dispatch(event, data, Intent.GUILDS, echo=echo)

    def member_payload(self, user):
        return {
            "user": user.payload(),
            "roles": [str(role.id) for role in self.roles_of[user]],
            "joined_at": timestamp(self.id),
            "nick": None,
            "deaf": False,
            "mute": False,
            "flags": 0,
        }

    def payload(self):
        bot = self.fake.bot
        roles = self.everyone, self.bot_role, self.manager_role
        return {
            "id": str(self.id),
            "name": self.name,
            "owner_id": str(self.owner_id),
            "preferred_locale": "en-US",
            "member_count": len(self.roles_of),
            "members": [self.member_payload(bot)],
            "roles": [self._role_payload(role, position) for position, role in enumerate(roles)],
            "channels": [channel.payload() for channel in self._channels if not channel.deleted],
            "threads": [t.payload() for t in self._threads if t.visible_to(bot) and not t.archived],
        }

    def _role_payload(self, role, position):
        payload = {
            "id": str(role.id),
            "name": role.name,
            "permissions": str(role.permissions),
            "position": position,
        }
        if role is self.bot_role:
            payload |= {"managed": True, "tags": {"bot_id": str(self.fake.bot.id)}}
        return payload

    def _add(self, channel):
        self._channels.append(channel)
        self.announce("CHANNEL_CREATE", channel.payload())
        return channel
