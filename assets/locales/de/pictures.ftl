alt-goals = Ziele: { $goals }
alt-card = Karte { $number }: { $colours } { $side ->
        [left] nach links
       *[right] nach rechts
    }
alt-ratings = Wertung, älteste zuerst: { $ratings }
alt-podium = Podest: { $places }
alt-bracket = Turnierbaum; wer ✓ hat, kommt weiter. { $rounds }
alt-cross-table = Kreuztabelle: Runden, Punkte (Feinwertung). { $rows }
picture-round = R{ $number }
picture-points = Pkt.
picture-tie-break = Geg.
picture-bye = Freilos
alt-covers = Die Spielbretter von { $games }
alt-distances = Züge bis zum Sieg, bis zu diesem Spielzug: { $distances }

picture-wins = { $seat } gewinnt
picture-shared-win = Geteilter Sieg
picture-draw = Remis
picture-game-over = Spielende

picture-actions-left = { $count ->
        [one] Noch { $count } Aktion
       *[other] Noch { $count } Aktionen
    }
picture-turn = Spielzug { $number }
picture-sudden-death = Sudden Death
picture-swapped = { $seat } tauscht
picture-claim = Wessen { $goal }?
picture-new-goal = Neu

picture-pile = Stapel
picture-cards = { $count ->
        [one] { $count } Karte
       *[other] { $count } Karten
    }
picture-find-a-move = Finde den passenden Zug
picture-all-cards-won = Keine Karte mehr übrig
picture-stop = Stopp!
picture-dead-end = Sackgasse
picture-naming = { $seat } nennt eine Karte
picture-no-single-move = Ein Zug reicht nicht
picture-won = { $seat } gewinnt Karte { $number }
picture-missed = { $seat } liegt daneben
picture-mirrored = { $seat } baut das Spiegelbild
picture-mirror = Spiegel
picture-timed-out = { $seat }: Zeit abgelaufen
picture-wrong-dead-end = { $seat }: keine Sackgasse
picture-gave = { $seat } gibt { $other } eine Karte
picture-hint = Tipp: Karte { $number }
picture-hint-dead-end = Sackgasse: Nimm Karte { $number }

picture-rating = Wertung
picture-played = So gespielt
picture-better = Besser: grüne Pfeile
picture-solved = Gelöst
picture-moves-from-win = Züge bis zum Sieg
