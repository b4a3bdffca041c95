### Model-translated from en.ftl.

## Everywhere

loading = Chargement…
home = Accueil
back-to-start = Retour à l’accueil
page-language = Afficher la page en
sound = Son
cancel = Annuler
clear = Effacer
undo = Annuler
none = Aucun
choose = Choisir…
copy = Copier
copied = Copié
share = Partager
qr-code = Code QR du lien
words = { $count ->
    [one] { $count } mot
   *[other] { $count } mots
}
points = { $count ->
    [one] { $count } point
   *[other] { $count } points
}
letters = { $count ->
    [one] { $count } lettre
   *[other] { $count } lettres
}
hints = { $count ->
    [one] { $count } indice
   *[other] { $count } indices
}
players = { $count ->
    [one] { $count } joueur
   *[other] { $count } joueurs
}
rows = { $count ->
    [one] { $count } rangée
   *[other] { $count } rangées
}
minutes = { $count } min
seconds = { $count } s
you = Vous
bot = Robot ({ $level })
not-found = Page introuvable
no-page = cette page n’existe pas
no-game = Jeu indisponible
no-connection = Pas de connexion

## The home page

tagline = Reliez des lettres voisines pour former des mots avant la fin du temps.
play = Jouer
tutorial = Comment jouer
tutorial-tiles = MOTS
tutorial-task = Glissez sur les lettres pour former MOTS.
tutorial-done = C’est aussi simple que ça !
skip = Passer
unsaved = Ce navigateur n’enregistre rien ici : recharger la page met fin à la partie.
own-tab = Ouvrir dans un nouvel onglet
back-to-game = Reprendre votre partie
back-to-room = Retour au salon { $code }
against = adversaire : { $level }
with-friends = Jouer entre amis
your-name = Votre nom
open-room = Ouvrir un salon
room-code = Code du salon
join-a-room = Rejoindre un salon
board-of-day = Grille du jour
puzzle-of-day = Énigme du jour
no-clock = sans chrono
earlier-puzzles = Énigmes précédentes
solve = Résoudre une grille
paper = Compter une partie sur papier
history = Historique et records
friends-need-server = Pour jouer entre amis, installez boggle sur un ordinateur et lancez
trademark = Boggle est une marque de Hasbro, qui n’est pas à l’origine de ce jeu.
notices = Toutes les mentions

## Options

options = Options
size = Taille
time = Durée
no-timer = Sans chrono
density = Mots dans la grille
rules = Règles
language = Langue des mots
common-words = Mots courants
rarity = { $rarity ->
    [20] Les plus connus
    [35] De tous les jours
    [50] Pour grands lecteurs
   *[other] Jusqu’à la rareté { $rarity }
}
opponent = Adversaire
allow-offensive = Autoriser insultes et grossièretés
name-classic = Classique
name-big = Big
name-super = Super
name-word-hunt = Word Hunt
name-ruzzle = Ruzzle
name-child = Enfant
name-casual = Amateur
name-keen = Confirmé
name-expert = Expert
name-perfect = Parfait
name-sparse = Peu
name-normal = Normal
name-rich = Beaucoup

## Coming into a room

join-room = Rejoindre le salon { $code }
join = Rejoindre
locked-out = L’hôte a verrouillé ce salon : seuls ses joueurs peuvent y entrer.
ask-for-seat = Je jouais ici : demander ma place
waiting-for-answer = En attente de l’hôte
claim-sent = L’hôte a reçu votre demande pour la place de { $name }. Donnez-lui ce numéro :
claim = Demande de place
claim-question = Quelqu’un demande la place de { $name }. L’écran de { $name } affiche-t-il ce numéro ?
allow = Accepter
refuse = Refuser
your-seat = Votre place dans le salon { $code }
seat-moves = Votre place, avec ses mots et ses points, passe de votre autre appareil à celui-ci.
continue-here = Continuer ici
no-such-game = Cette partie n’est pas ici
game-stays = une partie reste dans le navigateur où elle a commencé ; pour partager une grille, envoyez le lien sous ses résultats
no-way-in = Accès impossible
out-of-room = Hors du salon
go-back-in = Y retourner
brought-back = l’hôte vous a fait revenir

