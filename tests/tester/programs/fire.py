"""A right solution for the fire format. The wrong ones are made by editing its text."""
import sys
from collections import deque

STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]
NEVER = 10**9


def burn_times(grid, rows, columns):
    burns = [[NEVER] * columns for _ in range(rows)]
    fires = [(r, c) for r in range(rows) for c in range(columns) if grid[r][c] == 'F']
    for r, c in fires:
        burns[r][c] = 0
    flames = deque(fires)
    while flames:
        r, c = flames.popleft()
        for down, right in STEPS:
            y, x = r + down, c + right
            if 0 <= y < rows and 0 <= x < columns and grid[y][x] != '#' and burns[y][x] == NEVER:
                burns[y][x] = burns[r][c] + 1
                flames.append((y, x))
    return burns


def solve(grid, rows, columns):
    burns = burn_times(grid, rows, columns)
    r, c = next((r, grid[r].index('J')) for r in range(rows) if 'J' in grid[r])
    seen = [[False] * columns for _ in range(rows)]
    seen[r][c] = True
    queue = deque([(r, c, 0)])
    turns = 0
    while queue:
        r, c, minute = queue.popleft()
        turns += 1
        if r in (0, rows - 1) or c in (0, columns - 1):
            return minute + 1
        for down, right in STEPS:
            y, x = r + down, c + right
            if not (0 <= y < rows and 0 <= x < columns) or grid[y][x] == '#' or seen[y][x]:
                continue
            if minute + 1 < burns[y][x]:
                seen[y][x] = True
                queue.append((y, x, minute + 1))
    return 'IMPOSSIBLE'


words = sys.stdin.read().split()
height, width = int(words[0]), int(words[1])
cells = ''.join(words[2:])
print(solve([cells[r * width:(r + 1) * width] for r in range(height)], height, width))
