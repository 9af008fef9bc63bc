"""The way of every REST request: read it, apply faults, check it, carry it out, log it."""

import asyncio
import json
import re
import time
from dataclasses import dataclass, field
from functools import partial

from aiohttp import web

from support.standin import schema
from support.standin.errors import Refused, RuleBroken, Violation
from support.standin.routes import ROUTES

PREFIX = "/api/v10"
TOKEN_IN_PATH = ("/interactions/", "/webhooks/")
PART_NAME = re.compile(rb'; name="(?:payload_json|files\[(\d+)\])"(?:; filename="([^"]*)")?')


@dataclass
class Request:
    """An entry of the request log. `status` is None while the request is under way."""

    route: str  # Method and path, as fault patterns match them.
    body: object = field(default=None, repr=False)
    status: int | None = None
    code: int | None = None


@dataclass
class Call:
    parameters: dict
    query: dict
    body: object
    uploads: dict  # Each upload's index: its file name and its bytes.

    def id(self, name):
        return int(self.parameters[name])

    def flag(self, name):
        return self.query.get(name, "").lower() in ("1", "true")


def application(discord):
    app = web.Application(client_max_size=1 << 28)
    for method, template, handler in ROUTES:
        app.router.add_route(method, PREFIX + template, partial(_serve, discord, template, handler))
    app.router.add_get("/gateway", discord.gateway.serve)
    app.router.add_get("/attachments/{file_id}/{name}", partial(_download, discord))
    app.router.add_route("*", "/{rest:.*}", partial(_serve, discord, "", _unknown_route))
    return app


def _unknown_route(discord, call):
    raise RuleBroken(0, "the stand-in has no such route", status=404)


async def _download(discord, request):
    file = discord.files.get(int(request.match_info["file_id"]))
    if file is None or file.data is None:
        raise web.HTTPNotFound
    return web.Response(body=file.data)


async def _serve(discord, template, handler, request):
    try:
        raw = await request.read()
    except ConnectionError:  # The program died in mid-request.
        return web.Response(status=400)
    entry = Request(f"{request.method} {request.path.removeprefix(PREFIX)}")
    discord.requests.append(entry)
    faults = discord.faults.take(entry.route)
    there, back = discord.take_latency()
    try:
        entry.body, uploads = _parse(request, raw)
        if there:
            await asyncio.sleep(there)
        headers = discord.limits and discord.limits.count(request.method, template, request.match_info)
        await _suffer(discord, [fault for fault in faults if not fault.applied])
        call = Call(request.match_info, request.query, entry.body, uploads)
        result = _carry_out(discord, template, handler, request, call)
        await _suffer(discord, [fault for fault in faults if fault.applied])
        response = (
            _json(result, 200, headers or _bucket_headers(template))
            if result is not None
            else web.Response(status=204, headers=headers)
        )
    except Refused as refusal:
        entry.code = refusal.code
        if isinstance(refusal, RuleBroken):
            discord.violations.append(Violation(entry.route, refusal.code, str(refusal)))
        response = _error(refusal)
    if back:
        discord.changed()
        await asyncio.sleep(back)
    entry.status = response.status
    discord.statuses[response.status] += 1
    discord.changed()
    return response


async def _suffer(discord, faults):
    for fault in faults:
        discord.changed()
        await fault.strike()


def _carry_out(discord, template, handler, request, call):
    authorized = request.headers.get("Authorization") == f"Bot {discord.token}"
    if template and not authorized and not template.startswith(TOKEN_IN_PATH):
        raise Refused(0, "401: Unauthorized", status=401)
    if any(len(data) > discord.upload_limit for _, data in call.uploads.values()):
        raise RuleBroken(40005)
    if call.uploads and discord.uploads_limited:
        raise Refused(400001)
    if discord.check_schema and call.body is not None:
        schema.check_body(request.method, template, call.body)
    try:
        if isinstance(call.body, dict):
            discord.emojis.require_known((call.body.get("data") or call.body).get("components") or ())
        return handler(discord, call)
    except (KeyError, TypeError, ValueError, AttributeError) as error:
        # Without the schema, this is how a body with a missing or mistyped field shows.
        raise RuleBroken(50035, repr(error)) from error


def _parse(request, raw):
    """The JSON body and the uploads. The body is already whole, so splitting it beats a streaming parser."""
    document, uploads = raw, {}
    # `request.content_type` would cost as much as all the rest of a request.
    if boundary := request.headers.get("Content-Type", "").partition("boundary=")[2].strip('"'):
        document = b"{}"
        for part in raw.split(b"--" + boundary.encode())[1:-1]:
            head, _, data = part[:-2].partition(b"\r\n\r\n")
            name = PART_NAME.search(head)
            if name is None:
                raise RuleBroken(50035, f"unknown form part {head!r}")
            if name[1] is None:
                document = data
            else:
                uploads[int(name[1])] = (name[2].decode(), data)
    try:
        return json.loads(document) if document else None, uploads
    except ValueError:
        raise RuleBroken(50109) from None


def _bucket_headers(template):
    """A roomy bucket. Without one, discord.py would send a route's requests one by one, and hide races."""
    if template.startswith(TOKEN_IN_PATH):
        return {}
    return {
        "X-RateLimit-Limit": "50",
        "X-RateLimit-Remaining": "49",
        "X-RateLimit-Reset-After": "0.1",
        "X-RateLimit-Reset": f"{time.time() + 0.1:.3f}",
    }


def _error(refusal):
    body, headers = {"code": refusal.code, "message": str(refusal)}, {}
    if refusal.status == 429:
        body |= {"retry_after": refusal.retry_after, "global": refusal.is_global}
        # discord.py takes a 429 without `Via` for a ban by Cloudflare, and does not retry.
        scope = "global" if refusal.is_global else "user"
        headers = {"Via": "1.1 google", "Retry-After": str(refusal.retry_after), "X-RateLimit-Scope": scope}
        if refusal.is_ban:
            del headers["Via"]
    return _json(body, refusal.status, headers)


def _json(body, status, headers):
    # discord.py reads JSON only if the content type has no charset.
    return web.Response(
        body=json.dumps(body).encode(), status=status, headers=headers, content_type="application/json"
    )
