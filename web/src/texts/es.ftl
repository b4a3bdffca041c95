### Model-translated from en.ftl.

## Everywhere

loading = Cargando…
home = Inicio
back-to-start = Volver al inicio
page-language = Mostrar la página en
sound = Sonido
cancel = Cancelar
clear = Borrar
undo = Deshacer
none = Ninguno
choose = Elegir…
copy = Copiar
copied = Copiado
share = Compartir
qr-code = Código QR del enlace
words = { $count ->
    [one] { $count } palabra
   *[other] { $count } palabras
}
points = { $count ->
    [one] { $count } punto
   *[other] { $count } puntos
}
letters = { $count ->
    [one] { $count } letra
   *[other] { $count } letras
}
hints = { $count ->
    [one] { $count } pista
   *[other] { $count } pistas
}
players = { $count ->
    [one] { $count } jugador
   *[other] { $count } jugadores
}
rows = { $count ->
    [one] { $count } fila
   *[other] { $count } filas
}
minutes = { $count } min
seconds = { $count } s
you = Tú
bot = Bot ({ $level })
not-found = No encontrada
no-page = esta página no existe
no-game = Juego no disponible
no-connection = Sin conexión

## The home page

tagline = Une letras vecinas para formar palabras antes de que se acabe el tiempo.
play = Jugar
tutorial = Cómo se juega
tutorial-tiles = HOLA
tutorial-task = Desliza el dedo por las letras para formar HOLA.
tutorial-done = ¡Así de fácil!
skip = Omitir
unsaved = Este navegador no permite guardar nada aquí, así que recargar termina la partida.
own-tab = Abrir en otra pestaña
back-to-game = Volver a tu partida
back-to-room = Volver a la sala { $code }
against = rival: { $level }
with-friends = Jugar con amigos
your-name = Tu nombre
open-room = Abrir una sala
room-code = Código de la sala
join-a-room = Entrar en una sala
board-of-day = Tablero del día
puzzle-of-day = Reto del día
no-clock = sin reloj
earlier-puzzles = Retos anteriores
solve = Resolver un tablero
paper = Puntuar una partida en papel
history = Historial y récords
friends-need-server = Para jugar con amigos, instala boggle en un ordenador y ejecuta
trademark = Boggle es una marca de Hasbro, y este juego no es suyo.
notices = Todos los avisos

## Options

options = Opciones
size = Tamaño
time = Tiempo
no-timer = Sin reloj
density = Palabras del tablero
rules = Reglas
language = Idioma de las palabras
common-words = Palabras comunes
rarity = { $rarity ->
    [20] Solo las más conocidas
    [35] De uso diario
    [50] Para gente leída
   *[other] Hasta la rareza { $rarity }
}
opponent = Rival
allow-offensive = Permitir insultos y obscenidades
name-classic = Clásicas
name-big = Big
name-super = Super
name-word-hunt = Word Hunt
name-ruzzle = Ruzzle
name-child = Niño
name-casual = Aficionado
name-keen = Avanzado
name-expert = Experto
name-perfect = Perfecto
name-sparse = Pocas
name-normal = Normal
name-rich = Muchas

## Coming into a room

join-room = Entrar en la sala { $code }
join = Entrar
locked-out = El anfitrión ha cerrado la sala, así que solo pueden entrar sus jugadores.
ask-for-seat = Yo jugaba aquí: pedir mi sitio
waiting-for-answer = Esperando al anfitrión
claim-sent = Se ha pedido al anfitrión que te dé el sitio de { $name }. Dile este número:
claim = Petición de un sitio
claim-question = Alguien pide el sitio de { $name }. ¿Muestra la pantalla de { $name } este número?
allow = Permitir
refuse = Rechazar
your-seat = Tu sitio en la sala { $code }
seat-moves = Tu sitio, con sus palabras y puntos, pasa de tu otro dispositivo a este.
continue-here = Seguir aquí
no-such-game = Esa partida no está aquí
game-stays = una partida se queda en el navegador donde empezó; para compartir un tablero, envía el enlace que hay bajo sus resultados
no-way-in = No se puede entrar
out-of-room = Fuera de la sala
go-back-in = Volver a entrar
brought-back = el anfitrión te ha vuelto a admitir

