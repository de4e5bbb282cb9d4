### The words of the page and of the full screen in French, for a reader of ten.
### A model made this translation from en.ftl.
###
### Children are "tu" and teachers "vous". A no-break space (U+00A0) goes before a colon, semicolon,
### exclamation mark or question mark, and inside guillemets. No sentence assumes a child's gender.
###
### Glossary:
###   stick = bâton, coin = pièce, marble = bille, pin = quille, row = rangée, pile = tas,
###   board = plateau, move = coup, a game played = partie, trap = piège, bundle = paquet,
###   partner = jumeau, spare = solitaire, balanced = équilibré, worth = valoir (valeur),
###   map = carte, mark = marquer (marque), box = case, square of chocolate = carré,
###   hint = indice, coach = coach, undo = annuler, puzzle = défi, task = parcours,
###   hand in = rendre, link = lien, the friend played by link = adversaire,
###   class table = tableau de suivi

## Pieces and lists

part-pieces = { $count ->
    [one] { part-piece }
   *[other] { part-many-pieces }
}
part-piece = { $piece ->
    [coin] pièce
    [marble] bille
    [pin] quille
   *[stick] bâton
}
part-many-pieces = { $piece ->
    [coin] pièces
    [marble] billes
    [pin] quilles
   *[stick] bâtons
}
part-the-last = { $piece ->
    [coin] la dernière
    [marble] la dernière
    [pin] la dernière
   *[stick] le dernier
}
part-the-last-capital = { $piece ->
    [coin] La dernière
    [marble] La dernière
    [pin] La dernière
   *[stick] Le dernier
}
part-figure = { $figure ->
    [rook] tour
   *[queen] reine
}
part-ending = { $ending ->
    [loses] perd
   *[wins] gagne
}
verbatim = { $text }
list-or = { $first } ou { $last }
list-and = { $first } et { $last }
list-goes-on = { $first }…
range = { $least } à { $most }

## Players

name-you = Toi
name-friend = Ton adversaire
name-computer = L’ordinateur
name-bot = Le robot
name-player = Joueur { $number }
name-easy = Pip
    .option = Pip (facile)
    .about = Pip le poussin apprend encore.
    .hello = Pip : « Bonjour ! On joue ? »
    .lost = Pip : « Waouh, bravo ! »
    .won = Pip : « J’ai eu de la chance ! On rejoue ? »
name-medium = Lulu
    .option = Lulu (moyen)
    .about = Lulu le chat se trompe souvent.
    .hello = Lulu : « C’est quand tu veux. »
    .lost = Lulu : « Bien joué ! »
    .won = Lulu : « Belle partie ! Essaie encore. »
name-hard = Rex
    .option = Rex (difficile)
    .about = Rex le renard se trompe rarement.
    .hello = Rex : « On va bien s’amuser. »
    .lost = Rex : « Tu as mieux joué que moi ! »
    .won = Rex : « Tu m’as fait réfléchir ! Réessaie. »
name-expert = Otto
    .option = Otto (expert)
    .about = Otto le hibou ne se trompe jamais.
    .hello = Otto : « Prends ton temps. »
    .lost = Otto : « Tu as trouvé le chemin ! »
    .won = Otto : « Il y a un secret. Toi aussi, tu peux l’apprendre. »

## Cards

card-nim = Nim
about-nim = Prends dans une rangée. Le dernier bâton gagne.
card-classic = Classique
about-classic = Nim avec 1, 3, 5 et 7 bâtons.
card-misere = Misère
about-misere = Comme Classique, mais le dernier bâton perd.
card-coins = 21 pièces
about-coins = Prends-en 1 à 3. La dernière perd.
card-marbles = Billes
about-marbles = Prends au plus la moitié. La dernière perd.
card-rook = La Tour
about-rook = Va au drapeau : vers la gauche ou le bas.
card-queen = La Reine
about-queen = Comme la Tour, et aussi en diagonale.
card-chomp = Chomp
about-chomp = Mange le chocolat, pas le poison.
card-fibonacci = Nim Fibonacci
about-fibonacci = L’autre en prend 2 ? Prends-en jusqu’à 4.
card-kayles = Kayles
about-kayles = Prends 1 quille, ou 2 côte à côte.
card-has-star = Tu as battu Otto
title-pins = Quilles { $code }

## Rules

rule-any = Prends autant de { part-many-pieces } que tu veux.
rule-up-to = Prends 1 à { $most } { part-many-pieces }.
rule-one-of = Prends { $amounts } { part-pieces }.
rule-named-take = { $kind ->
    [half] Prends au plus la moitié des { part-many-pieces }. S’il n’en reste qu’{ $piece ->
        [coin] une, prends-la
        [marble] une, prends-la
        [pin] une, prends-la
       *[stick] un, prends-le
    }.
    [half-down] Prends au plus la moitié des { part-many-pieces }. { part-the-last-capital } reste toujours.
    [half-up] Prends au plus la moitié des { part-many-pieces }. Si ça ne tombe pas juste, arrondis au-dessus.
    [powers-of-two] Prends 1, 2, 4, 8, 16… { part-many-pieces } : une puissance de deux.
    [fibonacci] Prends 1, 2, 3, 5, 8… { part-many-pieces } : un nombre de Fibonacci.
    [squares] Prends 1, 4, 9, 16… { part-many-pieces } : un nombre carré.
   *[primes] Prends 2, 3, 5, 7, 11… { part-many-pieces } : un nombre premier.
}
rule-one-row = À chaque tour, choisis une seule rangée.
rule-fibonacci = Au premier coup, prends autant de pièces que tu veux, mais pas toutes. Ensuite, prends au plus le double de ce que l’autre joueur vient de prendre.
rule-kayles = Prends 1 quille, ou 2 quilles côte à côte.
part-pins = { $count ->
    [one] { $amounts } quille
   *[other] { $amounts } quilles
}
part-pins-side-by-side = { $count ->
    [one] { $amounts } quille
   *[other] { $amounts } quilles côte à côte
}
rule-pins = { $digit ->
    [1] Tu peux prendre un groupe entier de { part-pins }.
    [2] Tu peux prendre { part-pins } au bout d’un groupe, sans le vider.
    [3] Tu peux prendre { part-pins } au bout d’un groupe.
    [4] Tu peux prendre { part-pins-side-by-side } à l’intérieur d’un groupe, si tu en laisses des deux côtés.
    [5] Tu peux prendre { part-pins-side-by-side } à l’intérieur d’un groupe, ou un groupe entier de { part-pins }.
    [6] Tu peux prendre { part-pins-side-by-side } dans un groupe, sans le vider.
   *[7] Tu peux prendre { part-pins-side-by-side }.
}
rule-chessboard = { $figure ->
    [rook] Déplace la tour vers la gauche ← ou le bas ↓, aussi loin que tu veux.
   *[queen] Déplace la reine vers la gauche ←, le bas ↓ ou en diagonale ↙, aussi loin que tu veux.
}
rule-chomp = Croque un carré. Tu manges aussi tout ce qui va de là au coin en bas à droite.
goal-last-piece = Le joueur qui prend { part-the-last } { part-piece } { part-ending }.
goal-last-move = Le joueur qui fait le dernier coup { part-ending }.
goal-flag = Le joueur qui atteint le drapeau { part-ending }.
goal-poison = Le joueur qui ne laisse que le carré vert empoisonné { part-ending }.
warning-last-piece = { part-the-last-capital } { part-piece } PERD
warning-last-move = Le dernier coup PERD
warning-last-bite = La dernière bouchée PERD
warning-flag = Le drapeau fait PERDRE

## Moves

