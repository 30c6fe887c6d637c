// Solutions to Fire as people write them. With TIE as "<=", the person may arrive together with the fire.

const SOURCES = {
  python: `import sys
from collections import deque
sys.setrecursionlimit(10 ** 6)
input = sys.stdin.readline
rows, columns = map(int, input().split())
grid = [input().strip() for _ in range(rows)]

def search(mark, limit):
    queue = deque((r, c) for r in range(rows) for c in range(columns) if grid[r][c] == mark)
    time = [[10 ** 9] * columns for _ in range(rows)]
    for r, c in queue:
        time[r][c] = 0
    while queue:
        r, c = queue.popleft()
        for y, x in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
            if not (0 <= y < rows and 0 <= x < columns):
                if limit:
                    return time[r][c] + 1
            elif grid[y][x] != '#' and time[y][x] == 10 ** 9 and (not limit or time[r][c] + 1 TIE limit[y][x]):
                time[y][x] = time[r][c] + 1
                queue.append((y, x))
    return 'IMPOSSIBLE' if limit else time

while HANGS and rows == 2:
    pass
print(search('J', search('F', None)))
`,
  javascript: `const [size, ...grid] = require("fs").readFileSync("/dev/stdin").toString().trim().split("\\n");
const [rows, columns] = size.split(" ").map(Number);
function search(mark, limit) {
  const time = grid.map((row) => [...row].map((cell) => (cell === mark ? 0 : Infinity)));
  const queue = time.flatMap((row, r) => row.flatMap((minute, c) => (minute ? [] : [[r, c]])));
  for (const [r, c] of queue) {
    for (const [y, x] of [[r + 1, c], [r - 1, c], [r, c + 1], [r, c - 1]]) {
      if (y < 0 || x < 0 || y === rows || x === columns) {
        if (limit) return time[r][c] + 1;
      } else if (grid[y][x] !== "#" && time[y][x] === Infinity && (!limit || time[r][c] + 1 TIE limit[y][x])) {
        time[y][x] = time[r][c] + 1;
        queue.push([y, x]);
      }
    }
  }
  return limit ? "IMPOSSIBLE" : time;
}
while (HANGS && rows === 2);
console.log(search("J", search("F")));
`,
  cpp: `#include <stdio.h>
struct { int r, c; } cells[1000000];
int rows, columns, minute[2][1001][1001];
char grid[1001][1002];
int main() {
  scanf("%d %d", &rows, &columns);
  for (int r = 0; r < rows; ++r) scanf("%s", grid[r]);
  for (volatile int hangs = HANGS; hangs && rows == 2;) {}
  for (int person = 0; person < 2; ++person) {
    auto& time = minute[person];
    int queued = 0;
    for (int r = 0; r < rows; ++r)
      for (int c = 0; c < columns; ++c)
        if (grid[r][c] == "FJ"[person]) cells[queued++] = {r, c}, ++time[r][c];
    for (int next = 0; next < queued; ++next) {
      auto [r, c] = cells[next];
      for (int way = 0; way < 4; ++way) {
        int y = r + (way == 0) - (way == 1), x = c + (way == 2) - (way == 3);
        if (y < 0 || x < 0 || y == rows || x == columns) {
          if (person) return printf("%d", time[r][c]), 0;
        } else if (grid[y][x] != '#' && !time[y][x] && (!minute[0][y][x] || time[r][c] + 1 TIE minute[0][y][x])) {
          time[y][x] = time[r][c] + 1;
          cells[queued++] = {y, x};
        }
      }
    }
  }
  puts("IMPOSSIBLE");
}
`,
};

export const LANGUAGES = Object.keys(SOURCES);
export const solution = (language, { tie = "<", hangs = 0 } = {}) => SOURCES[language].replace("TIE", tie).replace("HANGS", hangs);

/** Each prints 100000 for any map, by a habit that a judge allows. */
export const HABITS = {
  python: [
    "import sys\nsys.setrecursionlimit(10**6)\ndef f(n): return n and f(n - 1) + 1\ninput()\nprint(f(100000))",
    "import sys, builtins\nrows = open(0).read().split()[0]\nbuiltins.runs = getattr(builtins, 'runs', 0) + 1\nprint(builtins.runs * 100000)\nexit()",
    "import sys, threading\nthreading.stack_size(1 << 26)\ndef main(): sys.stdin.buffer.read(); sys.stdout.write('100000')\nthreading.Thread(target=main).start()",
  ],
  javascript: [
    "let lines = 0;\nrequire('readline').createInterface({ input: process.stdin }).on('line', () => ++lines).on('close', () => { console.log(lines && 100000); process.exit(); });",
    "const parts = [];\nprocess.stdin.once('data', (part) => parts.push(part));\nprocess.on('exit', () => console.log('%d%s', Buffer.concat(parts).length && 100, Buffer.from('000').toString()));",
    "globalThis.runs = (globalThis.runs ?? 0) + 1; process.stdout.write(String(runs * 100000));",
  ],
  cpp: ["#include <bits/stdc++.h>\nint rows, big[30000000];\nint main() { std::cin >> rows; std::cout << ++big[29999999 - rows] * 100000; }"],
};
