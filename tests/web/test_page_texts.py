"""Whatever can reach the page is said in the page's own terms."""

import re

import pytest

from bot.community.reasons import CommunityReason
from bot.engines.protocol import GameReason, Refusal
from bot.engines.triovision.state import TriovisionReason
from bot.engines.twinwin.state import TwinWinReason
from bot.games import LIVE_GAMES
from bot.tables.requests import TableReason
from bot.web.messages import LiveReason
from bot.web.page_texts import refusal_text, words_for
from bot.words.catalogue import LANGUAGES, LOCALES, catalogue
from support.live.chat_words import chat_words

ONLY_FOR_COMMANDS = {
    TriovisionReason.CARDS_OUT_OF_RANGE,
    TriovisionReason.CARDS_IN_DASHING,
    TwinWinReason.NO_SUCH_GOAL,
    TwinWinReason.DAYS_ARE_RELAXED,
}
REASONS = {
    *GameReason,
    *TableReason,
    *TwinWinReason,
    *TriovisionReason,
    *LiveReason,
    CommunityReason.LINK_SPENT,
    CommunityReason.SESSION_ENDED,
    CommunityReason.NOT_PLAYED_LIVE,
    CommunityReason.TIMED_OUT,
    CommunityReason.NOT_A_MEMBER,
    CommunityReason.ALREADY_SHARED,
    CommunityReason.VOIDED,
    CommunityReason.SHARING_IS_FOR_PLAYERS,
    CommunityReason.SHARE_IN_CHAT,
} - ONLY_FOR_COMMANDS
DETAILS = dict.fromkeys(
    ["seat", *re.findall(r"\$(\w+)", (LOCALES / "en" / "refusals.ftl").read_text(encoding="utf-8"))], 2
)


@pytest.mark.parametrize("language", LANGUAGES)
def test_refusals_and_rules_name_no_command_and_no_button_that_the_page_lacks(language):
    say = catalogue(language)
    texts = {reason: refusal_text(Refusal(reason, **DETAILS), say) for reason in REASONS}
    texts |= {name: "\n".join(words_for(game, say)["rules"]) for name, game in LIVE_GAMES.items()}
    assert {name: text for name, text in texts.items() if not text or chat_words(text, say)} == {}


@pytest.mark.parametrize(
    ("refusal", "text"),
    [
        (Refusal(GameReason.TABLE_FULL), "Every seat at this table is taken."),
        (Refusal(TwinWinReason.NOT_YOUR_TURN, seat=1), "It is <@1>'s turn."),
        (
            Refusal(CommunityReason.LINK_SPENT),
            "This link has been used, or is too old. For a new one, use /live in Discord.",
        ),
    ],
)
def test_refusal_keeps_its_reason_and_any_advice_that_holds_on_the_page(refusal, text):
    assert refusal_text(refusal, catalogue()) == text
