triovision-title = { $mode ->
        [dashing] Triovision · Sprint
        [solo] Triovision · solo
       *[classic] Triovision
    }
triovision-with-mirrors = { $title } · avec reflets
triovision-introduction = { $mode ->
        [dashing] Reproduis des cartes en un coup pour te débarrasser de tes dix, et vole celles des autres. De 2 à 6 personnes.
       *[classic] Trouve avant les autres comment reproduire une carte en un coup. De 1 à 6 personnes.
    }
triovision-short-game = La partie se joue en { $cards ->
        [one] une carte.
       *[other] { $cards } cartes.
    }

triovision-cards-won = { $player } : { $cards ->
        [one] { $cards } carte
       *[other] { $cards } cartes
    }
triovision-cards-left = { $player } : reste { $cards }
triovision-pile = { $cards ->
        [one] { $cards } carte
       *[other] { $cards } cartes
    } dans la pioche
triovision-to-go = Encore { $cards ->
        [one] { $cards } carte
       *[other] { $cards } cartes
    }
triovision-solo-score = { $player } : { $won } sur { $target } · { $misses ->
        [one] { $misses } erreur
       *[other] { $misses } erreurs
    } · { $hints ->
        [one] { $hints } indice
       *[other] { $hints } indices
    }
triovision-time = Temps : **{ $time }**
triovision-best = Record personnel pour { $cards ->
        [one] { $cards } carte
       *[other] { $cards } cartes
    } : { $best }
triovision-new-best = ⭐ Nouveau record personnel pour { $cards ->
        [one] { $cards } carte
       *[other] { $cards } cartes
    } : { $best }

triovision-prompt = { $mode ->
        [dashing] Un coup suffit pour une carte, à toi ou non ? Choisis-la dans son menu.
        [solo] Un coup suffit pour une carte ? Appuie sur son numéro, sinon sur Impasse.
       *[classic] Un coup suffit pour une carte ? Appuie sur son numéro. Tu peux rejoindre ainsi.
    }
triovision-prompt-closed = Un coup suffit pour une carte ? Appuie sur son numéro.
triovision-card = Carte { $card }
triovision-choose-card = Cartes de { $player }
triovision-choose-gift = Choisis la carte à céder
triovision-name-after-stop = **{ $player } dit Stop !** Annonce ta carte.
triovision-name-after-dead-end = **{ $player } a raison : c’est une impasse !** Annonce une carte à gagner en { $moves } coups.
triovision-going-for = **{ $player } tente la carte { $card }.** { $step }
triovision-tap-piece = Touche le pion à déplacer.
triovision-tap-space = Touche la case où va { $space }.
triovision-move-of = Coup { $number } sur { $moves }. { $step }
triovision-time-left = Le temps expire { $countdown }.
triovision-last-time-left = ⚠️ Temps et place perdus { $countdown }.
triovision-give = **{ $player }, choisis une carte à céder à { $victim }.**
    -# Sinon, ton plus petit numéro part { $countdown }.
triovision-sitting-out = { $player } patiente et revient { $countdown }.
triovision-computers-resting = Les ordis attendent qu’une personne fasse une annonce.
triovision-how-to-read = Les deux premiers pions d’une carte sont voisins. Va du premier au deuxième : le troisième est un pas plus loin et un pas du côté indiqué. Réponds avec `/stop card move`.

triovision-won = ✅ { $player } gagne la carte { $card } avec { $moves }.
triovision-stole = ✅ { $player } vole la carte { $card } à { $victim } avec { $moves }.
triovision-gave = { $player } cède la carte { $card } à { $victim }.
triovision-missed = ❌ { $player } se trompe : { $moves } ne forme pas la carte { $card }.
triovision-would-win = Cela forme la carte { $card }.
triovision-mirrored = ❌ { $player } se trompe : { $moves } forme le **reflet** de la carte { $card }. Une carte peut pivoter, mais pas se retourner.
triovision-timed-out = ⌛ Temps écoulé pour { $player }.
triovision-wrong-dead-end = ❌ { $player } annonce Impasse, mais une carte se gagne encore en un coup.
triovision-handed-over = { $player } a repris la place.

triovision-hint-card = 💡 La carte { $card } peut être gagnée.
triovision-hint-dead-end = 💡 C’est une impasse : aucune carte ne se gagne en un seul coup. Appuie sur **Impasse**.
triovision-hint-nearest = 💡 C’est une impasse. Appuie sur **Impasse**, puis tente la carte { $card }.
triovision-hint-piece = Déplace le pion qui est en { $space }.
triovision-tournament-format = Parties courtes, en cinq cartes.

game-triovision-duel = Triovision · duel
duel-introduction = { $cards ->
        [one] La même carte
       *[other] Les { $cards } mêmes cartes
    } pour les deux. Appuie sur **Jouer** quand tu veux : tu as un seul essai, en privé. Les indices comptent d’abord, puis le temps.
duel-to-play = { $player } doit encore jouer
duel-has-played = { $player } n’a plus à jouer
duel-open = L’autre place va à qui appuie en premier sur **Jouer**.
duel-ends = Il se termine { $countdown }, et qui n’a pas fini perd. Non classé.
duel-no-opponent = Personne n’a relevé ce duel.
duel-unfinished = { $player } n’a pas fini
duel-key = Secondes par carte, { $first } · { $second }. 🟨 après un indice, 🟥 après une erreur.
duel-card = Carte { $card } : { $splits }
duel-attempt-finished = Tu as joué ta manche
duel-attempt-failed = Cet essai n’a pas été terminé.
