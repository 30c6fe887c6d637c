import java.util.ArrayDeque;
import java.util.Scanner;

/** A right solution for the fire2 format. */
final class Main {
  private Main() {}

  private static String solve(char[][] grid) {
    ArrayDeque<int[]> queue = new ArrayDeque<>();
    for (char first : new char[] {'*', '@'}) {
      for (int r = 0; r < grid.length; r++) {
        for (int c = 0; c < grid[r].length; c++) {
          if (grid[r][c] == first) queue.add(new int[] {r, c, 0});
        }
      }
    }
    while (!queue.isEmpty()) {
      int[] at = queue.poll();
      for (int[] step : new int[][] {{0, 1}, {1, 0}, {0, -1}, {-1, 0}}) {
        int r = at[0] + step[0];
        int c = at[1] + step[1];
        if (r < 0 || c < 0 || r >= grid.length || c >= grid[0].length) {
          if (grid[at[0]][at[1]] == '@') return String.valueOf(at[2] + 1);
        } else if (grid[r][c] == '.') {
          grid[r][c] = grid[at[0]][at[1]];
          queue.add(new int[] {r, c, at[2] + 1});
        }
      }
    }
    return "IMPOSSIBLE";
  }

  public static void main(String[] arguments) {
    Scanner in = new Scanner(System.in);
    for (int cases = in.nextInt(); cases > 0; cases--) {
      in.nextInt();
      char[][] grid = new char[in.nextInt()][];
      for (int r = 0; r < grid.length; r++) grid[r] = in.next().toCharArray();
      System.out.println(solve(grid));
    }
  }
}
