### German, for a reader of ten: "du" for children, "Sie" for teachers. A model made this translation.
###
### stick Hölzchen, coin Münze, marble Murmel, pin Kegel, row Reihe, pile Haufen, board Stellung,
### trap Falle, bundle Bündel, partner Partner, spare Rest, balanced ausgeglichen, worth Wert,
### mark Kreis (einkreisen), box Kästchen, square Feld (of chocolate: Stück), map Karte, hint Tipp,
### coach Coach, undo Zug zurück, lesson Lektion, puzzle Rätsel, task Aufgabe, hand in abgeben,
### link Link, your friend dein Mitspieler, the other player der Gegner.

## Pieces and lists

part-pieces = { $piece ->
    [coin] { $count ->
        [one] Münze
       *[other] Münzen
    }
    [marble] { $count ->
        [one] Murmel
       *[other] Murmeln
    }
    [pin] Kegel
   *[stick] Hölzchen
}
part-many-pieces = { $piece ->
    [coin] Münzen
    [marble] Murmeln
    [pin] Kegel
   *[stick] Hölzchen
}
part-last-piece-accusative = { $piece ->
    [coin] die letzte Münze
    [marble] die letzte Murmel
    [pin] den letzten Kegel
   *[stick] das letzte Hölzchen
}
part-figure = { $figure ->
    [rook] der Turm
   *[queen] die Dame
}
part-figure-accusative = { $figure ->
    [rook] den Turm
   *[queen] die Dame
}
part-ending = { $ending ->
    [loses] verliert
   *[wins] gewinnt
}
verbatim = { $text }
list-or = { $first } oder { $last }
list-and = { $first } und { $last }
list-goes-on = { $first } und so weiter
range = { $least } bis { $most }

## Players

name-you = Du
name-friend = Dein Mitspieler
name-computer = Der Computer
name-bot = Der Bot
name-player = Spieler { $number }
name-easy = Pip
    .option = Pip (leicht)
    .about = Pip, das Küken, lernt noch.
    .hello = Pip: „Hallo! Komm, wir spielen.“
    .lost = Pip: „Wow, gut gemacht!“
    .won = Pip: „Da hatte ich Glück! Noch mal?“
name-medium = Lulu
    .option = Lulu (mittel)
    .about = Lulu, die Katze, macht oft Fehler.
    .hello = Lulu: „Von mir aus kann es losgehen.“
    .lost = Lulu: „Schön gespielt!“
    .won = Lulu: „Gutes Spiel! Versuch es noch mal.“
name-hard = Rex
    .option = Rex (schwer)
    .about = Rex, der Fuchs, macht selten Fehler.
    .hello = Rex: „Das wird ein Spaß.“
    .lost = Rex: „Du warst zu schlau für mich!“
    .won = Rex: „Da musste ich grübeln! Noch mal?“
name-expert = Otto
    .option = Otto (Profi)
    .about = Otto, die Eule, macht nie Fehler.
    .hello = Otto: „Lass dir Zeit.“
    .lost = Otto: „Du hast den Weg gefunden!“
    .won = Otto: „Es gibt ein Geheimnis. Du kannst es auch lernen.“

## The games' cards

card-nim = Nim
about-nim = Nimm aus einer Reihe. Das letzte Hölzchen gewinnt.
card-classic = Klassisch
about-classic = Nim mit Reihen aus 1, 3, 5 und 7 Hölzchen.
card-misere = Misère
about-misere = Wie Klassisch, aber das letzte Hölzchen verliert.
card-coins = 21 Münzen
about-coins = Nimm 1 bis 3. Die letzte Münze verliert.
card-marbles = Murmeln
about-marbles = Nimm bis zur Hälfte. Die letzte Murmel verliert.
card-rook = Der Turm
about-rook = Zieh nach links oder unten zur Fahne.
card-queen = Die Dame
about-queen = Wie der Turm, aber auch schräg.
card-chomp = Chomp
about-chomp = Iss Schokolade, aber nicht das Gift.
card-fibonacci = Fibonacci-Nim
about-fibonacci = Nimmt der Gegner 2, nimmst du 1 bis 4.
card-kayles = Kayles
about-kayles = Nimm 1 Kegel oder 2 Nachbarn.
card-has-star = Otto besiegt
title-pins = Kegel { $code }

## Rules

rule-any = Nimm so viele { part-many-pieces }, wie du willst.
rule-up-to = Nimm 1 bis { $most } { part-many-pieces }.
rule-one-of = Nimm { $amounts } { part-pieces }.
rule-named-take = { $kind ->
    [half] Nimm höchstens die Hälfte der { part-many-pieces }. Ist nur noch 1 da, nimm { part-last-piece-accusative }.
    [half-down] Nimm höchstens die Hälfte der { part-many-pieces }. Lass { part-last-piece-accusative } immer liegen.
    [half-up] Nimm höchstens die Hälfte der { part-many-pieces }. Runde die Hälfte auf.
    [powers-of-two] Nimm 1, 2, 4, 8, 16 … { part-many-pieces }: eine Zweierpotenz.
    [fibonacci] Nimm 1, 2, 3, 5, 8 … { part-many-pieces }: eine Fibonacci-Zahl.
    [squares] Nimm 1, 4, 9, 16 … { part-many-pieces }: eine Quadratzahl.
   *[primes] Nimm 2, 3, 5, 7, 11 … { part-many-pieces }: eine Primzahl.
}
rule-one-row = Nimm in jedem Zug nur aus einer Reihe.
rule-fibonacci = Nimm im ersten Zug beliebig viele Münzen, aber nicht alle. Nimm danach höchstens doppelt so viele wie der Gegner im Zug davor.
rule-kayles = Nimm 1 Kegel oder 2 Kegel, die nebeneinander stehen.
rule-pins = { $digit ->
    [1] Du darfst { $amounts } Kegel nehmen, wenn das eine ganze Gruppe ist.
    [2] Du darfst { $amounts } Kegel vom Rand einer Gruppe nehmen, wenn von ihr etwas stehen bleibt.
    [3] Du darfst { $amounts } Kegel vom Rand einer Gruppe nehmen.
    [4] Du darfst { $amounts } Kegel mitten aus einer Gruppe nehmen, wenn auf beiden Seiten Kegel bleiben.
    [5] Du darfst { $amounts } Kegel mitten aus einer Gruppe nehmen oder als ganze Gruppe.
    [6] Du darfst { $amounts } { $count ->
        [one] Kegel
       *[other] Kegel nebeneinander
    } nehmen, wenn von der Gruppe etwas stehen bleibt.
   *[7] Du darfst { $amounts } { $count ->
        [one] Kegel
       *[other] Kegel nebeneinander
    } nehmen.
}
rule-chessboard = { $figure ->
    [rook] Zieh den Turm nach links ← oder unten ↓, so weit du willst.
   *[queen] Zieh die Dame nach links ←, unten ↓ oder schräg ↙, so weit du willst.
}
rule-chomp = Beiß ein Stück ab. Du isst auch alles von dort bis zur Ecke unten rechts.
goal-last-piece = Wer { part-last-piece-accusative } nimmt, { part-ending }.
goal-last-move = Wer den letzten Zug macht, { part-ending }.
goal-flag = Wer die Fahne erreicht, { part-ending }.
goal-poison = Wer nur das grüne Giftstück übrig lässt, { part-ending }.
warning-last-piece = { $piece ->
    [coin] Letzte Münze
    [marble] Letzte Murmel
    [pin] Letzter Kegel
   *[stick] Letztes Hölzchen
} VERLIERT
warning-last-move = Letzter Zug VERLIERT
warning-last-bite = Letzter Biss VERLIERT
warning-flag = Zug zur Fahne VERLIERT

## Moves

