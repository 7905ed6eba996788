"""Limits on components, in messages and in modals."""

from tests.imitation.limits.sizes import count, length, unique
from tests.imitation.world.layout import Component, component_texts, walk

LINK_STYLE = 5
SELECTS = {
    Component.STRING_SELECT,
    Component.USER_SELECT,
    Component.ROLE_SELECT,
    Component.MENTIONABLE_SELECT,
    Component.CHANNEL_SELECT,
}


def classic(rows):
    yield from count("rows", len(rows), 5)
    if any(row["type"] != Component.ROW for row in rows):
        yield "only rows may be at the top level without Components V2"
    yield from _in_message(rows)


def version_two(components):
    yield from count("components", sum(1 for _ in walk(components)), 40)
    yield from count("characters of V2 text", sum(map(len, component_texts(components))), 4000)
    yield from _in_message(components)


def modal(data):
    components = data.get("components") or ()
    yield from length("modal title", data.get("title"), 45, 1)
    yield from length("modal custom_id", data.get("custom_id"), 100, 1)
    yield from count("modal components", len(components), 5, 1)
    if any(c["type"] not in (Component.LABEL, Component.ROW, Component.TEXT) for c in components):
        yield "an input in a modal needs a label around it"
    for component in walk(components):
        if component.get("disabled"):
            yield "nothing in a modal may be disabled"
        if component["type"] == Component.BUTTON:
            yield "a modal cannot hold a button"
    yield from _tree(components)


def _in_message(components):
    if any(component["type"] == Component.TEXT_INPUT for component in walk(components)):
        yield "a text input belongs in a modal"
    yield from _tree(components)


def _tree(components):
    everything = list(walk(components))
    yield from unique("custom_id", [c["custom_id"] for c in everything if c.get("custom_id")])
    for component in everything:
        yield from _component(component)


def _component(component):
    children = component.get("components") or ()
    match component["type"]:
        case Component.ROW:
            yield from count("components in a row", len(children), 5, 1)
            if len(children) > 1 and any(c["type"] != Component.BUTTON for c in children):
                yield "only buttons may share a row"
        case Component.BUTTON:
            yield from _button(component)
        case kind if kind in SELECTS:
            yield from _select(component)
        case Component.TEXT_INPUT:
            yield from length("custom_id", component.get("custom_id"), 100, 1)
            yield from length("input label", component.get("label"), 45)
            yield from length("input value", component.get("value"), 4000)
            yield from length("input placeholder", component.get("placeholder"), 100)
            yield from count("characters as max_length", component.get("max_length") or 0, 4000)
        case Component.LABEL:
            yield from length("label", component.get("label"), 45, 1)
            yield from length("label description", component.get("description"), 100)
        case Component.SECTION:
            yield from count("texts in a section", len(children), 3, 1)
            if not component.get("accessory"):
                yield "a section needs an accessory"
        case Component.GALLERY:
            yield from count("gallery items", len(component.get("items") or ()), 10, 1)
        case Component.FILE_UPLOAD:
            yield from count("uploads", component.get("max_values") or 1, 10)
        case Component.RADIO_GROUP:
            yield from count("radio options", len(component.get("options") or ()), 10, 2)


def _button(button):
    yield from length("button label", button.get("label"), 80)
    if not (button.get("label") or button.get("emoji")):
        yield "a button needs a label or an emoji"
    if button["style"] == LINK_STYLE:
        yield from length("button url", button.get("url"), 512, 1)
    else:
        yield from length("custom_id", button.get("custom_id"), 100, 1)
    if button.get("url") and button.get("custom_id"):
        yield "a button cannot have both a url and a custom_id"


def _select(select):
    yield from length("custom_id", select.get("custom_id"), 100, 1)
    yield from length("select placeholder", select.get("placeholder"), 150)
    most = 25
    if select["type"] == Component.STRING_SELECT:
        options = select.get("options") or ()
        most = min(most, len(options))
        yield from count("select options", len(options), 25, 1)
        yield from unique("option value", [option.get("value") for option in options])
        for option in options:
            yield from length("option label", option.get("label"), 100, 1)
            yield from length("option value", option.get("value"), 100, 1)
            yield from length("option description", option.get("description"), 100)
    max_values = select.get("max_values") or 1
    yield from count("values to select", max_values, most)
    yield from count("values as min_values", select.get("min_values") or 0, max_values)
