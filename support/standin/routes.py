"""What each REST route does. Paths are spelt as in Discord's OpenAPI description."""

from support.standin.errors import Refused, RuleBroken, require
from support.standin.messages import Message
from support.standin.places import PRIVATE_THREAD, PUBLIC_THREAD, TEXT_CHANNEL, permission_bits

COMMANDS = "/applications/{application_id}/commands"
EMOJIS = "/applications/{application_id}/emojis"
CHANNEL = "/channels/{channel_id}"
MESSAGE = CHANNEL + "/messages/{message_id}"
WEBHOOK = "/webhooks/{webhook_id}/{webhook_token}"
WEBHOOK_MESSAGE = WEBHOOK + "/messages/{message_id}"
NONCE_SECONDS = 120
ROUTES = []


def route(method, template):
    def register(handler):
        ROUTES.append((method, template, handler))
        return handler

    return register


@route("GET", "/users/@me")
def get_bot(discord, call):
    return discord.bot.payload()


@route("GET", "/applications/@me")
@route("GET", "/oauth2/applications/@me")
def get_application(discord, call):
    return {
        "id": str(discord.bot.id),
        "name": discord.bot.name,
        "description": "",
        "icon": None,
        "bot_public": True,
        "bot_require_code_grant": False,
        "owner": discord.owner.payload(),
        "verify_key": "0" * 64,
        "flags": 0,
        "approximate_guild_count": sum(guild.has_bot for guild in discord.guilds),
        "integration_types_config": {
            "0": {"oauth2_install_params": {"scopes": discord.install_scopes, "permissions": "0"}},
            "1": {},
        },
        "privacy_policy_url": discord.privacy_policy_url,
        "terms_of_service_url": discord.terms_of_service_url,
    }


@route("GET", "/gateway/bot")
def get_gateway(discord, call):
    gateway = discord.gateway
    limit = {
        "total": 1000,
        "remaining": gateway.log_ins_left,
        "reset_after": round(1000 * gateway.log_ins_reset_in),
        "max_concurrency": gateway.max_concurrency,
    }
    return {"url": discord.gateway.url, "shards": discord.shards, "session_start_limit": limit}


@route("GET", COMMANDS)
def list_commands(discord, call):
    return _commands(discord, call).listing(with_localizations=call.flag("with_localizations"))


@route("PUT", COMMANDS)
def overwrite_commands(discord, call):
    _commands(discord, call).overwrite(call.body or [])
    return discord.commands.listing(with_localizations=True)


@route("GET", EMOJIS)
def list_emojis(discord, call):
    return {"items": [discord.emojis.payload(name) for name in discord.emojis.ids]}


@route("POST", EMOJIS)
def create_emoji(discord, call):
    discord.emojis.upload(call.body["name"], call.body["image"])
    return discord.emojis.payload(call.body["name"])


@route("POST", "/interactions/{interaction_id}/{interaction_token}/callback")
def answer_interaction(discord, call):
    interaction = discord.interactions.get(call.parameters["interaction_token"])
    if interaction is None or interaction.id != call.id("interaction_id"):
        raise RuleBroken(10062)
    interaction.respond(call.body["type"], call.body.get("data") or {}, call.uploads)
    return interaction.callback_payload() if call.flag("with_response") else None


@route("POST", WEBHOOK)
def follow_up(discord, call):
    return _interaction(discord, call).follow_up(call.body, call.uploads).payload()


@route("GET", WEBHOOK_MESSAGE)
def get_answer(discord, call):
    interaction = discord.interactions.get(call.parameters["webhook_token"])
    if interaction and not interaction.callback_type:
        # Not the program's fault: after a crash, only asking tells it whether its reply got through.
        raise Refused(10015)
    return _interaction(discord, call).find(call.parameters["message_id"]).payload()


@route("PATCH", WEBHOOK_MESSAGE)
def edit_answer(discord, call):
    interaction = _interaction(discord, call)
    return interaction.edit(
        interaction.find(call.parameters["message_id"]), call.body, call.uploads
    ).payload()


@route("DELETE", WEBHOOK_MESSAGE)
def delete_answer(discord, call):
    interaction = _interaction(discord, call)
    interaction.delete(interaction.find(call.parameters["message_id"]))


