## The welcome card, /play and Challenge.

welcome-title = Two board games for this server
welcome-twinwin = { "" }**Twin Win**: move shared pyramids until one of your secret goals stands.
welcome-triovision = { "" }**Triovision**: be the first to match a card with one move.
welcome-command = `/play` is the one command to remember.

play-newcomer = New here? A tutorial teaches you a game in a minute, and only you see it.
play-waiting = Waiting for you
play-more = `/games` lists { $count } more.
play-start = Start something
play-twinwin-computer = { "" }**Against the computer** ({ $level }): at once, with no clock.
play-twinwin-live = { "" }**Live**: a table for 2 or 3 who are here now.
play-twinwin-blitz = { "" }**Blitz**: the same, with seconds to think.
play-twinwin-relaxed = { "" }**Relaxed**: over days. I tell you when it is your turn.
play-triovision-computer = { "" }**Against the computer** ({ $level }): a short race.
play-triovision-solo = { "" }**Solo**: against the clock.
play-triovision-classic = { "" }**Classic**: a race for all who are here now.
play-triovision-dashing = { "" }**Dashing**: be the first to get rid of your cards.
play-triovision-duel = { "" }**Duel**: two play the same cards, each in their own time.

challenge-title = Challenge { $player }
challenge-now = Now, if you are both here:
challenge-apart = Or over days, each in your own time:
