### Model-translated from en.ftl.

## Everywhere

loading = טוען…
home = דף הבית
back-to-start = חזרה לדף הבית
page-language = שפת הדף
sound = צליל
cancel = ביטול
clear = ניקוי
undo = ביטול הפעולה
none = ללא
choose = בחירה…
copy = העתקה
copied = הועתק
share = שיתוף
qr-code = קוד QR של הקישור
words = { $count ->
    [one] מילה אחת
   *[other] { $count } מילים
}
points = { $count ->
    [one] נקודה אחת
   *[other] { $count } נקודות
}
letters = { $count ->
    [one] אות אחת
   *[other] { $count } אותיות
}
hints = { $count ->
    [one] רמז אחד
   *[other] { $count } רמזים
}
players = { $count ->
    [one] שחקן אחד
   *[other] { $count } שחקנים
}
rows = { $count ->
    [one] שורה אחת
   *[other] { $count } שורות
}
minutes = { $count } דק׳
seconds = { $count } שנ׳
you = אני
bot = בוט ({ $level })
not-found = הדף לא נמצא
no-page = אין דף כזה
no-game = המשחק אינו זמין
no-connection = אין חיבור

## The home page

tagline = חברו אותיות סמוכות למילים לפני שהזמן נגמר.
play = לשחק
tutorial = איך משחקים
tutorial-tiles = מילה
tutorial-task = גררו לאורך האותיות וכתבו ״מילה״.
tutorial-done = זה כל הסיפור!
skip = דילוג
unsaved = הדפדפן לא מאפשר לשמור כאן דבר, ולכן רענון הדף יסיים את המשחק.
own-tab = פתיחה בכרטיסייה נפרדת
back-to-game = חזרה למשחק
back-to-room = חזרה לחדר { $code }
against = יריב: { $level }
with-friends = לשחק עם חברים
your-name = השם שלך
open-room = פתיחת חדר
room-code = קוד החדר
join-a-room = הצטרפות לחדר
board-of-day = הלוח היומי
puzzle-of-day = החידה היומית
no-clock = בלי שעון
earlier-puzzles = חידות קודמות
solve = פתרון לוח
paper = ניקוד משחק על נייר
history = היסטוריה ושיאים
friends-need-server = כדי לשחק עם חברים, התקינו את boggle במחשב והריצו
trademark = ‏Boggle הוא סימן מסחרי של Hasbro, והמשחק הזה אינו שלה.
notices = כל ההודעות המשפטיות

## Options

options = אפשרויות
size = גודל
time = זמן
no-timer = בלי שעון
density = מילים בלוח
rules = חוקים
language = שפת המילים
common-words = מילים נפוצות
rarity = { $rarity ->
    [20] רק המוכרות ביותר
    [35] יומיומיות
    [50] לאוהבי קריאה
   *[other] עד נדירות { $rarity }
}
opponent = יריב
allow-offensive = לאפשר קללות וכינויי גנאי
name-classic = קלאסי
name-big = גדול
name-super = ענק
name-word-hunt = Word Hunt
name-ruzzle = Ruzzle
name-child = ילד
name-casual = חובב
name-keen = מתקדם
name-expert = מומחה
name-perfect = מושלם
name-sparse = מעט
name-normal = רגיל
name-rich = הרבה

## Coming into a room

join-room = הצטרפות לחדר { $code }
join = הצטרפות
locked-out = המארח נעל את החדר, ורק מי שכבר משחק בו יכול להיכנס.
ask-for-seat = שיחקתי כאן: לבקש את המקום שלי
waiting-for-answer = ממתינים למארח
claim-sent = המארח התבקש לתת לך את המקום של { $name }. יש למסור לו את המספר:
claim = בקשה למקום
claim-question = מישהו מבקש את המקום של { $name }. האם המסך של { $name } מציג את המספר הזה?
allow = אישור
refuse = דחייה
your-seat = המקום שלך בחדר { $code }
seat-moves = המקום שלך, עם המילים והנקודות, יעבור לכאן מהמכשיר האחר.
continue-here = להמשיך כאן
no-such-game = אין כאן משחק כזה
game-stays = משחק נשאר בדפדפן שבו התחיל; כדי לשתף לוח, שלחו את הקישור שמתחת לתוצאות
no-way-in = אי אפשר להיכנס
out-of-room = מחוץ לחדר
go-back-in = להיכנס שוב
brought-back = המארח החזיר אותך לחדר

## In a room

