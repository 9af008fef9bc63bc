## `twinvision demo`: the terminal, the page, and the server that the page shows.

demo-running =
    The demo is running at { $address }
    You are Fox, and play Twin Win against the computer: press Goals to see what to build. Triovision is at the top.
    Type / for commands, and switch "Viewing as" to play the other seats.
    Ctrl+C stops it. Nothing is kept.
demo-port-unusable = The demo cannot use port { $port }: { $cause }. Choose another with --port, or leave that out to get a free one.

demo-title = Twinvision demo
demo-bot = Twinvision
demo-channel = games
demo-moderators = Moderators
demo-champion = Champion
demo-players = Players
demo-viewer = { $number ->
        [1] Fox
        [2] Owl
        [3] Bear
        [4] Hare
        [5] Wolf
       *[6] Lynx
    }
demo-new-game = Play the computer:
demo-close-table = Close table
demo-skip-day = Skip a day
demo-skip-to-event = Skip to the tournament's next step
demo-restart = Restart the bot
demo-close-dms = My DMs are closed
demo-challenge = Challenge…
demo-tip = Type / below for commands, such as /help or /play.
demo-dismiss = Dismiss
demo-viewing-as = Viewing as
demo-more = More
demo-end = End the demo
demo-earlier = Earlier messages
demo-later = Later messages
demo-only-you = Only you can see this
demo-place = Channel, thread or DM
demo-dm = Your DMs
demo-new-dm = Twinvision has sent you a DM. Open it
demo-new-mention = You are mentioned in { $place }. Open it
demo-failed = That did not go through. Try again.

## The command bar.

demo-line = Message, or / for commands
demo-send = Send
demo-clear = Clear
demo-suggestions = Suggestions
demo-not-a-command = You have no such command here. Type / alone to see your commands.
demo-choose-command = Choose a command from the list.
demo-option-needed = Fill in “{ $option }” first.
demo-no-options = Nothing may follow /{ $command }.
demo-unknown-option = After /{ $command }, begin each value with one of these: { $options }
demo-not-a-choice = “{ $option }” takes one of these: { $choices }.
demo-wrong-value = “{ $option }” takes a whole number from { $least } to { $most }.
demo-wrong-length = “{ $option }” takes { $least } to { $most } characters.
