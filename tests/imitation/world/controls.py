"""Buttons and select menus, as a person sees them."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Button:
    label: str
    custom_id: str | None
    disabled: bool
    style: int

    @classmethod
    def read(cls, component):
        return cls(
            label=component.get("label") or "",
            custom_id=component.get("custom_id"),
            disabled=bool(component.get("disabled")),
            style=component["style"],
        )


@dataclass(frozen=True)
class Option:
    label: str
    value: str
    description: str
    default: bool

    @classmethod
    def read(cls, option):
        description = option.get("description") or ""
        return cls(option["label"], option["value"], description, bool(option.get("default")))


@dataclass(frozen=True)
class Select:
    placeholder: str
    custom_id: str
    disabled: bool
    options: tuple[Option, ...]
    min_values: int
    max_values: int

    @classmethod
    def read(cls, component):
        least = component.get("min_values")
        return cls(
            placeholder=component.get("placeholder") or "",
            custom_id=component["custom_id"],
            disabled=bool(component.get("disabled")),
            options=tuple(map(Option.read, component["options"])),
            min_values=1 if least is None else least,
            max_values=component.get("max_values") or 1,
        )

    @property
    def labels(self):
        return [option.label for option in self.options]

    def values(self, labels):
        """What picking these labels sends."""
        values = [pick(self.options, label).value for label in labels]
        assert len(set(values)) == len(values), f"{labels} picks an option twice"
        assert self.min_values <= len(values) <= self.max_values, (
            f"the menu takes {self.min_values} to {self.max_values} options, not {len(values)}"
        )
        return values


def pick(controls, text, by="label"):
    """The one control that shows this text, or else the one whose text starts with it."""
    shown = [(getattr(control, by), control) for control in controls]
    exact = [control for name, control in shown if name == text]
    found = exact or [control for name, control in shown if name.startswith(text)]
    assert len(found) == 1, f"{text!r} matches {len(found)} of {[name for name, _ in shown]}"
    return found[0]
