"""Calls the method in solution.py. The Go file ../driver.go gives the protocol.

The arguments are the game, which way to call a method that has two ("likelier" or
"other"), and the names of the calls file and the answers file.
"""

import ast
import importlib.util
import inspect
import io
import numbers
import os
import sys
import traceback

MARK = b"\x1e"

# The descriptors of standard output and standard error.
REPORTED_FILES = (1, 2)

WORKSPACE = os.getcwd()
SOLUTION = os.path.join(WORKSPACE, "solution.py")
with open(SOLUTION, "rb") as source:
    SOLUTION_LINES = range(1, len(source.read().splitlines()) + 1)

# Where the solution's helpers are, and from which milestone on it may import them.
FOLDER = os.environ.get("CENTICOL_FOLDER")
FOLDER_FROM = os.environ.get("CENTICOL_FOLDER_FROM")

# A child that the solution forks shares the answers file, but has no say in it.
PROCESS = os.getpid()

# A solution may recurse once for each step of a cycle, and do so through a decorator.
# One that is written in C, such as lru_cache, meets a lower limit, which varies by version.
RECURSION_LIMIT = 10_000

# How many frames a traceback keeps at each end, if it is deeper than that.
END_FRAMES = 500

# The usual names of the first, second and third parameter of a method that has a self.
NAMES_WITH_SELF = [
    {"self", "this", "me", "cls"},
    {"screenLayout", "state"},
    {"timeUnits", "player"},
]

# A player may well default to one of these. A depth or a memo does not.
COLORS = (1, 2)

# How much of an error's message the grader is told, which is more than it shows.
ERROR_LENGTH = 2000

# How many of the solution's lines in a traceback it is told, which is enough to show a recursion.
STACK_LENGTH = 1000


class Missing(Exception):
    """Says what the solution lacks."""


def import_part(name):
    """Imports a file that only explains a failure, so that no other run waits for it."""
    sys.path.insert(0, WORKSPACE)  # PYTHONSAFEPATH leaves it out
    return importlib.import_module(name)


def load_solution(class_name, answers):
    """Returns the module, and tells the grader how its top-level code ended."""
    spec = importlib.util.spec_from_file_location("solution", SOLUTION)
    module = importlib.util.module_from_spec(spec)
    sys.modules["solution"] = module
    stop = []
    try:
        spec.loader.exec_module(module)
    except BaseException as error:  # even exit()
        if not hasattr(module, class_name) and stopped_before(module, class_name, error):
            if isinstance(error, (ImportError, NameError)):
                print("failed", file=answers, flush=True)
            raise
        stop = stack_and_text(error)
    print(answer_line("defined", stop), file=answers, flush=True)
    return module


def is_authors(frame):
    """Goes by the file, as a string that the solution evaluates is in its module too."""
    return frame.f_code.co_filename == SOLUTION


def lines_of(error):
    """Returns the solution's lines in an error's traceback, innermost first."""
    # A frame may have no line, and a string may be compiled under the file's name.
    frames = traceback.walk_tb(error.__traceback__)
    lines = [line for frame, line in frames if is_authors(frame) and line in SOLUTION_LINES]
    return lines[::-1]


def stack_and_text(error):
    return [" ".join(map(str, lines_of(error)[:STACK_LENGTH])), text_of(error)]


def text_of(error):
    """Returns an error's name and message. To format it, an older Python would recurse through its whole chain."""
    kind = type(error)
    name = kind.__qualname__ if kind.__module__ == "builtins" else f"{kind.__module__}.{kind.__qualname__}"
    try:
        message = str(error)[:ERROR_LENGTH].strip()
    except BaseException:
        return name  # __str__ is the author's code
    return f"{name}: {message}" if message else name


def stopped_before(module, class_name, error):
    """Reports whether a script that stopped with an error might have gone on to define the class."""
    try:
        return import_part("driver_script").might_define(source_of(module), class_name, lines_of(error)[0])
    except Exception:
        return True  # then the author's error is shown, and not ours


