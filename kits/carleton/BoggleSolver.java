import java.util.HashSet;
import java.util.Set;

/** Finds the words on a Boggle board. */
public class BoggleSolver {
    /** The valid words. */
    private final Set<String> dictionary = new HashSet<>();
    /** The beginnings of those words: for DATA, they are D, DA and DAT. */
    private final Set<String> prefixes = new HashSet<>();

    public BoggleSolver(String[] words) {
        for (String word : words) {
            dictionary.add(word);
            for (int length = 1; length < word.length(); length++) {
                prefixes.add(word.substring(0, length));
            }
        }
    }

    /** Returns every word of the dictionary that can be traced on the board. */
    public Set<String> getAllValidWords(BoggleBoard board) {
        Set<String> words = new HashSet<>();
        // TODO: search the board.
        return words;
    }
}