## In a room

lobby = Salon
start = Commencer
waiting-for-host = En attendant que { $name } lance la manche
leave = Quitter
leave-now = Vraiment quitter ?
close-room-now = Fermer le salon ?
invitation = Invitation
scan-to-join = Scannez pour rejoindre, ou saisissez le code
link = Lien
only-this-computer = Seul cet ordinateur peut rejoindre. Pour les téléphones, lancez le serveur avec
lock = Verrouiller le salon
unlock = Déverrouiller le salon
is-locked = Ce salon est verrouillé : personne d’autre ne peut entrer.
roster = Joueurs
is-you = vous
is-host = hôte
is-away = absent
own-length = { $count } lettres ou plus
extra-a-round = +{ $count } par manche
remove = Retirer { $name }
is-removed = { $name } ne joue plus.
handicaps = Handicaps
shortest-word = Mot le plus court
usual-length = Normal ({ $count })
extra-points = Points en plus par manche
play-to = Jouer jusqu’à
no-target = Sans objectif
add-computer = Ajouter un robot
other-device = Continuer sur un autre appareil
seat-link = Lien vers votre place
seat-link-warning = Quiconque l’ouvre prend votre place : gardez-le pour vous. Il ne sert qu’une fois.
round-under-way = Une manche est en cours
play-from-next = Vous jouerez à la suivante.
end-round = Terminer la manche
reconnecting = Reconnexion…
unsent = En attente d’envoi : { $waiting }
request = { $type ->
    [settings] options
    [finish] fin
    [start] départ
    [pause] pause
    [resume] reprise
    [hint] indice
   *[other] une modification
}
too-late = arrivé trop tard : { $words }

## A round

round = Manche { $round }
board = Grille
blank = Trou
empty = Vide
used-up = épuisée
bonus-DL = Lettre compte double
bonus-TL = Lettre compte triple
bonus-DW = Mot compte double
bonus-TW = Mot compte triple
word = Mot
type-tap-drag = Tapez ou glissez
word-state = { $state ->
    [new] nouveau
    [found] déjà trouvé
   *[none] pas un mot
}
enter = OK
min-length = Mots de { $count } lettres ou plus.
no-diagonals = À l’horizontale et à la verticale, sans diagonales.
because = { " " }: { $reason }
a-bonus-word = un mot bonus
bonus = bonus
pause = Pause
paused = En pause
resume = Reprendre
end = Finir
end-now = Finir ?
give-up = Abandonner
show-all-now = Tout voir ?
hint = Indice
seconds-left = Plus que { $count } secondes
common-found = { $count ->
    [one] { $found } sur { $count } mot courant
   *[other] { $found } sur { $count } mots courants
}
your-words = Vos mots
others-words = Mots des autres joueurs

## Results

