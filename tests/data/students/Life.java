import java.util.Scanner;

/** The "lab" assignment in Java. The environment variable MISTAKE chooses a mistake to make. */
public class Life {
  static boolean makes(String mistake) {
    return mistake.equals(System.getenv("MISTAKE"));
  }

  static int countNeighbours(boolean[][] grid, int row, int column) {
    int count = 0;
    for (int r = row - 1; r <= row + 1; r++) {
      for (int c = column - 1; c <= column + 1; c++) {
        boolean isInside = r >= 0 && c >= 0 && r < grid.length && c < grid.length;
        if ((isInside || makes("crashed")) && (r != row || c != column) && grid[r][c]) count++;
      }
    }
    return count;
  }

  static boolean[][] step(boolean[][] grid) {
    boolean[][] next = makes("in_place_update") ? grid : new boolean[grid.length][grid.length];
    int first = makes("dead_ring") ? 1 : 0;
    for (int row = first; row < grid.length - first; row++) {
      for (int column = first; column < grid.length - first; column++) {
        int count = countNeighbours(grid, row, column);
        next[row][column] = count == 3 || (count == 2 && grid[row][column]);
      }
    }
    return next;
  }

  static boolean display(boolean[][] grid) {
    boolean hasLife = false;
    StringBuilder text = new StringBuilder();
    for (boolean[] row : grid) {
      for (boolean cell : row) {
        text.append(cell != makes("swapped_symbols") ? '*' : '-');
        hasLife |= cell;
      }
      text.append('\n');
    }
    System.out.print(text);
    return hasLife;
  }

  public static void main(String[] arguments) {
    Scanner in = new Scanner(System.in);
    System.out.print("Size of the grid: ");
    int size = Integer.parseInt(in.nextLine());
    System.out.print("Fill it at random (y/n)? ");
    in.nextLine();
    System.out.print("File name, or Enter to type the cells: ");
    in.nextLine();
    System.out.print("Number of generations: ");
    int generations = Integer.parseInt(in.nextLine());
    System.out.print("Pause (y/n)? ");
    in.nextLine();

    boolean[][] grid = new boolean[size][size];
    while (in.hasNextLine()) {
      String[] pair = in.nextLine().trim().split(" +");
      if (pair.length < 2 && makes("reads_on")) continue;
      if (pair.length < 2) break;
      int row = Integer.parseInt(pair[0]);
      int column = Integer.parseInt(pair[1]);
      if (row < 1 || column < 1) break;
      grid[row - 1][column - 1] = true;
    }
    for (int generation = 1; generation <= generations; generation++) {
      System.out.println("Generation " + generation);
      if (!display(grid) && !makes("never_stops")) {
        System.out.println("The population has died out.");
        break;
      }
      grid = step(grid);
    }
  }
}
