"""What the bot stores, a person's own data as a file, and the steps of `/forgetme`."""

from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

from discord import AppInfo, ButtonStyle

from bot.ui.screen import Button, Download, Link, Row, Screen
from bot.ui.tags import Tag
from bot.words.catalogue import Catalogue

MOST_BYTES = 10 * 2**20
"""Discord's limit for a file."""
_NAME = "twinvision-data"


def privacy_screen(application: AppInfo | None, say: Catalogue) -> Screen:
    """With the operator's own policy, if the developer portal links to one. Two labels overflow a phone."""
    policy_url = application and application.privacy_policy_url
    policy = [Row([Link(say("button-privacy-policy"), policy_url)])] if policy_url else []
    return Screen(
        [say("help-privacy"), Row([Button(say("button-download-data"), Tag("export-me"))]), *policy]
    )


def download_screen(exported: bytes, say: Catalogue) -> Screen:
    """A file that is too large goes into an archive, which blocks for a while."""
    file = Download(f"{_NAME}.json", exported)
    if len(exported) > MOST_BYTES:
        with ZipFile(packed := BytesIO(), "w", ZIP_DEFLATED) as archive:
            archive.writestr(file.name, exported)
        file = Download(f"{_NAME}.zip", packed.getvalue())
    return Screen(
        [say("export-too-large")] if len(file.content) > MOST_BYTES else [say("export-ready"), file]
    )


def forget_screen(say: Catalogue) -> Screen:
    confirm = Button(say("button-forget"), Tag("forget"), ButtonStyle.danger)
    return Screen([say("forget-question"), Row([confirm, Button(say("button-cancel"), Tag("keep-me"))])])


def forgetting_screen(is_done: bool, say: Catalogue) -> Screen:
    if is_done:
        return Screen([say("forget-done")])
    return Screen([say("forget-begun"), Row([Button(say("button-check-again"), Tag("forget.check"))])])
