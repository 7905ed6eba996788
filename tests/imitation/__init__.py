"""A loopback imitation of Discord that drives a real client and notes what Discord would refuse.

`world` holds the guilds, channels, people and messages that tests play with, `routes` answers the
bot's requests, and `limits` judges their bodies. Start at `server.Imitation`.
"""

from tests.imitation.server import Imitation
from tests.imitation.world.channels import Channel
from tests.imitation.world.controls import Button, Select
from tests.imitation.world.guilds import Guild
from tests.imitation.world.members import Member
from tests.imitation.world.messages import Message
from tests.imitation.world.modals import Modal

__all__ = ["Button", "Channel", "Guild", "Imitation", "Member", "Message", "Modal", "Select"]
