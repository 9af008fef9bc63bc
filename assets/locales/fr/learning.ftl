help-twinwin =
    ## Twin Win
    Tu as deux buts secrets. Chacun se compose de trois pyramides de même couleur qui se suivent dans une pile. De bas en haut, un **arbre** fait grande, moyenne, petite, et un **nid** petite, moyenne, grande.
    - Tu as **deux actions** par tour : déplacer d’une case le sommet de n’importe quelle pile, ou **Changer** de but.
    - Les pyramides font le tour dans le sens horaire, vont d’un côté au centre, ou du centre à un côté.
    - Construis un de tes buts et tu gagnes. Si quelqu’un d’autre le construit, appuie sur **À moi**.
    - Avec `sudden_death`, dès le tour 20, tu gagnes aussi en finissant ton tour à un coup d’un de tes buts. Cette marge grandit d’un coup à chaque tour.

    Pour jouer : `/twinwin start`, ou contre l’ordi avec `/twinwin start computer:facile`.
help-triovision =
    ## Triovision
    Tout le monde cherche en même temps. Chaque carte montre trois pions : trouve **un coup**, de n’importe quel pion vers n’importe quelle case libre, qui forme le motif d’une carte.
    - Appuie sur le numéro de la carte (ou tape `/stop`), puis touche le pion et la case. Tu n’as que quelques secondes.
    - Une carte peut pivoter dans tous les sens, mais son reflet ne compte pas.
    - Après une erreur, tu patientes un instant.
    - Si aucune carte ne peut être gagnée, annonce **Impasse** et joue deux coups.
    - Qui a le plus de cartes gagne. En Sprint, débarrasse-toi de tes dix cartes avant les autres. En solo, bats le chrono.

    Pour jouer : `/triovision start`, ou le défi du jour avec `/daily`.
help-privacy =
    ## Vie privée
    - Je ne lis aucun message. Je conserve tes parties, tes résultats, tes classements et tes préférences avec ton identifiant Discord, ton nom affiché et ta langue.
    - Ils restent dans la base de données de qui m’héberge. Je n’envoie des données qu’à Discord et aux navigateurs des personnes à ta table, et un serveur ne voit jamais les résultats d’un autre.
    - `/forgetme` efface tes données et rend tes places anonymes. Les exclusions et les limites du jour restent, sous une empreinte à clé à la place de ton identifiant. Les données d’un serveur sont effacées 30 jours après mon départ.
help-commands =
    { "" }**Pour commencer** : `/play`, ou Challenge dans Applications, depuis le nom de quelqu’un
    { "" }**Twin Win** : `/twinwin start`, `/twinwin move`, `/twinwin swap`, `/twinwin goals`, `/twinwin claim`, `/twinwin undo`, `/twinwin draw`, `/twinwin hint`, `/puzzle`
    { "" }**Triovision** : `/triovision start`, `/stop`, `/deadend`, `/triovision give`, `/triovision hint`, `/daily`
    { "" }**À toute table** : `/board` la ramène en bas, `/board text:True` la décrit{ $live ->
        [on] , `/live` l’ouvre dans ton navigateur,
       *[off] ,
    } `/leave` libère ta place, `/end` la ferme
    { "" }**Ensemble** : `/games`, `/tournament list`, `/tournament standings`, `/tournament start`, `/tournament stop`, `/tournament settle`, `/tournament export`, `/moderate kick`, `/moderate ban`, `/moderate unban`, `/moderate void`, `/moderate reset`, `/moderate log`
    { "" }**Et aussi** : `/tutorial`, `/history`, `/stats`, `/leaderboard`, `/preferences`, `/settings`, `/forgetme`
    -# Une adaptation non officielle de Twin Win d’Andy Looney et de Triovision de Susanne Galonska.

tutorial-choose = Quel jeu veux-tu apprendre ? Cela prend environ une minute, et personne d’autre ne le voit.
lesson-step = { $title } · { $step } sur { $steps }
lesson-again = Pas tout à fait. J’ai tout remis en place.

