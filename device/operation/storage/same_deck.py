"""A deck is the same deck in every language, although its id follows its names.

This is imported only when a save has another id than the deck's own.
"""

from operation.config.deck import ID_LETTERS, id_of
from operation.interfaces import Any

TYPE_CHECKING = False
if TYPE_CHECKING:
    from operation.games.game import Game

# A board holds the words of only one language, so the names that we translate are repeated here: the classic
# operations, the paths, and what the page calls a new card. Released names stay, as saves depend on them.
NAMES = (
    (
        "Adam's Apple", "Broken Heart", "Wrenched Ankle", "Butterflies in Stomach",
        "Water on the Knee", "Spare Ribs", "Funny Bone", "Charley Horse",
        "Writer's Cramp", "Ankle Bone to Knee Bone", "Wish Bone", "Bread Basket",
        "left arm", "right arm", "left leg", "right leg", "Operation ",
    ),
    (
        "Pomme d'Adam", "Cœur brisé", "Cheville ouvrière", "Papillons au ventre",
        "Eau dans le genou", "Côte à côte", "Os rigolo", "Fièvre de cheval",
        "Mauvaise mine", "Cheville et genou", "Os porte-bonheur", "Petite brioche",
        "bras gauche", "bras droit", "jambe gauche", "jambe droite", "Opération ",
    ),
    (
        "Manzana de Adán", "Corazón roto", "Tobillo de tornillo", "Mariposas en la panza",
        "Agua en la rodilla", "Costillas de repuesto", "Hueso de la risa", "Dolor de caballo",
        "Calambre de escritor", "Tobillo y rodilla", "Hueso de la suerte", "Panza de pan",
        "brazo izquierdo", "brazo derecho", "pierna izquierda", "pierna derecha", "Operación ",
    ),
    (
        "Adamsapfel", "Gebrochenes Herz", "Lockere Fußschraube", "Schmetterling im Bauch",
        "Wasser im Knie", "Ersatzrippchen", "Kicherknochen", "Pferdekuss",
        "Schreibkrampf", "Knöchel und Knie", "Wunschknochen", "Brotkorb",
        "linker Arm", "rechter Arm", "linkes Bein", "rechtes Bein", "Operation ",
    ),
)  # fmt: skip


def ids_of(game: "Game") -> list[str]:
    """The ids that this game's deck has in all the languages."""
    cards, ids = game.cards(), [game.deck_id]
    stems = [card[0].rstrip("0123456789") for card in cards]  # a new card's name ends in its number
    for ours in NAMES:
        if any(stem in ours for stem in stems):
            for theirs in NAMES:
                names = dict(zip(ours, theirs))
                renamed = [names.get(stem, stem) + card[0][len(stem) :] for card, stem in zip(cards, stems)]
                ids.append(id_of([(name,) + tuple(card[1:]) for name, card in zip(renamed, cards)]))
    return ids


def gathered(records: dict[str, Any], game: "Game") -> dict[str, Any]:
    """The records, with those that this deck set in other languages moved to its present id."""
    records, own_id, ids = dict(records), game.deck_id, ids_of(game)
    for key in sorted(records):
        own_key = own_id + key[ID_LETTERS:]
        if key != own_key and key[:ID_LETTERS] in ids:
            record = game.combined(records[own_key], records[key]) if own_key in records else records[key]
            if record is not None:
                records[own_key] = record
                del records[key]
    return records