move-take = { $form ->
    [order] Prends { $count } { part-pieces }.
    [question] Prendre { $count } { part-pieces } ?
    [you-play] Tu prends { $count } { part-pieces }.
    [you-played] Tu as pris { $count } { part-pieces }.
    [plays] { $name } prend { $count } { part-pieces }.
   *[played] { $name } a pris { $count } { part-pieces }.
}
move-from-row = { $form ->
    [order] Prends-en { $count } dans la rangée { $row }.
    [question] En prendre { $count } dans la rangée { $row } ?
    [you-play] Tu en prends { $count } dans la rangée { $row }.
    [you-played] Tu en as pris { $count } dans la rangée { $row }.
    [plays] { $name } en prend { $count } dans la rangée { $row }.
   *[played] { $name } en a pris { $count } dans la rangée { $row }.
}
move-figure = { $form ->
    [order] Déplace la { part-figure } en { $square }.
    [question] Déplacer la { part-figure } en { $square } ?
    [you-play] Tu déplaces la { part-figure } en { $square }.
    [you-played] Tu as déplacé la { part-figure } en { $square }.
    [plays] { $name } déplace la { part-figure } en { $square }.
   *[played] { $name } a déplacé la { part-figure } en { $square }.
}
part-squares = { $count ->
    [one] { $count } carré
   *[other] { $count } carrés
}
move-bite = { $form ->
    [order] Croque le carré { $column } de la rangée { $row }.
    [question] Manger { part-squares } ?
    [you-play] Tu manges { part-squares }.
    [you-played] Tu as mangé { part-squares }.
    [plays] { $name } mange { part-squares }.
   *[played] { $name } a mangé { part-squares }.
}

## A turn

choose-from-pile = { $device ->
    [touch] Touche les { part-many-pieces } que tu veux. Puis touche Prendre.
    [mouse] Clique sur les { part-many-pieces } que tu veux, puis sur Prendre.
   *[keys] Choisis combien avec ← et →. Puis appuie sur Entrée.
}
choose-from-rows = { $device ->
    [touch] Touche des bâtons d’une même rangée. Puis touche Prendre.
    [mouse] Clique sur des bâtons d’une même rangée, puis sur Prendre.
   *[keys] Choisis la rangée avec ↑ et ↓, et combien avec ← et →. Puis appuie sur Entrée.
}
choose-pins = { $device ->
    [touch] Touche les quilles que tu veux. Puis touche Prendre.
    [mouse] Clique sur les quilles que tu veux, puis sur Prendre.
   *[keys] Choisis des quilles avec les flèches. Puis appuie sur Entrée.
}
choose-square = { $device ->
    [touch] Touche une case avec un point. Puis touche Déplacer.
    [mouse] Clique sur une case avec un point, puis sur Déplacer.
   *[keys] Choisis une case avec les flèches. Puis appuie sur Entrée.
}
choose-bite = { $device ->
    [touch] Touche un carré. Puis touche Croquer.
    [mouse] Clique sur un carré, puis sur Croquer.
   *[keys] Choisis un carré avec les flèches. Puis appuie sur Entrée.
}
take-button = { $count ->
    [0] Prendre
   *[other] Prendre { $count }
}
move-button = Déplacer
bite-button = Croquer
whose-turn = { $who ->
    [you] À toi de jouer.
   *[other] { $name } doit jouer.
}
may-take-up-to = Tu peux en prendre jusqu’à { $most }.
not-allowed = Pas permis : { $cause }.
is-thinking = { $name } réfléchit…
goes-first = { $who ->
    [you] Tu commences.
   *[other] { $name } commence.
}
first-or-second = { $who ->
    [you] Veux-tu jouer en premier ou en second ?
   *[other] { $name } choisit : en premier ou en second ?
}
first-or-second-matters = Regarde le plateau. Un des deux choix fait gagner, si tu joues bien. Lequel ?
go-first = En premier
go-second = En second
start = Commencer
go-on = Continuer
hint = Indice
coach = Coach
undo = Annuler
menu = Menu
notice-choose-first = Choisis d’abord ton coup.
notice-undone = Le coup est annulé.
notice-nothing-to-undo = Tu n’as aucun coup à annuler.
notice-other-game-is-kept = Ton autre partie t’attend dans le menu.
notice-nearly-full = Tu as beaucoup de parties en cours. Termines-en quelques-unes, sinon les plus anciennes seront effacées.
notice-no-new-board = Désolé, impossible de créer un autre plateau.
changed-elsewhere = La suite s’est passée dans une autre fenêtre.

## The end of a game

wins = { $who ->
    [you] Tu as gagné !
   *[other] { $name } a gagné !
}
score = { $one } : { $wins } · { $other } : { $other_wins }
could-have-won = { $who ->
    [you] Le coup { $number } était ta dernière chance de gagner.
   *[other] { $name } a eu sa dernière chance de gagner au coup { $number }.
}
seat-that-wins = { $is_first ->
    [yes] Sur ce plateau, le premier joueur peut toujours gagner.
   *[no] Sur ce plateau, le second joueur peut toujours gagner.
}
won-with-help = Peux-tu aussi gagner sans indice, sans coach et sans annuler ?
won-a-star = Dans le menu, ce jeu a maintenant une étoile ★.
next-opponent = Suite : contre { $name }
next-game = Suite : un autre jeu
next-lesson-number = Suite : le secret (leçon { $number })
play-again = Rejouer
swap-who-starts = Changer qui commence
new-board = Autre plateau
map-of-this-game = Trouve les pièges

## Games by links

send-link = Envoyer le lien
send-and-wait = Envoie le lien à ton adversaire. Puis ouvre le lien que tu recevras en retour.
send-the-last-move = Envoie le lien pour que ton adversaire voie la fin.
notice-own-link = Ce lien est pour ton adversaire. Attends son lien en retour.
notice-old-link = Ce lien était ancien. Voici où en est la partie.
notice-new-round = Ton adversaire a commencé la partie suivante.
notice-your-version-counts = Ton adversaire et toi avez joué deux parties différentes. C’est celle-ci qui compte, alors envoie de nouveau le lien.
notice-their-version-counts = Ton adversaire et toi avez joué deux parties différentes. C’est la sienne qui compte. La voici.

## Hints and the coach

hint-says = Indice : { $hint }
no-move-wins = Pour l’instant, aucun coup n’assure la victoire. Continue, et espère une erreur.
hint-win-now = Tu peux gagner en un coup.
hint-traps = Laisse { $amounts } { part-pieces }, et tu peux gagner. Cette suite continue. Combien peux-tu en laisser maintenant ?
hint-equal-rows = Essaie de rendre les deux rangées égales.
hint-bundles = Partage chaque rangée en paquets de 8, 4, 2 et 1. Cherche le plus gros paquet sans jumeau.
hint-singles = Essaie de ne laisser que des rangées de 1 bâton. Laisses-en 1, 3 ou 5 : un nombre impair.
hint-values = Dans ce jeu, les rangées valent { $values }. { $near_end ->
    [yes] Laisse un nombre impair de rangées qui valent 1. Les autres doivent valoir 0.
   *[no] Essaie d’équilibrer ces nombres.
}
hint-groups = Les groupes de quilles valent { $values }. Essaie d’équilibrer ces nombres.
hint-row = Prends dans la rangée { $row }.
hint-row-by-method = Oublie la rangée { $row }. Cherche de nouveau les jumeaux dans les autres rangées. Additionne leurs solitaires. Laisse ce nombre dans la rangée { $row }.
hint-fibonacci = { $pile }, c’est { $sum }. Ce sont des nombres de Fibonacci. Essaie de prendre le dernier nombre de cette somme.
hint-from-the-flag = Regarde d’abord près du drapeau. Cherche les cases d’où tu n’aimerais pas partir. Va sur une de ces cases.
hint-work-back = Pense à la fin de la partie. Quels petits plateaux n’aimerais-tu pas recevoir ? Essaie d’en laisser un.
coach-now = Maintenant : { $state }
coach-after-move = { $is_good ->
    [yes] Bon coup. Après, { $state }
   *[no] Coup perdant. Après, { $state }
}
coach-see-lesson = { $line } Va voir la leçon { $number }.
coach-leave = Coach : laisse { $count } { part-pieces }.
coach-move-wins = Coach : bon coup ! Il te permet de gagner.
coach-move-loses = Coach : après ce coup, l’autre joueur peut gagner.
coach-choose-a-move = Coach : choisis un coup, et je te dirai s’il est bon.
spares = { $count ->
    [0] le plateau est équilibré, sans solitaire.
    [one] il y a un paquet solitaire de { $sizes }.
   *[other] il y a des paquets solitaires de { $sizes }.
}
state-over = la partie est finie.
state-one-long-row = une seule rangée a plus de 1 bâton.
state-singles = { $count ->
    [one] il y a { $count } rangée de 1 bâton.
   *[other] il y a { $count } rangées de 1 bâton.
} { $is_odd ->
    [yes] C’est un nombre impair.
   *[no] C’est un nombre pair.
}
state-groups = les groupes valent { $values }. { $is_balanced ->
    [yes] C’est équilibré.
   *[no] Ce n’est pas équilibré.
}
state-near-end = { $is_lost ->
    [yes] le joueur qui doit jouer perd.
   *[no] le joueur qui doit jouer peut gagner.
}
use-the-table = Le tableau montre ce que vaut chaque rangée. { $ending ->
    [loses] Équilibre ces nombres, sauf tout près de la fin. Va voir les leçons 6 et 7.
   *[wins] Équilibre ces nombres, comme dans la leçon 7.
}
table-size = Taille
table-value = Valeur

