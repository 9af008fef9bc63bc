twinwin-title = { $pace ->
        [relaxed] Twin Win · tranquille
        [blitz] Twin Win · blitz
       *[live] Twin Win
    }
twinwin-title-sudden-death = { $title } · mort subite
twinwin-introduction = Déplace les pyramides communes jusqu’à construire un de tes deux buts secrets. Pour 2 ou 3 personnes.
twinwin-first-turn = Appuie sur **Buts** pour voir tes deux cartes secrètes. Construis l’une des deux pour gagner. A1→B1 déplace le sommet de la pile A1 vers B1.
twinwin-to-move = **À { $player } de jouer** : { $actions ->
        [one] encore une action
       *[other] { $actions } actions
    }
twinwin-timing = Tour { $turn } · expire { $countdown }
twinwin-last-timing = ⚠️ Tour { $turn } · place perdue { $countdown }
twinwin-no-clock-yet = Le chrono attend ton premier coup.
twinwin-untimed = Tour { $turn } · prends ton temps
twinwin-draw-ahead = Après le tour { $limit }, la partie est nulle.
twinwin-sudden-death-rule = **Mort subite :** dès le tour { $turn }, tu gagnes en finissant ton tour à un coup d’un de tes buts, et cette marge grandit d’un coup à chaque tour.
twinwin-sudden-death-ahead = ⏳ Mort subite dans { $turns } tours
twinwin-sudden-death-near = ⏳ **Mort subite { $turns ->
        [one] au prochain tour
       *[other] dans { $turns } tours
    } :** il suffira de finir son tour à un coup d’un but.
twinwin-sudden-death-on = 🔥 **Mort subite :** finis ce tour à { $moves ->
        [one] **un coup**
       *[other] **{ $moves } coups** au plus
    } d’un but pour gagner. Tour suivant : { $next }.
twinwin-offers-draw = { $agreed ->
        [one] 🤝 { $player } propose la nulle.
       *[other] 🤝 { $player } et une autre personne proposent la nulle.
    }
twinwin-draw-agreed = La nulle a été acceptée.
twinwin-draw-by-limit = Personne n’a gagné en 100 tours.
twinwin-closed-idle = Personne n’a joué depuis longtemps.
twinwin-paused =
    Voilà un **{ $goal }** ! { $players } : si c’est ton but, appuie sur **À moi**, sinon sur **Pas à moi**.
    -# La partie reprend { $countdown }.
twinwin-did = { $player } : { $deeds }
twinwin-swapped = a changé de but
twinwin-undid = a repris un coup
twinwin-timed-out = temps écoulé
twinwin-left = a quitté la table
twinwin-resigned = a abandonné
twinwin-lost-on-time = a perdu sa place au temps
twinwin-handed-over = a repris la place
twinwin-claimed = a réclamé son but
twinwin-won-with = 🏆 { $player } l’emporte avec un **{ $goal }** en { $space }.
twinwin-won-by-sudden-death = 🏆 { $player } l’emporte par mort subite : son **{ $goal }** n’était plus qu’à { $count ->
        [one] un coup
       *[other] { $count } coups
    } ({ $moves }).
twinwin-built-for = C’est { $builder } qui l’a construit.
twinwin-held = { $player } avait : { $goals }
twinwin-reminder = { $player }, c’est ton tour à Twin Win. Il expire { $countdown }.
twinwin-last-reminder = { $player }, c’est ton tour à Twin Win. Tu as perdu le précédent : si tu ne joues pas, tu perds ta place { $countdown }.
twinwin-second-move-waits = Ton premier coup a mis la table en pause, alors { $move } n’a pas été joué. Tu auras encore cette action ensuite.

twinwin-your-goals =
    Tes buts secrets : **{ $goals }**
    -# Construis l’un des deux pour gagner. Si quelqu’un d’autre le construit, appuie sur À moi.
twinwin-secret-goals = Tes buts secrets : construis-en un
twinwin-lesson-goals = 🔒 Tes buts dans le tutoriel
twinwin-new-goal = Ton nouveau but : **{ $goal }**
twinwin-goals-over = Cette partie de Twin Win est terminée. Voici quels étaient tes buts.
twinwin-alert = Ton **{ $goal }** est en { $space } ! Appuie sur **À moi** pour gagner.
twinwin-choose-swap = -# Quel but part ? Cela coûte une action.
twinwin-claimed-privately = 🏆 Ton but est bien là : tu gagnes !
twinwin-swap-won = 🏆 Tu as pioché le but **{ $goal }**, déjà sur le plateau : tu gagnes ! ⬆️ La table est plus haut.
twinwin-swap-won-by-sudden-death = 🏆 Tu as pioché le but **{ $goal }**, et tu gagnes par mort subite ! ⬆️ La table est plus haut.
twinwin-your-moves = Tes coups, pour `/twinwin move` : { $moves }. Ou utilise `/twinwin swap`.
twinwin-move-list = Coups joués : { $moves }
twinwin-tournament-format = Parties blitz avec mort subite, { $clock }.
