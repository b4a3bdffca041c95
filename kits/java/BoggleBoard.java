/** A board with a mark for each die. It also has {@code rows()} and {@code cols()}. */
public class BoggleBoard extends boggle.Grid {
    private final boolean[][] visited;

    /** A 4-by-4 board, from the dice. */
    public BoggleBoard() {
        this(4, 4);
    }

    public BoggleBoard(int rows, int cols) {
        this(boggle.RetailDice.shake(rows, cols, System.nanoTime()));
    }

    public BoggleBoard(String filename) {
        this(read(filename));
    }

    /** Takes the board by rows, in upper case, with 'Q' for the Qu die. */
    public BoggleBoard(char[][] letters) {
        super(letters);
        visited = new boolean[rows()][cols()];
    }

    /** The letter in row i and column j, or "Qu" for the Q die. */
    public String getLetter(int i, int j) {
        return letterAt(i, j) == 'Q' ? "Qu" : String.valueOf(letterAt(i, j));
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
