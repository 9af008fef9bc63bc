demo-running =
    La démo tourne sur { $address }
    Tu joues à Twin Win contre l’ordi : appuie sur Buts pour voir quoi construire. Triovision est en haut.
    Tape / pour les commandes, et change « Viewing as » pour jouer aux autres places.
    Ctrl+C l’arrête. Rien n’est conservé.
demo-port-unusable = La démo ne peut pas utiliser le port { $port } : { $cause }. Choisis-en un autre avec --port, ou omets cette option pour en obtenir un libre.

demo-title = Démo de Twinvision
demo-bot = Twinvision
demo-channel = jeux
demo-moderators = Modération
demo-viewer = { $number ->
        [1] Toi
        [2] Deuxième personne
        [3] Troisième personne
        [4] Quatrième personne
        [5] Cinquième personne
       *[6] Sixième personne
    }
demo-new-game = Contre l’ordi :
demo-close-table = Fermer la table
demo-tip = Tape / ci-dessous pour les commandes, comme /help ou /tutorial.
demo-dismiss = Masquer le message
demo-not-a-command = Aucune commande n’a ces options. Tape / et choisis dans la liste.
