refusal-game-over = Cette partie est terminée. Lances-en une autre avec `/twinwin start` ou `/triovision start`.
refusal-not-seated = Tu n’as pas de place à cette table. Tu peux regarder, ou en trouver une autre avec `/games`.
refusal-seat-given-up = Tu as quitté ta place dans cette partie. Tu pourras jouer à la prochaine.
refusal-no-such-timer = Ce délai est déjà écoulé. `/board` montre où en est la partie.
refusal-table-full = Toutes les places de cette table sont prises. `/games` en montre d’autres, ou lance la tienne.
refusal-table-taken = -# { $player } a la main.
refusal-outdated = Le plateau a changé juste avant : cela ne compte pas et ne te coûte rien. Regarde à nouveau, ou utilise `/board`.
refusal-lost-race = -# { $player } gagne de { $ms } ms.
refusal-call-came-late = -# La main est à { $player } : ton appel, { $ms } ms plus tôt, est arrivé trop tard.

refusal-no-table = Il n’y a pas de partie ici. Lances-en une avec `/twinwin start` ou `/triovision start`.
refusal-other-game = Cette commande est pour l’autre jeu. `/board` montre celui qui se joue ici.
refusal-table-unreadable = Je n’arrive plus à lire cette table, alors je l’ai fermée. Désolé ! Le salon est libre pour une nouvelle partie.
refusal-unknown-game = Je ne peux pas ouvrir cette partie pour l’instant, sans doute à cause d’une mise à jour. Rien n’est perdu. Réessaie dans quelques minutes.
refusal-not-allowed = Tu ne peux pas faire cela à cette table. Rien n’a changé.
refusal-cannot-set-up = Les joueurs, les options ou la position ne conviennent pas à ce jeu, donc aucune table n’a été ouverte.
refusal-counted-late = Ta dernière commande m’est arrivée en retard, mais elle a compté, donc je n’ai pas joué celle-ci en plus. Regarde le plateau, puis continue.
refusal-not-over = Cette partie est encore en cours. Réessaie quand elle sera terminée.
refusal-channel-taken = Ce salon a déjà une table. `/board` l’affiche ; `/leave` libère ta place. Pour une autre partie, utilise un autre salon ou un fil.
refusal-not-started = La partie n’a pas encore commencé. Appuie sur **Rejoindre**, puis sur **Lancer**.
refusal-already-started = La partie a déjà commencé. `/board` l’affiche.
refusal-already-seated = Tu as déjà une place. Appuie sur **Lancer** quand tout le monde est là, ou quitte-la avec `/leave`.
refusal-join-first = Il faut être à la table pour faire cela. Appuie d’abord sur **Rejoindre**.
refusal-not-invited = Cette table est réservée aux personnes invitées. `/games` en montre d’autres, ou lance la tienne.
refusal-nothing-to-decline = Tu n’as pas d’invitation en attente à cette table.
refusal-cannot-hand-over = Un ordi ne peut reprendre une place que dans une partie non classée où une autre personne joue encore.
refusal-too-few-players = Il faut être au moins { $fewest } pour ce jeu. Attends que quelqu’un appuie sur **Rejoindre**, ou appuie sur **+ Ordi**.
refusal-too-many-players = Ce jeu compte { $most } places, ordis compris. Retire quelqu’un.
refusal-no-computers = Ce jeu se joue sans ordi. Omets `computer`, ou choisis un autre `mode`.
refusal-no-computer-seated = Il n’y a pas d’ordi à cette table. Appuie d’abord sur **+ Ordi**.
refusal-cannot-end = Avant le début, seul l’hôte peut fermer une table ; ensuite, seule la modération (Gérer les messages). Utilise `/leave` pour quitter ta place.
refusal-rematch-is-on = La revanche est déjà ouverte. `/games` l’affiche.
refusal-rematch-for-players = Il faut avoir joué pour demander une revanche. Lance ta propre partie avec `/twinwin start` ou `/triovision start`.
refusal-too-fast = Trop vite : le nombre d’actions par seconde est limité à { $limit }. Attends un instant et réessaie.
refusal-server-limit = Ce serveur a atteint sa limite de tables ouvertes ({ $limit }). Réessaie quand l’une d’elles sera fermée.
refusal-person-limit = Tu as atteint ta limite de tables ouvertes ({ $limit }). Termine d’abord une partie, ou quittes-en une avec `/leave`.
refusal-busy = Il se passe beaucoup de choses à la fois à cette table. Réessaie.

