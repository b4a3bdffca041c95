### Model-translated from en.ftl.

## Everywhere

loading = Lädt …
home = Startseite
back-to-start = Zur Startseite
page-language = Seite anzeigen auf
sound = Ton
cancel = Abbrechen
clear = Leeren
undo = Rückgängig
none = Keine
choose = Auswählen …
copy = Kopieren
copied = Kopiert
share = Teilen
qr-code = QR-Code des Links
words = { $count ->
    [one] { $count } Wort
   *[other] { $count } Wörter
}
points = { $count ->
    [one] { $count } Punkt
   *[other] { $count } Punkte
}
letters = { $count ->
    [one] { $count } Buchstabe
   *[other] { $count } Buchstaben
}
hints = { $count ->
    [one] { $count } Tipp
   *[other] { $count } Tipps
}
players = { $count ->
    [one] { $count } Person
   *[other] { $count } Personen
}
rows = { $count ->
    [one] { $count } Reihe
   *[other] { $count } Reihen
}
minutes = { $count } Min.
seconds = { $count } Sek.
you = Du
bot = Bot ({ $level })
not-found = Nicht gefunden
no-page = diese Seite gibt es nicht
no-game = Kein Spiel
no-connection = Keine Verbindung

## The home page

tagline = Verbinde benachbarte Buchstaben zu Wörtern, bevor die Zeit abläuft.
play = Spielen
tutorial = So geht es
tutorial-tiles = WORT
tutorial-task = Zieh über die Buchstaben und bilde WORT.
tutorial-done = Mehr musst du nicht wissen!
skip = Kenne ich
unsaved = Dieser Browser lässt hier nichts speichern. Neu laden beendet daher dein Spiel.
own-tab = In eigenem Tab öffnen
back-to-game = Zurück zu deinem Spiel
back-to-room = Zurück in Raum { $code }
against = Gegner: { $level }
with-friends = Mit Freunden spielen
your-name = Dein Name
open-room = Raum eröffnen
room-code = Raumcode
join-a-room = Raum betreten
board-of-day = Brett des Tages
puzzle-of-day = Rätsel des Tages
no-clock = ohne Uhr
earlier-puzzles = Frühere Rätsel
solve = Ein Brett lösen
paper = Spiel auf Papier auswerten
history = Verlauf und Rekorde
friends-need-server = Für Spiele mit Freunden installiere boggle auf einem Computer und starte
trademark = Boggle ist eine Marke von Hasbro. Dieses Spiel stammt nicht von Hasbro.
notices = Alle Hinweise

## Options

options = Optionen
size = Größe
time = Zeit
no-timer = Ohne Uhr
density = Wörter auf dem Brett
rules = Regeln
language = Sprache der Wörter
common-words = Geläufige Wörter
rarity = { $rarity ->
    [20] Nur die bekanntesten
    [35] Alltägliche
    [50] Für Belesene
   *[other] Bis Seltenheit { $rarity }
}
opponent = Gegner
allow-offensive = Schimpfwörter und Obszönes erlauben
name-classic = Klassisch
name-big = Big
name-super = Super
name-word-hunt = Word Hunt
name-ruzzle = Ruzzle
name-child = Kind
name-casual = Locker
name-keen = Geübt
name-expert = Profi
name-perfect = Perfekt
name-sparse = Wenige
name-normal = Normal
name-rich = Viele

## Coming into a room

join-room = Raum { $code } betreten
join = Mitspielen
locked-out = Der Gastgeber hat den Raum gesperrt. Nur wer schon mitspielt, kommt hinein.
ask-for-seat = Ich habe hier gespielt: um meinen Platz bitten
waiting-for-answer = Warten auf den Gastgeber
claim-sent = Der Gastgeber wurde gebeten, dir den Platz von { $name } zu geben. Nenne ihm diese Zahl:
claim = Bitte um einen Platz
claim-question = Jemand bittet um den Platz von { $name }. Zeigt der Bildschirm von { $name } diese Zahl?
allow = Erlauben
refuse = Ablehnen
your-seat = Dein Platz in Raum { $code }
seat-moves = Dein Platz zieht samt Wörtern und Punkten von deinem anderen Gerät hierher um.
continue-here = Hier weiterspielen
no-such-game = Dieses Spiel gibt es hier nicht
game-stays = ein Spiel bleibt in dem Browser, in dem es begann; ein Brett teilst du mit dem Link unter dem Ergebnis
no-way-in = Kein Zutritt
out-of-room = Nicht mehr im Raum
go-back-in = Wieder hinein
brought-back = der Gastgeber hat dich zurückgeholt

