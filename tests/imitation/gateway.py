"""The websocket side: identifying, resuming, heartbeats, and events for each shard."""

import asyncio
import contextlib
import json
from collections import deque
from enum import IntEnum, IntFlag

from aiohttp import WSMsgType, web

from tests.imitation.world.snowflakes import TIME_SHIFT

HEARTBEAT_MILLISECONDS = 41250
REPLAYABLE_EVENTS = 1000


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
        self.open = True
        self._outbox = asyncio.Queue()
        self._pings = []

    def send(self, op, data=None, event=None, sequence=None):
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


class Session:
    """One shard's numbered events. It outlives its connection, so that it can be resumed."""

    def __init__(self, name, connection, identity):
        self.name = name
        self.connection = connection
        self.intents = Intent(identity["intents"])
        self.shard, self.shards = identity.get("shard", (0, 1))
        self._sequence = 0
        self._sent = deque(maxlen=REPLAYABLE_EVENTS)

    def serves(self, guild_id):
        """DMs, which have no guild, go to shard 0."""
        return (int(guild_id or 0) >> TIME_SHIFT) % self.shards == self.shard

    def dispatch(self, event, data):
        self._sequence += 1
        self._sent.append((self._sequence, event, data))
        if self.connection.open:
            self.connection.send(Op.DISPATCH, data, event, self._sequence)

    def resume(self, connection, last_read):
        self.connection = connection
        for sequence, event, data in self._sent:
            if sequence > last_read:
                connection.send(Op.DISPATCH, data, event, sequence)
        self.dispatch("RESUMED", {})


class Gateway:
    """Sends each event to the session that identified last for its shard."""

    def __init__(self, fake, message_content):
        self._fake = fake
        self._forbidden = Intent.MEMBERS | Intent.PRESENCES
        if not message_content:
            self._forbidden |= Intent.MESSAGE_CONTENT
        self._connections = set()
        self._sessions = {}
        self._joined = asyncio.Event()
        self.last = None
        self.mishaps = deque()  # Of the next connections: an HTTP status, or None for a hang-up.
        self.identifies = self.resumes = 0

    def session(self, guild_id):
        return next((each for each in self._sessions.values() if each.serves(guild_id)), None)

    def wants(self, intent):
        return any(intent in session.intents for session in self._sessions.values())

    def dispatch(self, event, data, intent=Intent.NONE, *, echo=False):
        """Send an event if it was asked for. An `echo` reports what the bot itself just did."""
        session = self.session(data["id"] if event.startswith("GUILD_") else data.get("guild_id"))
        if session and intent in session.intents:
            session.dispatch(event, data)
            if not echo:
                self.last = event, data, intent

    async def caught_up(self):
        """The shards that are connected, once each has read all that it was sent."""
        return {
            shard
            for shard, session in list(self._sessions.items())
            if session.connection.open and await session.connection.caught_up()
        }

    async def ready(self, shards):
        # A killed bot's socket can look open for a moment; only an answer proves otherwise.
        while True:
            self._joined.clear()
            if (connected := await self.caught_up()) and connected >= set(shards):
                return
            await self._joined.wait()

    def disconnect(self, *, resumable=True):
        for connection in self._connections:
            connection.lost()
            connection.transport.abort()
        if not resumable:
            self._sessions.clear()

    async def serve(self, request):
        if self.mishaps and self.mishaps[0]:
            return web.Response(status=self.mishaps.popleft())
        socket = web.WebSocketResponse(autoping=False, compress=False, timeout=1)
        await socket.prepare(request)
        if self.mishaps:
            self.mishaps.popleft()
            return socket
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
        return socket

    async def _receive(self, connection, frame):
        match frame["op"]:
            case Op.HEARTBEAT:
                connection.send(Op.HEARTBEAT_ACK)
            case Op.RESUME:
                self._resume(connection, frame["d"])
            case Op.IDENTIFY if frame["d"]["token"] != self._fake.token:
                await connection.socket.close(code=4004, message=b"Authentication failed.")
            case Op.IDENTIFY if frame["d"]["intents"] & self._forbidden:
                await connection.socket.close(code=4014, message=b"Disallowed intent(s).")
            case Op.IDENTIFY:
                self._identify(connection, frame["d"])

    def _resume(self, connection, data):
        for session in self._sessions.values():
            if session.name == data["session_id"]:
                self.resumes += 1
                session.resume(connection, data["seq"])
                self._joined.set()
                return
        connection.send(Op.INVALID_SESSION, False)

    def _identify(self, connection, data):
        fake = self._fake
        self.identifies += 1
        fake.session_starts["remaining"] -= 1
        session = Session(str(self.identifies), connection, data)
        others = {k: each for k, each in self._sessions.items() if each.shards == session.shards}
        self._sessions = others | {session.shard: session}
        guilds = [guild for guild in fake.guilds if session.serves(guild.id)]
        ready = {
            "v": 10,
            "user": fake.bot.payload(),
            "guilds": [{"id": str(guild.id), "unavailable": True} for guild in guilds],
            "session_id": session.name,
            "resume_gateway_url": fake.gateway_url,
            "shard": [session.shard, session.shards],
            "application": {"id": str(fake.bot.id), "flags": 0},
        }
        session.dispatch("READY", ready)
        for guild in guilds:
            available = guild.payload() | {"unavailable": False}
            self.dispatch("GUILD_CREATE", available, Intent.GUILDS, echo=True)
        self._joined.set()
        fake.waits.recheck()
