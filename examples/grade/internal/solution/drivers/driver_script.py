"""Reads the source of a file whose top-level code stopped with no class defined."""

import ast
import re
import warnings


def might_define(source, name, stop_line):
    """Reports whether that code might have set a name, had it not stopped."""
    warnings.simplefilter("ignore")  # or to parse the file again would print its warnings
    return sets(ast.parse(source), name) or imports_every_name(source.splitlines()[stop_line - 1])


def sets(node, name):
    if isinstance(node, (ast.ClassDef, ast.FunctionDef)):
        return node.name == name
    if isinstance(node, ast.alias):
        return (node.asname or node.name) == name
    if isinstance(node, ast.Name):
        return node.id == name and isinstance(node.ctx, ast.Store)
    return any(sets(child, name) for child in ast.iter_child_nodes(node))


def imports_every_name(line):
    return bool(re.search(rb"\bimport\s*\*", line))
