"""Small faults put into `floor/` and `wallet/` one at a time, to see whether a test notices.

    python -m tests.mutation [--sample N] [--seed N] [--only FILE] [--json FILE] [PYTEST ARGUMENTS]

Every guard (a refusal, or a call of a check) is deleted, and a seeded sample of the other faults
is tried. The tests run once, with a probe in the place of each fault, to learn which they reach.
Then, for each fault, a forked process swaps the function's code. For a guard it runs the tests in
which that guard refused. If there are none, and for another fault, it runs `MOST_TESTS` of
those that reach it, the nearest by name and the quickest first. A fault that no test reaches is
"untried". No file is changed. It needs `os.fork`.
"""

import argparse
import ast
import copy
import gc
import importlib
import json
import os
import resource
import signal
import time
from collections import Counter, defaultdict
from pathlib import Path
from random import Random
from types import CodeType, FunctionType
from typing import NamedTuple

import pytest
from _pytest.runner import runtestprotocol

ROOT = Path(__file__).parents[1]
ROOMS = tuple(str(ROOT / "risa_desktop" / room) for room in ("floor", "wallet"))
MOST_TESTS = 25
SPARE_SECONDS = 5  # a test hangs once it takes this much more than three times its processor time
MOST_BYTES = 3 * 2**30  # a fault can make a loop that grows without end
SWAPS = {
    ast.Lt: ast.LtE,
    ast.LtE: ast.Lt,
    ast.Gt: ast.GtE,
    ast.GtE: ast.Gt,
    ast.Add: ast.Sub,
    ast.Sub: ast.Add,
    ast.And: ast.Or,
    ast.Or: ast.And,
}


class Fault(NamedTuple):
    file: str
    function: str
    name: str  # stays the same when lines move
    guard: bool
    tree: ast.FunctionDef
    node: int
    replacement: ast.AST


def variants(node):
    """Each is the replacement, and whether it deletes a guard."""
    if isinstance(node, ast.Raise) and node.exc and not node.cause:
        yield ast.Pass(), True
    elif isinstance(node, ast.Expr) and isinstance(node.value, ast.Call):
        called = ast.unparse(node.value.func).rpartition(".")[2].lstrip("_")
        yield ast.Pass(), called.startswith(("check", "need", "require"))
    elif isinstance(node, ast.If):
        yield ast.If(ast.UnaryOp(ast.Not(), node.test), node.body, node.orelse), False
    elif isinstance(node, ast.Compare) and type(node.ops[0]) in SWAPS:
        swapped = [SWAPS[type(node.ops[0])](), *node.ops[1:]]
        yield ast.Compare(node.left, swapped, node.comparators), False
    elif isinstance(node, ast.BinOp | ast.BoolOp | ast.AugAssign) and type(node.op) in SWAPS:
        changed = copy.copy(node)
        changed.op = SWAPS[type(node.op)]()
        yield changed, False
    elif isinstance(node, ast.Name) and node.id in ("min", "max"):
        yield ast.Name({"min": "max", "max": "min"}[node.id], ast.Load()), False


def faults_in(file):
    module, seen = ast.parse(file.read_text(encoding="utf-8")), Counter()
    for owner in (module, *(node for node in module.body if isinstance(node, ast.ClassDef))):
        for tree in (node for node in owner.body if isinstance(node, ast.FunctionDef)):
            function = tree.name if owner is module else f"{owner.name}.{tree.name}"
            for index, node in enumerate(ast.walk(tree)):
                for replacement, guard in variants(node):
                    old, new = (ast.unparse(it).split("\n")[0][:70] for it in (node, replacement))
                    name = f"{file.relative_to(ROOT).as_posix()} {function}: {old} => {new}"
                    seen[name] += 1
                    name += f" #{seen[name]}" * (seen[name] > 1)
                    yield Fault(str(file), function, name, guard, tree, index, replacement)


def probe(fault, node):
    """The node, made to report when it runs, and a guard also when it refuses."""
    reached, refused = (
        ast.Call(ast.Name("_note", ast.Load()), [ast.Constant((event, fault.name))], [])
        for event in ("reached", "refused")
    )
    if isinstance(node, ast.expr):
        return ast.BoolOp(ast.Or(), [reached, node])
    if fault.guard:
        node = ast.Try([node], [ast.ExceptHandler(body=[ast.Expr(refused), ast.Raise()])], [], [])
    return [ast.Expr(reached), node]


def compiled(faults, change):
    """The code of the faults' one function, with `change(fault, node)` in the place of each."""
    first = faults[0]
    tree = copy.deepcopy(first.tree)
    nodes = list(ast.walk(tree))
    places = {nodes[fault.node]: fault for fault in faults}

    class Swap(ast.NodeTransformer):
        def visit(self, node):
            self.generic_visit(node)
            return change(places[node], node) if node in places else node

    tree, path = Swap().visit(tree), first.function.split(".")
    if len(path) > 1:  # `super()` needs the class around it
        tree = ast.ClassDef(path[0], [], [], [tree], [])
    code = compile(ast.fix_missing_locations(ast.Module([tree], [])), first.file, "exec")
    for name in path:
        (code,) = (c for c in code.co_consts if isinstance(c, CodeType) and c.co_name == name)
    return code


