"""A command is defined once. Dispatch, `help`, the slash tree and the reference all read this."""

from collections.abc import Awaitable, Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from bot.game.call import Call
from bot.game.reply import Reply

C_contra = TypeVar("C_contra", bound=Call, contravariant=True)
C = TypeVar("C", bound=Call)
R = TypeVar("R", bound=Reply | Awaitable[Reply])


def at_once(reply: Reply | Awaitable[Reply]) -> Reply:
    """The reply of a game's handler. Only a table's own commands wait for the store."""
    assert isinstance(reply, Reply)
    return reply


@dataclass(frozen=True, eq=False)
class Command(Generic[C_contra]):
    name: str
    arguments: str
    area: str
    summary: str
    detail: str
    examples: Sequence[str]
    run: Callable[[C_contra], Reply | Awaitable[Reply]]
    aliases: Sequence[str]
    host: bool
    """Only a Host may use it."""
    slash: bool
    """Its first word is a slash command of its own."""
    uploads: bool
    """It reads a file."""
    look: bool
    """It is no move in the game, so it lets nobody's chance to claim pass."""
    completes: Callable[[C_contra], Iterable[str]] | None
    """The names that autocomplete offers among its arguments."""

    @property
    def usage(self) -> str:
        return f"{self.name} {self.arguments}".strip()


class Commands(Generic[C]):
    """The commands of one module. A handler's docstring is its help."""

    def __init__(self, area: str) -> None:
        self._area = area
        self._commands: list[Command[C]] = []

    def __iter__(self) -> Iterator[Command[C]]:
        return iter(self._commands)

    def add(
        self,
        name: str,
        arguments: str = "",
        *examples: str,
        aliases: Sequence[str] = (),
        host: bool = False,
        slash: bool = False,
        uploads: bool = False,
        look: bool = False,
        completes: Callable[[C], Iterable[str]] | None = None,
    ) -> Callable[[Callable[[C], R]], Callable[[C], R]]:
        def register(run: Callable[[C], R]) -> Callable[[C], R]:
            summary, _, detail = (run.__doc__ or "").partition("\n")
            command = Command(
                name=name,
                arguments=arguments,
                area=self._area,
                summary=summary,
                detail=" ".join(detail.split()),
                examples=examples or (name,),
                run=run,
                aliases=aliases,
                host=host,
                slash=slash,
                uploads=uploads,
                look=look,
                completes=completes,
            )
            self._commands.append(command)
            return run

        return register
