### Spanish for Spain and Latin America, for a reader of ten, who is "tú" and of either gender.
### A model made this translation from en.ftl.
###
### One word means one thing:
###   stick = palito, coin = moneda, marble = canica, pin = bolo, row = fila, pile = montón,
###   trap = trampa, bundle = paquete, partner = pareja, spare = sobrante, balanced = equilibrado,
###   worth = valer, mark = marcar, box = recuadro, square = casilla (of chocolate: cuadrito),
###   hint = pista, coach = guía, undo = deshacer, task = tarea, hand in = entregar, link = enlace,
###   take = quitar, move = jugada, game = juego (one play of it: partida), puzzle = reto,
###   computer = máquina, friend or other player = rival,
###   go first or second = primer or segundo turno ("jugar después" reads as "play later").

## Pieces and lists

part-pieces = { $count ->
    [one] { part-piece }
   *[other] { part-many-pieces }
}
part-piece = { $piece ->
    [coin] moneda
    [marble] canica
    [pin] bolo
   *[stick] palito
}
part-many-pieces = { $piece ->
    [coin] monedas
    [marble] canicas
    [pin] bolos
   *[stick] palitos
}
part-the-pieces = { $piece ->
    [coin] las monedas
    [marble] las canicas
    [pin] los bolos
   *[stick] los palitos
}
part-last-piece = { $piece ->
    [coin] la última moneda
    [marble] la última canica
    [pin] el último bolo
   *[stick] el último palito
}
part-one = { $piece ->
    [coin] una
    [marble] una
   *[other] uno
}
part-figure = { $figure ->
    [rook] torre
   *[queen] reina
}
part-ending = { $ending ->
    [loses] pierde
   *[wins] gana
}
part-name-inside = { $who ->
    [friend] tu rival
    [computer] la máquina
   *[other] { $name }
}
verbatim = { $text }
list-or = { $first } o { $last }
list-and = { $first } y { $last }
list-goes-on = { $first }, etcétera
range = { $least } a { $most }

## Players

name-you = Tú
name-friend = Tu rival
name-computer = La máquina
name-bot = Bot
name-player = Jugador { $number }
name-easy = Pip
    .option = Pip (fácil)
    .about = El pollito Pip todavía está aprendiendo.
    .hello = Pip: “¡Hola! Vamos a jugar.”
    .lost = Pip: “¡Guau, muy bien!”
    .won = Pip: “¡Qué suerte tuve! ¿Jugamos otra vez?”
name-medium = Lulu
    .option = Lulu (medio)
    .about = La gata Lulu se equivoca a menudo.
    .hello = Lulu: “Cuando quieras, empezamos.”
    .lost = Lulu: “¡Bien jugado!”
    .won = Lulu: “¡Buena partida! Prueba otra vez.”
name-hard = Rex
    .option = Rex (difícil)
    .about = El zorro Rex se equivoca poco.
    .hello = Rex: “Esto va a ser divertido.”
    .lost = Rex: “¡Tienes más ingenio que yo!”
    .won = Rex: “¡Me hiciste pensar! Prueba otra vez.”
name-expert = Otto
    .option = Otto (experto)
    .about = El búho Otto nunca se equivoca.
    .hello = Otto: “Piensa con calma.”
    .lost = Otto: “¡Has encontrado el camino!”
    .won = Otto: “Hay un secreto, y tú también puedes aprenderlo.”

## The games' cards

card-nim = Nim
about-nim = Quita de una fila. El último palito gana.
card-classic = Clásico
about-classic = Nim con filas de 1, 3, 5 y 7 palitos.
card-misere = Al revés
about-misere = Como el Clásico, pero el último pierde.
card-coins = 21 monedas
about-coins = Quita de 1 a 3. La última pierde.
card-marbles = Canicas
about-marbles = Quita la mitad o menos. La última pierde.
card-rook = La torre
about-rook = Izquierda o abajo, hasta la bandera.
card-queen = La reina
about-queen = Como la torre, y también en diagonal.
card-chomp = Chomp
about-chomp = Come chocolate, pero no el veneno.
card-fibonacci = Nim Fibonacci
about-fibonacci = Si tu rival quita 2, tú quitas hasta 4.
card-kayles = Kayles
about-kayles = Quita 1 bolo, o 2 que estén juntos.
card-has-star = Le ganaste a Otto
title-pins = Bolos { $code }

## Rules

rule-any = Quita { part-the-pieces } que quieras.
rule-up-to = Quita de 1 a { $most } { $most ->
    [one] { part-piece }
   *[other] { part-many-pieces }
}.
rule-one-of = Quita { $amounts } { part-pieces }.
rule-named-take = { $kind ->
    [half] Quita como máximo la mitad de { part-the-pieces }. Si solo queda { part-one }, { $piece ->
        [coin] quítala
        [marble] quítala
       *[other] quítalo
    }.
    [half-down] Quita como máximo la mitad de { part-the-pieces }. Siempre queda { part-one }.
    [half-up] Quita como máximo la mitad de { part-the-pieces }. Redondea la mitad hacia arriba.
    [powers-of-two] Quita 1, 2, 4, 8, 16… { part-many-pieces }: una potencia de dos.
    [fibonacci] Quita 1, 2, 3, 5, 8… { part-many-pieces }: un número de Fibonacci.
    [squares] Quita 1, 4, 9, 16… { part-many-pieces }: un número cuadrado.
   *[primes] Quita 2, 3, 5, 7, 11… { part-many-pieces }: un número primo.
}
rule-one-row = Usa una sola fila en cada turno.
rule-fibonacci = En el primer turno, quita las monedas que quieras, pero no todas. Después, quita como máximo el doble de lo que acaba de quitar tu rival.
rule-kayles = Quita 1 bolo, o 2 bolos que estén juntos.
part-pins = { $count ->
    [one] { $amounts } bolo
   *[other] { $amounts } bolos
}
rule-pins = { $digit ->
    [1] Puedes quitar un grupo entero de { part-pins }.
    [2] Puedes quitar { part-pins } de un extremo de un grupo, si queda alguno en el grupo.
    [3] Puedes quitar { part-pins } de un extremo de un grupo.
    [4] Puedes quitar { part-pins } del interior de un grupo, si quedan bolos a los dos lados.
    [5] Puedes quitar { part-pins } del interior de un grupo, o un grupo entero de ese tamaño.
    [6] Puedes quitar { part-pins } de un grupo, sin saltarte ninguno, si queda alguno en el grupo.
   *[7] Puedes quitar { part-pins } de un grupo, sin saltarte ninguno.
}
rule-chessboard = { $figure ->
    [rook] Mueve la torre a la izquierda ← o hacia abajo ↓, todo lo que quieras.
   *[queen] Mueve la reina a la izquierda ←, hacia abajo ↓ o en diagonal ↙, todo lo que quieras.
}
rule-chomp = Muerde un cuadrito. También te comes todo lo que hay desde ahí hasta la esquina de abajo a la derecha.
goal-last-piece = Quien quita { part-last-piece } { part-ending }.
goal-last-move = Quien hace la última jugada { part-ending }.
goal-flag = Quien llega a la bandera { part-ending }.
goal-poison = Quien deja solo el cuadrito verde con veneno { part-ending }.
warning-last-piece = { $piece ->
    [coin] La última moneda
    [marble] La última canica
    [pin] El último bolo
   *[stick] El último palito
} PIERDE
warning-last-move = La última jugada PIERDE
warning-last-bite = El último mordisco PIERDE
warning-flag = Quien llega a la bandera PIERDE

