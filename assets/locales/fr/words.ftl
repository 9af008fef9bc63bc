list-and = { $others } et { $last }
seat-label = J{ $number }

colour-red = rouge
colour-yellow = jaune
colour-green = vert
colour-blue = bleu
colour-black = noir
shape-tree = arbre
shape-nest = nid

# Feminine, for the unspoken "pyramide".
pyramid = { $size ->
        [large] grande
        [medium] moyenne
       *[small] petite
    } { $colour ->
        [red] rouge
        [yellow] jaune
        [green] verte
        [blue] bleue
       *[black] noire
    }
# It may follow "un" or "ton", but not "le", which elides before "arbre".
goal = { $shape ->
        [tree] arbre
       *[nest] nid
    } { $colour ->
        [red] rouge
        [yellow] jaune
        [green] vert
        [blue] bleu
       *[black] noir
    }

language-name = Français
game-twinwin = Twin Win
game-triovision = Triovision

input-connectors = de d depuis à en vers sur et puis ensuite après déplace déplacer
input-next = prochain
input-articles = le ce
input-red = rouge
input-yellow = jaune
input-green = vert verte
input-blue = bleu bleue
input-black = noir noire
input-tree = arbre
input-nest = nid
against = Contre { $players }
