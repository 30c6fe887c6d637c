"""`wayout test` judges time and memory as a judge does, and no program gets away from it."""
import json
import os
import resource
import signal
import subprocess
import sys
import time
from pathlib import Path

import edits
from harness import WAYOUT, CommandTest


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


def right_but(on_large_inputs, least_bytes=1500):
    """A command that solves slikar, after it has run a script if the input is large."""
    script = f'cat > in; if test "$(wc -c < in)" -gt {least_bytes}; then {on_large_inputs}; fi; exec "$0" solve slikar in'
    return ['--', 'sh', '-c', script, WAYOUT, sys.executable]


class Limits(CommandTest):
    def report(self, *words, code=1, **options):
        return json.loads(self.wayout('test', 'slikar', '--json', *words, code=code, **options))

    def test_the_stack_is_as_large_as_the_memory_limit(self):
        source = (edits.PROGRAMS / 'monsters.cpp').read_text()
        source = source.replace('int main() {', 'int main() { volatile char held[20 << 20]; held[0] = held[9];')
        Path('deep.cpp').write_text(source)
        hard = resource.getrlimit(resource.RLIMIT_STACK)[1]
        text = self.wayout('test', 'deep.cpp', preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_STACK, (8 << 20, hard)))
        self.assertRegex(text, r'(?s)No fault found.*slowest run took [\d.]+ s, and the peak memory was \d+ MiB.*1 s.*512 MiB')

    def test_time_spent_waiting_is_not_counted(self):
        report = self.report('--time-limit', 0.4, *right_but('test -e slept || sleep 1; touch slept'), code=0)
        self.assertEqual((report['verdict'], Path('slept').exists()), ('passed', True))

    def test_a_hang_on_large_inputs_is_too_slow_whatever_the_budget(self):
        for words in (['--time-limit', 0.5], ['--time-limit', 2, '--budget', 1.5]):
            run = subprocess.run([WAYOUT, 'test', 'slikar', *map(str, words), *right_but('while :; do :; done')],
                                 capture_output=True)
            self.assertIn((run.returncode, (run.stdout + run.stderr)[:8]), ((1, b'TOO SLOW'), (3, b'wayout: ')))

    def test_a_run_a_little_past_the_judges_limit_is_neither_passed_nor_accused(self):
        spin = 'while (cells.size() == 1600 && clock() < 1.3 * CLOCKS_PER_SEC);'
        Path('slow.cpp').write_text((edits.PROGRAMS / 'monsters.cpp').read_text().replace('std::queue<', spin + 'std::queue<'))
        self.assertRegex(self.refusal('test', 'slow.cpp', code=3), r'was right.* 1\.\d+ s here, and the limit is 1 s')
        self.assertIn('TOO SLOW', self.wayout('test', 'slow.cpp', '--time-limit', 1, code=1))

    def test_a_budget_that_ends_early_gives_no_verdict(self):
        self.assertIn('not yet tried', self.refusal('test', 'slikar', '--budget', 0.2, *right_but('sleep 0.3', 0), code=3))

    def test_a_large_input_is_saved_and_not_shown(self):
        Path('counterexample.in').write_text('mine')
        script = 'cat > in; while test "$(wc -c < in)" -gt 20000; do :; done; exec "$0" fire in'
        text = self.wayout('test', 'fire', '--time-limit', 0.3, '--', 'sh', '-c', script, WAYOUT, code=1)
        self.assertRegex(text, r'(?s)\ATOO SLOW.*saved as counterexample-2\.in')
        self.assertLess(len(text), 2000)
        self.wayout('validate', 'fire', 'counterexample-2.in')
        self.assertEqual(Path('counterexample.in').read_text(), 'mine')

    def test_the_memory_of_the_whole_tree_is_counted(self):
        hog = '"$1" -c "import time; held = b\'x\' * (200 << 20); time.sleep(1)"'
        for script in (hog, f'timeout 9 {hog}', f'{hog} & {hog}; wait'):
            with self.subTest(script):
                limit = 350 if '&' in script else 150
                report = self.report('--memory-limit', limit, '--budget', 600, *right_but(script, 0))
                self.assertEqual(report['verdict'], 'crash')
                self.assertIn(f'{limit} MiB', report['reason'])

    def test_the_time_of_the_whole_tree_is_counted_and_nothing_outlives_it(self):
        script = 'setsid sh -c \'echo $$ >> pids; while :; do :; done\' & wait'
        report = self.report('--time-limit', 0.2, *right_but(script, 0))
        self.assertEqual(report['verdict'], 'too-slow')
        self.assertFalse(any(map(is_running, Path('pids').read_text().split())))

    def test_a_child_that_outlives_the_program_holds_nothing_up(self):
        self.assertEqual(self.report('--', 'sh', '-c', 'sleep 100 & echo $! >> pids; echo 0')['verdict'], 'wrong-answer')
        self.assertFalse(any(map(is_running, Path('pids').read_text().split())))

    def test_a_program_that_only_waits_is_stopped(self):
        self.assertIn('waits for something', self.wayout('test', 'fire', '--time-limit', 0.1, '--', 'sleep', 100, code=1))

    def test_a_flood_is_cut_off(self):
        report = self.report('--', 'yes')
        self.assertEqual((report['verdict'], report['reason']), ('bad-output', 'it printed more than 16 MiB and was stopped'))

    def test_ctrl_c_ends_the_whole_tree(self):
        script = 'setsid sleep 100 & echo $! > pid; mv pid ready; wait'
        with self.start('test', 'fire', '--', 'sh', '-c', script) as run:
            while not Path('ready').exists():
                time.sleep(0.01)
            run.send_signal(signal.SIGINT)
            self.assertEqual((run.stderr.read(), run.wait()), (b'wayout: interrupted\n', -signal.SIGINT))
        self.assertFalse(is_running(Path('ready').read_text().strip()))


class Text(CommandTest):
    def test_a_crash_shows_the_end_of_standard_error_as_text(self):
        text = self.wayout('test', 'fire', '--', 'sh', '-c', r'printf "\033[2J"; seq 9999 >&2; kill -SEGV $$', code=1)
        self.assertIn('CRASH: it was ended by signal 11', text)
        self.assertIn('9998\n9999\n', text)
        self.assertIn(r'\x1b[2J', text)
        self.assertNotIn('\x1b', text)

    def test_arguments_pass_as_given(self):
        report = json.loads(self.wayout('test', 'fire', '--json', '--', 'echo', '$HOME; *', '--json', code=1))
        self.assertEqual((report['got'], os.listdir()), ('$HOME; * --json\n', []))