move-take = { $form ->
    [order] Nimm { $count } { part-pieces }.
    [question] { $count } { part-pieces } nehmen?
    [you-play] Du nimmst { $count } { part-pieces }.
    [you-played] Du hast { $count } { part-pieces } genommen.
    [plays] { $name } nimmt { $count } { part-pieces }.
   *[played] { $name } hat { $count } { part-pieces } genommen.
}
move-from-row = { $form ->
    [order] Nimm { $count } aus Reihe { $row }.
    [question] { $count } aus Reihe { $row } nehmen?
    [you-play] Du nimmst { $count } aus Reihe { $row }.
    [you-played] Du hast { $count } aus Reihe { $row } genommen.
    [plays] { $name } nimmt { $count } aus Reihe { $row }.
   *[played] { $name } hat { $count } aus Reihe { $row } genommen.
}
move-figure = { $form ->
    [order] Zieh { part-figure-accusative } auf { $square }.
    [question] Ziehst du { part-figure-accusative } auf { $square }?
    [you-play] Du ziehst { part-figure-accusative } auf { $square }.
    [you-played] Du hast { part-figure-accusative } auf { $square } gezogen.
    [plays] { $name } zieht { part-figure-accusative } auf { $square }.
   *[played] { $name } hat { part-figure-accusative } auf { $square } gezogen.
}
move-bite = { $form ->
    [order] Beiß Stück { $column } in Reihe { $row } ab.
    [question] { $count } Stück essen?
    [you-play] Du isst { $count } Stück.
    [you-played] Du hast { $count } Stück gegessen.
    [plays] { $name } isst { $count } Stück.
   *[played] { $name } hat { $count } Stück gegessen.
}

## A turn

choose-from-pile = { $device ->
    [touch] Tippe die { part-many-pieces } an. Tippe dann auf „Nehmen“.
    [mouse] Klicke die { part-many-pieces } an. Klicke dann auf „Nehmen“.
   *[keys] Wähle die Anzahl mit ← und →. Drücke dann Enter.
}
choose-from-rows = { $device ->
    [touch] Tippe Hölzchen in einer Reihe an. Tippe dann auf „Nehmen“.
    [mouse] Klicke Hölzchen in einer Reihe an. Klicke dann auf „Nehmen“.
   *[keys] Wähle die Reihe mit ↑ und ↓, die Anzahl mit ← und →. Drücke dann Enter.
}
choose-pins = { $device ->
    [touch] Tippe die Kegel an. Tippe dann auf „Nehmen“.
    [mouse] Klicke die Kegel an. Klicke dann auf „Nehmen“.
   *[keys] Wähle Kegel mit den Pfeiltasten. Drücke dann Enter.
}
choose-square = { $device ->
    [touch] Tippe auf ein Feld mit Punkt, dann auf „Ziehen“.
    [mouse] Klicke auf ein Feld mit Punkt, dann auf „Ziehen“.
   *[keys] Wähle ein Feld mit den Pfeiltasten. Drücke dann Enter.
}
choose-bite = { $device ->
    [touch] Tippe auf ein Stück, dann auf „Beißen“.
    [mouse] Klicke auf ein Stück, dann auf „Beißen“.
   *[keys] Wähle ein Stück mit den Pfeiltasten. Drücke dann Enter.
}
take-button = { $count ->
    [0] Nehmen
   *[other] { $count } nehmen
}
move-button = Ziehen
bite-button = Beißen
whose-turn = { $who ->
    [you] Du bist dran.
   *[other] { $name } ist dran.
}
may-take-up-to = Du darfst bis zu { $most } nehmen.
not-allowed = Nicht erlaubt: { $cause }.
is-thinking = { $name } denkt nach …
goes-first = { $who ->
    [you] Du fängst an.
   *[other] { $name } fängt an.
}
first-or-second = { $who ->
    [you] Willst du anfangen oder nicht?
   *[other] { $name } wählt: anfangen oder nicht?
}
first-or-second-matters = Schau genau hin. Mit einer Wahl gewinnst du, wenn du gut spielst. Mit welcher?
go-first = Ich zuerst
go-second = Gegner zuerst
start = Start
go-on = Weiter
hint = Tipp
coach = Coach
undo = Zug zurück
menu = Menü
notice-choose-first = Wähle zuerst deinen Zug.
notice-undone = Der Zug ist zurückgenommen.
notice-nothing-to-undo = Du hast keinen Zug zum Zurücknehmen.
notice-other-game-is-kept = Dein anderes Spiel wartet im Menü.
notice-nearly-full = Du hast sehr viele offene Spiele. Spiel ein paar zu Ende, sonst geht das älteste verloren.
notice-no-new-board = Leider hat es mit der neuen Stellung nicht geklappt.
changed-elsewhere = Hier wurde in einem anderen Fenster weitergemacht.

## The end of a game

wins = { $who ->
    [you] Du gewinnst!
   *[other] { $name } gewinnt!
}
score = { $one }: { $wins } · { $other }: { $other_wins }
could-have-won = { $who ->
    [you] Zug { $number } war deine letzte Chance zu gewinnen.
   *[other] { $name } hatte in Zug { $number } die letzte Chance zu gewinnen.
}
seat-that-wins = { $is_first ->
    [yes] Wer in dieser Stellung anfängt, kann immer gewinnen.
   *[no] Wer in dieser Stellung nicht anfängt, kann immer gewinnen.
}
won-with-help = Schaffst du es auch ohne „Tipp“, „Coach“ und „Zug zurück“?
won-a-star = Dieses Spiel hat im Menü jetzt einen Stern ★.
next-opponent = Weiter: gegen { $name }
next-game = Weiter: neues Spiel
next-lesson-number = Weiter: das Geheimnis (Lektion { $number })
play-again = Noch mal
swap-who-starts = Reihenfolge tauschen
new-board = Neue Stellung
map-of-this-game = Finde die Fallen

## Games by links

send-link = Link senden
send-and-wait = Schick den Link an deinen Mitspieler. Öffne dann den Link, der zurückkommt.
send-the-last-move = Schick den Link, damit dein Mitspieler das Ende sieht.
notice-own-link = Dieser Link ist für deinen Mitspieler. Warte auf den Link, der zurückkommt.
notice-old-link = Das war ein alter Link. So steht das Spiel jetzt.
notice-new-round = Dein Mitspieler hat das nächste Spiel begonnen.
notice-your-version-counts = Ihr habt verschiedene Spiele gespielt. Dieses hier zählt. Schick den Link also noch mal.
notice-their-version-counts = Ihr habt verschiedene Spiele gespielt. Das Spiel deines Mitspielers zählt. Hier ist es.

## Hints and the coach

hint-says = Tipp: { $hint }
no-move-wins = Jetzt gewinnt kein Zug sicher. Spiel weiter und hoffe auf einen Fehler.
hint-win-now = Mit diesem Zug kannst du gewinnen.
hint-traps = Lass { $amounts } { part-pieces } übrig, dann kannst du gewinnen. Das Muster geht so weiter. Welche dieser Zahlen kannst du jetzt übrig lassen?
hint-equal-rows = Versuche, die beiden Reihen gleich lang zu machen.
hint-bundles = Teile jede Reihe in Bündel zu 8, 4, 2 und 1. Suche das größte Bündel ohne Partner.
hint-singles = Versuche, nur Reihen mit 1 Hölzchen übrig zu lassen. Es sollen 1, 3 oder 5 Reihen sein: eine ungerade Zahl.
hint-values = In diesem Spiel sind die Reihen { $values } wert. { $near_end ->
    [yes] Lass eine ungerade Zahl von Reihen mit Wert 1 übrig. Alle anderen sollen 0 wert sein.
   *[no] Versuche, diese Zahlen auszugleichen.
}
hint-groups = Die Gruppen sind { $values } wert. Versuche, diese Zahlen auszugleichen.
hint-row = Nimm aus Reihe { $row }.
hint-row-by-method = Denk dir Reihe { $row } weg. Suche in den anderen Reihen neu nach Partnern. Zähle die Reste zusammen. Lass so viele Hölzchen in Reihe { $row }.
hint-fibonacci = { $pile } ist { $sum }. Das sind Fibonacci-Zahlen. Nimm so viele, wie die letzte Zahl der Summe sagt.
hint-from-the-flag = Beginne nah an der Fahne. Auf welchen Feldern wärst du gar nicht gern dran? Zieh auf so ein Feld.
hint-work-back = Denk an das Ende des Spiels. Welche kleinen Stellungen bekämst du gar nicht gern? Lass so eine übrig.
coach-now = Jetzt: { $state }
coach-after-move = { $is_good ->
    [yes] Ein guter Zug. Danach: { $state }
   *[no] Dieser Zug verliert. Danach: { $state }
}
coach-see-lesson = { $line } Schau in Lektion { $number }.
coach-leave = Coach: Lass { $count } { part-pieces } übrig.
coach-move-wins = Coach: Guter Zug! Damit kannst du gewinnen.
coach-move-loses = Coach: Nach diesem Zug kann der Gegner gewinnen.
coach-choose-a-move = Coach: Wähle einen Zug. Ich sage dir, ob er gut ist.
spares = { $count ->
    [0] Die Stellung ist ausgeglichen, ohne Rest.
    [one] Es gibt einen Rest von { $sizes }.
   *[other] Es gibt die Reste { $sizes }.
}
state-over = Das Spiel ist aus.
state-one-long-row = Nur eine Reihe hat mehr als 1 Hölzchen.
state-singles = { $count ->
    [one] Es gibt nur 1 Reihe mit 1 Hölzchen.
   *[other] Es gibt { $count } Reihen mit 1 Hölzchen.
} { $is_odd ->
    [yes] Das ist eine ungerade Zahl.
   *[no] Das ist eine gerade Zahl.
}
state-groups = Die Gruppen sind { $values } wert. { $is_balanced ->
    [yes] Das ist ausgeglichen.
   *[no] Das ist nicht ausgeglichen.
}
state-near-end = { $is_lost ->
    [yes] Wer dran ist, verliert.
   *[no] Wer dran ist, kann gewinnen.
}
use-the-table = Die Tabelle zeigt den Wert jeder Reihe. { $ending ->
    [loses] Gleiche diese Zahlen aus, bis kurz vor Schluss. Schau in Lektion 6 und 7.
   *[wins] Gleiche diese Zahlen aus wie in Lektion 7.
}
table-size = Größe
table-value = Wert