you-win = { $prize ->
    [solo] Vous gagnez
    [game] Vous gagnez la partie
   *[round] Vous gagnez la manche { $round }
}
one-wins = { $prize ->
    [solo] { $names } gagne
    [game] { $names } gagne la partie
   *[round] { $names } gagne la manche { $round }
}
they-share = { $prize ->
    [solo] Égalité
    [game] { $names } se partagent la victoire
   *[round] { $names } se partagent la manche { $round }
}
column-player = Joueur
column-round = Manche
column-total = Total
column-total-of = Total sur { $target }
has-left = parti
you-found = { $count ->
    [one] Vous avez trouvé { $count } mot, dont { $found } sur les { $common } courants.
   *[other] Vous avez trouvé { $count } mots, dont { $found } sur les { $common } courants.
}
personal-best = Record personnel
challenge-outcome = { $outcome ->
    [lose] { $name } a fait { $score } : vous perdez de { $lead }.
    [draw] { $name } a fait { $score } : égalité.
   *[win] { $name } a fait { $score } : vous gagnez de { $lead }.
}
play-again = Rejouer
new-game = Nouvelle partie
next-round = Manche suivante
new-scale = Les nouvelles règles comptent les points autrement : une nouvelle partie commence.
room-details = Joueurs, options et invitation
computer-ahead = Un robot reçoit toujours les mots d’une manche entière, même si elle est écourtée.
cancelling = Un mot trouvé par deux joueurs est rayé des deux listes.
words-of = Mots de { $name }
no-words = Aucun mot
handicap = Handicap +{ $count }
with-hint = avec un indice
lesser-path = un autre chemin vaut { $count }
best-path-points = { $count ->
    [one] { $count } point par le meilleur chemin
   *[other] { $count } points par le meilleur chemin
}
more = { $count } de plus
not-listed = absent de la liste
accept = Accepter
accept-word = Accepter { $word }
is-accepted = { $word } est accepté.
chosen-word = Le mot choisi
best = { $kind ->
    [common] Meilleur mot courant
    [bonus] Meilleur mot bonus
   *[any] Meilleur mot
}
best-missed = { best } qui vous a échappé
best-unfound = { best } que personne n’a trouvé
written-by = Trouvé par { $names }
no-meaning = Aucune définition. Le glossaire contient la plupart des noms, verbes et adjectifs, mais peu de petits mots.
missed = Manqués
word-list = Mots
common-count = { $count ->
    [one] { $count } mot courant
   *[other] { $count } mots courants
}
obscure-words = { $count ->
    [one] { $count } mot rare
   *[other] { $count } mots rares
}
other-bonus-words = { $count ->
    [one] { $count } autre mot bonus
   *[other] { $count } autres mots bonus
}

## Links to a board

replay-link = Lien pour jouer cette grille
challenge-friend = Défiez un ami de battre votre score de { $score }
from = De la part de
challenge-link = Lien du défi
challenge = Un défi
board-for-you = Une grille pour vous
a-friend = Un ami
challenge-score = { $count ->
    [one] { $name } a marqué { $count } point sur cette grille.
   *[other] { $name } a marqué { $count } points sur cette grille.
}
offensive-counts = Insultes et grossièretés comptent
damaged-link = Un lien abîmé
link-suspect = ce lien semble tronqué : ce n’est peut-être pas la partie prévue

## Puzzles

puzzle = Énigme
puzzles = Énigmes
puzzle-task = Trouvez tous les mots courants de la grille. Il n’y a pas de chrono, et une case pâlit une fois épuisée.
rank = { $rank ->
    [0] Débutant
    [1] Bon début
    [2] En progrès
    [3] Solide
    [4] Excellent
    [5] Brillant
   *[6] Maître
}
to-next-rank = encore { $count } pour « { $rank } »
by-length = Mots par longueur
puzzle-solved = Énigme résolue
puzzle-words = Les mots de l’énigme
words-found = { $count ->
    [one] { $found } sur { $count } mot
   *[other] { $found } sur { $count } mots
}
bonus-words = { $count ->
    [one] { $count } mot bonus
   *[other] { $count } mots bonus
}
streak = { $count ->
    [one] { $count } jour d’affilée
   *[other] { $count } jours d’affilée
}
result-to-share = Résultat à partager
answers = Solution
yesterdays-answers = La solution d’hier
difficulty = Difficulté { $difficulty }
solved = Résolue
no-puzzle-today = Il n’y a pas d’énigme aujourd’hui.

## History

no-games = Aucune partie pour l’instant. Celles où vous trouvez un mot figureront ici.
total-games = Parties
total-words = Mots trouvés
longest-word = Mot le plus long
total-puzzles = Énigmes résolues
present-streak = Jours d’affilée
longest-streak = Meilleure série
chart = Mots courants trouvés dans vos { $count } dernières parties
bests = Records personnels
bests-note = points avant de rayer
latest-games = Dernières parties
common-short = { $found } sur { $count } courants
place = place { $place } sur { $count }
before-cancelling = { $count } avant de rayer
no-best-replay = Grille rejouée : elle ne compte pas pour un record.
no-best-hints = Avec des indices : elle ne compte pas pour un record.
replay = Rejouer
move-history = Passer à un autre navigateur
save-history = Enregistrer mon historique dans un fichier
load-history = Ajouter les parties d’un tel fichier
games-added = { $count ->
    [one] { $count } nouvelle partie ajoutée.
   *[other] { $count } nouvelles parties ajoutées.
}

