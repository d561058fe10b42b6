"""German for the page and the kit. A new phrase can go at the end: the order does not matter."""

PHRASES = {
    # kit/boards.py
    "Parts go here": "Ablage für die Teile",
    "cut out": "Loch",
    # kit/book.py
    "A home-built game. It is unofficial, and not connected with Hasbro.": (
        "Ein Spiel zum Selberbauen. Inoffiziell und ohne Verbindung zu Hasbro."
    ),
    "Tick each one off as you find it.": "Hake ab, was du gefunden hast.",
    "Cut along black lines, solid or dashed. Fold along dotted ones. Unplug the board while you wire it.": (
        "Schneide an schwarzen Linien, ob durchgezogen oder gestrichelt. Falte an gepunkteten. Stecke die "
        "Platine zum Verkabeln aus."
    ),
    "The numbers are millimetres from the top left corner, as in the deck file's HOLES and NOSE_AT.": (
        "Die Zahlen sind Millimeter ab der linken oberen Ecke, wie bei HOLES und NOSE_AT in der Kartendatei."
    ),
    "Glue it on the lid. An adult cuts along the dashed lines.": (
        "Klebe ihn auf den Deckel. Ein Erwachsener schneidet an den gestrichelten Linien."
    ),
    "Colour it, and use it in place of the printed patient.": (
        "Male ihn aus und nimm ihn statt des gedruckten Patienten."
    ),
    "A mirror image, to glue beneath the lid. Grey is foil, and a brown line is a wire's bare end.": (
        "Ein Spiegelbild: Klebe es unter den Deckel. Grau ist Alufolie, eine braune Linie ein blankes "
        "Kabelende."
    ),
    "Lay each one on foil, and cut round both together. Keep the tail, and leave the middle whole.": (
        "Lege jede auf Alufolie und schneide beides zusammen aus. Die Lasche bleibt dran, die Mitte bleibt "
        "ganz."
    ),
    "Glue it on thick card. A wall stands on each green line, and a post in each cross.": (
        "Klebe ihn auf dicke Pappe. Auf jede grüne Linie kommt eine Wand, in jedes Kreuz ein Pfosten."
    ),
    "Glue this page on thin card. Cut out each strip, snip its feet, and fold them outwards. Glue the "
    "green tab over the strip's other end, or over the next strip with the same number.": (
        "Klebe diese Seite auf dünne Pappe. Schneide die Streifen aus, schneide die Füße ein und falte sie "
        "nach außen. Klebe die grüne Lasche auf das andere Ende oder auf den nächsten Streifen mit "
        "derselben Nummer."
    ),
    "Glue this page on thin card, and cut round each part. Fold the strip beside it in half, splay its "
    "two feet, and glue them on the part as a handle. Draw on any blank part. A repeated part is a spare.": (
        "Klebe diese Seite auf dünne Pappe und schneide die Teile aus. Falte den Streifen daneben mittig, "
        "spreize seine Füße und klebe ihn als Griff auf das Teil. Bemale leere Teile. Doppelte Teile sind "
        "Ersatz."
    ),
    "Glue this page on stiff card, and cut round the cross. It folds into a shallow box.": (
        "Klebe diese Seite auf feste Pappe und schneide das Kreuz aus. Gefaltet wird daraus eine flache "
        "Schachtel."
    ),
    "Print on card, or glue on card so that nobody can see through. Cut along the grey lines.": (
        "Drucke oder klebe sie auf Karton, damit nichts durchscheint. Schneide an den grauen Linien."
    ),
    "There is enough to pay every fee exactly, with no change. Cut along the grey lines.": (
        "Es reicht, um jedes Honorar passend zu zahlen. Schneide an den grauen Linien."
    ),
    "Glue it on a second lid. Line the paths from beneath with one sheet of foil, joined to {pin}.": (
        "Klebe es auf einen zweiten Deckel. Kleide die Wege von unten mit einem Stück Alufolie aus, "
        "verbunden mit {pin}."
    ),
    "Glue it on thick card. The wall stands on the green line, and the viruses start on the circles.": (
        "Klebe ihn auf dicke Pappe. Die Wand steht auf der grünen Linie, die Viren starten auf den Kreisen."
    ),
    "Glue this page on thin card. Join the strips by their green tabs into one wall, and fold its feet "
    "outwards. There is a virus for each card, and some spares. Beads of the same size slide better.": (
        "Klebe diese Seite auf dünne Pappe. Verbinde die Streifen an den grünen Laschen zu einer Wand und "
        "falte die Füße nach außen. Es gibt ein Virus pro Karte und etwas Ersatz. Gleich große Perlen "
        "gleiten besser."
    ),
    "A sheet to draw on": "Ein Blatt zum Zeichnen",
    "The patient, on a grid": "Der Patient mit Raster",
    "The patient": "Der Patient",
    "The patient, to colour in": "Der Patient zum Ausmalen",
    "The underside": "Die Unterseite",
    "Foil templates": "Folienschablonen",
    "The floor": "Der Boden",
    "Walls": "Wände",
    "Parts": "Teile",
    "Doctor and Specialist cards": "Doktor- und Spezialistenkarten",
    "Money": "Spielgeld",
    "Build your own Operation game": "Bau dein eigenes Operation-Spiel",
    "Parts list": "Materialliste",
    "How to build it": "So baust du es",
    "The panel": "Das Bedienpult",
    "How to play": "So wird gespielt",
    "Keep a steady hand.": "Behalte eine ruhige Hand.",
    "Wall": "Wand",
    "The virus board": "Das Virusbrett",
    "The virus board's floor": "Der Boden des Virusbretts",
    "Viruses and their wall": "Die Viren und ihre Wand",
    "Virus cards": "Viruskarten",
    # kit/cards.py
    "{count} point": "{count} Punkt",
    "{count} points": "{count} Punkte",
    "DOCTOR": "DOKTOR",
    "SPECIALIST": "SPEZIALIST",
    "VIRUS": "VIRUS",
    "Push a virus along this path:": "Schieb ein Virus. Dein Weg:",
    # kit/circuit.py
    "{count} alkaline cells": "{count} Alkaline-Batterien",
    "{count} NiMH cells": "{count} NiMH-Akkus",
    "{count} protected LiPo cell": "{count} geschützter LiPo-Akku",
    "Piezo buzzer": "Piezo-Summer",
    "Magnetic buzzer": "Magnetischer Summer",
    "Active buzzer": "Aktiver Summer",
    "Active-low buzzer": "Low-aktiver Summer",
    "Nose LED": "Nasen-LED",
    "Battery gauge": "Batterieanzeige",
    "Foil plate (all holes)": "Folienplatte (alle Löcher)",
    # kit/close_ups.py
    "An adult fits the cells. The diode stops USB from charging them, and its stripe points to the board.": (
        "Ein Erwachsener legt die Batterien ein. Die Diode verhindert, dass USB sie lädt. Ihr Ring zeigt "
        "zur Platine."
    ),
    "GND rail": "GND-Schiene",
    "The screen ({screen})": "Das Display ({screen})",
    "Screens have their pins in different orders. Read the labels on yours: swapping GND and VCC can ruin"
    " it.": (
        "Die Reihenfolge der Pins ist je nach Display anders. Lies die Beschriftung: GND und VCC zu "
        "vertauschen kann es zerstören."
    ),
    "Never join this screen's SDA and SCL straight to the board: it pulls them up to 5 V, which harms the"
    " chip. Go by the labels on your level shifter. If the screen is blank or shows only blocks, turn its"
    " contrast knob with a small screwdriver.": (
        "Verbinde SDA und SCL dieses Displays nie direkt mit der Platine: Es zieht sie auf 5 V, und das "
        "schadet dem Chip. Richte dich nach der Beschriftung deines Pegelwandlers. Bleibt das Display leer "
        "oder zeigt nur Blöcke, stelle den Kontrast mit einem kleinen Schraubendreher ein."
    ),
    "front": "vorn",
    "back": "hinten",
    "contrast": "Kontrast",
    "Level shifter, {part}": "Pegelwandler, {part}",
    "The buzzer module": "Das Summermodul",
    "Read the labels on yours. Feed it from 3V3, never from 5 V: on 5 V it cannot be silenced.": (
        "Lies die Beschriftung. Versorge es mit 3V3, nie mit 5 V: An 5 V lässt es sich nicht abstellen."
    ),
    "The buzzer and its transistor": "Der Summer und sein Transistor",
    "The diode's stripe points to +. Transistors differ: look up which legs are C, B and E on yours.": (
        "Der Ring der Diode zeigt zu +. Transistoren sind verschieden: Schlag nach, wo bei deinem C, B und "
        "E liegen."
    ),
    "Pull-up resistors": "Pull-up-Widerstände",
    "Add one to each wire that carries this box's letter, at the board's end.": (
        "Setze einen an jedes Kabel mit dem Buchstaben dieses Kastens, nahe der Platine."
    ),
    "foil or button": "Folie oder Taster",
    "5 V booster": "5-V-Wandler",
    "Switch off before you plug in USB.": "Schalte aus, bevor du USB ansteckst.",
    "Never leave out the diode.": "Lass die Diode nie weg.",
    "Batteries, if you want them": "Batterien, wenn du magst",
    "switch": "Schalter",
    "The screen on batteries": "Das Display mit Batterien",
    "{pin} has power only from USB. For batteries, take the screen's wire off {pin}, and feed it from a "
    "booster. That works on USB too.": (
        "{pin} hat nur über USB Strom. Für Batterien löse das Displaykabel von {pin} und versorge es über "
        "einen Aufwärtswandler. Das geht auch mit USB."
    ),
    "VCC and HV": "VCC und HV",
    "The battery gauge": "Die Batterieanzeige",
    "Start after the switch, so that it drains nothing when the game is off.": (
        "Schließe sie hinter dem Schalter an, damit sie nichts verbraucht, wenn das Spiel aus ist."
    ),
    "from IN+ on the booster": "von IN+ am Wandler",
    "its pin": "sein Pin",
    # kit/cover.py
    "The build guide, docs/build-guide.md, takes you through every step.": (
        "Die englische Anleitung docs/build-guide.md erklärt jeden Schritt."
    ),
    "Print on one side of the paper, at 100%. Check the ruler on each page that has one.": (
        "Drucke einseitig mit 100 %. Prüfe das Lineal auf jeder Seite, die eines hat."
    ),
    "Gather what is on the parts list, and follow the wiring picture. Test it with a scrap of foil.": (
        "Besorge alles von der Materialliste und folge dem Kabelplan. Teste mit einem Stück Alufolie."
    ),
    "Build the patient from the templates, one step at a time.": (
        "Baue den Patienten Schritt für Schritt nach den Vorlagen."
    ),
    "Cut out the cards and the money, read the rules, and play.": (
        "Schneide Karten und Geld aus, lies die Regeln und spiel los."
    ),
    "What to do": "So geht’s",
    "Pages": "Seiten",
    # kit/floor.py
    "Nose": "Nase",
    "Corner": "Ecke",
    # kit/headers.py
    "{board}, {count} pins": "{board}, {count} Pins",
    "{label} (pin {number})": "{label} (Pin {number})",
    "Any {chip} board": "Beliebige {chip}-Platine",
    # kit/money.py
    "BANK OF STEADY HANDS": "BANK DER RUHIGEN HAND",
    "PLAY MONEY": "SPIELGELD",
    # kit/page.py
    "Not 100 mm (3 15/16 in) long? Print again at 100%, or Actual size.": (
        "Nicht 100 mm lang? Drucke neu, mit 100 % oder „Tatsächliche Größe“."
    ),
    "Page {number} of {count}": "Seite {number} von {count}",
    # kit/panel.py
    "BACK": "BACK",
    "NEXT": "NEXT",
    "OK": "OK",
    "Fold the sides down and tape the corners. The wires leave by the notch at the back.": (
        "Falte die Seiten nach unten und klebe die Ecken zusammen. Die Kabel laufen hinten durch die Kerbe."
    ),
    "Hold your screen against the window first: sizes vary. An adult cuts it. Tape the screen behind.": (
        "Lege dein Display erst auf den Ausschnitt: Die Größen sind verschieden. Ein Erwachsener schneidet "
        "das Loch. Klebe das Display dahinter."
    ),
    "For a push button, cut out the circle, and screw the button in.": (
        "Für einen Taster schneide den Kreis aus und schraube den Taster hinein."
    ),
    "For a foil pad, cut the two slits instead. Lay a strip of foil over the grey square, push its ends "
    "through the slits, and tape the wire to one of them. Tap it with the tweezers.": (
        "Für eine Folientaste schneide stattdessen die zwei Schlitze. Lege einen Streifen Alufolie über das"
        " graue Quadrat, stecke die Enden durch die Schlitze und befestige das Kabel mit Klebeband an einem"
        " davon. Tippe sie mit der Pinzette an."
    ),
    "Draw round your screen's glass here, and cut it out.": (
        "Zeichne hier das Glas deines Displays nach und schneide es aus."
    ),
    # kit/parts_list.py
    "Guards each foil's pin against static. A foil pad used as a button needs one too.": (
        "Schützt den Pin jeder Folie vor statischer Ladung. Auch eine Folientaste braucht einen."
    ),
    "NPN transistor, {part}": "NPN-Transistor, {part}",
    "Diode, {part}": "Diode, {part}",
    "{size} dots, I2C, with four pins.": "{size} Pixel, I2C, mit vier Pins.",
    "Schottky diode, {part}": "Schottky-Diode, {part}",
    "Electronics": "Elektronik",
    "For batteries": "Für Batterien",
    "Resistor, {ohms}": "Widerstand, {ohms}",
    "Guards the foil's pin against static. Optional for a first try.": (
        "Schützt den Pin der Folie vor statischer Ladung. Beim ersten Versuch geht es auch ohne."
    ),
    "Pull-ups, which keep noise out. One from 3V3 to each of these pins: {pins}.": (
        "Pull-ups gegen Störungen. Je einer von 3V3 zu diesen Pins: {pins}."
    ),
    "{names}. For the panel, 12 mm ones with leads. With four legs, use opposite corners.": (
        "{names}. Fürs Pult: 12 mm, mit Kabeln. Bei vier Beinchen nimm zwei, die sich schräg gegenüberliegen."
    ),
    "For the parts that do not sit on the breadboard. They push onto their legs.": (
        "Für Bauteile, die nicht auf dem Steckbrett sitzen. Du steckst sie auf deren Beinchen."
    ),
    "{size} letters, with a PCF8574 I2C backpack. Its contrast knob needs a small screwdriver.": (
        "{size} Zeichen, mit PCF8574-I2C-Modul. Für den Kontrastregler brauchst du einen kleinen "
        "Schraubendreher."
    ),
    "Set of {cells}": "Satz: {cells}",
    "A boost converter, fixed at 5 V, for 300 mA or more, from 2 V upwards.": (
        "Ein Aufwärtswandler mit festen 5 V, für mindestens 300 mA, ab 2 V."
    ),
    "Parts list: {board}": "Materialliste: {board}",
    "With its pins already soldered on.": "Mit schon angelöteten Pins.",
    "USB cable": "USB-Kabel",
    "One that carries data: some only charge.": "Ein Datenkabel: Manche können nur laden.",
    "Breadboard": "Steckbrett",
    "With long strips down its sides, for the GND rail.": (
        "Mit langen Leisten an den Seiten, für die GND-Schiene."
    ),
    "Jumper wire, male to male": "Steckkabel, Stecker-Stecker",
    "A few spares are counted in.": "Etwas Ersatz ist mitgezählt.",
    "Switches the buzzer. A 2N2222 will also do.": "Schaltet den Summer. Ein 2N2222 geht auch.",
    "For the transistor's base.": "Für die Basis des Transistors.",
    "Across the buzzer, to catch its kick when it stops.": (
        "Parallel zum Summer, gegen die Spannungsspitze beim Abschalten."
    ),
    "OLED screen, {screen}": "OLED-Display, {screen}",
    "Slide switch": "Schiebeschalter",
    "On and off.": "An und aus.",
    "Stops USB from charging the cells.": "Verhindert, dass USB die Batterien lädt.",
    "Stranded wire, {length} cm": "Litze, {length} cm",
    "Bare, blunt ones. Paint and plastic tips do not conduct.": (
        "Blank und stumpf. Lack und Plastikspitzen leiten nicht."
    ),
    "For the tweezers. Solid wire snaps.": "Für die Pinzette. Starrer Draht bricht.",
    "From the foil to the board.": "Von der Folie zur Platine.",
    "Box with a flat lid": "Schachtel mit flachem Deckel",
    "At least {size}. The second lid is only for the virus game.": (
        "Mindestens {size}. Der zweite Deckel ist nur für das Virusspiel."
    ),
    "Spare LED and wire": "Weitere LED und Litze",
    "Only for the second lid.": "Nur für den zweiten Deckel.",
    "Sheet of corrugated card": "Bogen Wellpappe",
    "At least {size}, for the floor under each lid.": "Mindestens {size}, für den Boden unter jedem Deckel.",
    "Sheet of thin card": "Bogen dünne Pappe",
    "For the walls, parts and panel: a cereal box.": "Für Wände, Teile und Pult: eine Müslipackung.",
    "Roll of kitchen foil": "Rolle Alufolie",
    "Or copper tape.": "Oder Kupferband.",
    "Glue stick, PVA glue, tape, scissors": "Klebestift, Leim, Klebeband, Schere",
    "And a craft knife, for an adult to cut the holes.": (
        "Und ein Bastelmesser, mit dem ein Erwachsener die Löcher schneidet."
    ),
    "Loop of elastic, two dowels": "Gummischlaufe, zwei Rundstäbe",
    "Small rubber band, two matchsticks": "Kleiner Gummiring, zwei Streichhölzer",
    "Red LED, 5 mm": "Rote LED, 5 mm",
    "The nose.": "Die Nase.",
    "For the LED.": "Für die LED.",
    "Push button": "Taster",
    "Jumper wire, male to female": "Steckkabel, Stecker-Buchse",
    "Passive, and not magnetic: a magnetic one draws too much for a pin.": (
        "Passiv und nicht magnetisch: Ein magnetischer zieht zu viel Strom für einen Pin."
    ),
    "For the buzzer. Any from 100 to 220 Ω will do.": "Für den Summer. Alles von 100 bis 220 Ω passt.",
    "A module that works on 3.3 V. It has its own transistor.": (
        "Ein Modul, das mit 3,3 V läuft. Es hat einen eigenen Transistor."
    ),
    "A passive one, which only clicks when it is given power.": (
        "Ein passiver, der nur klickt, wenn er Strom bekommt."
    ),
    "In line with the buzzer, to limit its current.": (
        "In Reihe mit dem Summer, um seinen Strom zu begrenzen."
    ),
    "For 3 V. It sounds by itself when it has power.": "Für 3 V. Er summt von selbst, sobald er Strom hat.",
    "Character screen, {screen}": "Textdisplay, {screen}",
    "A two-way module, for I2C. It keeps the screen's 5 V from the chip.": (
        "Ein bidirektionales Modul für I2C. Es hält die 5 V des Displays vom Chip fern."
    ),
    "Protected LiPo cell, with socket": "Geschützter LiPo-Akku mit Buchse",
    "Unplug it to charge it, in a LiPo charger.": "Stecke ihn zum Laden ab und nimm ein LiPo-Ladegerät.",
    "AA or D, all alike. Never mix old and new.": "AA oder D, alle gleich. Mische nie alte und neue.",
    "Battery holder": "Batteriehalter",
    "With a lid that screws shut.": "Mit verschraubbarem Deckel.",
    "The gauge's divider, from the cells.": "Spannungsteiler der Anzeige, von den Batterien.",
    "The gauge's divider, to GND.": "Spannungsteiler der Anzeige, nach GND.",
    "Metal kitchen tongs": "Küchenzange aus Metall",
    "Metal tweezers": "Metallpinzette",
    "The band, and the posts that it is stretched between.": (
        "Das Gummi und die Pfosten, zwischen die es gespannt wird."
    ),
    "The battery gauge's divider.": "Spannungsteiler der Batterieanzeige.",
    # kit/rules_sheet.py
    "Touch an edge with the tweezers, and the nose lights and the buzzer sounds. It only costs you during"
    " your try.": (
        "Berührt die Pinzette einen Rand, leuchtet die Nase und es summt. Das zählt nur während deines "
        "Versuchs."
    ),
    "A try fails if you touch any edge, even another hole's, if your time runs out, or if you give up.": (
        "Ein Versuch scheitert, wenn du einen Rand berührst, auch den eines anderen Lochs, wenn die Zeit "
        "abläuft oder du aufgibst."
    ),
    "Choose who starts, then take turns clockwise. Players with equal top scores share the win.": (
        "Bestimmt, wer anfängt, und spielt im Uhrzeigersinn. Bei Gleichstand teilt ihr euch den Sieg."
    ),
    "For a harder game, agree on a time limit before you start. Try 60 seconds for each try.": (
        "Schwerer wird es, wenn ihr vorher ein Zeitlimit ausmacht. Probiert 60 Sekunden pro Versuch."
    ),
    "In every game": "In jedem Spiel",
    "Put the part in its hole. There is only {count} Specialist card, so none is dealt.": (
        "Lege das Teil in sein Loch. Es gibt nur {count} Spezialistenkarte, darum wird keine verteilt."
    ),
    "Put every part in its hole. Shuffle the {count} Specialist cards, deal everyone the same number, and"
    " put the rest away. With fewer cards than players, deal none.": (
        "Lege jedes Teil in sein Loch. Mische die {count} Spezialistenkarten, gib allen gleich viele und "
        "lege den Rest weg. Gibt es weniger Karten als Spieler, verteile keine."
    ),
    "Shuffle the Doctor cards into a pile, face down. On your turn, draw the top one and try it.": (
        "Mische die Doktorkarten zu einem verdeckten Stapel. Bist du dran, zieh die oberste und versuche es."
    ),
    "Succeed, and the bank pays you the fee on the card, which leaves the game. The best is {name}, at "
    "{fee}.": (
        "Schaffst du es, zahlt dir die Bank das Honorar, und die Karte kommt aus dem Spiel. Am meisten "
        "bringt „{name}“: {fee}."
    ),
    "Fail, and the part goes back. Whoever holds that Specialist card may now try, for the fee on that "
    "card, or say no. If you hold it yourself, you get both tries.": (
        "Sonst kommt das Teil zurück. Wer die passende Spezialistenkarte hat, darf es für deren Honorar "
        "versuchen oder passen. Hast du sie selbst, hast du beide Versuche."
    ),
    "If the Specialist succeeds, the Doctor card leaves the game. If nobody does, it goes under the pile,"
    " and the Specialist keeps their card.": (
        "Schafft es der Spezialist, kommt die Doktorkarte aus dem Spiel. Schafft es niemand, kommt sie "
        "unter den Stapel, und der Spezialist behält seine Karte."
    ),
    "The next turn goes to the player after the one who drew, whoever the Specialist was.": (
        "Danach ist dran, wer nach dem Spieler sitzt, der gezogen hat, egal wer Spezialist war."
    ),
    "When every operation is done, the most money wins.": (
        "Sind alle Operationen geschafft, gewinnt, wer das meiste Geld hat."
    ),
    "Classic: 2 to 12 players": "Klassisch: 2 bis 12 Spieler",
    "Do every operation, in any order. No cards, no money.": (
        "Schaffe alle Operationen, in beliebiger Reihenfolge. Ohne Karten und Geld."
    ),
    "One failure puts every part back. One clean run wins. Can you beat your best time?": (
        "Bei einem Fehler kommen alle Teile zurück. Ein fehlerfreier Lauf gewinnt. Schlägst du deine "
        "Bestzeit?"
    ),
    "Solo: 1 player": "Solo: 1 Spieler",
    "Put a virus for each card at the far end of that card's path. Shuffle the virus cards. The youngest "
    "starts, or whoever was last ill.": (
        "Lege für jede Karte ein Virus ans äußere Ende ihres Weges. Mische die Viruskarten. Es beginnt, wer"
        " am jüngsten ist oder zuletzt krank war."
    ),
    "Turn up the top card. Push a virus along that path and into the stomach, and you win the card.": (
        "Decke die oberste Karte auf. Schiebst du ein Virus auf diesem Weg bis in den Magen, gehört sie dir."
    ),
    "Touch an edge, and the virus stays where it is. The next player carries on, for the same card.": (
        "Berührst du einen Rand, bleibt das Virus liegen. Der Nächste macht weiter, um dieselbe Karte."
    ),
    "When all the cards are won, the most points wins.": (
        "Sind alle Karten vergeben, gewinnt, wer die meisten Punkte hat."
    ),
    "Virus: 2 to 12 players": "Virus: 2 bis 12 Spieler",
    "You have 60 seconds for your whole go, unless you agree on another limit. Only tries use it up.": (
        "Du hast 60 Sekunden für deine ganze Runde, wenn ihr nichts anderes ausmacht. Die Zeit läuft nur "
        "bei Versuchen."
    ),
    "Shuffle the Doctor cards, and try them one by one. Success pays the fee.": (
        "Mische die Doktorkarten und versuche eine nach der anderen. Jeder Erfolg bringt das Honorar."
    ),
    "A touch or giving up costs 5 seconds, and the card goes under the pile.": (
        "Berühren oder Aufgeben kostet 5 Sekunden, und die Karte kommt unter den Stapel."
    ),
    "Your go ends when the time is out or every operation is done. More money ranks higher, then more "
    "time left. The best five go on the table, with their initials.": (
        "Deine Runde endet, wenn die Zeit um oder alles operiert ist. Erst zählt das Geld, dann die "
        "Restzeit. Die besten fünf kommen mit ihrem Kürzel auf die Bestenliste."
    ),
    "Challenge: 1 player at a time": "Wettlauf: alle nacheinander",
    "The screen deals, pays and keeps time. To use the cards and money instead, choose Free play.": (
        "Das Display teilt aus, zahlt und stoppt die Zeit. Willst du lieber Karten und Geld nehmen, wähle "
        "„Freies Spiel“."
    ),
    "OK begins a try. Press it again once you have done it.": (
        "OK startet einen Versuch. Drücke noch einmal, wenn du es geschafft hast."
    ),
    "The screen and buttons": "Display und Tasten",
    "Small parts can choke: keep the game away from children under three.": (
        "Erstickungsgefahr durch Kleinteile: Halte das Spiel von Kindern unter drei Jahren fern."
    ),
    "An adult fits the cells, the right way round. Never mix old and new cells, or different kinds.": (
        "Ein Erwachsener legt die Batterien richtig herum ein. Mische nie alte und neue oder verschiedene "
        "Sorten."
    ),
    "Take out flat cells, and all cells before you store the game. Never short them, and never charge "
    "disposable ones. If the game misbehaves, switch it off and on.": (
        "Nimm leere Batterien heraus, und alle, bevor du das Spiel wegräumst. Schließe sie nie kurz und "
        "lade nie Einwegbatterien. Spielt das Gerät verrückt, schalte es aus und wieder ein."
    ),
    "Play safely": "Sicher spielen",
    "If the card shows a rubber band, stretch the band from one post to the other.": (
        "Zeigt die Karte einen Gummiring, spanne ihn von einem Pfosten zum anderen."
    ),
    "This build lights the nose and buzzes. Keep score with the cards and the money.": (
        "Bei diesem Aufbau leuchtet die Nase und es summt. Zählt mit den Karten und dem Geld."
    ),
    "Choose a banker, who pays the fees and watches the clock.": (
        "Bestimmt, wer die Bank führt, die Honorare zahlt und auf die Uhr schaut."
    ),
    "The banker": "Die Bank",
    "NEXT gives up a try, or says no as the Specialist.": (
        "Mit NEXT gibst du einen Versuch auf oder passt als Spezialist."
    ),
    "BACK undoes the last result. Hold it to leave the game.": (
        "BACK macht das letzte Ergebnis rückgängig. Halte die Taste, um das Spiel zu beenden."
    ),
    # kit/schematic.py
    "Schematic: {board}": "Schaltplan: {board}",
    "Each contact is a switch, closed by the tweezers on GND.": (
        "Jeder Kontakt ist ein Schalter, den die Pinzette nach GND schließt."
    ),
    "The chip pulls each input up, unless a resistor to 3V3 is shown.": (
        "Der Chip zieht jeden Eingang hoch, außer wo ein Widerstand nach 3V3 eingezeichnet ist."
    ),
    "The resistor in line with a contact guards its pin against static.": (
        "Der Widerstand in Reihe mit einem Kontakt schützt dessen Pin vor statischer Ladung."
    ),
    "CELLS": "BATT.",
    "{cells} (optional)": "{cells} (optional)",
    "On/off": "An/aus",
    "For a first try with one hole, you may leave it out.": (
        "Beim ersten Versuch mit einem Loch darfst du ihn weglassen."
    ),
    "Take 5V from {pin} or, for batteries, from the booster: never both.": (
        "Nimm 5V von {pin} oder, bei Batterien, vom Wandler: nie von beiden."
    ),
    "{name} button": "Taste {name}",
    "Level shifter": "Pegelwandler",
    # kit/steps.py
    "Glue the patient in the middle of the lid. An adult cuts out the holes, and the small one for the "
    "nose.": (
        "Klebe den Patienten mitten auf den Deckel. Ein Erwachsener schneidet die Löcher aus, auch das "
        "kleine für die Nase."
    ),
    "Cut out the underside and its holes. Glue it beneath the lid, with the holes lined up.": (
        "Schneide die Unterseite und ihre Löcher aus. Klebe sie Loch auf Loch unter den Deckel."
    ),
    "Prick the foil in the middle of each hole, and snip out to the edge, like a pie. Fold the points up "
    "through the hole and over its edge. Trim them to 3 mm, and glue them down.": (
        "Stich die Folie in der Mitte jedes Lochs ein und schneide wie bei einer Torte bis zum Rand. Falte "
        "die Spitzen durch das Loch und über den Rand. Kürze sie auf 3 mm und klebe sie fest."
    ),
    "Strip 2 cm from a wire. Lay the strands on the foil, over the brown line, and tape them down hard, "
    "with no glue. Tape the wire to the lid too, and label its far end from the blue tag.": (
        "Isoliere ein Kabel 2 cm weit ab. Lege die Drähtchen über der braunen Linie auf die Folie und "
        "drücke sie mit Klebeband fest an, ohne Leim. Klebe das Kabel auch an den Deckel und beschrifte "
        "sein anderes Ende wie das blaue Schild."
    ),
    "Push the LED into the nose from beneath, and tape it. Keep its legs off the foil and off each other.": (
        "Stecke die LED von unten in die Nase und klebe sie fest. Ihre Beinchen dürfen weder die Folie noch"
        " einander berühren."
    ),
    "Join each wire through a 1 kΩ resistor to the pin on its tag. The resistor guards the pin from "
    "static. Test every hole now, while you can still reach the foil.": (
        "Verbinde jedes Kabel über einen Widerstand von 1 kΩ mit dem Pin auf seinem Schild. Er schützt den "
        "Pin vor statischer Ladung. Teste jetzt jedes Loch, solange du noch an die Folie kommst."
    ),
    "Glue the floor on thick card. An adult cuts round it, and cuts out the nose's circle.": (
        "Klebe den Boden auf dicke Pappe. Ein Erwachsener schneidet ihn und den Kreis für die Nase aus."
    ),
    "Glue the walls on thin card and cut them out. Snip and fold the feet, curl each strip into a ring "
    "with its feet outside, and glue it on the green line with its number. Add the corners.": (
        "Klebe die Wände auf dünne Pappe und schneide sie aus. Schneide die Füße ein und falte sie, biege "
        "jeden Streifen mit den Füßen nach außen zum Ring und klebe ihn auf die grüne Linie mit seiner "
        "Nummer. Ergänze die Ecken."
    ),
    "Lay the lid face down. Put the floor on it, walls down, with the LED's wires through its circle and "
    "the others between the walls. Check that each hole has its wall round it, and tape all four sides to"
    " the lid.": (
        "Drehe den Deckel um. Lege den Boden mit den Wänden nach unten darauf: die Kabel der LED durch den "
        "Kreis, die anderen zwischen den Wänden. Prüfe, ob jedes Loch von seiner Wand umgeben ist, und "
        "klebe alle vier Seiten an den Deckel."
    ),
    "Glue the parts on thin card, cut them out, and glue a handle on each. Drop them in their holes.": (
        "Klebe die Teile auf dünne Pappe, schneide sie aus und klebe an jedes einen Griff. Lege sie in ihre"
        " Löcher."
    ),
    "Post and rubber band": "Pfosten und Gummiring",
    "Foil round the edge": "Folie um den Rand",
    "The patient, on the lid": "Der Patient auf dem Deckel",
    "Resistor, against static": "Schutzwiderstand",
    "Scrap of thick card": "Stück dicke Pappe",
    "Wall, with its feet on the floor": "Wand, die Füße auf dem Boden",
    "Part, with its handle": "Teil mit Griff",
    "Wire, taped on the tail": "Kabel auf der Lasche",
    "Pin": "Pin",
    "Cover the grey on the underside with one sheet of foil. Leave the nose's circle bare.": (
        "Bedecke das Grau der Unterseite mit einem einzigen Stück Alufolie. Lass den Kreis für die Nase frei."
    ),
    "Lay each foil template on foil, and cut round both together. Glue the foil on the grey patch with "
    "the same number. No two pieces may touch.": (
        "Lege jede Schablone auf Alufolie und schneide beides zusammen aus. Klebe die Folie auf die graue "
        "Fläche mit derselben Nummer. Die Stücke dürfen sich nicht berühren."
    ),
    "Glue a scrap of thick card under each cross on the floor. An adult pierces both. Glue in a "
    "matchstick with no head, as tall as the wall. Hang the rubber band on one post. Knot it shorter if "
    "it reaches the other without stretching.": (
        "Klebe unter jedes Kreuz im Boden ein Stück dicke Pappe. Ein Erwachsener durchsticht beides. "
        "Klebe ein Streichholz ohne Kopf hinein, so hoch wie die Wand. Hänge den Gummiring an einen "
        "Pfosten. Reicht er ungespannt bis zum anderen, kürze ihn mit einem Knoten."
    ),
    "Make the panel, and fix it beside the patient, where every player can reach it.": (
        "Baue das Bedienpult und befestige es neben dem Patienten, wo alle es erreichen."
    ),
    # kit/tiles.py
    "Cut along the top and left edges. Glue this over its neighbours, so that the marks meet.": (
        "Schneide den oberen und linken Rand ab. Klebe diese Seite so auf ihre Nachbarn, dass die Marken "
        "zusammenpassen."
    ),
    "The next {count} pages make one sheet of {width} × {height} mm. Lay them out like this map.": (
        "Die nächsten {count} Seiten ergeben einen Bogen von {width} × {height} mm. Lege sie wie auf diesem"
        " Plan aus."
    ),
    "Cut each page along its top and left edges. Leave the other two: they lie underneath.": (
        "Schneide bei jeder Seite den oberen und linken Rand ab. Die anderen beiden bleiben: Sie liegen "
        "darunter."
    ),
    "Start with A1, and glue a row at a time. Each page covers 10 mm of its neighbours.": (
        "Beginne mit A1 und klebe Reihe für Reihe. Jede Seite überdeckt ihre Nachbarn um 10 mm."
    ),
    "Slide each page until the two halves of every round mark meet.": (
        "Verschiebe jede Seite, bis die Hälften aller runden Marken zusammenpassen."
    ),
    # kit/wiring.py
    "On a breadboard, use one long strip marked − or blue. A hole's foil joins its own pin, never the "
    "rail or other foil.": (
        "Nimm auf dem Steckbrett eine lange Leiste, blau oder mit − markiert. Die Folie eines Lochs geht an"
        " ihren Pin, nie an die Schiene oder andere Folie."
    ),
    "A spark of static from a finger can kill a pin. The {ohms} resistor guards it: put it at the board's"
    " end of the foil's wire.": (
        "Ein Funke vom Finger kann einen Pin zerstören. Der Widerstand von {ohms} schützt ihn: Setze ihn "
        "nahe der Platine ins Kabel der Folie."
    ),
    "Wiring: {board}": "Kabelplan: {board}",
    "Unplug the board. This is not a picture of it: find each GPIO on its own pin chart.": (
        "Stecke die Platine aus. Dies ist kein Bild von ihr: Suche jeden GPIO in ihrer Pinbelegung."
    ),
    "{name}: see box {letters}": "{name}: siehe Kasten {letters}",
    "{name}: see boxes {letters}": "{name}: siehe Kästen {letters}",
    "3.3 V": "3,3 V",
    "Ground, to the GND rail": "Masse, zur GND-Schiene",
    "on a long, bendy wire": "an langem, biegsamem Kabel",
    "The thick black line is the GND rail": "Die dicke schwarze Linie ist die GND-Schiene",
    "Unplug the board and lay it chip side up. Count the pins from the top left, as the gold pads here do.": (
        "Stecke die Platine aus und lege sie mit dem Chip nach oben. Zähle die Pins von links oben, wie "
        "hier auf den goldenen Feldern."
    ),
    "Unplug the board, and lay it with the USB socket's side up. Versions differ, so go by the labels "
    "printed on yours.": (
        "Stecke die Platine aus und lege sie mit der Seite der USB-Buchse nach oben. Es gibt mehrere "
        "Versionen: Richte dich nach ihrer Beschriftung."
    ),
    "Keep the pins along the bottom edge out of a breadboard, which would join them together. Use "
    "male-to-female wires.": (
        "Stecke die Pins am unteren Rand nicht ins Steckbrett: Es würde sie miteinander verbinden. Nimm "
        "Kabel mit Stecker und Buchse."
    ),
    "short leg on this side": "kurzes Beinchen hier",
    "Batteries": "Batterien",
    "{pin}: not on this board's pins": "{pin}: nicht an den Pins dieser Platine",
    "Screen {pin}": "Display {pin}",
    # play/page/alerts.js
    "Warning": "Warnung",
    "Error": "Fehler",
    "Something needs mending. Save the file to try again.": (
        "Etwas muss korrigiert werden. Speichere die Datei für einen neuen Versuch."
    ),
    "Something needs mending. Press Design to see where.": (
        "Etwas muss korrigiert werden. Unter „Gestalten“ siehst du, wo."
    ),
    "It works, but take care:": "Es funktioniert, aber pass auf:",
    "Close": "Schließen",
    "The connection is lost. Trying again… Is “operation play” still running?": (
        "Die Verbindung ist weg. Neuer Versuch … Läuft „operation play“ noch?"
    ),
    "{count} warning": "{count} Warnung",
    "{count} warnings": "{count} Warnungen",
    # play/page/board.js
    "Caught": "Gefangen",
    "Tray": "Schale",
    # play/page/coach.js
    "Well done!": "Gut gemacht!",
    "Ouch! That touched the edge.": "Autsch! Das war der Rand.",
    "Out of time!": "Die Zeit ist um!",
    "Passed.": "Gepasst.",
    "Undone.": "Zurückgenommen.",
    "Follow the arrows to OUT.": "Folge den Pfeilen zum ZIEL.",
    "Stretch the band to the other post.": "Spanne das Gummi zum anderen Pfosten.",
    "Push the virus to the stomach.": "Schieb das Virus in den Magen.",
    "Press the green OK button to choose this.": "Drücke die grüne Taste OK, um das zu wählen.",
    "NEXT shows the other choices.": "NEXT zeigt mehr.",
    "NEXT turns the page.": "NEXT blättert um.",
    "Press OK to finish.": "Drücke OK zum Beenden.",
    "You did it!": "Geschafft!",
    "Go! Push the first virus along the {path}.": "Los! Schieb das erste Virus auf dem Weg „{path}“.",
    "Go! Drag {name} along the arrows.": "Los! Zieh „{name}“ die Pfeile entlang.",
    "A try cannot begin while the tweezers touch an edge. Let go, then grab the part.": (
        "Solange die Pinzette einen Rand berührt, beginnt kein Versuch. Lass los und greif dann das Teil."
    ),
    "NEXT switches that edge off.": "NEXT schaltet diesen Rand ab.",
    "Leave the game? Press OK to leave, or hold it to stay.": (
        "Spiel beenden? Drücke OK zum Beenden oder halte die Taste, um zu bleiben."
    ),
    "Leave the game? Press OK to leave, or {button} to stay.": (
        "Spiel beenden? Drücke OK zum Beenden oder {button}, um zu bleiben."
    ),
    "The patient is cured!": "Der Patient ist geheilt!",
    "Press OK to go on.": "Weiter geht’s mit OK.",
    "Free play: drag any part out. Press an empty hole to refill it.": (
        "Freies Spiel: Zieh ein Teil heraus. Tippe auf ein leeres Loch, um es zu füllen."
    ),
    "{button} ends it.": "{button} beendet es.",
    "The wiring test is done. Press OK for the menu.": "Der Kabeltest ist fertig. Mit OK kommst du ins Menü.",
    "Press on each shiny edge, then each button. Hold {button} to leave.": (
        "Tippe auf jeden glänzenden Rand, dann auf jede Taste. Halte {button} zum Beenden."
    ),
    "You are on the table!": "Du bist auf der Bestenliste!",
    "Sign it: NEXT changes the letter, and OK keeps it.": (
        "Trag dich ein: NEXT ändert den Buchstaben, OK übernimmt ihn."
    ),
    "OK on the first blank skips your initials.": "OK auf dem ersten leeren Feld lässt das Kürzel weg.",
    "NEXT starts the next player’s go.": "NEXT startet die nächste Runde.",
    "See who holds which Specialist cards.": "Schau, wer welche Spezialistenkarten hat.",
    "Press OK if that is right.": "Drücke OK, wenn das stimmt.",
    "NEXT changes the answer.": "NEXT ändert die Antwort.",
    "Grab the first virus on the {path} to begin.": "Greif das erste Virus auf dem Weg „{path}“.",
    "Grab {name} to begin.": "Greif „{name}“, und es geht los.",
    "Grab any part to begin. One slip puts them all back!": (
        "Greif ein Teil, und es geht los. Ein Fehler, und alle kommen zurück!"
    ),
    "Your turn, Player {player}.": "Du bist dran, Spieler {player}.",
    "Player {player}, you are the Specialist: the fee is now {fee}.": (
        "Spieler {player}, du bist Spezialist: Jetzt gibt es {fee}."
    ),
    "NEXT declines.": "Mit NEXT passt du.",
    "It’s out! Pick it up again, and drop it in the tray.": (
        "Es ist raus! Nimm es wieder auf und leg es in die Schale."
    ),
    "Wait for it… Your try is about to begin.": "Moment … Dein Versuch beginnt gleich.",
    "It’s out! Press Space to drop it in the tray.": (
        "Es ist raus! Mit der Leertaste legst du es in die Schale."
    ),
    "It’s out! Now drop it in the tray.": "Es ist raus! Leg es jetzt in die Schale.",
    "Steer with the arrow keys.": "Lenke mit den Pfeiltasten.",
    "Don’t touch the shiny edge!": "Berühre nicht den glänzenden Rand!",
    "The power is off. Switch it on to carry on where you were.": (
        "Der Strom ist aus. Schalte ein und spiel weiter, wo du warst."
    ),
    "Zzz… Press OK or grab a part to wake the game up.": (
        "Zzz … Drücke OK oder greif ein Teil, um das Spiel zu wecken."
    ),
    "Zzz… Grab a part to wake the game up.": "Zzz … Greif ein Teil, um das Spiel zu wecken.",
    # play/page/files.js
    "{name} is over 25 MB.": "{name} ist größer als 25 MB.",
    "Save a smaller copy.": "Speichere eine kleinere Kopie.",
    "This browser’s storage is full or switched off. Download your design, or it will be lost.": (
        "Der Speicher dieses Browsers ist voll oder abgeschaltet. Lade deinen Entwurf herunter, sonst geht "
        "er verloren."
    ),
    "{name} was deleted in another tab.": "„{name}“ wurde in einem anderen Tab gelöscht.",
    "Use my design": "Meinen Entwurf nehmen",
    "My design": "Mein Entwurf",
    "The starting files": "Die Startdateien",
    "The files on the disk have changed, so they are used. Your design is still in the list.": (
        "Die Dateien auf dem Computer wurden geändert und gelten jetzt. Dein Entwurf steht weiter in der "
        "Liste."
    ),
    # play/page/header.js
    "The sound is off in the game’s menu.": "Der Ton ist im Menü des Spiels ausgeschaltet.",
    "The sound is off in the board file.": "Der Ton ist in der Platinendatei ausgeschaltet.",
    # play/page/index.html
    "Operation: the virtual board": "Operation: das virtuelle Spielbrett",
    "The parts": "Die Teile",
    "The part in play": "Das Teil, das dran ist",
    "BZZZ!": "BZZZ!",
    "Power": "Strom",
    "ON": "AN",
    "OFF": "AUS",
    "Sound": "Ton",
    "Inside": "Innen",
    "Help": "Hilfe",
    "Make your own": "Bau dein eigenes",
    "The game’s screen and buttons": "Display und Tasten des Spiels",
    "This build has no screen.": "Dieser Aufbau hat kein Display.",
    "Enter": "Enter",
    "Scoreboard": "Spielstand",
    "Have you a steady hand?": "Hast du eine ruhige Hand?",
    "Press OK to set up a game.": "Drücke OK, um ein Spiel zu starten.",
    "Drag a part along its tunnel. Don’t touch the shiny edge!": (
        "Zieh ein Teil durch seinen Tunnel. Berühre nicht den glänzenden Rand!"
    ),
    "Drop it in the tray.": "Leg es in die Schale.",
    "No mouse? Space picks a part up, and the arrow keys steer it.": (
        "Keine Maus? Die Leertaste greift ein Teil, die Pfeiltasten lenken es."
    ),
    "Best scores": "Bestenliste",
    "Inside the game": "Das Spiel von innen",
    "Pins": "Pins",
    "A pull-up holds each input at 1, until the tweezers or a button join it to ground.": (
        "Ein Pull-up hält jeden Eingang auf 1, bis die Pinzette oder eine Taste ihn mit Masse verbindet."
    ),
    "Events": "Ereignisse",
    "Design": "Gestalten",
    "Print": "Drucken",
    "Load a Pico": "Pico bespielen",
    "Connect": "Verbinden",
    "Getting the patient ready…": "Der Patient wird vorbereitet …",
    "This page needs JavaScript and a web server. It cannot be opened as a file.": (
        "Diese Seite braucht JavaScript und einen Webserver. Sie lässt sich nicht als Datei öffnen."
    ),
    "Got it": "Alles klar",
    "Your pointer or finger is the tweezers. Drag a part along its tunnel, then drop it in the tray. If "
    "it touches the shiny edge, the nose lights up.": (
        "Dein Mauszeiger oder Finger ist die Pinzette. Zieh ein Teil durch seinen Tunnel und leg es in die "
        "Schale. Berührt es den glänzenden Rand, leuchtet die Nase."
    ),
    "In a game, a touch ends your try. The more a part pays, the harder its tunnel.": (
        "Im Spiel beendet eine Berührung deinen Versuch. Je mehr ein Teil bringt, desto schwerer ist sein "
        "Tunnel."
    ),
    "Stretch the rubber band to its other post.": "Spanne den Gummiring zu seinem anderen Pfosten.",
    "OK: choose, or begin a try": "OK: wählen oder einen Versuch starten",
    "NEXT: the next choice, or give up a try": "NEXT: weiter oder den Versuch aufgeben",
    "BACK: go back, or undo": "BACK: zurück oder rückgängig",
    "Hold it to leave the game": "Halten beendet das Spiel",
    "Space": "Leertaste",
    "Pick the part up; drop it in the tray": "Das Teil greifen; in die Schale legen",
    "Steer": "Lenken",
    "Sound off or on": "Ton aus oder an",
    "Tab": "Tab",
    "Move between the switches and the parts": "Zwischen Schaltern und Teilen wechseln",
    "Classic": "Klassisch",
    "Take turns to remove the part on the card, for its fee. If you slip, its Specialist may try for a "
    "higher fee. The most money wins.": (
        "Entfernt reihum das Teil auf der Karte und kassiert das Honorar. Patzt du, darf es der Spezialist "
        "für mehr Geld versuchen. Wer das meiste Geld hat, gewinnt."
    ),
    "Solo": "Solo",
    "Take every part out, in any order, against the clock. One slip puts them all back.": (
        "Hol alle Teile gegen die Uhr heraus, in beliebiger Reihenfolge. Ein Fehler, und alle kommen zurück."
    ),
    "Virus": "Virus",
    "Push a virus all the way to the stomach. If you slip, the next player carries on from there. The "
    "most points wins.": (
        "Schieb ein Virus bis in den Magen. Patzt du, macht der Nächste dort weiter. Wer die meisten Punkte"
        " hat, gewinnt."
    ),
    "Challenge": "Wettlauf",
    "Earn as much as you can before your time is up. A slip costs 5 seconds. The best five go on the "
    "table.": (
        "Verdiene so viel du kannst, bevor die Zeit um ist. Ein Fehler kostet 5 Sekunden. Die besten fünf "
        "kommen auf die Bestenliste."
    ),
    "Free play": "Freies Spiel",
    "No cards and no score: just practise.": "Keine Karten, keine Punkte: einfach üben.",
    # play/page/link.js
    "The connection is lost.": "Die Verbindung ist weg.",
    "Try again.": "Versuche es noch einmal.",
    # play/page/main.js
    "Your try has begun, so NEXT gives up the whole run. Press it again to do that.": (
        "Dein Versuch läuft schon, mit NEXT gibst du also den ganzen Lauf auf. Drücke dafür noch einmal."
    ),
    "Not yet!": "Noch nicht!",
    "Not that one!": "Das nicht!",
    # play/page/pieces.js
    "OUT": "ZIEL",
    # play/page/scoreboard.js
    "Player {player} · Specialist: {title}": "Spieler {player} · Spezialist: {title}",
    "Player {player} · Doctor": "Spieler {player} · Doktor",
    "Player {player}": "Spieler {player}",
    "A clean run!": "Ohne Fehler!",
    "You earned {amount}!": "Du hast {amount} verdient!",
    "Players {players} share the win!": "Spieler {players} teilen sich den Sieg!",
    "Player {player} wins!": "Spieler {player} gewinnt!",
    "Game over": "Spiel vorbei",
    "Score": "Ergebnis",
    "Operations": "Operationen",
    "Specialist cards": "Spezialistenkarten",
    "Time left": "Restzeit",
    "Time": "Zeit",
    "{seconds} s": "{seconds} s",
    # play/page/tools.js
    "That could not be loaded. Check your connection, and reload the page.": (
        "Das ließ sich nicht laden. Prüfe deine Verbindung und lade die Seite neu."
    ),
    # play/wiring.py
    "Buzzer": "Summer",
    "Screen data": "Display-Daten",
    "Screen clock": "Display-Takt",
    # play/page/pico.js
    "Making your file…": "Deine Datei wird erstellt …",
    "Download the file": "Datei herunterladen",
    "Hold the board’s BOOTSEL (or BOOT) button down while you plug in its USB cable.": (
        "Halte die Taste BOOTSEL (oder BOOT) der Platine gedrückt, während du ihr USB-Kabel einsteckst."
    ),
    "A drive called RPI-RP2 or RP2350 appears. Drag {name} onto it.": (
        "Ein Laufwerk namens RPI-RP2 oder RP2350 erscheint. Zieh {name} darauf."
    ),
    "The drive goes away, and the game starts.": "Das Laufwerk verschwindet, und das Spiel startet.",
    "This file is for the {model}.": "Diese Datei ist für die Platine {model}.",
    "Its cards: {names}.": "Ihre Karten: {names}.",
    "It replaces all the files on the board, saved games and records too.": (
        "Sie ersetzt alle Dateien auf der Platine, auch Spielstände und Rekorde."
    ),
    # play/page/printing.js
    "Print the kit": "Bastelbögen drucken",
    "Laying out the pages…": "Die Seiten werden erstellt …",
    "All": "Alle",
    "None": "Keine",
    "In the print window, keep the scale at 100% and print on one side. Then check the ruler.": (
        "Lass im Druckfenster die Größe auf 100 % und drucke einseitig. Prüfe dann das Lineal."
    ),
    "Paper": "Papier",
    "Size of the patient": "Größe des Patienten",
    "{count} page": "{count} Seite",
    "{count} pages": "{count} Seiten",
    # play/pico_file.py
    "The {model} cannot be loaded from one file.": (
        "Die Platine {model} lässt sich nicht mit einer einzigen Datei bespielen."
    ),
    "Choose a Pico in Design, or download your design and use “operation flash”.": (
        "Wähle unter „Gestalten“ einen Pico, oder lade deinen Entwurf herunter und nimm „operation flash“."
    ),
    "This board needs a MicroPython that is made for its size of flash.": (
        "Diese Platine braucht ein MicroPython, das zur Größe ihres Flash-Speichers passt."
    ),
    "If it is a Pico 2, choose that in Design. Otherwise use “operation build --uf2” with --micropython.": (
        "Ist es ein Pico 2, wähle ihn unter „Gestalten“. Sonst nimm „operation build --uf2“"
        " mit --micropython."
    ),
    "This computer has no MicroPython for the {model} yet.": (
        "Dieser Computer hat noch kein MicroPython für die Platine {model}."
    ),
    "Download your design and use “operation build --uf2”, which fetches it.": (
        "Lade deinen Entwurf herunter und nimm „operation build --uf2“: Das holt es."
    ),
    # play/session.py
    "The design has a fault to mend first.": "Zuerst muss ein Fehler im Entwurf behoben werden.",
    # site/in_browser/pico_file.py
    "This site was built without MicroPython for the {model}.": (
        "Diese Website wurde ohne MicroPython für die Platine {model} erstellt."
    ),
    "Ask whoever runs the site to add it.": "Bitte die Person, die die Website betreut, es hinzuzufügen.",
    "Ask for it to be added, or choose one of: {models}.": (
        "Bitte darum, es hinzuzufügen, oder wähle eine von diesen: {models}."
    ),
    # site/page/offline.js
    "There is a new version of this page.": "Es gibt eine neue Version dieser Seite.",
    "Reload": "Neu laden",
    # play/page/saves.js
    "This browser’s storage is full or switched off. Play goes on, unsaved.": (
        "Der Speicher dieses Browsers ist voll oder abgeschaltet. Das Spiel geht ungespeichert weiter."
    ),
    # site/page/start.js
    "The game could not be loaded, or has stopped. Reload the page, in an up-to-date browser.": (
        "Das Spiel ließ sich nicht laden oder wurde angehalten. Lade die Seite in einem aktuellen Browser "
        "neu."
    ),
    # designer/board_edits.py
    "{board}, with no screen or buttons": "{board}, ohne Display und Tasten",
    "{board}, with the older wiring": "{board}, mit der älteren Verkabelung",
    "Another board": "Eine andere Platine",
    # designer/draft.py
    "Operation {number}": "Operation {number}",
    "Surgeon": "Chirurg",
    "This board has too few pins for a wire to each hole, so they share one.": (
        "Diese Platine hat zu wenige Pins für ein Kabel pro Loch, darum teilen sich alle eines."
    ),
    "That hole has no room for the rubber band, so the card keeps its part.": (
        "In diesem Loch ist kein Platz für den Gummiring, darum behält die Karte ihr Teil."
    ),
    "That part did not fit its hole, so the hole has taken the part's shape.": (
        "Dieses Teil passte nicht in sein Loch, darum hat das Loch jetzt seine Form."
    ),
    # designer/part_titles.py
    "Apple": "Apfel",
    "Rubber band": "Gummiring",
    "Battery": "Batterie",
    "Bolt": "Schraube",
    "Bone": "Knochen",
    "Bread": "Brot",
    "Light bulb": "Glühbirne",
    "Butterfly": "Schmetterling",
    "Microchip": "Mikrochip",
    "Cog": "Zahnrad",
    "Drop of water": "Wassertropfen",
    "Fish": "Fisch",
    "Heart": "Herz",
    "Horse": "Pferd",
    "Door key": "Schlüssel",
    "Ice lolly": "Eis am Stiel",
    "Magnet": "Magnet",
    "Moon": "Mond",
    "Nut": "Schraubenmutter",
    "Pencil": "Bleistift",
    "Ribs": "Rippen",
    "Spanner": "Schraubenschlüssel",
    "Coil spring": "Sprungfeder",
    "Star": "Stern",
    "Wishbone": "Wunschknochen",
    # designer/view.py
    "A wire for each hole": "Ein Kabel pro Loch",
    "One wire for all the holes": "Ein Kabel für alle Löcher",
    "No screen": "Kein Display",
    # play/page/design/cards.js
    "Card {number}: {column}": "Karte {number}: {column}",
    "Move card {number} up": "Karte {number} nach oben",
    "Move card {number} down": "Karte {number} nach unten",
    "Remove card {number}": "Karte {number} löschen",
    "Draw it by hand": "Selbst malen",
    "My picture…": "Mein Bild …",
    # play/page/design/findings.js
    "Ready to play.": "Bereit zum Spielen.",
    "{file}, line {line}": "{file}, Zeile {line}",
    "{count} fault to mend.": "{count} Fehler ist zu beheben.",
    "{count} faults to mend.": "{count} Fehler sind zu beheben.",
    "It works, with {count} warning.": "Es funktioniert, mit {count} Warnung.",
    "It works, with {count} warnings.": "Es funktioniert, mit {count} Warnungen.",
    # play/page/design/main.js
    "A card and its hole are added.": "Eine Karte und ihr Loch wurden hinzugefügt.",
    "{name} is removed.": "„{name}“ wurde gelöscht.",
    "{name} is now card {number}.": "„{name}“ ist jetzt Karte {number}.",
    "It can be played once the faults are mended.": "Du kannst spielen, sobald die Fehler behoben sind.",
    "A new design. The one before is under “My designs”.": (
        "Ein neuer Entwurf. Der vorige steht unter „Meine Entwürfe“."
    ),
    # play/page/design/patient.js
    "The nose is at x {x}, y {y}.": "Die Nase ist bei x {x}, y {y}.",
    "Hole {number} is at x {x}, y {y}, and is {width} by {height} mm.": (
        "Loch {number} ist bei x {x}, y {y} und misst {width} mal {height} mm."
    ),
    # play/page/design/screen.html
    "Undo": "Rückgängig",
    "Redo": "Wiederholen",
    "New": "Neu",
    "Open…": "Öffnen …",
    "Download": "Herunterladen",
    "Play it": "Spielen",
    "Patient": "Patient",
    "Cards": "Karten",
    "Settings": "Einstellungen",
    "Files": "Dateien",
    "The text has a mistake. Mend it under Files, or press Undo. Nothing is lost.": (
        "Der Text hat einen Fehler. Behebe ihn unter „Dateien“ oder drücke „Rückgängig“. Nichts geht "
        "verloren."
    ),
    "Who is ill?": "Wer ist krank?",
    "Bear": "Bär",
    "Robot": "Roboter",
    "Blank sheet": "Leeres Blatt",
    "Holes and nose": "Löcher und Nase",
    "Drag a hole or the nose to move it, and a corner to resize it. Or use the arrow keys, with Shift "
    "to resize.": (
        "Zieh ein Loch oder die Nase zum Verschieben, eine Ecke für die Größe. Oder nimm die Pfeiltasten, "
        "mit Umschalt für die Größe."
    ),
    "Selected": "Auswahl",
    "x (mm)": "x (mm)",
    "y (mm)": "y (mm)",
    "Width": "Breite",
    "Height": "Höhe",
    "Add a hole": "Loch hinzufügen",
    "Remove this hole": "Dieses Loch löschen",
    "Each hole has a card. Name it under Cards.": "Jedes Loch hat eine Karte. Benenne sie unter „Karten“.",
    "What is wrong": "Was tut weh",
    "Who cures it": "Wer heilt es",
    "Verb": "Verb",
    "Doctor’s fee": "Honorar Doktor",
    "Specialist’s fee": "Honorar Spezialist",
    "Part": "Teil",
    "Add a card": "Karte hinzufügen",
    "The build": "Der Aufbau",
    "Board": "Platine",
    "Screen": "Display",
    "Foil": "Folie",
    "One wire is less work. With a wire for each hole, the game can tell which hole was touched.": (
        "Ein Kabel macht weniger Arbeit. Mit einem Kabel pro Loch erkennt das Spiel, welches Loch berührt "
        "wurde."
    ),
    "The game": "Das Spiel",
    "Language": "Sprache",
    "Currency": "Währung",
    "Pins, sounds and the virus cards are in the text, under Files.": (
        "Pins, Töne und Viruskarten stehen im Text, unter „Dateien“."
    ),
    "Download one file:": "Eine Datei herunterladen:",
    "Back to the starting files": "Zurück zu den Startdateien",
    "My designs": "Meine Entwürfe",
    "Previous design": "Voriger Entwurf",
    "Next design": "Nächster Entwurf",
    "This design’s pictures": "Bilder dieses Entwurfs",
    "Press a picture to open its design. They are kept in this browser only, so download yours.": (
        "Drücke auf ein Bild, um den Entwurf zu öffnen. Sie liegen nur in diesem Browser, also lade deinen "
        "herunter."
    ),
    # play/page/design/settings.js
    "As in the text": "Wie im Text",
    # play/page/design/sheet.js
    "Hole {number}: {name}": "Loch {number}: {name}",
    # play/page/design/transfer.js
    "{name} is added.": "„{name}“ wurde hinzugefügt.",
    "Downloaded. Open that file to carry on anywhere.": (
        "Heruntergeladen. Öffne diese Datei, um überall weiterzumachen."
    ),
    "Opening {name}…": "„{name}“ wird geöffnet…",
    "Opened as a new design.": "Als neuer Entwurf geöffnet.",
    "Opened as {count} new designs.": "Als {count} neue Entwürfe geöffnet.",
    # play/page/design/work.js
    "Redone.": "Wiederhergestellt.",
    # a real board on the big screen
    "Choose a game on the board.": "Wähl am Gerät ein Spiel.",
    "Follow the board’s screen.": "Folge dem Display am Gerät.",
    "Don’t touch the edge!": "Berühre nicht den Rand!",
    "Full screen": "Vollbild",
    "Disconnect": "Trennen",
    "Best scores in {seconds} s": "Bestenliste für {seconds} s",
    "Go! Push a virus along the {path}, then press Space.": (
        "Los! Schieb ein Virus auf dem Weg „{path}“ und drück dann die Leertaste."
    ),
    "Go! Take {name} out, then press Space.": "Los! Hol „{name}“ heraus und drück dann die Leertaste.",
    "Go! Press Space when {name} is done.": "Los! Drück die Leertaste, wenn „{name}“ geschafft ist.",
    "Lift the tweezers clear, and look for foil that touches a wire.": (
        "Heb die Pinzette ab und such nach Folie, die einen Draht berührt."
    ),
    "Free play on the real patient.": "Freies Spiel am echten Patienten.",
    "Tweezers ready? Press Space with your other hand to begin.": (
        "Pinzette bereit? Drück zum Start mit der anderen Hand die Leertaste."
    ),
    "NEXT picks another part.": "NEXT wählt ein anderes Teil.",
    "Contact {contacts} is closed.": "Kontakt {contacts} ist geschlossen.",
    "Contacts {contacts} are closed.": "Die Kontakte {contacts} sind geschlossen.",
    "Player {player} · Specialist": "Spieler {player} · Spezialist",
    "This browser has no Web Serial, so it cannot reach a board. Open this page in Chrome or Edge on "
    "a computer, by https or on localhost. Or run “operation play --connect auto”, which works in any"
    " browser.": (
        "Dieser Browser hat kein Web Serial und erreicht darum keine Platine. Öffne diese Seite in Chrome"
        " oder Edge auf einem Computer, über https oder auf localhost. Oder starte „operation play "
        "--connect auto“, das geht in jedem Browser."
    ),
    "No board was chosen. If yours was not in the list, try another cable: some only charge.": (
        "Keine Platine gewählt. Stand deine nicht in der Liste, nimm ein anderes Kabel: Manche laden nur."
    ),
    "Plug the board in by USB, and close Thonny.": "Steck die Platine per USB an und schließ Thonny.",
    "Connected. This page plays the game, on the real patient.": (
        "Verbunden. Diese Seite leitet das Spiel am echten Patienten."
    ),
    "Connected. The board plays the game, and this page shows it.": (
        "Verbunden. Die Platine leitet das Spiel, und diese Seite zeigt es."
    ),
    "Buzz on this computer too": "Auch auf diesem Computer summen",
    "A real patient on the big screen": "Ein echter Patient auf der großen Leinwand",
    "A board with no screen": "Eine Platine ohne Display",
    "It buzzes by itself, and this page deals, times and scores. Your free hand presses Space for OK.": (
        "Sie summt von selbst, und diese Seite gibt die Karten, stoppt die Zeit und zählt. Deine freie "
        "Hand drückt die Leertaste für OK."
    ),
    "A board with its own screen": "Eine Platine mit eigenem Display",
    "This page becomes its scoreboard, with the best scores.": (
        "Diese Seite wird zu ihrer Anzeigetafel, mit Bestenliste."
    ),
    "Choose the board": "Platine wählen",
    "Real patient": "Echter Patient",
    "Not connected": "Nicht verbunden",
    "Calling the board…": "Die Platine wird gerufen …",
    "The board is unplugged. Plug it in again: no score is lost.": (
        "Die Platine ist ausgesteckt. Steck sie wieder an: Kein Punkt geht verloren."
    ),
    "The board’s port will not open. Close Thonny, and any other program or tab that uses it.": (
        "Der Anschluss der Platine lässt sich nicht öffnen. Schließ Thonny und alle Programme und Tabs, "
        "die ihn benutzen."
    ),
    "Another tab has the board now. Connect brings it back.": (
        "Ein anderer Tab hat jetzt die Platine. „Verbinden“ holt sie zurück."
    ),
    "The board does not answer. Press its OK button to wake it, or unplug it and plug it in again. If"
    " it stays silent, load the newest game onto it.": (
        "Die Platine antwortet nicht. Weck sie mit ihrer OK-Taste, oder steck sie aus und wieder an. "
        "Bleibt sie stumm, spiel das neueste Spiel auf."
    ),
    "The board has an older version of the game. Disconnect, and load the newest game onto it.": (
        "Auf der Platine ist eine ältere Version des Spiels. Trenne sie und spiel die neueste auf."
    ),
    "The game is not running: the board shows >>>. Unplug it and plug it in again. If that does not "
    "start the game, load the game onto it.": (
        "Das Spiel läuft nicht: Die Platine zeigt >>>. Steck sie aus und wieder an. Startet das Spiel "
        "dann nicht, spiel es auf."
    ),
    "That does not sound like the game. Choose another port, or load the game onto this board. It "
    "said: {quote}": (
        "Das klingt nicht nach dem Spiel. Wähl einen anderen Anschluss, oder spiel das Spiel auf diese "
        "Platine. Sie sagte: {quote}"
    ),
    "Hold the real tweezers in one hand. The other presses Space for OK.": (
        "Halte die echte Pinzette in einer Hand. Die andere drückt die Leertaste für OK."
    ),
    "Press it to begin a try, and again when the part is out.": (
        "Drück sie zum Start eines Versuchs, und noch einmal, wenn das Teil draußen ist."
    ),
    # play/page/design/adding.js
    "Design {number}": "Entwurf {number}",
    # play/page/design/gallery.js
    "Remove {name}": "{name} entfernen",
    # play/page/design/list.js
    "The design’s name": "Name des Entwurfs",
    "Open {name}": "{name} öffnen",
    "Copy": "Kopieren",
    "Copy {name}": "{name} kopieren",
    "Delete": "Löschen",
    "Delete {name}": "{name} löschen",
    "Not kept: download it": "Nicht gespeichert: lade ihn herunter",
    "Delete {name} for good, with its pictures, its game and its records?": (
        "„{name}“ endgültig löschen, samt Bildern, Spielstand und Rekorden?"
    ),
    # play/page/design/pictures.js
    "{name} has over {most} megapixels.": "„{name}“ hat über {most} Megapixel.",
    "{name} is damaged, or is not a picture that this browser can read.": (
        "„{name}“ ist beschädigt oder kein Bild, das dieser Browser lesen kann."
    ),
    "Export it as a PNG or JPEG, and choose that.": "Exportiere es als PNG oder JPEG und wähle diese Datei.",
}
