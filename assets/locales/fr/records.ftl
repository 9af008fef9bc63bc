rating-provisional = { $points } (provisoire)
rating-change = { $player } : cote { $rating }, { $change }
head-to-head = ⚔️ Jusqu’ici : { $first } { $ahead }–{ $behind } { $second }{ $level ->
        [0] { "" }
       *[other] { " " }· { $level } à égalité
    }
unrated-too-short = Non classée : la partie s’est terminée trop tôt.
unrated-too-fast = Non classée : les annonces gagnantes étaient plus rapides que celles d’une personne.
unrated-same-people = Non classée : les mêmes personnes ont déjà fait cinq parties classées aujourd’hui.
unrated-late = Non classée pour { $players } : arrivée après la donne.
best-time = { $hints ->
        [0] { $time }
        [one] { $time } avec { $hints } indice
       *[other] { $time } avec { $hints } indices
    }

triovision-daily-title = Triovision du jour · { $date }
daily-finished = { $player } a terminé le défi du jour
daily-streak = Série en cours : { $streak ->
        [one] { $streak } jour
       *[other] { $streak } jours
    }
daily-ranking = Aujourd’hui sur ce serveur
daily-ranking-line = **{ $rank }.** { $name } · { $time } · { $misses ->
        [one] { $misses } erreur
       *[other] { $misses } erreurs
    } · { $hints ->
        [one] { $hints } indice
       *[other] { $hints } indices
    }
daily-own-rank = Tu es numéro { $rank } sur { $total }. Le moins d’indices l’emporte, puis le meilleur temps.
daily-next = Le prochain défi arrive { $countdown }. Revanche lance une manche d’entraînement.
daily-shared = { $player } l’a résolu en ⏱️ **{ $time }**
daily-shared-figures = ❌ { $misses ->
        [one] { $misses } erreur
       *[other] { $misses } erreurs
    } · 💡 { $hints ->
        [one] { $hints } indice
       *[other] { $hints } indices
    } · 🔥 { $streak ->
        [one] { $streak } jour
       *[other] { $streak } jours d’affilée
    }
daily-invitation = Tente la même donne avec `/daily`.
daily-rules = Un seul essai. Le moins d’indices l’emporte, puis le meilleur temps. Tu peux faire une pause, mais le chrono tourne.
daily-too-fast = Hors classement : les réponses étaient plus rapides que celles d’une personne.
daily-yesterday = { $finishers ->
        [0] Personne ici n’a terminé le défi d’hier.
        [one] Hier, { $finishers } personne l’a terminé ici.
       *[other] Hier, { $finishers } personnes l’ont terminé ici.
    }
daily-finishers = Déjà résolu par
daily-comes-here = Le défi du jour arrivera ici chaque jour, avec un bilan après chaque semaine de jeu. `/settings` permet de changer cela.
daily-server-streak = { $streak ->
        [0] Termine le défi du jour pour lancer la série de ce serveur.
        [one] 🔥 Série de ce serveur : { $streak } jour
       *[other] 🔥 Série de ce serveur : { $streak } jours
    }

stats-title = Statistiques pour { $player }
your-score-against = Ton bilan contre { $player } à { $game } : { $ahead } pour, { $level } à égalité, { $behind } contre
stats-no-games = Pas encore de partie ici.
stats-games = { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    }, { $wins ->
        [one] { $wins } victoire
       *[other] { $wins } victoires
    }
stats-rating = Cote : **{ $rating }**, numéro { $rank } sur ce serveur
stats-computer = Contre l’ordi ({ $level ->
        [easy] facile
        [medium] moyen
       *[hard] difficile
    }) : { $wins ->
        [one] { $wins } victoire
       *[other] { $wins } victoires
    }, { $draws ->
        [one] { $draws } nul
       *[other] { $draws } nuls
    }, { $losses ->
        [one] { $losses } défaite
       *[other] { $losses } défaites
    }
