"""One table as its players handle it, mostly of Twin Win."""

import re
from dataclasses import replace

from bot.engines.pieces import Move
from bot.engines.twinwin.board import INDEX, formations, legal_moves, move_top
from bot.engines.twinwin.state import Deed
from bot.tables.table import TABLE_SLOT
from bot.twinwin.pictures.goals import goal_name
from bot.words.catalogue import catalogue
from support.triovision.answers import right_answer

BUILDING_MOVE = Move("A1", "B1")


def countdown_in(message):
    return int(re.search(r"<t:(\d+):R>", message.text)[1])


class Match:
    def __init__(self, site, channel=None, names=("Ada", "Bo"), people=None):
        self.site = site
        self.channel = channel or site.channel()
        self.people = people or [site.discord.add_user(name) for name in names]
        self.id = self.message = self.table = None

    async def open(self, command="twinwin start", **options):
        opening = await self.people[0].command(self.channel, command, **options)
        self.id = await self.site.opened_by(opening)
        return await self.in_step()

    async def start(self, **options):
        """Twin Win between two people."""
        await self.open(opponent=self.people[1], **options)
        await self.people[1].press(self.message, "Join")
        return await self.in_step(lambda table: table.state)

    async def in_step(self, condition=lambda table: True):
        """Wait until the table meets the condition and its message shows what is stored."""
        self.message = await self.site.showing(self.id, condition)
        self.table = await self.site.stored(self.id)
        return self

    async def advanced(self, versions=1):
        version = self.table.version + versions
        return await self.in_step(lambda table: table.version >= version)

    async def run_out(self, timer):
        await self.site.run_out(self.id, timer)
        return await self.in_step()

    async def due_at(self):
        return dict(await self.site.store.games.due_times([self.id]))[self.id]

    def person_at(self, seat):
        return self.site.discord.users[self.table.seats[seat].user_id]

    @property
    def on_turn(self):
        return self.person_at(self.table.state.turn)

    @property
    def waiting(self):
        return next(person for person in self.people if person is not self.on_turn)

    @property
    def quiet_move(self):
        """One that builds nothing, so that the game goes on whatever was dealt."""
        board = self.table.state.board
        return next(move for move in legal_moves(board) if not formations(move_top(board, move)))

    @property
    def edits(self):
        """The route pattern of the table's edits, while no other interaction shows it."""
        return f"PATCH /webhooks/*/{self.table.posts.messages[TABLE_SLOT].token}/*"

    def goals(self, person):
        goals = self.table.state.players[self.table.seat_of(person.id)].goals
        return [goal_name(goal, catalogue()) for goal in goals]

    def count(self, deed=Deed.MOVED):
        return sum(event.deed is deed for event in self.table.state.history)

    def press_move(self, message=None):
        return self.on_turn.press(message or self.message, str(self.quiet_move))

    def type_move(self):
        return self.on_turn.command(self.channel, "twinwin move", move=str(self.quiet_move))

    def swap(self):
        """It is answered in private, so the table must be updated by an edit."""
        return self.on_turn.command(self.channel, "twinwin swap", goal=self.goals(self.on_turn)[0])

    async def move(self, typed=False):
        answer = await (self.type_move() if typed else self.press_move())
        await self.advanced()
        return answer

    async def play_round(self):
        """Everybody has a turn, so that the result is rated."""
        for _ in range(2 * len(self.people)):
            await self.move()
        return self

    async def build_goal_of_waiting_player(self):
        """On a rigged board, the player on turn completes the other's goal. Gives its holder."""
        holder, state = self.waiting, self.table.state
        *base, top = pyramids = state.players[self.table.seat_of(holder.id)].goals[0].pyramids
        board = [tuple(each for each in stack if each not in pyramids) for stack in state.board]
        board[INDEX[BUILDING_MOVE.source]] += (top,)
        board[INDEX[BUILDING_MOVE.target]] += tuple(base)
        await self.site.rewrite(replace(self.table, state=replace(state, board=tuple(board))))
        await self.on_turn.press(self.message, str(BUILDING_MOVE))
        await self.advanced()
        return holder

    def answer_rightly(self, person):
        """In Triovision."""
        return type_right_answer(person, self.channel, self.table.state)

    async def end(self):
        moderator = self.site.discord.add_user("Moderator", permissions=["manage_messages"])
        await moderator.command(self.channel, "end")
        return await self.in_step(lambda table: table.closing)

    async def assert_channel_is_free(self):
        lobby = await Match(self.site, self.channel, people=self.people).open()
        await self.people[0].command(self.channel, "end")
        await lobby.advanced()

    async def assert_goes_on(self):
        """A move counts once, the channel shows one table, and it is free once the game has ended."""
        before = self.count()
        await self.move()
        assert self.count() == before + 1
        await self.site.discord.until(lambda: tables_in(self.channel) == [self.message])
        await self.end()
        await self.assert_channel_is_free()


def type_right_answer(person, channel, state):
    call = right_answer(state)
    moves = ", ".join(map(str, call.moves))
    return person.command(channel, "deadend" if call.dead_end else "stop", card=call.card, move=moves)


def tables_in(channel):
    """The messages that look like a table at which something can be done."""
    announcements = [each for each in channel.messages if "To the table" in each.labels]
    playable = (each for each in channel.messages if {"Join", "Not mine", "Stop"} & set(each.labels))
    return [each for each in playable if each not in announcements]


async def told(interaction):
    """What only the person who acted is told, even if that comes after a deferral."""
    await interaction

    def private_answers():
        return [each for each in interaction.written if each.ephemeral]

    return (await interaction.user.discord.until(private_answers))[-1]
