and-more = et { $count } de plus
games-own = Tes tables
games-your-move = À toi de jouer
games-to-join = Cherchent du monde
games-to-watch = Parties à regarder
games-none = Aucune table n’est ouverte ici. Lances-en une avec `/play`.
games-none-anywhere = Tu n’as de table ouverte sur aucun serveur. Lances-en une avec `/play`.
next-table = T’attend aussi : **{ $table }**{ $more ->
        [0] { "" }
       *[other] { " " }et { $more } de plus
    }
end-question = { $tables ->
        [one] Dans ce salon et ses fils, tu peux fermer { $tables } table.
       *[other] Dans ce salon et ses fils, tu peux fermer { $tables } tables.
    }
end-choose = Choisis la table à fermer
end-done = { $tables ->
        [one] J’ai fermé { $tables } table.
       *[other] J’ai fermé { $tables } tables.
    }

tournament-title = Tournoi de { $game }
tournament-table-title = { $game } · tournoi
tournament-thread = Table { $number }
tournament-sign-up = { $players ->
        [one] { $players } personne
       *[other] { $players } personnes
    } · commence { $countdown } · dure { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    }
tournament-rules = Après chaque partie, je t’en trouve une autre et je te préviens. Une victoire vaut 2 points, une nulle 1. Tu peux **Rejoindre** en retard, et appuyer sur **Se retirer** à tout moment.
tournament-running = { $players ->
        [one] { $players } personne
       *[other] { $players } personnes
    } · dernières parties lancées { $countdown }
tournament-closing = Plus aucune partie n’est lancée. Celles en cours comptent encore.
tournament-over = Résultat final · { $players ->
        [one] { $players } personne
       *[other] { $players } personnes
    }
tournament-cancelled = Le tournoi a été annulé avant de commencer.
tournament-no-threads = ⚠️ Discord refuse d’ouvrir un fil ici, donc certaines parties ne peuvent pas commencer. Je réessaie. La modération peut vérifier que j’ai **Créer des fils publics**.
tournament-few-threads = ⏳ Discord n’ouvre que quelques fils à la fois, donc certaines personnes attendent le prochain qui se libère.
tournament-more-threads = Il en permettra d’autres { $countdown }.
tournament-points = { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
tournament-is-paused = en pause
tournament-is-withdrawn = a quitté
tournament-joined = C’est noté. Je te préviens dans un fil quand ta partie commence.
tournament-own-table = Ce n’est pas ta table. Ta partie de tournoi est dans { $thread }.
tournament-withdrew = Tu n’auras plus de nouvelle partie. Celle en cours compte encore, et **Rejoindre** te fait revenir.
tournament-stopped = Plus aucune partie n’est lancée. Le podium suivra la fin de celles en cours.
tournament-earned = Points du tournoi : { $points }
tournament-paused = { $players } : en pause, faute d’avoir joué. Appuie sur **Rejoindre** pour reprendre.
tournament-podium = Tournoi de { $game } : le podium

moderate-kicked = { $player } a perdu sa place dans { $channels }, et ne peut pas la reprendre.
moderate-banned = { $player } ne peut plus jouer sur ce serveur, et a quitté ses tables et les classements. `/moderate unban` lève l’exclusion.
moderate-unbanned = { $player } peut de nouveau jouer sur ce serveur.
moderate-reset = { $player } n’a plus de cote, de record ni de place au défi du jour sur ce serveur, et repart de zéro. Ceux des autres ne changent pas.
moderate-voided = Ce résultat est annulé, et ses points ont été rendus.
log-title = Journal de modération
log-empty = Rien n’a été consigné sur ce serveur.
log-kick = { $moderator } a retiré sa place à { $player }
log-ban = { $moderator } a exclu { $player }
log-unban = { $moderator } a réadmis { $player }
log-reset = { $moderator } a effacé les cotes de { $player }
log-void = { $moderator } a annulé un résultat
log-too-fast = 🚩 { $player } a gagné plus vite qu’une personne ne le peut ; non classée
log-same-people = 🚩 { $player } a affronté les mêmes personnes une sixième fois dans la journée ; non classée
log-invitations = 🚩 Invitations bloquées pour { $player } : trop sont restées sans suite
