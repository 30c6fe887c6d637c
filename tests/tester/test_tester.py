"""`wayout test` on real programs: a quick subset of survey.py, and programs that misbehave."""
import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import edits
from harness import SANITIZED, WAYOUT, CommandTest
from survey import examine

PATIENCE = 4 if SANITIZED else 1


def is_running(pid):
    stat = Path(f'/proc/{pid}/stat')
    for _ in range(100):
        try:
            if stat.read_text().rsplit(') ')[-1].startswith('Z'):
                return False
        except OSError:
            return False
        time.sleep(0.02)
    return True


class Solutions(CommandTest):
    def test_listed_mistakes_are_shrunk_and_named(self):
        for name in ('F02', 'F04', 'F15', 'J04', 'J12', 'J14'):
            with self.subTest(name):
                report = examine(WAYOUT, name, '--budget', '120')
                self.assertEqual(report['mistake_id'], name)
                self.assertLessEqual(report['cells'], 36)
                self.wayout('validate', edits.problem_of(name), stdin=report['input'])
                self.assertEqual(self.wayout(edits.problem_of(name), stdin=report['input']), report['expected'])

    def test_other_mistakes_are_caught_but_not_named(self):
        for name in ('F wins ties on the border only', 'J meets on floor only'):
            with self.subTest(name):
                report = examine(WAYOUT, name, '--budget', '120')
                self.assertEqual((report['verdict'], report['mistake']), ('wrong-answer', None))

    def test_right_programs_are_not_accused(self):
        for name in edits.RIGHT:
            self.assertEqual(examine(WAYOUT, name, '--budget', str(3 * PATIENCE))['verdict'], 'passed', name)
        subprocess.run(['javac', '-Xlint:all', '-Werror', '-d', '.', edits.PROGRAMS / 'Main.java'], check=True)
        for form, program in (('fire2', ['java', 'Main']), ('monsters', [os.environ['MONSTERS_SOLUTION']])):
            self.assertIn('not proof', self.wayout('test', 'fire', '--format', form, '--budget', 4 * PATIENCE, '--', *program))

    def test_the_report_shows_the_map_and_draws_it(self):
        program = edits.write_program('F07', '.')
        text = self.wayout('test', 'fire', '--picture', 'out.png', '--', sys.executable, '-S', program, code=1)
        self.assertIn('Input:\n1 1\nJ\n\nExpected:\n1\n\nGot:\n0\n', text)
        self.assertIn('Likely mistake (F07)', text)
        self.assertTrue(Path('out.png').read_bytes().startswith(b'\x89PNG'))

    def test_the_suite_catches_programs_that_it_was_not_built_from(self):
        self.wayout('gen', 'jailbreak', '--suite', '.', '--layout', 'oj')
        for name in (name for name in edits.LISTED if name.startswith('J')):
            program = [sys.executable, '-S', edits.write_program(name, '.')]
            self.assertTrue(any(subprocess.run(program, input=test.read_bytes(), capture_output=True).stdout
                                != test.with_suffix('.out').read_bytes()
                                for test in sorted(Path('test').glob('*small.in'))), name)


class Misbehaviour(CommandTest):
    def report(self, script, *options):
        return json.loads(self.wayout('test', 'fire', '--json', *options, '--', 'sh', '-c', script, code=1))

    def test_a_crash_shows_the_end_of_standard_error_as_text(self):
        text = self.wayout('test', 'fire', '--', 'sh', '-c', r'printf "\033[2J"; seq 9999 >&2; kill -SEGV $$', code=1)
        self.assertIn('CRASH: it was ended by signal 11', text)
        self.assertIn('9998\n9999\n', text)
        self.assertIn(r'\x1b[2J', text)
        self.assertNotIn('\x1b', text)

    def test_a_flood_is_cut_off(self):
        report = self.report('yes', '--budget', '5')
        self.assertEqual((report['verdict'], report['reason']), ('bad-output', 'it printed more than 16 MiB and was stopped'))

    def test_a_program_that_eats_memory_is_stopped(self):
        eater = 'held = []\nwhile len(held) < 60: held.append(b"x" * 10**8)\nimport time; time.sleep(60)'
        script = 'if test -e once; then exec "$2" fire; fi; touch once; exec "$0" -c "$1"'
        text = self.wayout('test', 'fire', '--time-limit', '100', '--budget', '100', '--', 'sh', '-c', script, sys.executable,
                           eater, WAYOUT, code=1)
        self.assertIn('more than 4 GiB', text)

    def test_a_time_out_ends_the_whole_group(self):
        report = self.report('sleep 100 & echo $! >> pids; wait', '--time-limit', '0.3', '--budget', 3 * PATIENCE)
        self.assertEqual(report['verdict'], 'too-slow')
        self.assertFalse(any(map(is_running, Path('pids').read_text().split())))

    def test_a_child_that_outlives_the_program_holds_nothing_up(self):
        self.assertEqual(self.report('sleep 100 & echo 0')['verdict'], 'wrong-answer')

    def test_ctrl_c_ends_the_whole_group(self):
        script = 'sleep 100 & echo $! > pid; mv pid ready; wait'
        with self.start('test', 'fire', '--', 'sh', '-c', script) as run:
            while not Path('ready').exists():
                time.sleep(0.01)
            run.send_signal(signal.SIGINT)
            self.assertEqual((run.stderr.read(), run.wait()), (b'wayout: interrupted\n', -signal.SIGINT))
        self.assertFalse(is_running(Path('ready').read_text().strip()))

    def test_arguments_pass_as_given(self):
        report = json.loads(self.wayout('test', 'fire', '--json', '--', 'echo', '$HOME; *', '--json', code=1))
        self.assertEqual(report['got'], '$HOME; * --json\n')

    def test_a_missing_program_is_bad_usage(self):
        self.assertIn("cannot run './absent'", self.refusal('test', 'fire', '--', './absent'))

    def test_no_finished_run_is_no_pass(self):
        self.assertIn('no verdict', self.refusal('test', 'fire', '--budget', '0.5', '--', 'sleep', '3', code=3))

    def test_a_hang_that_outlasts_the_budget_is_no_pass(self):
        script = 'test -e once && sleep 100; touch once; exec "$0" fire'
        words = ['--budget', 4 * PATIENCE, '--time-limit', 99, '--', 'sh', '-c', script, WAYOUT]
        self.assertIn('after 1 finished run', self.refusal('test', 'fire', *words, code=3))
