from pathlib import Path

import pytest

from bot.settings import BadSettings, Shards, read_settings


def read(**environment):
    return read_settings({"DISCORD_TOKEN": " secret "} | environment, Path("rondo.db"))


def test_an_empty_setting_is_an_unset_one():
    settings = read(RONDO_SHARDS="", RONDO_MESSAGE_CONTENT=" ")
    assert settings == read()
    assert (settings.token, settings.reads_chat, settings.commands_a_minute) == (
        "secret",
        False,
        60,
    )
    assert "secret" not in repr(settings)


@pytest.mark.parametrize(
    ("text", "shards"),
    [("0-3/8", ([0, 1, 2, 3], 8)), ("0/1", ([0], 1)), ("9, 0-1,1 / 16", ([0, 1, 9], 16))],
)
def test_shard_ranges(text, shards):
    assert read(RONDO_SHARDS=text).shards == Shards(*shards)


@pytest.mark.parametrize(
    ("name", "values"),
    [
        ("RONDO_SHARDS", ["4", "0-8/8", "3-1/8", "-1/8", "0/0", "/8", "0/", "a/b", "0/2/4"]),
        ("RONDO_COMMANDS_A_MINUTE", ["-1", "1.5", "many", "9" * 400]),
        ("RONDO_MESSAGE_CONTENT", ["2", "ture"]),
        ("RONDO_API_URL", ["127.0.0.1:80", "http://", "http://127.0.0.1:port", "http://["]),
        ("RONDO_GATEWAY_URL", ["gateway"]),
    ],
)
def test_a_bad_value_is_named(name, values):
    for value in values:
        with pytest.raises(BadSettings, match=f"^{name} must be"):
            read(**{name: value})


def test_every_mistake_is_reported_at_once():
    with pytest.raises(BadSettings, match=r"(?s)No DISCORD_TOKEN.*RONDO_SHARDS"):
        read(DISCORD_TOKEN="", RONDO_SHARDS="all")
