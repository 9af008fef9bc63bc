list-and = { $others } y { $last }
seat-label = J{ $number }

colour-red = rojo
colour-yellow = amarillo
colour-green = verde
colour-blue = azul
colour-black = negro
shape-tree = árbol
shape-nest = nido

# Feminine, for the unspoken "pirámide".
pyramid = { $colour ->
        [red] roja
        [yellow] amarilla
        [green] verde
        [blue] azul
       *[black] negra
    } { $size ->
        [large] grande
        [medium] mediana
       *[small] pequeña
    }
# Both shapes are masculine, so "un" or "el" may precede it.
goal = { $shape ->
        [tree] árbol
       *[nest] nido
    } { $colour ->
        [red] rojo
        [yellow] amarillo
        [green] verde
        [blue] azul
       *[black] negro
    }

language-name = Español
game-twinwin = Twin Win
game-triovision = Triovision

input-connectors = de del desde a al la hacia hasta y luego después mover mueve muevo
input-next = próximo proximo
input-articles = el este
input-red = rojo roja
input-yellow = amarillo amarilla
input-green = verde
input-blue = azul
input-black = negro negra
input-tree = árbol
input-nest = nido
against = Contra { $players }
