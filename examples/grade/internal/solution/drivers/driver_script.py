"""Reads the source of a file whose top-level code stopped with no class defined."""

import ast
import re
import warnings


def might_define(source, name, stop_line):
    """Reports whether that code might have set a name, had it not stopped."""
    warnings.simplefilter("ignore")  # or to parse the file again would print its warnings
    return sets(ast.parse(source), name) or line_matches(source, stop_line, rb"\bimport\s*\*")


def sets(node, name):
    if isinstance(node, (ast.ClassDef, ast.FunctionDef)):
        return node.name == name
    if isinstance(node, ast.alias):
        return (node.asname or node.name) == name
    if isinstance(node, ast.Name):
        return node.id == name and isinstance(node.ctx, ast.Store)
    return any(sets(child, name) for child in ast.iter_child_nodes(node))


def is_input_or_exit(source, error, stop_line):
    # At the end of its input, sys.stdin returns "" and raises nothing. Then only the line can tell.
    return isinstance(error, (EOFError, SystemExit)) or line_matches(source, stop_line, rb"\binput\(|\bstdin\b")


def line_matches(source, line, pattern):
    return bool(re.search(pattern, source.splitlines()[line - 1]))
