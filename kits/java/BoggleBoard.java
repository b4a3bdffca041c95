/** A board with a mark for each die, as a {@code BoggleSolver} sees it. */
public class BoggleBoard {
    private final char[][] letters;
    private final boolean[][] visited;

    /** Takes the board by rows, in upper case, with 'Q' for the Qu die. */
    public BoggleBoard(char[][] letters) {
        this.letters = letters;
        visited = new boolean[rows()][cols()];
    }

    public int rows() {
        return letters.length;
    }

    public int cols() {
        return letters[0].length;
    }

    /** The letter in row i and column j, or "Qu" for the Q die. */
    public String getLetter(int i, int j) {
        return letters[i][j] == 'Q' ? "Qu" : String.valueOf(letters[i][j]);
    }

    public void visit(int i, int j) {
        visited[i][j] = true;
    }

    public void unvisit(int i, int j) {
        visited[i][j] = false;
    }

    public boolean isVisited(int i, int j) {
        return visited[i][j];
    }

    public boolean allVisited() {
        for (boolean[] row : visited) {
            for (boolean mark : row) {
                if (!mark) {
                    return false;
                }
            }
        }
        return true;
    }

    public boolean isValidLocation(int i, int j) {
        return i >= 0 && i < rows() && j >= 0 && j < cols();
    }
}