## In a room

lobby = Warteraum
start = Starten
waiting-for-host = Warten, bis { $name } startet
leave = Verlassen
leave-now = Wirklich gehen?
close-room-now = Raum schließen?
invitation = Einladung
scan-to-join = Zum Mitspielen scannen oder den Code eingeben
link = Link
only-this-computer = Nur dieser Computer kann mitspielen. Für Handys starte den Server mit
lock = Raum sperren
unlock = Raum entsperren
is-locked = Der Raum ist gesperrt: Niemand Neues kommt hinein.
roster = Mitspielende
is-you = du
is-host = Gastgeber
is-away = abwesend
own-length = ab { $count } Buchstaben
extra-a-round = +{ $count } pro Runde
remove = { $name } entfernen
is-removed = { $name } wurde entfernt.
handicaps = Handicaps
shortest-word = Kürzestes Wort
usual-length = Üblich ({ $count })
extra-points = Extrapunkte pro Runde
play-to = Spielen bis
no-target = Ohne Ziel
add-computer = Computer hinzufügen
other-device = Auf anderem Gerät weiterspielen
seat-link = Link zu deinem Platz
seat-link-warning = Wer das öffnet, übernimmt deinen Platz. Behalte es also für dich. Es gilt einmal.
round-under-way = Eine Runde läuft
play-from-next = Du spielst ab der nächsten mit.
end-round = Runde beenden
reconnecting = Verbinde neu …
unsent = Noch nicht gesendet: { $waiting }
request = { $type ->
    [settings] Optionen
    [finish] Ende
    [start] Start
    [pause] Pause
    [resume] Weiter
    [hint] Tipp
   *[other] eine Änderung
}
too-late = zu spät gekommen: { $words }

## A round

round = Runde { $round }
board = Brett
blank = Lücke
empty = Leer
used-up = aufgebraucht
bonus-DL = Buchstabe zählt doppelt
bonus-TL = Buchstabe zählt dreifach
bonus-DW = Wort zählt doppelt
bonus-TW = Wort zählt dreifach
word = Wort
type-tap-drag = Tippen oder ziehen
word-state = { $state ->
    [new] neu
    [found] gefunden
   *[none] kein Wort
}
enter = OK
min-length = Wörter ab { $count } Buchstaben.
no-diagonals = Nur waagerecht und senkrecht, nicht diagonal.
because = : { $reason }
a-bonus-word = ein Bonuswort
bonus = Bonus
pause = Pause
paused = Pausiert
resume = Weiter
end = Ende
end-now = Beenden?
give-up = Aufgeben
show-all-now = Auflösen?
hint = Tipp
seconds-left = Noch { $count } Sekunden
common-found = { $count ->
    [one] { $found } von { $count } geläufigen Wort
   *[other] { $found } von { $count } geläufigen Wörtern
}
your-words = Deine Wörter
others-words = Wörter der anderen

## Results