lobby = חדר המתנה
start = להתחיל
waiting-for-host = ממתינים להתחלה בידי { $name }
leave = יציאה
leave-now = לצאת עכשיו?
close-room-now = לסגור את החדר?
invitation = הזמנה
scan-to-join = סרקו כדי להצטרף, או הקלידו את הקוד
link = קישור
only-this-computer = רק המחשב הזה יכול להצטרף. לטלפונים, הפעילו את השרת עם
lock = נעילת החדר
unlock = ביטול הנעילה
is-locked = החדר נעול: שחקנים חדשים לא יכולים להצטרף.
roster = שחקנים
is-you = אני
is-host = מארח
is-away = לא כאן
own-length = { $count } אותיות ומעלה
extra-a-round = תוספת { $count } בכל סיבוב
remove = הסרת { $name }
is-removed = הסרת את { $name }.
handicaps = הקלות
shortest-word = המילה הקצרה ביותר
usual-length = כרגיל ({ $count })
extra-points = תוספת נקודות בכל סיבוב
play-to = משחקים עד
no-target = בלי יעד
add-computer = הוספת בוט
other-device = להמשיך במכשיר אחר
seat-link = קישור למקום שלך
seat-link-warning = מי שיפתח את הקישור יקבל את המקום שלך, ולכן אין לשתף אותו. הוא פועל פעם אחת.
round-under-way = סיבוב בעיצומו
play-from-next = אפשר להצטרף מהסיבוב הבא.
end-round = סיום הסיבוב
reconnecting = מתחבר מחדש…
unsent = ממתין לשליחה: { $waiting }
request = { $type ->
    [settings] אפשרויות
    [finish] סיום
    [start] התחלה
    [pause] השהיה
    [resume] המשך
    [hint] רמז
   *[other] שינוי
}
too-late = הגיע מאוחר מדי: { $words }

## A round

round = סיבוב { $round }
board = לוח
blank = חור
empty = ריק
used-up = מוצתה
bonus-DL = אות כפולה
bonus-TL = אות משולשת
bonus-DW = מילה כפולה
bonus-TW = מילה משולשת
word = מילה
type-tap-drag = הקלידו או גררו
word-state = { $state ->
    [new] חדשה
    [found] כבר נמצאה
   *[none] לא מילה
}
enter = שליחה
min-length = מילים של { $count } אותיות ומעלה.
no-diagonals = רק לאורך ולרוחב, בלי אלכסונים.
because = : { $reason }
a-bonus-word = מילת בונוס
bonus = בונוס
pause = השהיה
paused = מושהה
resume = המשך
end = סיום
end-now = לסיים?
give-up = לוותר
show-all-now = להציג הכול?
hint = רמז
seconds-left = נותרו { $count } שניות
common-found = { $count ->
    [one] { $found } מתוך מילה נפוצה אחת
   *[other] { $found } מתוך { $count } מילים נפוצות
}
your-words = המילים שלך
others-words = המילים של האחרים

## Results

you-win = { $prize ->
    [solo] ניצחת
    [game] ניצחת במשחק
   *[round] ניצחת בסיבוב { $round }
}
one-wins = { $prize ->
    [solo] הניצחון של { $names }
    [game] הניצחון במשחק של { $names }
   *[round] הניצחון בסיבוב { $round } של { $names }
}
they-share = { $prize ->
    [solo] תיקו
    [game] תיקו במשחק בין { $names }
   *[round] תיקו בסיבוב { $round } בין { $names }
}
column-player = שחקן
column-round = סיבוב
column-total = סה״כ
column-total-of = סה״כ מתוך { $target }
has-left = יצא
you-found = { $count ->
    [one] מצאת מילה אחת, ו־{ $found } מתוך { $common } הנפוצות.
   *[other] מצאת { $count } מילים, ובהן { $found } מתוך { $common } הנפוצות.
}
personal-best = שיא אישי
challenge-outcome = { $outcome ->
    [lose] התוצאה של { $name } היא { $score }: הפסדת בהפרש { $lead }.
    [draw] התוצאה של { $name } היא { $score }: תיקו.
   *[win] התוצאה של { $name } היא { $score }: ניצחת בהפרש { $lead }.
}
play-again = לשחק שוב
new-game = משחק חדש
next-round = הסיבוב הבא
new-scale = החוקים החדשים מנקדים אחרת, ולכן מתחיל משחק חדש.
room-details = שחקנים, אפשרויות והזמנה
computer-ahead = בוט מקבל תמיד מילים של סיבוב שלם, גם אם הסיבוב הסתיים מוקדם.
cancelling = מילה ששני שחקנים מצאו נמחקת משתי הרשימות.
words-of = המילים של { $name }
no-words = אין מילים
handicap = תוספת של { $count }
with-hint = עם רמז
lesser-path = מסלול אחר שווה { $count }
best-path-points = { $count ->
    [one] נקודה אחת במסלול הטוב ביותר
   *[other] { $count } נקודות במסלול הטוב ביותר
}
more = עוד { $count }
not-listed = לא ברשימה
accept = אישור
accept-word = אישור { $word }
is-accepted = המילה { $word } אושרה.
chosen-word = המילה שנבחרה
best = { $kind ->
    [common] המילה הנפוצה הטובה ביותר
    [bonus] מילת הבונוס הטובה ביותר
   *[any] המילה הטובה ביותר
}
best-missed = { best } שהחמצת
best-unfound = { best } שאיש לא מצא
written-by = נמצאה בידי { $names }
no-meaning = אין הגדרה. המילון כולל את רוב שמות העצם, הפעלים ושמות התואר, אך מעט מילות יחס וקישור.
missed = הוחמצו
word-list = מילים
common-count = { $count ->
    [one] מילה נפוצה אחת
   *[other] { $count } מילים נפוצות
}
obscure-words = { $count ->
    [one] מילה נדירה אחת
   *[other] { $count } מילים נדירות
}
other-bonus-words = { $count ->
    [one] עוד מילת בונוס אחת
   *[other] עוד { $count } מילות בונוס
}

