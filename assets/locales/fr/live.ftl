player-live = { $player } ⚡en direct
live-link = Ce lien n’est qu’à toi : ne le partage pas. Il sert une fois, pendant { $minutes } minutes.
live-invites = **{ $player } t’invite à jouer.**
live-asks-rematch = **{ $player } demande une revanche.**
live-answer-invitation = Appuie sur **Rejoindre** ou **Refuser**.
live-take-a-seat = La partie n’a pas commencé. Appuie sur **Rejoindre** pour prendre place.
live-lobby-full = Toutes les places sont prises. Tu pourras regarder dès le début.
live-twinwin-first-turn = Construis un de tes buts pour gagner. Touche ou fais glisser la pyramide du haut le long d’une flèche.
live-twinwin-paused = **{ $goal } : à qui ?** On attend { $players }.
live-twinwin-is-it-yours = **{ $goal } : ton but ?** Appuie sur **À moi**, sinon sur **Pas à moi**.
live-twinwin-rules =
    Construis un de tes deux buts secrets pour gagner : trois pyramides de même couleur, l’une sur l’autre. De bas en haut, un **arbre** fait grande, moyenne, petite, et un **nid** petite, moyenne, grande.
    Tu as **deux actions** par tour. Déplace le sommet d’une pile le long d’une flèche : fais-le glisser, ou touche-le puis la case. Ou appuie sur **Changer** pour remplacer un but.
    Si quelqu’un d’autre construit ton but, appuie sur **À moi**. Après chaque arbre ou nid, la table s’arrête pour te laisser vérifier. **Pas à moi** met fin à ton attente.
    Avec **Annuler**, tu reprends le premier coup de ton tour.
live-twinwin-if-sudden-death = { $rule } Cela ne vaut que si le titre l’indique.
live-last-chance = ⚠️ { $text } · la place est en jeu
live-find-a-move = Un coup suffit pour une carte ? Touche-la, puis déplace le pion.
live-find-and-join = Un coup suffit pour une carte ? Touche-la pour entrer dans la partie.
live-players-look = On cherche un coup qui forme une carte.
live-called-stop = **{ $player } a dit Stop !**
live-called-dead-end = **{ $player } a raison : c’est une impasse !**
live-tap-card = Touche ta carte.
live-tap-far-card = Touche une carte à gagner en { $moves } coups.
live-goes-for = **{ $player } tente la carte { $card }.**
live-give = **Touche une de tes cartes** pour la céder à { $victim }.
live-gives = **{ $player } choisit une carte à céder à { $victim }.**
live-own-hand = Tes cartes
live-sitting-out = Après ton erreur, tu passes ton tour.
live-solo-score = { $won }/{ $target } · { $misses ->
        [one] { $misses } erreur
       *[other] { $misses } erreurs
    } · { $hints ->
        [one] { $hints } indice
       *[other] { $hints } indices
    }
live-triovision-rules =
    Trouve **un coup**, de n’importe quel pion vers une case libre, qui place sur le plateau les trois pions d’une carte. Une carte peut pivoter, mais son reflet ne compte que si le titre le dit.
    Touche la carte avant les autres, ou **Stop** puis la carte. Fais ensuite glisser le pion, ou touche-le puis la case. Après une erreur, tu patientes un instant.
    Si un coup ne gagne aucune carte, **Impasse** t’en donne davantage.
    Qui a le plus de cartes gagne. En **Sprint**, il faut ne plus en avoir : gagner celle d’un autre te permet de lui en céder une. En solo, tu joues contre le chrono, et chaque **Indice** est compté.
live-own-rank = toi : { $rank } sur { $total }
live-daily-next = Le prochain défi arrive à minuit UTC. **Revanche** lance une manche d’entraînement.
live-shared = Ton résultat est publié dans Discord.
live-next-in-chat = Ta prochaine partie du tournoi sera annoncée dans Discord.
live-duel-in-chat = Le résultat sera dans le message du duel sur Discord quand vous aurez joué tous les deux.
live-away = En congé, pendule arrêtée : { $players }.
live-start-in-chat = Tu peux lancer une nouvelle partie dans Discord.
live-unexpected-error = Une erreur s’est produite chez moi. La partie est en sécurité : réessaie.
live-refusal-outdated = Le plateau a changé juste avant : cela ne compte pas et ne te coûte rien.
live-refusal-game-over = La partie vient de se terminer.
live-refusal-wrong-channel = Le serveur n’autorise plus de parties dans ce salon. Lance la prochaine dans Discord.
live-refusal-thread-wait = Le salon a une autre partie, et Discord ne me laisse pas ouvrir de fil pour l’instant. Réessaie dans quelques minutes.
live-refusal-already-shared = Tu as déjà partagé ce résultat dans Discord.
live-refusal-live-unreadable = Je ne peux pas lire ce que cette page a envoyé : rien n’a changé. Recharge-la.
live-refusal-tournament-table = C’est une partie de tournoi, réservée aux personnes appariées.
live-refusal-person-limit = Tu as atteint ta limite de tables ouvertes ({ $limit }). Termines-en ou quittes-en une.
live-refusal-channel-taken = Le salon a déjà une autre partie. Lance la prochaine dans Discord.
live-refusal-triovision-name-card-first = Touche d’abord une carte.
live-refusal-triovision-call-first = Personne n’a la main. Touche d’abord une carte.
live-refusal-triovision-move-next = Tu tentes la carte { $card }. Déplace un pion.
live-refusal-triovision-give-first = Touche d’abord la carte que tu cèdes.
live-refusal-triovision-cannot-put-back = Tu n’as pas de carte à reposer.
live-refusal-twinwin-not-your-turn = C’est à { $player } de jouer.
live-refusal-twinwin-false-claim = Aucun de tes buts n’est sur le plateau. Personne d’autre n’a rien vu.

page-title = Twinvision : la table en direct
page-connecting = Connexion…
page-offline = La connexion est perdue. Reconnexion…
page-no-link = Pour jouer ici, utilise /live dans Discord, là où se trouve ta partie. Tu recevras un lien personnel.
page-no-script = La table en direct a besoin de JavaScript. La partie dans Discord, non.
page-position = Position
page-board = Plateau
page-you = toi
page-live = joue en direct
page-can-go = déplacement possible
page-empty = vide
page-sound = Son
page-watching = Tu regardes
page-rules = Règles
page-close = Fermer