@route("POST", "/users/@me/channels")
def open_dm(discord, call):
    user = discord.users.get(int(call.body["recipient_id"]))
    if user is None:
        raise Refused(10013)
    if user.dm_refusal == 40003:
        raise Refused(40003)
    return user.dm.payload()


@route("GET", CHANNEL)
def get_channel(discord, call):
    return _channel(discord, call).payload()


@route("PATCH", CHANNEL)
def edit_thread(discord, call):
    thread = _channel(discord, call)
    if not thread.parent or thread.locked or call.body.get("locked"):
        raise Refused(50013)
    archived = call.body.get("archived")
    if archived is not False:
        thread.require_unarchived()
    thread.name = call.body.get("name", thread.name)
    if archived:
        thread.archive()
    else:
        thread.unarchive()
    return thread.payload()


@route("DELETE", CHANNEL)
def delete_thread(discord, call):
    thread = _channel(discord, call, "manage_threads")
    thread.delete()
    return thread.payload()


@route("POST", CHANNEL + "/messages")
def create_message(discord, call):
    channel = _channel(discord, call)
    channel.require("send_messages_in_threads" if channel.parent else "send_messages")
    if not channel.guild and (refusal := channel.recipients[0].dm_refusal) not in (None, 40003):
        raise Refused(refusal)
    channel.wake()
    channel.require_unarchived()
    nonce = call.body.get("nonce") if call.body.get("enforce_nonce") else None
    require(len(str(nonce)) <= 25, "a nonce has at most 25 characters")
    message = discord.nonces.get(nonce)  # Even one that has been deleted, or is in another channel.
    if message is None or message.seconds_old > NONCE_SECONDS:
        message = Message(channel, nonce=nonce).post(call.body, call.uploads)
        if nonce:
            discord.nonces[nonce] = message
    return message.payload()


@route("GET", CHANNEL + "/messages")
def list_messages(discord, call):
    channel = _channel(discord, call)
    if not channel.app_permissions & permission_bits("read_message_history"):
        return []
    earlier = [each for each in channel.messages if each.id < int(call.query.get("before", 1 << 63))]
    return [each.payload() for each in earlier[::-1][: int(call.query.get("limit", 50))]]


@route("GET", "/guilds/{guild_id}/members/{user_id}")
def get_member(discord, call):
    user = discord.users.get(call.id("user_id"))
    if user is None:
        raise Refused(10013)
    if user.has_left:
        raise Refused(10007)
    return user.member_payload() | {"user": user.payload()}


@route("GET", MESSAGE)
def get_message(discord, call):
    return _message(discord, call, "read_message_history").payload()


@route("PATCH", MESSAGE)
def edit_message(discord, call):
    message = _message(discord, call)
    message.count_channel_edit()
    return message.edit(call.body, call.uploads).payload()


@route("DELETE", MESSAGE)
def delete_message(discord, call):
    message = _message(discord, call)
    message.channel.require_unarchived()
    message.delete()


@route("POST", CHANNEL + "/threads")
def create_thread(discord, call):
    return _start_thread(_channel(discord, call), call, call.body.get("type") or PRIVATE_THREAD)


@route("POST", MESSAGE + "/threads")
def create_thread_from_message(discord, call):
    message = _message(discord, call)
    if message.id in discord.channels:
        raise Refused(160004)
    return _start_thread(message.channel, call, PUBLIC_THREAD, message.id)


def _start_thread(channel, call, kind, thread_id=None):
    if channel.kind != TEXT_CHANNEL:
        raise RuleBroken(50024)
    channel.require("create_public_threads" if kind == PUBLIC_THREAD else "create_private_threads")
    return channel.add_thread(call.body["name"], kind=kind, thread_id=thread_id).payload()


def _commands(discord, call):
    if call.id("application_id") != discord.bot.id:
        raise RuleBroken(50001, "another application's commands")
    return discord.commands


def _interaction(discord, call):
    interaction = discord.interactions.get(call.parameters["webhook_token"])
    if interaction is None or call.id("webhook_id") != discord.bot.id:
        raise RuleBroken(50027)
    interaction.require_token()
    return interaction


def _channel(discord, call, *permissions):
    channel = discord.channels.get(call.id("channel_id"))
    if channel is None:
        raise Refused(10003)
    channel.require(*permissions)
    if call.uploads:
        channel.require("attach_files")
    return channel


def _message(discord, call, *permissions):
    return _channel(discord, call, *permissions).message(call.id("message_id"))
