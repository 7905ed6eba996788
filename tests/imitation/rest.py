"""What happens to every REST request: record, authorise, inject faults, check, answer."""

import json
import math
import os
import traceback
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from aiohttp import web

from tests.imitation.faults import DROPPED
from tests.imitation.limits import openapi
from tests.imitation.refusals import Error, RateLimitError, RefusalError, refuse_problems
from tests.imitation.routes import ROUTES
from tests.imitation.world.attachments import Attachment

PREFIX = "/api/v10"
MAX_REQUEST_BYTES = 25 * 2**20


class Request(NamedTuple):
    """A request as recorded. The path has no prefix and no query."""

    method: str
    path: str
    body: object


@dataclass
class Call:
    """A request as its handler sees it. `headers` go out with the answer."""

    params: dict
    query: dict
    body: object = None
    files: list = field(default_factory=list)
    headers: dict = field(default_factory=dict)


class Rest:
    def __init__(self, fake):
        self._fake = fake
        self._description = os.environ.get("DISCORD_OPENAPI") if fake.checks else None
        if self._description:
            openapi.load(self._description)  # Now, rather than inside an interaction's deadline.

    def application(self):
        app = web.Application(client_max_size=MAX_REQUEST_BYTES)
        app.router.add_get("/gateway", self._fake.gateway.serve)
        app.router.add_get(r"/attachments/{id:\d+}/{filename}", self._download)
        for (method, route), handler in ROUTES.items():
            pattern = PREFIX + route.replace("_id}", r"_id:\d+}")
            app.router.add_route(method, pattern, partial(self._serve, route, handler))
        app.router.add_route("*", "/{path:.*}", partial(self._serve, "", _unknown_route))
        return app

    async def _serve(self, route, handler, request):
        path = request.path.removeprefix(PREFIX)
        call = Call(request.match_info, request.query)
        try:
            await self._receive(request, path, call)
            self._authorise(request, route)
            if fault := await self._interfere(request.method, path, call):
                if fault.taken:
                    handler(self._fake, call)
                if fault.status == DROPPED:
                    request.transport.abort()
                return _response(fault.status or 500, fault.payload(), call.headers)
            if self._description:
                refuse_problems(
                    openapi.problems(self._description, request.method, route, call.body)
                )
            payload = handler(self._fake, call)
            return _response(204 if payload is None else 200, payload, call.headers)
        except ConnectionError:
            return web.Response(status=400)  # The bot died half way through its request.
        except Exception as error:
            return self._refuse(f"{request.method} {path}", error, call.headers)
        finally:
            self._fake.waits.recheck()

    async def _download(self, request):
        """Serve a file as Discord's CDN does: with no token, and outside the API."""
        fake = self._fake
        fake.requests.append(Request("GET", request.path, None))
        try:
            if fault := await self._interfere("GET", request.path, Call({}, {})):
                return web.Response(status=fault.status)
            file = fake.attachments.get(int(request.match_info["id"]))
            if file is None:
                return web.Response(status=404)
            return web.Response(body=file.data, content_type=file.content_type)
        finally:
            fake.waits.recheck()

    async def _receive(self, request, path, call):
        try:
            if request.content_type == "multipart/form-data":
                form = await request.post()
                call.files = [
                    Attachment(self._fake, part.filename, part.file.read())
                    for part in form.values()
                    if isinstance(part, web.FileField)
                ]
                call.body = json.loads(form.get("payload_json", "{}"))
            elif request.body_exists:
                call.body = json.loads(await request.read())
        except web.HTTPRequestEntityTooLarge:
            raise RefusalError(Error.TOO_LARGE) from None
        except ValueError:
            raise RefusalError(Error.INVALID_JSON) from None
        finally:
            self._fake.requests.append(Request(request.method, path, call.body))

    def _authorise(self, request, route):
        needs_token = route and not route.startswith(("/interactions/", "/webhooks/"))
        if needs_token and request.headers.get("Authorization") != f"Bot {self._fake.token}":
            raise RefusalError(Error.UNAUTHORIZED, blameless=True)

    async def _interfere(self, method, path, call):
        """Sit out any stalls, then return the fault to answer with, if there is one."""
        fake = self._fake
        interaction = fake.interactions.get(call.params.get("interaction_token"))
        for release in fake.faults.holding(method, path):
            if interaction:
                interaction.excused = True
            fake.waits.recheck()
            await release.wait()
        fault = fake.faults.take(method, path)
        if fault and interaction:
            interaction.excused = True
        return fault

    def _refuse(self, request_line, error, headers):
        if isinstance(error, RateLimitError):
            payload = {"message": str(error), "retry_after": error.retry_after, "global": False}
            return _response(429, payload, headers)
        if not isinstance(error, RefusalError):
            # Most likely a body of the wrong shape. A 500 would only make the client retry.
            error = RefusalError(Error.INVALID_BODY, "".join(traceback.format_exception(error)))
        if not error.blameless:
            self._fake.violations.append(f"{request_line}: {error.status} ({error.code}) {error}")
        return _response(error.status, {"code": error.code, "message": str(error)}, headers)


def _unknown_route(fake, call):
    raise RefusalError(Error.UNKNOWN_ROUTE, "the imitation has no such route")


def _response(status, payload, headers):
    if payload is None:
        return web.Response(status=status, headers=headers)
    if status == 429:
        # discord.py takes a 429 without Via for a Cloudflare ban.
        headers |= {
            "Via": "1.1 google",
            "Retry-After": str(math.ceil(payload["retry_after"])),
            "X-RateLimit-Scope": "user",
        }
    # discord.py only parses this exact type, with no charset.
    headers["Content-Type"] = "application/json"
    return web.Response(status=status, body=json.dumps(payload).encode(), headers=headers)
