history-title = Parties de { $player }
history-empty = Aucune partie terminée ici. Après `/forgetme`, aucune n’est conservée.
history-never-met = Vous n’avez pas encore terminé de partie ensemble ici.
history-won = Victoire
history-drawn = Match nul
history-lost = Défaite
history-finished = Terminée
history-unreadable = Je ne peux plus lire cette partie

review-turn = Analyse · tour { $turn } sur { $turns }
review-end = Analyse · la fin
review-distances = Les buts, et les coups qu’il leur faut :
review-missed-win = Au tour { $turn }, { $who ->
        [you] tu pouvais
       *[other] { $player } pouvait
    } gagner : { $moves } { $distance ->
        [0] construit un { $goal }
        [one] laisse un { $goal } à un coup, dans la marge
       *[other] laisse un { $goal } à { $distance } coups, dans la marge
    }.
review-missed-win-by-swap = Au tour { $turn }, après le changement de but, { $who ->
        [you] tu pouvais
       *[other] { $player } pouvait
    } gagner : { $moves } { $distance ->
        [0] construit un { $goal }
        [one] laisse un { $goal } à un coup, dans la marge
       *[other] laisse un { $goal } à { $distance } coups, dans la marge
    }.
review-allowed-win = Au tour { $turn }, { $who ->
        [you] tu as
       *[other] { $player } a
    } laissé un { $goal } { $distance ->
        [0] debout pour l’adversaire
        [one] à un coup
        [2] à deux coups
       *[other] à { $distance } coups
    }.
review-safe-turn = { $moves } l’aurait empêché.
review-safe-move = { $moves }, puis un changement de but, l’auraient empêché.
review-no-safe-turn = Au tour { $turn }, { $who ->
        [you] tu n’avais
       *[other] { $player } n’avait
    } rien de sûr : tout laissait un but adverse debout, ou à { $reach ->
        [2] deux
       *[other] { $reach }
    } coups au plus.
review-unclaimed = Au tour { $turn }, un { $goal } a été construit, et { $who ->
        [you] tu avais
       *[other] { $player } avait
    } ce but sans le réclamer.
review-won = Au tour { $turn }, { $who ->
        [you] tu as
       *[other] { $player } a
    } gagné avec un { $goal }.
review-won-by-swap = Au tour { $turn }, { $who ->
        [you] tu as
       *[other] { $player } a
    } pioché un { $goal } en changeant de but, et gagné avec.
review-no-mistake = Aucun but n’a décidé de cette partie, et personne n’a manqué de victoire.
review-step = Analyse · { $step } sur { $steps }
review-time = Après { $time }
review-silence = Personne n’a rien annoncé pendant { $time }.
review-nothing = Personne n’a rien annoncé dans cette partie.
review-answer = 💡 { $moves } aurait gagné la carte { $card }.
review-dead-end-answer = 💡 C’était une impasse : ensuite, { $moves } aurait gagné la carte { $card }.
review-deciding = 🏆 Cette carte a décidé de la partie.
review-slowest = 🐢 Cette carte a pris le plus de temps.

hint-wins = 💡 { $moves } construit ton { $goal }.
hint-wins-by-sudden-death = 💡 { $moves } laisse ton { $goal } à { $after ->
        [one] un coup
       *[other] { $after } coups
    }, ce qui gagne par mort subite.
hint-claim = 💡 Ton { $goal } est là. Appuie sur **À moi**.
hint-play = 💡 Essaie **{ $moves }**.
hint-swap = 💡 Essaie de changer ton { $goal }.
hint-move-and-swap = 💡 Essaie **{ $moves }**, puis change ton { $goal }.
hint-swap-reason = Ton autre but est au moins aussi proche, et un nouveau peut l’être plus.
hint-nearer = Ton { $goal } passe ainsi de { $before } coups à { $after }.
hint-distance = Ton { $goal } est alors à { $after ->
        [one] { $after } coup
       *[other] { $after } coups
    }.
hint-stops = Cela pare ce que l’adversaire pourrait avoir et construire aussitôt : { $goals }.
hint-safe = -# Aucun but que l’adversaire peut avoir n’est alors à { $reach ->
        [2] deux
       *[other] { $reach }
    } coups.
hint-risk = -# Un risque, si l’adversaire l’a : { $goals }.

puzzle-title = Problème de Twin Win
puzzle-build = **Construis un { $goal } en { $moves } coups**
puzzle-defend = **Arrête { $rival }** en un tour : laisse { $goals } à plus de deux coups.
puzzle-so-far = Jusqu’ici : { $moves }
puzzle-hint = 💡 Déplace la pyramide du haut de { $space }.
puzzle-price = Indice et Solution coûtent des points de cote.
puzzle-taken-back = ↩️ { $move } ne laissait aucune défense : il est annulé.
puzzle-solved = ✅ **Résolu** avec { $moves }.
puzzle-no-nearer = ❌ { $move } ne le rapproche pas : il faudrait encore au moins { $needed ->
        [one] { $needed } coup
       *[other] { $needed } coups
    }, pour un reste de { $left }.
puzzle-beaten = ❌ Après { $moves }, { $rival } construit un { $goal } avec { $reply }.
puzzle-gift = ❌ { $moves } construit un { $goal }, et { $rival } le réclame.
puzzle-build-solution = D’ici, { $moves } y arrive.
puzzle-defend-solution = Depuis le début, { $moves } pare les deux buts.
puzzle-standing = Cote aux problèmes : { $rating } · résolus : { $solved } sur { $tried } · série : { $streak }