## Moves

move-take = { $form ->
    [order] Quita { $count } { part-pieces }.
    [question] ¿Quitar { $count } { part-pieces }?
    [you-play] Quitas { $count } { part-pieces }.
    [you-played] Quitaste { $count } { part-pieces }.
    [plays] { $name } quita { $count } { part-pieces }.
   *[played] { $name } quitó { $count } { part-pieces }.
}
move-from-row = { $form ->
    [order] Quita { $count } de la fila { $row }.
    [question] ¿Quitar { $count } de la fila { $row }?
    [you-play] Quitas { $count } de la fila { $row }.
    [you-played] Quitaste { $count } de la fila { $row }.
    [plays] { $name } quita { $count } de la fila { $row }.
   *[played] { $name } quitó { $count } de la fila { $row }.
}
move-figure = { $form ->
    [order] Mueve la { part-figure } a { $square }.
    [question] ¿Mover la { part-figure } a { $square }?
    [you-play] Mueves la { part-figure } a { $square }.
    [you-played] Moviste la { part-figure } a { $square }.
    [plays] { $name } mueve la { part-figure } a { $square }.
   *[played] { $name } movió la { part-figure } a { $square }.
}
part-squares = { $count ->
    [one] 1 cuadrito
   *[other] { $count } cuadritos
}
move-bite = { $form ->
    [order] Muerde el cuadrito { $column } de la fila { $row }.
    [question] ¿Comer { part-squares }?
    [you-play] Te comes { part-squares }.
    [you-played] Te comiste { part-squares }.
    [plays] { $name } se come { part-squares }.
   *[played] { $name } se comió { part-squares }.
}

## A turn

choose-from-pile = { $device ->
    [touch] Toca { part-the-pieces } que quieras. Luego toca Quitar.
    [mouse] Haz clic en { part-the-pieces } que quieras. Luego, en Quitar.
   *[keys] Elige la cantidad con ← y →. Luego pulsa Enter.
}
choose-from-rows = { $device ->
    [touch] Toca los palitos que quieras de una fila. Luego toca Quitar.
    [mouse] Haz clic en los palitos que quieras de una fila. Luego, en Quitar.
   *[keys] Elige la fila con ↑ y ↓. Elige cuántos con ← y →. Luego pulsa Enter.
}
choose-pins = { $device ->
    [touch] Toca los bolos que quieras. Luego toca Quitar.
    [mouse] Haz clic en los bolos que quieras. Luego, en Quitar.
   *[keys] Elige los bolos con las flechas. Luego pulsa Enter.
}
choose-square = { $device ->
    [touch] Toca una casilla con un punto. Luego toca Mover.
    [mouse] Haz clic en una casilla con un punto. Luego, en Mover.
   *[keys] Elige una casilla con las flechas. Luego pulsa Enter.
}
choose-bite = { $device ->
    [touch] Toca un cuadrito. Luego toca Morder.
    [mouse] Haz clic en un cuadrito. Luego, en Morder.
   *[keys] Elige un cuadrito con las flechas. Luego pulsa Enter.
}
take-button = { $count ->
    [0] Quitar
   *[other] Quitar { $count }
}
move-button = Mover
bite-button = Morder
whose-turn = { $who ->
    [you] Tu turno.
   *[other] Turno de { part-name-inside }.
}
may-take-up-to = Puedes quitar hasta { $most }.
not-allowed = No se puede: { $cause }.
is-thinking = { $name } está pensando…
goes-first = { $who ->
    [you] Empiezas tú.
   *[other] Empieza { part-name-inside }.
}
first-or-second = { $who ->
    [you] ¿Quieres el primer turno o el segundo?
   *[other] { $name } elige: ¿primer turno o segundo?
}
first-or-second-matters = Mira el tablero. Con una de las dos opciones ganas, si juegas bien. ¿Con cuál?
go-first = Primer turno
go-second = Segundo turno
start = Empezar
go-on = Seguir
hint = Pista
coach = Guía
undo = Deshacer
menu = Menú
notice-choose-first = Primero elige tu jugada.
notice-undone = Jugada deshecha.
notice-nothing-to-undo = No tienes jugadas que deshacer.
notice-other-game-is-kept = Tu otra partida te espera en el menú.
notice-nearly-full = Tienes muchísimas partidas sin terminar. Termina algunas, o se borrarán las más antiguas.
notice-no-new-board = Lo siento, no se pudo crear otro tablero.
changed-elsewhere = Esto continuó en otra ventana.

## The end of a game

wins = { $who ->
    [you] ¡Ganaste!
   *[other] ¡Ganó { part-name-inside }!
}
score = { $one }: { $wins } · { $other }: { $other_wins }
could-have-won = { $who ->
    [you] La jugada { $number } fue tu última oportunidad de ganar.
   *[other] { $name } tuvo su última oportunidad de ganar en la jugada { $number }.
}
seat-that-wins = { $is_first ->
    [yes] En este tablero, quien tiene el primer turno siempre puede ganar.
   *[no] En este tablero, quien tiene el segundo turno siempre puede ganar.
}
won-with-help = ¿Puedes ganar también sin pistas, sin guía y sin deshacer?
won-a-star = La tarjeta de este juego ya tiene una estrella ★.
next-opponent = Ahora: contra { $name }
next-game = Ahora: otro juego
next-lesson-number = Ahora: el secreto (lección { $number })
play-again = Jugar otra vez
swap-who-starts = Cambiar quién empieza
new-board = Otro tablero
map-of-this-game = Busca las trampas

## Games by links

send-link = Enviar el enlace
send-and-wait = Envía el enlace a tu rival. Luego abre el enlace que te envíe.
send-the-last-move = Envía el enlace para que tu rival vea el final.
notice-own-link = Este enlace es para tu rival. Espera a que te envíe el suyo.
notice-old-link = Ese enlace era antiguo. Así va la partida ahora.
notice-new-round = Tu rival ya empezó la siguiente partida.
notice-your-version-counts = Tu partida y la de tu rival no coinciden. Esta es la que cuenta, así que envía el enlace otra vez.
notice-their-version-counts = Tu partida y la de tu rival no coinciden. La que cuenta es la de tu rival, y aquí la tienes.

## Hints and the coach