refusal-text-too-long = Cela fait plus de { $limit } caractères. Pour un coup, `A1 B1` suffit, et pour un but, `arbre rouge`.
refusal-unreadable-move = Je n’arrive pas à lire ce coup. Indique le départ et l’arrivée, comme `A1 B1` ; pour plusieurs, `{ $example }`.
refusal-two-moves = Un tour compte deux coups au plus, comme `{ $example }`.
refusal-unreadable-goal = Je ne comprends pas ce but. Tape une forme et une couleur, par exemple `arbre rouge` ou `nid bleu`.
refusal-not-your-goal = Indique un de tes propres buts : `{ $first }` ou `{ $second }`.
refusal-invited-bot = On ne peut pas inviter de bot. Pour jouer contre moi, utilise l’option `computer`.
refusal-invited-twice = Il n’y a qu’une place par personne, et tu as déjà la tienne. Invite d’autres personnes, ou utilise l’option `computer`.
refusal-missing-permissions = Pour accueillir une partie, il me faut { $permissions } dans ce salon. La modération peut l’autoriser dans les paramètres du salon.
refusal-thread-refused = Discord n’a pas voulu ouvrir de fil ici, donc aucune partie n’a commencé. Réessaie plus tard, ou lance-la dans un fil existant.
refusal-thread-wait = Discord ne me laissera ouvrir un autre fil ici que { $countdown }, donc aucune partie n’a commencé. Réessaie à ce moment-là, ou lance-la dans un fil existant.
refusal-wrong-channel = Sur ce serveur, les parties commencent dans { $channels }.
refusal-no-other-people = Personne d’autre ne voit ce MP. Joue ici avec l’option `computer`, ou invite du monde sur un serveur ou dans un groupe privé.
refusal-relaxed-needs-bot = Une partie sur plusieurs jours demande des rappels, que je ne peux pas envoyer ici en simple invité. Joue en direct, ou ajoute-moi : à un serveur par mon lien d’invitation, à un fil privé en me mentionnant.
refusal-needs-server = Cela ne fonctionne que sur un serveur, car chacun a ses propres résultats et paramètres.
refusal-needs-bot = Je ne suis qu’un invité sur ce serveur. Commence par m’y ajouter.
refusal-needs-manage-server = Il te faut la permission **Gérer le serveur** pour modifier mes paramètres.
refusal-unknown-button = Je ne connais pas ce bouton. `/board` réaffiche la table.
refusal-lesson-press-next = Tu as réussi cette étape. Appuie sur le bouton sous le plateau pour continuer.
refusal-lesson-needs-opponent = Il faut pour cela un vrai adversaire. Pour fermer le tutoriel, utilise `/leave`.