## Links to a board

replay-link = קישור למשחק בלוח הזה
challenge-friend = אתגרו חבר לעבור את התוצאה { $score }
from = מאת
challenge-link = קישור לאתגר
challenge = אתגר
board-for-you = לוח בשבילך
a-friend = חבר
challenge-score = { $count ->
    [one] התוצאה של { $name } בלוח הזה: נקודה אחת.
   *[other] התוצאה של { $name } בלוח הזה: { $count } נקודות.
}
offensive-counts = קללות וכינויי גנאי נחשבים
damaged-link = קישור פגום
link-suspect = הקישור נראה קטוע, וייתכן שזה לא המשחק המקורי

## Puzzles

puzzle = חידה
puzzles = חידות
puzzle-task = מצאו את כל המילים הנפוצות בלוח. אין שעון, ומשבצת דוהה כשלא נותרו בה מילים.
rank = { $rank ->
    [0] מתחילים
    [1] התחלה טובה
    [2] מתקדמים
    [3] יפה מאוד
    [4] מצוין
    [5] מדהים
   *[6] אלופים
}
to-next-rank = עוד { $count } עד ״{ $rank }״
by-length = מילים לפי אורך
puzzle-solved = החידה נפתרה
puzzle-words = מילות החידה
words-found = { $count ->
    [one] { $found } מתוך מילה אחת
   *[other] { $found } מתוך { $count } מילים
}
bonus-words = { $count ->
    [one] מילת בונוס אחת
   *[other] { $count } מילות בונוס
}
streak = { $count ->
    [one] יום אחד ברצף
    [two] יומיים ברצף
   *[other] { $count } ימים ברצף
}
result-to-share = תוצאה לשיתוף
answers = פתרון
yesterdays-answers = הפתרון של אתמול
difficulty = דרגת קושי { $difficulty }
solved = נפתרה
no-puzzle-today = אין חידה להיום.

## History

no-games = עוד אין משחקים. כל משחק שבו תמצאו מילה יופיע כאן.
total-games = משחקים
total-words = מילים שנמצאו
longest-word = המילה הארוכה ביותר
total-puzzles = חידות שנפתרו
present-streak = ימים ברצף
longest-streak = הרצף הארוך ביותר
chart = מילים נפוצות שמצאת ב־{ $count } המשחקים האחרונים
bests = שיאים אישיים
bests-note = נקודות לפני מחיקת מילים משותפות
latest-games = משחקים אחרונים
common-short = { $found } מתוך { $count } נפוצות
place = מקום { $place } מתוך { $count }
before-cancelling = { $count } לפני המחיקה
no-best-replay = משחק חוזר, ולכן אינו נחשב לשיא.
no-best-hints = עם רמזים, ולכן אינו נחשב לשיא.
replay = לשחק שוב
move-history = מעבר לדפדפן אחר
save-history = שמירת ההיסטוריה שלי בקובץ
load-history = הוספת משחקים מקובץ כזה
games-added = { $count ->
    [one] נוסף משחק חדש אחד.
   *[other] נוספו { $count } משחקים חדשים.
}