you-win = { $prize ->
    [solo] Du gewinnst
    [game] Du gewinnst das Spiel
   *[round] Du gewinnst Runde { $round }
}
one-wins = { $prize ->
    [solo] { $names } gewinnt
    [game] { $names } gewinnt das Spiel
   *[round] { $names } gewinnt Runde { $round }
}
they-share = { $prize ->
    [solo] Unentschieden
    [game] { $names } teilen sich den Sieg
   *[round] { $names } teilen sich Runde { $round }
}
column-player = Name
column-round = Runde
column-total = Gesamt
column-total-of = Gesamt von { $target }
has-left = gegangen
you-found = { $count ->
    [one] Du hast { $count } Wort gefunden und damit { $found } der { $common } geläufigen.
   *[other] Du hast { $count } Wörter gefunden, darunter { $found } der { $common } geläufigen.
}
personal-best = Persönlicher Rekord
challenge-outcome = { $outcome ->
    [lose] { $name } hatte { $score }: Dir fehlen { $lead }.
    [draw] { $name } hatte { $score }: unentschieden.
   *[win] { $name } hatte { $score }: Du gewinnst mit { $lead } Vorsprung.
}
play-again = Noch einmal
new-game = Neues Spiel
next-round = Nächste Runde
new-scale = Die neuen Regeln zählen Punkte anders, daher beginnt ein neues Spiel.
room-details = Mitspielende, Optionen und Einladung
computer-ahead = Ein Computer erhält immer die Wörter einer ganzen Runde, auch wenn sie früher endet.
cancelling = Ein Wort, das zwei gefunden haben, wird bei beiden gestrichen.
words-of = Wörter von { $name }
no-words = Keine Wörter
handicap = Handicap +{ $count }
with-hint = mit Tipp
lesser-path = ein anderer Weg bringt { $count }
best-path-points = { $count ->
    [one] { $count } Punkt auf dem besten Weg
   *[other] { $count } Punkte auf dem besten Weg
}
more = { $count } weitere
not-listed = nicht in der Liste
accept = Gelten lassen
accept-word = { $word } gelten lassen
is-accepted = { $word } gilt.
chosen-word = Das gewählte Wort
best = { $kind ->
    [common] Bestes geläufiges Wort
    [bonus] Bestes Bonuswort
   *[any] Bestes Wort
}
best-missed = { best }, das dir entging
best-unfound = { best }, das niemand fand
written-by = Gefunden von { $names }
no-meaning = Keine Bedeutung hinterlegt. Das Glossar kennt die meisten Substantive, Verben und Adjektive, aber wenige kleine Wörter.
missed = Verpasst
word-list = Wörter
common-count = { $count ->
    [one] { $count } geläufiges Wort
   *[other] { $count } geläufige Wörter
}
obscure-words = { $count ->
    [one] { $count } seltenes Wort
   *[other] { $count } seltene Wörter
}
other-bonus-words = { $count ->
    [one] { $count } weiteres Bonuswort
   *[other] { $count } weitere Bonuswörter
}

## Links to a board

replay-link = Link zu diesem Brett
challenge-friend = Fordere jemanden heraus, deine { $score } zu schlagen
from = Von
challenge-link = Link zur Herausforderung
challenge = Eine Herausforderung
board-for-you = Ein Brett für dich
a-friend = Jemand
challenge-score = { $count ->
    [one] { $name } hat auf diesem Brett { $count } Punkt erzielt.
   *[other] { $name } hat auf diesem Brett { $count } Punkte erzielt.
}
offensive-counts = Schimpfwörter und Obszönes zählen
damaged-link = Ein beschädigter Link
link-suspect = dieser Link wirkt abgeschnitten und führt vielleicht nicht zum gemeinten Spiel

## Puzzles

puzzle = Rätsel
puzzles = Rätsel
puzzle-task = Finde alle geläufigen Wörter auf dem Brett. Es läuft keine Uhr, und ein Feld verblasst, sobald es aufgebraucht ist.
rank = { $rank ->
    [0] Neuling
    [1] Guter Start
    [2] Im Aufwind
    [3] Stark
    [4] Großartig
    [5] Fabelhaft
   *[6] Meisterhaft
}
to-next-rank = noch { $count } bis „{ $rank }“
by-length = Wörter nach Länge
puzzle-solved = Rätsel gelöst
puzzle-words = Die Wörter des Rätsels
words-found = { $count ->
    [one] { $found } von { $count } Wort
   *[other] { $found } von { $count } Wörtern
}
bonus-words = { $count ->
    [one] { $count } Bonuswort
   *[other] { $count } Bonuswörter
}
streak = { $count ->
    [one] { $count } Tag in Folge
   *[other] { $count } Tage in Folge
}
result-to-share = Ergebnis zum Teilen
answers = Lösung
yesterdays-answers = Die Lösung von gestern
difficulty = Schwierigkeit { $difficulty }
solved = Gelöst
no-puzzle-today = Für heute gibt es kein Rätsel.

## History

no-games = Noch keine Spiele. Hier erscheint jedes, in dem du ein Wort findest.
total-games = Spiele
total-words = Gefundene Wörter
longest-word = Längstes Wort
total-puzzles = Gelöste Rätsel
present-streak = Tage in Folge
longest-streak = Längste Serie
chart = Gefundene geläufige Wörter in deinen letzten { $count } Spielen
bests = Persönliche Rekorde
bests-note = Punkte vor dem Streichen
latest-games = Letzte Spiele
common-short = { $found } von { $count } geläufigen
place = Platz { $place } von { $count }
before-cancelling = { $count } vor dem Streichen
no-best-replay = Eine Wiederholung, daher kein Rekord.
no-best-hints = Mit Tipps, daher kein Rekord.
replay = Wiederholen
move-history = In einen anderen Browser umziehen
save-history = Meinen Verlauf als Datei speichern
load-history = Spiele aus einer solchen Datei hinzufügen
games-added = { $count ->
    [one] { $count } neues Spiel hinzugefügt.
   *[other] { $count } neue Spiele hinzugefügt.
}

