"""The game loop: step the game, rest, and again."""

import time

from operation.config.board import Board
from operation.hardware.device import Device
from operation.hardware.scanner import Scanner
from operation.interfaces import ModeMaker
from operation.startup import config_files
from operation.supervisor import Supervisor

STEP_MS = 20
QUICK_STEP_MS = 5  # while a hold is timed, because releasing a button may not end a rest early
POLLED_TRY_STEP_MS = 30  # each step takes the processor from the scanner for nearly a millisecond
STEPS_PER_LISTEN = 16


def play(board: Board, scanner: Scanner, wiring_test: bool) -> None:
    deck, faults = config_files.load_deck(board)
    first_mode: ModeMaker | None = None
    if faults:
        from operation.startup.config_faults import bad_deck

        first_mode = bad_deck(faults)
    elif wiring_test:
        from operation.modes.wiring import WiringTest

        first_mode = WiringTest
    device = Device(board, deck, scanner)
    supervisor = Supervisor(board, deck, device, first_mode)
    try:
        while True:
            try:
                return _loop(supervisor, device, wiring_test)
            except Exception as error:  # from the console, or from resting
                supervisor.recover(error, time.ticks_ms())  # type: ignore[arg-type]
    finally:
        device.power.stop()
        device.buttons.stop()


def _loop(supervisor: Supervisor, device: Device, wiring_test: bool) -> None:
    console, power, heap_room = device.console, device.power, device.scanner.heap_room
    steps, reporter = 0, None
    while True:
        supervisor.step(time.ticks_ms())  # type: ignore[arg-type]
        app = supervisor.app
        if console.wants_json and app:
            if not reporter:
                app.expect_pauses()
                from operation.state_reporter import StateReporter  # most runs never ask for JSON

                reporter = StateReporter()
            is_asked, console.is_asked = console.is_asked, False
            reporter.step(app, is_asked)
            if not app.mode.in_try:
                console.listen()  # the web page may be waiting for an answer before it takes a press
        if console.backlog:
            console.send()
        steps = (steps + 1) % STEPS_PER_LISTEN
        if not steps:
            console.listen()
            if app and not app.mode.in_try and heap_room and heap_room.is_spoilt():
                app.has_garbage = True
        if app:
            app.tidy()
        if not app:
            device.buttons.tapped = 0  # or a press that nothing takes would cut every rest short
            power.rest(STEP_MS)
        elif wiring_test and getattr(app.mode, "is_done", True):
            console.finish()
            return
        elif app.asleep and not app.system.buttons.is_settling():
            console.listen()
            power.sleep()
        elif app.system.buttons.is_timing_hold() or app.system.contacts.lead.changed_ms >= 0:
            power.rest(QUICK_STEP_MS)
        elif app.mode.in_try and device.scanner.needs_processor:
            power.rest(POLLED_TRY_STEP_MS)
        else:
            power.rest(STEP_MS)