## Why a move loses

that-move-loses = { $told } Dieser Zug verliert.
see-why = Zeig mir, warum
try-again = Neuer Versuch
wrong-last-move = Das war der letzte Zug. In diesem Spiel verliert der letzte Zug.
wrong-gives-last-move = Jetzt kann der Gegner den letzten Zug machen.
wrong-gives-last-piece = Jetzt kann der Gegner { part-last-piece-accusative } nehmen.
wrong-pile = Du hast { $left } übrig gelassen. Jetzt kann der Gegner dir { $count } { part-pieces } lassen. Dann kannst du nicht gewinnen.
wrong-unequal-rows = Du hast Reihen mit { $one } und { $other } übrig gelassen. Jetzt kann der Gegner sie gleich lang machen und dir alles nachmachen.
wrong-spares = Schau: { $spares } So kann der Gegner dir eine Falle stellen: eine Stellung ohne Rest.
wrong-even-singles = Du hast { $count } Reihen mit 1 Hölzchen übrig gelassen. Ihr wechselt euch ab, also bekommst du das letzte.
wrong-one-long-row = Du hast nur eine lange Reihe übrig gelassen. Jetzt kann der Gegner dir eine ungerade Zahl von Reihen mit 1 Hölzchen lassen.
wrong-values = Die Reihen sind jetzt { $values } wert. Damit kann der Gegner gewinnen.
wrong-groups = Die Gruppen sind jetzt { $values } wert. Der Gegner kann diese Zahlen ausgleichen.
wrong-has-an-answer = Der Gegner hat einen Zug, nach dem du nicht mehr gewinnen kannst.
lost-game-over = Das ist der letzte Zug, also verlierst du.
lost-pile = Das lässt dir { $count } { part-pieces } übrig. Egal, was du nimmst: Du verlierst.
lost-equal-rows = So bekommst du gleich lange Reihen. Dann macht der Gegner deine Züge nach und gewinnt.
lost-balanced = So bekommst du eine ausgeglichene Stellung. Egal, was du nimmst: Du verlierst.
lost-odd-singles = So bekommst du eine ungerade Zahl von Reihen mit 1 Hölzchen. Das letzte bleibt für dich.
lost-whatever-you-do = Egal, was du jetzt tust: Du verlierst.

## The review

review = Meine Züge
review-score = Zug { $number } von { $moves } · Fehler: { $mistakes }
review-lost-from-the-start = { $fact } { $chose_a_seat ->
    [yes] Dein Fehler war also die Wahl, wer anfängt.
   *[no] Du warst also von Anfang an im Nachteil.
}
review-good-move = Ein guter Zug: Der Sieg bleibt möglich.
review-missed-win = Dieser Zug verpasst eine Chance zu gewinnen.
review-no-move-wins = Hier hätte kein Zug sicher gewonnen.
review-game-stops = Hier hört das Spiel auf.
next-move = Nächster Zug
move-before = Zug davor
next-mistake = Nächster Fehler
to-the-end = Zum Ende
close-review = Fertig
retry-is-right = Richtig! Mit deinem neuen Zug kannst du gewinnen.
retry-won = So hättest du gewinnen können.
retry-lesson = Lektion { $number }, „{ $title }“, zeigt dir, wie du hier gewinnst.
lesson-number = Lektion { $number }

## Maps

map-title = Finde die Fallen: { $game }
map-score = Kreise: { $count }
map-says = { $boxes } Stell dir vor, du bist dort dran. Gewinnt Otto dann immer, ist das Kästchen eine Falle.
map-of-piles = Jedes Kästchen ist ein Haufen { part-many-pieces }.
map-of-two-rows = Jedes Kästchen ist ein Spiel mit zwei Reihen. Kästchen 3,1 hat 3 Hölzchen in der einen Reihe und 1 in der anderen.
map-of-bars = Jedes Kästchen ist eine Tafel Schokolade. Kästchen 3,1 hat oben 3 Stück und unten 1 Stück.
map-of-squares = Jedes Kästchen ist ein Feld für { part-figure-accusative }.
map-mark-the-traps = Kreise alle Fallen ein.
map-first-box = Bei { $board } gibt es keinen Zug mehr. { $is_trap ->
    [yes] Du hast schon verloren, also kreise das Kästchen ein. Probiere dann das nächste.
   *[no] Du hast schon gewonnen, also kreise das Kästchen nicht ein. Probiere das nächste.
}
choose-marks = { $device ->
    [touch] Tippe auf ein Kästchen, um es einzukreisen. Tippe noch mal, und der Kreis ist weg.
    [mouse] Klicke auf ein Kästchen, um es einzukreisen. Klicke noch mal, und der Kreis ist weg.
   *[keys] Wähle ein Kästchen mit den Pfeiltasten. Kreise es mit Enter ein.
}
mark-box = { $is_marked ->
    [yes] Kreis weg
   *[no] Einkreisen
}
test-my-marks = Kreise testen
finish-the-game = Testspiel fortsetzen
back-to-the-map = Zu den Kästchen
map-game-is-waiting = Dein Testspiel läuft noch. Spiel es vor dem nächsten Test zu Ende.
test-wrong-mark = Ist { $board } wirklich eine Falle? Diesmal fängt Otto an. Wenn es eine Falle ist, sitzt er darin, und du kannst gewinnen.
test-missing-you-start = Deine Kreise stimmen, aber es gibt noch mehr Fallen. Du gewinnst dieses Spiel, wenn du Otto eine davon lässt.
test-missing-watch = Es gibt immer noch mehr Fallen. Diesmal fängt Otto an. Achte auf seinen ersten Zug und spiel zu Ende.
test-of-earlier-marks = Du hast deine Kreise geändert. Spiel erst zu Ende. Dann kannst du sie testen.
test-has-no-move = Hier gibt es keinen Zug. Das Spiel ist also sofort aus.
found-no-trap = Otto hat bei { $board } angefangen und gewonnen. Ist das also eine Falle?
found-your-way = Du hast mit dem Zug von { $board } auf { $left } gewonnen. Von dort konnte Otto nicht gewinnen.
found-computers-way = Otto hat mit dem Zug von { $board } auf { $left } gewonnen. Von dort konntest du nicht gewinnen.
found-no-way = Du hast bei { $board } angefangen, und kein Zug konnte gewinnen.
found-nothing-yet = Bei { $board } gab es einen Weg zum Sieg. Teste noch mal, dann siehst du einen.
map-is-right = Alle deine Kreise stimmen!
map-say-the-pattern = Du hast alle Fallen gefunden. Siehst du ein Muster?
larger-map = Mehr Kästchen
new-rule-up-to = Neue Regel: Nimm 1 bis { $most }
new-rule-ending = Neue Regel: Letzter Zug { part-ending }
start-again = Von vorn
map-really-clear = Das löscht alle deine Kreise. Wähle noch mal „Von vorn“, wenn du sicher bist.

## Puzzles

