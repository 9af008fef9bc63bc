button-join = Rejoindre
button-start = Lancer
button-leave = Partir
button-decline = Refuser
button-add-computer = + Ordi
button-remove-computer = Retirer
button-level = { $level ->
        [easy] Facile
        [medium] Moyen
       *[hard] Difficile
    }
button-tutorial = Tutoriel
button-rematch = Revanche
button-replay = Revoir
button-share = Partager
button-resign = Abandonner
button-hand-over = Laisser un ordi jouer
button-play-live = Jouer en direct
button-open-live = Ouvrir la table en direct

button-goals = Buts
button-swap = Changer
button-swap-goal = Changer : { $goal }
button-claim = À moi
button-not-mine = Pas à moi
button-undo = Annuler
button-offer-draw = Proposer la nulle
button-accept-draw = Accepter la nulle
button-to-table = Vers la table

button-stop = Stop
button-another-stop = Stop !
button-dead-end = Impasse
button-hint = Indice
button-back = Retour
button-give = Céder { $card }

button-twinwin-lesson = Tutoriel Twin Win
button-triovision-lesson = Tutoriel Triovision
button-privacy = Vie privée
button-privacy-policy = Politique de confidentialité
button-terms = Conditions d’utilisation
button-download-data = Télécharger mes données
button-commands = Commandes
button-previous = Précédent
button-next = Suivant
button-finish = Terminer
button-play-computer = Jouer contre l’ordi
button-forget = Oublie-moi
button-check-again = Vérifier à nouveau
button-cancel = Annuler
button-threads = Fils : { $state ->
        [on] oui
       *[off] non
    }
button-slow-clocks = Plus de temps : { $state ->
        [on] oui
       *[off] non
    }
button-all-icons = Toutes les pièces : { $state ->
        [on] oui
       *[off] non
    }

button-withdraw = Se retirer
button-standings = Résultats
button-ready = Prêt
button-export = Exporter
button-start-now = Lancer maintenant
button-next-round = Ronde suivante
button-play = Jouer
button-all-time = Général
button-season = Ce mois-ci
button-end-all = Tout fermer

button-review = Analyse
button-key-moment = Temps fort
button-try = Rejouer d’ici
button-give-up = Solution

button-daily = Défi du jour
button-puzzle = Problème
button-learn = Apprendre
button-daily-here = Publier le défi ici
button-start-computer = Contre l’ordi
button-start-live = En direct
button-start-blitz = Blitz
button-start-relaxed = Tranquille
button-start-solo = Solo
button-start-classic = Classique
button-start-dashing = Sprint
button-start-duel = Duel
button-result = Résultat
button-next-table = Partie suivante
button-notify-mention = Mention
button-notify-dm = MP
button-notify-off = Rien
button-i-am-back = Je suis de retour
