## Everywhere

loading = Loading…
home = Home
back-to-start = Back to the start
page-language = Show the page in
sound = Sound
cancel = Cancel
clear = Clear
undo = Undo
none = None
choose = Choose…
copy = Copy
copied = Copied
share = Share
qr-code = QR code of the link
words = { $count ->
    [one] { $count } word
   *[other] { $count } words
}
points = { $count ->
    [one] { $count } point
   *[other] { $count } points
}
letters = { $count ->
    [one] { $count } letter
   *[other] { $count } letters
}
hints = { $count ->
    [one] { $count } hint
   *[other] { $count } hints
}
players = { $count ->
    [one] { $count } player
   *[other] { $count } players
}
rows = { $count ->
    [one] { $count } row
   *[other] { $count } rows
}
minutes = { $count } min
seconds = { $count } s
you = You
bot = { $level } bot
not-found = Not found
no-page = there is no such page
no-game = No game
no-connection = No connection

## The home page

tagline = Join touching letters into words before the time runs out.
play = Play
tutorial = How it works
tutorial-tiles = PLAY
tutorial-task = Drag through the letters to spell PLAY.
tutorial-done = That is all there is to it!
skip = Skip
unsaved = This browser lets nothing be saved here, so a reload ends your game.
own-tab = Open it in its own tab
back-to-game = Back to your game
back-to-room = Back to room { $code }
against = against { $level }
with-friends = Play with friends
your-name = Your name
open-room = Open a room
room-code = Room code
join-a-room = Join a room
board-of-day = Board of the day
puzzle-of-day = Puzzle of the day
no-clock = no clock
earlier-puzzles = Earlier puzzles
solve = Solve a board
paper = Settle a paper game
history = History and bests
friends-need-server = To play with friends, install boggle on a computer and run
trademark = Boggle is a trademark of Hasbro, and this game is not theirs.
notices = All notices

## Options

options = Options
size = Size
time = Time
no-timer = No timer
density = Words on the board
rules = Rules
language = Language
common-words = Common words
rarity = { $rarity ->
    [20] Only the best known
    [35] Everyday
    [50] For the well read
   *[other] Up to rarity { $rarity }
}
opponent = Opponent
allow-offensive = Allow slurs and obscenities
name-classic = Classic
name-big = Big
name-super = Super
name-word-hunt = Word Hunt
name-ruzzle = Ruzzle
name-child = Child
name-casual = Casual
name-keen = Keen
name-expert = Expert
name-perfect = Perfect
name-sparse = Sparse
name-normal = Normal
name-rich = Rich

## Coming into a room

join-room = Join room { $code }
join = Join
locked-out = The host has locked this room, so only its own players can come in.
ask-for-seat = I was playing here: ask for my seat
waiting-for-answer = Waiting for the host
claim-sent = The host has been asked to give you { $name }'s seat. Tell them this number:
claim = Request for a seat
claim-question = Someone asks for { $name }'s seat. Does { $name }'s screen show this number?
allow = Allow
refuse = Refuse
your-seat = Your seat in room { $code }
seat-moves = Your seat, with its words and points, moves here from your other device.
continue-here = Continue here
no-such-game = No such game here
game-stays = a game stays in the browser that began it; to share a board, send the link under its results
no-way-in = No way in
out-of-room = Out of the room
go-back-in = Go back in
brought-back = the host has brought you back

## In a room

lobby = Lobby
start = Start
waiting-for-host = Waiting for { $name } to start
leave = Leave
leave-now = Leave now?
close-room-now = Close the room?
invitation = Invitation
scan-to-join = Scan to join, or enter the code
link = Link
only-this-computer = Only this computer can join. For phones, start the server with
lock = Lock the room
unlock = Unlock the room
is-locked = This room is locked: nobody new can join.
roster = Players
is-you = you
is-host = host
is-away = away
own-length = { $count }+ letters
extra-a-round = +{ $count } a round
remove = Remove { $name }
is-removed = { $name } is removed.
handicaps = Handicaps
shortest-word = Shortest word
usual-length = Usual ({ $count })
extra-points = Extra points a round
play-to = Play to
no-target = No target
add-computer = Add a computer
other-device = Continue on another device
seat-link = Link to your seat
seat-link-warning = Whoever opens this takes your seat, so keep it to yourself. It works once.
round-under-way = A round is under way
play-from-next = You play from the next one.
end-round = End the round
reconnecting = Reconnecting…
unsent = Waiting to be sent: { $waiting }
request = { $type ->
    [settings] options
    [finish] end
    [start] start
    [pause] pause
    [resume] resume
    [hint] hint
   *[other] a change
}
too-late = too late to count: { $words }