refusal-twinwin-not-your-turn = C’est à { $player } de jouer. Hors de ton tour, tu peux seulement appuyer sur **À moi** ou regarder tes **Buts**.
refusal-twinwin-no-such-space = La case { $space } n’existe pas. Le plateau va de A1 à C3, et un coup s’écrit `A1 B1`.
refusal-twinwin-wrong-direction = { $move } n’est pas permis : les pyramides suivent les flèches, case par case. De là, tu peux jouer { $allowed }.
refusal-twinwin-empty-stack = Il n’y a pas de pyramide en { $space }. Pars d’une case où se trouve une pile.
refusal-twinwin-no-such-goal = Tu n’as pas ce but. **Buts** te montre les deux tiens.
refusal-twinwin-paused = La partie est en pause pour que tout le monde vérifie ses buts. Elle reprend dans quelques secondes, ou dès que les autres ont appuyé sur **Pas à moi**.
refusal-twinwin-false-claim = Aucun de tes buts n’est sur le plateau. Personne d’autre n’a rien vu. **Buts** te montre ce qu’il te faut.
refusal-twinwin-nothing-to-pass = **Pas à moi** sert pendant la pause qui suit la construction d’un arbre ou d’un nid. Il n’y a pas de pause en ce moment.
refusal-twinwin-already-passed = Ce n’est pas toi que la table attend. La partie reprend dès que les autres ont répondu.
refusal-twinwin-one-action-left = Il ne te reste qu’une action, alors je n’ai joué aucun des deux coups. Tapes-en un, comme `A1 B1`.
refusal-twinwin-nothing-to-undo = Tu ne peux reprendre que le premier coup de ton propre tour, avant ta seconde action.
refusal-twinwin-cannot-undo-swap = Un changement de but ne se reprend pas, car tu as vu la nouvelle carte.
refusal-twinwin-cannot-undo-formation = Ce coup a formé un arbre ou un nid : il ne peut pas être repris.
refusal-twinwin-already-agreed = Tu as déjà dit oui à la nulle. C’est aux autres de décider.
refusal-twinwin-offer-lapsed = Cette proposition a expiré. Appuie sur **Proposer la nulle** pour faire la tienne.
refusal-twinwin-nobody-to-accept = Un ordinateur n’accepte pas la nulle. Continue, ou appuie sur **Abandonner**.
refusal-twinwin-offer-too-soon = Tu as proposé la nulle il y a peu. Tu pourras recommencer dès le tour { $turn }.
refusal-twinwin-no-such-days = Un tour peut durer 1, 2, 3, 7 ou 14 jours.
refusal-twinwin-days-are-relaxed = `days` sert aux parties tranquilles. Retire `days` ou `pace`.

refusal-triovision-cards-out-of-range = `cards` doit être compris entre 1 et { $most } { $mode ->
        [solo] en solo.
       *[classic] en partie classique.
    }
refusal-triovision-cards-in-dashing = En Sprint, tout le monde reçoit dix cartes : omets `cards`.
refusal-triovision-sitting-out = Après ton erreur, tu patientes jusqu’à ce que quelqu’un d’autre ait essayé, 15 secondes au plus.
refusal-triovision-long-wait = Tu as raté plusieurs fois de suite, alors tu attends { $seconds } secondes. Gagner une carte met fin à la série.
refusal-triovision-dead-end-barred = Ce n’est pas une impasse : une carte se gagne en un coup. Tu pourras de nouveau annoncer Impasse quand le plateau aura changé.
refusal-triovision-not-a-dead-end-call = Tu as dit Stop, tu as donc un seul coup. Joue-le avec les boutons ou avec `/stop`.
refusal-triovision-call-first = Personne n’a la main pour l’instant. Appuie d’abord sur le numéro d’une carte.
refusal-triovision-name-card-first = Annonce d’abord ta carte : appuie sur son numéro, ou tape-le comme dans `/stop card:{ $example } move:A2 C3`.
refusal-triovision-card-is-named = Tu as annoncé la carte { $card }. Joue maintenant ton coup pour cette carte.
refusal-triovision-move-next = Tu as la main, pour la carte { $card }. Touche un pion puis une case, ou tape `/stop move:A2 C3`.
refusal-triovision-unknown-card = La carte { $card } n’est pas visible. Prends un numéro de l’image, par exemple `card:{ $example }`. Cela ne compte pas comme une erreur.
refusal-triovision-no-such-space = La case { $space } n’existe pas. Le plateau va de A1 à D4, et un coup s’écrit `A2 C3`. Cela ne compte pas comme une erreur.
refusal-triovision-empty-source = Il n’y a pas de pion en { $space }. Un coup mène un pion vers une case libre, par exemple `{ $example }`. Cela ne compte pas comme une erreur.
refusal-triovision-occupied-target = La case { $space } est occupée. Un coup mène un pion vers une case libre, par exemple `{ $example }`. Cela ne compte pas comme une erreur.
refusal-triovision-too-many-moves = { $allowed ->
        [one] Tu as un seul coup, par exemple `A2 C3`.
       *[other] Tu as { $allowed } coups, à écrire ainsi : `A2 C3, D2 B2`.
    } Cela ne compte pas comme une erreur.
