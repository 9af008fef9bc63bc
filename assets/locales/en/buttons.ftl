## Button labels. Three stand side by side on a phone, so keep them short.

button-join = Join
button-start = Start
button-leave = Leave
button-decline = Decline
button-add-computer = Add computer
button-remove-computer = Remove
button-level = { $level ->
        [easy] Easy
        [medium] Medium
       *[hard] Hard
    }
button-tutorial = Tutorial
button-rematch = Rematch
button-replay = Replay
button-share = Share
button-resign = Resign
button-hand-over = Let a computer play on
button-play-live = Play live
button-open-live = Open the live table

button-goals = Goals
button-swap = Swap
button-swap-goal = Swap { $goal }
button-claim = Claim
button-not-mine = Not mine
button-undo = Undo
button-offer-draw = Offer draw
button-accept-draw = Accept draw
button-to-table = To the table

button-stop = Stop
button-another-stop = Stop!
button-dead-end = Dead end
button-hint = Hint
button-back = Back
button-give = Give { $card }

button-twinwin-lesson = Twin Win tutorial
button-triovision-lesson = Triovision tutorial
button-privacy = Privacy
button-privacy-policy = Privacy policy
button-terms = Terms of service
button-download-data = Download my data
button-commands = Commands
button-previous = Previous
button-next = Next
button-finish = Finish
button-play-computer = Play the computer
button-forget = Forget me
button-check-again = Check again
button-cancel = Cancel
button-threads = Threads: { $state ->
        [on] on
       *[off] off
    }
button-slow-clocks = Slower clocks: { $state ->
        [on] on
       *[off] off
    }
button-all-icons = All pieces: { $state ->
        [on] on
       *[off] off
    }

button-withdraw = Withdraw
button-standings = Standings
button-ready = Ready
button-export = Export
button-start-now = Start now
button-next-round = Next round now
button-play = Play
button-all-time = All time
button-season = This month
button-end-all = End all

button-review = Review
button-key-moment = Key moment
button-try = Try from here
button-give-up = Give up

button-daily = Daily
button-puzzle = Puzzle
button-learn = Learn
button-daily-here = Post the daily here
button-start-computer = Against the computer
button-start-live = Live
button-start-blitz = Blitz
button-start-relaxed = Relaxed
button-start-solo = Solo
button-start-classic = Classic
button-start-dashing = Dashing
button-start-duel = Duel
button-result = Result
button-next-table = Next game
button-notify-mention = Mention
button-notify-dm = DM
button-notify-off = Off
button-i-am-back = I am back
