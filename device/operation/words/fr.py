"""French. `en.py` says what each phrase is for."""

CODE = "fr"

REMOVE, CONNECT = "retire", "relie"
_PATHS = "bras gauche", "bras droit", "jambe gauche", "jambe droite"
CLASSIC_DECK: "dict[str, object]" = {
    "CURRENCY": "€",
    "OPERATIONS": [
        ("Pomme d'Adam", "As de la gorge", REMOVE, 100, 200),
        ("Cœur brisé", "Répare-cœur", REMOVE, 100, 200),
        ("Cheville ouvrière", "Mécano du pied", REMOVE, 100, 200),
        ("Papillons au ventre", "Attrape-papillons", REMOVE, 100, 200),
        ("Eau dans le genou", "Plombier du genou", REMOVE, 150, 300),
        ("Côte à côte", "Garde-côtes", REMOVE, 200, 400),
        ("Os rigolo", "Docteur Fou rire", REMOVE, 200, 400),
        ("Fièvre de cheval", "Véto des cuisses", REMOVE, 200, 400),
        ("Mauvaise mine", "Taille-crayon", REMOVE, 200, 400),
        ("Cheville et genou", "As de l'élastique", CONNECT, 200, 400),
        ("Os porte-bonheur", "Génie des vœux", REMOVE, 300, 600),
        ("Petite brioche", "Boulanger du bidon", REMOVE, 1000, 2000),
    ],
    "VIRUS_CARDS": [(path, points) for path in _PATHS for points in (2, 3, 4)],
}
DECIMAL_MARK = ","


def money(amount: int, currency: str) -> str:
    sign = currency.strip()
    return "%d\u00a0%s" % (amount, sign) if sign else str(amount)  # with a space that no line breaks at


def is_singular(count: int) -> bool:
    return count < 2


# What the buttons do now. Up to three share a line, so each is a short word.
CHOOSE, CHANGE, MORE, YES, BACK, MENU = "choisir", "autre", "suite", "oui", "retour", "menu"
PLAY, GO, END, UNDO, SCORES, DECLINE, OTHER = "jouer", "go", "fin", "annuler", "scores", "refuser", "autre"
IS_OUT, DONE, GIVE_UP, LEAVE, STAY, CLEAR = "je l'ai", "fini", "abandon", "sortir", "non", "oui"
RETRY, SWITCH_OFF, HOLD_TO_LEAVE, SKIP, AGAIN = "réessayer", "ignorer", "tenir = fin", "passer", "rejouer"
OR_HOLD = "{0}, tenir = {1}"

# The menu. An item is its title, and a line about it.
WHAT_GAME = "Choisis un jeu"
OF = "{0} sur {1}"
CLASSIC = "Classique", "Docteurs et Spécialistes"
SOLO = "Solo", "Tout retirer sans faute"
VIRUS = "Virus", "Pousse-les vers l'estomac"
CHALLENGE = "Défi", "Contre la montre"
FREE = "Jeu libre", "Juste le nez et le buzzer"
SPARE_TOUCHES = "Jokers", "Le droit de toucher le bord"
RECORDS = "Records", "Effacer les records"
SOUND = "Son {}", "Fort, doux ou coupé"
WIRING = "Test des fils", "Trouve le fil mal branché"
VOLUMES = "fort", "doux", "coupé"
CLEARING = "Records à zéro ?", "Les garder", "C'est définitif"

# The questions before a game. Each fits one line of the smallest screen: 16 letters.
HOW_MANY = "Vous jouez à..."
WHO_FIRST = "Qui commence ?"
HOW_LONG = "Temps par essai"
PLAYERS = "{} joueur", "{} joueurs"
SECONDS = "{} seconde", "{} secondes"
NO_LIMIT = "Sans limite"

