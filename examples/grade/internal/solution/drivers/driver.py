"""Calls the method in solution.py. The grader's driver.go gives the protocol."""

import importlib.util
import inspect
import numbers
import os
import sys
import traceback


def load_solution():
    spec = importlib.util.spec_from_file_location("solution", "solution.py")
    module = importlib.util.module_from_spec(spec)
    sys.modules["solution"] = module
    spec.loader.exec_module(module)
    return module


def needs_object(owner, name):
    if isinstance(inspect.getattr_static(owner, name), (staticmethod, classmethod)):
        return False
    # A function with no self is static too, even without the decorator.
    parameters = inspect.getfullargspec(getattr(owner, name)).args
    return len(parameters) != 2 or parameters[0] == "self"


def method_maker(module, class_name, name):
    """Returns a function that gives the method, of a new object if it needs one."""
    if not hasattr(module, class_name):
        sys.exit(f"there is no class {class_name}")
    owner = getattr(module, class_name)
    if not hasattr(owner, name):
        sys.exit(f"class {class_name} has no method {name}")
    on_object = needs_object(owner, name)

    def make():
        return getattr(owner() if on_object else owner, name)

    signature = inspect.signature(make(), follow_wrapped=False)
    try:
        signature.bind("first", "second")
    except TypeError:
        sys.exit(f"{name} does not take two arguments")
    return make


def answer_line(word, texts):
    return " ".join([word] + [text.encode(errors="replace").hex() for text in texts])


def centipede_caller(module):
    make = method_maker(module, "Centipede", "simulate")

    def call(rows, time):
        frame = make()(rows, time)
        if isinstance(frame, (list, tuple)) and all(isinstance(row, str) for row in frame):
            return answer_line("value", frame)
        return answer_line("other", [repr(frame)])

    return call


def linecol_caller(module):
    method = method_maker(module, "LineCol", "getWinningMove")()

    def call(cells, player):
        move = method([int(cell) for cell in cells], player)
        if isinstance(move, numbers.Integral) and not isinstance(move, bool):
            return answer_line("value", [str(int(move))])
        return answer_line("other", [repr(move)])

    return call


def print_without_driver(kind, error, trace):
    while trace is not None and trace.tb_frame.f_globals is globals():
        trace = trace.tb_next
    traceback.print_exception(kind, error, trace)


def main():
    sys.excepthook = print_without_driver
    make_caller = {"centipede": centipede_caller, "linecol": linecol_caller}[sys.argv.pop()]
    marks = os.dup(sys.stderr.fileno())
    with open("grader-calls") as calls, open("grader-answers", "w", newline="\n") as answers:
        call = make_caller(load_solution())
        print("ready", file=answers, flush=True)
        for line in calls:
            number, *items = line.rstrip("\n").split(",")
            answer = call(items, int(number))
            os.write(marks, b"\x1e")
            print(answer, file=answers, flush=True)


if __name__ == "__main__":
    main()