## Typing a board

game = משחק
donut = טבעת
cross = איקס
board-letters = אותיות הלוח
chosen-tile = המשבצת שנבחרה
hole = חור
retype = הקלדה מחדש
type-rows = געו במשבצת והקלידו שורה אחר שורה, משמאל לימין.
tap-to-change = געו במשבצת כדי לשנות אותה.
tap-for-bonus = געו במשבצת כדי לשנות אותה או את הבונוס שלה.
bonuses-ignored = הבונוסים בלוח אינם נחשבים: הם קיימים רק בחוקי Ruzzle.
row-length = { $count ->
    [one] בשורה { $row } יש אות אחת, ודרושות { $needed }
   *[other] בשורה { $row } יש { $count } אותיות, ודרושות { $needed }
}
too-many-letters = יש יותר אותיות ממשבצות
letters-lacking = { $count ->
    [one] חסרה בלוח אות אחת
   *[other] חסרות בלוח { $count } אותיות
}
letters-lost = חלק מהאותיות לא נכנסו.
board-cleared = הלוח נוקה.
board-replaced = הלוח הוחלף.
paste-or-share = הדבקה או שיתוף של לוח
paste-here = הדביקו כאן אותיות או קישור
not-a-board = האותיות האלה לא ממלאות אף לוח
board-link = קישור ללוח הזה
board-link-cut = הקישור נקטע; השלימו את האותיות החסרות או בקשו אותו שוב

## Solving a board

order = סדר
order-name = { $order ->
    [length] לפי אורך
    [swipe] לפי מסלול הגרירה
    [alphabet] לפי האלף־בית
   *[points] לפי נקודות
}
search = חיפוש
common-first = מילים נפוצות תחילה
through-tile = דרך המשבצת הזאת
only-through = רק דרך { $tile } בשורה { $row }
previous = הקודמת
next = הבאה
points-short = { $count } נק׳

## A game on paper

player = שחקן { $number }
player-name = השם של שחקן { $number }
player-words = המילים של שחקן { $number }
their-words = המילים שנמצאו
remove-player = הסרת שחקן { $number }
name-twice = לשחקן אחר יש אותו שם
add-player = הוספת שחקן
settle = הצגת מילים וניקוד
clear-sheet = ניקוי לסיבוב הבא
sheet-cleared = הלוח והמילים נוקו.
paper-outcome = { $outcome ->
    [alone] { $names }: { $points }
    [draw] תיקו בין { $names } עם { $points }
   *[win] הניצחון של { $names } עם { $points }
}

## Why the page could not do something. These have no capital and no full stop.

why-other = הפעולה נכשלה ({ $english })
why-unreachable = אין גישה לשרת
why-from-file = הדפדפן מריץ את המשחק רק מאתר אינטרנט, ולא מקובץ
why-closed-frame = המשחק לא יכול לפעול במסגרת הזאת; פתחו אותו בכרטיסייה נפרדת
why-not-started = הפעלת המשחק נכשלה; רעננו את הדף
why-old-browser = הדפדפן ישן מדי; המשחק דורש דפדפן משנת 2023 ואילך
why-engine-not-fetched = הורדת המשחק נכשלה; בפעם הראשונה דרוש חיבור
why-newer-storage = גרסה חדשה יותר של המשחק פעלה כאן; סגרו את הכרטיסיות שלו ופתחו אותו שוב
why-not-stored = הדפדפן לא אפשר לשמור את המשחק ({ $a })
why-bad-puzzles = אי אפשר להשתמש בקובץ puzzles.json ({ $a })
why-link-damaged = הקישור נקטע או שונה; בקשו אותו שוב
why-not-a-history = זה אינו קובץ היסטוריה שהמשחק שמר

## Why a word does not count. The English is the engine's own.

why-too-short = דרושות לפחות { $a } אותיות
why-not-a-word = המילה אינה ברשימת המילים
why-repeat = המילה כבר ברשימה
why-shared = גם אחרים מצאו אותה
why-banned = במשחק הזה אין קללות וכינויי גנאי
why-no-tile = אין בלוח { $a }
why-part-of-tile = האות { $a } מופיעה רק בתוך { $b }, ומשבצת משמשת בשלמותה
why-not-adjacent = אחרי { $a }, אין { $b } ליד { $c }
why-dice-apart = הקוביות אינן נוגעות זו בזו
why-die-reused = אותה קובייה הייתה משמשת פעמיים
why-only-letters = על הקוביות יש רק אותיות

