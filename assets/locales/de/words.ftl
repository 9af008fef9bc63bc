list-and = { $others } und { $last }
seat-label = S{ $number }

colour-red = Rot
colour-yellow = Gelb
colour-green = Grün
colour-blue = Blau
colour-black = Schwarz
shape-tree = Baum
shape-nest = Nest

# Feminine, for the unspoken "Pyramide".
pyramid = { $size ->
        [large] große
        [medium] mittlere
       *[small] kleine
    } { $colour ->
        [red] rote
        [yellow] gelbe
        [green] grüne
        [blue] blaue
       *[black] schwarze
    }
# Nominative: it may follow "ein", "dein", "wessen" or a colon, but not "der" or "das".
goal = { $colour ->
        [red] rot
        [yellow] gelb
        [green] grün
        [blue] blau
       *[black] schwarz
    }{ $shape ->
        [tree] er Baum
       *[nest] es Nest
    }

language-name = Deutsch
game-twinwin = Twin Win
game-triovision = Triovision

input-connectors = von nach auf zu bis und dann danach zieh ziehe zug
input-next = nächsten nächster naechsten kommenden
input-articles = den diesen
input-red = rot rote roter rotes roten
input-yellow = gelb gelbe gelber gelbes gelben
input-green = grün grüne grüner grünes grünen gruen
input-blue = blau blaue blauer blaues blauen
input-black = schwarz schwarze schwarzer schwarzes schwarzen
input-tree = baum
input-nest = nest
against = Gegen { $players }