def source_of(module):
    """Returns bytes, as Python takes some comments that it cannot decode."""
    return module.__loader__.get_data(module.__spec__.origin)


# The next two read a function's code. inspect.signature would evaluate its
# annotations, which Python 3.14 itself leaves alone.


def parameters_of(module, owner, name):
    """Returns the names of a method's parameters, and the defaults of the last ones."""
    method = getattr(owner, name)
    if inspect.isfunction(method) and not method.__code__.co_flags & inspect.CO_VARARGS:
        return method.__code__.co_varnames[: method.__code__.co_argcount], method.__defaults__ or ()

    # A decorator's wrapper takes anything, so only the method's own def can tell.
    class_names = [base.__name__ for base in getattr(owner, "__mro__", ()) if name in vars(base)]
    for node in ast.walk(ast.parse(source_of(module))):
        if isinstance(node, ast.ClassDef) and node.name in class_names[:1]:
            for member in node.body:
                if isinstance(member, ast.FunctionDef) and member.name == name:
                    defaults = [getattr(default, "value", None) for default in member.args.defaults]
                    return [arg.arg for arg in member.args.args], defaults
    return [], []


def refuses(function, count):
    """Reports whether function is a plain one that cannot take that many arguments."""
    if not inspect.isfunction(function):
        return False
    code = function.__code__
    too_few = count < code.co_argcount - len(function.__defaults__ or ())
    too_many = count > code.co_argcount and not code.co_flags & inspect.CO_VARARGS
    needs_keyword = code.co_kwonlyargcount > len(function.__kwdefaults__ or ())
    return too_few or too_many or needs_keyword


def seems_to_have_self(names, defaults):
    required = len(names) - len(defaults)
    if not required <= 2 <= len(names):
        return True
    if any(found in usual for found, usual in zip(names, NAMES_WITH_SELF)):
        return True
    third_default = defaults[2 - required] if len(names) > 2 else None
    return type(third_default) is int and third_default in COLORS


def ways_to_call(module, owner, name):
    """Returns each way that the method allows, the likelier first: on an object, or not."""
    if isinstance(inspect.getattr_static(owner, name), (staticmethod, classmethod)):
        return [False]
    # A function with no self is static too, even if it is not marked so. Nothing can
    # tell (s, a, p=0) from (s, p, depth=0) for certain, so the grader may try both.
    names, defaults = parameters_of(module, owner, name)
    if names and names[0] == "self":
        ways = [True]
    elif seems_to_have_self(names, defaults):
        ways = [True, False]
    else:
        ways = [False, True]
    return [on_object for on_object in ways if not refuses(getattr(owner, name), 3 if on_object else 2)]


def method_maker(module, class_name, name, way, answers):
    """Returns a function that gives the method, of a new object if it needs one."""
    if not hasattr(module, class_name):
        raise Missing(f"there is no class {class_name} at the top level")
    owner = getattr(module, class_name)
    if not hasattr(owner, name):
        raise Missing(f"class {class_name} has no method {name}")
    ways = ways_to_call(module, owner, name)
    if not ways:
        raise Missing(f"{name} does not take two arguments")
    if len(ways) == 2:
        print("either", file=answers, flush=True)
    on_object = ways[0] if way == "likelier" else ways[-1]
    if on_object and refuses(owner.__init__, 1):
        raise Missing("there is no constructor without arguments, and the method is not static")
    return lambda: getattr(owner() if on_object else owner, name)


def answer_line(word, texts):
    return " ".join([word] + [text.encode(errors="replace").hex() for text in texts])


def centipede_caller(make):
    def call(rows, time):
        frame = make()(rows, time)
        if isinstance(frame, (list, tuple)) and all(isinstance(row, str) for row in frame):
            return answer_line("value", frame)
        return answer_line("other", [repr(frame), "list[str]"])

    return call


def linecol_caller(make):
    method = make()

    def call(cells, player):
        move = method([int(cell) for cell in cells], player)
        if isinstance(move, numbers.Integral) and not isinstance(move, bool):
            return answer_line("value", [str(int(move))])
        return answer_line("other", [repr(move), "int"])

    return call


