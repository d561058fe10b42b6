"""French for the page and the kit. A new phrase can go at the end: the order does not matter."""

PHRASES = {
    # kit/boards.py
    "Parts go here": "Pose les pièces ici",
    "cut out": "découpe",
    # kit/book.py
    "A home-built game. It is unofficial, and not connected with Hasbro.": (
        "Un jeu fait maison, non officiel et sans lien avec Hasbro."
    ),
    "Tick each one off as you find it.": "Coche chaque élément dès que tu l’as trouvé.",
    "Cut along black lines, solid or dashed. Fold along dotted ones. Unplug the board while you wire it.": (
        "Découpe sur les traits noirs, pleins ou en tirets. Plie sur les pointillés. Débranche la carte "
        "pour la câbler."
    ),
    "The numbers are millimetres from the top left corner, as in the deck file's HOLES and NOSE_AT.": (
        "Les nombres sont des millimètres depuis le coin en haut à gauche, comme HOLES et NOSE_AT dans le "
        "fichier du jeu de cartes."
    ),
    "Glue it on the lid. An adult cuts along the dashed lines.": (
        "Colle-le sur le couvercle. Un adulte découpe le long des tirets."
    ),
    "Colour it, and use it in place of the printed patient.": (
        "Colorie-le, et utilise-le à la place du patient imprimé."
    ),
    "A mirror image, to glue beneath the lid. Grey is foil, and a brown line is a wire's bare end.": (
        "Image en miroir, à coller sous le couvercle. En gris, l’alu ; en marron, le bout dénudé d’un fil."
    ),
    "Lay each one on foil, and cut round both together. Keep the tail, and leave the middle whole.": (
        "Pose chaque gabarit sur de l’alu et découpe les deux ensemble. Garde la languette, et laisse le "
        "milieu entier."
    ),
    "Glue it on thick card. A wall stands on each green line, and a post in each cross.": (
        "Colle-le sur du carton épais. Une paroi va sur chaque trait vert, et un piquet sur chaque croix."
    ),
    "Glue this page on thin card. Cut out each strip, snip its feet, and fold them outwards. Glue the "
    "green tab over the strip's other end, or over the next strip with the same number.": (
        "Colle cette page sur du carton fin. Découpe chaque bande, entaille ses pieds et plie-les vers "
        "l’extérieur. Colle la languette verte sur l’autre bout, ou sur la bande suivante de même numéro."
    ),
    "Glue this page on thin card, and cut round each part. Fold the strip beside it in half, splay its "
    "two feet, and glue them on the part as a handle. Draw on any blank part. A repeated part is a spare.": (
        "Colle cette page sur du carton fin et découpe les pièces. Plie en deux la bande voisine, écarte "
        "ses pieds et colle-les sur la pièce : c’est sa poignée. Dessine sur les pièces vides. Les doubles "
        "servent de rechange."
    ),
    "Glue this page on stiff card, and cut round the cross. It folds into a shallow box.": (
        "Colle cette page sur du carton rigide et découpe la croix. Pliée, elle forme une boîte plate."
    ),
    "Print on card, or glue on card so that nobody can see through. Cut along the grey lines.": (
        "Imprime ou colle sur du carton, pour qu’on ne voie pas à travers. Découpe sur les traits gris."
    ),
    "There is enough to pay every fee exactly, with no change. Cut along the grey lines.": (
        "Il y a de quoi payer chaque prime sans rendre la monnaie. Découpe sur les traits gris."
    ),
    "Glue it on a second lid. Line the paths from beneath with one sheet of foil, joined to {pin}.": (
        "Colle-le sur un second couvercle. Par-dessous, borde les chemins d’une seule feuille d’alu, reliée"
        " à {pin}."
    ),
    "Glue it on thick card. The wall stands on the green line, and the viruses start on the circles.": (
        "Colle-le sur du carton épais. La paroi va sur le trait vert, et les virus partent des cercles."
    ),
    "Glue this page on thin card. Join the strips by their green tabs into one wall, and fold its feet "
    "outwards. There is a virus for each card, and some spares. Beads of the same size slide better.": (
        "Colle cette page sur du carton fin. Assemble les bandes par leurs languettes vertes, et plie les "
        "pieds vers l’extérieur. Il y a un virus par carte, et quelques-uns en plus. Des perles de même "
        "taille glissent mieux."
    ),
    "A sheet to draw on": "Une feuille pour dessiner",
    "The patient, on a grid": "Le patient, sur une grille",
    "The patient": "Le patient",
    "The patient, to colour in": "Le patient à colorier",
    "The underside": "Le dessous",
    "Foil templates": "Gabarits pour l’alu",
    "The floor": "Le fond",
    "Walls": "Parois",
    "Parts": "Pièces",
    "Doctor and Specialist cards": "Cartes Docteur et Spécialiste",
    "Money": "Billets",
    "Build your own Operation game": "Fabrique ton jeu Operation",
    "Parts list": "Liste du matériel",
    "How to build it": "Le montage",
    "The panel": "Le pupitre",
    "How to play": "Règles du jeu",
    "Keep a steady hand.": "Surtout, ne tremble pas.",
    "Wall": "Paroi",
    "The virus board": "Le plateau des virus",
    "The virus board's floor": "Le fond du plateau des virus",
    "Viruses and their wall": "Les virus et leur paroi",
    "Virus cards": "Cartes Virus",
    # kit/cards.py
    "{count} point": "{count} point",
    "{count} points": "{count} points",
    "DOCTOR": "DOCTEUR",
    "SPECIALIST": "SPÉCIALISTE",
    "VIRUS": "VIRUS",
    "Push a virus along this path:": "Pousse un virus. Chemin :",
    # kit/circuit.py
    "{count} alkaline cells": "{count} piles alcalines",
    "{count} NiMH cells": "{count} accus NiMH",
    "{count} protected LiPo cell": "{count} accu LiPo protégé",
    "Piezo buzzer": "Buzzer piézo",
    "Magnetic buzzer": "Buzzer magnétique",
    "Active buzzer": "Buzzer actif",
    "Active-low buzzer": "Buzzer actif à l’état bas",
    "Nose LED": "LED du nez",
    "Battery gauge": "Jauge des piles",
    "Foil plate (all holes)": "Plaque d’alu (tous les trous)",
    # kit/close_ups.py
    "An adult fits the cells. The diode stops USB from charging them, and its stripe points to the board.": (
        "Un adulte met les piles. La diode empêche l’USB de les charger ; son anneau est du côté de la carte."
    ),
    "GND rail": "rail GND",
    "The screen ({screen})": "L’écran ({screen})",
    "Screens have their pins in different orders. Read the labels on yours: swapping GND and VCC can ruin"
    " it.": (
        "L’ordre des broches varie selon l’écran. Lis les noms sur le tien : inverser GND et VCC peut le "
        "détruire."
    ),
    "Never join this screen's SDA and SCL straight to the board: it pulls them up to 5 V, which harms the"
    " chip. Go by the labels on your level shifter. If the screen is blank or shows only blocks, turn its"
    " contrast knob with a small screwdriver.": (
        "Ne relie jamais SDA et SCL de cet écran directement à la carte : il les tire à 5 V, ce qui abîme "
        "la puce. Suis les noms inscrits sur ton convertisseur de niveau. Si l’écran est vide ou n’affiche "
        "que des blocs, règle son contraste avec un petit tournevis."
    ),
    "front": "avant",
    "back": "arrière",
    "contrast": "contraste",
    "Level shifter, {part}": "Convertisseur de niveau, {part}",
    "The buzzer module": "Le module buzzer",
    "Read the labels on yours. Feed it from 3V3, never from 5 V: on 5 V it cannot be silenced.": (
        "Lis les noms sur le tien. Alimente-le en 3V3, jamais en 5 V : en 5 V, impossible de le faire taire."
    ),
    "The buzzer and its transistor": "Le buzzer et son transistor",
    "The diode's stripe points to +. Transistors differ: look up which legs are C, B and E on yours.": (
        "L’anneau de la diode va vers le +. Les transistors varient : vérifie où sont les pattes C, B et E "
        "du tien."
    ),
    "Pull-up resistors": "Résistances de tirage",
    "Add one to each wire that carries this box's letter, at the board's end.": (
        "Ajoutes-en une, côté carte, à chaque fil qui porte la lettre de ce cadre."
    ),
    "foil or button": "alu ou bouton",
    "5 V booster": "Élévateur 5 V",
    "Switch off before you plug in USB.": "Éteins avant de brancher l’USB.",
    "Never leave out the diode.": "N’oublie jamais la diode.",
    "Batteries, if you want them": "Des piles, si tu veux",
    "switch": "interrupteur",
    "The screen on batteries": "L’écran sur piles",
    "{pin} has power only from USB. For batteries, take the screen's wire off {pin}, and feed it from a "
    "booster. That works on USB too.": (
        "Seul l’USB alimente {pin}. Sur piles, retire de {pin} le fil de l’écran, et alimente-le par un "
        "élévateur. Cela marche aussi en USB."
    ),
    "VCC and HV": "VCC et HV",
    "The battery gauge": "La jauge des piles",
    "Start after the switch, so that it drains nothing when the game is off.": (
        "Branche-la après l’interrupteur, pour qu’elle ne consomme rien quand le jeu est éteint."
    ),
    "from IN+ on the booster": "depuis IN+ de l’élévateur",
    "its pin": "sa broche",
    # kit/cover.py
    "The build guide, docs/build-guide.md, takes you through every step.": (
        "Le guide docs/build-guide.md, en anglais, détaille chaque étape."
    ),
    "Print on one side of the paper, at 100%. Check the ruler on each page that has one.": (
        "Imprime en recto seul, à 100 %. Vérifie la règle graduée sur chaque page qui en a une."
    ),
    "Gather what is on the parts list, and follow the wiring picture. Test it with a scrap of foil.": (
        "Rassemble le matériel de la liste et suis le plan de câblage. Teste avec un bout d’alu."
    ),
    "Build the patient from the templates, one step at a time.": (
        "Fabrique le patient avec les gabarits, étape par étape."
    ),
    "Cut out the cards and the money, read the rules, and play.": (
        "Découpe les cartes et les billets, lis les règles, et joue."
    ),
    "What to do": "Que faire ?",
    "Pages": "Pages",
    # kit/floor.py
    "Nose": "Nez",
    "Corner": "Coin",
    # kit/headers.py
    "{board}, {count} pins": "{board}, {count} broches",
    "{label} (pin {number})": "{label} (br. {number})",
    "Any {chip} board": "Toute carte {chip}",
    # kit/money.py
    "BANK OF STEADY HANDS": "BANQUE DES MAINS SÛRES",
    "PLAY MONEY": "BILLET DE JEU",
    # kit/page.py
    "Not 100 mm (3 15/16 in) long? Print again at 100%, or Actual size.": (
        "Pas 100 mm de long ? Réimprime à 100 %, ou en « Taille réelle »."
    ),
    "Page {number} of {count}": "Page {number} sur {count}",
    # kit/panel.py
    "BACK": "BACK",
    "NEXT": "NEXT",
    "OK": "OK",
    "Fold the sides down and tape the corners. The wires leave by the notch at the back.": (
        "Rabats les côtés et fixe les coins au ruban adhésif. Les fils sortent par l’encoche, à l’arrière."
    ),
    "Hold your screen against the window first: sizes vary. An adult cuts it. Tape the screen behind.": (
        "Pose d’abord ton écran sur la fenêtre : les tailles varient. Un adulte découpe la fenêtre. Fixe "
        "l’écran derrière."
    ),
    "For a push button, cut out the circle, and screw the button in.": (
        "Pour un bouton-poussoir, découpe le cercle et visse le bouton."
    ),
    "For a foil pad, cut the two slits instead. Lay a strip of foil over the grey square, push its ends "
    "through the slits, and tape the wire to one of them. Tap it with the tweezers.": (
        "Pour une touche en alu, coupe plutôt les deux fentes. Pose une bande d’alu sur le carré gris, "
        "glisse ses bouts dans les fentes et fixe le fil sur l’un d’eux. Touche-la avec la pince."
    ),
    "Draw round your screen's glass here, and cut it out.": (
        "Trace ici le contour de la vitre de ton écran, puis découpe."
    ),
    # kit/parts_list.py
    "Guards each foil's pin against static. A foil pad used as a button needs one too.": (
        "Protège la broche de chaque alu de l’électricité statique. Il en faut aussi une par touche en alu."
    ),
    "NPN transistor, {part}": "Transistor NPN, {part}",
    "Diode, {part}": "Diode, {part}",
    "{size} dots, I2C, with four pins.": "{size} pixels, I2C, à quatre broches.",
    "Schottky diode, {part}": "Diode Schottky, {part}",
    "Electronics": "Électronique",
    "For batteries": "Pour les piles",
    "Resistor, {ohms}": "Résistance, {ohms}",
    "Guards the foil's pin against static. Optional for a first try.": (
        "Protège la broche de l’alu de l’électricité statique. Facultative pour un premier essai."
    ),
    "Pull-ups, which keep noise out. One from 3V3 to each of these pins: {pins}.": (
        "Résistances de tirage, contre les parasites. Une entre 3V3 et chacune de ces broches : {pins}."
    ),
    "{names}. For the panel, 12 mm ones with leads. With four legs, use opposite corners.": (
        "{names}. Pour le pupitre : 12 mm, avec fils. S’il y a quatre pattes, prends deux coins opposés."
    ),
    "For the parts that do not sit on the breadboard. They push onto their legs.": (
        "Pour les composants qui ne vont pas sur la plaque d’essai. Ils s’enfichent sur leurs pattes."
    ),
    "{size} letters, with a PCF8574 I2C backpack. Its contrast knob needs a small screwdriver.": (
        "{size} caractères, avec un module I2C PCF8574. Le contraste se règle avec un petit tournevis."
    ),
    "Set of {cells}": "Lot de {cells}",
    "A boost converter, fixed at 5 V, for 300 mA or more, from 2 V upwards.": (
        "Un convertisseur élévateur à sortie fixe de 5 V, 300 mA ou plus, qui marche dès 2 V."
    ),
    "Parts list: {board}": "Liste du matériel : {board}",
    "With its pins already soldered on.": "Avec ses broches déjà soudées.",
    "USB cable": "Câble USB",
    "One that carries data: some only charge.": "Un câble de données : certains ne font que charger.",
    "Breadboard": "Plaque d’essai",
    "With long strips down its sides, for the GND rail.": (
        "Avec de longues bandes sur les côtés, pour le rail GND."
    ),
    "Jumper wire, male to male": "Fil de liaison mâle-mâle",
    "A few spares are counted in.": "Quelques-uns sont comptés en plus.",
    "Switches the buzzer. A 2N2222 will also do.": "Commande le buzzer. Un 2N2222 convient aussi.",
    "For the transistor's base.": "Pour la base du transistor.",
    "Across the buzzer, to catch its kick when it stops.": (
        "Aux bornes du buzzer, pour absorber la surtension à l’arrêt."
    ),
    "OLED screen, {screen}": "Écran OLED, {screen}",
    "Slide switch": "Interrupteur à glissière",
    "On and off.": "Marche et arrêt.",
    "Stops USB from charging the cells.": "Empêche l’USB de charger les piles.",
    "Stranded wire, {length} cm": "Fil souple multibrin, {length} cm",
    "Bare, blunt ones. Paint and plastic tips do not conduct.": (
        "En métal nu, à bouts ronds. La peinture et le plastique ne conduisent pas."
    ),
    "For the tweezers. Solid wire snaps.": "Pour la pince. Un fil rigide casse.",
    "From the foil to the board.": "De l’alu à la carte.",
    "Box with a flat lid": "Boîte à couvercle plat",
    "At least {size}. The second lid is only for the virus game.": (
        "Au moins {size}. Le second couvercle ne sert qu’au jeu Virus."
    ),
    "Spare LED and wire": "LED et fil en plus",
    "Only for the second lid.": "Seulement pour le second couvercle.",
    "Sheet of corrugated card": "Plaque de carton ondulé",
    "At least {size}, for the floor under each lid.": "Au moins {size}, pour le fond sous chaque couvercle.",
    "Sheet of thin card": "Feuille de carton fin",
    "For the walls, parts and panel: a cereal box.": (
        "Pour les parois, les pièces et le pupitre : une boîte de céréales."
    ),
    "Roll of kitchen foil": "Rouleau de papier alu",
    "Or copper tape.": "Ou du ruban de cuivre.",
    "Glue stick, PVA glue, tape, scissors": "Colle en bâton et blanche, adhésif, ciseaux",
    "And a craft knife, for an adult to cut the holes.": "Et un cutter, pour qu’un adulte découpe les trous.",
    "Loop of elastic, two dowels": "Boucle d’élastique, deux tourillons",
    "Small rubber band, two matchsticks": "Petit élastique, deux allumettes",
    "Red LED, 5 mm": "LED rouge, 5 mm",
    "The nose.": "Le nez.",
    "For the LED.": "Pour la LED.",
    "Push button": "Bouton-poussoir",
    "Jumper wire, male to female": "Fil de liaison mâle-femelle",
    "Passive, and not magnetic: a magnetic one draws too much for a pin.": (
        "Passif, et pas magnétique : celui-là consomme trop pour une broche."
    ),
    "For the buzzer. Any from 100 to 220 Ω will do.": "Pour le buzzer. De 100 à 220 Ω, tout convient.",
    "A module that works on 3.3 V. It has its own transistor.": (
        "Un module qui marche en 3,3 V. Il a son propre transistor."
    ),
    "A passive one, which only clicks when it is given power.": (
        "Un modèle passif, qui fait juste un clic quand on l’alimente."
    ),
    "In line with the buzzer, to limit its current.": "En série avec le buzzer, pour limiter son courant.",
    "For 3 V. It sounds by itself when it has power.": "Pour 3 V. Il sonne tout seul dès qu’il est alimenté.",
    "Character screen, {screen}": "Écran à caractères, {screen}",
    "A two-way module, for I2C. It keeps the screen's 5 V from the chip.": (
        "Un module bidirectionnel, pour I2C. Il protège la puce des 5 V de l’écran."
    ),
    "Protected LiPo cell, with socket": "Accu LiPo protégé, avec prise",
    "Unplug it to charge it, in a LiPo charger.": "Débranche-le pour le charger, dans un chargeur LiPo.",
    "AA or D, all alike. Never mix old and new.": (
        "AA ou D, toutes pareilles. Ne mélange jamais neuves et usagées."
    ),
    "Battery holder": "Boîtier à piles",
    "With a lid that screws shut.": "Avec un couvercle à vis.",
    "The gauge's divider, from the cells.": "Le pont diviseur de la jauge, côté piles.",
    "The gauge's divider, to GND.": "Le pont diviseur de la jauge, côté GND.",
    "Metal kitchen tongs": "Pince de cuisine en métal",
    "Metal tweezers": "Pince en métal",
    "The band, and the posts that it is stretched between.": (
        "L’élastique, et les piquets entre lesquels on le tend."
    ),
    "The battery gauge's divider.": "Le pont diviseur de la jauge des piles.",
    # kit/rules_sheet.py
    "Touch an edge with the tweezers, and the nose lights and the buzzer sounds. It only costs you during"
    " your try.": (
        "Si la pince touche un bord, le nez s’allume et le buzzer sonne. Cela ne compte que pendant ton "
        "essai."
    ),
    "A try fails if you touch any edge, even another hole's, if your time runs out, or if you give up.": (
        "L’essai est raté si tu touches un bord, même celui d’un autre trou, si ton temps est écoulé ou si "
        "tu abandonnes."
    ),
    "Choose who starts, then take turns clockwise. Players with equal top scores share the win.": (
        "Choisissez qui commence, puis jouez dans le sens des aiguilles d’une montre. En cas d’égalité, la "
        "victoire est partagée."
    ),
    "For a harder game, agree on a time limit before you start. Try 60 seconds for each try.": (
        "Pour corser le jeu, fixez une limite de temps avant de commencer : 60 secondes par essai, par "
        "exemple."
    ),
    "In every game": "Dans tous les jeux",
    "Put the part in its hole. There is only {count} Specialist card, so none is dealt.": (
        "Mets la pièce dans son trou. Il n’y a que {count} carte Spécialiste : on ne la distribue pas."
    ),
    "Put every part in its hole. Shuffle the {count} Specialist cards, deal everyone the same number, and"
    " put the rest away. With fewer cards than players, deal none.": (
        "Mets chaque pièce dans son trou. Mélange les {count} cartes Spécialiste, donnes-en autant à chacun"
        " et range le reste. S’il y a moins de cartes que de joueurs, n’en donne aucune."
    ),
    "Shuffle the Doctor cards into a pile, face down. On your turn, draw the top one and try it.": (
        "Mélange les cartes Docteur et fais-en une pioche, face cachée. À ton tour, tire la première et "
        "tente l’opération."
    ),
    "Succeed, and the bank pays you the fee on the card, which leaves the game. The best is {name}, at "
    "{fee}.": (
        "Réussi ? La banque te paie la prime de la carte, qui sort du jeu. La meilleure est « {name} », à "
        "{fee}."
    ),
    "Fail, and the part goes back. Whoever holds that Specialist card may now try, for the fee on that "
    "card, or say no. If you hold it yourself, you get both tries.": (
        "Raté ? Remets la pièce. Qui a la carte Spécialiste correspondante peut essayer, pour la prime de "
        "cette carte, ou refuser. Si c’est toi, tu as les deux essais."
    ),
    "If the Specialist succeeds, the Doctor card leaves the game. If nobody does, it goes under the pile,"
    " and the Specialist keeps their card.": (
        "Si le Spécialiste réussit, la carte Docteur sort du jeu. Si personne ne réussit, elle va sous la "
        "pioche, et le Spécialiste garde sa carte."
    ),
    "The next turn goes to the player after the one who drew, whoever the Specialist was.": (
        "Le tour passe ensuite au joueur qui suit celui qui a pioché, quel que soit le Spécialiste."
    ),
    "When every operation is done, the most money wins.": (
        "Quand toutes les opérations sont faites, le plus riche gagne."
    ),
    "Classic: 2 to 12 players": "Classique : 2 à 12 joueurs",
    "Do every operation, in any order. No cards, no money.": (
        "Fais toutes les opérations, dans l’ordre que tu veux. Ni cartes, ni billets."
    ),
    "One failure puts every part back. One clean run wins. Can you beat your best time?": (
        "Au moindre échec, remets toutes les pièces. Un sans-faute, et c’est gagné. Battras-tu ton record ?"
    ),
    "Solo: 1 player": "Solo : 1 joueur",
    "Put a virus for each card at the far end of that card's path. Shuffle the virus cards. The youngest "
    "starts, or whoever was last ill.": (
        "Pour chaque carte, pose un virus au bout de son chemin. Mélange les cartes Virus. Le plus jeune "
        "commence, ou le dernier à avoir été malade."
    ),
    "Turn up the top card. Push a virus along that path and into the stomach, and you win the card.": (
        "Retourne la première carte. Pousse un virus sur ce chemin jusque dans l’estomac, et tu gagnes la "
        "carte."
    ),
    "Touch an edge, and the virus stays where it is. The next player carries on, for the same card.": (
        "Si tu touches un bord, le virus reste où il est. Le joueur suivant continue, pour la même carte."
    ),
    "When all the cards are won, the most points wins.": (
        "Quand toutes les cartes sont prises, celui qui a le plus de points gagne."
    ),
    "Virus: 2 to 12 players": "Virus : 2 à 12 joueurs",
    "You have 60 seconds for your whole go, unless you agree on another limit. Only tries use it up.": (
        "Tu as 60 secondes en tout, sauf si vous fixez une autre limite. Le temps ne file que pendant les "
        "essais."
    ),
    "Shuffle the Doctor cards, and try them one by one. Success pays the fee.": (
        "Mélange les cartes Docteur et tente-les une par une. Chaque réussite rapporte sa prime."
    ),
    "A touch or giving up costs 5 seconds, and the card goes under the pile.": (
        "Toucher un bord ou abandonner coûte 5 secondes, et la carte va sous la pioche."
    ),
    "Your go ends when the time is out or every operation is done. More money ranks higher, then more "
    "time left. The best five go on the table, with their initials.": (
        "C’est fini quand le temps est écoulé ou que tout est opéré. On classe selon l’argent, puis le "
        "temps restant. Les cinq meilleurs inscrivent leurs initiales au classement."
    ),
    "Challenge: 1 player at a time": "Défi : 1 joueur à la fois",
    "The screen deals, pays and keeps time. To use the cards and money instead, choose Free play.": (
        "L’écran distribue, paie et chronomètre. Pour jouer plutôt avec les cartes et les billets, choisis "
        "Jeu libre."
    ),
    "OK begins a try. Press it again once you have done it.": (
        "OK lance un essai. Appuie de nouveau quand tu as réussi."
    ),
    "The screen and buttons": "L’écran et les boutons",
    "Small parts can choke: keep the game away from children under three.": (
        "Petites pièces, risque d’étouffement : garde le jeu hors de portée des enfants de moins de trois "
        "ans."
    ),
    "An adult fits the cells, the right way round. Never mix old and new cells, or different kinds.": (
        "Un adulte met les piles, dans le bon sens. Ne mélange jamais des piles neuves et usagées, ou de "
        "types différents."
    ),
    "Take out flat cells, and all cells before you store the game. Never short them, and never charge "
    "disposable ones. If the game misbehaves, switch it off and on.": (
        "Retire les piles usées, et toutes les piles avant de ranger le jeu. Ne les court-circuite jamais, "
        "et ne recharge jamais des piles jetables. Si le jeu se dérègle, éteins-le et rallume-le."
    ),
    "Play safely": "Joue en sécurité",
    "If the card shows a rubber band, stretch the band from one post to the other.": (
        "Si la carte montre un élastique, tends-le d’un piquet à l’autre."
    ),
    "This build lights the nose and buzzes. Keep score with the cards and the money.": (
        "Ce montage allume le nez et sonne. Compte les points avec les cartes et les billets."
    ),
    "Choose a banker, who pays the fees and watches the clock.": (
        "Choisissez un banquier, qui paie les primes et surveille le temps."
    ),
    "The banker": "Le banquier",
    "NEXT gives up a try, or says no as the Specialist.": (
        "NEXT sert à abandonner un essai, ou à refuser quand tu es Spécialiste."
    ),
    "BACK undoes the last result. Hold it to leave the game.": (
        "BACK annule le dernier résultat. Maintiens-le pour quitter le jeu."
    ),
    # kit/schematic.py
    "Schematic: {board}": "Schéma : {board}",
    "Each contact is a switch, closed by the tweezers on GND.": (
        "Chaque contact est un interrupteur, que ferme la pince reliée à GND."
    ),
    "The chip pulls each input up, unless a resistor to 3V3 is shown.": (
        "La puce tire chaque entrée vers le haut, sauf si une résistance vers 3V3 est dessinée."
    ),
    "The resistor in line with a contact guards its pin against static.": (
        "La résistance en série avec un contact protège sa broche de l’électricité statique."
    ),
    "CELLS": "PILES",
    "{cells} (optional)": "{cells} (en option)",
    "On/off": "Marche/arrêt",
    "For a first try with one hole, you may leave it out.": (
        "Pour un premier essai avec un seul trou, tu peux t’en passer."
    ),
    "Take 5V from {pin} or, for batteries, from the booster: never both.": (
        "Prends le 5V sur {pin} ou, sur piles, à l’élévateur : jamais les deux."
    ),
    "{name} button": "Bouton {name}",
    "Level shifter": "Convertisseur de niveau",
    # kit/steps.py
    "Glue the patient in the middle of the lid. An adult cuts out the holes, and the small one for the "
    "nose.": (
        "Colle le patient au milieu du couvercle. Un adulte découpe les trous, et le petit trou du nez."
    ),
    "Cut out the underside and its holes. Glue it beneath the lid, with the holes lined up.": (
        "Découpe le dessous et ses trous. Colle-le sous le couvercle, en alignant les trous."
    ),
    "Prick the foil in the middle of each hole, and snip out to the edge, like a pie. Fold the points up "
    "through the hole and over its edge. Trim them to 3 mm, and glue them down.": (
        "Perce l’alu au milieu de chaque trou et coupe jusqu’au bord, comme une tarte. Passe les pointes "
        "par le trou et rabats-les sur son bord. Recoupe-les à 3 mm et colle-les."
    ),
    "Strip 2 cm from a wire. Lay the strands on the foil, over the brown line, and tape them down hard, "
    "with no glue. Tape the wire to the lid too, and label its far end from the blue tag.": (
        "Dénude un fil sur 2 cm. Étale les brins sur l’alu, sur le trait marron, et fixe-les bien au ruban "
        "adhésif, sans colle. Fixe aussi le fil au couvercle, et note à son autre bout le nom de "
        "l’étiquette bleue."
    ),
    "Push the LED into the nose from beneath, and tape it. Keep its legs off the foil and off each other.": (
        "Enfonce la LED dans le nez par-dessous, et fixe-la. Ses pattes ne doivent ni toucher l’alu, ni se "
        "toucher."
    ),
    "Join each wire through a 1 kΩ resistor to the pin on its tag. The resistor guards the pin from "
    "static. Test every hole now, while you can still reach the foil.": (
        "Relie chaque fil à la broche de son étiquette, à travers une résistance de 1 kΩ, qui la protège de"
        " l’électricité statique. Teste chaque trou maintenant, tant que l’alu est accessible."
    ),
    "Glue the floor on thick card. An adult cuts round it, and cuts out the nose's circle.": (
        "Colle le fond sur du carton épais. Un adulte découpe son contour et le cercle du nez."
    ),
    "Glue the walls on thin card and cut them out. Snip and fold the feet, curl each strip into a ring "
    "with its feet outside, and glue it on the green line with its number. Add the corners.": (
        "Colle les parois sur du carton fin et découpe-les. Entaille et plie les pieds, roule chaque bande "
        "en anneau, pieds dehors, et colle-la sur le trait vert de même numéro. Ajoute les coins."
    ),
    "Lay the lid face down. Put the floor on it, walls down, with the LED's wires through its circle and "
    "the others between the walls. Check that each hole has its wall round it, and tape all four sides to"
    " the lid.": (
        "Retourne le couvercle. Pose le fond dessus, parois en bas, les fils de la LED dans son cercle et "
        "les autres entre les parois. Vérifie que chaque trou est entouré de sa paroi, et fixe les quatre "
        "côtés au couvercle."
    ),
    "Glue the parts on thin card, cut them out, and glue a handle on each. Drop them in their holes.": (
        "Colle les pièces sur du carton fin, découpe-les et colle une poignée sur chacune. Mets-les dans "
        "leurs trous."
    ),
    "Post and rubber band": "Piquet et élastique",
    "Foil round the edge": "Alu autour du bord",
    "The patient, on the lid": "Le patient, sur le couvercle",
    "Resistor, against static": "Résistance de protection",
    "Scrap of thick card": "Chute de carton épais",
    "Wall, with its feet on the floor": "Paroi, les pieds sur le fond",
    "Part, with its handle": "Pièce et sa poignée",
    "Wire, taped on the tail": "Fil, fixé sur la languette",
    "Pin": "Broche",
    "Cover the grey on the underside with one sheet of foil. Leave the nose's circle bare.": (
        "Couvre le gris du dessous d’une seule feuille d’alu. Laisse libre le cercle du nez."
    ),
    "Lay each foil template on foil, and cut round both together. Glue the foil on the grey patch with "
    "the same number. No two pieces may touch.": (
        "Pose chaque gabarit sur de l’alu et découpe les deux ensemble. Colle l’alu sur la zone grise de "
        "même numéro. Deux morceaux ne doivent jamais se toucher."
    ),
    "Glue a scrap of thick card under each cross on the floor. An adult pierces both. Glue in a "
    "matchstick with no head, as tall as the wall. Hang the rubber band on one post. Knot it shorter if "
    "it reaches the other without stretching.": (
        "Colle une chute de carton épais sous chaque croix du fond. Un adulte perce les deux. Colles-y "
        "une allumette sans tête, de la hauteur de la paroi. Accroche l’élastique à un piquet. S’il "
        "atteint l’autre sans être tendu, raccourcis-le d’un nœud."
    ),
    "Make the panel, and fix it beside the patient, where every player can reach it.": (
        "Fabrique le pupitre et fixe-le près du patient, à portée de tous les joueurs."
    ),
    # kit/tiles.py
    "Cut along the top and left edges. Glue this over its neighbours, so that the marks meet.": (
        "Découpe les bords du haut et de gauche. Colle cette page sur ses voisines, en alignant les repères."
    ),
    "The next {count} pages make one sheet of {width} × {height} mm. Lay them out like this map.": (
        "Les {count} pages suivantes forment une feuille de {width} × {height} mm. Dispose-les comme sur ce"
        " plan."
    ),
    "Cut each page along its top and left edges. Leave the other two: they lie underneath.": (
        "Découpe le bord du haut et le bord gauche de chaque page. Laisse les deux autres : ils vont dessous."
    ),
    "Start with A1, and glue a row at a time. Each page covers 10 mm of its neighbours.": (
        "Commence par A1, et colle une rangée à la fois. Chaque page recouvre ses voisines de 10 mm."
    ),
    "Slide each page until the two halves of every round mark meet.": (
        "Fais glisser chaque page jusqu’à réunir les deux moitiés de chaque repère rond."
    ),
    # kit/wiring.py
    "On a breadboard, use one long strip marked − or blue. A hole's foil joins its own pin, never the "
    "rail or other foil.": (
        "Sur une plaque d’essai, prends une longue bande bleue ou marquée −. L’alu d’un trou va à sa "
        "broche, jamais au rail ni à un autre alu."
    ),
    "A spark of static from a finger can kill a pin. The {ohms} resistor guards it: put it at the board's"
    " end of the foil's wire.": (
        "Une étincelle d’électricité statique peut griller une broche. La résistance de {ohms} la protège :"
        " place-la sur le fil de l’alu, côté carte."
    ),
    "Wiring: {board}": "Câblage : {board}",
    "Unplug the board. This is not a picture of it: find each GPIO on its own pin chart.": (
        "Débranche la carte. Ce dessin ne la représente pas : cherche chaque GPIO sur son brochage."
    ),
    "{name}: see box {letters}": "{name} : voir cadre {letters}",
    "{name}: see boxes {letters}": "{name} : voir cadres {letters}",
    "3.3 V": "3,3 V",
    "Ground, to the GND rail": "Masse, vers le rail GND",
    "on a long, bendy wire": "au bout d’un long fil souple",
    "The thick black line is the GND rail": "Le gros trait noir est le rail GND",
    "Unplug the board and lay it chip side up. Count the pins from the top left, as the gold pads here do.": (
        "Débranche la carte et pose-la, puce dessus. Compte les broches depuis le haut à gauche, comme sur "
        "les pastilles dorées."
    ),
    "Unplug the board, and lay it with the USB socket's side up. Versions differ, so go by the labels "
    "printed on yours.": (
        "Débranche la carte et pose-la, côté prise USB dessus. Les versions varient : suis les noms "
        "imprimés sur la tienne."
    ),
    "Keep the pins along the bottom edge out of a breadboard, which would join them together. Use "
    "male-to-female wires.": (
        "Laisse les broches du bord inférieur hors de la plaque d’essai, qui les relierait entre elles. "
        "Utilise des fils mâle-femelle."
    ),
    "short leg on this side": "patte courte de ce côté",
    "Batteries": "Piles",
    "{pin}: not on this board's pins": "{pin} : absent des broches de cette carte",
    "Screen {pin}": "{pin} de l’écran",
    # play/page/alerts.js
    "Warning": "Avertissement",
    "Error": "Erreur",
    "Something needs mending. Save the file to try again.": (
        "Il y a quelque chose à corriger. Enregistre le fichier pour réessayer."
    ),
    "Something needs mending. Press Design to see where.": (
        "Il y a quelque chose à corriger. Appuie sur « Créer » pour voir où."
    ),
    "It works, but take care:": "Ça marche, mais attention :",
    "Close": "Fermer",
    "The connection is lost. Trying again… Is “operation play” still running?": (
        "La connexion est perdue. Nouvel essai… « operation play » tourne-t-il toujours ?"
    ),
    "{count} warning": "{count} avertissement",
    "{count} warnings": "{count} avertissements",
    # play/page/board.js
    "Caught": "Attrapés",
    "Tray": "Plateau",
    # play/page/coach.js
    "Well done!": "Bravo !",
    "Ouch! That touched the edge.": "Aïe ! Tu as touché le bord.",
    "Out of time!": "Temps écoulé !",
    "Passed.": "Tour passé.",
    "Undone.": "C’est annulé.",
    "Follow the arrows to OUT.": "Suis les flèches jusqu’à FIN.",
    "Stretch the band to the other post.": "Tends l’élastique jusqu’à l’autre piquet.",
    "Push the virus to the stomach.": "Pousse le virus jusqu’à l’estomac.",
    "Press the green OK button to choose this.": "Appuie sur le bouton vert OK pour choisir.",
    "NEXT shows the other choices.": "NEXT montre la suite.",
    "NEXT turns the page.": "NEXT tourne la page.",
    "Press OK to finish.": "Appuie sur OK pour terminer.",
    "You did it!": "Tu as réussi !",
    "Go! Push the first virus along the {path}.": "Vas-y ! Pousse le premier virus du chemin « {path} ».",
    "Go! Drag {name} along the arrows.": "Vas-y ! Fais glisser « {name} » en suivant les flèches.",
    "A try cannot begin while the tweezers touch an edge. Let go, then grab the part.": (
        "L’essai ne peut pas commencer tant que la pince touche un bord. Lâche, puis attrape la pièce."
    ),
    "NEXT switches that edge off.": "NEXT désactive ce bord.",
    "Leave the game? Press OK to leave, or hold it to stay.": (
        "Quitter le jeu ? Appuie sur OK pour quitter, ou maintiens-le pour rester."
    ),
    "Leave the game? Press OK to leave, or {button} to stay.": (
        "Quitter le jeu ? Appuie sur OK pour quitter, ou sur {button} pour rester."
    ),
    "The patient is cured!": "Le patient est guéri !",
    "Press OK to go on.": "Appuie sur OK pour continuer.",
    "Free play: drag any part out. Press an empty hole to refill it.": (
        "Jeu libre : sors la pièce que tu veux. Appuie sur un trou vide pour le remplir."
    ),
    "{button} ends it.": "{button} pour arrêter.",
    "The wiring test is done. Press OK for the menu.": (
        "Le test des fils est fini. Appuie sur OK pour le menu."
    ),
    "Press on each shiny edge, then each button. Hold {button} to leave.": (
        "Appuie sur chaque bord brillant, puis sur chaque bouton. Maintiens {button} pour sortir."
    ),
    "You are on the table!": "Tu entres au classement !",
    "Sign it: NEXT changes the letter, and OK keeps it.": "Signe : NEXT change la lettre, et OK la garde.",
    "OK on the first blank skips your initials.": "OK sur la première case vide, pour ne pas signer.",
    "NEXT starts the next player’s go.": "NEXT lance le tour du joueur suivant.",
    "See who holds which Specialist cards.": "Regarde qui a quelles cartes Spécialiste.",
    "Press OK if that is right.": "Appuie sur OK si c’est bon.",
    "NEXT changes the answer.": "NEXT change la réponse.",
    "Grab the first virus on the {path} to begin.": "Attrape le premier virus du chemin « {path} ».",
    "Grab {name} to begin.": "Attrape « {name} » pour commencer.",
    "Grab any part to begin. One slip puts them all back!": (
        "Attrape une pièce pour commencer. Une erreur, et tout est à refaire !"
    ),
    "Your turn, Player {player}.": "À toi, Joueur {player}.",
    "Player {player}, you are the Specialist: the fee is now {fee}.": (
        "Joueur {player}, tu es Spécialiste : la prime passe à {fee}."
    ),
    "NEXT declines.": "NEXT pour refuser.",
    "It’s out! Pick it up again, and drop it in the tray.": (
        "C’est sorti ! Reprends la pièce et pose-la sur le plateau."
    ),
    "Wait for it… Your try is about to begin.": "Attends… Ton essai va commencer.",
    "It’s out! Press Space to drop it in the tray.": (
        "C’est sorti ! Appuie sur Espace pour poser la pièce sur le plateau."
    ),
    "It’s out! Now drop it in the tray.": "C’est sorti ! Pose la pièce sur le plateau.",
    "Steer with the arrow keys.": "Dirige avec les touches fléchées.",
    "Don’t touch the shiny edge!": "Ne touche pas le bord brillant !",
    "The power is off. Switch it on to carry on where you were.": (
        "Le jeu est éteint. Allume-le pour reprendre où tu en étais."
    ),
    "Zzz… Press OK or grab a part to wake the game up.": (
        "Zzz… Appuie sur OK ou attrape une pièce pour réveiller le jeu."
    ),
    "Zzz… Grab a part to wake the game up.": "Zzz… Attrape une pièce pour réveiller le jeu.",
    # play/page/files.js
    "{name} is over 25 MB.": "{name} dépasse 25 Mo.",
    "Save a smaller copy.": "Enregistre une copie plus petite.",
    "This browser’s storage is full or switched off. Download your design, or it will be lost.": (
        "Le stockage de ce navigateur est plein ou désactivé. Télécharge ta création, sinon elle sera perdue."
    ),
    "{name} was deleted in another tab.": "La création « {name} » a été supprimée dans un autre onglet.",
    "Use my design": "Utiliser ma création",
    "My design": "Ma création",
    "The starting files": "Les fichiers de départ",
    "The files on the disk have changed, so they are used. Your design is still in the list.": (
        "Les fichiers de l’ordinateur ont changé : ce sont eux qui servent. Ta création est toujours dans la"
        " liste."
    ),
    # play/page/header.js
    "The sound is off in the game’s menu.": "Le son est coupé dans le menu du jeu.",
    "The sound is off in the board file.": "Le son est coupé dans le fichier de la carte.",
    # play/page/index.html
    "Operation: the virtual board": "Operation : le jeu virtuel",
    "The parts": "Les pièces",
    "The part in play": "La pièce en jeu",
    "BZZZ!": "BZZZ !",
    "Power": "Marche",
    "ON": "ON",
    "OFF": "OFF",
    "Sound": "Son",
    "Inside": "Dedans",
    "Help": "Aide",
    "Make your own": "Crée le tien",
    "The game’s screen and buttons": "L’écran et les boutons du jeu",
    "This build has no screen.": "Ce montage n’a pas d’écran.",
    "Enter": "Entrée",
    "Scoreboard": "Tableau des scores",
    "Have you a steady hand?": "As-tu la main sûre ?",
    "Press OK to set up a game.": "Appuie sur OK pour préparer une partie.",
    "Drag a part along its tunnel. Don’t touch the shiny edge!": (
        "Fais glisser une pièce dans son tunnel. Ne touche pas le bord brillant !"
    ),
    "Drop it in the tray.": "Pose-la sur le plateau.",
    "No mouse? Space picks a part up, and the arrow keys steer it.": (
        "Pas de souris ? Espace attrape une pièce, et les flèches la dirigent."
    ),
    "Best scores": "Meilleurs scores",
    "Inside the game": "À l’intérieur du jeu",
    "Pins": "Broches",
    "A pull-up holds each input at 1, until the tweezers or a button join it to ground.": (
        "Une résistance de tirage garde chaque entrée à 1, jusqu’à ce que la pince ou un bouton la relie à "
        "la masse."
    ),
    "Events": "Événements",
    "Design": "Créer",
    "Print": "Imprimer",
    "Load a Pico": "Charger un Pico",
    "Connect": "Connecter",
    "Getting the patient ready…": "On prépare le patient…",
    "This page needs JavaScript and a web server. It cannot be opened as a file.": (
        "Cette page a besoin de JavaScript et d’un serveur web. On ne peut pas l’ouvrir comme un fichier."
    ),
    "Got it": "Compris",
    "Your pointer or finger is the tweezers. Drag a part along its tunnel, then drop it in the tray. If "
    "it touches the shiny edge, the nose lights up.": (
        "Ta souris ou ton doigt sert de pince. Fais glisser une pièce dans son tunnel, puis pose-la sur le "
        "plateau. Si elle touche le bord brillant, le nez s’allume."
    ),
    "In a game, a touch ends your try. The more a part pays, the harder its tunnel.": (
        "Dans une partie, toucher le bord met fin à ton essai. Plus une pièce rapporte, plus son tunnel est"
        " difficile."
    ),
    "Stretch the rubber band to its other post.": "Tends l’élastique jusqu’à son autre piquet.",
    "OK: choose, or begin a try": "OK : choisir, ou lancer un essai",
    "NEXT: the next choice, or give up a try": "NEXT : choix suivant, ou abandonner l’essai",
    "BACK: go back, or undo": "BACK : revenir, ou annuler",
    "Hold it to leave the game": "Maintiens-le pour quitter le jeu",
    "Space": "Espace",
    "Pick the part up; drop it in the tray": "Attraper la pièce ; la poser sur le plateau",
    "Steer": "Diriger",
    "Sound off or on": "Couper ou remettre le son",
    "Tab": "Tab",
    "Move between the switches and the parts": "Passer des interrupteurs aux pièces",
    "Classic": "Classique",
    "Take turns to remove the part on the card, for its fee. If you slip, its Specialist may try for a "
    "higher fee. The most money wins.": (
        "Chacun son tour, retire la pièce de la carte pour gagner sa prime. Si tu rates, son Spécialiste "
        "peut essayer, pour une prime plus élevée. Le plus riche gagne."
    ),
    "Solo": "Solo",
    "Take every part out, in any order, against the clock. One slip puts them all back.": (
        "Retire toutes les pièces contre la montre, dans l’ordre que tu veux. Une erreur, et tout est à "
        "refaire."
    ),
    "Virus": "Virus",
    "Push a virus all the way to the stomach. If you slip, the next player carries on from there. The "
    "most points wins.": (
        "Pousse un virus jusqu’à l’estomac. Si tu rates, le joueur suivant repart de là. Celui qui a le "
        "plus de points gagne."
    ),
    "Challenge": "Défi",
    "Earn as much as you can before your time is up. A slip costs 5 seconds. The best five go on the "
    "table.": (
        "Gagne le plus possible avant la fin du temps. Une erreur coûte 5 secondes. Les cinq meilleurs "
        "entrent au classement."
    ),
    "Free play": "Jeu libre",
    "No cards and no score: just practise.": "Ni cartes ni score : entraîne-toi.",
    # play/page/link.js
    "The connection is lost.": "La connexion est perdue.",
    "Try again.": "Réessaie.",
    # play/page/main.js
    "Your try has begun, so NEXT gives up the whole run. Press it again to do that.": (
        "Ton essai a commencé : NEXT abandonne toute la série. Appuie encore pour confirmer."
    ),
    "Not yet!": "Pas encore !",
    "Not that one!": "Pas celle-là !",
    # play/page/pieces.js
    "OUT": "FIN",
    # play/page/scoreboard.js
    "Player {player} · Specialist: {title}": "Joueur {player} · Spécialiste : {title}",
    "Player {player} · Doctor": "Joueur {player} · Docteur",
    "Player {player}": "Joueur {player}",
    "A clean run!": "Un sans-faute !",
    "You earned {amount}!": "Tu as gagné {amount} !",
    "Players {players} share the win!": "Les joueurs {players} partagent la victoire !",
    "Player {player} wins!": "Le joueur {player} gagne !",
    "Game over": "Partie terminée",
    "Score": "Score",
    "Operations": "Opérations",
    "Specialist cards": "Cartes Spécialiste",
    "Time left": "Temps restant",
    "Time": "Temps",
    "{seconds} s": "{seconds} s",
    # play/page/tools.js
    "That could not be loaded. Check your connection, and reload the page.": (
        "Le chargement a échoué. Vérifie ta connexion et recharge la page."
    ),
    # play/wiring.py
    "Buzzer": "Buzzer",
    "Screen data": "Données écran",
    "Screen clock": "Horloge écran",
    # play/page/pico.js
    "Making your file…": "Création de ton fichier…",
    "Download the file": "Télécharger le fichier",
    "Hold the board’s BOOTSEL (or BOOT) button down while you plug in its USB cable.": (
        "Maintiens le bouton BOOTSEL (ou BOOT) de la carte pendant que tu branches son câble USB."
    ),
    "A drive called RPI-RP2 or RP2350 appears. Drag {name} onto it.": (
        "Un lecteur nommé RPI-RP2 ou RP2350 apparaît. Fais glisser {name} dessus."
    ),
    "The drive goes away, and the game starts.": "Le lecteur disparaît, et le jeu démarre.",
    "This file is for the {model}.": "Ce fichier est pour la carte {model}.",
    "Its cards: {names}.": "Ses cartes à jouer : {names}.",
    "It replaces all the files on the board, saved games and records too.": (
        "Il remplace tous les fichiers de la carte, y compris les parties sauvegardées et les records."
    ),
    # play/page/printing.js
    "Print the kit": "Imprimer le kit",
    "Laying out the pages…": "Mise en page…",
    "All": "Toutes",
    "None": "Aucune",
    "In the print window, keep the scale at 100% and print on one side. Then check the ruler.": (
        "Dans la fenêtre d’impression, garde l’échelle à 100 % et imprime en recto seul. Vérifie ensuite la"
        " règle graduée."
    ),
    "Paper": "Papier",
    "Size of the patient": "Taille du patient",
    "{count} page": "{count} page",
    "{count} pages": "{count} pages",
    # play/pico_file.py
    "The {model} cannot be loaded from one file.": "La carte {model} ne se charge pas avec un seul fichier.",
    "Choose a Pico in Design, or download your design and use “operation flash”.": (
        "Choisis un Pico dans « Créer », ou télécharge ta création et utilise « operation flash »."
    ),
    "This board needs a MicroPython that is made for its size of flash.": (
        "Cette carte a besoin d’un MicroPython fait pour la taille de sa mémoire flash."
    ),
    "If it is a Pico 2, choose that in Design. Otherwise use “operation build --uf2” with --micropython.": (
        "Si c’est un Pico 2, choisis-le dans « Créer ». Sinon, utilise « operation build --uf2 »"
        " avec --micropython."
    ),
    "This computer has no MicroPython for the {model} yet.": (
        "Cet ordinateur n’a pas encore MicroPython pour la carte {model}."
    ),
    "Download your design and use “operation build --uf2”, which fetches it.": (
        "Télécharge ta création et utilise « operation build --uf2 », qui va le chercher."
    ),
    # play/session.py
    "The design has a fault to mend first.": "Il faut d’abord corriger une erreur dans ta création.",
    # site/in_browser/pico_file.py
    "This site was built without MicroPython for the {model}.": (
        "Ce site a été créé sans MicroPython pour la carte {model}."
    ),
    "Ask whoever runs the site to add it.": "Demande à la personne qui gère le site de l’ajouter.",
    "Ask for it to be added, or choose one of: {models}.": (
        "Demande qu’on l’ajoute, ou choisis parmi : {models}."
    ),
    # site/page/offline.js
    "There is a new version of this page.": "Il y a une nouvelle version de cette page.",
    "Reload": "Recharger",
    # play/page/saves.js
    "This browser’s storage is full or switched off. Play goes on, unsaved.": (
        "Le stockage de ce navigateur est plein ou désactivé. Le jeu continue, sans sauvegarde."
    ),
    # site/page/start.js
    "The game could not be loaded, or has stopped. Reload the page, in an up-to-date browser.": (
        "Le jeu n’a pas pu se charger, ou s’est arrêté. Recharge la page, dans un navigateur à jour."
    ),
    # designer/board_edits.py
    "{board}, with no screen or buttons": "{board}, sans écran ni boutons",
    "{board}, with the older wiring": "{board}, avec l’ancien câblage",
    "Another board": "Une autre carte",
    # designer/draft.py
    "Operation {number}": "Opération {number}",
    "Surgeon": "Chirurgien",
    "This board has too few pins for a wire to each hole, so they share one.": (
        "Cette carte n’a pas assez de broches pour un fil par trou : ils en partagent un seul."
    ),
    "That hole has no room for the rubber band, so the card keeps its part.": (
        "Ce trou est trop petit pour l’élastique : la carte garde sa pièce."
    ),
    "That part did not fit its hole, so the hole has taken the part's shape.": (
        "Cette pièce n’entrait pas dans son trou : le trou a pris sa forme."
    ),
    # designer/part_titles.py
    "Apple": "Pomme",
    "Rubber band": "Élastique",
    "Battery": "Pile",
    "Bolt": "Boulon",
    "Bone": "Os",
    "Bread": "Pain",
    "Light bulb": "Ampoule",
    "Butterfly": "Papillon",
    "Microchip": "Puce",
    "Cog": "Engrenage",
    "Drop of water": "Goutte d’eau",
    "Fish": "Poisson",
    "Heart": "Cœur",
    "Horse": "Cheval",
    "Door key": "Clé",
    "Ice lolly": "Glace",
    "Magnet": "Aimant",
    "Moon": "Lune",
    "Nut": "Écrou",
    "Pencil": "Crayon",
    "Ribs": "Côtes",
    "Spanner": "Clé plate",
    "Coil spring": "Ressort",
    "Star": "Étoile",
    "Wishbone": "Os porte-bonheur",
    # designer/view.py
    "A wire for each hole": "Un fil par trou",
    "One wire for all the holes": "Un seul fil pour tous les trous",
    "No screen": "Pas d’écran",
    # play/page/design/cards.js
    "Card {number}: {column}": "Carte {number} : {column}",
    "Move card {number} up": "Monter la carte {number}",
    "Move card {number} down": "Descendre la carte {number}",
    "Remove card {number}": "Supprimer la carte {number}",
    "Draw it by hand": "À dessiner à la main",
    "My picture…": "Mon image…",
    # play/page/design/findings.js
    "Ready to play.": "Prêt à jouer.",
    "{file}, line {line}": "{file}, ligne {line}",
    "{count} fault to mend.": "{count} erreur à corriger.",
    "{count} faults to mend.": "{count} erreurs à corriger.",
    "It works, with {count} warning.": "Ça marche, avec {count} avertissement.",
    "It works, with {count} warnings.": "Ça marche, avec {count} avertissements.",
    # play/page/design/main.js
    "A card and its hole are added.": "Une carte et son trou sont ajoutés.",
    "{name} is removed.": "Suppression de « {name} ».",
    "{name} is now card {number}.": "« {name} » est maintenant la carte {number}.",
    "It can be played once the faults are mended.": "Tu pourras jouer une fois les erreurs corrigées.",
    "A new design. The one before is under “My designs”.": (
        "Nouvelle création. La précédente est dans « Mes créations »."
    ),
    # play/page/design/patient.js
    "The nose is at x {x}, y {y}.": "Le nez est en x {x}, y {y}.",
    "Hole {number} is at x {x}, y {y}, and is {width} by {height} mm.": (
        "Le trou {number} est en x {x}, y {y}, et mesure {width} sur {height} mm."
    ),
    # play/page/design/screen.html
    "Undo": "Annuler",
    "Redo": "Rétablir",
    "New": "Nouveau",
    "Open…": "Ouvrir…",
    "Download": "Télécharger",
    "Play it": "Jouer",
    "Patient": "Patient",
    "Cards": "Cartes",
    "Settings": "Réglages",
    "Files": "Fichiers",
    "The text has a mistake. Mend it under Files, or press Undo. Nothing is lost.": (
        "Le texte contient une erreur. Corrige-la dans « Fichiers », ou appuie sur « Annuler ». Rien n’est "
        "perdu."
    ),
    "Who is ill?": "Qui est malade ?",
    "Bear": "Ours",
    "Robot": "Robot",
    "Blank sheet": "Feuille blanche",
    "Holes and nose": "Trous et nez",
    "Drag a hole or the nose to move it, and a corner to resize it. Or use the arrow keys, with Shift "
    "to resize.": (
        "Fais glisser un trou ou le nez pour le déplacer, et un coin pour changer sa taille. Ou utilise les"
        " flèches, avec Maj pour la taille."
    ),
    "Selected": "Sélection",
    "x (mm)": "x (mm)",
    "y (mm)": "y (mm)",
    "Width": "Largeur",
    "Height": "Hauteur",
    "Add a hole": "Ajouter un trou",
    "Remove this hole": "Supprimer ce trou",
    "Each hole has a card. Name it under Cards.": "Chaque trou a sa carte. Donne-lui un nom dans « Cartes ».",
    "What is wrong": "Le bobo",
    "Who cures it": "Qui le soigne",
    "Verb": "Verbe",
    "Doctor’s fee": "Prime du Docteur",
    "Specialist’s fee": "Prime du Spécialiste",
    "Part": "Pièce",
    "Add a card": "Ajouter une carte",
    "The build": "Le montage",
    "Board": "Carte électronique",
    "Screen": "Écran",
    "Foil": "Alu",
    "One wire is less work. With a wire for each hole, the game can tell which hole was touched.": (
        "Un seul fil, c’est moins de travail. Avec un fil par trou, le jeu sait quel trou a été touché."
    ),
    "The game": "Le jeu",
    "Language": "Langue",
    "Currency": "Monnaie",
    "Pins, sounds and the virus cards are in the text, under Files.": (
        "Les broches, les sons et les cartes Virus sont dans le texte, dans « Fichiers »."
    ),
    "Download one file:": "Télécharger un seul fichier :",
    "Back to the starting files": "Revenir aux fichiers de départ",
    "My designs": "Mes créations",
    "Previous design": "Création précédente",
    "Next design": "Création suivante",
    "This design’s pictures": "Images de cette création",
    "Press a picture to open its design. They are kept in this browser only, so download yours.": (
        "Appuie sur une image pour ouvrir sa création. Elles ne sont conservées que dans ce navigateur : "
        "télécharge la tienne."
    ),
    # play/page/design/settings.js
    "As in the text": "Comme dans le texte",
    # play/page/design/sheet.js
    "Hole {number}: {name}": "Trou {number} : {name}",
    # play/page/design/transfer.js
    "{name} is added.": "Ajout de « {name} ».",
    "Downloaded. Open that file to carry on anywhere.": (
        "C’est téléchargé. Ouvre ce fichier pour continuer où tu veux."
    ),
    "Opening {name}…": "Ouverture de « {name} »…",
    "Opened as a new design.": "Ouvert comme nouvelle création.",
    "Opened as {count} new designs.": "Ouverts comme {count} nouvelles créations.",
    # play/page/design/work.js
    "Redone.": "C’est rétabli.",
    # a real board on the big screen
    "Choose a game on the board.": "Choisis un jeu sur la carte.",
    "Follow the board’s screen.": "Suis l’écran de la carte.",
    "Don’t touch the edge!": "Ne touche pas le bord !",
    "Full screen": "Plein écran",
    "Disconnect": "Déconnecter",
    "Best scores in {seconds} s": "Meilleurs scores en {seconds} s",
    "Go! Push a virus along the {path}, then press Space.": (
        "Vas-y ! Pousse un virus du chemin « {path} », puis appuie sur Espace."
    ),
    "Go! Take {name} out, then press Space.": "Vas-y ! Sors « {name} », puis appuie sur Espace.",
    "Go! Press Space when {name} is done.": "Vas-y ! Appuie sur Espace quand tu as fini « {name} ».",
    "Lift the tweezers clear, and look for foil that touches a wire.": (
        "Écarte la pince, et cherche de l’alu qui touche un fil."
    ),
    "Free play on the real patient.": "Jeu libre sur le vrai patient.",
    "Tweezers ready? Press Space with your other hand to begin.": (
        "Pince en main ? Appuie sur Espace de l’autre main pour commencer."
    ),
    "NEXT picks another part.": "NEXT choisit une autre pièce.",
    "Contact {contacts} is closed.": "Le contact {contacts} est fermé.",
    "Contacts {contacts} are closed.": "Les contacts {contacts} sont fermés.",
    "Player {player} · Specialist": "Joueur {player} · Spécialiste",
    "This browser has no Web Serial, so it cannot reach a board. Open this page in Chrome or Edge on "
    "a computer, by https or on localhost. Or run “operation play --connect auto”, which works in any"
    " browser.": (
        "Ce navigateur n’a pas Web Serial et ne peut donc pas joindre une carte. Ouvre cette page dans "
        "Chrome ou Edge sur un ordinateur, en https ou sur localhost. Ou lance « operation play --connect"
        " auto », qui marche dans tous les navigateurs."
    ),
    "No board was chosen. If yours was not in the list, try another cable: some only charge.": (
        "Aucune carte n’a été choisie. Si la tienne n’était pas dans la liste, essaie un autre câble : "
        "certains ne font que charger."
    ),
    "Plug the board in by USB, and close Thonny.": "Branche la carte en USB et ferme Thonny.",
    "Connected. This page plays the game, on the real patient.": (
        "Connecté. Cette page mène la partie, sur le vrai patient."
    ),
    "Connected. The board plays the game, and this page shows it.": (
        "Connecté. La carte mène la partie, et cette page l’affiche."
    ),
    "Buzz on this computer too": "Faire sonner aussi cet ordinateur",
    "A real patient on the big screen": "Un vrai patient sur grand écran",
    "A board with no screen": "Une carte sans écran",
    "It buzzes by itself, and this page deals, times and scores. Your free hand presses Space for OK.": (
        "Elle sonne toute seule, et cette page distribue, chronomètre et compte les points. Ta main libre"
        " appuie sur Espace pour OK."
    ),
    "A board with its own screen": "Une carte avec son écran",
    "This page becomes its scoreboard, with the best scores.": (
        "Cette page devient son tableau des scores, avec les meilleurs scores."
    ),
    "Choose the board": "Choisir la carte",
    "Real patient": "Vrai patient",
    "Not connected": "Non connecté",
    "Calling the board…": "Appel de la carte…",
    "The board is unplugged. Plug it in again: no score is lost.": (
        "La carte est débranchée. Rebranche-la : aucun score n’est perdu."
    ),
    "The board’s port will not open. Close Thonny, and any other program or tab that uses it.": (
        "Le port de la carte ne s’ouvre pas. Ferme Thonny, et tout autre programme ou onglet qui l’utilise."
    ),
    "Another tab has the board now. Connect brings it back.": (
        "Un autre onglet a pris la carte. « Connecter » la ramène ici."
    ),
    "The board does not answer. Press its OK button to wake it, or unplug it and plug it in again. If"
    " it stays silent, load the newest game onto it.": (
        "La carte ne répond pas. Réveille-la avec son bouton OK, ou débranche-la et rebranche-la. Si elle"
        " reste muette, charges-y la dernière version du jeu."
    ),
    "The board has an older version of the game. Disconnect, and load the newest game onto it.": (
        "La carte a une ancienne version du jeu. Déconnecte-la, et charges-y la dernière version."
    ),
    "The game is not running: the board shows >>>. Unplug it and plug it in again. If that does not "
    "start the game, load the game onto it.": (
        "Le jeu ne tourne pas : la carte affiche >>>. Débranche-la et rebranche-la. Si le jeu ne démarre "
        "pas, charge-le sur la carte."
    ),
    "That does not sound like the game. Choose another port, or load the game onto this board. It "
    "said: {quote}": (
        "Ça ne ressemble pas au jeu. Choisis un autre port, ou charge le jeu sur cette carte. Elle a dit "
        ": {quote}"
    ),
    "Hold the real tweezers in one hand. The other presses Space for OK.": (
        "Tiens la vraie pince d’une main. L’autre appuie sur Espace pour OK."
    ),
    "Press it to begin a try, and again when the part is out.": (
        "Appuie pour commencer un essai, et encore quand la pièce est sortie."
    ),
    # play/page/design/adding.js
    "Design {number}": "Création {number}",
    # play/page/design/gallery.js
    "Remove {name}": "Retirer {name}",
    # play/page/design/list.js
    "The design’s name": "Nom de la création",
    "Open {name}": "Ouvrir {name}",
    "Copy": "Copier",
    "Copy {name}": "Copier {name}",
    "Delete": "Supprimer",
    "Delete {name}": "Supprimer {name}",
    "Not kept: download it": "Non conservée : télécharge-la",
    "Delete {name} for good, with its pictures, its game and its records?": (
        "Supprimer « {name} » pour de bon, avec ses images, sa partie et ses records ?"
    ),
    # play/page/design/pictures.js
    "{name} has over {most} megapixels.": "« {name} » dépasse {most} mégapixels.",
    "{name} is damaged, or is not a picture that this browser can read.": (
        "Le fichier « {name} » est abîmé, ou n’est pas une image que ce navigateur sait lire."
    ),
    "Export it as a PNG or JPEG, and choose that.": "Exporte-le en PNG ou en JPEG, puis choisis ce fichier.",
}