puzzle = Rätsel
puzzles = Rätsel
puzzle-win-it = Hier kannst du Otto besiegen. Finde heraus, wie.
run-win-it = Hier kannst du Otto besiegen. Wie viele Rätsel schaffst du ohne Fehler?
run-with-help = Du hattest Hilfe. Dieses Rätsel ist also zum Üben.
run-has-ended = Gelöste Rätsel vor diesem Fehler: { $length }. Spiel dieses zum Üben zu Ende.
run-score = Gelöst: { $length } · Rekord: { $best }
next-puzzle = Nächstes Rätsel
daily = Tagesrätsel
daily-title = Nim-Rätsel { $date }
daily-is-for-everyone = Dieses Rätsel bekommen heute alle. Besiege Otto!
daily-still-counts = Du hast dieses Rätsel an seinem Tag begonnen. Also zählt es.
daily-does-not-count = Dieses Rätsel ist von einem anderen Tag. Es ist zum Üben.
daily-result = { $had_help ->
    [yes] Mit Hilfe gelöst.
   *[no] Ohne Hilfe gelöst.
} Fehler: { $mistakes }.
streak = Tage in Folge: { $days }
todays-puzzle = Rätsel von heute
share-the-result = Ergebnis teilen
day-before = Tag davor
day-after = Tag danach

## Lessons

lesson-title = Lektion { $number }: { $title }
lesson-step = Schritt { $step } von { $steps }
lesson-test-score = Test: { $wins } von { $needed } gewonnen
lesson-how-to-pass = { $count ->
    [one] Gewinne dieses Spiel ohne Fehler, dann hast du bestanden.
   *[other] Gewinne { $count } Spiele ohne Fehler, dann hast du bestanden.
} Spiel ohne „Tipp“ und „Coach“.
lesson-practice = Dieses Spiel ist jetzt zum Üben. Danach kommt ein neues.
lesson-board-counts = { $counts ->
    [yes] Dieses Spiel zählt!
   *[no] Das war zum Üben. Versuch es jetzt ohne Fehler, ohne „Tipp“ und ohne „Coach“.
}
lesson-passed = Du hast Lektion { $number } bestanden!
lesson-now-a-game = Jetzt ein echtes Spiel
lesson-to-the-games = Zu den Spielen
answer-is-right = Ja, { $answer } ist richtig.
answer-is-wrong = { $answer } stimmt nicht.
next = Weiter
skip = Auslassen
step-back = Schritt davor
lesson-before = Lektion davor
next-lesson = Nächste Lektion

lesson-pile = Ein Haufen
    .test = Jetzt du allein. Zähle in Viererschritten, dann findest du die Fallen. Stell Otto mit jedem Zug eine Falle.
pile-take-all = Du und Otto, ihr wechselt euch ab. Du fängst an. Es sind nur 3 Münzen, also nimm alle.
pile-of-four = Jetzt sind es 4 Münzen, und Otto fängt an. Er darf nicht alle 4 nehmen. Egal, was er nimmt: Du nimmst alle anderen.
pile-leave-four = Wenn du bei 4 Münzen dran bist, verlierst du. Wir nennen die 4 eine Falle. Lass Otto 4 Münzen übrig und gewinne dann.
pile-leave-eight = Lass Otto 8 Münzen übrig. Auch das ist eine Falle: Egal, was er nimmt, du kannst danach 4 übrig lassen. Die Fallen kommen in Viererschritten: 4, 8, 12, 16 …

lesson-rows = Zwei Reihen
    .test = Jetzt du allein. Stell Otto mit jedem Zug eine Falle.
rows-copy = Hier sind zwei gleich lange Reihen, und Otto fängt an. Nimmt er 2 aus der einen Reihe, nimmst du 2 aus der anderen. Mach jeden Zug nach.
rows-make-equal = Zwei gleich lange Reihen sind also eine Falle. Mach diese Reihen gleich lang. Mach dann jeden Zug nach.

lesson-bundles = Bündel
    .test = Denk dir jede Reihe in Bündeln zu 4, 2 und 1. Finde die Reihe mit allen Resten und nimm die Reste weg. Sind nur noch zwei Reihen da, mach sie gleich lang.
bundles-tie = Wir binden die Hölzchen in Bündel zu 4, 2 und 1, das größte zuerst. Die oberste Reihe hat 7 Hölzchen: 4+2+1. Denk dir jetzt eine neue Reihe mit 5 Hölzchen.
    .ask = 5 Hölzchen ergeben ein 4er-Bündel und noch ein Bündel. Wie groß ist es?
    .because = Binde 4 der 5 Hölzchen zusammen, dann bleibt 1 übrig.
bundles-partners = Reihe 1 hat ein 1er-Bündel. Reihe 3 hat auch eins. Die beiden sind Partner und bekommen ein ✓. Ein Bündel ohne Partner heißt Rest. Es bekommt ein Fragezeichen.
    .ask = Wie groß ist hier der Rest?
    .because = Es gibt zwei 1er und zwei 2er, aber nur einen 4er.
bundles-three-alike = Partner sind immer zu zweit. Bei drei gleich großen Bündeln sind zwei Partner, und eins ist ein Rest. Du darfst aussuchen, welches.
    .ask = Wie groß ist hier der Rest?
    .because = Es gibt drei 2er. Ein 2er hat also keinen Partner.
bundles-balanced = Diese Stellung hat keinen Rest. Wir nennen sie ausgeglichen. Otto fängt an. Lässt er drei Reihen übrig, nimm die Reste. Lässt er zwei Reihen übrig, mach sie gleich lang.
bundles-take-spare = Eine ausgeglichene Stellung ist eine Falle. Nimm den Rest, dann ist die Stellung für Otto ausgeglichen. Sind nur noch zwei Reihen da, mach sie gleich lang.

lesson-method = Den Zug finden
    .test =
        1. Finde den größten Rest. Decke seine Reihe mit der Hand ab.
        2. Suche in den anderen Reihen neu nach Partnern. Zähle die Reste zusammen.
        3. Lass so viele Hölzchen in der abgedeckten Reihe.
method-biggest = Hier liegen die Reste in zwei Reihen. Du kannst sie also nicht einfach nehmen. Dafür gibt es einen Trick. Finde zuerst den größten Rest.
    .ask = In welcher Reihe liegt der größte Rest?
    .because = Der größte Rest ist der 4er in Reihe 3.
method-cover = Jetzt decken wir Reihe 3 ab. Suche in den anderen Reihen neu nach Partnern. Reihe 1 hat ihren Partner verloren. Zähle dann die Reste zusammen.
    .ask = Wie viel ergeben die Reste zusammen?
    .because = Die Reste sind jetzt 1 und 2, und 1+2=3.
method-leave = Ohne Reihe 3 ergaben die Reste zusammen 3. Lass also 3 Hölzchen in Reihe 3. Dazu nimmst du 2. Spiel dann weiter und gewinne.
method-again = Versuch es jetzt ohne gezeichnete Bündel. Reihe 1 ist 2+1. Reihe 2 ist 4+2. Reihe 3 ist 2.
    .ask = In welcher Reihe liegt der größte Rest?
    .because = Es gibt nur einen 4er, und der liegt in Reihe 2.
method-again-cover = Wir decken Reihe 2 ab. Reihe 1 ist 2+1. Reihe 3 ist 2. Finde in diesen beiden Reihen die Partner. Zähle die Reste zusammen.
    .ask = Wie viele Hölzchen musst du in Reihe 2 lassen?
    .because = Die beiden 2er sind Partner. Nur der 1er ist ein Rest.
method-again-leave = Lass also 1 Hölzchen in Reihe 2: Nimm 5. Nutze den Trick bei jedem Zug. Ergeben die Reste 0, nimm die ganze abgedeckte Reihe.

lesson-larger = Größere Stellungen
    .test = { lesson-method.test }
larger-eights = Große Reihen haben auch ein 8er-Bündel. 9 ist also 8+1. Zwei gleich große Bündel sind Partner. Lass keinen Rest, dann gewinnst du. Lektion 3 und 4 zeigen, wie das geht.
larger-table = Oben in der Tabelle stehen die Bündelgrößen. Darunter heißt 1: Die Reihe hat dieses Bündel. 0 heißt: Sie hat es nicht. Das nennt man binär.
    .ask = Die unterste Zeile hat eine 1 unter dem Rest. Welche Größe steht oben?
    .because = Nur eine Reihe hat ein 2er-Bündel. Das ist also der Rest. Die Summe der Reste heißt Nim-Summe.