# Any game
PLAYER, PLAYER_SHORT = "Joueur {}", "J{}"
FIRST_CARD = "Première carte"
RESUMED = "On reprend !"
UNDONE = "Résultat annulé"
IN_TIME = "en {}"
TRYING = "{player}, pour {amount}"
STEADY = "Ne tremble pas..."
WON = "{player} gagne {amount}"
FAILED = {
    "touch": "Bzz ! {player} a touché",
    "timeout": "{player} : trop tard",
    "pass": "{player} abandonne",
    "declined": "{player} refuse",
}
TO_GO = "Scores, encore {}"
FINAL = "Scores finaux"
OVER = "Partie terminée"
WINNER = "a gagné !", "avec {}"
WINNERS = "Joueurs {0} et {1}", "ont gagné !", "avec {} chacun"
AND = "{0} et {1}"
LEAVING = "Quitter le jeu ?", "Les scores seront perdus", "L'essai continue", "Maintiens OK pour rester"
BLOCKED = "Départ impossible", "fait contact. Lève la pince, ou vérifie son fil."
LEAD_OUT = "Pince débranchée", "Rebranche son fil, ou répare-le."
LEAD_WAS_OUT = "Le fil a lâché"
PLATE = "La plaque"
TENTHS = "{0},{1} s"

# Spare touches
SPARES = "{} joker", "{} jokers"
NO_SPARES = "Aucun joker"
TWICE_THE_TIME = "et deux fois plus de temps"
SET_FOR = "Actifs pour {}"
SPARES_LEFT = "Jokers : {}"

# Classic
DOCTOR, SPECIALIST = "Docteur", "Spécialiste"
HANDS = "Spécialistes, page {0}/{1}"
HAND_OF = "{player} : Spécialiste"
NO_HANDS = "Pas de Spécialistes", "Il y a moins de cartes que de joueurs."

# Solo
PARTS_OUT = "pièces"
PICK = "Choisis une pièce"
START = "C'est parti !"
WELL_DONE = "Bravo !"
ALL_BACK = "Remets toutes les pièces"
ALL_OUT = "Tout est sorti !"
BEST_TIME = "Record : {}"
NEW_BEST = "Ton meilleur temps !"
NO_RECORD = "Sans record"
LONGEST = "Série record : {}"

# Virus
PUSH = "Pousse un virus. Chemin :"
YOUNGEST = "Plus jeune, ou dernier malade"
POINTS = "{} point", "{} points"

# Challenge
HOW_LONG_GO = "Temps de jeu ?"
YOU_WON = "Tu gagnes {}"
COST = "Tu perds {}"
TIME_UP = "Temps écoulé !"
PLACE = "Numéro {} au classement !"
NO_PLACE = "Hors classement cette fois"
INITIALS = "Tes initiales"
TABLE = "Top 5, {}\u00a0s"
MARKS = "reprise", "jokers"
NOBODY_YET = "Encore personne"

# Free play
MIND = "Attention aux bords !"
LAST_TOUCH = "Touché : {}"

# Notices, on the top line
LOW_BATTERY = "Piles faibles !"
CANNOT_SAVE = "Sauvegarde impossible"
SET_ASIDE = "Sauvegarde mise de côté"
RECORDS_KEPT = "Anciens records gardés"
SWITCHED_OFF = "Contact ignoré"
CLEARED = "Records effacés"
RESTARTED = "Relancé après une erreur"
BAD_FILE = "Corrige {0}, ligne {1}", "Détails dans Thonny"

# The wiring test
DID_IT_BUZZ = "Le nez s'allume et le buzzer sonne ?"
TOUCH_ALL = "Touche chaque bord et chaque bouton."
WORKS = "{} fonctionne."
CLOSED = "Le contact {} reste toujours fermé."
DOWN = "{} reste enfoncé. Essaie ses autres pattes."
TRY_BUTTONS_TO = 'Aucun appui ? Essaie BUTTONS_TO = "{}"'
SHORTED = "Court-circuit entre les contacts {0} et {1}."
NOISY = "Parasites sur le contact {0}. Essaie FILTER_US = {1}"
TESTED = "Fini. Défauts : {0}. Mets FILTER_US = {1}"
