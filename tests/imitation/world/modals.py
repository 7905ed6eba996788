"""A form that the bot has opened, and filling it in."""

from dataclasses import dataclass

from tests.imitation.world import attachments
from tests.imitation.world.controls import Select
from tests.imitation.world.interactions import Interaction, Trigger
from tests.imitation.world.layout import Component

MAX_TEXT = 4000


@dataclass(frozen=True)
class Field:
    """One input. `holder` is the label or row around it, as the bot sent it."""

    holder: dict

    @property
    def component(self):
        return self.holder.get("component") or self.holder["components"][0]

    @property
    def label(self):
        return self.holder.get("label") or self.component["label"]

    @property
    def custom_id(self):
        return self.component["custom_id"]

    @property
    def required(self):
        return self.component.get("required") is not False

    @property
    def options(self):
        return Select.read(self.component).options if "options" in self.component else ()

    @property
    def value(self):
        """What it holds when the form opens: text, or the labels already picked."""
        if self.component["type"] == Component.TEXT_INPUT:
            return self.component.get("value") or ""
        return [option.label for option in self.options if option.default]

    def answers_to(self, name):
        spoken = name.replace("_", " ").casefold()
        return name in (self.custom_id, self.label) or spoken == self.label.casefold()

    def submitted(self, value, upload):
        """This part of the submission. `upload` turns a person's files into ids."""
        assert value or not self.required, f"{self.label!r} is required"
        kind = self.component["type"]
        filled = {"type": kind, "custom_id": self.custom_id}
        match kind:
            case Component.TEXT_INPUT:
                filled["value"] = self._typed(value)
            case Component.STRING_SELECT:
                labels = [value] if isinstance(value, str) else value
                filled["values"] = Select.read(self.component).values(labels) if value else []
            case Component.FILE_UPLOAD:
                most = self.component.get("max_values") or 1
                assert len(value) <= most, f"{self.label!r} takes at most {most} files"
                filled["values"] = upload(value)
            case _:
                raise NotImplementedError(f"the imitation cannot fill in component type {kind}")
        if self.holder["type"] == Component.ROW:
            return {"type": Component.ROW, "components": [filled]}
        return {"type": Component.LABEL, "component": filled}

    def _typed(self, text):
        assert isinstance(text, str), f"{self.label!r} takes text"
        least = self.component.get("min_length") or 0
        most = self.component.get("max_length") or MAX_TEXT
        assert not text or least <= len(text) <= most, (
            f"{self.label!r} takes {least} to {most} characters, not {len(text)}"
        )
        return text


class Modal:
    """It stays open on its person's screen, so it outlives the bot that opened it."""

    def __init__(self, opened_by, data):
        self._opened_by = opened_by
        self.title = data["title"]
        self.custom_id = data["custom_id"]
        self.components = data["components"]
        self._fields = [Field(c) for c in self.components if c["type"] != Component.TEXT]
        self.fields = {field.label: field for field in self._fields}

    def __repr__(self):
        return f"<Modal {self.title!r}: {list(self.fields)}>"

    async def submit(self, /, **values):
        """Fill in fields by custom id or label ("Full name" is also `full_name`) and send.

        A menu takes a label or a list of them, and an upload takes name → bytes. A field that is
        left out keeps what it held. The result is that of a press.
        """
        opener = self._opened_by
        given = {self._field(name).custom_id: value for name, value in values.items()}
        uploaded = []

        def upload(files):
            new = attachments.upload(opener.fake, files)
            uploaded.extend(new)
            return [str(attachment.id) for attachment in new]

        filled = [f.submitted(given.get(f.custom_id, f.value), upload) for f in self._fields]
        data = {"custom_id": self.custom_id, "components": filled} | attachments.resolved(uploaded)
        await opener.fake.caught_up()
        submission = Interaction(opener.member, opener.channel, Trigger.SUBMIT, data, opener.source)
        return await submission.outcome()

    def _field(self, name):
        found = [field for field in self._fields if field.answers_to(name)]
        assert len(found) == 1, f"{name!r} matches {len(found)} of {list(self.fields)}"
        return found[0]