## Why a move loses

that-move-loses = { $told } Ce coup est perdant.
see-why = Voir pourquoi
try-again = Réessayer
wrong-last-move = C’était le dernier coup. Dans ce jeu, le dernier coup perd.
wrong-gives-last-move = Maintenant, l’autre joueur peut faire le dernier coup.
wrong-gives-last-piece = Maintenant, l’autre joueur peut prendre { part-the-last } { part-piece }.
wrong-pile = Tu en as laissé { $left }. L’autre joueur peut te laisser { $count } { part-pieces }. Tu ne pourras alors plus gagner.
wrong-unequal-rows = Tu as laissé des rangées de { $one } et de { $other }. L’autre joueur peut les rendre égales, puis copier tes coups.
wrong-spares = Maintenant, { $spares } L’autre joueur peut donc te laisser un piège : un plateau sans solitaire.
wrong-even-singles = Tu as laissé { $count } { $count ->
    [one] rangée
   *[other] rangées
} de 1 bâton. On joue chacun son tour, donc le dernier sera pour toi.
wrong-one-long-row = Tu as laissé une seule rangée longue. L’autre joueur peut te laisser un nombre impair de rangées de 1 bâton.
wrong-values = Les rangées valent maintenant { $values }. Avec ça, l’autre joueur peut gagner.
wrong-groups = Les groupes valent maintenant { $values }. L’autre joueur peut équilibrer ces nombres.
wrong-has-an-answer = L’autre joueur a un coup qui ne te laisse aucune chance.
lost-game-over = C’est le dernier coup, donc tu perds.
lost-pile = Il te reste alors { $count } { part-pieces }. Quoi que tu prennes, tu perds.
lost-equal-rows = Il te restera des rangées égales. Ensuite, l’autre joueur copie tes coups et gagne.
lost-balanced = Il te reste alors un plateau équilibré. Quoi que tu prennes, tu perds.
lost-odd-singles = Il te reste alors un nombre impair de rangées de 1 bâton. Le dernier sera pour toi.
lost-whatever-you-do = Maintenant, quoi que tu fasses, tu perds.

## The review

review = Revoir mes coups
review-score = Coup { $number } sur { $moves } · Erreurs : { $mistakes }
review-lost-from-the-start = { $fact } { $chose_a_seat ->
    [yes] Ton erreur était donc dans ton choix : en premier ou en second.
   *[no] Tu étais donc du côté perdant dès le départ.
}
review-good-move = Bon coup : la victoire reste possible.
review-missed-win = Ce coup rate une chance de gagner.
review-no-move-wins = Ici, aucun coup n’assurait la victoire.
review-game-stops = La partie s’arrête ici.
next-move = Coup suivant
move-before = Coup d’avant
next-mistake = Erreur suivante
to-the-end = Aller à la fin
close-review = Terminé
retry-is-right = Oui ! Avec ton nouveau coup, tu peux gagner.
retry-won = Voilà comment tu pouvais gagner.
retry-lesson = La leçon { $number }, « { $title } », montre comment gagner ici.
lesson-number = Leçon { $number }

## Maps

map-title = Trouve les pièges : { $game }
map-score = Marques : { $count }
map-says = { $boxes } Imagine que c’est à toi de jouer. Si Otto est sûr de te battre, cette case est un piège.
map-of-piles = Chaque case est un tas de { part-many-pieces }.
map-of-two-rows = Chaque case est une partie avec deux rangées de bâtons. La case 3,1 a 3 bâtons dans une rangée et 1 bâton dans l’autre.
map-of-bars = Chaque case est une tablette de chocolat. La case 3,1 a 3 carrés en haut et 1 carré en bas.
map-of-squares = Chaque case est une place possible pour la { part-figure }.
map-mark-the-traps = Marque tous les pièges.
map-first-box = Sur la case { $board }, on ne peut plus jouer. { $is_trap ->
    [yes] Tu as déjà perdu, alors marque-la. Puis passe à la suivante.
   *[no] Tu as déjà gagné, alors ne la marque pas. Passe à la suivante.
}
choose-marks = { $device ->
    [touch] Touche une case pour la marquer. Touche-la encore pour effacer la marque.
    [mouse] Clique sur une case pour la marquer. Clique encore pour effacer la marque.
   *[keys] Choisis une case avec les flèches. Appuie sur Entrée pour la marquer.
}
mark-box = { $is_marked ->
    [yes] Effacer
   *[no] Marquer
}
test-my-marks = Tester mes marques
finish-the-game = Finir la partie test
back-to-the-map = Retour aux cases
map-game-is-waiting = Ta partie test n’est pas finie. Finis-la avant le prochain test.
test-wrong-mark = La case { $board } est-elle vraiment un piège ? Cette fois, Otto commence. Si c’est un piège, il est pris dedans et tu peux gagner.
test-missing-you-start = Tes marques sont justes, mais il y a d’autres pièges. Tu peux gagner cette partie si tu en laisses un à Otto.
test-missing-watch = Il reste encore des pièges. Cette fois, Otto commence. Regarde bien son premier coup, et joue jusqu’au bout.
test-of-earlier-marks = Tu as changé tes marques. Finis cette partie, puis tu pourras les tester.
test-has-no-move = Ici, aucun coup n’est possible. La partie est donc déjà finie.
found-no-trap = Otto a commencé sur { $board } et il a gagné. Alors, est-ce un piège ?
found-your-way = Tu as gagné en passant de { $board } à { $left }. De là, Otto ne pouvait pas gagner.
found-computers-way = Otto a gagné en passant de { $board } à { $left }. De là, tu ne pouvais pas gagner.
found-no-way = Tu as commencé sur { $board }, et aucun coup ne pouvait gagner.
found-nothing-yet = On pouvait gagner à partir de { $board }. Refais un test pour voir comment.
map-is-right = Toutes tes marques sont justes !
map-say-the-pattern = Tu as trouvé tous les pièges. Que remarques-tu ?
larger-map = Ajouter des cases
new-rule-up-to = Autre règle : prendre 1 à { $most }
new-rule-ending = Autre règle : le dernier coup { part-ending }
start-again = Recommencer
map-really-clear = Toutes tes marques seront effacées. Si tu es d’accord, choisis encore Recommencer.