## Typing a board

game = Spiel
donut = Ring
cross = Kreuz
board-letters = Buchstaben des Bretts
chosen-tile = Das gewählte Feld
hole = Lücke
retype = Ändern
type-rows = Tippe auf ein Feld und gib Reihe für Reihe ein.
tap-to-change = Tippe auf ein Feld, um es zu ändern.
tap-for-bonus = Tippe auf ein Feld, um es oder seinen Bonus zu ändern.
bonuses-ignored = Die Boni des Bretts zählen nicht: Es gibt sie nur nach den Regeln von Ruzzle.
row-length = Reihe { $row } hat { $count } Buchstaben und braucht { $needed }
too-many-letters = es sind mehr Buchstaben als Felder
letters-lacking = { $count ->
    [one] dem Brett fehlt { $count } Buchstabe
   *[other] dem Brett fehlen { $count } Buchstaben
}
letters-lost = Einige Buchstaben hatten keinen Platz.
board-cleared = Das Brett ist geleert.
board-replaced = Das Brett ist ersetzt.
paste-or-share = Brett einfügen oder teilen
paste-here = Buchstaben oder Link hier einfügen
not-a-board = diese Buchstaben füllen kein Brett der Spiele
board-link = Link zu diesem Brett
board-link-cut = dieser Link ist abgeschnitten; ergänze die fehlenden Buchstaben oder bitte erneut darum

## Solving a board

order = Reihenfolge
order-name = { $order ->
    [length] Nach Länge
    [swipe] Zum Wischen
    [alphabet] A bis Z
   *[points] Nach Punkten
}
search = Suche
common-first = Geläufige Wörter zuerst
through-tile = Über dieses Feld
only-through = Nur über das { $tile } in Reihe { $row }
previous = Zurück
next = Weiter
points-short = { $count } Pkt.

## A game on paper

player = Person { $number }
player-name = Name von Person { $number }
player-words = Wörter von Person { $number }
their-words = Gefundene Wörter
remove-player = Person { $number } entfernen
name-twice = diesen Namen hat schon jemand
add-player = Person hinzufügen
settle = Wörter und Punkte zeigen
clear-sheet = Für die nächste Runde leeren
sheet-cleared = Brett und Wörter sind geleert.
paper-outcome = { $outcome ->
    [alone] { $names }: { $points }
    [draw] Unentschieden für { $names }: { $points }
   *[win] { $names } gewinnt: { $points }
}

## Why the page could not do something. These have no capital and no full stop.

why-other = das ging nicht ({ $english })
why-unreachable = der Server ist nicht erreichbar
why-from-file = ein Browser führt das Spiel nur von einem Webserver aus, nicht aus einer Datei
why-closed-frame = das Spiel läuft in diesem Rahmen nicht; öffne es in einem eigenen Tab
why-not-started = das Spiel ließ sich nicht starten; lade die Seite neu
why-old-browser = dieser Browser ist zu alt; das Spiel braucht einen von 2023 oder neuer
why-engine-not-fetched = das Spiel ließ sich nicht laden; es braucht einmal eine Verbindung
why-newer-storage = hier lief schon eine neuere Version des Spiels; schließe seine Tabs und öffne es erneut
why-not-stored = dieser Browser ließ das Spiel nicht speichern ({ $a })
why-bad-puzzles = die Datei puzzles.json ist unbrauchbar ({ $a })
why-link-damaged = dieser Link wurde abgeschnitten oder verändert; bitte erneut darum
why-not-a-history = das ist kein Verlauf, den das Spiel gespeichert hat

## Why a word does not count. The English is the engine's own.

why-too-short = ein Wort braucht { $a } Buchstaben
why-not-a-word = das steht nicht in der Wortliste
why-repeat = das steht schon auf der Liste
why-shared = auch von anderen gefunden
why-banned = Schimpfwörter und Obszönes zählen hier nicht
why-no-tile = auf dem Brett gibt es kein { $a }
why-part-of-tile = das einzige { $a } steckt in { $b }, und ein Feld zählt nur ganz
why-not-adjacent = nach { $a } liegt kein { $b } neben dem { $c }
why-dice-apart = die Würfel berühren sich nicht
why-die-reused = ein Würfel käme zweimal vor
why-only-letters = auf den Würfeln stehen nur Buchstaben

