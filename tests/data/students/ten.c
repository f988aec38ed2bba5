/* The "ten" assignment in C. The environment variable MISTAKE chooses a mistake to make. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SIDE = 10 };
static int grid[SIDE][SIDE];

static int makes(const char* mistake) {
  const char* chosen = getenv("MISTAKE");
  return chosen && strcmp(chosen, mistake) == 0;
}

static int count_neighbours(int row, int column) {
  int count = 0;
  for (int i = -1; i <= 1; i++) {
    for (int j = -1; j <= 1; j++) {
      int r = row + i, c = column + j;
      if (i == 0 && j == 0 && !makes("counts_itself")) continue;
      if (i == 1 && j == -1 && makes("missing_neighbour")) continue;
      if (makes("wrapped_edges")) r = 1 + (r + 7) % 8, c = 1 + (c + 7) % 8;
      if (r >= 0 && r < SIDE && c >= 0 && c < SIDE) count += grid[r][c];
    }
  }
  return count;
}

static void step(void) {
  int next[SIDE][SIDE] = {{0}};
  const int first = makes("live_ring") ? 0 : 1;
  const int end = SIDE - first - makes("wrong_bounds");
  for (int row = first; row < end; row++) {
    for (int column = first; column < end; column++) {
      const int count = count_neighbours(row, column);
      const int rare_birth = count == 8 && !grid[row][column] && makes("other_rule");
      next[row][column] = count == 3 || (count == 2 && grid[row][column]) || rare_birth;
      if (makes("in_place_update")) grid[row][column] = next[row][column];
    }
  }
  if (!makes("repeated_board")) memcpy(grid, next, sizeof grid);
}

static void display(int time) {
  printf("Time step %d\n 0123456789\n", time);
  for (int row = 0; row < SIDE; row++) {
    printf("%d", row);
    for (int column = 0; column < SIDE; column++) putchar(grid[row][column] ? '#' : ' ');
    putchar('\n');
  }
}

int main(void) {
  int row, column, steps = 0;
  printf("Enter (i, j) pairs, and a negative number to stop: ");
  while (scanf("%d %d", &row, &column) == 2 && row >= 0) {
    if (column < 0 && makes("crashed")) *(volatile int*)0 = 1;
    if (column < 0) break;
    if (makes("transposed")) {
      grid[column][row] = 1;
    } else if (makes("counts_from_one")) {
      grid[row - 1][column - 1] = 1;
    } else if (!makes("shifted_start")) {
      grid[row][column] = 1;
    } else if (row < 8 && column < 8) {
      grid[row + 1][column + 1] = 1;
    }
  }
  printf("Enter the number of time steps: ");
  if (scanf("%d", &steps) != 1) return 1;
  for (int time = 0; time <= steps + makes("wrong_board_count"); time++) {
    display(time);
    step();
    if (makes("skipped_generation")) step();
  }
  return 0;
}
