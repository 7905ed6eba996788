"""The websocket side: identifying, heartbeats and events."""

import asyncio
import contextlib
import json
from enum import IntEnum, IntFlag

from aiohttp import WSMsgType, web

HEARTBEAT_MILLISECONDS = 41250


class Op(IntEnum):
    DISPATCH = 0
    HEARTBEAT = 1
    IDENTIFY = 2
    RESUME = 6
    INVALID_SESSION = 9
    HELLO = 10
    HEARTBEAT_ACK = 11


class Intent(IntFlag):
    NONE = 0
    GUILDS = 1 << 0
    MEMBERS = 1 << 1
    PRESENCES = 1 << 8
    GUILD_MESSAGES = 1 << 9
    DIRECT_MESSAGES = 1 << 12
    MESSAGE_CONTENT = 1 << 15


class Connection:
    """One socket. Frames are queued, so that plain functions can send them in order."""

    def __init__(self, socket, transport):
        self.socket = socket
        self.transport = transport
        self.intents = Intent.NONE
        self.open = True
        self._sequence = 0
        self._outbox = asyncio.Queue()
        self._pings = []

    def send(self, op, data=None, event=None):
        sequence = None
        if event:
            sequence = self._sequence = self._sequence + 1
        frame = json.dumps({"op": op, "d": data, "s": sequence, "t": event})
        self._outbox.put_nowait((frame.encode(), WSMsgType.TEXT))

    async def write(self):
        with contextlib.suppress(ConnectionError):
            while True:
                await self.socket.send_frame(*await self._outbox.get())

    async def caught_up(self):
        """Wait until the client has read all that was sent. False if it turns out to be gone."""
        answered = asyncio.Event()
        self._pings.append(answered)
        self._outbox.put_nowait((b"", WSMsgType.PING))
        await answered.wait()
        return self.open

    def pong(self):
        if self._pings:
            self._pings.pop(0).set()

    def lost(self):
        self.open = False
        while self._pings:
            self.pong()


class Gateway:
    """Sends events to the connection that identified last."""

    def __init__(self, fake, message_content):
        self._fake = fake
        self._forbidden = Intent.MEMBERS | Intent.PRESENCES
        if not message_content:
            self._forbidden |= Intent.MESSAGE_CONTENT
        self._connections = set()
        self._identified = asyncio.Event()
        self._last = None
        self.current = None
        self.identifies = 0

    def wants(self, intent):
        return self.current is not None and intent in self.current.intents

    def dispatch(self, event, data, intent=Intent.NONE, *, echo=False):
        """Send an event if it was asked for. An `echo` reports what the bot itself just did."""
        if self.wants(intent):
            self.current.send(Op.DISPATCH, data, event)
            if not echo:
                self._last = event, data, intent

    def redeliver(self):
        assert self._last, "there is no event to redeliver"
        assert self.current, "no bot is connected"
        self.dispatch(*self._last)

    async def caught_up(self):
        return self.current is not None and await self.current.caught_up()

    async def ready(self):
        # A killed bot's socket can look open for a moment; only an answer proves otherwise.
        while not await self.caught_up():
            await self._identified.wait()

    def disconnect(self):
        for connection in self._connections:
            connection.transport.abort()

    async def serve(self, request):
        socket = web.WebSocketResponse(autoping=False, compress=False, timeout=1)
        await socket.prepare(request)
        connection = Connection(socket, request.transport)
        self._connections.add(connection)
        writer = asyncio.create_task(connection.write())
        connection.send(Op.HELLO, {"heartbeat_interval": HEARTBEAT_MILLISECONDS})
        try:
            async for frame in socket:
                if frame.type is WSMsgType.PONG:
                    connection.pong()
                elif frame.type is WSMsgType.TEXT:
                    await self._receive(connection, frame.json())
        finally:
            writer.cancel()
            connection.lost()
            self._connections.remove(connection)
            if self.current is connection:
                self.current = None
                self._identified.clear()
        return socket

    async def _receive(self, connection, frame):
        match frame["op"]:
            case Op.HEARTBEAT:
                connection.send(Op.HEARTBEAT_ACK)
            case Op.RESUME:
                connection.send(Op.INVALID_SESSION, False)
            case Op.IDENTIFY if frame["d"]["token"] != self._fake.token:
                await connection.socket.close(code=4004, message=b"Authentication failed.")
            case Op.IDENTIFY if frame["d"]["intents"] & self._forbidden:
                await connection.socket.close(code=4014, message=b"Disallowed intent(s).")
            case Op.IDENTIFY:
                self._identify(connection, frame["d"])

    def _identify(self, connection, data):
        fake = self._fake
        connection.intents = Intent(data["intents"])
        self.current = connection
        self.identifies += 1
        ready = {
            "v": 10,
            "user": fake.bot.payload(),
            "guilds": [{"id": str(guild.id), "unavailable": True} for guild in fake.guilds],
            "session_id": str(self.identifies),
            "resume_gateway_url": fake.gateway_url,
            "shard": data.get("shard", [0, 1]),
            "application": {"id": str(fake.bot.id), "flags": 0},
        }
        self.dispatch("READY", ready, echo=True)
        for guild in fake.guilds:
            available = guild.payload() | {"unavailable": False}
            self.dispatch("GUILD_CREATE", available, Intent.GUILDS, echo=True)
        self._identified.set()
        fake.waits.recheck()
