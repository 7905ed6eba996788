"""Reading the embeds and component trees of a message."""

from enum import IntEnum


class Component(IntEnum):
    ROW = 1
    BUTTON = 2
    STRING_SELECT = 3
    TEXT_INPUT = 4
    USER_SELECT = 5
    ROLE_SELECT = 6
    MENTIONABLE_SELECT = 7
    CHANNEL_SELECT = 8
    SECTION = 9
    TEXT = 10
    GALLERY = 12
    LABEL = 18
    FILE_UPLOAD = 19
    RADIO_GROUP = 21


def walk(components):
    """Every component, nested ones included, in reading order."""
    for component in components or ():
        yield component
        yield from walk(component.get("components"))
        yield from walk(component[key] for key in ("accessory", "component") if component.get(key))


def component_texts(components):
    return [c["content"] for c in walk(components) if c["type"] == Component.TEXT]


def embed_texts(embed):
    """All the text that counts towards a message's embed total, in reading order."""
    texts = [(embed.get("author") or {}).get("name"), embed.get("title"), embed.get("description")]
    for field in embed.get("fields") or ():
        texts += field.get("name"), field.get("value")
    texts.append((embed.get("footer") or {}).get("text"))
    return [text for text in texts if text]