def live_functions():
    """By file and first line, since a property's getter and setter share a name."""
    functions = {}
    gc.unfreeze()  # or what the tests' collection froze would not be listed
    for it in gc.get_objects():
        if type(it) is FunctionType and it.__code__.co_filename.startswith(ROOMS):
            code = it.__code__
            functions[code.co_filename, code.co_qualname, code.co_firstlineno] = it
    return functions


class Runner:
    def __init__(self, faults):
        self.faults, self.results = faults, {}
        self.noted, self.tests, self.seconds = set(), defaultdict(list), {}

    def pytest_runtestloop(self, session):
        for file in {fault.file for fault in self.faults}:
            importlib.import_module(".".join(Path(file).relative_to(ROOT).with_suffix("").parts))
        live, by_function = live_functions(), defaultdict(list)
        for fault in self.faults:
            first = min(node.lineno for node in (fault.tree, *fault.tree.decorator_list))
            by_function[live[fault.file, fault.function, first]].append(fault)
        sound = {function: function.__code__ for function in by_function}
        for function, faults in by_function.items():
            function.__globals__["_note"] = self.noted.add
            function.__code__ = compiled(faults, probe)
        for item in session.items:
            self.learn(item)
        for function, code in sound.items():
            function.__code__ = code
        gc.freeze()
        for function, faults in by_function.items():
            for fault in faults:
                self.results[fault.name] = verdict = self.verdict(fault, function)
                if verdict != "caught":
                    print(f"{verdict}: {fault.name}", flush=True)
        return True

    def learn(self, item):
        self.noted.clear()
        began = time.process_time()
        if not passes(item):
            print(f"left out, since it does not pass: {item.nodeid}", flush=True)
            return
        self.seconds[item] = time.process_time() - began
        for event in set(self.noted):
            self.tests[event].append(item)

    def verdict(self, fault, function):
        refusing, reaching = (self.tests[event, fault.name] for event in ("refused", "reached"))
        if not reaching:
            return "untried"
        words = {Path(fault.file).stem, *fault.function.lower().replace(".", "_").split("_")} - {""}

        def order(item):
            near = sum(word[:5] in item.nodeid for word in words if len(word) > 3)
            return -near, self.seconds[item]

        tests = sorted(refusing, key=order) or sorted(reaching, key=order)[:MOST_TESTS]
        faulty = compiled([fault], lambda fault, _: fault.replacement)
        if child := os.fork():
            return "caught" if os.waitpid(child, 0)[1] else "survived"
        failed = True
        try:
            resource.setrlimit(resource.RLIMIT_DATA, (MOST_BYTES, MOST_BYTES))
            function.__code__ = faulty
            failed = not all(map(self.passes_in_time, tests))
        finally:
            os._exit(failed)

    def passes_in_time(self, item):
        seconds = 3 * self.seconds[item] + SPARE_SECONDS
        signal.setitimer(signal.ITIMER_PROF, seconds)
        signal.alarm(round(20 * seconds))  # for one that waits without working
        return passes(item)


def passes(item):
    reports = runtestprotocol(item, log=False, nextitem=item.session)  # which keeps its fixtures
    return all(report.passed for report in reports)


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("--sample", type=int, default=150)
    parser.add_argument("--seed", type=int, default=1, help="which sample")
    parser.add_argument("--only", type=Path, help="the survivors in an earlier --json")
    parser.add_argument("--json", type=Path)
    options, tests = parser.parse_known_args()
    files = (f for room in ROOMS for f in Path(room).rglob("*.py") if "migrations" not in f.parts)
    faults = [fault for file in sorted(files) for fault in faults_in(file)]
    others = [fault for fault in faults if not fault.guard]
    chosen = [fault for fault in faults if fault.guard]
    print(f"{len(chosen)} guards, and {len(others)} other faults", flush=True)
    chosen += Random(options.seed).sample(others, min(options.sample, len(others)))
    if options.only:
        earlier = json.loads(options.only.read_text())
        chosen = [fault for fault in faults if earlier.get(fault.name, "caught") != "caught"]
    runner = Runner(chosen)
    rooms = (ROOT / "tests" / room for room in ("floor", "wallet", "office", "laptop"))
    usual = [*map(str, filter(Path.exists, rooms)), "-k", "not postgres and not simulation"]
    pytest.main(["-q", "-s", "--tb=no", *(tests or usual)], [runner])
    if options.json:
        options.json.write_text(json.dumps(runner.results, indent=0))
    for kind, guard in (("guards", True), ("others", False)):
        print(kind, dict(Counter(runner.results[f.name] for f in chosen if f.guard == guard)))


if __name__ == "__main__":
    main()