## In a room

lobby = Sala de espera
start = Empezar
waiting-for-host = Esperando a que { $name } empiece
leave = Salir
leave-now = ¿Salir ya?
close-room-now = ¿Cerrar la sala?
invitation = Invitación
scan-to-join = Escanea para entrar, o escribe el código
link = Enlace
only-this-computer = Solo puede entrar este ordenador. Para móviles, inicia el servidor con
lock = Impedir la entrada
unlock = Permitir la entrada
is-locked = La sala está cerrada: no puede entrar nadie nuevo.
roster = Jugadores
is-you = tú
is-host = anfitrión
is-away = ausente
own-length = { $count } letras o más
extra-a-round = +{ $count } por ronda
remove = Quitar a { $name }
is-removed = Se ha quitado a { $name }.
handicaps = Ventajas
shortest-word = Palabra más corta
usual-length = Normal ({ $count })
extra-points = Puntos extra por ronda
play-to = Jugar hasta
no-target = Sin meta
add-computer = Añadir un bot
other-device = Seguir en otro dispositivo
seat-link = Enlace a tu sitio
seat-link-warning = Quien lo abra ocupará tu sitio, así que no lo compartas. Sirve una sola vez.
round-under-way = Hay una ronda en juego
play-from-next = Jugarás a partir de la siguiente.
end-round = Terminar la ronda
reconnecting = Reconectando…
unsent = Pendiente de envío: { $waiting }
request = { $type ->
    [settings] opciones
    [finish] fin
    [start] inicio
    [pause] pausa
    [resume] reanudar
    [hint] pista
   *[other] un cambio
}
too-late = fuera de tiempo: { $words }

## A round

round = Ronda { $round }
board = Tablero
blank = Hueco
empty = Vacía
used-up = agotada
bonus-DL = Letra doble
bonus-TL = Letra triple
bonus-DW = Palabra doble
bonus-TW = Palabra triple
word = Palabra
type-tap-drag = Escribe o desliza
word-state = { $state ->
    [new] nueva
    [found] repetida
   *[none] no existe
}
enter = OK
min-length = Palabras de { $count } letras o más.
no-diagonals = Solo en horizontal y en vertical, sin diagonales.
because = : { $reason }
a-bonus-word = palabra extra
bonus = extra
pause = Pausa
paused = En pausa
resume = Reanudar
end = Fin
end-now = ¿Terminar?
give-up = Rendirse
show-all-now = ¿Ver todas?
hint = Pista
seconds-left = Quedan { $count } segundos
common-found = { $count ->
    [one] { $found } de { $count } palabra común
   *[other] { $found } de { $count } palabras comunes
}
your-words = Tus palabras
others-words = Palabras de los demás

## Results