## Puzzles

puzzle = Défi
puzzles = Défis
puzzle-win-it = Ici, tu peux battre Otto. Trouve comment.
run-win-it = Ici, tu peux battre Otto. Combien de défis peux-tu gagner sans erreur ?
run-with-help = Tu as eu de l’aide. Ce défi sert donc d’entraînement.
run-has-ended = Défis gagnés avant cette erreur : { $length }. Finis celui-ci pour t’entraîner.
run-score = Gagnés : { $length } · Record : { $best }
next-puzzle = Défi suivant
daily = Défi du jour
daily-title = Défi Nim { $date }
daily-is-for-everyone = Aujourd’hui, tout le monde a ce défi. Bats Otto !
daily-still-counts = Tu as commencé ce défi le bon jour, donc il compte.
daily-does-not-count = Ce défi est celui d’un autre jour. Il sert d’entraînement.
daily-result = { $had_help ->
    [yes] Gagné avec de l’aide.
   *[no] Gagné sans aide.
} Erreurs : { $mistakes }.
streak = Jours de suite : { $days }
todays-puzzle = Défi du jour
share-the-result = Partager mon résultat
day-before = Jour d’avant
day-after = Jour d’après

## Lessons

lesson-title = Leçon { $number } : { $title }
lesson-step = Étape { $step } sur { $steps }
lesson-test-score = Test · Victoires : { $wins } sur { $needed }
lesson-how-to-pass = { $count ->
    [one] Pour réussir, gagne cette partie sans erreur.
   *[other] Pour réussir, gagne { $count } parties sans erreur.
} N’utilise ni Indice ni Coach.
lesson-practice = Cette partie sert maintenant d’entraînement. Tu en auras une autre après.
lesson-board-counts = { $counts ->
    [yes] Cette partie compte !
   *[no] C’était un entraînement. Maintenant, essaie sans erreur, sans Indice et sans Coach.
}
lesson-passed = Tu as réussi la leçon { $number } !
lesson-now-a-game = Une vraie partie
lesson-to-the-games = Aller aux jeux
answer-is-right = Oui, c’est bien { $answer }.
answer-is-wrong = Ce n’est pas { $answer }.
next = Suivant
skip = Passer
step-back = Étape d’avant
lesson-before = Leçon d’avant
next-lesson = Leçon suivante

lesson-pile = Un seul tas
    .test = À toi, sans aide. Compte de quatre en quatre pour trouver les pièges. À chaque tour, laisse un piège à Otto.
pile-take-all = Otto et toi, vous jouez à tour de rôle. Tu commences. Il n’y a que 3 pièces, alors prends-les toutes.
pile-of-four = Maintenant, il y a 4 pièces, et Otto commence. Il ne peut pas prendre les 4. Quoi qu’il prenne, prends le reste.
pile-leave-four = S’il reste 4 pièces et que c’est à toi, tu perds. On dit que 4 est un piège. Laisse 4 pièces à Otto, puis gagne.
pile-leave-eight = Laisse 8 pièces à Otto. C’est aussi un piège : quoi qu’il prenne, tu pourras en laisser 4. Les pièges vont de 4 en 4 : 4, 8, 12, 16…

lesson-rows = Deux rangées
    .test = À toi, sans aide. À chaque tour, laisse un piège à Otto.
rows-copy = Voici deux rangées égales. Otto commence. S’il prend 2 bâtons dans une rangée, prends-en 2 dans l’autre. Copie tous ses coups.
rows-make-equal = Deux rangées égales sont donc un piège. Rends ces rangées égales. Puis copie tous les coups d’Otto.

lesson-bundles = Les paquets
    .test = Dans ta tête, partage chaque rangée en paquets de 4, 2 et 1. Trouve la rangée qui a tous les solitaires, et prends-les. Quand il ne reste que deux rangées, rends-les égales.
bundles-tie = On attache les bâtons en paquets de 4, 2 et 1, en commençant par le plus gros. La rangée du haut a 7 bâtons : 4+2+1. Imagine une autre rangée, de 5 bâtons.
    .ask = 5 bâtons font un paquet de 4 et un paquet de combien ?
    .because = Attache 4 des 5 bâtons : il en reste 1.
bundles-partners = La rangée 1 a un paquet de 1. La rangée 3 aussi. Ces paquets sont jumeaux : ils ont un ✓. Un paquet sans jumeau est un solitaire : il a un point d’interrogation.
    .ask = Ici, quelle est la taille du solitaire ?
    .because = Il y a deux 1 et deux 2, mais un seul 4.
bundles-three-alike = Les jumeaux vont par deux. Si trois paquets ont la même taille, deux sont jumeaux et l’autre est solitaire. Tu peux choisir lequel.
    .ask = Ici, quelle est la taille du solitaire ?
    .because = Il y a trois 2, donc un 2 n’a pas de jumeau.
bundles-balanced = Ce plateau n’a pas de solitaire. On dit qu’il est équilibré. Otto commence. S’il laisse trois rangées, prends les solitaires. S’il en laisse deux, rends-les égales.
bundles-take-spare = Un plateau équilibré est un piège. Prends le solitaire pour laisser à Otto un plateau équilibré. Quand il ne reste que deux rangées, rends-les égales.

lesson-method = Trouver le coup
    .test =
        1. Trouve le plus gros solitaire. Cache sa rangée avec ta main.
        2. Cherche de nouveau les jumeaux dans les autres rangées. Additionne leurs solitaires.
        3. Laisse ce nombre de bâtons dans la rangée cachée.
method-biggest = Ici, les solitaires sont dans deux rangées. Tu ne peux donc pas tous les prendre. Mais il y a une astuce. D’abord, trouve le plus gros solitaire.
    .ask = Quelle rangée a le plus gros solitaire ?
    .because = Le plus gros solitaire est le 4, dans la rangée 3.
method-cover = Ensuite, on cache la rangée 3. Cherche de nouveau les jumeaux dans les autres rangées. La rangée 1 a perdu son jumeau. Puis additionne les solitaires.
    .ask = Combien font les solitaires en tout ?
    .because = Les solitaires sont maintenant 1 et 2, et 1+2=3.
method-leave = Sans la rangée 3, les solitaires faisaient 3 en tout. Laisse donc 3 bâtons dans la rangée 3. Pour cela, prends-en 2. Puis continue et gagne.
method-again = Essaie maintenant sans voir les paquets. La rangée 1, c’est 2+1. La rangée 2, c’est 4+2. La rangée 3, c’est 2.
    .ask = Quelle rangée a le plus gros solitaire ?
    .because = Il n’y a qu’un seul 4. Il est dans la rangée 2.
method-again-cover = On cache la rangée 2. La rangée 1, c’est 2+1. La rangée 3, c’est 2. Cherche les jumeaux dans ces deux rangées. Additionne les solitaires.
    .ask = Combien de bâtons dois-tu laisser dans la rangée 2 ?
    .because = Les deux 2 sont jumeaux. Seul le 1 est solitaire.
method-again-leave = Laisse donc 1 bâton dans la rangée 2 : prends-en 5. Utilise l’astuce à chaque tour. Si les solitaires font 0 en tout, prends toute la rangée cachée.

lesson-larger = Grands plateaux
    .test = { lesson-method.test }
larger-eights = Les grandes rangées ont aussi un paquet de 8. Ainsi, 9, c’est 8+1. Deux paquets de même taille sont jumeaux. Pour gagner, ne laisse aucun solitaire. Les leçons 3 et 4 montrent comment.
larger-table = En haut, le tableau montre les tailles des paquets. Dessous, 1 veut dire que la rangée a ce paquet, et 0 qu’elle ne l’a pas. Cela s’appelle le binaire.
    .ask = La ligne du bas a un 1 sous le solitaire. Quelle taille est en haut ?
    .because = Une seule rangée a un paquet de 2 : c’est donc le solitaire. Le total des solitaires s’appelle la somme de Nim.

