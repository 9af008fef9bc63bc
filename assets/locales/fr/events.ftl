tournament-title = { $kind ->
        [swiss] Tournoi suisse de { $game }
        [knockout] Coupe de { $game }
        [league] Ligue de { $game }
       *[arena] Tournoi de { $game }
    }
tournament-table-title = { $game } · { $round ->
        [0] tournoi
       *[other] ronde { $round }
    }
tournament-thread = Table { $number }
tournament-players = { $players ->
        [one] { $players } personne
       *[other] { $players } personnes
    }
tournament-starts = commence { $countdown }
tournament-lasts = dure { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    }
tournament-pairing-ends = dernières parties lancées { $countdown }
tournament-round = Ronde { $number } sur { $rounds }
tournament-stage = { $left ->
        [0] Finale
        [1] Demi-finale
        [2] Quarts
       *[other] Tour { $number }
    }
tournament-round-ends = se termine { $countdown }
tournament-next-round = prochaine ronde { $countdown }
tournament-rules-arena = Après chaque partie, je t’en trouve une autre et je te préviens. Une victoire vaut 2 points, une nulle 1. Tu peux **Rejoindre** en retard, et appuyer sur **Se retirer** à tout moment.
tournament-rules-swiss = À chaque ronde, tu affrontes quelqu’un qui a un score proche. Une victoire vaut 2 points, une nulle 1. Tu peux **Rejoindre** en retard.
tournament-rules-knockout = Qui gagne continue. Le classement fixe les têtes de série, et une nulle est rejouée. Il faut **Rejoindre** avant le début.
tournament-rounds = { $rounds ->
        [one] Il y a { $rounds } ronde.
       *[other] Il y a jusqu’à { $rounds } rondes.
    }
tournament-rules-days = { $days ->
        [0] Les parties se lancent toutes seules, ronde après ronde.
        [one] Chaque ronde dure un jour : choisis avec ton adversaire quand jouer.
       *[other] Chaque ronde dure { $days } jours : choisis avec ton adversaire quand jouer.
    }
tournament-prize = 🏅 Le prix : { $role }
tournament-prize-refused = ⚠️ Je n’ai pas pu remettre { $role } : l’organisation ou moi n’en avons plus le droit. La modération peut le faire à la main.
tournament-closing = Plus aucune partie n’est lancée. Celles en cours comptent encore.
tournament-over = Résultat final
tournament-series-ended = Personne ne s’est inscrit { $events } fois de suite : la série s’arrête.
tournament-series-goes-on = Les prochaines inscriptions de la série vont s’ouvrir. Arrête-les pour clore la série.
tournament-in-utc = Ce serveur n’a pas de fuseau horaire, je prends donc UTC. Si l’heure ci-dessus n’est pas la bonne, règle-le avec `/settings timezone:`, puis `/tournament stop` et recommence.
tournament-round-ended = La ronde suivante commence.
tournament-winner = Victoire
tournament-legend = + gain, = nulle, − perte contre la personne portant ce numéro. Les points des adversaires départagent.
tournament-start-early = Le début est prévu le { $time }. Lancer dès maintenant ? C’est sans retour.
tournament-started-early = Ça commence.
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
tournament-joined = { $days ->
        [0] C’est noté. Je te préviens dans un fil quand ta partie commence.
       *[other] C’est noté. À chaque ronde, je te dis qui tu affrontes.
    }
tournament-own-table = Ce n’est pas ta table. Ta partie de tournoi est dans { $thread }.
tournament-withdrew = Tu n’auras plus de nouvelle partie. Celle en cours compte encore, et **Rejoindre** te fait revenir.
tournament-stopped = Plus aucune partie n’est lancée. Le podium suivra la fin de celles en cours.
tournament-earned = Points du tournoi : { $points }
tournament-paused = { $players } : en pause, faute d’avoir joué. Appuie sur **Rejoindre** pour reprendre.
tournament-podium = { $event } : le podium

tournament-which = De quel tournoi s’agit-il ?
tournament-choose = Choisis un tournoi
tournament-list-running = En cours
tournament-list-coming = À venir
tournament-list-past = Passés
tournament-no-winner = sans vainqueur
tournament-was-called-off = annulé

pairing-how = Convenez d’une heure ici. La partie commence quand vous appuyez tous les deux sur **Prêt** en moins de { $minutes } minutes. Jouez avant le { $deadline }, sinon qui n’a jamais appuyé perd.
pairing-pressed = ✅ { $player } a appuyé sur **Prêt** { $time }.
pairing-you-are-ready = C’est noté. La partie commence si { $player } appuie aussi sur **Prêt** ; ton signal expire { $countdown }.
pairing-starts = Tout le monde est là. Votre partie est dans { $thread }.
pairing-is-on = La partie est en cours.
pairing-won = { $player } gagne.
pairing-drawn = C’est une nulle.
pairing-lost = Personne ne marque.
pairing-higher-seed = { $player } continue comme meilleure tête de série.
pairing-forfeit = La partie n’a pas été jouée.
pairing-settled = La modération en a décidé ainsi.
pairing-void = La partie a été annulée.

export-text = Résultats et parties de { $event }. Les heures sont en UTC.
export-separator = ;
export-rank = Rang
export-player = Personne
export-id = Id Discord
export-points = Points
export-wins = Victoires
export-games = Parties
export-opponents-points = Points des adversaires
export-reached = Tour atteint
export-round = Ronde
export-number = Numéro
export-outcome = Issue
export-ended = Fin
export-table = Id de la table
export-played = jouée
export-bye = exemption
export-forfeit = forfait
export-settled = arbitrée
export-void = annulée
export-open = en attente
