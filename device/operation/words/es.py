"""Spanish. `en.py` says what each phrase is for."""

CODE = "es"

REMOVE, CONNECT = "saca", "une"
_PATHS = "brazo izquierdo", "brazo derecho", "pierna izquierda", "pierna derecha"
CLASSIC_DECK: "dict[str, object]" = {
    "CURRENCY": "€",
    "OPERATIONS": [
        ("Manzana de Adán", "As de la garganta", REMOVE, 100, 200),
        ("Corazón roto", "Curacorazones", REMOVE, 100, 200),
        ("Tobillo de tornillo", "Mecánico de pies", REMOVE, 100, 200),
        ("Mariposas en la panza", "Cazamariposas", REMOVE, 100, 200),
        ("Agua en la rodilla", "Secarrodillas", REMOVE, 150, 300),
        ("Costillas de repuesto", "As de las costillas", REMOVE, 200, 400),
        ("Hueso de la risa", "Doctor Cosquillas", REMOVE, 200, 400),
        ("Dolor de caballo", "Veterinario", REMOVE, 200, 400),
        ("Calambre de escritor", "Sacapuntas", REMOVE, 200, 400),
        ("Tobillo y rodilla", "Juntahuesos", CONNECT, 200, 400),
        ("Hueso de la suerte", "Genio de los deseos", REMOVE, 300, 600),
        ("Panza de pan", "Panadero de panzas", REMOVE, 1000, 2000),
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
CHOOSE, CHANGE, MORE, YES, BACK, MENU = "elegir", "cambiar", "más", "sí", "atrás", "menú"
PLAY, GO, END, UNDO, SCORES, DECLINE, OTHER = "jugar", "ya", "fin", "anular", "puntos", "paso", "otra"
IS_OUT, DONE, GIVE_UP, LEAVE, STAY, CLEAR = "¡fuera!", "listo", "me rindo", "salir", "no", "borrar"
RETRY, SWITCH_OFF, HOLD_TO_LEAVE, SKIP, AGAIN = "reintentar", "ignorar", "mantén: fin", "saltar", "otra vez"
OR_HOLD = "{0}, mantén: {1}"

# The menu. An item is its title, and a line about it.
WHAT_GAME = "Elige un juego"
OF = "{0} de {1}"
CLASSIC = "Clásico", "Doctores y Expertos"
SOLO = "Solitario", "Sácalo todo sin fallar"
VIRUS = "Virus", "Empújalos al estómago"
CHALLENGE = "Desafío", "Un turno contra el reloj"
FREE = "Juego libre", "Solo la nariz y el zumbador"
SPARE_TOUCHES = "Toques extra", "Si te tiembla el pulso"
RECORDS = "Récords", "Borra las mejores marcas"
SOUND = "Sonido: {}", "Alto, bajo o sin sonido"
WIRING = "Probar cables", "Busca un cable mal puesto"
VOLUMES = "alto", "bajo", "no"
CLEARING = "¿Borrar récords?", "Conservarlos", "No se puede deshacer"

# The questions before a game. Each fits one line of the smallest screen: 16 letters.
HOW_MANY = "¿Cuántos juegan?"
WHO_FIRST = "¿Quién empieza?"
HOW_LONG = "¿Cuánto tiempo?"
PLAYERS = "{} jugador", "{} jugadores"
SECONDS = "{} segundo", "{} segundos"
NO_LIMIT = "Sin límite"

# Any game
PLAYER, PLAYER_SHORT = "Jugador {}", "J{}"
FIRST_CARD = "Primera carta"
RESUMED = "¡Hola de nuevo!"
UNDONE = "Resultado anulado"
IN_TIME = "en {}"
TRYING = "{player}, por {amount}"
STEADY = "Pulso firme..."
WON = "{player} gana {amount}"
FAILED = {
    "touch": "¡Bzz! {player} tocó",
    "timeout": "{player}: sin tiempo",
    "pass": "{player} se rinde",
    "declined": "{player} pasa",
}
TO_GO = "Marcador. Por jugar: {}"
FINAL = "Marcador final"
OVER = "Fin de la partida"
WINNER = "¡gana!", "con {}"
WINNERS = "Jugadores {0} y {1}", "¡ganan juntos!", "con {} cada uno"
AND = "{0} y {1}"
LEAVING = "¿Quieres salir?", "Se perderán los puntos", "El intento sigue", "Mantén OK para seguir"
BLOCKED = "No se puede empezar", "hace contacto. Levanta las pinzas o revisa su cable."
LEAD_OUT = "Pinzas sueltas", "Conecta su cable, o repáralo."
LEAD_WAS_OUT = "Se soltó el cable"
PLATE = "La lámina"
TENTHS = "{0},{1} s"

# Spare touches
SPARES = "{} extra", "{} extras"
NO_SPARES = "Sin extras"
TWICE_THE_TIME = "y el doble de tiempo"
SET_FOR = "Activos para {}"
SPARES_LEFT = "Extras: {}"

# Classic
DOCTOR, SPECIALIST = "Doctor", "Experto"
HANDS = "Expertos, pág. {0}/{1}"
HAND_OF = "{player}: Experto"
NO_HANDS = "No hay Expertos", "Hay menos cartas que jugadores."

# Solo
PARTS_OUT = "piezas"
PICK = "Elige una pieza"
START = "¡Ya!"
WELL_DONE = "¡Muy bien!"
ALL_BACK = "Devuelve todas las piezas"
ALL_OUT = "¡Todas fuera!"
BEST_TIME = "Mejor tiempo: {}"
NEW_BEST = "¡Tu mejor tiempo!"
NO_RECORD = "Sin récord"
LONGEST = "Mejor racha: {}"

# Virus
PUSH = "Empuja un virus. Camino:"
YOUNGEST = "El menor o el último enfermo"
POINTS = "{} punto", "{} puntos"

# Challenge
HOW_LONG_GO = "¿Cuánto tiempo?"
YOU_WON = "Ganas {}"
COST = "Pierdes {}"
TIME_UP = "¡Tiempo!"
PLACE = "¡Puesto {} de la tabla!"
NO_PLACE = "Esta vez, fuera de la tabla"
INITIALS = "Tus iniciales"
TABLE = "Los 5 mejores, {}\u00a0s"
MARKS = "reanudado", "extras"
NOBODY_YET = "Todavía nadie"

# Free play
MIND = "¡Cuidado con los bordes!"
LAST_TOUCH = "Último toque: {}"

# Notices, on the top line
LOW_BATTERY = "¡Batería baja!"
CANNOT_SAVE = "No se puede guardar"
SET_ASIDE = "Se apartó un guardado"
RECORDS_KEPT = "Récords viejos guardados"
SWITCHED_OFF = "Contacto ignorado"
CLEARED = "Récords borrados"
RESTARTED = "Reinicio tras un error"
BAD_FILE = "Corrige {0}, línea {1}", "Más detalles en Thonny"

# The wiring test
DID_IT_BUZZ = "¿Se encendió la nariz y sonó el zumbador?"
TOUCH_ALL = "Toca cada borde y pulsa cada botón."
WORKS = "{}: funciona."
CLOSED = "El contacto {} está siempre cerrado."
DOWN = "{} siempre pulsado. Prueba sus otras patas."
TRY_BUTTONS_TO = '¿No responde? Prueba BUTTONS_TO = "{}"'
SHORTED = "Cortocircuito entre los contactos {0} y {1}."
NOISY = "Ruido en el contacto {0}. Prueba FILTER_US = {1}"
TESTED = "Listo. Fallos: {0}. Usa FILTER_US = {1}"
