"""A player's goal cards: in their DM, and in private answers under the table."""

from discord import ButtonStyle

from bot.engines.twinwin.board import Formation
from bot.engines.twinwin.state import ACTIONS_PER_TURN, Pace
from bot.twinwin.chat.buttons import claim_button
from bot.twinwin.chat.status import TwinWinScene
from bot.twinwin.pictures.goals import goal_name, goal_names, goals_picture, goals_strip
from bot.ui import wording
from bot.ui.layouts.scene import SideMessage
from bot.ui.screen import Block, Button, Link, Row, Screen, lines


def direct_messages(scene: TwinWinScene) -> dict[str, SideMessage]:
    """The viewer's cards, and an alert while one of their goals stands."""
    view, say = scene.view, scene.say
    back = Link(say("button-to-table"), wording.url(scene.venue))
    cards = goals_picture(view.goals, say)
    others = [sitter for seat, sitter in enumerate(scene.seats) if seat != view.viewer]
    against = "-# " + say("against", players=say.join(wording.name(each, say) for each in others))
    if view.result:
        over = Screen([lines(say("twinwin-goals-over"), against), cards, Row([back])])
        return {"goals": SideMessage(over, view.viewer)}

    def buttons(stands_out: bool) -> Row:
        return Row([claim_button(scene, on_table=False, stands_out=stands_out), back])

    blocks: list[Block]
    if scene.venue.is_bots_dm:  # In the bot's DM, the cards are right under the table.
        blocks = ["-# " + say("twinwin-secret-goals"), goals_strip(view.goals, say)]
    else:
        blocks = [
            lines(say("twinwin-your-goals", goals=goal_names(view.goals, say)), against),
            cards,
            buttons(False),
        ]
    is_relaxed = view.pace is Pace.RELAXED  # It may start at night, and a notice tells of that.
    messages = {
        "goals": SideMessage(
            Screen(blocks, silent=is_relaxed), view.viewer, holds_clocks=_waits_for_goals(scene)
        )
    }
    if formation := _own_formation(scene):
        alert = say("twinwin-alert", goal=goal_name(formation.goal, say), space=formation.space)
        messages["alert"] = SideMessage(Screen([alert, buttons(True)]), view.viewer, urgent=True)
    return messages


def goals_screen(scene: TwinWinScene, new: int | None = None) -> Screen:
    """The viewer's cards, short enough to leave the board on screen. `new` is a new card's slot."""
    view, say = scene.view, scene.say
    if new is None:
        text = say("twinwin-lesson-goals" if scene.is_lesson else "twinwin-secret-goals")
    else:
        text = say("twinwin-new-goal", goal=goal_name(view.goals[new], say))
    blocks: list[Block] = [f"-# {text}", goals_strip(view.goals, say, new)]
    if _own_formation(scene) and not view.result:
        blocks.append(Row([claim_button(scene, on_table=False, stands_out=True)]))
    return Screen(blocks)


def swapped_screen(scene: TwinWinScene, new: int) -> Screen:
    if formation := scene.view.winning_formation:
        return Screen([scene.say("twinwin-swap-won", goal=goal_name(formation.goal, scene.say))])
    if scene.view.finish:
        drawn = goal_name(scene.view.goals[new], scene.say)
        return Screen([scene.say("twinwin-swap-won-by-sudden-death", goal=drawn)])
    return goals_screen(scene, new)


def swap_screen(scene: TwinWinScene) -> Screen:
    say, goals = scene.say, scene.view.goals
    choices = [
        Button(
            say("button-swap-goal", goal=goal_name(goal, say)),
            scene.tag("twinwin.swap", slot, dated=True, on_table=False),
            ButtonStyle.primary,
        )
        for slot, goal in enumerate(goals)
    ]
    return Screen([say("twinwin-choose-swap"), goals_strip(goals, say), Row(choices)])


def _waits_for_goals(scene: TwinWinScene) -> bool:
    """Whether the viewer's first turn has come, and only the DM would show them their goals."""
    view = scene.view
    is_untouched = view.actions_left == ACTIONS_PER_TURN and not view.pause
    is_first_turn = view.viewer == view.turn and view.turns_played < len(view.players)
    return is_first_turn and is_untouched and scene.seats[view.turn].user_id not in scene.live


def _own_formation(scene: TwinWinScene) -> Formation | None:
    return next((each for each in scene.view.formations if each.goal in scene.view.goals), None)
