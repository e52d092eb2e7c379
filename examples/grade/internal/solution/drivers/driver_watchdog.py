"""Shows where a late call or load is. The Go file ../locate.go gives the protocol."""

import dis
import faulthandler
import os
import sys
import threading
import traceback

# How many seconds a thread gets to write the stack, before faulthandler does.
GRACE = 0.1


def start():
    seconds = int(os.environ["CENTICOL_WATCHDOG_MS"]) / 1000
    file = open(os.path.join(os.path.dirname(__file__), "grader-stack"), "w")
    threading.Timer(seconds, write_stack, [threading.get_ident(), file]).start()
    # A loop in C never gives that thread a turn. faulthandler needs none, but it
    # cannot be the only way, as it misreads a stack that is changing.
    faulthandler.dump_traceback_later(seconds + GRACE, file=file, exit=True)


def write_stack(thread, file):
    frames = traceback.walk_stack(sys._current_frames()[thread])
    places = [f'File "{frame.f_code.co_filename}", line {line or loop_line(frame)}' for frame, line in frames]
    print("\n".join(places), file=file, flush=True)
    os._exit(1)


def loop_line(frame):
    """Returns the line that a frame is jumping to. The jump that ends a loop may have none itself."""
    jump = next(step for step in dis.get_instructions(frame.f_code) if step.offset == frame.f_lasti)
    lines = [line for offset, line in dis.findlinestarts(frame.f_code) if line and offset <= jump.argval]
    return lines[-1]
