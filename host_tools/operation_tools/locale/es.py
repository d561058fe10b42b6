"""Spanish for the page and the kit. A new phrase can go at the end: the order does not matter."""

PHRASES = {
    # kit/boards.py
    "Parts go here": "Deja aquí las piezas",
    "cut out": "recorta",
    # kit/book.py
    "A home-built game. It is unofficial, and not connected with Hasbro.": (
        "Un juego casero. No es oficial ni tiene relación con Hasbro."
    ),
    "Tick each one off as you find it.": "Marca cada cosa cuando la encuentres.",
    "Cut along black lines, solid or dashed. Fold along dotted ones. Unplug the board while you wire it.": (
        "Corta por las líneas negras, continuas o de rayas. Dobla por las de puntos. Desenchufa la placa "
        "para cablearla."
    ),
    "The numbers are millimetres from the top left corner, as in the deck file's HOLES and NOSE_AT.": (
        "Los números son milímetros desde la esquina superior izquierda, como HOLES y NOSE_AT en el archivo"
        " de la baraja."
    ),
    "Glue it on the lid. An adult cuts along the dashed lines.": (
        "Pégalo en la tapa. Un adulto corta por las líneas de rayas."
    ),
    "Colour it, and use it in place of the printed patient.": (
        "Coloréalo y úsalo en lugar del paciente impreso."
    ),
    "A mirror image, to glue beneath the lid. Grey is foil, and a brown line is a wire's bare end.": (
        "Imagen en espejo, para pegar bajo la tapa. Lo gris es aluminio; la línea marrón, la punta pelada "
        "de un cable."
    ),
    "Lay each one on foil, and cut round both together. Keep the tail, and leave the middle whole.": (
        "Pon cada una sobre papel de aluminio y recorta los dos a la vez. Conserva la lengüeta y deja el "
        "centro entero."
    ),
    "Glue it on thick card. A wall stands on each green line, and a post in each cross.": (
        "Pégalo en cartón grueso. Va una pared en cada línea verde y un poste en cada cruz."
    ),
    "Glue this page on thin card. Cut out each strip, snip its feet, and fold them outwards. Glue the "
    "green tab over the strip's other end, or over the next strip with the same number.": (
        "Pega esta página en cartulina. Recorta cada tira, haz los cortes de los pies y dóblalos hacia "
        "fuera. Pega la pestaña verde sobre el otro extremo, o sobre la siguiente tira con el mismo número."
    ),
    "Glue this page on thin card, and cut round each part. Fold the strip beside it in half, splay its "
    "two feet, and glue them on the part as a handle. Draw on any blank part. A repeated part is a spare.": (
        "Pega esta página en cartulina y recorta las piezas. Dobla por la mitad la tira de al lado, abre "
        "sus pies y pégalos en la pieza: es su asa. Dibuja en las piezas en blanco. Las repetidas son de "
        "repuesto."
    ),
    "Glue this page on stiff card, and cut round the cross. It folds into a shallow box.": (
        "Pega esta página en cartón rígido y recorta la cruz. Al doblarla, forma una caja baja."
    ),
    "Print on card, or glue on card so that nobody can see through. Cut along the grey lines.": (
        "Imprime o pega en cartulina, para que no se transparente. Corta por las líneas grises."
    ),
    "There is enough to pay every fee exactly, with no change. Cut along the grey lines.": (
        "Hay suficiente para pagar cada premio sin dar cambio. Corta por las líneas grises."
    ),
    "Glue it on a second lid. Line the paths from beneath with one sheet of foil, joined to {pin}.": (
        "Pégalo en otra tapa. Forra los caminos por debajo con una sola hoja de aluminio, unida a {pin}."
    ),
    "Glue it on thick card. The wall stands on the green line, and the viruses start on the circles.": (
        "Pégalo en cartón grueso. La pared va en la línea verde, y los virus salen de los círculos."
    ),
    "Glue this page on thin card. Join the strips by their green tabs into one wall, and fold its feet "
    "outwards. There is a virus for each card, and some spares. Beads of the same size slide better.": (
        "Pega esta página en cartulina. Une las tiras por sus pestañas verdes y dobla los pies hacia fuera."
        " Hay un virus por carta y algunos de repuesto. Unas cuentas del mismo tamaño se deslizan mejor."
    ),
    "A sheet to draw on": "Una hoja para dibujar",
    "The patient, on a grid": "El paciente, con cuadrícula",
    "The patient": "El paciente",
    "The patient, to colour in": "El paciente, para colorear",
    "The underside": "El reverso",
    "Foil templates": "Plantillas del aluminio",
    "The floor": "El fondo",
    "Walls": "Paredes",
    "Parts": "Piezas",
    "Doctor and Specialist cards": "Cartas de Doctor y Experto",
    "Money": "Billetes",
    "Build your own Operation game": "Construye tu juego Operation",
    "Parts list": "Lista de materiales",
    "How to build it": "Cómo se monta",
    "The panel": "El panel",
    "How to play": "Cómo se juega",
    "Keep a steady hand.": "Mantén el pulso firme.",
    "Wall": "Pared",
    "The virus board": "El tablero de los virus",
    "The virus board's floor": "El fondo del tablero de virus",
    "Viruses and their wall": "Los virus y su pared",
    "Virus cards": "Cartas de virus",
    # kit/cards.py
    "{count} point": "{count} punto",
    "{count} points": "{count} puntos",
    "DOCTOR": "DOCTOR",
    "SPECIALIST": "EXPERTO",
    "VIRUS": "VIRUS",
    "Push a virus along this path:": "Empuja un virus. Camino:",
    # kit/circuit.py
    "{count} alkaline cells": "{count} pilas alcalinas",
    "{count} NiMH cells": "{count} pilas NiMH",
    "{count} protected LiPo cell": "{count} batería LiPo protegida",
    "Piezo buzzer": "Zumbador piezo",
    "Magnetic buzzer": "Zumbador magnético",
    "Active buzzer": "Zumbador activo",
    "Active-low buzzer": "Zumbador activo en bajo",
    "Nose LED": "LED de la nariz",
    "Battery gauge": "Medidor de batería",
    "Foil plate (all holes)": "Lámina (todos los huecos)",
    # kit/close_ups.py
    "An adult fits the cells. The diode stops USB from charging them, and its stripe points to the board.": (
        "Un adulto pone las pilas. El diodo impide que el USB las cargue, y su franja mira hacia la placa."
    ),
    "GND rail": "línea GND",
    "The screen ({screen})": "La pantalla ({screen})",
    "Screens have their pins in different orders. Read the labels on yours: swapping GND and VCC can ruin"
    " it.": (
        "El orden de los pines varía según la pantalla. Lee los rótulos de la tuya: invertir GND y VCC "
        "puede estropearla."
    ),
    "Never join this screen's SDA and SCL straight to the board: it pulls them up to 5 V, which harms the"
    " chip. Go by the labels on your level shifter. If the screen is blank or shows only blocks, turn its"
    " contrast knob with a small screwdriver.": (
        "Nunca unas SDA y SCL de esta pantalla directamente a la placa: los sube a 5 V, y eso daña el chip."
        " Guíate por los rótulos de tu conversor de nivel. Si la pantalla está vacía o solo muestra "
        "bloques, ajusta el contraste con un destornillador pequeño."
    ),
    "front": "delante",
    "back": "detrás",
    "contrast": "contraste",
    "Level shifter, {part}": "Conversor de nivel, {part}",
    "The buzzer module": "El módulo zumbador",
    "Read the labels on yours. Feed it from 3V3, never from 5 V: on 5 V it cannot be silenced.": (
        "Lee los rótulos del tuyo. Aliméntalo con 3V3, nunca con 5 V: con 5 V no se puede callar."
    ),
    "The buzzer and its transistor": "El zumbador y su transistor",
    "The diode's stripe points to +. Transistors differ: look up which legs are C, B and E on yours.": (
        "La franja del diodo mira al +. Los transistores varían: consulta qué patas son C, B y E en el tuyo."
    ),
    "Pull-up resistors": "Resistencias pull-up",
    "Add one to each wire that carries this box's letter, at the board's end.": (
        "Añade una, del lado de la placa, a cada cable que lleve la letra de este cuadro."
    ),
    "foil or button": "aluminio o botón",
    "5 V booster": "Elevador de 5 V",
    "Switch off before you plug in USB.": "Apaga antes de enchufar el USB.",
    "Never leave out the diode.": "Nunca omitas el diodo.",
    "Batteries, if you want them": "Pilas, si las quieres",
    "switch": "interruptor",
    "The screen on batteries": "La pantalla con pilas",
    "{pin} has power only from USB. For batteries, take the screen's wire off {pin}, and feed it from a "
    "booster. That works on USB too.": (
        "{pin} solo recibe corriente del USB. Con pilas, quita de {pin} el cable de la pantalla y "
        "aliméntala con un elevador. También funciona con USB."
    ),
    "VCC and HV": "VCC y HV",
    "The battery gauge": "El medidor de batería",
    "Start after the switch, so that it drains nothing when the game is off.": (
        "Conéctalo después del interruptor, para que no gaste nada con el juego apagado."
    ),
    "from IN+ on the booster": "desde IN+ del elevador",
    "its pin": "su pin",
    # kit/cover.py
    "The build guide, docs/build-guide.md, takes you through every step.": (
        "La guía docs/build-guide.md, en inglés, explica cada paso."
    ),
    "Print on one side of the paper, at 100%. Check the ruler on each page that has one.": (
        "Imprime a una cara, al 100 %. Comprueba la regla en cada página que la lleve."
    ),
    "Gather what is on the parts list, and follow the wiring picture. Test it with a scrap of foil.": (
        "Reúne los materiales de la lista y sigue el dibujo de conexiones. Pruébalo con un trozo de aluminio."
    ),
    "Build the patient from the templates, one step at a time.": (
        "Construye el paciente con las plantillas, paso a paso."
    ),
    "Cut out the cards and the money, read the rules, and play.": (
        "Recorta las cartas y los billetes, lee las reglas y juega."
    ),
    "What to do": "Qué hacer",
    "Pages": "Páginas",
    # kit/floor.py
    "Nose": "Nariz",
    "Corner": "Esquina",
    # kit/headers.py
    "{board}, {count} pins": "{board}, {count} pines",
    "{label} (pin {number})": "{label} (pin {number})",
    "Any {chip} board": "Cualquier placa {chip}",
    # kit/money.py
    "BANK OF STEADY HANDS": "BANCO DEL PULSO FIRME",
    "PLAY MONEY": "DINERO DE JUGUETE",
    # kit/page.py
    "Not 100 mm (3 15/16 in) long? Print again at 100%, or Actual size.": (
        "¿No mide 100 mm? Imprime de nuevo al 100 %, o a «Tamaño real»."
    ),
    "Page {number} of {count}": "Página {number} de {count}",
    # kit/panel.py
    "BACK": "BACK",
    "NEXT": "NEXT",
    "OK": "OK",
    "Fold the sides down and tape the corners. The wires leave by the notch at the back.": (
        "Dobla los lados hacia abajo y une las esquinas con cinta. Los cables salen por la muesca de atrás."
    ),
    "Hold your screen against the window first: sizes vary. An adult cuts it. Tape the screen behind.": (
        "Pon primero tu pantalla sobre la ventana: los tamaños varían. Un adulto recorta la ventana. Sujeta"
        " la pantalla detrás con cinta."
    ),
    "For a push button, cut out the circle, and screw the button in.": (
        "Para un pulsador, recorta el círculo y enrosca el pulsador."
    ),
    "For a foil pad, cut the two slits instead. Lay a strip of foil over the grey square, push its ends "
    "through the slits, and tape the wire to one of them. Tap it with the tweezers.": (
        "Para un botón de aluminio, corta solo las dos ranuras. Pon una tira de aluminio sobre el cuadrado "
        "gris, mete sus puntas por las ranuras y sujeta el cable a una de ellas con cinta. Tócalo con las "
        "pinzas."
    ),
    "Draw round your screen's glass here, and cut it out.": (
        "Dibuja aquí el contorno del cristal de tu pantalla y recórtalo."
    ),
    # kit/parts_list.py
    "Guards each foil's pin against static. A foil pad used as a button needs one too.": (
        "Protege de la estática el pin de cada aluminio. Un botón de aluminio también necesita una."
    ),
    "NPN transistor, {part}": "Transistor NPN, {part}",
    "Diode, {part}": "Diodo, {part}",
    "{size} dots, I2C, with four pins.": "{size} píxeles, I2C, con cuatro pines.",
    "Schottky diode, {part}": "Diodo Schottky, {part}",
    "Electronics": "Electrónica",
    "For batteries": "Para usar pilas",
    "Resistor, {ohms}": "Resistencia, {ohms}",
    "Guards the foil's pin against static. Optional for a first try.": (
        "Protege de la estática el pin del aluminio. Es opcional en una primera prueba."
    ),
    "Pull-ups, which keep noise out. One from 3V3 to each of these pins: {pins}.": (
        "Pull-ups, contra el ruido. Una entre 3V3 y cada uno de estos pines: {pins}."
    ),
    "{names}. For the panel, 12 mm ones with leads. With four legs, use opposite corners.": (
        "{names}. Para el panel, de 12 mm y con cables. Si tienen cuatro patas, usa esquinas opuestas."
    ),
    "For the parts that do not sit on the breadboard. They push onto their legs.": (
        "Para los componentes que no van en la protoboard. Se encajan en sus patas."
    ),
    "{size} letters, with a PCF8574 I2C backpack. Its contrast knob needs a small screwdriver.": (
        "{size} caracteres, con un módulo I2C PCF8574. El contraste se ajusta con un destornillador pequeño."
    ),
    "Set of {cells}": "Juego de {cells}",
    "A boost converter, fixed at 5 V, for 300 mA or more, from 2 V upwards.": (
        "Un convertidor elevador de 5 V fijos, para 300 mA o más, que funcione desde 2 V."
    ),
    "Parts list: {board}": "Lista de materiales: {board}",
    "With its pins already soldered on.": "Con los pines ya soldados.",
    "USB cable": "Cable USB",
    "One that carries data: some only charge.": "Que transmita datos: algunos solo cargan.",
    "Breadboard": "Protoboard",
    "With long strips down its sides, for the GND rail.": "Con tiras largas a los lados, para la línea GND.",
    "Jumper wire, male to male": "Cable puente macho-macho",
    "A few spares are counted in.": "Se cuentan algunos de repuesto.",
    "Switches the buzzer. A 2N2222 will also do.": "Activa el zumbador. También sirve un 2N2222.",
    "For the transistor's base.": "Para la base del transistor.",
    "Across the buzzer, to catch its kick when it stops.": (
        "En paralelo con el zumbador, para absorber el pico al apagarse."
    ),
    "OLED screen, {screen}": "Pantalla OLED, {screen}",
    "Slide switch": "Interruptor deslizante",
    "On and off.": "Enciende y apaga.",
    "Stops USB from charging the cells.": "Impide que el USB cargue las pilas.",
    "Stranded wire, {length} cm": "Cable flexible, {length} cm",
    "Bare, blunt ones. Paint and plastic tips do not conduct.": (
        "De metal desnudo y sin punta. La pintura y el plástico no conducen."
    ),
    "For the tweezers. Solid wire snaps.": "Para las pinzas. El cable rígido se parte.",
    "From the foil to the board.": "Del aluminio a la placa.",
    "Box with a flat lid": "Caja con tapa plana",
    "At least {size}. The second lid is only for the virus game.": (
        "De {size} como mínimo. La segunda tapa es solo para el juego Virus."
    ),
    "Spare LED and wire": "Otro LED y otro cable",
    "Only for the second lid.": "Solo para la segunda tapa.",
    "Sheet of corrugated card": "Plancha de cartón ondulado",
    "At least {size}, for the floor under each lid.": "De {size} como mínimo, para el fondo bajo cada tapa.",
    "Sheet of thin card": "Hoja de cartulina",
    "For the walls, parts and panel: a cereal box.": (
        "Para las paredes, las piezas y el panel: una caja de cereales."
    ),
    "Roll of kitchen foil": "Rollo de papel de aluminio",
    "Or copper tape.": "O cinta de cobre.",
    "Glue stick, PVA glue, tape, scissors": "Pegamento, cola blanca, cinta, tijeras",
    "And a craft knife, for an adult to cut the holes.": "Y un cúter, para que un adulto corte los huecos.",
    "Loop of elastic, two dowels": "Aro de elástico, dos varillas",
    "Small rubber band, two matchsticks": "Goma elástica pequeña, dos fósforos",
    "Red LED, 5 mm": "LED rojo, 5 mm",
    "The nose.": "La nariz.",
    "For the LED.": "Para el LED.",
    "Push button": "Pulsador",
    "Jumper wire, male to female": "Cable puente macho-hembra",
    "Passive, and not magnetic: a magnetic one draws too much for a pin.": (
        "Pasivo y no magnético: uno magnético consume demasiado para un pin."
    ),
    "For the buzzer. Any from 100 to 220 Ω will do.": "Para el zumbador. Sirve cualquiera de 100 a 220 Ω.",
    "A module that works on 3.3 V. It has its own transistor.": (
        "Un módulo que funcione a 3,3 V. Lleva su propio transistor."
    ),
    "A passive one, which only clicks when it is given power.": (
        "Uno pasivo, que solo hace clic al recibir corriente."
    ),
    "In line with the buzzer, to limit its current.": "En serie con el zumbador, para limitar su corriente.",
    "For 3 V. It sounds by itself when it has power.": "Para 3 V. Suena solo al recibir corriente.",
    "Character screen, {screen}": "Pantalla de caracteres, {screen}",
    "A two-way module, for I2C. It keeps the screen's 5 V from the chip.": (
        "Un módulo bidireccional, para I2C. Protege el chip de los 5 V de la pantalla."
    ),
    "Protected LiPo cell, with socket": "Batería LiPo protegida, con conector",
    "Unplug it to charge it, in a LiPo charger.": "Desconéctala para cargarla, en un cargador LiPo.",
    "AA or D, all alike. Never mix old and new.": "AA o D, todas iguales. Nunca mezcles nuevas y usadas.",
    "Battery holder": "Portapilas",
    "With a lid that screws shut.": "Con tapa atornillada.",
    "The gauge's divider, from the cells.": "El divisor del medidor, desde las pilas.",
    "The gauge's divider, to GND.": "El divisor del medidor, hacia GND.",
    "Metal kitchen tongs": "Pinzas de cocina metálicas",
    "Metal tweezers": "Pinzas metálicas",
    "The band, and the posts that it is stretched between.": "La goma y los postes entre los que se estira.",
    "The battery gauge's divider.": "El divisor del medidor de batería.",
    # kit/rules_sheet.py
    "Touch an edge with the tweezers, and the nose lights and the buzzer sounds. It only costs you during"
    " your try.": (
        "Si tocas un borde con las pinzas, la nariz se enciende y suena el zumbador. Solo cuenta durante tu"
        " intento."
    ),
    "A try fails if you touch any edge, even another hole's, if your time runs out, or if you give up.": (
        "Fallas si tocas cualquier borde, aunque sea de otro hueco, si se acaba tu tiempo o si te rindes."
    ),
    "Choose who starts, then take turns clockwise. Players with equal top scores share the win.": (
        "Se elige quién empieza y se juega en el sentido del reloj. Si hay empate, se comparte la victoria."
    ),
    "For a harder game, agree on a time limit before you start. Try 60 seconds for each try.": (
        "Para hacerlo más difícil, se acuerda antes un límite de tiempo. Prueba con 60 segundos por intento."
    ),
    "In every game": "En todos los juegos",
    "Put the part in its hole. There is only {count} Specialist card, so none is dealt.": (
        "Pon la pieza en su hueco. Solo hay {count} carta de Experto, así que no se reparte."
    ),
    "Put every part in its hole. Shuffle the {count} Specialist cards, deal everyone the same number, and"
    " put the rest away. With fewer cards than players, deal none.": (
        "Pon cada pieza en su hueco. Baraja las {count} cartas de Experto, reparte a todos la misma "
        "cantidad y guarda el resto. Si hay menos cartas que jugadores, no repartas ninguna."
    ),
    "Shuffle the Doctor cards into a pile, face down. On your turn, draw the top one and try it.": (
        "Baraja las cartas de Doctor y haz un mazo, boca abajo. En tu turno, toma la de arriba e inténtalo."
    ),
    "Succeed, and the bank pays you the fee on the card, which leaves the game. The best is {name}, at "
    "{fee}.": (
        "Si lo logras, la banca te paga el premio de la carta, que sale del juego. La mejor es «{name}», "
        "con {fee}."
    ),
    "Fail, and the part goes back. Whoever holds that Specialist card may now try, for the fee on that "
    "card, or say no. If you hold it yourself, you get both tries.": (
        "Si fallas, la pieza vuelve a su sitio. Quien tenga su carta de Experto puede intentarlo, por el "
        "premio de esa carta, o pasar. Si la tienes tú, tienes los dos intentos."
    ),
    "If the Specialist succeeds, the Doctor card leaves the game. If nobody does, it goes under the pile,"
    " and the Specialist keeps their card.": (
        "Si el Experto lo logra, la carta de Doctor sale del juego. Si nadie lo logra, va debajo del mazo, "
        "y el Experto conserva su carta."
    ),
    "The next turn goes to the player after the one who drew, whoever the Specialist was.": (
        "Después juega quien sigue al que tomó la carta, sea quien sea el Experto."
    ),
    "When every operation is done, the most money wins.": (
        "Cuando todas las operaciones están hechas, gana quien tenga más dinero."
    ),
    "Classic: 2 to 12 players": "Clásico: de 2 a 12 jugadores",
    "Do every operation, in any order. No cards, no money.": (
        "Haz todas las operaciones, en cualquier orden. Sin cartas ni dinero."
    ),
    "One failure puts every part back. One clean run wins. Can you beat your best time?": (
        "Con un solo fallo, todas las piezas vuelven a su sitio. Ganas con una ronda perfecta. ¿Puedes "
        "batir tu mejor tiempo?"
    ),
    "Solo: 1 player": "Solitario: 1 jugador",
    "Put a virus for each card at the far end of that card's path. Shuffle the virus cards. The youngest "
    "starts, or whoever was last ill.": (
        "Por cada carta, pon un virus en la punta de su camino. Baraja las cartas de virus. Empieza el "
        "menor, o el último que estuvo enfermo."
    ),
    "Turn up the top card. Push a virus along that path and into the stomach, and you win the card.": (
        "Descubre la carta de arriba. Empuja un virus por ese camino hasta el estómago y ganas la carta."
    ),
    "Touch an edge, and the virus stays where it is. The next player carries on, for the same card.": (
        "Si tocas un borde, el virus se queda donde está. Sigue el próximo jugador, por la misma carta."
    ),
    "When all the cards are won, the most points wins.": (
        "Cuando no quedan cartas, gana quien tenga más puntos."
    ),
    "Virus: 2 to 12 players": "Virus: de 2 a 12 jugadores",
    "You have 60 seconds for your whole go, unless you agree on another limit. Only tries use it up.": (
        "Tienes 60 segundos para todo tu turno, salvo que se acuerde otro límite. Solo corren durante los "
        "intentos."
    ),
    "Shuffle the Doctor cards, and try them one by one. Success pays the fee.": (
        "Baraja las cartas de Doctor e inténtalas una a una. Cada acierto paga su premio."
    ),
    "A touch or giving up costs 5 seconds, and the card goes under the pile.": (
        "Tocar un borde o rendirse cuesta 5 segundos, y la carta va debajo del mazo."
    ),
    "Your go ends when the time is out or every operation is done. More money ranks higher, then more "
    "time left. The best five go on the table, with their initials.": (
        "Tu turno acaba al agotarse el tiempo o las operaciones. Cuenta primero el dinero, y luego el "
        "tiempo que sobre. Los cinco mejores entran en la tabla, con sus iniciales."
    ),
    "Challenge: 1 player at a time": "Desafío: de uno en uno",
    "The screen deals, pays and keeps time. To use the cards and money instead, choose Free play.": (
        "La pantalla reparte, paga y mide el tiempo. Si prefieres usar las cartas y los billetes, elige "
        "Juego libre."
    ),
    "OK begins a try. Press it again once you have done it.": (
        "OK empieza un intento. Púlsalo otra vez cuando lo hayas logrado."
    ),
    "The screen and buttons": "La pantalla y los botones",
    "Small parts can choke: keep the game away from children under three.": (
        "Las piezas pequeñas pueden causar asfixia: mantén el juego lejos de los menores de tres años."
    ),
    "An adult fits the cells, the right way round. Never mix old and new cells, or different kinds.": (
        "Un adulto pone las pilas, en el sentido correcto. Nunca mezcles pilas nuevas y usadas, ni de "
        "distinto tipo."
    ),
    "Take out flat cells, and all cells before you store the game. Never short them, and never charge "
    "disposable ones. If the game misbehaves, switch it off and on.": (
        "Saca las pilas gastadas, y todas antes de guardar el juego. Nunca las pongas en cortocircuito ni "
        "cargues las desechables. Si el juego falla, apágalo y enciéndelo."
    ),
    "Play safely": "Juega con seguridad",
    "If the card shows a rubber band, stretch the band from one post to the other.": (
        "Si la carta muestra una goma elástica, estírala de un poste al otro."
    ),
    "This build lights the nose and buzzes. Keep score with the cards and the money.": (
        "Este montaje enciende la nariz y zumba. Lleva la cuenta con las cartas y los billetes."
    ),
    "Choose a banker, who pays the fees and watches the clock.": (
        "Alguien hace de banca: paga los premios y vigila el reloj."
    ),
    "The banker": "La banca",
    "NEXT gives up a try, or says no as the Specialist.": (
        "NEXT sirve para rendirte, o para pasar si eres el Experto."
    ),
    "BACK undoes the last result. Hold it to leave the game.": (
        "BACK anula el último resultado. Mantenlo pulsado para salir del juego."
    ),
    # kit/schematic.py
    "Schematic: {board}": "Esquema: {board}",
    "Each contact is a switch, closed by the tweezers on GND.": (
        "Cada contacto es un interruptor, que cierran las pinzas unidas a GND."
    ),
    "The chip pulls each input up, unless a resistor to 3V3 is shown.": (
        "El chip pone un pull-up en cada entrada, salvo que se dibuje una resistencia a 3V3."
    ),
    "The resistor in line with a contact guards its pin against static.": (
        "La resistencia en serie con un contacto protege su pin de la estática."
    ),
    "CELLS": "PILAS",
    "{cells} (optional)": "{cells} (opcional)",
    "On/off": "Interruptor",
    "For a first try with one hole, you may leave it out.": (
        "En una primera prueba con un solo hueco, puedes omitirla."
    ),
    "Take 5V from {pin} or, for batteries, from the booster: never both.": (
        "Toma los 5V de {pin} o, con pilas, del elevador: nunca de los dos."
    ),
    "{name} button": "Botón {name}",
    "Level shifter": "Conversor de nivel",
    # kit/steps.py
    "Glue the patient in the middle of the lid. An adult cuts out the holes, and the small one for the "
    "nose.": (
        "Pega el paciente en el centro de la tapa. Un adulto recorta los huecos, y el pequeño de la nariz."
    ),
    "Cut out the underside and its holes. Glue it beneath the lid, with the holes lined up.": (
        "Recorta el reverso y sus huecos. Pégalo bajo la tapa, con los huecos alineados."
    ),
    "Prick the foil in the middle of each hole, and snip out to the edge, like a pie. Fold the points up "
    "through the hole and over its edge. Trim them to 3 mm, and glue them down.": (
        "Pincha el aluminio en el centro de cada hueco y corta hasta el borde, como una tarta. Pasa las "
        "puntas por el hueco y dóblalas sobre el borde. Recórtalas a 3 mm y pégalas."
    ),
    "Strip 2 cm from a wire. Lay the strands on the foil, over the brown line, and tape them down hard, "
    "with no glue. Tape the wire to the lid too, and label its far end from the blue tag.": (
        "Pela 2 cm de un cable. Pon los hilos en el aluminio, sobre la línea marrón, y apriétalos bien con "
        "cinta, sin pegamento. Sujeta también el cable a la tapa, y rotula su otra punta según la etiqueta "
        "azul."
    ),
    "Push the LED into the nose from beneath, and tape it. Keep its legs off the foil and off each other.": (
        "Mete el LED en la nariz desde abajo y sujétalo con cinta. Sus patas no deben tocar el aluminio ni "
        "tocarse."
    ),
    "Join each wire through a 1 kΩ resistor to the pin on its tag. The resistor guards the pin from "
    "static. Test every hole now, while you can still reach the foil.": (
        "Une cada cable al pin de su etiqueta a través de una resistencia de 1 kΩ, que lo protege de la "
        "estática. Prueba ahora cada hueco, mientras aún llegas al aluminio."
    ),
    "Glue the floor on thick card. An adult cuts round it, and cuts out the nose's circle.": (
        "Pega el fondo en cartón grueso. Un adulto recorta el contorno y el círculo de la nariz."
    ),
    "Glue the walls on thin card and cut them out. Snip and fold the feet, curl each strip into a ring "
    "with its feet outside, and glue it on the green line with its number. Add the corners.": (
        "Pega las paredes en cartulina y recórtalas. Corta y dobla los pies, curva cada tira en un aro con "
        "los pies por fuera y pégala en la línea verde con su número. Añade las esquinas."
    ),
    "Lay the lid face down. Put the floor on it, walls down, with the LED's wires through its circle and "
    "the others between the walls. Check that each hole has its wall round it, and tape all four sides to"
    " the lid.": (
        "Pon la tapa boca abajo. Coloca encima el fondo, con las paredes hacia abajo, los cables del LED "
        "por su círculo y los demás entre las paredes. Comprueba que cada hueco queda rodeado por su pared,"
        " y une los cuatro lados a la tapa con cinta."
    ),
    "Glue the parts on thin card, cut them out, and glue a handle on each. Drop them in their holes.": (
        "Pega las piezas en cartulina, recórtalas y pega un asa en cada una. Mételas en sus huecos."
    ),
    "Post and rubber band": "Poste y goma elástica",
    "Foil round the edge": "Aluminio en el borde",
    "The patient, on the lid": "El paciente, en la tapa",
    "Resistor, against static": "Resistencia protectora",
    "Scrap of thick card": "Trozo de cartón grueso",
    "Wall, with its feet on the floor": "Pared, con los pies en el fondo",
    "Part, with its handle": "Pieza, con su asa",
    "Wire, taped on the tail": "Cable, en la lengüeta",
    "Pin": "Pin",
    "Cover the grey on the underside with one sheet of foil. Leave the nose's circle bare.": (
        "Cubre lo gris del reverso con una sola hoja de aluminio. Deja libre el círculo de la nariz."
    ),
    "Lay each foil template on foil, and cut round both together. Glue the foil on the grey patch with "
    "the same number. No two pieces may touch.": (
        "Pon cada plantilla sobre papel de aluminio y recorta los dos a la vez. Pega el aluminio en la zona"
        " gris con el mismo número. Ningún trozo debe tocar a otro."
    ),
    "Glue a scrap of thick card under each cross on the floor. An adult pierces both. Glue in a "
    "matchstick with no head, as tall as the wall. Hang the rubber band on one post. Knot it shorter if "
    "it reaches the other without stretching.": (
        "Pega un trozo de cartón grueso bajo cada cruz del fondo. Un adulto perfora los dos. Pega dentro "
        "un fósforo sin cabeza, tan alto como la pared. Cuelga la goma de un poste. Si llega al otro sin "
        "estirarse, acórtala con un nudo."
    ),
    "Make the panel, and fix it beside the patient, where every player can reach it.": (
        "Monta el panel y fíjalo junto al paciente, al alcance de todos los jugadores."
    ),
    # kit/tiles.py
    "Cut along the top and left edges. Glue this over its neighbours, so that the marks meet.": (
        "Corta por los bordes de arriba y de la izquierda. Pega esta página sobre sus vecinas, haciendo "
        "coincidir las marcas."
    ),
    "The next {count} pages make one sheet of {width} × {height} mm. Lay them out like this map.": (
        "Las {count} páginas siguientes forman una hoja de {width} × {height} mm. Colócalas como en este "
        "plano."
    ),
    "Cut each page along its top and left edges. Leave the other two: they lie underneath.": (
        "Corta cada página por los bordes de arriba y de la izquierda. Deja los otros dos: quedan debajo."
    ),
    "Start with A1, and glue a row at a time. Each page covers 10 mm of its neighbours.": (
        "Empieza por A1 y pega fila por fila. Cada página cubre 10 mm de sus vecinas."
    ),
    "Slide each page until the two halves of every round mark meet.": (
        "Desliza cada página hasta juntar las dos mitades de cada marca redonda."
    ),
    # kit/wiring.py
    "On a breadboard, use one long strip marked − or blue. A hole's foil joins its own pin, never the "
    "rail or other foil.": (
        "En una protoboard, usa una tira larga azul o marcada con −. El aluminio de un hueco va a su pin, "
        "nunca a la línea GND ni a otro aluminio."
    ),
    "A spark of static from a finger can kill a pin. The {ohms} resistor guards it: put it at the board's"
    " end of the foil's wire.": (
        "Una chispa de estática puede quemar un pin. La resistencia de {ohms} lo protege: ponla en el cable"
        " del aluminio, del lado de la placa."
    ),
    "Wiring: {board}": "Conexiones: {board}",
    "Unplug the board. This is not a picture of it: find each GPIO on its own pin chart.": (
        "Desenchufa la placa. Este dibujo no la representa: busca cada GPIO en su diagrama de pines."
    ),
    "{name}: see box {letters}": "{name}: ver cuadro {letters}",
    "{name}: see boxes {letters}": "{name}: ver cuadros {letters}",
    "3.3 V": "3,3 V",
    "Ground, to the GND rail": "Tierra, a la línea GND",
    "on a long, bendy wire": "con un cable largo y flexible",
    "The thick black line is the GND rail": "El trazo negro grueso es la línea GND",
    "Unplug the board and lay it chip side up. Count the pins from the top left, as the gold pads here do.": (
        "Desenchufa la placa y ponla con el chip hacia arriba. Cuenta los pines desde arriba a la "
        "izquierda, como en los contactos dorados."
    ),
    "Unplug the board, and lay it with the USB socket's side up. Versions differ, so go by the labels "
    "printed on yours.": (
        "Desenchufa la placa y ponla con el lado del conector USB hacia arriba. Hay varias versiones: "
        "guíate por los rótulos de la tuya."
    ),
    "Keep the pins along the bottom edge out of a breadboard, which would join them together. Use "
    "male-to-female wires.": (
        "No metas los pines del borde inferior en la protoboard: los uniría entre sí. Usa cables "
        "macho-hembra."
    ),
    "short leg on this side": "pata corta a este lado",
    "Batteries": "Pilas",
    "{pin}: not on this board's pins": "{pin}: no está entre los pines de esta placa",
    "Screen {pin}": "{pin} de la pantalla",
    # play/page/alerts.js
    "Warning": "Aviso",
    "Error": "Error",
    "Something needs mending. Save the file to try again.": (
        "Hay algo que corregir. Guarda el archivo para volver a intentarlo."
    ),
    "Something needs mending. Press Design to see where.": (
        "Hay algo que corregir. Pulsa «Diseñar» para ver dónde."
    ),
    "It works, but take care:": "Funciona, pero ten cuidado:",
    "Close": "Cerrar",
    "The connection is lost. Trying again… Is “operation play” still running?": (
        "Se perdió la conexión. Reintentando… ¿Sigue en marcha «operation play»?"
    ),
    "{count} warning": "{count} aviso",
    "{count} warnings": "{count} avisos",
    # play/page/board.js
    "Caught": "Atrapados",
    "Tray": "Bandeja",
    # play/page/coach.js
    "Well done!": "¡Muy bien!",
    "Ouch! That touched the edge.": "¡Ay! Tocaste el borde.",
    "Out of time!": "¡Se acabó el tiempo!",
    "Passed.": "Turno cedido.",
    "Undone.": "Anulado.",
    "Follow the arrows to OUT.": "Sigue las flechas hasta META.",
    "Stretch the band to the other post.": "Estira la goma hasta el otro poste.",
    "Push the virus to the stomach.": "Empuja el virus hasta el estómago.",
    "Press the green OK button to choose this.": "Pulsa el botón verde OK para elegir.",
    "NEXT shows the other choices.": "NEXT muestra más opciones.",
    "NEXT turns the page.": "NEXT pasa la página.",
    "Press OK to finish.": "Pulsa OK para terminar.",
    "You did it!": "¡Lo lograste!",
    "Go! Push the first virus along the {path}.": "¡Ya! Empuja el primer virus del camino «{path}».",
    "Go! Drag {name} along the arrows.": "¡Ya! Arrastra «{name}» siguiendo las flechas.",
    "A try cannot begin while the tweezers touch an edge. Let go, then grab the part.": (
        "No se puede empezar mientras las pinzas tocan un borde. Suelta y luego agarra la pieza."
    ),
    "NEXT switches that edge off.": "NEXT desactiva ese borde.",
    "Leave the game? Press OK to leave, or hold it to stay.": (
        "¿Salir del juego? Pulsa OK para salir, o mantenlo pulsado para seguir."
    ),
    "Leave the game? Press OK to leave, or {button} to stay.": (
        "¿Salir del juego? Pulsa OK para salir, o {button} para seguir."
    ),
    "The patient is cured!": "¡El paciente está curado!",
    "Press OK to go on.": "Pulsa OK para continuar.",
    "Free play: drag any part out. Press an empty hole to refill it.": (
        "Juego libre: saca la pieza que quieras. Pulsa un hueco vacío para rellenarlo."
    ),
    "{button} ends it.": "{button} para terminar.",
    "The wiring test is done. Press OK for the menu.": (
        "La prueba de cables terminó. Pulsa OK para ir al menú."
    ),
    "Press on each shiny edge, then each button. Hold {button} to leave.": (
        "Pulsa cada borde brillante y luego cada botón. Mantén {button} para salir."
    ),
    "You are on the table!": "¡Entras en la tabla!",
    "Sign it: NEXT changes the letter, and OK keeps it.": "Firma: NEXT cambia la letra y OK la guarda.",
    "OK on the first blank skips your initials.": "Para no firmar, pulsa OK en el primer espacio.",
    "NEXT starts the next player’s go.": "NEXT empieza el turno del siguiente jugador.",
    "See who holds which Specialist cards.": "Mira quién tiene cada carta de Experto.",
    "Press OK if that is right.": "Pulsa OK si está bien.",
    "NEXT changes the answer.": "NEXT cambia la respuesta.",
    "Grab the first virus on the {path} to begin.": "Agarra el primer virus del camino «{path}».",
    "Grab {name} to begin.": "Agarra «{name}» para empezar.",
    "Grab any part to begin. One slip puts them all back!": (
        "Agarra cualquier pieza para empezar. ¡Un fallo y vuelven todas!"
    ),
    "Your turn, Player {player}.": "Te toca, Jugador {player}.",
    "Player {player}, you are the Specialist: the fee is now {fee}.": (
        "Jugador {player}, eres el Experto: ahora el premio es de {fee}."
    ),
    "NEXT declines.": "NEXT para pasar.",
    "It’s out! Pick it up again, and drop it in the tray.": (
        "¡Salió! Agárrala otra vez y déjala en la bandeja."
    ),
    "Wait for it… Your try is about to begin.": "Espera… Tu intento está a punto de empezar.",
    "It’s out! Press Space to drop it in the tray.": "¡Salió! Pulsa Espacio para dejarla en la bandeja.",
    "It’s out! Now drop it in the tray.": "¡Salió! Ahora déjala en la bandeja.",
    "Steer with the arrow keys.": "Muévete con las teclas de flecha.",
    "Don’t touch the shiny edge!": "¡No toques el borde brillante!",
    "The power is off. Switch it on to carry on where you were.": (
        "El juego está apagado. Enciéndelo para seguir donde estabas."
    ),
    "Zzz… Press OK or grab a part to wake the game up.": (
        "Zzz… Pulsa OK o agarra una pieza para despertar el juego."
    ),
    "Zzz… Grab a part to wake the game up.": "Zzz… Agarra una pieza para despertar el juego.",
    # play/page/files.js
    "{name} is over 25 MB.": "{name} ocupa más de 25 MB.",
    "Save a smaller copy.": "Guarda una copia más pequeña.",
    "This browser’s storage is full or switched off. Download your design, or it will be lost.": (
        "El almacenamiento de este navegador está lleno o desactivado. Descarga tu diseño, o se perderá."
    ),
    "{name} was deleted in another tab.": "Se borró «{name}» en otra pestaña.",
    "Use my design": "Usar mi diseño",
    "My design": "Mi diseño",
    "The starting files": "Los archivos iniciales",
    "The files on the disk have changed, so they are used. Your design is still in the list.": (
        "Los archivos del ordenador han cambiado, así que se usan esos. Tu diseño sigue en la lista."
    ),
    # play/page/header.js
    "The sound is off in the game’s menu.": "El sonido está apagado en el menú del juego.",
    "The sound is off in the board file.": "El sonido está apagado en el archivo de la placa.",
    # play/page/index.html
    "Operation: the virtual board": "Operation: el tablero virtual",
    "The parts": "Las piezas",
    "The part in play": "La pieza en juego",
    "BZZZ!": "¡BZZZ!",
    "Power": "Energía",
    "ON": "ON",
    "OFF": "OFF",
    "Sound": "Sonido",
    "Inside": "Interior",
    "Help": "Ayuda",
    "Make your own": "Crea el tuyo",
    "The game’s screen and buttons": "La pantalla y los botones del juego",
    "This build has no screen.": "Este montaje no tiene pantalla.",
    "Enter": "Intro",
    "Scoreboard": "Marcador",
    "Have you a steady hand?": "¿Tienes buen pulso?",
    "Press OK to set up a game.": "Pulsa OK para preparar una partida.",
    "Drag a part along its tunnel. Don’t touch the shiny edge!": (
        "Arrastra una pieza por su túnel. ¡No toques el borde brillante!"
    ),
    "Drop it in the tray.": "Déjala en la bandeja.",
    "No mouse? Space picks a part up, and the arrow keys steer it.": (
        "¿Sin ratón? Espacio agarra una pieza y las flechas la mueven."
    ),
    "Best scores": "Mejores marcas",
    "Inside the game": "El juego por dentro",
    "Pins": "Pines",
    "A pull-up holds each input at 1, until the tweezers or a button join it to ground.": (
        "Un pull-up mantiene cada entrada en 1, hasta que las pinzas o un botón la unen a tierra."
    ),
    "Events": "Eventos",
    "Design": "Diseñar",
    "Print": "Imprimir",
    "Load a Pico": "Cargar una Pico",
    "Connect": "Conectar",
    "Getting the patient ready…": "Preparando al paciente…",
    "This page needs JavaScript and a web server. It cannot be opened as a file.": (
        "Esta página necesita JavaScript y un servidor web. No se puede abrir como un archivo."
    ),
    "Got it": "Entendido",
    "Your pointer or finger is the tweezers. Drag a part along its tunnel, then drop it in the tray. If "
    "it touches the shiny edge, the nose lights up.": (
        "Tu puntero o tu dedo hace de pinzas. Arrastra una pieza por su túnel y déjala en la bandeja. Si "
        "toca el borde brillante, la nariz se enciende."
    ),
    "In a game, a touch ends your try. The more a part pays, the harder its tunnel.": (
        "En una partida, un toque termina tu intento. Cuanto más paga una pieza, más difícil es su túnel."
    ),
    "Stretch the rubber band to its other post.": "Estira la goma elástica hasta su otro poste.",
    "OK: choose, or begin a try": "OK: elegir, o empezar un intento",
    "NEXT: the next choice, or give up a try": "NEXT: la siguiente opción, o rendirse",
    "BACK: go back, or undo": "BACK: volver, o anular",
    "Hold it to leave the game": "Mantenlo pulsado para salir del juego",
    "Space": "Espacio",
    "Pick the part up; drop it in the tray": "Agarrar la pieza; dejarla en la bandeja",
    "Steer": "Mover",
    "Sound off or on": "Quitar o poner el sonido",
    "Tab": "Tab",
    "Move between the switches and the parts": "Pasar de los interruptores a las piezas",
    "Classic": "Clásico",
    "Take turns to remove the part on the card, for its fee. If you slip, its Specialist may try for a "
    "higher fee. The most money wins.": (
        "Por turnos, saca la pieza de la carta para ganar su premio. Si fallas, su Experto puede intentarlo"
        " por un premio mayor. Gana quien tenga más dinero."
    ),
    "Solo": "Solitario",
    "Take every part out, in any order, against the clock. One slip puts them all back.": (
        "Saca todas las piezas, en cualquier orden, contra el reloj. Un fallo y vuelven todas."
    ),
    "Virus": "Virus",
    "Push a virus all the way to the stomach. If you slip, the next player carries on from there. The "
    "most points wins.": (
        "Empuja un virus hasta el estómago. Si fallas, el siguiente jugador sigue desde ahí. Gana quien "
        "tenga más puntos."
    ),
    "Challenge": "Desafío",
    "Earn as much as you can before your time is up. A slip costs 5 seconds. The best five go on the "
    "table.": (
        "Gana todo lo que puedas antes de que se acabe tu tiempo. Un fallo cuesta 5 segundos. Los cinco "
        "mejores entran en la tabla."
    ),
    "Free play": "Juego libre",
    "No cards and no score: just practise.": "Sin cartas ni puntos: solo practica.",
    # play/page/link.js
    "The connection is lost.": "Se perdió la conexión.",
    "Try again.": "Inténtalo de nuevo.",
    # play/page/main.js
    "Your try has begun, so NEXT gives up the whole run. Press it again to do that.": (
        "Tu intento ya empezó, así que NEXT abandona toda la ronda. Púlsalo otra vez para hacerlo."
    ),
    "Not yet!": "¡Todavía no!",
    "Not that one!": "¡Esa no!",
    # play/page/pieces.js
    "OUT": "META",
    # play/page/scoreboard.js
    "Player {player} · Specialist: {title}": "Jugador {player} · Experto: {title}",
    "Player {player} · Doctor": "Jugador {player} · Doctor",
    "Player {player}": "Jugador {player}",
    "A clean run!": "¡Una ronda perfecta!",
    "You earned {amount}!": "¡Ganaste {amount}!",
    "Players {players} share the win!": "¡Los jugadores {players} comparten la victoria!",
    "Player {player} wins!": "¡Gana el jugador {player}!",
    "Game over": "Fin de la partida",
    "Score": "Puntuación",
    "Operations": "Operaciones",
    "Specialist cards": "Cartas de Experto",
    "Time left": "Tiempo restante",
    "Time": "Tiempo",
    "{seconds} s": "{seconds} s",
    # play/page/tools.js
    "That could not be loaded. Check your connection, and reload the page.": (
        "No se pudo cargar. Revisa tu conexión y recarga la página."
    ),
    # play/wiring.py
    "Buzzer": "Zumbador",
    "Screen data": "Datos de pantalla",
    "Screen clock": "Reloj de pantalla",
    # play/page/pico.js
    "Making your file…": "Creando tu archivo…",
    "Download the file": "Descargar el archivo",
    "Hold the board’s BOOTSEL (or BOOT) button down while you plug in its USB cable.": (
        "Mantén pulsado el botón BOOTSEL (o BOOT) de la placa mientras enchufas su cable USB."
    ),
    "A drive called RPI-RP2 or RP2350 appears. Drag {name} onto it.": (
        "Aparece una unidad llamada RPI-RP2 o RP2350. Arrastra {name} hasta ella."
    ),
    "The drive goes away, and the game starts.": "La unidad desaparece y el juego empieza.",
    "This file is for the {model}.": "Este archivo es para la placa {model}.",
    "Its cards: {names}.": "Sus cartas: {names}.",
    "It replaces all the files on the board, saved games and records too.": (
        "Reemplaza todos los archivos de la placa, también las partidas guardadas y los récords."
    ),
    # play/page/printing.js
    "Print the kit": "Imprimir el kit",
    "Laying out the pages…": "Preparando las páginas…",
    "All": "Todas",
    "None": "Ninguna",
    "In the print window, keep the scale at 100% and print on one side. Then check the ruler.": (
        "En la ventana de impresión, deja la escala al 100 % e imprime a una cara. Luego comprueba la regla."
    ),
    "Paper": "Papel",
    "Size of the patient": "Tamaño del paciente",
    "{count} page": "{count} página",
    "{count} pages": "{count} páginas",
    # play/pico_file.py
    "The {model} cannot be loaded from one file.": "La placa {model} no se puede cargar con un solo archivo.",
    "Choose a Pico in Design, or download your design and use “operation flash”.": (
        "Elige una Pico en «Diseñar», o descarga tu diseño y usa «operation flash»."
    ),
    "This board needs a MicroPython that is made for its size of flash.": (
        "Esta placa necesita un MicroPython hecho para el tamaño de su memoria flash."
    ),
    "If it is a Pico 2, choose that in Design. Otherwise use “operation build --uf2” with --micropython.": (
        "Si es una Pico 2, elígela en «Diseñar». Si no, usa «operation build --uf2» con --micropython."
    ),
    "This computer has no MicroPython for the {model} yet.": (
        "Este equipo aún no tiene MicroPython para la placa {model}."
    ),
    "Download your design and use “operation build --uf2”, which fetches it.": (
        "Descarga tu diseño y usa «operation build --uf2», que lo obtiene."
    ),
    # play/session.py
    "The design has a fault to mend first.": "Primero hay que corregir un error del diseño.",
    # site/in_browser/pico_file.py
    "This site was built without MicroPython for the {model}.": (
        "Este sitio se creó sin MicroPython para la placa {model}."
    ),
    "Ask whoever runs the site to add it.": "Pide a quien administra el sitio que lo añada.",
    "Ask for it to be added, or choose one of: {models}.": (
        "Pide que lo añadan, o elige una de estas: {models}."
    ),
    # site/page/offline.js
    "There is a new version of this page.": "Hay una versión nueva de esta página.",
    "Reload": "Recargar",
    # play/page/saves.js
    "This browser’s storage is full or switched off. Play goes on, unsaved.": (
        "El almacenamiento de este navegador está lleno o desactivado. El juego sigue, sin guardarse."
    ),
    # site/page/start.js
    "The game could not be loaded, or has stopped. Reload the page, in an up-to-date browser.": (
        "El juego no se pudo cargar o se detuvo. Recarga la página en un navegador actualizado."
    ),
    # designer/board_edits.py
    "{board}, with no screen or buttons": "{board}, sin pantalla ni botones",
    "{board}, with the older wiring": "{board}, con las conexiones antiguas",
    "Another board": "Otra placa",
    # designer/draft.py
    "Operation {number}": "Operación {number}",
    "Surgeon": "Cirujano",
    "This board has too few pins for a wire to each hole, so they share one.": (
        "Esta placa no tiene pines para un cable por hueco, así que comparten uno."
    ),
    "That hole has no room for the rubber band, so the card keeps its part.": (
        "En ese hueco no cabe la goma elástica, así que la carta conserva su pieza."
    ),
    "That part did not fit its hole, so the hole has taken the part's shape.": (
        "Esa pieza no cabía en su hueco, así que el hueco ha tomado su forma."
    ),
    # designer/part_titles.py
    "Apple": "Manzana",
    "Rubber band": "Goma elástica",
    "Battery": "Pila",
    "Bolt": "Tornillo",
    "Bone": "Hueso",
    "Bread": "Pan",
    "Light bulb": "Bombilla",
    "Butterfly": "Mariposa",
    "Microchip": "Microchip",
    "Cog": "Engranaje",
    "Drop of water": "Gota de agua",
    "Fish": "Pez",
    "Heart": "Corazón",
    "Horse": "Caballo",
    "Door key": "Llave",
    "Ice lolly": "Helado",
    "Magnet": "Imán",
    "Moon": "Luna",
    "Nut": "Tuerca",
    "Pencil": "Lápiz",
    "Ribs": "Costillas",
    "Spanner": "Llave inglesa",
    "Coil spring": "Resorte",
    "Star": "Estrella",
    "Wishbone": "Hueso de la suerte",
    # designer/view.py
    "A wire for each hole": "Un cable por hueco",
    "One wire for all the holes": "Un cable para todos los huecos",
    "No screen": "Sin pantalla",
    # play/page/design/cards.js
    "Card {number}: {column}": "Carta {number}: {column}",
    "Move card {number} up": "Subir la carta {number}",
    "Move card {number} down": "Bajar la carta {number}",
    "Remove card {number}": "Quitar la carta {number}",
    "Draw it by hand": "Dibujarla a mano",
    "My picture…": "Mi imagen…",
    # play/page/design/findings.js
    "Ready to play.": "Listo para jugar.",
    "{file}, line {line}": "{file}, línea {line}",
    "{count} fault to mend.": "{count} error por corregir.",
    "{count} faults to mend.": "{count} errores por corregir.",
    "It works, with {count} warning.": "Funciona, con {count} aviso.",
    "It works, with {count} warnings.": "Funciona, con {count} avisos.",
    # play/page/design/main.js
    "A card and its hole are added.": "Se añadieron una carta y su hueco.",
    "{name} is removed.": "Se quitó «{name}».",
    "{name} is now card {number}.": "«{name}» es ahora la carta {number}.",
    "It can be played once the faults are mended.": "Podrás jugar cuando corrijas los errores.",
    "A new design. The one before is under “My designs”.": (
        "Un diseño nuevo. El anterior está en «Mis diseños»."
    ),
    # play/page/design/patient.js
    "The nose is at x {x}, y {y}.": "La nariz está en x {x}, y {y}.",
    "Hole {number} is at x {x}, y {y}, and is {width} by {height} mm.": (
        "El hueco {number} está en x {x}, y {y}, y mide {width} por {height} mm."
    ),
    # play/page/design/screen.html
    "Undo": "Deshacer",
    "Redo": "Rehacer",
    "New": "Nuevo",
    "Open…": "Abrir…",
    "Download": "Descargar",
    "Play it": "Jugar",
    "Patient": "Paciente",
    "Cards": "Cartas",
    "Settings": "Ajustes",
    "Files": "Archivos",
    "The text has a mistake. Mend it under Files, or press Undo. Nothing is lost.": (
        "El texto tiene un error. Corrígelo en «Archivos» o pulsa «Deshacer». No se pierde nada."
    ),
    "Who is ill?": "¿Quién está enfermo?",
    "Bear": "Oso",
    "Robot": "Robot",
    "Blank sheet": "Hoja en blanco",
    "Holes and nose": "Huecos y nariz",
    "Drag a hole or the nose to move it, and a corner to resize it. Or use the arrow keys, with Shift "
    "to resize.": (
        "Arrastra un hueco o la nariz para moverlos, y una esquina para cambiar el tamaño. O usa las "
        "flechas, con Mayús para el tamaño."
    ),
    "Selected": "Selección",
    "x (mm)": "x (mm)",
    "y (mm)": "y (mm)",
    "Width": "Ancho",
    "Height": "Alto",
    "Add a hole": "Añadir un hueco",
    "Remove this hole": "Quitar este hueco",
    "Each hole has a card. Name it under Cards.": "Cada hueco tiene una carta. Ponle nombre en «Cartas».",
    "What is wrong": "Qué le pasa",
    "Who cures it": "Quién lo cura",
    "Verb": "Verbo",
    "Doctor’s fee": "Premio del Doctor",
    "Specialist’s fee": "Premio del Experto",
    "Part": "Pieza",
    "Add a card": "Añadir una carta",
    "The build": "El montaje",
    "Board": "Placa",
    "Screen": "Pantalla",
    "Foil": "Aluminio",
    "One wire is less work. With a wire for each hole, the game can tell which hole was touched.": (
        "Un solo cable da menos trabajo. Con un cable por hueco, el juego sabe qué hueco se tocó."
    ),
    "The game": "El juego",
    "Language": "Idioma",
    "Currency": "Moneda",
    "Pins, sounds and the virus cards are in the text, under Files.": (
        "Los pines, los sonidos y las cartas de virus están en el texto, en «Archivos»."
    ),
    "Download one file:": "Descargar un solo archivo:",
    "Back to the starting files": "Volver a los archivos iniciales",
    "My designs": "Mis diseños",
    "Previous design": "Diseño anterior",
    "Next design": "Diseño siguiente",
    "This design’s pictures": "Imágenes de este diseño",
    "Press a picture to open its design. They are kept in this browser only, so download yours.": (
        "Pulsa una imagen para abrir su diseño. Solo se guardan en este navegador, así que descarga el tuyo."
    ),
    # play/page/design/settings.js
    "As in the text": "Como en el texto",
    # play/page/design/sheet.js
    "Hole {number}: {name}": "Hueco {number}: {name}",
    # play/page/design/transfer.js
    "{name} is added.": "Se añadió «{name}».",
    "Downloaded. Open that file to carry on anywhere.": (
        "Descargado. Abre ese archivo para seguir donde quieras."
    ),
    "Opening {name}…": "Abriendo «{name}»…",
    "Opened as a new design.": "Abierto como un diseño nuevo.",
    "Opened as {count} new designs.": "Abiertos como {count} diseños nuevos.",
    # play/page/design/work.js
    "Redone.": "Rehecho.",
    # a real board on the big screen
    "Choose a game on the board.": "Elige un juego en la placa.",
    "Follow the board’s screen.": "Sigue la pantalla de la placa.",
    "Don’t touch the edge!": "¡No toques el borde!",
    "Full screen": "Pantalla completa",
    "Disconnect": "Desconectar",
    "Best scores in {seconds} s": "Mejores marcas en {seconds} s",
    "Go! Push a virus along the {path}, then press Space.": (
        "¡Ya! Empuja un virus del camino «{path}» y pulsa Espacio."
    ),
    "Go! Take {name} out, then press Space.": "¡Ya! Saca «{name}» y pulsa Espacio.",
    "Go! Press Space when {name} is done.": "¡Ya! Pulsa Espacio cuando termines «{name}».",
    "Lift the tweezers clear, and look for foil that touches a wire.": (
        "Aparta las pinzas y busca aluminio que toque un cable."
    ),
    "Free play on the real patient.": "Juego libre con el paciente de verdad.",
    "Tweezers ready? Press Space with your other hand to begin.": (
        "¿Pinzas listas? Pulsa Espacio con la otra mano para empezar."
    ),
    "NEXT picks another part.": "NEXT elige otra pieza.",
    "Contact {contacts} is closed.": "El contacto {contacts} está cerrado.",
    "Contacts {contacts} are closed.": "Los contactos {contacts} están cerrados.",
    "Player {player} · Specialist": "Jugador {player} · Experto",
    "This browser has no Web Serial, so it cannot reach a board. Open this page in Chrome or Edge on "
    "a computer, by https or on localhost. Or run “operation play --connect auto”, which works in any"
    " browser.": (
        "Este navegador no tiene Web Serial, así que no puede hablar con una placa. Abre esta página en "
        "Chrome o Edge en un ordenador, por https o en localhost. O ejecuta «operation play --connect "
        "auto», que funciona en cualquier navegador."
    ),
    "No board was chosen. If yours was not in the list, try another cable: some only charge.": (
        "No se eligió ninguna placa. Si la tuya no estaba en la lista, prueba otro cable: algunos solo "
        "cargan."
    ),
    "Plug the board in by USB, and close Thonny.": "Enchufa la placa por USB y cierra Thonny.",
    "Connected. This page plays the game, on the real patient.": (
        "Conectado. Esta página lleva la partida, con el paciente de verdad."
    ),
    "Connected. The board plays the game, and this page shows it.": (
        "Conectado. La placa lleva la partida y esta página la muestra."
    ),
    "Buzz on this computer too": "Zumbar también en este ordenador",
    "A real patient on the big screen": "Un paciente de verdad en pantalla grande",
    "A board with no screen": "Una placa sin pantalla",
    "It buzzes by itself, and this page deals, times and scores. Your free hand presses Space for OK.": (
        "Zumba por sí sola, y esta página reparte, cronometra y puntúa. Tu mano libre pulsa Espacio para OK."
    ),
    "A board with its own screen": "Una placa con su propia pantalla",
    "This page becomes its scoreboard, with the best scores.": (
        "Esta página pasa a ser su marcador, con las mejores marcas."
    ),
    "Choose the board": "Elegir la placa",
    "Real patient": "Paciente de verdad",
    "Not connected": "Sin conexión",
    "Calling the board…": "Llamando a la placa…",
    "The board is unplugged. Plug it in again: no score is lost.": (
        "La placa está desenchufada. Vuelve a enchufarla: no se pierde ningún punto."
    ),
    "The board’s port will not open. Close Thonny, and any other program or tab that uses it.": (
        "El puerto de la placa no se abre. Cierra Thonny y cualquier otro programa o pestaña que lo use."
    ),
    "Another tab has the board now. Connect brings it back.": (
        "Otra pestaña tiene ahora la placa. «Conectar» la recupera."
    ),
    "The board does not answer. Press its OK button to wake it, or unplug it and plug it in again. If"
    " it stays silent, load the newest game onto it.": (
        "La placa no responde. Despiértala con su botón OK, o desenchúfala y vuelve a enchufarla. Si "
        "sigue callada, cárgale la última versión del juego."
    ),
    "The board has an older version of the game. Disconnect, and load the newest game onto it.": (
        "La placa tiene una versión antigua del juego. Desconéctala y cárgale la última versión."
    ),
    "The game is not running: the board shows >>>. Unplug it and plug it in again. If that does not "
    "start the game, load the game onto it.": (
        "El juego no está en marcha: la placa muestra >>>. Desenchúfala y vuelve a enchufarla. Si el "
        "juego no arranca, cárgalo en la placa."
    ),
    "That does not sound like the game. Choose another port, or load the game onto this board. It "
    "said: {quote}": (
        "Eso no parece el juego. Elige otro puerto o carga el juego en esta placa. Ha dicho: {quote}"
    ),
    "Hold the real tweezers in one hand. The other presses Space for OK.": (
        "Sujeta las pinzas de verdad con una mano. La otra pulsa Espacio para OK."
    ),
    "Press it to begin a try, and again when the part is out.": (
        "Púlsalo para empezar un intento, y otra vez cuando la pieza esté fuera."
    ),
    # play/page/design/adding.js
    "Design {number}": "Diseño {number}",
    # play/page/design/gallery.js
    "Remove {name}": "Quitar {name}",
    # play/page/design/list.js
    "The design’s name": "Nombre del diseño",
    "Open {name}": "Abrir {name}",
    "Copy": "Copiar",
    "Copy {name}": "Copiar {name}",
    "Delete": "Eliminar",
    "Delete {name}": "Eliminar {name}",
    "Not kept: download it": "Sin guardar: descárgalo",
    "Delete {name} for good, with its pictures, its game and its records?": (
        "¿Eliminar «{name}» para siempre, con sus imágenes, su partida y sus récords?"
    ),
    # play/page/design/pictures.js
    "{name} has over {most} megapixels.": "«{name}» tiene más de {most} megapíxeles.",
    "{name} is damaged, or is not a picture that this browser can read.": (
        "«{name}» está dañado, o no es una imagen que este navegador pueda leer."
    ),
    "Export it as a PNG or JPEG, and choose that.": "Expórtalo como PNG o JPEG y elige ese archivo.",
}