## A round

round = Round { $round }
board = Board
blank = Blank
empty = Empty
used-up = used up
bonus-DL = Double letter
bonus-TL = Triple letter
bonus-DW = Double word
bonus-TW = Triple word
word = Word
type-tap-drag = Type, tap or drag
word-state = { $state ->
    [new] new
    [found] found
   *[none] not a word
}
enter = Enter
min-length = Words of { $count } letters or more.
no-diagonals = Across, up and down only: no diagonals.
because = : { $reason }
a-bonus-word = a bonus word
bonus = bonus
pause = Pause
paused = Paused
resume = Resume
end = End
end-now = End now?
give-up = Give up
show-all-now = Show all?
hint = Hint
seconds-left = { $count } seconds left
common-found = { $count ->
    [one] { $found } of { $count } common word
   *[other] { $found } of { $count } common words
}
your-words = Your words
others-words = Words of the other players

## Results

you-win = { $prize ->
    [solo] You win
    [game] You win the game
   *[round] You win round { $round }
}
one-wins = { $prize ->
    [solo] { $names } wins
    [game] { $names } wins the game
   *[round] { $names } wins round { $round }
}
they-share = { $prize ->
    [solo] A draw
    [game] { $names } share the game
   *[round] { $names } share round { $round }
}
column-player = Player
column-round = Round
column-total = Total
column-total-of = Total of { $target }
has-left = left
you-found = { $count ->
    [one] You found { $count } word, with { $found } of the { $common } common ones.
   *[other] You found { $count } words, with { $found } of the { $common } common ones.
}
personal-best = Personal best
challenge-outcome = { $outcome ->
    [lose] { $name } scored { $score }: you lose by { $lead }.
    [draw] { $name } scored { $score }: a draw.
   *[win] { $name } scored { $score }: you win by { $lead }.
}
play-again = Play again
new-game = New game
next-round = Next round
new-scale = The new rules count points another way, so a new game starts.
room-details = Players, options and invitation
computer-ahead = A computer always gets a whole round's words, even if the round is ended early.
cancelling = A word that two players found is struck from both lists.
words-of = Words of { $name }
no-words = No words
handicap = Handicap +{ $count }
with-hint = with a hint
lesser-path = another path gives { $count }
best-path-points = { $count ->
    [one] { $count } point by its best path
   *[other] { $count } points by its best path
}
more = { $count } more
not-listed = not in the list
accept = Accept
accept-word = Accept { $word }
is-accepted = { $word } is accepted.
chosen-word = The chosen word
best = { $kind ->
    [common] Best common word
    [bonus] Best bonus word
   *[any] Best word
}
best-missed = { best } that you missed
best-unfound = { best } that nobody found
written-by = Written by { $names }
no-meaning = No meaning is on file. The glossary has most nouns, verbs and adjectives, but few small words.
missed = Missed
word-list = Words
common-count = { $count ->
    [one] { $count } common word
   *[other] { $count } common words
}
obscure-words = { $count ->
    [one] { $count } obscure word
   *[other] { $count } obscure words
}
other-bonus-words = { $count ->
    [one] { $count } other bonus word
   *[other] { $count } other bonus words
}

## Links to a board

replay-link = Link to play this board
challenge-friend = Challenge a friend to beat your { $score }
from = From
challenge-link = Challenge link
challenge = A challenge
board-for-you = A board for you
a-friend = A friend
challenge-score = { $count ->
    [one] { $name } scored { $count } point on this board.
   *[other] { $name } scored { $count } points on this board.
}
offensive-counts = Slurs and obscenities count
damaged-link = A damaged link
link-suspect = this link looks cut short, so it may not be the game that was meant

## Puzzles

