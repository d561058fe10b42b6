// What to say of a real board that is not connected. web/real_board/console.py works out which it is.

import { phrase, say } from "./words.js";

const TROUBLE = {
  asking: phrase("Calling the board…"),
  unplugged: phrase("The board is unplugged. Plug it in again: no score is lost."),
  busy: phrase("The board’s port will not open. Close Thonny, and any other program or tab that uses it."),
  elsewhere: phrase("Another tab has the board now. Connect brings it back."),
  silent: phrase(
    "The board does not answer. Press its OK button to wake it, or unplug it and plug it in again. If it stays silent, load the newest game onto it.",
  ),
  prompt: phrase(
    "The game is not running: the board shows >>>. Unplug it and plug it in again. If that does not start the game, load the game onto it.",
  ),
  foreign: phrase(
    "That does not sound like the game. Choose another port, or load the game onto this board. It said: {quote}",
  ),
};

export const troubleWith = ({ status, quote }) => (status in TROUBLE ? say(TROUBLE[status], { quote }) : "");
