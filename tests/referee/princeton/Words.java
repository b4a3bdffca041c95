import java.util.Arrays;
import java.util.TreeSet;

/** A student's helper. */
public class Words {
    private final TreeSet<String> words;

    public Words(String[] list) {
        words = new TreeSet<>(Arrays.asList(list));
    }

    public boolean has(String word) {
        return words.contains(word);
    }

    public boolean hasPrefix(String prefix) {
        String next = words.ceiling(prefix);
        return next != null && next.startsWith(prefix);
    }
}
