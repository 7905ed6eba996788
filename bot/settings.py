"""What the bot's owner sets, read from the environment and checked before anything starts."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple, TypeVar
from urllib.parse import urlsplit

T = TypeVar("T")

COMMANDS_A_MINUTE = 60

NO_TOKEN = """\
No DISCORD_TOKEN is set. To get one, create an application at
https://discord.com/developers/applications, open Bot, choose Reset Token, and put
DISCORD_TOKEN=... in the environment or in a file called .env in this folder."""

_SHARD_RANGE = re.compile(r"(\d{1,5})(?:-(\d{1,5}))?")


class BadSettings(Exception):
    """Has a line for each setting that is wrong. No line quotes a value, which may be secret."""


class Shards(NamedTuple):
    ids: list[int] | None = None
    total: int | None = None
    """None for as many as Discord recommends."""


@dataclass(frozen=True)
class Settings:
    database: Path
    token: str = field(repr=False)
    reads_chat: bool
    commands_a_minute: int
    shards: Shards
    api_url: str
    gateway_url: str


def token_in(environment: Mapping[str, str]) -> str:
    return environment.get("DISCORD_TOKEN", "").strip()


def read_settings(environment: Mapping[str, str], database: Path) -> Settings:
    token = token_in(environment)
    problems = [] if token else [NO_TOKEN]
    if not (token.isascii() and token.isprintable()):
        problems.append("DISCORD_TOKEN has characters that no token has. Copy it afresh.")

    def read(name: str, parse: Callable[[str], T], default: T, wanted: str) -> T:
        text = environment.get(name, "").strip()
        try:
            return parse(text) if text else default
        except ValueError:
            problems.append(f"{name} must be {wanted}.")
            return default

    settings = Settings(
        database,
        token,
        read("RONDO_MESSAGE_CONTENT", _switch, False, "1 or 0"),
        read(
            "RONDO_COMMANDS_A_MINUTE",
            _count,
            COMMANDS_A_MINUTE,
            "a whole number, or 0 for no limit",
        ),
        read("RONDO_SHARDS", _shards, Shards(), "like 0-3/8: shards from 0 to 7, out of 8"),
        read("RONDO_API_URL", _address, "", "an address that starts with http:// or https://"),
        read("RONDO_GATEWAY_URL", _address, "", "an address that starts with ws:// or wss://"),
    )
    if problems:
        raise BadSettings("\n".join(problems))
    return settings


def _switch(text: str) -> bool:
    if text.lower() not in ("1", "true", "yes", "on", "0", "false", "no", "off"):
        raise ValueError
    return text.lower() in ("1", "true", "yes", "on")


def _count(text: str) -> int:
    if not (text.isdecimal() and len(text) < 10):
        raise ValueError
    return int(text)


def _shards(text: str) -> Shards:
    ranges, total = text.replace(" ", "").split("/")
    ids: set[int] = set()
    for part in ranges.split(","):
        found = _SHARD_RANGE.fullmatch(part)
        if not found:
            raise ValueError
        first, last = int(found[1]), int(found[2] or found[1])
        if not first <= last < _count(total):
            raise ValueError
        ids.update(range(first, last + 1))
    return Shards(sorted(ids), int(total))


def _address(text: str) -> str:
    parts = urlsplit(text)
    if parts.scheme not in ("http", "https", "ws", "wss") or not parts.hostname or parts.port == 0:
        raise ValueError
    return text
