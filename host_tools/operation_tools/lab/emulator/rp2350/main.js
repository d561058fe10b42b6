// The chip and wires of pico2.py's board: node main.js FLASH_FILE SCREEN_JSON
//
// Each line of input is {ns, grounded}: how long to run, and with which pins joined to ground.
// Each line of output lists what happened meanwhile, as [ns, kind, ...details].

import { createInterface } from "node:readline";
import { ConsoleLogger, GPIOPinState, RP2350, USBCDC } from "rp2350js";
import { FlashFile } from "./flash.js";
import { fixGpio } from "./gpio.js";
import { I2cWires } from "./i2c_wires.js";

const CLOCK_HZ = 150e6; // what MicroPython sets; rp2350js does not follow the PLL
const ERRORS_ONLY = 3;
const I2C_FUNCTION = 3;
const PIN_COUNT = 30;
const QUIET_NS = 5e6; // longer than the noise filter, and than half a wave of any note

const screen = JSON.parse(process.argv[3]);
const chip = new RP2350({ coreArch: "arm" });
const { clock, armCore0: core } = chip;
const flash = new FlashFile(chip, process.argv[2]);
const pins = chip.gpio.slice(0, PIN_COUNT);
const [sda, scl] = [pins[screen.sda], pins[screen.scl]];
const wires = new I2cWires(screen.address, tell);
let grounded = [];
let happened = [];
let lastEdgeNs = 0;

function tell(...event) {
  happened.push([Math.round(clock.nanos), ...event]);
}

function levelOf(pin) {
  if (grounded.includes(pin.index) || (pin === sda && wires.pullsSdaLow)) return false;
  if (pin.outputEnable) return pin.outputValue;
  const onTheScreen = pin === sda || pin === scl; // which has its own pull-ups
  return onTheScreen || pin.value === GPIOPinState.InputPullUp;
}

/** Feeds a pad's level to the chip, so that it reads its own outputs as a real one does. */
function settle(pin) {
  const level = levelOf(pin);
  if (level === pin.rawInputValue) return;
  pin.setInputValue(level);
  lastEdgeNs = clock.nanos;
  if (pin === sda) {
    wires.onData(level, scl.rawInputValue);
  } else if (pin === scl) {
    wires.onClock(sda.rawInputValue, level);
    settle(sda);
  } else {
    tell("edge", pin.index, level);
  }
}

/** Each byte takes nine clocks at the speed that the firmware set, so drawing is not free. */
function connectI2cBlock() {
  const bus = chip.i2c[(sda.index >> 1) % 2];
  const afterAByte = (finish) =>
    clock.createAlarm(finish).schedule((9e9 * (bus.sclLowPeriod + bus.sclHighPeriod)) / CLOCK_HZ);
  bus.onConnect = (called) => {
    const answers =
      called === screen.address && [sda, scl].every((pin) => pin.functionSelect === I2C_FUNCTION);
    if (answers) tell("i2c start");
    afterAByte(() => bus.completeConnect(answers));
  };
  bus.onWriteByte = (byte) => {
    tell("i2c byte", byte);
    afterAByte(() => bus.completeWrite(true));
  };
}

/** With the core waiting and every pin quiet, PIO is only going round its loops, so that time is skipped. */
function run(ns) {
  const endNs = clock.nanos + ns;
  while (clock.nanos < endNs) {
    if (core.waiting && clock.nanos - lastEdgeNs > QUIET_NS) {
      clock.tick(Math.min(endNs, clock.nextAlarm?.nanos ?? endNs) - clock.nanos);
    } else {
      flash.answerRomCall();
      chip.step();
    }
  }
}

chip.clkSys = CLOCK_HZ;
for (const channel of chip.pwm.channels) channel.timer.frequency = CLOCK_HZ;
chip.logger = new ConsoleLogger(ERRORS_ONLY);
fixGpio(chip);
for (const pin of pins) pin.addListener(() => settle(pin));
connectI2cBlock();
new USBCDC(chip.usbCtrl).onSerialData = (data) => tell("printed", [...data]);

for await (const line of createInterface({ input: process.stdin })) {
  const order = JSON.parse(line);
  grounded = order.grounded;
  pins.forEach(settle);
  run(order.ns);
  tell("paused");
  console.log(JSON.stringify(happened));
  happened = [];
}
