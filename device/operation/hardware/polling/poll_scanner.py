"""The scanner for any chip and any pins: bursts of the polling loop, with edge interrupts in the gaps.

Viper code hears neither Ctrl-C nor USB, so each burst is short. An interrupt's handler waits for the next
branch in Python code, and then takes a look of its own: noise is over by then, and a touch is not. That
holds while no single call takes much over 100 µs. Longer ones are announced, by `expect_pauses`.

Nothing here allocates once it is armed, but `expect_pauses`.
"""

from machine import PWM, Pin, mem32

from operation.config.board import Board
from operation.hardware.polling.burst import Burst, pin_mask
from operation.hardware.polling.fast_scan import BUZZER, NOSE, TOUCHED, closed_pins, scan
from operation.hardware.registers import REGISTERS, control_address
from operation.hardware.scanner import Scanner
from operation.interfaces import Any, Callable

STRICT_FILTER_US = 200  # whoever sets a filter this long would rather lose a graze than hear noise


class PollScanner(Scanner):
    """Watches the contacts with the processor itself, and drives the buzzer by PWM."""

    needs_processor = True

    def __init__(self, board: Board) -> None:
        super().__init__(board)
        self._burst = burst = Burst(board)
        burst.set_filter(board.filter_us)
        self._job = burst.job
        inputs = REGISTERS[board.chip].inputs
        self._low_inputs, self._high_inputs = inputs[0], inputs[-1]
        self._low_mask, self._high_mask = pin_mask(board.contacts, 0), pin_mask(board.contacts, 1)
        self._handler = self.between_looks(self._on_edge)
        self._pausing = self._buzzing = self._interrupted = False
        self._note_hz = self._pwm_hz = self._duty = 0
        self._nose = None if board.nose is None else Pin(board.nose, Pin.OUT, value=0)
        self._pwm: PWM | None = None

    def arm(self) -> None:
        board, job = self.board, self._job
        registers = REGISTERS[board.chip]
        if board.nose is not None:
            job[NOSE], job[NOSE + 1] = registers.set_high[board.nose >> 5], 1 << (board.nose & 31)
            self._invert_nose()
        if board.buzzer is not None:
            # The loop cannot start a tone, but it can invert the pin: that is the buzz's first edge.
            self._pwm = PWM(Pin(board.buzzer), freq=self.board.buzz_hz, duty_u16=0)
            job[BUZZER] = self._control = control_address(board.chip, board.buzzer)
            self._invert = registers.invert
            self._resting = mem32[self._control] & ~self._invert | board.buzzer_off_level() * self._invert
            self.set_volume(self.volume)
        self.ignore(0)
        self.expect_pauses(True)  # the game is still to be loaded

    def stop(self) -> None:
        self.watch_edges(False)
        self._burst.allow_interrupts(True)
        if self._pwm:
            self._pwm.deinit()
            self._pwm = None

    def watch_edges(self, watch: bool) -> None:
        ignored_mask = self.ignored_mask if watch else -1
        for pin in self.pins:
            handler = None if ignored_mask & 1 else self._handler
            if (
                self._pausing and self.has_hard_interrupts
            ):  # their handlers wait for nothing but a flash write
                pin.irq(handler, Pin.IRQ_FALLING, hard=True)  # type: ignore[call-arg]
            else:
                pin.irq(handler, Pin.IRQ_FALLING)
            ignored_mask >>= 1
            if watch:
                self.settle()  # changing a handler can lose an edge

    def expect_pauses(self, trust_edges: bool) -> None:
        self.trusts_edges = trust_edges and self.board.filter_us < STRICT_FILTER_US
        was_pausing, self._pausing = self._pausing, True
        if self.has_hard_interrupts and not was_pausing:
            self.watch_edges(True)
        if self.heap_room:
            self.heap_room.plug()

    def _end_pauses(self) -> None:
        self._pausing = self.trusts_edges = False
        if self.has_hard_interrupts:
            self.watch_edges(True)

    def _on_edge(self, pin: Pin) -> None:
        try:
            if self.trusts_edges:  # a graze may have come and gone while this waited for its turn
                self.fire(1 << self.pins.index(pin))
            elif self._job[TOUCHED] or self._job[TOUCHED + 1]:
                self.buzz()
        except KeyboardInterrupt:
            self._interrupted = True  # MicroPython would print it and carry on

    def between_looks(self, call: "Callable[[Any], Any]") -> "Callable[[Any], Any]":
        look, job = scan, self._job  # looked up now, as every microsecond counts there

        def look_call_look(argument: Any) -> None:
            look(job, 0)
            call(argument)
            look(job, 0)  # sooner than a contact's handler, which queues behind the USB's work

        return look_call_look

    def wait(self, ms: int) -> None:
        if self._pausing:
            self._end_pauses()
        burst, job = self._burst, self._job
        looks = ms * burst.looks_per_ms
        burst.allow_interrupts(False)
        touched = scan(job, looks)
        burst.allow_interrupts(True)
        if touched or scan(job, 0):  # a new scan also notices which held pins have opened
            self.buzz()
        if self._interrupted:
            raise KeyboardInterrupt

    def settle(self) -> None:
        if scan(self._job, 0):
            self.buzz()

    def _collect(self) -> None:
        job = self._job
        if job[TOUCHED] | job[TOUCHED + 1]:
            low_mask, high_mask = job[TOUCHED], job[TOUCHED + 1]
            job[TOUCHED] = job[TOUCHED + 1] = 0
            self.latched_mask |= self.contacts_of(low_mask, high_mask)
            self.buzz()  # if a look between bursts saw it, the tone has yet to start

    def closed(self) -> int:
        high_pins = closed_pins(self._high_inputs, self._high_mask) if self._high_mask else 0
        return self.contacts_of(closed_pins(self._low_inputs, self._low_mask), high_pins)

    def ignore(self, contact_mask: int) -> None:
        self.ignored_mask = contact_mask
        self._burst.watch(~contact_mask, self.board.button_pins())
        self.watch_edges(True)

    def buzz(self) -> None:
        if self._nose:
            self._nose.value(1)
        if not self._buzzing:
            self._buzzing = True
            if self._pwm:
                mem32[self._control] = self._job[BUZZER + 1]  # the first edge: PWM takes 0.5 ms to start
            self._sound()

    def _off(self) -> None:
        if self._nose:
            self._nose.value(0)
        self._buzzing = False
        self._sound()

    def tone(self, hz: int) -> None:
        self._note_hz = hz
        self._sound()

    def set_volume(self, volume: str) -> None:
        self.volume = volume
        self._active_hz, self._share = self.board.buzzer_pulse(volume, 0)
        self._sound()

    def _sound(self) -> None:
        pwm = self._pwm
        if not pwm:
            return
        buzzing = self._buzzing
        hz = 0 if self.volume == "off" else self.board.buzz_hz if buzzing else self._note_hz
        steady = hz and self._share == 1
        pulse_hz = self._active_hz or hz
        duty = 65536 // self._share if hz and not steady else 0
        # One call at most: on a classic ESP32, a second waits out a whole period with interrupts off.
        if hz and pulse_hz != self._pwm_hz:
            self._pwm_hz, self._duty = pulse_hz, duty
            pwm.init(freq=pulse_hz, duty_u16=duty)
        elif duty != self._duty:
            self._duty = duty
            pwm.duty_u16(duty)
        control = self._resting ^ self._invert if steady else self._resting
        mem32[self._control] = control
        silent_or_on = buzzing or steady or self.volume == "off"
        self._job[BUZZER + 1] = control if silent_or_on else control ^ self._invert
        if buzzing != self._buzzing:
            self._sound()  # an interrupt brought a touch meanwhile, and the buzz must win
