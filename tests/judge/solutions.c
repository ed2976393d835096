#include "solutions.h"

/* clang-format off */
const Solution solutions[] = {
  { "swap.py", "python3", "movesToChessboard",
    "class Solution:\n"
    "    def movesToChessboard(self, board: List[List[int]]) -> int:\n"
    "        print(\"size\", len(board), end=\"\")\n"
    "        costs = [self.sort(board), self.sort(zip(*board))]\n"
    "        return -1 if inf in costs else sum(costs)\n"
    "\n"
    "    def sort(self, lines):\n"
    "        lines = [tuple(line) for line in lines]\n"
    "        first, other = lines[0], tuple(1 - c for c in lines[0])\n"
    "        counts = Counter(lines)\n"
    "        best = inf\n"
    "        for order in (first, other), (other, first):\n"
    "            goal = [order[i % 2] for i in range(len(lines))]\n"
    "            if Counter(goal) == counts:\n"
    "                best = min(best, sum(map(ne, goal, lines)) / 2)\n"
    "        return best\n",
    ", (other, first):", ",:" },
  { "fixes.py", "python3", "minimumFixes",
    "def minimumFixes(board):\n"
    "    on = [Counter(), Counter()]\n"
    "    for i, row in enumerate(board):\n"
    "        on[i % 2].update(row[::2])\n"
    "        on[1 - i % 2].update(row[1::2])\n"
    "    pairs = permutations(string.ascii_uppercase, 2)\n"
    "    return len(\"\".join(board)) - max(on[0][a] + on[1][b] for a, b in pairs)\n",
    "1 - i % 2", "1" },
  { "swap.cpp", "g++", "movesToChessboard",
    "static auto fast = [] { ios::sync_with_stdio(false); cin.tie(nullptr); return 0; }();\n"
    "class Solution {\n"
    "  struct Unused { int x; };\n"
    "public:\n"
    "  int movesToChessboard(vector<vector<int>>& b) {\n"
    "    int n = b.size(), total = 0;\n"
    "    cout << n;\n"
    "    for (int i = 0; i < n * n; i++)\n"
    "      if ((b[i / n][i % n] != b[i / n][0]) != (b[0][i % n] != b[0][0])) return -1;\n"
    "    for (int down : {0, 1}) {\n"
    "      int off[2] = {}, best = 99;\n"
    "      for (int first : {0, 1}) {\n"
    "        off[0] = off[1] = 0;\n"
    "        for (int i = 0; i < n; i++)\n"
    "          if (int c = down ? b[i][0] : b[0][i]; c != (first + i) % 2) off[c]++;\n"
    "        if (off[0] == off[1]) best = min(best, off[0]);\n"
    "      }\n"
    "      if (best == 99) return -1;\n"
    "      total += best;\n"
    "    }\n"
    "    return total;\n"
    "  }\n"
    "};\n",
    "off[0] == off[1]", "true" },
  { "fixes.cpp", "g++", "minimumFixes",
    "#define int long long\n"
    "struct MulticolorChessboard {\n"
    "  int on[2][128];\n"
    "  int minimumFixes(vector<string> board) {\n"
    "    int cells = 0, best = 0;\n"
    "    for (int i = 0; i < board.size(); i++)\n"
    "      for (int j = 0; j < board[i].size(); j++, cells++) on[(i ^ j) & 1][board[i][j]]++;\n"
    "    for (int a = 'A'; a <= 'Z'; a++)\n"
    "      for (int b = 'A'; b < a; b++)\n"
    "        best = max({best, on[0][a] + on[1][b], on[1][a] + on[0][b]});\n"
    "    return cells - best;\n"
    "  }\n"
    "};\n"
    "signed main() { string row; cin >> row; cout << MulticolorChessboard().minimumFixes({row}); }\n",
    "b < a", "b <= a" },
  { "swap.c", "gcc", "movesToChessboard",
    "int movesToChessboard(int** b, int n, int* lengths) {\n"
    "  int total = 0;\n"
    "  for (int i = 0; i < n; i++)\n"
    "    for (int j = 0; j < lengths[i]; j++)\n"
    "      if ((b[i][j] != b[i][0]) != (b[0][j] != b[0][0])) return -1;\n"
    "  for (int down = 0; down < 2; down++) {\n"
    "    int best = INT_MAX;\n"
    "    for (int first = 0; first < 2; first++) {\n"
    "      int off[2] = {0};\n"
    "      for (int i = 0; i < n; i++) {\n"
    "        int c = down ? b[i][0] : b[0][i];\n"
    "        off[c] += c != (first + i) % 2;\n"
    "      }\n"
    "      if (off[0] == off[1]) best = fmin(best, off[0]);\n"
    "    }\n"
    "    if (best == INT_MAX) return -1;\n"
    "    total += best;\n"
    "  }\n"
    "  return total;\n"
    "}\n",
    "first < 2", "first < 1" },
  { "fixes.c", "gcc", "minimumFixes",
    "int on[2][128]; /* never reset, which Topcoder allows */\n"
    "int minimumFixes(const char **board, int rows, int columns) {\n"
    "  int best = 0;\n"
    "  for (int i = 0; i < rows; i++)\n"
    "    for (int j = 0; j < columns; j++) on[(i + j) % 2][board[i][j]]++;\n"
    "  for (int a = 'A'; a <= 'Z'; a++)\n"
    "    for (int b = 'A'; b <= 'Z'; b++)\n"
    "      if (a != b && on[0][a] + on[1][b] > best) best = on[0][a] + on[1][b];\n"
    "  return rows * columns - best;\n"
    "}\n",
    "a <= 'Z'", "a < 'Z'" },
  { "Swap.java", "javac", "movesToChessboard",
    "package puzzles.swap;\n"
    "public class Solution {\n"
    "  public int movesToChessboard(int[][] b) {\n"
    "    int n = b.length;\n"
    "    for (int i = 0; i < n * n; i++)\n"
    "      if ((b[i / n][i % n] != b[i / n][0]) != (b[0][i % n] != b[0][0])) return -1;\n"
    "    int total = sort(b[0]) + sort(Arrays.stream(b).mapToInt(row -> row[0]).toArray());\n"
    "    return total >= 99 ? -1 : total;\n"
    "  }\n"
    "  private static int sort(int[] line) {\n"
    "    int best = 99;\n"
    "    for (int first = 0; first < 2; first++) {\n"
    "      int[] off = new int[2];\n"
    "      for (int i = 0; i < line.length; i++) if (line[i] != (first + i) % 2) off[line[i]]++;\n"
    "      if (off[0] == off[1]) best = Math.min(best, off[0]);\n"
    "    }\n"
    "    return best;\n"
    "  }\n"
    "}\n",
    "Math.min(best, off[0])", "off[0]" },
  { "Fixes.java", "javac", "minimumFixes",
    "public int minimumFixes(String[] board) {\n"
    "  int[][] on = new int[2][128];\n"
    "  int best = 0, columns = board[0].length();\n"
    "  for (int i = 0; i < board.length; i++)\n"
    "    for (int j = 0; j < columns; j++) on[(i + j) % 2][board[i].charAt(j)]++;\n"
    "  for (char a = 'A'; a <= 'Z'; a++)\n"
    "    for (char b = 'A'; b <= 'Z'; b++) if (a != b) best = Math.max(best, on[0][a] + on[1][b]);\n"
    "  System.out.println(best);\n"
    "  return board.length * columns - best;\n"
    "}\n",
    "(i + j) % 2", "(i * columns + j) % 2" },
  { "swap.js", "node", "movesToChessboard",
    "const sort = lines => Math.min(...[0, 1].map(first => {\n"
    "  const texts = lines.map(String), kinds = [lines[0], lines[0].map(c => 1 - c)].map(String);\n"
    "  const goal = texts.map((_, i) => kinds[(first + i) % 2]);\n"
    "  if (String([...goal].sort()) != String([...texts].sort())) return Infinity;\n"
    "  return goal.filter((text, i) => text != texts[i]).length / 2;\n"
    "}));\n"
    "const movesToChessboard = board => {\n"
    "  const total = sort(board) + sort(board.map((_, j) => board.map(row => row[j])));\n"
    "  return total < Infinity ? total : -1;\n"
    "};\n"
    "export default movesToChessboard;\n",
    "[0, 1]", "[0]" },
  { "fixes.js", "node", "minimumFixes",
    "class MulticolorChessboard {\n"
    "  minimumFixes(board) {\n"
    "    const on = [Array(91).fill(0), Array(91).fill(0)];\n"
    "    board.forEach((row, i) => [...row].forEach((c, j) => on[(i + j) % 2][c.charCodeAt(0)]++));\n"
    "    const pairs = on[0].flatMap((m, a) => on[1].map((n, b) => a != b ? m + n : 0));\n"
    "    console.log(board.length);\n"
    "    return board.join('').length - Math.max(...pairs);\n"
    "  }\n"
    "}\n"
    "module.exports = MulticolorChessboard;\n",
    "a != b", "true" },
  { NULL },
};
/* clang-format on */

char *
solution_spoil (const Solution *solution)
{
  GString *code = g_string_new (solution->code);

  g_assert_cmpuint (g_string_replace (code, solution->right, solution->wrong, 1), ==, 1);
  return g_string_free (code, FALSE);
}
