"""Texts that Discord or a Markdown viewer would act on, and a reader that finds any left live."""

import re

STRANGER = "80351110224678912"
NASTY = [
    "# zq **zb** __zq__ ~~zq~~ ||zq|| *zq*",
    "> zq [zq](https://zq.example) `zq`",
    "- zq discord.gg/zq www.zq.example \\",
    f"@everyone zq <@{STRANGER}> @here",
    f"1. zq <@&{STRANGER}> <t:1:R>",
    f"-# zq <#{STRANGER}> ``` &copy;",
    f"2) zq <:zq:{STRANGER}> <b>",
    f"zq\n# zq\n>>> zq \x06{STRANGER}\x07",
]
"""Each is short enough for a name."""

_INERT = re.compile(r"\\[^0-9A-Za-z\s]|(`+)(?!`).*?[^`]\1(?!`)", re.DOTALL)
_LIVE = re.compile(
    rf"""[_~|`\[\\]                      # styles, spoilers, masked links, stray ticks
    | (?<!\*)\*(?!\*) | \*\*zb\*\*      # italics, and bold that is not the bot's
    | <(?!@[0-9]+>) | <@{STRANGER}>      # all tags but the bot's own mentions
    | @everyone | @here | :// | www\.\w | &\w+;
    | ^\ *(\*\*)?\ *(\#+\ |-\#\ |>|[-+]\ |[0-9]+[.)]\ )   # blocks, which open inside bold too
    """,
    re.VERBOSE | re.MULTILINE,
)
_INVITE = re.compile(r"discord(app)?\\?\.(gg|com)/")


def live(markdown):
    """What would be rendered. An invite needs no scheme, and no escape is trusted to stop it."""
    outside = _INERT.sub("\0", markdown)
    return [found[0] for found in (*_LIVE.finditer(outside), *_INVITE.finditer(markdown))]