def is_plain_buffer(stream):
    """Reports whether stream may hold text for a report, and a flush would run no code of the author's."""
    if type(stream) is not io.TextIOWrapper:
        return False
    if stream is sys.__stdout__ and stream.write_through:
        return False  # it is as -u left it
    layers = [stream, stream.buffer]
    if type(stream.buffer) is io.BufferedWriter:
        layers.append(stream.buffer.raw)
    file = layers[-1]
    if type(file) is not io.FileIO or file.fileno() not in REPORTED_FILES:
        return False
    return not any("flush" in vars(layer) or "write" in vars(layer) for layer in layers)


def mark_output(marks):
    try:
        if is_plain_buffer(sys.stdout):
            sys.stdout.flush()
    except Exception:
        pass  # the solution may have closed or deleted it
    os.write(marks, MARK)


def start_watchdog(milestone):
    if os.environ.get("CENTICOL_WATCHDOG_FROM") == milestone:
        import_part("driver_watchdog").start()


def add_folder(milestone):
    """Puts the solution's folder last on the path, where it hides nothing."""
    try:
        if FOLDER and FOLDER_FROM == milestone:
            sys.path.append(FOLDER)
    except Exception:
        pass  # the solution may have replaced the path


def run(game, way, calls, answers):
    marks = os.dup(sys.stderr.fileno())
    name, make_caller = {
        "Centipede": ("simulate", centipede_caller),
        "LineCol": ("getWinningMove", linecol_caller),
    }[game]
    start_watchdog("started")
    add_folder("started")
    module = load_solution(game, answers)
    start_watchdog("defined")
    add_folder("defined")
    call = make_caller(method_maker(module, game, name, way, answers))
    mark_output(marks)
    print("ready", file=answers, flush=True)
    start_watchdog("ready")
    for line in calls:
        number, *items = line.rstrip("\n").split(",")
        answer = call(items, int(number))
        mark_output(marks)
        print(answer, file=answers, flush=True)


def tell_of(error, answers):
    """Tells the grader of the error that is ending the run."""
    try:
        if os.getpid() == PROCESS:
            print(answer_line("raised", stack_and_text(error)), file=answers, flush=True)
    except Exception:
        pass  # then the author's error is shown, and not ours


def chain_of(error):
    """Returns an error, and each earlier one that its traceback shows."""
    chain = {}
    while error is not None and id(error) not in chain:
        chain[id(error)] = error
        error = error.__cause__ if error.__suppress_context__ else error.__context__
    return chain.values()


def cut_middle(trace):
    """Shortens a traceback that could take seconds to print, and returns how many frames it lost."""
    frames = []
    while trace is not None:
        frames.append(trace)
        trace = trace.tb_next
    if len(frames) <= RECURSION_LIMIT:
        return 0
    frames[END_FRAMES - 1].tb_next = frames[-END_FRAMES]
    return len(frames) - 2 * END_FRAMES


def print_without_driver(kind, error, trace):
    while trace is not None and not is_authors(trace.tb_frame):
        trace = trace.tb_next
    error = error.with_traceback(trace)
    try:
        lost = sum(cut_middle(each.__traceback__) for each in chain_of(error))
        traceback.print_exception(kind, error, trace)
        if lost:
            print(f"[The grader left {lost} frames out of the middle of this traceback]", file=sys.stderr)
    except Exception:
        # Python's own hook may leave out frames, but it needs no stack and no readable source.
        sys.__excepthook__(kind, error, trace)


def main():
    sys.excepthook = print_without_driver
    sys.setrecursionlimit(RECURSION_LIMIT)
    game, way, calls_name, answers_name = sys.argv[1:]
    del sys.argv[1:]  # they are not meant for the solution
    with open(calls_name) as calls, open(answers_name, "w", newline="\n") as answers:
        try:
            run(game, way, calls, answers)
        except Missing as missing:
            print(answer_line("missing", [str(missing)]), file=answers, flush=True)
        except SystemExit:
            raise
        except BaseException as error:
            tell_of(error, answers)
            raise


if __name__ == "__main__":
    main()
