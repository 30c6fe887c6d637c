"""Maze, tomato and algospot, beside one plain search."""
import heapq
import json
import random
from pathlib import Path

from harness import CommandTest


def least_costs(grid, sources, cost_of):
    found, queue = {}, [(0, cell) for cell in sources]
    while queue:
        cost, (row, column) = heapq.heappop(queue)
        if (row, column) in found:
            continue
        found[row, column] = cost
        for r, c in ((row + 1, column), (row - 1, column), (row, column + 1), (row, column - 1)):
            if 0 <= r < len(grid) and 0 <= c < len(grid[0]) and grid[r][c] in cost_of:
                heapq.heappush(queue, (cost + cost_of[grid[r][c]], (r, c)))
    return found


def random_grid(seed, symbols, corners=None):
    pick = random.Random(seed)
    rows, columns = (pick.randint(2, pick.choice((4, 12, 150))) for _ in range(2))
    weights = [100, *(pick.choice((0.3, 5, 30, 100)) for _ in symbols[1:])]
    grid = [pick.choices(symbols, weights, k=columns) for _ in range(rows)]
    if corners:
        grid[0][0] = grid[-1][-1] = corners
    return grid, rows, columns


# One search for all three. A mistake is put in by replacing some of it.
SOLUTION = '''import sys
from collections import deque
words = sys.stdin.read().split()
if PROBLEM == 'tomato':
    columns, rows = map(int, words[:2])
    grid = [words[2 + r * columns:2 + (r + 1) * columns] for r in range(rows)]
    queue = deque((r, c, 0) for r in range(rows) for c in range(columns) if grid[r][c] == '1')
else:
    rows, columns = map(int, words[:2] if PROBLEM == 'maze' else words[1::-1])
    grid, queue = words[2:], deque([(0, 0, 1 if PROBLEM == 'maze' else 0)])
cost_of = {'maze': {'1': 1}, 'tomato': {'0': 1}, 'algospot': {'0': 0, '1': 1}}[PROBLEM]
found = {(r, c): cost for r, c, cost in queue}
while queue:
    row, column, cost = queue.popleft()
    for r, c in ((row + 1, column), (row - 1, column), (row, column + 1), (row, column - 1)):
        if 0 <= r < rows and 0 <= c < columns and grid[r][c] in cost_of and (r, c) not in found:
            found[r, c] = cost + cost_of[grid[r][c]]
            (queue.append if cost_of[grid[r][c]] else queue.appendleft)((r, c, found[r, c]))
if PROBLEM == 'tomato':
    print(-1 if len(found) < sum(cell != '-1' for row in grid for cell in row) else max(found.values(), default=0))
else:
    print(found[rows - 1, columns - 1])
'''


class Tester(CommandTest):
    def test_the_problem_is_found_and_the_mistake_named(self):
        for problem, right, wrong, mistakes in (
                ('maze', 'queue.popleft()', 'queue.pop()', ['M02']), ('algospot', 'appendleft', 'append', ['A02']),
                ('tomato', 'print(-1 if ', 'print(-1 if 0 and ', ['T14', 'T08']), ('maze', '', '', [])):
            with self.subTest(problem=problem, wrong=wrong):
                Path('my.py').write_text(SOLUTION.replace('PROBLEM', repr(problem)).replace(right, wrong))
                found = json.loads(self.run_wayout('test', 'my.py', '--json', code=1 if mistakes else 0).stdout)
                self.assertEqual((found['format'], found['mistake_ids']), (problem, mistakes))

    def test_a_program_that_is_only_near_on_a_look_alike_is_asked_about(self):
        Path('my.py').write_text(SOLUTION.replace('PROBLEM', "'maze'").replace("1 if 'maze' == 'maze' else 0", '0'))
        self.assertIn('Name the problem', self.refusal('test', 'my.py'))
        self.assertIn('(M03)', self.wayout('test', '2178', 'my.py', code=1))


class Answers(CommandTest):
    def agree(self, problem, cases):
        self.assertEqual(self.wayout('solve', problem, stdin=''.join(text for text, _ in cases)).split(),
                         [str(answer) for _, answer in cases])

    def test_maze(self):
        cases = []
        for grid, rows, columns in (random_grid(seed, '10', '1') for seed in range(200)):
            steps = least_costs(grid, [(0, 0)], {'1': 1}).get((rows - 1, columns - 1))
            if steps:
                cases.append((f'{rows} {columns}\n' + ''.join(''.join(row) + '\n' for row in grid), steps + 1))
        self.assertGreater(len(cases), 100)
        self.agree('maze', cases)

    def test_algospot(self):
        self.agree('algospot', [(f'{columns} {rows}\n' + ''.join(''.join(row) + '\n' for row in grid),
                                 least_costs(grid, [(0, 0)], {'0': 0, '1': 1})[rows - 1, columns - 1])
                                for grid, rows, columns in (random_grid(seed, '10', '0') for seed in range(200))])

    def test_tomato(self):
        cases = []
        for grid, rows, columns in (random_grid(seed, ['0', '1', '-1']) for seed in range(300)):
            cells = {(r, c): grid[r][c] for r in range(rows) for c in range(columns) if grid[r][c] != '-1'}
            days = least_costs(grid, [cell for cell in cells if cells[cell] == '1'], {'0': 1})
            cases.append((f'{columns} {rows}\n' + ''.join(' '.join(row) + '\n' for row in grid),
                          max(days.values(), default=0) if len(days) == len(cells) else -1))
        self.agree('tomato', cases)

    def test_files_as_people_save_them(self):
        self.assertEqual(self.wayout('solve', 'tomato', stdin='\ufeff3 2\r\n\r\n1\t0  0 \r\n-1 -1\xa00'), '3\n')
        self.assertEqual(self.wayout('solve', 'maze', stdin='2 3\n1 1 0\n0 1 1\n'), '4\n')
        self.assertIn('<stdin>:3:3:', self.refusal('solve', 'tomato', stdin='2 2\n1 0\n0 7\n'))
        self.assertIn('swapped', self.refusal('solve', 'algospot', stdin='2 3\n010\n010\n'))

    def test_every_view_in_both_tongues(self):
        for problem in ('maze', 'tomato', 'algospot'):
            Path('in.txt').write_text(self.wayout('gen', problem, '--size', '5x6'))
            self.wayout('validate', problem, 'in.txt')
            answer = self.wayout('solve', problem, 'in.txt', '--picture', 'out.png')
            self.assertEqual(Path('out.png').read_bytes()[1:4], b'PNG')
            english, korean = (self.wayout('solve', problem, 'in.txt', '--explain', '--lang', lang) for lang in ('en', 'ko'))
            self.assertTrue(english.endswith(answer) and korean.endswith(answer))
            self.assertNotRegex(english, '[가-힣]')
            self.assertNotRegex(korean, '[a-z]{3} [a-z]{3}')