hint-says = Pista: { $hint }
no-move-wins = Ahora ninguna jugada gana seguro. Sigue jugando, por si tu rival se equivoca.
hint-win-now = Puedes ganar con esta jugada.
hint-traps = Deja { $amounts } { part-pieces } y podrás ganar. La serie continúa. ¿Qué cantidad puedes dejar ahora?
hint-equal-rows = Intenta igualar las dos filas.
hint-bundles = Separa cada fila en paquetes de 8, 4, 2 y 1. Busca el paquete más grande sin pareja.
hint-singles = Intenta dejar solo filas de 1 palito. Deja 1, 3 o 5 de esas filas: un número impar.
hint-values = En este juego, las filas valen { $values }. { $near_end ->
    [yes] Deja un número impar de filas que valgan 1, y que las demás valgan 0.
   *[no] Intenta equilibrar esos números.
}
hint-groups = Los grupos de bolos valen { $values }. Intenta equilibrar esos números.
hint-row = Quita de la fila { $row }.
hint-row-by-method = Olvida la fila { $row }. Vuelve a formar parejas en las otras filas y suma sus sobrantes. Deja esa cantidad en la fila { $row }.
hint-fibonacci = { $pile } es { $sum }. Son números de Fibonacci. Prueba a quitar el último número de esa suma.
hint-from-the-flag = Empieza cerca de la bandera. Busca casillas donde no querrías que fuera tu turno. Mueve a una de ellas.
hint-work-back = Piensa en el final de la partida. ¿Qué tableros pequeños no querrías recibir? Intenta dejar uno de esos.
coach-now = Ahora: { $state }
coach-after-move = { $is_good ->
    [yes] Buena jugada. Después de ella, { $state }
   *[no] Con esa jugada se pierde. Después de ella, { $state }
}
coach-see-lesson = { $line } Mira la lección { $number }.
coach-leave = Guía: deja { $count } { part-pieces }.
coach-move-wins = Guía: ¡buena jugada! Con ella puedes ganar.
coach-move-loses = Guía: después de esta jugada, tu rival puede ganar.
coach-choose-a-move = Guía: elige una jugada y te diré si es buena.
spares = { $count ->
    [0] el tablero está equilibrado, sin sobrantes.
    [one] hay un paquete sobrante de { $sizes }.
   *[other] hay paquetes sobrantes de { $sizes }.
}
state-over = la partida está terminada.
state-one-long-row = solo una fila tiene más de 1 palito.
state-singles = { $count ->
    [one] solo hay 1 fila de 1 palito.
   *[other] hay { $count } filas de 1 palito.
} { $is_odd ->
    [yes] Es un número impar.
   *[no] Es un número par.
}
state-groups = los grupos valen { $values }. { $is_balanced ->
    [yes] Están equilibrados.
   *[no] No están equilibrados.
}
state-near-end = { $is_lost ->
    [yes] quien tiene el turno pierde.
   *[no] quien tiene el turno puede ganar.
}
use-the-table = La tabla muestra cuánto vale cada fila. { $ending ->
    [loses] Equilibra esos números hasta que se acerque el final. Mira las lecciones 6 y 7.
   *[wins] Equilibra esos números, como en la lección 7.
}
table-size = Tamaño
table-value = Valor

## Why a move loses

that-move-loses = { $told } Con esa jugada se pierde.
see-why = Ver por qué
try-again = Probar otra vez
wrong-last-move = Esa fue la última jugada, y en este juego quien la hace pierde.
wrong-gives-last-move = Ahora tu rival puede hacer la última jugada.
wrong-gives-last-piece = Ahora tu rival puede quitar { part-last-piece }.
wrong-pile = Dejaste { $left }. Ahora tu rival puede dejarte { $count } { part-pieces }, y así no puedes ganar.
wrong-unequal-rows = Dejaste filas de { $one } y { $other }. Ahora tu rival puede igualarlas y luego copiarte.
wrong-spares = Ahora { $spares } Así tu rival puede dejarte una trampa: un tablero sin sobrantes.
wrong-even-singles = Dejaste { $count } filas de 1 palito. Como se juega por turnos, el último será para ti.
wrong-one-long-row = Dejaste una sola fila larga. Ahora tu rival puede dejarte un número impar de filas de 1 palito.
wrong-values = Ahora las filas valen { $values }. Así tu rival puede ganar.
wrong-groups = Ahora los grupos valen { $values }. Tu rival puede equilibrar esos números.
wrong-has-an-answer = Tu rival tiene una jugada que te deja sin forma de ganar.
lost-game-over = Esa es la última jugada, así que pierdes.
lost-pile = Eso te deja { $count } { part-pieces }. Quites lo que quites, pierdes.
lost-equal-rows = Eso te dejará filas iguales. Luego tu rival copia tus jugadas y gana.
lost-balanced = Eso te deja un tablero equilibrado. Quites lo que quites, pierdes.
lost-odd-singles = Eso te deja un número impar de filas de 1 palito. El último será para ti.
lost-whatever-you-do = Ahora, hagas lo que hagas, pierdes.

## The review

review = Ver mis jugadas
review-score = Jugada { $number } de { $moves } · Errores: { $mistakes }
review-lost-from-the-start = { $fact } { $chose_a_seat ->
    [yes] Así que tu error fue al elegir entre el primer turno y el segundo.
   *[no] Así que te tocó el lado que pierde.
}
review-good-move = Buena jugada: mantiene la ventaja.
review-missed-win = Esta jugada deja pasar una oportunidad de ganar.
review-no-move-wins = Aquí ninguna jugada ganaba seguro.
review-game-stops = La partida llega hasta aquí.
next-move = Siguiente
move-before = Anterior
next-mistake = Próximo error
to-the-end = Al final
close-review = Listo
retry-is-right = ¡Bien! Con tu nueva jugada puedes ganar.
retry-won = Así podías haber ganado.
retry-lesson = La lección { $number }, “{ $title }”, enseña cómo ganar aquí.
lesson-number = Lección { $number }

## Maps

map-title = Busca las trampas: { $game }
map-score = Marcas: { $count }
map-says = { $boxes } Imagina que ahí es tu turno. Si Otto te gana siempre, ese recuadro es una trampa.
map-of-piles = Cada recuadro es un montón de { part-many-pieces }.
map-of-two-rows = Cada recuadro es una partida con dos filas de palitos. El recuadro 3,1 tiene 3 palitos en una fila y 1 en la otra.
map-of-bars = Cada recuadro es una tableta de chocolate. El recuadro 3,1 tiene 3 cuadritos arriba y 1 abajo.
map-of-squares = Cada recuadro es una casilla para la { part-figure }.
map-mark-the-traps = Marca todas las trampas.
map-first-box = En { $board } no quedan jugadas. { $is_trap ->
    [yes] Ya perdiste, así que márcalo. Luego prueba el siguiente recuadro.
   *[no] Ya ganaste, así que no lo marques. Prueba el siguiente recuadro.
}
choose-marks = { $device ->
    [touch] Toca un recuadro para marcarlo. Tócalo otra vez para desmarcarlo.
    [mouse] Haz clic en un recuadro para marcarlo. Haz otro clic para desmarcarlo.
   *[keys] Elige un recuadro con las flechas. Pulsa Enter para marcarlo.
}
mark-box = { $is_marked ->
    [yes] Desmarcar
   *[no] Marcar
}
test-my-marks = Probar mis marcas
finish-the-game = Seguir con la prueba
back-to-the-map = Volver al mapa
map-game-is-waiting = Tu partida de prueba está a medias. Termínala antes de hacer otra prueba.
test-wrong-mark = ¿De verdad { $board } es una trampa? Esta vez empieza Otto. Si es una trampa, él cae en ella y tú puedes ganar.
test-missing-you-start = Tus marcas están bien, pero hay más trampas. Puedes ganar esta partida si le dejas una de ellas a Otto.
test-missing-watch = Todavía hay más trampas. Esta vez empieza Otto. Fíjate en su primera jugada y juega hasta el final.
test-of-earlier-marks = Has cambiado tus marcas. Termina esta partida y luego podrás probarlas.
test-has-no-move = Aquí no hay jugadas, así que la partida ya terminó.
found-no-trap = Otto empezó en { $board } y ganó. Entonces, ¿es una trampa?
found-your-way = Ganaste al pasar de { $board } a { $left }. Desde ahí, Otto no podía ganar.
found-computers-way = Otto ganó al pasar de { $board } a { $left }. Desde ahí, tú no podías ganar.
found-no-way = Empezaste en { $board }, y ninguna jugada servía para ganar.
found-nothing-yet = Había una forma de ganar desde { $board }. Prueba tus marcas otra vez para verla.
map-is-right = ¡Todas tus marcas están bien!
map-say-the-pattern = Encontraste todas las trampas. ¿Ves algún patrón?
larger-map = Más recuadros
new-rule-up-to = Otra regla: quita de 1 a { $most }
new-rule-ending = Otra regla: la última jugada { part-ending }
start-again = Reiniciar
map-really-clear = Esto borra todas tus marcas. Si quieres borrarlas, elige Reiniciar otra vez.