lesson-misere = Letztes Hölzchen verliert
    .test = Gleiche die Stellung aus wie bisher. Hat nur noch eine Reihe 2 oder mehr, lass 1 oder 3 Reihen mit 1 Hölzchen übrig.
misere-singles = Neue Regel: Wer das letzte Hölzchen nimmt, verliert. Hier sind 3 Reihen mit 1 Hölzchen, und Otto fängt an. Schau, wer das letzte bekommt.
misere-one-long-row = 3 Reihen mit 1 Hölzchen sind also eine Falle. 1 oder 5 solche Reihen auch. Lass in der langen Reihe nur 1 Hölzchen, dann sitzt Otto in der Falle.
misere-whole-game = Eine lange Reihe hat 2 oder mehr Hölzchen. Gleiche die Stellung aus wie bisher, bis nur noch eine lange Reihe da ist. Lass dann 1 oder 3 Reihen mit 1 Hölzchen übrig.

lesson-pins = Kegel
    .test = Die Tabelle zeigt den Wert jeder Gruppe. Probiere Züge im Kopf aus, auch solche, die eine Gruppe teilen. Wähle einen Zug, der die Werte ausgleicht.
pins-split = Nimmst du einen Kegel, bleibt eine Lücke. Ein Zug kann die Kegel also in zwei Gruppen teilen. Nimm den mittleren Kegel und schau, wer gewinnt.
pins-two = Kegel können wie eine Reihe Hölzchen sein. 1 Kegel ist wie 1 Hölzchen. Wir sagen: Er ist 1 wert. Von diesen 2 Kegeln kannst du 1 oder 0 übrig lassen.
    .ask = Denk dir eine Reihe, in der ein Zug nur 1 oder 0 Hölzchen lässt. Wie viele hat sie am Anfang?
    .because = Bei 2 Hölzchen lässt ein Zug 1 oder 0 übrig. Also sind 2 Kegel 2 wert.
pins-together = Zwei Gruppen sind wie zwei Reihen Hölzchen. Partner heben sich auf: 1 und 1 sind zusammen 0 wert. Nur die Reste zählen.
    .ask = Zähle die Reste zusammen. Wie viel sind 1 Kegel und 2 Kegel zusammen wert?
    .because = Die 1 und die 2 sind beide Reste, und 1+2=3.
pins-three =
    Bei 3 Kegeln kann ein Zug übrig lassen:
    ●● Wert 2
    ● Wert 1
    ● _ ● Wert 0
    Der Wert der Kegel ist die kleinste Zahl, die in dieser Liste fehlt.
    .ask = Wie viel sind 3 Kegel wert?
    .because = In der Liste stehen 0, 1 und 2, aber keine 3. Also sind 3 Kegel 3 wert.
pins-four =
    Bei 4 Kegeln kann ein Zug übrig lassen:
    ●●● oder ● _ ●● Wert 3
    ●● Wert 2
    ● _ _ ● Wert 0
    Der Wert der Kegel ist die kleinste Zahl, die in dieser Liste fehlt.
    .ask = Wie viel sind 4 Kegel wert?
    .because = In der Liste steht die 0, aber keine 1. Also sind 4 Kegel nur 1 wert.
pins-balanced = 4 Kegel sind 1 wert, und 1 Kegel auch. Gleiche Zahlen sind Partner. Diese Stellung ist also ausgeglichen. Otto fängt an. Gleiche sie nach jedem seiner Züge wieder aus.
pins-table = Die Tabelle zeigt den Wert jeder Gruppe. Reihe 2 ist 2 wert. Bring auch Reihe 1 auf 2: Nimm dort den zweiten und dritten Kegel. Es bleiben 1 und 3. Die 3 ist 2+1, und die Einsen heben sich auf.

## The menu

first-step = Dein erstes Spiel
next-step = Dein nächster Schritt
next-step-game = { $is_pile ->
    [yes] { $board } Münzen. Besiege { $name }!
   *[no] Reihen mit { $board }. Besiege { $name }!
}
continue = Fortsetzen
continue-help = Spiel hier weiter.
back-to-the-score = Zum Spielstand
game-against = { $who ->
    [friend] { $title }, gegen deinen Mitspieler
    [computer] { $title }, gegen den Computer
   *[other] { $title }, gegen { $name }
}
game-of-two = { $title }, zu zweit
game-state = Übrig: { $board } · Züge: { $moves }
game-score = { $wins } : { $other_wins }
learn = Lernen
learn-status = { $ticks } von { $lessons } bestanden
learn-help = Kurze Lektionen zeigen dir, wie du gewinnst.
puzzles-status = Rekord: { $best }
puzzles-help = Mit jedem Sieg werden sie schwerer.
daily-help = { $is_won ->
    [yes] Du hast das Rätsel von heute gelöst.
   *[no] Jeden Tag ein Rätsel, für alle dasselbe.
}
explore = Finde die Fallen
explore-help = Wo verlierst du, wenn du anfängst?
custom = Eigenes Spiel
custom-help = Wähle Stellung, Regeln und wer anfängt.
language = Sprache

## Settings

start-this-game = Spiel starten
field-game = Spiel
    .other = Anderes Spiel mit Kegeln …
    .typed = Sein Code
    .example = Ein Oktalcode, etwa 0.07 oder 0.137.
field-board = Stellung
    .other = Eigene Zahlen …
    .typed = Zahlen
    .example = Eine Zahl pro Reihe, etwa 3,4,5.
board-random = Zufall
board-random-pile = Zufall, mit einem Haufen
field-take = Nehmen
    .other = Eigene Zahlen …
    .typed = Zahlen
    .example = Zum Beispiel 1 bis 6 oder 2,3,5.
take-option = { $kind ->
    [half] Bis zur Hälfte
    [squares] 1, 4, 9 … (Quadrate)
    [primes] 2, 3, 5, 7 … (Primzahlen)
    [powers-of-two] 1, 2, 4, 8 … (verdoppeln)
    [fibonacci] 1, 2, 3, 5, 8 … (Fibonacci)
   *[any] So viele du willst
}
field-ending = Der letzte Zug
ending-option = { $ending ->
    [loses] Verliert
   *[wins] Gewinnt
}
field-opponent = Gegner
opponent-help = { $about } Deine Siege ohne Hilfe: { $wins }.
opponent-person = Jemand neben mir
opponent-person-help = Ihr wechselt euch an diesem Gerät ab.
opponent-friend = Mitspieler per Link
opponent-friend-help = Nach jedem Zug schickst du deinem Mitspieler einen Link.
field-first = Wer fängt an?
starter-you = Ich
starter-opponent = Der Gegner
starter-toss = Münze werfen
starter-choose = Erst schauen, dann wählen
field-help = Hilfe
field-help-help = Mit Hilfe gibt es „Tipp“ und „Coach“.
help-on = An
help-off = Aus
field-your-name = Dein Name
field-their-name = Name des Gegners

## Sharing

share-start = Die Stellung am Anfang
share-so-far = Das Spiel bis hier
share-move = Dieses Spiel, für deinen Mitspieler
share-puzzle = Dieses Rätsel
share-result = Mein Ergebnis
share-map = Diese Karte, ohne meine Kreise
share-lesson = Diese Lektion

## Keys

key-name = { $key ->
    [Enter] Enter
    [Escape] Esc
   *[other] { $key }
}
keys = Tastatur
keys-up-down = ↑ ↓, Bild↑, Bild↓
keys-left-right = ← →, Pos1, Ende
keys-digits = 0 bis 9
keys-row = Reihe
keys-column = Spalte
keys-how-many = Anzahl
keys-pins = Kegel

## For a screen reader

spoken-pile = { $count } { part-pieces }.
spoken-row = Reihe { $number }: { $count } { part-pieces }.
spoken-groups = Gruppen: { $sizes }.
spoken-chosen = Gewählt: { $count }.
spoken-covered = Abgedeckt.
spoken-bundle = Ein { $size }er-Bündel.
spoken-bundle-with-partner = Ein { $size }er-Bündel mit Partner.
spoken-spare = Ein Rest von { $size }.
spoken-group-value = Die { $size }er-Gruppe ist { $value } wert.
spoken-figure = { $square }, { part-figure }
spoken-flag = { $square }, die Fahne
spoken-chocolate = { $state ->
    [poison] Reihe { $row }, Stück { $column }, Gift
    [gone] Reihe { $row }, Stück { $column }, gegessen
   *[plain] Reihe { $row }, Stück { $column }
}
spoken-marked = { $board }, als Falle eingekreist
spoken-no-board = keine Stellung

