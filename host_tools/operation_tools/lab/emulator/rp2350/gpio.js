// Three places where the pins of rp2350js 2.0.1 differ from an RP2350's.

export function fixGpio(chip) {
  fixCoprocessor(chip);
  fixOverrides(chip);
  fixInterrupts(chip);
}

const SIO_REGISTERS = { 0: 0xd0000010, 4: 0xd0000030 }; // GPIO_OUT and GPIO_OE, by the instruction's CRm
const [SET, CLEAR] = [0x08, 0x10]; // offsets from each to the registers that set and clear its bits
const PUT_ONE_BIT = 0x040; // coprocessor 0, operation 4

/**
 * MicroPython drives a pin with `mcrr p0, #4, pin, level, CRm`, which rp2350js ignores. With coprocessor 0
 * kept switched off, each of its instructions faults, and is carried out here.
 */
function fixCoprocessor(chip) {
  const core = chip.armCore0;
  let access = 0;
  Object.defineProperty(core.ppb(), "cpacr", {
    get: () => access & ~0b11,
    set: (value) => {
      access = value;
    },
  });
  core.deliverFault = () => {
    const address = core.currentInstrAddr;
    const [first, second] = [chip.readUint16(address), chip.readUint16(address + 2)];
    const register = SIO_REGISTERS[second & 0xf];
    if (first >> 4 !== 0xec4 || (second & 0xff0) !== PUT_ONE_BIT || !register) {
      throw new Error(`The instruction at 0x${address.toString(16)} faulted.`);
    }
    const [pin, level] = [core.regs.r[second >> 12], core.regs.r[first & 0xf]];
    chip.writeUint32(register + (level ? SET : CLEAR), 1 << pin);
  };
}

/** It looks for these two fields of a pin's control register where an RP2040 has them. */
function fixOverrides(chip) {
  for (const pin of chip.gpio) {
    Object.defineProperties(pin, {
      outputOverride: { get: () => (pin.ctrl >> 12) & 3 },
      outputEnableOverride: { get: () => (pin.ctrl >> 14) & 3 },
    });
  }
}

const INTR0 = 0x230;
// From there on, six registers of each kind follow, with four bits for each of eight pins.
const INTERRUPT_FIELDS = [
  { read: (pin) => pin.irqStatus, write: (pin, _, written) => pin.updateIRQValue(written) },
  { read: (pin) => pin.irqEnableMask, write: (pin, bits) => Object.assign(pin, { irqEnableMask: bits }) },
  { read: (pin) => pin.irqForceMask, write: (pin, bits) => Object.assign(pin, { irqForceMask: bits }) },
  { read: (pin) => (pin.irqStatus & pin.irqEnableMask) | pin.irqForceMask, write: () => {} },
];

/** It never recognises the addresses of these registers, so no pin interrupts. */
function fixInterrupts(chip) {
  const bank = chip.findPeripheral(0x40028000);
  const [read, write] = [bank.readUint32.bind(bank), bank.writeUint32.bind(bank)];
  const decode = (offset) => {
    const number = (offset - INTR0) / 4;
    const firstPin = (number % 6) * 8;
    return [INTERRUPT_FIELDS[Math.floor(number / 6)], chip.gpio.slice(firstPin, firstPin + 8)];
  };
  bank.readUint32 = (offset) => {
    const [field, pins] = decode(offset);
    return field ? pins.reduce((word, pin, n) => word | (field.read(pin) << (4 * n)), 0) : read(offset);
  };
  bank.writeUint32 = (offset, value) => {
    const [field, pins] = decode(offset);
    if (!field) return write(offset, value);
    for (const [n, pin] of pins.entries()) {
      field.write(pin, (value >> (4 * n)) & 0xf, (bank.rawWriteValue >> (4 * n)) & 0xf);
    }
    chip.updateIOInterrupt();
  };
}