## Puzzles

puzzle = Reto
puzzles = Retos
puzzle-win-it = Aquí puedes ganarle a Otto. Descubre cómo.
run-win-it = Aquí puedes ganarle a Otto. ¿Cuántos retos puedes ganar sin errores?
run-with-help = Usaste ayuda, así que este reto es de práctica.
run-has-ended = Retos ganados antes de este error: { $length }. Termina este para practicar.
run-score = Ganados: { $length } · Récord: { $best }
next-puzzle = Siguiente reto
daily = Reto del día
daily-title = Reto de Nim { $date }
daily-is-for-everyone = Hoy todo el mundo tiene este reto. ¡Gánale a Otto!
daily-still-counts = Empezaste este reto en su día, así que cuenta.
daily-does-not-count = Este reto es de otro día, así que es de práctica.
daily-result = { $had_help ->
    [yes] Ganado con ayuda.
   *[no] Ganado sin ayuda.
} Errores: { $mistakes }.
streak = Días seguidos: { $days }
todays-puzzle = Reto de hoy
share-the-result = Compartir resultado
day-before = Día anterior
day-after = Día siguiente

## Lessons

lesson-title = Lección { $number }: { $title }
lesson-step = Paso { $step } de { $steps }
lesson-test-score = Prueba: llevas { $wins } de { $needed }
lesson-how-to-pass = { $count ->
    [one] Para superar la lección, gana esta partida sin errores.
   *[other] Para superar la lección, gana { $count } partidas sin errores.
} No uses Pista ni Guía.
lesson-practice = Ahora esta partida es de práctica. Después viene otra.
lesson-board-counts = { $counts ->
    [yes] ¡Esa partida cuenta!
   *[no] Esa partida fue de práctica. Ahora intenta una sin errores, sin Pista y sin Guía.
}
lesson-passed = ¡Superaste la lección { $number }!
lesson-now-a-game = A jugar de verdad
lesson-to-the-games = A los juegos
answer-is-right = Sí, la respuesta es { $answer }.
answer-is-wrong = No es { $answer }.
next = Siguiente
skip = Saltar
step-back = Paso anterior
lesson-before = Lección anterior
next-lesson = Lección siguiente

lesson-pile = Un solo montón
    .test = Ahora sin ayuda. Cuenta de cuatro en cuatro para encontrar las trampas. En cada turno, déjale una trampa a Otto.
pile-take-all = Vas a jugar con Otto por turnos. Empiezas tú. Solo hay 3 monedas, así que quítalas todas.
pile-of-four = Ahora hay 4 monedas y empieza Otto. No puede quitar las 4. Quite las que quite, tú quitas el resto.
pile-leave-four = Si es tu turno y quedan 4 monedas, pierdes. Decimos que 4 es una trampa. Déjale 4 monedas a Otto y luego gánale.
pile-leave-eight = Déjale 8 monedas a Otto. También es una trampa: quite las que quite, tú puedes dejarle 4. Las trampas van de cuatro en cuatro: 4, 8, 12, 16…

lesson-rows = Dos filas
    .test = Ahora sin ayuda. En cada turno, déjale una trampa a Otto.
rows-copy = Aquí hay dos filas iguales y empieza Otto. Si quita 2 de una fila, tú quita 2 de la otra. Copia cada jugada.
rows-make-equal = Así que dos filas iguales son una trampa. Iguala estas filas. Luego copia cada jugada.

lesson-bundles = Paquetes
    .test = Imagina cada fila en paquetes de 4, 2 y 1. Busca la fila que tiene todos los sobrantes y quítalos. Cuando solo queden dos filas, iguálalas.
bundles-tie = Atamos los palitos en paquetes de 4, 2 y 1, empezando por el más grande. La fila de arriba tiene 7 palitos: 4+2+1. Ahora imagina otra fila, con 5 palitos.
    .ask = Con 5 palitos haces un paquete de 4 y otro más pequeño. ¿De qué tamaño es?
    .because = Si atas 4 de los 5 palitos, queda 1.
bundles-partners = La fila 1 tiene un paquete de 1. La fila 3 también. Son pareja y llevan un ✓. Un paquete sin pareja es un sobrante y lleva un signo de interrogación.
    .ask = ¿De qué tamaño es aquí el sobrante?
    .because = Hay dos paquetes de 1 y dos de 2, pero solo uno de 4.
bundles-three-alike = Las parejas son de dos. Si hay tres paquetes del mismo tamaño, dos son pareja y uno es sobrante. Tú eliges cuál.
    .ask = ¿De qué tamaño es aquí el sobrante?
    .because = Hay tres paquetes de 2, así que uno se queda sin pareja.
bundles-balanced = Este tablero no tiene sobrantes: decimos que está equilibrado. Empieza Otto. Si deja tres filas, quita los sobrantes. Si deja dos filas, iguálalas.
bundles-take-spare = Un tablero equilibrado es una trampa. Quita el sobrante y déjale a Otto un tablero equilibrado. Cuando solo queden dos filas, iguálalas.

lesson-method = Buscar la jugada
    .test =
        1. Busca el sobrante más grande. Tapa su fila con la mano.
        2. Vuelve a formar parejas en las otras filas. Suma sus sobrantes.
        3. Deja esa cantidad de palitos en la fila tapada.
method-biggest = Aquí los sobrantes están en dos filas, así que no puedes quitarlos de una vez. Para eso hay un truco. Primero, busca el sobrante más grande.
    .ask = ¿Qué fila tiene el sobrante más grande?
    .because = El sobrante más grande es el de 4, en la fila 3.
method-cover = Ahora tapamos la fila 3. Vuelve a formar parejas en las otras filas. La fila 1 se quedó sin su pareja. Luego suma los sobrantes.
    .ask = ¿Cuánto suman los sobrantes?
    .because = Ahora los sobrantes son 1 y 2, y 1+2=3.
method-leave = Con la fila 3 tapada, los sobrantes sumaban 3. Así que deja 3 palitos en la fila 3. Para eso, quita 2. Luego sigue hasta ganar.
method-again = Ahora prueba sin ver los paquetes. La fila 1 es 2+1. La fila 2 es 4+2. La fila 3 es 2.
    .ask = ¿Qué fila tiene el sobrante más grande?
    .because = Solo hay un paquete de 4, y está en la fila 2.
method-again-cover = Tapamos la fila 2. La fila 1 es 2+1. La fila 3 es 2. Forma parejas en esas dos filas y suma los sobrantes.
    .ask = ¿Cuántos palitos debes dejar en la fila 2?
    .because = Los dos paquetes de 2 son pareja. El único sobrante es el de 1.
method-again-leave = Así que deja 1 palito en la fila 2: quita 5. Usa el truco en cada turno. Si los sobrantes suman 0, quita toda la fila tapada.

lesson-larger = Tableros más grandes
    .test = { lesson-method.test }
