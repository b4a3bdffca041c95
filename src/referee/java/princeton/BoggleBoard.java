/** The board of Princeton's version of the lab. */
public class BoggleBoard extends boggle.Grid {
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
    }

    /** The letter in row i and column j, with 'Q' for the Qu die. */
    public char getLetter(int i, int j) {
        return letterAt(i, j);
    }
}