you-win = { $prize ->
    [solo] Has ganado
    [game] Has ganado la partida
   *[round] Has ganado la ronda { $round }
}
one-wins = { $prize ->
    [solo] Gana { $names }
    [game] { $names } gana la partida
   *[round] { $names } gana la ronda { $round }
}
they-share = { $prize ->
    [solo] Empate
    [game] { $names } empatan la partida
   *[round] { $names } empatan la ronda { $round }
}
column-player = Jugador
column-round = Ronda
column-total = Total
column-total-of = Total de { $target }
has-left = se fue
you-found = { $count ->
    [one] Has encontrado { $count } palabra, con { $found } de las { $common } comunes.
   *[other] Has encontrado { $count } palabras, con { $found } de las { $common } comunes.
}
personal-best = Récord personal
challenge-outcome = { $outcome ->
    [lose] { $name } hizo { $score }: pierdes por { $lead }.
    [draw] { $name } hizo { $score }: empate.
   *[win] { $name } hizo { $score }: ganas por { $lead }.
}
play-again = Jugar otra vez
new-game = Nueva partida
next-round = Siguiente ronda
new-scale = Las nuevas reglas puntúan de otra forma, así que empieza otra partida.
room-details = Jugadores, opciones e invitación
computer-ahead = Un bot siempre recibe las palabras de una ronda entera, aunque termine antes.
cancelling = Una palabra que encuentran dos jugadores se tacha de las dos listas.
words-of = Palabras de { $name }
no-words = Ninguna palabra
handicap = Ventaja +{ $count }
with-hint = con pista
lesser-path = otro camino da { $count }
best-path-points = { $count ->
    [one] { $count } punto por el mejor camino
   *[other] { $count } puntos por el mejor camino
}
more = { $count } más
not-listed = no está en la lista
accept = Aceptar
accept-word = Aceptar { $word }
is-accepted = Se acepta { $word }.
chosen-word = La palabra elegida
best = { $kind ->
    [common] Mejor palabra común
    [bonus] Mejor palabra extra
   *[any] Mejor palabra
}
best-missed = { best } que se te escapó
best-unfound = { best } que nadie encontró
written-by = Encontrada por { $names }
no-meaning = No hay definición. El glosario tiene casi todos los nombres, verbos y adjetivos, pero pocas partículas.
missed = Sin encontrar
word-list = Palabras
common-count = { $count ->
    [one] { $count } palabra común
   *[other] { $count } palabras comunes
}
obscure-words = { $count ->
    [one] { $count } palabra rara
   *[other] { $count } palabras raras
}
other-bonus-words = { $count ->
    [one] { $count } palabra extra más
   *[other] { $count } palabras extra más
}

## Links to a board

replay-link = Enlace para jugar este tablero
challenge-friend = Reta a alguien a superar tus { $score }
from = De parte de
challenge-link = Enlace del desafío
challenge = Un desafío
board-for-you = Un tablero para ti
a-friend = Alguien
challenge-score = { $count ->
    [one] { $name } hizo { $count } punto en este tablero.
   *[other] { $name } hizo { $count } puntos en este tablero.
}
offensive-counts = Valen insultos y obscenidades
damaged-link = Un enlace dañado
link-suspect = este enlace parece cortado, así que quizá no sea la partida prevista

## Puzzles

puzzle = Reto
puzzles = Retos
puzzle-task = Encuentra todas las palabras comunes del tablero. No hay reloj, y una casilla se apaga cuando se agota.
rank = { $rank ->
    [0] Principiante
    [1] Buen comienzo
    [2] En marcha
    [3] Muy bien
    [4] Genial
    [5] Increíble
   *[6] Maestro
}
to-next-rank = { $count } más para «{ $rank }»
by-length = Palabras por longitud
puzzle-solved = Reto resuelto
puzzle-words = Las palabras del reto
words-found = { $count ->
    [one] { $found } de { $count } palabra
   *[other] { $found } de { $count } palabras
}
bonus-words = { $count ->
    [one] { $count } palabra extra
   *[other] { $count } palabras extra
}
streak = { $count ->
    [one] { $count } día seguido
   *[other] { $count } días seguidos
}
result-to-share = Resultado para compartir
answers = Solución
yesterdays-answers = La solución de ayer
difficulty = Dificultad { $difficulty }
solved = Resuelto
no-puzzle-today = Hoy no hay reto.

## History

no-games = Aún no hay partidas. Aquí aparecerán todas en las que encuentres una palabra.
total-games = Partidas
total-words = Palabras halladas
longest-word = Palabra más larga
total-puzzles = Retos resueltos
present-streak = Días seguidos
longest-streak = Mejor racha
chart = Palabras comunes halladas en tus últimas { $count } partidas
bests = Récords personales
bests-note = puntos antes de tachar
latest-games = Últimas partidas
common-short = { $found } de { $count } comunes
place = puesto { $place } de { $count }
before-cancelling = { $count } antes de tachar
no-best-replay = Es una repetición, así que no cuenta como récord.
no-best-hints = Con pistas, así que no cuenta como récord.
replay = Repetir
move-history = Pasar a otro navegador
save-history = Guardar mi historial en un archivo
load-history = Añadir las partidas de un archivo así
games-added = { $count ->
    [one] Se añadió { $count } partida nueva.
   *[other] Se añadieron { $count } partidas nuevas.
}

