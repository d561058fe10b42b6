"""The scanner on RP2 chips: it starts the PIO programs, and reads what they saw."""

import time
from array import array

from machine import Pin, mem32
from rp2 import PIO, StateMachine

from operation.config.board import Board
from operation.hardware.registers import REGISTERS, control_address
from operation.hardware.rp2 import pio_programs as programs
from operation.hardware.scanner import Scanner

_INPUT_FORCED_HIGH = 3 << 16  # in a pin's control register
_PAD_LEVEL = 1 << 17  # in its status register, which comes just before


class PioScanner(Scanner):
    """Leaves the watching and the buzzing to three state machines, which nothing can delay."""

    def __init__(self, board: Board) -> None:
        super().__init__(board)
        self._first_pin = min(board.contacts)
        self._inputs = REGISTERS[board.chip].inputs[0]
        self._pin_mask = (1 << len(board.contacts)) - 1
        self._watch = StateMachine(programs.WATCH)
        self._tune = StateMachine(programs.TUNE)
        self._buzz = StateMachine(programs.BUZZ)
        self._buzz_wave = self._wave(self.board.buzz_hz)
        commands = programs.commands(board.buzzer_off_level())
        self._turn_on = commands[:3]
        self._stop_buzz, self._buzzer_off, self._allow_tune, self._nose_off = commands[3:]

    def arm(self) -> None:
        board = self.board
        PIO(0).remove_program()
        program = programs.watch(len(board.contacts), board.nose is not None, board.filter_us > 0)
        nose = None if board.nose is None else Pin(board.nose)
        self._watch.init(program, freq=programs.CLOCK_HZ, in_base=Pin(self._first_pin), set_base=nose)
        self._invert_nose()
        if board.buzzer is not None:
            program = programs.sound(board.plays_tunes(), board.buzzer_off_level())
            self._watch.exec(self._stop_buzz)
            buzzer = Pin(board.buzzer)
            for machine in (self._tune, self._buzz):
                machine.init(program, freq=programs.CLOCK_HZ, out_base=buzzer, jmp_pin=buzzer)
            self.tone(0)
        self._off()
        self._watch.put(board.filter_us * programs.LOOKS_PER_US)
        self._watch.active(1)

    def stop(self) -> None:
        for machine in (self._watch, self._tune, self._buzz):
            machine.active(0)
        self.ignore(0)

    def wait(self, ms: int) -> None:
        time.sleep_ms(ms)

    def _collect(self) -> None:
        for _ in range(self._watch.rx_fifo()):
            self.latched_mask |= self.contacts_of((~self._watch.get() & self._pin_mask) << self._first_pin)

    def closed(self) -> int:
        closed_pins = (~mem32[self._inputs] >> self._first_pin & self._pin_mask) << self._first_pin
        closed_mask = self.contacts_of(closed_pins)
        if self.ignored_mask:  # those read as high, so their status registers have to be asked
            for contact, number in enumerate(self.board.contacts):
                status = control_address(self.board.chip, number) - 4
                if self.ignored_mask >> contact & 1 and not mem32[status] & _PAD_LEVEL:
                    closed_mask |= 1 << contact
        return closed_mask

    def settle(self) -> None:
        time.sleep_us(self.board.filter_us + 2)

    def ignore(self, contact_mask: int) -> None:
        # PIO cannot mask its inputs, but each pin can be told to read as high whatever is on it.
        for contact, number in enumerate(self.board.contacts):
            address = control_address(self.board.chip, number)
            forced = _INPUT_FORCED_HIGH if contact_mask >> contact & 1 else 0
            mem32[address] = mem32[address] & ~_INPUT_FORCED_HIGH | forced
        self.ignored_mask = contact_mask

    def buzz(self) -> None:
        for instruction in self._turn_on:
            self._watch.exec(instruction)

    def _off(self) -> None:
        self._watch.exec(self._stop_buzz)
        if self.board.buzzer is not None:
            self._play(self._buzz, self._buzz_wave)  # from its top, so the next buzz starts with an edge
            self._buzz.exec(self._buzzer_off)
        self._watch.exec(self._allow_tune)
        self._watch.exec(self._nose_off)

    def tone(self, hz: int) -> None:
        self._play(self._tune, self._wave(hz))

    def set_volume(self, volume: str) -> None:
        self.volume = volume
        self._buzz_wave = self._wave(self.board.buzz_hz)
        self._play(self._buzz, self._buzz_wave)

    def _wave(self, hz: int) -> "array[int]":
        off = self.board.buzzer_off_level()
        if not hz or self.volume == "off":
            return array("I", (off | off << 31, programs.COUNTS_PER_S, programs.COUNTS_PER_S))
        hz, share = self.board.buzzer_pulse(self.volume, hz)
        period = programs.COUNTS_PER_S // hz
        levels = 1 - off | (off if share > 1 else 1 - off) << 31
        return array("I", (levels, period // share, period - period // share))

    def _play(self, machine: StateMachine, wave: "array[int]") -> None:
        if self.board.buzzer is not None:
            machine.active(0)
            machine.restart()
            machine.put(wave)
            machine.active(1)