larger-eights = Las filas más grandes también tienen un paquete de 8. Así, 9 es 8+1. Dos paquetes del mismo tamaño son pareja. Para ganar, no dejes sobrantes. Las lecciones 3 y 4 enseñan cómo.
larger-table = Arriba, la tabla muestra los tamaños de los paquetes. Debajo, un 1 indica que la fila tiene ese paquete, y un 0 que no. Esto se llama sistema binario.
    .ask = La línea de abajo tiene un 1 bajo el sobrante. ¿Qué tamaño hay arriba?
    .because = Solo una fila tiene un paquete de 2, así que ese es el sobrante. El total de los sobrantes se llama suma nim.

lesson-misere = El último palito pierde
    .test = Equilibra el tablero como antes. Cuando solo una fila tenga 2 palitos o más, deja 1 o 3 filas de 1 palito.
misere-singles = Regla nueva: quien quita el último palito pierde. Aquí hay 3 filas de 1 palito y empieza Otto. Mira a quién le toca el último.
misere-one-long-row = Así que 3 filas de 1 palito son una trampa. Con 1 o 5 de esas filas pasa lo mismo. Deja solo 1 palito en la fila larga y Otto caerá en la trampa.
misere-whole-game = Una fila larga tiene 2 palitos o más. Equilibra el tablero como antes, hasta que quede una sola fila larga. Entonces deja 1 o 3 filas de 1 palito.

lesson-pins = Bolos
    .test = La tabla muestra cuánto vale cada grupo. Imagina varias jugadas, también las que parten un grupo. Elige una que deje esos números equilibrados.
pins-split = Al quitar un bolo queda un hueco. Así, una jugada puede partir los bolos en dos grupos. Quita el bolo del centro y mira quién gana.
pins-two = Los bolos pueden ser como una fila de palitos. 1 bolo es como 1 palito, así que decimos que vale 1. De estos 2 bolos puedes dejar 1 o 0.
    .ask = Imagina una fila de palitos donde una jugada solo deja 1 o 0. ¿Con cuántos palitos empieza?
    .because = Con 2 palitos, una jugada deja 1 o 0. Así que 2 bolos valen 2.
pins-together = Dos grupos son como dos filas de palitos. Las parejas se anulan, así que 1 y 1 juntos valen 0. Solo cuentan los sobrantes.
    .ask = Suma los sobrantes. ¿Cuánto valen en total un grupo de 1 bolo y otro de 2?
    .because = El 1 y el 2 son sobrantes, y 1+2=3.
pins-three =
    Con 3 bolos, una jugada puede dejar:
    ●● vale 2
    ● vale 1
    ● _ ● vale 0
    Los bolos valen el número más pequeño que no está en esta lista.
    .ask = ¿Cuánto valen 3 bolos?
    .because = En la lista están el 0, el 1 y el 2, pero no el 3. Así que 3 bolos valen 3.
pins-four =
    Con 4 bolos, una jugada puede dejar:
    ●●● o ● _ ●● vale 3
    ●● vale 2
    ● _ _ ● vale 0
    Los bolos valen el número más pequeño que no está en esta lista.
    .ask = ¿Cuánto valen 4 bolos?
    .because = En la lista está el 0, pero no el 1. Así que 4 bolos valen solo 1.
pins-balanced = 4 bolos valen 1, igual que 1 bolo. Dos números iguales son pareja, así que este tablero está equilibrado. Empieza Otto. Vuelve a equilibrarlo después de cada jugada suya.
pins-table = La tabla muestra cuánto vale cada grupo. La fila 2 vale 2, así que haz que la fila 1 también valga 2. Quita su segundo y su tercer bolo. Quedan 1 y 3. El 3 es 2+1, y los unos se anulan.

## The menu

first-step = Juega tu primera partida
next-step = Tu siguiente paso
next-step-game = { $is_pile ->
    [yes] { $board } monedas. ¡Gánale a { $name }!
   *[no] Filas de { $board }. ¡Gánale a { $name }!
}
continue = Continuar
continue-help = Sigue con esta partida.
back-to-the-score = Volver al marcador
game-against = { $who ->
    [friend] { $title }, contra tu rival
    [computer] { $title }, contra la máquina
   *[other] { $title }, contra { $name }
}
game-of-two = { $title }, para dos
game-state = Tablero: { $board } · Jugadas: { $moves }
game-score = { $wins } – { $other_wins }
learn = Aprender
learn-status = Llevas { $ticks } de { $lessons }
learn-help = Lecciones cortas que te enseñan a ganar.
puzzles-status = Récord: { $best }
puzzles-help = Cada vez que ganas, son más difíciles.
daily-help = { $is_won ->
    [yes] Ya ganaste el reto de hoy.
   *[no] Un reto al día, igual para todo el mundo.
}
explore = Busca las trampas
explore-help = ¿En qué tableros pierde quien empieza?
custom = A tu manera
custom-help = Elige el tablero, las reglas y quién empieza.
language = Idioma

## Settings

start-this-game = Empezar la partida
field-game = Juego
    .other = Otro juego de bolos…
    .typed = Su código
    .example = Un código octal, como 0.07 o 0.137.
field-board = Tablero
    .other = Mis números…
    .typed = Números
    .example = Un número por fila, como 3,4,5.
board-random = Sorpresa
board-random-pile = Sorpresa, un solo montón
field-take = Quitar
    .other = Mis números…
    .typed = Números
    .example = Por ejemplo, 1 a 6, o 2,3,5.
take-option = { $kind ->
    [half] Hasta la mitad
    [squares] 1, 4, 9… (cuadrados)
    [primes] 2, 3, 5, 7… (primos)
    [powers-of-two] 1, 2, 4, 8… (dobles)
    [fibonacci] 1, 2, 3, 5, 8… (Fibonacci)
   *[any] Lo que quieras
}
field-ending = La última jugada
ending-option = { $ending ->
    [loses] Pierde
   *[wins] Gana
}
field-opponent = Jugar contra
opponent-help = { $about } Partidas que ganaste sin ayuda: { $wins }.
opponent-person = Alguien a mi lado
opponent-person-help = Se juega por turnos en este dispositivo.
opponent-friend = Alguien, por enlace
opponent-friend-help = Después de cada jugada, le envías un enlace a tu rival.
field-first = Quién empieza
starter-you = Yo
starter-opponent = Mi rival
starter-toss = Lanzar una moneda
starter-choose = Veo el tablero y elijo
field-help = Ayuda
field-help-help = Con ayuda, hay Pista y Guía.
help-on = Sí
help-off = No
field-your-name = Tu nombre
field-their-name = Nombre de tu rival

## Sharing

share-start = El tablero inicial
share-so-far = La partida hasta ahora
share-move = Esta partida, para tu rival
share-puzzle = Este reto
share-result = Mi resultado
share-map = Este mapa, sin mis marcas
share-lesson = Esta lección

## Keys

key-name = { $key ->
    [Enter] Enter
    [Escape] Esc
   *[other] { $key }
}
keys = Teclado
keys-up-down = ↑ ↓, RePág, AvPág
keys-left-right = ← →, Inicio, Fin
keys-digits = 0 a 9
keys-row = Fila
keys-column = Columna
keys-how-many = Cantidad
keys-pins = Bolos

## For a screen reader

