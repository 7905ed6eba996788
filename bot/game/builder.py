"""What the games' guided builders have in common."""

from collections.abc import Iterable

from msgspec.structs import replace

from bot.game.call import Call
from bot.game.reply import Choice, Privacy, Reply, Uses


def builder_reply(call: Call, text: str, choices: Iterable[Choice]) -> Reply:
    """One person's screen, which takes the place of their last. The Host's is secret."""
    user = call.speaker.id
    return Reply(
        text,
        choices=[replace(each, uses=Uses.MANY, only=(user,)) for each in choices],
        privacy=Privacy.SPEAKER if call.is_host else Privacy.QUIET,
        topic=f"builder {user}",
    )


def finishing(introduction: Reply) -> Reply:
    """The new character takes the place of the builder, which has nothing left to offer."""
    return replace(introduction, closes=True)