lesson-misere = Le dernier bâton perd
    .test = Équilibre le plateau comme avant. Quand une seule rangée a 2 bâtons ou plus, laisse 1 ou 3 rangées de 1 bâton.
misere-singles = Nouvelle règle : le joueur qui prend le dernier bâton perd. Voici 3 rangées de 1 bâton. Otto commence. Regarde qui aura le dernier.
misere-one-long-row = 3 rangées de 1 bâton sont donc un piège. C’est pareil avec 1 ou 5 rangées de 1 bâton. Laisse 1 seul bâton dans la rangée longue, et Otto est pris au piège.
misere-whole-game = Une rangée longue a 2 bâtons ou plus. Équilibre le plateau comme avant, jusqu’à ce qu’il ne reste qu’une rangée longue. Laisse alors 1 ou 3 rangées de 1 bâton.

lesson-pins = Les quilles
    .test = Le tableau montre ce que vaut chaque groupe. Essaie des coups dans ta tête, même ceux qui coupent un groupe. Choisis un coup qui laisse ces nombres équilibrés.
pins-split = Quand tu prends une quille, elle laisse un trou. Un coup peut donc séparer les quilles en deux groupes. Prends la quille du milieu, et regarde qui gagne.
pins-two = Des quilles peuvent agir comme une rangée de bâtons. 1 quille agit comme 1 bâton : on dit qu’elle vaut 1. De ces 2 quilles, tu peux en laisser 1 ou 0.
    .ask = Imagine une rangée où un coup ne laisse que 1 ou 0 bâton. Combien en a-t-elle au départ ?
    .because = Avec 2 bâtons, un coup en laisse 1 ou 0. Donc 2 quilles valent 2.
pins-together = Deux groupes sont comme deux rangées de bâtons. Les jumeaux s’annulent : 1 et 1 ensemble valent donc 0. Seuls les solitaires comptent.
    .ask = Additionne les solitaires. Combien valent ensemble 1 quille et 2 quilles ?
    .because = Le 1 et le 2 sont tous les deux solitaires, et 1+2=3.
pins-three =
    Avec 3 quilles, un coup peut laisser :
    ●● qui vaut 2
    ● qui vaut 1
    ● _ ● qui vaut 0
    Les quilles valent le plus petit nombre qui n’est pas dans cette liste.
    .ask = Combien valent 3 quilles ?
    .because = Dans la liste, il y a 0, 1 et 2, mais pas 3. Donc 3 quilles valent 3.
pins-four =
    Avec 4 quilles, un coup peut laisser :
    ●●● ou ● _ ●● qui valent 3
    ●● qui vaut 2
    ● _ _ ● qui vaut 0
    Les quilles valent le plus petit nombre qui n’est pas dans cette liste.
    .ask = Combien valent 4 quilles ?
    .because = Dans la liste, il y a 0, mais pas 1. Donc 4 quilles ne valent que 1.
pins-balanced = 4 quilles valent 1, et 1 quille aussi. Deux nombres égaux sont jumeaux, donc ce plateau est équilibré. Otto commence. Après chacun de ses coups, équilibre de nouveau le plateau.
pins-table = Le tableau montre ce que vaut chaque groupe. La rangée 2 vaut 2. La rangée 1 doit donc valoir 2 aussi. Prends sa deuxième et sa troisième quille. Il reste 1 et 3. Le 3, c’est 2+1, et les 1 s’annulent.

## The menu

first-step = Joue ta première partie
next-step = Ta prochaine étape
next-step-game = { $is_pile ->
    [yes] { $board } pièces. Bats { $name } !
   *[no] Rangées de { $board }. Bats { $name } !
}
continue = Continuer
continue-help = Reprends cette partie.
back-to-the-score = Retour à ton score
game-against = { $who ->
    [friend] { $title }, contre ton adversaire
    [computer] { $title }, contre l’ordinateur
   *[other] { $title }, contre { $name }
}
game-of-two = { $title }, à deux joueurs
game-state = Reste : { $board } · Coups : { $moves }
game-score = { $wins } – { $other_wins }
learn = Apprendre
learn-status = Réussies : { $ticks } sur { $lessons }
learn-help = De courtes leçons pour apprendre à gagner.
puzzles-status = Record : { $best }
puzzles-help = Plus tu gagnes, plus ils sont durs.
daily-help = { $is_won ->
    [yes] Tu as gagné le défi du jour.
   *[no] Un défi par jour, le même pour tous.
}
explore = Trouve les pièges
explore-help = Sur quels plateaux perd-on si on commence ?
custom = Jeu sur mesure
custom-help = Choisis le plateau, les règles et qui commence.
language = Langue

## Settings

start-this-game = Lancer la partie
field-game = Jeu
    .other = Un autre jeu de quilles…
    .typed = Son code
    .example = Un code octal, comme 0.07 ou 0.137.
field-board = Plateau
    .other = Mes propres nombres…
    .typed = Nombres
    .example = Un nombre par rangée, comme 3,4,5.
board-random = Surprise
board-random-pile = Surprise, avec un seul tas
field-take = Prendre
    .other = Mes propres nombres…
    .typed = Nombres
    .example = Par exemple 1 à 6, ou 2,3,5.
take-option = { $kind ->
    [half] Au plus la moitié
    [squares] 1, 4, 9… (carrés)
    [primes] 2, 3, 5, 7… (premiers)
    [powers-of-two] 1, 2, 4, 8… (doubles)
    [fibonacci] 1, 2, 3, 5, 8… (Fibonacci)
   *[any] Autant que tu veux
}
field-ending = Le dernier coup
ending-option = { $ending ->
    [loses] Perd
   *[wins] Gagne
}
field-opponent = Jouer contre
opponent-help = { $about } Tes victoires sans aide : { $wins }.
opponent-person = Quelqu’un près de moi
opponent-person-help = On joue à tour de rôle sur cet appareil.
opponent-friend = Quelqu’un, par lien
opponent-friend-help = Après chaque coup, tu envoies un lien à ton adversaire.
field-first = Qui commence
starter-you = Moi
starter-opponent = L’autre joueur
starter-toss = Pile ou face
starter-choose = Je vois le plateau et je choisis
field-help = Aide
field-help-help = Avec l’aide, il y a Indice et Coach.
help-on = Oui
help-off = Non
field-your-name = Ton prénom
field-their-name = Son prénom

## Sharing

share-start = Le plateau de départ
share-so-far = La partie jusqu’ici
share-move = Cette partie, pour ton adversaire
share-puzzle = Ce défi
share-result = Mon résultat
share-map = Cette carte, sans mes marques
share-lesson = Cette leçon

## Keys

key-name = { $key ->
    [Enter] Entrée
    [Escape] Échap
   *[other] { $key }
}
keys = Clavier
keys-up-down = ↑ ↓, PgPréc, PgSuiv
keys-left-right = ← →, Début, Fin
keys-digits = 0 à 9
keys-row = Rangée
keys-column = Colonne
keys-how-many = Combien
keys-pins = Quilles

## For a screen reader

spoken-pile = { $count } { part-pieces }.
spoken-row = Rangée { $number } : { $count } { part-pieces }.
spoken-groups = Groupes : { $sizes }.
spoken-chosen = Ton choix : { $count }.
spoken-covered = Cachée.
spoken-bundle = Un paquet de { $size }.
spoken-bundle-with-partner = Un paquet de { $size }, avec un jumeau.
spoken-spare = Un solitaire de { $size }.
spoken-group-value = Le groupe de { $size } vaut { $value }.
spoken-figure = { $square }, la { part-figure }
spoken-flag = { $square }, le drapeau
spoken-chocolate = { $state ->
    [poison] rangée { $row }, carré { $column }, empoisonné
    [gone] rangée { $row }, carré { $column }, mangé
   *[plain] rangée { $row }, carré { $column }
}
spoken-marked = { $board }, case marquée comme piège
spoken-no-board = pas de plateau

