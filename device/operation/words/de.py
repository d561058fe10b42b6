"""German. `en.py` says what each phrase is for."""

CODE = "de"

REMOVE, CONNECT = "entferne", "verbinde"
_PATHS = "linker Arm", "rechter Arm", "linkes Bein", "rechtes Bein"
CLASSIC_DECK: "dict[str, object]" = {
    "CURRENCY": "€",
    "OPERATIONS": [
        ("Adamsapfel", "Halsprofi", REMOVE, 100, 200),
        ("Gebrochenes Herz", "Herzflicker", REMOVE, 100, 200),
        ("Lockere Fußschraube", "Fußmechaniker", REMOVE, 100, 200),
        ("Schmetterling im Bauch", "Falterfänger", REMOVE, 100, 200),
        ("Wasser im Knie", "Knieklempner", REMOVE, 150, 300),
        ("Ersatzrippchen", "Rippenchirurg", REMOVE, 200, 400),
        ("Kicherknochen", "Kicherdoktor", REMOVE, 200, 400),
        ("Pferdekuss", "Pferdeflüsterer", REMOVE, 200, 400),
        ("Schreibkrampf", "Stiftzieher", REMOVE, 200, 400),
        ("Knöchel und Knie", "Bänderspanner", CONNECT, 200, 400),
        ("Wunschknochen", "Wunscherfüller", REMOVE, 300, 600),
        ("Brotkorb", "Bauchbäcker", REMOVE, 1000, 2000),
    ],
    "VIRUS_CARDS": [(path, points) for path in _PATHS for points in (2, 3, 4)],
}
DECIMAL_MARK = ","


def money(amount: int, currency: str) -> str:
    sign = currency.strip()
    return "%d\u00a0%s" % (amount, sign) if sign else str(amount)  # with a space that no line breaks at


def is_singular(count: int) -> bool:
    return count == 1


# What the buttons do now. Up to three share a line, so each is a short word.
CHOOSE, CHANGE, MORE, YES, BACK, MENU = "wählen", "ändern", "mehr", "ja", "zurück", "Menü"
PLAY, GO, END, UNDO, SCORES, DECLINE, OTHER = "spielen", "los", "Ende", "rückg.", "Stand", "passen", "weiter"
IS_OUT, DONE, GIVE_UP, LEAVE, STAY, CLEAR = "ist raus", "fertig", "aufgeben", "ja", "nein", "ja"
RETRY, SWITCH_OFF, HOLD_TO_LEAVE, SKIP, AGAIN = "noch mal", "abschalten", "lang = Ende", "ohne", "noch mal"
OR_HOLD = "{0}, lang = {1}"

# The menu. An item is its title, and a line about it.
WHAT_GAME = "Wähle ein Spiel"
OF = "{0} von {1}"
CLASSIC = "Klassisch", "Doktoren und Spezialisten"
SOLO = "Solo", "Alle Teile ohne Fehler"
VIRUS = "Virus", "Schieb sie in den Magen"
CHALLENGE = "Wettlauf", "Eine Runde gegen die Uhr"
FREE = "Freies Spiel", "Nur Nase und Summer"
SPARE_TOUCHES = "Joker", "Anecken ist erlaubt"
RECORDS = "Rekorde", "Bestenlisten löschen"
SOUND = "Ton {}", "Laut, leise oder aus"
WIRING = "Kabeltest", "Finde ein falsches Kabel"
VOLUMES = "laut", "leise", "aus"
CLEARING = "Rekorde löschen?", "Behalten", "Dann sind sie für immer weg"

# The questions before a game. Each fits one line of the smallest screen: 16 letters.
HOW_MANY = "Wie viele?"
WHO_FIRST = "Wer fängt an?"
HOW_LONG = "Zeit pro Zug?"
PLAYERS = "{} Spieler", "{} Spieler"
SECONDS = "{} Sekunde", "{} Sekunden"
NO_LIMIT = "Ohne Limit"

