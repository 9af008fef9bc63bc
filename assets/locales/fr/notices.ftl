notice-game = { $table } contre { $players }
notice-turn = C’est ton tour à { $table }.
notice-last-call = ⏳ Dernier appel pour { $table }.
notice-time-runs-out = Le temps expire { $countdown }.
notice-seat-lost = Si tu ne joues pas, tu perds ta place { $countdown }.
notice-accepted = { $player } a accepté ton invitation à { $table }.
notice-joined = { $player } te rejoint à { $table }.
notice-declined = { $player } a refusé ton invitation à { $table }.
notice-accepted-briefly = { $player } a accepté.
notice-joined-briefly = { $player } te rejoint.
notice-declined-briefly = { $player } a refusé.
notice-ran-out = L’invitation à { $table } a expiré, sans réponse de { $players }.
notice-never-started = Le délai de { $table } a expiré avant le début de la partie.
notice-out = Tu as perdu ta place à { $table }.
notice-result = { $outcome ->
        [won] 🏆 Tu as gagné { $table }.
        [lost] Tu as perdu { $table }.
        [level] { $table } : match nul.
       *[void] { $table } : fin sans résultat.
    }
notice-paired = Ta partie a commencé : { $table }.
notice-event-soon = ⏰ { $event } commence { $countdown }.
notice-event-pairing = { $event } : tu affrontes { $player }. La ronde se termine { $countdown }.
notice-event-last-call = ⏳ { $event } : il te reste à affronter { $player }. La ronde se termine { $countdown }.
notice-event-ready = { $event } : { $player } peut jouer maintenant. Appuie sur **Prêt** ; son signal expire { $countdown }.
notice-event-result = { $event } : { $result }
notice-event-bye = Tu ne joues pas cette fois, et cela compte comme une victoire.
notice-event-out = { $way_back ->
        [yes] Tu es hors du tournoi, et **Rejoindre** te fait revenir.
       *[no] Tu es hors du tournoi.
    }

preferences-title = Tes préférences, pour tous les serveurs
preferences-notify = { $way ->
        [dm] Je t’annonce tours et résultats en MP, ou par une mention si tes MP sont fermés.
        [off] Avis désactivés : je ne t’annonce ni tours ni résultats. `/games` montre ce qui t’attend.
       *[mention] Je t’annonce tours et résultats par une mention à la table.
    }
preferences-zone = 🌙 Les avis sont silencieux de 22 h à 8 h à `{ $zone }`.
preferences-no-zone = 🌙 Pour des nuits silencieuses, indique ton fuseau : `/preferences timezone:`
preferences-away = 🏖️ Tu es en congé jusqu’au { $date }. Tes pendules des parties tranquilles sont arrêtées, et les avis attendent. Jouer y met fin.
preferences-not-away = 🏖️ Pour arrêter quelques jours tes pendules des parties tranquilles : `/preferences away_days:`
preferences-days-left = Jours d’absence restants cette année : { $days }
