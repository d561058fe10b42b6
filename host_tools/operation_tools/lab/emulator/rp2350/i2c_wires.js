/** The screen's end of the two wires, for firmware that drives them itself. It decodes writes bit by bit. */
export class I2cWires {
  pullsSdaLow = false;
  #listening = false;
  #addressed = false;
  #bits = [];

  constructor(address, tell) {
    this.address = address;
    this.tell = tell;
  }

  onData(sda, scl) {
    if (!scl) return;
    this.#listening = !sda; // falling is a start, and rising is a stop
    this.#addressed = false;
    this.#bits = [];
  }

  onClock(sda, scl) {
    if (!this.#listening) return;
    if (scl) {
      this.#bits.push(sda);
    } else if (this.#bits.length === 8) {
      this.#take(this.#bits.reduce((byte, bit) => byte * 2 + bit, 0));
      this.#listening = this.pullsSdaLow = this.#addressed;
    } else if (this.#bits.length === 9) {
      this.#bits = [];
      this.pullsSdaLow = false;
    }
  }

  #take(byte) {
    if (this.#addressed) {
      this.tell("i2c byte", byte);
    } else if (byte >> 1 === this.address) {
      this.#addressed = true;
      this.tell("i2c start");
    }
  }
}