## Causes

sorry = Désolé, { $cause }.
system-says = le système signale « { $report } »
take-at-least-one = il faut en prendre au moins 1
take-too-many = tu peux en prendre au plus { $most } pour l’instant
take-not-allowed = la règle ne permet pas d’en prendre { $take } ici
too-few-left = tu ne peux pas en prendre { $take } quand il y en a { $left }
no-such-row = il n’y a pas de rangée { $row }
pins-must-touch = les quilles doivent être côte à côte
cannot-move-there = la { part-figure } ne peut pas aller là
square-is-poison = ce carré est empoisonné
square-is-gone = ce carré est déjà mangé
game-is-over = la partie est finie
game-too-long = la partie est trop longue et dépasse la limite de coups
illegal-move = le coup { $number } n’est pas permis : { $cause }
no-move-leaves = aucun coup ne fait passer de { $from } à { $to }
no-move-possible = aucun coup n’est possible sur { $board }, donc il n’y a pas de partie
no-random-board = aucun plateau au hasard ne convient à ces règles, il faut en indiquer un
out-of-reach = ce plateau est hors de portée, car le résoudre prendrait trop de temps
too-many-moves = le plateau a trop de coups possibles : ils dépassent la limite de { $most } rangées en tout
too-many-rows = le plateau dépasse la limite de { $most } rangées
row-too-long = le plateau dépasse la limite de cet écran, qui est de { $most } par rangée
too-many-pins = le plateau dépasse la limite de { $most } quilles en tout
grid-too-large = le plateau dépasse la limite de { $most } sur { $most }
map-too-large = la carte dépasse la limite de { $most } par rangée
map-has-too-many-rows = une carte a un seul tas ou deux rangées
needs-two-numbers = le plateau de ce jeu s’écrit avec deux nombres, comme 5,3
needs-one-number = le plateau de ce jeu s’écrit avec un seul nombre, comme 13
not-a-bar = une tablette de chocolat commence par sa plus longue rangée, comme 5,5,3
cannot-be-drawn = ce jeu ne peut pas être dessiné, mais nim-game play permet d’y jouer
no-such-game = ce jeu n’existe pas ; il y a les jeux du menu, comme queen, et les codes, comme 0.07
no-such-lesson = il n’y a pas de leçon { $number } : elles vont de 1 à { $lessons }
no-such-language = { $typed } n’est pas une de nos langues : { $codes }
only-nim-has-a-take = seul Nim accepte max-take ou takes
no-bots-here = un robot ne peut jouer que dans un terminal
links-need-the-page = une partie par liens se joue sur la page web
screen-is-gone = cet écran n’est plus enregistré ici
text-too-long = ce texte dépasse la limite de { $most } caractères
name-too-long = un prénom dépasse la limite de { $most } caractères
needs-two-names = il faut deux prénoms séparés par une virgule, comme Ada,Bo
needs-two-players = il faut deux joueurs séparés par une virgule, comme random,smart
not-a-number = { $typed } n’est pas un nombre entier comme 7
number-too-large = { $typed } est trop grand
no-number-given = il manque un nombre
too-many-numbers = il y a trop de nombres
not-a-list = il faut des nombres entiers séparés par des virgules, comme 3,4,5
not-a-take = { $typed } ne dit pas ce qu’on peut prendre ; essaie 3, half ou 1,3,4
not-a-move = { $typed } n’est pas une rangée suivie d’un nombre à prendre, comme 2:3
not-a-board-left = { $typed } n’est pas le plateau laissé par un coup, comme 3-4
not-a-date = { $typed } n’est pas une date comme 2026-12-25
not-a-player = { $typed } n’est pas un joueur : il y a human, easy, medium, hard, expert, random, ordinary, smart, smart:PERCENT et bot
not-a-starter = { $typed } n’est ni C (l’ordinateur), ni U (toi), ni toss, ni choose
link-cannot-be-opened = ce lien ne s’ouvre pas : { $cause }. Demande un nouveau lien
link-has-twice = il contient deux fois { $name }
link-takes-no-value = { $name } ne prend pas de valeur
link-bad-value = dans { $name }, { $cause }
link-names-clash = { $name } ne va pas avec { $other }
link-misspelt-name = { $typed } n’existe pas dans un lien, mais « { $name } » existe
link-unknown-name = { $typed } n’existe pas dans un lien, contrairement à board, game et lesson
link-needs-a-board = il lui faut un plateau, comme board=3,4,5
link-is-cut = un morceau du lien manque ou a été modifié
file-cannot-be-opened = ce fichier ne s’ouvre pas : { $cause }
not-a-record = ce n’est pas une partie enregistrée
record-cut-short = il manque la fin
record-bad-move = le coup { $number } n’est pas permis
record-needs-board-left = il faut indiquer le plateau laissé, comme "to": [3, 4]
record-is-newer = la version d’enregistrement { $version } est inconnue : ce programme lit les versions 1 et 2
record-too-large = l’enregistrement dépasse la limite de { $most } octets
record-extras-too-large = l’enregistrement dépasse la limite de { $most } octets, sans compter les coups
progress-is-damaged = les données sont abîmées
progress-is-newer = un programme plus récent a écrit ces données en version { $version }
progress-too-large = les données dépassent la limite de { $most } octets

## The terminal

terminal-too-small = Fenêtre trop petite : il faut { $size }. Agrandis-la, ou appuie sur q.
terminal-seed = graine { $seed }
terminal-more = suite { $arrows }
terminal-row = Rang { $number }
terminal-rows-shown = rangées { $first }-{ $last } sur { $rows }
terminal-pile = { $count } { part-pieces }
terminal-moves = Coups
terminal-too-wide = Les colonnes sont trop larges ici.
terminal-choose = Choisir
terminal-play = Jouer
terminal-line = Ligne
terminal-change = Changer
terminal-quit = Quitter
terminal-type = Tape
terminal-one-of = au choix
terminal-go-back = Retour
terminal-mouse = Souris
terminal-mouse-effect = Clique pour choisir, puis sur une touche
terminal-control = Ctrl-{ $letter }
terminal-redraw = Redessiner l’écran
terminal-suspend = Suspendre
terminal-close-keys = une touche pour fermer
terminal-game-not-saved = Attention, partie non enregistrée : { $cause }.
terminal-progress-not-kept = Attention, progrès non enregistrés, { $file } reste tel quel : { $cause }.
terminal-no-home = Attention, progrès non enregistrés : pas de dossier personnel.
terminal-start-afresh-help = Ctrl-N garde une copie et repart de zéro.
terminal-started-afresh = Progrès de nouveau enregistrés. Fichier abîmé : { $file }.
start-afresh = Repartir de zéro
binary-title = Paquets en binaire
binary-row = Rang
binary-spares = Solit.

## The page

