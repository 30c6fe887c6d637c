"""Standalone programs, each a right solution with some text replaced.

They share no code with the models in src/problems, so that naming them is a real test.
"""
from pathlib import Path

PROGRAMS = Path(__file__).parent / 'programs'

SAFE = 'if minute + 1 < burns[y][x]:'
OUT = 'if r in (0, rows - 1) or c in (0, columns - 1):'
LIGHT = '    for r, c in fires:\n'
SPREAD = 'for down, right in STEPS:\n            y, x = r + down, c + right\n            if 0 <= y'
CATCHES = "if 0 <= y < rows and 0 <= x < columns and grid[y][x] != '#'"
WALK = '    queue = deque([(r, c, 0)])\n'
MEET = '    best = 10**9\n'
REACHED = 'if all((r, c) in table for table in tables):'
TOTAL = 'total = sum(table[r, c] for table in tables)'
BLOCKED = "grid[y][x] == '*' or"
COST = "cost = grid[y][x] == '#'"
FOUND = '    return best\n'

LISTED = {
    'F01': [(LIGHT, '    fires = fires[-1:]\n' + LIGHT)],
    'F02': [(LIGHT, '    fires[0]\n' + LIGHT)],
    'F03': [('NEVER = 10**9', 'NEVER = -1')],
    'F04': [(SAFE, 'if minute + 1 <= burns[y][x]:')],
    'F05': [('NEVER = 10**9', 'NEVER = 0'), (SAFE, 'if burns[y][x] == 0 or minute + 1 < burns[y][x]:')],
    'F06': [(OUT, 'if minute and (r in (0, rows - 1) or c in (0, columns - 1)):')],
    'F07': [('return minute + 1', 'return minute')],
    'F08': [('        turns += 1\n', '        if burns[r][c] <= minute + 1:\n            continue\n')],
    'F09': [(CATCHES, 'if 0 <= y < rows and 0 <= x < columns')],
    'F10': [(SPREAD, SPREAD.replace('STEPS', 'STEPS + [(1, 1), (1, -1), (-1, 1), (-1, -1)]'))],
    'F11': [(CATCHES, "if -rows <= y < rows and -columns <= x < columns and grid[y][x] != '#'")],
    'F12': [(OUT, 'if r == rows - 1 or c == columns - 1:')],
    'F13': [(SAFE, 'if turns < burns[y][x]:')],
    'F14': [('return minute + 1', 'return turns')],
    'F15': [('queue.popleft()', 'queue.pop()')],
    'F16': [('height, width = int', 'width, height = int')],
    'J01': [(MEET, '    return tables[0][first] + tables[0][second]\n')],
    'J02': [(MEET, '    return max(tables[0][first], tables[0][second])\n')],
    'J03': [('total - 2 *', 'total - 0 *')],
    'J04': [(REACHED, "if grid[r][c] != '*':"), (TOTAL, 'total = sum(table.get((r, c), -1) for table in tables)')],
    'J05': [(REACHED, "if grid[r][c] != '*':"),
            (TOTAL, 'total = (sum(table.get((r, c), 10**9) for table in tables) + 2**31) % 2**32 - 2**31')],
    'J06': [(REACHED, 'if True:'), (TOTAL, 'total = sum(table.get((r, c), -1) for table in tables)')],
    'J07': [(BLOCKED, BLOCKED + ' start != (0, 0) and (y in (0, len(grid) - 1) or x in (0, len(grid[0]) - 1)) or')],
    'J08': [(REACHED, "if grid[r][c] == '#' and (r, c) in tables[0]:")],
    'J09': [('queue.appendleft', 'queue.append')],
    'J10': [("    cells = [", "    grid = [[cell.replace('#', '.') if {r, c} & {1} or r == len(grid) - 2 or c == len(line) - 2"
             " else cell for c, cell in enumerate(line)] for r, line in enumerate(grid)]\n    cells = [")],
    'J11': [(BLOCKED, "grid[y][x] in '*$' or")],
    'J12': [(MEET, '    return len(way_out(grid, first) | way_out(grid, second))\n')],
    'J13': [(MEET, """    costs = []
    for one, other in ((first, second), (second, first)):
        way = way_out(grid, one)
        rest = [['.' if (r, c) in way else cell for c, cell in enumerate(line)] for r, line in enumerate(grid)]
        costs.append(len(way) + len(way_out(rest, other)))
    return min(costs)
""")],
    'J14': [("    array = [['.'] * 102 for _ in range(height + 2)]\n", '')],
}

