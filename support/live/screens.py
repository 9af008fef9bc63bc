"""Every screen of the live page, as the frames that the real table sends for it, each at its fullest."""

from dataclasses import replace
from typing import NamedTuple

from bot.engines.pieces import Move
from bot.engines.protocol import GameReason, Leave, Refusal
from bot.engines.triovision import state as triovision
from bot.engines.triovision.attempts import TIMEOUTS_LIMIT
from bot.engines.triovision.search import nearest_card
from bot.engines.twinwin import state as twinwin
from bot.engines.twinwin.board import GOALS
from bot.engines.twinwin.rules import LOST_TURNS_LIMIT
from bot.players.protocol import Level
from bot.tables.finished.summary import RANKING_SIZE
from bot.tables.requests import End, Join
from bot.web.page_texts import refusal_text
from bot.words.catalogue import catalogue
from support.alt_text import way_to
from support.live.room import move_text, quiet_move
from support.triovision.answers import right_answer

LONGEST_NAME = "Maximiliane Wolfeschlegelsteinha"
WATCHER = 99
SIX = range(1, 7)


class Screen(NamedTuple):
    name: str
    frame: dict
    dialog: str | None = None
    refusal: str | None = None
    bye: str | None = None


class Screens:
    """Plays in a `LiveRoom`, and lists what is `shown`. The order matters: a rematch keeps the last board."""

    def __init__(self, room, language):
        self._room, self._language = room, language
        self.shown, self.words = [], None

    async def twinwin(self):
        room = self._room
        await self._lobbies("twinwin", twinwin.Options(twinwin.Pace.RELAXED), computers=1)
        table = await room.rig(await room.twin_win((1, 2, 3)), turn=0)
        one, two, three, watcher = [await self._page(each, table) for each in (1, 2, 3, WATCHER)]
        await self._add("first turn", one, dialogs=True)
        await self._add("watcher", watcher)
        for page in (one, one, two, two, three, three, one):
            await page.do(quiet_move(await room.load(table)))
        await self._add("moves", one, refused=twinwin.TwinWinReason.PAUSED)
        for page in (two, three):
            await page.do("offer-draw")
        await self._add("draw offered", one, expects="offer")
        await self._add("draw offer made", two)
        state = (await room.load(table)).state
        goal = next(each for each in GOALS if each in state.pile)
        while not state.pause and not state.ending:
            await room.act(state.turn + 1, table, way_to(goal, state.board)[0])
            state = (await room.load(table)).state
        for page in (one, two, watcher):
            await self._add("pause", page)
        await self._win((one, two, three), table)
        await self._add("ending", one)
        await two.do("rematch")
        await self._add("rematch", one, expects="rematch")
        await self._add("rematch for a watcher", watcher)

        table = await room.twin_win((11, 12, 13), rated=False)
        players = tuple(replace(each, lost_turns=LOST_TURNS_LIMIT - 1) for each in table.state.players)
        await self._add(
            "last chance", await self._page(11, await room.rig(table, players=players)), dialogs=True
        )

        await self._sudden_death((41, 42))
        await self._sudden_death((43, 44, 45))

        await room.tournament((14, 15))
        table = await room.table_of(14)
        page = await self._page(14, table)
        for _ in range(4):
            table = await room.load(table)
            move = Move(*quiet_move(table).split()[1:])
            await room.act(table.people[table.state.turn], table, move)
        await page.do("offer-draw")
        await self._add("tournament", page)
        await room.beat(14)
        await self._add("tournament's ending", page)

    async def _sudden_death(self, people):
        room, options = self._room, twinwin.Options(twinwin.Pace.BLITZ, sudden_death=True)
        lobby = await room.open("twinwin", options, host=people[0] + 10)
        await self._add("sudden death's lobby", await self._page(WATCHER, lobby))
        table = await room.start("twinwin", options, people)
        await self._add("before sudden death", await self._page(people[0], table), dialogs=True)
        table = await room.rig(table, turns_played=twinwin.SUDDEN_DEATH.first_turn - len(people) - 1)
        page = await self._page(people[1], table)
        while not (table := await room.load(table)).closing:
            await room.act(table.people[table.state.turn], table, Move(*quiet_move(table).split()[1:]))
            await self._add(f"sudden death, after turn {table.state.turns_played + 1}", page)

    async def _win(self, pages, table):
        while not (state := (await self._room.load(table)).state).ending:
            if claimer := next((each for each in pages if "claim" in each.frame["legal"]), None):
                await claimer.do("claim")
            elif state.pause:
                await pages[state.pause.waiting_for[0]].do("not-mine")
            else:
                await pages[state.turn].do(move_text(way_to(state.players[0].goals[0], state.board)[0]))

    async def triovision(self):
        await self._lobbies("triovision", triovision.Options(cards=12, mirrors=True), computers=4)
        await self._classic()
        await self._dashing()
        await self._daily()

    async def _lobbies(self, game, options, computers):
        room = self._room
        table = await room.open(game, options, host=21, computers=(Level.MEDIUM,) * computers)
        host, guest = await self._page(21, table), await self._page(22, table)
        await self._add("lobby", host, refused=GameReason.OUTDATED)
        await self._add("lobby for a guest", guest)
        await room.act(22, table, Join())
        await self._add("full lobby", await self._page(WATCHER, table))
        await room.act(21, table, End())
        await self._add("closed lobby", host)
        table = await room.open(game, options, host=23, invited=(24, 25))
        host, guest = await self._page(23, table), await self._page(24, table)
        await self._add("invitation", guest)
        await guest.do("decline")
        await self._add("invitation declined", host)

    async def _classic(self):
        room = self._room
        table = await room.triovision(range(31, 36), triovision.Options(cards=6))
        await self._add("watcher who may join", await self._page(WATCHER, table))
        table = await room.triovision(SIX, triovision.Options(cards=6, mirrors=True))
        one, two = await self._page(1, table), await self._page(2, table)
        await self._add("classic", one, dialogs=True, refused=GameReason.OUTDATED)
        await self._add("watcher", await self._page(WATCHER, table))
        await room.act(1, table, triovision.Call(card=1))
        await self._add("another's call", two)
        await room.wait(13)
        await self._add("sitting out", one, expects="clock")
        await room.wait(15)
        for user_id in SIX:
            await room.wait(2)
            table = await room.act(user_id, table, right_answer(table.state))
        await self._add("shared win", one)
        await two.do("rematch")
        await self._add("rematch", two, expects="rematch")

        table = await room.triovision((41, 42))
        state = table.state
        far = next(
            each for each in state.cards if nearest_card(state.board, {each.number: each.card}, False)[1] > 1
        )
        players = tuple(replace(each, timeouts=TIMEOUTS_LIMIT - 1) for each in state.players)
        page = await self._page(41, await room.rig(table, cards=(far,), players=players))
        for action in ("dead-end", f"card {far.number}"):
            assert await page.do(action) is None
            await self._add("dead end at the last chance", page)
        for _ in range(2):
            sources, targets = page.frame["moves"][0]
            await page.do(f"move {sources[:2]} {targets[:2]}")
        await self._add("after the attempt", page)

    async def _dashing(self):
        room, options = self._room, triovision.Options(triovision.Mode.DASHING)
        table = await room.triovision(range(51, 57), options)
        await self._add("Dashing for six", await self._page(53, table))
        await self._add("Dashing for a watcher", await self._page(WATCHER, table))
        for hand in (10, 12, 21, 32):
            table = await room.triovision((60 + hand, 160 + hand), options)
            drawn = [
                triovision.FaceUp(21 + at, each, 0) for at, each in enumerate(table.state.pile[: hand - 10])
            ]
            table = await room.rig(table, cards=(*table.state.cards, *drawn), steal=triovision.Steal(0, 1))
            await self._add(f"give one of {hand}", await self._page(60 + hand, table))
        await self._add("waiting for a gift", page := await self._page(table.people[1], table))
        await room.act(table.people[0], table, Leave(resigns=True))
        await self._add("resignation", page)

    async def _daily(self):
        room = self._room
        for user_id in range(201, 201 + RANKING_SIZE):
            table = await room.daily(user_id, name=LONGEST_NAME)
            await room.solve(await room.rig(table, target=1))
        table = await room.daily(200)
        page = await self._page(200, table)
        await self._add("daily", page, dialogs=True)
        for action in ("first-hint", "hint"):
            await page.do(action)
        await self._add("hints", page)
        await room.solve(table, 1)
        await self._add("daily's end", page, expects="ranking")

    async def _page(self, user_id, table):
        return await self._room.page(user_id, table, language=self._language)

    async def _add(self, name, page, dialogs=False, refused=None, expects="status"):
        await self._room.wait(0)
        assert page.frame.get(expects), name
        names = {seat: each.replace("player", LONGEST_NAME) for seat, each in page.frame["names"].items()}
        frame, self.words = page.frame | {"names": names}, page.words
        self.shown.append(Screen(name, frame))
        if dialogs:
            self.shown += [Screen(f"{name}: {each}", frame, each) for each in ("rules", "leaving")]
        if refused:
            text = refusal_text(Refusal(refused), catalogue(self._language))
            self.shown += [Screen(f"{name}: {each}", frame, **{each: text}) for each in ("refusal", "bye")]