## Why the rooms refused. The English is their own.

why-address-full = eine Adresse darf { $a } Spiele offen haben; beende eines
why-answers-tomorrow = die Lösung eines Rätsels gibt es am Tag danach
why-board-in-play = ein solches Brett wird gerade gespielt; frag nach der Runde wieder
why-board-too-slow = dieses Brett zu lösen dauert für diese Seite zu lange
why-cannot-accept = nur ein Wort, das in der letzten Runde abgelehnt wurde, kann gelten
why-cannot-bring-back = dieser Platz lässt sich nicht zurückholen
why-cannot-store = der Server kann gerade nichts speichern
why-cannot-take-back = nur ein eben zugelassenes Wort lässt sich zurücknehmen
why-claim-is-gone = über diese Bitte entscheidest du nicht mehr
why-day-to-come = dieser Tag ist noch nicht da
why-fault = der Server ist daran gescheitert; sein Protokoll nennt den Grund
why-has-a-seat = dieser Browser hat schon einen Platz
why-history-damaged = Spiel { $a } dieses Verlaufs ist beschädigt, daher wurde keines hinzugefügt
why-history-full = ein Verlauf nimmt Spiele auf, bis er { $a } hat; keines wurde hinzugefügt
why-history-newer = dieser Verlauf stammt aus einer neueren Version des Spiels
why-host-said-no = der Gastgeber hat abgelehnt
why-hosts-seat = den Platz des Gastgebers kann niemand vergeben; wähle „{ other-device }“, wo du gespielt hast, oder nimm einen anderen Namen
why-import-interrupted = der Import wurde unterbrochen und hat nichts hinzugefügt; versuche es erneut
why-in-a-round = du spielst gerade eine Runde gegen andere; frag danach wieder
why-link-used = dieser Link wurde schon benutzt, oder sein Platz ist aufgegeben
why-name-control = ein Name darf keine Steuerzeichen enthalten
why-name-length = ein Name hat 1 bis { $a } Zeichen
why-name-taken = jemand hier heißt schon so
why-next-round = du spielst ab der nächsten Runde mit
why-no-cookie = das Spiel braucht sein Cookie; erlaube Cookies und lade neu
why-no-hints-now = Tipps gibt es nur in einer Runde, die du spielst
why-no-more-hints = zu den geläufigen Wörtern gibt es keine Tipps mehr
why-no-puzzle = dieses Rätsel gibt es nicht
why-no-room = es gibt keinen Raum mit diesem Code
why-no-seat = der Raum ist geschlossen, oder du hast dort keinen Platz
why-no-such-name = niemand hier heißt so
why-no-wildcards = im Spiel gibt es keine Joker
why-no-words = diese Website hat keine Wörter in dieser Sprache
why-not-fetched = die Wörter ließen sich nicht laden; sie brauchen einmal eine Verbindung
why-not-host = das kann nur der Gastgeber
why-player-has-left = diese Person ist gegangen
why-player-is-here = diese Person ist gerade hier; bist du es, wähle dort „{ other-device }“
why-removed = der Gastgeber hat dich entfernt
why-room-damaged = der Raum ist beschädigt und wurde geschlossen
why-room-full = der Raum ist voll: Er hat { $a } Plätze
why-room-locked = der Gastgeber hat den Raum gesperrt
why-round-in-play = es läuft gerade eine Runde
why-round-not-begun = die Runde hat noch nicht begonnen
why-round-over = die Runde ist vorbei
why-row-short = das Brett hat die Größe { $a }×{ $b }
why-seat-moved = dein Platz ist in einen anderen Browser umgezogen
why-server-full = der Server hat keinen Raum mehr frei
why-stand-in-host = eine Vertretung des Gastgebers kann niemanden entfernen, der früher kam
why-too-fast = das ging zu schnell; warte ein paar Sekunden
why-too-many-tiles = diese Seite nimmt Bretter mit höchstens { $a } Feldern
why-too-many-wildcards = diese Seite nimmt höchstens einen Joker
why-too-many-windows = dieses Spiel ist in zu vielen anderen Fenstern offen
why-too-many-words = die Listen dürfen zusammen höchstens { $a } Wörter haben
why-unknown-letter = kein Wort der Liste enthält { $a }; prüfe die Sprache
why-unvalued-letters = Buchstaben ohne Wert zählen 1: { $a }
why-wait-a-minute = das waren zu viele Versuche; warte eine Minute
why-you-left = du hast den Raum verlassen