## Typing a board

game = Jeu
donut = anneau
cross = croix
board-letters = Lettres de la grille
chosen-tile = La case choisie
hole = Trou
retype = Retaper
type-rows = Touchez une case, puis tapez rangée par rangée.
tap-to-change = Touchez une case pour la modifier.
tap-for-bonus = Touchez une case pour changer sa lettre ou son bonus.
bonuses-ignored = Les bonus de la grille ne comptent pas : seules les règles de Ruzzle en ont.
row-length = { $count ->
    [one] la rangée { $row } a { $count } lettre, il en faut { $needed }
   *[other] la rangée { $row } a { $count } lettres, il en faut { $needed }
}
too-many-letters = il y a plus de lettres que de cases
letters-lacking = { $count ->
    [one] il manque { $count } lettre à la grille
   *[other] il manque { $count } lettres à la grille
}
letters-lost = Certaines lettres n’ont pas trouvé de place.
board-cleared = La grille est effacée.
board-replaced = La grille est remplacée.
paste-or-share = Coller ou partager une grille
paste-here = Collez ici des lettres ou un lien
not-a-board = ces lettres ne remplissent la grille d’aucun jeu
board-link = Lien vers cette grille
board-link-cut = ce lien est tronqué ; tapez les lettres manquantes ou redemandez-le

## Solving a board

order = Ordre
order-name = { $order ->
    [length] Par longueur
    [swipe] Par tracé
    [alphabet] De A à Z
   *[points] Par points
}
search = Recherche
common-first = Mots courants d’abord
through-tile = Par cette case
only-through = Seulement par le { $tile } de la rangée { $row }
previous = Précédent
next = Suivant
points-short = { $count } pts

## A game on paper

player = Joueur { $number }
player-name = Nom du joueur { $number }
player-words = Mots du joueur { $number }
their-words = Ses mots
remove-player = Retirer le joueur { $number }
name-twice = un autre joueur porte ce nom
add-player = Ajouter un joueur
settle = Voir les mots et les scores
clear-sheet = Effacer pour la manche suivante
sheet-cleared = La grille et les mots sont effacés.
paper-outcome = { $outcome ->
    [alone] { $names } termine avec { $points }
    [draw] { $names } sont à égalité avec { $points }
   *[win] { $names } gagne avec { $points }
}

## Why the page could not do something. These have no capital and no full stop.

why-other = cela n’a pas fonctionné ({ $english })
why-unreachable = le serveur est injoignable
why-from-file = un navigateur ne lance ce jeu que depuis un site web, pas depuis un fichier
why-closed-frame = le jeu ne fonctionne pas dans ce cadre ; ouvrez-le dans un onglet
why-not-started = le jeu n’a pas pu démarrer ; rechargez la page
why-old-browser = ce navigateur est trop ancien ; il en faut un de 2023 ou plus récent
why-engine-not-fetched = le jeu n’a pas pu être téléchargé ; il lui faut une connexion la première fois
why-newer-storage = une version plus récente du jeu a servi ici ; fermez ses onglets et rouvrez-le
why-not-stored = ce navigateur n’a pas permis d’enregistrer la partie ({ $a })
why-bad-puzzles = le fichier puzzles.json est inutilisable ({ $a })
why-link-damaged = ce lien a été tronqué ou modifié ; redemandez-le
why-not-a-history = ce n’est pas un historique exporté par le jeu

## Why a word does not count. The English is the engine's own.

why-too-short = il faut au moins { $a } lettres
why-not-a-word = il n’est pas dans la liste de mots
why-repeat = il est déjà sur la liste
why-shared = trouvé aussi par un autre
why-banned = cette partie exclut insultes et grossièretés
why-no-tile = la grille n’a pas de { $a }
why-part-of-tile = le seul { $a } est dans { $b }, et une case s’utilise en entier
why-not-adjacent = après { $a }, aucun { $b } ne touche le { $c }
why-dice-apart = ses dés ne se touchent pas
why-die-reused = un dé servirait deux fois
why-only-letters = les dés ne portent que des lettres