NEED_A_LARGE_MAP = {
    'F marks on dequeue': [('                seen[y][x] = True\n', ''), ('        turns += 1\n', '        seen[r][c] = True\n')],
    'F one search a fire': [
        ('def burn_times(grid, rows, columns):', 'def burn_times(grid, rows, columns, fires):'),
        ("    fires = [(r, c)", '    # '),
        ('    burns = burn_times(grid, rows, columns)\n', """    burns = burn_times(grid, rows, columns, [])
    for fire in [(r, c) for r in range(rows) for c in range(columns) if grid[r][c] == 'F']:
        burns = [list(map(min, a, b)) for a, b in zip(burns, burn_times(grid, rows, columns, [fire]))]
""")],
    'F rescans each minute': [('        turns += 1\n', """        if minute > turns:
            turns = minute
            [cell for line in burns for cell in line if cell == minute]
""")],
    'F recursion: G03': [(WALK, WALK + '    def trace(left):\n        return left and trace(left - 1) + 1\n'),
                         ('return minute + 1', 'return trace(minute) + 1')],
    'F 16-bit times: G01': [('return minute + 1', 'return (minute + 1) % 65536')],
    'F unburnt means 9999: G01': [('return burns\n', 'return [[9999 if m == NEVER else m for m in line] for line in burns]\n')],
    'F small queue': [('deque(fires)', 'deque(fires, maxlen=1000)')],
    'J every door subset': [(FOUND, """    for subset in range(1 << sum(line.count('#') for line in grid)):
        bin(subset).count('1')
""" + FOUND)],
}

# After the colon come the names that are true of it.
VARIED = {
    'F fire never goes left: F26': [(SPREAD, SPREAD.replace('STEPS', 'STEPS[:3]'))],
    'F person never goes up: F26': [(' or seen[y][x]:', ' or seen[y][x] or down < 0:')],
    'F fire avoids the border: F21': [(CATCHES, "if 0 < y < rows - 1 and 0 < x < columns - 1 and grid[y][x] != '#'")],
    'F wins ties on the border only: F04': [
        (SAFE, 'if minute + 1 < burns[y][x] + (y in (0, rows - 1) or x in (0, columns - 1)):')],
    'F fire at half speed: F32': [('burns[r][c] + 1', 'burns[r][c] + 2')],
    'F three at once: F01 F02 F14': [(LIGHT, '    fires = [fires[-1]]\n' + LIGHT), *LISTED['F14']],
    'F two at once: F03 F07': LISTED['F03'] + LISTED['F07'],
    'F shares its rows: F30': [('[[False] * columns for _ in range(rows)]', '[[False] * columns] * rows')],
    'F misspells: G05': [("'IMPOSSIBLE'", "'IMPOSSIBE'")],
    'F mixes the sides in its exit test: G07': [(OUT, 'if r in (0, columns - 1) or c in (0, rows - 1):')],
    'F keeps one fire a row: F01': [(LIGHT, "    fires = [(r, c) for r, c in fires if c == grid[r].index('F')]\n" + LIGHT)],
    'F prints at every exit: G06': [('return minute + 1', 'print(minute + 1)'), ("return 'IMPOSSIBLE'", "return ''")],
    'F exits with 1: G08': [('height, width))\n', 'height, width))\nsys.exit(1)\n')],
    'F leaves a digit in: G06': [('return minute + 1', "return f'{minute + 1}7' if minute == 1 else minute + 1")],
    'J sums sealed doors only: J04': [(REACHED, "if (r, c) in tables[0] or grid[r][c] == '#':"), LISTED['J04'][1]],
    'J refunds three: J03': [('total - 2 *', 'total - 3 *')],
    'J meets on floor only: J15': [(REACHED, "if grid[r][c] != '#' and (r, c) in tables[0]:")],
    'J meets on bare floor only: J15': [(REACHED, "if grid[r][c] == '.' and (r, c) in tables[0]:")],
    'J meets at prisoners or outside: J16': [(REACHED, "if (r, c) in ((0, 0), first, second):")],
    'J starts its minimum at 200: G01': [(MEET, '    best = 200\n')],
}

UNMODELLED = {
    'F gives up at any fire': [(WALK, "    queue = deque([] if 'F' in ''.join(grid) else [(r, c, 0)])\n")],
    'F corners are no exit': [(OUT, 'if (r in (0, rows - 1)) != (c in (0, columns - 1)):')],
    'F wins ties going down only': [(SAFE, 'if minute + 1 < burns[y][x] + (down > 0):')],
    'F has two words for no way': [("'IMPOSSIBLE'", "'NO WAY'")],
    'F keeps two fires': [(LIGHT, '    fires = fires[:2]\n' + LIGHT)],
    'J prisoners cost a door': [(COST, "cost = grid[y][x] in '#$'")],
    'J never goes up': [('(0, 1), (-1, 0)]', '(0, 1)]')],
}

RIGHT = {
    'F plain': [],
    'F checks only at the exit': [
        (SAFE, 'if True:'), (OUT, 'if minute < burns[r][c] and (r in (0, rows - 1) or c in (0, columns - 1)):')],
    'F fire stops at the start': [(CATCHES, CATCHES.replace("!= '#'", "not in '#J'"))],
    'J plain': [],
}


ALL = {**LISTED, **VARIED, **NEED_A_LARGE_MAP, **UNMODELLED, **RIGHT}


def true_names(name):
    return {name} if name in LISTED else set(name.partition(':')[2].split())


def problem_of(name):
    return 'fire' if name.startswith('F') else 'jailbreak'


def write_program(name, folder):
    text = (PROGRAMS / f'{problem_of(name)}.py').read_text()
    for old, new in ALL[name]:
        assert text.count(old) == 1, (name, old)
        text = text.replace(old, new)
    path = Path(folder) / 'solution.py'
    path.write_text(text)
    return path
