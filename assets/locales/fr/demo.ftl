demo-running =
    La démo tourne sur { $address }
    Tu es Renard et tu joues à Twin Win contre l’ordi : appuie sur Buts pour voir quoi construire. Triovision est en haut.
    Tape / pour les commandes, et change « Viewing as » pour jouer aux autres places.
    Ctrl+C l’arrête. Rien n’est conservé.
demo-port-unusable = La démo ne peut pas utiliser le port { $port } : { $cause }. Choisis-en un autre avec --port, ou omets cette option pour en obtenir un libre.

demo-title = Démo de Twinvision
demo-bot = Twinvision
demo-channel = jeux
demo-moderators = Modération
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
demo-tip = Tape / ci-dessous pour les commandes, comme /help ou /tutorial.
demo-dismiss = Ignorer
demo-not-a-command = Aucune commande n’a ces options. Tape / et choisis dans la liste.
demo-place = Salon, fil ou MP
demo-dm = Tes MP
demo-new-dm = Twinvision t’a envoyé un MP. L’ouvrir
demo-failed = Ça n’est pas passé. Réessaie.