## Causes

sorry = Das geht leider nicht: { $cause }.
system-says = Das System meldet „{ $report }“
take-at-least-one = Du musst mindestens 1 nehmen
take-too-many = Du darfst jetzt höchstens { $most } nehmen
take-not-allowed = Nach der Regel darfst du dort nicht { $take } nehmen
too-few-left = Du kannst von { $left } nicht { $take } wegnehmen
no-such-row = Es gibt keine Reihe { $row }
pins-must-touch = Die Kegel müssen nebeneinander stehen
cannot-move-there = Dorthin kann { part-figure } nicht ziehen
square-is-poison = Dieses Stück ist giftig
square-is-gone = Dieses Stück ist schon gegessen
game-is-over = Das Spiel ist aus
game-too-long = Das Spiel hat mehr Züge als erlaubt
illegal-move = Zug { $number } ist nicht erlaubt: { $cause }
no-move-leaves = Kein Zug führt von { $from } zu { $to }
no-move-possible = Bei { $board } ist kein Zug möglich, also gibt es kein Spiel
no-random-board = Keine zufällige Stellung passt zu diesen Regeln, gib also selbst eine an
out-of-reach = Es würde zu lange dauern, diese Stellung zu lösen
too-many-moves = Die Stellung hat zu viele mögliche Züge: Zusammen sind es mehr als { $most } Reihen
too-many-rows = Die Stellung darf höchstens { $most } Reihen haben
row-too-long = Hier passen höchstens { $most } in eine Reihe
too-many-pins = Die Stellung darf insgesamt höchstens { $most } Kegel haben
grid-too-large = Das Spielfeld darf höchstens { $most } mal { $most } groß sein
map-too-large = Die Karte darf höchstens { $most } in einer Reihe haben
map-has-too-many-rows = Eine Karte hat einen Haufen oder zwei Reihen
needs-two-numbers = Dieses Spiel braucht als Stellung zwei Zahlen, etwa 5,3
needs-one-number = Dieses Spiel braucht als Stellung eine Zahl wie 13
not-a-bar = Bei einer Tafel Schokolade kommt die längste Reihe zuerst, etwa 5,5,3
cannot-be-drawn = Dieses Spiel lässt sich nicht zeichnen, aber mit nim-game play spielen
no-such-game = Dieses Spiel gibt es nicht; es gibt die Spiele im Menü, etwa queen, und Codes wie 0.07
no-such-lesson = Es gibt keine Lektion { $number }, nur 1 bis { $lessons }
no-such-language = { $typed } ist keine unserer Sprachen: { $codes }
only-nim-has-a-take = Nur zu Nim passen max-take und takes
no-bots-here = Ein Bot kann nur im Terminal spielen
links-need-the-page = Ein Spiel per Link geht nur auf der Webseite
screen-is-gone = Diese Ansicht ist hier nicht mehr gespeichert
text-too-long = Erlaubt sind höchstens { $most } Zeichen
name-too-long = Ein Name darf höchstens { $most } Zeichen haben
needs-two-names = Gib zwei Namen mit einem Komma dazwischen an, etwa Ada,Bo
needs-two-players = Gib zwei Spieler mit einem Komma dazwischen an, etwa random,smart
not-a-number = { $typed } ist keine ganze Zahl wie 7
number-too-large = { $typed } ist zu groß
no-number-given = Eine Zahl fehlt
too-many-numbers = Das sind zu viele Zahlen
not-a-list = Schreib ganze Zahlen mit Kommas dazwischen, etwa 3,4,5
not-a-take = { $typed } sagt nicht, wie viel man nehmen darf; versuche 3, half oder 1,3,4
not-a-move = { $typed } ist keine Reihe mit Anzahl wie 2:3
not-a-board-left = { $typed } ist keine Stellung nach einem Zug wie 3-4
not-a-date = { $typed } ist kein Datum wie 2026-12-25
not-a-player = { $typed } ist kein Spieler: Es gibt human, easy, medium, hard, expert, random, ordinary, smart, smart:PERCENT und bot
not-a-starter = { $typed } ist weder C (Computer) noch U (du), toss oder choose
link-cannot-be-opened = Der Link lässt sich nicht öffnen: { $cause }. Frag nach einem neuen Link
link-has-twice = Er enthält { $name } zweimal
link-takes-no-value = Zu { $name } gehört kein Wert
link-bad-value = Fehler bei { $name }: { $cause }
link-names-clash = { $name } passt nicht zu { $other }
link-misspelt-name = { $typed } ist kein Name in einem Link, „{ $name }“ aber schon
link-unknown-name = { $typed } ist kein Name in einem Link, anders als board, game und lesson
link-needs-a-board = Er braucht eine Stellung, etwa board=3,4,5
link-is-cut = Ein Teil des Links fehlt oder wurde verändert
file-cannot-be-opened = Die Datei lässt sich nicht öffnen: { $cause }
not-a-record = Das ist kein gespeichertes Spiel
record-cut-short = Das Ende fehlt
record-bad-move = Zug { $number } ist nicht erlaubt
record-needs-board-left = Es fehlt die Stellung nach dem Zug, etwa "to": [3, 4]
record-is-newer = Version { $version } ist unbekannt: Dieses Programm liest Version 1 und 2
record-too-large = Das gespeicherte Spiel darf höchstens { $most } Bytes haben
record-extras-too-large = Das gespeicherte Spiel darf ohne die Züge höchstens { $most } Bytes haben
progress-is-damaged = Die Daten sind beschädigt
progress-is-newer = Ein neueres Programm hat die Daten in Version { $version } gespeichert
progress-too-large = Die Daten sind größer als die erlaubten { $most } Bytes

## The terminal

terminal-too-small = Das Fenster ist zu klein: Nim braucht { $size }. Mach es größer oder drücke q.
terminal-seed = Seed { $seed }
terminal-more = mehr { $arrows }
terminal-row = Reihe { $number }
terminal-rows-shown = Reihen { $first }-{ $last } von { $rows }
terminal-pile = { $count } { part-pieces }
terminal-moves = Züge
terminal-too-wide = Die Spalten sind hierfür zu breit.
terminal-choose = Wählen
terminal-play = Spielen
terminal-line = Zeile
terminal-change = Ändern
terminal-quit = Beenden
terminal-type = Schreib
terminal-one-of = eins von
terminal-go-back = Zurück
terminal-mouse = Maus
terminal-mouse-effect = Anklicken, dann unten eine Taste klicken
terminal-control = Strg-{ $letter }
terminal-redraw = Bild neu zeichnen
terminal-suspend = Anhalten
terminal-close-keys = jede Taste schließt die Liste
terminal-game-not-saved = Achtung, Spiel nicht gespeichert: { $cause }.
terminal-progress-not-kept = Achtung, Fortschritt wird nicht gespeichert, { $file } bleibt unverändert: { $cause }.
terminal-no-home = Achtung: Ohne Home-Ordner wird kein Fortschritt gespeichert.
terminal-start-afresh-help = Strg-N sichert eine Kopie und beginnt neu.
terminal-started-afresh = Fortschritt wird wieder gespeichert. Die defekte Datei heißt nun { $file }.
start-afresh = Neu beginnen
binary-title = Bündel, binär
binary-row = Reihe
binary-spares = Rest

## The page

