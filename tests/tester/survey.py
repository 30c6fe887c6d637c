"""Runs `wayout test`, with default settings, on every program of edits.py, and prints a table.

    python3 tests/tester/survey.py build/release/wayout [NAME]...
"""
import json
import re
import subprocess
import sys
import tempfile

import edits


def examine(wayout, name, *options):
    with tempfile.TemporaryDirectory() as folder:
        program = [sys.executable, '-S', edits.write_program(name, folder)]
        run = subprocess.run([wayout, 'test', edits.problem_of(name), '--json', *options, '--', *program],
                             stdout=subprocess.PIPE, check=False)
    if run.returncode == 3:
        return {'verdict': 'no verdict', 'runs': '', 'seconds': 0, 'cells': '', 'mistake_ids': []}
    report = json.loads(run.stdout)
    assert run.returncode == (report['verdict'] != 'passed')
    report['cells'] = len(re.sub(r'[\d\s]', '', report.get('input', '')))
    return report


def as_it_should_be(name, report):
    if name in edits.RIGHT:
        return report['verdict'] in ('passed', 'no verdict')
    named, true = set(report['mistake_ids']), edits.true_names(name)
    return report['verdict'] not in ('passed', 'no verdict') and named <= true and bool(named) == bool(true)


def main(wayout, *names):
    print('| Program | Verdict | Runs | Seconds | Cells | Named | As it should be |\n|---|---|--:|--:|--:|---|---|')
    results = []
    for name in names or edits.ALL:
        report = examine(wayout, name)
        results.append(as_it_should_be(name, report))
        print(f"| {name} | {report['verdict']} | {report['runs']} | {report['seconds']:.2f} | {report['cells']} |"
              f" {' '.join(report['mistake_ids'])} | {'yes' if results[-1] else 'NO'} |", flush=True)
    return 0 if all(results) else 1


if __name__ == '__main__':
    sys.exit(main(*sys.argv[1:]))
