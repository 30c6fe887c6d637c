"""The names and clues that `wayout test` gives real programs: a quick part of survey.py."""
import json
import subprocess
import sys
from pathlib import Path

import edits
from harness import WAYOUT, CommandTest
from survey import as_it_should_be, examine

# Naming has all the time that it needs, however slow the machine is.
PATIENT = ('--budget', '600', '--time-limit', '60')


class Causes(CommandTest):
    def test_listed_mistakes_are_shrunk_and_named(self):
        for name in ('F01', 'F02', 'F04', 'F15', 'J04', 'J12', 'J14'):
            with self.subTest(name):
                report = examine(WAYOUT, name, *PATIENT)
                self.assertEqual((report['mistake_id'], report['mistake_ids']), (name, [name]))
                self.assertLessEqual(report['cells'], 36)
                self.wayout('validate', edits.problem_of(name), stdin=report['input'])
                self.assertEqual(self.wayout(edits.problem_of(name), stdin=report['input']), report['expected'])

    def test_mistakes_are_named_in_combination(self):
        self.assertEqual(sorted(examine(WAYOUT, 'F two at once: F03 F07', *PATIENT)['mistake_ids']), ['F03', 'F07'])
        report = examine(WAYOUT, 'F three at once: F01 F02 F14', *PATIENT)
        self.assertEqual((report['mistake_id'], sorted(report['mistake_ids'])), ('F02', ['F01', 'F02', 'F14']))
        self.assertRegex(' '.join(report['clues']), r'it crashes on all \d+ with no fire, and on none of the other')

    def test_other_mistakes_get_clues_and_no_name(self):
        for name in ('F corners are no exit', 'F gives up at any fire', 'F wins ties going down only', 'J prisoners cost a door'):
            with self.subTest(name):
                report = examine(WAYOUT, name, *PATIENT)
                self.assertEqual((report['verdict'], report['mistake']), ('wrong-answer', None))
                self.assertTrue(report['clues'])

    def test_slips_of_the_language_are_named(self):
        for name in ('J starts its minimum at 200: G01', 'F unburnt means 9999: G01', 'F shares its rows: F30', 'F16',
                     'F misspells: G05'):
            report = examine(WAYOUT, name, '--time-limit', '60')
            self.assertTrue(as_it_should_be(name, report), report['reason'])

    def test_mistakes_that_need_no_model_are_named(self):
        for name in ('F mixes the sides in its exit test: G07', 'F leaves a digit in: G06', 'F exits with 1: G08',
                     'F prints at every exit: G06'):
            report = examine(WAYOUT, name, *PATIENT)
            self.assertTrue(as_it_should_be(name, report), (name, report['mistake_ids']))

    def test_slips_in_a_path_are_named(self):
        right = (edits.PROGRAMS / 'monsters.cpp').read_text()
        for mistake, old, new in (('F33', 'std::string(path.rbegin(), path.rend())', 'path'), ('F34', '"RDLU"', '"RULD"'),
                                  ('F36', 'path.size()', 'path.size() + 1')):
            Path('my.cpp').write_text(right.replace(old, new))
            report = json.loads(self.wayout('test', 'monsters', 'my.cpp', '--json', *PATIENT, code=1))
            self.assertEqual(report['mistake_ids'], [mistake])

    def test_a_huge_output_is_quoted_as_it_was_printed(self):
        report = json.loads(self.wayout('test', 'maze', '--json', *PATIENT, '--', 'echo', 2**63 - 1, code=1))
        self.assertIn(f'it always prints {2**63 - 1}.', ' '.join(report['clues']))

    def test_the_sealed_cell_is_marked_on_the_least_map(self):
        report = examine(WAYOUT, 'J04', *PATIENT)
        self.assertEqual((report['cells'], report['marked']), (9, [1, 1]))

    def test_naming_says_when_it_ran_out_of_time(self):
        program = edits.write_program('J01', '.')
        text = self.wayout('test', 'jailbreak', '--budget', 3, '--', 'sh', '-c', 'sleep 0.3; exec "$0" -S "$1"', sys.executable,
                           program, code=1)
        self.assertIn('Naming ran out of time', text)
        self.assertNotIn('match none', text)

    def test_the_report_shows_the_map_and_draws_it(self):
        program = edits.write_program('F07', '.')
        text = self.wayout('test', 'fire', *PATIENT, '--picture', 'out.png', '--', sys.executable, '-S', program, code=1)
        self.assertIn('Input:\n1 1\nJ\n\nExpected:\n1\n\nGot:\n0\n', text)
        self.assertIn('it is always 1 too low', text)
        self.assertIn('Likely mistake (F07)', text)
        self.assertTrue(Path('out.png').read_bytes().startswith(b'\x89PNG'))

    def test_an_array_that_is_one_row_short_is_named(self):
        script = 'cat > in; read -r rows rest < in; test "$rows" -lt 50 || kill -SEGV $$; exec "$0" solve slikar in'
        report = json.loads(self.wayout('test', 'slikar', '--json', '--', 'sh', '-c', script, WAYOUT, code=1))
        self.assertEqual((report['verdict'], report['mistake_ids']), ('crash', ['G02']))

    def test_the_suite_catches_programs_that_it_was_not_built_from(self):
        self.wayout('gen', 'jailbreak', '--suite', '.', '--layout', 'oj')
        for name in (name for name in edits.LISTED if name.startswith('J')):
            program = [sys.executable, '-S', edits.write_program(name, '.')]
            self.assertTrue(any(subprocess.run(program, input=test.read_bytes(), capture_output=True).stdout
                                != test.with_suffix('.out').read_bytes()
                                for test in sorted(Path('test').glob('*small.in'))), name)