refusal-triovision-pick-piece-first = La case { $space } est vide. Touche d’abord le pion, puis la case où il va.
refusal-triovision-give-first = Choisis d’abord la carte que tu cèdes, avec les boutons ou `/triovision give`.
refusal-triovision-nothing-to-give = Tu n’as rien à céder. Cela n’arrive qu’en Sprint, après avoir gagné la carte de quelqu’un d’autre.
refusal-triovision-not-your-card = La carte { $card } n’est pas dans ta main. Cède une des tiennes, par exemple la { $example }.
refusal-triovision-hints-are-solo = Les indices sont réservés au solo. Ici, la table signale d’elle-même une carte après un moment sans annonce.
refusal-triovision-no-more-hints = Tu as déjà les deux indices pour ce plateau : la carte et le pion. À toi de trouver la case.
refusal-triovision-cannot-put-back = Tu ne peux reposer une carte annoncée qu’en solo. Joue ton coup, ou appuie d’abord sur le numéro d’une carte.

refusal-banned = La modération t’a retiré l’accès aux parties de ce serveur.
refusal-kicked = La modération t’a retiré ta place à cette table. `/games` en montre d’autres.
refusal-timed-out = Le serveur t’a exclu temporairement, et tu ne peux pas y jouer d’ici là.
refusal-not-a-member = Tu ne peux plus voir le salon de cette partie dans Discord.
refusal-too-many-invitations = Trop de tes invitations sont restées sans suite, donc celle-ci n’est pas partie. Réessaie dans une heure, ou lance une partie ouverte à tout le monde.
refusal-tournament-table = C’est une partie de tournoi entre d’autres personnes. `/tournament standings` montre où tu en es, ou te propose **Rejoindre**.
refusal-needs-text-channel = Il faut un salon textuel, pas un fil, un forum ni un salon vocal.
refusal-cannot-post-there = Il me faut { $permissions } dans { $channel } pour y publier. Rien n’a changé.
refusal-not-a-player = C’est un bot, et les bots ne jouent pas ici. Choisis une personne.
refusal-needs-moderator = C’est réservé à la modération : il faut **Gérer les messages**.
refusal-not-playing-here = Cette personne n’a pas de place dans ce salon ni dans ses fils. Utilise la commande là où elle joue.
refusal-already-banned = Cette personne est déjà exclue.
refusal-not-banned = Cette personne n’est pas exclue de ce serveur.
refusal-no-rating = Cette personne n’a ni cote, ni record, ni place au défi du jour sur ce serveur.
refusal-no-such-game = Je ne trouve pas cette partie sur ce serveur. Choisis une des suggestions, ou donne un numéro de `/moderate log`.
refusal-no-result = Cette partie n’a pas de résultat à annuler : elle n’a jamais compté, ou elle est déjà annulée.
refusal-daily-used = Tu as déjà eu ton essai du jour, et `/forgetme` n’en donne pas d’autre. Le prochain défi arrive à minuit UTC ; d’ici là, il y a `/triovision start`.
refusal-already-shared = Cela a déjà été partagé ici.
refusal-voided = La modération a annulé ce résultat, qui ne peut donc pas être partagé ici.
refusal-share-in-chat = Je n’ai pas pu publier dans ton salon. Dans Discord, utilise `/daily` et appuie sur **Partager**.
refusal-deal-is-secret = Cela dévoilerait le défi du jour à ceux qui y jouent encore. Tu pourras le partager deux jours après sa date.
refusal-sharing-is-for-players = Seules les personnes qui ont joué cette partie peuvent la partager.
refusal-no-tournament = Il n’y a pas de tournoi ici. La modération peut en annoncer un avec `/tournament start`.
refusal-tournament-is-on = Ce serveur a déjà un tournoi. `/tournament standings` l’affiche, et après `/tournament stop` il se termine avec sa dernière partie.
refusal-tournament-times = `minutes` doit aller de 1 à { $minutes }, et `starts_in` de 0 à { $wait }.
refusal-tournament-full = Ce tournoi est complet : il compte { $limit } personnes.
refusal-tournament-started = Le tournoi a déjà commencé.
refusal-tournament-closed = Ce tournoi ne lance plus de parties. `/tournament standings` en montre le résultat.
refusal-too-few-entrants = Un tournoi demande deux personnes. Attends qu’on appuie sur **Rejoindre**.
refusal-already-entered = Tu participes déjà. Je te préviens quand ta prochaine partie commence.
refusal-not-entered = Tu ne participes pas à ce tournoi. Appuie sur **Rejoindre** pour y entrer.