spoken-pile = { $count } { part-pieces }.
spoken-row = Fila { $number }: { $count } { part-pieces }.
spoken-groups = Grupos: { $sizes }.
spoken-chosen = Elegiste { $count }.
spoken-covered = Tapada.
spoken-bundle = Un paquete de { $size }.
spoken-bundle-with-partner = Un paquete de { $size }, con pareja.
spoken-spare = Un sobrante de { $size }.
spoken-group-value = El grupo de { $size } vale { $value }.
spoken-figure = { $square }, la { part-figure }
spoken-flag = { $square }, la bandera
spoken-chocolate = { $state ->
    [poison] fila { $row }, cuadrito { $column }, veneno
    [gone] fila { $row }, cuadrito { $column }, comido
   *[plain] fila { $row }, cuadrito { $column }
}
spoken-marked = { $board }, marcado como trampa
spoken-no-board = sin tablero

## Causes

sorry = Lo siento, { $cause }.
system-says = el sistema dice “{ $report }”
take-at-least-one = hay que quitar al menos 1
take-too-many = ahora puedes quitar { $most } como máximo
take-not-allowed = la regla no te deja quitar { $take } ahí
too-few-left = no puedes quitar { $take } cuando hay { $left }
no-such-row = no hay fila { $row }
pins-must-touch = los bolos tienen que estar juntos
cannot-move-there = la { part-figure } no puede ir ahí
square-is-poison = ese cuadrito tiene veneno
square-is-gone = ese cuadrito ya está comido
game-is-over = la partida ya terminó
game-too-long = la partida es demasiado larga y pasa del límite de jugadas
illegal-move = la jugada { $number } no está permitida: { $cause }
no-move-leaves = ninguna jugada lleva de { $from } a { $to }
no-move-possible = en { $board } no hay jugadas posibles, así que no hay partida
no-random-board = ningún tablero al azar sirve con estas reglas, así que escribe uno
out-of-reach = resolver este tablero llevaría demasiado tiempo
too-many-moves = el tablero tiene demasiadas jugadas: pasan del límite de { $most } filas en total
too-many-rows = el tablero pasa del límite de { $most } filas
row-too-long = el tablero pasa del límite de esta pantalla, que es de { $most } por fila
too-many-pins = el tablero pasa del límite de { $most } bolos en total
grid-too-large = el tablero pasa del límite de { $most } por { $most }
map-too-large = el mapa pasa del límite de { $most } por fila
map-has-too-many-rows = un mapa tiene un montón o dos filas
needs-two-numbers = el tablero de este juego son dos números, como 5,3
needs-one-number = el tablero de este juego es un número, como 13
not-a-bar = en una tableta de chocolate, la fila más larga va primero, como en 5,5,3
cannot-be-drawn = este juego no se puede dibujar, pero sí se puede jugar con nim-game play
no-such-game = ese juego no existe; los juegos son los de las tarjetas del menú, como queen, y códigos como 0.07
no-such-lesson = no hay lección { $number }: van de la 1 a la { $lessons }
no-such-language = { $typed } no es uno de nuestros idiomas: { $codes }
only-nim-has-a-take = solo Nim admite max-take o takes
no-bots-here = un bot solo puede jugar en una terminal
links-need-the-page = las partidas por enlaces se juegan en la página web
screen-is-gone = esa pantalla ya no está guardada aquí
text-too-long = eso pasa del límite de { $most } caracteres
name-too-long = un nombre pasa del límite de { $most } caracteres
needs-two-names = escribe dos nombres separados por una coma, como Ada,Bo
needs-two-players = escribe dos jugadores separados por una coma, como random,smart
not-a-number = { $typed } no es un número natural, como 7
number-too-large = { $typed } es demasiado grande
no-number-given = falta un número
too-many-numbers = hay demasiados números
not-a-list = escribe números naturales separados por comas, como 3,4,5
not-a-take = { $typed } no dice cuánto se puede quitar; prueba con 3, half o 1,3,4
not-a-move = { $typed } no es una fila y una cantidad, como 2:3
not-a-board-left = { $typed } no es el tablero que deja una jugada, como 3-4
not-a-date = { $typed } no es una fecha, como 2026-12-25
not-a-player = { $typed } no es un jugador: los jugadores son human, easy, medium, hard, expert, random, ordinary, smart, smart:PERCENT y bot
not-a-starter = { $typed } no es C (la máquina), U (tú), toss ni choose
link-cannot-be-opened = ese enlace no se puede abrir: { $cause }. Pide un enlace nuevo
link-has-twice = tiene { $name } dos veces
link-takes-no-value = { $name } no admite ningún valor
link-bad-value = en { $name }, { $cause }
link-names-clash = { $name } no puede ir con { $other }
link-misspelt-name = { $typed } no es un nombre válido en un enlace, pero “{ $name }” sí
link-unknown-name = { $typed } no es un nombre válido en un enlace, como board, game o lesson
link-needs-a-board = le falta un tablero, como board=3,4,5
link-is-cut = una parte del enlace falta o está cambiada
file-cannot-be-opened = ese archivo no se puede abrir: { $cause }
not-a-record = no es una partida guardada
record-cut-short = le falta el final
record-bad-move = la jugada { $number } no está permitida
record-needs-board-left = le falta el tablero que deja, como "to": [3, 4]
record-is-newer = la versión { $version } del archivo es desconocida: este programa lee las versiones 1 y 2
record-too-large = la partida guardada pasa del límite de { $most } bytes
record-extras-too-large = la partida guardada pasa del límite de { $most } bytes, sin contar las jugadas
progress-is-damaged = está dañado
progress-is-newer = lo guardó un programa más nuevo, en la versión { $version }
progress-too-large = pasa del límite de { $most } bytes

## The terminal

terminal-too-small = Ventana muy pequeña: Nim necesita { $size }. Agrándala o pulsa q.
terminal-seed = semilla { $seed }
terminal-more = más { $arrows }
terminal-row = Fila { $number }
terminal-rows-shown = filas { $first }-{ $last } de { $rows }
terminal-pile = { $count } { part-pieces }
terminal-moves = Jugadas
terminal-too-wide = Las columnas no caben en este panel.
terminal-choose = Elegir
terminal-play = Jugar
terminal-line = Línea
terminal-change = Cambiar
terminal-quit = Salir
terminal-type = Escribir
terminal-one-of = uno de
terminal-go-back = Volver
terminal-mouse = Ratón
terminal-mouse-effect = Clic para elegir y clic en una tecla abajo
terminal-control = Ctrl-{ $letter }
terminal-redraw = Redibujar la pantalla
terminal-suspend = Suspender
terminal-close-keys = cualquier tecla cierra esto
terminal-game-not-saved = Aviso: la partida no se guarda: { $cause }.
terminal-progress-not-kept = Aviso: el progreso no se guarda y { $file } queda igual: { $cause }.
terminal-no-home = Aviso: el progreso no se guarda: no hay carpeta personal.
terminal-start-afresh-help = Ctrl-N guarda una copia y empieza de cero.
terminal-started-afresh = El progreso ya se guarda. El archivo dañado ahora es { $file }.
start-afresh = Empezar de cero
binary-title = Paquetes en binario
binary-row = Fila
binary-spares = Sobra

## The page

