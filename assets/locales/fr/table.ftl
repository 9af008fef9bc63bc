computer-name = Ordi ({ $level ->
        [easy] facile
        [medium] moyen
       *[hard] difficile
    })
# These two start with a vowel, so no text puts "de" or "que" before a player.
computer-player = Ordi { $label }
forgotten-player = Anonyme
player-left = { $player } (a quitté la table)
player-resigned = { $player } (a abandonné)
player-removed = { $player } (a perdu sa place)
departure-left = { $player } a quitté la table.
departure-resigned = { $player } a abandonné.
departure-removed = { $player } perd sa place après trois temps écoulés de suite.
departure-lost-on-time = { $player } a perdu sa place en laissant expirer deux tours.

lobby-invitee = { $player } a une invitation
lobby-rematch = C’est une revanche.
lobby-invited = La partie commence quand toutes les personnes invitées ont appuyé sur **Rejoindre**.
lobby-declined = Une invitation a été refusée.
lobby-short = Il manque quelqu’un pour appuyer sur **Rejoindre**. Ou ajoute un ordi.
lobby-open = Appuie sur **Lancer** quand tu veux. { $free ->
        [one] Une personne peut
       *[other] { $free } personnes peuvent
    } encore **Rejoindre** la table.
lobby-full = Toutes les places sont prises. Appuie sur **Lancer**.
lobby-rated = Classée
lobby-unrated = Non classée
turn-time = { $count } { $unit ->
        [days] jours
        [hours] heures
        [minutes] minutes
       *[seconds] secondes
    } par tour
lobby-closes = Si la partie ne commence pas, cette table ferme { $countdown }.
table-away = 🏖️ { $player } est en congé jusqu’au { $date }. Sa pendule est arrêtée.
guest-notice = Je ne suis qu’un invité ici : je ne peux pas envoyer de rappels et, après 15 minutes sans activité, le plateau ne s’actualise que si quelqu’un appuie sur un bouton.
table-hampered = ⚠️ Il me manque { $permissions } ici : cette table risque de ne pas s’actualiser toute seule. La modération peut l’autoriser dans les paramètres du salon.
table-unreachable = C’est bien pris en compte, mais je ne peux pas actualiser la table ici pour l’instant. `/board text:True` la décrit, et `/board` la réaffiche.
thread-name = { $game } · { $name }
thread-opened = { $player } a ouvert une table de **{ $game }** dans { $thread }.
announcement-heading = **{ $game }** dans { $thread }
announcement-seats = { $free ->
        [one] { $free } place libre
       *[other] { $free } places libres
    }
announcement-playing = La partie est en cours.
joined-thread = Tu as une place dans { $thread }.
resign-question = Abandonner cette partie ? Elle n’est pas classée.
resign-question-rated = Abandonner cette partie ? Tu la perds, et elle compte pour ton classement.
resign-question-daily = Abandonner le défi du jour ? C’est ton seul essai, et il ne sera pas classé.
resign-question-duel = Abandonner ce duel ? Tu n’auras pas d’autre essai.
leave-question = Quelle table veux-tu quitter ? C’est irréversible, et un défi du jour ou un duel est alors perdu.
left-privately = Tu as quitté ta place.
declined-privately = Tu as refusé l’invitation.
handed-over-privately = Un ordi continue à ta place.
stayed-privately = Rien n’a changé.

winner = { $player } gagne
shared-win = Victoire partagée
ending-draw = ### Match nul
ending-idle = Personne n’a joué depuis longtemps : la partie s’arrête sur les scores actuels.
ending-abandoned = La partie a été abandonnée.
does-not-count = La partie ne compte pour personne.
closing-never-started = Personne n’a lancé la partie à temps, alors la table a fermé.
closing-cancelled = Cette table a été fermée.
closing-start-again = `/{ $game } start` ouvre une nouvelle table.
closing-moderator = La modération a fermé cette table.
closing-voided = La modération a annulé ce résultat.
closing-place-gone = Cette table a fermé parce que son salon n’existe plus ou que j’ai été retiré de son serveur.
closing-hidden = Ici, personne d’autre que toi ne voit mes réponses, donc personne ne pouvait rejoindre cette table et je l’ai fermée. La modération peut autoriser **Utiliser des applications externes**, ou m’ajouter au serveur. En attendant, tu peux jouer contre l’ordinateur ou dans un groupe privé.
closing-broken = Cette partie n’a pas pu continuer à cause d’une erreur de mon côté. Désolé !
replay-alt = Animation retraçant cette partie de { $game }
shared-game = { $player } partage une partie de **{ $game }** : { $players }

one-moment = Un instant…
restarting = Je redémarre. Les parties en cours ne risquent rien : réessaie dans quelques secondes.
overloaded = Il se passe plus de choses que je ne peux en traiter, donc cela n’a pas compté. Les chronos sont arrêtés. Réessaie dans un instant.
answer-hidden = C’est pris en compte. Ici, personne d’autre que toi ne voit mes réponses, donc la table reste dans le message que tout le monde voit.
database-unavailable = Je n’arrive pas à joindre ma base de données. Les parties en cours ne risquent rien et leurs chronos sont arrêtés : réessaie dans un instant.
unexpected-error = Quelque chose s’est mal passé de mon côté. Les parties en cours ne risquent rien : `/board` montre s’il y en a une ici, et où elle en est.

permission-view-channel = Voir le salon
permission-send-messages = Envoyer des messages
permission-send-messages-in-threads = Envoyer des messages dans les fils
permission-attach-files = Joindre des fichiers
permission-create-public-threads = Créer des fils publics