page-needs-a-browser = Nim a besoin de JavaScript et d’un navigateur récent : Safari 16.4, Firefox 110 ou Chrome 108. Un aperçu du fichier ne suffit pas.
page-title = { $title } · Nim
page-failure = Désolé, il y a eu un problème ({ $report }).
reload = Recharger
close = Fermer
hide-notice = Cacher ce message
the-board = Le plateau
pile-count = Il en reste { $count }
spoken-pin = Quille { $place }
latest-moves = Les derniers coups
take-fewer = En prendre moins
take-more = En prendre plus
wait = Attends…
all-keys-help = Appuie sur ? pour voir toutes les touches.
keys-menu-move = Tab, ↑ ↓
keys-menu-move-effect = Passer au choix suivant
keys-menu-open-effect = L’ouvrir
keys-menu-back-effect = Retour
games = Jeux
older-games = Autres parties en cours
lessons = Leçons
choose-a-lesson = Choisis une leçon
lesson-tab = Leçon { $number } : { $title }{ $is_passed ->
    [yes] , réussie
   *[no] {""}
}
open-record = Ouvrir une partie enregistrée
save-record = Enregistrer la partie (fichier)
download-in-frame = Si aucun fichier n’est enregistré, c’est que la page autour de celle-ci l’interdit. Partage plutôt le lien.
share = Partager
share-what = Quoi partager
share-names = Inclure les prénoms des joueurs
share-link = Le lien
share-not-hosted = Cette page n’est pas sur un site web. Ses liens ne marcheront donc pour personne d’autre.
send = Envoyer
copy = Copier
sent = Envoyé.
not-sent = Rien n’a été envoyé.
cannot-send = Le navigateur refuse de l’envoyer. Copie-le plutôt.
copied = Copié.
cannot-copy = Le navigateur refuse de le copier. Il est sélectionné : tu peux le copier toi-même.
print = Imprimer
print-map = Imprimer cette carte
print-blank = Vide
print-marked = Avec mes marques
print-in-frame = Si rien ne s’imprime, c’est que la page autour de celle-ci l’interdit. Ouvre le lien dans un nouvel onglet.
worksheet-name = Prénom :
worksheet-task = Dessine un rond dans chaque case qui est un piège.
storage-unreadable = Rien ne sera gardé. Impossible de lire les progrès enregistrés : { $cause }.
storage-refused = Rien ne sera gardé. Impossible d’enregistrer les progrès : { $cause }.
storage-full = Rien ne sera gardé. La mémoire de ce navigateur est bloquée ou pleine.
storage-started-afresh = Tes progrès sont de nouveau gardés. Le texte abîmé est dans la mémoire de ce navigateur, sous le nom { $key }.

## A task, for a pupil

task = Parcours
task-step = { $number }. { $title }
step-on-board = { $title }, sur { $board }
task-step-title = { $number } sur { $steps } · { $title }
task-start = Commencer
task-go-on = Continuer
task-start-help = Tu en es à l’étape { $number }.{ $no_help ->
    [yes] {" "}Dans ce parcours, il n’y a ni indice ni coach.
   *[no] {""}
}
task-next-step = Étape suivante
task-finish = Terminer
task-leave = Quitter
step-is-done = ✓ Finie
step-is-begun = Commencée
no-name = sans prénom
task-earlier-work = Travail précédent : { $name }
task-earlier-work-help = C’est le tien ? Alors tu peux le continuer.
task-line-help = Un parcours déjà commencé ({ $name }).
task-keeps-help-off = Ce parcours est encore en cours, donc il n’y a pas d’aide. Ouvre-le, puis rends-le ou quitte-le.
hand-in = Rendre
hand-in-help = { $is_handed_in ->
    [yes] Si tu en fais plus, tu peux rendre ton travail une nouvelle fois.
   *[no] Fais d’abord le plus d’étapes possible. Puis écris ton prénom et rends ton travail.
}
hand-in-needs-name = Écris d’abord ton prénom. Ton professeur saura ainsi à qui est ce travail.
share-hand-in = Ton professeur n’a pas encore ton travail. Envoie ce lien, ou montre son code QR.
save-hand-in = Enregistrer le fichier

## Setting a task, for a teacher

back = Retour
teachers = Espace enseignants
teachers-help = Donnez un parcours avec un seul lien, et voyez le travail de la classe.
teachers-intro = Donnez à la classe le lien d’un parcours. Chaque élève le fait et vous rend un lien. Collez ces liens dans le tableau de suivi. Il n’y a pas de compte, et rien n’est envoyé à un serveur.
ready-help = Un parcours tout prêt ({ $ages }), avec une fiche de séance à imprimer.
draft-own = Mon propre parcours
draft-own-help = Assemblez les jeux, cartes, leçons et défis de votre choix.
draft-title = Titre
draft-title-help = { $is_ready ->
    [yes] Laissez vide pour garder le titre ci-dessus. Chaque titre a son propre tableau de suivi.
   *[no] Par exemple « Semaine 3, CM2 B ». Chaque titre a son propre tableau de suivi.
}
draft-add-step = Ajouter une étape
draft-add-step-help = Ouvrez un jeu, une carte, une leçon ou un défi, puis ajoutez-le depuis son écran.
draft-picking = Retour à mon parcours
draft-picking-help = Pour ajouter une étape, ouvrez ci-dessous un jeu, une carte, une leçon ou un défi. Choisissez ensuite « Ajouter au parcours ». « { custom } » fixe la taille et les règles.
add-to-task = Ajouter au parcours
step-earlier = Monter l’étape { $number }
step-later = Descendre l’étape { $number }
step-remove = Supprimer l’étape { $number }
draft-try = Essayer comme un élève
draft-try-help = Voyez exactement ce que verra la classe.
draft-give = Donner à la classe
draft-print-plan = Imprimer la fiche
draft-print-plan-help = Une page : objectif, déroulement, questions et réponses.
draft-reset = Annuler mes changements
share-task = Le lien du parcours. Montrez son code QR, ou envoyez-le.
qr-code = Code QR
qr-too-long = Ce lien est trop long pour un code QR. Il faut l’envoyer ou le copier.
title-too-long = un titre dépasse la limite de { $most } caractères
task-has-no-step = le parcours n’a aucune étape
task-too-long = un parcours dépasse la limite de { $most } étapes
bad-step = à l’étape { $number }, { $cause }
not-a-step = une étape doit être un jeu, une carte, une leçon ou un défi
help-is-off = l’aide est désactivée pour l’instant

## Ready tasks and plans

plan-title = { $title } ({ $ages })
plan-aim = Objectif
plan-before = Donner et ramasser le travail
plan-how-to-start =
    Choisissez « Donner à la classe », puis montrez le code QR ou envoyez le lien.
    À la fin, chaque élève écrit son prénom, choisit « Rendre » et vous envoie le lien qui s’affiche.
    Collez les liens dans le tableau de suivi. Il montre l’erreur la plus fréquente, prête à être rejouée.
plan-timings = Déroulement
plan-questions = Questions à poser
plan-answers = Réponses
ready-pile = Un tas de pièces
    .ages = 7 à 10 ans
    .aim = Les élèves raisonnent à partir de la fin de la partie. Ils découvrent qu’on gagne toujours en laissant un multiple de 3, et expliquent pourquoi.
    .timings =
        5 min : Jouez contre la classe avec 7 vraies pièces. On en prend 1 ou 2, et la dernière gagne.
        10 min : Étapes 1 et 2. Les élèves jouent et notent les tas qu’ils n’aiment pas recevoir.
        10 min : Étape 3. Les élèves marquent les pièges et testent leurs marques.
        10 min : Étapes 4 et 5. Les élèves choisissent de jouer en premier ou en second, et battent Otto.
        5 min : Ramassez le travail et rejouez l’erreur la plus fréquente.
    .questions =
        1. Il y a 3 pièces et c’est à vous. Que peut-il se passer ?
        2. Pourquoi 6 est-il aussi un piège ?
        3. Quel est le point commun de tous les pièges ?
        4. Avec 100 pièces, joueriez-vous en premier ou en second ?
    .answers =
        1. On perd : si on en prend 1, l’autre en prend 2 ; si on en prend 2, l’autre en prend 1.
        2. Quoi qu’on prenne, l’autre joueur peut en laisser 3.
        3. Ce sont des multiples de 3. Les pièges de la carte : { $traps }
        4. En premier. On en prend 1 pour en laisser 99.
        Étape 4 : jouer en premier et en prendre 1. Étape 5 : jouer en second.
