and-more = und { $count } weitere
games-own = Deine Tische
games-your-move = Du bist dran
games-to-join = Suchen Mitspielende
games-to-watch = Partien zum Zuschauen
games-none = Hier ist kein Tisch offen. Starte einen mit `/play`.
games-none-anywhere = Du hast auf keinem Server einen offenen Tisch. Starte einen mit `/play`.
next-table = Auch das wartet auf dich: **{ $table }**{ $more ->
        [0] { "" }
       *[other] { " " }und { $more } mehr
    }
end-question = { $tables ->
        [one] In diesem Kanal und seinen Threads kannst du { $tables } Tisch schließen.
       *[other] In diesem Kanal und seinen Threads kannst du { $tables } Tische schließen.
    }
end-choose = Wähle den Tisch, der schließen soll
end-done = { $tables ->
        [one] Ich habe { $tables } Tisch geschlossen.
       *[other] Ich habe { $tables } Tische geschlossen.
    }

moderate-kicked = { $player } hat den Platz in { $channels } verloren und bekommt ihn nicht zurück.
moderate-banned = { $player } ist von den Partien und Ranglisten auf diesem Server ausgeschlossen und hat alle Tische verlassen. `/moderate unban` hebt das auf.
moderate-unbanned = { $player } darf auf diesem Server wieder spielen.
moderate-reset = { $player } hat auf diesem Server keine Wertung, Bestzeit oder Platzierung im Tagesrätsel mehr und fängt neu an. Die der anderen bleiben.
moderate-voided = Das Ergebnis ist annulliert, und seine Punkte sind zurückgegeben.
log-title = Protokoll der Moderation
log-empty = Auf diesem Server wurde nichts protokolliert.
log-kick = { $moderator } hat { $player } vom Tisch genommen
log-ban = { $moderator } hat { $player } ausgeschlossen
log-unban = { $moderator } hat { $player } wieder zugelassen
log-reset = { $moderator } hat die Wertungen von { $player } gelöscht
log-void = { $moderator } hat ein Ergebnis annulliert
log-settled-win = { $moderator } hat eine Paarung als Sieg für { $player } gewertet
log-settled-draw = { $moderator } hat eine Paarung von { $player } als Remis gewertet
log-settled-both-lose = { $moderator } hat eine Paarung von { $player } für beide als verloren gewertet
log-too-fast = 🚩 { $player } gewann schneller, als ein Mensch es kann; nicht gewertet
log-same-people = 🚩 { $player } spielte zum sechsten Mal an einem Tag gegen dieselben Leute; nicht gewertet
log-invitations = 🚩 { $player } wurde nach zu vielen nicht angenommenen Einladungen gestoppt