page-needs-a-browser = Nim braucht JavaScript und einen neueren Browser: Safari 16.4, Firefox 110 oder Chrome 108. Eine Vorschau der Datei reicht nicht.
page-title = { $title } · Nim
page-failure = Leider ist etwas schiefgegangen ({ $report }).
reload = Neu laden
close = Schließen
hide-notice = Hinweis ausblenden
the-board = Das Spielfeld
pile-count = Noch { $count }
spoken-pin = Kegel { $place }
latest-moves = Die letzten Züge
take-fewer = Weniger nehmen
take-more = Mehr nehmen
wait = Warte …
all-keys-help = Drücke ?, dann siehst du alle Tasten.
keys-menu-move = Tab, ↑ ↓
keys-menu-move-effect = Zum nächsten Eintrag
keys-menu-open-effect = Öffnen
keys-menu-back-effect = Zurück
games = Spiele
older-games = Andere offene Spiele
lessons = Lektionen
choose-a-lesson = Wähle eine Lektion
lesson-tab = Lektion { $number }: { $title }{ $is_passed ->
    [yes] , bestanden
   *[no] {""}
}
open-record = Spiel aus Datei öffnen
save-record = Spiel als Datei speichern
download-in-frame = Keine Datei gespeichert? Dann erlaubt es die Seite drumherum nicht. Teile lieber den Link.
share = Teilen
share-what = Was teilen?
share-names = Mit den Namen der Spieler
share-link = Der Link
share-not-hosted = Diese Seite steht nicht im Internet. Ihre Links gehen deshalb bei niemand anderem.
send = Senden
copy = Kopieren
sent = Gesendet.
not-sent = Es wurde nichts gesendet.
cannot-send = Der Browser konnte es nicht senden. Kopiere es stattdessen.
copied = Kopiert.
cannot-copy = Der Browser konnte es nicht kopieren. Es ist markiert, du kannst es also selbst kopieren.
print = Drucken
print-map = Karte drucken
print-blank = Leer
print-marked = Mit Kreisen
print-in-frame = Nichts gedruckt? Dann erlaubt es die Seite drumherum nicht. Öffne den Link in einem eigenen Tab.
worksheet-name = Name:
worksheet-task = Male einen Kreis in jedes Kästchen, das eine Falle ist.
storage-unreadable = Es wird nichts gespeichert. Der alte Fortschritt lässt sich nicht lesen: { $cause }.
storage-refused = Es wird nichts gespeichert. Der Fortschritt lässt sich nicht sichern: { $cause }.
storage-full = Es wird nichts gespeichert. Der Speicher des Browsers ist gesperrt oder voll.
storage-started-afresh = Der Fortschritt wird wieder gespeichert. Der beschädigte Text liegt im Speicher des Browsers unter { $key }.

## A pupil's task

task = Aufgabe
task-step = { $number }. { $title }
step-on-board = { $title }, mit { $board }
task-step-title = { $number } von { $steps } · { $title }
task-start = Start
task-go-on = Weiter
task-start-help = Jetzt kommt Schritt { $number }.{ $no_help ->
    [yes] {" "}In dieser Aufgabe gibt es keine Tipps und keinen Coach.
   *[no] {""}
}
task-next-step = Nächster Schritt
task-finish = Fertig
task-leave = Verlassen
step-is-done = ✓ Erledigt
step-is-begun = Begonnen
no-name = ohne Namen
task-earlier-work = Frühere Arbeit: { $name }
task-earlier-work-help = Ist das deine? Dann kannst du damit weitermachen.
task-line-help = Eine begonnene Aufgabe ({ $name }).
task-keeps-help-off = Diese Aufgabe läuft noch, darum gibt es keine Hilfe. Öffne sie. Dann gib sie ab oder verlasse sie.
hand-in = Abgeben
hand-in-help = { $is_handed_in ->
    [yes] Wenn du weitermachst, kannst du noch mal abgeben.
   *[no] Mach zuerst so viele Schritte, wie du kannst. Schreib dann deinen Namen und gib ab.
}
hand-in-needs-name = Schreib zuerst deinen Namen. So weiß deine Lehrkraft, von wem die Arbeit ist.
share-hand-in = Deine Lehrkraft hat deine Arbeit noch nicht. Schick diesen Link oder zeig den QR-Code.
save-hand-in = Als Datei speichern

## Setting a task

back = Zurück
teachers = Für Lehrkräfte
teachers-help = Aufgabe per Link stellen und Ergebnisse ansehen.
teachers-intro = Geben Sie der Klasse den Link zu einer Aufgabe. Alle bearbeiten sie und geben einen Link ab. Fügen Sie diese Links in die Klassenliste ein. Es gibt keine Konten, und nichts wird an einen Server gesendet.
ready-help = Fertige Aufgabe (Alter: { $ages }) mit Plan zum Drucken.
draft-own = Eigene Aufgabe
draft-own-help = Stellen Sie Spiele, Karten, Lektionen und Rätsel zusammen.
draft-title = Titel
draft-title-help = { $is_ready ->
    [yes] Bleibt das Feld leer, gilt der Titel oben. Jeder Titel bekommt eine eigene Klassenliste.
   *[no] Etwa „Woche 3, Klasse 7b“. Jeder Titel bekommt eine eigene Klassenliste.
}
draft-add-step = Neuer Schritt
draft-add-step-help = Öffnen Sie ein Spiel, eine Karte, eine Lektion oder ein Rätsel und fügen Sie den Schritt dort hinzu.
draft-picking = Zurück zur Aufgabe
draft-picking-help = Öffnen Sie unten ein Spiel, eine Karte, eine Lektion oder ein Rätsel. Wählen Sie dann „In meine Aufgabe“. Größe und Regeln wählen Sie unter „{ custom }“.
add-to-task = In meine Aufgabe
step-earlier = Schritt { $number } nach oben
step-later = Schritt { $number } nach unten
step-remove = Schritt { $number } entfernen
draft-try = Selbst ausprobieren
draft-try-help = Sie sehen genau das, was die Klasse sieht.
draft-give = Der Klasse geben
draft-print-plan = Plan drucken
draft-print-plan-help = Eine Seite: Ziel, Ablauf, Fragen und Antworten.
draft-reset = Änderungen verwerfen
share-task = Der Link zur Aufgabe. Zeigen Sie den QR-Code oder senden Sie den Link.
qr-code = QR-Code
qr-too-long = Dieser Link ist zu lang für einen QR-Code. Bitte senden oder kopieren.
title-too-long = Ein Titel darf höchstens { $most } Zeichen haben
task-has-no-step = Die Aufgabe hat keinen Schritt
task-too-long = Eine Aufgabe darf höchstens { $most } Schritte haben
bad-step = Fehler in Schritt { $number }: { $cause }
not-a-step = Ein Schritt muss ein Spiel, eine Karte, eine Lektion oder ein Rätsel sein
help-is-off = Die Hilfe ist gerade ausgeschaltet

## The ready tasks

plan-title = { $title } (Alter: { $ages })
plan-aim = Ziel
plan-before = Austeilen und einsammeln
plan-how-to-start =
    Wählen Sie „Der Klasse geben“. Zeigen Sie den QR-Code oder senden Sie den Link.
    Am Ende tragen alle ihren Namen ein, wählen „Abgeben“ und senden Ihnen den angezeigten Link.
    Fügen Sie die Links in die Klassenliste ein. Sie zeigt den häufigsten Fehler zum Nachspielen.
plan-timings = Ablauf
plan-questions = Fragen an die Klasse
plan-answers = Antworten
ready-pile = Ein Haufen Münzen
    .ages = 7 bis 10
    .aim = Die Kinder denken vom Spielende her rückwärts. Sie entdecken und begründen: Wer stets ein Vielfaches von 3 übrig lässt, gewinnt.
    .timings =
        5 Min.: Spielen Sie mit 7 echten Münzen gegen die Klasse. Man nimmt 1 oder 2, die letzte gewinnt.
        10 Min.: Schritt 1 und 2. Die Kinder spielen und notieren, welche Haufen sie ungern bekommen.
        10 Min.: Schritt 3. Die Kinder kreisen die Fallen ein und testen ihre Kreise.
        10 Min.: Schritt 4 und 5. Die Kinder wählen, wer anfängt, und besiegen Otto.
        5 Min.: Sammeln Sie ein und spielen Sie den häufigsten Fehler nach.
    .questions =
        1. Es gibt 3 Münzen, und du bist dran. Was kann passieren?
        2. Warum ist auch 6 eine Falle?
        3. Was haben alle Fallen gemeinsam?
        4. Würdest du bei 100 Münzen anfangen oder nicht?
    .answers =
        1. Du verlierst: Nimmst du 1, nimmt der Gegner 2; nimmst du 2, nimmt er 1.
        2. Egal, was du nimmst, der Gegner kann dir 3 übrig lassen.
        3. Sie sind Vielfache von 3. Die Fallen der Karte: { $traps }
        4. Anfangen: 1 nehmen und 99 übrig lassen.
        Schritt 4: anfangen und 1 nehmen. Schritt 5: Otto anfangen lassen.
