"""Select menus and modals."""

import discord
import pytest
from discord import ui

from tests.imitation.puppet import Puppet, buttons, ignore, view


def gifts(**settings):
    names = "Luck", "Quick Draw", "Veteran"
    options = [discord.SelectOption(label=name, value=name.lower()) for name in names]
    return ui.Select(placeholder="Pick gifts", options=options, **settings)


@pytest.fixture
async def menu(bot, channel):
    select = gifts(max_values=2)
    select.callback = lambda i: i.response.edit_message(content=str(select.values))
    bot.script(ignore)
    await bot.at(channel).send("Gifts", view=view(select))
    return channel.messages[-1]


async def test_choosing_sends_the_values_behind_the_labels(ann, menu):
    assert menu.selects[0].labels == ["Luck", "Quick Draw", "Veteran"]
    assert await ann.choose(menu, "Pick", "Luck", "Quick") is menu
    assert menu.text == "['luck', 'quick draw']"


@pytest.mark.parametrize(
    ("labels", "why"),
    [
        ((), "1 to 2"),
        (("Luck", "Quick", "Vet"), "1 to 2"),
        (("Luck", "Luck"), "twice"),
        (("Flight",), "matches 0"),
    ],
)
async def test_nobody_can_choose_what_a_menu_does_not_offer(ann, menu, labels, why):
    with pytest.raises(AssertionError, match=why):
        await ann.choose(menu, "Pick gifts", *labels)


class Sheet(ui.Modal, title="New character"):
    name = ui.Label(text="Full name", component=ui.TextInput(max_length=10))
    motto = ui.TextInput(label="Motto", custom_id="words", default="Onward", required=False)
    hint = ui.TextDisplay("The rest may wait.")
    gift = ui.Label(text="Gift", component=gifts(required=False))
    notes = ui.Label(text="Notes", component=ui.FileUpload(required=False))

    async def on_submit(self, interaction):
        notes = [await file.read() for file in self.notes.component.values]
        text = f"{self.name.component.value} {self.motto} {self.gift.component.values} {notes}"
        if interaction.message:
            await interaction.response.edit_message(content=text)
        else:
            await interaction.response.send_message(text)


async def open_sheet(interaction):
    if interaction.type is not discord.InteractionType.modal_submit:
        await interaction.response.send_modal(Sheet())


@pytest.fixture
async def modal(bot, ann, channel):
    bot.script(open_sheet)
    return await ann.slash(channel, "roll")


async def test_a_modal_shows_its_fields_and_keeps_those_left_alone(modal):
    assert (modal.title, list(modal.fields)) == (
        "New character",
        ["Full name", "Motto", "Gift", "Notes"],
    )
    assert modal.fields["Motto"].value == "Onward"
    assert (await modal.submit(full_name="Vex")).text == "Vex Onward [] []"


async def test_a_modal_takes_text_choices_and_files(modal):
    reply = await modal.submit(full_name="Vex", words="Run", gift="Luck", notes={"a.txt": b"hi"})
    assert reply.text == "Vex Run ['luck'] [b'hi']"


@pytest.mark.parametrize(
    ("values", "why"),
    [({}, "required"), ({"full_name": "x" * 11}, "0 to 10"), ({"age": "9"}, "matches 0")],
)
async def test_nobody_can_submit_what_a_modal_does_not_take(modal, values, why):
    with pytest.raises(AssertionError, match=why):
        await modal.submit(**values)


async def test_a_modal_opened_by_a_press_can_update_that_message(bot, ann, channel):
    bot.script(open_sheet)
    await bot.at(channel).send("Who are you?", view=buttons("Name"))
    prompt = channel.messages[-1]
    modal = await ann.press(prompt, "Name")
    assert await modal.submit(full_name="Vex") is prompt
    assert prompt.text.startswith("Vex")


async def test_a_modal_outlives_the_bot_that_opened_it(fake, ann, channel):
    async with Puppet().running(fake) as bot:
        bot.script(open_sheet)
        modal = await ann.slash(channel, "roll")
    async with Puppet().running(fake) as bot:
        bot.script(lambda i: i.response.send_message(i.data["custom_id"]))
        assert (await modal.submit(full_name="Vex")).text == modal.custom_id


async def test_a_modal_cannot_answer_a_modal(bot, ann, channel, refused):
    @bot.script
    async def _(interaction):
        form = ui.Modal(title="Again").add_item(ui.TextInput(label="Name"))
        try:
            await interaction.response.send_modal(form)
        finally:
            if not interaction.response.is_done():
                await interaction.response.send_message("enough")

    await (await ann.slash(channel, "roll")).submit(name="Vex")
    with refused(50035, "cannot answer ann's submit"):
        raise await bot.refusal()
