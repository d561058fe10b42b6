// rp2350js can only read its flash, so this stands in for the two boot ROM functions that write it.

import { openSync, readFileSync, writeSync } from "node:fs";

// Where they are in the A2 ROM that rp2350js carries.
const FLASH_RANGE_PROGRAM = 0xcd0;
const FLASH_RANGE_ERASE = 0xd0c;

/** The chip's flash, kept in a file so that it outlasts a power cut. */
export class FlashFile {
  constructor(chip, path) {
    this.chip = chip;
    this.registers = chip.armCore0.regs;
    this.file = openSync(path, "r+");
    chip.flash.set(readFileSync(path));
  }

  /** Call this before each instruction. */
  answerRomCall() {
    const { pc, r } = this.registers;
    if (pc === FLASH_RANGE_ERASE) {
      this.change(r[0], r[1], () => 0xff);
    } else if (pc === FLASH_RANGE_PROGRAM) {
      this.change(r[0], r[2], (old, index) => old & this.chip.readUint8(r[1] + index)); // it only clears bits
    }
  }

  change(offset, count, newByte) {
    const bytes = this.chip.flash.subarray(offset, offset + count).map(newByte);
    this.chip.flash.set(bytes, offset);
    writeSync(this.file, bytes, 0, count, offset);
    this.registers.pc = this.registers.lr & ~1; // return to the caller
  }
}
