welcome-title = Deux jeux de plateau pour ce serveur
welcome-twinwin = { "" }**Twin Win** : déplace des pyramides communes jusqu’à former un de tes buts secrets.
welcome-triovision = { "" }**Triovision** : reproduis une carte en un seul coup avant les autres.
welcome-command = `/play` est la seule commande à retenir.

play-newcomer = Première fois ? Un tutoriel t’apprend un jeu en une minute, et personne d’autre ne le voit.
play-waiting = On t’attend
play-more = `/games` en montre { $count } de plus.
play-start = Lancer une partie
play-twinwin-computer = { "" }**Contre l’ordi** ({ $level }) : tout de suite, sans pendule.
play-twinwin-live = { "" }**En direct** : une table pour 2 ou 3 personnes présentes.
play-twinwin-blitz = { "" }**Blitz** : pareil, en quelques secondes par tour.
play-twinwin-relaxed = { "" }**Tranquille** : sur des jours. Je te dis quand c’est ton tour.
play-triovision-computer = { "" }**Contre l’ordi** ({ $level }) : une courte partie.
play-triovision-solo = { "" }**Solo** : contre la montre.
play-triovision-classic = { "" }**Classique** : une course entre les personnes présentes.
play-triovision-dashing = { "" }**Sprint** : débarrasse-toi de tes cartes avant les autres.
play-triovision-duel = { "" }**Duel** : les mêmes cartes à deux, chacun à son heure.

challenge-title = Défier { $player }
challenge-now = Maintenant, si vous êtes là tous les deux :
challenge-apart = Ou sur plusieurs jours, chacun à son heure :
