alt-goals = Buts : { $goals }
alt-card = Carte { $number } : { $colours } { $side ->
        [left] à gauche
       *[right] à droite
    }
alt-ratings = Cote, depuis la plus ancienne : { $ratings }
alt-podium = Podium : { $places }
alt-bracket = Tableau ; ✓ marque qui continue. { $rounds }
alt-cross-table = Grille : rondes, points (départage). { $rows }
picture-round = R{ $number }
picture-points = Pts
picture-tie-break = Adv.
picture-bye = exempt
alt-covers = Les plateaux de { $games }
alt-distances = Coups avant la victoire, jusqu’à ce tour : { $distances }

picture-wins = { $seat } gagne
picture-shared-win = Victoire partagée
picture-draw = Match nul
picture-game-over = Partie terminée

picture-actions-left = { $count ->
        [one] Encore { $count } action
       *[other] Encore { $count } actions
    }
picture-turn = Tour { $number }
picture-sudden-death = Mort subite
picture-swapped = { $seat } a changé
picture-claim = Un { $goal } : à qui ?
picture-new-goal = Nouveau

picture-pile = Pioche
picture-cards = { $count ->
        [one] { $count } carte
       *[other] { $count } cartes
    }
picture-find-a-move = Gagne une carte en un coup
picture-all-cards-won = Plus aucune carte
picture-stop = Stop !
picture-dead-end = Impasse
picture-naming = { $seat } annonce une carte
picture-no-single-move = Un coup ne suffit pas
picture-won = { $seat } gagne la carte { $number }
picture-missed = { $seat } se trompe
picture-mirrored = { $seat } forme le reflet
picture-mirror = reflet
picture-timed-out = { $seat } : temps écoulé
picture-wrong-dead-end = { $seat } : pas une impasse
picture-gave = { $seat } cède une carte à { $other }
picture-hint = Indice : carte { $number }
picture-hint-dead-end = Impasse : tente la { $number }

picture-rating = Cote
picture-played = Ce qui a été joué
picture-better = Mieux : flèches vertes
picture-solved = Résolu
picture-moves-from-win = Coups avant la victoire