ready-queen = Die Dame
    .ages = 11 bis 14
    .aim = Die Lernenden finden die Verlustfelder, indem sie von der Fahne aus rückwärts arbeiten. Sie beschreiben das Muster mit Koordinaten und nutzen es für Vorhersagen.
    .timings =
        5 Min.: Spielen Sie am Beamer einmal gegen die Klasse.
        5 Min.: Schritt 1. Die Lernenden spielen und notieren, welche Felder sie ungern bekommen.
        15 Min.: Schritt 2 und 3. Die Lernenden tragen die Fallen in die Karte ein und nutzen die Karte gegen Otto.
        15 Min.: Schritt 4 und 5. Die Lernenden sagen die nächsten Fallen voraus und testen sie dann.
        10 Min.: Sammeln Sie ein und spielen Sie den häufigsten Fehler nach.
    .questions =
        1. Von welchen Feldern erreichst du die Fahne in einem Zug?
        2. Warum ist 2,1 eine Falle?
        3. Können zwei Fallen in derselben Reihe, Spalte oder Diagonale liegen?
        4. Bilde bei jeder Falle die Differenz der beiden Zahlen. Was fällt dir auf?
    .answers =
        1. Von den Feldern in ihrer Reihe, in ihrer Spalte und auf ihrer Diagonale.
        2. Jeder Zug von dort endet auf einem dieser Felder.
        3. Nein. Sonst könnte man von der einen zur anderen ziehen und gewinnen.
        4. Die Differenzen sind 0, 1, 2, 3 … Jede neue Falle beginnt mit der kleinsten noch nicht benutzten Zahl.
        Die Fallen: { $traps }
        Schritt 3: anfangen und auf 4,7 oder 5,3 ziehen. Schritt 5: Otto anfangen lassen.
ready-nim = Die Nim-Methode
    .ages = ab 14
    .aim = Die Lernenden kommen vom Nachmachen bei zwei Reihen zu einer Methode für jede Stellung. Sie schreiben Reihen als Summen von Zweierpotenzen und erklären, warum Ausgleichen gewinnt.
    .timings =
        5 Min.: Fordern Sie die Klasse mit Reihen aus 3, 5 und 7 heraus.
        10 Min.: Schritt 1. Die Lernenden tragen die Fallen für zwei Reihen in die Karte ein.
        20 Min.: Schritt 2 und 3. Zwei Lektionen erklären die Bündel und die Methode.
        10 Min.: Schritt 4 und 5. Die Lernenden wählen, wer anfängt, und besiegen Otto.
        10 Min.: Sammeln Sie ein, besprechen Sie den Beweis und spielen Sie den häufigsten Fehler nach.
    .questions =
        1. Warum sind zwei gleich lange Reihen eine Falle?
        2. Warum zerstört jeder Zug eine ausgeglichene Stellung?
        3. Warum lässt sich jede nicht ausgeglichene Stellung ausgleichen?
        4. Was haben Bündel mit dem Binärsystem zu tun?
    .answers =
        1. Wer nicht anfängt, macht jeden Zug nach und hat so den letzten. Die Fallen der Karte: { $traps }
        2. Ein Zug ändert nur eine Reihe. Bei mindestens einer Größe gibt es daher genau ein Bündel mehr oder weniger.
        3. Man löst den größten Rest auf. Alle kleineren Bündel zusammen sind weniger als er, die Reihe wird also kürzer.
        4. Die Bündel einer Reihe sind die Einsen in der Binärdarstellung ihrer Länge.
        Schritt 4: anfangen und 1 aus einer beliebigen Reihe nehmen. Schritt 5: Otto anfangen lassen.

## The class table

class = Klassenliste
class-help = Abgegebene Links öffnen und Ergebnisse ansehen.
class-paste = Fügen Sie hier die Links der Klasse ein. Auch ein ganzer Chat oder eine Tabellenspalte geht. Sie können auch Dateien hierher ziehen.
class-open-files = Dateien öffnen
class-empty = Bisher wurde nichts abgegeben.
class-choose-task = Aufgabe
class-task = { $title } · Lernende: { $count }
class-name = Name
class-namesake = { $name } ({ $number })
class-later = Neueste von { $count } Abgaben.
class-has-left = Hat nach Verlassen oder Abgabe weitergemacht. Hilfe war möglich.
class-csv = Als CSV speichern
class-remove-pupil = { $name } entfernen
class-really-remove-pupil = Die Arbeit von { $name } aus dieser Liste entfernen?
class-remove-table = Liste entfernen
class-really-remove-table = Die ganze Liste von diesem Gerät entfernen?
class-not-kept = Der Speicher des Browsers ist gesperrt oder voll. Frühere Arbeiten bleiben erhalten, diese Änderung nicht. Speichern Sie die Liste als CSV oder entfernen Sie eine alte.
class-unreadable = Die gespeicherte Klassenliste ist nicht lesbar und bleibt unverändert: { $cause }.
commonest-mistake = Der häufigste Fehler
class-mistake = { $count ->
    [one] 1 Person
   *[other] { $count } Personen
}, in Schritt { $step }. { $what }
mistake-move = Bei { $board } war ein Sieg möglich. Gewählt wurde aber: { $order }
mistake-seat = Die Wahl, wer anfängt, war falsch.
mistake-mark = { $board } wurde als Falle eingekreist. Wer dort anfängt, kann aber gewinnen.
class-play-through = Nachspielen
hand-ins-new = Neue Lernende: { $count }.
hand-ins-later = Neuere Arbeiten, die frühere ersetzen: { $count }.
hand-ins-known = Schon vorhanden oder älter als das Vorhandene: { $count }.
hand-ins-none = Darin ist keine Abgabe. Eine Abgabe ist ein Link, der „#handin=“ enthält.
hand-in-is-cut = Der Link von { $name } ist abgeschnitten oder verändert. Bitten Sie erneut darum.
hand-in-is-unreadable = Link Nr. { $number } ist abgeschnitten oder verändert, und der Name fehlt.
hand-in-is-newer = Link Nr. { $number } stammt von einer neueren Version dieser Seite.
file-too-large = { $name } ist größer als die erlaubten { $most } Bytes.
standing-not-begun = Nicht begonnen
standing-begun = Nicht fertig
standing-lost = Verloren
standing-won = Gewonnen
standing-passed = Bestanden
standing-map-right = Karte richtig
standing-run = Rätsel in Folge: { $count }
standing-impossible = Diese Züge können nicht gespielt worden sein
work-is-impossible = Diese Züge können nicht gespielt worden sein
count-tries = Versuche: { $count }
count-mistakes = Fehler: { $count }
count-hints = Tipps: { $count }
count-coach = Coach: { $count }
count-undos = Zug zurück: { $count }
count-reviews = Rückblicke: { $count }
csv-note = Hinweis
csv-tries = Versuche in Schritt { $number }
csv-mistakes = Fehler in Schritt { $number }
csv-help = Hilfe in Schritt { $number }
work-marks = Falsche Kreise: { $wrong }. Fehlende: { $missing }.
work-wrong-marks = Eingekreist, aber keine Falle: { $boards }.
work-missing-marks = Fallen ohne Kreis: { $boards }.
work-mended-marks = Bei einem früheren Test falsch eingekreist: { $boards }.
work-title-marks = { $name }: Kreise
work-title-try = { $name }: Versuch { $number } von { $tries }
work-next-try = Nächster Versuch

## The players of one device

who-is-playing = Wer spielt?
playing-as = Es spielt: { $name }
players-help = Alle haben auf diesem Gerät ihre eigenen Lektionen, Sterne und Spiele.
player-name = Name
add-player = Neue Person
rename-player = Namen ändern
remove = Entfernen
remove-player = { $name } entfernen
really-remove-player = { $name } entfernen? Die Lektionen, Sterne und Spiele dieser Person sind dann auf diesem Gerät weg.
cancel = Abbrechen
players-not-kept = Der Speicher des Browsers ist gesperrt oder voll. Darum hat sich nichts geändert.
player-needs-name = Schreib zuerst einen Namen.
save-progress = Fortschritt als Datei speichern
load-progress = Fortschritt aus Datei laden
progress-loaded = Der Fortschritt aus der Datei ist jetzt dabei.
progress-not-loaded = In dieser Datei ist kein lesbarer Fortschritt: { $cause }.
