package boggle;

/** What a player sees of one round. */
public interface BoggleMaster {
    /** The board by rows, in upper case. 'Q' is the Qu die, and '#' is a cell with no letter. */
    char[][] getBoard();

    /** Claims a word. It counts if it is valid and comes in time. */
    void add(String word);
}