stats-hinted-wins = victoires avec indices : { $wins }
stats-accuracy = Précision : { $percent } % ({ $cards } sur { $attempts })
stats-fastest-stop = Stop le plus rapide : { $time }
stats-solo-games = Parties en solo : { $games }
stats-solo-best = Record en solo, { $cards ->
        [one] { $cards } carte
       *[other] { $cards } cartes
    }{ $kind ->
        [mirrors] { " " }avec reflets
       *[solo] { "" }
    } : { $best }

leaderboard-title = Classement { $game }
leaderboard-line = **{ $rank }.** { $name } · { $rating }
leaderboard-empty = Personne n’a encore de cote ici.
leaderboard-own = Tu es numéro **{ $rank }**, avec { $rating }.
leaderboard-unranked = Termine une partie contre d’autres personnes pour obtenir une cote.
leaderboard-page = Page { $page } sur { $pages }
leaderboard-provisional = Les cotes provisoires viennent en dernier, jusqu’à cinq parties classées contre trois personnes, ou contre toutes les autres si la liste est plus courte.
season-title = { $game } · saison { $season }
season-ends = Se termine { $countdown }.
leaderboard-past-months = Mois précédents
stats-trophies = Trophées
season-winner = 🏆 { $player } remporte la saison !
season-next = Une nouvelle saison commence, et tout le monde part à égalité. `/leaderboard` l’affiche.

forget-question = **Veux-tu que je t’oublie, sur tous les serveurs ?**
    Tu quittes tes parties en cours. Ton nom, tes résultats, tes cotes, tes records, ta série et tes préférences sont supprimés, et tes places dans les anciennes parties deviennent anonymes. Tu perds les rôles que tu as gagnés. Une exclusion reste, tout comme l’essai du jour. C’est irréversible.
forget-done = C’est fait : je ne sais plus rien de toi. Les messages déjà publiés restent dans leurs salons. Les sauvegardes de qui m’héberge conservent tes données jusqu’à leur expiration.
forget-cancelled = Rien n’a été supprimé.
forget-begun = Je suis en train de t’oublier. Après beaucoup de parties, cela prend quelques minutes, et ce que tu joues d’ici là sera oublié aussi.
export-ready = Voici ce que je conserve à ton sujet. Le fichier montre tes buts dans les parties en cours, alors garde-le pour toi.
export-too-large = Tes données sont trop volumineuses pour un fichier Discord. Demande-les à qui m’héberge, qui peut les exporter.

settings-title = Paramètres de ce serveur
settings-channels = **Salons.** Les parties ne peuvent commencer que dans { $channels }.
settings-any-channel = **Salons.** Les parties peuvent commencer partout.
settings-choose-channels = Tous les salons
settings-daily = **Message quotidien.** Le défi du jour et ses résultats, un bilan de la semaine et qui gagne chaque saison.
settings-no-daily = Pas de message quotidien
settings-threads = **Fils.** Un fil pour chaque partie, et pas seulement quand le salon est occupé.
settings-slow-clocks = **Plus de temps.** Le double pour les tours, les pauses et les annonces.
settings-all-icons = **Toutes les pièces.** Une image sur chaque bouton qui en déplace une. Pour écrans larges : sur un téléphone, les rangées de boutons se coupent.
settings-language = **Langue** des tables. Les réponses privées sont dans la langue de chaque personne.
settings-time-zone = **Fuseau horaire** des tournois : `{ $zone }`. Pour le changer : `/settings timezone:`
settings-no-time-zone = **Fuseau horaire** des tournois : celui de l’organisation, sinon UTC. Pour en fixer un : `/settings timezone:`
settings-language-automatic = Celle du serveur, ou de qui ouvre la table
settings-footnote = Les changements s’appliquent aux nouvelles tables.

week-title = La semaine sur ce serveur
week-dates = Du { $first } au { $last } · { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    }
week-most-games = 🎲 **Le plus de parties :** { $player }, { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    }
week-climb = 📈 **Plus forte hausse :** { $player }, +{ $points } à { $game }
week-daily = ⏱️ **Meilleur défi du jour :** { $player }, { $time }
week-rivalry = ⚔️ **Rivalité la plus serrée :** { $first } { $ahead }–{ $behind } { $second }, en { $games } parties