## Why the rooms refused. The English is their own.

why-address-full = une adresse peut avoir { $a } parties ouvertes ; terminez-en une
why-answers-tomorrow = la solution d’une énigme paraît le lendemain
why-board-in-play = une grille semblable est en jeu ; réessayez après la manche
why-board-too-slow = cette grille est trop longue à résoudre pour cette page
why-cannot-accept = seul un mot refusé à la dernière manche peut être accepté
why-cannot-bring-back = cette place ne peut pas être rétablie
why-cannot-store = le serveur ne peut rien enregistrer pour le moment
why-cannot-take-back = seul un mot qui vient d’être accepté peut être retiré
why-claim-is-gone = ce n’est plus à vous de répondre à cette demande
why-day-to-come = ce jour n’est pas encore arrivé
why-fault = le serveur a échoué ; son journal en donne la raison
why-has-a-seat = ce navigateur a déjà une place
why-history-damaged = la partie { $a } de cet historique est abîmée, aucune n’a donc été ajoutée
why-history-full = un historique accepte jusqu’à { $a } parties ; aucune n’a été ajoutée
why-history-newer = cet historique vient d’une version plus récente du jeu
why-host-said-no = l’hôte a refusé
why-hosts-seat = personne ne peut céder la place de l’hôte ; choisissez « { other-device } » là où vous jouiez, ou prenez un autre nom
why-import-interrupted = l’import a été interrompu et n’a rien ajouté ; réessayez
why-in-a-round = vous jouez une manche contre d’autres ; réessayez quand elle sera finie
why-link-used = ce lien a déjà servi, ou sa place a été abandonnée
why-name-control = un nom ne peut pas contenir de caractères de contrôle
why-name-length = un nom compte de 1 à { $a } caractères
why-name-taken = quelqu’un ici porte déjà ce nom
why-next-round = vous jouerez à la manche suivante
why-no-cookie = le jeu a besoin de son cookie ; autorisez les cookies et rechargez
why-no-hints-now = les indices servent pendant une manche que vous jouez
why-no-more-hints = il n’y a plus d’indice sur les mots courants
why-no-puzzle = cette énigme n’existe pas
why-no-room = aucun salon n’a ce code
why-no-seat = le salon est fermé, ou vous n’y avez pas de place
why-no-such-name = personne ici ne porte ce nom
why-no-wildcards = le jeu n’a pas de jokers
why-no-words = ce site n’a pas de mots dans cette langue
why-not-fetched = les mots n’ont pas pu être téléchargés ; il faut une connexion la première fois
why-not-host = seul l’hôte peut faire cela
why-player-has-left = ce joueur est parti
why-player-is-here = ce joueur est présent ; si c’est vous, choisissez là-bas « { other-device } »
why-removed = l’hôte vous a retiré du salon
why-room-damaged = le salon est endommagé et a été fermé
why-room-full = le salon est complet : il a { $a } places
why-room-locked = l’hôte a verrouillé ce salon
why-round-in-play = une manche est en cours
why-round-not-begun = la manche n’a pas commencé
why-round-over = la manche est terminée
why-row-short = la grille fait { $a }×{ $b }
why-seat-moved = votre place est passée à un autre navigateur
why-server-full = le serveur n’a plus de salon libre
why-stand-in-host = un hôte remplaçant ne peut pas retirer un joueur arrivé avant lui
why-too-fast = c’est trop rapide ; attendez quelques secondes
why-too-many-tiles = cette page accepte au plus { $a } cases
why-too-many-wildcards = cette page accepte au plus un joker
why-too-many-windows = cette partie est ouverte dans trop d’autres fenêtres
why-too-many-words = les listes dépassent la limite de { $a } mots
why-unknown-letter = aucun mot de la liste ne contient { $a } ; vérifiez la langue
why-unvalued-letters = les lettres sans valeur comptent 1 : { $a }
why-wait-a-minute = trop de tentatives ; attendez une minute
why-you-left = vous avez quitté le salon
