"""Calls the method in solution.py. The Go file ../driver.go gives the protocol.

The arguments are the game, and the names of the calls file and the answers file.
"""

import ast
import importlib.util
import inspect
import numbers
import os
import sys
import traceback

# A solution may recurse once for each step of a cycle, and do so through a decorator.
RECURSION_LIMIT = 10_000

# The usual names of the first, second and third parameter of a method that has a self.
NAMES_WITH_SELF = [
    {"self", "this", "me", "cls"},
    {"screenLayout", "state"},
    {"timeUnits", "player"},
]


class Missing(Exception):
    """Says what the solution lacks."""


def load_solution():
    spec = importlib.util.spec_from_file_location("solution", os.path.abspath("solution.py"))
    module = importlib.util.module_from_spec(spec)
    sys.modules["solution"] = module
    spec.loader.exec_module(module)
    return module


def parameters_of(module, owner, name):
    """Returns the names of a method's parameters, and how many of them have a default."""
    method = getattr(owner, name)
    if inspect.isfunction(method):
        spec = inspect.getfullargspec(method)
        if spec.varargs is None:
            return spec.args, len(spec.defaults or ())

    # A decorator's wrapper takes anything, so only the method's own def can tell.
    class_names = [base.__name__ for base in owner.__mro__ if name in vars(base)]
    for node in ast.walk(ast.parse(module.__loader__.get_source("solution"))):
        if isinstance(node, ast.ClassDef) and node.name in class_names[:1]:
            for member in node.body:
                if isinstance(member, ast.FunctionDef) and member.name == name:
                    return [arg.arg for arg in member.args.args], len(member.args.defaults)
    return [], 0


def needs_object(module, owner, name):
    if isinstance(inspect.getattr_static(owner, name), (staticmethod, classmethod)):
        return False
    # A function with no self is static too, even if it is not marked so. Where
    # defaults let it be called either way, the names of its parameters decide.
    names, defaults = parameters_of(module, owner, name)
    if not len(names) - defaults <= 2 <= len(names):
        return True
    return any(found in usual for found, usual in zip(names, NAMES_WITH_SELF))


def refuses(function, count):
    """Reports whether function is a plain one that cannot take that many arguments."""
    if not inspect.isfunction(function):
        return False
    try:
        inspect.signature(function, follow_wrapped=False).bind(*range(count))
    except TypeError:
        return True
    return False


def method_maker(module, class_name, name):
    """Returns a function that gives the method, of a new object if it needs one."""
    if not hasattr(module, class_name):
        raise Missing(f"there is no class {class_name}")
    owner = getattr(module, class_name)
    if not hasattr(owner, name):
        raise Missing(f"class {class_name} has no method {name}")
    on_object = needs_object(module, owner, name)
    if refuses(getattr(owner, name), 3 if on_object else 2):
        raise Missing(f"{name} does not take two arguments")
    if on_object and refuses(owner.__init__, 1):
        raise Missing("there is no constructor without arguments, and the method is not static")
    return lambda: getattr(owner() if on_object else owner, name)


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


def run(game, calls, answers):
    marks = os.dup(sys.stderr.fileno())
    make_caller = {"Centipede": centipede_caller, "LineCol": linecol_caller}[game]
    call = make_caller(load_solution())
    print("ready", file=answers, flush=True)
    for line in calls:
        number, *items = line.rstrip("\n").split(",")
        answer = call(items, int(number))
        os.write(marks, b"\x1e")
        print(answer, file=answers, flush=True)


def print_without_driver(kind, error, trace):
    while trace is not None and trace.tb_frame.f_globals.get("__name__") != "solution":
        trace = trace.tb_next
    traceback.print_exception(kind, error, trace)


def main():
    sys.excepthook = print_without_driver
    sys.setrecursionlimit(RECURSION_LIMIT)
    game, calls_name, answers_name = sys.argv[1:]
    del sys.argv[1:]  # they are not meant for the solution
    with open(calls_name) as calls, open(answers_name, "w", newline="\n") as answers:
        try:
            run(game, calls, answers)
        except Missing as missing:
            print(answer_line("missing", [str(missing)]), file=answers, flush=True)


if __name__ == "__main__":
    main()