## Typing a board

game = Juego
donut = anillo
cross = cruz
board-letters = Letras del tablero
chosen-tile = La casilla elegida
hole = Hueco
retype = Cambiar
type-rows = Toca una casilla y escribe fila por fila.
tap-to-change = Toca una casilla para cambiarla.
tap-for-bonus = Toca una casilla para cambiar su letra o su premio.
bonuses-ignored = Los premios del tablero no cuentan: solo existen con las reglas de Ruzzle.
row-length = { $count ->
    [one] la fila { $row } tiene { $count } letra y necesita { $needed }
   *[other] la fila { $row } tiene { $count } letras y necesita { $needed }
}
too-many-letters = hay más letras que casillas
letters-lacking = { $count ->
    [one] al tablero le falta { $count } letra
   *[other] al tablero le faltan { $count } letras
}
letters-lost = Algunas letras no cabían.
board-cleared = Se ha borrado el tablero.
board-replaced = Se ha sustituido el tablero.
paste-or-share = Pegar o compartir un tablero
paste-here = Pega aquí letras o un enlace
not-a-board = estas letras no llenan el tablero de ningún juego
board-link = Enlace a este tablero
board-link-cut = este enlace está cortado; escribe las letras que faltan o pídelo otra vez

## Solving a board

order = Orden
order-name = { $order ->
    [length] Por longitud
    [swipe] Por trazo
    [alphabet] De la A a la Z
   *[points] Por puntos
}
search = Buscar
common-first = Primero las comunes
through-tile = Por esta casilla
only-through = Solo por la { $tile } de la fila { $row }
previous = Anterior
next = Siguiente
points-short = { $count } pts

## A game on paper

player = Jugador { $number }
player-name = Nombre del jugador { $number }
player-words = Palabras del jugador { $number }
their-words = Sus palabras
remove-player = Quitar al jugador { $number }
name-twice = otro jugador tiene este nombre
add-player = Añadir un jugador
settle = Ver palabras y puntos
clear-sheet = Borrar para la siguiente ronda
sheet-cleared = Se han borrado el tablero y las palabras.
paper-outcome = { $outcome ->
    [alone] { $names } termina con { $points }
    [draw] { $names } empatan con { $points }
   *[win] { $names } gana con { $points }
}

## Why the page could not do something. These have no capital and no full stop.

why-other = no ha sido posible ({ $english })
why-unreachable = no se puede conectar con el servidor
why-from-file = el navegador solo ejecuta este juego desde un sitio web, no desde un archivo
why-closed-frame = el juego no funciona en este marco; ábrelo en otra pestaña
why-not-started = no se pudo iniciar el juego; recarga la página
why-old-browser = este navegador es demasiado antiguo; hace falta uno de 2023 o posterior
why-engine-not-fetched = no se pudo descargar el juego; necesita conexión la primera vez
why-newer-storage = aquí se ha usado una versión más nueva del juego; cierra sus pestañas y ábrelo de nuevo
why-not-stored = este navegador no permitió guardar la partida ({ $a })
why-bad-puzzles = no se puede usar el archivo puzzles.json ({ $a })
why-link-damaged = este enlace está cortado o modificado; pídelo otra vez
why-not-a-history = esto no es un historial exportado por el juego

## Why a word does not count. The English is the engine's own.

why-too-short = hacen falta { $a } letras
why-not-a-word = no está en la lista de palabras
why-repeat = ya está en la lista
why-shared = otro jugador también la encontró
why-banned = en esta partida no valen insultos ni obscenidades
why-no-tile = el tablero no tiene ninguna { $a }
why-part-of-tile = la única { $a } está en { $b }, y una casilla se usa entera
why-not-adjacent = tras { $a }, ninguna { $b } toca la { $c }
why-dice-apart = sus dados no se tocan
why-die-reused = usaría un dado dos veces
why-only-letters = los dados solo tienen letras

