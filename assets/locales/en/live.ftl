## The live table. In its texts only **bold** is markup.

player-live = { $player } ⚡live
live-link = This link is yours alone, so do not share it. It works once, within { $minutes } minutes.
live-twinwin-first-turn = Build either of your goals to win. Tap or drag the top pyramid of a stack along an arrow.
live-twinwin-paused = **Whose { $goal }?** Waiting for { $players }.
live-last-chance = ⚠️ { $text } · the seat is at stake
live-find-a-move = Can one move build a card? Tap it, then move the piece.
live-called-stop = **{ $player } called Stop!**
live-called-dead-end = **{ $player } is right: a dead end!**
live-goes-for = **{ $player } goes for card { $card }.**
live-give = **{ $player }, choose a card to give { $victim }.**
live-sitting-out = You sit out after your miss.
live-next-in-chat = Your next game of the tournament is announced in Discord.
live-unexpected-error = Something went wrong on my side. The game is safe: please try again.
live-refusal-outdated = The board changed just before that, so it did not count and cost you nothing.
live-refusal-game-over = The game has just ended.
live-refusal-wrong-channel = The server allows no new games in this channel. Start the next one in Discord.
live-refusal-thread-wait = The channel has another game, and Discord lets me open no thread just now. Try again in a few minutes.
live-refusal-triovision-name-card-first = Tap a card first.

page-title = Twinvision: the live table
page-connecting = Connecting…
page-offline = The connection is lost. Reconnecting…
page-no-link = To play here, use /live in Discord, where your game is. It gives you a personal link.
page-no-script = The live table needs JavaScript. The game in Discord does not.
page-position = Position
page-board = Board
page-you = you
page-live = playing live
page-can-go = can move here
page-empty = empty
page-sound = Sound
