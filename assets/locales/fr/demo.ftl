demo-running =
    La démo tourne sur { $address }
    Tu es Renard et tu joues à Twin Win contre l’ordi : appuie sur Buts pour voir quoi construire. Triovision est en haut.
    Tape / pour les commandes, et change « Voir comme » pour jouer aux autres places.
    Ctrl+C l’arrête. Rien n’est conservé.
demo-port-unusable = La démo ne peut pas utiliser le port { $port } : { $cause }. Choisis-en un autre avec --port, ou omets cette option pour en obtenir un libre.

demo-title = Démo de Twinvision
demo-bot = Twinvision
demo-channel = jeux
demo-moderators = Modération
demo-champion = Champion
demo-players = Joueurs
demo-viewer = { $number ->
        [1] Renard
        [2] Hibou
        [3] Ours
        [4] Lièvre
        [5] Loup
       *[6] Lynx
    }
demo-new-game = Contre l’ordi :
demo-close-table = Fermer la table
demo-skip-day = Avancer d’un jour
demo-skip-to-event = Passer à la suite du tournoi
demo-restart = Redémarrer le bot
demo-close-dms = Mes MP sont fermés
demo-challenge = Défier…
demo-tip = Tape / ci-dessous pour les commandes, comme /help ou /play.
demo-dismiss = Ignorer
demo-viewing-as = Voir comme
demo-more = Plus
demo-end = Quitter la démo
demo-earlier = Messages précédents
demo-later = Messages suivants
demo-only-you = Visible par toi uniquement
demo-place = Salon, fil ou MP
demo-dm = Tes MP
demo-new-dm = Twinvision t’a envoyé un MP. L’ouvrir
demo-new-mention = On te mentionne dans { $place }. Ouvrir
demo-failed = Ça n’est pas passé. Réessaie.

demo-line = Message, ou / pour les commandes
demo-send = Envoyer
demo-clear = Effacer
demo-suggestions = Suggestions
demo-not-a-command = Tu n’as pas cette commande ici. Tape seulement / pour voir tes commandes.
demo-choose-command = Choisis une commande dans la liste.
demo-option-needed = Remplis d’abord « { $option } ».
demo-no-options = Rien ne doit suivre /{ $command }.
demo-unknown-option = Après /{ $command }, commence chaque valeur par l’un de ces noms : { $options }
demo-not-a-choice = « { $option } » accepte l’un de ces choix : { $choices }.
demo-wrong-value = « { $option } » accepte un nombre entier de { $least } à { $most }.
demo-wrong-length = « { $option } » accepte de { $least } à { $most } caractères.