page-needs-a-browser = Nim necesita JavaScript y un navegador reciente: Safari 16.4, Firefox 110 o Chrome 108. No basta con la vista previa del archivo.
page-title = { $title } · Nim
page-failure = Lo siento, algo salió mal ({ $report }).
reload = Recargar
close = Cerrar
hide-notice = Ocultar este aviso
the-board = El tablero
pile-count = { $count ->
    [one] Queda { $count }
   *[other] Quedan { $count }
}
spoken-pin = Bolo { $place }
latest-moves = Las últimas jugadas
take-fewer = Quitar menos
take-more = Quitar más
wait = Espera…
all-keys-help = Pulsa ? para ver todas las teclas.
keys-menu-move = Tab, ↑ ↓
keys-menu-move-effect = Ir a la siguiente opción
keys-menu-open-effect = Abrirla
keys-menu-back-effect = Volver
games = Juegos
older-games = Otras partidas sin terminar
lessons = Lecciones
choose-a-lesson = Elige una lección
lesson-tab = Lección { $number }: { $title }{ $is_passed ->
    [yes] , superada
   *[no] {""}
}
open-record = Abrir partida guardada
save-record = Guardar partida en un archivo
download-in-frame = Si no se guardó ningún archivo, la página que contiene a esta no lo permite. Comparte el enlace.
share = Compartir
share-what = Qué compartir
share-names = Incluir los nombres
share-link = El enlace
share-not-hosted = Esta página no está en un sitio web, así que sus enlaces no le servirán a nadie más.
send = Enviar
copy = Copiar
sent = Enviado.
not-sent = No se envió nada.
cannot-send = El navegador no pudo enviarlo. Cópialo.
copied = Copiado.
cannot-copy = El navegador no pudo copiarlo. Está seleccionado para que lo copies tú.
print = Imprimir
print-map = Imprimir este mapa
print-blank = En blanco
print-marked = Con mis marcas
print-in-frame = Si no se imprime nada, la página que contiene a esta no lo permite. Abre el enlace en otra pestaña.
worksheet-name = Nombre:
worksheet-task = Dibuja un círculo en cada recuadro que sea una trampa.
storage-unreadable = No se guardará nada. No se puede leer el progreso guardado: { $cause }.
storage-refused = No se guardará nada. No se puede guardar el progreso: { $cause }.
storage-full = No se guardará nada. El almacenamiento de este navegador está bloqueado o lleno.
storage-started-afresh = El progreso ya se guarda. El texto dañado está en el almacenamiento de este navegador, como { $key }.

## A task, for a pupil

task = Tarea
task-step = { $number }. { $title }
step-on-board = { $title }, con { $board }
task-step-title = { $number } de { $steps } · { $title }
task-start = Empezar
task-go-on = Seguir
task-start-help = Ahora viene el paso { $number }.{ $no_help ->
    [yes] {" "}Esta tarea no tiene pistas ni guía.
   *[no] {""}
}
task-next-step = Paso siguiente
task-finish = Terminar
task-leave = Salir
step-is-done = ✓ Hecho
step-is-begun = Empezado
no-name = sin nombre
task-earlier-work = Trabajo anterior: { $name }
task-earlier-work-help = ¿Es tuyo? Entonces puedes continuarlo.
task-line-help = Una tarea ya empezada ({ $name }).
task-keeps-help-off = Esta tarea sigue abierta, así que no hay ayuda. Entra en ella para entregarla o salir.
hand-in = Entregar
hand-in-help = { $is_handed_in ->
    [yes] Si haces más, puedes volver a entregar.
   *[no] Primero haz todos los pasos que puedas. Luego escribe tu nombre y entrega la tarea.
}
hand-in-needs-name = Primero escribe tu nombre, para que tu profe sepa de quién es el trabajo.
share-hand-in = Tu profe todavía no tiene tu trabajo. Envía este enlace o muestra su código QR.
save-hand-in = Guardar en un archivo

## Setting a task

back = Volver
teachers = Para docentes
teachers-help = Asigna una tarea con un enlace y mira el trabajo de la clase.
teachers-intro = Dale a la clase el enlace de una tarea. Cada estudiante la hace y te entrega otro enlace. Pega esos enlaces en la tabla de la clase. No hay cuentas de usuario y no se envía nada a ningún servidor.
ready-help = Tarea preparada (edad: { $ages }), con un plan para imprimir.
draft-own = Mi propia tarea
draft-own-help = Combina los juegos, mapas, lecciones y retos que quieras.
draft-title = Título
draft-title-help = { $is_ready ->
    [yes] Déjalo vacío para usar el título de arriba. Cada título tiene su propia tabla de la clase.
   *[no] Por ejemplo, “Semana 3, grupo 7B”. Cada título tiene su propia tabla de la clase.
}
draft-add-step = Añadir un paso
draft-add-step-help = Abre un juego, mapa, lección o reto, y añádelo desde ahí.
draft-picking = Volver a mi tarea
draft-picking-help = Para añadir un paso, abre abajo un juego, mapa, lección o reto. Luego elige “Añadir a mi tarea”. En “{ custom }” eliges el tamaño y las reglas.
add-to-task = Añadir a mi tarea
step-earlier = Subir el paso { $number }
step-later = Bajar el paso { $number }
step-remove = Eliminar el paso { $number }
draft-try = Probar como estudiante
draft-try-help = Mira lo mismo que verá la clase.
draft-give = Asignar a la clase
draft-print-plan = Imprimir el plan
draft-print-plan-help = Una página: objetivo, tiempos, preguntas y respuestas.
draft-reset = Deshacer mis cambios
share-task = El enlace de la tarea. Muestra su código QR o envíalo.
qr-code = Código QR
qr-too-long = Este enlace es demasiado largo para un código QR. Envíalo o cópialo.
title-too-long = un título pasa del límite de { $most } caracteres
task-has-no-step = la tarea no tiene pasos
task-too-long = una tarea pasa del límite de { $most } pasos
bad-step = en el paso { $number }, { $cause }
not-a-step = un paso tiene que ser un juego, un mapa, una lección o un reto
help-is-off = la ayuda está desactivada por ahora

## The ready tasks and their plans

plan-title = { $title } (edad: { $ages })
plan-aim = Objetivo
plan-before = Cómo asignarla y recogerla
plan-how-to-start =
    Elige “Asignar a la clase” y muestra el código QR o envía el enlace.
    Al final, cada estudiante escribe su nombre, elige “Entregar” y te envía el enlace que aparece.
    Pega los enlaces en la tabla de la clase. Allí verás el error más común, listo para repasarlo.
plan-timings = Tiempos
plan-questions = Preguntas para la clase
plan-answers = Respuestas
ready-pile = Un montón de monedas
    .ages = 7 a 10
    .aim = La clase razona hacia atrás desde el final del juego. Descubre que siempre se gana dejando un múltiplo de 3 y explica por qué.
    .timings =
        5 min: Juega contra la clase con 7 monedas reales. Se quitan 1 o 2, y la última gana.
        10 min: Pasos 1 y 2. Juegan y anotan los montones que no quieren recibir.
        10 min: Paso 3. Marcan las trampas y prueban sus marcas.
        10 min: Pasos 4 y 5. Eligen el primer turno o el segundo, y le ganan a Otto.
        5 min: Recoge los trabajos y repasa el error más común.
    .questions =
        1. Hay 3 monedas y es tu turno. ¿Qué puede pasar?
        2. ¿Por qué 6 también es una trampa?
        3. ¿Qué tienen en común todas las trampas?
        4. Con 100 monedas, ¿elegirías el primer turno o el segundo?
    .answers =
        1. Pierdes: si quitas 1, tu rival quita 2; si quitas 2, quita 1.
        2. Quites lo que quites, tu rival puede dejarte 3.
        3. Son múltiplos de 3. Las trampas del mapa: { $traps }
        4. El primero. Quitas 1 y dejas 99.
        Paso 4: elegir el primer turno y quitar 1. Paso 5: elegir el segundo.
