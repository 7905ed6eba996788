"""An account: the bot's or a person's."""

from tests.imitation.world.snowflakes import snowflake


class User:
    def __init__(self, name, *, bot=False):
        self.id = snowflake()
        self.name = name
        self.bot = bot
        self.mention = f"<@{self.id}>"

    def __repr__(self):
        return f"<@{self.name}>"

    def payload(self):
        return {
            "id": str(self.id),
            "username": self.name,
            "global_name": None,
            "discriminator": "0",
            "avatar": None,
            "bot": self.bot,
        }
