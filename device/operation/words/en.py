"""English. To add a language, copy this file and translate it: docs/languages.md has the steps.

A pair is the singular and the plural. Names in {braces} are filled in, and stay as they are.
"""

CODE = "en"

# The classic deck's settings in this language. English needs none: they are in config/classic_deck.py.
CLASSIC_DECK: "dict[str, object]" = {}
# The deck's verbs that mean more than their words: a part that comes out, and the rubber band.
REMOVE, CONNECT = "remove", "connect"
DECIMAL_MARK = "."


def money(amount: int, currency: str) -> str:
    return "%s%d" % (currency, amount)


def is_singular(count: int) -> bool:
    return count == 1


# What the buttons do now. Up to three share a line, so each is a short word.
CHOOSE, CHANGE, MORE, YES, BACK, MENU = "choose", "change", "more", "yes", "back", "menu"
PLAY, GO, END, UNDO, SCORES, DECLINE, OTHER = "play", "go", "end", "undo", "scores", "decline", "other"
IS_OUT, DONE, GIVE_UP, LEAVE, STAY, CLEAR = "it's out", "done", "give up", "leave", "stay", "clear"
RETRY, SWITCH_OFF, HOLD_TO_LEAVE, SKIP, AGAIN = "try again", "switch off", "hold to leave", "skip", "again"
OR_HOLD = "{0}, hold: {1}"  # with OK as the only button: what a press does, and what a hold does

# The menu. An item is its title, and a line about it.
WHAT_GAME = "Choose a game"
OF = "{0} of {1}"
CLASSIC = "Classic", "Doctors, Specialists, fees"
SOLO = "Solo", "All the parts in one run"
VIRUS = "Virus", "Push them to the stomach"
CHALLENGE = "Challenge", "One go against the clock"
FREE = "Free play", "Just the nose and buzzer"
SPARE_TOUCHES = "Spare touches", "Help a shaky hand"
RECORDS = "Records", "Clear the best scores"
SOUND = "Sound {}", "Loud, soft or off"
WIRING = "Wiring test", "Find a wrong wire"
VOLUMES = "loud", "soft", "off"
CLEARING = "Clear records?", "Keep them", "This cannot be undone"

# The questions before a game. Each fits one line of the smallest screen: 16 letters.
HOW_MANY = "How many play?"
WHO_FIRST = "Who goes first?"
HOW_LONG = "Time for a try?"
PLAYERS = "{} player", "{} players"
SECONDS = "{} second", "{} seconds"
NO_LIMIT = "No limit"

# Any game
PLAYER, PLAYER_SHORT = "Player {}", "P{}"
FIRST_CARD = "First card"
RESUMED = "Welcome back!"
UNDONE = "Last result undone"
IN_TIME = "in {}"
TRYING = "{player}, for {amount}"
STEADY = "Steady hands..."
WON = "{player} won {amount}"
FAILED = {
    "touch": "Buzz! {player} touched",
    "timeout": "{player} ran out of time",
    "pass": "{player} gave up",
    "declined": "{player} declined",
}
TO_GO = "Scores, {} to go"
FINAL = "Final scores"
OVER = "Game over"
WINNER = "wins!", "with {}"
WINNERS = "Players {0} and {1}", "share the win!", "with {} each"
AND = "{0} and {1}"  # winners who have names
LEAVING = "Leave game?", "The scores will be lost", "The try goes on", "Hold OK to stay"
BLOCKED = "Cannot begin", "is touching. Lift the tweezers, or check its wire."
LEAD_OUT = "Lead is out", "Plug the tweezers in, or mend their lead."
LEAD_WAS_OUT = "Lead was out"
PLATE = "The plate"
TENTHS = "{0}.{1} s"

# Spare touches
SPARES = "{} spare", "{} spares"
NO_SPARES = "No spares"
TWICE_THE_TIME = "and twice the time"
SET_FOR = "Set for {}"  # a number of players
SPARES_LEFT = "Spares: {}"  # in a try, beside the clock of the smallest screen

# Classic
DOCTOR, SPECIALIST = "Doctor", "Specialist"
HANDS = "Specialists, page {0} of {1}"
HAND_OF = "{player}: Specialist"  # above the cards of a player who has a name
NO_HANDS = "No Specialist cards dealt", "There are fewer cards than players."

# Solo
PARTS_OUT = "parts out"
PICK = "Pick any part"
START = "Go!"
WELL_DONE = "Well done!"
ALL_BACK = "Put every part back"
ALL_OUT = "All out!"
BEST_TIME = "Best time {}"
NEW_BEST = "Your best time!"
NO_RECORD = "No record"
LONGEST = "Longest run {}"

# Virus
PUSH = "Push a virus along the"
YOUNGEST = "Youngest, or last to be ill"
POINTS = "{} point", "{} points"

# Challenge
HOW_LONG_GO = "Time for a go?"
YOU_WON = "You won {}"
COST = "That cost {}"
TIME_UP = "Time is up!"
PLACE = "Number {} on the table!"
NO_PLACE = "Not on the table this time"
INITIALS = "Your initials"
TABLE = "Best five, {} s"
MARKS = "resumed", "spares"  # what * and + mean on the table
NOBODY_YET = "Nobody yet"

# Free play
MIND = "Mind the edges!"
LAST_TOUCH = "Last touch: {}"

# Notices, on the top line
LOW_BATTERY = "Battery low!"
CANNOT_SAVE = "Cannot save the game"
SET_ASIDE = "A save was set aside"
RECORDS_KEPT = "Old records are kept"
SWITCHED_OFF = "Contact switched off"
CLEARED = "Records cleared"
RESTARTED = "Restarted after an error"
BAD_FILE = "Fix {0}, line {1}", "Thonny's shell says more"

# The wiring test
DID_IT_BUZZ = "Did the nose light and the buzzer sound?"
TOUCH_ALL = "Touch each edge, and press each button."
WORKS = "{} works."
CLOSED = "Contact {} is always closed."
DOWN = "{} is always down. Try its other legs."
TRY_BUTTONS_TO = 'No button works? Try BUTTONS_TO = "{}"'
SHORTED = "Contacts {0} and {1} are shorted together."
NOISY = "Contact {0} is noisy. Try FILTER_US = {1}"
TESTED = "Done. Faults: {0}. Use FILTER_US = {1}"
