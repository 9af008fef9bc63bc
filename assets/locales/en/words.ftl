## Words that several screens and pictures share.

list-and = { $others } and { $last }
# The short label of a seat, on pictures and beside each player's name.
seat-label = P{ $number }

colour-red = red
colour-yellow = yellow
colour-green = green
colour-blue = blue
colour-black = black
shape-tree = tree
shape-nest = nest

pyramid = { $size ->
        [large] large
        [medium] medium
       *[small] small
    } { $colour ->
        [red] red
        [yellow] yellow
        [green] green
        [blue] blue
       *[black] black
    }
goal = { $colour ->
        [red] red
        [yellow] yellow
        [green] green
        [blue] blue
       *[black] black
    } { $shape ->
        [tree] tree
       *[nest] nest
    }

language-name = English
game-twinwin = Twin Win
game-triovision = Triovision

## What people may type, as lists of words. Case and accents do not matter, and every language's words
## work for everybody.

input-connectors = to then and from move x
input-next = next
input-articles = the
input-red = red
input-yellow = yellow
input-green = green
input-blue = blue
input-black = black
input-tree = tree
input-nest = nest
against = Against { $players }