ready-queen = La Reine
    .ages = 11 à 14 ans
    .aim = Les élèves trouvent les cases perdantes en partant du drapeau. Ils décrivent leur régularité avec des coordonnées, et s’en servent pour prévoir les suivantes.
    .timings =
        5 min : Jouez une partie contre la classe au vidéoprojecteur.
        5 min : Étape 1. Les élèves jouent et notent les cases qu’ils n’aiment pas recevoir.
        15 min : Étapes 2 et 3. Les élèves font la carte des pièges, puis l’utilisent contre Otto.
        15 min : Étapes 4 et 5. Les élèves prévoient les pièges suivants avant de les tester.
        10 min : Ramassez le travail et rejouez l’erreur la plus fréquente.
    .questions =
        1. Depuis quelles cases atteint-on le drapeau en un coup ?
        2. Pourquoi 2,1 est-il un piège ?
        3. Deux pièges peuvent-ils être sur une même rangée, colonne ou diagonale ?
        4. Calculez la différence des deux nombres de chaque piège. Que remarquez-vous ?
    .answers =
        1. Celles de sa rangée, de sa colonne et de sa diagonale.
        2. De là, tous les coups mènent à l’une de ces cases.
        3. Non. On pourrait aller de l’un à l’autre, et gagner.
        4. Les différences sont 0, 1, 2, 3… Chaque nouveau piège commence par le plus petit nombre pas encore utilisé.
        Les pièges : { $traps }
        Étape 3 : jouer en premier et aller en 4,7 ou en 5,3. Étape 5 : jouer en second.
ready-nim = La méthode du Nim
    .ages = 14 ans et plus
    .aim = Les élèves passent de la copie des coups sur deux rangées à une méthode valable pour tout plateau. Ils écrivent les rangées comme sommes de puissances de deux, et expliquent pourquoi équilibrer fait gagner.
    .timings =
        5 min : Défiez la classe sur des rangées de 3, 5 et 7.
        10 min : Étape 1. Les élèves font la carte des pièges pour deux rangées.
        20 min : Étapes 2 et 3. Deux leçons présentent les paquets et la méthode.
        10 min : Étapes 4 et 5. Les élèves choisissent de jouer en premier ou en second, et battent Otto.
        10 min : Ramassez le travail, discutez de la preuve et rejouez l’erreur la plus fréquente.
    .questions =
        1. Pourquoi deux rangées égales sont-elles un piège ?
        2. Pourquoi tout coup déséquilibre-t-il un plateau équilibré ?
        3. Pourquoi peut-on toujours équilibrer un plateau qui ne l’est pas ?
        4. Quel est le rapport entre les paquets et le binaire ?
    .answers =
        1. Le second joueur copie chaque coup, et fait donc le dernier. Les pièges de la carte : { $traps }
        2. Un coup ne change qu’une rangée : pour au moins une taille, il y a donc exactement un paquet de plus ou de moins.
        3. On défait le plus gros solitaire. Les tailles inférieures font ensemble moins que lui, donc la rangée raccourcit.
        4. Les paquets d’une rangée sont les 1 de sa taille écrite en binaire.
        Étape 4 : jouer en premier et en prendre 1 dans n’importe quelle rangée. Étape 5 : jouer en second.

## The class table

class = Tableau de suivi
class-help = Ouvrez les liens rendus par les élèves, et voyez les résultats de chacun.
class-paste = Collez ici les liens des élèves. Une conversation entière ou une colonne de tableur convient. Vous pouvez aussi déposer des fichiers ici.
class-open-files = Ouvrir des fichiers
class-empty = Aucun travail n’a encore été rendu.
class-choose-task = Parcours
class-task = { $title } · Élèves : { $count }
class-name = Prénom
class-namesake = { $name } ({ $number })
class-later = Dernier des { $count } travaux rendus.
class-has-left = A repris après avoir quitté ou rendu : aide possible.
class-csv = Télécharger en CSV
class-remove-pupil = Supprimer { $name }
class-really-remove-pupil = { $name } : supprimer son travail de ce tableau ?
class-remove-table = Supprimer ce tableau
class-really-remove-table = Supprimer tout ce tableau de cet appareil ?
class-not-kept = La mémoire de ce navigateur est bloquée ou pleine. Les travaux précédents sont gardés, mais pas ce changement. Téléchargez le tableau, ou supprimez-en un ancien.
class-unreadable = Le tableau de suivi enregistré est illisible, et reste tel quel : { $cause }.
commonest-mistake = L’erreur la plus fréquente
class-mistake = { $count ->
    [one] { $count } élève
   *[other] { $count } élèves
}, à l’étape { $step }. { $what }
mistake-move = Sur { $board }, il était possible de gagner, mais le coup choisi a été : { $order }
mistake-seat = Mauvais choix entre jouer en premier et jouer en second.
mistake-mark = La case { $board } a été marquée comme piège, mais le joueur qui y commence peut gagner.
class-play-through = La rejouer
hand-ins-new = Nouveaux élèves : { $count }.
hand-ins-later = Travaux récents qui en remplacent d’anciens : { $count }.
hand-ins-known = Déjà présents, ou plus anciens que ceux du tableau : { $count }.
hand-ins-none = Aucun travail rendu n’a été trouvé. Un travail rendu est un lien qui contient « #handin= ».
hand-in-is-cut = Le lien envoyé par { $name } est coupé ou modifié. Redemandez-le.
hand-in-is-unreadable = Le lien numéro { $number } est coupé ou modifié, et le prénom est perdu.
hand-in-is-newer = Le lien numéro { $number } vient d’une version plus récente de cette page.
file-too-large = { $name } dépasse la limite de { $most } octets.
standing-not-begun = Pas commencé
standing-begun = Pas fini
standing-lost = Perdu
standing-won = Gagné
standing-passed = Réussi
standing-map-right = Carte juste
standing-run = Défis de suite : { $count }
standing-impossible = Ces coups sont impossibles
work-is-impossible = ces coups sont impossibles
count-tries = Essais : { $count }
count-mistakes = Erreurs : { $count }
count-hints = Indices : { $count }
count-coach = Coach : { $count }
count-undos = Coups annulés : { $count }
count-reviews = Parties revues : { $count }
csv-note = Remarque
csv-tries = Essais à l’étape { $number }
csv-mistakes = Erreurs à l’étape { $number }
csv-help = Aide à l’étape { $number }
work-marks = Marques fausses : { $wrong }. Manquantes : { $missing }.
work-wrong-marks = Cases marquées à tort : { $boards }.
work-missing-marks = Pièges sans marque : { $boards }.
work-mended-marks = Cases marquées à tort lors d’un test précédent : { $boards }.
work-title-marks = { $name } : marques
work-title-try = { $name } : essai { $number } sur { $tries }
work-next-try = Essai suivant

## The players of one device

who-is-playing = Qui joue ?
playing-as = Joueur : { $name }
players-help = Chaque joueur a ses leçons, ses étoiles et ses parties sur cet appareil.
player-name = Prénom
add-player = Nouveau joueur
rename-player = Changer mon prénom
remove = Supprimer
remove-player = Supprimer { $name }
really-remove-player = Supprimer { $name } ? Ses leçons, ses étoiles et ses parties seront effacées de cet appareil.
cancel = Annuler
players-not-kept = La mémoire de ce navigateur est bloquée ou pleine. Rien n’a donc changé.
player-needs-name = Écris d’abord un prénom.
save-progress = Enregistrer un fichier de progrès
load-progress = Charger un fichier de progrès
progress-loaded = Les progrès de ce fichier ont été ajoutés.
progress-not-loaded = Ce fichier ne contient pas de progrès lisibles : { $cause }.