## Why the rooms refused. The English is their own.

why-address-full = מכתובת אחת אפשר לפתוח עד { $a } משחקים; סיימו אחד מהם
why-answers-tomorrow = פתרון החידה מתפרסם למחרת
why-board-in-play = לוח כזה נמצא כעת במשחק; נסו שוב בסוף הסיבוב
why-board-too-slow = פתרון הלוח אורך זמן רב מדי לדף הזה
why-cannot-accept = אפשר לאשר רק מילה שנדחתה בסיבוב האחרון
why-cannot-bring-back = אי אפשר להחזיר את המקום הזה
why-cannot-store = השרת לא יכול לשמור דבר כרגע
why-cannot-take-back = אפשר לבטל רק מילה שאושרה זה עתה
why-claim-is-gone = הבקשה כבר לא ממתינה לתשובתך
why-day-to-come = היום הזה עוד לא הגיע
why-fault = השרת נכשל בפעולה; הסיבה רשומה ביומן שלו
why-has-a-seat = לדפדפן הזה כבר יש מקום
why-history-damaged = משחק { $a } בקובץ פגום, ולכן לא נוסף אף משחק
why-history-full = אפשר לייבא עד { $a } משחקים; לא נוסף אף משחק
why-history-newer = הקובץ נוצר בגרסה חדשה יותר של המשחק
why-host-said-no = המארח סירב
why-hosts-seat = אי אפשר למסור את מקום המארח; בחרו ״{ other-device }״ במכשיר שבו שיחקתם, או הצטרפו בשם אחר
why-import-interrupted = הייבוא נקטע ולא הוסיף דבר; נסו שוב
why-in-a-round = יש לך סיבוב פעיל מול אחרים; אפשר לנסות שוב בסופו
why-link-used = הקישור כבר נוצל, או שהמקום פונה
why-name-control = שם לא יכול לכלול תווי בקרה
why-name-length = אורך השם הוא בין תו אחד ל־{ $a } תווים
why-name-taken = השם הזה כבר תפוס כאן
why-next-round = אפשר להצטרף מהסיבוב הבא
why-no-cookie = המשחק זקוק לעוגייה; אפשרו עוגיות ורעננו את הדף
why-no-hints-now = רמזים ניתנים רק בזמן סיבוב שמשחקים בו
why-no-more-hints = אין עוד רמזים למילים הנפוצות
why-no-puzzle = אין חידה כזאת
why-no-room = אין חדר עם הקוד הזה
why-no-seat = החדר נסגר, או שאין לך בו מקום
why-no-such-name = אין כאן שחקן בשם הזה
why-no-wildcards = אין ג׳וקרים במשחק
why-no-words = אין באתר מילים בשפה הזאת
why-not-fetched = הורדת המילים נכשלה; בפעם הראשונה דרוש חיבור
why-not-host = רק המארח יכול לעשות זאת
why-player-has-left = השחקן הזה יצא
why-player-is-here = השחקן הזה מחובר כעת; אם זה המקום שלך, יש לבחור שם ״{ other-device }״
why-removed = המארח הסיר אותך מהחדר
why-room-damaged = החדר פגום ונסגר
why-room-full = החדר מלא: יש בו { $a } מקומות
why-room-locked = המארח נעל את החדר
why-round-in-play = סיבוב מתנהל כעת
why-round-not-begun = הסיבוב עוד לא התחיל
why-round-over = הסיבוב הסתיים
why-row-short = בלוח { $a } שורות ו־{ $b } עמודות
why-seat-moved = המקום שלך עבר לדפדפן אחר
why-server-full = אין בשרת חדרים פנויים
why-stand-in-host = מארח מחליף לא יכול להסיר שחקן שהגיע לפניו
why-too-fast = מהר מדי; המתינו כמה שניות
why-too-many-tiles = הדף הזה מקבל עד { $a } משבצות
why-too-many-wildcards = הדף הזה מקבל ג׳וקר אחד לכל היותר
why-too-many-windows = המשחק פתוח ביותר מדי חלונות אחרים
why-too-many-words = הרשימות חורגות מהמגבלה של { $a } מילים
why-unknown-letter = אף מילה ברשימה לא כוללת { $a }; בדקו את שפת המילים
why-unvalued-letters = אותיות בלי ערך שוות 1: { $a }
why-wait-a-minute = יותר מדי ניסיונות; המתינו דקה
why-you-left = יצאת מהחדר
