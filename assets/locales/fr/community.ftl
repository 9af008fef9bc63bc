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
log-settled-win = { $moderator } a donné une rencontre gagnée à { $player }
log-settled-draw = { $moderator } a déclaré nulle une rencontre de { $player }
log-settled-both-lose = { $moderator } a déclaré perdue des deux côtés une rencontre de { $player }
log-too-fast = 🚩 { $player } a gagné plus vite qu’une personne ne le peut ; non classée
log-same-people = 🚩 { $player } a affronté les mêmes personnes une sixième fois dans la journée ; non classée
log-invitations = 🚩 Invitations bloquées pour { $player } : trop sont restées sans suite