refusal-nothing-to-review = Cette table n’a pas de partie à analyser.
refusal-log-unreadable = Je ne peux plus lire les coups de cette partie, donc pas l’analyser. Son résultat compte toujours.
refusal-workers-busy = Les parties en cours m’occupent trop pour l’instant. Réessaie dans un moment.
refusal-still-working = Je m’occupe encore de ta dernière demande. Attends d’abord celle-là.
refusal-game-gone = Cette partie n’est plus conservée, par exemple après `/forgetme`. `/history` montre les autres.
refusal-other-servers-game = Cette partie a été jouée ailleurs, et un serveur ne voit jamais celles d’un autre.
refusal-private-game = Cette partie a été jouée en privé : seule la personne qui l’a jouée peut l’analyser.
refusal-daily-not-finished = Cela dévoilerait le défi. Termine-le d’abord avec `/daily`, ou reviens quand sa journée est finie.
refusal-no-such-step = Ce bouton vient d’une version plus ancienne. Appuie de nouveau sur **Analyse**, sur la partie ou dans `/history`.
refusal-no-hints-here = Les indices sont réservés aux parties contre l’ordinateur seul, et à `/puzzle`.
refusal-puzzle-not-dealt = Un problème ne se rejoue pas. `/puzzle` t’en donne un nouveau.
refusal-puzzle-too-many-moves = { $left ->
        [one] Il te reste { $left } coup
       *[other] Il te reste { $left } coups
    }, donc je n’en ai joué aucun.

refusal-live-is-off = La table en direct n’est pas activée. Tout peut se jouer ici, dans le chat.
refusal-not-played-live = Les tutoriels et les problèmes se jouent ici, dans le chat. La table en direct sert aux parties de Twin Win et de Triovision.
refusal-link-spent = Ce lien a déjà servi, ou il est trop vieux. Pour en avoir un autre, utilise `/live` dans Discord.
refusal-session-ended = Cette page n’a plus de place à la table. Pour un nouveau lien, utilise `/live` dans Discord.
refusal-live-unreadable = Je ne peux pas lire ce que cette page a envoyé : rien n’a changé. Recharge-la, ou demande un autre lien avec `/live`.
refusal-live-too-many-pages = Tu as déjà ouvert cette table { $limit } fois. Ferme une de ces pages, puis recharge celle-ci.
refusal-live-too-many-watchers = Cette table a déjà { $limit } spectateurs. Tu peux regarder dans Discord.
refusal-live-rematch-in-chat = La prochaine partie ne peut pas s’ouvrir d’ici. Lance-la dans Discord.

refusal-duel-taken = Quelqu’un a relevé ce duel avant toi. Avec `/play`, tu peux ouvrir le tien.
refusal-duel-played = Tu as fait ton essai. Le résultat viendra quand vous aurez joué tous les deux.
refusal-duel-not-begun = Cet essai n’a pas commencé.
refusal-opponent-is-for-duels = `opponent` sert au duel. Retire `opponent` ou `mode` : tout le monde peut rejoindre les autres modes.
refusal-duel-no-computer = Un duel oppose deux personnes. Retire `computer`.
refusal-duel-is-secret = Un essai de duel ne se partage pas, car il montre la donne.
refusal-unknown-time-zone = Je ne connais pas ce fuseau horaire, donc rien n’a changé. Choisis une suggestion, comme Europe/Paris, ou tape en anglais une grande ville proche.
refusal-away-too-long = Tu peux t’absenter { $most } jours de suite au plus, en comptant ceux déjà passés. Rien n’a changé.
refusal-away-too-often = Tu peux t’absenter { $most } jours par an, et il t’en reste { $left }. Rien n’a changé.