# Any game
PLAYER, PLAYER_SHORT = "Spieler {}", "S{}"
FIRST_CARD = "Erste Karte"
RESUMED = "Weiter geht's!"
UNDONE = "Zug zurückgenommen"
IN_TIME = "in {}"
TRYING = "{player}, für {amount}"
STEADY = "Ruhige Hand..."
WON = "{player} erhält {amount}"
FAILED = {
    "touch": "Autsch! {player} eckt an",
    "timeout": "{player}: Zeit ist um",
    "pass": "{player} gibt auf",
    "declined": "{player} passt",
}
TO_GO = "Spielstand, noch {}"
FINAL = "Endstand"
OVER = "Spiel vorbei"
WINNER = "gewinnt!", "Ergebnis: {}"
WINNERS = "Spieler {0} und {1}", "gewinnen!", "Ergebnis: je {}"
AND = "{0} und {1}"
LEAVING = "Spiel beenden?", "Der Spielstand geht verloren", "Der Zug läuft weiter", "Zum Bleiben OK halten"
BLOCKED = "Start nicht möglich", "hat Kontakt. Heb die Pinzette an oder prüfe das Kabel."
LEAD_OUT = "Pinzette ist ab", "Steck ihr Kabel ein oder repariere es."
LEAD_WAS_OUT = "Pinzette war ab"
PLATE = "Die Platte"
TENTHS = "{0},{1} s"

# Spare touches
SPARES = "{} Joker", "{} Joker"
NO_SPARES = "Keine Joker"
TWICE_THE_TIME = "und doppelt so viel Zeit"
SET_FOR = "Aktiv für {}"
SPARES_LEFT = "Joker: {}"

# Classic
DOCTOR, SPECIALIST = "Doktor", "Spezialist"
HANDS = "Spezialisten, Seite {0}/{1}"
HAND_OF = "{player}: Spezialist"
NO_HANDS = "Keine Spezialisten", "Es gibt weniger Karten als Spieler."

# Solo
PARTS_OUT = "Teile raus"
PICK = "Wähle ein Teil"
START = "Los!"
WELL_DONE = "Gut gemacht!"
ALL_BACK = "Leg alle Teile zurück"
ALL_OUT = "Alles raus!"
BEST_TIME = "Bestzeit: {}"
NEW_BEST = "Deine Bestzeit!"
NO_RECORD = "Kein Rekord"
LONGEST = "Längste Serie: {}"

# Virus
PUSH = "Schieb ein Virus. Dein Weg:"
YOUNGEST = "Jüngste oder zuletzt Kranke"
POINTS = "{} Punkt", "{} Punkte"

# Challenge
HOW_LONG_GO = "Zeit pro Runde?"
YOU_WON = "Du erhältst {}"
COST = "Das kostet {}"
TIME_UP = "Die Zeit ist um!"
PLACE = "Platz {} der Bestenliste!"
NO_PLACE = "Diesmal nicht auf der Liste"
INITIALS = "Dein Kürzel"
TABLE = "Die besten 5, {}\u00a0s"
MARKS = "fortgesetzt", "Joker"
NOBODY_YET = "Noch niemand"

# Free play
MIND = "Pass auf die Ränder auf!"
LAST_TOUCH = "Berührt: {}"

# Notices, on the top line
LOW_BATTERY = "Batterie schwach!"
CANNOT_SAVE = "Speichern geht nicht"
SET_ASIDE = "Spielstand aussortiert"
RECORDS_KEPT = "Alte Rekorde bleiben"
SWITCHED_OFF = "Kontakt abgeschaltet"
CLEARED = "Rekorde gelöscht"
RESTARTED = "Neustart nach Fehler"
BAD_FILE = "Prüfe {0}, Zeile {1}", "Mehr dazu in Thonny"

# The wiring test
DID_IT_BUZZ = "Hat die Nase geleuchtet und der Summer gesummt?"
TOUCH_ALL = "Berühre jeden Rand und drücke jede Taste."
WORKS = "{} funktioniert."
CLOSED = "Kontakt {} ist immer geschlossen."
DOWN = "{} ist immer gedrückt. Nimm andere Beinchen."
TRY_BUTTONS_TO = 'Keine Taste geht? Versuche BUTTONS_TO = "{}"'
SHORTED = "Kurzschluss zwischen Kontakt {0} und {1}."
NOISY = "Kontakt {0} ist gestört. Versuche FILTER_US = {1}"
TESTED = "Fertig. Fehler: {0}. Nimm FILTER_US = {1}"
