import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import java.util.TreeSet;

/** A student's solution, with a stray print. */
public class BoggleSolver {
    private final TreeSet<String> dictionary;

    public BoggleSolver(String[] words) {
        dictionary = new TreeSet<>(Arrays.asList(words));
    }

    public Set<String> getAllValidWords(BoggleBoard board) {
        System.out.println("done");
        Set<String> words = new HashSet<>();
        for (int row = 0; row < board.rows(); row++) {
            for (int col = 0; col < board.cols(); col++) {
                search(board, words, "", row, col);
            }
        }
        return words;
    }

    private void search(BoggleBoard board, Set<String> words, String before, int row, int col) {
        if (!board.isValidLocation(row, col) || board.isVisited(row, col)) {
            return;
        }
        String word = before + board.getLetter(row, col).toUpperCase();
        String next = dictionary.ceiling(word);
        if (next == null || !next.startsWith(word)) {
            return;
        }
        if (next.equals(word)) {
            words.add(word);
        }
        board.visit(row, col);
        for (int step = 0; step < 9; step++) {
            search(board, words, word, row + step / 3 - 1, col + step % 3 - 1);
        }
        board.unvisit(row, col);
    }
}