lesson-twinwin-title = Tutoriel Twin Win
lesson-twinwin-1 =
    Seule la pyramide au sommet d’une pile se déplace, d’une case, en suivant une flèche. Tu as deux actions par tour.
    { "" }**Amène la petite pyramide rouge de A1 au centre.** Commence par A1→B1.
lesson-twinwin-1-done = Voilà comment voyagent les pyramides : autour du plateau dans le sens horaire, d’un côté vers le centre, et du centre vers n’importe quel côté.
lesson-twinwin-2 =
    Tes buts secrets sont l’arbre rouge et le nid bleu. Un **arbre** est d’une seule couleur : grande, moyenne, petite, de bas en haut.
    { "" }**Termine ton arbre rouge en C1 en un coup** : grande, moyenne, puis petite en haut.
lesson-twinwin-2-done = Un arbre rouge ! Dès que tu construis un de tes buts, tu gagnes.
lesson-twinwin-3 =
    Un **nid** est un arbre à l’envers : petite, moyenne, grande. Peu importe ce qu’il y a dessous.
    { "" }**Construis ton nid bleu en B2 en deux coups** : petite, moyenne, puis grande en haut.
lesson-twinwin-3-done = Un nid bleu, et une victoire de plus.
lesson-twinwin-4 =
    Tes pyramides rouges et bleues sont enfouies. Pour une action, tu peux changer de but.
    { "" }**Appuie sur Changer et défausse l’un des deux.**
lesson-twinwin-4-done = Tu as pioché l’arbre vert, qui se trouve déjà en C1. C’est gagné aussi ! Les autres voient que tu changes de but, mais jamais lequel.
lesson-twinwin-5 =
    Ton adversaire vient de construire un arbre rouge sans savoir que c’est ton but. La partie s’arrête un instant pour que tout le monde regarde.
    { "" }**Appuie sur À moi.**
lesson-twinwin-5-done = Tu as gagné pendant le tour de quelqu’un d’autre. En vraie partie, un MP te prévient quand c’est possible. Alors attention à ce que tu construis pour les autres !
lesson-twinwin-end = Envie d’une vraie partie ? Essaie `/twinwin start computer:facile`, ou `/twinwin start` entre amis.

lesson-triovision-title = Tutoriel Triovision
lesson-triovision-1 =
    Déplace un pion vers n’importe quelle case libre pour former le motif de la carte. Le rouge en A2 et le vert en C1 sont déjà en place.
    { "" }**Appuie sur 1 pour la carte, touche un pion jaune, puis B2.**
lesson-triovision-1-done = Les trois pions sont placés comme sur la carte. Les autres ne comptent jamais.
lesson-triovision-2 =
    Une carte peut **pivoter** dans tous les sens. Ici, lis-la vers le bas, à partir du vert en C1.
    { "" }**Gagne la carte en un coup.**
lesson-triovision-2-done = Le même motif, à un quart de tour près.
lesson-triovision-3 =
    Un **reflet** ne compte pas. Va du rouge au bleu : sur cette carte, le jaune est alors devant toi, à **gauche**.
    { "" }**Appuie sur 1, puis place un pion rouge à côté du bleu en C3.** Un seul côté est le bon.
lesson-triovision-3-done = Exact ! Avec le rouge en B3, le jaune aurait été à ta droite : c’est le reflet.
lesson-triovision-4 =
    Parfois, aucune carte ne se gagne en un seul coup. La première personne qui l’annonce a droit à deux coups.
    { "" }**Appuie sur Impasse, puis sur la carte, et gagne-la en deux coups.** Si tu sèches, appuie sur Indice.
lesson-triovision-4-done = Tu sais tout. En vraie partie, il y a douze cartes et tout le monde fait la course.
lesson-triovision-end = Envie d’une vraie partie ? Essaie `/daily`, ou `/triovision start` entre amis.