ready-queen = La reina
    .ages = 11 a 14
    .aim = La clase encuentra las casillas perdedoras razonando hacia atrás desde la bandera. Describe el patrón con coordenadas y lo usa para predecir.
    .timings =
        5 min: Juega una vez contra la clase en el proyector.
        5 min: Paso 1. Juegan y anotan las casillas que no quieren recibir.
        15 min: Pasos 2 y 3. Hacen el mapa de las trampas y lo usan contra Otto.
        15 min: Pasos 4 y 5. Predicen las siguientes trampas antes de probarlas.
        10 min: Recoge los trabajos y repasa el error más común.
    .questions =
        1. ¿Desde qué casillas se llega a la bandera en una jugada?
        2. ¿Por qué 2,1 es una trampa?
        3. ¿Puede haber dos trampas en la misma fila, columna o diagonal?
        4. Resta los dos números de cada trampa. ¿Qué observas?
    .answers =
        1. Desde las de su fila, su columna y su diagonal.
        2. Desde ahí, toda jugada cae en una de esas casillas.
        3. No. Podrías mover de una a la otra y ganar.
        4. Las diferencias son 0, 1, 2, 3… Cada trampa nueva empieza por el menor número aún no usado.
        Las trampas: { $traps }
        Paso 3: elegir el primer turno y mover a 4,7 o 5,3. Paso 5: elegir el segundo.
ready-nim = El método del Nim
    .ages = 14 o más
    .aim = La clase pasa de copiar jugadas con dos filas a un método para cualquier tablero. Escribe las filas como sumas de potencias de dos y explica por qué se gana al equilibrar.
    .timings =
        5 min: Desafía a la clase con filas de 3, 5 y 7.
        10 min: Paso 1. Hacen el mapa de las trampas con dos filas.
        20 min: Pasos 2 y 3. Dos lecciones enseñan los paquetes y el método.
        10 min: Pasos 4 y 5. Eligen el primer turno o el segundo, y le ganan a Otto.
        10 min: Recoge los trabajos, comenta la demostración y repasa el error más común.
    .questions =
        1. ¿Por qué dos filas iguales son una trampa?
        2. ¿Por qué toda jugada desequilibra un tablero equilibrado?
        3. ¿Por qué siempre se puede equilibrar un tablero que no lo está?
        4. ¿Qué tienen que ver los paquetes con el sistema binario?
    .answers =
        1. Quien tiene el segundo turno copia cada jugada, y así hace la última. Las trampas del mapa: { $traps }
        2. Una jugada cambia una sola fila, así que de algún tamaño queda exactamente un paquete más o uno menos.
        3. Se rompe el sobrante más grande. Todos los paquetes menores juntos suman menos que él, así que la fila se acorta.
        4. Los paquetes de una fila son los unos de su tamaño escrito en binario.
        Paso 4: elegir el primer turno y quitar 1 de cualquier fila. Paso 5: elegir el segundo.

## The class table

class = Tabla de la clase
class-help = Abre los enlaces entregados y mira cómo le fue a cada estudiante.
class-paste = Pega aquí los enlaces de la clase. Sirve un chat entero o una columna de una hoja de cálculo. También puedes arrastrar archivos aquí.
class-open-files = Abrir archivos
class-empty = Todavía no hay entregas.
class-choose-task = Tarea
class-task = { $title } · Estudiantes: { $count }
class-name = Nombre
class-namesake = { $name } ({ $number })
class-later = La última de { $count } entregas.
class-has-left = Siguió tras salir o entregar, así que pudo tener ayuda.
class-csv = Descargar como CSV
class-remove-pupil = Eliminar a { $name }
class-really-remove-pupil = ¿Eliminar de esta tabla el trabajo de { $name }?
class-remove-table = Eliminar esta tabla
class-really-remove-table = ¿Eliminar toda esta tabla de este dispositivo?
class-not-kept = El almacenamiento de este navegador está bloqueado o lleno. Los trabajos anteriores siguen guardados, pero este cambio no. Descarga la tabla o elimina una antigua.
class-unreadable = La tabla de la clase guardada no se puede leer y queda como está: { $cause }.
commonest-mistake = El error más común
class-mistake = { $count ->
    [one] 1 estudiante
   *[other] { $count } estudiantes
}, en el paso { $step }. { $what }
mistake-move = En { $board } se podía ganar, pero la jugada elegida fue: { $order }
mistake-seat = El error fue al elegir entre el primer turno y el segundo.
mistake-mark = Se marcó { $board } como trampa, pero quien empieza ahí puede ganar.
class-play-through = Repasar el error
hand-ins-new = Estudiantes nuevos: { $count }.
hand-ins-later = Entregas que reemplazan a otras anteriores: { $count }.
hand-ins-known = Repetidas, o más antiguas que las que hay: { $count }.
hand-ins-none = Ahí no hay ninguna entrega. Una entrega es un enlace que contiene “#handin=”.
hand-in-is-cut = El enlace de { $name } está cortado o cambiado. Pídeselo otra vez.
hand-in-is-unreadable = El enlace número { $number } está cortado o cambiado, y perdió el nombre.
hand-in-is-newer = El enlace número { $number } viene de una versión más nueva de esta página.
file-too-large = { $name } pasa del límite de { $most } bytes.
standing-not-begun = Sin empezar
standing-begun = Sin terminar
standing-lost = Perdió
standing-won = Ganó
standing-passed = Superada
standing-map-right = Mapa correcto
standing-run = Retos seguidos: { $count }
standing-impossible = Estas jugadas son imposibles
work-is-impossible = estas jugadas son imposibles
count-tries = Intentos: { $count }
count-mistakes = Errores: { $count }
count-hints = Pistas: { $count }
count-coach = Guía: { $count }
count-undos = Deshacer: { $count }
count-reviews = Repasos: { $count }
csv-note = Observación
csv-tries = Intentos en el paso { $number }
csv-mistakes = Errores en el paso { $number }
csv-help = Ayuda en el paso { $number }
work-marks = Marcas incorrectas: { $wrong }. Sin marcar: { $missing }.
work-wrong-marks = Con marca, sin ser trampa: { $boards }.
work-missing-marks = Trampas sin marca: { $boards }.
work-mended-marks = Marcas erróneas en una prueba anterior: { $boards }.
work-title-marks = { $name }: marcas
work-title-try = { $name }: intento { $number } de { $tries }
work-next-try = Siguiente intento

## The players of one device

who-is-playing = ¿Quién juega?
playing-as = Juega: { $name }
players-help = Cada persona tiene sus propias lecciones, estrellas y partidas en este dispositivo.
player-name = Nombre
add-player = Añadir a alguien
rename-player = Cambiar mi nombre
remove = Eliminar
remove-player = Eliminar a { $name }
really-remove-player = ¿Eliminar a { $name }? Se borrarán sus lecciones, estrellas y partidas de este dispositivo.
cancel = Cancelar
players-not-kept = El almacenamiento de este navegador está bloqueado o lleno, así que no cambió nada.
player-needs-name = Primero escribe un nombre.
save-progress = Guardar mi progreso en un archivo
load-progress = Cargar progreso de un archivo
progress-loaded = Se añadió el progreso de ese archivo.
progress-not-loaded = Ese archivo no contiene ningún progreso que se pueda leer: { $cause }.
