"""A right solution for the jailbreak format. The wrong ones are made by editing its text."""
import sys
from collections import deque

STEPS = [(0, -1), (1, 0), (0, 1), (-1, 0)]
array = [['.'] * 102 for _ in range(102)]


def doors_from(grid, start):
    doors = {start: 0}
    came_from = {start: None}
    queue = deque([start])
    while queue:
        r, c = queue.popleft()
        for down, right in STEPS:
            y, x = r + down, c + right
            if not (0 <= y < len(grid) and 0 <= x < len(grid[0])) or grid[y][x] == '*' or (y, x) in doors:
                continue
            cost = grid[y][x] == '#'
            doors[y, x] = doors[r, c] + cost
            came_from[y, x] = r, c
            (queue.append if cost else queue.appendleft)((y, x))
    return doors, came_from


def way_out(grid, cell):
    came_from = doors_from(grid, (0, 0))[1]
    way = set()
    while cell:
        way |= {cell} if grid[cell[0]][cell[1]] == '#' else set()
        cell = came_from[cell]
    return way


def solve(grid):
    cells = [(r, c) for r in range(len(grid)) for c in range(len(grid[0]))]
    first, second = [(r, c) for r, c in cells if grid[r][c] == '$'][:2]
    tables = [doors_from(grid, start)[0] for start in ((0, 0), first, second)]
    best = 10**9
    for r, c in cells:
        if all((r, c) in table for table in tables):
            total = sum(table[r, c] for table in tables)
            best = min(best, total - 2 * (grid[r][c] == '#'))
    return best


words = iter(sys.stdin.read().split())
for _ in range(int(next(words))):
    height, width = int(next(words)), int(next(words))
    array = [['.'] * 102 for _ in range(height + 2)]
    for row in range(height):
        array[row + 1][1:width + 1] = next(words)
    print(solve([line[:width + 2] for line in array[:height + 2]]))