## Why the rooms refused. The English is their own.

why-address-full = una dirección puede tener { $a } partidas abiertas; termina una
why-answers-tomorrow = la solución de un reto sale al día siguiente
why-board-in-play = se está jugando un tablero como este; prueba al acabar la ronda
why-board-too-slow = este tablero tarda demasiado en resolverse en esta página
why-cannot-accept = solo se puede aceptar una palabra rechazada en la última ronda
why-cannot-bring-back = ese sitio no se puede recuperar
why-cannot-store = el servidor no puede guardar nada ahora
why-cannot-take-back = solo se puede retirar una palabra recién aceptada
why-claim-is-gone = ya no te corresponde responder a esa petición
why-day-to-come = ese día aún no ha llegado
why-fault = el servidor ha fallado; su registro dice por qué
why-has-a-seat = ese navegador ya tiene un sitio
why-history-damaged = la partida { $a } de este historial está dañada, así que no se añadió ninguna
why-history-full = un historial admite hasta { $a } partidas; no se añadió ninguna
why-history-newer = este historial es de una versión más nueva del juego
why-host-said-no = el anfitrión ha dicho que no
why-hosts-seat = nadie puede ceder el sitio del anfitrión; elige «{ other-device }» donde jugabas, o entra con otro nombre
why-import-interrupted = la importación se interrumpió y no añadió nada; inténtalo de nuevo
why-in-a-round = estás en una ronda contra otros; prueba cuando acabe
why-link-used = este enlace ya se usó, o su sitio se dejó libre
why-name-control = un nombre no puede tener caracteres de control
why-name-length = un nombre tiene de 1 a { $a } caracteres
why-name-taken = alguien aquí ya tiene ese nombre
why-next-round = jugarás a partir de la próxima ronda
why-no-cookie = el juego necesita su cookie; permite las cookies y recarga
why-no-hints-now = las pistas son para una ronda que estés jugando
why-no-more-hints = no quedan pistas sobre las palabras comunes
why-no-puzzle = ese reto no existe
why-no-room = no hay ninguna sala con ese código
why-no-seat = la sala se ha cerrado, o no tienes sitio en ella
why-no-such-name = nadie aquí tiene ese nombre
why-no-wildcards = el juego no tiene comodines
why-no-words = este sitio no tiene palabras en ese idioma
why-not-fetched = no se pudieron descargar las palabras; hace falta conexión la primera vez
why-not-host = solo el anfitrión puede hacerlo
why-player-has-left = ese jugador se ha ido
why-player-is-here = ese jugador está aquí; si eres tú, elige allí «{ other-device }»
why-removed = el anfitrión te ha quitado de la sala
why-room-damaged = la sala está dañada y se ha cerrado
why-room-full = la sala está llena: tiene { $a } sitios
why-room-locked = el anfitrión ha cerrado esta sala
why-round-in-play = hay una ronda en juego
why-round-not-begun = la ronda no ha empezado
why-round-over = la ronda ha terminado
why-row-short = el tablero es de { $a }×{ $b }
why-seat-moved = tu sitio ha pasado a otro navegador
why-server-full = al servidor no le quedan salas libres
why-stand-in-host = un anfitrión suplente no puede quitar a quien llegó antes
why-too-fast = demasiado rápido; espera unos segundos
why-too-many-tiles = esta página admite hasta { $a } casillas
why-too-many-wildcards = esta página admite un solo comodín
why-too-many-windows = esta partida está abierta en demasiadas ventanas
why-too-many-words = las listas superan el límite de { $a } palabras
why-unknown-letter = ninguna palabra de la lista tiene { $a }; comprueba el idioma
why-unvalued-letters = las letras sin valor cuentan 1: { $a }
why-wait-a-minute = demasiados intentos; espera un minuto
why-you-left = has salido de la sala
