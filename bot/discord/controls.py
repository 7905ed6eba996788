"""Buttons, menus and forms. Each carries its prompt and option in its id, so none needs memory."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import discord
import msgspec
from discord import ui

from bot.game.markup import plain
from bot.game.reply import Choice, Field, Menu

MOST_ROWS = 5
BUTTONS_IN_A_ROW = 5
MOST_OPTIONS = 25
LONGEST_LABEL = 80
LONGEST_PLACEHOLDER = 150
LONGEST_OPTION = 100
LONGEST_FORM_LABEL = 45
LONGEST_INPUT = 4000
LONGEST_SHORT_INPUT = 200

_ID = re.compile(r"rondo:([0-9a-f]+):(-?[0-9]{1,4})(?::[0-9]+)?")

_Control = ui.Button[ui.View] | ui.Select[ui.View]


class Press(NamedTuple):
    prompt: str
    option: int
    values: Sequence[str]


class _Sent(msgspec.Struct):
    """What Discord sends of a control, or of a form and the labels and inputs within it."""

    custom_id: str = ""
    values: list[str] = []
    value: str | None = None
    component: "_Sent | None" = None
    components: "list[_Sent]" = []


def read_press(interaction: discord.Interaction) -> Press | None:
    """A pressed button, a pick from a menu, or a form that has been filled in."""
    if not (interaction.data and "custom_id" in interaction.data):
        return None
    sent = msgspec.convert(interaction.data, _Sent)
    parts = _ID.fullmatch(sent.custom_id)
    typed = [label.component.value or "" for label in sent.components if label.component]
    return Press(parts[1], int(parts[2]), typed or sent.values) if parts else None


def views(prompt: str, choices: Sequence[Choice], first: int = 0) -> list[ui.View]:
    """As many messages' worth of controls as the choices need, in their order."""
    rows: list[list[_Control]] = []
    for option, choice in enumerate(choices, first):
        name = f"rondo:{prompt}:{option}"
        if choice.menu:
            rows += [[select] for select in _selects(name, choice.label, choice.menu)]
            continue
        if not rows or len(rows[-1]) == BUTTONS_IN_A_ROW or isinstance(rows[-1][0], ui.Select):
            rows.append([])
        rows[-1].append(ui.Button(label=_fit(choice.label, LONGEST_LABEL), custom_id=name))
    return [_view(rows[at : at + MOST_ROWS]) for at in range(0, len(rows), MOST_ROWS)]


def form(press: Press, choice: Choice) -> ui.Modal:
    title = _fit(choice.label, LONGEST_FORM_LABEL)
    modal = ui.Modal(title=title, custom_id=f"rondo:{press.prompt}:{press.option}")
    for index, field in enumerate(choice.form):
        label = _fit(field.label, LONGEST_FORM_LABEL)
        modal.add_item(ui.Label(text=label, component=_input(str(index), field)))
    modal.stop()  # As with a view.
    return modal


def _view(rows: Sequence[Sequence[_Control]]) -> ui.View:
    view = ui.View(timeout=None)
    for row, controls in enumerate(rows):
        for control in controls:
            control.row = row
            view.add_item(control)
    view.stop()  # Keeps it out of discord.py's memory. Presses are routed by their id.
    return view


def _selects(name: str, label: str, menu: Menu) -> Iterator[_Control]:
    options = list(dict.fromkeys(option[:LONGEST_OPTION] for option in menu.options))
    for at in range(0, len(options), MOST_OPTIONS):
        shown = options[at : at + MOST_OPTIONS]
        yield ui.Select(
            custom_id=f"{name}:{at}",
            placeholder=_fit(label, LONGEST_PLACEHOLDER),
            min_values=min(menu.least, len(shown)),
            max_values=min(max(menu.most, 1), len(shown)),
            options=[discord.SelectOption(label=option) for option in shown],
        )


def _input(name: str, field: Field) -> ui.TextInput[ui.Modal]:
    longest = min(max(field.longest, len(field.value)), LONGEST_INPUT)
    is_short = field.word and longest <= LONGEST_SHORT_INPUT
    return ui.TextInput(
        custom_id=name,
        style=discord.TextStyle.short if is_short else discord.TextStyle.paragraph,
        default=field.value[:longest] or None,
        required=field.required,
        max_length=longest,
    )


def _fit(label: str, longest: int) -> str:
    label = plain(label).strip() or "…"
    return label if len(label) <= longest else label[: longest - 1] + "…"