puzzle = Puzzle
puzzles = Puzzles
puzzle-task = Find every common word on the board. There is no clock, and a tile fades once it is used up.
rank = { $rank ->
    [0] Beginner
    [1] Good start
    [2] Moving up
    [3] Solid
    [4] Great
    [5] Amazing
   *[6] Master
}
to-next-rank = { $count } more to { $rank }
by-length = Words by length
puzzle-solved = Puzzle solved
puzzle-words = The puzzle's words
words-found = { $count ->
    [one] { $found } of { $count } word
   *[other] { $found } of { $count } words
}
bonus-words = { $count ->
    [one] { $count } bonus word
   *[other] { $count } bonus words
}
streak = { $count ->
    [one] { $count } day in a row
   *[other] { $count } days in a row
}
result-to-share = Result to share
answers = Answers
yesterdays-answers = Yesterday's answers
difficulty = Difficulty { $difficulty }
solved = Solved
no-puzzle-today = There is no puzzle for today.

## History

no-games = No games yet. Each one in which you find a word will be here.
total-games = Games
total-words = Words found
longest-word = Longest word
total-puzzles = Puzzles solved
present-streak = Days in a row
longest-streak = Longest streak
chart = Common words found in your last { $count } games
bests = Personal bests
bests-note = points before cancelling
latest-games = Latest games
common-short = { $found } of { $count } common
place = place { $place } of { $count }
before-cancelling = { $count } before cancelling
no-best-replay = A replay, so it counts for no best.
no-best-hints = With hints, so it counts for no best.
replay = Replay
move-history = Move to another browser
save-history = Save my history as a file
load-history = Add the games of such a file
games-added = { $count ->
    [one] { $count } new game added.
   *[other] { $count } new games added.
}

## Typing a board

game = Game
donut = donut
cross = cross
board-letters = Letters of the board
chosen-tile = The chosen tile
hole = Hole
retype = Retype
type-rows = Tap a tile, and type row by row.
tap-to-change = Tap a tile to change it.
tap-for-bonus = Tap a tile to change it or its bonus.
bonuses-ignored = The board's bonuses do not count: only Ruzzle's rules have them.
row-length = { $count ->
    [one] row { $row } has { $count } letter, and needs { $needed }
   *[other] row { $row } has { $count } letters, and needs { $needed }
}
too-many-letters = there are more letters than tiles
letters-lacking = { $count ->
    [one] the board lacks { $count } letter
   *[other] the board lacks { $count } letters
}
letters-lost = Some letters did not fit.
board-cleared = The board is cleared.
board-replaced = The board is replaced.
paste-or-share = Paste or share a board
paste-here = Paste letters or a link here
not-a-board = these letters fill none of the games' boards
board-link = Link to this board
board-link-cut = this link was cut short; type the letters that it lacks, or ask for it again

## Solving a board

order = Order
order-name = { $order ->
    [length] By length
    [swipe] Swipe order
    [alphabet] A to Z
   *[points] By points
}
search = Search
common-first = Common words first
through-tile = Through this tile
only-through = Only through the { $tile } in row { $row }
previous = Previous
next = Next
points-short = { $count } pts

## A game on paper

player = Player { $number }
player-name = Name of player { $number }
player-words = Words of player { $number }
their-words = Their words
remove-player = Remove player { $number }
name-twice = another player has this name
add-player = Add a player
settle = Show words and scores
clear-sheet = Clear for the next round
sheet-cleared = The board and the words are cleared.
paper-outcome = { $outcome ->
    [alone] { $names } ends with { $points }
    [draw] { $names } draw with { $points }
   *[win] { $names } wins with { $points }
}

## Why the page could not do something. These have no capital and no full stop.

why-other = { $english }
why-unreachable = the server cannot be reached
why-from-file = a browser runs this game only from a web host, not from a file
why-closed-frame = the game cannot run in this frame; open it in a tab of its own
why-not-started = the game could not be started; reload the page
why-old-browser = this browser is too old; the game needs one from 2023 or later
why-engine-not-fetched = the game could not be fetched; it needs a connection once
why-newer-storage = a newer version of the game has been used here; close its tabs and open it again
why-not-stored = this browser did not let the game be stored ({ $a })
why-bad-puzzles = the file puzzles.json cannot be used: { $a }
why-link-damaged = this link was cut short or changed; ask for it again
why-not-a-history = this is not a history that the game exported
