twinwin-title = { $pace ->
        [relaxed] Twin Win · tranquille
       *[live] Twin Win
    }
twinwin-introduction = Déplace les pyramides communes jusqu’à construire un de tes deux buts secrets. Pour 2 ou 3 personnes, avec { $pace ->
        [relaxed] 24 heures par tour.
       *[live] quelques minutes devant elles.
    }
twinwin-first-turn = Appuie sur **Buts** pour voir tes deux cartes secrètes. Construis l’une des deux pour gagner. A1→B1 déplace le sommet de la pile A1 vers B1.
twinwin-to-move = **À { $player } de jouer** : { $actions ->
        [one] encore une action
       *[other] { $actions } actions
    }
twinwin-timing = Tour { $turn } · expire { $countdown }
twinwin-draw-ahead = Après le tour { $limit }, la partie est nulle.
twinwin-paused =
    Voilà un **{ $goal }** ! { $players } : si c’est ton but, appuie sur **À moi**, sinon sur **Pas à moi**.
    -# La partie reprend { $countdown }.
twinwin-did = { $player } : { $deeds }
twinwin-swapped = a changé de but
twinwin-timed-out = temps écoulé
twinwin-left = a quitté la table
twinwin-claimed = a réclamé son but
twinwin-won-with = 🏆 { $player } l’emporte avec un **{ $goal }** en { $space }.
twinwin-built-for = C’est { $builder } qui l’a construit.
twinwin-held = { $player } avait : { $goals }
twinwin-reminder = { $player }, c’est ton tour à Twin Win. Il expire { $countdown }.

twinwin-your-goals =
    Tes buts secrets : **{ $goals }**
    -# Construis l’un des deux pour gagner. Si quelqu’un d’autre le construit, appuie sur À moi.
twinwin-goals-over = Cette partie de Twin Win est terminée. Voici quels étaient tes buts.
twinwin-alert = Ton **{ $goal }** est en { $space } ! Appuie sur **À moi** pour gagner.
twinwin-choose-swap = Quel but défausses-tu ? Tu en pioches un nouveau, et cela coûte une action.
twinwin-claimed-privately = 🏆 Ton but est bien là : tu gagnes !
twinwin-swap-won = 🏆 Tu as pioché le but **{ $goal }**, déjà sur le plateau : tu gagnes ! ⬆️ La table est plus haut.
twinwin-your-moves = Tes coups, pour `/twinwin move` : { $moves }. Ou utilise `/twinwin swap`.
